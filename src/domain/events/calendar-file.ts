import { ICalCalendar, ICalCalendarMethod, ICalEventStatus } from "ical-generator";

export type CalendarEntry = {
  /** The RSVP's. A later file with the same one replaces the entry. */
  id: string;
  title: string;
  starts_at: string;
  ends_at: string;
  /** One line, which a calendar hands to a map. */
  place: string;
  details: string;
  /** Where it can be changed or cancelled. */
  link: string;
  isCancelled?: boolean;
};

export const CALENDAR_FILE_NAME = "shift.ics";

const FIRST_VERSION_AT = Date.UTC(2026, 0);

/** Its times are in UTC, so that no calendar has to know when the clocks change. */
export function calendarFile(entry: CalendarEntry, writtenAt: Date = new Date()): string {
  const calendar = new ICalCalendar({
    method: ICalCalendarMethod.PUBLISH,
    prodId: { company: "Porchlight", product: "Shifts" },
  });
  calendar.createEvent({
    id: entry.id,
    // A calendar keeps the copy with the highest.
    sequence: Math.max(0, Math.floor((writtenAt.getTime() - FIRST_VERSION_AT) / 1000)),
    stamp: writtenAt,
    start: new Date(entry.starts_at),
    end: new Date(entry.ends_at),
    summary: entry.isCancelled ? `Cancelled: ${entry.title}` : entry.title,
    location: entry.place,
    description: [entry.details, entry.link].filter(Boolean).join("\n\n"),
    status: entry.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  });
  return `${calendar.toString()}\r\n`;
}
