import { Link } from "react-router-dom";
import { formatCount } from "#domain/formats/text.ts";
import { MEASURE_WORDS, type Measure } from "#domain/report/measures.ts";
import { figureListPath, type Scope } from "#domain/report/report.ts";

type FigureLinkProps = {
  count: number;
  measure: Measure;
  scope: Scope;
  /** Whose or when, for someone who hears the link alone. */
  of: string;
};

/** A figure, which says what it counts and opens the list of those people. Zero has nobody to show. */
export function FigureLink({ count, measure, scope, of }: FigureLinkProps) {
  const { label, counts } = MEASURE_WORDS[measure];
  if (count === 0) return <span title={counts}>0</span>;
  return (
    <Link
      to={figureListPath(scope, measure)}
      title={counts}
      aria-label={`${label}, ${of}: ${formatCount(count)}`}
      className="relative underline decoration-1 decoration-edge underline-offset-4
        after:absolute after:-inset-3 after:-right-1.5 hover:decoration-2 hover:decoration-ink print:no-underline"
    >
      {formatCount(count)}
    </Link>
  );
}
