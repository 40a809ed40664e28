import type { UseQueryResult } from "@tanstack/react-query";
import type { Call } from "#backend/calls.ts";
import { recognizeDevice } from "#backend/device-key.ts";
import { useServerQuery } from "#workspace/use-server.ts";
import { useProfile, useWorkspace } from "#workspace/workspace.ts";

export const DEVICE = "device";

/** False while it needs a code. Asking also has the server remember a device that has given one. */
export function useIsDeviceKnown(): UseQueryResult<boolean> {
  const { session } = useWorkspace();
  return useServerQuery([DEVICE, useProfile()?.needs_code], recognizeDevice(session));
}

export const sendCode: Call<unknown> = (client) => client.rpc("send_sign_in_code");

/** Gives "confirmed", "wrong", "locked" or "expired". */
export function confirmSignIn(code: string): Call<string> {
  return (client) => client.rpc("confirm_sign_in", { code });
}
