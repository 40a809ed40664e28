import { expect, onTestFinished, test } from "vitest";
import { queryAs } from "../support/as-person.ts";
import { openCampaign } from "../support/campaign.ts";
import { deleteAccount, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { signUpWith } from "../support/sign-ups.ts";

const VERIFY = "update public.profiles set email_verified = true where user_id = $1";

async function joinThrough(referrer, metadata = {}) {
  const [{ referral_code }] = await queryAs(referrer, "select referral_code from public.activists");
  return signUpWith({ ref: referral_code, ...metadata }, referrer.campaign);
}

const feature = ({ api, id }, allow_name_featured) =>
  api.from("profiles").update({ allow_name_featured }).eq("user_id", id).throwOnError();

test("a ripple follows who joins and leaves deep in the chain, and referrals are named only by consent", async () => {
  const phone = await newPhone();
  async function synced() {
    await phone.sync();
    return phone.db.activists.get(phone.owner.id);
  }

  const child = await joinThrough(phone.owner, { first_name: "Ada" });
  expect(await synced()).toMatchObject({
    ripple: 0,
    referral_count: 1,
    referrals: [{ first_name: null, status: "pending" }],
  });
  await feature(child, true);
  expect((await synced()).referrals[0].first_name).toBe("Ada");
  await phone.campaign.query(VERIFY, [child.id]);
  expect((await synced()).referrals[0].status).toBe("activated");

  const grandchild = await joinThrough(child);
  expect((await synced()).ripple).toBe(1);
  const deepest = await joinThrough(await joinThrough(grandchild));
  expect(await synced()).toMatchObject({ ripple: 3, referral_count: 1 });
  await deleteAccount(deepest).throwOnError();
  expect((await synced()).ripple).toBe(2);
});

test("the ticker holds the latest 15 real members who agreed, and each change pokes where there is Realtime", async () => {
  const campaign = await openCampaign();
  onTestFinished(campaign.close);
  // A stand-in with the signature that Supabase documents.
  await campaign.query("create schema realtime");
  await campaign.query(
    "create table realtime.sent (payload jsonb, event text, topic text, private boolean)",
  );
  await campaign.query("grant usage on schema realtime to public");
  await campaign.query("grant insert on realtime.sent to public");
  await campaign.query(`
    create function realtime.send(payload jsonb, event text, topic text, private boolean default true)
    returns void language sql as 'insert into realtime.sent values ($1, $2, $3, $4)'`);
  const pokes = () => campaign.query("delete from realtime.sent returning *");
  const poke = (topic) => ({ payload: {}, event: "poke", topic, private: true });

  const phone = await newPhone(await newSupporter(campaign));
  async function shown() {
    await phone.sync();
    return (await phone.db.ticker.toArray())[0].members;
  }
  const agreed = { first_name: "Ada", last_name: "Doe", city: "Ames", allow_name_featured: true };

  const shy = await signUpWith({ first_name: "Shy" }, campaign);
  await campaign.query(VERIFY, [shy.id]);
  const ada = await joinThrough(phone.owner, agreed);
  expect(await shown()).toEqual([]);
  expect(await pokes()).toEqual([poke(`person:${phone.owner.id}`)]);

  await campaign.query(VERIFY, [ada.id]);
  expect(await shown()).toEqual([{ name: "Ada", city: "Ames", joined_at: expect.any(String) }]);
  expect(await pokes()).toContainEqual(poke("everyone"));

  await campaign.query(
    "update public.supporter_contacts set invitation_token = 'token' where id = $1",
    [await phone.owner.addContact({ city: "The inviter's note" })],
  );
  const bo = await signUpWith(
    { first_name: "Bo", allow_name_featured: true, contact_token: "token" },
    campaign,
  );
  expect(await shown()).toMatchObject([{ name: "Bo", city: null }, { name: "Ada" }]);

  await feature(ada, false);
  expect(await shown()).toMatchObject([{ name: "Bo" }]);
  await deleteAccount(bo).throwOnError();
  expect(await shown()).toEqual([]);

  await campaign.query(
    `insert into auth.users (id, email, raw_user_meta_data)
    select gen_random_uuid(), n || '@example.com', $1 from generate_series(1, 16) as n`,
    [agreed],
  );
  await campaign.query("update public.profiles set email_verified = true");
  expect(await shown()).toHaveLength(15);
});
