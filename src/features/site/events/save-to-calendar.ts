import { addressLine } from "#domain/events/event-words.ts";
import type { OwnShift, RsvpView } from "#domain/events/rsvp-view.ts";
import { downloadFile } from "#ui/download-file.ts";

export function rsvpLink(token: string): string {
  return `${location.origin}/rsvp?token=${token}`;
}

export async function saveToCalendar(rsvp: RsvpView, { shift, signUp }: OwnShift, token: string) {
  const { CALENDAR_FILE_NAME, calendarFile } = await import("#domain/events/calendar-file.ts");
  const { event, for_guests: told } = rsvp;
  const place = told ? [told.venue.name, addressLine(told.venue, event.city)] : [];
  const file = calendarFile({
    id: signUp.id,
    title: event.title,
    starts_at: shift.starts_at,
    ends_at: shift.ends_at,
    place: place.filter(Boolean).join(", "),
    details: [event.description, told?.details].filter(Boolean).join("\n\n"),
    link: rsvpLink(token),
  });
  downloadFile(CALENDAR_FILE_NAME, "text/calendar", file);
}
