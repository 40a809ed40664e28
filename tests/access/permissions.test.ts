import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { can, PERMISSIONS } from "#domain/accounts/permissions.ts";
import { queryAs } from "../support/as-person.ts";
import { openCampaign } from "../support/campaign.ts";
import { PROJECT_ROOT } from "../support/folders.ts";
import {
  deactivate,
  newCaptain,
  newOrganizer,
  newStaffMember,
  newVerifiedSupporter,
  signInAgain,
} from "../support/people.ts";

/** Where a role is the subject, and not a reason to allow something. */
const MAY_LOOK_AT_ROLES = [
  // Who holds what.
  "private.grants",
  // Giving and taking roles.
  "private.carry_removals",
  "private.check_erasable",
  "private.follow_deactivation",
  "private.is_last_staff_member",
  "public.set_user_role",
  // What a captain's phone holds, and whether they have a precinct already.
  "captains learn what left their precincts",
  "mutations.captain_apply_v1",
  "phone.precincts",
  "phone.supporter_contacts",
  "private.captained_precincts",
  // Whom a captain knows, and may give work to.
  "private.may_enlist",
  "private.volunteers_near",
  // Listing and counting those who hold one.
  "public.find_volunteers",
  "public.get_deployment_report",
  "public.get_people",
  "public.get_precinct_organizing_stats",
  "public.get_precinct_organizing_summary",
];

const LOOKS_AT_A_ROLE =
  /role\b[^,;\n]{0,30}'(staff|activist)'|'(staff|activist)'(::text)? (=|<>) \S*role\b|private\.(captaincies|captained_precincts)\b/i;

const ASKERS = `can granted_precincts require_permission require_ground require_counties
  counties_of_caller granted_counties user_counties begin_account_change user_can users_who_can`;
const ASKS = new RegExp(`\\b(?:${ASKERS.replace(/\s+/g, "|")})\\((?:[^'()]+,)?\\s*'([^']*)'`, "g");

const ORGANIZERS_PERMISSIONS = 17;

let campaign;
let people;
let own;
let inCounty;
let other;

beforeAll(async () => {
  campaign = await openCampaign();
  const precincts = await campaign.query(`
    insert into public.precincts (pctid_txt, name, county)
    values ('1', 'Ames 1', 'Story'), ('2', 'Ames 2', 'Story'), ('3', 'Boone 1', 'Boone')
    returning id`);
  [own, inCounty, other] = precincts.map(({ id }) => id);

  const staff = await newStaffMember(campaign);
  people = {
    supporter: await newVerifiedSupporter(campaign),
    "unverified captain": await newCaptain(staff, own),
    "precinct captain": await newCaptain(staff, own),
    "county captain": await newVerifiedSupporter(campaign),
    organizer: await newOrganizer(staff, ["Story"]),
    "organizer who exports": await newOrganizer(staff, ["Story"], { can_export: true }),
    "organizer who writes": await newOrganizer(staff, ["Boone"], { can_write: true }),
    "organizer with no code": await signInAgain(await newOrganizer(staff, ["Story"])),
    "deactivated organizer": await newOrganizer(staff, ["Story"]),
    staff,
    "staff with no code": await signInAgain(staff),
    "deactivated captain": await newCaptain(staff, own),
    "deactivated staff": await newStaffMember(campaign),
  };
  const county = { target_user_id: people["county captain"].id, target_county: "Story" };
  await staff.api.rpc("appoint_captain", county).throwOnError();
  await campaign.query("update public.profiles set email_verified = false where user_id = $1", [
    people["unverified captain"].id,
  ]);
  await deactivate(staff, people["deactivated captain"]).throwOnError();
  await deactivate(staff, people["deactivated organizer"]).throwOnError();
  await deactivate(staff, people["deactivated staff"]).throwOnError();
});

afterAll(() => campaign.close());

const ANSWERS = `
  select permission, precinct, private.can(permission, precinct) as can,
    private.can(permission) or precinct = any (private.granted_precincts(permission)) is true as by_filter
  from unnest($1::text[]) as permission, unnest(array[null, $2, $3, $4]::uuid[]) as precinct`;

