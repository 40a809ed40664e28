import { afterAll, beforeAll, expect, test } from "vitest";
import { askOnTheWeb } from "../support/errands.ts";
import { addVisit, expectUnknown } from "../support/neighbors.ts";
import { newOrganizer, newStaffMember, type Supporter } from "../support/people.ts";
import { openSquares } from "../support/squares.ts";
import { rpc } from "../support/staff-calls.ts";

let campaign;
let [staff, organizer, neighbor]: Supporter[] = [];
/** Of each kind, an item from Story County and one from Marshall. */
let [near, far]: Record<string, string>[] = [];

const one = async (text: string, ...values: unknown[]) => (await campaign.query(text, values))[0];

async function itemsFrom(precinctId: string, town: string, zip: string, phone: string) {
  const voter = await one(
    `with door as (
      insert into private.doors (house_number, street, city, precinct_id)
      values ('5', 'Fir Ln', $1, $2) returning id
    )
    insert into private.voters (door_id, first_name, last_name, phone) select id, 'Ada', $1, $3 from door
    returning id, door_id`,
    town,
    precinctId,
    phone,
  );
  const offer = (address: string | null) =>
    askOnTheWeb(campaign, { interest: "volunteer", address });
  const byPerson = await offer(null);
  await rpc(staff, "link_records", { one_id: byPerson, other_id: voter.id });
  const add = async (text: string, value: string) =>
    (await one(`insert into ${text} returning id`, value)).id;
  const followUp = await add(
    "private.door_follow_ups (kind, about) values ('come-back', $1)",
    voter.door_id,
  );
  const visit = await addVisit(campaign, voter.door_id, voter.id);
  await one("insert into private.follow_up_reports values ($1, $2)", followUp, visit);
  return {
    byPerson,
    byDoor: await offer(`5 Fir Ln, ${town}`),
    byZip: await offer(`9 Unknown Rd ${zip}`),
    followUp,
    ballot: await add("private.rejected_ballots (voter_id) values ($1)", voter.id),
    reply: await add(
      "private.replies (id, number, body, meaning) values (gen_random_uuid(), $1, 'Hi', 'other')",
      phone,
    ),
  };
}

beforeAll(async () => {
  campaign = await openSquares();
  staff = await newStaffMember(campaign);
  organizer = await newOrganizer(staff, ["Story"], { can_export: true });
  neighbor = await newOrganizer(staff, ["Marshall"]);
  near = await itemsFrom(campaign.precincts.west, "Ames", "50010", "5155550101");
  far = await itemsFrom(campaign.precincts.east, "Albion", "50158", "6415550101");
  await askOnTheWeb(campaign, { interest: "volunteer", address: null });
});

afterAll(() => campaign.close());

const ask = (name: string, given = {}) => rpc(organizer, name, given);
const idsOf = (items: { id: string }[]) => items.map(({ id }) => id).sort();
const change = (item_id: string, changes: object, item_form = "volunteer_requests") => ({
  item_form,
  item_id,
  changes,
});

test("the list, its count, search and export have the county's items of every kind", async () => {
  const theirs = Object.values(near).sort();
  const items = await ask("list_inbox");
  expect(idsOf(items)).toEqual(theirs);
  expect(idsOf(items.filter(({ fields }) => fields.is_sender_outside))).toEqual(
    [near.byDoor, near.byZip].sort(),
  );
  expect(await ask("count_inbox")).toEqual([{ waiting: theirs.length, press_waiting: 0 }]);
  expect(idsOf((await ask("export_inbox")).rows)).toEqual(theirs);
  expect(await ask("list_inbox", { search: "Albion" })).toEqual([]);
  expect(await ask("list_inbox", { of_county: "Marshall" })).toEqual([]);
  expect(await rpc(staff, "count_inbox")).toMatchObject([{ waiting: 2 * theirs.length + 1 }]);
});

