import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { consentWording } from "#campaign/consent-wording.ts";
import type { HelperDraft } from "#domain/booth/helper-draft.ts";
import type { Helper } from "#domain/booth/lock.ts";
import {
  type ContactEntry,
  type ContactForm,
  emptyContactForm,
  isUntouched,
  toContactForm,
} from "#domain/contacts/contact-form.ts";
import type { CampaignEvent } from "#domain/events/event.ts";
import { draftKey } from "#domain/forms/drafts.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { undoContact } from "#domain/mutations/undo-contact.ts";
import { removeContact } from "#widgets/contacts/remove-contact.ts";
import { useDraft } from "#workspace/use-draft.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useWorkspace } from "#workspace/workspace.ts";

export type LastCapture = { id: string; entry: ContactEntry; isUndone: boolean };

export type Capture = {
  form: ContactForm;
  last: LastCapture | null;
  isBusy: boolean;
  error: string | null;
  change(form: ContactForm): void;
  /** Resolves true once it is on disk. Not to be called while busy. */
  save(entry: ContactEntry): Promise<boolean>;
  undo(): Promise<void>;
};

function onlyChanged(before: ContactForm, after: ContactForm): ContactForm {
  const changed = Object.entries(after).filter(
    ([field, value]) => before[field as keyof ContactForm] !== value,
  );
  return { ...emptyContactForm, ...Object.fromEntries(changed) };
}

/** Undefined until the half-typed form, if there is one, has been read back. */
export function useCapture(event: CampaignEvent | null, helper?: Helper): Capture | undefined {
  const workspace = useWorkspace();
  const draft = useDraft<HelperDraft>(helper ? draftKey("helper", helper.id) : "capture");
  const [last, setLast] = useState<LastCapture | null>(null);
  const { run, isBusy, error } = useWrite();
  // A quick typist starts on the next person while this one is still being written.
  const [typedAhead, setTypedAhead] = useState<ContactForm | null>(null);
  const saving = useRef<{ next: ContactForm | null }>(null);
  if (draft.value === undefined) return undefined;

  const form = typedAhead ?? toContactForm(draft.value ?? {});
  const credited = helper && event && { credit: { helperName: helper.name, event } };
  const keep = (next: ContactForm) =>
    draft.change(isUntouched(next) ? null : { ...next, ...credited });

  return {
    form,
    // "Saved" must never stand beside a form that is not, even one filled from another tab.
    last: last?.isUndone || isUntouched(form) ? last : null,
    isBusy,
    error,

    change(next) {
      setLast(null);
      if (!saving.current) return keep(next);
      saving.current.next = saving.current.next ? next : onlyChanged(form, next);
      setTypedAhead(saving.current.next);
    },

    async save(entry) {
      const id = crypto.randomUUID();
      const origin = { ...metAt(event, id), ...(helper && { helper_name: helper.name }) };
      const intent = newContact(origin, entry, consentWording);
      saving.current = { next: null };
      const isSaved = await run(() => draft.commit([intent]));
      const { next } = saving.current;
      saving.current = null;
      // At once, ahead of the queries that the write has woken.
      flushSync(() => {
        setTypedAhead(null);
        if (isSaved && next) keep(next);
        else if (isSaved) setLast({ id, entry, isUndone: false });
      });
      return isSaved;
    },

    async undo() {
      if (!last) return;
      const intent = undoContact.intent({ id: last.id }, last.entry.contact_name);
      if (!(await run(() => removeContact(workspace, last.id, intent)))) return;
      setLast({ ...last, isUndone: true });
      // Most undos are to mend a slip.
      keep(toContactForm(last.entry));
    },
  };
}
