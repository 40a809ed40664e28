import { z } from "zod";
import { shiftDay, timeIn } from "./shift.ts";

/** What anyone with a launch's code may know of it. */
export const launchSchema = z.object({
  title: z.string(),
  place: z.string(),
  time_zone: z.string(),
  state: z.enum(["unscheduled", "early", "open", "closed", "over", "cancelled"]),
  /** The next time that its code begins to work. */
  opens_at: z.string().nullable(),
  is_in_pairs: z.boolean(),
});

export type Launch = z.infer<typeof launchSchema>;

export type LaunchState = Launch["state"];

/** The answer of `join_launch`: where one person stands. */
export const standingSchema = z.object({
  launch: launchSchema,
  name: z.string(),
  is_verified: z.boolean(),
  /** Their number, for the host and for a friend. Null until they have asked for turf. */
  pass: z.number().nullable(),
  is_waiting: z.boolean(),
  /** The first name of the friend whom they asked to walk with. */
  friend: z.string().nullable(),
  is_turf_left: z.boolean(),
  /** Their latest. */
  outing: z
    .object({
      id: z.string(),
      turf_id: z.string(),
      turf: z.string(),
      is_held: z.boolean(),
      is_paper: z.boolean(),
      remaining: z.number(),
      may_take_another: z.boolean(),
      may_switch: z.boolean(),
      partners: z.array(z.string()),
    })
    .nullable(),
  problem: z.string().nullable(),
});

export type Standing = z.infer<typeof standingSchema>;

export const CODE_NOT_IN_USE =
  "That code is not right, or is no longer in use. Ask the host for the current one.";

export function passProblem(typed: string): string | undefined {
  return /^\d{3}$/.test(typed) ? undefined : "Type the three digits on their phone.";
}

/** "Saturday, Mar 13 at 8:00 AM" */
export function opening({ opens_at, time_zone }: Launch): string {
  if (!opens_at) return "two hours before the shift";
  const day = shiftDay({ starts_at: opens_at, ends_at: opens_at, time_zone });
  return `${day} at ${timeIn(time_zone, opens_at)}`;
}

/** For someone who has scanned the code. Null while it gives out turf. */
export function whyNoTurf(launch: Launch): string | null {
  return {
    open: null,
    unscheduled: "This launch has not been scheduled yet.",
    early: `This code starts giving out turf on ${opening(launch)}.`,
    closed: "The host has stopped giving out turf by this code. Please see them.",
    over: "This launch is over. Thank you for coming.",
    cancelled: "This event was cancelled.",
  }[launch.state];
}
