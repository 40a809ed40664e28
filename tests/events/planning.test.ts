import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  apiClient,
  deleteAccount,
  eventInput,
  newCaptain,
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
} from "../support/people.ts";
import { changeEvent, planEvent, planInput, readEvent, shiftOn } from "../support/plans.ts";
import { booked } from "../support/shifts.ts";
import { openSquares, POINTS, publishSquares } from "../support/squares.ts";
import { logged, rpc } from "../support/staff-calls.ts";

let campaign;
let staff;
let captain;
let volunteer;

beforeAll(async () => {
  campaign = await openSquares();
  staff = await newStaffMember(campaign);
  captain = await newCaptain(staff, campaign.precincts.west);
  volunteer = await newVerifiedSupporter(campaign);
});

afterAll(() => campaign.close());

const at = ([lon, lat]) => ({ lon, lat });
const guest = (name: string) => ({ name, email: `${name.toLowerCase()}@example.com` });
const target = ({ plan }, with_later = false) => ({ target_event_id: plan.id, with_later });
const statuses = ({ rsvps }) => rsvps.map(({ name, status }) => `${name} ${status}`);

async function weeksOf({ plan }) {
  const weeks = await campaign.query(
    `select id from public.events join private.event_details on event_id = id
    where series_id = $1 order by starts_on`,
    [plan.id],
  );
  return Promise.all(weeks.map(({ id }) => readEvent(staff, id)));
}

describe("times", () => {
  test("a weekly 10:00 stays 10:00 across a change of daylight time", async () => {
    const first = await planEvent(staff, {
      shifts: [shiftOn("2085-03-10")],
      weekly_until: "2085-03-23",
    });
    expect((await weeksOf(first)).map(({ shifts }) => shifts[0].starts_at)).toEqual([
      "2085-03-10T16:00:00.000Z",
      "2085-03-17T15:00:00.000Z",
    ]);
  });

  test("a time that does not exist is refused, in any week, and nothing is kept", async () => {
    const shifts = [shiftOn("2085-03-04", { starts: "02:30" })];
    const plan = planInput({ shifts, weekly_until: "2085-03-25" });
    await expect(rpc(staff, "save_event", { plan })).rejects.toThrow(
      "There is no 2:30 AM on Mar 11, 2085",
    );
    await expect(readEvent(staff, plan.id)).rejects.toThrow("no such event");
  });

  test("the event's days follow its shifts, past midnight too", async () => {
    const late = (ends) => ({ shifts: [shiftOn("2085-06-02", { starts: "22:00", ends })] });
    const event = await planEvent(staff, late("01:00"));
    expect(event).toMatchObject({ starts_on: "2085-06-02", ends_on: "2085-06-03" });
    expect(event.shifts[0].ends_at).toBe("2085-06-03T06:00:00.000Z");
    expect((await changeEvent(staff, event, late("00:00"))).ends_on).toBe("2085-06-02");
  });
});

test.each([
  [{ title: " " }, "The title is required"],
  [{ location: "a\nb" }, "The place must be on one line"],
  [{ event_type: "Gala" }, "Choose the kind"],
  [{ visibility: "team" }, "a draft, public, or by link only"],
  [{ host_phone: "555" }, "not a whole phone number"],
  [{ lon: 5 }, "not on the map"],
  [{ host_ids: ["nobody"] }, "could not be read"],
  [{ shifts: [] }, "1 to 24 shifts"],
  [{ shifts: [shiftOn("2085-02-30")] }, "could not be read"],
  [{ shifts: [shiftOn("2085-06-02", { ends: "10:00" })] }, "a different end"],
  [{ shifts: [shiftOn("2085-06-02", { capacity: 0 })] }, "1 to 10,000 places"],
  [{ shifts: [shiftOn("2085-06-02"), shiftOn("2085-06-02")] }, "the same times"],
  [{ weekly_until: "2085-12-01" }, "2 to 26 weeks"],
])("%j is refused", async (fields, reason) => {
  await expect(planEvent(staff, fields)).rejects.toThrow(reason);
});

