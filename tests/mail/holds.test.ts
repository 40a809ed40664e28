import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { describeHold, holdSchema } from "#domain/messages/hold.ts";
import { serviceClient } from "../support/people.ts";
import { newAddress, recipients, usePostOffice } from "../support/post-office.ts";
import { startResend } from "../support/resend.ts";
import { startSmtp } from "../support/smtp.ts";
import { startTwilio } from "../support/twilio.ts";

const office = usePostOffice();
const query = (...given) => office.campaign.query(...given);
const RESET = { code: "123456", token_hash: "hash" };
const HARD = { bounce: { type: "Permanent" } };
let staff;
let lastNumber = 7125552000;

beforeAll(async () => {
  staff = await office.staff();
});

beforeEach(async () => {
  await query("delete from private.announcement_backlog");
  await query("delete from public.business_card_contacts");
  await query("update private.mail_state set is_on_free_plan = false");
});

const ask = async (name, args = {}) => (await staff.api.rpc(name, args).throwOnError()).data;
const holds = () => ask("get_sending_holds");
const told = async () =>
  (await holds()).flatMap((row) => describeHold(holdSchema.parse(row)).sentences).join(" ");
const resume = (channel: string) => ask("resume_sending", { channel });

/** To that many new subscribers, whom it gives. */
async function announce(count: number, words = { content: "Come." }) {
  const people = Array.from({ length: count }, () => ({
    first_name: "Pat",
    last_name: "Lee",
    email: newAddress(),
    phone: String(++lastNumber),
    email_consent: "Yes",
    sms_consent: "Yes",
  }));
  const service = await serviceClient(office.campaign);
  await service.from("business_card_contacts").insert(people).throwOnError();
  await ask("send_announcement", {
    announcement_id: crypto.randomUUID(),
    subject: "News",
    ...words,
  });
  return people;
}

const progress = async () => (await ask("list_announcements", { first_row: 0, row_count: 1 }))[0];

/** Bulk e-mails that went an hour ago, and met no trouble. */
const sentEarlier = (count: number) =>
  query(
    `insert into private.messages (kind, recipient, data, status, settled_at)
     select 'newsletter', private.know_address('earlier@example.com'), '{}', 'sent', now() - interval '1 hour'
     from generate_series(1, $1::integer)`,
    [count],
  );

describe("bulk e-mail", () => {
  async function sendAndHear(count: number) {
    const resend = await startResend();
    const people = await announce(count);
    await office.dispatch(resend.settings);
    return (type: string, index: number, options?) =>
      office.hear(resend.report(type, people[index].email, options), resend.settings);
  }

  test("pauses at 3% bounces and tells staff; codes go on, and a resume sends the rest", async () => {
    await sentEarlier(128);
    const report = await sendAndHear(5);
    for (const index of [0, 1, 2]) await report("email.bounced", index, HARD);
    expect(await holds()).toEqual([]);
    await report("email.bounced", 3, HARD);

    const [invitee, forgetful] = [newAddress(), newAddress()];
    await office.invite(staff, [invitee]);
    await office.queue("password-reset", forgetful, RESET);
    await announce(1);
    const emails = await office.dispatch();
    expect(recipients(emails)).toEqual([forgetful, staff.credentials.email]);
    expect(emails[1].text).toContain("4 of the last 133 bounced");
    expect(await holds()).toMatchObject([{ channel: "email", waiting: 3 }]);
    const [newest] = await ask("list_messages", { first_row: 0, row_count: 1 });
    expect(newest).toMatchObject({ state: "waiting", reason: "bulk_mail_on_hold" });

    await office.wait("5 days");
    expect([await resume("email"), await resume("email")]).toEqual([true, false]);
    await report("email.bounced", 4, HARD);
    expect(await holds()).toEqual([]);
    expect(recipients(await office.dispatch())).toContain(invitee);
  });

  test("pauses at 0.06% complaints, which is under the provider's 0.08%", async () => {
    await sentEarlier(4000);
    const report = await sendAndHear(3);
    for (const index of [0, 1]) await report("email.complained", index);
    expect(await holds()).toEqual([]);
    await report("email.complained", 2);
    expect(await told()).toContain("3 of the last 4,003 were marked as spam");
  });

  test("is not paused by codes that bounce", async () => {
    const resend = await startResend();
    const mistyped = [newAddress(), newAddress(), newAddress()];
    for (const address of mistyped) await office.queue("password-reset", address, RESET);
    await office.dispatch(resend.settings);
    for (const address of mistyped) {
      await office.hear(resend.report("email.bounced", address, HARD), resend.settings);
    }
    expect(await holds()).toEqual([]);
  });

  test("pauses when an SMTP server refuses address after address", async () => {
    const people = await announce(6);
    const smtp = await startSmtp(Object.fromEntries(people.map(({ email }) => [email, 550])));
    await office.dispatch({ ...smtp.settings(), PORCHLIGHT_MAIL_BATCH: "1" });
    expect(await progress()).toMatchObject({ sent: 0, waiting: 3 });
    expect(smtp.received).toMatchObject([{ to: [staff.credentials.email] }]);
  });

  test("pauses when the month's quota at Resend is used up", async () => {
    const resend = await startResend([429, { name: "monthly_quota_exceeded" }]);
    await announce(2);
    await office.dispatch(resend.settings);
    await office.wait("4 days");
    await office.dispatch(resend.settings);
    expect(await progress()).toMatchObject({ sent: 0, waiting: 2 });
    expect(await told()).toContain("quota at Resend is used up");
  });
});

