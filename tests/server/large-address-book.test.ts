import { expect, test } from "vitest";
import { askAs } from "#backend/calls.ts";
import { deactivate, deleteAccount, newStaffMember, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

// What befalls an account befalls its contacts, and an import can be more than one request has time for.

async function withContacts(count: number) {
  const person = await newSupporter();
  await person.campaign.query(
    `insert into public.supporter_contacts (supporter_id, contact_name, contact_email)
    select $1, 'Friend ' || n, gen_random_uuid() || '@example.com' from generate_series(1, ${count}) as n`,
    [person.id],
  );
  return person;
}

const shown = async (person) =>
  (await person.storedContacts()).filter(({ archived_at }) => !archived_at).length;

test("deactivating, reactivating, erasing and deleting an account each go on where they left off", async () => {
  const staff = await newStaffMember();
  const person = await withContacts(1001);
  const reactivate = () => staff.api.rpc("reactivate_user", { target_user_id: person.id });
  const step = async (request) => [(await request).error?.code, await shown(person)];

  expect(await step(deactivate(staff, person))).toEqual(["PT424", 1]);
  expect((await person.api.rpc("join_phone_bank", { code: "ANY" })).status).toBe(403);
  expect(await step(deactivate(staff, person))).toEqual([undefined, 0]);
  expect(await step(deactivate(staff, person))).toEqual(["PT409", 0]);

  expect(await step(reactivate())).toEqual(["PT424", 1000]);
  expect(await step(reactivate())).toEqual([undefined, 1001]);

  const mistyped = person.api.rpc("delete_my_account", { password: "mistyped" });
  expect(await step(mistyped)).toEqual(["PT403", 1001]);
  expect(await step(deleteAccount(person))).toEqual(["PT424", 501]);
  const tries = "select from private.rate_limits where (name, subject) = ('password', $1)";
  expect(await person.campaign.query(tries, [person.id])).toEqual([]);

  const erase = () => staff.api.rpc("erase_person", { record_ids: [person.id] });
  expect(await step(erase())).toEqual(["PT424", 1]);
  expect(await step(erase())).toEqual([undefined, 0]);
});

test("the app asks again by itself until every step is done", async () => {
  const [staff, person] = [await newStaffMember(), await withContacts(1001)];
  const { device } = await newPhone(staff);
  await askAs({ ...device, userId: staff.id }, (client) =>
    client.rpc("deactivate_user", { target_user_id: person.id }),
  );
  expect(await shown(person)).toBe(0);
});
