import { expect, test } from "vitest";
import { newPersonalToken } from "#domain/contacts/outreach.ts";
import { useDistrict } from "../support/district.ts";
import { apiClient, newCaptain, newSupporter } from "../support/people.ts";
import { signUpWith } from "../support/sign-ups.ts";

const district = useDistrict();

async function ownerWithContact(fields = {}) {
  const owner = await newSupporter(district.campaign);
  return { owner, id: await owner.addContact(fields) };
}

async function link(owner, contact_id, token = newPersonalToken()) {
  expect(await owner.attempt("contact.link", { contact_id, token })).toBe("applied");
  return token;
}

async function emailedToken(id) {
  const token = crypto.randomUUID();
  const statement = "update public.supporter_contacts set invitation_token = $2 where id = $1";
  await district.campaign.query(statement, [id, token]);
  return token;
}

async function shownBy(token) {
  return (await (await apiClient(district.campaign)).rpc("get_invitation", { token })).data;
}

const join = (contact_token, ref?) => signUpWith({ contact_token, ref }, district.campaign);

const accept = async ({ api }, invitation_token_param) =>
  (await api.rpc("handle_invitation_signup", { invitation_token_param }).throwOnError()).data;

const referralsOf = async ({ api }) => (await api.from("referrals").select()).data;

test.for([0, 2])(
  "personal links and an e-mailed one all work until one is used (%i)",
  async (used) => {
    const { owner, id } = await ownerWithContact();
    const tokens = [await link(owner, id), await link(owner, id), await emailedToken(id)];
    const names = { inviter_first_name: "Robin", first_name: "Pat" };
    expect(await Promise.all(tokens.map(shownBy))).toMatchObject([
      { ...names, email: "" },
      { ...names, email: "" },
      { ...names, email: "pat@example.com" },
    ]);

    const friend = await join(tokens[used]);
    await join(tokens[1]);
    expect(await owner.storedContacts()).toMatchObject([
      { status: "joined", converted_user_id: friend.id },
    ]);
    expect(await referralsOf(owner)).toHaveLength(1);
    for (const token of [...tokens, await link(owner, id)]) expect(await shownBy(token)).toBeNull();
  },
);

test("a friend who is quicker than the phone is credited at once, and joined when it syncs", async () => {
  const { owner, id } = await ownerWithContact();
  const token = newPersonalToken();
  const [{ referral_code }] = await owner.pulled("activists");
  expect(await shownBy(token)).toMatchObject({ inviter_first_name: "", first_name: "" });

  const friend = await join(token, referral_code);
  await join(token);
  expect(await referralsOf(owner)).toHaveLength(1);
  expect(await owner.storedContacts()).toMatchObject([{ status: "imported" }]);

  await link(owner, id, token);
  expect(await owner.storedContacts()).toMatchObject([
    { status: "joined", converted_user_id: friend.id },
  ]);
  expect(await referralsOf(owner)).toHaveLength(1);
});

test("a link cannot be moved to another contact, be guessable, or join its own maker", async () => {
  const [first, second] = [await ownerWithContact(), await ownerWithContact()];
  const token = newPersonalToken();
  await accept(first.owner, token);
  await link(first.owner, first.id, token);
  await link(second.owner, second.id, token);
  expect(await second.owner.attempt("contact.link", { contact_id: second.id, token: "p1" })).toBe(
    "malformed",
  );

  const friend = await join(token);
  expect(await first.owner.storedContacts()).toMatchObject([{ converted_user_id: friend.id }]);
  expect(await second.owner.storedContacts()).toMatchObject([{ status: "imported" }]);
});

test("one account is the convert of one contact of each supporter", async () => {
  const [{ owner, id }, other] = [await ownerWithContact(), await ownerWithContact()];
  const friend = await join(await link(owner, id));
  const twin = await owner.addContact();

  expect(await accept(friend, await link(owner, twin))).toBe(false);
  expect(await accept(friend, await emailedToken(twin))).toBe(false);
  expect(await accept(friend, await emailedToken(other.id))).toBe(true);
});

test("the captain and the staff, who can read a token, cannot spend it", async () => {
  const { id } = await ownerWithContact({ precinct_id: district.west });
  const token = await emailedToken(id);

  expect(await accept(await newCaptain(district.staff, district.west), token)).toBe(false);
  expect(await accept(district.staff, token)).toBe(false);
  expect(await accept(await newCaptain(district.staff, district.middle), token)).toBe(true);
});
