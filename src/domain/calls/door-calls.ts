import type { TurfDoor } from "#domain/doors/door.ts";
import { groupBy } from "#domain/doors/stops.ts";
import type { WalkDoor } from "#domain/doors/walk.ts";
import type { PhoneCall } from "./call.ts";
import { type CallTarget, stillReachable } from "./call-target.ts";
import { isCallingTime } from "./hours.ts";
import type { CallingHours } from "./sheet.ts";
import { latestFirst } from "./worked-sheet.ts";

/** As a phone bank's, unless staff change it. */
const BETWEEN_ATTEMPTS_MS = 20 * 3_600_000;

export function targetAt(door: TurfDoor, number: string, hours: CallingHours): CallTarget {
  const people = door.people.filter(({ phone }) => phone === number);
  const origin = {
    turf_id: door.turf_id,
    door_id: door.door_id,
    phone_proof: people[0]?.phone_proof,
  };
  return { line_id: null, turf_door_id: door.id, number, people, hours, origin };
}

function isRested(callsToNumber: PhoneCall[], now: number): boolean {
  const [last] = latestFirst(callsToNumber);
  if (!last) return true;
  if (last.call_back_at) return Date.parse(last.call_back_at) <= now;
  const hasAnswered = ({ result }: PhoneCall) => result === "canvassed" || result === "refused";
  return !callsToNumber.some(hasAnswered) && now - Date.parse(last.called_at) > BETWEEN_ATTEMPTS_MS;
}

/** The numbers that may be dialed now, of those whom the round is for, where nobody was home. */
export function callsToOffer(
  door: WalkDoor,
  calls: PhoneCall[],
  hours: CallingHours,
  now: number,
): CallTarget[] {
  const isMissed = door.state === "knocked" && door.latest?.result === "not_home";
  if (!isMissed || !isCallingTime(hours, now)) return [];
  const sought = door.people.filter(({ is_target, phone }) => is_target && phone);
  return groupBy(sought, ({ phone }) => String(phone)).flatMap((sharing) => {
    const target = targetAt(door, String(sharing[0]?.phone), hours);
    const earlier = calls.filter(({ number }) => number === target.number);
    const people = stillReachable(target.people, earlier);
    return people.length > 0 && isRested(earlier, now) ? { ...target, people } : [];
  });
}
