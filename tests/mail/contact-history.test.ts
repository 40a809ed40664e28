import { expect, test } from "vitest";
import { contactHistory } from "#domain/contacts/contact-history.ts";
import { invitations, reminders } from "#domain/mutations/send-invitations.ts";
import { shareContent } from "#domain/mutations/share-content.ts";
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
  const share = () =>
    phone.outbox.record([
      shareContent.intent({ contact_id: id, issue_id: "energy", message: "Look." }, "Ada"),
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
  return { phone, id, contact_email, ask, share, history, deliver };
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
  const optOut = "update private.addresses set opted_out_at = now() where address = $1";
  await office.campaign.query(optOut, [contact_email]);
  await ask(invitations);
  await deliver();

  expect(await history()).toEqual([
    "Invitation Not Sent: They have asked not to be e-mailed",
    "Issue Not Sent: ENERGY · They had been sent it already",
    "Issue Shared: ENERGY",
    ADDED,
  ]);
});
