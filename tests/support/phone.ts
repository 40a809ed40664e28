import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { signIn } from "#backend/auth.ts";
import { createServer } from "#backend/server.ts";
import { SessionStore } from "#backend/session-store.ts";
import { createSyncTransport } from "#backend/sync-transport.ts";
import { PhoneDatabase } from "#store/database.ts";
import { deviceId, syncSummary, unsentEntries } from "#store/sync-queries.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { createSyncEngine } from "#sync/engine.ts";
import { createOutbox } from "#sync/outbox.ts";
import { photoSync } from "#workspace/sync-photo.ts";
import { type Campaign, ORIGIN } from "./campaign.ts";
import { contactActions } from "./contact-actions.ts";
import { faultyNetwork } from "./network.ts";
import { names, newSupporter, type Supporter } from "./people.ts";
import { confirmSession } from "./sessions.ts";

export type Phone = ReturnType<typeof openApp>;

export function emptyStorage() {
  return { indexedDB: new IDBFactory(), IDBKeyRange };
}

/** Web Locks, which Node 20 lacks. */
function createLock() {
  const queues = new Map();
  return (name, work) => {
    const turn = (queues.get(name) ?? Promise.resolve()).then(work);
    queues.set(name, Promise.allSettled([turn]));
    return turn;
  };
}

/** What the tabs and the people of one handset share: storage, locks, a clock and a signal. */
export function newDevice(campaign: Campaign, timeoutMs = 100_000) {
  const storage = emptyStorage();
  const network = faultyNetwork(campaign.fetch);
  /** `errorMs` sets the phone's clock. `awakeMs` moves the stopwatch, as time with the app open does. */
  const clock = { errorMs: 0, awakeMs: 0 };
  const now = () => Date.now() + clock.errorMs;
  const sessions = new SessionStore(storage);

  return {
    storage,
    network,
    clock,
    now,
    sessions,
    lock: createLock(),
    server: createServer({ origin: ORIGIN, fetch: network.fetch, timeoutMs }),
    async signIn(owner: Supporter) {
      const { session } = await signIn(campaign.server, owner.credentials);
      await confirmSession(campaign, session.tokens.access);
      const tokens = { ...session.tokens, receivedAt: now() };
      await sessions.replace({ ...session, tokens, sharedTab: null });
    },
  };
}

/** One tab: the real database, outbox, engine and transport. Call it again for a relaunch. */
export function openApp(device, owner: Supporter, options = {}) {
  const { tables = syncedTables, Database = PhoneDatabase, pageSize } = options;
  const { now, lock } = device;
  const launch = Math.random();
  const stopwatch = () => ({ launch, ms: performance.now() + device.clock.awakeMs });
  const db = new Database(owner.id, device.storage);
  const real = createSyncTransport(device, owner.id);
  const transport = {
    ...real,
    pull: (request, signal) =>
      real.pull({ ...request, page_size: pageSize ?? request.page_size }, signal),
  };
  const files = photoSync(db, { ...device, userId: owner.id });
  const engine = createSyncEngine({
    db,
    tables,
    transport,
    files,
    afterTap: options.afterTap,
    lock,
    now,
    stopwatch,
    deviceId: () => deviceId(db),
  });
  const outbox = createOutbox({
    db,
    tables,
    now,
    stopwatch,
    newId: () => crypto.randomUUID(),
    onQueued() {},
  });

  return {
    ...engine,
    ...contactActions(db, outbox),
    owner,
    campaign: owner.campaign,
    device,
    network: device.network,
    db,
    tables,
    outbox,
    names: async () => names(await db.supporter_contacts.toArray()),
    unsent: () => unsentEntries(db),
    summary: () => syncSummary(db),
  };
}

/** A signed-in phone that has not yet synced. With no owner, a new supporter's. */
export async function newPhone(given?: Supporter, options = {}) {
  const owner = given ?? (await newSupporter());
  const device = newDevice(owner.campaign, options.timeoutMs);
  await device.signIn(owner);
  return openApp(device, owner, options);
}

/** A phone that holds only contacts, in small pages, so that each page's content is known. */
export function pagingPhone(owner: Supporter, pageSize: number) {
  return newPhone(owner, {
    pageSize,
    tables: { supporter_contacts: syncedTables.supporter_contacts },
  });
}
