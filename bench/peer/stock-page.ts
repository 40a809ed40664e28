import { replicateSupabase } from "rxdb/plugins/replication-supabase";
import { rxContestant } from "./contestant.ts";

export const { open, capture, edit, sync, contacts } = rxContestant({
  replicate: (collection, client) =>
    replicateSupabase({
      replicationIdentifier: "stock",
      tableName: "peer_contacts",
      collection,
      client,
      live: false,
      pull: {},
      push: {},
    }),
});
