import { type MouseEvent, useEffect, useRef, useState } from "react";
import { useLocation, useNavigationType } from "react-router-dom";
import { useWorkspace, type Workspace } from "#workspace/workspace.ts";

type Place<View> = { view: View; rows: number; row: number };

/** In memory, so that a searched name reaches neither the address bar nor the next person. */
const places = new WeakMap<Workspace, Place<unknown>>();

/** Whoever comes back from a contact finds the same search, tab and row. */
export function usePlaceInList<View>(isDrawn: boolean) {
  const workspace = useWorkspace();
  const isBack = [useNavigationType(), useLocation().state].some(
    (how) => how === "POP" || how === "back",
  );
  const [left] = useState(() => (isBack ? (places.get(workspace) as Place<View>) : undefined));
  const list = useRef<HTMLDivElement>(null);
  const rowsNow = () => [...(list.current?.querySelectorAll("li") ?? [])];

  useEffect(() => {
    if (!left || !isDrawn) return;
    list.current?.querySelectorAll("li")[left.row]?.scrollIntoView({ block: "center" });
  }, [left, isDrawn]);

  function remember({ target }: MouseEvent, view: View): void {
    const rows = rowsNow();
    const row = rows.findIndex((one) => one.contains(target as Node));
    places.set(workspace, { view, rows: rows.length, row });
  }

  return { left, list, remember };
}
