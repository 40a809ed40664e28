import { flushSync } from "react-dom";

/** Renders the errors, then takes the person to the first of them. */
export function focusFirstError(form: HTMLElement, showErrors: () => void): void {
  flushSync(showErrors);
  form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
}
