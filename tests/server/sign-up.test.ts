import { expect, test } from "vitest";
import { openCampaign, sharedCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { apiClient, newSupporter } from "../support/people.ts";
import { newStaffCode, queuedFor, signUpWith } from "../support/sign-ups.ts";

async function validate(campaign, invitation_code) {
  const visitor = await apiClient(campaign);
  return (await visitor.rpc("validate_invitation", { invitation_code })).data;
}

async function roleGivenBy(invitation_code, campaign?) {
  const person = await signUpWith({ invitation_code, role: "staff" }, campaign);
  return (await person.profile()).role;
}

function consentsOf({ campaign, id }) {
  return campaign.query(
    "select channel, typed_as as address, wording from private.consent_ledger where record_id = $1",
    [id],
  );
}

test("an invitation code gives its role once, however it is typed", async () => {
  const campaign = await sharedCampaign();
  const code = await newStaffCode(campaign);
  expect(await validate(campaign, code)).toEqual({ valid: true, role: "staff" });

  expect(await roleGivenBy(code.toLowerCase().replaceAll("-", " "))).toBe("staff");
  expect(await validate(campaign, code)).toEqual({ valid: false, role: null });
  expect(await roleGivenBy(code)).toBe("activist");
});

test("an expired or made-up code gives no role", async () => {
  const campaign = await sharedCampaign();
  const code = await newStaffCode(campaign);
  await campaign.query("update private.invitation_codes set expires_at = now()");

  expect(await validate(campaign, code)).toMatchObject({ valid: false });
  expect([await roleGivenBy(code), await roleGivenBy("STAFF")]).toEqual(["activist", "activist"]);
});

test("only the campaign's own server makes codes", async () => {
  const { api } = await newSupporter();
  const { error } = await api.rpc("create_invitation_code", { invited_role: "staff" });
  expect(error.code).toBe("42501");
});

test("on PostgreSQL, of eight sign-ups at one moment with one code, one is staff", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await openCampaign("PostgreSQL");
  context.onTestFinished(campaign.close);
  const code = await newStaffCode(campaign);

  const roles = await Promise.all(Array.from({ length: 8 }, () => roleGivenBy(code, campaign)));
  expect(roles.filter((role) => role === "staff")).toHaveLength(1);
});

test("a sign-up keeps the address and the consent's wording, and guesses the precinct", async () => {
  const home = { address: "12 Oak St", city: "Ames", state: "IA" };
  const person = await signUpWith({
    ...home,
    zip_code: "50010-1234",
    phone: "515-555-0100",
    email_consent: "Mail me",
    sms_consent: "Text me",
  });
  const { data: likeliest } = await person.api
    .from("zip_code_precincts")
    .select("precinct_id")
    .match({ zip_code: "50010", is_primary: true })
    .single();

  expect(await person.activist()).toMatchObject({ ...home, ...likeliest, zip_code: "50010" });
  expect(await consentsOf(person)).toEqual([
    { channel: "email", address: person.credentials.email, wording: "Mail me" },
    { channel: "text", address: "515-555-0100", wording: "Text me" },
  ]);
});

test("metadata that makes no sense is passed over, and the account is made", async () => {
  const person = await signUpWith({
    city: "x".repeat(500),
    zip_code: "five",
    phone: "12",
    sms_consent: "Text me",
    email_consent: false,
    ref: { code: 1 },
    contact_token: [],
    invitation_code: 7,
  });
  expect(await person.activist()).toMatchObject({ zip_code: null, precinct_id: null });
  expect(await consentsOf(person)).toEqual([]);
  expect(await queuedFor(person, "verification")).toHaveLength(1);
});

test("a visitor lists no profiles, and a supporter only their own", async () => {
  const person = await newSupporter();
  const visitor = await apiClient(person.campaign);
  expect((await visitor.from("profiles").select()).error.code).toBe("42501");
  expect((await person.api.from("profiles").select()).data).toMatchObject([{ user_id: person.id }]);
});

test.for([
  ["validate_invitation", { invitation_code: "guess" }],
  ["get_invitation", { token: "guess" }],
  ["verify_email_link", { token: "guess" }],
])("a network that asks %s too often must wait", async ([name, input], { onTestFinished }) => {
  const campaign = await sharedCampaign();
  const visitor = await apiClient(campaign);
  onTestFinished(() => campaign.query("delete from private.rate_limits where name = $1", [name]));

  expect((await visitor.rpc(name, input)).status).toBe(200);
  await campaign.query("update private.rate_limits set used = 1000 where name = $1", [name]);
  expect((await visitor.rpc(name, input)).status).toBe(429);
});
