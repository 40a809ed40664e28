import { Check } from "lucide-react";
import { about } from "#campaign/about.ts";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { Prose } from "#widgets/content/prose.tsx";
import { SignUpBand } from "#widgets/content/sign-up-band.tsx";
import { SiteSection } from "#widgets/content/site-section.tsx";

export function AboutPage() {
  return (
    <>
      <PageMeta title={about.title} description={about.description} />
      <PageHero eyebrow={about.title} title={about.headline}>
        {about.intro}
      </PageHero>
      <div
        className="column grid grid-cols-1 items-start gap-10 py-10 md:py-20
          lg:grid-cols-2 lg:gap-16"
      >
        <div className="grid grid-cols-1 gap-6 lg:sticky lg:top-28">
          <img
            src={about.image}
            alt={about.imageAlt}
            className="aspect-[5/4] w-full rounded-3xl object-cover"
          />
          <ul className="grid grid-cols-3 gap-4">
            {about.facts.map(({ figure, label }) => (
              <li key={label} className="text-muted leading-snug">
                <b className="headline block text-3xl text-ink md:text-5xl">{figure}</b> {label}
              </li>
            ))}
          </ul>
        </div>
        <Prose text={about.story} />
      </div>
      <SiteSection title={about.pledge.title} className="night">
        <ul className="grid grid-cols-1 gap-x-16 gap-y-8 md:grid-cols-2">
          {about.pledge.promises.map((promise) => (
            <li key={promise} className="flex gap-4 font-display text-xl md:text-2xl">
              <Check className="size-8 text-accent" />
              {promise}
            </li>
          ))}
        </ul>
      </SiteSection>
      <SignUpBand />
    </>
  );
}
