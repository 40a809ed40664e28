import { home } from "#campaign/home.ts";
import { ArrowLink } from "#widgets/content/arrow-link.tsx";

export function Quotes() {
  const { story, neighbors } = home;
  return (
    <section className="column grid grid-cols-1 gap-14 py-14 md:gap-20 md:py-24">
      <div className="grid grid-cols-1 items-center gap-8 md:grid-cols-[5fr_6fr] lg:gap-16">
        <div className="grid grid-cols-1 justify-items-start gap-4">
          <h2 className="eyebrow">{story.eyebrow}</h2>
          <figure>
            <blockquote className="headline text-3xl lg:text-5xl">“{story.quote}”</blockquote>
            <figcaption className="mt-3 font-bold">{story.by}</figcaption>
          </figure>
          <p className="text-lg text-muted">{story.text}</p>
          <ArrowLink to="/about">{story.link}</ArrowLink>
        </div>
        <img
          src={story.image}
          alt=""
          loading="lazy"
          className="aspect-[5/4] w-full rounded-3xl object-cover"
        />
      </div>
      <div className="grid grid-cols-1 gap-10 md:grid-cols-3">
        {neighbors.map(({ quote, by, about }) => (
          <figure key={by} className="grid content-between gap-4 border-accent border-t-4 pt-5">
            <blockquote className="font-display text-xl leading-snug">“{quote}”</blockquote>
            <figcaption className="text-muted">
              <b className="block text-ink">{by}</b> {about}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
}
