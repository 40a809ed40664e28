// The report as plain rows, for paper and for a spreadsheet.

import { toCsv } from "#domain/formats/csv.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { aimsFor, type Goals, type GoalsAt, goalsAt } from "./goals.ts";
import { daysWithin, goalWithin, workTowardGoal } from "./history.ts";
import { MEASURE_WORDS, MEASURES, type Measure } from "./measures.ts";
import { type Outlook, verdictOf } from "./outlook.ts";
import { type Cut, type Report, type ReportCut, rowScope, type Scope } from "./report.ts";
import type { Dates } from "./view.ts";
import {
  CUT_LABELS,
  campaignTime,
  datesInWords,
  quietPhonesInWords,
  RECOUNTING,
  rowName,
  SHARED_COUNTIES,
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

/** One for each measure, in order. */
type Cells = Array<number | null>;

export type SheetRow = { key: string; name: string; where?: string; figures: Cells; goals?: Cells };

export type Sheet = {
  /** Whose work it is, in words. */
  subject: string;
  report: Report;
  outlook: Outlook;
  goals: Goals;
  part: Scope;
  dates: Dates;
  by: Cut;
  cut: ReportCut;
};

const inOrder = (figures: Record<Measure, number>) => MEASURES.map((measure) => figures[measure]);

function goalsWithin({ goals, dates }: Sheet, part: Scope): Cells {
  return MEASURES.map((measure) => goalWithin(aimsFor(goals, part), measure, dates));
}

export function totalRows(sheet: Sheet): SheetRow[] {
  const { report } = sheet;
  const aims = aimsFor(sheet.goals, sheet.part);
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
    ? [...rows, { key: "toward", name: "In all: in weeks with a goal", figures: toward }]
    : rows;
}

export function cutRows(sheet: Sheet): SheetRow[] {
  const { part, by, cut } = sheet;
  return cut.rows.map((row) => ({
    key: row.id,
    name: rowName(by, row),
    where: nameCounties(row.counties),
    figures: inOrder(row),
    goals: goalsWithin(sheet, rowScope(part, by, row)),
  }));
}

export function cutTotalRow(sheet: Sheet): SheetRow {
  return {
    key: "",
    name: "Total",
    figures: inOrder(sheet.cut.total),
    goals: goalsWithin(sheet, sheet.part),
  };
}

/** One table, whose first column says what kind of row each is, so that a spreadsheet can filter it. */
export function sheetAsCsv(sheet: Sheet): string {
  const { subject, report, dates, by, cut } = sheet;
  const lines = (kind: string, rows: Omit<SheetRow, "key">[]) =>
    rows.flatMap(({ name, where = "", figures, goals }) => {
      const line = (label: string, cells: Cells) => [
        label,
        name,
        where,
        ...cells.map((cell) => String(cell ?? "")),
      ];
      return [line(kind, figures), ...(goals?.some(Boolean) ? [line(`${kind}: goal`, goals)] : [])];
    });
  const note = (kind: string, name: string) =>
    lines(kind, [{ name, figures: MEASURES.map(() => null) }]);
  const { headline, detail } = verdictOf(sheet.outlook);
  const days = daysWithin(report, dates).map((day) => ({ name: day.day, figures: inOrder(day) }));
  return toCsv([
    ["Kind", "Name", "Where", ...MEASURES.map((measure) => MEASURE_WORDS[measure].label)],
    ...note("Report of", subject),
    ...note("Counted", campaignTime(report.counted_at, report.time_zone)),
    ...(report.is_recounting || cut.is_recounting ? note("Note", RECOUNTING) : []),
    ...note("Pace", `${headline}. ${detail}`),
    ...(by === "organizer" ? note("Note", SHARED_COUNTIES) : []),
    ...note("Phones", quietPhonesInWords(report)),
    ...lines("Summary", totalRows(sheet)),
    ...lines("Chosen days", [{ ...cutTotalRow(sheet), name: datesInWords(dates) }]),
    ...lines(CUT_LABELS[by], cutRows(sheet)),
    ...lines("Day", days),
  ]);
}
