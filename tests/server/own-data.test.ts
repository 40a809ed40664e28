import { expect, test } from "vitest";
import { signIn } from "#backend/auth.ts";
import { openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import {
  deleteAccount,
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
} from "../support/people.ts";
import { queuedFor } from "../support/sign-ups.ts";

function subscribe({ api, credentials }) {
  const row = { id: crypto.randomUUID(), email: credentials.email, email_consent: "Mail me" };
  return api.from("subscriptions").insert(row).throwOnError();
}

function subscriptionsOf({ campaign, credentials }) {
  return campaign.query("select from public.subscriptions where email = $1", [credentials.email]);
}

async function withContacts(person) {
  const personal = await person.addContact({ contact_name: "Aunt May", is_personal: true });
  await subscribe(person);
  return { personal, met: await person.addContact({ contact_name: "Fair Goer" }) };
}

test("a download holds their profile, personal contacts and forms, and no one else's", async () => {
  const [person, other] = [await newVerifiedSupporter(), await newVerifiedSupporter()];
  await withContacts(person);
  await withContacts(other);

  expect((await person.api.rpc("export_my_data")).data).toMatchObject({
    profile: { user_id: person.id },
    personal_contacts: [{ contact_name: "Aunt May", supporter_id: person.id }],
    forms: { subscriptions: [{ email: person.credentials.email }] },
  });
});

test("an unverified account neither reads nor deletes what was sent from its address", async () => {
  const person = await newSupporter();
  await subscribe(person);
  expect((await person.api.rpc("export_my_data")).data.forms).toEqual({});
  await deleteAccount(person).throwOnError();
  expect(await subscriptionsOf(person)).toHaveLength(1);
});

test("deleting an account takes what is personal, and leaves the campaign's to staff", async () => {
  const person = await newVerifiedSupporter();
  const { personal, met } = await withContacts(person);
  await deleteAccount(person).throwOnError();

  const left = await person.campaign.query(
    "select id, supporter_id from public.supporter_contacts where id in ($1, $2)",
    [personal, met],
  );
  expect(left).toEqual([{ id: met, supporter_id: null }]);
  expect(await subscriptionsOf(person)).toEqual([]);
  expect(await queuedFor(person, "verification")).toEqual([]);
  expect((await signIn(person.campaign.server, person.credentials)).ok).toBe(false);
});

test("when the last two of the staff leave at one moment, one must stay", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await openCampaign("PostgreSQL");
  context.onTestFinished(campaign.close);
  const staff = [await newStaffMember(campaign), await newStaffMember(campaign)];

  const replies = await Promise.all(staff.map(deleteAccount));
  expect(replies.flatMap(({ error }) => error?.code ?? [])).toEqual(["PT409"]);
});

test("deleting takes the password, and five wrong ones stop even the right one", async () => {
  const person = await newSupporter();
  // A caller may ask for its request to be rolled back, which must not undo the count.
  const attempt = async (password?) =>
    (await person.api.rpc("delete_my_account", { password }).rollback()).error;

  expect((await attempt()).message).toMatch(/takes its password/);
  for (const guess of ["a", "b", "c", "d", "e"]) {
    expect(await attempt(guess)).toMatchObject({
      code: "PT403",
      message: "That is not your password.",
    });
  }
  expect((await deleteAccount(person)).error.code).toBe("PT429");
  expect((await person.api.from("profiles").select()).data).toHaveLength(1);
});

test("a deleted account's address leaves Auth's log, and nobody else's does", async () => {
  const [leaver, other] = [await newSupporter(), await newSupporter()];
  const entriesOf = ({ campaign, credentials }) =>
    campaign.query("select from auth.audit_log_entries where strpos(payload::text, $1) > 0", [
      credentials.email,
    ]);
  expect(await entriesOf(leaver)).not.toEqual([]);
  await deleteAccount(leaver).throwOnError();
  expect(await entriesOf(leaver)).toEqual([]);
  expect(await entriesOf(other)).not.toEqual([]);
});
