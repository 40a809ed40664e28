import { expect, test } from "vitest";
import { checkPlanForm } from "#domain/events/plan-check.ts";
import {
  blankForm,
  formOf,
  mineOverTheirs,
  nextShift,
  withOffer,
} from "#domain/events/plan-form.ts";

const shift = (key: string, fields = {}) => ({
  key,
  day: "2085-06-02",
  starts: "10:00",
  ends: "12:00",
  capacity: "",
  ...fields,
});

const form = (fields = {}) => ({
  ...blankForm({ id: "me", name: "Robin Tester" }, ""),
  title: "Saturday canvass",
  location: "Brookside Park",
  shifts: [shift("a")],
  ...fields,
});

test.each([
  [{ shifts: [shift("a", { day: "" })] }, { "day a": "Enter a date." }],
  [{ shifts: [shift("a", { day: "0085-06-02" })] }, { "day a": "Check the year." }],
  [{ shifts: [shift("a", { capacity: "1.5" })] }, { "capacity a": "Enter 1 to 10,000." }],
  [{ shifts: [shift("a"), shift("b")] }, { "day b": "Another shift has the same times." }],
  [
    { is_weekly: true, weekly_until: "2085-06-08" },
    { weekly_until: "The second week is Jun 09, 2085." },
  ],
  [
    { is_address_private: true, address: "12 Elm St, Apt 2", title: "Pie at 12 elm st" },
    { title: "This is public, and it gives the private address away." },
  ],
])("the form names what is wrong with %j", (fields, errors) => {
  expect(checkPlanForm("id", form(fields))).toEqual({ ok: false, errors });
});

test("a shift that follows one past midnight is on the next day", () => {
  expect(nextShift(shift("a", { starts: "23:00", ends: "01:00" }))).toMatchObject({
    day: "2085-06-03",
    starts: "01:00",
    ends: "03:00",
  });
});

test("a fair that was named in Capture keeps each of its days", () => {
  const plan = { id: crypto.randomUUID(), visibility: "team" };
  const fair = { plan, hosts: [], starts_on: "2085-06-30", ends_on: "2085-07-02" };
  const { shifts } = formOf(fair);
  expect(shifts.map(({ day }) => day)).toEqual(["2085-06-30", "2085-07-01", "2085-07-02"]);
  expect(new Set(shifts.map(({ key }) => key)).size).toBe(3);
  expect(formOf(fair).shifts).toEqual(shifts);
});

test.each([
  ["12 Elm St, Ames, IA 50010", "12 Elm St", "Ames", "50010"],
  ["12 Elm St, Fort Dodge Iowa", "12 Elm St", "Fort Dodge", ""],
  ["12 Elm St, Apt 2", "12 Elm St, Apt 2", "", ""],
  ["12 Elm St Ames 50010", "12 Elm St Ames", "", "50010"],
])("an offer at %s makes no part of the street public", (typed, address, city, zip_code) => {
  const offered = withOffer(form(), { name: "Dana Holt", address: typed });
  expect(offered).toMatchObject({ address, city, zip_code, is_address_private: true });
  expect(offered.title + offered.location).not.toMatch(/Elm|Dana/);
});

test("my changes go over a colleague's, and two addresses are never mixed", () => {
  const seen = form({ shifts: [shift("a"), shift("b")] });
  const mine = {
    ...seen,
    address: "1 Oak St",
    shifts: [shift("a", { capacity: "5" }), shift("b")],
  };
  const theirs = { ...seen, title: "Theirs", city: "Boone", shifts: [shift("a"), shift("c")] };
  expect(mineOverTheirs(seen, mine, theirs)).toEqual({
    ...mine,
    title: "Theirs",
    shifts: [shift("a", { capacity: "5" }), shift("c")],
  });
});
