import { z } from "zod";
import { mentionSchema } from "#domain/people/mention.ts";
import { planSchema } from "./plan.ts";

const rsvpSchema = z.object({
  id: z.string(),
  record_id: z.string(),
  person_id: z.string(),
  /** False for someone who lives outside an organizer's counties, and so has no page for them. */
  is_on_ground: z.boolean().default(true),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  status: z.enum(["going", "waiting", "cancelled"]),
  is_confirmed: z.boolean(),
  attendance: z.enum(["attended", "no_show"]).nullable(),
});

const shiftSchema = z.object({
  id: z.string(),
  slot: z.string(),
  starts_at: z.string(),
  ends_at: z.string(),
  capacity: z.number().nullable(),
  is_cancelled: z.boolean(),
  is_over: z.boolean(),
  /** In the order that they asked. */
  rsvps: z.array(rsvpSchema),
});

/** What `get_organized_event` gives. */
export const organizedEventSchema = z.object({
  plan: planSchema,
  version: z.string(),
  /** False for someone who only runs it on the day. */
  can_change: z.boolean(),
  is_cancelled: z.boolean(),
  starts_on: z.string(),
  ends_on: z.string(),
  time_zone: z.string(),
  precinct: z.string().nullable(),
  is_weekly: z.boolean(),
  /** How many weeks of it follow this one. */
  later: z.number(),
  signed_up: z.number(),
  signed_up_with_later: z.number(),
  has_results: z.boolean(),
  is_combined: z.boolean(),
  contacts: z.number(),
  /** Null unless its launch sent someone out. */
  canvass: z.object({ doors: z.number(), conversations: z.number() }).nullable(),
  hosts: z.array(mentionSchema),
  shifts: z.array(shiftSchema),
});

export type OrganizedEvent = z.infer<typeof organizedEventSchema>;
export type OrganizedShift = z.infer<typeof shiftSchema>;
export type OrganizedRsvp = z.infer<typeof rsvpSchema>;

/** What `get_host_offer` gives. */
export const hostOfferSchema = z.object({
  id: z.string(),
  name: z.string(),
  phone: z.string().nullable(),
  address: z.string().nullable(),
  message: z.string().nullable(),
  event_id: z.string().nullable(),
  account: mentionSchema.nullable(),
});

export type HostOffer = z.infer<typeof hostOfferSchema>;

/** In the order that they are listed. */
export const RSVP_STATES = [
  "attended",
  "confirmed",
  "going",
  "no_show",
  "waiting",
  "cancelled",
] as const;

export type RsvpState = (typeof RSVP_STATES)[number];

export function stateOf({ status, attendance, is_confirmed }: OrganizedRsvp): RsvpState {
  if (attendance === "attended") return attendance;
  if (status !== "going") return status;
  return attendance ?? (is_confirmed ? "confirmed" : "going");
}

export function countWith(status: OrganizedRsvp["status"], shift: OrganizedShift): number {
  return shift.rsvps.filter((rsvp) => rsvp.status === status).length;
}

export function isFull(shift: OrganizedShift): boolean {
  return shift.capacity !== null && countWith("going", shift) >= shift.capacity;
}

export function isOpen(event: OrganizedEvent, shift: OrganizedShift): boolean {
  const isPublished = event.plan.visibility !== "draft" && !event.is_cancelled;
  return isPublished && !shift.is_cancelled && !shift.is_over;
}

/** Places filled, of those held, on the shifts where someone was checked in or marked. Null until then. */
export function turnoutOf(shifts: OrganizedShift[]) {
  const counted = shifts
    .filter(({ rsvps }) => rsvps.some(({ attendance }) => attendance))
    .flatMap(({ rsvps }) => rsvps)
    .filter((rsvp) => rsvp.status === "going" || stateOf(rsvp) === "attended");
  if (counted.length === 0) return null;
  const attended = counted.filter((rsvp) => stateOf(rsvp) === "attended");
  return {
    places: counted.length,
    filled: attended.length,
    people: new Set(attended.map(({ person_id }) => person_id)).size,
    noShows: counted.filter((rsvp) => stateOf(rsvp) === "no_show").length,
  };
}
