import { z } from "zod";
import { spotOf } from "#domain/doors/door.ts";
import { mentionSchema } from "#domain/people/mention.ts";
import { errandSchema, taskSchema } from "./errand.ts";
import { namesTown } from "./errand-form.ts";
import { errandBriefSchema } from "./errand-words.ts";

/** From `list_errands`. */
export const listedErrandSchema = errandSchema.extend({
  ...errandBriefSchema.shape,
  kind: z.enum(["yard-sign", "ride"]),
  /** Null once nothing is left to do. */
  task: taskSchema.nullable(),
  county: z.string().nullable(),
  people: z.array(mentionSchema),
  sources: z.array(z.enum(["door", "call", "web"]).nullable()),
  asked_at: z.string().nullable(),
  /** Where it may belong, if it is not at a known door. */
  likely_doors: errandSchema
    .pick({ longitude: true, latitude: true })
    .extend({ address: z.string(), is_theirs: z.boolean() })
    .array(),
  has_voted: z.boolean(),
  /** Whether an item of the inbox is open. */
  is_asked: z.boolean(),
  /** The route on which it waits. */
  route_id: z.string().nullable(),
  latest_id: z.string().nullable(),
});

export type ListedErrand = z.infer<typeof listedErrandSchema>;

/** `list_errands` may have more after a page of this many. */
export const ERRANDS_IN_A_PAGE = 500;

/** Rides by their time, and the rest as they were asked for. What is not known comes last. */
export function soonestFirst(one: ListedErrand, other: ListedErrand): number {
  const key = ({ ride_day, ride_time, asked_at, id }: ListedErrand) =>
    [ride_day, ride_time, asked_at, id].map((part) => part ?? "~").join();
  return key(one) < key(other) ? -1 : 1;
}

/** Such an address is joined to no home, which could get two signs, and a maps app would guess at it. */
export function lacksTown(errand: ListedErrand): boolean {
  return errand.address !== null && !spotOf(errand) && !namesTown(errand.address);
}

/** What it needs before it can go on a route, in words. */
export function lacksOf(errand: ListedErrand): string[] {
  const { task, address, ride_day, ride_time, phone } = errand;
  const place = { "an address": address, "a town": !lacksTown(errand) };
  const ofRide =
    task === "ride" ? { "a day": ride_day, "a time": ride_time, "a number": phone } : {};
  return Object.entries({ ...place, ...ofRide }).flatMap(([what, value]) => (value ? [] : what));
}

export function canBeGiven(errand: ListedErrand): boolean {
  return errand.task !== null && errand.route_id === null && lacksOf(errand).length === 0;
}
