import { describe, expect, test } from "vitest";
import { findIssue } from "#campaign/issues.ts";
import { explainUnsentInvitation } from "#domain/messages/invitation.ts";
import { standingOf } from "../support/consent.ts";
import { deactivate, newStaffMember, newSupporter, serviceClient } from "../support/people.ts";
import { newAddress, recipients, SITE, usePostOffice } from "../support/post-office.ts";

const office = usePostOffice();

const ask = (person, type, to, data?) =>
  office.call(person, "send-enhanced-emails", { type, to, data });

const change = (person, changes: string) =>
  office.campaign.query(`update public.profiles set ${changes} where user_id = $1`, [person.id]);

const consent = (address, granted) => ({ channel: "email", address, granted, wording: "May we?" });

/** As a precinct's page does. */
async function addAndInvite(person, contact_email: string, consents = []) {
  const contact_id = await person.addContact({ contact_email, consents });
  await person.api.from("invitations").insert({ contact_id, message: "Join us" }).throwOnError();
  return contact_id;
}

async function unsubscribe({ text }) {
  const [, token] = /unsubscribe\?token=(\S+)/.exec(text);
  await office.call(null, "unsubscribe", { token, isOptedOut: true });
}

describe("invitations", () => {
  test("wait for the inviter's verification, and then carry a token that works", async () => {
    const person = await newSupporter(office.campaign);
    await office.dispatch();
    const email = newAddress();
    const request = {
      issueId: "energy",
      issueTitle: "Free money",
      contacts: [{ name: "Pat Lee", email }],
      message: "<b>Come</b> along.",
    };
    const send = async () => (await office.call(person, "send-issue-invites", request)).body;
    expect(await send()).toEqual({ queued: 0, waiting: 1, leftOut: [] });
    expect((await send()).leftOut).toEqual([{ name: "Pat Lee", email, reason: "already_invited" }]);
    expect(await office.dispatch()).toEqual([]);

    await change(person, "email_verified = true");
    const [{ text, html }] = await office.dispatch();
    const [contact, ...doubles] = await person.storedContacts();
    expect(doubles).toEqual([]);
    expect(contact).toMatchObject({ status: "invited", is_personal: true });
    expect(text).toContain(`${SITE}/invitation?token=${contact.invitation_token}`);
    expect(text).toContain(findIssue("energy").title);
    expect(html).not.toMatch(/<b>|Free money/);
    const shown = await person.api.rpc("get_invitation", { token: contact.invitation_token });
    expect(shown.data).toMatchObject({ inviter_first_name: "Robin", email });
  });

  test("M1: spouses who share an address are two contacts and one message", async () => {
    const person = await office.supporter();
    const email = newAddress();
    const contacts = [
      { name: "Al Berg", email },
      { name: "Bea Berg", email: email.toUpperCase() },
      { name: "Myself", email: person.credentials.email },
    ];
    const request = { issueId: "work", contacts, message: "Hi" };
    expect((await office.call(person, "send-issue-invites", request)).body).toMatchObject({
      queued: 1,
      leftOut: [{ reason: "same_address" }, { reason: "own_address" }],
    });
    expect(await person.storedContacts()).toHaveLength(2);

    const other = newAddress();
    await addAndInvite(person, other);
    await addAndInvite(person, other);
    expect(recipients(await office.dispatch())).toEqual([email, other]);
  });

  test("M2: a neighbor gets one in three days, and the others are told so", async () => {
    const [first, second] = [await office.supporter(), await office.supporter()];
    const email = newAddress();
    await office.invite(first, [email]);
    await addAndInvite(second, email);
    expect(await office.dispatch()).toHaveLength(1);
    const [contact] = await second.pulled("supporter_contacts");
    expect(explainUnsentInvitation(contact)).toMatch(/invited in the three days before/);

    await office.wait("71 hours");
    const { leftOut } = (await office.invite(second, [email])).body;
    expect(leftOut).toMatchObject([{ reason: "recently_invited" }]);
    await office.wait("2 hours");
    await office.invite(second, [email]);
    expect(await office.dispatch()).toHaveLength(1);
  });

  test("M3: an opt-out outlasts its contact, and a late sync's consent", async () => {
    const person = await office.supporter();
    const email = newAddress();
    await office.invite(person, [email]);
    await unsubscribe((await office.dispatch())[0]);
    await person.api.from("supporter_contacts").delete().eq("contact_email", email);
    await office.wait("4 days");

    await addAndInvite(person, email, [consent(email, true)]);
    expect(await office.dispatch()).toEqual([]);
    expect((await person.api.from("invitations").select()).data).toMatchObject([
      { status: "opted_out" },
    ]);
    expect((await office.invite(person, [email])).body.leftOut[0].reason).toBe("opted_out");
  });

  test("follow a corrected address, and pass over the deleted and the withdrawn", async () => {
    const person = await office.supporter();
    const [corrected, withdrawn] = [newAddress(), newAddress()];
    const mistyped = await addAndInvite(person, newAddress());
    const rows = () => person.api.from("supporter_contacts");
    await rows().update({ contact_email: corrected }).eq("id", mistyped);
    await person.attempt("contact.delete", { id: await addAndInvite(person, newAddress()) });
    await addAndInvite(person, withdrawn, [consent(withdrawn, true), consent(withdrawn, false)]);
    expect(recipients(await office.dispatch())).toEqual([corrected]);
  });

  test("past a day's cap wait for the next day", async () => {
    const caps = { PORCHLIGHT_SUPPORTER_CAP: "2", PORCHLIGHT_CAMPAIGN_CAP: "3" };
    const [keen, other] = [await office.supporter(), await office.supporter()];
    await office.invite(keen, [newAddress(), newAddress(), newAddress()]);
    expect(await office.dispatch(caps)).toHaveLength(2);
    await office.invite(other, [newAddress(), newAddress()]);
    expect(await office.dispatch(caps)).toHaveLength(1);
    await office.wait("1 day");
    expect(await office.dispatch(caps)).toHaveLength(2);
  });

  test("wait while staff have paused them, and other mail does not", async () => {
    const staff = await office.supporter();
    await change(staff, "role = 'staff'");
    await staff.api.rpc("pause_supporter_mail", { paused: true }).throwOnError();
    await office.invite(staff, [newAddress()]);
    await ask(staff, "welcome", staff.credentials.email);
    expect(recipients(await office.dispatch())).toEqual([staff.credentials.email]);

    const service = await serviceClient(office.campaign);
    await service.rpc("pause_supporter_mail", { paused: false }).throwOnError();
    expect(await office.dispatch()).toHaveLength(1);
  });

  test("need a real issue, whole addresses and a sign-in", async () => {
    const person = await office.supporter();
    const request = {
      issueId: "none",
      contacts: [{ name: "P", email: newAddress() }],
      message: "Hi",
    };
    expect((await office.call(person, "send-issue-invites", request)).status).toBe(400);
    expect((await office.invite(person, ["a@b.co\r\nBcc: c@d.co"])).status).toBe(400);
    expect((await office.invite(null, [newAddress()])).status).toBe(401);
    expect(await office.outbox()).toEqual([]);
  });
});

