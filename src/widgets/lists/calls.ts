import type { UseQueryResult } from "@tanstack/react-query";
import { parsed } from "#backend/calls.ts";
import { type ListChoices, listChoicesSchema } from "#domain/lists/choices.ts";
import { type SavedList, savedListSchema } from "#domain/lists/saved-list.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export const LISTS = "lists";

/** All that is read of the people on lists, which a change to a saved list need not wait for. */
export const LISTED = "listed people";

/** Every saved list, by name. It takes `lists.manage`. */
export function useLists(enabled = true): UseQueryResult<SavedList[]> {
  const call = parsed(savedListSchema.array(), (client) => client.rpc("get_lists"));
  return useServerQuery([LISTS, "all"], call, enabled);
}

export function useListChoices(): UseQueryResult<ListChoices> {
  const call = parsed(listChoicesSchema, (client) => client.rpc("get_list_choices"));
  return useServerQuery([LISTED, "choices"], call);
}
