import type { UseQueryResult } from "@tanstack/react-query";
import type { RowFrom } from "#backend/calls.ts";
import { useCan } from "#workspace/use-can.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export type Organizer = RowFrom<"list_organizers">;

/** Only staff ask. Its key is outdated by any change to an account. */
export function useOrganizers(): UseQueryResult<Organizer[]> {
  return useServerQuery(
    ["accounts", "organizers"],
    (client) => client.rpc("list_organizers"),
    useCan("accounts.manage") === true,
  );
}
