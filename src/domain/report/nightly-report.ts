import { z } from "zod";
import { goalsSchema } from "./goals.ts";
import { figuresSchema } from "./measures.ts";

/** On the campaign's clock. Its twin is `private.night_begins`. */
export const NIGHTLY_HOUR = "10 p.m.";

/** What `get_nightly_report` gives. `obstacle` is why the mail would not reach them. */
export const nightlyWishSchema = z.object({
  is_wanted: z.boolean(),
  email: z.string(),
  time_zone: z.string(),
  obstacle: z.enum(["mail_off", "unverified", "opted_out", "bounced"]).nullable(),
});

export type NightlyWish = z.infer<typeof nightlyWishSchema>;

const countyRowsSchema = z.array(z.object({ id: z.string(), supporters: z.number() }));

/** What one night's mail tells one reader. Every figure stops at the end of `day`, however late it goes. */
export const nightlyReportSchema = z.object({
  day: z.string(),
  /** Null for the whole campaign. */
  counties: z.array(z.string()).nullable(),
  counted_at: z.string(),
  time_zone: z.string(),
  days: z.array(figuresSchema.extend({ day: z.string() })),
  in_all: figuresSchema,
  by_county: z.object({ in_all: countyRowsSchema, recent: countyRowsSchema }),
  goals: goalsSchema.pick({ election_day: true, win_number: true, shares: true, weekly: true }),
  quiet_phones: z.object({ count: z.number(), since: z.string().nullable() }),
  is_recounting: z.boolean(),
});

export type NightlyReport = z.infer<typeof nightlyReportSchema>;
