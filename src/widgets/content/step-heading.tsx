import type { ReactNode } from "react";

type StepHeadingProps = {
  eyebrow?: string;
  title: string;
  /** For a step that replaces another, so that eyes and screen readers go to its top. */
  takesFocus?: boolean;
  children?: ReactNode;
};

function arrive(heading: HTMLElement | null): void {
  heading?.focus({ preventScroll: true });
  heading?.parentElement?.scrollIntoView({ block: "nearest" });
}

export function StepHeading({ eyebrow, title, takesFocus, children }: StepHeadingProps) {
  return (
    <div className="grid grid-cols-1 gap-1.5">
      {eyebrow && <p className="eyebrow">{eyebrow}</p>}
      <h2
        key={title}
        ref={takesFocus ? arrive : undefined}
        tabIndex={-1}
        className="headline text-2xl outline-none sm:text-3xl"
      >
        {title}
      </h2>
      {children && <p className="text-muted">{children}</p>}
    </div>
  );
}
