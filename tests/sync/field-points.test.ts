import { expect, test } from "vitest";
import { NOT_HOME } from "#domain/doors/visit.ts";
import { impactScore } from "#domain/impact/score.ts";
import { readFigures } from "#store/impact-queries.ts";
import { queryAs } from "../support/as-person.ts";
import { sharedCampaign } from "../support/campaign.ts";
import { backdateSignUp, mutation, newStaffMember } from "../support/people.ts";
import { booked, hoursFromNow, plannedEvent } from "../support/shifts.ts";
import { addTurf, doorsOn, phoneWithTurf } from "../support/turfs.ts";

const HOUR = 3600;

/** Someone who joined last week, and has held a turf for five hours. */
async function volunteer(doorCount = 4) {
  const campaign = await sharedCampaign();
  const turf = await addTurf(campaign, Array(doorCount).fill(["Ada"]));
  const phone = await phoneWithTurf(turf);
  const { owner } = phone;
  await backdateSignUp(owner, "7 days");
  await campaign.query(
    "update private.turf_assignments set assigned_at = now() - interval '5 hours' where user_id = $1",
    [owner.id],
  );

  /** Each is a door, and how many seconds ago. Every visit is kept, whatever it earns. */
  async function knock(...visits) {
    const sent = visits.map(([door, secondsAgo, fields]) => {
      const input = { ...NOT_HOME, ...fields, id: crypto.randomUUID(), turf_door_id: door.id };
      return mutation("visit.record", input, { age_ms: secondsAgo * 1000 });
    });
    for (const { status } of await owner.push(...sent)) expect(status).toBe("applied");
    return sent.map(({ input }) => input.id);
  }

  /** What the phone shows after a sync, which is also what the server says. */
  async function score() {
    expect(await phone.sync()).toBeNull();
    const shown = impactScore(await readFigures(phone.db, owner.id, Date.now()));
    expect((await owner.api.rpc("get_impact_score").throwOnError()).data).toBe(shown);
    return shown;
  }

  /** By default a shift that began an hour ago, at which a host checked them in. */
  async function attend({ by = null, attendance = "attended", shifts = [{}], ...event } = {}) {
    const { shiftIds } = await plannedEvent(campaign, {
      visibility: "link",
      shifts: shifts.map((shift) => ({ starts_at: hoursFromNow(-1), ...shift })),
      ...event,
    });
    for (const shiftId of shiftIds) {
      const { id } = await booked(campaign, shiftId, owner);
      await campaign.query(
        "update private.rsvps set (attendance, attendance_by) = ($2, $3) where id = $1",
        [id, attendance, by],
      );
    }
    return shiftIds[0];
  }

  return { campaign, owner, turf, doors: await doorsOn(phone), knock, score, attend };
}

test("a door earns 2 once, and again only after 30 days by the server's clock", async () => {
  const { campaign, owner, doors, knock, score } = await volunteer();
  await knock([doors[0], 900], [doors[1], 800]);
  expect(await score()).toBe(4);

  const talk = { result: "canvassed", voter_id: doors[0].people[0].id };
  await knock([doors[0], 700, talk], [doors[0], 600], [doors[1], 500]);
  expect(await score()).toBe(4);

  await campaign.query(
    "update private.visits set received_at = now() - interval '31 days' where visited_by = $1",
    [owner.id],
  );
  await knock([doors[0], 0]);
  expect(await score()).toBe(6);
});

test("undoing a knock takes its points back, and redoing it earns no more", async () => {
  const { owner, doors, knock, score } = await volunteer();
  for (const secondsAgo of [600, 0]) {
    const [id] = await knock([doors[0], secondsAgo]);
    expect(await score()).toBe(2);
    expect(await owner.attempt("visit.undo", { id })).toBe("applied");
    expect(await score()).toBe(0);
  }
});

test("doors that are tapped through faster than anyone walks earn nothing", async () => {
  const { doors, knock, score } = await volunteer(8);
  await knock(...doors.slice(0, 7).map((door, index) => [door, 100 - 4 * index]), [doors[7], 60]);
  expect(await score()).toBe(4);
});

