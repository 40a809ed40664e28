import { Pause, Play, Volume2 } from "lucide-react";
import { Button } from "#ui/button.tsx";
import type { Audio } from "./use-audio.ts";

export const CANNOT_PLAY = "This recording could not be loaded. Check your connection.";

const SLIDER = "h-target min-w-0 flex-1 cursor-pointer accent-action disabled:cursor-default";

/** As m:ss. */
function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

export function PlayButton({ audio, title }: { audio: Audio; title: string }) {
  const Icon = audio.isPlaying ? Pause : Play;
  return (
    <Button
      variant="primary"
      size="icon"
      className="rounded-full!"
      aria-label={`${audio.isPlaying ? "Pause" : "Play"} ${title}`}
      onClick={audio.isPlaying ? audio.pause : audio.play}
    >
      <Icon className="size-5 fill-current" />
    </Button>
  );
}

export function SeekBar({ audio, className }: { audio: Audio; className: string }) {
  const { position, duration } = audio;
  return (
    <div className={`flex items-center gap-2 text-sm tabular-nums wrap-normal ${className}`}>
      <span>{clock(position)}</span>
      <input
        type="range"
        aria-label="Seek"
        aria-valuetext={`${clock(position)} of ${clock(duration)}`}
        max={Math.ceil(duration)}
        value={Math.floor(position)}
        disabled={duration === 0}
        onChange={({ target }) => audio.seek(target.valueAsNumber)}
        className={SLIDER}
      />
      <span>{duration > 0 ? clock(duration) : "–:––"}</span>
    </div>
  );
}

export function VolumeSlider({ audio, className }: { audio: Audio; className: string }) {
  return (
    <div className={`flex items-center gap-2 ${className}`}>
      <Volume2 className="size-5" />
      <input
        type="range"
        aria-label="Volume"
        value={Math.round(audio.volume * 100)}
        onChange={({ target }) => audio.setVolume(target.valueAsNumber / 100)}
        className={SLIDER}
      />
    </div>
  );
}
