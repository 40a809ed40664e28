import type { ReactNode } from "react";

/** A card's list, with a line between its items. */
export function Rows({ children }: { children: ReactNode }) {
  return (
    <ul className="divide-y divide-line *:grid *:grid-cols-1 *:gap-1 *:py-3 *:first:pt-0 *:last:pb-0">
      {children}
    </ul>
  );
}

export function Aside({ children }: { children: ReactNode }) {
  return <p className="text-muted text-sm">{children}</p>;
}

/** What someone wrote or was shown. */
export function Quote({ children }: { children: string }) {
  return (
    <blockquote className="whitespace-pre-line border-line border-l-3 pl-3">{children}</blockquote>
  );
}
