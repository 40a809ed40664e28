import { useState } from "react";
import { consentWording } from "#campaign/consent-wording.ts";
import { consentFlags } from "#domain/consent.ts";
import { type ContactEntry, type ContactForm, toContactForm } from "#domain/contact-form.ts";
import { addContact, newContact } from "#domain/mutations/add-contact.ts";
import { createEvent } from "#domain/mutations/create-event.ts";
import { contactEdit, editContact } from "#domain/mutations/edit-contact.ts";
import { explainRefusal } from "#domain/mutations/refusals.ts";
import type { Intent, OutboxEntry } from "#domain/sync/records.ts";
import { serverContact } from "#store/contact-queries.ts";
import { ContactDialog } from "./contact-dialog.tsx";
import { EventDialog } from "./event-dialog.tsx";
import { usePhoneQuery, useWorkspace } from "./workspace.ts";

type FixProps = { refused: OutboxEntry; onClose(): void };

type FixContactProps = FixProps & {
  contactId: string;
  initial: ContactForm;
  /** Null when the fix leaves nothing to send. */
  toIntent(entry: ContactEntry): Intent | null;
};

export function isFixable(refused: OutboxEntry): boolean {
  const hasForm = [addContact, editContact, createEvent].some((mutation) =>
    mutation.inputOf(refused),
  );
  return hasForm && refused.reason !== "contact_is_gone";
}

function FixContact({ refused, onClose, contactId, initial, toIntent }: FixContactProps) {
  const { outbox } = useWorkspace();
  const [form, setForm] = useState(initial);

  function save(entry: ContactEntry) {
    const intent = toIntent(entry);
    return intent ? outbox.fix(refused.id, intent) : outbox.discard(refused.id);
  }

  return (
    <ContactDialog
      title="Fix this contact"
      description={explainRefusal(refused.reason)}
      {...{ contactId, form, onClose }}
      onChange={setForm}
      onSave={save}
    />
  );
}

/** Opens a refused mutation in the form that made it. The fix takes its place in the queue. */
export function FixDialog(props: FixProps) {
  const { refused, onClose } = props;
  const { outbox } = useWorkspace();
  const added = addContact.inputOf(refused);
  const edited = editContact.inputOf(refused);
  const event = createEvent.inputOf(refused);
  const base = usePhoneQuery(async (db) => edited && serverContact(db, edited.id), [edited?.id]);

  if (added) {
    return (
      <FixContact
        {...props}
        contactId={added.id}
        initial={toContactForm({ ...added, ...consentFlags(added.consents) })}
        toIntent={(entry) => newContact(added, entry, consentWording)}
      />
    );
  }
  if (edited && base) {
    return (
      <FixContact
        {...props}
        contactId={base.id}
        initial={toContactForm({ ...base, ...edited.changes, ...consentFlags(edited.consents) })}
        toIntent={(entry) => contactEdit(base, entry, consentWording)}
      />
    );
  }
  if (!event) return null;
  return (
    <EventDialog
      title="Fix this event"
      description={explainRefusal(refused.reason)}
      initial={event}
      onSave={(fields) =>
        outbox.fix(refused.id, createEvent.intent({ ...event, ...fields }, fields.location))
      }
      onClose={onClose}
    />
  );
}
