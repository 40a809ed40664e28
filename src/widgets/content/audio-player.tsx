import { Download } from "lucide-react";
import type { Track } from "#campaign/recordings.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { CANNOT_PLAY, PlayButton, SeekBar, VolumeSlider } from "./audio-controls.tsx";
import { useAudio } from "./use-audio.ts";

/** One recording, in a page that has its transcript. */
export function AudioPlayer({ track }: { track: Track }) {
  const audio = useAudio(track.src);
  return (
    <section
      aria-label="Listen to this interview"
      className="flex flex-wrap items-center gap-x-4 rounded-card border border-line bg-surface p-4"
    >
      <audio {...audio.element} />
      <PlayButton audio={audio} title={track.title} />
      <p className="min-w-0 flex-1 leading-snug">
        <strong className="block">{track.title}</strong>
        <span className="text-muted text-sm">{track.about}</span>
      </p>
      <SeekBar audio={audio} className="w-full" />
      <VolumeSlider audio={audio} className="mr-auto w-32" />
      <Button asChild>
        <a href={track.src} download>
          <Download className="size-5" />
          Download
        </a>
      </Button>
      {audio.hasFailed && (
        <Notice tone="alert" className="mt-3 w-full">
          {CANNOT_PLAY}
        </Notice>
      )}
    </section>
  );
}
