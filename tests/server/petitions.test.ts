import { beforeAll, expect, test } from "vitest";
import { sharedCampaign } from "../support/campaign.ts";
import { apiClient, newSupporter, newVerifiedSupporter } from "../support/people.ts";

let campaign;
let visitor;

beforeAll(async () => {
  campaign = await sharedCampaign();
  visitor = await apiClient(campaign);
});

const newAddress = () => `${crypto.randomUUID()}@example.com`;

function sign(api, email, fields = {}) {
  const signature = { issue_id: "energy", name: "Pat Lee", email, ...fields };
  return api.from("issue_petitions").insert(signature, { count: "exact" });
}

const signatures = (email) =>
  campaign.query("select * from public.issue_petitions where lower(email) = $1 order by issue_id", [
    email,
  ]);

test("a second signature is passed over, and nothing in the answer shows it", async () => {
  const email = newAddress();
  const first = await sign(visitor, email);
  const second = await sign(visitor, email.toUpperCase(), { name: "Someone Else" });
  await sign(visitor, email, { issue_id: "work" });

  expect(first.status).toBe(201);
  expect(second).toEqual(first);
  expect(await signatures(email)).toMatchObject([
    { issue_id: "energy", name: "Pat Lee", state: "IA", user_id: null },
    { issue_id: "work" },
  ]);
});

test("a signature is the caller's, whomever it names", async () => {
  const [signer, named] = [await newSupporter(), await newSupporter()];
  const email = newAddress();
  await sign(visitor, email, { user_id: named.id });
  await sign(signer.api, email, { user_id: named.id, issue_id: "work" });
  expect(await signatures(email)).toMatchObject([{ user_id: null }, { user_id: signer.id }]);
});

test("an earlier signature joins an account when its address is verified", async () => {
  const { id, credentials } = await newSupporter();
  await sign(visitor, credentials.email);
  expect(await signatures(credentials.email)).toMatchObject([{ user_id: null }]);

  await campaign.query("update public.profiles set email_verified = true where user_id = $1", [id]);
  expect(await signatures(credentials.email)).toMatchObject([{ user_id: id }]);
});

const hasSigned = async ({ api }, issue = "energy") =>
  (await api.rpc("has_signed_petition", { issue }).throwOnError()).data;

test("a member is told which petitions they have signed, signed in or not", async () => {
  const [member, other] = [await newVerifiedSupporter(), await newVerifiedSupporter()];
  await sign(member.api, member.credentials.email);
  expect([
    await hasSigned(member),
    await hasSigned(member, "work"),
    await hasSigned(other),
  ]).toEqual([true, false, false]);
  await sign(visitor, member.credentials.email, { issue_id: "work" });
  expect(await hasSigned(member, "work")).toBe(true);
});

test("an unverified account learns nothing of its address's earlier signature", async () => {
  const person = await newSupporter();
  await sign(visitor, person.credentials.email);
  expect(await hasSigned(person)).toBe(false);
  await sign(person.api, person.credentials.email);
  expect(await hasSigned(person)).toBe(true);
});

test("someone who signed and then made an account has signed, before verifying", async () => {
  const person = await newSupporter();
  await campaign.query(
    `insert into public.leads (first_name, last_name, email, source, converted_to_user_id)
    values ('Pat', 'Lee', $1, 'issue_petition_energy', $2)`,
    [person.credentials.email, person.id],
  );
  expect([await hasSigned(person), await hasSigned(person, "work")]).toEqual([true, false]);
});

test("a bot's signature is dropped, and neither visitors nor supporters read any", async () => {
  const email = newAddress();
  expect((await sign(visitor, email, { website: "spam" })).error).toBeNull();
  expect(await signatures(email)).toEqual([]);

  await sign(visitor, email);
  expect((await visitor.from("issue_petitions").select()).error.code).toBe("42501");
  expect((await (await newSupporter()).api.from("issue_petitions").select()).data).toEqual([]);
});

test("a verified person can download their signatures and leads, and erase them", async () => {
  const { api, credentials } = await newVerifiedSupporter();
  const { email } = credentials;
  const body = { firstName: "Pat", lastName: "Lee", email, source: "get_updates" };
  await visitor.functions.invoke("capture-lead", { body });
  await sign(visitor, email);

  const { data } = await api.rpc("export_my_data").throwOnError();
  expect(data.forms).toMatchObject({ leads: [{ email }], issue_petitions: [{ email }] });
  await api.rpc("delete_my_account", { password: credentials.password }).throwOnError();
  expect(await signatures(email)).toEqual([]);
  expect(await campaign.query("select from public.leads where email = $1", [email])).toEqual([]);
});

test("the counters cover only the caller's contacts, and count joined as invited", async () => {
  const [person, other] = [await newSupporter(), await newSupporter()];
  await other.addContact();
  for (const status of ["imported", "invited", "joined"]) {
    const change = "update public.supporter_contacts set status = $2 where id = $1";
    await campaign.query(change, [await person.addContact(), status]);
  }
  const { data } = await person.api.rpc("get_invite_counts").single();
  expect(data).toEqual({ added: 3, sent: 2, joined: 1 });
});
