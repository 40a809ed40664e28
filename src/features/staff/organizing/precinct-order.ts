import { conversionRate } from "#domain/figures/results.ts";
import { naturally } from "#domain/formats/text.ts";
import { ACTIVITY_LABELS } from "#domain/precincts/precinct.ts";
import type { Sort } from "#ui/table.tsx";
import type { PrecinctStats } from "#widgets/figures/calls.ts";

const LEAST_ACTIVE_FIRST = Object.keys(ACTIVITY_LABELS).reverse();

/** By the table's headers. Precincts that tie are in the order of their counties and names. */
export const SORT_VALUES: Record<string, (precinct: PrecinctStats) => number> = {
  Precinct: () => 0,
  Status: (precinct) => LEAST_ACTIVE_FIRST.indexOf(precinct.activity_status),
  Activists: (precinct) => precinct.total_activists,
  Contacts: (precinct) => precinct.total_contacts,
  Invited: (precinct) => precinct.invites_sent,
  Joined: (precinct) => precinct.conversions,
  Conversion: conversionRate,
  "Last activity": (precinct) => Date.parse(precinct.last_activity) || 0,
};

/** Names start from A, figures from the highest, and asking again turns the order round. */
export function nextSort(header: string, before?: Sort): Sort {
  const isAscending =
    before?.header === header ? before.direction === "descending" : header === "Precinct";
  return { header, direction: isAscending ? "ascending" : "descending" };
}

export function inOrder(precincts: PrecinctStats[], { header, direction }: Sort): PrecinctStats[] {
  const value = SORT_VALUES[header] ?? (() => 0);
  const sign = direction === "ascending" ? 1 : -1;
  const byName = (one: PrecinctStats, other: PrecinctStats) =>
    naturally(one.county_name, other.county_name) ||
    naturally(one.precinct_name, other.precinct_name);
  return [...precincts].sort(
    (one, other) =>
      sign * (value(one) - value(other)) || (header === "Precinct" ? sign : 1) * byName(one, other),
  );
}
