import { Link } from "react-router-dom";
import { describeFilter } from "#domain/lists/describe-filter.ts";
import type { SavedList } from "#domain/lists/saved-list.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { Notice } from "#ui/notice.tsx";
import { useCatalog } from "./catalog.tsx";
import { newListPath } from "./lists-path.ts";

/** In place of the builder, for a list that an organizer can use and not change. */
export function BorrowedCard({ list }: { list: SavedList }) {
  const { names } = useCatalog();
  const copy = (
    <Button variant="quiet" asChild>
      <Link to={newListPath({ copy: list.id })}>Make a Copy</Link>
    </Button>
  );
  return (
    <Card>
      <Notice tone="plain" action={copy} className="flex-wrap justify-end gap-y-0 *:[div]:basis-56">
        <strong>You can use this list, but not change it.</strong> You see only its people in your
        counties.
      </Notice>
      <p className="mt-4 text-lg">{describeFilter(list.filter, names)}.</p>
    </Card>
  );
}
