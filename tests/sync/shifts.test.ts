import { afterAll, beforeAll, expect, test } from "vitest";
import { DAY } from "#domain/formats/dates.ts";
import { confirming, joining, leaving } from "#domain/mutations/join-shift.ts";
import { ownRsvps, rosterOf, shiftsWithOwn } from "#store/shift-queries.ts";
import { openCampaign } from "../support/campaign.ts";
import { noSignal } from "../support/network.ts";
import { deactivate, mutation, newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { booked, hoursFromNow, plannedEvent } from "../support/shifts.ts";
import { POINTS, publishSquares } from "../support/squares.ts";

const HOME = {
  is_address_private: true,
  private_details: "Side door",
  host_name: "Rae Holt",
  host_phone: "515-555-0100",
  lon: -93.61234,
  lat: 42.03456,
};

let campaign;
let staff;
let host;
let member;

beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newPhone(await newStaffMember(campaign));
  host = await newPhone(await newVerifiedSupporter(campaign));
  member = await newPhone(await newVerifiedSupporter(campaign));
});

afterAll(() => campaign.close());

async function seenBy(phone, shiftId: string) {
  await phone.sync();
  return (await shiftsWithOwn(phone.db)).find(({ shift }) => shift.id === shiftId);
}

async function join(phone, shiftId: string) {
  const { shift, own } = (await shiftsWithOwn(phone.db)).find(({ shift }) => shift.id === shiftId);
  await phone.outbox.record([joining(shift, own, crypto.randomUUID())]);
}

test("an unpublished event reaches no phone, and one by link only those whom it concerns", async () => {
  const event = await plannedEvent(campaign, { visibility: "draft", hosts: [host.owner] });
  async function holdersOnce(visibility: string) {
    await campaign.query("update public.events set visibility = $2 where id = $1", [
      event.id,
      visibility,
    ]);
    const holders = [];
    for (const [name, phone] of Object.entries({ staff, host, member })) {
      const hasShift = Boolean(await seenBy(phone, event.shiftId));
      expect(Boolean(await phone.db.events.get(event.id)), name).toBe(hasShift);
      if (hasShift) holders.push(name);
    }
    return holders;
  }

  expect(await holdersOnce("draft")).toEqual([]);
  expect(await holdersOnce("public")).toEqual(["staff", "host", "member"]);
  expect(await holdersOnce("link")).toEqual(["host"]);
  await booked(campaign, event.shiftId, member.owner);
  expect(await holdersOnce("link")).toEqual(["host", "member"]);
  expect(await holdersOnce("draft")).toEqual([]);
  expect(await rosterOf(host.db, event.shiftId)).toEqual([]);
});

test("a place is only asked for until the server answers, and what is private comes with the place", async () => {
  const { shiftId } = await plannedEvent(campaign, { shifts: [{ capacity: 1 }], details: HOME });
  const hidden = {
    address: null,
    host_name: "",
    host_phone: null,
    private_details: null,
    // The site's point. A second way of rounding would narrow the house down.
    lon: -93.6125,
    lat: 42.0375,
  };
  expect((await seenBy(member, shiftId)).shift).toMatchObject({ ...hidden, is_full: false });

  const rival = await booked(campaign, shiftId, { name: "Quick Draw" });
  await join(member, shiftId);
  expect(await rosterOf(member.db, shiftId)).toMatchObject([{ status: "asked" }]);
  expect(await seenBy(member, shiftId)).toMatchObject({
    shift: { ...hidden, is_full: true },
    own: { status: "waiting" },
  });

  await campaign.query("select private.cancel_rsvp($1)", [rival.id]);
  const { shift, own } = await seenBy(member, shiftId);
  expect(own.status).toBe("going");
  expect(shift).toMatchObject({
    address: "1325 6th St",
    host_name: "Rae Holt",
    private_details: "Side door",
  });
  expect(await rosterOf(member.db, shiftId)).toHaveLength(1);

  await member.outbox.record([leaving(shift, own)]);
  expect((await seenBy(member, shiftId)).shift).toMatchObject({ ...hidden, is_full: false });
  await join(member, shiftId);
  expect((await seenBy(member, shiftId)).own).toMatchObject({ id: own.id, status: "going" });
});

test("the name of a private home reaches only its hosts and those who have a place", async () => {
  const location = "The Lunds' porch";
  const { id, shiftId } = await plannedEvent(campaign, {
    location,
    hosts: [host.owner],
    shifts: [{ capacity: 1 }],
    details: HOME,
  });
  async function knows(phone) {
    const { shift } = await seenBy(phone, shiftId);
    const { data } = await phone.owner.api.from("events").select("location").eq("id", id);
    return [shift, await phone.db.events.get(id), data[0]].map((row) => row?.location === location);
  }
  expect(await knows(host)).toEqual([true, true, true]);
  expect(await knows(member)).toEqual([false, false, false]);

  const rival = await booked(campaign, shiftId, { name: "Quick Draw" });
  const own = await booked(campaign, shiftId, member.owner);
  expect(await knows(member)).toEqual([false, false, false]);
  await campaign.query("select private.cancel_rsvp($1)", [rival.id]);
  expect(await knows(member)).toEqual([true, true, true]);
  await campaign.query("select private.cancel_rsvp($1)", [own.id]);
  expect(await knows(member)).toEqual([false, false, false]);
});

