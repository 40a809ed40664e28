import { afterAll, beforeAll, expect, test } from "vitest";
import { friendsToRemind, hasVoted, wayToRemind } from "#domain/contacts/friends-voting.ts";
import { doorsToKnock } from "#domain/doors/board.ts";
import { openTalk } from "#domain/doors/visit-opening.ts";
import { whomAt } from "#domain/doors/visit-words.ts";
import { needsNoKnock, progressOf, reasonToReturn } from "#domain/doors/walk.ts";
import { DAY } from "#domain/formats/dates.ts";
import { reachContact } from "#domain/mutations/reach-contact.ts";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import { LANGUAGE_CODES, OTHER_LANGUAGES, speaks } from "#domain/people/languages.ts";
import { describeEntry } from "#domain/people/timeline.ts";
import { ballotInWords, votingLines } from "#domain/voters/voting.ts";
import { readItem } from "#features/staff/inbox/read-item.ts";
import { readWalks } from "#store/walk-queries.ts";
import { dial, linesOn, openBank, phoneWithSheet, undial } from "../support/calls.ts";
import { openCampaign } from "../support/campaign.ts";
import { newLaunch } from "../support/launches.ts";
import { deactivate, newCaptain, newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { rpc } from "../support/staff-calls.ts";
import {
  addTurf,
  assign,
  doorsOn,
  followUpsIn,
  knock,
  knockEarlier,
  phoneWithTurf,
} from "../support/turfs.ts";

let campaign;
let staff;

beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newStaffMember(campaign);
});

afterAll(() => campaign.close());

const ago = (days: number) => new Date(Date.now() - days * DAY).toISOString().slice(0, 10);

/** A turf in a county of its own, on a phone. `voters` are by first name. */
async function street(homes: string[][]) {
  const [precinct] = await campaign.query(
    "insert into public.precincts (pctid_txt, name, county) values ($1, $1, $1) returning id",
    [crypto.randomUUID().slice(0, 8)],
  );
  const turf = await addTurf(campaign, homes, precinct.id);
  const rows = await campaign.query(
    `update private.voters set phone = '515' || (2000000 + floor(random() * 7000000))
    where door_id in (select id from private.doors where city = $1) returning id, regn_num, first_name, phone`,
    [turf.city],
  );
  const phone = await phoneWithTurf(turf, campaign);
  const voters = Object.fromEntries(rows.map((row) => [row.first_name, row]));
  return { turf, phone, voters, doors: await doorsOn(phone) };
}

/** Each row is a voter, their standing, and how many days ago it came about. */
async function storeFile(...rows) {
  const file = { file_name: "absentee.csv", id_kind: "regn_num", has_standings: true };
  const marking_id = await rpc(staff, "start_marking", file);
  const ballots = rows.map(([{ regn_num }, standing, days]) => ({
    id: regn_num,
    standing,
    [standing === "sent" ? "sent_on" : "returned_on"]: ago(days),
  }));
  await rpc(staff, "store_ballots", { marking_id, ballots });
  return marking_id;
}

async function takeBack(marking_id: number) {
  while (!(await rpc(staff, "take_back_marking", { marking_id })).is_done);
}

/** Syncs, and gives how many rows came for each table that got any. */
async function pulled(phone) {
  const counts = {};
  phone.network.always(async (deliver) => {
    const reply = await deliver();
    const { changes = {} } = await reply.clone().json();
    for (const [table, { columns }] of Object.entries(changes)) {
      if (columns.id.length > 0) counts[table] = (counts[table] ?? 0) + columns.id.length;
    }
    return reply;
  });
  await phone.sync();
  phone.network.mend();
  return counts;
}

async function peopleOn(phone) {
  await phone.sync();
  return (await doorsOn(phone)).flatMap(({ people }) => people);
}

async function namesOn(filter, { city }) {
  const rows = await campaign.query(
    "select first_name from private.list_members($1::text::jsonb) join private.voters using (id) order by 1",
    [JSON.stringify({ all: [{ town: [city] }, filter] })],
  );
  return rows.map(({ first_name }) => first_name);
}

