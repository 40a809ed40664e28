import { type RefObject, useEffect, useState } from "react";

/** The whole file, if that is how the host answers a request for a part of it. */
async function fetchIfWholeOnly(src: string, signal: AbortSignal): Promise<Blob | null> {
  const response = await fetch(src, { headers: { range: "bytes=0-1" }, signal });
  return response.status === 200 ? response.blob() : null;
}

function playFrom(media: HTMLMediaElement, url: string, shouldPlay: boolean): void {
  const { currentTime } = media;
  media.src = url;
  media.currentTime = currentTime;
  if (shouldPlay) media.play().catch(() => undefined);
}

/**
 * Some hosts ignore `Range`. Safari refuses what they send, and other browsers cannot seek in it,
 * so such a file is played from memory. True while that is being found out, or the file fetched.
 */
export function useAnyHost(ref: RefObject<HTMLMediaElement | null>, src: string): boolean {
  const [isFetching, setIsFetching] = useState(false);

  useEffect(() => {
    const media = ref.current;
    if (!media) return;
    const gone = new AbortController();
    let hasAsked = false;
    let isPausedByRefusal = false;
    let copy = "";

    const ask = async () => {
      isPausedByRefusal = false;
      if (hasAsked) return;
      hasAsked = true;
      setIsFetching(true);
      try {
        const whole = await fetchIfWholeOnly(src, gone.signal);
        if (!whole || gone.signal.aborted) return;
        copy = URL.createObjectURL(whole);
        playFrom(media, copy, !media.paused || isPausedByRefusal);
      } catch {
        // The element reports its own failure, and the next Play asks again.
        hasAsked = false;
      } finally {
        if (!gone.signal.aborted) setIsFetching(false);
      }
    };
    const noteRefusal = () => {
      isPausedByRefusal = media.paused;
    };

    media.addEventListener("play", ask, gone);
    media.addEventListener("error", noteRefusal, gone);
    return () => {
      gone.abort();
      URL.revokeObjectURL(copy);
      setIsFetching(false);
    };
  }, [ref, src]);

  return isFetching;
}
