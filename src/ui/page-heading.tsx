import type { ReactNode } from "react";

/** Names the page, on screen and in the browser's tab. */
export function PageHeading({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
      <title>{title}</title>
      <h1 className="font-display font-semibold text-2xl tracking-tight md:text-3xl">{title}</h1>
      {children}
    </div>
  );
}
