import type { UseQueryResult } from "@tanstack/react-query";
import { parsed } from "#backend/calls.ts";
import { type Goals, goalsSchema } from "#domain/report/goals.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export const GOALS = "goals";

/** Staff get the campaign's, and an organizer their own. */
export function useGoals(): UseQueryResult<Goals> {
  const call = parsed(goalsSchema, (client) => client.rpc("get_goals"));
  return useServerQuery([GOALS], call);
}
