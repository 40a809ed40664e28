import {
  carryAddresses,
  carryPasswords,
  dropEndedSessions,
  listPhotosKept,
} from "./carry-accounts.ts";
import { compareChanges } from "./carry-rows.ts";
import { carryWork } from "./carry-work.ts";
import { type Database, query } from "./catalog.ts";
import type { RowStore } from "./store.ts";

// What follows once a backup's rows are in place. The tables named old_ are set-aside.ts's copies.

/** Not so for a new database, the demo, or another campaign's, which have nothing to tell. */
export async function wasSameCampaign(transaction: Database): Promise<boolean> {
  const shared = await query(
    transaction,
    `select from public.profiles
     where user_id in (select id from old_users)
       or private.hash_secret(user_id::text) in (select id_hash from old_removals)
     -- A backup from before anyone had signed up.
     union all
     select from private.campaign_key join old_campaign_key using (secret)
     where not exists (select from public.profiles)
     limit 1`,
  );
  return shared.length > 0;
}

/**
 * Applied before any row comes forward. An erasure must still find the rows that lead to all that was
 * theirs, and none that was made after it. An assignment that ended makes room for the next.
 */
const FIRST_PARTS = "('removals', 'ended_assignments', 'erased_ids', 'erased_addresses')";

function carryWishes(transaction: Database, which: string): Promise<unknown> {
  return query(
    transaction,
    `select public.carry_over(part, items) from old_carry_over where ${which} order by ordinality`,
  );
}

export type Carry = {
  isCarriedOver: boolean;
  /** The people whose photo is not the backup's. */
  photosKept: Set<string>;
};

/** `takenAt` is the backup's time, and `knownUntil` when the replaced database was read. */
export async function carryOver(
  transaction: Database,
  store: RowStore,
  { takenAt, knownUntil }: { takenAt: string; knownUntil: string },
): Promise<Carry> {
  const isCarriedOver = await wasSameCampaign(transaction);
  if (isCarriedOver) {
    await compareChanges(transaction);
    await carryWishes(transaction, `part in ${FIRST_PARTS}`);
    await carryAddresses(transaction);
    await carryPasswords(transaction);
    await dropEndedSessions(transaction, takenAt);
    await store.carryAccounts(transaction);
    await carryWork(transaction, takenAt);
  }
  await query(
    transaction,
    "select public.begin_after_restore($1::text::timestamptz, $2::text::timestamptz)",
    [takenAt, isCarriedOver ? knownUntil : null],
  );
  if (isCarriedOver) await carryWishes(transaction, `part not in ${FIRST_PARTS}`);
  // Before the commit, since lists that name a figure would be short of people until the job caught up.
  await query(transaction, "select private.rebuild_tallies()");
  const photosKept = isCarriedOver ? await listPhotosKept(transaction) : new Set<string>();
  return { isCarriedOver, photosKept };
}
