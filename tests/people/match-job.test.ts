import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { openCampaign } from "../support/campaign.ts";
import { importVoters, matchWaiting } from "../support/matching.ts";
import {
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
  serviceClient,
} from "../support/people.ts";
import { signUpWith } from "../support/sign-ups.ts";
import { rpc } from "../support/staff-calls.ts";
import { iowaFile } from "../support/voter-lists.ts";

const HOME = "12 Oak St, Ames, IA 50010";
const ELSEWHERE = "9 Elm Ave, Boone, IA 50036";

let campaign;
let staff;
let owner;
let neighbor;

beforeAll(async () => {
  campaign = await openCampaign();
  staff = await newStaffMember(campaign);
  [owner, neighbor] = [await newVerifiedSupporter(campaign), await newVerifiedSupporter(campaign)];
});

beforeEach(async () => {
  const tables = "supporter_contacts issue_petitions contact_messages subscriptions leads";
  for (const table of tables.split(" ")) await query(`delete from public.${table}`);
  await query("delete from private.voters");
  await query("delete from private.rate_limits");
  await query("delete from auth.users where id <> all ($1)", [staff.id, owner.id, neighbor.id]);
  await match();
});

afterAll(() => campaign.close());

const query = (text, ...values) => campaign.query(text, values);
const match = () => matchWaiting(campaign);

async function insert(table, fields) {
  const columns = Object.keys(fields);
  const [{ id }] = await query(
    `insert into public.${table} (${columns}) values (${columns.map((_, at) => `$${at + 1}`)}) returning id`,
    ...Object.values(fields),
  );
  return id;
}

async function voter(REGN_NUM, FIRST_NAME, LAST_NAME, fields = {}) {
  await importVoters(campaign, iowaFile({ REGN_NUM, FIRST_NAME, LAST_NAME, ...fields }));
  return (await query("select id from private.voters where regn_num = $1", String(REGN_NUM)))[0].id;
}

const contact = (contact_name, fields = {}, by = owner) =>
  by.addContact({ contact_name, contact_email: null, ...fields });
const petition = (name, email, address = null) =>
  insert("issue_petitions", { issue_id: "roads", name, email, address });
const message = (name, email) => insert("contact_messages", { name, email, message: "Hello" });
const correct = (id, column, value) =>
  query(`update public.supporter_contacts set ${column} = $2 where id = $1`, id, value);
const verify = ({ id }) =>
  query("update public.profiles set email_verified = true where user_id = $1", id);

async function account(first_name, last_name, more = {}) {
  const { id, credentials } = await signUpWith({ first_name, last_name, ...more }, campaign);
  return { id, email: credentials.email };
}

/** How many people these records are. */
async function people(...ids) {
  const sql = "select distinct private.person_of(unnest($1::uuid[]))";
  return (await query(sql, ids)).length;
}

const howOf = async (id) =>
  (await query("select how from private.links where record_id = $1", id))[0]?.how;

/** The evidence of each suggestion about a record, by the other record. */
async function suggestedFor(id) {
  const rows = await query(
    `select case $1::uuid when record_id then other_id else record_id end as other, evidence
    from private.open_suggestions where $1 in (record_id, other_id)`,
    id,
  );
  return Object.fromEntries(rows.map(({ other, evidence }) => [other, evidence]));
}

