import type { Call, RowFrom } from "#backend/calls.ts";
import { type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";

/** The first part of the key of every query here. */
export const EVENTS = "event results";

export type EventResult = RowFrom<"get_event_results">;

export function useEventResults(): ServerPage<EventResult> {
  return useServerPage(
    [EVENTS],
    ({ first, last }) =>
      (client) =>
        client.rpc("get_event_results").range(first, last),
  );
}

export function combineEvents(keptId: string, otherId: string): Call<unknown> {
  return (client) =>
    client.rpc("combine_events", { kept_event_id: keptId, other_event_id: otherId });
}

export function separateEvents(keptId: string): Call<unknown> {
  return (client) => client.rpc("separate_events", { kept_event_id: keptId });
}
