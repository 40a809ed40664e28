import { PHOTO_BUCKET } from "#domain/accounts/photo.ts";
import { failed, type Outcome } from "#domain/sync/outcome.ts";
import { type Call, type Caller, type Client, callAs } from "./calls.ts";
import type { Server } from "./server.ts";

const JPEG = "image/jpeg";

/** How the deletion of an account says that only the photo is in its way. */
const PHOTO_REMAINS = "PT428";

const pathOf = (userId: string) => `${userId}/avatar.jpg`;

async function uploadThenConfirm(client: Client, path: string, bytes: ArrayBuffer) {
  const { data, error } = await client.storage
    .from(PHOTO_BUCKET)
    .upload(path, bytes, { contentType: JPEG, upsert: true });
  // A captive portal answers 200 too, and confirming would then pass the old photo off as the new.
  if (data?.fullPath === `${PHOTO_BUCKET}/${path}`) return client.rpc("confirm_photo");
  return { data: null, error: { code: "", message: "" }, status: error?.status ?? 0 };
}

/** Gives the new `avatar_url`. It is safe to repeat. */
export async function sendPhoto(
  caller: Caller,
  bytes: ArrayBuffer,
  cancel: AbortSignal,
): Promise<Outcome<string>> {
  const path = pathOf(caller.userId);
  const sent = await callAs<string>(
    caller,
    (client) => uploadThenConfirm(client, path, bytes),
    cancel,
  );
  return sent.ok && !String(sent.value).includes(path) ? failed("unreachable") : sent;
}

export function fetchPhoto(server: Server, avatarUrl: string, cancel: AbortSignal) {
  return server.attempt<ArrayBuffer>(async (signal) => {
    const { supabaseUrl } = await server.config(signal);
    // The browser's cache would keep a copy that logging out could not reach.
    const response = await server.fetch(supabaseUrl + avatarUrl, { cache: "no-store", signal });
    const isPhoto = response.ok && response.headers.get("content-type") === JPEG;
    return isPhoto ? { ok: true, value: await response.arrayBuffer() } : failed("unreachable");
  }, cancel);
}

/** For a call that deletes these accounts. It is asked first, so that a refusal costs nobody their photo. */
export function withTheirPhotos(userIds: string[], deletion: Call<unknown>): Call<unknown> {
  return async (client) => {
    const reply = await deletion(client);
    if (reply.error?.code !== PHOTO_REMAINS) return reply;
    await client.storage.from(PHOTO_BUCKET).remove(userIds.map(pathOf));
    return deletion(client);
  };
}
