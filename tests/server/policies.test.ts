import { beforeAll, expect, test } from "vitest";
import { queryAs } from "../support/as-person.ts";
import { addBank, callInput, newCaller, takeSheet } from "../support/calls.ts";
import {
  apiClient,
  applicationInput,
  deactivate,
  eventInput,
  mutation,
  newCaptain,
  newStaffMember,
  newSupporter,
} from "../support/people.ts";
import { addQuiz } from "../support/quizzes.ts";
import { addTurf, assign } from "../support/turfs.ts";

const CONSENT = { channel: "email", address: "pat@example.com", granted: true, wording: "Yes" };

const CARD = { first_name: "Pat", last_name: "Lee", email: "pat@example.com" };

let owner;
let other;
let captain;
let contactId;
let here;
let nextDoor;
let turf;
let caller;
let line;

beforeAll(async () => {
  const staff = await newStaffMember();
  const precincts = await staff.campaign.query("select id from public.precincts limit 2");
  [here, nextDoor] = precincts.map(({ id }) => id);
  // The other is a captain too, of the wrong precinct.
  [owner, other] = [await newSupporter(), await newCaptain(staff, nextDoor)];
  captain = await newCaptain(staff, here);
  contactId = await owner.addContact({ consents: [CONSENT], precinct_id: here });
  await owner.push(
    mutation("contact.edit", { id: contactId, changes: { notes: "Private" } }),
    mutation("contact.delete", { id: await owner.addContact({ precinct_id: here }) }),
    mutation("invite.send", { contact_ids: [contactId], message: "Join us" }),
    mutation("captain.apply", applicationInput(here)),
    mutation("event.create", eventInput()),
  );
  await owner.campaign.query("select private.raise_sync_epoch($1)", [owner.id]);
  await owner.campaign.query(
    `insert into private.waiting_work (user_id, name, input, made_at, lacks)
    values ($1, 'contact.edit', '{}', now(), 'contact')`,
    [owner.id],
  );

  turf = await addTurf(owner.campaign);
  await assign(captain, turf);
  await assign(other, await addTurf(owner.campaign));
  const [{ id: turf_door_id }] = await captain.pulled("turf_doors");
  const visit = () => ({ id: crypto.randomUUID(), turf_door_id, result: "not_home" });
  const slip = visit();
  await captain.push(
    mutation("visit.record", visit()),
    mutation("visit.record", slip),
    mutation("visit.undo", slip),
  );

  const bank = await addBank(staff);
  caller = await newCaller(bank);
  await takeSheet(caller, bank);
  [line] = await caller.pulled("call_lines");
  await caller.attempt("call.record", callInput(line));
});

async function expectDenied(request) {
  expect((await request).error?.code).toBe("42501");
}

async function expectNoRow(request) {
  expect(await request).toMatchObject({ data: [], error: null });
}

async function expectSeenOnlyBy(reader, table, column = "user_id", value = reader.id) {
  const read = (person) => queryAs(person, `select from ${table} where ${column} = $1`, [value]);
  expect(await read(reader)).not.toEqual([]);
  expect(await read(other)).toEqual([]);
}

async function expectPublicToRead(table, column) {
  const rows = async () => (await apiClient(owner.campaign)).from(table);
  expect((await (await rows()).select(column)).data).not.toHaveLength(0);
  await expectDenied((await rows()).delete().not(column, "is", null));
}

const draftQuiz = () => addQuiz(owner.campaign, { isActive: false });

const contacts = (person) => person.api.from("supporter_contacts");

const campaigns = (person) => person.api.from("precinct_invite_campaigns");

const A_CAMPAIGN = `
  insert into public.precinct_invite_campaigns (campaign_name, target_precincts)
  values ('Spring', array[$1::uuid])`;

