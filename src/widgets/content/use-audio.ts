import { type ComponentProps, useEffect, useRef, useState } from "react";
import { track } from "#backend/analytics.ts";
import { useAnyHost } from "./use-any-host.ts";

const FIRST_VOLUME = 0.75;

export type Audio = {
  /** For the `<audio>` element. */
  element: ComponentProps<"audio">;
  isPlaying: boolean;
  hasFailed: boolean;
  /** In seconds. The duration is 0 until the recording has begun to load. */
  position: number;
  duration: number;
  volume: number;
  play(): void;
  pause(): void;
  seek(seconds: number): void;
  setVolume(volume: number): void;
};

/** Nothing is fetched until someone presses Play. */
export function useAudio(src: string): Audio {
  const ref = useRef<HTMLAudioElement>(null);
  const isFetching = useAnyHost(ref, src);
  const [{ isPaused, hasError, ...times }, setState] = useState({
    isPaused: true,
    hasError: false,
    position: 0,
    duration: 0,
  });
  const [volume, setVolume] = useState(FIRST_VOLUME);

  useEffect(() => {
    if (ref.current) ref.current.volume = volume;
  }, [volume]);

  function read() {
    const { paused = true, error = null, currentTime = 0, duration = 0 } = ref.current ?? {};
    setState({
      isPaused: paused,
      hasError: error !== null,
      position: currentTime,
      duration: Number.isFinite(duration) ? duration : 0,
    });
  }

  function onPlay() {
    for (const other of document.querySelectorAll("audio"))
      if (other !== ref.current) other.pause();
    read();
  }

  // Safari's refusal of a host is no failure while the file is on its way by other means.
  const hasFailed = hasError && !isFetching;
  return {
    ...times,
    hasFailed,
    isPlaying: !isPaused && !hasFailed,
    volume,
    setVolume,
    element: {
      ref,
      src,
      preload: "none",
      onPlay,
      onPause: read,
      onError: read,
      onEmptied: read,
      onTimeUpdate: read,
      onDurationChange: read,
    },
    play() {
      track("audio_play", { recording: src });
      if (ref.current?.error) ref.current.load();
      // A failure comes as an error event too, and a pause meanwhile is none.
      ref.current?.play().catch(() => undefined);
    },
    pause: () => ref.current?.pause(),
    seek(seconds) {
      if (ref.current) ref.current.currentTime = seconds;
      read();
    },
  };
}
