import { beforeAll, expect, test } from "vitest";
import { GROUP_NAMES } from "#domain/volunteers/groups.ts";
import { describeHelp } from "#domain/volunteers/volunteer.ts";
import { openBank } from "../support/calls.ts";
import { rpc } from "../support/staff-calls.ts";
import { openWorld, type World } from "./world.ts";

let world: World;
const ids: Record<string, string> = {};

beforeAll(async () => {
  world = await openWorld();
  const { member, guest, shift, knock, street, precincts, query, add, time } = world;
  const [{ voter_id, door_id }] = await street(1);
  async function walker(name: string, days: number[], more = {}, precinct_id = precincts.west) {
    ids[name] = await member(name, more);
    // A door counts for the first to knock that day, so each has doors of their own.
    const own = await street(3, { precinct_id });
    for (const ago of days) await knock(ids[name], own, { ago });
    return ids[name];
  }

  await walker("Idle", [], { joined: 13, phone: "515-555-0101" });
  await walker("Keen", [1], { joined: 2 });
  await walker("Settled", [], { joined: 14 });
  await walker("Far", [1], { joined: 3, home: precincts.east }, precincts.east);
  await shift(-2, { [await guest("Gus", { email: "gus@example.com" })]: null });

  await walker("Recent", [13]);
  await walker("Drifted", [14, 30]);
  await walker("Faded", [59]);
  await walker("Gone", [60]);
  await walker("Commuter", [20], { home: precincts.east, phone: "515-555-0102" });
  await shift(-3, { [await walker("Booked", [20])]: null });
  await shift(21, { [await guest("Gail")]: "attended" });
  await query("update public.activists set is_active = false where user_id = $1", [
    await walker("Barred", [20]),
  ]);
  const called_by = await walker("Texter", [20]);
  const [text] = await add("private.calls", [
    { number: "5155550199", result: "texted", called_by, called_at: time(2) },
  ]);
  await query("insert into private.called_people values ($1, $2, $3)", [text, voter_id, door_id]);
  const [errand_id] = await add("private.errands", [{ kind: "yard-sign", door_id }]);
  const made_by = await walker("Driver", [20]);
  await add("private.errand_results", [
    { errand_id, result: "delivered", made_by, made_at: time(2) },
  ]);

  const friend = {
    contact_name: "Fay Friend",
    contact_email: "fay@example.com",
    is_personal: true,
  };
  await add("public.supporter_contacts", [
    { ...friend, supporter_id: ids.Keen, created_at: time(1), precinct_id: null },
    {
      ...friend,
      supporter_id: await walker("Sociable", [20]),
      created_at: time(2),
      precinct_id: precincts.west,
    },
  ]);

  await shift(9, {
    [await walker("Absent", [10])]: "no_show",
    [await walker("Back", [4])]: "no_show",
  });
  await shift(5, { [ids.Absent]: "no_show", [await walker("Unseen", [5])]: "no_show" });
  await shift(14, { [await walker("Forgiven", [])]: "no_show" });
  await shift(4, { [await guest("Mara")]: "no_show" }, precincts.east);
  const { shift_id } = await shift(2, { [await walker("Rained", [])]: "no_show" });
  await query("update private.shifts set cancelled_at = now() where id = $1", [shift_id]);

  await walker("Steady", [1, 2, 3, 4, 5, 29]);
  await walker("Nearly", [1, 2, 3, 4, 30]);
  await walker("Stopped", [15, 16, 17, 18, 19]);
  // One person: four days with an account, and a fifth as a guest, on a shift that the account missed.
  const twin = await guest("Tw In");
  await shift(6, { [twin]: "attended" });
  await shift(2, { [twin]: "attended", [await walker("Twin", [3, 4, 5, 6])]: "no_show" });
  await rpc(world.staff, "link_records", { one_id: twin, other_id: ids.Twin });
});

