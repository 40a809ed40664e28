import { UserPlus } from "lucide-react";
import { useState } from "react";
import type { Paper } from "#domain/consent/paper.ts";
import type { ContactEntry } from "#domain/contacts/contact-form.ts";
import { checkEventForm, type EventFields, findSameEvent } from "#domain/events/event.ts";
import { localDay } from "#domain/formats/dates.ts";
import { isBlank } from "#domain/formats/text.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { type Precinct, precinctLabel } from "#domain/precincts/precinct.ts";
import type { Intent } from "#domain/sync/records.ts";
import { Button } from "#ui/button.tsx";
import { TextField } from "#ui/field.tsx";
import { paperChoice } from "#widgets/contacts/paper-choice.tsx";
import { EVENT_CONTACTS, SheetDialog } from "#widgets/contacts/sheet-dialog.tsx";
import { useSheet } from "#widgets/contacts/use-sheet.ts";
import { EventTypeField } from "#widgets/events/event-dialog.tsx";
import { usePhoneQuery } from "#workspace/workspace.ts";

type Heading = { event_type: string; location: string; paper?: Paper };

function EventContactsDialog({ precinct, onClose }: { precinct: Precinct; onClose(): void }) {
  const sheet = useSheet<Heading>(draftKey("sheet", precinct.id), {
    event_type: "Town Hall",
    location: "",
  });
  const events = usePhoneQuery((db) => db.events.toArray());
  if (!sheet || !events) return null;

  const { event_type, location } = sheet.heading;
  const paper = paperChoice(sheet, "none");
  const today = localDay(Date.now());
  const checked = checkEventForm({
    event_type,
    location: isBlank(location) ? precinctLabel(precinct) : location,
    precinct_id: precinct.id,
    starts_on: today,
    ends_on: today,
  });

  function intentsAt(fields: EventFields, entries: ContactEntry[]): Intent[] {
    const known = findSameEvent(events ?? [], fields);
    const event = known ?? { ...fields, id: crypto.randomUUID() };
    const creation = { ...fields, id: event.id, phone_today: today };
    return [
      ...(known ? [] : [createEvent.intent(creation, fields.location)]),
      ...entries.map((entry) =>
        newContact(metAt(event, crypto.randomUUID()), entry, paper.wording),
      ),
    ];
  }

  return (
    <SheetDialog
      purpose={EVENT_CONTACTS}
      sheet={sheet}
      wording={paper.wording}
      above={
        <>
          <div className="grid grid-cols-1 gap-3 md:grid-cols-[1fr_2fr]">
            <EventTypeField
              label="Event type"
              value={event_type}
              onChange={(next) => sheet.changeHeading({ event_type: next })}
            />
            <TextField
              label="Location"
              placeholder={precinctLabel(precinct)}
              autoCapitalize="words"
              autoComplete="off"
              value={location}
              error={checked.ok ? undefined : checked.errors.location}
              onChange={(next) => sheet.changeHeading({ location: next })}
            />
          </div>
          {paper.fields}
        </>
      }
      intentsFor={
        checked.ok && paper.isComplete ? (entries) => intentsAt(checked.value, entries) : null
      }
      onClose={onClose}
    />
  );
}

type AddEventContactsProps = { precinct: Precinct; variant: "primary" | "secondary" };

export function AddEventContacts({ precinct, variant }: AddEventContactsProps) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant={variant} onClick={() => setIsOpen(true)}>
        <UserPlus className="size-5" />
        Add Event Contacts
      </Button>
      {isOpen && <EventContactsDialog precinct={precinct} onClose={() => setIsOpen(false)} />}
    </>
  );
}
