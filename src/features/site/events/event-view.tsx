import { CalendarDays } from "lucide-react";
import { Link } from "react-router-dom";
import { eventPicture } from "#campaign/events.ts";
import { eventTypeLabel } from "#domain/events/event.ts";
import { eventBlurb, eventWhen } from "#domain/events/event-words.ts";
import type { PagedEvent } from "#domain/events/public-event.ts";
import { shiftDay } from "#domain/events/shift.ts";
import { Button } from "#ui/button.tsx";
import { BackLink } from "#widgets/content/back-link.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { ShareButton } from "#widgets/content/share-button.tsx";
import { useEvent } from "./calls.ts";
import { ClockNote } from "./clock-note.tsx";
import { Fact } from "./fact.tsx";
import { PageFailed, PageLoading, PageMissing } from "./page-states.tsx";
import { type Account, SignUpPanel } from "./sign-up-panel.tsx";
import { VenueFact } from "./venue-fact.tsx";

function OtherDates({ event: { other_dates, time_zone } }: { event: PagedEvent }) {
  if (other_dates.length === 0) return null;
  return (
    <nav aria-label="Other dates">
      <h2 className="eyebrow mb-3">Other dates</h2>
      <div className="flex flex-wrap gap-2">
        {other_dates.map(({ id, starts_at }) => (
          <Button key={id} asChild>
            <Link to={`/events/${id}`}>
              {shiftDay({ starts_at, ends_at: starts_at, time_zone })}
            </Link>
          </Button>
        ))}
      </div>
    </nav>
  );
}

export function EventView({ id, account }: { id: string; account?: Account }) {
  const query = useEvent(id, account);
  const event = query.data;
  if (query.isPending) return <PageLoading />;
  if (event === undefined)
    return <PageFailed title="The event could not be loaded" query={query} />;
  if (event === null) {
    return (
      <PageMissing title="Event not found">
        The link may be cut short, or the event may have been taken down.
      </PageMissing>
    );
  }

  return (
    <>
      <PageMeta title={event.title} description={eventBlurb(event)} cardOf="/events" />
      {event.visibility !== "public" && <meta name="robots" content="noindex" />}
      <PageHero eyebrow={<BackLink to="/events">All events</BackLink>} title={event.title}>
        {[event.is_cancelled && "Cancelled", eventTypeLabel(event.event_type), event.city]
          .filter(Boolean)
          .join(" · ")}
      </PageHero>
      <div
        className="column grid grid-cols-1 items-start gap-8 py-8 md:py-14 lg:grid-cols-2
          lg:grid-rows-[auto_1fr] lg:gap-x-16"
      >
        <div className="grid grid-cols-1 gap-5">
          <Fact icon={CalendarDays} title={eventWhen(event)}>
            <ClockNote event={event} />
          </Fact>
          <VenueFact event={event} venue={event.venue} />
          {event.description && (
            <p className="mt-2 whitespace-pre-line text-lg leading-relaxed">{event.description}</p>
          )}
        </div>
        <div className="panel grid grid-cols-1 gap-5 p-5 md:p-8 lg:row-span-2">
          <SignUpPanel {...{ event, account }} />
        </div>
        <div className="grid grid-cols-1 justify-items-start gap-8">
          <OtherDates event={event} />
          {event.visibility !== "draft" && <ShareButton title={event.title} />}
          <img
            src={eventPicture(event.event_type)}
            alt=""
            className="aspect-[2/1] w-full rounded-3xl object-cover max-lg:hidden"
          />
        </div>
      </div>
    </>
  );
}
