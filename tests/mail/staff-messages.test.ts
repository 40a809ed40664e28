import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { optOut } from "../support/consent.ts";
import { apiClient, applicationInput, newSupporter } from "../support/people.ts";
import { newAddress, recipients, SITE, usePostOffice } from "../support/post-office.ts";
import { visitorOf } from "../support/visitors.ts";

const office = usePostOffice();
const PAGE = { first_row: 0, row_count: 200 };
let staff;
let supporter;
let visitor;

beforeAll(async () => {
  staff = await office.staff();
  supporter = await office.supporter();
  visitor = await apiClient(office.campaign);
});

const query = (text: string, parameters = []) => office.campaign.query(text, parameters);
const ask = async (name: string, parameters = {}) =>
  (await staff.api.rpc(name, parameters).throwOnError()).data;

describe("a team invitation", () => {
  const invite = (email: string, role = "staff", inviter = staff) =>
    office.call(inviter, "send-email-invite", { email, role });
  const codeIn = ({ text }) => /\/auth\?invitation_code=(\S+)/.exec(text)[1];
  const isValid = async (invitation_code: string) =>
    (await visitor.rpc("validate_invitation", { invitation_code })).data.valid;
  const listed = async (address: string) =>
    (await ask("list_team_invitations", PAGE)).filter(({ recipient }) => recipient === address);

  test("goes once, shows staff no code, and gives its role", async () => {
    const email = newAddress();
    const replies = await Promise.all([invite(email), invite(` ${email.toUpperCase()}`)]);
    expect(replies.map(({ body }) => body.queued).sort()).toEqual([0, 1]);
    const shown = JSON.stringify([await listed(email), await ask("list_messages", PAGE)]);
    const [sent, ...others] = await office.dispatch();
    expect(others).toEqual([]);
    expect(shown).not.toContain(codeIn(sent));
    expect(await listed(email)).toMatchObject([{ state: "open", message_state: "sent" }]);

    const data = { invitation_code: codeIn(sent) };
    const body = JSON.stringify({ email, password: "long enough", data });
    const headers = {
      apikey: office.campaign.backend.keys.publishable,
      "content-type": "application/json",
    };
    await office.campaign.fetch(`${SITE}/auth/v1/signup`, { method: "POST", headers, body });
    expect(await query("select role from public.profiles where email = $1", [email])).toEqual([
      { role: "staff" },
    ]);
    const [{ id, state }] = await listed(email);
    expect(state).toBe("accepted");
    expect((await staff.api.rpc("revoke_team_invitation", { invitation_id: id })).status).toBe(409);
  });

  test("ends when it is revoked or replaced, or its sender leaves the staff", async () => {
    const leaver = await office.staff();
    const [revoked, replaced, unsent] = [newAddress(), newAddress(), newAddress()];
    await invite(revoked);
    await invite(replaced);
    await invite(newAddress(), "staff", leaver);
    const codes = (await office.dispatch()).map(codeIn);
    expect(await Promise.all(codes.map(isValid))).toEqual([true, true, true]);

    await invite(unsent);
    for (const address of [revoked, revoked, unsent]) {
      await ask("revoke_team_invitation", { invitation_id: (await listed(address))[0].id });
    }
    await invite(replaced, "activist");
    await query("update public.profiles set role = 'activist' where user_id = $1", [leaver.id]);
    expect(await Promise.all(codes.map(isValid))).toEqual([false, false, false]);
    expect(recipients(await office.dispatch())).toEqual([replaced]);
  });

  test("does not go to someone who has made an account while it waited", async () => {
    const email = newAddress();
    await invite(email);
    await visitorOf(office.campaign).signUp(email);
    expect(await office.dispatch()).toMatchObject([{ subject: expect.stringMatching(/^Confirm/) }]);
    expect(await listed(email)).toMatchObject([{ reason: "already_joined" }]);
  });

  test("is refused with its cause", async () => {
    const byText = (phone: string) =>
      office.call(staff, "send-sms-invite", { phone, role: "staff" });
    for (const [reply, cause] of [
      [invite("pat@"), "not a whole e-mail address"],
      [invite(newAddress(), "admin"), "must be staff or activist"],
      [invite(supporter.credentials.email), "already has an account"],
      [invite(newAddress(), "staff", supporter), "Only staff"],
      [byText(""), "Enter a phone number"],
      [byText("+45 7125 5501"), "U.S. number"],
    ]) {
      expect((await reply).body.error).toContain(cause);
    }
    expect(await office.outbox()).toEqual([]);
  });
});

