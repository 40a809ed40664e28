import { expect, test } from "vitest";
import { contactHistory } from "#domain/contacts/contact-history.ts";
import { interactionsWith } from "#domain/messages/contact-emails.ts";
import { fateOf } from "#domain/messages/email-fate.ts";
import { hasHadEnoughShares } from "#domain/messages/share-limits.ts";
import { invitations, reminders } from "#domain/mutations/send-invitations.ts";
import { shareContent } from "#domain/mutations/share-content.ts";
import { optOut } from "../support/consent.ts";
import { newPhone } from "../support/phone.ts";
import { newAddress, usePostOffice } from "../support/post-office.ts";
import { signUpWith } from "../support/sign-ups.ts";

const office = usePostOffice();

async function phoneWithContact() {
  const phone = await newPhone(await office.supporter());
  const contact_email = newAddress();
  const id = await phone.capture("Ada", { contact_email });
  const ask = async (intents) =>
    phone.outbox.record(intents([await phone.contact(id)], null, "Come."));
  const share = (issue_id = "energy") =>
    phone.outbox.record([
      shareContent.intent({ contact_id: id, issue_id, message: "Look." }, "Ada"),
    ]);

  async function history() {
    const entries = contactHistory(
      await phone.contact(id),
      await phone.db.outbox.toArray(),
      (about) => about.toUpperCase(),
    );
    return entries.map(({ title, detail }) => (detail ? `${title}: ${detail}` : title));
  }
  async function deliver() {
    await phone.sync();
    await office.dispatch();
    await phone.sync();
  }
  const see = async () => ({
    contacts: new Map([[id, await phone.contact(id)]]),
    outbox: await phone.db.outbox.toArray(),
  });
  /** Call it once the e-mail is recorded. What it gives tells the e-mail's fate so far. */
  async function follow(asked) {
    const before = await see();
    return async () => fateOf(asked, id, before, await see());
  }
  /** The provider's later word on the newest e-mail. */
  async function report(event: string) {
    const { id: message, recipient } = (await office.outbox()).at(-1);
    const record = "select public.record_email_event(gen_random_uuid()::text, $1, $2, $3)";
    await office.campaign.query(record, [event, recipient, message]);
    await phone.sync();
  }
  return { phone, id, contact_email, ask, share, history, deliver, follow, report };
}

const ADDED = "Contact Added: Quick capture";

test("an invitation shows once at each step, from the phone's queue to joining", async () => {
  const { phone, ask, history, deliver } = await phoneWithContact();
  await ask(invitations);
  expect(await history()).toEqual(["Invitation Queued: Waiting on this phone", ADDED]);
  await phone.sync();
  expect(await history()).toEqual(["Invitation Queued: Waiting to be e-mailed", ADDED]);
  await deliver();
  expect(await history()).toEqual(["Invitation Sent", ADDED]);

  const [{ invitation_token }] = await phone.owner.storedContacts();
  await signUpWith({ contact_token: invitation_token }, office.campaign);
  await phone.sync();
  expect(await history()).toEqual([
    "Joined Campaign: Successfully converted",
    "Invitation Sent",
    ADDED,
  ]);
});

test("every reminder is listed, and the newest is the last", async () => {
  const { id, ask, history, deliver } = await phoneWithContact();
  for (const intents of [invitations, reminders, reminders]) {
    await office.wait("4 days");
    await office.campaign.query(
      `with invitation as (
        update public.invitations set sent_at = sent_at - interval '4 days' where contact_id = $1
      )
      update public.supporter_contacts
      set invited_at = invited_at - interval '4 days', last_reminded_at = last_reminded_at - interval '4 days'
      where id = $1`,
      [id],
    );
    await ask(intents);
    await deliver();
  }
  expect(await history()).toEqual(["Last Reminder", "Reminder Sent", "Invitation Sent", ADDED]);
});

