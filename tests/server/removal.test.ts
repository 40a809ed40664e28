import { expect, test } from "vitest";
import { eventInput, mutation, newStaffMember, newSupporter } from "../support/people.ts";

async function addPersonal(owner) {
  const id = crypto.randomUUID();
  await owner.api.from("supporter_contacts").insert({ id, contact_name: "Kin", address: "Home" });
  return id;
}

test("deleting an event contact archives it, for staff alone to see", async () => {
  const [owner, staff] = [await newSupporter(), await newStaffMember()];
  const id = await owner.addContact();
  await owner.push(mutation("contact.delete", { id }));

  const read = async ({ api }) => (await api.from("supporter_contacts").select().eq("id", id)).data;
  expect(await read(owner)).toEqual([]);
  expect(await read(staff)).toMatchObject([{ archived_at: expect.any(String) }]);
});

test("deleting a personal contact erases it, and deleting it again is no error", async () => {
  const owner = await newSupporter();
  const id = await addPersonal(owner);
  expect(await owner.storedContacts()).toHaveLength(1);
  const results = await owner.push(...[1, 2].map(() => mutation("contact.delete", { id })));

  expect(results).toMatchObject([{ status: "applied" }, { status: "applied" }]);
  expect(await owner.storedContacts()).toEqual([]);
});

test("an undo leaves no trace", async () => {
  const owner = await newSupporter();
  await owner.push(mutation("contact.undo", { id: await owner.addContact() }));
  expect(await owner.storedContacts()).toEqual([]);
});

test.for([
  ["an hour later", "received_at = now() - interval '61 minutes'"],
  ["after an invitation", "status = 'invited'"],
])("an undo %s only archives", async ([, change]) => {
  const owner = await newSupporter();
  const id = await owner.addContact();
  await owner.campaign.query(`update public.supporter_contacts set ${change} where id = $1`, [id]);
  await owner.push(mutation("contact.undo", { id }));

  expect(await owner.storedContacts()).toMatchObject([{ archived_at: expect.anything() }]);
});

test("an owner's personal contacts go with them, and the campaign's pass to staff", async () => {
  const owner = await newSupporter();
  const { query } = owner.campaign;
  const event = eventInput();
  await owner.push(mutation("event.create", event));
  const consent = { channel: "email", address: "pat@example.com", granted: true, wording: "Yes" };
  const id = await owner.addContact({ event_id: event.id, consents: [consent] });
  await owner.push(mutation("contact.edit", { id, changes: { notes: "Wants a sign" } }));
  const personal = await addPersonal(owner);

  await query("delete from auth.users where id = $1", [owner.id]);

  expect(
    await query("select * from public.supporter_contacts where id in ($1, $2)", [id, personal]),
  ).toMatchObject([{ id, supporter_id: null, event_id: event.id }]);
  expect(
    await query("select from public.contact_consents where contact_id = $1", [id]),
  ).toHaveLength(1);
});
