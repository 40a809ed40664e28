import type { UseQueryResult } from "@tanstack/react-query";
import { useServerQuery } from "#workspace/use-server.ts";

/** Every contact in the precinct, for someone who may read them all. */
export function useContactsOnServer(precinctId: string, isWanted: boolean): UseQueryResult {
  return useServerQuery(
    ["contacts", "in precinct", precinctId],
    (client) => client.rpc("get_precinct_contacts", { target_precinct_id: precinctId }),
    isWanted,
  );
}
