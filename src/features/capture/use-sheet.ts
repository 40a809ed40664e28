import { useState } from "react";
import { type ContactForm, emptyContactForm, isUntouched } from "#domain/contact-form.ts";
import type { Intent } from "#domain/sync/records.ts";
import { useDraft } from "#widgets/use-draft.ts";

export type SheetRow = { key: string; form: ContactForm };

export type Sheet = {
  rows: SheetRow[];
  add(): void;
  change(key: string, form: ContactForm): void;
  remove(key: string): void;
  commit(intents: Intent[]): Promise<void>;
};

function blankRow(): SheetRow {
  return { key: crypto.randomUUID(), form: emptyContactForm };
}

/** The rows of a paper sheet being typed up. They outlast closing the dialog, and the app. */
export function useSheet(): Sheet | undefined {
  const draft = useDraft<SheetRow[]>("sheet");
  // Blank rows are no draft: they would count as unsent work when signing out.
  const [blanks, setBlanks] = useState(() => [blankRow()]);
  if (draft.value === undefined) return undefined;

  const rows = draft.value ?? blanks;
  function setRows(next: SheetRow[]) {
    const isBlank = next.every(({ form }) => isUntouched(form));
    if (isBlank) setBlanks(next);
    draft.change(isBlank ? null : next);
  }

  return {
    rows,
    add: () => setRows([...rows, blankRow()]),
    change: (key, form) => setRows(rows.map((row) => (row.key === key ? { key, form } : row))),
    remove: (key) => setRows(rows.filter((row) => row.key !== key)),
    commit: draft.commit,
  };
}
