import { beforeEach, expect, test } from "vitest";
import { LEFT_OUT_OF_BULK } from "#domain/messages/bulk-invitation.ts";
import { optOut } from "../support/consent.ts";
import { newStaffMember, newSupporter, serviceClient } from "../support/people.ts";
import { newAddress, recipients, usePostOffice } from "../support/post-office.ts";

const office = usePostOffice();
const query = (...given) => office.campaign.query(...given);

let staff;
let owner;
let precinct_id;

beforeEach(async () => {
  [staff, owner] = [await office.supporter(), await office.supporter()];
  await query("update public.profiles set role = 'staff' where user_id = $1", [staff.id]);
  [{ id: precinct_id }] = await query(`
    insert into public.precincts (pctid_txt, name, county)
    values (gen_random_uuid(), 'Ward 1', 'Clay') returning id`);
});

async function add(changes = "", contact_email = newAddress(), by = owner, consents = []) {
  const id = await by.addContact({
    precinct_id,
    contact_email,
    contact_phone_number: "7125550100",
    consents,
  });
  if (changes) await query(`update public.supporter_contacts set ${changes} where id = $1`, [id]);
  return { id, contact_email };
}

const send = (more = {}, by = staff) =>
  office.call(by, "send-precinct-invites", {
    precinctIds: [precinct_id],
    message: "Come.",
    ...more,
  });

const ask = async (name, args = {}) => (await staff.api.rpc(name, args).throwOnError()).data;

async function preview() {
  const rows = await ask("preview_precinct_invites", { precinct_ids: [precinct_id] });
  return Object.fromEntries(rows.map(({ reason, contacts }) => [reason ?? "going", contacts]));
}

const link = (one, other) => ask("link_records", { one_id: one.id, other_id: other.id });

async function elsewhere() {
  const [{ id }] = await query(`
    insert into public.precincts (pctid_txt, name, county)
    values (gen_random_uuid(), 'Ward 2', 'Clay') returning id`);
  return `precinct_id = '${id}'`;
}

const invited = (ago: string) => `status = 'invited', invited_at = now() - interval '${ago}'`;

const campaigns = () => staff.api.from("precinct_invite_campaigns");

async function newCampaign(message_template = null) {
  const fields = {
    message_template,
    campaign_name: "Spring",
    target_precincts: [precinct_id],
    target_counties: ["Wrong"],
  };
  const { data } = await campaigns().insert(fields).select().single().throwOnError();
  return { ...data, read: async () => (await campaigns().select().eq("id", data.id)).data[0] };
}

test("the preview says who is left out and why, and the send does just that", async () => {
  const [recently, queued] = [newAddress(), newAddress()];
  await office.invite(await office.supporter(), [recently]);
  await office.dispatch();
  await add("", recently);
  await add("", queued);
  await office.invite(owner, [queued]);

  const going = await add();
  await add("", going.contact_email.toUpperCase());
  await add("", null);
  await add("do_not_contact = true");
  await link(going, await add("", newAddress(), await office.supporter()));
  await add("", staff.credentials.email);
  await add("", newAddress(), await newSupporter(office.campaign));
  const refusing = newAddress();
  await add("", refusing, owner, [
    { channel: "email", address: refusing, granted: false, wording: "No" },
  ]);
  const optedOut = await add();
  await optOut({ query }, optedOut.contact_email);
  await query("insert into private.addresses (address, bounced_at) values ($1, now())", [
    (await add()).contact_email,
  ]);
  for (const passedOver of ["status = 'invited'", "status = 'joined'", "archived_at = now()"]) {
    await add(passedOver);
  }

  const { over_limit, ...reasons } = LEFT_OUT_OF_BULK;
  const leftOut = Object.fromEntries(Object.keys(reasons).map((reason) => [reason, 1]));
  expect(await preview()).toEqual({ going: 1, ...leftOut });
  expect((await send()).body).toMatchObject({ queued: 1, leftOut });

  const emails = (await office.dispatch()).filter(({ subject }) => /invited/.test(subject));
  expect(recipients(emails)).toEqual([queued, going.contact_email]);
  expect(emails[1].text).toContain("A volunteer gave the campaign your address.");
});

