import { percent } from "#domain/figures/results.ts";
import { formatCount } from "#domain/formats/text.ts";
import { type Aims, goalsAt } from "#domain/report/goals.ts";
import { workTowardGoal } from "#domain/report/history.ts";
import { MEASURE_WORDS, MEASURES, type Measure } from "#domain/report/measures.ts";
import { spansOf } from "#domain/report/sheet.ts";
import { Card } from "#ui/card.tsx";
import { ProgressBar } from "#ui/progress-bar.tsx";
import type { ScopedReport } from "./calls.ts";
import { FigureLink } from "./figure-link.tsx";

type ScoreboardProps = { report: ScopedReport; aims: Aims };

type AgainstGoalProps = { label: string; count: number; toward: number; goal: number };

function AgainstGoal({ label, count, toward, goal }: AgainstGoalProps) {
  return (
    <dd className="mt-1 grid grid-cols-1 gap-1 text-muted text-sm leading-tight">
      <ProgressBar label={label} percent={percent(toward, goal) ?? 0} />
      {toward !== count && `${formatCount(toward)} `}of {formatCount(goal)}
      {toward !== count && " in weeks with a goal"}
    </dd>
  );
}

function MeasureCard({ report, aims, measure }: ScoreboardProps & { measure: Measure }) {
  const { label, counts } = MEASURE_WORDS[measure];
  const goals = goalsAt(aims, measure, report.today);
  const undated = report.totals.undated[measure];
  return (
    <Card title={label} className="row-span-3 grid grid-cols-1 grid-rows-subgrid gap-0">
      <dl className="grid grid-cols-[1fr_1fr_1fr] gap-3 large-text:grid-cols-1">
        {spansOf(report).map((span) => {
          const [count, goal] = [span.figures[measure], goals[span.goal]];
          const toward = span.goal === "in_all" ? workTowardGoal(report, aims, measure) : count;
          const when = span.label.toLowerCase();
          const scope = { ...report.scope, ...span.dates };
          return (
            <div key={when} className="wrap-normal">
              <dt className="text-muted text-sm">{span.label}</dt>
              <dd className="font-display font-semibold text-2xl">
                <FigureLink {...{ count, measure, scope }} of={when} />
              </dd>
              {!!goal && <AgainstGoal label={`${label}, ${when}`} {...{ count, toward, goal }} />}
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
    <div className="grid grid-cols-1 sm:grid-cols-2 xl:grid-cols-3 gap-3">
      {MEASURES.map((measure) => (
        <MeasureCard key={measure} {...props} measure={measure} />
      ))}
    </div>
  );
}
