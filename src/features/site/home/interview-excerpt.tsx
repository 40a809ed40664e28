import { home } from "#campaign/home.ts";
import { interview } from "#campaign/media.ts";
import { ArrowLink } from "#widgets/content/arrow-link.tsx";
import { Transcript } from "#widgets/content/transcript.tsx";

export function InterviewExcerpt() {
  const { eyebrow, title, lines } = home.interview;
  return (
    <section className="night">
      <div className="column grid grid-cols-1 items-center gap-8 py-14 md:grid-cols-2 md:py-24">
        <div className="grid grid-cols-1 justify-items-start gap-3">
          <p className="eyebrow">{eyebrow}</p>
          <h2 className="headline text-3xl md:text-5xl">{title}</h2>
          <ArrowLink to={interview.path}>Hear the whole interview</ArrowLink>
        </div>
        <Transcript lines={lines} />
      </div>
    </section>
  );
}