test("joining on two phones is one place, and a shift that was cancelled meanwhile refuses", async () => {
  const { id, shiftIds } = await plannedEvent(campaign, { shifts: [{}, {}] });
  const tablet = await newPhone(member.owner);
  for (const phone of [member, tablet]) await phone.sync();
  for (const phone of [member, tablet]) await join(phone, shiftIds[0]);
  for (const phone of [member, tablet, member]) await phone.sync();
  expect(await rosterOf(member.db, shiftIds[0])).toMatchObject([{ status: "going" }]);
  expect(await ownRsvps(tablet.db)).toEqual(await ownRsvps(member.db));

  await join(tablet, shiftIds[1]);
  await campaign.query("update public.events set cancelled_at = now() where id = $1", [id]);
  expect((await seenBy(tablet, shiftIds[1])).shift.is_cancelled).toBe(true);
  expect(await tablet.unsent()).toMatchObject([{ state: "refused", reason: "shift_is_closed" }]);
});

test("a yes holds only for the time that was on the screen", async () => {
  const { shiftId } = await plannedEvent(campaign);
  await booked(campaign, shiftId, member.owner);
  const before = await seenBy(member, shiftId);
  await member.outbox.record([confirming(before.shift, before.own)]);
  await campaign.query("update private.shifts set starts_at = $2 where id = $1", [
    shiftId,
    hoursFromNow(71),
  ]);
  const moved = await seenBy(member, shiftId);
  expect(moved.own.is_confirmed).toBe(false);

  await member.outbox.record([confirming(moved.shift, moved.own)]);
  expect((await seenBy(member, shiftId)).own.is_confirmed).toBe(true);
  expect(await member.unsent()).toEqual([]);
});

test("a host holds the roster, with no token, and follows changes to it", async () => {
  const { id, shiftId } = await plannedEvent(campaign, { hosts: [host.owner] });
  const guest = await booked(campaign, shiftId, { name: "Pat Lee", phone: "515-555-0101" });
  await host.sync();
  expect(JSON.stringify(await host.owner.pulled("rsvps"))).not.toContain(guest.token);

  await campaign.query("update private.guests set name = 'Pat Li' where id = $1", [guest.guest_id]);
  await campaign.query("update private.event_details set title = 'Moved' where event_id = $1", [
    id,
  ]);
  expect((await seenBy(host, shiftId)).shift).toMatchObject({ title: "Moved", is_host: true });
  expect(await rosterOf(host.db, shiftId)).toMatchObject([
    { name: "Pat Li", phone: "515-555-0101" },
  ]);

  await campaign.query("delete from private.guests where id = $1", [guest.guest_id]);
  await host.sync();
  expect(await rosterOf(host.db, shiftId)).toEqual([]);
});

test.for(["no longer hosts", "is days past it", "has not synced for 14 days", "is deactivated"])(
  "other people's rows leave the phone of a host who %s",
  async (ending) => {
    const phone = await newPhone(await newVerifiedSupporter(campaign));
    const { id, shiftId } = await plannedEvent(campaign, { hosts: [phone.owner] });
    await booked(campaign, shiftId, phone.owner);
    await booked(campaign, shiftId, { name: "Pat Lee" });
    await phone.sync();
    expect(await rosterOf(phone.db, shiftId)).toHaveLength(2);

    if (ending === "no longer hosts") {
      await campaign.query("delete from private.event_hosts where event_id = $1", [id]);
    } else if (ending === "is days past it") {
      await campaign.query("update private.shifts set starts_at = $2, ends_at = $3 where id = $1", [
        shiftId,
        hoursFromNow(-75),
        hoursFromNow(-73),
      ]);
    } else if (ending === "is deactivated") {
      await deactivate(staff.owner, phone.owner).throwOnError();
    } else {
      phone.network.always(noSignal);
      phone.device.clock.errorMs += 15 * DAY;
    }
    await phone.sync();

    const own = ending === "is deactivated" ? [] : [{ is_mine: true }];
    expect(await rosterOf(phone.db, shiftId)).toMatchObject(own);
  },
);

test("a cursor with spaces between its keys, as 0.1.0 gave it, still stands", async () => {
  const tables = ["events", "precincts"];
  const pull = async (more) => (await member.owner.api.rpc("sync_pull", { tables, ...more })).data;
  const { snapshot, scopes } = (await pull({})).cursor;
  const cursor = { snapshot, scopes: scopes.match(/.{6}/g).join(" ") };

  expect((await pull({ cursor })).afresh).toEqual([]);
  expect((await pull({ cursor, afresh: ["events"] })).afresh).toEqual(["events"]);
});

test("a phone has the middle of its owner's precinct, by which Today offers shifts", async () => {
  await publishSquares(campaign);
  const [{ id }] = await campaign.query("select id from public.precincts where pctid_txt = 'east'");
  await member.owner.push(mutation("activist.set_precinct", { precinct_id: id }));
  await Promise.all([member.sync(), host.sync()]);
  expect(await member.db.activists.toArray()).toMatchObject([{ home: POINTS.east }]);
  expect(await host.db.activists.toArray()).toMatchObject([{ home: null }]);
});
