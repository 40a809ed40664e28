import { beforeAll, expect, test } from "vitest";
import { emailCaveat, preferencesSchema, textCaveat } from "#domain/consent/preferences.ts";
import { optOut, standingOf } from "../support/consent.ts";
import { newAddress, usePostOffice } from "../support/post-office.ts";
import { rpc } from "../support/staff-calls.ts";
import { MAY_EMAIL, MAY_TEXT, newNumber, visitorOf } from "../support/visitors.ts";

const office = usePostOffice();
let visitor;

beforeAll(() => {
  visitor = visitorOf(office.campaign);
});

const standing = (address) => standingOf(office.campaign, address);

async function choose(member, email_updates, phone?, text_updates = Boolean(phone)) {
  const boxes = { email_updates, text_updates, email_wording: MAY_EMAIL, text_wording: MAY_TEXT };
  return preferencesSchema.parse(await rpc(member, "set_message_preferences", { ...boxes, phone }));
}

async function newMember(address = newAddress(), details = {}) {
  const { id } = await visitor.lead(address, { ...details, smsConsent: details.sms_consent });
  return visitor.signUp(address, { ...details, lead_id: id });
}

test("an unverified member who turns e-mail off is not mailed, and can turn it on again", async () => {
  const member = await newMember();
  const { email } = member.credentials;
  await choose(member, false);
  await office.queue("newsletter", email, { subject: "News", content: "Hello" });
  expect((await office.dispatch()).map(({ subject }) => subject)).not.toContain("News");
  await choose(member, true);
  expect(await standing(email)).toBe("agreed");
});

test("texts stay off under a volunteer's tick, and saving turns off what a form turned on", async () => {
  const [member, phone] = [await newMember(), newNumber()];
  await choose(member, true, phone);
  await choose(member, true);
  const tick = { channel: "text", address: phone, granted: true, wording: MAY_TEXT };
  await (await office.supporter()).addContact({ contact_phone_number: phone, consents: [tick] });
  expect(await standing(phone)).toBe("opted_out");

  await visitor.lead(newAddress(), { phone, smsConsent: MAY_TEXT });
  expect(await standing(phone)).toBe("agreed");
  await choose(member, true);
  expect(await standing(phone)).toBe("opted_out");
});

test("a corrected number gets no texts through the account's lead, and no opt-out", async () => {
  const typo = newNumber();
  const member = await newMember(newAddress(), { phone: typo, sms_consent: MAY_TEXT });
  await choose(member, true, newNumber());
  expect(await standing(typo)).toBe("not_asked");
});

test("an account answers for ten numbers a day, and can always turn its own off", async () => {
  const member = await newMember();
  const numbers = Array.from({ length: 10 }, newNumber);
  for (const number of numbers) await choose(member, true, number);
  await expect(choose(member, true, newNumber())).rejects.toThrow("ten numbers today");

  await choose(member, true);
  expect(await standing(numbers.at(-1))).toBe("opted_out");
  expect(await choose(member, true, numbers.at(-1))).toMatchObject({ text_updates: true });
});

test("a number that gets no texts is refused, not saved", async () => {
  await expect(choose(await newMember(), true, "+44 20 7946 0958")).rejects.toThrow("only to U.S.");
});

test("an unverified account is told the same whatever its address and number have said", async () => {
  const [address, stopped, fresh] = [newAddress(), newNumber(), newNumber()];
  for (const each of [address, stopped]) await optOut(office.campaign, each);
  await office.campaign.query("insert into private.addresses values ($1, default, now())", [
    address,
  ]);
  const told = await choose(await newMember(address), true, stopped);

  expect(await choose(await newMember(), true, fresh)).toEqual({ ...told, phone: fresh });
  expect([await standing(address), await standing(stopped)]).toEqual(["opted_out", "opted_out"]);
  expect(emailCaveat(told, false)).toContain("If you unsubscribed before");
  expect(textCaveat(false)).toContain("START");
});

test.for(["proven", "staff", "provider"])(
  "a verified member sees a no (%s), and their tick lifts it",
  async (saidBy) => {
    const member = await office.supporter();
    const { email } = member.credentials;
    await choose(member, true);
    const refuse = "select private.record_consent($1, 'email', false, $2, 'No', 'A test')";
    await office.campaign.query(refuse, [email, saidBy]);
    expect(await rpc(member, "get_message_preferences")).toMatchObject({ email_updates: false });

    expect(emailCaveat(await choose(member, true), true)).toBeNull();
    expect(await standing(email)).toBe("agreed");
  },
);

test("a verified member is told that their address bounces", async () => {
  const member = await office.supporter();
  const bounce = "select public.record_email_event($1, 'bounced', $1)";
  await office.campaign.query(bounce, [member.credentials.email]);
  expect(emailCaveat(await choose(member, true), true)).toContain("bounced");
});
