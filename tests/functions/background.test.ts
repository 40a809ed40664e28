import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { startBackgroundJob } from "#local/background-job.ts";
import { startServices } from "#local/services.ts";
import { ORIGIN } from "../support/campaign.ts";
import { matchAt, silence, startCensus } from "../support/census.ts";
import { newSupporter } from "../support/people.ts";
import { openSquares, POINTS } from "../support/squares.ts";

const PATIENTLY = { timeout: 30_000 };

test("a contact is placed unasked, and a silent Census holds up no closing", async (context) => {
  const census = await startCensus();
  context.onTestFinished(census.close);
  const geocoder = { ...census.settings, timeoutMs: 600_000 };
  const campaign = await openSquares("PGlite", { geocoder, runsJobs: true });
  const { west } = campaign.precincts;
  const owner = await newSupporter(campaign);

  census.reply = matchAt(POINTS.west);
  await owner.addContact({ address: "12 Oak St, Ames" });
  await expect.poll(owner.storedContacts, PATIENTLY).toMatchObject([{ precinct_id: west }]);

  census.reply = silence;
  await owner.addContact({ address: "14 Oak St, Ames" });
  await expect.poll(() => census.asked, PATIENTLY).toHaveLength(2);
  await campaign.close();
});

describe("the job", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  /** A job whose first run has begun. Each run lasts until it is finished by hand. */
  async function startSlowJob() {
    const finishers = [];
    const job = startBackgroundJob(() => new Promise((finish) => finishers.push(finish)));
    await vi.advanceTimersByTimeAsync(200);
    const runsAfter = async (ms: number) => {
      await vi.advanceTimersByTimeAsync(ms);
      return finishers.length;
    };
    return { ...job, runsAfter, finish: (more = false) => finishers.at(-1)(more) };
  }

  test("never runs twice at once, and the pokes during a run share one more", async () => {
    const job = await startSlowJob();
    job.poke();
    job.poke();
    expect(await job.runsAfter(1000)).toBe(1);
    job.finish();
    expect(await job.runsAfter(1000)).toBe(2);
    job.finish();
    expect(await job.runsAfter(1000)).toBe(2);
  });

  test("runs again soon when work is left, and otherwise in a minute", async () => {
    const job = await startSlowJob();
    job.finish(true);
    expect(await job.runsAfter(1000)).toBe(2);
    job.finish();
    expect(await job.runsAfter(50_000)).toBe(2);
    expect(await job.runsAfter(10_000)).toBe(3);
  });

  test("is waited for when it is stopped, and runs no more", async () => {
    const job = await startSlowJob();
    const stopped = vi.fn();
    job.poke();
    job.stop().then(stopped);
    await job.runsAfter(1000);
    expect(stopped).not.toHaveBeenCalled();

    job.finish(true);
    expect(await job.runsAfter(120_000)).toBe(1);
    expect(stopped).toHaveBeenCalled();
  });

  test("is set off by a push, and not by a pull or a read", async () => {
    const lite = vi.fn(async ({ url }) => Response.json(url.includes("claim_contact") ? [] : null));
    const keys = { publishable: "public", secret: "secret" };
    const services = startServices(lite, keys, { runsJobs: true });
    const runs = () => lite.mock.calls.filter(([{ url }]) => url.includes("claim_contact")).length;
    const send = (method, path) =>
      services.fetch(new Request(`${ORIGIN}/rest/v1/${path}`, { method }));
    await vi.waitUntil(() => runs() === 1, PATIENTLY);

    await send("POST", "rpc/sync_pull");
    await send("GET", "precincts");
    await vi.advanceTimersByTimeAsync(1000);
    expect(runs()).toBe(1);

    await send("POST", "rpc/sync_push");
    await vi.advanceTimersByTimeAsync(1000);
    await vi.waitUntil(() => runs() === 2, { timeout: 10_000 });
    await services.stop();
  });
});
