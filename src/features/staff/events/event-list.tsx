import { CalendarDays } from "lucide-react";
import { useState } from "react";
import { Link, useSearchParams } from "react-router-dom";
import { eventTypeLabel } from "#domain/events/event.ts";
import { shiftDay, shiftHours } from "#domain/events/shift.ts";
import { formatDays } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { Badge } from "#ui/badge.tsx";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { EmptyState } from "#ui/empty-state.tsx";
import { Notice } from "#ui/notice.tsx";
import { Pager } from "#ui/pager.tsx";
import { Table } from "#ui/table.tsx";
import { Tabs } from "#ui/tabs.tsx";
import { useSettled } from "#ui/use-settled.ts";
import { SearchInput } from "#widgets/people/search-input.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { type ListedEvent, useEventList } from "./calls.ts";
import { EventBadges } from "./event-badges.tsx";

const PERIODS = { coming: "Coming", past: "Past" };

const dotted = (...parts: Array<string | null>) => parts.filter(Boolean).join(" · ");

function About(event: ListedEvent) {
  const { id, title, event_type, location, city, precinct } = event;
  return (
    <>
      <span className="flex flex-wrap items-center gap-x-2">
        <Link
          to={`/organize/${id}`}
          className="flex min-h-target items-center font-bold underline underline-offset-4"
        >
          {title ?? location}
        </Link>
        <EventBadges {...event} />
        {event.lacks_address && <Badge tone="waiting">No address</Badge>}
      </span>
      <span className="block text-muted text-sm">
        {dotted(eventTypeLabel(event_type), title && location, city || precinct)}
      </span>
    </>
  );
}

function When(event: ListedEvent) {
  const { shifts, starts_on, ends_on } = event;
  if (shifts === 0) return formatDays(starts_on, ends_on);
  const isOneDay = shifts === 1 || starts_on === ends_on;
  const isThisYear = starts_on.startsWith(String(new Date().getFullYear()));
  return (
    <>
      {isOneDay && isThisYear ? shiftDay(event) : formatDays(starts_on, ends_on)}
      <span className="flex flex-wrap gap-x-3 text-muted text-sm">
        {isOneDay && <span>{shiftHours(event)}</span>}
        {shifts > 1 && <span>{plural(shifts, "shift")}</span>}
      </span>
    </>
  );
}

function SignedUp({ shifts, going, capacity, waiting, attended }: ListedEvent) {
  if (shifts === 0) return <span className="text-muted">No RSVPs</span>;
  return (
    <>
      {formatCount(going)}
      {capacity !== null && ` of ${formatCount(capacity)}`}
      <span className="block text-muted text-sm">
        {attended > 0
          ? `${formatCount(attended)} came`
          : waiting > 0 && `${formatCount(waiting)} waiting`}
      </span>
    </>
  );
}

export function EventList() {
  // In the address, so that Back from an event returns to the same list.
  const [params, setParams] = useSearchParams();
  const period = params.get("period") === "past" ? "past" : "coming";
  const precinctId = params.get("precinct") ?? "";
  const precinct = usePhoneQuery(async (db) => db.precincts.get(precinctId), [precinctId]);
  const [typed, setTyped] = useState("");
  const search = useSettled(typed);
  const { query, rows, paging } = useEventList({ period, search, precinctId });
  const show = (wanted: Record<string, string>) => setParams(wanted, { replace: true });

  const showAll = (
    <Button variant="quiet" onClick={() => show({ period })}>
      Show all
    </Button>
  );
  const empty = (
    <EmptyState icon={CalendarDays} title={search ? "No event matches" : `No ${period} events`}>
      {!search && period === "coming" && "Plan one, and people can sign up for its shifts."}
    </EmptyState>
  );

  return (
    <Card>
      <Tabs
        tabs={PERIODS}
        current={period}
        onChange={(next) => show({ ...Object.fromEntries(params), period: next })}
      >
        <div className="grid grid-cols-1 gap-3">
          <SearchInput
            aria-label="Search events"
            placeholder="Title, place or host"
            value={typed}
            onChange={setTyped}
          />
          {precinctId && (
            <Notice tone="plain" action={showAll}>
              Only {precinct ? precinctLabel(precinct) : "one precinct"}
            </Notice>
          )}
          <Answer query={query} failure="Failed to load the events">
            {() =>
              rows.length === 0 ? (
                empty
              ) : (
                <Table
                  label="Events"
                  rows={rows}
                  keyOf={({ id }) => id}
                  columns={[
                    { header: "Event", cell: (event) => <About {...event} /> },
                    { header: "When", cell: (event) => <When {...event} /> },
                    { header: "Going", cell: (event) => <SignedUp {...event} /> },
                  ]}
                />
              )
            }
          </Answer>
        </div>
        <Pager {...paging} />
      </Tabs>
    </Card>
  );
}
