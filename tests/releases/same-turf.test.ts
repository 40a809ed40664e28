import { afterAll, beforeAll, expect, test } from "vitest";
import { openBallots, storeBallots } from "#backend/voter-ballots.ts";
import { starterScripts } from "#campaign/starter-scripts.ts";
import { addDays, localDay } from "#domain/formats/dates.ts";
import { readScript } from "#store/script-queries.ts";
import { dial } from "../support/calls.ts";
import { openCampaign } from "../support/campaign.ts";
import { askThrough } from "../support/list-keeper.ts";
import { mutation, newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";
import { addTurf, assign, doorsOn, knock, phoneWithTurf } from "../support/turfs.ts";
import { releasedPhone, rowsIn } from "./released-phone.ts";

let campaign;

beforeAll(async () => {
  campaign = await openCampaign();
  await campaign.query(
    "insert into public.precincts (pctid_txt, name, county) values ('1', 'Ward 1', 'Story')",
  );
});

afterAll(() => campaign.close());

/** Throws on any row that the released app cannot read. */
async function pullAndRead({ pull, parsers }) {
  const pages = await pull();
  return Object.fromEntries(
    Object.entries(parsers.syncedTables).map(([table, { parse }]) => [
      table,
      rowsIn(pages, table).map((row) => parse(row)),
    ]),
  );
}

test("a phone of 0.1.0 goes on syncing beside scripts, calls, plans, languages and ballots", async () => {
  const staff = await newStaffMember(campaign);
  const turf = await addTurf(campaign, [["Ada"], ["Bo"], ["Cy"], ["Di"]]);
  await campaign.query(
    "update private.voters set (regn_num, phone) = (ascii(first_name), '51555501' || ascii(first_name))",
  );
  const veteran = await newVerifiedSupporter(campaign);
  await assign(veteran, turf);
  const old = await releasedPhone("0.1.0", campaign.backend, veteran.credentials);
  expect((await pullAndRead(old)).turf_doors).toHaveLength(4);

  const { turnout } = starterScripts;
  expect(turnout.questions[1]).toMatchObject({ only_if: { question: 0 }, spanish: {} });
  const named_script_id = crypto.randomUUID();
  await rpc(staff, "save_script", {
    content: turnout,
    seen: 0,
    named_script_id,
    script_name: "Turnout",
  });
  const round = { target_round_id: turf.round_id, round_name: "Turnout", round_criteria: {} };
  await rpc(staff, "save_round", { ...round, round_script: named_script_id });

  const phone = await phoneWithTurf(turf, campaign);
  const script = await readScript(phone.db, turf.id);
  const [ada, bo, cy, di] = await doorsOn(phone);
  const today = localDay(Date.now());
  const plan = {
    vote_method: "election_day",
    vote_on: addDays(today, 9),
    vote_time: "morning",
    needs_ride: true,
  };
  const talk = {
    result: "canvassed",
    script_id: script.id,
    answers: [1, 0],
    language: "es",
    ...plan,
  };
  const callAt = ({ id, people }, fields) =>
    dial(
      phone,
      { people },
      { line_id: null, turf_door_id: id, number: people[0].phone, ...fields },
      script,
    );
  await knock(phone, ada, { ...talk, voter_id: ada.people[0].id }, script);
  await knock(phone, bo, { result: "language_barrier", language: "bs" });
  await callAt(bo, { ...talk, record_id: bo.people[0].id, follow_ups: ["yard_sign"] });
  await callAt(cy, { result: "do_not_call" });
  await callAt(di, { result: "wrong_number" });
  expect(await phone.sync()).toBeNull();
  expect(await phone.unsent()).toEqual([]);

  const sent = addDays(today, -5);
  const lines = [
    "REGN_NUM,SENT_DATE,RECEIVE_DATE,BALLOTSTATUS",
    `65,${sent},,`,
    `67,${sent},${today},Rejected`,
    `68,${sent},${today},`,
  ];
  await storeBallots(
    askThrough(staff.api),
    await openBallots(new File([lines.join("\n")], "daily.csv")),
    null,
  );
  const ballots = await campaign.query("select ballot from private.voters order by first_name");
  expect(ballots.map(({ ballot }) => ballot)).toEqual(["sent", null, "rejected", "returned"]);

  const pulled = await pullAndRead(old);
  expect(pulled.scripts).toMatchObject([{ id: script.id }]);
  expect(pulled.visits.map(({ result }) => result).sort()).toEqual([
    "canvassed",
    "language_barrier",
  ]);
  expect(pulled.turf_doors.find(({ id }) => id === di.id).people).toEqual([]);

  const visit = {
    ...{ id: crypto.randomUUID(), turf_door_id: cy.id, turf_id: turf.id, door_id: cy.door_id },
    ...{
      voter_id: cy.people[0].id,
      result: "canvassed",
      support: 1,
      left_literature: false,
      follow_ups: [],
    },
    ...{ script_id: script.id, answers: pulled.scripts[0].questions.map(() => 1), note: null },
  };
  expect(await old.push([mutation("visit.record", visit)])).toMatchObject([{ status: "applied" }]);
  expect((await pullAndRead(old)).visits).toMatchObject([{ id: visit.id, answers: visit.answers }]);
  await phone.sync();
  expect(await phone.db.visits.get(visit.id)).toMatchObject({ support: 1 });
});