describe("the provider's quota", () => {
  const usedAlready = (emails: number) => query("select private.tally_mail($1)", [emails]);
  const accepted = (headers) => [200, { id: "taken" }, headers];

  test.for([
    [
      "Resend's free plan",
      70,
      async () => {
        await query("select public.record_mail_usage(0)");
        return (await startResend()).settings;
      },
    ],
    [
      "a plan that is set",
      700,
      async () => ({ ...(await startSmtp()).settings(), PORCHLIGHT_MAIL_DAILY_QUOTA: "1000" }),
    ],
  ])("with %s, bulk mail stops at %i a day, and codes do not", async ([, most, start]) => {
    const settings = await start();
    await usedAlready(most - 2);
    await announce(3);
    await office.dispatch(settings);
    expect(await progress()).toMatchObject({ sent: 2, waiting: 1 });
    expect(await told()).toContain("kept for sign-up and sign-in codes");

    await office.wait("23 hours");
    await office.queue("password-reset", newAddress(), RESET);
    await office.dispatch(settings);
    expect((await office.outbox()).at(-1)).toMatchObject({
      kind: "password-reset",
      status: "sent",
    });
    expect(await progress()).toMatchObject({ sent: 2 });

    await office.wait("2 hours");
    await office.dispatch(settings);
    expect(await progress()).toMatchObject({ sent: 3 });
    expect(await holds()).toEqual([]);
  });

  test("counts what Resend says that the account has sent, and nothing that it refused", async () => {
    const resend = await startResend([429, {}], accepted({ "x-resend-daily-quota": "69" }));
    await announce(3);
    await office.dispatch(resend.settings);
    expect(await query("select private.mail_used('1 day') as used")).toEqual([{ used: 0 }]);
    await office.wait("1 minute");
    await office.dispatch({ ...resend.settings, PORCHLIGHT_MAIL_BATCH: "1" });
    expect(await progress()).toMatchObject({ sent: 2, waiting: 1 });
  });

  test("is only what is set, once Resend shows that the plan is paid", async () => {
    await query("select public.record_mail_usage(0)");
    const resend = await startResend(accepted({ "x-resend-monthly-quota": "1" }));
    await office.queue("welcome", newAddress());
    await office.dispatch(resend.settings);
    await usedAlready(44_997);
    await announce(3);
    await office.dispatch({ ...resend.settings, PORCHLIGHT_MAIL_MONTHLY_QUOTA: "50000" });
    expect(await progress()).toMatchObject({ sent: 2, waiting: 1 });
    expect(await told()).toContain("50,000 a month");
  });
});

