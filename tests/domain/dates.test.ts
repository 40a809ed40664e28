import { expect, test } from "vitest";
import {
  formatDate,
  formatDays,
  localDay,
  startOfLocalDay,
  timeAgo,
} from "#domain/formats/dates.ts";

// The test run keeps Iowa's time: see vitest.config.ts.
const EVENING_OF_JULY_4 = Date.parse("2026-07-05T02:30:00Z");

test("a calendar day is shown as that day, not the evening before", () => {
  expect(formatDate("2026-07-04")).toBe("Jul 04, 2026");
  expect(formatDays("2026-07-04", "2026-07-04")).toBe("Jul 04, 2026");
  expect(formatDays("2026-07-04", "2026-07-06")).toBe("Jul 04, 2026 to Jul 06, 2026");
});

test("an Iowa evening belongs to its own day, though it is tomorrow in Greenwich", () => {
  expect(localDay(EVENING_OF_JULY_4)).toBe("2026-07-04");
  expect(formatDate("2026-07-05T02:30:00.000Z")).toBe("Jul 04, 2026");
  expect(startOfLocalDay(EVENING_OF_JULY_4)).toBe("2026-07-04T05:00:00.000Z");
});

test("the day on which the clocks change starts at its own midnight", () => {
  expect(startOfLocalDay(Date.parse("2026-11-01T20:00:00Z"))).toBe("2026-11-01T05:00:00.000Z");
});

test.for([
  [-600, "just now"],
  [0.5, "just now"],
  [59, "59 min ago"],
  [150, "2 h ago"],
  [1440, "on Jul 04, 2026"],
])("%d minutes ago reads as %j", ([minutes, words]) => {
  expect(timeAgo(EVENING_OF_JULY_4, EVENING_OF_JULY_4 + minutes * 60_000)).toBe(words);
});
