import type { OpenedList } from "#backend/voter-import.ts";
import { formatCount } from "#domain/formats/text.ts";
import { CHANGES, changeLines, changeNotes } from "#domain/voters/list-changes.ts";
import { Button } from "#ui/button.tsx";
import { Notice } from "#ui/notice.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import { useListChanges } from "./use-list-changes.ts";

export function ComingChanges({ list }: { list: OpenedList }) {
  const { query, changes, part } = useListChanges(list);
  if (query.isError && !query.isFetching) {
    const retry = (
      <Button variant="quiet" onClick={() => query.refetch()}>
        Try again
      </Button>
    );
    return (
      <Notice tone="waiting" action={retry}>
        <strong>What will change could not be counted.</strong> {query.error.message}
      </Notice>
    );
  }

  const lines = changes ? changeLines(changes) : [];
  return (
    <section aria-label="What will change" className="grid grid-cols-1 gap-2">
      <h3 className="font-bold text-lg">What will change</h3>
      {!query.isSuccess && (
        <>
          <ProgressBar label="Compared so far" percent={100 * part} />
          <p className="text-muted text-sm">
            Comparing the file with the list. You can import without waiting.
          </p>
        </>
      )}
      {query.isSuccess && lines.length === 0 && <p className="text-muted">The file has no rows.</p>}
      <ul className="grid grid-cols-1 gap-1">
        {lines.map(({ kind, count, examples }) => (
          <li key={kind}>
            <strong className="tabular-nums">
              {CHANGES[kind]}: {formatCount(count)}
            </strong>{" "}
            <span className="block text-muted text-sm">
              {examples.join("; ")}
              {examples.length > 0 && count > examples.length && "; and others"}
            </span>
          </li>
        ))}
      </ul>
      {changes &&
        changeNotes(changes).map((note) => (
          <Notice key={note} tone="plain">
            {note}
          </Notice>
        ))}
    </section>
  );
}
