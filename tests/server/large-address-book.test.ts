import { expect, test } from "vitest";
import { signIn } from "#backend/auth.ts";
import { addFriends, contactStates, finishWork } from "../support/address-books.ts";
import { deactivate, deleteAccount, newStaffMember, newSupporter } from "../support/people.ts";
import { rpc } from "../support/staff-calls.ts";
import { tablesHolding } from "../support/traces.ts";

// What befalls an account befalls its contacts, and an import can be more than one request has time for.

const workOn = async (staff, { id }) =>
  (await rpc(staff, "get_account_work")).find(({ user_id }) => user_id === id);

test("one request deactivates or reactivates, and the server does the rest, whatever comes between", async () => {
  const [staff, heir] = [await newStaffMember(), await newStaffMember()];
  const person = await newSupporter();
  const { campaign } = person;
  await addFriends(person, 503, { is_personal: false });
  await addFriends(person, 4);
  await addFriends(person, 1, { is_shared_with_captain: true });

  expect((await deactivate(staff, person, heir)).status).toBe(204);
  expect((await person.api.from("supporter_contacts").select("id")).data).toEqual([]);
  expect(await contactStates(person)).toEqual({ campaign: 4, personal: 4, "held shared": 1 });
  expect(await workOn(staff, person)).toMatchObject({ change: "deactivated", contacts_left: 8 });

  // Late work holds its own contact, and leaves the others to the job.
  await person.addContact();
  expect(await contactStates(person)).toMatchObject({ campaign: 4, "held campaign": 1 });

  await deactivate(staff, heir, staff).throwOnError();
  await rpc(staff, "reactivate_user", { target_user_id: person.id });
  await finishWork(campaign);
  expect(await contactStates(person)).toEqual({ campaign: 1, personal: 4, shared: 1 });
  expect([await contactStates(heir), await contactStates(staff)]).toEqual([{}, { campaign: 503 }]);
  expect(await workOn(staff, person)).toBeUndefined();
});

test("a phone's work fares the same whether or not the server has reached its contact", async () => {
  const staff = await newStaffMember();
  const person = await newSupporter();
  const { campaign, id } = person;
  const edit = (contact) =>
    person.attempt("contact.edit", {
      id: contact,
      changes: { notes: "Late" },
      seen: { notes: null },
    });
  const [given, friend] = [
    await person.addContact(),
    await person.addContact({ is_personal: true }),
  ];

  // As a deactivation of thousands stands before its steps.
  await campaign.query("update public.activists set is_active = false where user_id = $1", [id]);
  await campaign.query("select private.plan_handover($1, $2)", [id, staff.id]);
  await campaign.query("insert into private.account_work values ($1)", [id]);
  expect(await edit(given)).toBe("account_is_deactivated");
  expect(await person.attempt("contact.undo", { id: given })).toBe("account_is_deactivated");
  const late = await person.addContact();
  await finishWork(campaign);
  expect(await contactStates(staff)).toEqual({ campaign: 1 });

  // And a reactivation.
  await campaign.query("insert into private.account_work values ($1)", [id]);
  await campaign.query("update public.activists set is_active = true where user_id = $1", [id]);
  expect(await edit(friend)).toBe("applied");
  await person.attempt("contact.delete", { id: late });
  await finishWork(campaign);
  expect(await contactStates(person)).toEqual({ personal: 1, "archived campaign": 1 });
});

test("a deleted account is gone at once, and its contacts follow with no further request", async () => {
  const staff = await newStaffMember();
  const person = await newSupporter();
  const { campaign, credentials } = person;
  const friends = (await addFriends(person, 500)).map(({ id }) => id);
  const kept = await person.addContact();
  const { ticket } = await rpc(person, "sync_keys");

  expect((await deleteAccount(person)).data).toEqual({ contacts_left: 501 });
  expect((await person.api.rpc("export_my_data")).status).toBe(401);
  expect((await signIn(campaign.server, credentials)).ok).toBe(false);
  // As after any deletion, the links in e-mails that were sent must still unsubscribe.
  expect(await tablesHolding(campaign, [credentials.email])).toEqual(["private.addresses"]);
  const theirs = staff.api.from("supporter_contacts").select("id").eq("supporter_id", person.id);
  expect((await theirs).data).toEqual([{ id: kept }]);
  expect(await workOn(staff, person)).toMatchObject({ name: null, change: "deleted" });
  expect((await staff.api.rpc("reactivate_user", { target_user_id: person.id })).status).toBe(404);

  // They sign up again, on a device that still has the deleted account's data. It asks only once.
  const again = await newSupporter();
  const verified = "update public.profiles set email_verified = true where user_id = $1";
  await campaign.query("select private.set_login_address($1, $2)", [again.id, credentials.email]);
  await campaign.query(verified, [again.id]);
  const claim = await rpc(again, "claim_earlier_account", { earlier_id: person.id, ticket });
  expect(claim).toEqual({ status: "deleted" });

  await finishWork(campaign);
  const left = `
    select id from auth.users where id = $1
    union all
    select id from public.supporter_contacts where id = any ($2) or id = $3 and supporter_id is null`;
  expect(await campaign.query(left, [person.id, friends, kept])).toEqual([{ id: kept }]);
});