test.each([
  ["requested", "2026-10-01", "Ballot requested Oct 1, not mailed yet"],
  ["sent", "2026-10-14", "Ballot mailed Oct 14, not back"],
  ["sent", null, "Ballot mailed, not back"],
  ["rejected", "2026-10-20", "Ballot received Oct 20 and rejected"],
])("a ballot that is %s on %s reads “%s”", (standing, on, words) => {
  expect(ballotInWords({ standing, on })).toBe(words);
});

test("a day's file sends a phone only the doors and lines whose ballot changed, if only in its day", async () => {
  const { turf, phone, voters } = await street([["Ada"], ["Bo"], ["Cy"], ["Di"]]);
  const caller = await phoneWithSheet(await openBank(staff, { town: [turf.city] }));
  const { Ada, Bo, Cy } = voters;
  const yesterday = [Ada, Bo, Cy].map((voter) => [voter, "sent", 9]);
  const both = async () => [await pulled(phone), await pulled(caller)];

  await storeFile(...yesterday);
  expect(await both()).toEqual([{ turf_doors: 3 }, { call_lines: 3 }]);
  await storeFile(...yesterday);
  expect(await both()).toEqual([{}, {}]);
  await storeFile([Ada, "sent", 9], [Bo, "sent", 4], [Cy, "returned", 1]);
  expect(await both()).toEqual([{ turf_doors: 2 }, { call_lines: 2 }]);

  const left = [
    ["Ada Sample", { standing: "sent", on: ago(9) }],
    ["Bo Sample", { standing: "sent", on: ago(4) }],
    ["Di Sample", undefined],
  ];
  const printed = await rpc(staff, "print_turf", { target_turf_id: turf.id });
  for (const places of [await doorsOn(phone), await linesOn(caller), printed.doors]) {
    const people = places.flatMap((place) => place.people);
    expect(people.map(({ name, ballot }) => [name, ballot]).sort()).toEqual(left);
  }
  expect(printed.doors).toHaveLength(3);
});

test("a door whose people have voted leaves the progress of a phone, a turf and a launch", async () => {
  const launch = await newLaunch(1, campaign);
  const { phone } = await launch.phoneFor({ target_turf_id: launch.turfIds[0] });
  const voters = await campaign.query(
    "update private.voters set regn_num = id where door_id = any ($1) returning regn_num",
    [launch.doorIds],
  );
  async function left() {
    await phone.sync();
    const { doors } = await rpc(launch.captain, "get_turf_board", launch.inRound);
    return [
      progressOf((await readWalks(phone.db)).current.doors).total,
      doorsToKnock(doors),
      (await launch.board()).turfs[0].remaining,
    ];
  }

  await storeFile([voters[0], "returned", 1], [voters[1], "rejected", 1]);
  expect(await left()).toEqual([1, 1, 1]);
  const file = await storeFile([voters[1], "returned", 0]);
  expect(await left()).toEqual([0, 0, 0]);
  await takeBack(file);
  expect(await left()).toEqual([1, 1, 1]);
});

test("nobody is sent back to a door for someone who has since voted", async () => {
  const homes = [["Ada"], ["Bo", "Bea"], ["Cy"], ["Di"], ["Ed", "Eve"]];
  const { phone, voters, doors } = await street(homes);
  const { Ada, Bo, Cy, Di, Ed } = voters;
  await knock(phone, doors[0]);
  await knock(phone, doors[1], { result: "come_back", voter_id: Bo.id });
  await knock(phone, doors[2], { result: "come_back" });
  await knock(phone, doors[3], { result: "come_back", is_unlisted: true });
  await knock(phone, doors[4]);
  await storeFile(...[Ada, Bo, Cy, Di, Ed].map((voter) => [voter, "returned", 1]));
  await phone.sync();

  const walk = (await readWalks(phone.db)).current.doors;
  expect(walk.map(reasonToReturn)).toEqual([null, null, null, "come_back", "not_home"]);
  expect(walk.map(needsNoKnock)).toEqual([true, false, true, false, false]);
  expect(whomAt(walk[1], walk[1].latest)).toBe("Someone no longer listed");
});

