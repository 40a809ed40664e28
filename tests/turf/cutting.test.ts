import { expect, test } from "vitest";
import { cutTurfs } from "#domain/doors/cut-turfs.ts";
import { splitTurfName } from "#domain/doors/turf-name.ts";
import { planTurf } from "#domain/doors/turf-plan.ts";
import { openCampaign } from "../support/campaign.ts";
import { beginTransaction, skipWithoutPostgres } from "../support/databases.ts";
import { homesOf, newCanvass } from "../support/rounds.ts";
import { settingClaims } from "../support/sessions.ts";
import { rpc } from "../support/staff-calls.ts";
import { doorsOn } from "../support/turfs.ts";

const numberOf = ({ name }) => splitTurfName(name).short;

const walking = (...door_ids) => ({ travel: "walking", door_ids });

test("a turf reaches the phone in the order cut, with the people that the server picked", async () => {
  const { doorIds, newRound, phoneFor } = await newCanvass([
    [{ first_name: "Ada", party: "Green" }, { first_name: "Bo" }],
    [{ first_name: "Cy", party: "Green" }],
  ]);
  const { cut } = await newRound({ parties: ["Green"] });
  const { phone } = await phoneFor(await cut([doorIds[1], doorIds[0]]));

  const people = (await doorsOn(phone)).flatMap((door) => door.people);
  expect(people.map(({ name, is_target }) => [name, is_target])).toEqual([
    ["Cy Sample", true],
    ["Ada Sample", true],
    ["Bo Sample", false],
  ]);
});

test("1,200 doors with no coordinates are all counted, cut and shown", async () => {
  const { captain, inRound, board } = await newCanvass(Array(1200).fill([{}, {}]));
  const plans = cutTurfs((await board()).doors, 40).map((doors) =>
    walking(...planTurf(doors, "either").doors.map(({ id }) => id)),
  );
  await rpc(captain, "cut_turfs", { ...inRound, plans });

  const { doors, turfs } = await board();
  expect(doors.filter(({ state }) => state === "waiting")).toHaveLength(1200);
  expect(turfs.map(numberOf)).toEqual(plans.map((_, at) => `Turf ${at + 1}`));
  expect(turfs.map((turf) => turf.doors.map(({ id }) => id))).toEqual(
    plans.map(({ door_ids }) => door_ids),
  );
});

test("one door that is not the round's, or one malformed plan, cuts nothing", async () => {
  const { captain, inRound, board, doorIds } = await newCanvass([
    [{}],
    [{}],
    [{ ballot: "returned" }],
  ]);
  const elsewhere = await newCanvass(homesOf("Stranger"));
  const [first, second, voted] = doorIds;
  const refusals: Array<[object, RegExp]> = [
    [walking(second, elsewhere.doorIds[0]), /not in this round/],
    [walking(voted), /not in this round/],
    [walking(crypto.randomUUID()), /not in this round/],
    [walking(first), /each door once/],
    [walking(first.toUpperCase()), /each door once/],
    [walking("12 Elm St", null), /each door once/],
    [walking(), /from 1 to 500 doors/],
    [walking(...Array(501).fill(second)), /from 1 to 500 doors/],
    [{ travel: "flying", door_ids: [second] }, /walking or driving/],
  ];
  for (const [plan, message] of refusals) {
    await expect(
      rpc(captain, "cut_turfs", { ...inRound, plans: [walking(first), plan] }),
    ).rejects.toThrow(message);
  }
  await expect(rpc(captain, "cut_turfs", { ...inRound, plans: {} })).rejects.toThrow(
    /1 to 500 turfs/,
  );
  expect((await board()).turfs).toEqual([]);
});

test("a door is in one live turf of a round, and is free again when that turf ends", async () => {
  const { captain, cut, board, doorIds, newRound } = await newCanvass(homesOf("Ada", "Bo"));
  const turf = await cut([doorIds[0]]);
  await expect(cut()).rejects.toThrow(/in a turf already/);
  await (await newRound()).cut();

  await rpc(captain, "end_turf", turf);
  await cut();
  expect((await board()).turfs.map(numberOf)).toEqual(["Turf 2"]);
  await expect(
    rpc(captain, "assign_turf", { ...turf, target_user_id: captain.id }),
  ).rejects.toThrow(/has ended/);
});

test("of two people who cut the same doors at once, the second is refused", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await openCampaign("PostgreSQL");
  context.onTestFinished(campaign.close);
  const { staff, query, inRound, doorIds, cut, board } = await newCanvass(
    homesOf("Ada", "Bo"),
    campaign,
  );

  const first = await beginTransaction(campaign.databaseUrl);
  await first.query(settingClaims(staff));
  await first.query("select public.cut_turfs($1, $2, $3::text::jsonb)", [
    inRound.target_precinct_id,
    inRound.target_round_id,
    JSON.stringify([walking(doorIds[1])]),
  ]);
  const second = cut().catch((error) => error.message);
  const waiting = () =>
    query(
      "select pid from pg_stat_activity where datname = current_database() and wait_event = 'advisory'",
    );
  await expect.poll(waiting).toHaveLength(1);
  await first.commit();

  expect(await second).toMatch(/in a turf already/);
  expect((await board()).turfs).toHaveLength(1);
});