describe("as records arrive", () => {
  test("a contact is linked to its voter after the phone's request", async () => {
    const bob = await voter(1, "ROBERT", "LUND");
    const id = await contact("Bob Lund", { address: HOME });
    const before = await query("select from private.links");
    await match();
    expect([before.length, await people(id, bob), await howOf(id)]).toEqual([0, 1, "same_home"]);
    expect(await query("table private.match_queue")).toEqual([]);
  });

  test("Karen's voter, account, two forms, subscription and a friend's contact all meet", async () => {
    const listed = await voter(1, "KAREN", "BERG");
    const karen = await account("Karen", "Berg");
    const forms = [
      await petition("Karen Berg", karen.email, HOME),
      await message("karen berg", karen.email.toUpperCase()),
      await insert("subscriptions", { email: karen.email, email_consent: "Yes" }),
    ];
    const husband = await message("Nils Berg", karen.email);
    await match();
    expect(await people(karen.id, ...forms)).toBe(4);

    await verify(karen);
    const friend = await contact("Karen Berg", { address: HOME, contact_email: karen.email });
    await match();
    expect(await people(listed, karen.id, friend, ...forms)).toBe(1);
    expect(await people(listed, husband)).toBe(2);
    expect(Object.values(await suggestedFor(husband))).toEqual([
      ["different_first_name", "same_last_name", "same_email"],
    ]);
    expect(await query("select from private.open_suggestions")).toHaveLength(1);
  });

  test("two supporters' contacts meet for someone who is no voter, and a spouse stays apart", async () => {
    const first = await contact("William Foss", { address: HOME });
    await match();
    const second = await contact("Bill Foss", { address: "12 Oak Street Ames" }, neighbor);
    const wife = await contact("Wilma Foss", { address: HOME }, neighbor);
    await match();
    expect([await people(first, second), await people(first, wife)]).toEqual([1, 2]);
    expect(await suggestedFor(wife)).toEqual({});
  });

  test("an account joins the lead that it began with, and no other until it is verified", async () => {
    const [email, lead_id] = ["dana@example.com", crypto.randomUUID()];
    const fields = { first_name: "Dana", last_name: "Roth", email, source: "signup" };
    await insert("leads", { id: lead_id, ...fields });
    const other = await insert("leads", fields);
    const [{ id }] = await query(
      "insert into auth.users (id, email, raw_user_meta_data) values (gen_random_uuid(), $1, $2::text::jsonb) returning id",
      email,
      JSON.stringify({ first_name: "Dana", last_name: "Roth", lead_id }),
    );
    await match();
    expect([await howOf(lead_id), await people(id, other)]).toEqual(["own_account", 2]);
    await verify({ id });
    await match();
    expect(await howOf(other)).toBe("verified_address");
  });

  test("a shared phone, or one name twice in a supporter's contacts, is only suggested", async () => {
    const phone = { contact_phone_number: "515-555-0134" };
    const [one, other] = [await contact("Al Ek", phone), await contact("Al Ek", phone, neighbor)];
    const twice = [
      await contact("Mary Smith", { contact_email: "m@example.com" }),
      await contact("Mary Smith", { contact_email: "s@example.com" }),
    ];
    const stranger = await contact("Mary Smith", { contact_email: "x@example.com" }, neighbor);
    await match();
    expect(await people(one, other, ...twice)).toBe(4);
    expect(await suggestedFor(one)).toEqual({ [other]: ["same_name", "same_phone"] });
    expect(await suggestedFor(twice[0])).toEqual({ [twice[1]]: ["same_name", "same_owner"] });
    expect(await suggestedFor(stranger)).toEqual({});
  });

  test("a voter's phone finds them for a contact with half a name", async () => {
    const bob = await voter(1, "ROBERT", "LUND", { PHONENO: "5155550134" });
    const id = await contact("Bob", { contact_phone_number: "+1 (515) 555-0134" });
    await match();
    expect(await suggestedFor(id)).toEqual({ [bob]: ["nickname", "missing_name", "same_phone"] });
  });

  test("a name alone is suggested only where one voter has it", async () => {
    const rare = await voter(1, "SOLVEIG", "QUIST");
    await voter(2, "MARY", "SMITH");
    await voter(3, "MARY", "SMITH", { CITY: "BOONE", ZIP_CODE: "50036" });
    const solveig = await contact("Solveig Quist", { contact_email: "q@example.com" });
    const mary = await contact("Mary Smith", { contact_email: "m@example.com" });
    await match();
    expect(await suggestedFor(solveig)).toEqual({ [rare]: ["same_name"] });
    expect(await suggestedFor(mary)).toEqual({});
  });

  test("what staff found to be two people is neither linked nor suggested again", async () => {
    const bob = await voter(1, "ROBERT", "LUND");
    const id = await contact("Bob Lund", { address: HOME });
    await match();
    await rpc(staff, "unlink_records", { record_ids: [id] });
    await correct(id, "contact_name", "Robert Lund");
    const another = await contact("Robert Lund", { address: HOME }, neighbor);
    await match();
    expect(await people(id, bob, another)).toBe(3);
    expect(await suggestedFor(id)).not.toHaveProperty(bob);
    expect((await suggestedFor(another))[bob]).toContain("another_fits");
  });
});

describe("what anyone can type", () => {
  test("joins one person, and does not make one of two", async () => {
    const namesake = await voter(1, "KAREN", "BERG");
    const karen = await account("Karen", "Berg");
    await verify(karen);
    const form = await petition("Karen Berg", karen.email, HOME);
    await match();
    expect([await people(karen.id, form), await people(karen.id, namesake)]).toEqual([1, 2]);
    expect(await suggestedFor(form)).toEqual({ [namesake]: ["same_name", "same_home"] });

    const stranger = await newSupporter(campaign);
    await contact("Karen Berg", { address: HOME, contact_email: karen.email }, stranger);
    await query("select private.match_everyone_again()");
    await match();
    expect(await people(karen.id, namesake)).toBe(2);
  });

  test("ends nobody else's link", async () => {
    const bob = await voter(1, "ROBERT", "LUND");
    const id = await contact("Bob Lund", { address: HOME });
    await match();
    const form = await petition("Bob Lund Jr", "junior@example.com", HOME);
    await query("select private.match_everyone_again()");
    await match();
    expect([await people(id, bob), await people(form, bob)]).toEqual([1, 2]);
  });
});

