import { expect, test } from "vitest";
import { pressClock } from "#domain/inbox/inbox.ts";

const RECEIVED = "2026-07-04T12:00:00Z";

test.for([
  [-1, "24 h left", false],
  [3.5, "20 h left", false],
  [20.5, "3 h left", true],
  [23.75, "15 min left", true],
  [26, "2 h overdue", true],
  [100, "3 days overdue", true],
])("%s hours after a press inquiry, it has %s", ([hours, text, isUrgent]) => {
  expect(pressClock(RECEIVED, Date.parse(RECEIVED) + hours * 3_600_000)).toEqual({
    text,
    isUrgent,
  });
});
