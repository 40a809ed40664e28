import { UserPlus } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Link } from "react-router-dom";
import { site } from "#campaign/site.ts";

/** A card in a list is a link from edge to edge. */
const CONTROLS = "main :is(a, li:has(a), button, form, input, summary, canvas, [controls]), footer";

/** It comes back only when the page has stopped moving, so that it does not flicker between lines. */
const REST_MS = 300;

function* boxesToKeepClear(): Generator<DOMRect> {
  for (const control of document.querySelectorAll(CONTROLS)) yield control.getBoundingClientRect();
  const texts = document.createTreeWalker(
    document.querySelector("main") ?? document,
    NodeFilter.SHOW_TEXT,
  );
  const range = document.createRange();
  while (texts.nextNode()) {
    range.selectNode(texts.currentNode);
    yield* range.getClientRects();
  }
}

function coversSomething(badge: Element): boolean {
  const { top, right, bottom, left } = badge.getBoundingClientRect();
  for (const box of boxesToKeepClear()) {
    if (box.left < right && box.right > left && box.top < bottom && box.bottom > top) return true;
  }
  return false;
}

/** Floats in the corner, and steps aside whenever it would cover text, a control or a form. */
export function JoinBadge() {
  const badge = useRef<HTMLElement>(null);
  const [isClear, setIsClear] = useState(false);

  useEffect(() => {
    let comingBack: ReturnType<typeof setTimeout> | undefined;
    function look() {
      clearTimeout(comingBack);
      if (!badge.current || coversSomething(badge.current)) setIsClear(false);
      else comingBack = setTimeout(() => setIsClear(true), REST_MS);
    }
    const stop = new AbortController();
    const pageSize = new ResizeObserver(look);
    // The border box, since the body's padding follows the player's height.
    pageSize.observe(document.body, { box: "border-box" });
    addEventListener("scroll", look, stop);
    addEventListener("resize", look, stop);
    return () => {
      clearTimeout(comingBack);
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
