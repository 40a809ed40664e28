import { describe, expect, test } from "vitest";
import { standingOf } from "../support/consent.ts";
import { serviceClient } from "../support/people.ts";
import { startResend } from "../support/resend.ts";
import { newNumber, useTexting } from "../support/texting.ts";
import { startTwilio } from "../support/twilio.ts";

const texting = useTexting();
const { office, ask, query, receive, deliver, subscribe, announce, dispatch } = texting;
const { inbox, conversation, answer, logged } = texting;

const standing = (number: string) => standingOf(office.campaign, number);
const waiting = async () => (await ask("get_waiting_for_staff"))[0].inquiries;
const lastText = async (number: string) => (await conversation(number)).texts.at(-1);

async function markRead(number: string) {
  await ask("mark_replies_read", { reply_id: (await conversation(number)).latest_id });
}

describe("a request to stop", () => {
  test("opts the number out in its own words, and is confirmed once", async () => {
    const [number, other] = [newNumber(), newNumber()];
    await subscribe(number, other);
    await announce();
    expect(await receive(number, "Stop. Wrong number")).toContain("no more texts");
    expect(await receive(number, "STOP STOP")).toBeNull();

    expect(await dispatch()).toEqual([other]);
    const noes = "select said_by, wording from private.opt_outs where address = $1 order by id";
    expect((await query(noes, [number]))[0]).toEqual({
      said_by: "proven",
      wording: "Stop. Wrong number",
    });
    expect(await inbox()).toMatchObject([{ is_waiting: false, fields: { body: "STOP STOP" } }]);
  });

  test.for([
    "Stop calling me",
    "Unsubscribe me from your e-mails too",
    "STOP. And delete my data",
    "My husband passed away, please remove his number",
    "No me manden más mensajes ni correos",
  ])("that asks for more (%s) waits for staff, even after another", async (body) => {
    const number = newNumber();
    await receive(number, body);
    expect([await standing(number), await waiting()]).toEqual(["opted_out", 1]);
    await receive(number, "STOP");
    expect(await waiting()).toBe(1);
  });

  test("in Spanish is confirmed in Spanish", async () => {
    expect(await receive(newNumber(), "ya no me manden mensajes")).toContain("Ya no recibirá");
  });

  test.for([
    [" stop ", {}],
    ["Arrêtez", { OptOutType: "STOP" }],
  ])("that Twilio confirms (%s) gets no second confirmation", async ([body, more]) => {
    const number = newNumber();
    expect(await receive(number, body, more)).toBeNull();
    expect(await standing(number)).toBe("opted_out");
  });

  test("is lifted by START and not by Yes, and neither is undone by a repeated delivery", async () => {
    const number = newNumber();
    const [stop, start] = ["Stop now", "START"].map((body) =>
      texting.twilio.inbound(`+1${number}`, body),
    );
    await deliver(stop);
    await receive(number, "Yes");
    await receive(number, "YES", { OptOutType: "START" });
    expect(await standing(number)).toBe("opted_out");

    await deliver(start);
    // As after a restore, which keeps the replies and forgets the counts.
    await query("delete from private.rate_limits");
    expect(await deliver(stop)).toBeNull();
    expect(await standing(number)).toBe("agreed");
    await receive(number, "Basta");
    await deliver(start);
    expect(await standing(number)).toBe("opted_out");
    expect((await conversation(number)).texts).toHaveLength(5);
  });

  test("from another country is kept, and stops no number of ours with the same digits", async () => {
    await deliver(texting.twilio.inbound("+4571255501", "Stop now"));
    expect(await standing("4571255501")).toBe("not_asked");
    expect((await answer("+4571255501")).error.message).toContain("+1 numbers");
  });

  test("that Twilio reports in a callback opts the number out, and is no reply", async () => {
    const number = newNumber();
    await subscribe(number);
    await announce();
    await dispatch();
    const { status, asked } = texting.twilio;
    await deliver(status(asked[0], "failed", { ErrorCode: "21610" }));
    expect(await standing(number)).toBe("opted_out");
    expect(await inbox()).toEqual([]);
  });

  test.for(["Stop now", "Who is this?"])(
    "or any reply (%s) catches a text that is claimed",
    async (body) => {
      const number = newNumber();
      await subscribe(number);
      await announce();
      const service = await serviceClient(office.campaign);
      const limits = { batch_size: 1, pause_ms: 0, supporter_cap: 9, campaign_cap: 9 };
      const { data } = await service.rpc("claim_messages", limits);
      await receive(number, body);
      const handedOver = await service.rpc("hand_over_message", {
        message_id: data.messages[0].id,
      });
      expect(handedOver).toMatchObject({ data: null, error: null });
      expect(await office.outbox()).toMatchObject([{ is_handed_over: false }]);
    },
  );
});

