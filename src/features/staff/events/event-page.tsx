import { useParams } from "react-router-dom";
import { eventTypeLabel } from "#domain/events/event.ts";
import { type OrganizedEvent, turnoutOf } from "#domain/events/organized-event.ts";
import { formatPercent, percent } from "#domain/figures/results.ts";
import { formatDays } from "#domain/formats/dates.ts";
import { callAddress } from "#domain/formats/phone.ts";
import { plural } from "#domain/formats/text.ts";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { PageHeading } from "#ui/page-heading.tsx";
import { Stats } from "#widgets/figures/stats.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { BackToEvents } from "./back-to-events.tsx";
import { useOrganizedEvent } from "./calls.ts";
import { EventActions } from "./event-actions.tsx";
import { EventBadges } from "./event-badges.tsx";
import { ShiftCard } from "./shift-card.tsx";

const LOOK_EVERY_MS = 15_000;

function Results({ shifts, contacts, canvass, is_combined }: OrganizedEvent) {
  const turnout = turnoutOf(shifts);
  if (!turnout && contacts === 0 && shifts.length > 0 && !shifts.some(({ is_over }) => is_over)) {
    return null;
  }
  const attendance = turnout
    ? [
        { label: "Came", value: turnout.people },
        {
          label: "Turnout",
          value: formatPercent(percent(turnout.filled, turnout.places)),
          note: `${turnout.filled} of ${plural(turnout.places, "place")} held`,
        },
        { label: "No-shows", value: turnout.noShows },
      ]
    : shifts.slice(0, 1).map(() => ({ label: "Came", value: 0, note: "Nobody was checked in" }));
  const captured = {
    label: "Contacts captured",
    value: contacts,
    ...(is_combined && { note: "With the events combined with it" }),
  };
  const walked = canvass
    ? [
        { label: "Doors knocked", value: canvass.doors, note: "On its turf, that day" },
        { label: "Conversations", value: canvass.conversations },
      ]
    : [];
  return (
    <section aria-label="Results">
      <Stats
        className={`grid-cols-2 ${canvass ? "md:grid-cols-3" : "md:grid-cols-4"}`}
        stats={[...attendance, ...walked, captured]}
      />
    </section>
  );
}

function Facts({ plan, precinct, hosts }: OrganizedEvent) {
  const town = [plan.city, plan.zip_code].filter(Boolean).join(" ");
  const address = [plan.address, town].filter(Boolean).join(", ");
  const facts = {
    Place: plan.location,
    [plan.is_address_private ? "Address (private)" : "Address"]: address,
    Precinct: precinct,
    Host: plan.host_name,
    "Host’s phone": plan.host_phone && (
      <a href={callAddress(plan.host_phone)} className="underline underline-offset-4">
        {plan.host_phone}
      </a>
    ),
    "Run by": hosts.map(({ name }) => name).join(", "),
    "Public details": plan.description,
    "Private details": plan.private_details,
  };
  return (
    <Card title="About">
      <dl className="grid grid-cols-1 gap-3">
        {Object.entries(facts)
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label}>
              <dt className="text-muted text-sm">{label}</dt>
              <dd className="whitespace-pre-wrap">{value}</dd>
            </div>
          ))}
      </dl>
    </Card>
  );
}

function remarkOn({ plan, is_cancelled }: OrganizedEvent): string | null {
  if (is_cancelled) return "This event is cancelled. Its RSVPs are shown as they stood.";
  if (plan.visibility === "draft") return "Nobody can sign up until it is published.";
  if (plan.visibility === "team") {
    return "This event was named by a volunteer. It can be given details and shifts, and keeps its contacts.";
  }
  const isLost = plan.is_address_private && !plan.address;
  return isLost ? "It has no address. Give it one, or cancel it." : null;
}

function Shown({ event }: { event: OrganizedEvent }) {
  const { plan, shifts } = event;
  const remark = remarkOn(event);
  return (
    <>
      {event.can_change && <BackToEvents />}
      <div>
        <PageHeading title={plan.title || plan.location} />
        <p className="mt-1 flex flex-wrap items-center gap-x-3 gap-y-1 text-muted">
          {eventTypeLabel(plan.event_type)} · {formatDays(event.starts_on, event.ends_on)}
          <EventBadges {...event} visibility={plan.visibility} />
        </p>
      </div>
      {remark && <Notice tone="plain">{remark}</Notice>}
      <EventActions event={event} />
      <Results {...event} />
      <div
        className={`grid grid-cols-1 items-start gap-4 ${shifts.length > 0 ? "lg:grid-cols-[2fr_1fr]" : ""}`}
      >
        <div className="grid grid-cols-1 gap-4 empty:hidden">
          {shifts.map((shift) => (
            <ShiftCard key={shift.id} event={event} shift={shift} />
          ))}
        </div>
        <Facts {...event} />
      </div>
    </>
  );
}

export function EventPage() {
  const { eventId = "" } = useParams();
  const query = useOrganizedEvent(eventId);
  useRefresh(query, query.data !== undefined, LOOK_EVERY_MS);
  return (
    <>
      {!query.data && (
        <>
          <BackToEvents />
          <PageHeading title="Event" />
        </>
      )}
      <Answer query={query} failure="Failed to load the event">
        {(event) => <Shown key={eventId} event={event} />}
      </Answer>
    </>
  );
}
