import type { ReactNode } from "react";

type NarrowPageProps = { title: string; intro?: ReactNode; children: ReactNode };

/** One card in the middle of the page, with the page's h1. */
export function NarrowPage({ title, intro, children }: NarrowPageProps) {
  return (
    <div className="relative px-3 pt-4 pb-14 sm:pt-12 sm:pb-20">
      <div className="absolute inset-x-0 top-0 h-32 bg-brand sm:h-48" />
      <div className="panel relative mx-auto grid max-w-xl grid-cols-1 gap-5 p-5 sm:p-10">
        <div className="grid grid-cols-1 gap-2">
          <h1 className="headline text-3xl sm:text-4xl">{title}</h1>
          {intro && <div className="text-lg text-muted">{intro}</div>}
        </div>
        {children}
      </div>
    </div>
  );
}
