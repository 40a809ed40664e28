import type { ReactNode } from "react";
import type { MediaItem } from "#campaign/media.ts";
import { publishedOn } from "#domain/content/prose.ts";
import { BackLink } from "#widgets/content/back-link.tsx";
import { PageHero } from "#widgets/content/page-hero.tsx";
import { PageMeta } from "#widgets/content/page-meta.tsx";
import { SignUpBand } from "#widgets/content/sign-up-band.tsx";

type ArticlePageProps = {
  item: MediaItem;
  back?: { to: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
};

const TO_MEDIA = { to: "/media", label: "Back to Media" };

export function ArticlePage({ item, back = TO_MEDIA, actions, children }: ArticlePageProps) {
  return (
    <>
      <PageMeta title={item.title} description={item.summary} />
      <PageHero eyebrow={<BackLink to={back.to}>{back.label}</BackLink>} title={item.title}>
        {item.summary}
      </PageHero>
      <div
        className="column grid grid-cols-1 items-start gap-8 py-10 md:py-20 lg:grid-cols-[2fr_1fr]
          lg:gap-16"
      >
        <div className="grid grid-cols-1 gap-4 lg:sticky lg:top-28 lg:order-last">
          <img
            src={item.image}
            alt=""
            loading="lazy"
            className="aspect-[16/10] w-full rounded-3xl object-cover max-lg:hidden"
          />
          <p className="eyebrow">
            {item.kind} · <time dateTime={item.date}>{publishedOn(item.date)}</time>
          </p>
          {actions && <div className="flex flex-wrap gap-3">{actions}</div>}
        </div>
        <article className="grid grid-cols-1 gap-10">{children}</article>
      </div>
      <SignUpBand />
    </>
  );
}
