import type { UseQueryResult } from "@tanstack/react-query";
import { useEffect } from "react";
import { parsed } from "#backend/calls.ts";
import { type Board, boardSchema } from "#domain/doors/board.ts";
import { type Rounds, roundsSchema } from "#domain/doors/round.ts";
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
