import type { Photo } from "#domain/accounts/photo.ts";
import { ONLY } from "#domain/sync/records.ts";
import type { PhoneDatabase } from "./database.ts";

/** By its index, so that the picture itself is not read. */
export async function isPhotoQueued(db: PhoneDatabase): Promise<boolean> {
  return (await db.photo.where("state").equals("queued").count()) > 0;
}

export function queuePhoto(db: PhoneDatabase, bytes: ArrayBuffer): Promise<unknown> {
  return db.photo.put({ id: crypto.randomUUID(), bytes, state: "queued" }, ONLY);
}

export function dropPhoto(db: PhoneDatabase, state: Photo["state"]): Promise<unknown> {
  return db.photo.where("state").equals(state).delete();
}

/** Does nothing if another photo has been chosen since `seen` was read. */
export function keepPhotoCopy(
  db: PhoneDatabase,
  copy: Omit<Photo, "state">,
  seen: Photo | undefined,
) {
  return db.transaction("rw", db.photo, async () => {
    if ((await db.photo.get(ONLY))?.id === seen?.id)
      await db.photo.put({ ...copy, state: "copy" }, ONLY);
  });
}
