import { ChevronUp, RotateCcw, SkipBack, SkipForward } from "lucide-react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { Link, useLocation } from "react-router-dom";
import { playerSettings, type Track } from "#campaign/recordings.ts";
import { Button } from "#ui/button.tsx";
import {
  CANNOT_PLAY,
  PlayButton,
  SeekBar,
  VolumeSlider,
} from "#widgets/content/audio-controls.tsx";
import { useAudio } from "#widgets/content/use-audio.ts";
import { useExpansion } from "./use-expansion.ts";

const { tracks, photos } = playerSettings;

const PHOTO_MS = 4000;

const DASHBOARD = /^\/dashboard(\/(contacts|district|actions))?\/?$/;

/** It turns while the player is open or playing, so that closing or pausing it stops it. */
function Photo({ isTurning }: { isTurning: boolean }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (!isTurning || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const timer = setInterval(() => setTurn((last) => last + 1), PHOTO_MS);
    return () => clearInterval(timer);
  }, [isTurning]);
  return <img src={photos[turn % photos.length]} alt="" className="size-10 rounded-lg" />;
}

/** The page ends above the player, and so does whatever else is fixed to its foot. */
function reserveRoom(bar: HTMLElement): () => void {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() =>
    style.setProperty("--player-height", `${bar.offsetHeight}px`),
  );
  observer.observe(bar);
  return () => {
    observer.disconnect();
    style.removeProperty("--player-height");
  };
}

export function FloatingPlayer({ isInFieldApp }: { isInFieldApp: boolean }) {
  const [index, setIndex] = useState(0);
  const [isExpanded, setIsExpanded] = useExpansion(!isInFieldApp);
  const track = tracks[index] as Track;
  const audio = useAudio(track.src);
  const { pathname } = useLocation();
  // Field and staff screens need all their room, unless there is something to pause.
  const isInTheWay = isInFieldApp && !DASHBOARD.test(pathname) && !audio.isPlaying;

  function step(by: number, shouldPlay = audio.isPlaying) {
    flushSync(() => setIndex((index + by + tracks.length) % tracks.length));
    if (shouldPlay) audio.play();
  }

  const steps = [
    { label: "Previous track", icon: SkipBack, onClick: () => step(-1) },
    { label: "Restart", icon: RotateCcw, onClick: () => audio.seek(0) },
    { label: "Next track", icon: SkipForward, onClick: () => step(1) },
  ];

  return (
    <aside
      ref={reserveRoom}
      aria-label="Audio player"
      hidden={isInTheWay}
      className={`fixed inset-x-0 bottom-0 z-20 border-line border-t bg-surface cramped:hidden
        print:hidden ${isInFieldApp ? "max-md:bottom-bar" : "pb-[env(safe-area-inset-bottom)]"}`}
    >
      <audio {...audio.element} onEnded={() => index < tracks.length - 1 && step(1, true)} />
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-3 py-1 pr-1 pl-3 md:px-4">
        <Photo isTurning={isExpanded || audio.isPlaying} />
        <p className="w-0 flex-1 leading-tight">
          <strong className="block truncate">{track.title}</strong>
          <span role="status" className="block truncate text-muted text-sm">
            {audio.hasFailed ? CANNOT_PLAY : track.about}
          </span>
        </p>
        <PlayButton audio={audio} title={track.title} />
        <Button
          variant="quiet"
          size="icon"
          aria-label={isExpanded ? "Collapse player" : "Expand player"}
          aria-expanded={isExpanded}
          className="-ml-2"
          onClick={() => setIsExpanded(!isExpanded)}
        >
          <ChevronUp className={isExpanded ? "rotate-180" : ""} />
        </Button>
        {isExpanded && (
          <div className="flex w-full flex-wrap items-center gap-x-3 pr-2 pb-1 md:gap-x-6 md:pr-0">
            <div className="-ml-1 flex">
              {steps.map(({ label, icon: Icon, onClick }) => (
                <Button
                  key={label}
                  variant="quiet"
                  size="icon"
                  aria-label={label}
                  onClick={onClick}
                >
                  <Icon className="size-5" />
                </Button>
              ))}
            </div>
            <SeekBar audio={audio} className="w-32 grow" />
            <div className="flex items-center justify-between gap-x-3 max-md:w-full md:gap-x-6">
              <VolumeSlider audio={audio} className="w-28 pl-2" />
              <Button asChild onClick={() => setIsExpanded(false)}>
                <Link to="/join">Join &amp; Contribute</Link>
              </Button>
            </div>
          </div>
        )}
      </div>
    </aside>
  );
}
