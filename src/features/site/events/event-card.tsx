import { Repeat } from "lucide-react";
import { Link } from "react-router-dom";
import { eventPicture } from "#campaign/events.ts";
import { eventTypeLabel } from "#domain/events/event.ts";
import { eventWhen, eventWhere, milesAway } from "#domain/events/event-words.ts";
import { type ListedEvent, shiftsThatCount } from "#domain/events/public-event.ts";
import { plural } from "#domain/formats/text.ts";
import { Badge } from "#ui/badge.tsx";
import { DateTile } from "./date-tile.tsx";

export function EventCard({ event }: { event: ListedEvent }) {
  const shifts = shiftsThatCount(event);
  return (
    <li className="panel relative flex flex-col overflow-hidden transition hover:shadow-raised">
      <img
        src={eventPicture(event.event_type)}
        alt=""
        loading="lazy"
        className="aspect-[5/2] w-full object-cover object-[85%_70%] max-sm:hidden"
      />
      <div className="flex gap-4 p-5">
        {shifts[0] && <DateTile instant={shifts[0].starts_at} timeZone={event.time_zone} />}
        <div className="grid min-w-0 grid-cols-1 gap-1">
          <p className="eyebrow">{eventTypeLabel(event.event_type)}</p>
          <h3 className="headline mb-1 text-2xl">
            <Link to={`/events/${event.id}`} className="after:absolute after:inset-0">
              {event.title}
            </Link>
          </h3>
          <p className="font-bold">{eventWhen(event)}</p>
          <p className="text-muted">{eventWhere(event)}</p>
          <p className="mt-1 flex flex-wrap gap-2 empty:hidden">
            {event.miles !== null && <Badge tone="good">{milesAway(event.miles)}</Badge>}
            {event.later_dates > 0 && (
              <Badge icon={Repeat}>{plural(event.later_dates, "more date")}</Badge>
            )}
            {shifts.every(({ state }) => state === "full") && (
              <Badge tone="waiting">Waiting list</Badge>
            )}
          </p>
        </div>
      </div>
    </li>
  );
}
