import { describe, expect, test } from "vitest";
import { addDays } from "#domain/formats/dates.ts";
import { figureAskedFor } from "#domain/report/figure-list.ts";
import { aimsFor, type Goals, lacksGoals } from "#domain/report/goals.ts";
import { climbOf, goalWithin, periodsOf, workTowardGoal } from "#domain/report/history.ts";
import { NO_FIGURES } from "#domain/report/measures.ts";
import { outlookOf, standingOf, verdictOf } from "#domain/report/outlook.ts";
import { paceDays } from "#domain/report/pace.ts";
import type { Cut, Report } from "#domain/report/report.ts";
import { sheetAsCsv } from "#domain/report/sheet.ts";
import { type Dates, narrowedTo, readView, viewPath, widenedFrom } from "#domain/report/view.ts";
import { quietPhonesInWords } from "#domain/report/wording.ts";

/** A Wednesday. */
const TODAY = "2026-10-14";

/** Ten doors and two supporters on each of that many days, today's last. */
function reportOf(length: number, imported = 0): Report {
  const worth = (days: number) => ({ ...NO_FIGURES, doors: 10 * days, supporters: 2 * days });
  const all = { ...worth(length), supporters: 2 * length + imported };
  const undated = { ...NO_FIGURES, supporters: imported };
  return {
    counted_at: "2026-10-15T02:30:00Z",
    time_zone: "America/Chicago",
    today: TODAY,
    week_start: "2026-10-12",
    days: Array.from({ length }, (_, at) => ({
      day: addDays(TODAY, at + 1 - length),
      ...worth(1),
    })),
    totals: { today: worth(1), week: worth(3), range: all, all, undated },
    quiet_phones: { count: 0, since: null },
    is_recounting: false,
  };
}

const GOALS: Goals = {
  today: TODAY,
  election_day: "2026-11-03",
  win_number: 80,
  shares: [{ county: "Story", share: 500 }],
  weekly: [{ from_week: "2026-10-05", goals: { doors: 70 } }],
  organizers: [],
};

const outlook = (goals: Partial<Goals>, report: Report, part = {}) => {
  const all = { ...GOALS, ...goals };
  return outlookOf({ ...all, ...aimsFor(all, part) }, report, paceDays(report));
};

test.each([
  ["On pace", {}, 20],
  ["Behind pace", { win_number: 81 }, 20],
  ["Goal reached", { win_number: 40 }, 20],
  ["No goal to measure by", { win_number: null }, 20],
  ["No election day yet", { election_day: null }, 20],
  ["The election is over", { election_day: "2026-10-13" }, 20],
  ["Too early to tell", {}, 1],
  ["No work yet", {}, 0],
])("the headline is “%s”", (headline, goals, days) => {
  expect(verdictOf(outlook(goals, reportOf(days))).headline).toBe(headline);
});

test("after the election, goals are to be set again", () => {
  const lacks = (election_day: string) => lacksGoals({ ...GOALS, election_day });
  expect([TODAY, "2026-10-13"].map(lacks)).toEqual([false, true]);
});

test("a county is measured against its share, and a volunteer against nothing", () => {
  expect(outlook({}, reportOf(20), { county: "Story" }).pace?.shortBy).toBe(420);
  expect(outlook({}, reportOf(20), { volunteer_id: "v" }).goal).toBeNull();
  expect([0.49, 0.99, 1].map((reach) => standingOf({ reach }))).toEqual(["far", "behind", "ahead"]);
});

describe("the charts", () => {
  test("the climb starts from imported support, and ends where the pace does", () => {
    const report = reportOf(3, 100);
    const climb = climbOf(report, outlook({}, report).pace);
    expect(climb[0]).toEqual({ day: "2026-10-12", soFar: 102, forecast: null });
    expect(climb[2]).toEqual({ day: TODAY, soFar: 106, forecast: 106 });
    expect(climb.at(-1)).toEqual({ day: "2026-11-03", soFar: null, forecast: 146 });
  });

  test("many days become weeks that lose nothing, and a part of a week has a part of its goal", () => {
    const { each, periods } = periodsOf(reportOf(100).days, "doors", GOALS.weekly);
    expect(each).toBe("week");
    expect(periods.reduce((sum, { count }) => sum + count, 0)).toBe(1000);
    expect(periods.slice(-3).map(({ goal }) => goal)).toEqual([null, 70, 30]);
  });

  test("work from before there were goals is not counted toward them", () => {
    const within = (dates: object) => goalWithin(GOALS, "doors", dates);
    expect(within({ from: "2026-10-05", to: TODAY })).toBe(100);
    expect([{ from: "2026-10-04", to: TODAY }, { from: TODAY }, {}].map(within)).toEqual([
      null,
      null,
      null,
    ]);
    expect(workTowardGoal(reportOf(20), GOALS, "doors")).toBe(100);
    expect(workTowardGoal(reportOf(20, 5), GOALS, "supporters")).toBe(45);
  });
});

