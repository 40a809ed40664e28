import { type Caller, callAs, parsed } from "#backend/calls.ts";
import { keysSchema } from "#domain/sync/protocol.ts";
import { ONLY } from "#domain/sync/records.ts";
import { PhoneDatabase } from "#store/database.ts";

type Device = Caller & { storage?: { indexedDB: IDBFactory } };

/**
 * Brings this device up to an address that was changed, here or elsewhere. The session's address
 * goes last, so that what fails is tried again.
 */
export async function followAddress(device: Device, email?: string | null): Promise<void> {
  const { sessions, userId, storage } = device;
  const session = await sessions.current();
  if (!email || session?.userId !== userId || session.email === email) return;

  // After a restore that loses the account, its ticket must fit the address that they sign up with.
  const reply = await callAs(
    device,
    parsed(keysSchema, (client) => client.rpc("sync_keys")),
  );
  if (!reply.ok) return;
  const db = new PhoneDatabase(userId, storage);
  await db.replayState.update(ONLY, { ticket: reply.value.ticket }).finally(() => db.close());
  await sessions.replaceAddress(userId, email);
}
