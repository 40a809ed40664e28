// The list of the people behind a figure of the report. `figureListPath` gives its address.

import { formatDate } from "#domain/formats/dates.ts";
import type { Filter } from "#domain/lists/filter.ts";
import { MEASURE_WORDS, MEASURES } from "./measures.ts";
import { SCOPE_KEYS, type Scope } from "./report.ts";

function daysOf({ from, to }: Scope): string {
  if (from && to)
    return from === to ? formatDate(from) : `${formatDate(from)} to ${formatDate(to)}`;
  if (from) return `from ${formatDate(from)}`;
  return to ? `up to ${formatDate(to)}` : "in all";
}

const isDay = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

/** `organizerId` is the reader's, if they are an organizer. */
export function figureAskedFor(
  query: URLSearchParams,
  organizerId?: string,
): { name: string; filter: Filter } | undefined {
  const measure = MEASURES.find((each) => each === query.get("figure"));
  if (!measure) return undefined;
  const scope: Scope = {};
  for (const key of SCOPE_KEYS) {
    const value = query.get(key);
    if (value) scope[key] = value;
  }
  // Their list has those who live in their counties, who may have come to a shift anywhere.
  if (organizerId && measure === "shifts") scope.organizer_id ??= organizerId;
  const { label } = MEASURE_WORDS[measure];
  const hasGoodDays = [scope.from, scope.to].every((day) => !day || isDay(day));
  return {
    name: hasGoodDays ? `${label}, ${daysOf(scope)}` : label,
    filter: { figure: { measure, ...scope } },
  };
}
