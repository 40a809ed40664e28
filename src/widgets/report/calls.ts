import type { UseQueryResult } from "@tanstack/react-query";
import { type Call, parsed } from "#backend/calls.ts";
import { type Goals, goalsSchema } from "#domain/report/goals.ts";
import { type NightlyWish, nightlyWishSchema } from "#domain/report/nightly-report.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export const GOALS = "goals";

/** Staff get the campaign's, and an organizer their own. */
export const getGoals: Call<Goals> = parsed(goalsSchema, (client) => client.rpc("get_goals"));

export function useGoals(): UseQueryResult<Goals> {
  return useServerQuery([GOALS], getGoals);
}

export const NIGHTLY = "nightly report";

export function useNightlyWish(): UseQueryResult<NightlyWish> {
  const call = parsed(nightlyWishSchema, (client) => client.rpc("get_nightly_report"));
  return useServerQuery([NIGHTLY], call);
}

export function askForNightlyReport(wanted: boolean): Call<unknown> {
  return (client) => client.rpc("set_nightly_report", { wanted });
}
