import { CalendarSearch } from "lucide-react";
import { lazy, Suspense, useMemo, useState, useSyncExternalStore } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { eventsPage } from "#campaign/events.ts";
import { filterEvents, readFilters } from "#domain/events/event-search.ts";
import type { ListedEvent } from "#domain/events/public-event.ts";
import { plural } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Loading } from "#ui/loading.tsx";
import { Notice } from "#ui/notice.tsx";
import { ArrowLink } from "#widgets/content/arrow-link.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";
import { useEventList } from "./calls.ts";
import { EventCard } from "./event-card.tsx";
import { FilterBar } from "./event-filters.tsx";
import { unknownZipCode } from "./zip-field.tsx";

const NoMap = () => (
  <Notice tone="waiting">The map could not be fetched. The list has it all.</Notice>
);

const EventsMap = lazy(() =>
  import("./events-map.tsx").then(
    (module) => ({ default: module.EventsMap }),
    () => ({ default: NoMap }),
  ),
);

const PAGE = 24;

const NO_QUERY = new URLSearchParams();

const neverChanges = () => () => undefined;

function Results({ events, isByDistance }: { events: ListedEvent[]; isByDistance: boolean }) {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <h2 aria-live="polite" className="font-bold text-lg text-muted">
        {plural(events.length, "event")}
        {events.length > 1 && (isByDistance ? ", nearest first" : ", soonest first")}
      </h2>
      <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 md:gap-6 lg:grid-cols-3">
        {events.slice(0, shown).map((event) => (
          <EventCard key={event.id} event={event} />
        ))}
      </ul>
      {events.length > shown && (
        <Button className="justify-self-center" onClick={() => setShown(shown + PAGE)}>
          Show more events
        </Button>
      )}
    </>
  );
}

function NoEvents({ isFiltered }: { isFiltered: boolean }) {
  const [to, label] = isFiltered
    ? ["/events", "See all events"]
    : ["/get-involved#volunteer", "Sign Up to Volunteer"];
  return (
    <EmptyState
      icon={CalendarSearch}
      title={isFiltered ? "No events match" : "Nothing is planned just now"}
      action={
        <Button asChild variant="primary">
          <Link to={to}>{label}</Link>
        </Button>
      }
    >
      {isFiltered
        ? "Try another kind, or a longer drive."
        : "Leave your name, and an organizer will be in touch."}
    </EmptyState>
  );
}

export function EventsPage() {
  const [search, setSearch] = useSearchParams();
  // The page is prerendered with no query.
  const isAlive = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
  const query = isAlive ? search : NO_QUERY;
  const filters = useMemo(() => readFilters(query), [query]);
  const hasMap = query.get("view") === "map";
  const list = useEventList(filters.zip, isAlive);
  const events = useMemo(() => list.data && filterEvents(list.data, filters), [list.data, filters]);
  const isByDistance = Boolean(list.data?.is_zip_code_known);

  function change(name: string, value: string) {
    // Not `search`, which lags behind two quick changes.
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setSearch(next, { replace: true });
  }

  return (
    <>
      <PageMeta title={eventsPage.title} description={eventsPage.intro} />
      <PageHero eyebrow={eventsPage.title} title={eventsPage.headline}>
        {eventsPage.intro}
      </PageHero>
      <div className="column grid grid-cols-1 gap-5 py-8 md:gap-6 md:py-12">
        <FilterBar {...{ filters, hasMap }} onChange={change} />
        <noscript>
          <Notice tone="waiting">The list of events needs JavaScript.</Notice>
        </noscript>
        <QueryError title="The events could not be loaded" query={list} />
        {filters.zip && list.data && !isByDistance && !list.isPlaceholderData && (
          <Notice tone="waiting">{unknownZipCode(filters.zip)}</Notice>
        )}
        {list.isPending && (
          <div className="min-h-96 noscript:hidden">
            <Loading label="Finding events..." />
          </div>
        )}
        {events && hasMap && (
          <Suspense fallback={<Loading label="Loading map..." />}>
            <EventsMap events={events} />
          </Suspense>
        )}
        {events?.length === 0 && <NoEvents isFiltered={Boolean(list.data?.events.length)} />}
        {events && events.length > 0 && <Results {...{ events, isByDistance }} />}
        <p className="mt-4 text-center text-lg">
          Nothing in your town? <ArrowLink to="/get-involved#event">Host an event</ArrowLink>
        </p>
      </div>
    </>
  );
}
