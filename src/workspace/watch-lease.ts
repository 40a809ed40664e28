import { LEASE_CHECK_MS } from "#domain/sync/lease.ts";
import type { PhoneDatabase } from "#store/database.ts";

/** Often enough that a turf which is lent until midnight goes then. */
const LAPSE_CHECK_MS = 60_000;

/** For an app that stays open with no signal, and so starts no sync. A return to the app starts one. */
export function watchLease(db: PhoneDatabase, check: () => unknown, signal: AbortSignal): void {
  async function checkIfVouchedFor() {
    if (document.hidden) return;
    if (await db.turfs.filter((turf) => Boolean(turf.lent_until)).count()) check();
  }

  const timers = [
    setInterval(check, LEASE_CHECK_MS),
    setInterval(() => checkIfVouchedFor().catch(console.error), LAPSE_CHECK_MS),
  ];
  signal.addEventListener("abort", () => {
    for (const timer of timers) clearInterval(timer);
  });
}