test("among many contacts a send chooses first, and again if another has gone meanwhile", async () => {
  const service = await serviceClient(office.campaign);
  const asked = { send_id: crypto.randomUUID(), sender: staff.id, precinct_ids: [precinct_id] };
  const step = () =>
    service.rpc("start_bulk_send", { ...asked, target_status: "all", words: "Come.", step: 0 });
  await add();
  expect((await step()).status).toBe(424);
  expect((await send()).body).toMatchObject({ queued: 1 });

  await add();
  const { id: moving } = await add();
  expect((await step()).status).toBe(424);
  await query(`update public.supporter_contacts set ${await elsewhere()} where id = $1`, [moving]);
  expect((await step()).data).toMatchObject({ queued: 1, leftOut: { already_queued: 1 } });
});

const UNFIT = {
  "has no e-mail": () => add(invited("9 days"), null),
  "is in another precinct": async () => add(await elsewhere()),
  "was invited long ago in another precinct": async () =>
    add(`${await elsewhere()}, ${invited("9 days")}`),
  "has an unverified owner": async () => add("", newAddress(), await newSupporter(office.campaign)),
  async bounced() {
    const contact = await add();
    const bounce = "insert into private.addresses (address, bounced_at) values ($1, now())";
    await query(bounce, [contact.contact_email]);
    return contact;
  },
};

test.for(Object.keys(UNFIT))(
  "a person is invited once, though their first contact %s",
  async (why) => {
    const [unfit, fit, spare] = [await UNFIT[why](), await add(), await add()];
    await link(unfit, fit);
    await link(fit, spare);

    expect((await send()).body).toMatchObject({ queued: 1, leftOut: { linked_duplicate: 1 } });
    const emails = (await office.dispatch()).filter(({ subject }) => /invited/.test(subject));
    expect(recipients(emails)).toEqual([fit.contact_email]);
  },
);

const FORBIDDING = {
  do_not_contact: async () => add(`${await elsewhere()}, do_not_contact = true`),
  recently_invited: async () => add(`${await elsewhere()}, ${invited("2 days")}`),
  already_member: () => office.supporter(),
  async opted_out() {
    const contact = await add(await elsewhere());
    await optOut({ query }, contact.contact_email);
    return contact;
  },
};

test.for(Object.keys(FORBIDDING))(
  "%s holds for the person, and for mail that waits",
  async (reason) => {
    const [contact, other] = [await add(), await FORBIDDING[reason]()];
    const { id } = (await send()).body;
    await link(contact, other);

    expect(await preview()).toEqual({ [reason.replace("recently_invited", "already_queued")]: 1 });
    expect(await office.dispatch()).toEqual([]);
    expect((await ask("get_bulk_sends"))[0]).toMatchObject({ id, sent: 0, skipped: 1 });
    expect(await preview()).toEqual(reason === "already_member" ? {} : { [reason]: 1 });
  },
);

test("an opt-out holds for the person once a merge has dropped its address", async () => {
  const [kept, merged] = [await add(), await add()];
  await optOut({ query }, merged.contact_email);
  await send();
  await ask("merge_contacts", { kept_id: kept.id, merged_id: merged.id });

  expect(await office.dispatch()).toEqual([]);
  expect(await preview()).toEqual({ opted_out: 1 });
});

test("a stranger's opt-out at a mistyped address does not hold once that is corrected", async () => {
  const { id, contact_email } = await add();
  await optOut({ query }, contact_email);
  await owner.attempt("contact.edit", {
    id,
    changes: { contact_email: newAddress() },
    consents: [],
  });
  expect(await preview()).toEqual({ going: 1 });
});

test("someone who has had an invitation gets one reminder, and no invitation at another address", async () => {
  const [fresh, earlier] = [await add(), await add(invited("4 days"))];
  await link(fresh, earlier);
  expect(await preview()).toEqual({ linked_duplicate: 1 });

  await send({ targetStatus: "all" });
  expect(await office.dispatch()).toMatchObject([
    { to: earlier.contact_email, subject: expect.stringContaining("reminder") },
  ]);
});

test("a send that is asked for twice goes once, past the supporters' caps, and earns nothing", async () => {
  for (let count = 0; count < 3; count++) await add();
  const id = crypto.randomUUID();
  expect((await send({ id })).body).toMatchObject({ id, queued: 3 });
  expect((await send({ id })).body).toMatchObject({ id, queued: 3 });
  expect((await send()).body.error).toBe("No uninvited contacts found in selected precincts");

  const caps = { PORCHLIGHT_SUPPORTER_CAP: "1", PORCHLIGHT_CAMPAIGN_CAP: "1" };
  expect(await office.dispatch(caps)).toHaveLength(3);
  await office.invite(owner, [newAddress()]);
  expect(await office.dispatch(caps)).toHaveLength(1);
  expect((await ask("get_bulk_sends"))[0]).toMatchObject({ id, sent: 3, waiting: 0 });
  expect(await ask("get_impact_score")).toBe(0);
});

