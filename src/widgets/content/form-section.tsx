import type { ReactNode } from "react";

type FormSectionProps = {
  id?: string;
  title: string;
  text: string;
  /** Stands under the text. */
  aside?: ReactNode;
  children: ReactNode;
};

/** A form on a card, beside the words that ask for it. */
export function FormSection({ id, title, text, aside, children }: FormSectionProps) {
  return (
    <section
      id={id}
      className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[2fr_3fr] lg:gap-16"
    >
      <div className="grid grid-cols-1 gap-3 lg:pt-8">
        <h2 className="headline text-3xl md:text-4xl">{title}</h2>
        <p className="text-lg text-muted">{text}</p>
        {aside}
      </div>
      <div className="panel p-5 md:p-8">{children}</div>
    </section>
  );
}
