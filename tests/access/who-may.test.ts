import { afterAll, beforeAll, expect, test } from "vitest";
import { fillDatabase } from "../../cli/contents.ts";
import { functionNames } from "../../cli/doctor/function-checks.ts";
import { readSettings } from "../../cli/settings.ts";
import { ORIGIN, openCampaign } from "../support/campaign.ts";
import {
  apiClient,
  deactivate,
  newCaptain,
  newOrganizer,
  newStaffMember,
  newVerifiedSupporter,
  serviceClient,
  signInAgain,
} from "../support/people.ts";
import { booked, plannedEvent } from "../support/shifts.ts";
import { rolledBack } from "./rolled-back.ts";
import { STRANGERS_ROWS } from "./strangers-rows.ts";
import { BUCKETS, FUNCTIONS, ROLES, RPCS, TABLES } from "./who-may.ts";

// Never called: with them set, a webhook gets as far as checking its signature.
const PROVIDERS = {
  RESEND_WEBHOOK_SECRET: "whsec_AAAA",
  TWILIO_ACCOUNT_SID: "AC1",
  TWILIO_AUTH_TOKEN: "token",
  TWILIO_FROM: "+17125550100",
  TWILIO_BASE_URL: "http://127.0.0.1:9",
};

let campaign;
let callers;
let tables;
let turf;

const column = async (text) => (await campaign.query(text)).flatMap(Object.values);

/** With the rows that were there before any caller was, by their first column. */
async function listTables() {
  const found = await campaign.query(`
    select format('%I.%I', nspname, relname) as name, attname as key
    from pg_class
    join pg_namespace as schema on schema.oid = relnamespace
    join pg_attribute on attrelid = pg_class.oid and attnum = 1
    where nspname !~ '^(pg_|information_schema$|auth$|storage$|extensions$|supabase_|embedded$)'
      and (relkind in ('r', 'p') or nspname = 'public' and relkind in ('v', 'm'))`);
  for (const table of found) {
    table.strangers = await column(`select distinct ${table.key}::text from ${table.name}`);
  }
  return found;
}

beforeAll(async () => {
  campaign = await openCampaign(undefined, { mail: readSettings(PROVIDERS).mail });
  await fillDatabase(campaign.backend, { demo: true });
  for (const statement of STRANGERS_ROWS) await campaign.query(statement);
  tables = await listTables();
  [turf] = await campaign.query("select id, precinct_id from private.turfs where ended_at is null");
  const [idleCounty] = await column(`
    select county from public.precincts
    except select county from public.precincts as precinct join private.records on precinct_id = precinct.id`);
  const everyRight = { can_export: true, can_write: true };

  const staff = await newStaffMember(campaign);
  await campaign.query("update public.profiles set email_verified = true where role = 'staff'");
  const { publishable, secret } = campaign.backend.keys;
  callers = {
    visitor: { api: await apiClient(campaign), sqlRole: "anon", token: publishable },
    deactivated: await newCaptain(staff, turf.precinct_id),
    supporter: await newVerifiedSupporter(campaign),
    unconfirmed: await signInAgain(await newStaffMember(campaign)),
    captain: await newCaptain(staff, turf.precinct_id),
    outsider: await newOrganizer(staff, [idleCounty], everyRight),
    organizer: await newOrganizer(staff, ["Story"]),
    trusted: await newOrganizer(staff, ["Story"], everyRight),
    staff,
    service: { api: await serviceClient(campaign), sqlRole: "service_role", token: secret },
  };
  await deactivate(staff, callers.deactivated).throwOnError();
});

afterAll(() => campaign.close());

async function thoseWho(succeeds, among = ROLES) {
  const roles = [];
  for (const role of among) if (await succeeds(callers[role], role)) roles.push(role);
  return roles;
}

/** Only the verbs that someone may use. */
async function rightsTo(attempts) {
  const rights = {};
  for (const [verb, attempt] of Object.entries(attempts)) {
    const roles = await thoseWho(attempt);
    if (roles.length > 0) rights[verb] = roles;
  }
  return rights;
}

/** Runs `statement` as the caller and then `check` as the owner, and undoes both. */
function attempt(caller, statement, check?) {
  return rolledBack(campaign, caller, async (run) => {
    const rows = await run(statement);
    if (!check) return rows.length > 0;
    await run("reset role");
    return (await run(check)).length > 0;
  }).catch((error) => {
    if (error.code === "42501") return false;
    // A constraint stopped it, so the caller's rights had not.
    if (error.code?.startsWith("23")) return true;
    throw error;
  });
}

async function rightsToTable({ name, key, strangers }) {
  const quoted = strangers.map((value) => `'${value?.replaceAll("'", "''")}'`);
  const theirs = `${key}::text = any (array[${quoted}]::text[])`;
  const [{ count }] = await campaign.query(`select count(*) from ${name} where ${theirs}`);
  const mayUse = async ({ sqlRole = "authenticated" }, verb) =>
    column(`
      select attname from pg_attribute
      where attrelid = '${name}'::regclass and attnum > 0 and attgenerated = '' and attidentity = ''
        and has_column_privilege('${sqlRole}', attrelid, attnum, '${verb}')`);
  // A policy's refusal proves nothing of an empty table.
  const isGuarded = (await mayUse({}, "select")).length > 0;
  if (isGuarded) expect(strangers, `${name} needs a row in strangers-rows.ts`).not.toEqual([]);

  return rightsTo({
    read: (caller) =>
      attempt(caller, `select from ${name} where ${theirs} having count(*) > 0 or ${count} = 0`),
    add: async (caller) => (await mayUse(caller, "insert")).length > 0,
    async change(caller) {
      const [field] = await mayUse(caller, "update");
      const changed = `select from ${name} where ${theirs} and xmin = pg_current_xact_id()::xid`;
      return field && attempt(caller, `update ${name} set ${field} = ${field}`, changed);
    },
    remove: (caller) =>
      attempt(
        caller,
        `delete from ${name}`,
        `select from ${name} where ${theirs} having count(*) < ${count} or ${count} = 0`,
      ),
  });
}

