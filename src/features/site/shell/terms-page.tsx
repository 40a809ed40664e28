import { terms } from "#campaign/terms.ts";
import { publishedOn } from "#domain/content/prose.ts";
import { PageBody } from "#widgets/content/page-body.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { Prose } from "#widgets/content/prose.tsx";

export function TermsPage() {
  return (
    <>
      <PageMeta title={terms.title} description={terms.description} />
      <PageHero title={terms.title}>Effective {publishedOn(terms.effective)}</PageHero>
      <PageBody>
        {terms.parts.map(({ id, title, text }) => (
          <section
            key={id}
            id={id}
            className="grid grid-cols-1 items-start gap-6 border-accent border-t-4 pt-6
              lg:grid-cols-[1fr_2fr]"
          >
            <h2 className="headline text-4xl lg:sticky lg:top-28">{title}</h2>
            <Prose text={text} heading="h3" />
          </section>
        ))}
      </PageBody>
    </>
  );
}
