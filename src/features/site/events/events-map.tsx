import { useMemo, useState } from "react";
import { Link } from "react-router-dom";
import { eventWhen, eventWhere } from "#domain/events/event-words.ts";
import type { ListedEvent } from "#domain/events/public-event.ts";
import { plural } from "#domain/formats/text.ts";
import type { LonLat } from "#domain/geo/geometry.ts";
import type { Focus } from "#widgets/geo/camera.ts";
import type { MapPrecinct } from "#widgets/geo/map-canvas.tsx";
import { PrecinctMap } from "#widgets/geo/precinct-map.tsx";
import { useDistrictMap } from "./calls.ts";

const NO_PRECINCTS: MapPrecinct[] = [];

/** In degrees. Closer than a town, a home's pin would seem to be on a house. */
const MARGIN = 0.03;

type Place = { spot: LonLat; events: ListedEvent[] };

/** Events at one place share a pin, since one would hide the rest. */
function placesOf(events: ListedEvent[]): Place[] {
  const places = new Map<string, Place>();
  for (const event of events) {
    if (!event.point) continue;
    const key = event.point.map((degrees) => degrees.toFixed(3)).join();
    const place = places.get(key) ?? { spot: event.point, events: [] };
    places.set(key, { ...place, events: [...place.events, event] });
  }
  return [...places.values()];
}

function around(places: Place[]): Focus {
  const spots = places.flatMap(({ spot: [lon, lat] }) =>
    [-MARGIN, MARGIN].map((step): LonLat => [lon + step, lat + step]),
  );
  return spots.length > 0 ? { on: "doors", spots } : { on: "district" };
}

export function EventsMap({ events }: { events: ListedEvent[] }) {
  const map = useDistrictMap();
  const [chosenId, setChosenId] = useState<string>();
  const { places, focus, pins } = useMemo(() => {
    const found = placesOf(events);
    return {
      places: found,
      focus: around(found),
      pins: found.map(({ spot, events: here }) => ({
        spot,
        text: String(here.length),
        label: here.map(({ title }) => title).join(", "),
        onChoose: () => setChosenId(here[0]?.id),
      })),
    };
  }, [events]);
  const chosen = places.find((place) => place.events[0]?.id === chosenId);
  const unplaced = events.filter(({ point }) => !point).length;

  return (
    <PrecinctMap
      map={map.isPending ? undefined : map.data ? { ...map.data, isStored: false } : null}
      onRetry={map.refetch}
      precincts={NO_PRECINCTS}
      selected={undefined}
      {...{ focus, pins }}
      className="h-96 md:h-120"
      legend={
        <p className="py-2 text-sm">
          A pin counts the events there. A private address is shown only roughly.
          {unplaced > 0 && ` The list has ${plural(unplaced, "more event")} with no pin.`}
        </p>
      }
    >
      {chosen && (
        <ul aria-label="Events here" className="divide-y divide-line bg-surface">
          {chosen.events.map((event) => (
            <li key={event.id} className="relative p-4">
              <Link
                to={`/events/${event.id}`}
                className="text-link font-bold text-lg after:absolute after:inset-0"
              >
                {event.title}
              </Link>
              <p>{eventWhen(event)}</p>
              <p className="text-muted">{eventWhere(event)}</p>
            </li>
          ))}
        </ul>
      )}
    </PrecinctMap>
  );
}