const isLetIn = ({ status }) => status !== 401 && status !== 403;

test("every table", async () => {
  const found = {};
  for (const table of tables) found[table.name] = await rightsToTable(table);
  expect(found).toEqual(TABLES);
});

test("every bucket", async () => {
  const found = {};
  for (const bucket of await column("select id from storage.buckets")) {
    const path = `${crypto.randomUUID()}/avatar.jpg`;
    const files = ({ api }) => api.storage.from(bucket);
    const put = (caller) =>
      files(caller).upload(path, new Uint8Array(1), { contentType: "image/jpeg", upsert: true });
    expect((await put(callers.service)).error).toBeNull();
    const address = `${ORIGIN}/storage/v1/object/public/${bucket}/${path}`;

    found[bucket] = await rightsTo({
      read: async ({ token }) =>
        (await campaign.fetch(address, { headers: { authorization: `Bearer ${token}` } })).ok,
      list: async (caller) => (await files(caller).list(path.split("/")[0])).data?.length > 0,
      change: async (caller) => !(await put(caller)).error,
      remove: async (caller) => {
        await put(callers.service);
        return (await files(caller).remove([path])).data?.length > 0;
      },
    });
  }
  expect(found).toEqual(BUCKETS);
});

async function callFunction(name, token, apikey = callers.visitor.token) {
  const headers = { apikey, authorization: `Bearer ${token}` };
  return campaign.fetch(`${ORIGIN}/functions/v1/${name}`, { method: "POST", headers, body: "{}" });
}

function listRpcs() {
  return campaign.query(`
    select proname as name, coalesce(to_jsonb(proargnames[1:pronargs]), '[]') as parameters
    from pg_proc
    where pronamespace = 'public'::regnamespace
    order by proname = 'begin_after_restore', proname = 'end_turf'`);
}

test("an ended session is refused by every table, RPC, function and bucket", async () => {
  const { id, api, token } = await newStaffMember(campaign);
  const photo = `${id}/avatar.jpg`;
  const put = (bucket) =>
    api.storage
      .from(bucket)
      .upload(photo, new Uint8Array(1), { contentType: "image/jpeg", upsert: true });
  expect((await put("member-photos")).error).toBeNull();
  await campaign.query("delete from auth.sessions where user_id = $1", [id]);

  for (const { name, key } of tables.filter((table) => table.name.startsWith("public."))) {
    const rows = () => api.from(name.replace("public.", ""));
    const row = { [key]: null };
    const requests = [rows().select(), rows().insert(row), rows().update(row), rows().delete()];
    for (const request of requests) {
      expect((await request.is(key, null)).error?.code, name).toBe("PT401");
    }
  }
  for (const { name, parameters } of await listRpcs()) {
    const { error } = await api.rpc(
      name,
      Object.fromEntries(parameters.map((each) => [each, null])),
    );
    expect(error?.code, name).toBe("PT401");
  }
  for (const [name, roles] of Object.entries(FUNCTIONS)) {
    expect(isLetIn(await callFunction(name, token)), name).toBe(roles.includes("visitor"));
  }
  for (const bucket of Object.keys(BUCKETS)) {
    expect((await put(bucket)).error, bucket).not.toBeNull();
    expect((await api.storage.from(bucket).list(id)).data ?? [], bucket).toEqual([]);
    expect((await api.storage.from(bucket).remove([photo])).data ?? [], bucket).toEqual([]);
  }
});

test("every function", async () => {
  const found = {};
  for (const name of await functionNames()) {
    found[name] = await thoseWho(async ({ token }, role) =>
      isLetIn(await callFunction(name, token, role === "service" ? token : undefined)),
    );
  }
  expect(found).toEqual(FUNCTIONS);
});

/** The outsider is mostly told that there is no such thing: outside-the-county.test.ts has every answer. */
const inside = (roles) => roles.filter((role) => role !== "outsider");

// Last, since these calls end the turf and the confirmed sessions.
test("every RPC", async () => {
  const event = await plannedEvent(campaign, { precinct_id: turf.precinct_id });
  const rsvp = await booked(campaign, event.shiftId, {});
  const found = {};
  for (const { name, parameters } of await listRpcs()) {
    found[name] = await thoseWho(async ({ api, id }) => {
      const known = {
        target_precinct_id: turf.precinct_id,
        target_turf_id: turf.id,
        target_event_id: event.id,
        target_shift_id: event.shiftId,
        rsvp_id: rsvp.id,
        user_id_param: id,
        sender: callers.staff.id,
        inviter: callers.staff.id,
      };
      const given = Object.fromEntries(parameters.map((each) => [each, known[each] ?? null]));
      return isLetIn(await api.rpc(name, given));
    }, inside(ROLES));
  }
  const expected = Object.entries(RPCS).map(([name, roles]) => [name, inside(roles)]);
  expect(found).toEqual(Object.fromEntries(expected));
}, 300_000);
