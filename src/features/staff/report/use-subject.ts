import { nameCounties } from "#domain/precincts/counties.ts";
import { CUT_KEYS, type Cut, NONE, type Scope } from "#domain/report/report.ts";
import { rowName } from "#domain/report/wording.ts";
import { useOwnCounties } from "#workspace/use-can.ts";
import { useCut } from "./calls.ts";

export type Narrowing = { by: Cut; words: string };

/** The address holds only ids, so the name is that of the one row in its own cut. */
function useNarrowing(part: Scope, by: Cut): Narrowing[] {
  const id = part[CUT_KEYS[by]];
  const isNamed = by === "county" || id === NONE;
  const query = useCut(id ? { [CUT_KEYS[by]]: id } : {}, by, !!id && !isNamed);
  if (!id) return [];
  if (isNamed) return [{ by, words: rowName(by, { name: id === NONE ? null : id }) }];
  const row = query.data?.rows.find((one) => one.id === id);
  if (!row) return [{ by, words: `One ${by}` }];
  const name = rowName(by, row);
  const isPlace = by === "precinct";
  return [{ by, words: isPlace ? `${name}, ${nameCounties(row.counties)}` : `${name} (${by})` }];
}

export type Subject = {
  /** All that the reader may see. */
  ground: string;
  narrowings: Narrowing[];
  /** Both, in one line. */
  words: string;
};

/** Whose work the report is about, in words. */
export function useSubject(part: Scope): Subject {
  const counties = useOwnCounties();
  const ground = counties ? nameCounties(counties) : "Whole campaign";
  const narrowings = [
    ...useNarrowing(part, "county"),
    ...useNarrowing(part, "precinct"),
    ...useNarrowing(part, "organizer"),
    ...useNarrowing(part, "volunteer"),
    ...useNarrowing(part, "list"),
    ...useNarrowing(part, "script"),
  ];
  const words = [...new Set([ground, ...narrowings.map((one) => one.words)])].join(" › ");
  return { ground, narrowings, words };
}