test("a rejected ballot heads the inbox until it is mended or its file is taken back", async () => {
  const { turf, phone, voters, doors } = await street([["Ada"], ["Bo"], ["Cy"]]);
  const { Ada, Bo, Cy } = voters;
  const items = async () =>
    (await followUpsIn(staff, turf)).map(
      (item) => `${readItem(item).sender}: ${item.kind} ${item.status}`,
    );

  await storeFile([Ada, "rejected", 5]);
  const mistake = await storeFile([Bo, "rejected", 5], [Cy, "rejected", 5]);
  await knock(phone, doors[2], { voter_id: Cy.id, result: "canvassed", support: 5 });
  await knock(phone, doors[2], { result: "come_back" });
  expect(votingLines((await peopleOn(phone))[0]).ballot).toMatch(/^Urgent: .* rejected$/);
  expect(await items()).toEqual([
    "Bo Sample: rejected-ballot new",
    "Ada Sample: rejected-ballot new",
    "Cy Sample: come-back new",
  ]);
  const [second] = await rpc(staff, "list_inbox", { skip: 1, take: 1 });
  expect(second.fields.name).toBe("Ada Sample");

  await takeBack(mistake);
  await rpc(staff, "update_inbox_item", {
    item_form: second.form,
    item_id: second.id,
    changes: { status: "done" },
  });
  await storeFile([Ada, "rejected", 5]);
  expect(await items()).toEqual([
    "Cy Sample: come-back new",
    "Bo Sample: rejected-ballot done",
    "Ada Sample: rejected-ballot done",
  ]);

  await storeFile([Ada, "rejected", 2]);
  expect((await items())[0]).toBe("Ada Sample: rejected-ballot new");
  await storeFile([Ada, "returned", 1]);
  const mended = (await followUpsIn(staff, turf)).find(({ id }) => id === second.id);
  expect(mended.status).toBe("done");
  expect(readItem(mended).summary).toMatch(/^Now: Ballot returned/);
});

test("a plan and a ride stand across talks and reach the next volunteer, until taken back", async () => {
  const { turf, phone, voters, doors } = await street([["Ada"], ["Bo"]]);
  const talk = { voter_id: voters.Ada.id, result: "canvassed" };
  const plan = {
    vote_method: "early",
    vote_on: "2026-10-24",
    vote_time: "morning",
    needs_ride: true,
  };
  const words = ["Plans to vote early on Oct 24 in the morning", "Needs a ride"];
  await knockEarlier(phone, doors[0], { ...talk, ...plan });
  await knock(phone, doors[0], { ...talk, support: 1 });

  expect(votingLines((await peopleOn(phone))[0]).plan).toBe(words.join(" · "));
  const { form, seen } = openTalk((await readWalks(phone.db)).all[0].doors[0], null, talk.voter_id);
  expect(form).toMatchObject(plan);
  const { rows } = await rpc(staff, "export_visits", { round: turf.round_id });
  expect(rows.at(-1)).toMatchObject({ ...plan, support: 1, is_latest_talk: true });
  const timeline = await rpc(staff, "get_person_timeline", { record_id: talk.voter_id });
  expect(timeline.flatMap((entry) => describeEntry(entry, () => undefined).facts)).toEqual(
    expect.arrayContaining(words),
  );

  const caller = await phoneWithSheet(await openBank(staff, { town: [turf.city] }));
  const lineOf = async ({ id }) =>
    (await linesOn(caller)).find(({ people }) => people[0].id === id);
  expect((await lineOf(voters.Ada)).people[0].plan).toEqual(plan);
  const called = { record_id: voters.Bo.id, result: "canvassed", vote_method: "mail" };
  const call = await dial(caller, await lineOf(voters.Bo), called);
  await caller.sync();
  expect((await peopleOn(phone))[1].plan).toEqual({ vote_method: "mail" });
  expect(await namesOn({ plan: ["mail", "early"] }, turf)).toEqual(["Ada", "Bo"]);
  expect(await namesOn({ needs: ["ride"] }, turf)).toEqual(["Ada"]);

  await undial(caller, call);
  await caller.sync();
  await knock(phone, doors[0], { ...talk, amends: seen.amends });
  expect((await peopleOn(phone)).map((person) => person.plan)).toEqual([undefined, undefined]);
  expect(await namesOn({ plan: ["none"] }, turf)).toEqual(["Ada", "Bo"]);
});

