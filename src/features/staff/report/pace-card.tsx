import { CircleCheck, TriangleAlert } from "lucide-react";
import { Link } from "react-router-dom";
import { formatPercent, percent } from "#domain/figures/results.ts";
import { daysBetween, formatDate } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { type Goals, lacksGoals } from "#domain/report/goals.ts";
import { climbOf } from "#domain/report/history.ts";
import { type Outlook, verdictOf } from "#domain/report/outlook.ts";
import { Button } from "#ui/button.tsx";
import { Card } from "#ui/card.tsx";
import { TONES } from "#ui/tone.ts";
import { Chart } from "#widgets/charts/chart.tsx";
import type { Series } from "#widgets/charts/series.tsx";
import { useCan } from "#workspace/use-can.ts";
import type { ScopedReport } from "./calls.ts";
import { FigureLink } from "./figure-link.tsx";

type PaceProps = { report: ScopedReport; outlook: Outlook };

const ICONS = { good: CircleCheck, alert: TriangleAlert, plain: null };

function ClimbChart({ report, outlook: { pace, goal, electionDay } }: PaceProps) {
  const climb = climbOf(report, pace);
  const all: Series[] = [
    { name: "So far", look: "line", values: climb.map(({ soFar }) => soFar) },
    { name: "At this pace", look: "forecast", values: climb.map(({ forecast }) => forecast) },
    { name: "Goal", look: "goal", values: climb.map(() => goal) },
  ];
  const endsOnTheDay = climb.at(-1)?.day === electionDay;
  return (
    <Chart
      summary={`Supporters identified${endsOnTheDay ? ", to election day" : " in all"}`}
      across="Day"
      labels={climb.map(({ day }) => formatDate(day))}
      series={all.filter(({ values }) => values.some((value) => value !== null))}
    />
  );
}

/** The answer to "are we on pace?", before anything else. */
export function PaceCard({ report, outlook, goals }: PaceProps & { goals: Goals }) {
  const { pace, goal, days } = outlook;
  const { tone, headline, detail } = verdictOf(outlook);
  const canSetGoals = useCan("goals.edit");
  const Icon = ICONS[tone];
  const count = report.totals.all.supporters;
  const hasChart = report.days.length > 1 && count > 0;
  return (
    <Card
      className={`grid grid-cols-1 gap-x-8 gap-y-5
        ${hasChart ? "md:grid-cols-[2fr_3fr] print:grid-cols-2" : ""}`}
    >
      <div className="flex flex-col items-start gap-3">
        <h2
          className={`flex items-center gap-2 font-display font-semibold text-3xl tracking-tight
            ${Icon ? `rounded-control px-3 py-1.5 print:p-0 ${TONES[tone]}` : ""}`}
        >
          {Icon && <Icon className="size-7" />}
          {headline}
        </h2>
        <p className="text-lg leading-snug print:text-base">
          <strong>
            <FigureLink count={count} measure="supporters" scope={report.scope} of="so far" />
            {goal !== null && ` of ${formatCount(goal)}`}
          </strong>{" "}
          {(goal ?? count) === 1 ? "supporter" : "supporters"} identified
          {goal ? ` (${formatPercent(percent(count, goal))})` : ""}
        </p>
        <p className="text-lg leading-snug print:text-base">{detail}</p>
        {pace && days && (
          <p className="text-muted text-sm">
            {pace.daysLeft > 0 ? `${plural(pace.daysLeft, "day")} left` : "It is election day"}. The
            pace is that of the {plural(daysBetween(days.from, report.today), "day")} before today.
          </p>
        )}
        {lacksGoals(goals) && canSetGoals && (
          <Button asChild variant="primary" className="print:hidden">
            <Link to="/admin/goals">Set goals</Link>
          </Button>
        )}
      </div>
      {hasChart && <ClimbChart {...{ report, outlook }} />}
    </Card>
  );
}