const answersFor = (person) => queryAs(person, ANSWERS, [PERMISSIONS, own, inCounty, other]);

test.each([
  ["visitor", 0],
  ["supporter", 0],
  ["unverified captain", 0],
  ["precinct captain", 5],
  ["county captain", 10],
  ["organizer", 2 * ORGANIZERS_PERMISSIONS],
  ["organizer who exports", 2 * (ORGANIZERS_PERMISSIONS + 1)],
  ["organizer who writes", ORGANIZERS_PERMISSIONS + 1],
  ["organizer with no code", 0],
  ["deactivated organizer", 0],
  ["staff", 4 * PERMISSIONS.length],
  ["staff with no code", 0],
  ["deactivated captain", 0],
  ["deactivated staff", 0],
])("%s: the server and its twin answer alike", async (who, yeses) => {
  const person = people[who];
  const [profile] = person ? await person.pulled("profiles") : [];
  const precincts = person ? await person.pulled("precincts") : [];
  const answers = await answersFor(person ?? { campaign, id: "" });

  const twins = answers.map(({ permission, precinct }) => {
    const held = precincts.find(({ id }) => id === precinct);
    // The screen that asks for the code is the Command Center's.
    const isCodePage = profile?.needs_code && permission === "command_center.open";
    const answer = !isCodePage && can(profile, permission, held);
    return { permission, precinct, can: answer, by_filter: answer };
  });
  expect(answers).toEqual(twins);
  expect(answers.filter((answer) => answer.can)).toHaveLength(yeses);
});

test("the server and its twin know the same permissions", async () => {
  const known = await campaign.query("select permission from private.permissions");
  expect(known.map(({ permission }) => permission).sort()).toEqual([...PERMISSIONS].sort());
});

test.each(["can", "granted_precincts", "require_permission"])(
  "%s takes an unknown permission for a fault, and not for a refusal",
  async (name) => {
    const asking = queryAs(people.staff, `select private.${name}('turf.mange')`);
    await expect(asking).rejects.toThrow("There is no permission “turf.mange”.");
  },
);

/** Every function, view and policy, as the database holds it. */
function definitions() {
  const isOurs = "::regnamespace::text in ('public', 'private', 'phone', 'mutations')";
  return campaign.query(`
    select pronamespace::regnamespace || '.' || proname as name, pg_get_functiondef(oid) as text
    from pg_proc where pronamespace${isOurs}
    union all
    select relnamespace::regnamespace || '.' || relname, pg_get_viewdef(oid)
    from pg_class where relkind = 'v' and relnamespace${isOurs}
    union all
    select policyname, concat_ws(' ', qual, with_check) from pg_policies`);
}

async function thoseThatLookAtRoles() {
  const found = (await definitions()).filter(({ text }) => LOOKS_AT_A_ROLE.test(text));
  return found.map(({ name }) => name).sort();
}

function codeIn(folder: string) {
  return readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.tsx?$/.test(path) && !path.endsWith("permissions.ts"))
    .map((path) => readFileSync(join(PROJECT_ROOT, folder, path), "utf8"));
}

test("every permission that is asked for exists, and every one that exists is asked for", async () => {
  const sql = (await definitions()).map(({ text }) => text).join("\n");
  const code = ["src", "supabase/functions"].flatMap(codeIn).join("\n");
  const asked = new Set([
    ...[...sql.matchAll(ASKS)].map(([, permission]) => permission),
    ...PERMISSIONS.filter((permission) => code.includes(`"${permission}"`)),
  ]);
  expect([...asked].sort()).toEqual([...PERMISSIONS].sort());
});

test("nothing else looks at a role", async () => {
  expect(await thoseThatLookAtRoles()).toEqual([...MAY_LOOK_AT_ROLES].sort());
});

test("a policy or a function that looked at a role would be caught", async () => {
  await campaign.query("create policy nosy on public.profiles using (role in ('staff', 'x'))");
  await campaign.query(`
    create function private.nosy(precinct uuid) returns boolean
    return precinct = any (private.captained_precincts())`);
  expect(await thoseThatLookAtRoles()).toEqual(expect.arrayContaining(["nosy", "private.nosy"]));
});
