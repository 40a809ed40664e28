const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const dateFormat = new Intl.DateTimeFormat("en-US", {
  month: "short",
  day: "2-digit",
  year: "numeric",
});

/** "MMM dd, yyyy", of an instant or of a calendar day such as "2026-07-04". */
export function formatDate(when: string | number): string {
  // Parsed alone, a calendar day is midnight in Greenwich: the evening before in Iowa.
  const isDay = typeof when === "string" && when.length === 10;
  return dateFormat.format(new Date(isDay ? `${when}T12:00` : when));
}

/** "Oct 14", of a calendar day whose year goes without saying. */
export function formatNearDay(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString("en-US", { month: "short", day: "numeric" });
}

export function formatDateAndTime(instant: string): string {
  const time = new Date(instant).toLocaleTimeString("en-US", { timeStyle: "short" });
  return `${formatDate(instant)}, ${time}`;
}

export function formatDays(first: string, last: string): string {
  return first === last ? formatDate(first) : `${formatDate(first)} to ${formatDate(last)}`;
}

/** The calendar day on this phone, as "yyyy-mm-dd". */
export function localDay(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * MINUTE).toISOString().slice(0, 10);
}

export function startOfLocalDay(time: number): string {
  return new Date(new Date(time).setHours(0, 0, 0, 0)).toISOString();
}

/** The starts of that many days on this phone, today's last. A day is not always 24 hours. */
export function lastMidnights(days: number, now: number): string[] {
  const today = new Date(now).getDate();
  return Array.from({ length: days }, (_, at) =>
    startOfLocalDay(new Date(now).setDate(today - (days - 1 - at))),
  );
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

export function daysBetween(first: string, last: string): number {
  return (Date.parse(last) - Date.parse(first)) / DAY;
}

export function timeAgo(then: number, now: number): string {
  const elapsed = now - then;
  if (elapsed < MINUTE) return "just now";
  if (elapsed < HOUR) return `${Math.floor(elapsed / MINUTE)} min ago`;
  if (elapsed < DAY) return `${Math.floor(elapsed / HOUR)} h ago`;
  return `on ${formatDate(then)}`;
}
