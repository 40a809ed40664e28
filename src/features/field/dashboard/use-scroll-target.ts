import { type RefObject, useEffect, useRef } from "react";
import { useLocation } from "react-router-dom";

const SETTLING_MS = 1000;

/** Brings an element into view when the link that led here has its name as `state`. */
export function useScrollTarget(name: string): RefObject<HTMLDivElement | null> {
  const location = useLocation();
  const target = useRef<HTMLDivElement>(null);

  // What is above it is still being read at first, and pushes it down as it comes.
  useEffect(() => {
    if (location.state !== name) return;
    const growth = new ResizeObserver(() => target.current?.scrollIntoView());
    growth.observe(document.body);
    const timer = setTimeout(() => growth.disconnect(), SETTLING_MS);
    return () => {
      growth.disconnect();
      clearTimeout(timer);
    };
  }, [location, name]);

  return target;
}
