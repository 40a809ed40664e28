import { expect, test } from "vitest";
import { z } from "zod";
import { turfSheetSchema } from "#domain/doors/walk-sheet.ts";
import { momentIn } from "#domain/events/shift.ts";
import { readWalks } from "#store/walk-queries.ts";
import { newLaunch } from "../support/launches.ts";
import { deactivate, newSupporter, newVerifiedSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { hoursFromNow } from "../support/shifts.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { addTurf, doorsOn, knock } from "../support/turfs.ts";

async function phoneFrom({ join }, rest = {}) {
  const owner = await newVerifiedSupporter();
  await join(owner, "turf", rest);
  const phone = await newPhone(owner);
  await phone.sync();
  return phone;
}

test("only those who manage a turf tie it, to one launch, and a host has the use of it until that is over", async () => {
  const { campaign, query, captain, run, plan, event, turfIds, inRound } = await newLaunch(1);
  const turf_ids = turfIds;
  const foreign = { turf_ids: [(await addTurf(campaign)).id] };
  await expect(run("tie_turfs", foreign, captain)).rejects.toThrow(/Only staff/);
  await expect(run("tie_turfs", { turf_ids })).rejects.toThrow(/Only staff/);
  await expect(run("print_launch_turfs", foreign)).rejects.toThrow(/no longer at this launch/);
  await expect(run("hand_on_turfs", { turf_ids, way: "cut" })).rejects.toThrow(/Only staff/);
  await expect(run("get_launch_board", {}, await newVerifiedSupporter())).rejects.toThrow(
    /Only staff/,
  );
  expect(await run("get_turfs_to_tie")).toMatchObject({ rounds: [], turfs: [] });

  const next = { target_event_id: (await plan(48)).id };
  expect(await run("get_turfs_to_tie", next, captain)).toMatchObject({
    round_id: inRound.target_round_id,
    turfs: [{ doors: 2, is_elsewhere: true }],
  });
  await expect(run("tie_turfs", { ...next, turf_ids }, captain)).rejects.toThrow(
    /at another launch/,
  );

  await query("update private.shifts set starts_at = $2, ends_at = $3 where id = $1", [
    event.shiftId,
    hoursFromNow(-4),
    hoursFromNow(-2),
  ]);
  await expect(run("print_launch_turfs", { turf_ids })).rejects.toThrow(/is over/);
  await run("tie_turfs", { ...next, turf_ids }, captain);
  await run("untie_turf", { ...next, target_turf_id: turfIds[0] }, captain);
  expect((await run("get_launch_board", next)).turfs).toEqual([]);
});

test("the board follows a phone and a sheet of paper, and each printed sheet is logged", async () => {
  const launch = await newLaunch(2);
  const { run, board, turfIds, join, roster, staff, host } = launch;
  const give = (taker) => run("give_launch_turf", { target_turf_id: turfIds[0], taker });
  await expect(give({ on_paper: true, name: " " })).rejects.toThrow(/name is required/);
  await expect(give({ on_paper: true, name: "Lu", phone: "555" })).rejects.toThrow(/ten digits/);
  await expect(give({ id: staff.id })).rejects.toThrow(/not on the roster/);
  await give({ on_paper: true, name: "Lu Park", phone: "712-555-0134" });

  const phone = await phoneFrom(launch);
  await knock(phone, (await doorsOn(phone))[0]);
  await phone.sync();
  const { turfs, outings } = await board();
  expect(turfs).toMatchObject([
    { knocked: 0, is_unheld: false },
    { knocked: 1, remaining: 1 },
  ]);
  expect(outings).toMatchObject([
    { name: "Lu Park", phone: "712-555-0134", is_paper: true, heard_at: null, back_at: null },
    { name: "Robin Tester", turf_id: turfIds[1], is_paper: false },
  ]);
  expect(outings[1].heard_at > outings[1].left_at).toBe(true);
  expect(await roster()).toMatchObject([{ attendance: "attended" }, { attendance: "attended" }]);

  const mark = async (change) => {
    await run("mark_outing", { outing_id: outings[1].id, change });
    return (await board()).outings[1];
  };
  expect(await mark("back")).toMatchObject({ back_at: expect.any(String), is_held: true });
  expect(await mark("out")).toMatchObject({ back_at: null });
  expect(await mark("off")).toMatchObject({ back_at: null, is_held: false });
  expect((await join(phone.owner)).outing.is_held).toBe(false);

  const sheets = z
    .array(turfSheetSchema)
    .parse(await run("print_launch_turfs", { turf_ids: turfIds }));
  expect(sheets.map(({ sheet }) => sheet.doors.length)).toEqual([2, 1]);
  expect(await logged({ ...staff, id: host.id }, "walk_sheet_printed")).toHaveLength(2);
});

test("the board gives the day of any time that is not today's, on the event's clock", () => {
  const shown = (now: string) => momentIn("America/Chicago", "2027-03-13T18:00Z", Date.parse(now));
  expect(shown("2027-03-14T05:00Z")).toBe("12:00 PM");
  expect(shown("2027-03-13T05:00Z")).toBe("Mar 13, 12:00 PM");
});

test("a deactivated account leaves the line, and is given no sheet", async () => {
  const { join, run, board, staff, host, turfIds } = await newLaunch(1);
  const walkIn = await newSupporter();
  await join(walkIn, "look");
  await deactivate(staff, walkIn);

  expect(await board()).toMatchObject({ waiting: [], people: [{ id: host.id }] });
  const taker = { on_paper: true, id: walkIn.id };
  await expect(run("give_launch_turf", { target_turf_id: turfIds[0], taker })).rejects.toThrow(
    /not on the roster/,
  );
});

test("a turf that is handed on keeps its knocked doors, and those that the first phone sends late", async () => {
  const launch = await newLaunch(1);
  const { run, plan, captain, turfIds: turf_ids, board } = launch;
  const first = await phoneFrom(launch);
  const [sent, late] = await doorsOn(first);
  await knock(first, sent);
  await first.sync();
  await knock(first, late);

  const later = await plan(1);
  expect(await run("get_later_launches")).toMatchObject([{ id: later.id }]);
  await run("hand_on_turfs", { turf_ids, way: "later", later_event_id: later.id }, captain);
  expect(await board()).toMatchObject({
    turfs: [{ is_here: false }],
    outings: [{ is_held: false, back_at: null }],
  });

  const { code } = await run("get_launch_board", { target_event_id: later.id });
  const second = await phoneFrom(launch, { code });
  const states = async () => (await readWalks(second.db)).current.doors.map(({ state }) => state);
  expect(await states()).toEqual(["knocked", "waiting"]);
  await first.sync();
  await second.sync();
  expect([await states(), await doorsOn(first)]).toEqual([["knocked", "knocked"], []]);

  // Each launch is credited with what was knocked while it had the turf.
  await knock(second, late, { result: "canvassed" });
  await second.sync();
  const resultsOf = async ({ id }) =>
    (await run("get_organized_event", { target_event_id: id })).canvass;
  expect(await resultsOf(launch.event)).toEqual({ doors: 2, conversations: 0 });
  expect(await resultsOf(later)).toEqual({ doors: 1, conversations: 1 });
});

test("doors that go back to be cut are free, and marked if they were knocked, even late", async () => {
  const launch = await newLaunch(1);
  const { run, captain, turfIds: turf_ids, inRound } = launch;
  const phone = await phoneFrom(launch);
  await knock(phone, (await doorsOn(phone))[0]);
  await run("hand_on_turfs", { turf_ids, way: "cut" }, captain);
  await phone.sync();

  const { doors, turfs } = await rpc(captain, "get_turf_board", inRound);
  expect(turfs).toEqual([]);
  expect(doors.map(({ state }) => state).sort()).toEqual(["free", "knocked"]);
});
