import { afterAll, beforeAll, expect, test } from "vitest";
import { targetAt } from "#domain/calls/door-calls.ts";
import { keepStopReply } from "#domain/mutations/record-call.ts";
import { placeOf, readWaitingWork } from "#features/staff/accounts/read-waiting-work.ts";
import { backUp, backUpForDisaster, restoreInPlace } from "../support/backups.ts";
import {
  addBank,
  addCallees,
  callInput,
  dial,
  fill,
  linesOn,
  newCaller,
  openBank,
  phoneWithSheet,
  takeSheet,
  undial,
} from "../support/calls.ts";
import { openCampaign } from "../support/campaign.ts";
import { deactivate, newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, assign, doorsOn } from "../support/turfs.ts";

let campaign;
let staff;

beforeAll(async () => {
  campaign = await openCampaign();
  await campaign.query(
    "insert into public.precincts (pctid_txt, name, county) values ('1', 'One', 'Story')",
  );
  staff = await newStaffMember(campaign);
});

afterAll(() => campaign.close());

const callsBy = ({ owner }) =>
  campaign.query(
    `select result, bank_id, answers, array(
      select first_name from private.called_people join private.voters on voters.id = record_id
      where call_id = call.id order by 1
    ) as people
    from private.calls as call where called_by = $1 order by called_at`,
    [owner.id],
  );

const waitingOf = ({ owner }) =>
  rpc(staff, "get_waiting_work", { first_row: 0, row_count: 100, volunteer_id: owner.id });

const standingOf = async (number, channel) =>
  (await campaign.query("select private.standing($1, $2)", [number, channel]))[0].standing;

const mayCall = async ({ phone }) => (await standingOf(phone, "call")) !== "opted_out";

const namesOn = async (phone) =>
  (await linesOn(phone)).flatMap(({ people }) => people.map(({ name }) => name.split(" ")[0]));

async function sheetFor(phone, bank) {
  await rpc(staff, "add_bank_caller", { bank: bank.id, caller: phone.owner.id });
  await takeSheet(phone.owner, bank);
  await phone.sync();
  return linesOn(phone);
}

async function disasterAfter(phone, meanwhile) {
  const restore = await backUpForDisaster(campaign);
  await meanwhile();
  await phone.sync();
  await restore();
  expect(await phone.sync()).toBeNull();
  expect(await phone.unsent()).toEqual([]);
}

const newVolunteer = async () => newPhone(await newVerifiedSupporter(campaign));

test("calls, sheets and banks come forward, and nobody is on two sheets", async () => {
  const bank = await addBank(staff, [["Ada"], ["Bo"], ["Cy"]]);
  const first = await phoneWithSheet(bank);
  const [ada, bo] = await linesOn(first);
  const slip = await dial(first, ada, { result: "do_not_call" });
  await first.sync();
  const backup = await backUp(campaign);

  await undial(first, slip);
  await dial(first, bo, { result: "do_not_call" });
  await first.sync();
  await rpc(first.owner, "return_call_sheet", { sheet_id: ada.sheet_id });
  const second = await phoneWithSheet(bank);
  const later = await addBank(staff, [["Di"]]);
  await dial(first, (await sheetFor(first, later))[0]);
  await first.sync();
  await restoreInPlace(campaign, backup);

  expect(await callsBy(first)).toMatchObject([
    { result: "do_not_call", people: ["Bo"] },
    { bank_id: later.id, people: ["Di"] },
  ]);
  expect([await mayCall(bank.voters.Ada), await mayCall(bank.voters.Bo)]).toEqual([true, false]);
  for (const phone of [first, second]) expect(await phone.sync()).toBeNull();
  expect([await namesOn(first), await namesOn(second)]).toEqual([["Di"], ["Ada", "Cy"]]);
  await fill(staff, bank.id);
  expect(await takeSheet(await newCaller(bank), bank)).toHaveProperty("problem");
  expect(await callsBy(first)).toHaveLength(2);
});

test("a lifted mark stays lifted, and a bank is read again from the list that it goes back to", async () => {
  const bank = await addBank(staff, [["Ada"]]);
  const { Ada } = bank.voters;
  const phone = await phoneWithSheet(bank);
  await dial(phone, (await linesOn(phone))[0], { result: "wrong_number" });
  await phone.sync();
  const { list_id } = await addBank(staff, [["Zed"]]);
  const backup = await backUp(campaign);

  await rpc(staff, "lift_bad_number", { record_id: Ada.id, number: Ada.phone });
  await rpc(staff, "save_phone_bank", { bank: { id: bank.id, list_id } });
  await fill(staff, bank.id);
  await restoreInPlace(campaign, backup);
  await phone.sync();

  expect(await callsBy(phone)).toHaveLength(1);
  expect((await rpc(staff, "get_person", { record_id: Ada.id })).bad_numbers).toEqual([]);
  expect(await rpc(staff, "get_phone_bank", { bank: bank.id })).toMatchObject({ filled_at: null });
  expect(await namesOn(await phoneWithSheet(bank))).toEqual([]);
});

