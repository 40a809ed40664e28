import { sum } from "#domain/doors/figures.ts";
import { formatPercent, percent } from "#domain/figures/results.ts";
import { formatCount } from "#domain/formats/text.ts";
import { ProgressBar } from "#ui/progress-bar.tsx";

type TallyBarsProps = {
  label: string;
  /** A count is undefined until it is known. */
  counts: Array<[answer: string, count: number | undefined]>;
};

/** How many gave each answer, and their share of all who gave one. */
export function TallyBars({ label, counts }: TallyBarsProps) {
  const total = sum(counts.map(([, count]) => count ?? 0));
  return (
    <ul aria-label={label} className="grid grid-cols-1 gap-2">
      {counts.map(([answer, count]) => (
        <li key={answer}>
          <p className="flex gap-2 tabular-nums">
            <span className="min-w-0 flex-1">{answer}</span>{" "}
            <strong>{count !== undefined && formatCount(count)}</strong>{" "}
            <span className="min-w-14 shrink-0 text-right text-muted">
              {formatPercent(percent(count ?? 0, total))}
            </span>
          </p>
          <ProgressBar label={answer} percent={percent(count ?? 0, total) ?? 0} />
        </li>
      ))}
    </ul>
  );
}
