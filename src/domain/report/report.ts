// What `get_report(scope)` and `get_report_cut(scope, by)` take and answer. Days are the campaign's.

import { z } from "zod";
import { figuresSchema, type Measure } from "./measures.ts";

/** In a scope, and as a row's id: the work that has no county, no volunteer or the like. */
export const NONE = "none";

export const CUTS = ["county", "precinct", "organizer", "volunteer", "list", "script"] as const;

export type Cut = (typeof CUTS)[number];

/** Where a row's id goes in a scope. */
export const CUT_KEYS = {
  county: "county",
  precinct: "precinct_id",
  organizer: "organizer_id",
  volunteer: "volunteer_id",
  list: "list_id",
  script: "script_id",
} as const satisfies Record<Cut, string>;

export const SCOPE_KEYS = ["from", "to", ...Object.values(CUT_KEYS)] as const;

/** Both days count. With no `from`, so does support that has no date. */
export type Scope = Partial<Record<(typeof SCOPE_KEYS)[number], string>>;

export const reportSchema = z.object({
  counted_at: z.string(),
  time_zone: z.string(),
  today: z.string(),
  /** A Monday. */
  week_start: z.string(),
  /**
   * Each day in order, with or without work, from `from` or the first work, to `to` or today.
   * None is after today, and there are at most the last 731.
   */
  days: z.array(figuresSchema.extend({ day: z.string() })),
  /** Only `range` heeds `from` and `to`. `undated` is the part of `all` that is on no day: imported support. */
  totals: z.object({
    today: figuresSchema,
    week: figuresSchema,
    range: figuresSchema,
    all: figuresSchema,
    undated: figuresSchema,
  }),
  /** Those with turf or a call sheet out that have been silent for a day, and the longest silent's last sync. */
  quiet_phones: z.object({ count: z.number(), since: z.string().nullable() }),
  /** For some minutes after a very large change, such as a new map, the figures have only part of it. */
  is_recounting: z.boolean(),
});

export type Report = z.infer<typeof reportSchema>;

const cutRowSchema = figuresSchema.extend({
  /** A county's is its name. */
  id: z.string(),
  /** Null for the row whose id is NONE. */
  name: z.string().nullable(),
  /** A precinct's county, or an organizer's counties. Otherwise empty. */
  counties: z.array(z.string()),
});

export type CutRow = z.infer<typeof cutRowSchema>;

/**
 * Every county, precinct and organizer in the scope has a row; a volunteer, list, script or NONE only with work.
 * The rows add up to `total`, except that organizers who share a county each have all of its work.
 */
export const reportCutSchema = z.object({
  rows: z.array(cutRowSchema),
  total: figuresSchema,
  is_recounting: z.boolean(),
});

export type ReportCut = z.infer<typeof reportCutSchema>;

/** The scope of one row of a cut. */
export function rowScope(scope: Scope, by: Cut, { id }: Pick<CutRow, "id">): Scope {
  return { ...scope, [CUT_KEYS[by]]: id };
}

/** Opens a new list of the people behind a figure. */
export function figureListPath(scope: Scope, measure: Measure): string {
  const query = new URLSearchParams({ figure: measure });
  for (const key of SCOPE_KEYS) if (scope[key]) query.set(key, scope[key]);
  return `/admin/lists/new?${query}`;
}
