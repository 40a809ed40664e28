import { expect, test } from "vitest";
import { readSettings } from "../../cli/settings.ts";
import { newAddress, usePostOffice } from "../support/post-office.ts";
import { startResend } from "../support/resend.ts";
import { startSmtp } from "../support/smtp.ts";

const office = usePostOffice();

const statuses = async () => (await office.outbox()).map(({ status }) => status);

test("an invitation goes by SMTP as HTML and text, and a name adds no header", async () => {
  const smtp = await startSmtp();
  const person = await office.supporter();
  const first_name = "Zoë\r\nBcc: thief@example.com\r\n\r\n<i>";
  const rename = "update public.profiles set first_name = $2 where user_id = $1";
  await office.campaign.query(rename, [person.id, first_name]);
  const address = newAddress();
  await office.invite(person, [address], "Potluck on Friday.\n.\nBring a chair.");
  await office.dispatch(smtp.settings());

  expect(smtp.received).toMatchObject([{ to: [address] }]);
  const [{ email }] = smtp.received;
  const headers = Object.fromEntries(email.headers.map(({ key, value }) => [key, value]));
  expect(headers).not.toHaveProperty("bcc");
  expect(headers["list-unsubscribe"]).toMatch(/^<https:\S+\/v1\/unsubscribe\?token=[\w-]+>$/);
  expect(email.from).toEqual({ name: "The Team", address: "team@campaign.example" });
  expect(email.subject).toMatch(/^Zoë Bcc: thief@example.com <i> Tester invited you/);
  expect(email.text).toContain("Bring a chair.");
  expect(email.html).toContain("Potluck on Friday.<br>.<br>Bring a chair.");
  expect(email.html).not.toContain("<i>");
});

test("by SMTP a wrong password or full mailbox waits, and an unknown address fails", async () => {
  const [unknown, full, fine] = [newAddress(), newAddress(), newAddress()];
  const smtp = await startSmtp({ [unknown]: 550, [full]: 452 });
  const person = await office.supporter();
  await office.invite(person, [unknown, full, fine]);

  await office.dispatch(smtp.settings("wrong"));
  expect(await statuses()).toEqual(["waiting", "waiting", "waiting"]);
  await office.wait("1 minute");
  await office.dispatch(smtp.settings());
  expect(await statuses()).toEqual(["failed", "waiting", "sent"]);

  await office.wait("4 days");
  await office.dispatch(smtp.settings());
  const { data } = await person.api.from("invitations").select("status").order("status");
  expect(data).toEqual([{ status: "failed" }, { status: "failed" }, { status: "sent" }]);
});

test("M4: while Resend is down or busy nobody is shown as invited, and then it goes", async () => {
  const resend = await startResend(
    [500, { name: "application_error" }],
    [429, { name: "rate_limit_exceeded" }, { "retry-after": "7200" }],
  );
  const person = await office.supporter();
  const address = newAddress();
  await office.invite(person, [address]);
  async function triesAfter(interval: string) {
    await office.wait(interval);
    await office.dispatch(resend.settings);
    return resend.asked.length;
  }

  expect(await triesAfter("0")).toBe(1);
  expect(await triesAfter("5 seconds")).toBe(2);
  await office.queue("password-reset", newAddress(), { code: "123456", token_hash: "hash" });
  expect(await triesAfter("110 minutes")).toBe(2);
  expect(await person.storedContacts()).toMatchObject([{ status: "imported", invited_at: null }]);
  expect(await triesAfter("10 minutes")).toBe(4);
  expect(await person.storedContacts()).toMatchObject([{ status: "invited" }]);

  const [first, , , last] = resend.asked;
  expect(first).toMatchObject({
    url: "/emails",
    headers: { authorization: "Bearer re_test", "idempotency-key": (await office.outbox())[0].id },
    body: { to: [address], headers: { "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" } },
  });
  expect(last.body).toEqual(first.body);
  expect(last.headers["idempotency-key"]).toBe(first.headers["idempotency-key"]);
});

test("an address that Resend refuses fails, and a wrong key loses nothing", async () => {
  const resend = await startResend(
    [422, { name: "validation_error", message: "Invalid `to` field." }],
    [401, { name: "validation_error", message: "API key is invalid" }],
  );
  for (let count = 0; count < 3; count++) await office.queue("welcome", newAddress());
  await office.dispatch(resend.settings);
  expect(await statuses()).toEqual(["failed", "waiting", "waiting"]);
  expect(resend.asked).toHaveLength(2);
});

test.for([
  ["PORCHLIGHT_SMTP_URL", "mail.example.com", "must look like smtps://"],
  ["PORCHLIGHT_MAIL_FROM", "Team\nBcc: x <a@b.co>", "must be an address, or Name <address>"],
  ["RESEND_WEBHOOK_SECRET", "re_123", "must be the signing secret"],
  ["TWILIO_FROM", "our number", "must be a number like"],
  ["PORCHLIGHT_MAIL_BATCH", "0", "must be a whole number from 1 to 100"],
])("a %s that makes no sense is named, with the rule", ([name, value, rule]) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} ${rule}`);
});
