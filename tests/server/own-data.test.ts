import { expect, test } from "vitest";
import { signIn } from "#backend/auth.ts";
import { openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { newStaffMember, newSupporter, newVerifiedSupporter } from "../support/people.ts";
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
  await person.api.rpc("delete_my_account").throwOnError();
  expect(await subscriptionsOf(person)).toHaveLength(1);
});

test("deleting an account takes what is personal, and leaves the campaign's to staff", async () => {
  const person = await newVerifiedSupporter();
  const { personal, met } = await withContacts(person);
  await person.api.rpc("delete_my_account").throwOnError();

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

  const replies = await Promise.all(staff.map(({ api }) => api.rpc("delete_my_account")));
  expect(replies.flatMap(({ error }) => error?.code ?? [])).toEqual(["PT409"]);
});
