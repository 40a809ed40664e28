import { formatCount, naturally } from "#domain/formats/text.ts";

/** Those who joined are among the invited, and the invited among the contacts. */
export type Results = { total_contacts: number; invites_sent: number; conversions: number };

/** Null of nothing. It is rounded only when shown, by `formatPercent`. */
export function percent(part: number, whole: number): number | null {
  return whole === 0 ? null : (100 * part) / whole;
}

/** Whole percents, but "0%" means none and "100%" means all: what is within one of them has tenths. */
export function formatPercent(value: number | null): string {
  if (value === null) return "–";
  if (value > 0 && value < 0.1) return "<0.1%";
  if (value > 99.9 && value < 100) return ">99.9%";
  const isNearAnEnd = value < 1 || (value > 99 && value < 100);
  return `${isNearAnEnd ? Number(value.toFixed(1)) : formatCount(Math.round(value))}%`;
}

/** Of no contacts it is 0, as the specification has it. */
export function conversionRate({ conversions, total_contacts }: Results): number {
  return percent(conversions, total_contacts) ?? 0;
}

export function addUp(all: Results[]): Results {
  const sum = (figure: keyof Results) => all.reduce((total, one) => total + one[figure], 0);
  return {
    total_contacts: sum("total_contacts"),
    invites_sent: sum("invites_sent"),
    conversions: sum("conversions"),
  };
}

/** In the order of their names. */
export function byCounty<Row extends { county_name: string }>(rows: Row[]): Array<[string, Row[]]> {
  const counties = [...new Set(rows.map((row) => row.county_name))].sort(naturally);
  return counties.map((county) => [county, rows.filter((row) => row.county_name === county)]);
}

/** The counties, most contacts first, and then whoever of the whole campaign is in none of them. */
export function resultsByCounty(
  precincts: Array<Results & { county_name: string }>,
  whole: Results,
): Array<Results & { county: string | null }> {
  const counties = byCounty(precincts)
    .map(([county, within]) => ({ county, ...addUp(within) }))
    .sort((one, other) => other.total_contacts - one.total_contacts);
  const placed = addUp(precincts);
  const rest = {
    county: null,
    total_contacts: whole.total_contacts - placed.total_contacts,
    invites_sent: whole.invites_sent - placed.invites_sent,
    conversions: whole.conversions - placed.conversions,
  };
  return rest.total_contacts > 0 ? [...counties, rest] : counties;
}

export type Band = { least: number; most: number };

const BANDS_ABOVE_ZERO = 4;

/** A map's legend: nought, then quarters of the rest, so that one city does not pale all else. */
export function bandsOf(values: number[]): Band[] {
  const sorted = values.filter((value) => value > 0).sort((a, b) => a - b);
  const tops = Array.from(
    { length: BANDS_ABOVE_ZERO },
    (_, band) => sorted[Math.ceil(((band + 1) * sorted.length) / BANDS_ABOVE_ZERO) - 1] ?? 0,
  );
  return [...new Set([0, ...tops])].map((most, at, all) => ({
    least: (all[at - 1] ?? -1) + 1,
    most,
  }));
}
