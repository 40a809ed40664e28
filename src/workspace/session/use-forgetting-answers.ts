import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { countiesWith } from "#domain/accounts/permissions.ts";
import { useProfile, useSyncSummary } from "#workspace/workspace.ts";

/** Drops what the server has told this page, once the role, a county or the session that could ask is gone. */
export function useForgettingAnswers(): void {
  const queryClient = useQueryClient();
  const counties = countiesWith(useProfile(), "accounts.read");
  const ground = counties?.join("\n") ?? "everywhere";
  const hasEnded = useSyncSummary()?.problem === "signed-out";

  useEffect(() => {
    if (hasEnded) void queryClient.resetQueries();
  }, [hasEnded, queryClient]);
  useEffect(() => {
    if (ground) return () => queryClient.removeQueries({ type: "inactive" });
  }, [ground, queryClient]);
}
