import type { UseQueryResult } from "@tanstack/react-query";
import type { Client } from "#backend/calls.ts";
import type { Database } from "#backend/database-types.ts";
import { formatCount } from "#domain/formats/text.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import type { Column } from "#ui/table.tsx";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query whose answer an invitation can move. */
export const FIGURES = "figures";

type Functions = Database["public"]["Functions"];

export type RowFrom<Name extends keyof Functions> =
  Functions[Name]["Returns"] extends Array<infer Row> ? Row : never;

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

/** For `precinctName`, `precinctLabel` and the map. */
export function asPrecinct({ pctid_txt, precinct_name, county_name }: PrecinctStats) {
  return { pctid_txt, name: precinct_name, county: county_name };
}

export function labelOf(stats: PrecinctStats): string {
  return precinctLabel(asPrecinct(stats));
}

export function countColumn<Key extends string>(
  header: string,
  key: Key,
): Column<Record<Key, number>> {
  return { header, kind: "figure", cell: (row) => formatCount(row[key]) };
}