test("after a total loss, calls from a lost sheet count at once, and a forged one is refused", async () => {
  const bank = await addBank(staff, [["Ada", "Al"], ["Bo"], ["Cy"], ["Di"], ["Ed"]]);
  const phone = await newVolunteer();
  let lines;
  await disasterAfter(phone, async () => {
    lines = await sheetFor(phone, bank);
    await dial(phone, lines[0], { result: "wrong_number", record_id: bank.voters.Ada.id });
    await dial(phone, lines[1], { result: "do_not_call" });
    await dial(phone, lines[2]);
    await undial(phone, await dial(phone, lines[3], { result: "do_not_call" }));
  });

  expect(await callsBy(phone)).toMatchObject([
    { result: "wrong_number", bank_id: bank.id, people: ["Ada"] },
    { result: "do_not_call", people: ["Bo"] },
    { result: "no_answer", people: ["Cy"] },
  ]);
  expect(await waitingOf(phone)).toEqual([]);

  const { Ed } = bank.voters;
  const origin = { sheet_id: lines[0].sheet_id, bank_id: bank.id };
  const seen = { origin, people: [{ id: Ed.id, name: "Ed Sample" }] };
  const forge = (fields) =>
    phone.owner.attempt("call.record", callInput(lines[0], { seen, ...fields }));
  expect(await forge({ result: "do_not_call", number: Ed.phone })).toBe("sheet_is_not_yours");
  await forge({ result: "deceased", record_id: Ed.id });
  expect(await callsBy(phone)).toHaveLength(3);
  expect(await namesOn(await phoneWithSheet(bank))).toEqual(["Di", "Ed"]);
});

test("a call waits for a voter and a script that were lost, and finds her under another id", async () => {
  const phone = await newVolunteer();
  const content = { opening: "Hello", questions: [{ text: "Lost?", choices: ["Yes", "No"] }] };
  const writeScript = async () => {
    const [{ seen }] = await campaign.query(
      "select coalesce(max(version), 0) as seen from private.scripts",
    );
    await rpc(staff, "save_script", { content, seen });
  };
  let voters;
  await disasterAfter(phone, async () => {
    await writeScript();
    const bank = await addBank(staff, [["Ada"], ["Bo"], ["Cy"]]);
    ({ voters } = bank);
    const [ada, bo, cy] = await sheetFor(phone, bank);
    const [script] = await phone.db.scripts.toArray();
    const talk = { result: "canvassed", support: 1, script_id: script.id, answers: [1] };
    await dial(phone, ada, { ...talk, record_id: voters.Ada.id }, script);
    await dial(phone, bo, { result: "wrong_number" });
    await dial(phone, cy, { result: "do_not_call" });
  });

  expect(await mayCall(voters.Cy)).toBe(false);
  const item = (await waitingOf(phone)).at(-1);
  expect(item).toMatchObject({ lacks: "callee", voter: "Ada Sample" });
  expect(placeOf(item)).toContain(voters.Ada.phone.slice(-4));
  expect(readWaitingWork(item)).toMatchObject({
    what: "Call: Conversation",
    lines: [expect.any(String), "Lost? No"],
  });

  const again = await addCallees(campaign, [["Ada"], ["Bo"], ["Cy"]]);
  for (const [name, { id }] of Object.entries(again.voters))
    await campaign.query("update private.voters set phone = $2 where id = $1", [
      id,
      voters[name].phone,
    ]);
  const bank = await openBank(staff, { town: [again.city] });
  expect(await waitingOf(phone)).toMatchObject([{ lacks: "script" }]);
  await writeScript();
  expect(await callsBy(phone)).toMatchObject([
    { people: ["Ada"], answers: [1] },
    { people: ["Bo"] },
    { people: ["Cy"] },
  ]);
  expect(await waitingOf(phone)).toEqual([]);
  expect(await takeSheet(await newCaller(bank), bank)).toHaveProperty("problem");
});

test("a call from a door waits for its assignment, and an undo holds if it comes first", async () => {
  const phone = await newVolunteer();
  const turf = await addTurf(campaign, [["Ada"]]);
  await campaign.query(
    "update private.voters set phone = '5155550123' where door_id in (select door_id from private.turf_doors where turf_id = $1)",
    [turf.id],
  );
  let place;
  await disasterAfter(phone, async () => {
    await assign(phone.owner, turf);
    await phone.sync();
    const [{ id, turf_id, door_id, people }] = await doorsOn(phone);
    place = { line_id: null, turf_door_id: id, number: "5155550123" };
    await dial(phone, { origin: { turf_id, door_id }, people }, place);
  });
  expect(await waitingOf(phone)).toMatchObject([{ lacks: "assignment" }]);
  await assign(phone.owner, turf);

  const undone = callInput({}, place);
  await phone.owner.attempt("call.undo", { id: undone.id });
  expect(await phone.owner.attempt("call.record", undone)).toBe("applied");
  expect(await callsBy(phone)).toMatchObject([{ people: ["Ada"] }]);
});

