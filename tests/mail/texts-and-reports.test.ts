import { beforeAll, describe, expect, test } from "vitest";
import { readSettings } from "../../cli/settings.ts";
import { freePort } from "../support/free-port.ts";
import { newSupporter, serviceClient } from "../support/people.ts";
import { newAddress, SITE, usePostOffice } from "../support/post-office.ts";
import { startResend } from "../support/resend.ts";
import { startTwilio, twilioSignature } from "../support/twilio.ts";

const office = usePostOffice();
let staff;
let lastNumber = 7125551000;

beforeAll(async () => {
  staff = await office.staff();
});

const newNumber = () => `+1${++lastNumber}`;
const inviteByText = (phone = newNumber()) =>
  office.call(staff, "send-sms-invite", { phone, role: "activist" });

/** Oldest first, as staff see them. */
async function states() {
  const { data } = await staff.api.rpc("list_messages", { first_row: 0, row_count: 9 });
  return data.toReversed().map(({ state, reason }) => `${state} ${reason ?? ""}`.trim());
}

async function dispatchAfter(interval: string, settings) {
  await office.wait(interval);
  await office.dispatch(settings);
}

describe("a text", () => {
  test("goes through Twilio, whose reports settle it in whatever order they come", async () => {
    const twilio = await startTwilio();
    await inviteByText("(712) 555-0134");
    await inviteByText();
    expect(await office.dispatch(twilio.settings)).toEqual([]);

    const [first, second] = twilio.asked;
    expect(first.To).toBe("+17125550134");
    expect(first.Body).toMatch(/\/auth\?invitation_code=\S+\s+Paid for by .* Reply STOP/);
    expect(await states()).toEqual(["sent", "sent"]);
    for (const report of [
      twilio.status(first, "delivered"),
      twilio.status(first, "sent"),
      twilio.status(second, "undelivered", { ErrorCode: "30003" }),
      twilio.status(second, "sent"),
    ]) {
      await office.hear(report, twilio.settings);
    }
    expect(await states()).toEqual(["delivered", "failed Twilio 30003"]);
  });

  test("lands in the mailbox with no provider, and fails where there is no mailbox either", async () => {
    await inviteByText("712-555-0135");
    expect(await office.dispatch()).toMatchObject([{ to: "7125550135", subject: "Text message" }]);

    await inviteByText();
    const { settings } = await startResend();
    const headers = { apikey: office.campaign.backend.keys.secret };
    await office.hear({ path: "/functions/v1/dispatch-messages", headers }, settings);
    expect(await states()).toEqual(["sent", "failed no_text_provider"]);
  });

  test("waits while Twilio cannot have it: no connection, or too many", async () => {
    const twilio = await startTwilio([429, 20429]);
    await inviteByText();
    const TWILIO_BASE_URL = `http://127.0.0.1:${await freePort()}`;
    for (const fault of [{ TWILIO_BASE_URL }, {}]) {
      await dispatchAfter("1 hour", { ...twilio.settings, ...fault });
      expect((await states())[0]).toMatch(/^waiting Twilio/);
    }
    await dispatchAfter("1 hour", twilio.settings);
    expect(await states()).toEqual(["sent"]);
  });

  test("with no clear answer is not sent again, and holds other texts but no e-mail", async () => {
    const twilio = await startTwilio([500, 20500]);
    await inviteByText();
    await inviteByText();
    await office.queue("welcome", newAddress());
    await office.dispatch(twilio.settings);
    await dispatchAfter("1 minute", twilio.settings);
    expect(await states()).toEqual(["failed unconfirmed", "waiting not tried", "sent"]);

    await dispatchAfter("5 minutes", twilio.settings);
    expect(twilio.asked).toHaveLength(2);
    await office.hear(twilio.status(twilio.asked[0], "delivered"), twilio.settings);
    expect(await states()).toEqual(["delivered", "sent", "sent"]);
  });

  test("that a dead dispatcher had handed over is not sent again; the rest of its batch is", async () => {
    await inviteByText();
    await inviteByText();
    const service = await serviceClient(office.campaign);
    const limits = { batch_size: 10, pause_ms: 0, supporter_cap: 9, campaign_cap: 9 };
    const { data } = await service.rpc("claim_messages", limits);
    await service.rpc("hand_over_message", { message_id: data.messages[0].id }).throwOnError();

    await office.wait("5 minutes");
    expect(await office.dispatch()).toHaveLength(1);
    expect(await states()).toEqual(["failed unconfirmed", "sent"]);
  });

  test("to a number on Twilio's own list opts it out, and to no number fails", async () => {
    const twilio = await startTwilio([400, 21610], [400, 21211]);
    const phone = newNumber();
    await inviteByText(phone);
    await inviteByText();
    await office.dispatch(twilio.settings);
    expect(await states()).toEqual(["opted_out Twilio 21610", "failed Twilio 21211"]);
    expect((await inviteByText(phone)).status).toBe(409);
  });

  test("needs all three of Twilio's settings", () => {
    expect(() => readSettings({ TWILIO_ACCOUNT_SID: "AC1" })).toThrow(
      "TWILIO_FROM must be set too",
    );
  });
});

