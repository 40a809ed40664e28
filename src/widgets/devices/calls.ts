import type { UseQueryResult } from "@tanstack/react-query";
import type { Call, RowFrom } from "#backend/calls.ts";
import { useServerQuery } from "#workspace/use-server.ts";

export const SESSIONS = "sessions";

export type SignedInDevice = RowFrom<"get_sessions">;

export function useSessions(userId: string): UseQueryResult<SignedInDevice[]> {
  return useServerQuery([SESSIONS, userId], (client) =>
    client.rpc("get_sessions", { target_user_id: userId }),
  );
}

/** With no session, all of theirs but this device's. Gives how many were ended. */
export function endSessions(userId: string, sessionId: string | undefined): Call<number> {
  return (client) =>
    client.rpc("end_sessions", { target_user_id: userId, target_session_id: sessionId });
}
