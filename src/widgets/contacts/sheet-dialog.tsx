import { Plus } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { ConsentWording } from "#domain/consent/consent.ts";
import {
  type ContactEntry,
  type ContactForm,
  checkContactForm,
  isUntouched,
} from "#domain/contacts/contact-form.ts";
import { plural } from "#domain/formats/text.ts";
import type { Checked } from "#domain/forms/form.ts";
import type { Intent } from "#domain/sync/records.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { focusFirstError } from "#ui/focus-first-error.ts";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { useWrite } from "#workspace/use-write.ts";
import { SheetPerson } from "./sheet-person.tsx";
import type { Sheet } from "./use-sheet.ts";

/** What the people on a sheet are being typed in for. */
export type SheetPurpose = {
  title: string;
  description: string;
  layout: "row" | "brief";
  check(form: ContactForm): Checked<ContactEntry, ContactForm>;
  noneValid: [title: string, advice: string];
  submitLabel(rows: number): string;
};

export const EVENT_CONTACTS: SheetPurpose = {
  title: "Add Contacts from Event",
  description: "Each person needs a name, and an e-mail, phone or address.",
  layout: "row",
  check: checkContactForm,
  noneValid: [
    "No Valid Contacts",
    "Please add at least one contact with name and email. A phone or an address will do too.",
  ],
  submitLabel: (rows) => (rows > 0 ? `Save ${plural(rows, "contact")}` : "Save contacts"),
};

type SheetDialogProps = {
  purpose: SheetPurpose;
  sheet: Omit<Sheet, "heading" | "changeHeading">;
  /** What their boxes agreed to, where that is not the usual. */
  wording?: ConsentWording;
  above?: ReactNode;
  below?: ReactNode;
  /** Null while a field above or below shows an error. */
  intentsFor: ((entries: ContactEntry[]) => Intent[]) | null;
  isDisabled?: boolean;
  /** Says what happened, in place of "Saved 3 contacts". */
  onSaved?(intents: Intent[]): void;
  onClose(): void;
};

export function SheetDialog(props: SheetDialogProps) {
  const { purpose, sheet, above, below, intentsFor, isDisabled, onSaved, onClose } = props;
  const write = useWrite();
  const toast = useToast();
  const names = useRef<Array<HTMLInputElement | null>>([]);
  /** The rows that were there at the last try: only they show their errors. */
  const [tried, setTried] = useState<string[]>([]);

  const rows = sheet.rows.map((row) => ({
    ...row,
    checked: isUntouched(row.form) ? null : purpose.check(row.form),
  }));
  const entries = rows.flatMap(({ checked }) => (checked?.ok ? checked.value : []));
  const incomplete = rows.filter(({ checked }) => checked?.ok === false);
  const pointedOut = incomplete.filter(({ key }) => tried.includes(key)).length;

  async function save(form: HTMLFormElement) {
    if (entries.length === 0 || incomplete.length > 0 || !intentsFor) {
      return focusFirstError(form, () => setTried(rows.map(({ key }) => key)));
    }
    const intents = intentsFor(entries);
    if (!(await write.run(() => sheet.commit(intents)))) return;
    if (onSaved) onSaved(intents);
    else toast({ title: `Saved ${plural(entries.length, "contact")}` });
    onClose();
  }

  function addRow() {
    flushSync(sheet.add);
    names.current[rows.length]?.focus();
  }

  function goOnFrom(index: number) {
    if (index < rows.length - 1) names.current[index + 1]?.focus();
    else if (rows[index]?.checked) addRow();
  }

  return (
    <Dialog
      isWide
      title={purpose.title}
      description={purpose.description}
      onClose={onClose}
      onSubmit={save}
      actions={
        <>
          <WriteError title="Failed to add contacts" error={write.error} className="w-full" />
          {tried.length > 0 && entries.length === 0 && (
            <Notice tone="alert" className="w-full">
              <strong>{purpose.noneValid[0]}</strong>
              <p>{purpose.noneValid[1]}</p>
            </Notice>
          )}
          {entries.length > 0 && pointedOut > 0 && (
            <Notice tone="alert" className="w-full">
              Nothing is added yet: fix or remove {plural(pointedOut, "incomplete row")}.
            </Notice>
          )}
          <Button onClick={addRow}>
            <Plus className="size-5" />
            Add row
          </Button>
          <Button type="submit" variant="primary" disabled={isDisabled}>
            {purpose.submitLabel(entries.length + incomplete.length)}
          </Button>
        </>
      }
    >
      {above}
      {rows.map(({ key, form, checked }, index) => (
        <SheetPerson
          key={key}
          layout={purpose.layout}
          number={index + 1}
          form={form}
          wording={props.wording}
          errors={checked?.ok === false && tried.includes(key) ? checked.errors : {}}
          onChange={(next) => sheet.change(key, next)}
          onRemove={rows.length > 1 ? () => sheet.remove(key) : null}
          onEnter={() => goOnFrom(index)}
          isLocked={write.isBusy}
          nameRef={(input) => {
            names.current[index] = input;
          }}
        />
      ))}
      {below}
    </Dialog>
  );
}
