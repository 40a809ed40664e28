import { type ReactNode, useId } from "react";

type SiteSectionProps = {
  eyebrow?: string;
  title: string;
  className?: string;
  children: ReactNode;
};

/** A band across the page, named by its heading. */
export function SiteSection({ eyebrow, title, className, children }: SiteSectionProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={className}>
      <div className="column py-14 md:py-24">
        {eyebrow && <p className="eyebrow mb-3">{eyebrow}</p>}
        <h2 id={titleId} className="headline mb-8 text-3xl md:mb-12 md:text-5xl">
          {title}
        </h2>
        {children}
      </div>
    </section>
  );
}
