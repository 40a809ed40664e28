import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Scheduler } from "#sync/scheduler.ts";

const SECOND = 1000;
const HOUR = 3600 * SECOND;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

async function started(firstResult = null) {
  const app = { isVisibleAndOnline: true, result: firstResult };
  const sync = vi.fn(async () => app.result);
  const scheduler = new Scheduler({ sync, mayPoll: () => app.isVisibleAndOnline, random: () => 1 });
  await scheduler.syncNow();
  sync.mockClear();
  return { app, sync, scheduler };
}

test("a visible app polls once a minute", async () => {
  const { sync } = await started();
  await wait(HOUR);
  expect(sync).toHaveBeenCalledTimes(60);
});

test.for([
  ["all is well", null],
  ["syncs are failing", { kind: "unreachable" }],
  ["the server is busy", { kind: "busy", retryAfterMs: 5000 }],
])("a hidden or offline app does not poll while %s, and syncs on waking", async ([, result]) => {
  const { app, sync, scheduler } = await started(result);
  app.isVisibleAndOnline = false;
  await wait(6 * HOUR);
  expect(sync).not.toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);

  app.isVisibleAndOnline = true;
  scheduler.woke();
  expect(sync).toHaveBeenCalledOnce();
});

test("several quick writes share one sync, even if the phone is pocketed at once", async () => {
  const { app, sync, scheduler } = await started();
  app.isVisibleAndOnline = false;
  for (let write = 0; write < 3; write++) scheduler.wrote();
  await wait(HOUR);
  expect(sync).toHaveBeenCalledOnce();
});

test("a write during a sync gets a sync of its own", async () => {
  const { sync, scheduler } = await started();
  scheduler.syncNow();
  scheduler.wrote();
  await wait(SECOND);
  expect(sync).toHaveBeenCalledTimes(2);
});

test("retries back off to half a minute, and writes do not hurry them", async () => {
  const { sync, scheduler } = await started({ kind: "timeout" });
  for (const seconds of [2, 4, 8, 16, 30, 30]) {
    scheduler.wrote();
    await wait(seconds * SECOND - 1);
    expect(sync).not.toHaveBeenCalled();
    await wait(1);
    expect(sync).toHaveBeenCalledOnce();
    sync.mockClear();
  }
});

test("a busy server is left alone for as long as it asked", async () => {
  const { sync, scheduler } = await started({ kind: "busy", retryAfterMs: 90 * SECOND });
  scheduler.wrote();
  scheduler.woke();
  await wait(89 * SECOND);
  expect(sync).not.toHaveBeenCalled();
  await wait(SECOND);
  expect(sync).toHaveBeenCalledOnce();
});

test("a stopped scheduler never syncs again", async () => {
  const { sync, scheduler } = await started();
  scheduler.stop();
  scheduler.wrote();
  scheduler.woke();
  await wait(HOUR);
  expect(sync).not.toHaveBeenCalled();
});
