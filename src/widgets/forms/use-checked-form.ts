import { useState } from "react";
import type { Checked, FieldErrors } from "#domain/forms/form.ts";
import { focusFirstError } from "#ui/focus-first-error.ts";

export type CheckedForm<Value, Form> = {
  errors: FieldErrors<Form>;
  /** The checked value; or null, with the errors shown and the first of them focused. */
  submit(element: HTMLElement): Value | null;
};

/** Nobody is scolded while typing: an error appears on submit, and goes once it is mended. */
export function useCheckedForm<Value, Form>(
  checked: Checked<Value, Form>,
): CheckedForm<Value, Form> {
  const [faulted, setFaulted] = useState<string[]>([]);
  const errors = Object.entries(checked.ok ? {} : checked.errors).filter(([field]) =>
    faulted.includes(field),
  );

  return {
    errors: Object.fromEntries(errors) as FieldErrors<Form>,
    submit(element) {
      if (checked.ok) {
        setFaulted([]);
        return checked.value;
      }
      focusFirstError(element, () => setFaulted(Object.keys(checked.errors)));
      return null;
    },
  };
}
