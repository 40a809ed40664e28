import { useEffect, useState } from "react";

const HAS_VISITED = "porchlight-player-seen";
const COLLAPSE_PAST_PX = 200;
const DESKTOP = "(min-width: 768px)";

function isFirstVisit(): boolean {
  try {
    return !localStorage.getItem(HAS_VISITED);
  } catch {
    return false;
  }
}

/** Open on a first visit. It gets out of the way of a form, and on a desk of reading. */
export function useExpansion(mayIntroduce: boolean): [boolean, (isExpanded: boolean) => void] {
  const [isExpanded, setIsExpanded] = useState(() => mayIntroduce && isFirstVisit());

  useEffect(() => {
    if (!isExpanded) return;
    if (isFirstVisit()) localStorage.setItem(HAS_VISITED, "yes");

    const stop = new AbortController();
    const onScroll = () =>
      scrollY > COLLAPSE_PAST_PX && matchMedia(DESKTOP).matches && setIsExpanded(false);
    const onFocus = ({ target }: FocusEvent) =>
      target instanceof Element && target.closest("form") && setIsExpanded(false);
    addEventListener("scroll", onScroll, stop);
    addEventListener("focusin", onFocus, stop);
    return () => stop.abort();
  }, [isExpanded]);

  return [isExpanded, setIsExpanded];
}
