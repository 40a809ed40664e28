import { expect, test } from "vitest";
import { consentWording } from "#campaign/consent-wording.ts";
import { backdateSignUp, eventInput } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

async function consentsOf({ owner }) {
  return (await owner.api.from("contact_consents").select().order("id")).data;
}

test("each channel's consent is stored with its wording, place, taker and time", async () => {
  const phone = await newPhone();
  await backdateSignUp(phone.owner, "1 day");
  const typed = { contact_phone_number: "712-555-0134", email_consent: true, text_consent: true };
  await phone.capture("Ada", { ...typed, event: eventInput() });
  phone.device.clock.errorMs = 30 * 60_000;
  await phone.sync();

  const [contact] = (await phone.owner.api.from("supporter_contacts").select()).data;
  const taken = {
    granted: true,
    given_where: "Event: Fair Booth - Clay County Fair",
    recorded_by: phone.owner.id,
    given_at: contact.created_at,
  };
  expect(await consentsOf(phone)).toMatchObject([
    { channel: "email", address: "pat@example.com", wording: consentWording.email, ...taken },
    { channel: "text", address: "712-555-0134", wording: consentWording.text, ...taken },
  ]);
  expect(Date.parse(contact.created_at)).toBeLessThan(Date.parse(contact.received_at));
});

test("an unticked box records nothing", async () => {
  const phone = await newPhone();
  await phone.capture("Ada");
  await phone.sync();
  expect(await consentsOf(phone)).toEqual([]);
});

test("a withdrawal is a later row, and no row can be changed or deleted", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Ada", { email_consent: true });
  await phone.edit(id, { email_consent: false });
  await phone.sync();
  await phone.owner.api.from("contact_consents").update({ granted: true }).eq("contact_id", id);
  await phone.owner.api.from("contact_consents").delete().eq("contact_id", id);

  expect(await consentsOf(phone)).toMatchObject([{ granted: true }, { granted: false }]);
  expect(await phone.contact(id)).toMatchObject({ email_consent: false });
});

test("consent recorded through the table reaches the phone", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Ada");
  await phone.sync();
  await phone.owner.api.from("contact_consents").insert({
    contact_id: id,
    channel: "email",
    address: "pat@example.com",
    granted: true,
    wording: "Yes",
    given_where: "Kiosk",
  });
  await phone.sync();

  expect(await phone.contact(id)).toMatchObject({ email_consent: true });
});
