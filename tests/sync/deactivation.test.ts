import { beforeAll, expect, test } from "vitest";
import { createEvent } from "#domain/mutations/create-event.ts";
import { standing } from "#store/sync-queries.ts";
import { loseReply } from "../support/network.ts";
import {
  contactInput,
  deactivate,
  deleteAccount,
  eventInput,
  names,
  newStaffMember,
  newVerifiedSupporter,
} from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

let staff;

beforeAll(async () => {
  staff = await newStaffMember();
});

async function syncedPhone() {
  const phone = await newPhone(await newVerifiedSupporter());
  const sentId = await phone.capture("Sent");
  await phone.sync();
  return { phone, sentId };
}

async function heldFrom({ owner }) {
  const page = { former_owner_id: owner.id, first_row: 0, row_count: 10 };
  return names((await staff.api.rpc("get_held_contacts", page).throwOnError()).data);
}

const handOn = ({ owner }, heir) =>
  staff.api.rpc("hand_on_contacts", { former_owner_id: owner.id, heir_id: heir.id });

test("after deactivation, unsent contacts are held for staff, and that sync clears the phone", async () => {
  const { phone } = await syncedPhone();
  const event = eventInput();
  await phone.outbox.record([createEvent.intent(event, "Fair")]);
  await phone.edit(await phone.capture("Ada", { event, email_consent: true }), { notes: "Sign" });
  await phone.undo(await phone.capture("Slip"));
  await deactivate(staff, phone.owner).throwOnError();

  expect(await phone.sync()).toBeNull();
  expect(await standing(phone.db)).toBe("deactivated");
  for (const table of [...Object.keys(phone.tables), "outbox", "shadows"]) {
    expect(await phone.db.table(table).count(), table).toBe(0);
  }
  expect(await heldFrom(phone)).toEqual(["Ada"]);

  const heir = await newVerifiedSupporter();
  expect((await handOn(phone, heir)).data).toBe(1);
  expect((await handOn(phone, heir)).error.message).toMatch(/handed on already/);
  expect(await heir.pulled("supporter_contacts")).toMatchObject([
    { contact_name: "Ada", notes: "Sign", email_consent: true, event_id: event.id },
  ]);
  expect(await heldFrom(phone)).toEqual([]);
});

test("a change that can no longer be made stays on the phone, and holds up no new contact", async () => {
  const { phone, sentId } = await syncedPhone();
  await phone.remove(sentId);
  await phone.capture("Ada");
  await deactivate(staff, phone.owner).throwOnError();
  await phone.sync();

  expect(await phone.unsent()).toMatchObject([
    { name: "contact.delete", state: "refused", reason: "account_is_deactivated" },
  ]);
  expect(await phone.names()).toEqual([]);
  expect(await heldFrom(phone)).toEqual(["Ada"]);
});

test("replies lost on either side of a deactivation refuse nothing and double nobody", async () => {
  const { phone, sentId } = await syncedPhone();
  await phone.edit(sentId, { notes: "In time" });
  phone.network.next("sync_push", loseReply, loseReply);
  await phone.sync();
  await deactivate(staff, phone.owner).throwOnError();
  const id = await phone.capture("Ada");
  await phone.sync();
  await phone.edit(id, { contact_name: "Ada Byron" });
  await phone.sync();

  expect(await phone.unsent()).toEqual([]);
  expect(await heldFrom(phone)).toEqual(["Ada Byron"]);
});

test("a late personal contact goes to nobody, and reactivation brings back what is held", async () => {
  const { phone } = await syncedPhone();
  const { owner } = phone;
  await owner.addContact({ contact_name: "Aunt", is_personal: true });
  await deactivate(staff, owner).throwOnError();
  await owner.addContact({ contact_name: "Uncle", is_personal: true });
  await phone.capture("Ada");
  await phone.sync();
  expect(await heldFrom(phone)).toEqual(["Ada"]);

  await staff.api.rpc("reactivate_user", { target_user_id: owner.id }).throwOnError();
  await phone.sync();
  expect(await standing(phone.db)).toBe("good");
  expect(await phone.names()).toEqual(["Ada", "Aunt", "Uncle"]);
  expect(await heldFrom(phone)).toEqual([]);
});

test("held contacts stay with staff when the volunteer deletes their account", async () => {
  const owner = await newVerifiedSupporter();
  await deactivate(staff, owner).throwOnError();
  const contact = contactInput();
  await owner.attempt("contact.add", contact);
  await deleteAccount(owner).throwOnError();

  const { data } = await staff.api.rpc("get_held_contacts", { first_row: 0, row_count: 100 });
  expect(data.map(({ id }) => id)).toContain(contact.id);
});
