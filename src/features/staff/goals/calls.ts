import type { UseQueryResult } from "@tanstack/react-query";
import { type Call, parsed } from "#backend/calls.ts";
import { type Numbers, WIN_NUMBER } from "#domain/report/goal-forms.ts";
import { type PastTurnout, pastTurnoutSchema } from "#domain/report/past-turnout.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The count that is kept shows at once, and another is made if it is stale. */
export function usePastTurnout(): { turnout: PastTurnout | undefined; query: UseQueryResult } {
  const kept = useServerQuery(
    ["past turnout", "kept"],
    parsed(pastTurnoutSchema.nullable(), (client) => client.rpc("get_past_turnout")),
  );
  const isDue = kept.isFetchedAfterMount && kept.isSuccess && kept.data?.is_stale !== false;
  const fresh = useServerQuery(
    ["past turnout", "fresh", kept.data?.counted_at],
    parsed(pastTurnoutSchema, (client) => client.rpc("count_past_turnout")),
    isDue,
  );
  return { turnout: fresh.data ?? kept.data ?? undefined, query: isDue ? fresh : kept };
}

function asPlan({ [WIN_NUMBER]: win_number, ...shares }: Numbers) {
  return { win_number: win_number ?? null, shares };
}

export function saveWinPlan(plan: Numbers, seen: Numbers): Call<unknown> {
  return (client) => client.rpc("save_win_number", { plan: asPlan(plan), seen: asPlan(seen) });
}

/** With no organizer they are the campaign's. */
export function saveWeeklyGoals(
  whose: { organizer_id: string | undefined; from_week: string },
  goals: Numbers,
  seen: Numbers,
): Call<unknown> {
  return (client) => client.rpc("save_weekly_goals", { ...whose, goals, seen });
}
