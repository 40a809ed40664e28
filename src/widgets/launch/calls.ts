import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { type Call, parsed } from "#backend/calls.ts";
import { type Standing, standingSchema } from "#domain/events/launch.ts";
import { useAsk } from "#workspace/use-server.ts";

export type Wish = { wish: "look" | "turf" | "another"; friend_pass?: number };

/** It gives null for a code that is not in use. */
export function joinLaunch(code: string, wish: Wish): Call<Standing | null> {
  return parsed(standingSchema.nullable(), (client) =>
    client.rpc("join_launch", { code, ...wish }),
  );
}

export const standingKey = (code: string) => ["launch standing", code];

const WHILE_WAITING_MS = 3000;
const OTHERWISE_MS = 15_000;

/** It keeps asking while it is in view, which is also how someone who is waiting gets their turf. */
export function useLaunchStanding(code: string): UseQueryResult<Standing | null> {
  const ask = useAsk();
  return useQuery({
    queryKey: standingKey(code),
    queryFn: () => ask(joinLaunch(code, { wish: "look" })),
    networkMode: "always",
    staleTime: 0,
    gcTime: 0,
    // Each look at a wrong code counts as a guess.
    refetchOnWindowFocus: ({ state }) => state.data !== null,
    refetchInterval: ({ state: { data } }) =>
      data !== null && (data?.is_waiting ? WHILE_WAITING_MS : OTHERWISE_MS),
  });
}