test("cancelling stops those that wait and those being retried, who can be invited later", async () => {
  const contacts = [await add(), await add()];
  const { id } = (await send()).body;
  const [{ claim_messages }] = await query("select public.claim_messages(1, 0, 9, 9)");
  expect(claim_messages.messages).toHaveLength(1);

  await ask("cancel_bulk_send", { send_id: id });
  await office.wait("1 hour");
  expect(await office.dispatch()).toEqual([]);
  expect((await ask("get_bulk_sends"))[0]).toMatchObject({ id, sent: 0, waiting: 0, skipped: 2 });
  expect(await owner.storedContacts()).toMatchObject(
    contacts.map(() => ({ status: "imported", invitation_problem: null })),
  );
  expect(await preview()).toEqual({ going: 2 });
});

test("a campaign counts each person once, and whoever joins by its link", async () => {
  const [older, campaign] = [await newCampaign(), await newCampaign()];
  expect(campaign).toMatchObject({
    target_counties: ["Clay"],
    total_contacts: 0,
    campaign_status: "active",
  });
  for (let count = 0; count < 2; count++) await add();
  await send();
  expect(await campaign.read()).toMatchObject({ total_contacts: 2, invites_sent: 0 });
  const [email] = await office.dispatch();

  await office.wait("4 days");
  await query("update public.supporter_contacts set invited_at = now() - interval '4 days'");
  await send({ targetStatus: "invited", campaignId: campaign.id });
  expect((await office.dispatch()).map(({ subject }) => /reminder/.test(subject))).toEqual([
    true,
    true,
  ]);

  const [, invitation_token_param] = /token=(\w+)/.exec(email.text);
  const friend = await newSupporter(office.campaign);
  await friend.api.rpc("handle_invitation_signup", { invitation_token_param }).throwOnError();
  expect(await campaign.read()).toMatchObject({ invites_sent: 2, conversions: 1 });
  expect(await older.read()).toMatchObject({ invites_sent: 0, conversions: 0 });
});

test("a send with other words does not count for the campaign beside it", async () => {
  const campaign = await newCampaign("Pie at seven.");
  for (const message of ["Come.", "Pie at seven."]) {
    await add();
    await send({ message });
    await office.dispatch();
  }
  expect(await campaign.read()).toMatchObject({ invites_sent: 1 });
});

test("a bounce and a resend count as one person invited", async () => {
  const campaign = await newCampaign();
  const { id, contact_email } = await add();
  await send();
  await office.dispatch();
  const [message] = await office.outbox();
  await query("select public.record_email_event('a bounce', 'bounced', $1, $2)", [
    contact_email,
    message.id,
  ]);
  expect(await campaign.read()).toMatchObject({ invites_sent: 0 });

  await query("update public.supporter_contacts set contact_email = $2 where id = $1", [
    id,
    newAddress(),
  ]);
  await send();
  await office.dispatch();
  expect(await campaign.read()).toMatchObject({ invites_sent: 1 });
});

test("an ended campaign, an unverified sender and a wrong status are refused by name", async () => {
  await add();
  const { id } = await newCampaign();
  await campaigns().update({ campaign_status: "completed" }).eq("id", id).throwOnError();
  expect((await send({ campaignId: id })).body.error).toBe("That campaign has ended.");
  expect((await send({}, await newStaffMember(office.campaign))).body.error).toMatch(
    /verify your email/,
  );
  expect((await send({ targetStatus: "joined" })).status).toBe(400);
  expect(await preview()).toEqual({ going: 1 });
});

test("one send takes at most 5,000", async () => {
  await query(
    `insert into public.supporter_contacts (supporter_id, precinct_id, contact_name, contact_email)
    select $1, $2, 'Guest', n || '@many.example' from generate_series(1, 5002) as n`,
    [owner.id, precinct_id],
  );
  expect(await preview()).toEqual({ going: 5000, over_limit: 2 });
});
