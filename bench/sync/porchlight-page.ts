import "#domain/forms/no-eval.ts";
import { device } from "#backend/device.ts";
import { createSyncTransport } from "#backend/sync-transport.ts";
import { consentWording } from "#campaign/consent-wording.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { contactEdit } from "#domain/mutations/edit-contact.ts";
import { PhoneDatabase } from "#store/database.ts";
import { deviceId } from "#store/sync-queries.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { createSyncEngine, type SyncEngine } from "#sync/engine.ts";
import { createOutbox, type Outbox } from "#sync/outbox.ts";
import type { Contestant } from "./contestant.ts";

// The app's own engine, store and transport, put together as in open-workspace.ts.

const RETRY_MS = 2000;
const HOUR_MS = 3_600_000;

let db: PhoneDatabase;
let outbox: Outbox;
let engine: SyncEngine;
let firstPullAt: number | undefined;

export const open: Contestant["open"] = async ({ userId, token }) => {
  const tokens = { access: token, refresh: "none", receivedAt: Date.now(), lifetimeMs: HOUR_MS };
  await device.sessions.replace({ userId, email: "", sharedTab: null, tokens });
  await device.server.config(new AbortController().signal);
  db = new PhoneDatabase(userId);
  await db.open();

  const parts = { db, tables: syncedTables, lock: device.lock, now: device.now };
  const transport = createSyncTransport(device, userId);
  outbox = createOutbox({ ...parts, newId: () => crypto.randomUUID(), onQueued() {} });
  engine = createSyncEngine({
    ...parts,
    deviceId: () => deviceId(db),
    transport: {
      ...transport,
      // The pull begins only when the push has stored its last answer.
      pull(...request) {
        firstPullAt ??= performance.now();
        return transport.pull(...request);
      },
    },
  });
};

export const capture: Contestant["capture"] = (people) =>
  outbox.record(people.map((person) => newContact(metAt(null, person.id), person, consentWording)));

export const edit: Contestant["edit"] = async (id, changes) => {
  const before = await db.supporter_contacts.get(id);
  const intent = before && contactEdit(before, { ...before, ...changes }, consentWording);
  if (!intent) throw new Error("There is nothing to edit.");
  await outbox.record([intent]);
};

export const sync: Contestant["sync"] = async () => {
  firstPullAt = undefined;
  const began = performance.now();
  while (await engine.sync()) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  return { sentMs: (firstPullAt ?? Number.NaN) - began, wholeMs: performance.now() - began };
};

export const contacts: Contestant["contacts"] = () => db.supporter_contacts.toArray();
