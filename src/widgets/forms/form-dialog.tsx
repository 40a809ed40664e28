import { type ReactNode, useState } from "react";
import type { Checked, FieldErrors } from "#domain/forms/form.ts";
import { Button } from "#ui/button.tsx";
import { ConfirmDialog } from "#ui/confirm-dialog.tsx";
import { Dialog } from "#ui/dialog.tsx";
import { useBackButton } from "#ui/use-back-button.ts";
import { useWrite } from "#workspace/use-write.ts";
import { useCheckedForm } from "./use-checked-form.ts";
import { WriteError } from "./write-error.tsx";

export type FormDialogProps<Value> = {
  title: string;
  description: string;
  submitLabel?: string;
  /** The heading of a failure to store it. */
  failure?: string;
  /** Words for that failure, where it is not this phone's storage that stores it. */
  explain?(cause: unknown): string;
  onSave(value: Value): Promise<unknown>;
  onClose(): void;
};

type FieldsProps<Value, Form> = {
  checked: Checked<Value, Form>;
  /** Whether closing it would throw typing away. */
  isChanged: boolean;
  /** For one that Back would otherwise leave open, or close unasked. */
  closesOnBack?: boolean;
  isDisabled?: boolean;
  children(state: { errors: FieldErrors<Form>; isLocked: boolean }): ReactNode;
};

/** A form in a dialog, which closes only once its value has been checked and stored. */
export function FormDialog<Value, Form>(props: FormDialogProps<Value> & FieldsProps<Value, Form>) {
  const { checked, isChanged, isDisabled, children, submitLabel, failure, onSave, ...dialog } =
    props;
  const { errors, submit } = useCheckedForm(checked);
  const write = useWrite(props.explain);
  const [isAsking, setIsAsking] = useState(false);

  function cancel() {
    if (isChanged) setIsAsking(true);
    else dialog.onClose();
  }

  useBackButton(props.closesOnBack ?? false, () => {
    cancel();
    return isChanged;
  });

  async function save(element: HTMLFormElement) {
    const value = submit(element);
    if (value && (await write.run(() => onSave(value)))) dialog.onClose();
  }

  return (
    <Dialog
      {...dialog}
      onClose={cancel}
      onSubmit={save}
      actions={
        <>
          <WriteError title={failure} error={write.error} className="w-full" />
          <Button onClick={cancel}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={isDisabled}>
            {submitLabel ?? "Save"}
          </Button>
        </>
      }
    >
      {children({ errors, isLocked: write.isBusy })}
      {isAsking && (
        <ConfirmDialog
          title="Discard what you typed?"
          description="It has not been saved."
          confirm="Discard"
          keep="Keep editing"
          onConfirm={dialog.onClose}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Dialog>
  );
}
