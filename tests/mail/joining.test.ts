import { expect, test } from "vitest";
import { pastImports } from "#domain/contacts/past-imports.ts";
import { impactScore } from "#domain/impact/score.ts";
import { readFigures } from "#store/impact-queries.ts";
import { upgradedAfter } from "../releases/upgraded.ts";
import { apiClient, newSupporter } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";
import { newAddress, recipients, usePostOffice } from "../support/post-office.ts";
import { rpc } from "../support/staff-calls.ts";

const office = usePostOffice();
const query = (...given) => office.campaign.query(...given);

/** Pat Lee signs up, and is verified by calling what this gives. */
async function signUp(email: string, metadata = {}) {
  const { auth } = await apiClient(office.campaign);
  const options = { data: { first_name: "Patricia", last_name: "Lee", ...metadata } };
  const { data } = await auth.signUp({ email, password: "long enough", options });
  await query("delete from private.messages where kind = 'verification'");
  return { id: data.user.id, verify: () => verify(data.user) };
}

const verify = ({ id }) =>
  query("update public.profiles set email_verified = true where user_id = $1", [id]);

const ask = (owner, what: string, id: string) =>
  owner.attempt(`invite.${what}`, { contact_ids: [id], message: "Come." });

async function invitedBy(owner, contact_email: string) {
  const id = await owner.addContact({ contact_email });
  await ask(owner, "send", id);
  expect(recipients(await office.dispatch())).toEqual([contact_email]);
  await office.wait("4 days");
  await query("update public.supporter_contacts set invited_at = invited_at - interval '4 days'");
  return id;
}

const statuses = async (owner) => (await owner.storedContacts()).map(({ status }) => status);

/** The server's score, which a phone must agree with, and how many referrals they have. */
async function credit(owner) {
  const phone = await newPhone(owner);
  await phone.sync();
  const score = await rpc(owner, "get_impact_score");
  expect(impactScore(await readFigures(phone.db, owner.id, Date.now()))).toBe(score);
  return { score, referrals: (await owner.api.from("referrals").select()).data.length };
}

test("“Join here” joins every owner's contact, and credits only the one whose link it was", async () => {
  const [first, second, bystander] = [
    await office.supporter(),
    await office.supporter(),
    await office.supporter(),
  ];
  const email = newAddress();
  await invitedBy(first, email);
  await ask(second, "remind", await invitedBy(second, email));
  await bystander.addContact({ contact_email: email.toUpperCase(), contact_name: "Mom" });

  const [{ referral_code }] = await first.pulled("activists");
  const pat = await signUp(email, { ref: referral_code });
  expect(await statuses(first)).toEqual(["invited"]);
  await pat.verify();

  for (const owner of [first, second, bystander]) expect(await statuses(owner)).toEqual(["joined"]);
  expect(await office.dispatch()).toEqual([]);
  expect(await credit(first)).toEqual({ score: 60, referrals: 1 });
  expect(await credit(second)).toEqual({ score: 20, referrals: 0 });
  expect(await credit(bystander)).toEqual({ score: 10, referrals: 0 });
  expect(await rpc(bystander, "get_invite_counts")).toEqual([{ added: 1, sent: 0, joined: 0 }]);
});

test("with no link, the last invitation has the credit", async () => {
  const [first, last] = [await office.supporter(), await office.supporter()];
  const email = newAddress();
  await invitedBy(first, email);
  await invitedBy(last, email);
  await (await signUp(email)).verify();

  expect(await credit(first)).toEqual({ score: 20, referrals: 0 });
  expect(await credit(last)).toEqual({ score: 60, referrals: 1 });
});

test("a member who is added by name has joined, until the address is corrected", async () => {
  const [owner, email] = [await office.supporter(), newAddress()];
  await (await signUp(email)).verify();
  const id = await owner.addContact({ contact_email: email });
  expect(await statuses(owner)).toEqual(["joined"]);
  expect(await credit(owner)).toEqual({ score: 10, referrals: 0 });

  const changes = { contact_email: newAddress() };
  await owner.attempt("contact.edit", { id, changes, seen: {}, consents: [] });
  expect(await owner.storedContacts()).toMatchObject([{ status: "imported", joined_at: null }]);
});

test("an import that held a member can be undone whole", async () => {
  const [owner, contact_email] = [await office.supporter(), newAddress()];
  await (await signUp(contact_email)).verify();
  const [id, import_id] = [crypto.randomUUID(), crypto.randomUUID()];
  const contacts = [{ id, contact_name: "Pat Lee", contact_email }];
  await owner.attempt("contact.import", { import_id, contacts });
  expect(pastImports(await owner.pulled("supporter_contacts"))).toMatchObject([
    { removable: [{ status: "joined" }] },
  ]);

  await owner.attempt("contact.undo_import", { import_id, contact_ids: [id] });
  expect(await statuses(owner)).toEqual([]);
});

