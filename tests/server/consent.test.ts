import fc from "fast-check";
import { expect, test } from "vitest";
import { consentWording } from "#campaign/consent-wording.ts";
import { addressKey } from "#domain/consent/consent.ts";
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

test("consent outlasts a respelling of its address, and does not follow a new one", async () => {
  const phone = await newPhone();
  const id = await phone.capture("Ada", {
    contact_phone_number: "7125550134",
    email_consent: true,
    text_consent: true,
  });
  async function expectOnPhoneAndServer(flags) {
    expect(await phone.contact(id)).toMatchObject(flags);
    await phone.sync();
    expect(await phone.contact(id)).toMatchObject(flags);
  }

  await phone.edit(id, {
    contact_email: "Pat@Example.com",
    contact_phone_number: "+1 (712) 555-0134",
  });
  await expectOnPhoneAndServer({ email_consent: true, text_consent: true });
  await phone.edit(id, { contact_phone_number: "712-555-0199", text_consent: false });
  await expectOnPhoneAndServer({ email_consent: true, text_consent: false });
  expect(await consentsOf(phone)).toMatchObject([{ granted: true }, { granted: true }]);
});

test("the phone and the server agree on when two spellings are one address", async () => {
  const { campaign } = await newPhone();
  const spelling = fc.stringMatching(
    /^(\+?1 ?)?[0-9]{3}[ .-]?[0-9]{6,8}( ?(x|Ext)[0-9]{1,3})?$|^[a-cA-CÉ]{1,4}@[a-cA-C]{1,3}\.com$/,
  );
  const addresses = fc.sample(spelling, { seed: 1, numRuns: 500 });
  const rows = await campaign.query(
    "select private.address_key(value) as key from jsonb_array_elements_text($1::text::jsonb)",
    [JSON.stringify(addresses)],
  );
  expect(rows.map(({ key }) => key)).toEqual(addresses.map(addressKey));
});
