import { useState } from "react";
import { consentWording } from "#campaign/consent-wording.ts";
import { wordingShown } from "#domain/consent/consent.ts";
import { type ContactEntry, toContactForm } from "#domain/contacts/contact-form.ts";
import { addContact, metAgainAt, newContact } from "#domain/mutations/add-contact.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { contactEdit, editContact } from "#domain/mutations/edit-contact.ts";
import { explainRefusal } from "#domain/mutations/refusals.ts";
import type { OutboxEntry } from "#domain/sync/records.ts";
import { type RefusedContact, refusedContact } from "#store/contact-queries.ts";
import { EventDialog } from "#widgets/events/event-dialog.tsx";
import { usePhoneQuery, useWorkspace } from "#workspace/workspace.ts";
import { ContactDialog } from "./contact-dialog.tsx";

type FixProps = { refused: OutboxEntry; onClose(): void };

export function isFixable(refused: OutboxEntry): boolean {
  const hasForm = [addContact, editContact, createEvent].some((mutation) =>
    mutation.inputOf(refused),
  );
  return hasForm && refused.reason !== "contact_is_gone";
}

function FixContact({ refused, onClose, contact }: FixProps & { contact: RefusedContact }) {
  const { outbox } = useWorkspace();
  // As it was opened: a pull meanwhile must not count as an edit.
  const [{ before, after, laterEditIds }] = useState(contact);
  const [form, setForm] = useState(toContactForm(after));

  const origin = addContact.inputOf(refused);
  const wording = wordingShown(origin?.consents ?? [], consentWording);

  function save(entry: ContactEntry) {
    const intent = origin
      ? newContact(origin, entry, wording)
      : before && contactEdit(before, entry, wording);
    return outbox.fix(refused.id, intent, laterEditIds);
  }

  return (
    <ContactDialog
      title="Fix this contact"
      description={explainRefusal(refused.reason)}
      original={after}
      form={form}
      wording={wording}
      onChange={setForm}
      onSave={save}
      onClose={onClose}
    />
  );
}

/** Opens a refused mutation in the form that made it. The fix takes its place in the queue. */
export function FixDialog({ refused, onClose }: FixProps) {
  const { outbox } = useWorkspace();
  const contact = usePhoneQuery((db) => refusedContact(db, refused), [refused.id]);
  const event = createEvent.inputOf(refused);

  if (contact) return <FixContact {...{ refused, onClose, contact }} />;
  if (!event) return null;
  return (
    <EventDialog
      title="Fix this event"
      description={explainRefusal(refused.reason)}
      initial={event}
      onSave={(fields) => {
        const fixed = { ...event, ...fields };
        const intent = createEvent.intent(fixed, fixed.location);
        return outbox.fix(refused.id, intent, [], (later) => metAgainAt(fixed, later));
      }}
      onClose={onClose}
    />
  );
}
