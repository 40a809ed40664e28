import { Check, Plus } from "lucide-react";
import { useState } from "react";
import { matcherFor } from "#domain/contacts/contact-matching.ts";
import { type CampaignEvent, eventTypeLabel, groupEvents } from "#domain/events/event.ts";
import { formatDays, localDay } from "#domain/formats/dates.ts";
import { fold } from "#domain/formats/text.ts";
import { chooseEvent } from "#store/event-queries.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { TextField } from "#ui/field.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";

const GROUPS = [
  ["today", "Today"],
  ["upcoming", "Coming up"],
  ["earlier", "Earlier"],
] as const;

const SEARCH_FROM = 9;

type EventOptionProps = { event: CampaignEvent; isChosen: boolean; onChoose(): void };

function EventOption({ event, isChosen, onChoose }: EventOptionProps) {
  return (
    <button
      type="button"
      aria-current={isChosen}
      onClick={onChoose}
      className="flex items-center gap-3 rounded-control border border-line px-3 py-2 text-left
        hover:bg-sunken aria-[current=true]:border-action"
    >
      <span className="flex-1">
        <span className="block font-bold">{event.location}</span>
        <span className="text-muted text-sm">
          {eventTypeLabel(event.event_type)} · {formatDays(event.starts_on, event.ends_on)}
        </span>
      </span>
      {isChosen && <Check />}
    </button>
  );
}

type EventPickerProps = { chosenId: string | undefined; onCreate(): void; onClose(): void };

export function EventPicker({ chosenId, onCreate, onClose }: EventPickerProps) {
  const { db } = useWorkspace();
  const events = usePhoneQuery(() => db.events.toArray());
  const [query, setQuery] = useState("");
  const write = useWrite();
  if (!events) return null;

  const matches = matcherFor(query);
  const found = events.filter((event) =>
    matches(fold(`${event.location} ${eventTypeLabel(event.event_type)}`)),
  );
  const groups = groupEvents(found, localDay(Date.now()));

  async function choose(id: string | null) {
    if (await write.run(() => chooseEvent(db, id))) onClose();
  }

  return (
    <Dialog
      title="Choose an event"
      description="If a teammate has added it already, pick theirs, so that everyone counts together."
      onClose={onClose}
      actions={
        <>
          <WriteError error={write.error} className="w-full" />
          <Button onClick={() => choose(null)}>No event</Button>
          <Button variant="primary" onClick={onCreate}>
            <Plus className="size-5" />
            New event
          </Button>
        </>
      }
    >
      {events.length >= SEARCH_FROM && (
        <TextField label="Search events" type="search" value={query} onChange={setQuery} />
      )}
      {found.length === 0 && <p className="py-6 text-center text-muted">No events found.</p>}
      {GROUPS.filter(([group]) => groups[group].length > 0).map(([group, heading]) => (
        <section key={group} className="grid gap-2">
          <h3 className="font-bold text-muted text-sm uppercase tracking-wide">{heading}</h3>
          {groups[group].map((event) => (
            <EventOption
              key={event.id}
              event={event}
              isChosen={event.id === chosenId}
              onChoose={() => choose(event.id)}
            />
          ))}
        </section>
      ))}
    </Dialog>
  );
}
