import { z } from "zod";
import { daysBetween } from "#domain/formats/dates.ts";
import { fold, hasControlCharacter, isBlank, tidyLine } from "#domain/formats/text.ts";
import { type Checked, check, textOfAtMost } from "#domain/forms/form.ts";

export const EVENT_TYPES = [
  "Town Hall",
  "Door Knocking",
  "Rally",
  "Fair Booth",
  "Coffee Hour",
  "House Party",
  "Other",
] as const;

export function eventTypeLabel(type: string): string {
  return type === "Fair Booth" ? "County Fair Booth" : type;
}

const daySchema = z.iso
  .date("Enter a date.")
  .refine((day) => day >= "2000-01-01" && day <= "2100-01-01", "Check the year.");

export const eventFieldsSchema = z
  .object({
    event_type: z.enum(EVENT_TYPES, "Choose the type of event."),
    location: textOfAtMost(120, "The place")
      .refine((place) => !isBlank(place), "Enter the place.")
      .refine((place) => !hasControlCharacter(place), "The place must be on one line."),
    precinct_id: z.string().nullable(),
    starts_on: daySchema,
    ends_on: daySchema,
  })
  .refine((event) => event.ends_on >= event.starts_on, {
    path: ["ends_on"],
    error: "The last day is before the first.",
  })
  .refine((event) => !(daysBetween(event.starts_on, event.ends_on) > 31), {
    path: ["ends_on"],
    error: "An event can last a month at most.",
  });

export type EventFields = z.infer<typeof eventFieldsSchema>;

/** A row of `phone.events`. */
export const eventSchema = z.object({
  id: z.string(),
  event_type: z.string(),
  location: z.string(),
  precinct_id: z.string().nullable(),
  starts_on: z.string(),
  ends_on: z.string(),
});

export type CampaignEvent = z.infer<typeof eventSchema>;

export type EventForm = Omit<CampaignEvent, "id">;

export function checkEventForm(form: EventForm): Checked<EventFields, EventForm> {
  return check(eventFieldsSchema, { ...form, location: tidyLine(form.location) });
}

/** One that is under way on that day, so that a second sheet from it counts with the first. */
export function findSameEvent(events: CampaignEvent[], wanted: EventFields): CampaignEvent | null {
  const isSame = (event: CampaignEvent) =>
    event.event_type === wanted.event_type &&
    event.precinct_id === wanted.precinct_id &&
    fold(event.location) === fold(wanted.location);
  return groupEvents(events, wanted.starts_on).today.find(isSame) ?? null;
}

export function eventName({ event_type, location }: CampaignEvent): string {
  return `${event_type} - ${location}`;
}

export function contactSource(event: CampaignEvent | null): string {
  return event ? `Event: ${eventName(event)}` : "Quick capture";
}

/** Today's events, then those to come, then the past ones, nearest first. */
export function groupEvents(
  events: CampaignEvent[],
  today: string,
): Record<"today" | "upcoming" | "earlier", CampaignEvent[]> {
  const byStart = [...events].sort((a, b) => a.starts_on.localeCompare(b.starts_on));
  return {
    today: byStart.filter((event) => event.starts_on <= today && today <= event.ends_on),
    upcoming: byStart.filter((event) => event.starts_on > today),
    earlier: byStart.filter((event) => event.ends_on < today).reverse(),
  };
}