test("a member's address alone shows nothing, and is sent no invitation by any road", async () => {
  const [byPhone, bySite] = [await office.supporter(), await office.supporter()];
  const email = newAddress();
  await (await signUp(email, { first_name: "Ada", last_name: "Voss" })).verify();
  const id = await byPhone.addContact({ contact_email: email });
  expect(await statuses(byPhone)).toEqual(["imported"]);

  await ask(byPhone, "send", id);
  expect((await office.invite(bySite, [email])).body).toMatchObject({
    queued: 0,
    leftOut: [{ reason: "already_joined" }],
  });
  expect(await office.dispatch()).toEqual([]);
  expect([await statuses(byPhone), await statuses(bySite)]).toEqual([["joined"], ["joined"]]);
});

test("an unverified owner learns nothing, and an unverified account stops nothing", async () => {
  const [owner, member, claimed] = [
    await newSupporter(office.campaign),
    newAddress(),
    newAddress(),
  ];
  await (await signUp(member)).verify();
  await signUp(claimed);
  expect((await office.invite(owner, [member, claimed])).body).toMatchObject({ waiting: 2 });
  expect(await statuses(owner)).toEqual(["imported", "imported"]);

  await verify(owner);
  expect(recipients(await office.dispatch())).toEqual([claimed]);
  expect((await statuses(owner)).sort()).toEqual(["invited", "joined"]);
});

test("a spouse at the address has not joined, and is not asked to by a reminder or a share", async () => {
  const [owner, contact_email] = [await office.supporter(), newAddress()];
  const spouse = await owner.addContact({ contact_email, contact_name: "Dale Lee" });
  await ask(owner, "send", spouse);
  await office.dispatch();
  await owner.addContact({ contact_email, contact_name: "Jo Marsh" });
  await owner.addContact({ contact_email, contact_name: "Pat Lee" });
  await (await signUp(contact_email)).verify();
  expect(await statuses(owner)).toEqual(["invited", "imported", "joined"]);

  await office.wait("4 days");
  await query("update public.supporter_contacts set invited_at = invited_at - interval '4 days'");
  await ask(owner, "remind", spouse);
  await owner.attempt("invite.share", { contact_id: spouse, issue_id: "energy", message: "Look." });
  const [share, ...others] = await office.dispatch();
  expect(others).toEqual([]);
  expect(share.text).toContain("Look.");
  expect(share.text).not.toContain("/invitation");
  expect(await statuses(owner)).toEqual(["invited", "imported", "joined"]);
});

test("a contact who is linked to an account at another address has joined, until unlinked", async () => {
  const [staff, owner] = [await office.staff(), await office.supporter()];
  const id = await invitedBy(owner, newAddress());
  const pat = await signUp(newAddress());
  await pat.verify();
  const follow = () => query("select public.follow_linked_contacts()");

  await ask(owner, "remind", id);
  await rpc(staff, "link_records", { one_id: id, other_id: pat.id });
  await follow();
  expect(await statuses(owner)).toEqual(["joined"]);
  expect(await office.dispatch()).toEqual([]);

  await rpc(staff, "unlink_records", { record_ids: [id] });
  await follow();
  expect(await owner.storedContacts()).toMatchObject([{ status: "invited", joined_at: null }]);
  expect(await credit(owner)).toEqual({ score: 20, referrals: 0 });
});

test("the upgrade finds the members whom 0.1.0 left invited", async () => {
  const database = await upgradedAfter(
    "0.1.0",
    `do $$ begin
      insert into auth.users (id, email, raw_user_meta_data)
      select md5(name)::uuid, name || '@example.com', jsonb_build_object('first_name', name, 'last_name', 'Lee')
      from unnest('{owner, pat, sam}'::text[]) as name;
      update public.profiles set email_verified = true where first_name <> 'sam';
      insert into public.supporter_contacts (supporter_id, contact_name, contact_email, status, invited_at)
      select md5('owner')::uuid, name || ' Lee', name || '@example.com', 'invited', now()
      from unnest('{Pat, Sam}'::text[]) as name;
    end $$`,
  );
  const contacts = database.selectFrom("supporter_contacts").orderBy("contact_name");
  expect(await contacts.select(["status", "joined_by"]).execute()).toEqual([
    { status: "joined", joined_by: "address" },
    { status: "invited", joined_by: null },
  ]);
});