test("a language puts people on its list, and one said of a person outranks their door's", async () => {
  const { turf, phone, voters, doors } = await street([["Ada", "Al"], ["Bo"]]);
  await knock(phone, doors[0], { voter_id: voters.Al.id, result: "canvassed", language: "en" });
  const barrier = await knock(phone, doors[0], { result: "language_barrier", language: "es" });
  expect((await peopleOn(phone)).map(({ language }) => language)).toEqual([
    "es",
    undefined,
    undefined,
  ]);
  const list = (await rpc(staff, "get_lists")).find(({ name }) => name === "Speaks Spanish");
  expect(await namesOn({ in_list: list.id }, turf)).toEqual(["Ada"]);

  await phone.outbox.record([undoVisit.intent({ id: barrier }, "A door")]);
  expect((await peopleOn(phone))[0].language).toBeUndefined();
  expect(await namesOn({ in_list: list.id }, turf)).toEqual([]);
});

test("the server knows the same languages by the same names", async () => {
  const [{ codes }] = await campaign.query("select private.language_codes() as codes");
  expect(codes).toEqual(LANGUAGE_CODES);
  await campaign.query("select private.keep_language_list(unnest(private.language_codes()))");
  const lists = (await rpc(staff, "get_lists")).filter(({ filter }) => filter.language);
  expect(lists.map(({ name }) => name).sort()).toEqual(
    Object.keys(OTHER_LANGUAGES).map(speaks).sort(),
  );
  for (const { filter } of lists) await namesOn(filter, { city: "Ames" });
});

test("staff find the volunteers who say that they speak a language", async () => {
  const { api, id } = await newVerifiedSupporter(campaign);
  const say = (languages) => api.from("profiles").update({ languages }).eq("user_id", id);
  expect((await say(["klingon"])).error).not.toBeNull();
  await say(["vi", "es"]).throwOnError();
  const speaking = (among) =>
    rpc(staff, "get_people", { search: "", among, first_row: 0, row_count: 9 });
  expect(await speaking("vi")).toMatchObject([{ user_id: id, languages: ["vi", "es"] }]);
  expect(await speaking("so")).toEqual([]);
});

test("a supporter learns only whether a confirmed friend has voted, and only from their county's file", async () => {
  const [{ voters }, elsewhere] = [
    await street([["Fay"], ["Gus"], ["Hal"]]),
    await street([["Ivy"]]),
  ];
  const owner = await newVerifiedSupporter(campaign);
  const ids = [];
  for (const name of ["Fay", "Gus", "Hal"]) {
    const id = await owner.addContact({
      contact_name: `${name} Sample`,
      contact_phone_number: voters[name].phone,
      is_personal: true,
    });
    const { look_id } = await rpc(owner, "find_friend", { target_contact_id: id });
    if (name !== "Hal")
      await rpc(owner, "confirm_friend", { target_contact_id: id, look_id, choice: 0 });
    ids.push(id);
  }
  const phone = await newPhone(owner);
  const friends = () => phone.db.supporter_contacts.bulkGet(ids);
  async function votes(now = Date.now()) {
    await phone.sync();
    return (await friends()).map((friend) => hasVoted(friend, now));
  }
  const UNKNOWN = [undefined, undefined, undefined];

  await storeFile([elsewhere.voters.Ivy, "returned", 3]);
  await storeFile([voters.Gus, "rejected", 3]);
  expect(await votes()).toEqual(UNKNOWN);
  const files = [await storeFile([voters.Hal, "returned", 3])];
  expect(await votes()).toEqual([false, false, undefined]);
  expect(JSON.stringify(await friends())).not.toContain("rejected");
  expect(await votes(Date.now() + 90 * DAY)).toEqual(UNKNOWN);

  files.push(await storeFile([voters.Hal, "returned", 3], [voters.Fay, "returned", 1]));
  expect(await pulled(phone)).toEqual({ supporter_contacts: 1 });
  expect(await votes()).toEqual([true, false, undefined]);
  expect(friendsToRemind(await friends(), Date.now())).toMatchObject([{ id: ids[1] }]);
  const reminder = { id: crypto.randomUUID(), contact_id: ids[1], kind: "text" };
  await phone.outbox.record([reachContact.intent(reminder, "Gus")]);
  expect(friendsToRemind(await friends(), Date.now())).toEqual([]);

  for (const file of files) await takeBack(file);
  expect(await votes()).toEqual(UNKNOWN);
});