describe("the address", () => {
  const read = (path: string) => readView(new URL(path, "http://localhost").searchParams);

  test("keeps the days and the measure through narrowing and widening", () => {
    const whole = read("/admin?from=2026-10-01&measure=calls&by=county");
    const narrow = read(viewPath(narrowedTo(whole, "county", { id: "O'Brien & Co" })));
    expect(narrow).toMatchObject({ part: { county: "O'Brien & Co" }, measure: "calls" });
    expect(read(viewPath(widenedFrom(narrow, "county")))).toEqual(whole);
  });

  test.each([
    ["from=2026-02-30", "“2026-02-30” is not a date from 2000 to 2099."],
    ["to=0026-10-01", "“0026-10-01” is not a date from 2000 to 2099."],
    ["from=2026-10-02&to=2026-10-01", "The first day is after the last."],
  ])("with %s says why it shows all days", (query, fault) => {
    const { dates, ...view } = read(`/admin?${query}&measure=x&by=x`);
    expect(dates).toEqual({});
    expect(view).toEqual({ part: {}, measure: "doors", by: undefined, fault });
  });
});

test("silent phones are counted, with the longest silence on the campaign's clock", () => {
  const words = (count: number) =>
    quietPhonesInWords({ ...reportOf(1), quiet_phones: { count, since: "2026-10-12T01:00:00Z" } });
  expect(words(1)).toMatch(/^1 phone .* has not been heard from since Oct 11, 2026, 8:00\sPM CDT/);
  expect(words(3)).toMatch(/^3 phones .* for a day or more, one of them since Oct 11/);
});

function linesOfFile(by: Cut, id: string, name: string, dates: Dates): string[] {
  const report = reportOf(20);
  const total = report.totals.today;
  const cut = { rows: [{ ...total, id, name, counties: [] }], total, is_recounting: false };
  const whole = { subject: "All", part: {}, goals: GOALS, outlook: outlook({}, report) };
  return sheetAsCsv({ ...whole, report, dates, by, cut }).split("\r\n");
}

test("the file has the pace, and each row's goal as the table does", () => {
  const lines = linesOfFile("county", "Story", "Story", {});
  expect(lines[3]).toContain('Pace,"On pace. At 2 a day, we reach 80 supporters');
  expect(lines).toContain("County: goal,Story County,,,,,500,,");
  expect(lines).toContain("Chosen days: goal,All days,,,,,80,,");
});

test("the file has the goals, the cut and the chosen days, and no formula", () => {
  const lines = linesOfFile("volunteer", "a-private-id", "=SUM(A1), Jo", { from: TODAY });
  expect(lines.slice(5)).toEqual([
    "Summary,Today,,10,0,0,2,0,0",
    "Summary,Today: goal,,10,,,,,",
    "Summary,This week,,30,0,0,6,0,0",
    "Summary,This week: goal,,70,,,,,",
    "Summary,In all,,200,0,0,40,0,0",
    "Summary,In all: goal,,140,,,80,,",
    "Summary,In all: in weeks with a goal,,100,,,40,,",
    'Chosen days,"From Oct 14, 2026",,10,0,0,2,0,0',
    `Volunteer,"'=SUM(A1), Jo",,10,0,0,2,0,0`,
    "Day,2026-10-14,,10,0,0,2,0,0",
    "",
  ]);
});

test("an organizer's shifts open those who came to an event in their counties", () => {
  const query = new URLSearchParams({ figure: "shifts" });
  expect(figureAskedFor(query).filter).toEqual({ figure: { measure: "shifts" } });
  expect(figureAskedFor(query, "olga").filter).toEqual({
    figure: { measure: "shifts", organizer_id: "olga" },
  });
});
