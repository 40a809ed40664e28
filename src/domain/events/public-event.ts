import { z } from "zod";

const shiftSchema = z.object({
  id: z.string(),
  starts_at: z.string(),
  ends_at: z.string(),
  state: z.enum(["open", "full", "ended", "cancelled"]),
});

export type PublicShift = z.infer<typeof shiftSchema>;

export const venueSchema = z.object({
  name: z.string(),
  address: z.string(),
  zip_code: z.string().nullable(),
});

export type Venue = z.infer<typeof venueSchema>;

/** What `private.event_in_public` gives. */
export const publicEventSchema = z.object({
  id: z.string(),
  title: z.string(),
  event_type: z.string(),
  description: z.string().default(""),
  visibility: z.string(),
  is_cancelled: z.boolean(),
  time_zone: z.string(),
  city: z.string(),
  /** Null for a private address, whose `point` is only near. */
  venue: venueSchema.nullable(),
  point: z.tuple([z.number(), z.number()]).nullable(),
  shifts: z.array(shiftSchema),
});

export type PublicEvent = z.infer<typeof publicEventSchema>;

export const eventPageSchema = publicEventSchema.extend({
  other_dates: z.array(z.object({ id: z.string(), starts_at: z.string() })),
  /** For a signed-in reader who has signed up. */
  token: z.string().nullable(),
});

export type PagedEvent = z.infer<typeof eventPageSchema>;

/** Soonest first. */
export const eventListSchema = z.object({
  is_zip_code_known: z.boolean(),
  events: z.array(
    publicEventSchema.extend({ later_dates: z.number(), miles: z.number().nullable() }),
  ),
});

export type EventList = z.infer<typeof eventListSchema>;

export type ListedEvent = EventList["events"][number];

export function canBeJoined({ state }: PublicShift): boolean {
  return state === "open" || state === "full";
}

/** Those to come; failing that, those that took place; failing that, all. */
export function shiftsThatCount({ shifts }: PublicEvent): PublicShift[] {
  const choices = [shifts.filter(canBeJoined), shifts.filter(({ state }) => state === "ended")];
  return choices.find((some) => some.length > 0) ?? shifts;
}
