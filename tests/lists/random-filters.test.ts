import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { serviceClient } from "../support/people.ts";
import { daysAgo, passes, peopleOf, READINGS } from "./plain-reading.ts";
import {
  BALLOTS,
  BANKS,
  CALL_RESULTS,
  ELECTIONS,
  EVENTS,
  FROZEN_LIST,
  IMPORTS,
  MEMBERS,
  one,
  PARTIES,
  PRECINCTS,
  REGISTERED,
  RESULTS,
  randomDistrict,
  storeDistrict,
  TAGS,
} from "./random-district.ts";

const seed = Number(process.env.PORCHLIGHT_LISTS_SEED ?? 1);

const some = (values: string[]) =>
  fc.oneof(
    { weight: 1, arbitrary: fc.constant([]) },
    { weight: 9, arbitrary: fc.subarray(values, { minLength: 1 }) },
  );
const orNone = (values: string[]) => some([...values, "none"]);
const optional = (shape) => fc.record(shape, { requiredKeys: [] });
const ends = (values) => ({ from: one(values), to: one(values) });
const election = one(Object.values(ELECTIONS).flat());
const districts = some(["3", "04", "25", "050"]);

const [INNER, OUTER] = [crypto.randomUUID(), crypto.randomUUID()];
const LIVE_LISTS = {
  [INNER]: { any: [{ tag: ["farm"] }, { not: { in_list: FROZEN_LIST } }] },
  [OUTER]: { all: [{ in_list: INNER }, { not: { age: { to: 40 } } }] },
};

const VALUES = {
  county: some(["STORY", "Story County", "OBrien", "071", "Polk", ""]),
  precinct: some(PRECINCTS),
  town: some([" ames", "BOONE", "it's"]),
  zip: some(["50010", "50036"]),
  congressional: districts,
  state_senate: districts,
  state_house: districts,
  area: one([
    [
      [0, 0],
      [3, 0],
      [0, 3],
    ],
    [
      [1, 1],
      [1, 3],
      [3, 3],
      [3, 1],
    ],
  ]),
  party: orNone(PARTIES),
  born: optional(ends([1950, 1981, 2001])),
  age: optional(ends([1950, 1981, 2001].map((year) => Number(daysAgo(0).slice(0, 4)) - year))),
  sex: orNone(["F", "M", "X"]),
  status: orNone(["active", "inactive", "pending"]),
  registered: optional(ends(REGISTERED)),
  has: some(["phone", "mobile", "email", "mailing_address"]),
  column_is: fc.record({ name: one(["Score", "Score", "Other"]), values: some(["HIGH", "7"]) }),
  column_between: optional(ends([-1, 7, 70.5])).map((span) => ({ name: "Score", ...span })),
  voted_in: election,
  voted_by: fc.record({ election, methods: some(["P", "A", "E"]) }),
  primary_party: fc.record({ election, parties: some(["D", "R"]) }),
  voted_often: fc.record({
    kind: one([...Object.keys(ELECTIONS), "general", "general"]),
    at_least: one([0, 1, 1, 2, 3]),
    of_last: one([1, 2, 4]),
  }),
  ballot: orNone(BALLOTS),
  plan: orNone(["mail", "early"]),
  needs: one([["ride"]]),
  language: orNone(["es", "vi"]),
  support: orNone(["1", "2", "3", "4", "5"]),
  answer: fc.record({
    question: one(["Which issue?", "A sign?"]),
    choices: some(["Farms", "Schools", "Yes", "No"]),
  }),
  last_result: orNone(RESULTS),
  last_call: orNone(CALL_RESULTS),
  called: optional({ banks: some(BANKS) }),
  contacted: optional({
    how: some(["door", "call", "text", "email"]),
    within_days: one([0, 3, 8]),
    ...ends([1, 4, 9].map(daysAgo)),
  }),
  tag: some([...TAGS, " Farm"]),
  known_by: optional({ members: some(MEMBERS) }),
  source: some(["voter", "contact", "subscription", "imported", "guest", "lead"]),
  event: some(EVENTS),
  errand: some(["sign_wanted", "sign_out", "ride_wanted", "ride_given"]),
  shift: fc.record(
    {
      standing: some(["attended", "no_show", "going", "waiting", "cancelled"]),
      events: some(EVENTS),
      within_days: one([0, 3, 8]),
    },
    { requiredKeys: ["standing"] },
  ),
  import: some(IMPORTS),
  consent: fc.record({
    channel: one(["email", "text", "call"]),
    standing: one(["agreed", "opted_out", "not_asked"]),
  }),
  in_list: one([FROZEN_LIST, INNER, OUTER]),
};

