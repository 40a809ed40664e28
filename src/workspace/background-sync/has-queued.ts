import type { PhoneDatabase } from "#store/database.ts";

/** Whether a sync has anything to send. What was refused waits for a person instead. */
export async function hasQueued(db: PhoneDatabase): Promise<boolean> {
  return (await db.outbox.where("state").equals("queued").count()) > 0;
}