describe("a text to the campaign", () => {
  test("STOP stops even a queued invitation, until START, which cannot be replayed", async () => {
    const twilio = await startTwilio();
    const phone = newNumber();
    const hear = async (request) => (await office.hear(request, twilio.settings)).text();
    await inviteByText(phone);
    expect(await hear(twilio.inbound(phone, "Stop now"))).toContain("no more texts");
    await office.dispatch(twilio.settings);
    expect(await states()).toEqual(["opted_out opted_out"]);
    expect((await inviteByText(phone.slice(2))).body.error).toContain("opted out of texts");

    const start = twilio.inbound(phone, "START");
    await hear(start);
    expect((await inviteByText(phone)).body).toEqual({ queued: 1 });
    const answeredByTwilio = twilio.inbound(phone, "Alto", { OptOutType: "STOP" });
    expect(await hear(answeredByTwilio)).toBe("<Response></Response>");
    await hear(start);
    await office.dispatch(twilio.settings);
    expect(twilio.asked).toEqual([]);
    expect(await hear(twilio.inbound(phone, "HELP"))).toContain(`${SITE}/contact`);
  });

  test("changes nothing without Twilio's signature", async () => {
    // The example in Twilio's manual, which shows that the stand-in signs as Twilio does.
    const [From, To, CallSid] = ["+12349013030", "+18005551212", "CA1234567890ABCDE"];
    const example = { From, To, CallSid, Caller: From, Digits: "1234" };
    const url = "https://mycompany.com/myapp.php?foo=1&bar=2";
    expect(twilioSignature(url, example, "12345")).toBe("0/KCTR6DLpKmkAf8muzZqo1nDgQ=");

    const { inbound, settings } = await startTwilio();
    const phone = newNumber();
    const stop = inbound(phone, "STOP");
    for (const [request, environment] of [
      [inbound(phone, "STOP", { token: "wrong" }), settings],
      [{ ...stop, headers: inbound(phone, "Hello").headers }, settings],
      [{ ...stop, headers: {} }, settings],
      [stop, {}],
    ]) {
      expect((await office.hear(request, environment)).status).toBe(403);
    }
    expect((await inviteByText(phone)).status).toBe(200);
  });
});

describe("Resend's report", () => {
  const HARD = { bounce: { type: "Permanent", subType: "General" } };

  async function invited() {
    const resend = await startResend();
    const address = newAddress();
    await office.invite(staff, [address]);
    await office.dispatch(resend.settings);
    return {
      resend,
      address,
      report: (type: string, options?) =>
        office.hear(resend.report(type, address, options), resend.settings),
      contact: async () =>
        (await staff.storedContacts()).find((row) => row.contact_email === address),
      async isStillMailed() {
        await office.queue("welcome", address);
        return (await office.dispatch()).some(({ subject }) => subject.startsWith("Welcome"));
      },
    };
  }

  test("of a hard bounce stops all but codes, and shows on the invitation", async () => {
    const { address, report, contact, isStillMailed } = await invited();
    await report("email.bounced", HARD);
    await report("email.delivered");

    expect(await states()).toEqual(["failed bounced"]);
    const { id, ...shown } = await contact();
    expect(shown).toMatchObject({ status: "imported", invitation_problem: "bounced" });
    const { data } = await staff.api
      .from("invitations")
      .select("status, problem")
      .eq("contact_id", id);
    expect(data).toEqual([{ status: "failed", problem: "bounced" }]);
    expect(await isStillMailed()).toBe(false);
    expect((await office.invite(staff, [address])).body.leftOut).toMatchObject([
      { reason: "bounced" },
    ]);
    await staff.attempt("invite.send", { contact_ids: [id], message: "Once more" });
    await office.queue("password-reset", address, { code: "123456", token_hash: "hash" });
    expect(await office.dispatch()).toMatchObject([{ subject: expect.stringMatching(/^Reset/) }]);
    expect((await states()).at(-2)).toBe("skipped bounced");
  });

  test("of a hard bounce is forgotten once an account verifies the address", async () => {
    const { address, report, contact, isStillMailed } = await invited();
    await report("email.bounced", HARD);
    const { id } = await newSupporter(office.campaign);
    await office.dispatch();
    const verify =
      "update public.profiles set email = $2, email_verified = true where user_id = $1";
    await office.campaign.query(verify, [id, address]);
    expect(await isStillMailed()).toBe(true);
    expect(await contact()).toMatchObject({ invitation_problem: null });
  });

  test("of a complaint opts the address out, once", async () => {
    const { address, report, contact, isStillMailed } = await invited();
    const complaint = { id: `msg_${address}` };
    await report("email.complained", complaint);
    expect(await states()).toEqual(["delivered complained"]);
    expect(await contact()).toMatchObject({ invitation_problem: "opted_out" });
    expect(await isStillMailed()).toBe(false);

    await office.campaign.query(
      "select public.set_opt_out(unsubscribe_token, false) from private.addresses",
    );
    await report("email.complained", complaint);
    expect(await isStillMailed()).toBe(true);
  });

  test("stops nothing if it is soft, of no use, wrongly signed or old", async () => {
    const { resend, address, report, isStillMailed } = await invited();
    for (const signing of [{ secret: btoa("wrong") }, { ageSeconds: 360 }, { ageSeconds: -360 }]) {
      expect((await report("email.bounced", { ...HARD, ...signing })).status).toBe(403);
    }
    expect((await office.hear(resend.report("email.complained", address), {})).status).toBe(403);
    expect((await report("email.opened")).status).toBe(200);
    expect(await states()).toEqual(["sent"]);

    await report("email.bounced", { bounce: { type: "Transient", subType: "MailboxFull" } });
    expect(await states()).toEqual(["failed undelivered"]);
    expect(await isStillMailed()).toBe(true);
  });
});