describe("an announcement", () => {
  const WORDS = {
    subject: "Caucus <night>",
    content: "Doors at six.",
    text_content: "Doors at 6.",
  };
  const announce = (words = WORDS, announcement_id = crypto.randomUUID()) =>
    staff.api.rpc("send_announcement", { announcement_id, ...words });
  const latest = async () => (await ask("list_announcements", PAGE))[0];
  const subscribe = (count: number) =>
    query(
      `insert into public.subscriptions (email, email_consent)
      select n || '@example.com', 'Yes' from generate_series(1, $1::integer) as n`,
      [count],
    );

  function addAgreeing(contact_email: string, contact_phone_number: string, channels: string[]) {
    const consents = channels.map((channel) => {
      const address = channel === "email" ? contact_email : contact_phone_number;
      return { channel, address, granted: true, wording: "Yes" };
    });
    return supporter.addContact({ contact_email, contact_phone_number, consents });
  }

  beforeEach(() => query("delete from public.subscriptions"));

  test("is refused when it is blank, too long, or for nobody", async () => {
    const statuses = [{ subject: " " }, { text_content: "a".repeat(321) }, {}].map(
      async (words) => (await announce({ ...WORDS, ...words })).status,
    );
    expect(await Promise.all(statuses)).toEqual([400, 400, 409]);
    expect(await latest()).toBeUndefined();
  });

  test("to a list reaches only its people who agreed, once at each address", async ({
    onTestFinished,
  }) => {
    onTestFinished(() => query("delete from public.supporter_contacts"));
    await subscribe(1);
    const tagged = [
      await addAgreeing("ann@example.com", "712-555-0121", ["email", "text"]),
      await addAgreeing("ANN@example.com", "712-555-0122", ["email"]),
    ];
    await addAgreeing("other@example.com", "712-555-0123", ["email", "text"]);
    // A number from the voter file is no consent.
    const [voter] = await query(`
      with door as (insert into private.doors (street) values ('List St') returning id)
      insert into private.voters (door_id, first_name, last_name, phone)
      select id, 'Vi', 'Sample', '7125550124' from door returning id`);
    await query("insert into private.tags (record_id, tag) select unnest($1::uuid[]), 'host'", [
      [...tagged, voter.id],
    ]);
    const list_id = crypto.randomUUID();
    await ask("save_list", { list_id, name: "Hosts", filter: { tag: ["host"] } });

    expect(await ask("count_subscribers", { list_id })).toEqual([{ emails: 1, texts: 1 }]);
    expect((await supporter.api.rpc("count_subscribers", { list_id })).status).toBe(403);
    const toList = { ...WORDS, list_id };
    expect((await announce(toList)).data).toBe(2);
    const sent = (await office.dispatch()).map(({ to }) => to.toLowerCase());
    expect(sent.sort()).toEqual(["7125550121", "ann@example.com"]);

    await ask("delete_list", { list_id });
    expect((await announce(toList)).status).toBe(404);
    expect(await latest()).toMatchObject({ list_name: "Hosts", emails: 1, texts: 1 });
  });

  test("reaches each address that agreed on its channel, once, and nobody else", async ({
    onTestFinished,
  }) => {
    onTestFinished(() => query("delete from public.supporter_contacts"));
    const change = (id: string, changes) =>
      supporter.api.from("supporter_contacts").update(changes).eq("id", id).throwOnError();
    const both = ["email", "text"];
    await subscribe(2);
    await addAgreeing("1@EXAMPLE.com", "712-555-0101", both);
    await addAgreeing("texts@example.com", "+1 (712) 555-0101", ["text"]);
    await addAgreeing("mail@example.com", "712-555-0102", ["email"]);
    await addAgreeing("gone@example.com", "712-555-0103", both);
    await addAgreeing("abroad@example.com", "+45 7125 5501", ["text"]);
    await change(await addAgreeing("no@example.com", "712-555-0104", both), {
      do_not_contact: true,
    });
    const mistyped = await addAgreeing("typo@example.com", "712-555-0105", both);
    await change(mistyped, {
      contact_email: "right@example.com",
      contact_phone_number: "712-555-0106",
    });
    await Promise.all(
      ["gone@example.com", "+17125550103"].map((address) => optOut({ query }, address)),
    );
    const wordings = { email_wording: "Yes", text_wording: "Yes" };
    const choose = (text_updates: boolean, phone?: string) =>
      supporter.api.rpc("set_message_preferences", {
        email_updates: false,
        text_updates,
        phone,
        ...wordings,
      });
    await choose(true, "712-555-0107");
    await choose(true, "712-555-0108");
    expect(await ask("count_subscribers")).toEqual([{ emails: 3, texts: 2 }]);

    const id = crypto.randomUUID();
    expect([(await announce(WORDS, id)).data, (await announce(WORDS, id)).data]).toEqual([5, 5]);
    await choose(false);
    await optOut({ query }, "mail@example.com");
    const sent = (await office.dispatch()).toSorted((one, other) => one.to.localeCompare(other.to));
    expect(recipients(sent)).toEqual(["1@example.com", "2@example.com", "7125550101"]);
    expect(sent[0].html).toContain("Caucus &#60;night&#62;");
    expect(sent[2].text).toMatch(/^Doors at 6\.\s+Paid for by .* Reply STOP/);
    expect(await latest()).toMatchObject({ ...WORDS, emails: 3, texts: 2, sent: 3, waiting: 0 });
  });

  test("to a long list lets other mail go between, and can be stopped", async () => {
    const oneBatch = { PORCHLIGHT_MAIL_BATCH: "2", PORCHLIGHT_MAIL_PAUSE_MS: "600000" };
    await subscribe(205);
    await announce();
    await office.queue("welcome", "between@example.com");
    // Those in the outbox so far are taken as sent, which is quicker than sending them.
    await query(
      "select private.settle_message(id, 'sent', null) from private.messages where kind <> 'welcome'",
    );
    expect(recipients(await office.dispatch(oneBatch))).toEqual(["between@example.com"]);
    await office.wait("10 minutes");
    await office.dispatch(oneBatch);
    const { id, ...progress } = await latest();
    expect(progress).toMatchObject({ emails: 205, sent: 102, waiting: 103 });

    await ask("stop_announcement", { announcement_id: id });
    expect(await office.dispatch()).toEqual([]);
    expect(await latest()).toMatchObject({ sent: 102, waiting: 0, is_stopped: true });
  });
});

