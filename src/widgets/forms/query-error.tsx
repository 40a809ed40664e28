import type { UseQueryResult } from "@tanstack/react-query";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";

type Asked = Pick<UseQueryResult, "error" | "isFetching"> & { refetch(): unknown };

export function QueryError({ title, query }: { title: string; query: Asked }) {
  if (!query.error) return null;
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
