import { UserPlus } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { site } from "#campaign/site.ts";

/** A card in a list is a link from edge to edge. */
const CONTROLS = "main :is(a, li:has(a), button, form, input, summary, canvas, [controls]), footer";

function coversControl(badge: Element): boolean {
  const { top, right, bottom, left } = badge.getBoundingClientRect();
  return [...document.querySelectorAll(CONTROLS)].some((control) => {
    const box = control.getBoundingClientRect();
    return box.left < right && box.right > left && box.top < bottom && box.bottom > top;
  });
}

/** Floats in the corner, and steps aside whenever it would cover a control or a form. */
export function JoinBadge() {
  const badge = useRef<HTMLElement>(null);
  const [isClear, setIsClear] = useState(false);

  useEffect(() => {
    const look = () => setIsClear(badge.current !== null && !coversControl(badge.current));
    const stop = new AbortController();
    const pageSize = new ResizeObserver(look);
    // The border box, since the body's padding follows the player's height.
    pageSize.observe(document.body, { box: "border-box" });
    addEventListener("scroll", look, stop);
    addEventListener("resize", look, stop);
    return () => {
      pageSize.disconnect();
      stop.abort();
    };
  }, []);

  return (
    <aside
      ref={badge}
      aria-label={site.badge}
      className={`fixed right-4 bottom-[calc(var(--player-height,0px)+1rem)] z-20 print:hidden
        ${isClear ? "animate-rise" : "invisible"}`}
    >
      <Link
        to="/signup?source=join_campaign"
        className="flex min-h-target items-center gap-2 rounded-full bg-accent px-3.5 font-bold
          text-on-accent shadow-raised hover:brightness-105"
      >
        <UserPlus className="size-5" />
        <span className="max-md:sr-only">{site.badge}</span>
      </Link>
    </aside>
  );
}