test("a number that a door's call ruled out is not dialed meanwhile, whatever was lost", async () => {
  const phone = await newVolunteer();
  const turf = await addTurf(campaign, [["Ada"], ["Bo"], ["Cy"], ["Di"], ["Ed"]]);
  const give = (name, ...numbers) =>
    campaign.query(
      `update private.voters set phone = $3, phones = $4::text::jsonb
      where first_name = $2 and door_id in (select id from private.doors where city = $1)`,
      [turf.city, name, numbers[0], JSON.stringify(numbers.map((number) => ({ number })))],
    );
  const [ada, bo, cy, di, ed, adasOther, strangers] = [..."1234567"].map((n) => `515555016${n}`);
  const barred = async (number) =>
    await campaign.query(
      `select from private.voters as voter join private.doors as door on door.id = door_id
      where city = $1 and private.is_barred($2, voter.id)`,
      [turf.city, number],
    );
  await give("Cy", cy);
  let targets;
  const call = ({ origin, people, line_id, turf_door_id, number }, result, more = {}) =>
    dial(phone, { origin, people }, { line_id, turf_door_id, number, result, ...more });
  await disasterAfter(phone, async () => {
    await Promise.all([give("Ada", ada), give("Bo", bo), give("Di", di), give("Ed", ed)]);
    await assign(phone.owner, turf);
    await phone.sync();
    targets = (await doorsOn(phone)).map((door) => targetAt(door, door.people[0].phone, null));
    await call(targets[0], "do_not_call");
    await call(targets[1], "disconnected");
    await call(targets[2], "wrong_number");
    await undial(phone, await call(targets[3], "do_not_call"));
    await call(targets[4], "no_answer");
  });

  const counts = await Promise.all([ada, bo, cy, di].map(barred));
  expect(counts.map(({ length }) => length)).toEqual([5, 5, 1, 0]);
  await rpc(phone.owner, "record_stop_reply", { number: ed });
  expect(await standingOf(ed, "text")).toBe("opted_out");

  await call(targets[0], "do_not_call", { number: strangers });
  await phone.sync();
  expect(await barred(strangers)).toEqual([]);
  await expect(rpc(phone.owner, "record_stop_reply", { number: strangers })).rejects.toThrow(
    "none",
  );

  await give("Ada", ada, adasOther);
  expect(await standingOf(adasOther, "call")).toBe("opted_out");
});

test("a reply to stop outlasts a total loss, and so does a lost voter's dead number", async () => {
  const phone = await newVolunteer();
  let voters;
  let reply;
  await disasterAfter(phone, async () => {
    const bank = await addBank(staff, [["Ada"], ["Bo"]]);
    ({ voters } = bank);
    await dial(phone, (await sheetFor(phone, bank))[1], { result: "disconnected" });
    reply = await rpc(phone.owner, "record_stop_reply", { number: voters.Ada.phone });
    await phone.outbox.record([keepStopReply.intent(reply, "Ada")]);
  });

  expect(await mayCall(voters.Ada)).toBe(false);
  expect(await standingOf(voters.Ada.phone, "text")).toBe("opted_out");
  expect(await callsBy(phone)).toMatchObject([{ result: "disconnected" }]);
  const forged = { ...reply, number: voters.Bo.phone };
  expect(await phone.owner.attempt("call.stop", forged)).toBe("sheet_is_not_yours");
});

test("a deactivated caller's late calls wait for staff, but for a Do Not Call", async () => {
  const bank = await addBank(staff);
  const phone = await phoneWithSheet(bank);
  const [ada, bo] = await linesOn(phone);
  await dial(phone, ada, { result: "deceased" });
  await undial(phone, await dial(phone, bo));
  await dial(phone, bo, { result: "do_not_call" });
  await deactivate(staff, phone.owner).throwOnError();
  await phone.sync();

  expect(await phone.unsent()).toEqual([]);
  expect(await mayCall(bank.voters.Bo)).toBe(false);
  expect(await callsBy(phone)).toMatchObject([{ result: "do_not_call" }]);
  expect(await waitingOf(phone)).toMatchObject([{ lacks: "review", voter: "Ada Sample" }]);

  const settled = { accept: true, seen: 1, volunteer_id: phone.owner.id };
  expect(await rpc(staff, "settle_waiting_work", settled)).toBe(1);
  expect((await callsBy(phone))[0]).toMatchObject({
    result: "deceased",
    bank_id: bank.id,
    people: ["Ada"],
  });
});

test("a restore with nothing to carry over closes the banks", async () => {
  const bank = await addBank(staff);
  const phone = await phoneWithSheet(bank);
  await campaign.query("select public.begin_after_restore(now())");

  const open = await campaign.query(
    `select from private.phone_banks where closed_at is null
    union all select from private.call_sheets where user_id = $1 and returned_at is null`,
    [phone.owner.id],
  );
  expect(open).toEqual([]);
});
