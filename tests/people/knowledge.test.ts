import { expect, test } from "vitest";
import { newSupporter } from "../support/people.ts";
import { canvassed, homesOf, newCanvass } from "../support/rounds.ts";
import { rpc } from "../support/staff-calls.ts";
import { doorsOn, knockEarlier } from "../support/turfs.ts";

/** Karen is on the list, and is someone's contact. Ed is her neighbor. */
async function karenAndEd() {
  const canvass = await newCanvass(homesOf("Karen", "Ed"));
  const { staff, query, doorIds, here } = canvass;
  const [{ id: voter }] = await query("select id from private.voters where door_id = $1", [
    doorIds[0],
  ]);
  const contact = await (await newSupporter()).addContact({ is_personal: true });
  return {
    ...canvass,
    voter,
    contact,
    link: () => rpc(staff, "link_records", { one_id: contact, other_id: voter }),
    picked: async (criteria) => (await rpc(staff, "count_round", { ...here, criteria }))[0].people,
  };
}

test("a round for a tag picks a voter whose person has it on any record", async () => {
  const { staff, here, voter, contact, link, picked } = await karenAndEd();
  await rpc(staff, "add_tag", { record_id: contact, tag: " Nurse " });
  await rpc(staff, "add_tag", { record_id: contact, tag: "nurse" });
  expect(await picked({ tags: ["nurse"] })).toBe(0);

  await link();
  expect(await picked({ tags: ["nurse"] })).toBe(1);
  expect((await rpc(staff, "get_rounds", here)).tags).toEqual(["nurse"]);
  expect(await rpc(staff, "list_tags")).toContain("nurse");

  await rpc(staff, "remove_tag", { record_id: voter, tag: "Nurse" });
  expect(await picked({ tags: ["nurse"] })).toBe(0);
  await expect(rpc(staff, "add_tag", { record_id: voter, tag: " " })).rejects.toThrow("1 to 40");
});

test("taking an id file back spares a tag that staff gave by hand", async () => {
  const { staff, query, voter, picked } = await karenAndEd();
  const mark = (isOn) =>
    query("select private.set_mark(array[$1::uuid], 'vet', $2)", [voter, isOn]);
  await rpc(staff, "add_tag", { record_id: voter, tag: "vet" });
  await mark(true);
  await mark(false);
  expect(await picked({ tags: ["vet"] })).toBe(1);
});

test("a round for support goes by the latest word, from a door or from staff", async () => {
  const { staff, contact, link, picked, cut, phoneFor } = await karenAndEd();
  const { phone } = await phoneFor(await cut());
  const [door] = await doorsOn(phone);
  const report = { report_id: crypto.randomUUID(), record_id: contact };
  await rpc(staff, "record_support", { ...report, support: 2 });
  await rpc(staff, "record_support", { ...report, support: 1 });
  // It was said before staff's report, and arrives after it.
  await knockEarlier(phone, door, canvassed(door.people[0], 4));
  await phone.sync();
  expect([await picked({ support: ["4"] }), await picked({ support: ["1"] })]).toEqual([1, 0]);

  await link();
  expect([await picked({ support: ["4"] }), await picked({ support: ["1"] })]).toEqual([0, 1]);
  expect(await picked({ support: ["none"] })).toBe(1);
  await expect(rpc(staff, "record_support", { ...report, support: 6 })).rejects.toThrow("1 to 5");
});

test("a note that is sent twice is one note, and a correction replaces nothing unread", async () => {
  const { staff, query, voter, contact } = await karenAndEd();
  const note_id = crypto.randomUUID();
  const add = (note, record_id = voter) => rpc(staff, "add_note", { note_id, record_id, note });
  const correct = (note, seen) => rpc(staff, "correct_note", { note_id, note, seen });
  const notes = () => query("select text from private.staff_notes where record_id = $1", [voter]);

  await Promise.all([add("Call first"), add("Call first")]);
  await add("Call before 5");
  expect(await notes()).toEqual([{ text: "Call before 5" }]);
  await expect(add("Hers", contact)).rejects.toThrow("another note");
  await expect(add("x".repeat(2001))).rejects.toThrow("2,000");
  await expect(add("Whose?", crypto.randomUUID())).rejects.toThrow("erased or deleted");

  await correct("Call before 6", "Call before 5");
  await correct("Call before 6", "Call before 5");
  await expect(correct("Never call", "Call before 5")).rejects.toThrow("was changed");
  await add("Call before 5");
  expect(await notes()).toEqual([{ text: "Call before 6" }]);

  await rpc(staff, "delete_note", { note_id });
  await expect(add("Call before 5")).rejects.toThrow("has since been deleted");
  expect(await notes()).toEqual([]);
});
