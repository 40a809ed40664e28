import { useEffect, useEffectEvent, useState } from "react";
import { useCountdown } from "#ui/use-countdown.ts";

const SIGNS_OF_LIFE = ["pointerdown", "keydown", "input", "focusin"];

/**
 * The seconds until someone is taken to have walked away: null until they touch the screen, and
 * again `seconds` after each touch. A screen that goes dark, or out of sight, is left at once.
 */
export function useTimeLeft(seconds: number, onLeft: () => void): number | null {
  const [touchedAt, setTouchedAt] = useState<number | null>(null);
  const countdown = useCountdown(touchedAt === null ? 0 : touchedAt + seconds * 1000);
  const left = touchedAt === null ? null : countdown;
  const leave = useEffectEvent(onLeft);

  useEffect(() => {
    const stop = new AbortController();
    for (const sign of SIGNS_OF_LIFE) addEventListener(sign, () => setTouchedAt(Date.now()), stop);
    document.addEventListener("visibilitychange", () => document.hidden && leave(), stop);
    return () => stop.abort();
  }, []);
  useEffect(() => void (left === 0 && leave()), [left]);

  return left;
}
