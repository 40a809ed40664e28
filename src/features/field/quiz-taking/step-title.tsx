import type { ReactNode } from "react";

function takeFocus(heading: HTMLElement | null): void {
  heading?.focus();
}

/** Takes the focus, which would be lost with the button that was just pressed. */
export function StepTitle({ children }: { children: ReactNode }) {
  return (
    <h3 ref={takeFocus} tabIndex={-1} className="font-bold text-xl leading-snug outline-none">
      {children}
    </h3>
  );
}
