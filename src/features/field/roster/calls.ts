import type { Call } from "#backend/calls.ts";

export function hostEvent(target_event_id: string): Call<unknown> {
  return (client) => client.rpc("host_event", { target_event_id });
}
