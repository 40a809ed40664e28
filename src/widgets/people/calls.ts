import type { UseQueryResult } from "@tanstack/react-query";
import type { Call } from "#backend/calls.ts";
import type { Tables } from "#backend/database-types.ts";
import { useServerQuery } from "#workspace/use-server.ts";

/** The first part of the key of every query about people. */
export const PEOPLE = "people";

export type Contact = Tables<"supporter_contacts">;

/** The first met comes first. Its key is not under `PEOPLE`, which the merge itself outdates. */
export function useContactsToMerge(ids: [string, string]): UseQueryResult<Contact[]> {
  return useServerQuery(["contacts to merge", ids], (client) =>
    client
      .from("supporter_contacts")
      .select()
      .in("id", ids)
      .is("archived_at", null)
      .order("created_at")
      .order("id")
      .retry(false),
  );
}

/** `taken` names the fields in which the merged contact's value wins. */
export function mergeContacts(keptId: string, mergedId: string, taken: string[]): Call<unknown> {
  return (client) => client.rpc("merge_contacts", { kept_id: keptId, merged_id: mergedId, taken });
}
