import { afterAll, beforeEach, expect, inject, test } from "vitest";
import { DEEDS } from "../../simulator/deeds.ts";
import { createTemplate, openLaboratory } from "../../simulator/laboratory.ts";
import { PLANTED_BUGS } from "../../simulator/planted-bugs.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/real-postgres.ts";

const SEEDS_THAT_FAILED = [206, 951, 1564];

/** For a bug that seed 1 misses, one that catches it. Should a change move the runs, later seeds are tried. */
const CAUGHT_FROM = {
  "replay-sends-mail": 5,
  "drop-on-4xx": 2,
  "any-200-is-sent": 8,
  "no-replay-log": 7,
  "timestamp-cursor": 2,
  "pull-overwrites-edits": 2,
};

const MOST_TRIES = 40;

let template;
let sound;

beforeEach(async (context) => {
  skipWithoutPostgres(context);
  template ??= await createTemplate(inject("postgresUrl"));
  sound ??= await openLaboratory(inject("postgresUrl"), template);
});

afterAll(() => sound?.close());

test.each([1, 2, 3, ...SEEDS_THAT_FAILED])("run %i keeps every guarantee", async (seed) => {
  const { error, mutations } = await sound.run(seed);

  expect(error).toBeUndefined();
  expect(mutations).toBeGreaterThanOrEqual(40);
});

test("a seed replays its run step for step", async () => {
  const [first, again] = [await sound.run(4), await sound.run(4)];

  expect(first.trace.length).toBeGreaterThan(100);
  expect(again.trace).toEqual(first.trace);
});

test.each(Object.keys(PLANTED_BUGS))("the planted bug %s is caught", async (name) => {
  const { breaks } = PLANTED_BUGS[name];
  const laboratory = await openLaboratory(inject("postgresUrl"), template, PLANTED_BUGS[name]);
  const first = CAUGHT_FROM[name] ?? 1;
  let error;
  for (let seed = first; !error && seed < first + MOST_TRIES; seed++) {
    ({ error } = await laboratory.run(seed));
  }
  await laboratory.close();

  expect(breaks, String(error)).toContain(error?.guarantee);
});

test("volunteers make every mutation that the server has a handler for", async () => {
  const handlers = await (await sharedCampaign()).query(
    `select distinct regexp_replace(proname, '_v\\d+(_many)?$', '') as name
    from pg_proc where pronamespace = 'mutations'::regnamespace`,
  );

  expect(
    Object.keys(DEEDS)
      .map((name) => name.replace(".", "_"))
      .sort(),
  ).toEqual(handlers.map(({ name }) => name).sort());
});
