import { useState } from "react";
import { home } from "#campaign/home.ts";
import { mediaItems } from "#campaign/media.ts";
import { useCarousel } from "#ui/use-carousel.ts";
import { ArrowLink } from "#widgets/content/arrow-link.tsx";
import { MediaCard } from "#widgets/content/media-card.tsx";
import { SiteSection } from "#widgets/content/site-section.tsx";
import { CarouselControls } from "./carousel-controls.tsx";

const CARD_MS = 8000;

export function MediaCarousel() {
  const [hasPointer, setHasPointer] = useState(false);
  const [hasFocus, setHasFocus] = useState(false);
  const durations = mediaItems.map(() => CARD_MS);
  const carousel = useCarousel(durations, hasPointer || hasFocus);
  return (
    <SiteSection {...home.media}>
      {/* The cards share one cell, so its height is the tallest one's and nothing shifts. */}
      <ul
        aria-live={carousel.isPlaying ? "off" : "polite"}
        onPointerEnter={() => setHasPointer(true)}
        onPointerLeave={() => setHasPointer(false)}
        onFocus={() => setHasFocus(true)}
        onBlur={() => setHasFocus(false)}
        className="grid grid-cols-1"
      >
        {mediaItems.map((item, position) => (
          <li
            key={item.path}
            className={`col-start-1 row-start-1
              ${position === carousel.index ? "animate-rise" : "invisible"}`}
          >
            <MediaCard item={item} heading="h3" />
          </li>
        ))}
      </ul>
      <div className="mt-4 flex flex-wrap justify-between">
        <CarouselControls
          carousel={carousel}
          noun="card"
          names={mediaItems.map(({ title }) => title)}
        />
        <ArrowLink to="/media">All media</ArrowLink>
      </div>
    </SiteSection>
  );
}
