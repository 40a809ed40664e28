import { beforeAll, expect, test } from "vitest";
import { actionsOf, describeEntry } from "#domain/accounts/audit-log.ts";
import { openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import {
  applicationInput,
  captaincy,
  deactivate,
  deleteAccount,
  mutation,
  names,
  newCaptain,
  newStaffMember,
  newSupporter,
  newVerifiedSupporter,
} from "../support/people.ts";

let staff;
let precinct;

beforeAll(async () => {
  staff = await newStaffMember();
  [{ id: precinct }] = await staff.campaign.query(
    "select id from public.precincts offset 5 limit 1",
  );
});

const setRole = (by, { id }, new_role) =>
  by.api.rpc("set_user_role", { target_user_id: id, new_role });

async function people(search: string, among = "everyone", first_row = 0, row_count = 10) {
  const page = { search, among, first_row, row_count };
  return (await staff.api.rpc("get_people", page).throwOnError()).data;
}

const refusal = async (request) => (await request).error?.message;

test("people are found by every word, taken literally, and filtered and paged by name", async () => {
  const [zoe, al, bo] = [
    await newCaptain(staff, precinct),
    await newSupporter(),
    await newStaffMember(),
  ];
  for (const [{ id }, name] of [
    [zoe, "Zoe"],
    [al, "al"],
    [bo, "Bo"],
  ]) {
    await staff.campaign.query(
      "update public.profiles set first_name = $2, last_name = 'O''Quill' where user_id = $1",
      [id, name],
    );
  }
  await zoe.addContact();
  await zoe.addContact({ is_personal: true });
  await zoe.attempt("contact.delete", { id: await zoe.addContact() });
  await deactivate(staff, al);
  const found = async (...asked) => (await people(...asked)).map(({ user_id }) => user_id);

  expect(await found("o'QUILL")).toEqual([al.id, bo.id, zoe.id]);
  expect(await found("quill", "everyone", 1, 1)).toEqual([bo.id]);
  expect(await found(`quill  ${bo.credentials.email}`)).toEqual([bo.id]);
  expect(await found("qu%ll")).toEqual([]);
  expect(await found("quill", "staff")).toEqual([bo.id]);
  expect(await found("quill", "deactivated")).toEqual([al.id]);
  expect(await people("quill", "captains")).toMatchObject([
    { name: "Zoe O'Quill", campaign_contacts: 1, personal_contacts: 1 },
  ]);
  await expect(people("x".repeat(201))).rejects.toThrow(/at most 200/);
});

test("a role takes effect at once, needs a verified address, and is logged once", async () => {
  const person = await newVerifiedSupporter();
  await setRole(staff, person, "staff").throwOnError();
  await setRole(staff, person, "staff").throwOnError();
  const log = await person.api.from("audit_log").select().eq("details->>user_id", person.id);
  expect(log.data).toMatchObject([{ action: "role_changed", done_by: staff.id }]);

  await setRole(staff, person, "activist").throwOnError();
  expect((await setRole(person, person, "staff")).status).toBe(403);
  expect(await refusal(setRole(staff, await newSupporter(), "staff"))).toMatch(/verify/);
  expect(await refusal(setRole(staff, person, "owner"))).toMatch(/staff or activist/);
  expect(await refusal(setRole(staff, { id: crypto.randomUUID() }, "staff"))).toMatch(/no such/);
});

test("the campaign's contacts go to the heir or to staff, and personal ones to nobody", async () => {
  const [first, heir] = [await newSupporter(), await newVerifiedSupporter()];
  const id = await first.addContact({ contact_name: "Met" });
  const shared = { is_personal: true, is_shared_with_captain: true, precinct_id: precinct };
  await first.addContact({ contact_name: "Aunt", ...shared });

  await deactivate(staff, first, heir).throwOnError();
  expect(names(await heir.pulled("supporter_contacts"))).toEqual(["Met"]);
  const captain = await newCaptain(staff, precinct);
  expect(names(await captain.pulled("supporter_contacts"))).not.toContain("Aunt");
  expect(names((await first.api.rpc("export_my_data")).data.personal_contacts)).toEqual(["Aunt"]);

  await deactivate(staff, heir).throwOnError();
  const { data } = await staff.api.from("supporter_contacts").select().eq("id", id);
  expect(data).toMatchObject([{ supporter_id: null, archived_at: null }]);
});

test("an heir who cannot take the contacts stops the whole deactivation", async () => {
  const person = await newVerifiedSupporter();
  await person.addContact();

  expect(await refusal(deactivate(staff, person, await newSupporter()))).toMatch(/must verify/);
  expect(await refusal(deactivate(staff, person, person))).toMatch(/Choose someone else/);
  expect(await person.pulled("supporter_contacts")).toHaveLength(1);
});

test("once deactivated, a captain on the staff reads nobody's data, and regains no right", async () => {
  const person = await newCaptain(staff, precinct);
  const other = await newSupporter();
  await other.addContact({ precinct_id: precinct });
  const id = await person.addContact({ is_personal: true });
  await person.push(
    mutation("contact.edit", { id, changes: { notes: "Private" } }),
    mutation("invite.send", { contact_ids: [id], message: "Join us" }),
  );
  await setRole(staff, person, "staff").throwOnError();
  await deactivate(staff, person).throwOnError();

  const tables = await staff.campaign.query(`
    select tablename from pg_tables
    where schemaname = 'public'
      and not has_any_column_privilege('anon', schemaname || '.' || tablename, 'select')
      and tablename not in ('quizzes', 'quiz_questions')`);
  const readable = {};
  for (const { tablename } of tables) {
    const { data } = await person.api.from(tablename).select();
    if (data?.length) readable[tablename] = [...new Set(data.map((row) => row.user_id))];
  }
  const own = [person.id];
  expect(readable).toEqual({ profiles: own, activists: own, user_actions: own });
  expect((await deactivate(person, other)).status).toBe(403);
  expect(await person.attempt("captain.apply", applicationInput(precinct))).toBe(
    "account_is_deactivated",
  );

  expect(await refusal(setRole(staff, person, "staff"))).toMatch(/Reactivate/);
  expect(await refusal(staff.api.rpc("appoint_captain", captaincy(person, precinct)))).toMatch(
    /Reactivate/,
  );
  await staff.api.rpc("reactivate_user", { target_user_id: person.id }).throwOnError();
  expect(await people(person.credentials.email)).toMatchObject([
    { is_active: true, role: "activist", is_captain: false, personal_contacts: 1 },
  ]);
});

test("the log says who did what, newest first and by kind, and names nobody who has gone", async () => {
  const [{ name, county }] = await staff.campaign.query(
    "select name, county from public.precincts where id = $1",
    [precinct],
  );
  const place = `${name}, ${county} County`;
  const captain = await newCaptain(staff, precinct);
  await captain.api.from("profiles").update({ first_name: "Cap" }).eq("user_id", captain.id);
  await captain.attempt("export.record", { precinct_id: precinct, contacts: 1200 });
  async function latest(kind: string, first_row = 0) {
    const page = { first_row, row_count: 1, actions: actionsOf(kind) };
    const { data } = await staff.api.rpc("get_audit_log", page).throwOnError();
    return Object.values(describeEntry(data[0])).join(" ");
  }

  expect(await latest("")).toBe(`Cap Tester exported 1,200 contacts from ${place}`);
  expect(await latest("Captains")).toBe(`Robin Tester appointed Cap Tester captain of ${place}`);
  expect(await latest("", 1)).toBe(await latest("Captains"));

  await deleteAccount(captain).throwOnError();
  expect(await latest("Exports")).toMatch(/^A former member exported/);
  expect(await latest("Captains")).toMatch(/appointed a former member/);
});

test("the last staff member cannot be demoted or deactivated, even by two at once", async (context) => {
  skipWithoutPostgres(context);
  const campaign = await openCampaign("PostgreSQL");
  context.onTestFinished(campaign.close);
  const [one, other] = [await newStaffMember(campaign), await newStaffMember(campaign)];
  // Each change lingers before it commits, so that the two are sure to overlap.
  await campaign.query(`
    create function private.linger() returns trigger language plpgsql
    as $$ begin perform pg_sleep(0.15); return null; end $$`);
  await campaign.query(`
    create trigger linger after insert on public.audit_log execute function private.linger()`);

  const races = {
    PT403: () => [setRole(one, other, "activist"), deactivate(other, one)],
    PT409: () => [setRole(one, one, "activist"), deactivate(other, other)],
  };
  for (const [code, race] of Object.entries(races)) {
    await campaign.query("update public.activists set is_active = true");
    await campaign.query("update public.profiles set role = 'staff'");
    const replies = await Promise.all(race());
    expect(replies.flatMap(({ error }) => error?.code ?? [])).toEqual([code]);
    expect(await campaign.query("select from public.profiles where role = 'staff'")).toHaveLength(
      1,
    );
  }
});
