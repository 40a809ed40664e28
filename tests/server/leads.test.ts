import { beforeAll, describe, expect, test } from "vitest";
import { callAsVisitor } from "#backend/visitor-calls.ts";
import { ORIGIN, sharedCampaign } from "../support/campaign.ts";
import { standingOf } from "../support/consent.ts";
import { apiClient, newStaffMember, newSupporter } from "../support/people.ts";

let campaign;

beforeAll(async () => {
  campaign = await sharedCampaign();
});

function newLead(fields = {}) {
  const email = `${crypto.randomUUID()}@example.com`;
  return { firstName: "Pat", lastName: "Lee", email, source: "join_campaign", ...fields };
}

const capture = (lead) => callAsVisitor(campaign.server, "/functions/v1/capture-lead", lead);

const stored = ({ email }) =>
  campaign.query("select * from public.leads where lower(email) = lower($1)", [email]);

async function signUp(email, data = {}) {
  const { auth } = await apiClient(campaign);
  return (await auth.signUp({ email, password: "long enough", options: { data } })).data.user.id;
}

describe("capture-lead", () => {
  test("stores the whole form, with the wording of each consent", async () => {
    const lead = newLead({
      firstName: " Zoë ",
      phone: "712-555-0134",
      streetAddress: "12 Oak St",
      city: "",
      state: "ia",
      zipCode: "50010",
      issueId: "energy",
      issueTitle: "Power",
      emailConsent: "You may e-mail me.",
      smsConsent: "You may text me.",
      status: "Account Created",
    });
    const { value } = await capture(lead);

    expect(value.lead_id).toBe(value.leadId);
    expect(await stored(lead)).toMatchObject([
      {
        id: value.leadId,
        first_name: "Zoë",
        phone: "712-555-0134",
        street_address: "12 Oak St",
        city: null,
        state: "IA",
        zip_code: "50010",
        issue_id: "energy",
        email_consent: "You may e-mail me.",
        sms_consent: "You may text me.",
        status: "New",
        converted_to_user_id: null,
      },
    ]);
  });

  test("stores a double tap once, and its id cannot be used to rewrite it", async () => {
    const lead = newLead({ id: crypto.randomUUID() });
    const [first, second] = await Promise.all([capture(lead), capture(lead)]);
    await capture({ ...lead, firstName: "Mallory" });

    expect(second).toEqual(first);
    expect(await stored(lead)).toMatchObject([{ first_name: "Pat" }]);
  });

  test("does not give a lead's id to someone who knows only the address", async () => {
    const lead = newLead();
    expect((await capture(lead)).value.leadId).not.toBe((await capture(lead)).value.leadId);
  });

  test("thanks a bot, and stores nothing", async () => {
    const lead = newLead({ website: "https://spam.example" });
    expect((await capture(lead)).status).toBe("done");
    expect(await stored(lead)).toEqual([]);
  });

  test.for([
    ["no last name", { lastName: " " }, /last name/],
    ["half an address", { email: "pat@" }, /whole e-mail/],
    ["consent to texts and no phone", { smsConsent: "Yes" }, /phone number/],
    ["a long name", { firstName: "x".repeat(61) }, /too long/],
    ["too much of anything", { padding: "x".repeat(20_000) }, /larger than/],
  ])("refuses %s", async ([, fields, words]) => {
    const lead = newLead(fields);
    expect((await capture(lead)).message).toMatch(words);
    expect(await stored(lead)).toEqual([]);
  });

  test("lets a hall of 300 try three times each, and then limits that network alone", async () => {
    async function statusFrom(address) {
      const headers = { apikey: campaign.backend.keys.publishable, "x-forwarded-for": address };
      const init = { method: "POST", headers, body: JSON.stringify(newLead()) };
      return (await campaign.fetch(`${ORIGIN}/functions/v1/capture-lead`, init)).status;
    }
    const setLatestCount = (used) =>
      campaign.query(
        `update private.rate_limits set used = $1 where name = 'capture-lead'
        and ends_at = (select max(ends_at) from private.rate_limits where name = 'capture-lead')`,
        [used],
      );

    await statusFrom("192.0.2.1");
    await setLatestCount(899);
    expect(await statusFrom("192.0.2.1")).toBe(200);
    await setLatestCount(1000);
    expect(await statusFrom("192.0.2.1")).toBe(429);
    expect(await statusFrom("192.0.2.2")).toBe(200);
  });
});

test("only staff read leads, and no client changes one", async () => {
  const id = (await capture(newLead())).value.leadId;
  const [visitor, supporter] = [await apiClient(campaign), (await newSupporter()).api];
  const staff = (await newStaffMember()).api;
  const read = (api) => api.from("leads").select().eq("id", id);

  expect((await read(visitor)).error.code).toBe("42501");
  expect((await read(supporter)).data).toEqual([]);
  expect((await read(staff)).data).toHaveLength(1);
  for (const api of [visitor, supporter]) {
    const { error } = await api.from("leads").update({ status: "Account Created" }).eq("id", id);
    expect(error.code).toBe("42501");
  }
});

describe("a lead's consent to texts, at its sign-up", () => {
  const AGREED = "You may text me.";

  test.for([
    ["stands when it is given again", "712-555-0171", { phone: "(712) 555-0171" }, true],
    ["ends when the box is unticked", "712-555-0172", { sms_consent: null }, false],
    ["ends when the number is corrected", "712-555-0173", { phone: "712-555-0174" }, false],
    ["ends when the number is removed", "712-555-0175", { phone: null }, false],
    ["stands at anyone else's", "712-555-0176", { lead_id: null, sms_consent: null }, true],
  ])("%s", async ([, phone, changes, granted]) => {
    const lead = newLead({ phone, smsConsent: AGREED });
    const { value } = await capture(lead);
    await signUp(lead.email, { lead_id: value.leadId, phone, sms_consent: AGREED, ...changes });

    expect(await standingOf(campaign, phone)).toBe(granted ? "agreed" : "not_asked");
  });
});

describe("a lead becomes an account", () => {
  test("at a sign-up with its id and its address, however that is capitalized", async () => {
    const lead = newLead();
    const { value } = await capture({ ...lead, email: lead.email.toUpperCase() });
    const userId = await signUp(lead.email, { lead_id: value.leadId });
    expect(await stored(lead)).toMatchObject([
      { status: "Account Created", converted_to_user_id: userId },
    ]);
  });

  test("never by its id under another address", async () => {
    const lead = newLead();
    await signUp(newLead().email, { lead_id: (await capture(lead)).value.leadId });
    expect(await stored(lead)).toMatchObject([{ status: "New" }]);
  });

  test("by its address alone, only once that is verified", async () => {
    const lead = newLead();
    await capture(lead);
    const userId = await signUp(lead.email, { lead_id: "not an id" });
    expect(await stored(lead)).toMatchObject([{ status: "New", converted_to_user_id: null }]);

    const verify = "update public.profiles set email_verified = true where user_id = $1";
    await campaign.query(verify, [userId]);
    expect(await stored(lead)).toMatchObject([
      { status: "Account Created", converted_to_user_id: userId },
    ]);
  });
});
