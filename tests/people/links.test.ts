import { beforeAll, expect, test } from "vitest";
import { newStaffMember, newSupporter } from "../support/people.ts";
import { logged, rpc } from "../support/staff-calls.ts";

let staff;
let owner;

beforeAll(async () => {
  staff = await newStaffMember();
  owner = await newSupporter();
});

const query = (text, ...values) => staff.campaign.query(text, values);
const contact = () => owner.addContact({ is_personal: true });
const link = (one_id, other_id) => rpc(staff, "link_records", { one_id, other_id });
const unlink = (...record_ids) => rpc(staff, "unlink_records", { record_ids });
const persons = async (...ids) =>
  (await query("select private.person_of(unnest($1::uuid[])) as id", ids)).map(({ id }) => id);
const hows = async (...ids) =>
  (
    await query(
      `select how from unnest($1::uuid[]) with ordinality as listed (record_id, place)
      left join private.links using (record_id) order by place`,
      ids,
    )
  ).map(({ how }) => how);

async function voter() {
  const [{ id }] = await query(
    `with door as (insert into private.doors (street) values ('Elm St') returning id)
    insert into private.voters (door_id, first_name, last_name) select id, 'Karen', 'Berg' from door returning id`,
  );
  return id;
}

const note = (id) =>
  query("insert into private.staff_notes values (gen_random_uuid(), $1, 'Call first')", id);
const notesOn = async (id) =>
  (await query("select from private.staff_notes where record_id = $1", id)).length;

test("a record is a person of its own until it is linked, and a voter anchors their person", async () => {
  const [a, b, karen] = [await contact(), await contact(), await voter()];
  expect(await persons(a, b, karen)).toEqual([a, b, karen]);
  await query("select private.link($1, $2, 'verified_address')", b, a);
  expect(await persons(a, b)).toEqual([a, a]);

  const { person_id, joined } = await link(b, karen);
  expect([person_id, joined.toSorted()]).toEqual([karen, [a, b].toSorted()]);
  expect(await persons(a, b, karen)).toEqual([karen, karen, karen]);
  expect(await hows(a, b, karen)).toEqual(["verified_address", "staff", null]);
  expect(await logged(staff, "records_linked")).toContainEqual({ record_id: b, other_id: karen });
});

test("undoing a link gives back both persons, each with their notes", async () => {
  const [a, b, karen] = [await contact(), await contact(), await voter()];
  await link(a, b);
  await note(a);
  await note(karen);
  const { joined } = await link(b, karen);
  expect(await unlink(...joined)).toBe(karen);
  expect(await persons(a, b, karen)).toEqual([a, a, karen]);
  expect([await notesOn(a), await notesOn(karen)]).toEqual([1, 1]);
});

test("the rest stay one person when their anchor is unlinked", async () => {
  const [a, b, karen] = [await contact(), await contact(), await voter()];
  await link(a, karen);
  await link(b, karen);
  await unlink(karen);
  expect(await persons(a, b, karen)).toEqual([a, a, karen]);
  expect(await hows(a, b, karen)).toEqual([null, "staff", null]);
});

test("only staff bring back together what was unlinked", async () => {
  const [a, b, karen] = [await contact(), await contact(), await voter()];
  await link(a, karen);
  await unlink(a);
  await link(a, b);
  expect(await query("select private.link($1, $2, 'same_home')", b, karen)).toEqual([
    { link: "found_different" },
  ]);
  await link(b, karen);
  expect(await persons(a, b)).toEqual([karen, karen]);
});

test("two voters are never one person, even through their contacts", async () => {
  const [a, b] = [await contact(), await contact()];
  await link(a, await voter());
  await link(b, await voter());
  await expect(link(a, b)).rejects.toThrow("Each is a different voter");
  await expect(rpc(staff, "merge_contacts", { kept_id: a, merged_id: b })).rejects.toThrow(
    "Each is a different voter",
  );
});

test("a person outlives a deleted record, and their notes go with the last", async () => {
  const [a, b, c] = [await contact(), await contact(), await contact()];
  await link(b, a);
  await link(c, a);
  await note(a);
  await owner.attempt("contact.delete", { id: a });
  expect(await persons(b, c)).toEqual([b, b]);
  expect(await notesOn(b)).toBe(1);
  await expect(link(a, b)).rejects.toThrow("has been deleted");

  await query("delete from public.supporter_contacts where id in ($1, $2)", b, c);
  expect(await notesOn(b)).toBe(0);
  expect(await query("select from private.links where person_id in ($1, $2)", a, b)).toEqual([]);
});

test("a form or a contact cannot take someone's id to pass for them", async () => {
  const form = { id: staff.id, email: "someone@example.com", email_consent: "Yes" };
  expect((await owner.api.from("subscriptions").insert(form)).error).not.toBeNull();
  const taken = { id: await voter(), contact_name: "Karen Berg", address: "1 Elm St" };
  expect((await owner.api.from("supporter_contacts").insert(taken)).error).not.toBeNull();
  expect(
    await query("select from private.records where id in ($1, $2)", form.id, taken.id),
  ).toHaveLength(2);
});
