import type { UseQueryResult } from "@tanstack/react-query";
import type { RowFrom } from "#backend/calls.ts";
import { lastMidnights } from "#domain/formats/dates.ts";
import { FIGURES } from "#widgets/figures/calls.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export type Waiting = RowFrom<"get_waiting_for_staff">;

export function useWaitingForStaff(): UseQueryResult<Waiting> {
  return useServerQuery([FIGURES, "waiting"], (client) =>
    client.rpc("get_waiting_for_staff").single(),
  );
}

/** The days end with today, and start at this device's midnights. */
export function useSignupsByDay(days: number): UseQueryResult<RowFrom<"get_signups_by_day">[]> {
  return useServerQuery([FIGURES, "signups"], (client) =>
    client.rpc("get_signups_by_day", { day_starts: lastMidnights(days, Date.now()) }),
  );
}

export function useTopActivists(): UseQueryResult<RowFrom<"get_top_activists_performance">[]> {
  return useServerQuery([FIGURES, "top activists"], (client) =>
    client.rpc("get_top_activists_performance", {}),
  );
}

export function useTopPrecincts(): UseQueryResult<RowFrom<"get_top_precincts_performance">[]> {
  return useServerQuery([FIGURES, "top precincts"], (client) =>
    client.rpc("get_top_precincts_performance", {}),
  );
}

export type StepsDone = RowFrom<"get_first_steps">;

export function useStepsDone(): UseQueryResult<StepsDone> {
  return useServerQuery([FIGURES, "first steps"], (client) =>
    client.rpc("get_first_steps").single(),
  );
}
