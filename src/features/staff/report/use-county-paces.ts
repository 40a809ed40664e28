import type { UseQueryResult } from "@tanstack/react-query";
import type { Goals } from "#domain/report/goals.ts";
import { type CountyPace, type PaceDays, paceOfCounties } from "#domain/report/pace.ts";
import { useCut } from "./calls.ts";

export type CountyPaces = { query: UseQueryResult; paces: CountyPace[] | undefined };

/** With no `days` nothing is asked. `paces` is undefined until both of its cuts have come. */
export function useCountyPaces(goals: Goals | undefined, days: PaceDays | null): CountyPaces {
  const soFar = useCut({}, "county", !!days);
  const recent = useCut(days ?? {}, "county", !!days);
  const paces =
    days && goals && soFar.data && recent.data && !recent.isPlaceholderData
      ? paceOfCounties(goals, days, soFar.data.rows, recent.data.rows)
      : undefined;
  return { paces, query: soFar.isSuccess ? recent : soFar };
}
