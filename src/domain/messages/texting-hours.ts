// In words for staff. supabase/schemas/messages/texting-hours.sql keeps the hours.

/** "Friday at 8:00 AM CST": on the campaign's clock, wherever the reader is. */
export function formatOpening(opensAt: string, timeZone: string): string {
  const opening = new Date(opensAt);
  const day = opening.toLocaleDateString("en-US", { timeZone, weekday: "long" });
  const time = opening.toLocaleTimeString("en-US", {
    timeZone,
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return `${day} at ${time}`;
}

export const TEXTING_HOURS = "Texts go between 8 a.m. and 9 p.m.";
