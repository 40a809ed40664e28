import { useState } from "react";
import { Outlet, useOutletContext } from "react-router-dom";
import type { PrecinctStats } from "#widgets/figures/calls.ts";

export type PrecinctSelection = {
  ids: ReadonlySet<string>;
  select(precincts: PrecinctStats[], isSelected: boolean): void;
  clear(): void;
};

/** Above the pages, so that what is ticked in Precincts is shaded on Organizing's map. */
export function SelectingPrecincts() {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  function select(precincts: PrecinctStats[], isSelected: boolean) {
    const next = new Set(ids);
    for (const { precinct_id } of precincts) next[isSelected ? "add" : "delete"](precinct_id);
    setIds(next);
  }
  const selection: PrecinctSelection = { ids, select, clear: () => setIds(new Set()) };
  return <Outlet context={selection} />;
}

export function usePrecinctSelection(): PrecinctSelection {
  return useOutletContext();
}
