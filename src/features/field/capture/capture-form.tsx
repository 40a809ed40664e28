import { Undo2 } from "lucide-react";
import { type FormEvent, useEffect, useRef } from "react";
import type { Helper } from "#domain/booth/lock.ts";
import { checkContactForm, isUntouched } from "#domain/contacts/contact-form.ts";
import type { CampaignEvent } from "#domain/events/event.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { ContactFields } from "#widgets/contacts/contact-fields.tsx";
import { useCheckedForm } from "#widgets/forms/use-checked-form.ts";
import { WriteError } from "#widgets/forms/write-error.tsx";
import { type Capture, useCapture } from "./use-capture.ts";

/** A second tap this soon after a save is the same tap, not a try at saving nobody. */
const DOUBLE_TAP_MS = 500;

function Outcome({ capture: { error, last, undo } }: { capture: Capture }) {
  if (error) return <WriteError error={error} />;
  if (!last) return null;
  if (last.isUndone) {
    return (
      <Notice tone="plain">
        <p className="line-clamp-2">
          <strong>Removed</strong> {last.entry.contact_name}
        </p>
      </Notice>
    );
  }
  return (
    <Notice
      tone="good"
      action={
        // The second half of a double click on Save can land here.
        <Button variant="quiet" onClick={({ detail }) => detail < 2 && undo()}>
          <Undo2 className="size-5" />
          Undo
        </Button>
      }
    >
      <p className="line-clamp-2">
        <strong>Saved</strong> {last.entry.contact_name}
      </p>
    </Notice>
  );
}

function Form({ capture, isLent }: { capture: Capture; isLent: boolean }) {
  const { form, change, isBusy, save } = capture;
  const { errors, submit } = useCheckedForm(checkContactForm(form));
  const nameRef = useRef<HTMLInputElement>(null);
  const savedAt = useRef(Number.NEGATIVE_INFINITY);

  useEffect(() => nameRef.current?.focus(), []);

  async function onSubmit(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isBusy) return;
    if (isUntouched(form) && event.timeStamp - savedAt.current < DOUBLE_TAP_MS) return;
    const entry = submit(event.currentTarget);
    if (!entry) return;
    savedAt.current = event.timeStamp;
    // Now and not after the write: an iPhone raises its keyboard only during the tap.
    const name = nameRef.current;
    name?.focus();
    // Selected, so that a keystroke during the write begins the next name.
    name?.select();
    if (!(await save(entry))) name?.setSelectionRange(name.value.length, name.value.length);
  }

  return (
    <form noValidate onSubmit={onSubmit} className="flex flex-1 flex-col">
      <ContactFields {...{ form, errors, nameRef, isLent }} onChange={change} />
      <div className="flex-1" />
      <div
        className="sticky bottom-foot z-10 -mx-4 grid grid-cols-1 gap-2 bg-page px-4 py-2
          cramped:bottom-0 md:bottom-(--player-height) md:mx-0 md:bg-surface md:px-0"
      >
        <Outcome capture={capture} />
        <Button type="submit" variant="primary" size="large" aria-disabled={isBusy}>
          Save
        </Button>
      </div>
    </form>
  );
}

export function CaptureForm({ event, helper }: { event: CampaignEvent | null; helper?: Helper }) {
  const capture = useCapture(event, helper);
  return capture && <Form capture={capture} isLent={Boolean(helper)} />;
}
