import type { UseQueryResult } from "@tanstack/react-query";
import { z } from "zod";
import { type Call, parsed } from "#backend/calls.ts";
import { pagingSchema } from "#backend/export-pages.ts";
import { getVanExports } from "#backend/van-export.ts";
import { doorAddressSchema } from "#domain/doors/door.ts";
import { type PrecinctFigures, precinctFiguresSchema } from "#domain/doors/figures.ts";
import { scriptSchema } from "#domain/doors/script.ts";
import type { VanExport } from "#domain/doors/van-file.ts";
import { visitFieldsSchema } from "#domain/doors/visit.ts";
import { useServerQuery } from "#workspace/use-server.ts";

const roundsSchema = z.array(z.object({ id: z.string(), name: z.string() }));

export function useWalkedRounds(): UseQueryResult<z.infer<typeof roundsSchema>> {
  return useServerQuery(
    ["door results", "rounds"],
    parsed(roundsSchema, (client) => client.rpc("get_walked_rounds")),
  );
}

/** An empty `roundId` asks for every round. */
export function useDoorResults(roundId: string): UseQueryResult<PrecinctFigures[]> {
  const round = roundId || undefined;
  return useServerQuery(
    ["door results", "precincts", roundId],
    parsed(z.array(precinctFiguresSchema), (client) => client.rpc("get_door_results", { round })),
  );
}

/** Newest first. */
export function useVanExports(): UseQueryResult<VanExport[]> {
  return useServerQuery(["door results", "for VAN"], getVanExports);
}

const text = z.string().nullable();

const personSchema = z.object({ regn_num: text, van_id: text, first_name: text, last_name: text });

const rowSchema = visitFieldsSchema
  .omit({ voter_id: true, is_unlisted: true, amends: true })
  .extend({
    ...doorAddressSchema.shape,
    id: z.string(),
    visited_at: z.string(),
    is_whole_door: z.boolean(),
    is_someone_else: z.boolean(),
    /** Null unless canvassed. */
    is_latest_talk: z.boolean().nullable(),
    precinct: text,
    county: text,
    turf: text,
    round_name: text,
    knocked_by: text,
    people: z.array(personSchema),
  });

const pageSchema = pagingSchema.extend({
  rows: z.array(rowSchema),
  scripts: z.array(scriptSchema),
});

export type ExportedVisit = z.infer<typeof rowSchema>;
export type ExportPage = z.infer<typeof pageSchema>;

export function exportVisits(
  round: string | undefined,
  after: Record<string, string> | undefined,
): Call<ExportPage> {
  return parsed(pageSchema, (client) => client.rpc("export_visits", { round, after }));
}
