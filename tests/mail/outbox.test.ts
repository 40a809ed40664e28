import { expect, test } from "vitest";
import { campaign } from "#campaign/campaign.ts";
import { ORIGIN } from "../support/campaign.ts";
import { newSupporter, serviceClient } from "../support/people.ts";
import { newAddress, recipients, SITE, usePostOffice } from "../support/post-office.ts";

const office = usePostOffice();
const RESET = { code: "123456", token_hash: "hash" };
const LIMITS = { batch_size: 10, pause_ms: 0, supporter_cap: 9, campaign_cap: 9 };

test("M6: a sign-up's e-mail has a link and digits, which the outbox then forgets", async () => {
  const { credentials } = await newSupporter(office.campaign);
  const [{ data }] = await office.outbox();

  const [email] = await office.dispatch();
  expect(email.to).toBe(credentials.email);
  for (const part of [email.text, email.html]) {
    expect(part).toContain(`${SITE}/email-confirmed?token=${data.token}`);
    expect(part).toContain(data.code);
  }
  expect((await office.outbox()).map((row) => [row.status, row.data])).toEqual([["sent", {}]]);
  expect(await office.dispatch()).toEqual([]);
});

test("every e-mail says who paid, where they are and how to unsubscribe", async () => {
  await office.invite(await office.supporter(), [newAddress()]);
  await office.queue("password-reset", newAddress(), RESET);
  await office.queue("welcome", newAddress());

  const emails = await office.dispatch();
  expect(emails).toHaveLength(3);
  for (const part of emails.flatMap(({ text, html }) => [text, html])) {
    expect(part).toContain(`Paid for by ${campaign.committee}`);
    expect(part).toContain(campaign.postalAddress);
    expect(part).toContain(`${SITE}/unsubscribe?token=`);
  }
});

test("bulk mail goes ten at a time, and a code neither queues behind it nor waits", async () => {
  const slowly = { PORCHLIGHT_MAIL_PAUSE_MS: "600000" };
  for (let count = 0; count < 21; count++) await office.queue("welcome", newAddress());
  expect(await office.dispatch(slowly)).toHaveLength(10);

  await office.queue("password-reset", "first@example.com", RESET);
  expect(recipients(await office.dispatch(slowly))).toEqual(["first@example.com"]);

  await office.queue("password-reset", "second@example.com", RESET);
  await office.wait("10 minutes");
  const [first, ...rest] = recipients(await office.dispatch(slowly));
  expect([first, rest.length]).toEqual(["second@example.com", 9]);
});

test("one run waits out a short pause, and sends everything", async () => {
  for (let count = 0; count < 3; count++) await office.queue("welcome", newAddress());
  const pace = { PORCHLIGHT_MAIL_BATCH: "1", PORCHLIGHT_MAIL_PAUSE_MS: "100" };
  expect(await office.dispatch(pace)).toHaveLength(3);
});

test("what a dead dispatcher claimed is left alone until its lease ends", async () => {
  await office.queue("welcome", newAddress());
  await (await serviceClient(office.campaign)).rpc("claim_messages", LIMITS).throwOnError();
  expect(await office.dispatch()).toEqual([]);
  await office.wait("5 minutes");
  expect(await office.dispatch()).toHaveLength(1);
});

test("a message with the wrong data fails alone", async () => {
  await office.queue("verification", newAddress());
  await office.queue("password-reset", newAddress(), RESET);
  await office.dispatch();
  expect(await office.outbox()).toMatchObject([{ status: "failed" }, { status: "sent" }]);
});

