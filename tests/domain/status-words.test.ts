import { expect, test } from "vitest";
import { statusWords } from "#domain/sync/status-words.ts";

const allSent = { waiting: 0, refused: 0, unreadable: 0, problem: null, lastSyncedAt: 0 };

test.for([
  [{}, "All sent 2 min ago", "good"],
  [{ lastSyncedAt: null }, "Getting ready…", "waiting"],
  [{ waiting: 1200 }, "1,200 waiting on this phone", "waiting"],
  [{ problem: "timeout" }, "No connection", "waiting"],
  [{ unreadable: 2 }, "2 records could not be read", "waiting"],
  [
    { unreadable: 1, refused: 1, waiting: 1 },
    "1 needs attention · 1 waiting on this phone",
    "alert",
  ],
  [{ refused: 1 }, "1 needs attention", "alert"],
  [{ refused: 2, waiting: 3 }, "2 need attention · 3 waiting on this phone", "alert"],
  [{ waiting: 3, problem: "signed-out" }, "3 waiting on this phone · Sign in to send", "alert"],
])("%j reads as %j", ([summary, text, tone]) => {
  expect(statusWords({ ...allSent, ...summary }, 120_000)).toEqual({ text, tone });
});