describe("saving", () => {
  test("a double tap saves once, and a stale editor overwrites nothing", async () => {
    const plan = planInput({ weekly_until: "2085-06-16" });
    await Promise.all([1, 2].map(() => rpc(staff, "save_event", { plan })));
    const [event, ...later] = await weeksOf({ plan });
    expect(later).toHaveLength(2);
    expect(event.plan.host_ids).toEqual([staff.id]);

    const added = { shifts: [...event.plan.shifts, shiftOn("2085-06-03")] };
    await changeEvent(staff, event, added);
    expect((await changeEvent(staff, event, added)).shifts).toHaveLength(2);
    await expect(changeEvent(staff, event, { title: "Late" })).rejects.toThrow("changed since");

    const own = async (action) =>
      (await logged(staff, action)).filter(({ event_id }) => event_id === plan.id);
    expect(await own("event_created")).toMatchObject([{ later: 2 }]);
    expect(await own("event_changed")).toMatchObject([{ changed: ["shifts"] }]);
  });

  test("a save that changes nothing writes neither the event nor its shifts", async () => {
    const event = await planEvent(staff, { zip_code: "50010" });
    const stamps = () =>
      campaign.query(
        `select event.sync_stamp::text, shift.sync_stamp::text as shift
        from public.events as event join private.shifts as shift on event_id = event.id where event_id = $1`,
        [event.plan.id],
      );
    const before = await stamps();
    expect((await changeEvent(staff, event, {})).version).toBe(event.version);
    expect(await stamps()).toEqual(before);
  });

  test("the later weeks take what changed, and keep what was their own", async () => {
    const shifts = [shiftOn("2085-06-02"), shiftOn("2085-06-02", { starts: "08:00" })];
    const first = await planEvent(staff, { shifts, weekly_until: "2085-06-23" });
    const [, second, third] = await weeksOf(first);
    const [, own] = third.plan.shifts;
    await changeEvent(staff, third, {
      description: "Bring a coat",
      shifts: [third.plan.shifts[0], { ...own, capacity: 5 }],
    });

    const moved = { ...second.plan.shifts[1], day: "2085-06-10", starts: "11:00" };
    const changes = {
      title: "Sunday canvass",
      host_ids: [volunteer.id],
      shifts: [moved, shiftOn("2085-06-10", { starts: "14:00", ends: "16:00" })],
    };
    await changeEvent(staff, second, changes, true);

    const weeks = (await weeksOf(first)).map(({ plan }) => plan);
    expect(weeks[0]).toEqual(first.plan);
    expect(weeks[2]).toMatchObject({
      title: "Sunday canvass",
      description: "Bring a coat",
      host_ids: [volunteer.id],
      shifts: [
        { day: "2085-06-17", starts: "11:00", capacity: 5 },
        { day: "2085-06-17", starts: "14:00" },
      ],
    });

    await rpc(staff, "cancel_event", target(third, true));
    const cancelled = (await weeksOf(first)).map((week) => week.is_cancelled);
    expect(cancelled).toEqual([false, false, true, true]);
  });

  test("an unverified account cannot be made to run one", async () => {
    const { id } = await newSupporter(campaign);
    await expect(planEvent(staff, { host_ids: [id] })).rejects.toThrow("verified e-mail");
  });
});

describe("who may", () => {
  test("a captain keeps to their precinct, also when moving an event", async () => {
    const { west, east } = campaign.precincts;
    const own = await planEvent(captain, at(POINTS.west));
    expect(own.plan.precinct_id).toBe(west);
    for (const elsewhere of [at(POINTS.east), { zip_code: "50158", lon: null, lat: null }]) {
      await expect(changeEvent(captain, own, elsewhere)).rejects.toThrow("Ward 1, Marshall County");
    }
    await expect(planEvent(captain)).rejects.toThrow("no precinct");

    const other = await planEvent(staff, { precinct_id: east });
    const { id: rsvp_id } = await booked(campaign, other.shifts[0].id, guest("Ann"));
    const onShift = { rsvp_id, target_shift_id: other.shifts[0].id };
    for (const attempt of [
      () => readEvent(captain, other.plan.id),
      () => changeEvent(captain, other, at(POINTS.west)),
      () => rpc(captain, "cancel_event", target(other)),
      () => rpc(captain, "delete_event", target(other)),
      () => rpc(captain, "add_to_shift", { ...onShift, person: guest("Bo") }),
      () => rpc(captain, "move_rsvp", onShift),
      () => rpc(captain, "remove_rsvp", { rsvp_id }),
    ]) {
      await expect(attempt()).rejects.toThrow("Only staff and this precinct's captains");
    }
    expect(await rpc(captain, "list_organized_events")).toMatchObject([{ id: own.plan.id }]);
  });

  test("an account that runs an event reads it, and changes nothing", async () => {
    const event = await planEvent(staff, { host_ids: [volunteer.id] });
    expect((await readEvent(volunteer, event.plan.id)).can_change).toBe(false);
    await expect(changeEvent(volunteer, event, { title: "Mine" })).rejects.toThrow("Only staff");
  });
});