test("whether a friend has voted is told only to whoever confirmed them, while they may", async () => {
  const { turf, voters } = await street([["Jo"]]);
  await storeFile([voters.Jo, "returned", 1]);
  const owner = await newVerifiedSupporter(campaign);
  const captain = await newCaptain(staff, turf.precinct_id);
  const target_contact_id = await owner.addContact({
    contact_name: "Jo Sample",
    contact_phone_number: `+1 ${voters.Jo.phone}`,
    precinct_id: turf.precinct_id,
    is_personal: true,
    is_shared_with_captain: true,
  });
  async function confirm() {
    const { look_id } = await rpc(owner, "find_friend", { target_contact_id });
    await rpc(owner, "confirm_friend", { target_contact_id, look_id, choice: 0 });
  }
  const phones = [await newPhone(owner), await newPhone(captain)];
  async function told() {
    for (const phone of phones) await phone.sync();
    const held = await Promise.all(phones.map(({ db }) => db.supporter_contacts.toArray()));
    return held.map((contacts) => contacts.map(({ friend }) => friend?.vote?.has_voted));
  }

  await confirm();
  expect(await told()).toEqual([[true], [undefined]]);
  await rpc(owner, "withdraw_friend", { target_contact_id });
  expect((await told()).flat()).not.toContain(true);
  await confirm();
  await deactivate(staff, owner).throwOnError();
  expect((await told()).flat()).not.toContain(true);
});

test("a stranger who has only a name learns nothing, until the campaign gives them voters", async () => {
  const { turf, voters } = await street([["Kim"], ["Lee"]]);
  await storeFile([voters.Lee, "returned", 2]);
  const owner = await newVerifiedSupporter(campaign);
  const id = await owner.addContact({
    contact_name: "Kim Sample",
    contact_phone_number: "515-555-0100",
  });
  const { look_id } = await rpc(owner, "find_friend", { target_contact_id: id });
  await rpc(owner, "confirm_friend", { target_contact_id: id, look_id, choice: 0 });
  // Edits are not counted as looks are, so one that hits on the number tells nothing.
  await campaign.query(
    "update public.supporter_contacts set contact_phone_number = $2 where id = $1",
    [id, voters.Kim.phone],
  );
  const phone = await newPhone(owner);
  const told = async () => hasVoted(await phone.db.supporter_contacts.get(id), Date.now());
  await phone.sync();
  expect(await told()).toBeNull();

  await storeFile([voters.Kim, "returned", 1]);
  expect(await pulled(phone)).toEqual({});
  await assign(owner, turf);
  await phone.sync();
  expect(await told()).toBe(true);
});

test("a reminder takes no way that the friend has refused", () => {
  const [number, email] = ["5155550100", "fay@example.com"];
  const way = (opt_outs, more = {}) =>
    wayToRemind({ contact_phone_number: number, contact_email: email, opt_outs, ...more })?.kind;
  expect(way(null)).toBe("text");
  expect(way({ text: number })).toBe("draft");
  expect(way({ text: number, email })).toBe("call");
  expect(way({ text: number, email, call: number })).toBeUndefined();
  expect(way(null, { do_not_contact: true })).toBeUndefined();
});
