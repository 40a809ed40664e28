import type { UseQueryResult } from "@tanstack/react-query";
import { z } from "zod";
import { type Call, parsed, type RowFrom } from "#backend/calls.ts";
import { ballotCounts, type Destination, destinationOf } from "#backend/voter-ballots.ts";
import { countLeaving } from "#backend/voter-departures.ts";
import type { BallotCounts } from "#domain/voters/ballot.ts";
import type { Leaving } from "#domain/voters/leaving.ts";
import { type ListSummary, summarySchema, type VoterImport } from "#domain/voters/list-summary.ts";
import { rowsIn, type ServerPage, useServerPage } from "#widgets/staff/use-server-page.ts";
import { useServerQuery, useServerWork } from "#workspace/use-server.ts";

/** Every query of this page starts with it. */
export const VOTER_LIST = "voter-list";

// Importing and marking are in #backend, because the command line does them too.

export function useListSummary(): UseQueryResult<ListSummary> {
  return useServerQuery(
    [VOTER_LIST, "summary"],
    parsed(summarySchema, (client) => client.rpc("get_voter_list_summary")),
  );
}

export function usePastImports(): ServerPage<VoterImport> {
  return useServerPage<VoterImport>(
    [VOTER_LIST, "imports"],
    (span) => (client) => client.rpc("get_voter_imports", rowsIn(span)),
  );
}

/** With no count, the server decides how many of the last files make the newest list. */
export function useLeaving(fileCount: number | undefined): UseQueryResult<Leaving> {
  return useServerQuery([VOTER_LIST, "leaving", fileCount], countLeaving(fileCount));
}

export type Departure = RowFrom<"get_voter_departures">;

export function useDepartures(): ServerPage<Departure> {
  return useServerPage<Departure>(
    [VOTER_LIST, "departures"],
    (span) => (client) => client.rpc("get_voter_departures", rowsIn(span)),
  );
}

export type Label = Record<"county" | "precinct" | "city" | "zip_code", string> & {
  id: number;
  precinct_id: string | null;
  matched_by: string | null;
  doors: number;
};

export function useLabels(isAll: boolean): ServerPage<Label> {
  return useServerPage<Label>(
    [VOTER_LIST, "labels", isAll],
    (span) => (client) => client.rpc("get_precinct_labels", { is_all: isAll, ...rowsIn(span) }),
  );
}

/** An empty `precinctId` clears the choice. */
export function matchLabel(labelId: number, precinctId: string): Call<unknown> {
  return (client) =>
    client.rpc("match_precinct_label", { label_id: labelId, precinct_id: precinctId || undefined });
}

export type IdFile = {
  id: number;
  file_name: string;
  tag: string | null;
  voters: number;
  marked_at: string;
  is_taken_back: boolean;
  has_standings: boolean;
  election_day: string | null;
  /** "storing" or "taking_back", until that is done. */
  unfinished: string | null;
};

/** With no day, the current election. */
export function useDestination(day: string | null): UseQueryResult<Destination> {
  return useServerQuery([VOTER_LIST, "election", day], destinationOf(day));
}

/** Whether the voters are still being brought into step with a new current election. */
export function useIsSettling(): boolean {
  const call = parsed(z.object({ is_settling: z.boolean() }), (client) =>
    client.rpc("get_current_election"),
  );
  return !!useServerWork(VOTER_LIST, call, ({ is_settling }) => is_settling).data?.is_settling;
}

export function useBallotCounts(): UseQueryResult<BallotCounts> {
  return useServerQuery([VOTER_LIST, "ballots"], ballotCounts);
}

export function useIdFiles(): ServerPage<IdFile> {
  return useServerPage<IdFile>(
    [VOTER_LIST, "id-files"],
    (span) => (client) => client.rpc("get_markings", rowsIn(span)),
  );
}
