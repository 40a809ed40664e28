import type { UseQueryResult } from "@tanstack/react-query";
import type { Filter } from "#domain/lists/filter.ts";
import { useSettled } from "#ui/use-settled.ts";
import { type Counts, useCounts } from "./calls.ts";
import { useCatalog } from "./catalog.tsx";

/** While `isStale`, the counts are those of an earlier filter. */
export type LiveCounts = { query: UseQueryResult<Counts>; isStale: boolean };

export function useLiveCounts(filter: Filter): LiveCounts {
  const { lists } = useCatalog();
  const namesLists = JSON.stringify(filter).includes('"in_list"');
  const revision = namesLists ? lists.map(({ changed_at }) => changed_at).join() : "";
  const wanted = JSON.stringify({ filter, revision });
  const settled = useSettled(wanted);
  const query = useCounts(JSON.parse(settled));
  return { query, isStale: wanted !== settled || query.isFetching };
}
