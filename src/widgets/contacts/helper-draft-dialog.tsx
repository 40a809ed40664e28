import { consentWording } from "#campaign/consent-wording.ts";
import type { HelperDraft } from "#domain/booth/helper-draft.ts";
import {
  type ContactEntry,
  checkContactForm,
  toContactForm,
} from "#domain/contacts/contact-form.ts";
import type { DraftKey } from "#domain/forms/drafts.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { useToast } from "#ui/toast.tsx";
import { FormDialog } from "#widgets/forms/form-dialog.tsx";
import { useDraft } from "#workspace/use-draft.ts";
import { ContactFields } from "./contact-fields.tsx";

/** For the phone's owner, to finish what a helper left half-typed. Closing it keeps the draft. */
export function HelperDraftDialog({ draftKey, onClose }: { draftKey: DraftKey; onClose(): void }) {
  const draft = useDraft<HelperDraft>(draftKey);
  const toast = useToast();
  if (!draft.value) return null;
  const { credit } = draft.value;
  const form = toContactForm(draft.value);

  async function save(entry: ContactEntry) {
    const origin = {
      ...metAt(credit?.event ?? null, crypto.randomUUID()),
      helper_name: credit?.helperName,
    };
    await draft.commit([newContact(origin, entry, consentWording)]);
    toast({ title: `Signed up ${entry.contact_name}` });
  }

  return (
    <FormDialog
      title="Finish this sign-up"
      description={
        credit ? `${credit.helperName} began it at ${credit.event.location}.` : "A helper began it."
      }
      checked={checkContactForm(form)}
      isChanged={false}
      onSave={save}
      onClose={onClose}
    >
      {(state) => (
        <ContactFields
          {...state}
          form={form}
          onChange={(next) => draft.change({ ...next, credit })}
        />
      )}
    </FormDialog>
  );
}
