import { flushSync } from "react-dom";

/** Renders the errors, then takes the person to the first of them. */
export function focusFirstError(form: HTMLElement, showErrors: () => void): void {
  flushSync(showErrors);
  const control = form.querySelector<HTMLElement>('[aria-invalid="true"]');
  control?.focus();
  // Focus reveals the control alone, and its message can still be behind a bar.
  document
    .getElementById(control?.getAttribute("aria-describedby") ?? "")
    ?.scrollIntoView({ block: "nearest" });
}
