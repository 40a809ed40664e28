import { Dexie } from "dexie";
import { z } from "zod";
import { type Caller, callAs, parsed } from "#backend/calls.ts";
import { ONLY, type OutboxEntry } from "#domain/sync/records.ts";
import { ownerOfDatabase, PhoneDatabase } from "#store/database.ts";
import { listDrafts } from "#store/drafts.ts";
import { syncedTables as tables } from "#store/synced-tables.ts";
import { allWorkOf, queueFirst } from "#sync/earlier-account.ts";
import { lockName } from "#sync/engine.ts";
import { replayState } from "#sync/replay.ts";
import { inTransaction } from "#sync/replica.ts";

// An account that was made after a backup is lost when that is restored without the replaced database.
// The server alone decides whose a database on this device was, from the ticket that it holds.

const claimSchema = z.object({
  status: z.enum(["yours", "deleted", "not_yours", "not_yet"]),
  keys: z.record(z.string(), z.string()).default({}),
});

type Heir = Caller & { db: PhoneDatabase; storage?: { indexedDB: IDBFactory } };

type Earlier = { userId: string; db: PhoneDatabase };

/** The setting that records the server's last word on that account. */
const verdictOn = ({ userId }: Earlier) => `earlier account ${userId}`;

async function othersOnThisDevice({ userId, storage }: Heir): Promise<string[]> {
  const names = storage
    ? (await storage.indexedDB.databases()).map(({ name = "" }) => name)
    : await Dexie.getDatabaseNames();
  return names.flatMap((name) => ownerOfDatabase(name) ?? []).filter((id) => id !== userId);
}

async function takeOver(heir: Heir, earlier: Earlier, keys: Record<string, string>): Promise<void> {
  const { db } = heir;
  // Some of it names its maker, such as the choice of a home precinct.
  const text = JSON.stringify(await allWorkOf({ db: earlier.db, tables }, keys));
  const work: OutboxEntry[] = JSON.parse(text.replaceAll(earlier.userId, heir.userId));
  const [drafts, photo] = [await listDrafts(earlier.db), await earlier.db.photo.get(ONLY)];

  await inTransaction({ db, tables }, async () => {
    await queueFirst({ db, tables }, work);
    for (const [key, draft] of drafts) {
      if ((await db.drafts.get(key)) === undefined) await db.drafts.add(draft, key);
    }
    if (photo && (await db.photo.count()) === 0)
      await db.photo.add({ ...photo, state: "queued" }, ONLY);
    await db.settings.put("yours", verdictOn(earlier));
  });
}

/** Says whether any work has passed to the heir. */
async function claim(heir: Heir, earlier: Earlier): Promise<boolean> {
  const verdict = await heir.db.settings.get(verdictOn(earlier));
  // The app was closed between taking it over and deleting it.
  if (verdict === "yours") await earlier.db.delete();
  if (verdict) return false;

  const { ticket, sealed = [] } = await replayState({ db: earlier.db, tables });
  if (!ticket) return false;
  const request = { earlier_id: earlier.userId, ticket, labels: sealed.map(({ label }) => label) };
  const reply = await callAs(
    heir,
    parsed(claimSchema, (client) => client.rpc("claim_earlier_account", request)),
  );
  if (!reply.ok) return false;

  const { status, keys } = reply.value;
  if (status === "not_yours") await heir.db.settings.put(status, verdictOn(earlier));
  if (status === "yours") await takeOver(heir, earlier, keys);
  if (status === "yours" || status === "deleted") await earlier.db.delete();
  return status === "yours";
}

/** For after a sync. True when there is now more to send. */
export async function takeOverEarlierAccounts(heir: Heir): Promise<boolean> {
  const { db, userId, lock, storage } = heir;
  if (!(await db.profiles.get(userId))?.email_verified) return false;

  let hasMore = false;
  for (const other of await othersOnThisDevice(heir)) {
    const earlier = { userId: other, db: new PhoneDatabase(other, storage) };
    const claiming = lock(lockName({ db, tables }), () => claim(heir, earlier));
    hasMore = (await claiming.finally(() => earlier.db.close())) || hasMore;
  }
  return hasMore;
}
