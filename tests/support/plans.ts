import type { Supporter } from "./people.ts";
import { rpc } from "./staff-calls.ts";

export const shiftOn = (day: string, fields = {}) => ({
  day,
  starts: "10:00",
  ends: "12:00",
  capacity: null,
  ...fields,
});

/** A public canvass, on a Saturday that is far off. */
export function planInput(fields = {}) {
  return {
    id: crypto.randomUUID(),
    event_type: "Door Knocking",
    visibility: "public",
    title: "Saturday canvass",
    location: "Brookside Park",
    shifts: [shiftOn("2085-06-02")],
    ...fields,
  };
}

export const readEvent = (who: Supporter, id: string) =>
  rpc(who, "get_organized_event", { target_event_id: id });

export async function planEvent(who: Supporter, fields = {}) {
  return readEvent(who, await rpc(who, "save_event", { plan: planInput(fields) }));
}

/** Saves changes to an event as it was read, and reads it again. */
export async function changeEvent(who: Supporter, { plan, version }, changes, with_later = false) {
  await rpc(who, "save_event", { plan: { ...plan, ...changes }, based_on: version, with_later });
  return readEvent(who, plan.id);
}
