import type { UseQueryResult } from "@tanstack/react-query";
import type { RowFrom } from "#backend/calls.ts";
import { useRefresh } from "#widgets/staff/use-refresh.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export const HOLDS = "sending holds";

type Holds = UseQueryResult<RowFrom<"get_sending_holds">[]>;

/** What has stopped by itself. While something `isSending`, that can change at any moment. */
export function useSendingHolds(isSending = false): Holds {
  const holds = useServerQuery([HOLDS], (client) => client.rpc("get_sending_holds"));
  useRefresh(holds, isSending);
  return holds;
}

export function useIsHeld(channel: "email" | "text"): boolean {
  return useSendingHolds().data?.some((hold) => hold.channel === channel) ?? false;
}
