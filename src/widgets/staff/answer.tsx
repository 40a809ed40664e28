import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Loading } from "#ui/loading.tsx";
import { QueryError } from "#widgets/forms/query-error.tsx";

type AnswerProps<Data> = {
  query: UseQueryResult<Data>;
  /** What failed, as in "Failed to load campaign data". */
  failure: string;
  /** Stands in for an answer that is an empty list. */
  empty?: string;
  children(data: Data): ReactNode;
};

/** The loading, failed, offline and empty states of what staff ask the server. */
export function Answer<Data>({ query, failure, empty, children }: AnswerProps<Data>) {
  const { data, isPending } = query;
  const isEmpty = empty && Array.isArray(data) && data.length === 0;
  return (
    <>
      <QueryError title={failure} query={query} />
      {isPending && <Loading />}
      {data !== undefined &&
        (isEmpty ? <p className="py-2 text-muted">{empty}</p> : children(data))}
    </>
  );
}
