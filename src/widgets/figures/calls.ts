import type { UseQueryResult } from "@tanstack/react-query";
import type { Client, RowFrom } from "#backend/calls.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query whose answer an invitation can move. */
export const FIGURES = "figures";

export type PrecinctStats = RowFrom<"get_precinct_organizing_stats">;
export type Summary = RowFrom<"get_precinct_organizing_summary">;

const ROWS_PER_REQUEST = 1000;

export async function everyPrecinct(client: Client) {
  const rows: PrecinctStats[] = [];
  while (true) {
    const reply = await client
      .rpc("get_precinct_organizing_stats")
      .range(rows.length, rows.length + ROWS_PER_REQUEST - 1);
    if (reply.error) return reply;
    rows.push(...reply.data);
    if (reply.data.length < ROWS_PER_REQUEST) return { ...reply, data: rows };
  }
}

export function usePrecinctStats(): UseQueryResult<PrecinctStats[]> {
  return useServerQuery([FIGURES, "precincts"], everyPrecinct);
}

export function useSummary(): UseQueryResult<Summary> {
  return useServerQuery([FIGURES, "summary"], (client) =>
    client.rpc("get_precinct_organizing_summary").single(),
  );
}
