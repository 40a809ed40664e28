import { useEffect, useEffectEvent, useState } from "react";
import { useCountdown } from "./use-countdown.ts";

const SIGNS_OF_LIFE = ["pointerdown", "keydown", "input", "focusin"];

/**
 * The seconds until someone is taken to have walked away: `seconds` after their last touch, or after
 * `since` if that is later. Null while there is neither.
 */
export function useTimeLeft(seconds: number, onLeft: () => void, since = 0): number | null {
  const [touchedAt, setTouchedAt] = useState(0);
  const from = Math.max(touchedAt, since);
  const countdown = useCountdown(from + seconds * 1000);
  const left = from === 0 ? null : countdown;
  const leave = useEffectEvent(onLeft);

  useEffect(() => {
    const stop = new AbortController();
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, () => setTouchedAt(Date.now()), stop);
    return () => stop.abort();
  }, []);
  useEffect(() => void (left === 0 && leave()), [left]);

  return left;
}
