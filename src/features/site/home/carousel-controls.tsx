import { ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import { Button } from "#ui/button.tsx";
import type { Carousel } from "#ui/use-carousel.ts";

type CarouselControlsProps = { carousel: Carousel; noun: string; names: string[] };

export function CarouselControls({ carousel, noun, names }: CarouselControlsProps) {
  const { index, isPlaying, show, togglePlaying } = carousel;
  const iconButton = { variant: "quiet", size: "icon" } as const;
  return (
    <div className="flex noscript:hidden items-center">
      <Button {...iconButton} aria-label={`Previous ${noun}`} onClick={() => show(index - 1)}>
        <ChevronLeft />
      </Button>
      {names.map((name, position) => (
        <button
          key={name}
          type="button"
          aria-label={`Show ${name}`}
          aria-current={position === index}
          onClick={() => show(position)}
          className="group grid h-target w-8 place-items-center"
        >
          <span className="size-3 rounded-full border-2 group-aria-[current=true]:bg-current" />
        </button>
      ))}
      <Button {...iconButton} aria-label={`Next ${noun}`} onClick={() => show(index + 1)}>
        <ChevronRight />
      </Button>
      <Button
        {...iconButton}
        aria-label={`${isPlaying ? "Pause" : "Play"} slideshow`}
        onClick={togglePlaying}
      >
        {isPlaying ? <Pause className="size-5" /> : <Play className="size-5" />}
      </Button>
    </div>
  );
}
