import type { ReactNode } from "react";
import { Navigate, useNavigate } from "react-router-dom";
import { Pager, ROWS_PER_PAGE } from "#ui/pager.tsx";
import { addressOf, usePlace } from "./use-place.ts";

type PagedProps = { total: number; empty: string; children: ReactNode };

/** One page of a group's table, or the words for a group with nobody in it. */
export function Paged({ total, empty, children }: PagedProps) {
  const { tab, page } = usePlace();
  const navigate = useNavigate();
  const pages = Math.ceil(total / ROWS_PER_PAGE);

  if (total === 0) return <p className="py-8 text-center text-muted">{empty}</p>;
  if (page >= pages) return <Navigate to={addressOf({ tab, page: pages - 1 })} replace />;
  return (
    <>
      {children}
      <Pager
        page={page}
        pages={pages}
        hasNext={page + 1 < pages}
        onPage={(wanted) => navigate(addressOf({ tab, page: wanted }))}
      />
    </>
  );
}