test("M5: a GET of the unsubscribe link changes nothing; a POST stops all but codes", async () => {
  const address = newAddress();
  await office.queue("welcome", address);
  const [{ headers }] = await office.dispatch();
  expect(headers["List-Unsubscribe-Post"]).toBe("List-Unsubscribe=One-Click");
  const link = headers["List-Unsubscribe"].slice(1, -1).replace(SITE, ORIGIN);

  const opened = await office.campaign.fetch(link);
  expect(opened.headers.get("location")).toMatch(/^http:\/\/127.0.0.1\/unsubscribe\?token=/);
  await office.queue("welcome", address);
  expect(await office.dispatch()).toHaveLength(1);

  await office.queue("welcome", address.toUpperCase());
  const click = { method: "POST", body: new URLSearchParams("List-Unsubscribe=One-Click") };
  expect((await office.campaign.fetch(link, click)).status).toBe(200);
  expect((await office.campaign.fetch(link.slice(0, -1), click)).status).toBe(404);
  await office.queue("password-reset", address, RESET);
  expect(await office.dispatch()).toMatchObject([{ subject: expect.stringMatching(/^Reset/) }]);
  expect((await office.outbox()).at(-2).status).toBe("opted_out");
});

test("only a verified owner of an address makes or lifts its opt-out", async () => {
  const person = await office.supporter();
  const { email } = person.credentials;
  const verify = (value) =>
    office.campaign.query("update public.profiles set email_verified = $2 where user_id = $1", [
      person.id,
      value,
    ]);
  const choose = (email_updates, more = {}) =>
    person.api.rpc("set_message_preferences", {
      email_updates,
      text_updates: false,
      email_wording: "E-mail me.",
      text_wording: "Text me.",
      ...more,
    });
  async function isReached() {
    await office.queue("welcome", email);
    return (await office.dispatch()).some(({ subject }) => subject.startsWith("Welcome"));
  }

  await choose(true);
  await choose(false);
  expect(await isReached()).toBe(false);
  await verify(false);
  await choose(true);
  expect(await isReached()).toBe(false);
  await verify(true);
  expect((await person.api.rpc("get_message_preferences")).data.email_updates).toBe(false);
  expect((await choose(true)).data).toMatchObject({ email_updates: true, text_updates: false });
  expect(await isReached()).toBe(true);

  expect((await choose(true, { text_updates: true })).status).toBe(400);
  const withPhone = await choose(true, { text_updates: true, phone: "712-555-0134" });
  expect(withPhone.data).toMatchObject({ text_updates: true, phone: "712-555-0134" });
});

test("a supporter can run neither the dispatcher nor the SQL behind the functions", async () => {
  const person = await office.supporter();
  expect((await office.call(person, "dispatch-messages", {})).status).toBe(403);
  const calls = {
    claim_messages: LIMITS,
    record_delivery: { message_id: person.id, outcome: "sent" },
    set_opt_out: { token: person.id, is_opted_out: false },
    queue_welcome: { sender: person.id },
    invite_people: { inviter: person.id, people: [], words: "Hi" },
    queue_announcement: { sender: person.id, kind: "newsletter", recipients: [], content: {} },
  };
  for (const [name, parameters] of Object.entries(calls)) {
    expect((await person.api.rpc(name, parameters)).error?.code, name).toBe("42501");
  }
  expect((await person.api.rpc("pause_supporter_mail", { paused: true })).status).toBe(403);
});

test("the mailbox answers this machine only, and keeps an e-mail's HTML in a sandbox", async () => {
  const { fetch, backend } = office.campaign;
  await office.queue("welcome", "pat@example.com");
  const [email] = await office.dispatch();
  await backend.mailbox.send({ ...email, subject: "<b>Hi</b>", html: '"><script></script>' });

  expect(await (await fetch(`${ORIGIN}/dev/mail.json?to=Pat@example.com`)).json()).toHaveLength(1);
  const page = await (await fetch(`${ORIGIN}/dev/mail/${email.id}`)).text();
  expect(page).toContain("sandbox=");
  expect(page).not.toMatch(/<script|<b>Hi/);

  for (const path of ["/dev/mail", "/dev/mail.json", `/dev/mail/${email.id}`]) {
    const proxied = { headers: { "x-forwarded-for": "203.0.113.9" } };
    expect((await fetch(ORIGIN + path, proxied)).status).toBe(404);
    expect((await fetch(SITE + path)).status).toBe(404);
  }
});
