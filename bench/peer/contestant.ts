import { createClient, type SupabaseClient } from "@supabase/supabase-js";
import {
  createRxDatabase,
  type RxCollection,
  type RxConflictHandler,
  type RxJsonSchema,
} from "rxdb";
import type { RxReplicationState } from "rxdb/plugins/replication";
import { getRxStorageDexie } from "rxdb/plugins/storage-dexie";
import type { Contestant, Person } from "../sync/contestant.ts";
import { type PeerRow, peerRow } from "../sync/peer-rows.ts";

export type Contacts = RxCollection<PeerRow>;

type Setup<Checkpoint> = {
  replicate(collection: Contacts, client: SupabaseClient): RxReplicationState<PeerRow, Checkpoint>;
  conflictHandler?: RxConflictHandler<PeerRow>;
};

// No index of our own, and no validation: each would only slow the peer down.
const schema = {
  version: 0,
  primaryKey: "id",
  type: "object",
  properties: {
    id: { type: "string", maxLength: 36 },
    // The Supabase plugin looks for a conflict in the fields that are named here.
    contact_name: { type: "string" },
    notes: { type: ["string", "null"] },
  },
  required: ["id"],
} as RxJsonSchema<PeerRow>;

/** The Supabase plugin quotes column names, which PostgREST reads and the embedded backend does not. */
const unquotingFetch: typeof fetch = (url, init) => fetch(String(url).replaceAll("%22", ""), init);

/** RxDB on its free IndexedDB storage, in one tab. */
export function rxContestant<Checkpoint>(setup: Setup<Checkpoint>): Contestant {
  let client: SupabaseClient;
  let collection: Contacts;

  return {
    async open({ token }) {
      const { supabaseKey } = await (await fetch("/config.json")).json();
      client = createClient(location.origin, supabaseKey, {
        accessToken: async () => token,
        global: { fetch: unquotingFetch },
      });
      const storage = getRxStorageDexie();
      const database = await createRxDatabase({ name: "peer", storage, multiInstance: false });
      const { conflictHandler } = setup;
      collection = (await database.addCollections({ contacts: { schema, conflictHandler } }))
        .contacts;
    },

    async capture(people) {
      const { error } = await collection.bulkInsert(people.map(peerRow));
      if (error.length > 0) throw new Error(JSON.stringify(error[0]));
    },

    async edit(id, changes) {
      await (await collection.findOne(id).exec(true)).incrementalPatch(changes);
    },

    async sync() {
      const began = performance.now();
      await setup.replicate(collection, client).awaitInitialReplication();
      const elapsed = performance.now() - began;
      return { sentMs: elapsed, wholeMs: elapsed };
    },

    async contacts() {
      const documents = await collection.find().exec();
      const unticked = { email_consent: false, text_consent: false };
      return documents.map((document) => ({ ...unticked, ...document.toJSON() }) as Person);
    },
  };
}
