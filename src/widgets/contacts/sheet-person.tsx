import { Trash2 } from "lucide-react";
import { type ComponentProps, type KeyboardEvent, useState } from "react";
import { isUntouched } from "#domain/contacts/contact-form.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { ContactFields } from "./contact-fields.tsx";

type SheetPersonProps = ComponentProps<typeof ContactFields> & {
  number: number;
  /** Null for the only row. */
  onRemove: (() => void) | null;
  onEnter(): void;
};

export function SheetPerson({ number, onRemove, onEnter, ...fields }: SheetPersonProps) {
  const [isAsking, setIsAsking] = useState(false);

  // Halfway down a page, Enter means the next person and not the end of the sheet.
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <fieldset
      onKeyDown={onKeyDown}
      className="relative min-w-0 rounded-card border border-line p-3"
    >
      <legend className="float-left mb-2 w-full py-1 font-bold text-muted text-sm uppercase tracking-wide">
        Person {number}
      </legend>
      <div className="clear-left">
        <ContactFields {...fields} />
      </div>
      {onRemove && (
        <Button
          variant="quiet"
          className="absolute top-0.5 right-0.5"
          onClick={() => (isUntouched(fields.form) ? onRemove() : setIsAsking(true))}
        >
          <Trash2 className="size-5" />
          Remove
        </Button>
      )}
      {isAsking && onRemove && (
        <ConfirmDialog
          title={`Remove ${fields.form.contact_name.trim() || `person ${number}`}?`}
          description="What you typed in this row will be gone."
          confirm="Remove row"
          onConfirm={onRemove}
          onClose={() => setIsAsking(false)}
        />
      )}
    </fieldset>
  );
}
