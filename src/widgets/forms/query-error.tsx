import type { UseQueryResult } from "@tanstack/react-query";
import { createContext, useContext } from "react";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";

type Asked = Pick<UseQueryResult, "error" | "isFetching"> & { data?: unknown; refetch(): unknown };

/** The message of a failure that the page shows at its top. */
export const CauseAlreadyGiven = createContext<string | undefined>(undefined);

export function QueryError({ title, query }: { title: string; query: Asked }) {
  const given = useContext(CauseAlreadyGiven);
  if (!query.error) return null;
  if (query.error.message === given) {
    return query.data === undefined ? <p className="text-muted">{title}.</p> : null;
  }
  const retry = (
    <Button variant="quiet" disabled={query.isFetching} onClick={() => query.refetch()}>
      Try again
    </Button>
  );
  return (
    <Notice
      tone="waiting"
      action={retry}
      className="flex-wrap justify-end gap-y-0 *:[div]:basis-[min(14rem,80%)]"
    >
      <strong>{title}.</strong> {query.error.message}
    </Notice>
  );
}
