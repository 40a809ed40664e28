import { addDays, daysBetween } from "#domain/formats/dates.ts";
import { readAddress } from "#domain/geo/address-text.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import { stateCalled } from "#domain/geo/us-states.ts";
import type { Mention } from "#domain/people/mention.ts";
import type { HostOffer, OrganizedEvent } from "./organized-event.ts";
import { MOST_SHIFTS } from "./plan.ts";

// What an organizer types, and what the form starts from. plan-check.ts makes a plan of it.

export type ShiftForm = Record<"key" | "day" | "starts" | "ends" | "capacity", string>;

export type PlanForm = {
  event_type: string;
  /** Empty until it is chosen, for a volunteer's label. */
  visibility: string;
  title: string;
  location: string;
  address: string;
  city: string;
  zip_code: string;
  point: LonLat | null;
  precinct_id: string;
  is_address_private: boolean;
  host_name: string;
  host_phone: string;
  hosts: Mention[];
  description: string;
  private_details: string;
  shifts: ShiftForm[];
  is_weekly: boolean;
  weekly_until: string;
};

/** Two hours, from the end of the one before. */
export function nextShift(before?: Pick<ShiftForm, "day"> & Partial<ShiftForm>): ShiftForm {
  const starts = before?.ends || "10:00";
  const hour = (Number(starts.slice(0, 2)) + 2) % 24;
  const isNextDay = Boolean(before?.day && before.starts && starts < before.starts);
  return {
    key: crypto.randomUUID(),
    day: before && isNextDay ? addDays(before.day, 1) : (before?.day ?? ""),
    starts,
    ends: String(hour).padStart(2, "0") + starts.slice(2),
    capacity: before?.capacity ?? "",
  };
}

export function blankForm(maker: Mention, precinctId: string): PlanForm {
  return {
    event_type: "Door Knocking",
    visibility: "draft",
    title: "",
    location: "",
    address: "",
    city: "",
    zip_code: "",
    point: null,
    precinct_id: precinctId,
    is_address_private: false,
    host_name: "",
    host_phone: "",
    hosts: [maker],
    description: "",
    private_details: "",
    shifts: [nextShift()],
    is_weekly: false,
    weekly_until: "",
  };
}

/** An event's days follow its shifts, so a fair that was named in Capture starts with one on each. */
function dailyShifts({ plan, starts_on, ends_on }: OrganizedEvent): ShiftForm[] {
  const length = Math.min(daysBetween(starts_on, ends_on) + 1, MOST_SHIFTS);
  return Array.from({ length }, (_, day) => ({
    ...nextShift({ day: addDays(starts_on, day) }),
    // The same each time, or an untouched form would count as changed.
    key: plan.id.slice(0, -2) + String(day).padStart(2, "0"),
  }));
}

export function formOf(event: OrganizedEvent): PlanForm {
  const { plan, hosts } = event;
  const { id, lon, lat, host_ids, shifts, ...same } = plan;
  const isLabel = plan.visibility === "team";
  return {
    ...same,
    visibility: isLabel ? "" : plan.visibility,
    title: plan.title || plan.location,
    zip_code: plan.zip_code ?? "",
    point: lon === null || lat === null ? null : [lon, lat],
    precinct_id: plan.precinct_id ?? "",
    host_phone: plan.host_phone ?? "",
    hosts,
    shifts: isLabel
      ? dailyShifts(event)
      : shifts.map(({ slot, capacity, ...times }) => ({
          key: slot,
          ...times,
          capacity: String(capacity ?? ""),
        })),
    is_weekly: false,
    weekly_until: "",
  };
}

/** A draft on the same weekday, in the first week after it that has not passed. */
export function copyOf(event: OrganizedEvent, today: string): PlanForm {
  const form = formOf(event);
  const days = 7 * Math.max(1, Math.ceil(daysBetween(event.starts_on, today) / 7));
  return {
    ...form,
    visibility: "draft",
    shifts: form.shifts.map((shift) => ({ ...shift, day: addDays(shift.day, days) })),
  };
}

/** The offer has one line for an address, as in "12 Elm St, Ames, IA 50010". */
function splitAddress(line: string): Pick<PlanForm, "address" | "city" | "zip_code"> {
  const zip_code = readAddress({ street: line }).zipCode ?? "";
  const parts = (zip_code ? line.slice(0, line.lastIndexOf(zip_code)) : line)
    .split(/[,\n]/)
    .map((part) => part.trim())
    .filter(Boolean);
  if (parts.length > 2 && stateCalled(parts.at(-1) ?? "")) parts.pop();
  // The town is public, so nothing that might be part of the street is taken for it.
  const hasTown = parts.length > 1 && /^[\p{Letter} .'-]+$/u.test(parts.at(-1) ?? "");
  const town = hasTown ? (parts.pop() ?? "") : "";
  const city = town.replace(/ (\w+)$/, (word, name) => (stateCalled(name) ? "" : word));
  return { address: parts.join(", "), city, zip_code };
}

/** The title and the place are public, so neither names the host. */
export function withOffer(blank: PlanForm, offer: HostOffer): PlanForm {
  const place = splitAddress(offer.address ?? "");
  return {
    ...blank,
    ...place,
    event_type: "House Party",
    title: place.city ? `House party in ${place.city}` : "House party",
    location: "A supporter’s home",
    is_address_private: true,
    host_name: offer.name,
    host_phone: offer.phone ?? "",
    shifts: [nextShift({ day: "", ends: "18:00" })],
  };
}

export const isSame = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other);

const PLACE = ["address", "city", "zip_code", "point", "precinct_id"] as const;

/** What I changed since `seen`, over what a colleague has saved meanwhile. */
export function mineOverTheirs(seen: PlanForm, mine: PlanForm, theirs: PlanForm): PlanForm {
  const changed = (Object.keys(mine) as Array<keyof PlanForm>).filter(
    (field) => !isSame(mine[field], seen[field]),
  );
  const kept = PLACE.some((field) => changed.includes(field)) ? [...changed, ...PLACE] : changed;

  function merged<Item>(items: (form: PlanForm) => Item[], idOf: (item: Item) => string): Item[] {
    const ids = new Set([...items(mine), ...items(theirs)].map(idOf));
    return [...ids].flatMap((id) => {
      const within = (form: PlanForm) => items(form).find((item) => idOf(item) === id);
      return within(isSame(within(mine), within(seen)) ? theirs : mine) ?? [];
    });
  }

  return {
    ...theirs,
    ...Object.fromEntries(kept.map((field) => [field, mine[field]])),
    hosts: merged(
      ({ hosts }) => hosts,
      ({ id }) => id,
    ),
    shifts: merged(
      ({ shifts }) => shifts,
      ({ key }) => key,
    ),
  };
}
