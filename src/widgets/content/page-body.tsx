import type { ReactNode } from "react";

/** The parts of a page under its hero, evenly spaced. */
export function PageBody({ children }: { children: ReactNode }) {
  return <div className="column grid grid-cols-1 gap-14 py-10 md:gap-20 md:py-20">{children}</div>;
}
