import { useState } from "react";
import { Link } from "react-router-dom";
import { z } from "zod";
import type { Call } from "#backend/calls.ts";
import { formatDays } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { onSingleClick } from "#ui/on-single-click.ts";
import { Pager } from "#ui/pager.tsx";
import { Named, Table } from "#ui/table.tsx";
import { useToast } from "#ui/toast.tsx";
import { Answer } from "#widgets/staff/answer.tsx";
import { useServerAction } from "#workspace/use-server.ts";
import {
  combineEvents,
  EVENTS,
  type EventResult,
  separateEvents,
  useEventResults,
} from "./calls.ts";
import { RESULT_COLUMNS } from "./result-columns.ts";

const helpersSchema = z.array(z.object({ name: z.string(), contacts: z.number() }));

function About(event: EventResult) {
  const { event_id, location, event_type, starts_on, ends_on, combined, helpers } = event;
  const credits = helpersSchema
    .parse(helpers)
    .map(({ name, contacts }) => `${name} (${formatCount(contacts)})`);
  return (
    <Named
      name={
        <Link to={`/organize/${event_id}`} className="underline decoration-edge underline-offset-4">
          {location}
        </Link>
      }
    >
      {event_type} · {formatDays(starts_on, ends_on)}
      {combined > 0 && ` · ${combined + 1} events combined`}
      {credits.length > 0 && <span className="block">Helpers: {credits.join(", ")}</span>}
    </Named>
  );
}

export function EventResults() {
  const { query, rows, paging } = useEventResults();
  const [kept, setKept] = useState<EventResult>();
  const action = useServerAction(EVENTS);
  const toast = useToast();

  const act = (title: string, call: Call<unknown>) =>
    action.mutate(call, {
      onSuccess: () => toast({ title }),
      onError: ({ message }) => toast({ tone: "alert", title: "Error", description: message }),
      onSettled: () => setKept(undefined),
    });

  function controls(event: EventResult) {
    const { event_id, location } = event;
    const control = (label: string, onClick: () => void) => (
      <Button
        aria-label={`${label}: ${location}`}
        disabled={action.isPending}
        onClick={onSingleClick(onClick)}
      >
        {label}
      </Button>
    );
    if (kept?.event_id === event_id) return control("Cancel", () => setKept(undefined));
    if (kept) {
      return control("Add this", () =>
        act("Events combined", combineEvents(kept.event_id, event_id)),
      );
    }
    const separate = () => act("Events separated", separateEvents(event_id));
    return (
      <div className="flex gap-2 md:justify-end">
        {event.combined > 0 && control("Separate", separate)}
        {control("Combine", () => setKept(event))}
      </div>
    );
  }

  return (
    <Card title="Results by event">
      {kept && (
        <Notice
          tone="plain"
          action={
            <Button variant="quiet" onClick={() => setKept(undefined)}>
              Cancel
            </Button>
          }
        >
          Choose the event to count with <strong>{kept.location}</strong>. You can separate them
          again.
        </Notice>
      )}
      <Answer query={query} failure="Failed to load the events" empty="No event has been held yet.">
        {() => (
          <Table
            label="Results by event"
            rows={rows}
            keyOf={(event) => event.event_id}
            columns={[
              { header: "Event", cell: (event) => <About {...event} /> },
              ...RESULT_COLUMNS,
              { header: "Combine", kind: "controls", cell: controls },
            ]}
          />
        )}
      </Answer>
      <Pager {...paging} />
    </Card>
  );
}
