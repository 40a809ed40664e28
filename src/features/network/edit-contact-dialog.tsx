import { consentWording } from "#campaign/consent-wording.ts";
import type { Contact } from "#domain/contact.ts";
import { type ContactEntry, type ContactForm, toContactForm } from "#domain/contact-form.ts";
import { contactEdit } from "#domain/mutations/edit-contact.ts";
import { ContactDialog } from "#widgets/contact-dialog.tsx";
import { useDraft } from "#widgets/use-draft.ts";

/** `before` is the contact as it was opened: a pull meanwhile must not count as an edit. */
type Editing = { before: Contact; form: ContactForm };

export function EditContactDialog({ contact, onClose }: { contact: Contact; onClose(): void }) {
  const draft = useDraft<Editing>(`edit ${contact.id}`);
  if (draft.value === undefined) return null;
  const { before, form } = draft.value ?? { before: contact, form: toContactForm(contact) };

  function save(entry: ContactEntry) {
    const intent = contactEdit(before, entry, consentWording);
    return draft.commit(intent ? [intent] : []);
  }

  return (
    <ContactDialog
      title="Edit contact"
      description={contact.source ?? "Changes are sent when there is signal."}
      contactId={contact.id}
      form={form}
      onChange={(next) => draft.change({ before, form: next })}
      onSave={save}
      onClose={() => {
        draft.change(null);
        onClose();
      }}
    />
  );
}