/** A case that each policy refuses, by the policy's name. */
const REFUSED = {
  async "a deleted account's personal contacts are nobody's to read"() {
    const leaver = await newSupporter();
    const id = await leaver.addContact({ is_personal: true });
    await leaver.campaign.query("insert into private.account_work values ($1, true)", [leaver.id]);
    await expectNoRow(contacts(leaver).select().eq("id", id));
  },
  "anyone sends a form, as new": () =>
    expectDenied(other.api.from("business_card_contacts").insert({ ...CARD, status: "done" })),
  async "staff read what forms collect"() {
    await other.api.from("business_card_contacts").insert(CARD).throwOnError();
    await expectNoRow(other.api.from("business_card_contacts").select());
  },
  async "staff read leads"() {
    await owner.campaign.query(`
      insert into public.leads (first_name, last_name, email, source)
      values ('Pat', 'Lee', 'pat@example.com', 'join_campaign')`);
    await expectNoRow(other.api.from("leads").select());
  },
  async "the news is public"() {
    await owner.campaign.query(`
      insert into public.news_articles (title, publication_name, featured_quote, url)
      values ('Sample', 'Sample', 'Sample', '/about')`);
    await expectPublicToRead("news_articles", "title");
  },
  "staff add articles in their own name": () =>
    expectDenied(
      captain.api.from("news_articles").insert({
        title: "Sample",
        publication_name: "Sample",
        featured_quote: "Sample",
        url: "https://news.example/story",
      }),
    ),
  async "staff read campaigns"() {
    await owner.campaign.query(A_CAMPAIGN, [here]);
    await expectNoRow(campaigns(captain).select());
  },
  "staff create campaigns in their own name": () =>
    expectDenied(campaigns(captain).insert({ campaign_name: "Mine", target_precincts: [here] })),
  async "staff end and reopen campaigns"() {
    const [{ id }] = await owner.campaign.query(`${A_CAMPAIGN} returning id`, [here]);
    await queryAs(
      captain,
      "update public.precinct_invite_campaigns set campaign_status = 'completed'",
    );
    const stored = "select campaign_status from public.precinct_invite_campaigns where id = $1";
    expect(await owner.campaign.query(stored, [id])).toEqual([{ campaign_status: "active" }]);
  },
  "people read their own receipts": () => expectSeenOnlyBy(owner, "private.sync_receipts"),
  "people read their own waiting work": () => expectSeenOnlyBy(owner, "private.waiting_work"),
  // With no filter, the policy on reading does not hold it back too.
  "people clear their own waiting work": async () => {
    await queryAs(other, "delete from private.waiting_work");
    await expectSeenOnlyBy(owner, "private.waiting_work");
  },
  async "volunteers read the sign-ups that they made at doors"() {
    await owner.attempt("contact.sign_up", { id: contactId, turf_door_id: crypto.randomUUID() });
    await expectSeenOnlyBy(owner, "private.door_sign_ups", "signed_up_by");
  },
  async "supporters read what they said of their own friends"() {
    const answer = "insert into private.friend_answers values ($1, $2, 'not_listed')";
    await owner.campaign.query(answer, [contactId, owner.id]);
    await expectSeenOnlyBy(owner, "private.friend_answers", "answered_by");
  },
  async "captains and staff know who was talked to in their precincts"() {
    const talk = "insert into private.contact_talks values ($1, now(), $2)";
    await owner.campaign.query(talk, [contactId, here]);
    await expectSeenOnlyBy(captain, "private.contact_talks", "contact_id", contactId);
  },
  "people read their own epoch": () => expectSeenOnlyBy(owner, "private.sync_epochs"),
  "people learn what left their own phones": () =>
    expectSeenOnlyBy(owner, "private.sync_departures", "audience"),
  "captains learn what left their precincts": () =>
    expectSeenOnlyBy(captain, "private.sync_departures", "audience", here),
  "people read their own activist record, and staff read all": () =>
    expectSeenOnlyBy(owner, "public.activists"),
  "captains read their own appointments, and staff read all": () =>
    expectSeenOnlyBy(captain, "public.precinct_captains"),
  "applicants read their own applications, and staff read all": () =>
    expectSeenOnlyBy(owner, "public.precinct_captain_applications"),
  "captains read their precincts' contacts, if open to them": () =>
    expectSeenOnlyBy(captain, "public.supporter_contacts", "id", contactId),
  "an invitation's words are for its sender and for staff": () =>
    expectSeenOnlyBy(owner, "public.invitations", "contact_id", contactId),

  "volunteers read the turfs that they hold": () =>
    expectSeenOnlyBy(captain, "private.turfs", "id", turf.id),
  "volunteers read their turfs' doors, and their own": () =>
    expectSeenOnlyBy(captain, "private.turf_doors", "turf_id", turf.id),
  "volunteers read the visits to their doors": () =>
    expectSeenOnlyBy(captain, "private.visits", "turf_id", turf.id),
  "volunteers learn what left their turfs": () =>
    expectSeenOnlyBy(captain, "private.sync_departures", "audience", turf.id),
  "callers read the sheet that they hold": () =>
    expectSeenOnlyBy(caller, "private.call_sheets", "id", line.sheet_id),
  "callers read their sheet's lines": () =>
    expectSeenOnlyBy(caller, "private.call_lines", "id", line.id),
  "volunteers read the calls from their sheet and their doors": () =>
    expectSeenOnlyBy(caller, "private.calls", "line_id", line.id),
  async "volunteers read the scripts"() {
    await owner.campaign.query(`
      insert into private.scripts (version, opening, questions)
      select coalesce(max(version), 0) + 1, 'Hello', '[]' from private.scripts`);
    const leaver = await newSupporter();
    expect(await queryAs(leaver, "select from private.scripts")).not.toEqual([]);
    await deactivate(await newStaffMember(), leaver).throwOnError();
    expect(await queryAs(leaver, "select from private.scripts")).toEqual([]);
  },

  "the map is public geography": () => expectPublicToRead("maps", "id"),
  "ZIP areas are public geography": () => expectPublicToRead("zip_codes", "zip_code"),
  "a ZIP area's precincts are public geography": () =>
    expectPublicToRead("zip_code_precincts", "zip_code"),

  "people read the referrals that they made, and staff read all": async () => {
    await owner.campaign.query("select private.record_referral($1, $2)", [owner.id, other.id]);
    await expectSeenOnlyBy(owner, "public.referrals", "status", "activated");
  },

  "people read their own points, and staff read all": async () => {
    await owner.campaign.query("select private.award($1, 'photo_uploaded', 'photo', 50, '{}')", [
      owner.id,
    ]);
    await expectSeenOnlyBy(owner, "public.user_actions");
  },

  "supporters read published quizzes, and staff read all": async () =>
    expectNoRow(
      other.api
        .from("quizzes")
        .select()
        .eq("id", await draftQuiz()),
    ),
  "whoever reads a quiz reads its questions": async () =>
    expectNoRow(
      other.api
        .from("quiz_questions")
        .select()
        .eq("quiz_id", await draftQuiz()),
    ),
  "people read their own attempts, and staff read all": async () => {
    await owner.campaign.query(
      `insert into public.user_quiz_attempts (user_id, quiz_id, score, total_questions)
      values ($1, $2, 1, 1)`,
      [owner.id, await draftQuiz()],
    );
    await expectSeenOnlyBy(owner, "public.user_quiz_attempts");
  },

  "members see who has joined lately": async () => {
    expect(await queryAs(other, "select from private.ticker")).toHaveLength(1);
    expect(await queryAs({ ...other, id: "" }, "select from private.ticker")).toEqual([]);
  },

  "staff read the log": () => expectNoRow(captain.api.from("audit_log").select()),

  async "the deactivated are shut out"() {
    const leaver = await newSupporter();
    await leaver.addContact();
    await leaver.campaign.query(
      "update public.activists set is_active = false where user_id = $1",
      [leaver.id],
    );
    await expectNoRow(contacts(leaver).select());
    await expectNoRow(leaver.api.from("events").select());
    await expectDenied(contacts(leaver).insert({ contact_name: "Pat", address: "Here" }));
  },

  "people say where they live": async () => {
    await queryAs(other, "update public.activists set zip_code = '50010'");
    expect((await owner.api.from("activists").select()).data).toMatchObject([{ zip_code: null }]);
  },

  "supporters apply in their own name": () =>
    expectDenied(
      other.api
        .from("precinct_captain_applications")
        .insert(applicationInput(nextDoor, { user_id: owner.id })),
    ),

  "captains and staff change the contacts that they read": async () => {
    await expectDenied(contacts(captain).update({ precinct_id: nextDoor }).eq("id", contactId));
    await expectNoRow(
      contacts(other).update({ precinct_id: nextDoor }).eq("id", contactId).select(),
    );
  },

  "people e-mail the contacts they can reach, as befits each": async () => {
    const author = await newSupporter();
    const invite = (contact_id) =>
      author.api.from("invitations").insert({ contact_id, message: "Join us" });
    const joined = await author.addContact();
    await author.campaign.query(
      "update public.supporter_contacts set status = 'joined' where id = $1",
      [joined],
    );

    await expectDenied(invite(contactId));
    await expectDenied(invite(joined));
    await expectDenied(invite(await author.addContact({ do_not_contact: true })));
    await expectDenied(invite(await author.addContact({ contact_email: null, address: "Here" })));
  },

  "people write their own receipts": () =>
    expect(
      queryAs(other, "insert into private.sync_receipts values ($1, $1)", [owner.id]),
    ).rejects.toThrow(/row-level security/),

  "people read their own profile, and staff read all": () =>
    expectNoRow(other.api.from("profiles").select().eq("user_id", owner.id)),

  // With no filter, the update is not also held back by the policy on reading.
  "people change their own profile": async () => {
    await queryAs(other, "update public.profiles set last_name = 'Changed'");
    expect((await owner.api.from("profiles").select()).data[0].last_name).toBe("Tester");
  },

  "precincts are public geography": async () => {
    const visitor = await apiClient(owner.campaign);
    const all = await owner.campaign.query("select from public.precincts");
    expect((await visitor.from("precincts").select("name, county")).data).toHaveLength(all.length);
    for (const api of [visitor, other.api]) {
      await expectDenied(api.from("precincts").select("notes"));
      await expectDenied(api.from("precincts").select("priority_level"));
    }
  },

  "volunteers share the campaign's events": async () =>
    expect(await queryAs({ ...other, id: "" }, "select from public.events")).toEqual([]),

  "volunteers create events in their own name": () =>
    expect(
      queryAs(
        { ...other, id: "" },
        `insert into public.events (event_type, location, starts_on, ends_on)
        values ('Rally', 'Ames', current_date, current_date)`,
      ),
    ).rejects.toThrow(/row-level security/),

  "supporters read their own contacts, and staff read all": async () =>
    expectNoRow(contacts(await newSupporter()).select()),

  "supporters add contacts of their own, not yet invited": async () => {
    const contact = { contact_name: "Pat", address: "Here" };
    await expectDenied(contacts(other).insert({ ...contact, supporter_id: owner.id }));
    await expectDenied(contacts(other).insert({ ...contact, supporter_id: null }));
    await expectDenied(contacts(other).insert({ ...contact, status: "joined" }));
  },

  "supporters change their own contacts": async () => {
    await queryAs(await newSupporter(), "update public.supporter_contacts set notes = 'Changed'");
    expect((await contacts(owner).select()).data[0].notes).toBe("Private");
  },

  "supporters delete their personal contacts": async () => {
    await expectNoRow(contacts(owner).delete().eq("id", contactId).select());
    const personal = { id: crypto.randomUUID(), contact_name: "Pat", address: "Here" };
    await contacts(owner).insert(personal);
    await queryAs(other, "delete from public.supporter_contacts");
    expect((await contacts(owner).delete().eq("id", personal.id).select()).data).toHaveLength(1);
  },

  "a contact's past is not shared along with it": () =>
    expectNoRow(other.api.from("contact_history").select().eq("contact_id", contactId)),

  async "a contact's interests are not shared along with it"() {
    await owner.attempt("contact.profile", {
      id: contactId,
      changes: { stance_economy: "Private" },
    });
    expect((await owner.api.from("contact_interests").select()).data).toHaveLength(1);
    await expectNoRow(other.api.from("contact_interests").select());
  },

  async "outreach to a contact is not shared along with it"() {
    await owner.attempt("contact.reach", {
      id: crypto.randomUUID(),
      contact_id: contactId,
      kind: "call",
    });
    expect((await owner.api.from("contact_outreach").select()).data).toHaveLength(1);
    await expectNoRow(other.api.from("contact_outreach").select());
  },

  "whoever reads a contact reads its consent": () =>
    expectNoRow(other.api.from("contact_consents").select().eq("contact_id", contactId)),

  "people record the consent of the contacts that they can reach": () =>
    expectDenied(
      other.api
        .from("contact_consents")
        .insert({ ...CONSENT, contact_id: contactId, given_where: "Nowhere" }),
    ),
};

test.for(Object.keys(REFUSED))("%s, and no more", (policy) => REFUSED[policy]());

test("every policy has a refused case here", async () => {
  const policies = await owner.campaign.query(
    "select distinct policyname from pg_policies where schemaname in ('public', 'private')",
  );
  expect(policies.map((row) => row.policyname).sort()).toEqual(Object.keys(REFUSED).sort());
});
