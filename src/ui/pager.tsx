import { Button } from "./button.tsx";

export type Paging = { page: number; hasNext: boolean; onPage(page: number): void };

export const ROWS_PER_PAGE = 25;

/** `page` counts from 0, and `pages` is for when they can be counted. With only one it shows nothing. */
export function Pager({ page, pages, hasNext, onPage }: Paging & { pages?: number }) {
  if (page === 0 && !hasNext) return null;
  return (
    <div className="mt-3 flex items-center justify-between gap-3 print:*:[button]:invisible">
      <Button disabled={page === 0} onClick={() => onPage(page - 1)}>
        Previous
      </Button>
      <p aria-live="polite" className="text-muted">
        Page {page + 1}
        {pages && ` of ${pages}`}
      </p>
      <Button disabled={!hasNext} onClick={() => onPage(page + 1)}>
        Next
      </Button>
    </div>
  );
}
