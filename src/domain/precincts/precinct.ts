import { z } from "zod";
import { notesOfAtMost } from "#domain/forms/notes.ts";

export const PRIORITIES: Record<string, string> = { high: "High", medium: "Medium", low: "Low" };

export const precinctSettingsSchema = z.object({
  priority_level: z.enum(Object.keys(PRIORITIES), "Choose a priority level.").nullable(),
  notes: notesOfAtMost(10_000).nullable(),
});

export type PrecinctSettings = z.infer<typeof precinctSettingsSchema>;

/** A row of `phone.precincts`. The settings are null for all but its captains and staff. */
export const precinctSchema = z.object({
  id: z.string(),
  pctid_txt: z.string(),
  name: z.string(),
  county: z.string(),
  is_captain: z.boolean(),
  priority_level: z.string().nullable(),
  notes: z.string().nullable(),
  /** Of the precincts that it replaced. */
  former_ids: z.array(z.string()),
  /** Those that reach into it. A row that was stored by 0.1.0 has none. */
  zip_codes: z.array(z.string()).optional(),
});

export type Precinct = z.infer<typeof precinctSchema>;

/** Some counties name theirs "1" and "2", which cannot stand alone. */
export function precinctName({ name }: Pick<Precinct, "name">): string {
  return /^\d+$/.test(name) ? `Precinct ${name}` : name;
}

/** Always with the county: several have a "Ward 1". */
export function precinctLabel(precinct: Pick<Precinct, "name" | "county">): string {
  return `${precinctName(precinct)}, ${precinct.county} County`;
}

/** The page takes the database's id or the boundary file's, which can hold spaces and slashes. */
export function precinctPath(id: string): string {
  return `/precinct/${encodeURIComponent(id)}`;
}

export const ACTIVITY_LABELS = { active: "Active", developing: "Developing", inactive: "Inactive" };

export type ActivityStatus = keyof typeof ACTIVITY_LABELS;

/** A row of `phone.activity`, under its precinct's id. An inactive precinct has none. */
export const activitySchema = z.object({
  id: z.string(),
  status: z.enum(["active", "developing"]).catch("developing"),
});

export type Activity = z.infer<typeof activitySchema>;

export type ListedPrecinct = Precinct & { activity: ActivityStatus; isHome: boolean };
