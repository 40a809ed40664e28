import { INTEREST_IDS } from "#campaign/interests.ts";
import type { Contact } from "#domain/contacts/contact.ts";
import { type ContactProfile, checkProfile, profileOf } from "#domain/contacts/contact-profile.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { profileEdit } from "#domain/mutations/edit-contact-profile.ts";
import { useToast } from "#ui/toast.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { useWrite } from "#workspace/use-write.ts";

/** Only the fields that were touched, and what each held then: a pull meanwhile is not an edit. */
type Editing = Record<"changes" | "seen", Partial<ContactProfile>>;

export function useProfileForm(contact: Contact) {
  const draft = useDraft<Editing>(draftKey("profile", contact.id));
  const write = useWrite();
  const toast = useToast();
  const stored = profileOf(contact, INTEREST_IDS);
  const { changes, seen }: Editing = draft.value ?? { changes: {}, seen: {} };
  const { errors, submit } = useCheckedForm(checkProfile(changes));

  return {
    isReady: draft.value !== undefined,
    isChanged: !!draft.value,
    values: { ...stored, ...changes },
    errors,
    write,
    discard: () => draft.change(null),

    change<Field extends keyof ContactProfile>(field: Field, value: ContactProfile[Field]) {
      draft.change({
        changes: { ...changes, [field]: value },
        seen: { [field]: stored[field], ...seen },
      });
    },

    async save(form: HTMLFormElement) {
      const checked = submit(form);
      if (!checked) return;
      const intent = profileEdit(contact, seen, checked);
      if (await write.run(() => draft.commit(intent ? [intent] : []))) {
        toast({ title: intent ? "Profile updated" : "Nothing has changed" });
      }
    },
  };
}