describe("with RSVPs", () => {
  test("nobody loses a place, and what they joined is cancelled and not deleted", async () => {
    const shifts = ["08:00", "09:00", "10:00"].map((starts) => shiftOn("2085-06-02", { starts }));
    const event = await planEvent(staff, { shifts });
    await booked(campaign, event.shifts[0].id, guest("Ann"));
    await booked(campaign, event.shifts[0].id, guest("Bo"));
    await booked(campaign, event.shifts[1].id, guest("Cy"));

    const less = await changeEvent(staff, event, {
      shifts: [{ ...event.plan.shifts[0], capacity: 1 }],
    });
    expect(less.shifts.map((shift) => [shift.is_cancelled, statuses(shift)])).toEqual([
      [false, ["Ann going", "Bo going"]],
      [true, ["Cy going"]],
    ]);
    expect(less.signed_up).toBe(2);
    await expect(changeEvent(staff, less, { visibility: "draft" })).rejects.toThrow("has RSVPs");
    await expect(rpc(staff, "delete_event", target(event))).rejects.toThrow("cannot be deleted");
    await rpc(staff, "cancel_event", target(event));
    await expect(changeEvent(staff, less, { title: "Again" })).rejects.toThrow("cancelled");
  });

  test("an organizer adds, moves and removes people, once each", async () => {
    const shifts = ["08:00", "10:00"].map((starts) =>
      shiftOn("2085-06-02", { starts, capacity: 1 }),
    );
    const event = await planEvent(captain, { ...at(POINTS.west), shifts });
    const [early, late] = event.shifts.map(({ id }) => id);
    const [ann, bo, robin] = [1, 2, 3].map(() => crypto.randomUUID());
    const add = (rsvp_id, target_shift_id, person) =>
      rpc(captain, "add_to_shift", { rsvp_id, target_shift_id, person });

    expect(await add(ann, early, { name: "Ann" })).toBe("going");
    expect(await add(ann, early, { name: "Ann" })).toBe("going");
    expect(await add(bo, early, guest("Bo"))).toBe("waiting");
    await add(robin, late, { user_id: volunteer.id });

    const move = { rsvp_id: ann, target_shift_id: late };
    await expect(rpc(captain, "move_rsvp", move)).rejects.toThrow("keep the place");
    for (const _ of [1, 2]) await rpc(captain, "move_rsvp", { ...move, over_capacity: true });
    await rpc(captain, "remove_rsvp", { rsvp_id: robin });

    const after = (await readEvent(captain, event.plan.id)).shifts;
    expect(after.map(statuses)).toEqual([
      ["Ann cancelled", "Bo going"],
      ["Robin Tester cancelled", "Ann going"],
    ]);
    expect(after[1].rsvps[0].email).toBeNull();

    await campaign.query("update private.rsvps set attendance = 'attended' where id = $1", [bo]);
    const { rows } = await rpc(staff, "export_attendance", { target_event_id: event.plan.id });
    expect(rows).toMatchObject([{ ...guest("Bo"), day: "2085-06-02", starts: "08:00" }]);
    expect(await logged(staff, "attendance_exported")).toMatchObject([{ people: 1 }]);
  });
});

describe("the events that Capture uses", () => {
  test("a label is given shifts, and keeps its id and its contacts", async () => {
    const label = eventInput();
    await volunteer.attempt("event.create", label);
    await volunteer.addContact({ event_id: label.id });
    const event = await readEvent(staff, label.id);
    const details = { title: "The fair", shifts: [shiftOn("2085-06-02")] };

    const asDraft = changeEvent(staff, event, { ...details, visibility: "draft" });
    await expect(asDraft).rejects.toThrow("has results");
    const planned = await changeEvent(staff, event, { ...details, visibility: "public" });
    expect(planned).toMatchObject({ contacts: 1, starts_on: "2085-06-02" });
    expect(await rpc(staff, "get_event_results")).toMatchObject([
      { event_id: label.id, total_contacts: 1 },
    ]);
  });

  test("a draft is on no phone, in no results and among no list's choices", async () => {
    const event = await planEvent(staff, { visibility: "draft", shifts: [shiftOn("2020-06-06")] });
    const shown = async () =>
      [
        await staff.pulled("events"),
        await rpc(staff, "get_event_results"),
        await rpc(staff, "get_list_choices"),
      ].map((answer) => JSON.stringify(answer).includes(event.plan.id));
    expect(await shown()).toEqual([false, false, false]);
    await changeEvent(staff, event, { visibility: "public" });
    expect(await shown()).toEqual([true, true, true]);
    expect((await rpc(staff, "get_list_choices")).events).toContainEqual(
      expect.objectContaining({ id: event.plan.id, name: event.plan.title }),
    );
    await rpc(staff, "delete_event", target(event));
    expect(await shown()).toEqual([false, false, false]);
  });
});

