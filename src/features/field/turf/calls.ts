import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect } from "react";
import { z } from "zod";
import { type Call, parsed, type RowFrom } from "#backend/calls.ts";
import { type Board, boardSchema } from "#domain/doors/board.ts";
import { type RoundPeople, type Rounds, roundsSchema } from "#domain/doors/round.ts";
import type { TurfPlan } from "#domain/doors/turf-plan.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query here. */
export const TURF = "turf";

const LOOK_EVERY_MS = 30_000;

export function useRounds(precinctId: string): UseQueryResult<Rounds> {
  return useServerQuery(
    [TURF, "rounds", precinctId],
    parsed(roundsSchema, (client) => client.rpc("get_rounds", { target_precinct_id: precinctId })),
  );
}

/** It keeps up with the volunteers while it is in view. */
export function useBoard(precinctId: string, roundId: string): UseQueryResult<Board> {
  const board = useServerQuery(
    [TURF, "board", precinctId, roundId],
    parsed(boardSchema, (client) =>
      client.rpc("get_turf_board", { target_precinct_id: precinctId, target_round_id: roundId }),
    ),
  );
  const { refetch } = board;
  useEffect(() => {
    const look = () => document.hidden || refetch({ cancelRefetch: false });
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [refetch]);
  return board;
}

const precinctSchema = z.object({
  id: z.string(),
  name: z.string(),
  county: z.string(),
  doors: z.number(),
  turfs: z.number(),
});

export type PrecinctWithDoors = z.infer<typeof precinctSchema>;

export function usePrecinctsWithDoors(): UseQueryResult<PrecinctWithDoors[]> {
  return useServerQuery(
    [TURF, "precincts"],
    parsed(z.array(precinctSchema), (client) => client.rpc("get_turf_precincts")),
  );
}

export function useRoundCount(
  precinctId: string,
  people: RoundPeople,
): UseQueryResult<RowFrom<"count_round">> {
  const whom = "listId" in people ? { target_list_id: people.listId } : people;
  return useServerQuery(["round count", precinctId, people], (client) =>
    client.rpc("count_round", { target_precinct_id: precinctId, ...whom }).single(),
  );
}

/** With no precinct, it is for every one. */
type RoundToSave = { id: string; name: string; people: RoundPeople; precinctId: string | null };

export function saveRound({ id, name, people, precinctId }: RoundToSave): Call<unknown> {
  const round = { target_round_id: id, round_name: name };
  const whom =
    "listId" in people ? { target_list_id: people.listId } : { round_criteria: people.criteria };
  return (client) =>
    client.rpc("save_round", { ...round, ...whom, target_precinct_id: precinctId ?? undefined });
}

export function cutTurfs(
  precinctId: string,
  roundId: string,
  turfs: Array<TurfPlan<{ id: string }>>,
): Call<unknown> {
  const plans = turfs.map(({ travel, doors }) => ({ travel, door_ids: doors.map(({ id }) => id) }));
  return (client) =>
    client.rpc("cut_turfs", { target_precinct_id: precinctId, target_round_id: roundId, plans });
}

export function endTurf(turfId: string): Call<unknown> {
  return (client) => client.rpc("end_turf", { target_turf_id: turfId });
}

export type Volunteer = RowFrom<"find_volunteers">;

export function useVolunteers(precinctId: string, search: string): UseQueryResult<Volunteer[]> {
  return useServerQuery(["volunteers", precinctId, search], (client) =>
    client.rpc("find_volunteers", { target_precinct_id: precinctId, search }),
  );
}

export function assignTurf(turfId: string, userId: string): Call<unknown> {
  return (client) => client.rpc("assign_turf", { target_turf_id: turfId, target_user_id: userId });
}

export function unassignTurf(turfId: string, userId: string): Call<unknown> {
  return (client) =>
    client.rpc("unassign_turf", { target_turf_id: turfId, target_user_id: userId });
}

export function makeTurfCode(turfId: string, hours: number): Call<unknown> {
  return (client) => client.rpc("make_turf_code", { target_turf_id: turfId, hours });
}

export function withdrawTurfCode(turfId: string): Call<unknown> {
  return (client) => client.rpc("withdraw_turf_code", { target_turf_id: turfId });
}