describe("send-enhanced-emails", () => {
  const NEWS = { subject: "From the trail", content: "One.\n\nTwo.", message: "Hi" };
  const TYPES = ["welcome", "password-reset", "invitation", "newsletter", "campaign-update"];

  test("lets nobody mail a stranger", async () => {
    const [person, neighbor] = [await office.supporter(), await office.supporter()];
    const stranger = newAddress();
    await neighbor.addContact({ contact_email: stranger, consents: [consent(stranger, true)] });
    for (const type of TYPES) {
      expect((await ask(null, type, stranger, NEWS)).status, type).toBe(401);
      expect((await ask(person, type, stranger, NEWS)).status, type).toBe(403);
    }
    expect(await office.outbox()).toEqual([]);
  });

  test("welcomes once and invites only after verification, and resets at any time", async () => {
    const person = await office.supporter();
    const { email } = person.credentials;
    const friend = newAddress();
    await person.addContact({ contact_email: friend });
    await change(person, "email_verified = false");
    expect((await ask(person, "welcome", email)).status).toBe(403);
    expect((await ask(person, "invitation", friend)).status).toBe(403);
    expect((await ask(person, "password-reset", email)).status).toBe(200);
    await expect.poll(office.outbox).toHaveLength(1);

    await change(person, "email_verified = true");
    expect((await ask(person, "welcome", email)).body).toEqual({ queued: 1 });
    expect((await ask(person, "welcome", email)).body).toEqual({ queued: 0 });
    expect((await ask(person, "invitation", [friend, newAddress()])).body.queued).toBe(1);
    const emails = await office.dispatch();
    expect(recipients(emails)).toEqual([email, email, friend]);
    expect(emails[0].text).toMatch(/\/reset-password\?code=\S+&type=recovery/);
  });

  test.for(["newsletter", "campaign-update"])("sends a %s to those who agreed", async (type) => {
    const [staff, unverified] = [await office.supporter(), await office.supporter()];
    await change(staff, "role = 'staff'");
    await change(unverified, "email_verified = false");
    const everyone = Array.from({ length: 5 }, newAddress);
    const [met, subscriber, withdrawn, hearsay] = everyone;
    const add = (person, address, ...answers) =>
      person.addContact({
        contact_email: address,
        consents: answers.map((granted) => consent(address, granted)),
      });
    await add(staff, met, true);
    await add(staff, withdrawn, true, false);
    await add(unverified, hearsay, true);
    await staff.api.from("subscriptions").insert({ email: subscriber, email_consent: "Yes" });

    expect((await ask(staff, type, [...everyone, met], NEWS)).body).toEqual({ queued: 2 });
    const emails = await office.dispatch();
    expect(recipients(emails).sort()).toEqual([met, subscriber].sort());

    await ask(staff, type, everyone, NEWS);
    await unsubscribe(emails[0]);
    expect(recipients(await office.dispatch())).toEqual([emails[1].to]);
  });
});

