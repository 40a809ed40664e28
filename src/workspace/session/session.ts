import { setAccountHint } from "#backend/account-hint.ts";
import { revoke } from "#backend/auth.ts";
import { setBoothHint } from "#backend/booth-hint.ts";
import { device } from "#backend/device.ts";
import { recognizeDevice } from "#backend/device-key.ts";
import type { NewSession, Session } from "#backend/session-store.ts";
import { connect } from "#backend/supabase.ts";
import { whyUnfit } from "#browser/fitness.ts";
import { holdWhileOpen, isHeld } from "#browser/locks.ts";
import type { BoothLock } from "#domain/booth/lock.ts";
import { ONLY } from "#domain/sync/records.ts";
import { PhoneDatabase } from "#store/database.ts";
import { dropPhoto } from "#store/photo-queries.ts";
import { syncedTables } from "#store/synced-tables.ts";
import { keepOnlyUnsentWork } from "#sync/engine.ts";
import { useStoredQuery } from "#workspace/use-stored-query.ts";
import { useUnfitness } from "#workspace/use-unfitness.ts";
import { noteStorageAnswered, signInObstacle } from "./obstacle.ts";
import { markThisTab, thisTabsMark } from "./shared-tab.ts";

const { sessions, server, lock } = device;

async function clearDeparted(): Promise<void> {
  for (const { userId } of await sessions.departed.toArray()) {
    if (userId !== (await sessions.current())?.userId) {
      const db = new PhoneDatabase(userId);
      await keepOnlyUnsentWork({ db, tables: syncedTables }, lock)
        .then(() => dropPhoto(db, "copy"))
        .finally(() => db.close());
    }
    await sessions.departed.delete(userId);
  }
}

async function changeSession(next: Session | null): Promise<void> {
  const ended = await sessions.replace(next);
  const initials = next?.initials || next?.email.charAt(0);
  setAccountHint(initials ? { initials, isStaff: false } : null, Boolean(next?.sharedTab));
  if (ended?.tokens) void revoke(server, ended.tokens);
  // If this fails, the next launch does it again.
  await clearDeparted().catch(console.error);
}

/** A browser that cannot keep a session stays signed out. */
export function beginSession(session: NewSession, isShared: boolean): Promise<void> {
  if (signInObstacle()) return revoke(server, session.tokens);
  return changeSession({ ...session, sharedTab: isShared ? markThisTab() : null });
}

/** Puts a fresh session of the same person in the old one's place, with no second code for staff. */
export async function renewSession(next: Session & Pick<NewSession, "tokens">): Promise<void> {
  await server.attempt(async (signal) => {
    const client = await connect(server, { signal, accessToken: next.tokens.access });
    return { ok: true, value: await recognizeDevice(next)(client) };
  });
  const ended = await sessions.replace(next);
  if (ended?.tokens) void revoke(server, ended.tokens);
}

export function endSession(): Promise<void> {
  return changeSession(null);
}

/** The hint can be lost when the browser is killed, so each reading sets it again. */
async function readBooth(): Promise<BoothLock | null> {
  const booth = await sessions.booth.get(ONLY);
  noteStorageAnswered();
  if (booth) setBoothHint(true);
  return booth ?? null;
}

/** At launch: ends a shared-device session whose tab has gone, and any sign-out cut short. */
async function tidyUpSessions(): Promise<void> {
  const mark = (await sessions.current())?.sharedTab;
  if (mark && mark === thisTabsMark()) holdWhileOpen(mark);
  else if (mark && !(await isHeld(mark))) return endSession();
  await readBooth();
  await clearDeparted();
}

if (!import.meta.env.SSR && !whyUnfit()) tidyUpSessions().catch(console.error);

let lastRead: Session | null = null;

/** When the browser clears storage under an open page, the person and their form stay put. */
async function readSession(): Promise<Session | null> {
  const stored = await sessions.session.get(ONLY);
  lastRead = stored === undefined ? lastRead && { ...lastRead, tokens: null } : stored;
  return lastRead;
}

export type DeviceState = { session: Session | null; booth: BoothLock | null };

const NOBODY: DeviceState = { session: null, booth: null };

/** Who is signed in, from the phone alone, and the lock on it. Undefined until they have been read. */
export function useDeviceState(): DeviceState | undefined {
  const state = useStoredQuery(async () => {
    if (whyUnfit()) return NOBODY;
    const session = await readSession();
    const isAnotherTabs = session?.sharedTab && session.sharedTab !== thisTabsMark();
    return { session: isAnotherTabs ? null : session, booth: await readBooth() };
  });
  // With no IndexedDB at all, a live query never runs.
  return useUnfitness() ? NOBODY : state;
}

/** Undefined also while the device is locked to a booth, so that no other screen can use it. */
export function useSession(): Session | null | undefined {
  const state = useDeviceState();
  return state?.booth ? undefined : state?.session;
}
