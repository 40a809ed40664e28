import { expect, test } from "vitest";
import { checkEventForm, findSameEvent, groupEvents } from "#domain/events/event.ts";

const fair = (starts_on, ends_on) => ({
  event_type: "Fair Booth",
  location: "Spencer",
  precinct_id: null,
  starts_on,
  ends_on,
});

test.for([
  ["", "2026-07-04", "starts_on", "Enter a date."],
  ["2026-07-04", "2026-07-03", "ends_on", "The last day is before the first."],
  ["2026-07-04", "2026-09-04", "ends_on", "An event can last a month at most."],
])("an event from %j to %j is told what is wrong", ([first, last, field, words]) => {
  expect(checkEventForm(fair(first, last)).errors).toEqual({ [field]: words });
});

test("a fair is today's on each of its days, and the nearest others come first", () => {
  const [old, recent, running, soon, far] = [
    fair("2026-06-01", "2026-06-01"),
    fair("2026-07-03", "2026-07-03"),
    fair("2026-07-01", "2026-07-04"),
    fair("2026-07-05", "2026-07-05"),
    fair("2026-08-01", "2026-08-01"),
  ];
  expect(groupEvents([far, old, running, soon, recent], "2026-07-04")).toEqual({
    today: [running],
    upcoming: [soon, far],
    earlier: [recent, old],
  });
});

test("a second sheet from the same place and day counts with the first", () => {
  const day = { starts_on: "2026-09-12", ends_on: "2026-09-12" };
  const wanted = { event_type: "Rally", location: "the café", precinct_id: "here", ...day };
  const same = { ...wanted, location: "The Cafe", starts_on: "2026-09-10" };
  const others = [
    { ...same, precinct_id: "there" },
    { ...same, event_type: "Town Hall" },
    { ...same, ends_on: "2026-09-11" },
  ];
  expect(findSameEvent([...others, same], wanted)).toBe(same);
  expect(findSameEvent(others, wanted)).toBeNull();
});
