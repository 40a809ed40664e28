import { useEffect, useEffectEvent } from "react";

function isMeantForSomethingElse(event: KeyboardEvent): boolean {
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
  const isTyping =
    target instanceof Element && target.closest("input, textarea, select, [role=menu]");
  return Boolean(
    ctrlKey ||
      metaKey ||
      altKey ||
      repeat ||
      isTyping ||
      document.querySelector("[role=dialog], [role=alertdialog]"),
  );
}

/** Single keys, in lower case, that act anywhere on the page but in a field or behind a dialog. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const act = !isMeantForSomethingElse(event) && actions[event.key?.toLowerCase()];
    if (!act) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
