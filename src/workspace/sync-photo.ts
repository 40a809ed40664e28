import type { Caller } from "#backend/calls.ts";
import { fetchPhoto, sendPhoto } from "#backend/photo-files.ts";
import type { Photo } from "#domain/accounts/photo.ts";
import { ONLY } from "#domain/sync/records.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { dropPhoto, keepPhotoCopy } from "#store/photo-queries.ts";
import type { FileSync } from "#sync/engine.ts";

/** Sends a queued photo, or else keeps this phone's copy equal to the server's. */
export function photoSync(db: PhoneDatabase, caller: Caller): FileSync {
  async function refreshCopy(copy: Photo | undefined, signal: AbortSignal): Promise<unknown> {
    const id = (await db.profiles.get(caller.userId))?.avatar_url;
    if (!id) return copy && dropPhoto(db, "copy");
    if (id === copy?.id) return;
    // A failure is not worth a warning: nothing is unsent, and the next sync tries again.
    const fetched = await fetchPhoto(caller.server, id, signal);
    return fetched.ok && keepPhotoCopy(db, { id, bytes: fetched.value }, copy);
  }

  return async (signal, pullAgain) => {
    const photo = await db.photo.get(ONLY);
    if (photo?.state !== "queued") return refreshCopy(photo, signal).then(() => null);

    const sent = await sendPhoto(caller, photo.bytes, signal);
    if (!sent.ok) return sent.failure;
    // It stays queued until its points have arrived, so that the score never dips.
    const failure = await pullAgain();
    if (!failure) await keepPhotoCopy(db, { id: sent.value, bytes: photo.bytes }, photo);
    return failure;
  };
}
