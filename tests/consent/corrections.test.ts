import { beforeAll, describe, expect, test } from "vitest";
import { idOfKey } from "#domain/inbox/form-key.ts";
import { backUp, restoreInPlace } from "../support/backups.ts";
import { optOut, standingOf } from "../support/consent.ts";
import { deleteAccount } from "../support/people.ts";
import { newAddress, recipients, usePostOffice } from "../support/post-office.ts";
import { MAY_EMAIL, MAY_TEXT, newNumber, visitorOf } from "../support/visitors.ts";

const office = usePostOffice();
let visitor;

beforeAll(() => {
  visitor = visitorOf(office.campaign);
});

const standing = (address) => standingOf(office.campaign, address);
const leadsAt = (email) =>
  office.campaign.query("select * from public.leads where email = $1", [email]);

describe("a mistyped address that is corrected", () => {
  test("is no lead, no signer and no subscriber, and gets nothing that was waiting", async () => {
    const [typo, right] = [newAddress(), newAddress()];
    const mistake = await visitor.sign(typo);
    for (const to of [typo, right]) {
      await office.queue("newsletter", to, { subject: "News", content: "Hello" });
    }
    await visitor.sign(right);
    await visitor.withdraw(mistake.key);

    expect([await leadsAt(typo), await visitor.signers(typo)]).toEqual([[], []]);
    expect(await visitor.signers(right)).toEqual(["Pat"]);
    expect(await standing(typo)).toBe("not_asked");
    expect(recipients(await office.dispatch())).toEqual([right]);
  });

  test.for(["before", "after"])("costs its owner nothing that they gave %s it", async (when) => {
    const address = newAddress();
    if (when === "before") await visitor.sign(address, "Owner");
    const mistake = await visitor.sign(address);
    if (when === "after") await visitor.sign(address, "Owner");
    await visitor.withdraw(mistake.key);

    expect(await visitor.signers(address)).toEqual(["Owner"]);
    expect(await leadsAt(address)).toMatchObject([{ first_name: "Owner" }]);
    expect(await standing(address)).toBe("agreed");
  });

  test("does not come back when the address is mistyped twice", async () => {
    const address = newAddress();
    const [first, second] = [await visitor.sign(address), await visitor.sign(address, "Sam")];
    await visitor.withdraw(second.key);
    await visitor.withdraw(first.key);
    expect(await visitor.signers(address)).toEqual([]);
  });

  test("leaves its owner's opt-out, and asks them nothing", async () => {
    const address = newAddress();
    await optOut(office.campaign, address);
    await visitor.withdraw((await visitor.subscribe(address)).key);
    expect(await standing(address)).toBe("opted_out");
    expect(await office.dispatch()).toEqual([]);
  });

  test("ends with a sign-up under another address by the lead's id", async () => {
    const typo = newAddress();
    await visitor.signUp(newAddress(), { lead_id: (await visitor.lead(typo)).id });
    expect(await standing(typo)).toBe("not_asked");
  });

  test("stays corrected through a restore, with the signature that it had displaced", async () => {
    const address = newAddress();
    const mistake = await visitor.sign(address);
    await visitor.sign(address, "Owner");
    const path = await backUp(office.campaign);
    await visitor.withdraw(mistake.key);
    await restoreInPlace(office.campaign, path);
    await office.campaign.query("update private.mail_state set held_since = null");

    expect(await visitor.signers(address)).toEqual(["Owner"]);
    expect(await leadsAt(address)).toMatchObject([{ first_name: "Owner" }]);
  });
});

test("a form is withdrawn only by its key, and only for a day", async () => {
  const address = newAddress();
  const { key, id } = await visitor.sign(address);
  await visitor.withdraw(id);
  await visitor.lead(newAddress(), { id, key: undefined });
  await office.campaign.query(
    "update public.leads set created_at = now() - interval '25 hours' where id = $1",
    [id],
  );
  await visitor.withdraw(key);

  expect(await leadsAt(address)).toHaveLength(1);
  expect(await visitor.signers(address)).toEqual(["Pat"]);
});

describe("consent to texts", () => {
  test("is what the lead last had ticked, for the number that it last had", async () => {
    const [address, typo, right] = [newAddress(), newNumber(), newNumber()];
    const { key } = await visitor.lead(address, { phone: typo, smsConsent: MAY_TEXT });
    await visitor.lead(address, { phone: right, smsConsent: MAY_TEXT }, key);
    expect([await standing(typo), await standing(right)]).toEqual(["not_asked", "agreed"]);

    await visitor.lead(address, { phone: right }, key);
    expect(await standing(right)).toBe("not_asked");
    expect(await leadsAt(address)).toHaveLength(1);
  });

  test("on an earlier lead ends when the account, which has none, is verified", async () => {
    const [address, phone] = [newAddress(), newNumber()];
    await visitor.lead(address, { phone, smsConsent: MAY_TEXT });
    const { id } = await visitor.signUp(address);
    const verify = "update public.profiles set email_verified = true where user_id = $1";
    await office.campaign.query(verify, [id]);
    expect(await standing(phone)).toBe("not_asked");
  });

  test("goes with the account that its lead became", async () => {
    const [address, phone] = [newAddress(), newNumber()];
    const { id } = await visitor.lead(address, { phone, smsConsent: MAY_TEXT });
    const member = await visitor.signUp(address, { lead_id: id, phone, sms_consent: MAY_TEXT });
    expect(await standing(phone)).toBe("agreed");
    await deleteAccount(member).throwOnError();
    expect(await standing(phone)).toBe("not_asked");
  });
});

test("a booth's sign-up is corrected by its key alone, and stays one contact", async () => {
  const [key, typo, right, phone] = [crypto.randomUUID(), newAddress(), newAddress(), newNumber()];
  const id = await idOfKey(key);
  const send = (fields) =>
    visitor.post("/functions/v1/booth-sign-up", {
      ...{ id, contact_name: "Ana", contact_phone_number: phone, address: null },
      ...{ email_consent: MAY_EMAIL, text_consent: null, ...fields },
    });
  await send({ contact_email: typo, text_consent: MAY_TEXT });
  await send({ contact_email: right });
  expect(await standing(typo)).toBe("agreed");

  await send({ contact_email: right, key });
  expect(await Promise.all([typo, right, phone].map(standing))).toEqual([
    "not_asked",
    "agreed",
    "not_asked",
  ]);
  const contacts = "public.supporter_contacts";
  expect(await office.campaign.query(`select id from ${contacts}`)).toEqual([{ id }]);

  await office.campaign.query(`update ${contacts} set created_at = now() - interval '25 hours'`);
  await expect(send({ contact_email: typo, key })).rejects.toThrow("no longer be corrected");
});
