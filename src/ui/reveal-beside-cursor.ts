/** A ref for a warning under the field being typed in, which would otherwise be behind Save. */
export function revealBesideCursor(warning: HTMLElement | null): void {
  if (warning?.parentElement?.matches(":focus-within"))
    warning.scrollIntoView({ block: "nearest" });
}