const LEAVES = Object.entries(VALUES).map(([name, value]) => fc.record({ [name]: value }));

const filters = (depth: number) => {
  if (depth === 0) return fc.oneof(...LEAVES);
  const part = filters(depth - 1);
  const parts = fc.array(part, { maxLength: 3 });
  return fc.oneof(
    part,
    fc.record({ not: part }),
    fc.record({ all: parts }),
    fc.record({ any: parts }),
  );
};

const district = randomDistrict(seed);
const people = peopleOf(district);
let campaign;

beforeAll(async () => {
  campaign = await openCampaign();
  await storeDistrict(campaign, district);
  const lists = Object.entries(LIVE_LISTS).map(([id, filter]) => ({ id, name: id, filter }));
  await storeDistrict(campaign, { "private.lists": lists });
  // The district was stored with no triggers.
  await campaign.query("select private.rebuild_census()");
});

afterAll(() => campaign.close());

const chosenBy = (filter) => people.filter((person) => passes(person, filter, LIVE_LISTS));

const idsOf = (rows) => rows.map(({ id }) => id).sort();

async function expectSameMembers(filter) {
  const members = await campaign.query("select id from private.list_members($1::text::jsonb)", [
    JSON.stringify(filter),
  ]);
  expect(idsOf(members)).toEqual(idsOf(chosenBy(filter)));
}

test("every leaf is tried, and has a plain reading", async () => {
  // tests/report has the plain reading of `figure`.
  const leaves = await campaign.query("select name from private.leaves() where name <> 'figure'");
  const known = leaves.map(({ name }) => name);
  expect(Object.keys(VALUES).sort()).toEqual(known.sort());
  expect(Object.keys(READINGS).sort()).toEqual(known);
});

test.each(Object.keys(VALUES))("“%s” picks the people whom it describes", async (name) => {
  const leaf = fc.record({ [name]: VALUES[name] });
  const tried = { seed, numRuns: name === "contacted" || name === "voted_often" ? 25 : 8 };
  await fc.assert(fc.asyncProperty(leaf, expectSameMembers), tried);
  // A leaf that picked nobody or everybody each time would prove nothing.
  const sizes = fc.sample(leaf, tried).map((filter) => chosenBy(filter).length);
  expect(sizes.some((size) => size > 0 && size < people.length)).toBe(true);
});

test("a tree of leaves and lists has the members and counts of its plain reading", async () => {
  const service = await serviceClient(campaign);
  const distinct = (values) => new Set(values.filter(Boolean)).size;
  await fc.assert(
    fc.asyncProperty(filters(3), async (filter) => {
      await expectSameMembers(filter);
      const chosen = chosenBy(filter);
      expect((await service.rpc("count_list", { filter }).throwOnError()).data).toEqual({
        people: chosen.length,
        doors: distinct(chosen.map(({ voter }) => voter.door_id)),
        phones: distinct(chosen.map(({ phone }) => phone)),
      });
    }),
    { seed, numRuns: 60 },
  );
});

test("a short step, which reads only its own people's records, finds the same", async () => {
  const step = "select unnest(people) as id from private.list_step($1::text::jsonb, null, 2000)";
  for (const filter of fc.sample(filters(2), { seed, numRuns: 10 })) {
    const members = await campaign.query(step, [JSON.stringify(filter)]);
    expect(idsOf(members)).toEqual(idsOf(chosenBy(filter)));
  }
});

test("a round has those of its list who can be walked in its precinct", async () => {
  const inRound = (filter) =>
    campaign.query(
      "select unnest(voter_ids) as id from private.round_targets($1, $2::text::jsonb)",
      [PRECINCTS[0], JSON.stringify(filter)],
    );
  const walkable = idsOf(await inRound({ all: [] }));
  expect(walkable).not.toEqual([]);
  await fc.assert(
    fc.asyncProperty(filters(2), async (filter) => {
      const expected = idsOf(chosenBy(filter)).filter((id) => walkable.includes(id));
      expect(idsOf(await inRound(filter))).toEqual(expected);
    }),
    {
      seed,
      numRuns: LEAVES.length + 15,
      examples: LEAVES.map((leaf) => fc.sample(leaf, { seed, numRuns: 1 })),
    },
  );
});
