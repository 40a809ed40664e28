import { type Precinct, precinctName } from "#domain/precincts/precinct.ts";

/** In a page's address where a precinct's id would be, for all that its reader manages. */
export const ACROSS_PRECINCTS = "all";

/** What a turf page covers. */
export type Ground = {
  /** Null across precincts. */
  precinct: Precinct | null;
  /** Every precinct, by its id. */
  precincts: Map<string, Precinct>;
  /** Those that the reader captains or organizes. */
  ownIds: string[];
  managesEverywhere: boolean;
};

/** "Ames 1, Ames 2", or "12 precincts". */
export function namePrecincts({ precincts }: Ground, ids: string[]): string {
  if (ids.length > 3) return `${ids.length} precincts`;
  return ids
    .flatMap((id) => precincts.get(id) ?? [])
    .map(precinctName)
    .join(", ");
}
