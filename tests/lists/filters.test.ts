import { expect, test } from "vitest";
import { newCanvass } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";

const ID = "00000000-0000-4000-8000-000000000000";

test("every leaf runs, alone and denied, and the two add up to everyone", async () => {
  const { staff, query, precinctId } = await newCanvass([[{ party: "Democrat" }, {}], [{}]]);
  const frozen = crypto.randomUUID();
  await query("insert into private.lists values ($1, $1::uuid::text, '{}', now())", [frozen]);
  const people = async (filter) =>
    (await rpc(staff, "count_list", { filter: { all: [{ precinct: [precinctId] }, filter] } }))
      .people;

  const day = "2024-11-05";
  const leaves = {
    county: ["turf test"],
    precinct: [precinctId],
    town: ["Ames"],
    zip: ["50010"],
    congressional: ["4"],
    state_senate: ["25"],
    state_house: ["50"],
    area: [
      [-94, 42],
      [-93.5, 42],
      [-93.5, 42.5],
    ],
    party: ["Democrat"],
    born: { from: 1981, to: 2001 },
    age: { to: 45 },
    sex: ["none"],
    status: ["active"],
    registered: { from: day },
    has: ["phone", "mobile", "email", "mailing_address"],
    column_is: { name: "Score", values: ["1"] },
    column_between: { name: "Score", from: 0.5 },
    voted_in: day,
    voted_by: { election: day, methods: ["A"] },
    primary_party: { election: day, parties: ["D"] },
    voted_often: { kind: "general", at_least: 2, of_last: 4 },
    ballot: ["sent"],
    support: ["none"],
    answer: { question: "Why?", choices: ["Yes"] },
    last_result: ["none"],
    contacted: { how: ["door"], from: day, within_days: 7 },
    tag: ["farm"],
    known_by: { members: [ID] },
    source: ["voter"],
    event: [ID],
    import: [ID],
    consent: { channel: "text", standing: "agreed" },
    in_list: frozen,
  };
  const known = await query("select name from private.leaves()");
  expect(Object.keys(leaves).sort()).toEqual(known.map(({ name }) => name).sort());

  const everyone = ["county", "precinct", "sex", "support", "last_result", "source"];
  for (const [name, value] of Object.entries(leaves)) {
    const expected = everyone.includes(name) ? 3 : Number(name === "party");
    const counts = [await people({ [name]: value }), await people({ not: { [name]: value } })];
    expect(counts, name).toEqual([expected, 3 - expected]);
  }
});

test("a filter that is unknown, malformed or too large is refused with its cause", async () => {
  const { staff } = await newCanvass([]);
  const deep = Array.from({ length: 100 }).reduce((inner) => ({ not: inner }), { all: [] });
  for (const [filter, cause] of [
    [{ shoe_size: [9] }, "cannot be filtered by “shoe_size”"],
    [{ all: [{ party: ["Whig"] }] }, "“party” takes"],
    [{ born: { from: "1981" } }, "“born” takes"],
    [{ born: { since: 1981 } }, "“born” takes"],
    [{ voted_in: "2023-02-29" }, "“voted_in” takes"],
    [{ voted_in: "x'); drop table" }, "“voted_in” takes"],
    [
      {
        area: [
          [1, 2],
          [3, 4],
        ],
      },
      "“area” takes",
    ],
    [{ party: [], county: [] }, "one key"],
    [[], "one key"],
    [{ any: {} }, "list of filters"],
    [{ in_list: ID }, "has been deleted"],
    [deep, "at most 100 parts"],
    [{ town: ["x".repeat(100_000)] }, "at most 100,000 characters"],
  ]) {
    await expect(rpc(staff, "count_list", { filter })).rejects.toThrow(cause);
  }
});
