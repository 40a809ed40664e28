import { z } from "zod";

/** On the event's clock. An end that is before the start is on the next day. */
const plannedShiftSchema = z.object({
  slot: z.string(),
  day: z.string(),
  starts: z.string(),
  ends: z.string(),
  capacity: z.number().nullable(),
});

/** All that an organizer decides about one event, as `private.plan_of` gives it. */
export const planSchema = z.object({
  id: z.string(),
  event_type: z.string(),
  visibility: z.enum(["team", "draft", "link", "public"]),
  title: z.string(),
  location: z.string(),
  address: z.string(),
  city: z.string(),
  zip_code: z.string().nullable(),
  lon: z.number().nullable(),
  lat: z.number().nullable(),
  precinct_id: z.string().nullable(),
  is_address_private: z.boolean(),
  host_name: z.string(),
  host_phone: z.string().nullable(),
  host_ids: z.array(z.string()),
  description: z.string(),
  private_details: z.string(),
  shifts: z.array(plannedShiftSchema),
});

export type Plan = z.infer<typeof planSchema>;

/** What `save_event` takes. */
export type PlanToSave = Plan & { weekly_until?: string; offer_id?: string };

export const MOST_SHIFTS = 24;
export const MOST_WEEKS = 26;
export const MOST_HOSTS = 20;

export const VISIBILITIES = {
  draft: "Draft",
  link: "By link only",
  public: "Public",
  team: "No shifts",
};

/** Whether those who are signed up would have to know: a new place, or a shift moved or gone. */
export function movesAnyone(before: Plan, after: Plan): boolean {
  const place = ["location", "address", "city", "zip_code"] as const;
  const times = (plan: Plan) =>
    plan.shifts.map(({ slot, day, starts, ends }) => [slot, day, starts, ends].join());
  return (
    place.some((field) => before[field] !== after[field]) ||
    times(before).some((shift) => !times(after).includes(shift))
  );
}
