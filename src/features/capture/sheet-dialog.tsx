import { Plus } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { consentWording } from "#campaign/consent-wording.ts";
import { checkContactForm, isUntouched } from "#domain/contact-form.ts";
import { metAt, newContact } from "#domain/mutations/add-contact.ts";
import { plural } from "#domain/text.ts";
import type { PlacedEvent } from "#store/event-queries.ts";
import { Button } from "#ui/button.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { focusFirstError } from "#ui/focus-first-error.ts";
import { Notice } from "#ui/notice.tsx";
import { useToast } from "#ui/toast.tsx";
import { useWrite } from "#widgets/use-write.ts";
import { WriteError } from "#widgets/write-error.tsx";
import { EventBar } from "./event-bar.tsx";
import { SheetPerson } from "./sheet-person.tsx";
import { type Sheet, useSheet } from "./use-sheet.ts";

type SheetDialogProps = { chosen: PlacedEvent | null; onClose(): void };

function SheetForm({ sheet, chosen, onClose }: SheetDialogProps & { sheet: Sheet }) {
  const write = useWrite();
  const toast = useToast();
  const names = useRef<Array<HTMLInputElement | null>>([]);
  /** The rows that were there at the last try: only they show their errors. */
  const [tried, setTried] = useState<string[]>([]);

  const rows = sheet.rows.map((row) => ({
    ...row,
    checked: isUntouched(row.form) ? null : checkContactForm(row.form),
  }));
  const entries = rows.flatMap(({ checked }) => (checked?.ok ? checked.value : []));
  const incomplete = rows.filter(({ checked }) => checked?.ok === false);
  const pointedOut = incomplete.filter(({ key }) => tried.includes(key)).length;

  async function save(form: HTMLFormElement) {
    if (entries.length === 0 || incomplete.length > 0) {
      return focusFirstError(form, () => setTried(rows.map(({ key }) => key)));
    }
    const intents = entries.map((entry) =>
      newContact(metAt(chosen?.event ?? null, crypto.randomUUID()), entry, consentWording),
    );
    if (!(await write.run(() => sheet.commit(intents)))) return;
    toast({ title: `Saved ${plural(entries.length, "contact")}` });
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
      title="Add Contacts from Event"
      description="Each person needs a name, and an e-mail, phone or address."
      onClose={onClose}
      onSubmit={save}
      actions={
        <>
          <WriteError title="Failed to add contacts" error={write.error} className="w-full" />
          {tried.length > 0 && entries.length === 0 && (
            <Notice tone="alert" className="w-full">
              <strong>No Valid Contacts</strong>
              <p>Please add at least one contact with name and email.</p>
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
          <Button type="submit" variant="primary">
            {entries.length + incomplete.length > 0
              ? `Save ${plural(entries.length + incomplete.length, "contact")}`
              : "Save contacts"}
          </Button>
        </>
      }
    >
      <EventBar chosen={chosen} />
      {rows.map(({ key, form, checked }, index) => (
        <SheetPerson
          key={key}
          number={index + 1}
          form={form}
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
    </Dialog>
  );
}

export function SheetDialog(props: SheetDialogProps) {
  const sheet = useSheet();
  return sheet && <SheetForm {...props} sheet={sheet} />;
}
