import { expect, test } from "vitest";
import { dayIn, timeIn } from "#domain/events/shift.ts";
import { ORIGIN } from "../support/campaign.ts";
import { markVerified, newLaunch } from "../support/launches.ts";
import { newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { booked } from "../support/shifts.ts";
import { logged, rpc } from "../support/staff-calls.ts";
import { assign, doorsOn, knock } from "../support/turfs.ts";

const lapse = ({ campaign, id }) =>
  campaign.query("update private.turf_assignments set vouched_until = now() where user_id = $1", [
    id,
  ]);

test("a vouch takes the number on the walk-in's phone, lends one turf until midnight, and is logged", async () => {
  const { join, run, board, turfIds, host, staff, event } = await newLaunch();
  const walkIn = await newSupporter();
  const target = { target_user_id: walkIn.id };
  await expect(run("vouch_at_launch", { ...target, pass: 100 })).rejects.toThrow(
    /no longer waiting/,
  );
  const { pass, ...waiting } = await join(walkIn);
  expect(waiting).toMatchObject({ is_waiting: true, outing: null });
  expect(await walkIn.pulled("turf_doors")).toEqual([]);

  for (const wrong of [pass + 1, null]) {
    await expect(run("vouch_at_launch", { ...target, pass: wrong })).rejects.toThrow(
      /not the number/,
    );
  }
  await expect(run("vouch_at_launch", { ...target, pass }, walkIn)).rejects.toThrow(/Only staff/);
  await run("vouch_at_launch", { ...target, pass });

  const { launch, outings } = await board();
  expect(outings).toMatchObject([{ turf_id: turfIds[0], is_vouched: true }]);
  const [{ lent_until }] = await walkIn.pulled("turfs");
  expect(timeIn(launch.time_zone, lent_until)).toBe("12:00 AM");
  expect(dayIn(launch.time_zone, Date.parse(lent_until) - 1)).toBe(
    dayIn(launch.time_zone, Date.now()),
  );
  expect(await logged({ ...staff, id: host.id }, "launch_vouched")).toMatchObject([
    { user_id: walkIn.id, turf_id: turfIds[0], event_id: event.id },
  ]);
});

test("a vouch gives no other turf, no turf code, no friend search, no mail and nothing by address", async () => {
  const { campaign, query, captain, event, vouched, join, run, board, turfIds } =
    await newLaunch(3);
  const walkIn = await newSupporter();
  const { email } = walkIn.credentials;
  await query(
    "insert into public.issue_petitions (issue_id, email, name) values ('energy', $1, 'R T')",
    [email],
  );
  const rsvp = await booked(campaign, event.shiftId, { name: "Robin Tester", email });
  await vouched(walkIn, { target_guest_id: rsvp.guest_id });

  const second = { target_turf_id: turfIds[1] };
  await assign(walkIn, { id: turfIds[2] });
  await expect(
    rpc(captain, "assign_turf", { ...second, target_user_id: walkIn.id }),
  ).rejects.toThrow(/verify/);
  await expect(run("give_launch_turf", { ...second, taker: { id: walkIn.id } })).rejects.toThrow(
    /verified/,
  );
  await rpc(captain, "make_turf_code", { ...second, hours: 1 });
  const [made] = await query("select code from private.turf_codes where turf_id = $1", [
    turfIds[1],
  ]);
  expect((await rpc(walkIn, "take_turf", made)).problem).toMatch(/Verify/);
  await run("mark_outing", { outing_id: (await board()).outings[0].id, change: "back" });
  expect((await join(walkIn, "another")).is_waiting).toBe(true);
  expect(await walkIn.pulled("turfs")).toMatchObject([{ id: turfIds[0] }]);
  expect(await walkIn.pulled("turf_doors")).toHaveLength(2);

  const friend = `${crypto.randomUUID()}@example.com`;
  const contact_id = await walkIn.addContact({ contact_name: "Ada Sample", contact_email: friend });
  await expect(rpc(walkIn, "find_friend", { target_contact_id: contact_id })).rejects.toThrow(
    /[Vv]erify/,
  );
  const invited = await campaign.fetch(`${ORIGIN}/functions/v1/send-issue-invites`, {
    method: "POST",
    headers: { apikey: campaign.backend.keys.publishable, authorization: `Bearer ${walkIn.token}` },
    body: JSON.stringify({
      issueId: "work",
      message: "Hi",
      contacts: [{ name: "Ada", email: friend }],
    }),
  });
  expect(await invited.json()).toMatchObject({ queued: 0, waiting: 1 });

  expect(await rpc(walkIn, "has_signed_petition", { issue: "energy" })).toBe(false);
  expect(JSON.stringify(await rpc(walkIn, "export_my_data"))).not.toContain("R T");
  expect(await query("select from private.rsvps where user_id = $1", [walkIn.id])).toEqual([]);
});

test("at midnight the phone drops the turf with no signal, the server stops serving it, and the day's visits arrive", async () => {
  const { vouched, board, query } = await newLaunch(1);
  const walkIn = await vouched();
  const phone = await newPhone(walkIn);
  await phone.sync();
  const [first, second] = await doorsOn(phone);
  await knock(phone, first);
  await phone.sync();
  await knock(phone, second);

  const [{ lent_until }] = await phone.db.turfs.toArray();
  phone.device.clock.errorMs = Date.parse(lent_until) - Date.now() - 600_000;
  await phone.checkLease();
  expect(await doorsOn(phone)).toHaveLength(2);
  phone.device.clock.errorMs += 1_200_000;
  await phone.checkLease();
  expect([
    await phone.db.turfs.count(),
    await doorsOn(phone),
    await phone.db.replayLog.count(),
  ]).toEqual([0, [], 0]);

  await lapse(walkIn);
  await phone.sync();
  expect([await doorsOn(phone), await phone.db.outbox.count()]).toEqual([[], 0]);
  for (const table of ["turfs", "turf_doors", "visits"])
    expect(await walkIn.pulled(table)).toEqual([]);
  expect((await board()).turfs).toMatchObject([{ knocked: 2, is_unheld: true }]);

  await markVerified(walkIn);
  expect(await walkIn.pulled("turfs")).toEqual([]);
  expect(await query("select from private.visits where visited_by = $1", [walkIn.id])).toHaveLength(
    2,
  );
});

test("the host's word checks a guest in, and verifying that day keeps the turf and makes the place theirs", async () => {
  const { campaign, event, join, vouched, board, roster } = await newLaunch(1);
  const walkIn = await newSupporter();
  const guest = { name: "Robin Tester", email: walkIn.credentials.email, phone: "712-555-0134" };
  const { guest_id } = await booked(campaign, event.shiftId, guest);
  await join(walkIn, "look");
  expect((await board()).waiting).toMatchObject([{ guest_id }]);
  expect(await roster()).toMatchObject([{ guest_id, attendance: null }]);

  await vouched(walkIn, { target_guest_id: guest_id });
  expect(await roster()).toMatchObject([{ guest_id, attendance: "attended" }]);
  const phone = await newPhone(walkIn);
  await phone.sync();

  await markVerified(walkIn);
  await phone.sync();
  expect(await phone.db.turfs.toArray()).toMatchObject([{ lent_until: null }]);
  expect(await roster()).toMatchObject([{ user_id: walkIn.id, attendance: "attended" }]);
  expect((await board()).outings).toMatchObject([{ is_vouched: false, phone: guest.phone }]);
});
