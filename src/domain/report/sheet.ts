// The report as plain rows, for paper and for a spreadsheet.

import { toCsv } from "#domain/formats/csv.ts";
import { type Aims, type GoalsAt, goalsAt } from "./goals.ts";
import { daysWithin, workTowardGoal } from "./history.ts";
import { MEASURE_WORDS, MEASURES, type Measure } from "./measures.ts";
import type { Cut, Report, ReportCut } from "./report.ts";
import type { Dates } from "./view.ts";
import {
  CUT_LABELS,
  campaignTime,
  countiesInWords,
  datesInWords,
  quietPhonesInWords,
  RECOUNTING,
  rowName,
} from "./wording.ts";

/** The three spans that are measured against goal, with the days of each. */
export function spansOf({ today, week_start, totals }: Report) {
  const span = (label: string, goal: keyof GoalsAt, figures: typeof totals.all, dates: Dates) => ({
    label,
    goal,
    figures,
    dates,
  });
  return [
    span("Today", "today", totals.today, { from: today, to: today }),
    span("This week", "week", totals.week, { from: week_start, to: today }),
    span("In all", "in_all", totals.all, {}),
  ];
}

export type SheetRow = { key: string; name: string; where?: string; figures: Array<number | null> };

export type Sheet = {
  /** Whose work it is, in words. */
  subject: string;
  report: Report;
  aims: Aims;
  dates: Dates;
  by: Cut;
  cut: ReportCut;
};

const inOrder = (figures: Record<Measure, number>) => MEASURES.map((measure) => figures[measure]);

export function totalRows({ report, aims }: Sheet): SheetRow[] {
  const rows: SheetRow[] = spansOf(report).flatMap(({ label, goal, figures }) => {
    const goals = MEASURES.map((measure) => goalsAt(aims, measure, report.today)[goal]);
    const done = { key: label, name: label, figures: inOrder(figures) };
    const hasGoal = goals.some((one) => one !== null);
    return hasGoal ? [done, { key: goal, name: `${label}: goal`, figures: goals }] : [done];
  });
  const toward = MEASURES.map((measure) =>
    goalsAt(aims, measure, report.today).in_all === null
      ? null
      : workTowardGoal(report, aims, measure),
  );
  const isPartial = MEASURES.some(
    (measure, at) => (toward[at] ?? Infinity) < report.totals.all[measure],
  );
  return isPartial
    ? [...rows, { key: "toward", name: "In all: toward goal", figures: toward }]
    : rows;
}

export function cutRows({ by, cut }: Sheet): SheetRow[] {
  return cut.rows.map((row) => ({
    key: row.id,
    name: rowName(by, row),
    where: countiesInWords(row.counties),
    figures: inOrder(row),
  }));
}

export function cutTotalRow({ cut }: Sheet): SheetRow {
  return { key: "", name: "Total", figures: inOrder(cut.total) };
}

/** One table, whose first column says what kind of row each is, so that a spreadsheet can filter it. */
export function sheetAsCsv(sheet: Sheet): string {
  const { subject, report, dates, by, cut } = sheet;
  const lines = (kind: string, rows: Omit<SheetRow, "key">[]) =>
    rows.map(({ name, where = "", figures }) => [
      kind,
      name,
      where,
      ...figures.map((figure) => String(figure ?? "")),
    ]);
  const note = (kind: string, name: string) =>
    lines(kind, [{ name, figures: MEASURES.map(() => null) }]);
  const days = daysWithin(report, dates).map((day) => ({ name: day.day, figures: inOrder(day) }));
  return toCsv([
    ["Kind", "Name", "Where", ...MEASURES.map((measure) => MEASURE_WORDS[measure].label)],
    ...note("Report of", subject),
    ...note("Counted", campaignTime(report.counted_at, report.time_zone)),
    ...(report.is_recounting || cut.is_recounting ? note("Note", RECOUNTING) : []),
    ...note("Phones", quietPhonesInWords(report)),
    ...lines("Summary", totalRows(sheet)),
    ...lines("Chosen days", [{ ...cutTotalRow(sheet), name: datesInWords(dates) }]),
    ...lines(CUT_LABELS[by], cutRows(sheet)),
    ...lines("Day", days),
  ]);
}
