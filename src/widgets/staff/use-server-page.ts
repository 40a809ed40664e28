import type { UseQueryResult } from "@tanstack/react-query";
import { useState } from "react";
import type { Call } from "#backend/calls.ts";
import { type Paging, ROWS_PER_PAGE } from "#ui/pager.tsx";
import { useServerQuery } from "#workspace/use-server.ts";

/** The rows to ask for: `first` and `last` for `range()`, or `first` and `count` for an RPC. */
export type Span = { first: number; last: number; count: number };

/** A span as most RPCs take it. */
export function rowsIn({ first, count }: Span) {
  return { first_row: first, row_count: count };
}

export type ServerPage<Row> = { query: UseQueryResult<Row[]>; rows: Row[]; paging: Paging };

/** A page of a long list, for `Answer`, `Table` and `Pager`. A new key starts at the first page. */
export function useServerPage<Row>(
  key: unknown[],
  call: (span: Span) => Call<Row[]>,
): ServerPage<Row> {
  const list = JSON.stringify(key);
  const [place, setPlace] = useState({ list, page: 0 });
  const page = place.list === list ? place.page : 0;
  const onPage = (wanted: number) => setPlace({ list, page: wanted });

  // One more than is shown, to learn whether another page follows.
  const first = page * ROWS_PER_PAGE;
  const span = { first, last: first + ROWS_PER_PAGE, count: ROWS_PER_PAGE + 1 };
  const query = useServerQuery([...key, page], call(span));
  const found = query.data ?? [];
  // Dealing with the last row of the last page leaves it empty.
  if (page > 0 && query.isSuccess && !query.isFetching && found.length === 0) onPage(page - 1);

  return {
    query,
    rows: found.slice(0, ROWS_PER_PAGE),
    paging: { page, hasNext: found.length > ROWS_PER_PAGE, onPage },
  };
}