async function names(reader = world.staff) {
  const found = {};
  for (const group of GROUP_NAMES) {
    const { rows, counts } = await world.group(group, reader);
    expect(counts[group]).toBe(rows.length);
    found[group] = rows.map(({ name }) => name);
  }
  return found;
}

async function rowOf(group: string, name: string, reader = world.staff) {
  return (await world.group(group, reader)).rows.find((row) => row.name === name);
}

const EVERYONE = {
  new: ["Gus", "Keen", "Far", "Mara", "Idle"],
  lapsed: ["Drifted", "Stopped", "Commuter", "Gail", "Faded"],
  no_show: ["Mara", "Absent"],
  ready: ["Steady", "Twin"],
};

test("each rule holds to the day, before the work is tallied and after", async () => {
  expect(await names()).toEqual(EVERYONE);
  await world.fold();
  expect(await names()).toEqual(EVERYONE);
});

test("a row has the day and the figures of its plain rows, over all of a person's records", async () => {
  const { day } = world;
  expect(await rowOf("lapsed", "Drifted")).toMatchObject({
    day: day(14),
    done: { doors: 6, shifts: 0 },
  });
  expect(await rowOf("no_show", "Absent")).toMatchObject({
    day: day(5),
    shifts_missed: 2,
    last_missed: { day: day(5) },
  });
  expect(await rowOf("new", "Gus")).toMatchObject({ is_guest: true, next_shift: { day: day(-2) } });
  const twin = await rowOf("ready", "Twin");
  expect(twin).toMatchObject({ is_guest: false, days_helped: 5, shifts_missed: 0 });
  expect(describeHelp(twin)).toMatch(/^12\sdoors, 2\sshifts$/);
  expect(describeHelp(await rowOf("new", "Idle"))).toBeNull();
});

test("an organizer has their residents and their county's work, and of others only a name", async () => {
  const { organizer, knock, street, precincts } = world;
  await knock(ids.Keen, await street(2, { precinct_id: precincts.east }));
  expect(await names(organizer)).toEqual({
    ...EVERYONE,
    new: ["Gus", "Keen", "Idle"],
    no_show: ["Absent"],
  });
  expect((await rowOf("new", "Keen")).done).toMatchObject({ doors: 5, friends: 1 });
  expect(await rowOf("new", "Keen", organizer)).toMatchObject({
    done: { doors: 3, friends: 0 },
    person: { id: ids.Keen },
  });
  expect((await rowOf("new", "Gus", organizer)).person).toBeNull();
  const lapsed = JSON.stringify(await world.group("lapsed", organizer));
  for (const secret of [ids.Commuter, "commuter@", "0102", "Marshall"])
    expect(lapsed).not.toContain(secret);
});

test("a channel that they opted out of, and a disconnected number, are not offered", async () => {
  const reach = async () => (await rowOf("new", "Idle")).person;
  const [email, phone] = ["idle@example.com", "515-555-0101"];
  expect((await reach()).addresses).toEqual({ email, call: phone, text: phone });

  await rpc(world.staff, "record_opt_outs", {
    record_id: ids.Idle,
    ways: [{ address: email, channel: "email" }],
  });
  const other = await world.guest("Idle", { email: "idle.at.work@example.com" });
  await rpc(world.staff, "link_records", { one_id: other, other_id: ids.Idle });
  expect(await reach()).toMatchObject({ opted_out: ["email"] });
  expect((await reach()).addresses).toEqual({ call: phone, text: phone });

  await world.add("private.calls", [
    { number: "5155550101", result: "disconnected", called_at: world.time(1) },
  ]);
  expect((await reach()).addresses).toEqual({});
});

test("an undone day, a late sync and an appointment each move someone at once", async () => {
  const { query, knock, street, staff } = world;
  await query("delete from private.visits where visited_by = $1 and visited_at >= $2", [
    ids.Twin,
    world.time(3),
  ]);
  await knock(ids.Drifted, await street(1), { ago: 6 });
  const { account, precinct } = (await rowOf("ready", "Steady")).person;
  await rpc(staff, "appoint_captain", {
    target_user_id: account.id,
    target_precinct_id: precinct.id,
  });
  expect(await names()).toMatchObject({ lapsed: EVERYONE.lapsed.slice(1), ready: [] });
});

