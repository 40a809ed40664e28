import { expect, test } from "vitest";
import { addDays } from "#domain/formats/dates.ts";
import {
  checkWinPlan,
  mineOverTheirs,
  readGoal,
  remainderOf,
  WIN_NUMBER,
} from "#domain/report/goal-forms.ts";
import { aimsFor, goalForDays, goalsAt, mondayOf } from "#domain/report/goals.ts";
import { NO_FIGURES } from "#domain/report/measures.ts";
import { outlookOf } from "#domain/report/outlook.ts";
import { describePace, paceDays, paceOfCounties } from "#domain/report/pace.ts";
import { likestElection, sumOf } from "#domain/report/past-turnout.ts";
import { spread } from "#domain/report/spread.ts";

const weekly = [
  { from_week: "2026-10-05", goals: { doors: 700, supporters: 70 } },
  { from_week: "2026-10-19", goals: { doors: 1400, shifts: 10 } },
];

test("each week keeps the goal that it had, and a day has a seventh of it", () => {
  expect(["2026-10-18", "2026-10-19"].map(mondayOf)).toEqual(["2026-10-12", "2026-10-19"]);
  expect(goalForDays(weekly, "doors", "2026-10-17", "2026-10-20")).toBe(600);
  expect(goalForDays(weekly, "doors", "2026-09-01", "2026-10-04")).toBeNull();
  const aims = { win_number: 5000, weekly };
  expect(goalsAt(aims, "doors", "2026-10-18")).toEqual({ today: 100, week: 700, in_all: 1400 });
  expect(goalsAt(aims, "doors", "2026-10-19")).toEqual({ today: 200, week: 1400, in_all: 2800 });
  expect(goalsAt(aims, "shifts", "2026-10-19").today).toBe(2);
  expect(goalsAt(aims, "supporters", "2026-10-19")).toEqual({
    today: null,
    week: null,
    in_all: 5000,
  });
});

test("a part of the work is never measured against the whole's goal", () => {
  const shares = [
    { county: "Ida", share: 10 },
    { county: "Sac", share: 20 },
    { county: "Story", share: 40 },
  ];
  const organizers = [
    { user_id: "kim", name: "Kim", counties: ["Ida", "Sac"], weekly: [weekly[1]] },
  ];
  const goals = {
    today: "2026-10-20",
    election_day: null,
    win_number: 99,
    shares,
    weekly,
    organizers,
  };
  expect(aimsFor(goals, { county: "Sac" })).toEqual({ win_number: 20, weekly: [] });
  expect(aimsFor(goals, { organizer_id: "kim" })).toEqual({ win_number: 30, weekly: [weekly[1]] });
  expect(aimsFor(goals, { county: "Sac", list_id: "any" })).toEqual({
    win_number: null,
    weekly: [],
  });
});

function reportOf(today: string, perDay: number[]) {
  const days = perDay.map((supporters, at) => ({
    ...NO_FIGURES,
    supporters,
    day: addDays(today, at + 1 - perDay.length),
  }));
  return {
    today,
    days,
    totals: { all: { ...NO_FIGURES, supporters: perDay.reduce((sum, day) => sum + day) } },
  };
}

test("the pace is that of the last fourteen whole days, or of as many as there have been", () => {
  const paceOf = (report, win_number: number) =>
    outlookOf({ election_day: "2026-11-03", win_number }, report, paceDays(report)).pace;
  const long = paceOf(reportOf("2026-10-24", [500, ...Array(14).fill(10), 1]), 800);
  expect(describePace(long, "2026-11-03")).toBe(
    "At 10 a day, we reach 741 supporters by Nov 03, 2026, which is 59 short of 800. It would take 16 a day.",
  );
  expect(paceOf(reportOf("2026-10-24", [6, 0, 1]), 30)).toMatchObject({
    perDay: 3,
    endsAt: 37,
    shortBy: 0,
  });
  expect(paceOf(reportOf("2026-10-24", [6]), 30)).toBeNull();
  expect(paceOf(reportOf("2026-11-04", [6, 6]), 30)).toBeNull();
});

test("a county with a share and no work at all is behind", () => {
  const shares = [
    { county: "Ida", share: 10 },
    { county: "Sac", share: 50 },
    { county: "Story", share: 0 },
  ];
  const report = reportOf("2026-11-01", [4, 0]);
  const rows = [{ id: "Ida", supporters: 4 }];
  const paces = paceOfCounties(
    { ...report, election_day: "2026-11-03", shares },
    paceDays(report),
    rows,
    rows,
  );
  expect(paces.map(({ county, shortBy }) => [county, shortBy])).toEqual([
    ["Sac", 50],
    ["Ida", 0],
  ]);
});

test("a spread is in whole numbers that add up, each within one of its exact part", () => {
  expect(spread(100, { Ida: 1, Sac: 1, Story: 1, Lyon: 0 })).toEqual({
    Ida: 34,
    Sac: 33,
    Story: 33,
  });
  const weights = Object.fromEntries(
    Array.from({ length: 99 }, (_, at) => [`C${at}`, 1 + ((at * 7919) % 9973)]),
  );
  for (const total of [1, 98, 186_467, 10_000_000]) {
    const shares = spread(total, weights);
    expect(sumOf(shares)).toBe(total);
    const exact = (county) => (total * weights[county]) / sumOf(weights);
    expect(
      Object.keys(shares).filter((county) => Math.abs(shares[county] - exact(county)) >= 1),
    ).toEqual([]);
  }
});

test("a midterm is compared with the last midterm", () => {
  const elections = [
    { day: "2026-06-02", kind: "primary" },
    { day: "2024-11-05", kind: "general" },
    { day: "2022-11-08", kind: "general" },
    { day: "2022-06-07", kind: "primary" },
  ];
  const likest = ["2026-11-03", "2028-06-06", null].map(
    (day) => likestElection(elections, day).day,
  );
  expect(likest).toEqual(["2022-11-08", "2026-06-02", "2024-11-05"]);
});

test("typed goals are read with their commas, and never guessed at", () => {
  expect([" 12,500 ", "0", "1,2", "1.5", "-1", "1e3", "10000001"].map(readGoal)).toEqual([
    12_500,
    0,
    null,
    null,
    null,
    null,
    null,
  ]);
  expect(checkWinPlan({ Ida: "5" })).toMatchObject({
    errors: { [WIN_NUMBER]: expect.any(String) },
  });
  expect(checkWinPlan({ Ida: "", [WIN_NUMBER]: " " })).toEqual({ ok: true, value: {} });
  expect(remainderOf({ [WIN_NUMBER]: "1,000", Ida: "600", Sac: "450" })).toBe(-50);
});

test("keeping mine keeps what a colleague changed and I did not", () => {
  const seen = { doors: 100, calls: 50, shifts: 5 };
  expect(
    mineOverTheirs({ doors: "120", calls: "50", shifts: "" }, seen, {
      doors: 110,
      calls: 60,
      shifts: 6,
    }),
  ).toEqual({ doors: "120", calls: "60", shifts: "" });
});
