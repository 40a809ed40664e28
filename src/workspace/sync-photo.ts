import type { Caller } from "#backend/calls.ts";
import { fetchPhoto, sendPhoto } from "#backend/photo-files.ts";
import { type Photo, wasLost } from "#domain/accounts/photo.ts";
import { FIRST_GENERATION } from "#domain/sync/protocol.ts";
import { ONLY } from "#domain/sync/records.ts";
import type { PhoneDatabase } from "#store/database.ts";
import { dropPhoto, keepPhotoCopy } from "#store/photo-queries.ts";
import type { FileSync } from "#sync/engine.ts";

/** Sends a photo that is queued or that a restore lost, or else keeps this phone's copy equal to the server's. */
export function photoSync(db: PhoneDatabase, caller: Caller): FileSync {
  return async (signal, pullAgain) => {
    const [photo, profile, replayState] = await Promise.all([
      db.photo.get(ONLY),
      db.profiles.get(caller.userId),
      db.replayState.get(ONLY),
    ]);
    const generation = replayState?.generation ?? FIRST_GENERATION;
    const keep = (id: string, bytes: Photo["bytes"]) =>
      keepPhotoCopy(db, { id, bytes, generation }, photo);

    if (
      photo &&
      (photo.state === "queued" || (profile && wasLost(photo, profile.avatar_url, generation)))
    ) {
      const sent = await sendPhoto(caller, photo.bytes, signal);
      if (!sent.ok) return sent.failure;
      // It stays queued until its points have arrived, so that the score never dips.
      const failure = await pullAgain();
      if (!failure) await keep(sent.value, photo.bytes);
      return failure;
    }

    const address = profile?.avatar_url;
    if (!address) {
      if (photo) await dropPhoto(db, "copy");
    } else if (address !== photo?.id) {
      // A failure is not worth a warning: nothing is unsent, and the next sync tries again.
      const fetched = await fetchPhoto(caller.server, address, signal);
      if (fetched.ok) await keep(address, fetched.value);
    }
    return null;
  };
}
