import type { UseQueryResult } from "@tanstack/react-query";
import { parsed } from "#backend/calls.ts";
import { type SavedList, savedListSchema } from "#domain/lists/saved-list.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export const LISTS = "lists";

/** Every saved list, by name. It takes `lists.manage`. */
export function useLists(enabled = true): UseQueryResult<SavedList[]> {
  const call = parsed(savedListSchema.array(), (client) => client.rpc("get_lists"));
  return useServerQuery([LISTS, "all"], call, enabled);
}