test("it pages, and names what is wrong with a request", async () => {
  const { rows, counts } = await world.group("new", world.staff, { skip: 2, take: 2 });
  expect([counts.new, rows.map(({ name }) => name)]).toEqual([5, ["Far", "Mara"]]);
  await expect(world.group("old")).rejects.toThrow("The groups are");
  await expect(world.group("new", world.staff, { take: 0 })).rejects.toThrow("A page holds");
});

test("a place on a waiting list is no booking, and no last shift", async () => {
  async function waitFor(ago: number, people: string[]) {
    const { shift_id } = await world.shift(ago, { [ids.Booked]: null });
    await world.add(
      "private.rsvps",
      people.map((user_id) => ({ shift_id, user_id, status: "waiting", source: "staff" })),
    );
  }
  await waitFor(3, [ids.Faded]);
  await waitFor(-1, [ids.Keen, ids.Stopped]);
  expect(await rowOf("new", "Keen")).toMatchObject({ next_shift: { is_waiting: true } });
  expect(await rowOf("new", "Gus")).toMatchObject({ next_shift: { is_waiting: false } });
  expect(await rowOf("lapsed", "Faded")).toMatchObject({ last_shift: null, next_shift: null });
  expect(await rowOf("lapsed", "Stopped"), "They have offered to come").toBeUndefined();
});

test("nobody is asked to call someone who is not to be contacted, or who has died", async () => {
  const { add, staff } = world;
  const [contact] = await add("public.supporter_contacts", [
    {
      contact_name: "Keen",
      contact_email: "k@example.com",
      is_personal: false,
      do_not_contact: true,
    },
  ]);
  await rpc(staff, "link_records", { one_id: contact, other_id: ids.Keen });
  const { addresses, opted_out } = (await rowOf("new", "Keen")).person;
  expect([addresses, opted_out]).toEqual([{}, ["email"]]);

  const [row] = await add("private.imported_people", [
    { place: 1, name: "Faded", is_deceased: true, likeness: "\\x00" },
  ]);
  await rpc(staff, "link_records", { one_id: row, other_id: ids.Faded });
  expect(await rowOf("lapsed", "Faded")).toBeUndefined();
});

test("during a recount the groups say so, and a list that names a figure is refused", async () => {
  const { query, staff } = world;
  const filter = { figure: { measure: "doors", volunteer_id: ids.Steady } };
  const bank = await openBank(staff, filter);
  const other = await openBank(staff, { party: ["Green"] });
  const { people } = await rpc(staff, "count_list", { filter });
  await world.knock(ids.Steady, await world.street(2));
  await query(
    "insert into private.work_marks select 'door', md5('a door')::uuid from generate_series(0, 10000)",
  );
  expect(await world.group("lapsed")).toMatchObject({ is_recounting: true });
  expect(await world.looks()).toMatchObject({ is_recounting: true });

  const list_id = bank.list_id;
  for (const [name, input] of [
    ["count_list", { filter: { not: { in_list: list_id } } }],
    ["count_round", { target_precinct_id: world.precincts.west, target_list_id: list_id }],
    ["fill_phone_bank", { bank: bank.id }],
  ]) {
    await expect(rpc(staff, name, input), name).rejects.toThrow("This list is not ready");
  }
  await query("update private.phone_banks set filled_at = null");
  expect(await query("select id from private.banks_to_refresh()")).toEqual([{ id: other.id }]);

  await query("delete from private.work_marks where subject = md5('a door')::uuid");
  expect(await world.group("lapsed")).toMatchObject({ is_recounting: false });
  expect(await rpc(staff, "count_list", { filter })).toMatchObject({ people: people + 2 });
  expect(await query("select from private.banks_to_refresh()")).toHaveLength(2);
});
