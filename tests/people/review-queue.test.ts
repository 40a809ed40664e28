import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { newStaffMember, newSupporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";

let campaign;
let staff;
let colleague;
let robin;

beforeAll(async () => {
  campaign = await openCampaign();
  [staff, colleague] = [await newStaffMember(campaign), await newStaffMember(campaign)];
  robin = await newSupporter(campaign);
});

beforeEach(async () => {
  for (const table of ["suggestions", "links", "different_people"])
    await query(`delete from private.${table}`);
});

afterAll(() => campaign.close());

const query = (text, ...values) => campaign.query(text, values);
const contact = (owner = robin) => owner.addContact({ contact_name: "Bob Lund", source: "Fair" });
const suggest = (one, other, score) =>
  query("insert into private.suggestions values ($1, $2, $3, '{nickname}')", one, other, score);
const next = (...skipped) => rpc(staff, "get_next_suggestion", { skipped });
const decide = (one_id, other_id, are_same, who = staff) =>
  rpc(who, "decide_pair", { one_id, other_id, are_same });
const reopen = (one_id, other_id, joined = []) =>
  rpc(staff, "reopen_pair", { one_id, other_id, joined });
const obstacle = async (one, other) =>
  (await query("select private.link_obstacle($1, $2) as found", one, other))[0].found;

async function household(...firstNames) {
  const voters = await query(
    `with door as (insert into private.doors (house_number, street) values ('12', 'Elm St') returning id)
    insert into private.voters (door_id, first_name, last_name) select id, unnest($1::text[]), 'Lund' from door
    returning id`,
    firstNames,
  );
  return voters.map(({ id }) => id);
}

/** Every pair that waits, as skipping each in turn shows them. */
async function queue() {
  const pairs = [];
  for (let { pair } = await next(); pair; { pair } = await next(...pairs.map(({ key }) => key)))
    pairs.push(pair);
  expect((await next()).waiting).toBe(pairs.length);
  expect(await rpc(staff, "get_waiting_for_staff")).toMatchObject([{ suggestions: pairs.length }]);
  return pairs.map(({ one, other }) => [one.record_id, other.record_id]);
}

test("the likeliest pair comes first, with its evidence, who knows them and who else lives there", async () => {
  const [bob, [robert, mary]] = [await contact(), await household("Robert", "Mary")];
  await suggest(bob, mary, 2);
  await suggest(bob, robert, 9);

  expect(await queue()).toEqual([
    [bob, robert],
    [bob, mary],
  ]);
  expect((await next()).pair).toMatchObject({
    evidence: ["nickname"],
    one: {
      name: "Bob Lund",
      contacts: [{ id: bob, owner_id: robin.id, owner_name: "Robin Tester", source: "Fair" }],
    },
    other: {
      name: "Robert Lund",
      address: "12 Elm St",
      housemates: [{ id: mary, name: "Mary Lund" }],
    },
  });
});

test("two persons are offered once, and never when a link could not be made", async () => {
  const [a, b, c, gone] = [await contact(), await contact(), await contact(), await contact()];
  const [robert, mary] = await household("Robert", "Mary");
  const suggested = [
    [a, robert],
    [robert, b],
    [b, mary],
    [a, b],
    [c, a],
    [c, b],
    [c, robert],
  ];
  for (const [place, pair] of suggested.entries()) await suggest(...pair, 10 - place);
  await suggest(gone, mary, 20);
  await query("update public.supporter_contacts set archived_at = now() where id = $1", gone);

  await decide(a, b, true);
  expect(await queue()).toEqual([
    [a, robert],
    [b, mary],
    [c, a],
    [c, robert],
  ]);
  await decide(c, b, false);
  expect(await queue()).toEqual([
    [a, robert],
    [b, mary],
    [c, robert],
  ]);
  await decide(a, robert, true);
  expect(await queue()).toEqual([]);
  for (const pair of suggested) expect(await obstacle(...pair)).not.toBeNull();
});

test("either decision is undone with nothing else changed, even once the suggestion has gone", async () => {
  const [a, b, [robert]] = [await contact(), await contact(), await household("Robert")];
  await decide(a, b, true);
  await suggest(a, robert, 5);

  for (const areSame of [true, false]) {
    const joined = await decide(a, robert, areSame);
    expect(await queue()).toEqual([]);
    await query("delete from private.suggestions");
    await reopen(a, robert, joined);
    expect(await queue()).toEqual([[a, robert]]);
    expect([await obstacle(a, b), await obstacle(b, robert)]).toEqual(["already_linked", null]);
  }
});

test("of two who decide one pair at once, the second changes nothing and is told", async () => {
  const [a, b, [robert, mary]] = [
    await contact(),
    await contact(),
    await household("Robert", "Mary"),
  ];
  const both = await Promise.all([decide(a, robert, true), decide(a, robert, true, colleague)]);
  expect(both).toEqual(expect.arrayContaining([[a], null]));
  await expect(decide(a, robert, false)).rejects.toThrow("linked in the meantime");
  await expect(decide(a, mary, true)).rejects.toThrow("another voter");

  await decide(b, mary, false, colleague);
  expect(await decide(mary, b, false)).toBeNull();
  await expect(decide(b, mary, true)).rejects.toThrow("different people in the meantime");
  expect([await obstacle(a, robert), await obstacle(b, mary)]).toEqual([
    "already_linked",
    "found_different",
  ]);
});

test("a late undo does not take a record from the person to whom a colleague has since linked it", async () => {
  const [bob, [robert, bobby]] = [await contact(), await household("Robert", "Bobby")];
  const joined = await decide(bob, robert, true);
  await rpc(colleague, "unlink_records", { record_ids: [bob] });
  await decide(bob, bobby, true, colleague);

  await expect(reopen(bob, robert, joined)).rejects.toThrow("in the meantime");
  expect(await obstacle(bob, bobby)).toBe("already_linked");
});

test("a missing record or answer is refused", async () => {
  const [bob, nobody] = [await contact(), crypto.randomUUID()];
  await expect(decide(bob, nobody, false)).rejects.toThrow("has been deleted");
  await expect(reopen(bob, nobody)).rejects.toThrow("has been deleted");
  await expect(decide(bob, bob, true)).rejects.toThrow("Choose two records");
  await expect(decide(bob, await contact(), null)).rejects.toThrow("Choose two records");
});

test("links are listed newest first, and an unlinked record once among the different people", async () => {
  const [a, twin, theirs, [robert]] = [
    await contact(),
    await contact(),
    await contact(staff),
    await household("Robert"),
  ];
  await query("select private.link($1, $2, 'same_home')", a, robert);
  await decide(twin, robert, true);
  await decide(theirs, robert, true);

  const sure = {
    one: { id: a, kind: "contact" },
    other: { id: robert },
    how: "same_home",
    twin_id: twin,
  };
  expect(await rpc(staff, "list_links")).toMatchObject([
    { one: { id: theirs }, how: "staff", linked_by_id: staff.id, twin_id: null },
    { one: { id: twin }, twin_id: a },
    sure,
  ]);
  expect(await rpc(staff, "list_links", { by_staff: false })).toMatchObject([sure]);

  await rpc(staff, "unlink_records", { record_ids: [theirs] });
  const [pair, ...others] = await rpc(staff, "list_different_people");
  expect([[pair.one.id, pair.other.id], others]).toEqual([expect.arrayContaining([theirs]), []]);
  await reopen(pair.one.id, pair.other.id);
  expect([await rpc(staff, "list_different_people"), await obstacle(theirs, robert)]).toEqual([
    [],
    null,
  ]);
});
