import { formatPercent, percent } from "#domain/figures/results.ts";
import { formatCount } from "#domain/formats/text.ts";
import { type Aims, goalsAt } from "#domain/report/goals.ts";
import { MEASURE_WORDS, MEASURES, type Measure } from "#domain/report/measures.ts";
import { spansOf } from "#domain/report/sheet.ts";
import { Card } from "#ui/card.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import type { ScopedReport } from "./calls.ts";
import { FigureLink } from "./figure-link.tsx";

type ScoreboardProps = { report: ScopedReport; aims: Aims };

function MeasureCard({ report, aims, measure }: ScoreboardProps & { measure: Measure }) {
  const { label, counts } = MEASURE_WORDS[measure];
  const goals = goalsAt(aims, measure, report.today);
  const undated = report.totals.undated[measure];
  return (
    <Card title={label} className="flex flex-col">
      <dl className="grid grid-cols-3 gap-3 large-text:grid-cols-1">
        {spansOf(report).map((span) => {
          const [count, goal] = [span.figures[measure], goals[span.goal]];
          const share = goal ? percent(count, goal) : null;
          return (
            <div key={span.label} className="wrap-normal">
              <dt className="text-muted text-sm">{span.label}</dt>
              <dd className="font-display font-semibold text-2xl">
                <FigureLink
                  {...{ count, measure }}
                  scope={{ ...report.scope, ...span.dates }}
                  of={span.label.toLowerCase()}
                />
              </dd>
              {goal && share !== null ? (
                <dd className="mt-1 grid gap-1 text-muted text-sm">
                  <ProgressBar label={`${label}, ${span.label.toLowerCase()}`} percent={share} />
                  <span title={formatPercent(share)}>of {formatCount(goal)}</span>
                </dd>
              ) : null}
            </div>
          );
        })}
      </dl>
      <p className="mt-3 border-line border-t pt-2 text-muted text-sm leading-snug">
        {counts}
        {undated > 0 && ` “In all” has ${formatCount(undated)} with no date, from imports.`}
      </p>
    </Card>
  );
}

/** The six measures: today, this week and in all, against goal. */
export function Scoreboard(props: ScoreboardProps) {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(18rem,100%),1fr))] gap-3">
      {MEASURES.map((measure) => (
        <MeasureCard key={measure} {...props} measure={measure} />
      ))}
    </div>
  );
}
