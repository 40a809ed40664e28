import { z } from "zod";
import { plural } from "#domain/formats/text.ts";
import { bylineSchema } from "#domain/people/person.ts";
import { callingHoursSchema } from "./sheet.ts";

// What supabase/schemas/calls/bank-figures.sql gives.

const text = z.string().nullable();

export const countsSchema = z.record(z.string(), z.int());

export type Counts = z.infer<typeof countsSchema>;

const dialedSchema = z.object({ calls: z.int(), conversations: z.int() });

export type Dialed = z.infer<typeof dialedSchema>;

const settingsSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Both are null once the list has been deleted. */
  list_id: text,
  list_name: text,
  /** Those of the organizer who opened it. Null for the campaign's own. */
  counties: z.string().array().nullable(),
  /** Both are null for the default script. */
  named_script_id: text,
  script_name: text,
  sheet_size: z.int(),
  sheet_hours: z.int(),
  most_attempts: z.int(),
  hours_between_attempts: z.int(),
  /** Null for the campaign's own, which `hours` names. */
  time_zone: text,
  hours: callingHoursSchema,
  closed_at: text,
  filled_at: text,
  fill_reached: text,
});

export type BankSettings = z.infer<typeof settingsSchema>;

export const listedBankSchema = settingsSchema.extend({
  ...dialedSchema.shape,
  /** People still to be called. Null for one that is closed or not yet filled. */
  remaining: z.int().nullable(),
});

export type ListedBank = z.infer<typeof listedBankSchema>;

export const bankSchema = settingsSchema.extend({
  code: z.object({ text: z.string(), expires_at: z.string() }).nullable(),
  sheets: z.array(
    z.object({
      id: z.string(),
      caller: bylineSchema,
      due_at: z.string(),
      lines: z.int(),
      called: z.int(),
    }),
  ),
});

export type Bank = z.infer<typeof bankSchema>;

export const bankFiguresSchema = z.object({
  progress: z.object({
    people: z.int(),
    numbers: z.int(),
    to_call: z.int(),
    out: z.int(),
    waiting: z.int(),
    done: z.int(),
    left_out: countsSchema,
  }),
  callers: z.array(
    dialedSchema.extend({ caller: bylineSchema, is_in: z.boolean(), last_called_at: text }),
  ),
  results: countsSchema,
  support: countsSchema,
});

export type BankFigures = z.infer<typeof bankFiguresSchema>;

export const LEFT_OUT = {
  no_number: "No number that volunteers can dial",
  do_not_call: "Asked not to be called",
  do_not_contact: "Marked do not contact",
  bad_number: "Wrong or disconnected number",
  voted: "Already voted",
  gone: "Moved, deceased or off the rolls",
};

export function addCounts(one: Counts, other: Counts): Counts {
  const added = Object.entries(other).map(([key, count]) => [key, count + (one[key] ?? 0)]);
  return { ...one, ...Object.fromEntries(added) };
}

export function needsFilling({ closed_at, list_id, filled_at, fill_reached }: BankSettings) {
  return closed_at === null && list_id !== null && (filled_at === null || fill_reached !== null);
}

/** A list is read in the order of its ids, which are random, so the last one read tells how far it has come. */
export function percentRead(reached: string | null): number {
  return reached ? Math.floor((100 * Number.parseInt(reached.slice(0, 4), 16)) / 0x10000) : 0;
}

export function describeLimits(bank: BankSettings): string {
  const tries =
    bank.most_attempts === 1
      ? "One try"
      : `Up to ${bank.most_attempts} tries, ${plural(bank.hours_between_attempts, "hour")} apart`;
  return `${tries}. Sheets of ${bank.sheet_size}, kept for ${plural(bank.sheet_hours, "hour")}.`;
}
