import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NOT_HOME } from "#domain/doors/visit.ts";
import { readWalks } from "#store/walk-queries.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { answer } from "../support/network.ts";
import { backdateSignUp, mutation } from "../support/people.ts";
import { knock, walking } from "../support/turfs.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

const rated = (support: number) => ({ result: "canvassed", support });

async function newWalk(doors = 1) {
  const walk = await walking(Array.from({ length: doors }, () => ["Ada"]));
  await backdateSignUp(walk.phone.owner, "30 days");
  return walk;
}

/** Oldest first, as the server's reports order them. A tie fails, since it would be settled by chance. */
async function storedVisits({ id }) {
  const visits = await (await sharedCampaign()).query(
    `select id, result, support, visited_at, count(*) over (partition by visited_at)::integer as alike
    from private.visits where turf_id = $1 order by visited_at`,
    [id],
  );
  expect(visits.filter(({ alike }) => alike > 1)).toEqual([]);
  return visits;
}

const storedSupport = async (turf) => (await storedVisits(turf)).map(({ support }) => support);

const shownLatest = async ({ db }) =>
  (await readWalks(db)).current.doors.map(({ latest }) => latest);

test("Not Home and then Canvassed at 40 doors in 1970 leaves all 40 canvassed", async () => {
  const { turf, phone, doors } = await newWalk(40);
  phone.device.clock.errorMs = -Date.now();
  const made = [];
  for (const fields of [NOT_HOME, rated(1)]) {
    for (const door of doors) made.push(await knock(phone, door, fields));
  }
  phone.device.clock.errorMs = 0;
  // So that the work goes in several batches.
  phone.network.next("sync_push", answer(413), answer(413));
  await phone.sync();

  expect((await storedVisits(turf)).map(({ id }) => id)).toEqual(made);
  expect(await shownLatest(phone)).toMatchObject(doors.map(() => rated(1)));
});

test.for([
  ["waiting too", false],
  ["already sent", true],
])("a rating made after the clock was set back replaces one that is %s", async ([, isSent]) => {
  const { turf, phone, doors } = await newWalk();
  await knock(phone, doors[0], rated(5));
  if (isSent) await phone.sync();
  phone.device.clock.errorMs = -HOUR;
  await knock(phone, doors[0], rated(1));

  expect(await shownLatest(phone)).toMatchObject([rated(1)]);
  await phone.sync();
  expect(await storedSupport(turf)).toEqual([5, 1]);
  expect(await shownLatest(phone)).toMatchObject([rated(1)]);
});

describe("the server", () => {
  const visit = (door, support: number, timing) =>
    mutation(
      "visit.record",
      { ...NOT_HOME, ...rated(support), id: crypto.randomUUID(), turf_door_id: door.id },
      timing,
    );

  test("puts work that comes out of turn back in its place", async () => {
    const { turf, phone, doors } = await newWalk();
    for (const seq of [1, 4, 3, 2]) {
      await phone.owner.push(visit(doors[0], seq, { device: "mine", seq, age_ms: 0 }));
    }
    expect(await storedSupport(turf)).toEqual([1, 2, 3, 4]);
  });

  test("does not put one phone's older work after another's newer", async () => {
    const { turf, phone, doors } = await newWalk();
    await phone.owner.push(visit(doors[0], 1, { device: "mine", seq: 1, age_ms: 0 }));
    await phone.owner.push(visit(doors[0], 2, { device: "spare", seq: 2, age_ms: HOUR }));
    expect(await storedSupport(turf)).toEqual([2, 1]);
  });

  test("keeps a 0.1.0 phone's order, whatever ages it gives and wherever a batch ends", async () => {
    const { turf, phone, doors } = await newWalk();
    const age = fc.oneof(
      fc.integer({ min: -2 * HOUR, max: 2 * HOUR }),
      fc.constantFrom(0, Date.now(), -Date.now(), 1e30, null, "soon"),
    );
    const batches = fc
      .sample(fc.array(age, { minLength: 1, maxLength: 12 }), { seed: 7, numRuns: 15 })
      .map((ages) => ages.map((age_ms) => visit(doors[0], 1, { age_ms })));
    for (const batch of batches) await phone.owner.push(...batch);

    const stored = await storedVisits(turf);
    expect(stored.map(({ id }) => id)).toEqual(batches.flat().map(({ input }) => input.id));
    expect(Date.parse(stored.at(-1).visited_at)).toBeLessThanOrEqual(Date.now());
  });

  test("keeps the believable times of a 0.1.0 phone, and the spacing of the others", async () => {
    const { turf, phone, doors } = await newWalk();
    const in1970 = Date.now();
    const ages = [300 * MINUTE, in1970, in1970 - 20 * MINUTE, 60 * MINUTE];
    await phone.owner.push(...ages.map((age_ms) => visit(doors[0], 1, { age_ms })));

    const minutesAgo = ({ visited_at }) =>
      Math.round((Date.now() - Date.parse(visited_at)) / MINUTE);
    expect((await storedVisits(turf)).map(minutesAgo)).toEqual([300, 80, 60, 60]);
  });

  test("gives a 0.1.0 phone's retried visit the time that it first had", async () => {
    const { turf, phone, doors } = await newWalk();
    const early = visit(doors[0], 5, { age_ms: HOUR });
    await phone.owner.push({ ...early, version: 999 }, visit(doors[0], 1, { age_ms: MINUTE }));
    await phone.owner.push(early);

    expect(await storedSupport(turf)).toEqual([5, 1]);
  });
});