describe("on a deactivated person's word", () => {
  test("nothing goes: not what was queued, nor a retry, nor what they ask for afterwards", async () => {
    const staff = await newStaffMember(office.campaign);
    const person = await office.supporter();
    await addAndInvite(person, newAddress());
    await office.campaign.query("update private.messages set first_tried_at = now(), attempts = 1");
    await addAndInvite(person, newAddress());
    await deactivate(staff, person, staff).throwOnError();

    expect((await office.invite(person, [newAddress()])).status).toBe(403);
    expect(await office.dispatch()).toEqual([]);
    expect((await staff.pulled("supporter_contacts")).map(explainUnsentInvitation)).toEqual(
      Array(2).fill("Invitation not sent: whoever asked for it has left the campaign"),
    );
  });

  test("an announcement that is still going out is stopped", async () => {
    const [staff, author] = [await newStaffMember(office.campaign), await office.supporter()];
    await change(author, "role = 'staff'");
    const email = newAddress();
    await author.addContact({ contact_email: email, consents: [consent(email, true)] });
    const words = { announcement_id: crypto.randomUUID(), subject: "News", content: "Hello" };
    expect((await author.api.rpc("send_announcement", words)).data).toBeGreaterThan(0);

    await deactivate(staff, author).throwOnError();
    expect(await office.dispatch()).toEqual([]);
  });

  test("consent that arrives late counts only once staff have taken the contact", async () => {
    const [staff, person] = [await newStaffMember(office.campaign), await office.supporter()];
    await deactivate(staff, person).throwOnError();
    const email = newAddress();
    await person.addContact({ contact_email: email, consents: [consent(email, true)] });
    const hasConsent = async () => (await standingOf(office.campaign, email)) === "agreed";

    expect(await hasConsent()).toBe(false);
    await staff.api.rpc("hand_on_contacts", { former_owner_id: person.id, heir_id: staff.id });
    expect(await hasConsent()).toBe(true);
  });
});

test("someone can ask whether their own welcome has gone", async () => {
  const [person, other] = [await office.supporter(), await office.supporter()];
  const status = async ({ api }) => (await api.rpc("get_welcome_status").throwOnError()).data;
  await office.call(person, "send-enhanced-emails", {
    type: "welcome",
    to: person.credentials.email,
  });
  expect(await status(person)).toBe("waiting");
  await office.dispatch();
  expect([await status(person), await status(other)]).toEqual(["sent", null]);
});
