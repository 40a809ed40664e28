import { EVENT_TYPES } from "./event.ts";
import type { EventList, ListedEvent, PublicShift } from "./public-event.ts";

export const DISTANCES = ["10", "25", "50", "100"];

/** As in the address of `/events`. What is not chosen is empty. */
export type EventFilters = Record<"kind" | "zip" | "within", string>;

/** From "50010" or "50010-1234". Empty for anything else. */
export function zipCodeIn(text: string): string {
  return /^\s*(\d{5})([- ]?\d{0,4})\s*$/.exec(text)?.[1] ?? "";
}

export function readFilters(query: URLSearchParams): EventFilters {
  const oneOf = (name: string, known: readonly string[]) =>
    known.find((value) => value === query.get(name)) ?? "";
  return {
    kind: oneOf("kind", EVENT_TYPES),
    zip: zipCodeIn(query.get("zip") ?? ""),
    within: oneOf("within", DISTANCES),
  };
}

/** Those with no distance come last, and stay soonest first. */
function nearestFirst(events: ListedEvent[]): ListedEvent[] {
  const distance = ({ miles }: ListedEvent) => miles ?? Number.MAX_SAFE_INTEGER;
  return [...events].sort((one, other) => distance(one) - distance(other));
}

export function filterEvents(list: EventList, { kind, within }: EventFilters): ListedEvent[] {
  const reach = list.is_zip_code_known && within ? Number(within) : Infinity;
  return nearestFirst(list.events).filter(
    (event) => (!kind || event.event_type === kind) && (event.miles ?? Infinity) <= reach,
  );
}

export type Offer = { event: ListedEvent; shift: PublicShift };

const OFFERS = 4;
const OFFERS_AN_EVENT = 2;

/** A few shifts that have room, from more than one event. */
export function nearestShifts({ events }: EventList, exceptEventId?: string): Offer[] {
  return nearestFirst(events)
    .filter(({ id }) => id !== exceptEventId)
    .flatMap((event) =>
      event.shifts
        .filter(({ state }) => state === "open")
        .slice(0, OFFERS_AN_EVENT)
        .map((shift) => ({ event, shift })),
    )
    .slice(0, OFFERS);
}
