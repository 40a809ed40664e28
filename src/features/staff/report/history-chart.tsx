import { sum } from "#domain/doors/figures.ts";
import { formatDate } from "#domain/formats/dates.ts";
import { formatCount } from "#domain/formats/text.ts";
import type { Aims } from "#domain/report/goals.ts";
import { daysWithin, fromFirst, periodsOf } from "#domain/report/history.ts";
import { MEASURE_WORDS } from "#domain/report/measures.ts";
import { figureListPath } from "#domain/report/report.ts";
import type { View } from "#domain/report/view.ts";
import { Chart } from "#widgets/charts/chart.tsx";
import type { Series } from "#widgets/charts/series.tsx";
import type { ScopedReport } from "./calls.ts";

type HistoryChartProps = { report: ScopedReport; aims: Aims; view: View };

export function HistoryChart({ report, aims, view: { dates, measure } }: HistoryChartProps) {
  const { label } = MEASURE_WORDS[measure];
  const days = daysWithin(report, dates);
  const { each, periods } = periodsOf(
    dates.from ? days : fromFirst(days, measure),
    measure,
    aims.weekly,
  );
  const counts = periods.map(({ count }) => count);
  const goals = periods.map(({ goal }) => goal);
  if (sum(counts) === 0) {
    return <p className="py-2 text-muted">No {label.toLowerCase()} on these days.</p>;
  }
  const series: Series[] = [{ name: label, look: "bars", values: counts }];
  if (goals.some(Boolean)) series.push({ name: "Goal", look: "goal", values: goals });
  const paths = periods.map(({ from, to }) =>
    figureListPath({ ...report.scope, from, to }, measure),
  );
  return (
    <Chart
      summary={`${label} by ${each}: ${formatCount(sum(counts))} altogether`}
      across={each === "day" ? "Day" : "Week from"}
      labels={periods.map(({ from }) => formatDate(from))}
      series={series}
      paths={paths}
    />
  );
}