test("an item that touches two counties is listed, searched and filtered by each rule", async () => {
  const reply = async (number: string) =>
    (
      await one(
        "insert into private.replies (id, number, body, meaning) values (gen_random_uuid(), $1, 'Hi', 'other') returning id",
        number,
      )
    ).id;
  const [shared, alike] = ["5155550177", "6415550177"];
  await one(
    `insert into private.voters (door_id, first_name, last_name, phone)
    select id, 'Bo', 'Sharer', $1 from private.doors where street = 'Fir Ln'`,
    shared,
  );
  const outsider = await one("select id from private.voters where phone = '6415550101'");
  const typedHere = await askOnTheWeb(campaign, { interest: "event", address: "5 Fir Ln, Ames" });
  await rpc(staff, "link_records", { one_id: typedHere, other_id: outsider.id });
  const [ofBoth, ofNobody] = [await reply(shared), await reply(alike)];
  const listed = async (who: Supporter, given: object) =>
    idsOf(await rpc(who, "list_inbox", given));

  expect(await listed(organizer, { of_kind: "reply" })).toEqual([near.reply]);
  expect(await listed(organizer, { of_kind: "event", of_county: "none" })).toEqual([typedHere]);
  expect(await listed(neighbor, { of_kind: "event", of_county: "Marshall" })).toEqual([typedHere]);
  expect(await listed(staff, { of_kind: "reply", of_county: "Story" })).toEqual(
    [near.reply, ofBoth].sort(),
  );
  expect(await listed(staff, { of_kind: "reply", of_county: "none" })).toEqual([ofNobody]);
  expect(await listed(staff, { search: "sharer hi" })).toEqual([ofBoth]);

  await one("delete from private.replies where number in ($1, $2)", shared, alike);
  await one("delete from public.volunteer_requests where id = $1", typedHere);
});

test("an item from outside answers as one that was erased", async () => {
  const forms = {
    byDoor: "volunteer_requests",
    followUp: "door_follow_ups",
    ballot: "rejected_ballots",
    reply: "replies",
  };
  for (const [item, form] of Object.entries(forms))
    await expectUnknown(
      organizer,
      "update_inbox_item",
      (id) => change(id, { status: "done" }, form),
      far[item],
    );
  for (const name of ["get_conversation", "mark_replies_read", "mark_reply_as_stop"])
    await expectUnknown(organizer, name, (reply_id) => ({ reply_id }), far.reply);
  const answer = (reply_id: string) => ({
    reply_id,
    answer_id: crypto.randomUUID(),
    body: "Thanks",
  });
  await expectUnknown(organizer, "answer_reply", answer, far.reply);
  expect(await rpc(neighbor, "count_inbox")).toMatchObject([{ waiting: Object.keys(far).length }]);

  await ask("answer_reply", answer(near.reply));
  expect(await ask("get_conversation", { reply_id: near.reply })).toMatchObject({ status: "done" });
});

test("an organizer owns only their counties' items, and lets go of those of a county that they lose", async () => {
  const owners = await ask("list_inbox_owners");
  expect(owners.map(({ user_id }) => user_id).sort()).toEqual([staff.id, organizer.id].sort());
  const give = (id: string, owner_id: string) =>
    rpc(staff, "update_inbox_item", change(id, { owner_id }));
  await expect(give(near.byDoor, neighbor.id)).rejects.toThrow(/organizer of its county/);

  const appoint = (...counties: string[]) =>
    rpc(staff, "set_organizer", { target_user_id: neighbor.id, counties });
  await appoint("Story", "Marshall");
  expect(
    await ask("list_inbox_owners", { item_form: "replies", item_id: near.reply }),
  ).toHaveLength(3);
  await give(near.byDoor, neighbor.id);
  await give(far.byDoor, neighbor.id);
  await appoint("Marshall");
  expect(idsOf(await rpc(staff, "list_inbox", { of_owner: neighbor.id }))).toEqual([far.byDoor]);
  await appoint();
  expect(await rpc(staff, "list_inbox", { of_owner: neighbor.id })).toEqual([]);
});

test("an unfinished item that moves out of its owner's county has no owner", async () => {
  const owner_id = organizer.id;
  await ask("update_inbox_item", change(near.byPerson, { owner_id }));
  await ask("update_inbox_item", change(near.reply, { owner_id, status: "new" }, "replies"));
  await ask(
    "update_inbox_item",
    change(near.ballot, { owner_id, status: "done" }, "rejected_ballots"),
  );
  const ownedBy = (of_owner: string) => rpc(staff, "list_inbox", { of_owner });
  expect(await ownedBy(owner_id)).toHaveLength(3);

  await one(
    "update private.doors set precinct_id = $1 where city = 'Ames'",
    campaign.precincts.east,
  );
  expect(await ownedBy(owner_id)).toMatchObject([{ id: near.ballot, owner_id }]);
  expect(await ownedBy("nobody")).toContainEqual(
    expect.objectContaining({ id: near.byPerson, owner_id: null, owner_name: null }),
  );
  expect(await rpc(staff, "get_conversation", { reply_id: near.reply })).toMatchObject({
    owner_id: null,
  });
});
