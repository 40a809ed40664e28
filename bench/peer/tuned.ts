import type { SupabaseClient } from "@supabase/supabase-js";
import { deepEqual, defaultConflictHandler, type RxConflictHandler } from "rxdb";
import { replicateRxCollection } from "rxdb/plugins/replication";
import type { PeerRow } from "../sync/peer-rows.ts";
import { rxContestant } from "./contestant.ts";

const PUSH_BATCH = 1000;
const PULL_BATCH = 2000;

type Checkpoint = { modified: string; id: string };

async function call(client: SupabaseClient, name: string, input: object) {
  const { data, error } = await client.rpc(name, input);
  if (error) throw error;
  return data;
}

/** Keeps the fields that this phone changed, on top of the server's row. */
const mergingFields: RxConflictHandler<PeerRow> = {
  isEqual: defaultConflictHandler.isEqual,
  async resolve({ assumedMasterState: assumed, newDocumentState, realMasterState }) {
    const changed = Object.entries(newDocumentState).filter(
      ([field, value]) => assumed && !deepEqual(Reflect.get(assumed, field), value),
    );
    return { ...realMasterState, ...Object.fromEntries(changed) };
  },
};

type Packer = (rows: object[]) => { items: unknown[]; shapes: unknown[] };

/** RxDB's generic replication, over one RPC for each batch. */
export const tuned = (pack: Packer) =>
  rxContestant({
    conflictHandler: mergingFields,
    replicate: (collection, client) =>
      replicateRxCollection<PeerRow, Checkpoint>({
        replicationIdentifier: "tuned",
        collection,
        live: false,
        pull: {
          batchSize: PULL_BATCH,
          handler: (checkpoint, size) =>
            call(client, "peer_pull", { checkpoint: checkpoint ?? null, size }),
        },
        push: {
          batchSize: PUSH_BATCH,
          handler(rows) {
            const added = rows.flatMap(({ assumedMasterState, newDocumentState }) => {
              const { _deleted, ...row } = newDocumentState;
              return assumedMasterState ? [] : row;
            });
            const changed = rows.filter(({ assumedMasterState }) => assumedMasterState);
            const { items, shapes } = pack(added);
            return call(client, "peer_push", { added: items, shapes, changed });
          },
        },
      }),
  });