test("a share names its issue, and an e-mail that did not go says why", async () => {
  const { contact_email, ask, share, history, deliver } = await phoneWithContact();
  await share();
  expect(await history()).toEqual(["Issue Queued: ENERGY · Waiting on this phone", ADDED]);
  await deliver();
  await share();
  await deliver();
  await optOut(office.campaign, contact_email);
  await ask(invitations);
  await deliver();

  expect(await history()).toEqual([
    "Invitation Not Sent: They have asked not to be e-mailed",
    "Issue Not Sent: ENERGY · They had been sent it already",
    "Issue Shared: ENERGY",
    ADDED,
  ]);
});

test("someone whose status was set by hand is not said to have been e-mailed", async () => {
  const { phone, id, history } = await phoneWithContact();
  await phone.sync();
  await office.campaign.query(
    "update public.supporter_contacts set status = 'invited', invited_at = now() where id = $1",
    [id],
  );
  await phone.sync();
  expect(await history()).toEqual(["Marked as Invited", ADDED]);
});

test("an invitation that the provider accepts and then fails to deliver invited nobody", async () => {
  const { phone, id, ask, history, deliver, report } = await phoneWithContact();
  await ask(invitations);
  await deliver();
  await report("failed");
  expect(await phone.contact(id)).toMatchObject({ status: "imported", invited_at: null });
  expect(await history()).toEqual([
    "Invitation Not Sent: The e-mail could not be delivered",
    ADDED,
  ]);
});

test("a reminder that fails after it was accepted leaves only the invitation", async () => {
  const { phone, id, ask, deliver, report } = await phoneWithContact();
  await phone.sync();
  await office.campaign.query(
    "update public.supporter_contacts set status = 'invited' where id = $1",
    [id],
  );
  await ask(reminders);
  await deliver();
  expect((await phone.contact(id)).last_reminded_at).not.toBeNull();
  await report("failed");
  expect(await phone.contact(id)).toMatchObject({ status: "invited", last_reminded_at: null });
});

test("a share is called sent only once it is, and a fourth in a week never", async () => {
  const { phone, id, share, deliver, follow } = await phoneWithContact();
  const hasHadEnough = async () =>
    hasHadEnoughShares(
      interactionsWith(await phone.contact(id), await phone.db.outbox.toArray()),
      Date.now(),
    );

  await share("energy");
  const first = await follow({ kind: "issue", about: "energy" });
  expect(await first()).toEqual({ state: "on-phone" });
  await phone.sync();
  expect(await first()).toEqual({ state: "queued" });
  await deliver();
  expect(await first()).toEqual({ state: "sent" });

  await share("work");
  expect(await hasHadEnough()).toBe(false);
  await share("values");
  expect(await hasHadEnough()).toBe(true);
  await deliver();

  for (const [about, problem] of [
    ["freedoms", "shared_too_often"],
    ["energy", "already_shared"],
  ]) {
    await share(about);
    const fate = await follow({ kind: "issue", about });
    await deliver();
    expect(await fate()).toEqual({ state: "unsent", problem });
  }
});

test("a reminder that the server passes over is not called sent", async () => {
  const { id, ask, deliver, follow } = await phoneWithContact();
  await ask(invitations);
  const invitation = await follow({ kind: "invitation" });
  await deliver();
  expect(await invitation()).toEqual({ state: "sent" });

  await ask(reminders);
  const reminder = await follow({ kind: "reminder" });
  await office.campaign.query(
    "update public.supporter_contacts set status = 'joined' where id = $1",
    [id],
  );
  await deliver();
  expect(await reminder()).toEqual({ state: "unsent", problem: "already_joined" });
});

test("a refused share is not called queued, and says nothing of the next", async () => {
  const { phone, id, share, deliver, follow } = await phoneWithContact();
  await phone.sync();
  const mark = "update public.supporter_contacts set do_not_contact = $2 where id = $1";
  for (const [isMarked, expected] of [
    [true, { state: "unsent", problem: "refused" }],
    [false, { state: "sent" }],
  ]) {
    await office.campaign.query(mark, [id, isMarked]);
    await share();
    const fate = await follow({ kind: "issue", about: "energy" });
    await deliver();
    expect(await fate()).toEqual(expected);
  }
});
