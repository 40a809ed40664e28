import { beforeAll, expect, test } from "vitest";
import { fill, newCaller, openBank, takeSheet } from "../support/calls.ts";
import { addVisits, saveList, type TwoCounties, twoCounties } from "../support/listed-counties.ts";
import { addCall } from "../support/past-calls.ts";
import { rpc } from "../support/staff-calls.ts";

const EVERYONE = { all: [] };

let counties: TwoCounties;

beforeAll(async () => {
  counties = await twoCounties();
});

test("their bank on the campaign's list holds their county, whoever fills it, and deals nobody who has left", async () => {
  const { staff, organizer, own, other, both, query } = counties;
  const list_id = await saveList(staff, both);
  const bank = await openBank(organizer, EVERYONE, { list_id });
  await fill(staff, bank.id);
  const { progress } = await rpc(organizer, "get_phone_bank_figures", { bank: bank.id });
  expect(progress).toMatchObject({ people: 2, to_call: 2 });

  const move = "update private.doors set precinct_id = $2 where id = $1";
  await query(move, [own.voters.Bo.door_id, other.precinctId]);
  await rpc(organizer, "add_bank_caller", { bank: bank.id, caller: organizer.id });
  const { sheet_id, line_count } = await takeSheet(organizer, bank);
  await query(move, [own.voters.Bo.door_id, own.precinctId]);
  expect(line_count).toBe(1);
  await rpc(organizer, "take_back_call_sheet", { sheet_id });
});

test("any other bank, sheet, list or volunteer is as one that does not exist", async () => {
  const { staff, organizer, neighbor, both } = counties;
  const [theirs, campaigns] = [await openBank(neighbor, EVERYONE), await openBank(staff, both)];
  const mine = await openBank(organizer, EVERYONE);
  const stranger = await newCaller({ ...theirs, staff });
  const { sheet_id } = await takeSheet(stranger, theirs);
  async function ask(call: string, given: object) {
    const { data, error } = await organizer.api.rpc(call, given);
    return { data, refusal: error?.message };
  }
  const answersAbout = (bank: string, sheet_id: string, list: string, caller: string) =>
    Promise.all([
      ask("get_phone_bank", { bank }),
      ask("get_phone_bank_figures", { bank }),
      ask("fill_phone_bank", { bank }),
      ask("close_phone_bank", { bank }),
      ask("make_phone_bank_code", { bank, hours: 1 }),
      ask("take_back_call_sheet", { sheet_id }),
      ask("count_left_out", { list }),
      ask("save_phone_bank", { bank: { id: mine.id, list_id: list } }),
      ask("add_bank_caller", { bank: mine.id, caller }),
    ]);

  const nobody = crypto.randomUUID();
  const ofNothing = await answersAbout(nobody, nobody, nobody, nobody);
  for (const { id } of [theirs, campaigns]) {
    expect(await answersAbout(id, sheet_id, theirs.list_id, stranger.id)).toEqual(ofNothing);
  }
  const listed = await rpc(organizer, "get_phone_banks");
  expect(new Set(listed.flatMap((bank) => bank.counties))).toEqual(new Set([counties.own.county]));
});

test("they lift a bad number only of someone who lives in their county", async () => {
  const { staff, organizer, neighbor, own, other, query } = counties;
  const { id: record_id, phone: number } = other.voters.Zed;
  const call = await addCall(staff.campaign, [record_id], { number, result: "disconnected" });
  const lifted = () =>
    query("select from private.calls where id = $1 and lifted_at is not null", [call]);

  await rpc(organizer, "lift_bad_number", { record_id, number });
  await rpc(organizer, "lift_bad_number", { record_id: own.voters.Ada.id, number });
  expect(await lifted()).toHaveLength(0);
  await rpc(neighbor, "lift_bad_number", { record_id, number });
  expect(await lifted()).toHaveLength(1);
});

test("the election-day board and a script's tallies count their county alone", async () => {
  const { staff, organizer, own, other, query } = counties;
  const wording = crypto.randomUUID();
  const [{ id: script }] = await query(
    `insert into private.scripts (version, opening, questions)
    select coalesce(max(version), 0) + 1, 'Hello', $1::text::jsonb from private.scripts returning id`,
    [JSON.stringify([{ text: wording, choices: ["Yes", "No"] }])],
  );
  const talk = { result: "canvassed", support: 1, script_id: script, answers: [0] };
  for (const { id, phone } of [own.voters.Ada, other.voters.Zed]) {
    await addCall(staff.campaign, [id], { ...talk, number: phone });
  }
  await addVisits(staff.campaign, [own.voters.Bo.id, other.voters.Zed.id], "canvassed", {
    script_id: script,
    answers: [1],
  });

  expect(await rpc(organizer, "tally_question", { wording })).toEqual([
    { choice: "No", people: 1 },
    { choice: "Yes", people: 1 },
  ]);
  const total = async (reader) =>
    (await rpc(reader, "tally_script", { script })).reduce((sum, { answers }) => sum + answers, 0);
  expect([await total(organizer), await total(staff)]).toEqual([2, 3]);
  expect(await rpc(organizer, "get_turnout")).toMatchObject({
    unlisted: 0,
    places: [{ county: own.county, identified: 1 }],
  });
  await expect(rpc(organizer, "change_script", { named_script_id: script })).rejects.toThrow(
    "Only staff",
  );
});
