import { useQueryClient } from "@tanstack/react-query";
import { useEffect } from "react";
import { useCan } from "#workspace/use-can.ts";
import { useSyncSummary } from "#workspace/workspace.ts";

/** Drops what the server has told this page, once the role or the session that could ask is gone. */
export function useForgettingAnswers(): void {
  const queryClient = useQueryClient();
  const readsEveryone = useCan("accounts.read");
  const hasEnded = useSyncSummary()?.problem === "signed-out";

  useEffect(() => {
    if (hasEnded) void queryClient.resetQueries();
  }, [hasEnded, queryClient]);
  useEffect(() => {
    if (readsEveryone) return () => queryClient.removeQueries({ type: "inactive" });
  }, [readsEveryone, queryClient]);
}
