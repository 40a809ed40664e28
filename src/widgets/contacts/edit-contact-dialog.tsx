import { consentWording } from "#campaign/consent-wording.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import {
  type ContactEntry,
  type ContactForm,
  toContactForm,
} from "#domain/contacts/contact-form.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { contactEdit } from "#domain/mutations/edit-contact.ts";
import { shareContact } from "#domain/mutations/share-contact.ts";
import type { ListedContact } from "#store/contact-queries.ts";
import { contactBeingEdited } from "#store/drafts.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { usePhoneQuery } from "#workspace/workspace.ts";
import { ContactDialog } from "./contact-dialog.tsx";
import { FixDialog, isFixable } from "./fix-dialog.tsx";
import { ShareWithCaptain } from "./share-with-captain.tsx";

/**
 * Only the fields that were touched, and what each held then: a pull meanwhile must not count as an
 * edit, and a captain who loses the precinct must not keep the rest of the contact in a draft.
 */
type Editing = { changes: Partial<ContactForm>; seen: Partial<Contact>; isShared?: boolean };

type EditProps = { contact: Contact; wasAskedFor: boolean; onClose(): void };

function Edit({ contact, wasAskedFor, onClose }: EditProps) {
  const draft = useDraft<Editing>(draftKey("edit", contact.id));
  if (draft.value === undefined || !(draft.value || wasAskedFor)) return null;

  const editing: Editing = draft.value ?? { changes: {}, seen: {} };
  const before = { ...contact, ...editing.seen };
  const form = { ...toContactForm(contact), ...editing.changes };
  const { isShared = contact.is_shared_with_captain } = editing;

  function change(next: ContactForm) {
    const touched = (Object.keys(next) as Array<keyof ContactForm>).filter(
      (field) => field in editing.changes || next[field] !== form[field],
    );
    const pick = (from: Partial<Contact>) =>
      Object.fromEntries(touched.map((field) => [field, from[field]]));
    draft.change({ ...editing, changes: pick(next), seen: pick(before) });
  }

  function save(entry: ContactEntry) {
    const sharing =
      isShared !== before.is_shared_with_captain &&
      shareContact.intent({ id: before.id, is_shared_with_captain: isShared }, entry.contact_name);
    const intents = [sharing, contactEdit(before, entry, consentWording)];
    return draft.commit(intents.filter((intent) => !!intent));
  }

  return (
    <ContactDialog
      title="Edit contact"
      description={
        wasAskedFor ? "Changes are sent when there is signal." : "You left this edit unfinished."
      }
      original={{ ...before, is_shared_with_captain: isShared }}
      form={form}
      onChange={change}
      onSave={save}
      onClose={() => {
        draft.change(null);
        onClose();
      }}
    >
      {before.is_personal && before.held_as === "owner" && (
        <ShareWithCaptain
          checked={isShared}
          onChange={(next) => draft.change({ ...editing, isShared: next })}
        />
      )}
    </ContactDialog>
  );
}

type EditContactDialogProps = { listed: ListedContact | null; onClose(): void };

/** Opens for `listed`, or by itself for an edit that was left unfinished. */
export function EditContactDialog({ listed, onClose }: EditContactDialogProps) {
  const unfinished = usePhoneQuery(contactBeingEdited);
  const delivery = listed?.delivery;
  if (delivery?.state === "needs-attention" && isFixable(delivery.refused)) {
    return <FixDialog refused={delivery.refused} onClose={onClose} />;
  }
  const contact = listed?.contact ?? unfinished;
  return contact && <Edit key={contact.id} {...{ contact, onClose }} wasAskedFor={!!listed} />;
}
