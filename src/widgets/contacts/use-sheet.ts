import { useState } from "react";
import { type ContactForm, emptyContactForm, isUntouched } from "#domain/contacts/contact-form.ts";
import type { DraftKey } from "#domain/forms/drafts.ts";
import type { Intent } from "#domain/sync/records.ts";
import { useDraft } from "#workspace/use-draft.ts";

export type SheetRow = { key: string; form: ContactForm };

/** `heading` is what holds for every row: the event, say, or the message. */
type Contents<Heading> = { rows: SheetRow[]; heading: Heading };

export type Sheet<Heading = unknown> = Contents<Heading> & {
  add(): void;
  change(key: string, form: ContactForm): void;
  remove(key: string): void;
  changeHeading(changes: Partial<Heading>): void;
  commit(intents: Intent[]): Promise<void>;
};

function blankRow(): SheetRow {
  return { key: crypto.randomUUID(), form: emptyContactForm };
}

/** Several people being typed in at once. They outlast closing the dialog, and the app. */
export function useSheet<Heading extends object>(
  draftKey: DraftKey,
  firstHeading: Heading,
): Sheet<Heading> | undefined {
  const draft = useDraft<Contents<Heading>>(draftKey);
  // A blank sheet is no draft: it would count as unsent work when signing out.
  const [blank, setBlank] = useState(() => ({ rows: [blankRow()], heading: firstHeading }));
  if (draft.value === undefined) return undefined;

  const { rows, heading } = draft.value ?? blank;
  function keep(changes: Partial<Contents<Heading>>) {
    const next = { rows, heading, ...changes };
    const isBlank =
      next.rows.every(({ form }) => isUntouched(form)) &&
      JSON.stringify(next.heading) === JSON.stringify(firstHeading);
    if (isBlank) setBlank(next);
    draft.change(isBlank ? null : next);
  }

  return {
    rows,
    heading,
    add: () => keep({ rows: [...rows, blankRow()] }),
    change: (key, form) =>
      keep({ rows: rows.map((row) => (row.key === key ? { key, form } : row)) }),
    remove: (key) => keep({ rows: rows.filter((row) => row.key !== key) }),
    changeHeading: (changes) => keep({ heading: { ...heading, ...changes } }),
    commit: draft.commit,
  };
}
