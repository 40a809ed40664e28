import { formatDate } from "#domain/formats/dates.ts";
import { formatCount, plural } from "#domain/formats/text.ts";
import { nameCounties } from "#domain/precincts/counties.ts";
import { goalsAt, mondayOf } from "#domain/report/goals.ts";
import { workTowardGoal } from "#domain/report/history.ts";
import { MEASURE_WORDS, MEASURES, type Measure } from "#domain/report/measures.ts";
import { NIGHTLY_REPORT } from "#domain/report/nightly-link.ts";
import type { NightlyReport } from "#domain/report/nightly-report.ts";
import { outlookOf, verdictOf } from "#domain/report/outlook.ts";
import { paceDays, paceOfCounties } from "#domain/report/pace.ts";
import { campaignTime, quietPhonesInWords } from "#domain/report/wording.ts";
import { dayWords } from "#domain/voting/calendar.ts";
import type { Cell, Letter, Section } from "./layout.ts";

const COUNTIES_SHOWN = 5;
const PARTIAL = "Figures in parentheses count only the weeks that had a goal.";

function doneSince({ days }: NightlyReport, first: string, measure: Measure): number {
  return days.reduce((sum, figures) => sum + (figures.day >= first ? figures[measure] : 0), 0);
}

function against(done: number, goal: number | null): Cell {
  return { figure: formatCount(done), ...(goal !== null && { of: `of ${formatCount(goal)}` }) };
}

function work(report: NightlyReport): Section {
  const { day, days, in_all: all } = report;
  const rows = MEASURES.map((measure) => {
    const goals = goalsAt(report.goals, measure, day);
    const toward = workTowardGoal({ days, totals: { all } }, report.goals, measure);
    const inAll = against(all[measure], goals.in_all);
    const isPartial = goals.in_all !== null && toward !== all[measure];
    const cells = [
      against(doneSince(report, day, measure), goals.today),
      against(doneSince(report, mondayOf(day), measure), goals.week),
      isPartial ? { ...inAll, of: `(${formatCount(toward)} ${inAll.of})` } : inAll,
    ];
    return { name: MEASURE_WORDS[measure].label, cells, isPartial };
  });
  const hasGoals = rows.some(({ cells }) => cells.some(({ of }) => of));
  return {
    title: hasGoals ? "Against goal" : "The work",
    table: { headers: ["Today", "This week", "In all"], rows },
    paragraphs: [
      ...(hasGoals ? [] : ["No goals have been set."]),
      ...(rows.some(({ isPartial }) => isPartial) ? [PARTIAL] : []),
    ],
  };
}

function pace({ day: today, days, in_all: all, goals }: NightlyReport): Section {
  const counted = { today, days, totals: { all } };
  const { headline, detail } = verdictOf(outlookOf(goals, counted, paceDays(counted)));
  return { title: headline, paragraphs: [detail] };
}

function behind({ day: today, days, goals, by_county }: NightlyReport): Section[] {
  const { in_all, recent } = by_county;
  const paces = paceOfCounties({ ...goals, today }, paceDays({ today, days }), in_all, recent);
  if (paces.length === 0) return [];

  const title = "Furthest behind";
  const short = paces.filter(({ shortBy }) => shortBy > 0);
  if (short.length === 0) return [{ title, paragraphs: ["No county is behind its share."] }];
  const rows = short.slice(0, COUNTIES_SHOWN).map(({ county, soFar, goal, endsAt, shortBy }) => ({
    name: county,
    cells: [against(soFar, goal), against(endsAt, null), against(shortBy, null)],
  }));
  const more = short.length - rows.length;
  return [
    {
      title,
      table: { headers: ["Supporters", "On pace for", "Short by"], rows },
      paragraphs:
        more > 0 ? [`${plural(more, "more county is", "more counties are")} behind.`] : [],
    },
  ];
}

export function reportLetter(report: NightlyReport): Letter {
  const { day, counties, time_zone, counted_at, is_recounting } = report;
  const ground = counties ? nameCounties(counties) : "the whole campaign";
  const phones = { title: "Phones not heard from", paragraphs: [quietPhonesInWords(report)] };
  const done = (measure: Measure, one: string) => plural(doneSince(report, day, measure), one);
  const recount = " A large change was still being counted, so these figures may be wrong.";
  return {
    subject:
      `Report for ${formatDate(day)}: ` +
      `${done("doors", "door")}, ${done("calls", "call")}, ${done("supporters", "supporter")}`,
    heading: dayWords(day),
    paragraphs: [
      `The day’s report for ${ground}, as counted on ${campaignTime(counted_at, time_zone)}.` +
        (is_recounting ? recount : ""),
    ],
    sections: [pace(report), work(report), ...behind(report), phones],
    action: "Open the report",
    path: "/admin",
    note: "You asked for this on the command center’s Overview, which says what each figure counts.",
    stops: { only: NIGHTLY_REPORT, label: "Stop the nightly report" },
  };
}
