import { MapPin } from "lucide-react";
import { directionsTo } from "#domain/doors/directions.ts";
import { addressLine, eventWhere } from "#domain/events/event-words.ts";
import type { PublicEvent, Venue } from "#domain/events/public-event.ts";
import { OutsideLink } from "#widgets/content/outside-link.tsx";
import { Fact } from "./fact.tsx";

/** `venue` is null for someone who may not know it. */
export function VenueFact({ event, venue }: { event: PublicEvent; venue: Venue | null }) {
  if (!venue) {
    return (
      <Fact icon={MapPin} title={eventWhere(event)}>
        Those who have a place get the address.
      </Fact>
    );
  }
  const line = addressLine(venue, event.city);
  const destination = venue.address ? line : `${venue.name}, ${line}`;
  return (
    <Fact icon={MapPin} title={venue.name}>
      {line}
      {line && (
        <OutsideLink
          href={directionsTo(destination, "driving", navigator.userAgent)}
          className="text-link -mb-3 py-3 font-bold text-ink"
        >
          Get directions
        </OutsideLink>
      )}
    </Fact>
  );
}
