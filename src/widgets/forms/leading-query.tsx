import { type UseQueryResult, useQueryClient } from "@tanstack/react-query";
import { type ReactNode, useCallback, useEffect } from "react";
import { CauseAlreadyGiven, QueryError } from "./query-error.tsx";

type LeadingQueryProps = { title: string; query: UseQueryResult; children: ReactNode };

/** For a page of many queries. What stops its leading one is said once, and all are tried again together. */
export function LeadingQuery({ title, query: { error, isFetching }, children }: LeadingQueryProps) {
  const client = useQueryClient();
  const refetch = useCallback(
    () =>
      void client.refetchQueries(
        { type: "active", predicate: ({ state }) => state.status === "error" },
        { cancelRefetch: false },
      ),
    [client],
  );
  const hasFailed = !!error;
  // When it recovers by itself, so must those that it spoke for.
  useEffect(() => (hasFailed ? refetch : undefined), [hasFailed, refetch]);
  return (
    <>
      <QueryError title={title} query={{ error, isFetching, refetch }} />
      <CauseAlreadyGiven.Provider value={error?.message}>{children}</CauseAlreadyGiven.Provider>
    </>
  );
}
