import { z } from "zod";
import { launchSchema } from "./launch.ts";

const turfSchema = z.object({
  id: z.string(),
  name: z.string(),
  round_name: z.string(),
  knocked: z.number(),
  remaining: z.number(),
  /** False once it has ended or gone to another launch. */
  is_here: z.boolean(),
  is_ended: z.boolean(),
  is_managed: z.boolean(),
  is_unheld: z.boolean(),
});

export type LaunchTurf = z.infer<typeof turfSchema>;

const outingSchema = z.object({
  id: z.string(),
  turf_id: z.string(),
  name: z.string(),
  phone: z.string().nullable(),
  is_paper: z.boolean(),
  is_vouched: z.boolean(),
  is_held: z.boolean(),
  left_at: z.string(),
  due_at: z.string(),
  back_at: z.string().nullable(),
  heard_at: z.string().nullable(),
});

/** One person sent out on one turf. */
export type Outing = z.infer<typeof outingSchema>;

const waiterSchema = z.object({
  user_id: z.string(),
  name: z.string(),
  is_verified: z.boolean(),
  since: z.string(),
  /** The guest on the roster who has the same name. */
  guest_id: z.string().nullable(),
});

export type Waiter = z.infer<typeof waiterSchema>;

const personSchema = z.object({
  id: z.string(),
  name: z.string(),
  is_guest: z.boolean(),
  is_verified: z.boolean(),
  phone_ending: z.string().nullable(),
});

export type LaunchPerson = z.infer<typeof personSchema>;

/** The answer of `get_launch_board`. */
export const launchBoardSchema = z.object({
  launch: launchSchema,
  /** Null until it has had turf. */
  code: z.string().nullable(),
  is_closed: z.boolean(),
  /** When a code that was opened early goes back to waiting for its shift. */
  opened_until: z.string().nullable(),
  manages_turf: z.boolean(),
  turfs: z.array(turfSchema),
  outings: z.array(outingSchema),
  waiting: z.array(waiterSchema),
  people: z.array(personSchema),
});

export type LaunchBoard = z.infer<typeof launchBoardSchema>;

export function isOverdue({ back_at, due_at }: Outing, now: number): boolean {
  return back_at === null && Date.parse(due_at) < now;
}

/** The next person to scan may get it. */
export function isFree({ is_here, is_unheld, remaining }: LaunchTurf): boolean {
  return is_here && is_unheld && remaining > 0;
}

export function holdersOf({ outings }: LaunchBoard, turf: LaunchTurf): Outing[] {
  return outings.filter(({ turf_id, is_held }) => is_held && turf_id === turf.id);
}

/** With the end of their number, which tells two of one name apart. */
export function personLabel({ name, phone_ending }: LaunchPerson): string {
  return phone_ending ? `${name} (…${phone_ending})` : name;
}