describe("a reply that we do not understand", () => {
  test.for([
    ["We must stop this bill", {}],
    ["", { NumMedia: "1" }],
  ])("(%s) holds campaign texts until it is marked as read", async ([body, more]) => {
    const number = newNumber();
    await subscribe(number);
    expect(await receive(number, body, more)).toBeNull();
    await announce();
    expect(await dispatch()).toEqual([]);
    expect(await logged(number)).toMatchObject({ state: "waiting", reason: "unread_reply" });
    const [announcement] = await ask("list_announcements", { first_row: 0, row_count: 1 });
    expect(announcement).toMatchObject({ waiting: 1, awaiting_reading: 1 });
    expect((await conversation(number)).texts).toMatchObject([
      { body, attachments: body ? 0 : 1, is_unread: true },
      { body: "Come.", reason: "unread_reply" },
    ]);

    await markRead(number);
    expect(await dispatch()).toEqual([number]);
  });

  test("holds up nobody else's text, however many there are", async () => {
    const numbers = Array.from({ length: 103 }, newNumber);
    await subscribe(...numbers);
    await announce();
    await query(`insert into private.replies (id, number, body, meaning)
      select id, recipient, 'Hm', 'other' from private.messages`);
    expect(await dispatch()).toHaveLength(3);
  });

  test("that came after the one which staff saw is still unread, and still needs an answer", async () => {
    const number = newNumber();
    await receive(number, "When is it?");
    const { latest_id } = await conversation(number);
    const changes = { owner_id: texting.staff.id };
    await ask("update_inbox_item", { item_form: "replies", item_id: latest_id, changes });
    await receive(number, "And where?");
    await ask("answer_reply", {
      reply_id: latest_id,
      answer_id: crypto.randomUUID(),
      body: "At six.",
    });

    expect(await inbox()).toMatchObject([
      { status: "new", ...changes, fields: { is_unread: true } },
    ]);
    expect(await waiting()).toBe(1);
    expect(await dispatch()).toEqual([number]);
  });

  test("can be marked as a request to stop, and its held text never goes", async () => {
    const number = newNumber();
    await subscribe(number);
    await receive(number, "I have had my fill of you");
    await announce();
    await dispatch();
    await ask("mark_reply_as_stop", { reply_id: (await conversation(number)).latest_id });

    expect(await dispatch()).toEqual([]);
    expect(await logged(number)).toMatchObject({ state: "opted_out" });
    expect(
      await query("select wording from private.opt_outs where address = $1", [number]),
    ).toEqual([{ wording: "I have had my fill of you" }]);
    expect(await waiting()).toBe(0);
  });

  test("names each person who has the number, once", async () => {
    const number = newNumber();
    const add = (contact_name: string) =>
      texting.staff.addContact({
        contact_name,
        contact_phone_number: `(${number.slice(0, 3)}) ${number.slice(3)}`,
      });
    const [al, albert] = [await add("Al Berg"), await add("Albert Berg"), await add("Jo Berg")];
    await ask("link_records", { one_id: al, other_id: albert });
    await receive(number, "Hello");
    expect((await conversation(number)).people).toMatchObject([
      { name: "Al Berg" },
      { name: "Jo Berg" },
    ]);
  });
});

test("HELP is answered unless Twilio has, and holds nothing", async () => {
  const number = newNumber();
  await subscribe(number);
  expect(await receive(number, "HELP")).toContain("/contact");
  expect(await receive(number, "HELP", { OptOutType: "HELP" })).toBeNull();
  await announce();
  expect(await dispatch()).toEqual([number]);
  expect(await waiting()).toBe(0);
});

describe("staff's answer", () => {
  async function asked() {
    const number = newNumber();
    await receive(number, "When is it?");
    return number;
  }

  test("goes once however often it is sent, needs no consent, and is kept", async () => {
    const [number, id] = [await asked(), crypto.randomUUID()];
    expect(await waiting()).toBe(1);
    await Promise.all([answer(number, "At <six>.", id), answer(number, "At <six>.", id)]);
    expect(await lastText(number)).toMatchObject({ state: "waiting" });
    expect(await dispatch()).toEqual([number]);
    expect((await answer(number, "At <six>.", id)).error).toBeNull();
    expect(await dispatch()).toEqual([]);
    expect(texting.twilio.asked[0].Body).toMatch(/: At <six>\.$/);
    expect(await waiting()).toBe(0);

    await office.wait("1 year");
    await query("select private.forget_old_messages()");
    expect(await lastText(number)).toMatchObject({ body: "At <six>.", state: "sent" });
  });

  test("is refused when blank or too long, and never reaches a number that has opted out", async () => {
    const number = await asked();
    expect((await answer(number, " ")).error.message).toBe("The answer is required.");
    expect((await answer(number, "a".repeat(321))).error.message).toContain("320 fit");
    await answer(number);
    await receive(number, "Leave me alone");
    expect((await answer(number)).error.message).toContain("opted out");
    expect(await dispatch()).toEqual([]);
  });

  test("that fails says why, and its conversation needs an answer again", async () => {
    const number = await asked();
    await answer(number);
    const headers = { apikey: office.campaign.backend.keys.secret };
    await office.hear(
      { path: "/functions/v1/dispatch-messages", headers },
      (await startResend()).settings,
    );
    expect(await lastText(number)).toMatchObject({ state: "failed", reason: "no_text_provider" });
    expect(await waiting()).toBe(1);
  });

  test("that Twilio hands back goes again with its words", async () => {
    const [number, twilio] = [await asked(), await startTwilio()];
    await answer(number);
    await dispatch({}, twilio);
    await deliver(twilio.status(twilio.asked[0], "undelivered", { ErrorCode: "30034" }));
    await ask("resume_sending", { channel: "text" });
    await dispatch({}, twilio);
    expect(twilio.asked[1].Body).toBe(twilio.asked[0].Body);
  });
});
