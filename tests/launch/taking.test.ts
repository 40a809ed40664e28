import { expect, test } from "vitest";
import { readCodeLink } from "#domain/doors/code-link.ts";
import { newLaunch } from "../support/launches.ts";
import { apiClient, deactivate, newSupporter, newVerifiedSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { booked, hoursFromNow } from "../support/shifts.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { doorsOn, knock } from "../support/turfs.ts";

test("each scan gets the next turf, the same one again, another when it is done, and word when none is left", async () => {
  const { join, turfIds, board, run } = await newLaunch(3);
  const [ann, bo, cy] = await Promise.all([1, 2, 3].map(() => newVerifiedSupporter()));
  expect((await join(ann, "look")).outing).toBeNull();
  for (const [who, at] of [
    [ann, 0],
    [bo, 1],
    [ann, 0],
  ]) {
    expect((await join(who)).outing.turf_id).toBe(turfIds[at]);
  }
  expect((await join(ann, "another")).problem).toMatch(/still has doors/);

  const phone = await newPhone(ann);
  await phone.sync();
  for (const door of await doorsOn(phone)) await knock(phone, door);
  await phone.sync();
  await join(ann, "another");
  await join(ann, "another");
  expect(await ann.pulled("turfs")).toMatchObject([{ id: turfIds[2], lent_until: null }]);

  expect(await join(cy)).toMatchObject({ is_waiting: true, is_turf_left: false, outing: null });
  expect((await board()).waiting).toMatchObject([{ user_id: cy.id, is_verified: true }]);
  await run("hand_on_turfs", { turf_ids: [turfIds[1]], way: "again" });
  expect((await join(cy, "look")).outing.turf_id).toBe(turfIds[1]);
  expect((await join(bo, "another")).problem).toMatch(/mark you back/);
});

test("a friend joins by number, even in place of a turf that they have just been given", async () => {
  const { join, turfIds, board } = await newLaunch(2);
  const [ann, bo, cy, di] = await Promise.all([1, 2, 3, 4].map(() => newVerifiedSupporter()));
  const friend = { friend_pass: (await join(ann)).pass };
  expect((await join(bo, "turf", { friend_pass: 1 })).problem).toMatch(/Nobody at this launch/);
  expect((await join(ann, "turf", friend)).problem).toMatch(/your own number/);

  await join(bo);
  expect((await join(bo, "turf", friend)).outing).toMatchObject({
    turf_id: turfIds[0],
    partners: ["Robin"],
  });
  expect(await bo.pulled("turfs")).toMatchObject([{ id: turfIds[0] }]);
  expect((await board()).turfs[1].is_unheld).toBe(true);
  await join(cy, "turf", friend);
  expect((await join(di, "turf", friend)).problem).toMatch(/three people/);
});

test("the code works only around a shift, while it is open, and until it is replaced", async () => {
  const { campaign, query, event, code, join, run, board, staff } = await newLaunch(1);
  const visitor = await apiClient(campaign);
  const described = async () => (await visitor.rpc("describe_launch", { code })).data;
  const ann = await newVerifiedSupporter();
  async function expectNoTurf(state: string) {
    expect(await described()).toMatchObject({ title: "Saturday canvass", state });
    expect(await join(ann)).toMatchObject({ outing: null, is_waiting: false });
  }
  const startIn = (hours: number) =>
    query("update private.shifts set starts_at = $2, ends_at = $3 where id = $1", [
      event.shiftId,
      hoursFromNow(hours),
      hoursFromNow(hours + 2),
    ]);

  await startIn(2.1);
  await expectNoTurf("early");
  await startIn(-3.1);
  await expectNoTurf("over");
  await startIn(1.9);
  await run("set_launch", { closed: true });
  await expectNoTurf("closed");
  await run("set_launch", { closed: false });
  await query("update public.events set visibility = 'draft' where id = $1", [event.id]);
  await expectNoTurf("unscheduled");
  await query("update public.events set visibility = 'link' where id = $1", [event.id]);

  await join(await newSupporter(), "look");
  await run("replace_launch_code");
  expect([await described(), await join(ann)]).toEqual([null, null]);
  const replaced = await board();
  expect(replaced.waiting).toEqual([]);
  const typed = { code: ` ${replaced.code.toLowerCase()}-` };
  expect((await rpc(await newSupporter(), "take_turf", typed)).is_launch).toBe(true);
  expect((await join(ann, "turf", typed)).outing.is_held).toBe(true);

  for (let guess = 0; guess < 9; guess++) await join(ann, "look");
  await expect(join(ann, "look", typed)).rejects.toThrow(/Too many wrong tries/);
  await deactivate(staff, ann);
  await expect(join(ann)).rejects.toThrow(/deactivated/);
});

test("a code that is opened early gives turf for two hours and checks nobody in, and the shift's doors count", async () => {
  const { query, event, join, run, board, roster, staff, host } = await newLaunch(1);
  const ann = await newVerifiedSupporter();
  await query("update private.shifts set starts_at = $2, ends_at = $3 where id = $1", [
    event.shiftId,
    hoursFromNow(48),
    hoursFromNow(50),
  ]);
  await expect(run("open_launch_early", {}, ann)).rejects.toThrow(/Only staff/);
  await run("open_launch_early");
  await run("set_launch", { closed: true });
  await expect(run("open_launch_early")).rejects.toThrow(/waiting for its shift/);
  await run("set_launch", { closed: false });
  expect((await board()).launch.state).toBe("early");

  await run("open_launch_early");
  expect(Date.parse((await board()).opened_until)).toBeCloseTo(Date.parse(hoursFromNow(2)), -6);
  expect(await logged({ ...staff, id: host.id }, "launch_opened_early")).toHaveLength(2);
  expect((await join(ann)).outing.is_held).toBe(true);
  expect(await roster()).toEqual([]);
  await query("update private.launches set opened_until = now() where event_id = $1", [event.id]);
  expect(await board()).toMatchObject({ launch: { state: "early" }, opened_until: null });

  // Two days on.
  await query(
    `update private.outings set left_at = left_at - interval '48 hours', due_at = due_at - interval '48 hours'
     where event_id = $1`,
    [event.id],
  );
  const phone = await newPhone(ann);
  await phone.sync();
  await knock(phone, (await doorsOn(phone))[0]);
  await phone.sync();
  expect((await run("get_organized_event")).canvass.doors).toBe(1);
});

test("someone who kept their turf from an earlier launch counts once, and gets a partner", async () => {
  const { query, event, plan, captain, join, run, turfIds } = await newLaunch(2);
  const [ann, bo, cy] = await Promise.all([1, 2, 3].map(() => newVerifiedSupporter()));
  await join(ann);
  await query("update public.events set cancelled_at = now() where id = $1", [event.id]);
  const next = { target_event_id: (await plan(1)).id };
  await run("tie_turfs", { ...next, turf_ids: turfIds }, captain);
  await run("set_launch", { ...next, in_pairs: true });
  const { code } = await run("get_launch_board", next);

  const friend_pass = (await join(ann, "turf", { code })).pass;
  expect((await join(bo, "turf", { code })).outing.turf_id).toBe(turfIds[0]);
  expect((await join(cy, "turf", { code, friend_pass })).outing?.turf_id).toBe(turfIds[0]);
});

test("taking turf checks a person in, on a full shift too, and a guest with their verified address is them", async () => {
  const { campaign, event, join, roster } = await newLaunch(2);
  const [ann, bo] = [await newVerifiedSupporter(), await newVerifiedSupporter()];
  const { email } = ann.credentials;
  await booked(campaign, event.shiftId, { name: "robin tester", email });
  const spouse = await booked(campaign, event.shiftId, { name: "Dana Tester", email });

  for (const who of [ann, bo, ann]) await join(who);
  const here = { guest_id: null, status: "going", attendance: "attended" };
  const rows = await roster();
  expect(rows).toHaveLength(3);
  expect(rows).toEqual(
    expect.arrayContaining([
      { user_id: ann.id, ...here },
      { user_id: bo.id, ...here },
      { user_id: null, guest_id: spouse.guest_id, status: "waiting", attendance: null },
    ]),
  );
});

test("only a turf's or a launch's link is read as a code", () => {
  expect(readCodeLink("https://a.example/doors?code=AB-CD")).toEqual({
    kind: "turf",
    code: "AB-CD",
  });
  expect(readCodeLink("/launch?ref=x&code=AB#top")).toEqual({ kind: "launch", code: "AB" });
  for (const other of ["/doors", "/reset-password?code=AB", "/organize/1/launch", "menu"]) {
    expect(readCodeLink(other), other).toBeNull();
  }
});
