import { afterAll, beforeEach, expect, inject, test } from "vitest";
import { CALL_DEEDS } from "../../simulator/call-deeds.ts";
import { DEEDS } from "../../simulator/deeds.ts";
import { ERRAND_DEEDS } from "../../simulator/errands.ts";
import { createTemplate, openLaboratory } from "../../simulator/laboratory.ts";
import { SHIFT_DEEDS } from "../../simulator/shift-deeds.ts";
import { failIfStalled } from "../../simulator/stalls.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";

/** Seed 5 has shifts, and seeds 8 and 13 have calls and errands. */
const SEEDS = [1, 2, 5, 8, 13];

/**
 * A booking for a shift that is over meets a restore, a count of doors meets a locked row, and the
 * undoing of a call meets a follow-up that another push holds.
 */
const RARE_SEEDS = [505, 611, 58];

let sound;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  const server = inject("postgresUrl");
  sound ??= await openLaboratory(server, await createTemplate(server));
});

afterAll(() => sound?.close());

test.each([...SEEDS, ...RARE_SEEDS])("run %i keeps every guarantee", async (seed) => {
  const { error, mutations } = await sound.run(seed);

  expect(error).toBeUndefined();
  expect(mutations).toBeGreaterThanOrEqual(40);
});

test("a seed replays its run step for step", async () => {
  const [first, again] = [await sound.run(4), await sound.run(4)];

  expect(first.trace.length).toBeGreaterThan(100);
  expect(again.trace).toEqual(first.trace);
});

test("a run that hangs fails, and names its last step", async () => {
  const forEver = new Promise<void>(() => undefined);

  await expect(failIfStalled(forEver, ["backups"], 10)).rejects.toThrow("last step was: backups");
});

test("volunteers make every mutation that the server has a handler for", async () => {
  const handlers = await (await sharedCampaign()).query(
    `select distinct regexp_replace(proname, '_v\\d+(_many)?$', '') as name
    from pg_proc where pronamespace = 'mutations'::regnamespace`,
  );

  expect(
    Object.keys({ ...DEEDS, ...SHIFT_DEEDS, ...CALL_DEEDS, ...ERRAND_DEEDS })
      .map((name) => name.replace(".", "_"))
      .sort(),
  ).toEqual(handlers.map(({ name }) => name).sort());
});
