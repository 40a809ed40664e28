import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { type EventFields, eventTypeLabel } from "#domain/events/event.ts";
import { formatDate, localDay } from "#domain/formats/dates.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { precinctLabel } from "#domain/precincts/precinct.ts";
import { chooseEvent, type PlacedEvent } from "#store/event-queries.ts";
import { Badge } from "#ui/badge.tsx";
import { useNow } from "#ui/use-now.ts";
import { EventDialog } from "#widgets/events/event-dialog.tsx";
import { useWorkspace } from "#workspace/workspace.ts";
import { EventPicker } from "./event-picker.tsx";

function describe({ event, precinct }: PlacedEvent): string {
  return precinct ? precinctLabel(precinct) : eventTypeLabel(event.event_type);
}

/** Shows the event that new contacts are credited to, and changes it. */
export function EventBar({ chosen }: { chosen: PlacedEvent | null }) {
  const { db, outbox } = useWorkspace();
  const [dialog, setDialog] = useState<"choose" | "create" | null>(null);
  const today = localDay(useNow());

  function create(fields: EventFields) {
    const id = crypto.randomUUID();
    const intent = createEvent.intent({ ...fields, id, phone_today: today }, fields.location);
    return outbox.record([intent], () => chooseEvent(db, id));
  }

  return (
    <>
      <button
        type="button"
        onClick={() => setDialog("choose")}
        className="flex w-full min-w-0 items-center gap-1 rounded-control bg-sunken py-2 pr-1 pl-3
          text-left hover:brightness-95"
      >
        <span className="min-w-0 flex-1 leading-snug">
          {chosen && <span className="sr-only">Change event: </span>}
          <span className="block truncate font-bold">
            {chosen?.event.location ?? "Choose an event"}
          </span>
          <span className="block truncate text-muted text-sm">
            {chosen ? describe(chosen) : "Set it once for the day"}
          </span>
          {chosen && chosen.event.ends_on < today && (
            <Badge tone="waiting">Ended {formatDate(chosen.event.ends_on)}</Badge>
          )}
        </span>
        <ChevronRight className="size-5" />
      </button>

      {dialog === "choose" && (
        <EventPicker
          chosenId={chosen?.event.id}
          onCreate={() => setDialog("create")}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === "create" && (
        <EventDialog
          title="New event"
          description="Every volunteer will see it once this phone has signal."
          submitLabel="Create event"
          initial={{
            event_type: "Fair Booth",
            location: "",
            precinct_id: null,
            starts_on: today,
            ends_on: today,
          }}
          onSave={create}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}
