import { beforeAll, expect, test } from "vitest";
import { undoVisit } from "#domain/mutations/undo-visit.ts";
import { readItem } from "#features/staff/inbox/read-item.ts";
import { loseReply } from "../support/network.ts";
import { newStaffMember } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";
import { followUpsIn, knock, knockEarlier, phoneWithTurf, walking } from "../support/turfs.ts";

let staff;

beforeAll(async () => {
  staff = await newStaffMember();
});

const wanting = ({ id }, ...follow_ups) => ({ voter_id: id, result: "canvassed", follow_ups });

const mark = ({ form, id }, status) =>
  rpc(staff, "update_inbox_item", { item_form: form, item_id: id, changes: { status } });

test("a home has one sign and one return, and each volunteer an item, whoever reports them", async () => {
  const { turf, phone, doors } = await walking([["Ada", "Al"], ["Bo"]]);
  const second = await phoneWithTurf(turf);
  const [ada, al] = doors[0].people;
  for (const each of [phone, second]) {
    await knock(each, doors[0], wanting(ada, "yard_sign", "volunteer"));
    await knock(each, doors[0], wanting(al, "yard_sign", "volunteer"));
    await knock(each, doors[1], { result: "come_back", note: "After six" });
  }
  phone.network.next("sync_push", loseReply);
  for (const each of [phone, second, phone]) await each.sync();

  const items = await followUpsIn(staff, turf);
  expect(items.map((item) => `${item.kind}: ${readItem(item).sender}`).sort()).toEqual([
    "come-back: Bo Sample",
    "volunteer: Ada Sample",
    "volunteer: Al Sample",
    "yard-sign: Ada Sample, Al Sample",
  ]);
  expect(items.every(({ is_waiting }) => is_waiting)).toBe(true);
  expect(readItem(items.find(({ kind }) => kind === "come-back")).details).toEqual([
    ["Address", `102 Elm St, ${turf.city}`],
    ["Note", "After six"],
    ["Knocked", expect.stringContaining("by Robin Tester")],
  ]);
});

test("a follow-up goes when the last visit that reported it is undone", async () => {
  const { turf, phone, doors } = await walking();
  const ids = [];
  for (const _ of [1, 2]) ids.push(await knock(phone, doors[0], { result: "come_back" }));
  await phone.sync();

  const left = [];
  for (const id of ids) {
    await phone.outbox.record([undoVisit.intent({ id }, "A door")]);
    await phone.sync();
    left.push((await followUpsIn(staff, turf)).length);
  }
  expect(left).toEqual([1, 0]);
});

test("a late phone does not reopen what is done, but a later wish is a new item", async () => {
  const { turf, phone, doors } = await walking();
  const late = await phoneWithTurf(turf);
  const wish = wanting(doors[0].people[0], "yard_sign");
  for (const each of [late, phone]) await knockEarlier(each, doors[0], wish);
  await phone.sync();
  const [item] = await followUpsIn(staff, turf);
  await mark(item, "done");
  await late.sync();
  expect(await followUpsIn(staff, turf)).toMatchObject([{ status: "done" }]);

  await knock(phone, doors[0], wish);
  await phone.sync();
  expect(await followUpsIn(staff, turf)).toMatchObject([{ status: "new" }, { status: "done" }]);
  await expect(mark(item, "new")).rejects.toThrow("asked again since");
});

test("an item says when its door has been closed since", async () => {
  const { turf, phone, doors } = await walking();
  for (const result of ["come_back", "do_not_walk"]) {
    await knock(phone, doors[0], { result });
    await phone.sync();
  }
  expect(await followUpsIn(staff, turf)).toMatchObject([
    { fields: { result_since: "do_not_walk", is_do_not_walk: true } },
  ]);
});
