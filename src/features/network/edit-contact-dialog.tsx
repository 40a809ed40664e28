import { consentWording } from "#campaign/consent-wording.ts";
import type { Contact } from "#domain/contact.ts";
import { type ContactEntry, type ContactForm, toContactForm } from "#domain/contact-form.ts";
import { contactEdit } from "#domain/mutations/edit-contact.ts";
import { ContactDialog } from "#widgets/contact-dialog.tsx";
import { useDraft } from "#widgets/use-draft.ts";

/** `before` is the contact as it was opened: a pull meanwhile must not count as an edit. */
type Editing = { before: Contact; form: ContactForm };

type EditContactDialogProps = { contact: Contact | null; onClose(): void };

/** Opens for `contact`, or by itself for an edit that was left unfinished. */
export function EditContactDialog({ contact, onClose }: EditContactDialogProps) {
  const draft = useDraft<Editing>("edit");
  const editing = draft.value ?? (contact && { before: contact, form: toContactForm(contact) });
  if (draft.value === undefined || !editing) return null;
  const { before, form } = editing;

  function save(entry: ContactEntry) {
    const intent = contactEdit(before, entry, consentWording);
    return draft.commit(intent ? [intent] : []);
  }

  return (
    <ContactDialog
      title="Edit contact"
      description={
        contact ? "Changes are sent when there is signal." : "You left this edit unfinished."
      }
      original={before}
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