describe("a correction", () => {
  test("from Bob to Ann moves the link, and leaves Bob's other records his", async () => {
    const [bob, ann] = [await voter(1, "ROBERT", "LUND"), await voter(2, "ANN", "LUND")];
    const id = await contact("Bob Lund", { address: HOME });
    const other = await contact("Bob Lund", { address: HOME }, neighbor);
    await match();
    await correct(id, "contact_name", "Ann Lund");
    await match();
    expect([await people(id, ann), await people(other, bob), await people(ann, bob)]).toEqual([
      1, 1, 2,
    ]);
  });

  test("of the address takes the link back, with what staff had linked to that record", async () => {
    const bob = await voter(1, "ROBERT", "LUND");
    const id = await contact("Bob Lund", { address: HOME });
    const form = await message("Buddy", "buddy@example.com");
    await match();
    await rpc(staff, "link_records", { one_id: id, other_id: form });
    expect([await howOf(id), await howOf(form)]).toEqual(["same_home", "staff"]);

    await correct(id, "address", ELSEWHERE);
    await match();
    expect([await people(id, bob), await people(id, form)]).toEqual([2, 1]);
  });

  test("leaves a link that a person made, until the name is plainly someone else's", async () => {
    const harold = await voter(1, "HAROLD", "LUND");
    const id = await contact("Buddy Lund", { address: HOME });
    await query("select private.link($1, $2, 'door')", id, harold);
    await correct(id, "address", ELSEWHERE);
    await correct(id, "contact_name", "Buddy Lunde");
    await match();
    expect(await howOf(id)).toBe("door");

    await correct(id, "contact_name", "Ann Lund");
    await match();
    expect(await people(id, harold)).toBe(2);
    expect((await suggestedFor(id))[harold]).toContain("name_changed");
  });

  test("of a form's e-mail takes it from the account, whose own change of e-mail does not", async () => {
    const karen = await account("Karen", "Berg");
    await verify(karen);
    const forms = [
      await message("Karen Berg", karen.email),
      await message("Karen Berg", karen.email),
    ];
    await match();
    await query(
      "update public.contact_messages set email = 'k2@example.com' where id = $1",
      forms[0],
    );
    await query("update auth.users set email = 'new@example.com' where id = $1", karen.id);
    await match();
    expect([await people(karen.id, forms[0]), await people(karen.id, forms[1])]).toEqual([2, 1]);
  });
});

describe("everyone is matched again", () => {
  test("after an import: a voter who moves keeps the link, and a namesake at the door ends it", async () => {
    const id = await contact("Bob Lund", { address: HOME });
    const other = await contact("Ann Lund", { address: HOME });
    await match();
    const [bob, ann] = [await voter(1, "ROBERT", "LUND"), await voter(2, "ANN", "LUND")];
    await match();
    expect([await people(id, bob), await people(other, ann)]).toEqual([1, 1]);

    await voter(2, "ANN", "OLSON", { HOUSE_NUM: 700, STREET_NAME: "PINE" });
    const junior = await voter(3, "ROBERT", "LUND", { NAME_SUFFIX: "JR" });
    await match();
    expect([await people(id, bob, junior), await people(other, ann)]).toEqual([3, 1]);
    expect(await suggestedFor(id)).toEqual({
      [bob]: ["nickname", "same_last_name", "same_home", "another_fits"],
      [junior]: ["nickname", "same_last_name", "one_suffix", "same_home"],
    });
  });

  test("after a restore", async () => {
    const bob = await voter(1, "ROBERT", "LUND");
    const id = await contact("Bob Lund", { address: HOME });
    await query("delete from private.match_queue");
    await query("select public.begin_after_restore(now(), now())");
    await match();
    expect(await people(id, bob)).toBe(1);
  });
});

test("one batch is out at a time, and that of a worker that died is taken up again", async () => {
  const bob = await voter(1, "ROBERT", "LUND");
  const id = await contact("Bob Lund", { address: HOME });
  await (await serviceClient(campaign))
    .rpc("claim_records_to_match", { batch_size: 9 })
    .throwOnError();
  await match();
  expect(await people(id, bob)).toBe(2);
  await query("update private.match_queue set claimed_at = claimed_at - interval '61 seconds'");
  await match();
  expect(await people(id, bob)).toBe(1);
});

test("a deleted record leaves nothing with the matcher", async () => {
  await voter(1, "ROBERT", "LUND");
  const id = await contact("Bob Lund", { address: HOME });
  await match();
  await correct(id, "contact_name", "Rob Lund");
  const left = () =>
    query(
      `select from private.match_queue where record_id = $1
      union all select from private.ties where $1 in (record_id, other_id)
      union all (select from private.match_keys where record_id = $1 limit 1)`,
      id,
    );
  expect(await left()).toHaveLength(3);
  await query("delete from public.supporter_contacts where id = $1", id);
  expect(await left()).toEqual([]);
});

test.for([
  ["Robert", "Lund", 1, 0],
  ["Bob", "Quist", 2, 1],
  ["Ann", "Lund", 2, 0],
])(
  "Bob Lund's personal link, used by %s %s, leaves %i people and %i to review",
  async ([first, last, persons, waiting]) => {
    const id = await contact("Bob Lund", { contact_phone_number: "515-555-0148" });
    const member = await account(first, last);
    await match();
    await query("select private.convert_contact($1, $2, $3, now())", id, member.id, owner.id);
    await match();
    expect(await people(id, member.id)).toBe(persons);
    expect(await rpc(staff, "get_next_suggestion")).toMatchObject({ waiting });
  },
);