describe("house parties", () => {
  const HOME = {
    event_type: "House Party",
    title: "Pie with Dana Holt",
    location: "Dana’s porch",
    address: "12 Elm St",
    is_address_private: true,
    host_name: "Dana Holt",
    host_phone: "515-555-0142",
    private_details: "The gate’s code is 4821",
    ...at(POINTS.west),
  };

  async function offerFrom(email: string) {
    const offer = { id: crypto.randomUUID(), interest: "event", email };
    const sent = { ...offer, first_name: "Dana", last_name: "Holt", address: "12 Elm St, Ames" };
    await (await apiClient(campaign)).from("volunteer_requests").insert(sent).throwOnError();
    return offer.id;
  }

  async function expectForgotten({ plan }) {
    const event = await readEvent(staff, plan.id);
    expect(JSON.stringify(event)).not.toMatch(/Dana|Holt|Elm|0142\W|4821"/);
    expect(event.plan).toMatchObject({ lon: null, title: "Pie with …" });
  }

  test("staff approve an offer once, and erasing its host clears the event and its copy", async () => {
    const offer_id = await offerFrom("dana@example.com");
    await expect(planEvent(captain, { ...HOME, offer_id })).rejects.toThrow("Only staff");
    const party = await planEvent(staff, { ...HOME, offer_id });
    await expect(planEvent(staff, { ...HOME, offer_id })).rejects.toThrow("an event already");
    expect(await rpc(staff, "get_host_offer", { offer_id })).toMatchObject({
      event_id: party.plan.id,
      account: null,
    });
    expect(await rpc(staff, "list_inbox")).toMatchObject([{ id: offer_id, status: "done" }]);

    const copy = await planEvent(staff, HOME);
    const namesake = await planEvent(staff, { host_name: "Dana Holt" });
    await rpc(staff, "erase_person", { addresses: ["dana@example.com"] });
    await expectForgotten(party);
    await expectForgotten(copy);
    expect((await readEvent(staff, namesake.plan.id)).plan.host_name).toBe("Dana Holt");
  });

  test("deleting an account clears what it hosted, and not what it only ran", async () => {
    const dana = await newVerifiedSupporter(campaign);
    const offer_id = await offerFrom(dana.credentials.email);
    expect((await rpc(staff, "get_host_offer", { offer_id })).account.id).toBe(dana.id);
    const host_ids = [dana.id];
    const party = await planEvent(staff, { ...HOME, offer_id });
    const named = await planEvent(staff, { host_name: "Robin Tester", host_ids });
    const ran = await planEvent(staff, { host_name: "Sam Ito", host_ids });

    await deleteAccount(dana).throwOnError();
    await expectForgotten(party);
    expect((await readEvent(staff, named.plan.id)).plan.host_name).toBe("");
    expect((await readEvent(staff, ran.plan.id)).plan.host_name).toBe("Sam Ito");
  });
});

test("a ZIP code places an event within a precinct, and new boundaries move one with a point", async () => {
  const { west, middle } = campaign.precincts;
  const guessed = await planEvent(staff, { zip_code: "50010" });
  expect(guessed.plan).toMatchObject({ precinct_id: middle, lon: null });
  expect(
    await campaign.query("select lon, lat from private.event_details where event_id = $1", [
      guessed.plan.id,
    ]),
  ).toEqual([at(POINTS.middle)]);

  const pinned = await planEvent(staff, at(POINTS.middle));
  await publishSquares(campaign, 0.1);
  expect((await readEvent(staff, pinned.plan.id)).plan.precinct_id).toBe(west);
});
