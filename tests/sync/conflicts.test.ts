import { expect, test } from "vitest";
import { newPhone } from "../support/phone.ts";

async function editOnTwoPhones(earlier, later) {
  const first = await newPhone();
  const second = await newPhone(first.owner);
  const id = await first.capture("Ada");
  await first.sync();
  await second.sync();

  // Made in the opposite order to that in which they arrive.
  await second.edit(id, later);
  await first.edit(id, earlier);
  for (const phone of [first, second, first]) await phone.sync();

  expect(await first.contact(id)).toEqual(await second.contact(id));
  const { data } = await first.owner.api.from("contact_history").select().order("id");
  return { contact: await first.contact(id), history: data };
}

test("offline edits to different fields both survive", async () => {
  const { contact, history } = await editOnTwoPhones({ notes: "Sign" }, { address: "1 Main St" });

  expect(contact).toMatchObject({ notes: "Sign", address: "1 Main St" });
  expect(history).toMatchObject([{ was_conflict: false }, { was_conflict: false }]);
});

test("on the same field the later arrival wins, and the other value stays in the history", async () => {
  const { contact, history } = await editOnTwoPhones(
    { relationship: "Earlier" },
    { relationship: "Later" },
  );

  expect(contact.relationship).toBe("Later");
  expect(history).toMatchObject([
    { field: "relationship", old_value: null, new_value: "Earlier", was_conflict: false },
    { field: "relationship", old_value: "Earlier", new_value: "Later", was_conflict: true },
  ]);
});

test("consent given for an address does not pass to the one that another phone typed", async () => {
  const { contact } = await editOnTwoPhones(
    { contact_email: "new@example.com" },
    { email_consent: true },
  );
  expect(contact).toMatchObject({ contact_email: "new@example.com", email_consent: false });
});
