import { consentWording } from "#campaign/consent-wording.ts";
import {
  checkContactForm,
  emptyContactForm,
  toContactForm,
} from "#domain/contacts/contact-form.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { deleteContact } from "#domain/mutations/delete-contact.ts";
import { contactEdit } from "#domain/mutations/edit-contact.ts";
import { undoContact } from "#domain/mutations/undo-contact.ts";

function checked(form) {
  const result = checkContactForm(form);
  if (!result.ok) throw new Error(JSON.stringify(result.errors));
  return result.value;
}

export function contactIntent(name: string, { id = crypto.randomUUID(), event, ...typed } = {}) {
  const form = { ...emptyContactForm, contact_name: name, contact_email: "pat@example.com" };
  return newContact(metAt(event ?? null, id), checked({ ...form, ...typed }), consentWording);
}

/** What an app with laxer rules than the server's would have queued. */
export function withInput(intent, fields) {
  return { ...intent, input: { ...intent.input, ...fields } };
}

/** Long enough for a 413 to be believed. */
export function bulkyIntent(name: string) {
  return withInput(contactIntent(name), { padding: "x".repeat(10_000) });
}

/** What the screens do, from the typed form onwards. */
export function contactActions(db, outbox) {
  async function record(intent) {
    await outbox.record([intent]);
    return intent.input.id;
  }

  return {
    capture: (name: string, typed = {}) => record(contactIntent(name, typed)),
    captureRefused: (name: string) =>
      record(withInput(contactIntent(name), { contact_email: "not an address" })),
    async edit(id: string, typed) {
      const before = await db.supporter_contacts.get(id);
      const after = checked({ ...toContactForm(before), ...typed });
      const intent = contactEdit(before, after, consentWording);
      if (intent) await record(intent);
    },
    remove: (id: string) => record(deleteContact.intent({ id }, "A contact")),
    undo: (id: string) => record(undoContact.intent({ id }, "A contact")),
    contact: (id: string) => db.supporter_contacts.get(id),
  };
}