test("nothing is earned by an invented door, one never reached, or a visit dated before the turf", async () => {
  const { owner, turf, doors, knock, score } = await volunteer();
  await knock([doors[0], 6 * HOUR], [doors[1], HOUR, { result: "inaccessible" }]);
  const address = { house_number: "9", street: "Made Up St", unit: "", zip_code: "" };
  const added = { ...address, id: crypto.randomUUID(), turf_id: turf.id, city: turf.city };
  expect(await owner.attempt("door.add", added)).toBe("applied");
  await knock([added, 0]);
  expect(await score()).toBe(0);
});

test("at most 200 doors count in a day", async () => {
  const { campaign, owner, turf, score } = await volunteer(0);
  await campaign.query(
    "update private.turf_assignments set assigned_at = now() - interval '3 days' where user_id = $1",
    [owner.id],
  );
  await campaign.query(
    `with door as (
      insert into private.doors (house_number, street, city)
      select number, 'Long St', $3 from generate_series(1, 210) as number returning id, house_number::integer
    ), entry as (
      insert into private.turf_doors (turf_id, door_id, position) select $2, id, house_number from door returning *
    )
    insert into private.visits (id, turf_id, turf_door_id, door_id, result, visited_by, visited_at)
    select gen_random_uuid(), turf_id, id, door_id, 'not_home', $1,
      date_trunc('day', now(), 'utc') - interval '32 hours' + position * interval '1 minute'
    from entry`,
    [owner.id, turf.id, turf.city],
  );
  expect(await score()).toBe(400);
});

test("a shift earns 50 for as long as its check-in stands, and staff see the same score", async () => {
  const { campaign, owner, doors, knock, score, attend } = await volunteer();
  const staff = await newStaffMember();
  const shiftId = await attend({ by: staff.id });
  const mark = (attendance) =>
    campaign.query("update private.rsvps set attendance = $2 where shift_id = $1", [
      shiftId,
      attendance,
    ]);
  expect(await score()).toBe(50);
  await mark(null);
  expect(await score()).toBe(0);
  await mark("attended");
  await knock([doors[0], 0]);
  expect(await score()).toBe(52);

  const asked = "select score from private.impact_scores where user_id = $1";
  expect(await queryAs(staff, asked, [owner.id])).toEqual([{ score: 52 }]);
  expect(await queryAs(owner, "select user_id from private.readable_field_work()")).toEqual([
    { user_id: owner.id },
  ]);
});

test("an event that one made oneself earns nothing, whoever does the checking in", async () => {
  const { owner, doors, knock, score, attend } = await volunteer();
  await knock([doors[0], 0]);
  await attend({ created_by: owner.id, hosts: [owner], by: owner.id });
  await attend({ created_by: owner.id });
  expect(await score()).toBe(2);
});

test("checking oneself in counts only with a door knocked during the shift", async () => {
  const { owner, doors, knock, score, attend } = await volunteer();
  await knock([doors[0], 3 * HOUR]);
  await attend({ by: owner.id });
  expect(await score()).toBe(2);
  await knock([doors[1], 0]);
  expect(await score()).toBe(54);
});

test("a shift that was missed, cancelled, minutes long or has yet to begin earns nothing", async () => {
  const { campaign, score, attend } = await volunteer(0);
  await attend({ attendance: "no_show" });
  await attend({ cancelled_at: hoursFromNow(0) });
  await attend({ shifts: [{ cancelled_at: hoursFromNow(0) }, { ends_at: hoursFromNow(-0.9) }] });
  const early = await attend({ shifts: [{ starts_at: hoursFromNow(1) }] });
  expect(await score()).toBe(0);

  await campaign.query("update private.shifts set starts_at = now() where id = $1", [early]);
  expect(await score()).toBe(50);
});

test("shifts that overlap count as one, and at most two count in a day", async () => {
  const { score, attend } = await volunteer(0);
  const at = (...hours) => hours.map((hour) => ({ starts_at: `2026-03-07T${hour}:00:00Z` }));
  await attend({ shifts: at(14, 14, 15) });
  expect(await score()).toBe(50);
  await attend({ shifts: at(17, 19, 21) });
  expect(await score()).toBe(100);
});
