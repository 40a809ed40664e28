import type { PublicEvent } from "#domain/events/public-event.ts";

function clockName(timeZone?: string): string | undefined {
  return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longGeneric" })
    .formatToParts()
    .find(({ type }) => type === "timeZoneName")?.value;
}

/** Only for a reader whose own clock is another. */
export function ClockNote({ event }: { event: PublicEvent }) {
  const name = clockName(event.time_zone);
  return name === clockName() ? null : <p className="text-muted">All times are {name}.</p>;
}
