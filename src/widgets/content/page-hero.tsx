import type { ReactNode } from "react";
import { site } from "#campaign/site.ts";

type PageHeroProps = { eyebrow?: ReactNode; title: string; children?: ReactNode };

/** The top of a public page, with its h1. */
export function PageHero({ eyebrow, title, children }: PageHeroProps) {
  return (
    <div className="night">
      <div className="column grid grid-cols-1 gap-4 pt-10 md:pt-16">
        {eyebrow && <p className="eyebrow">{eyebrow}</p>}
        <h1 className="headline max-w-4xl text-4xl md:text-6xl">{title}</h1>
        {children && (
          <div className="max-w-2xl text-pretty text-lg text-muted md:text-xl">{children}</div>
        )}
      </div>
      <img
        src={site.horizon}
        data-backdrop
        alt=""
        className="h-20 w-full object-cover object-[80%_100%] md:h-[9vw]"
      />
    </div>
  );
}
