import { afterAll, beforeAll, expect, test } from "vitest";
import { describeEntry } from "#domain/people/timeline.ts";
import { backUp, restoreInPlace } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { matchWaiting } from "../support/matching.ts";
import { newStaffMember, newVerifiedSupporter } from "../support/people.ts";
import { eventVisitor } from "../support/rsvps.ts";
import { booked, plannedEvent } from "../support/shifts.ts";
import { rpc } from "../support/staff-calls.ts";
import { tablesHolding } from "../support/traces.ts";

let campaign;
let staff;

beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newStaffMember(campaign);
});

afterAll(() => campaign.close());

const statusOf = async ({ id }) =>
  (await campaign.query("select status from private.rsvps where id = $1", [id]))[0]?.status;

test("a guest with a member's name and verified address is that member, and the shift is on their timeline", async () => {
  const member = await newVerifiedSupporter(campaign);
  const [{ email }] = await campaign.query(
    "update public.profiles set first_name = 'Wanda', last_name = 'Oakes' where user_id = $1 returning email",
    [member.id],
  );
  const { id, shiftId } = await plannedEvent(campaign, {
    shifts: [{ starts_at: "2026-11-01T16:00:00Z" }],
  });
  const rsvp = await booked(campaign, shiftId, { name: "Wanda Oakes", email });
  await booked(campaign, shiftId, { name: "Neil Oakes", email });
  await campaign.query("update private.rsvps set attendance = 'attended' where id = $1", [rsvp.id]);
  await matchWaiting(campaign);

  const entries = await rpc(staff, "get_person_timeline", {
    record_id: member.id,
    kinds: ["shift"],
  });
  expect(entries.map((entry) => describeEntry(entry, () => undefined))).toMatchObject([
    { title: "Came to Saturday canvass", facts: ["Sunday, Nov 1, 10:00 AM to 12:00 PM"] },
  ]);
  const count = (standing: string[]) =>
    rpc(staff, "count_list", { filter: { shift: { standing, events: [id] } } });
  expect(await count(["attended"])).toMatchObject({ people: 1 });
  expect(await count(["attended", "going"])).toMatchObject({ people: 2 });
});

test("a guest is exported without their link, and erased with their place, which no restore brings back", async () => {
  const { shiftId } = await plannedEvent(campaign, { shifts: [{ capacity: 1 }] });
  const email = "quill@example.com";
  const rsvp = await booked(campaign, shiftId, { name: "Ida Quillfeather", email });
  const next = await booked(campaign, shiftId, { email: "next@example.com" });
  const backup = await backUp(campaign);

  const exported = await rpc(staff, "export_person", { record_id: rsvp.guest_id });
  expect(exported).toMatchObject({ guests: [{ email }], rsvps: [{ status: "going" }] });
  expect(JSON.stringify(exported)).not.toContain(rsvp.token);

  await rpc(staff, "erase_person", { addresses: [email] });
  const late = await booked(campaign, shiftId, { email: "late@example.com" });
  for (const step of [() => {}, () => restoreInPlace(campaign, backup)]) {
    await step();
    expect(await tablesHolding(campaign, [email, "Quillfeather"])).toEqual([]);
    expect(await Promise.all([rsvp, next, late].map(statusOf))).toEqual([
      undefined,
      "going",
      "waiting",
    ]);
  }
});

test("after a restore, a form's link can still sign up again, and still cancel", async () => {
  const { call, send, standing } = eventVisitor(() => campaign);
  const { shiftId: shift_id } = await plannedEvent(campaign);
  const [left, returned] = [(await send(shift_id)).key, (await send(shift_id)).key];
  const cancel = (token: string) => call("cancel_by_token", { token, shift_id });
  const book = (token: string) => call("book_by_token", { token, shift_id });
  await cancel(returned);
  const backup = await backUp(campaign);
  await cancel(left);
  await book(returned);

  await restoreInPlace(campaign, backup);
  expect([await standing(left), await standing(returned)]).toEqual(["cancelled", "going"]);
  await book(left);
  await cancel(returned);
  expect([await standing(left), await standing(returned)]).toEqual(["going", "cancelled"]);
});
