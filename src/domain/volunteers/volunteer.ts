import { z } from "zod";
import { CHANNELS } from "#domain/consent/standing.ts";
import { plural } from "#domain/formats/text.ts";
import { GROUP_NAMES } from "./groups.ts";

const channelSchema = z.enum(CHANNELS);
const homeSchema = z.object({ id: z.string(), name: z.string(), county: z.string() });

/** From `private.volunteer_card`. */
export const cardSchema = z.object({
  name: z.string(),
  is_guest: z.boolean(),
  /** Null for an organizer, unless they are known to live in that organizer's counties. */
  person: z
    .object({
      id: z.string(),
      precinct: homeSchema.nullable(),
      account: z.object({ id: z.string(), is_verified: z.boolean() }).nullable(),
      /** Only for the channels that are open. */
      addresses: z.partialRecord(channelSchema, z.string()),
      opted_out: z.array(channelSchema),
    })
    .nullable(),
});

export type VolunteerCard = z.infer<typeof cardSchema>;

const shiftSchema = z.object({
  event_id: z.string(),
  title: z.string(),
  day: z.string(),
  /** They are on its waiting list, and have no place. */
  is_waiting: z.boolean(),
});

export type NamedShift = z.infer<typeof shiftSchema>;

const volunteerSchema = cardSchema.extend({
  /** When they joined, missed a shift or last helped, as their group has it. */
  day: z.string(),
  /** Of the last 30. */
  days_helped: z.number(),
  done: z.object({
    doors: z.number(),
    calls: z.number(),
    sign_ups: z.number(),
    shifts: z.number(),
    /** Their own contacts. */
    friends: z.number(),
  }),
  shifts_missed: z.number(),
  last_missed: shiftSchema.nullable(),
  last_shift: shiftSchema.nullable(),
  next_shift: shiftSchema.nullable(),
});

export type Volunteer = z.infer<typeof volunteerSchema>;

/** What `list_volunteers` gives. */
export const volunteersSchema = z.object({
  counts: z.record(z.enum(GROUP_NAMES), z.number()),
  is_recounting: z.boolean(),
  rows: z.array(volunteerSchema),
});

export type Volunteers = z.infer<typeof volunteersSchema>;

/** "45 doors, 2 shifts". Texts and errands are in none of the report's figures. Null if they have done nothing. */
export function describeHelp({ done, days_helped }: Volunteer): string | null {
  const counts = {
    door: done.doors,
    call: done.calls,
    "sign-up": done.sign_ups,
    shift: done.shifts,
    friend: done.friends,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) =>
    count > 0 ? plural(count, noun).replace(" ", "\u00a0") : [],
  );
  if (parts.length > 0) return parts.join(", ");
  return days_helped > 0 ? "Texts or errands" : null;
}

export type Appointment = {
  name: string;
  userId: string;
  precinct: z.infer<typeof homeSchema>;
};

/** As the captain of the precinct where they live, or else what stands in the way. */
export function appointmentOf({ name, person }: VolunteerCard): Appointment | string {
  if (!person?.account) return "A captain needs an account";
  if (!person.account.is_verified) return "A captain must verify their e-mail";
  if (!person.precinct) return "No home precinct to lead";
  return { name, userId: person.account.id, precinct: person.precinct };
}
