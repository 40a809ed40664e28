import { useEffect, useRef } from "react";
import { Link } from "react-router-dom";
import { home } from "#campaign/home.ts";
import { Button } from "#ui/button.tsx";
import { useCarousel } from "#ui/use-carousel.ts";
import { DonateLink } from "#widgets/content/donate-link.tsx";
import { useAnyHost } from "#widgets/content/use-any-host.ts";
import { CarouselControls } from "./carousel-controls.tsx";

const IMAGE_MS = 6000;
const VIDEO_MS = 12_000;

const FILL = "absolute inset-0 size-full object-cover object-[88%_100%]";
const SHADE_BEHIND_TEXT = `absolute inset-0 from-brand via-40% via-brand/75 to-65%
  lg:bg-linear-to-r`;

function HeroVideo({ src, isPlaying }: { src: string; isPlaying: boolean }) {
  const video = useRef<HTMLVideoElement>(null);
  useAnyHost(video, src);
  useEffect(() => {
    // A phone that is saving power refuses to play, and the picture underneath stays.
    if (isPlaying) video.current?.play().catch(() => undefined);
    else video.current?.pause();
  }, [isPlaying]);
  return <video ref={video} src={src} preload="none" muted loop playsInline className={FILL} />;
}

export function Hero() {
  const { eyebrow, headline, intro, slides } = home.hero;
  const carousel = useCarousel(slides.map(({ video }) => (video ? VIDEO_MS : IMAGE_MS)));
  return (
    <section aria-label="Introduction" className="night relative">
      <div
        aria-hidden
        className="mask-t-from-70% absolute inset-x-0 bottom-0 h-80 sm:h-[30rem]
          lg:mask-t-from-88% lg:h-full"
      >
        {slides.map(({ name, image, video }, position) => {
          const isShown = position === carousel.index;
          return (
            <div key={name} className={`transition duration-1000 ${isShown ? "" : "opacity-0"}`}>
              <img src={image} alt="" fetchPriority={position ? "low" : "high"} className={FILL} />
              {video && isShown && <HeroVideo src={video} isPlaying={carousel.isPlaying} />}
            </div>
          );
        })}
        <div className={SHADE_BEHIND_TEXT} />
      </div>
      <div className="column relative grid grid-cols-1 gap-5 pt-6 pb-64 sm:pb-96 lg:pt-14 lg:pb-32">
        <p className="eyebrow">{eyebrow}</p>
        <h1 className="headline text-[length:clamp(2rem,10vw,5rem)]">
          <span className="block text-accent">{headline[0]}</span> {headline[1]}
        </h1>
        <p className="max-w-lg text-pretty text-lg md:text-xl">{intro}</p>
        <div className="mt-2 flex flex-wrap gap-3 md:text-xl md:*:min-h-15 md:*:px-7">
          <Button asChild variant="primary">
            <Link to="/signup?source=join_campaign">Join the Campaign</Link>
          </Button>
          <DonateLink place="hero">Donate</DonateLink>
        </div>
      </div>
      <div className="column absolute inset-x-0 bottom-3 flex lg:bottom-8">
        <div className="rounded-control bg-brand/80">
          <CarouselControls
            carousel={carousel}
            noun="picture"
            names={slides.map(({ name }) => name)}
          />
        </div>
      </div>
    </section>
  );
}