test("staff page, filter and search the messages, and see what the pause holds", async () => {
  await office.queue("welcome", "ann_1@example.com");
  await office.call(staff, "send-sms-invite", { phone: "712-555-0177", role: "activist" });
  await ask("pause_supporter_mail", { paused: true });
  await office.invite(supporter, ["anna1@example.com"]);
  await office.dispatch();
  const found = async (filters) =>
    (await ask("list_messages", { ...PAGE, ...filters })).map(({ recipient }) => recipient);

  expect(await found({ first_row: 1, row_count: 1 })).toEqual(["7125550177"]);
  expect(await found({ search: "ANN_" })).toEqual(["ann_1@example.com"]);
  expect(await found({ search: "+1 (712) 555" })).toEqual(["7125550177"]);
  expect(await found({ wanted_state: "sent", wanted_channel: "email" })).toEqual([
    "ann_1@example.com",
  ]);
  expect((await ask("list_messages", PAGE))[0]).toMatchObject({
    state: "waiting",
    reason: "paused",
  });
  expect(await ask("get_supporter_mail_state")).toEqual([{ is_paused: true, waiting: 1 }]);
  await ask("pause_supporter_mail", { paused: false });
  expect(recipients(await office.dispatch())).toEqual(["anna1@example.com"]);
});

test("an applicant is told of either answer, at an address that they have verified", async () => {
  const [precinct] = await query(
    "insert into public.precincts (pctid_txt, name, county) values ('9', 'Ward 9', 'Ida') returning id",
  );
  const unverified = await newSupporter(office.campaign);
  await query("delete from private.messages");
  async function answer(person, verb: string, more = {}) {
    const application = applicationInput(precinct.id);
    await person.attempt("captain.apply", application);
    await ask(`${verb}_captain_application`, { application_id: application.id, ...more });
    return office.dispatch();
  }

  expect(await answer(unverified, "decline")).toEqual([]);
  const [declined] = await answer(supporter, "decline", { note: "Try <b>Ward 2</b>." });
  expect(declined.text).toContain("> Try <b>Ward 2</b>.");
  expect(declined.html).not.toContain("<b>");
  expect(await answer(supporter, "approve")).toMatchObject([
    { to: supporter.credentials.email, subject: "You are now a captain of Ward 9, Ida County" },
  ]);
});

test("staff hear of a press inquiry at once, and of a flood once an hour", async () => {
  const inquiry = {
    name: "A Reporter",
    email: "desk@example.com",
    subject: "Hi",
    message: "A question",
  };
  async function mailAfter(inquiries: number, interval = "0") {
    for (let count = 0; count < inquiries; count++) {
      await visitor.from("media_contacts").insert(inquiry).throwOnError();
    }
    await office.wait(interval);
    return office.dispatch();
  }

  const [first, ...others] = await mailAfter(1);
  expect([first.to, first.subject, others]).toEqual([
    staff.credentials.email,
    "1 new press inquiry",
    [],
  ]);
  expect(first.text).toContain(`${SITE}/admin/inbox`);
  expect(await mailAfter(5, "50 minutes")).toEqual([]);
  expect(await mailAfter(1, "10 minutes")).toMatchObject([{ subject: "6 new press inquiries" }]);
});