describe("a Twilio error about the sender", () => {
  const TEXT = { text_content: "Come." };

  test.for([
    [400, 21608],
    [401, 20003],
  ])("at the send (%i, %i) holds every text for as long as it takes", async (error) => {
    const twilio = await startTwilio(error);
    await announce(12, TEXT);
    const [notice] = await office.dispatch(twilio.settings);
    expect(notice).toMatchObject({ to: staff.credentials.email, subject: "Texts are paused" });
    expect(notice.text).toContain(`Twilio ${error[1]}`);

    await office.wait("10 days");
    expect(await office.dispatch(twilio.settings)).toEqual([]);
    expect(twilio.asked).toHaveLength(1);
    await resume("text");
    const busy = await startTwilio([429, 20429]);
    await office.dispatch(busy.settings);
    await office.wait("1 hour");
    await office.dispatch(busy.settings);
    expect(await progress()).toMatchObject({ sent: 12 });
  });

  test("in the callback puts each text back once, whatever reports follow", async () => {
    const twilio = await startTwilio();
    const hear = (...report) => office.hear(twilio.status(...report), twilio.settings);
    await announce(2, TEXT);
    await office.dispatch(twilio.settings);
    const firstTries = [...twilio.asked];
    async function hearOfFirstTries() {
      for (const text of firstTries) {
        await hear(text, "undelivered", { ErrorCode: "30034" });
        await hear(text, "sent");
      }
    }

    await hearOfFirstTries();
    expect(recipients(await office.dispatch(twilio.settings))).toEqual([staff.credentials.email]);
    expect(await progress()).toMatchObject({ sent: 0, waiting: 2 });
    expect(await told()).toContain("not registered");

    await resume("text");
    await office.dispatch(twilio.settings);
    await hearOfFirstTries();
    await office.dispatch(twilio.settings);
    expect(twilio.asked).toHaveLength(4);
    expect(await progress()).toMatchObject({ sent: 2, waiting: 0 });
    expect(await holds()).toEqual([]);
  });

  test("that comes before the dispatcher has recorded its try still keeps the text", async () => {
    await announce(1, TEXT);
    const [{ id: message_id }] = await office.outbox();
    const service = await serviceClient(office.campaign);
    for (const [name, parameters] of Object.entries({
      claim_messages: { batch_size: 1, pause_ms: 0, supporter_cap: 9, campaign_cap: 9 },
      hand_over_message: { message_id },
      record_text_status: { message_id, fate: "returned", why: "Twilio 30032", attempt: 1 },
      record_delivery: { message_id, outcome: "sent" },
    })) {
      await service.rpc(name, parameters).throwOnError();
    }
    expect(await progress()).toMatchObject({ sent: 0, waiting: 1 });
  });

  test("sends a team invitation again with a link that works, unless it has ended", async () => {
    const twilio = await startTwilio();
    const phones = [String(++lastNumber), String(++lastNumber)];
    for (const phone of phones)
      await office.call(staff, "send-sms-invite", { phone, role: "staff" });
    await office.dispatch(twilio.settings);
    for (const text of twilio.asked) {
      await office.hear(
        twilio.status(text, "undelivered", { ErrorCode: "30032" }),
        twilio.settings,
      );
    }
    const [{ id: invitation_id }] = await ask("list_team_invitations", {
      first_row: 0,
      row_count: 1,
    });
    await query("update private.invitation_codes set expires_at = now() where id = $1", [
      invitation_id,
    ]);
    await resume("text");
    await office.dispatch(twilio.settings);

    const again = twilio.asked.slice(2);
    expect(again).toMatchObject([{ To: `+1${phones[0]}` }]);
    const [, invitation_code] = /invitation_code=([\w-]+)/.exec(again[0].Body);
    expect(await ask("validate_invitation", { invitation_code })).toEqual({
      valid: true,
      role: "staff",
    });
  });
});
