import { useState } from "react";
import { flushSync } from "react-dom";
import { consentWording } from "#campaign/consent-wording.ts";
import {
  type ContactEntry,
  type ContactForm,
  emptyContactForm,
  isUntouched,
  toContactForm,
} from "#domain/contact-form.ts";
import type { CampaignEvent } from "#domain/event.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { undoContact } from "#domain/mutations/undo-contact.ts";
import { useDraft } from "#widgets/use-draft.ts";
import { useWrite } from "#widgets/use-write.ts";
import { useWorkspace } from "#widgets/workspace.ts";

export type LastCapture = { id: string; entry: ContactEntry; isUndone: boolean };

export type Capture = {
  form: ContactForm;
  last: LastCapture | null;
  isBusy: boolean;
  error: string | null;
  change(form: ContactForm): void;
  save(entry: ContactEntry): Promise<void>;
  undo(): Promise<void>;
};

/** Undefined until the half-typed form, if there is one, has been read back. */
export function useCapture(event: CampaignEvent | null): Capture | undefined {
  const { outbox } = useWorkspace();
  const draft = useDraft<ContactForm>("capture");
  const [last, setLast] = useState<LastCapture | null>(null);
  const { run, isBusy, error } = useWrite();
  if (draft.value === undefined) return undefined;

  const form = draft.value ?? emptyContactForm;
  return {
    form,
    last,
    isBusy,
    error,

    change(next) {
      // "Saved" must never stand beside a form that is not.
      setLast(null);
      draft.change(isUntouched(next) ? null : next);
    },

    async save(entry) {
      const id = crypto.randomUUID();
      const intent = newContact(metAt(event, id), entry, consentWording);
      if (!(await run(() => draft.commit([intent])))) return;
      // At once, ahead of the queries that the write has woken.
      flushSync(() => setLast({ id, entry, isUndone: false }));
    },

    async undo() {
      if (!last) return;
      const intent = undoContact.intent({ id: last.id }, last.entry.contact_name);
      if (!(await run(() => outbox.record([intent])))) return;
      setLast({ ...last, isUndone: true });
      // Most undos are to mend a slip.
      draft.change(toContactForm(last.entry));
    },
  };
}
