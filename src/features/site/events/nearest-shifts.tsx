import { useState } from "react";
import { Link } from "react-router-dom";
import { nearestShifts, type Offer } from "#domain/events/event-search.ts";
import { eventWhere, milesAway, timesOf } from "#domain/events/event-words.ts";
import { shiftWhen } from "#domain/events/shift.ts";
import { Button } from "#ui/button.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { ArrowLink } from "#widgets/content/arrow-link.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useEventList } from "./calls.ts";
import { DateTile } from "./date-tile.tsx";
import { unknownZipCode, ZipField } from "./zip-field.tsx";

type OfferRowProps = Offer & { hasMiles: boolean; isBusy: boolean; onTake(): void };

function OfferRow({ event, shift, hasMiles, isBusy, onTake }: OfferRowProps) {
  const when = shiftWhen(timesOf(event, shift));
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-3 py-4">
      <DateTile instant={shift.starts_at} timeZone={event.time_zone} className="self-start" />
      <div className="min-w-0 flex-1 basis-44 leading-snug">
        <Link to={`/events/${event.id}`} target="_blank" className="text-link font-bold text-lg">
          {event.title}
        </Link>
        <p>{when}</p>
        <p className="text-muted">
          {eventWhere(event)}
          {hasMiles && event.miles !== null && ` · ${milesAway(event.miles)}`}
        </p>
      </div>
      <Button
        variant="primary"
        className="max-sm:w-full"
        aria-label={`Sign me up for ${event.title}, ${when}`}
        aria-disabled={isBusy}
        onClick={() => isBusy || onTake()}
      >
        Sign me up
      </Button>
    </li>
  );
}

type NearestShiftsProps = {
  /** Where they live. They are asked, if it is empty or cannot be found. */
  homeZipCode?: string;
  /** Or the event that they know, which is left out. */
  near?: { eventId: string; zipCode: string };
  /** What to say when no shift has room. */
  empty: string;
  taking: { isPending: boolean; error: Error | null };
  onTake(offer: Offer): void;
};

/** A few shifts, each one tap for someone whom we already know. */
export function NearestShifts({ homeZipCode, near, empty, taking, onTake }: NearestShiftsProps) {
  const [zipCode, setZipCode] = useState(homeZipCode ?? near?.zipCode ?? "");
  const list = useEventList(zipCode);
  const offers = list.data && nearestShifts(list.data, near?.eventId);
  const isUnknown = !list.data?.is_zip_code_known && !list.isPlaceholderData;
  const asksZipCode = !near && (!homeZipCode || zipCode !== homeZipCode || isUnknown);

  if (list.isPending) return <Loading label="Finding shifts..." />;
  if (!offers) return <QueryError title="The shifts could not be loaded" query={list} />;
  return (
    <div className="grid grid-cols-1 gap-2">
      {offers.length === 0 && <Notice tone="plain">{empty}</Notice>}
      {offers.length > 0 && asksZipCode && (
        <>
          <ZipField zipCode={zipCode} onChange={setZipCode} />
          {zipCode && isUnknown && <Notice tone="waiting">{unknownZipCode(zipCode)}</Notice>}
        </>
      )}
      {taking.error && <Notice tone="alert">{taking.error.message}</Notice>}
      <ul className="divide-y divide-line empty:hidden">
        {offers.map((offer) => (
          <OfferRow
            key={offer.shift.id}
            {...offer}
            hasMiles={!near}
            isBusy={taking.isPending}
            onTake={() => onTake(offer)}
          />
        ))}
      </ul>
      <ArrowLink to={zipCode && !near ? `/events?zip=${zipCode}` : "/events"}>
        See all events
      </ArrowLink>
    </div>
  );
}
