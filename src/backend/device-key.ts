import type { Call } from "./calls.ts";
import type { Session } from "./session-store.ts";

const DEVICE_KEY = "porchlight-device-key";

/** A secret of this browser's own. Losing it costs only another code. */
function storedKey(): string {
  const fresh = crypto.randomUUID();
  try {
    const key = localStorage.getItem(DEVICE_KEY) ?? fresh;
    localStorage.setItem(DEVICE_KEY, key);
    return key;
  } catch {
    return fresh;
  }
}

/** Gives false if this device still needs a code. A shared device is known only by its tab. */
export function recognizeDevice({ sharedTab }: Pick<Session, "sharedTab">): Call<boolean> {
  return (client) => client.rpc("recognize_device", { device_key: sharedTab ?? storedKey() });
}
