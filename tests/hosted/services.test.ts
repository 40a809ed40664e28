import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { functionNames } from "../../cli/doctor/function-checks.ts";
import { queryAs } from "../support/as-person.ts";
import { PROJECT_ROOT } from "../support/folders.ts";
import { BY_DAY, LATE_EVENING } from "../support/hours.ts";
import { apiClient, newStaffMember, newSupporter, serviceClient } from "../support/people.ts";
import { openProject } from "../support/project.ts";
import { queuedFor } from "../support/sign-ups.ts";

const CONFIG = readFileSync(join(PROJECT_ROOT, "supabase/config.toml"), "utf8");

function asRole({ backend }, role: string, statement: string) {
  return backend.database.transaction().execute(async (transaction) => {
    await sql`set local role ${sql.id(role)}`.execute(transaction);
    return (await sql.raw(statement).execute(transaction)).rows;
  });
}

test("config.toml deploys every function with its own check of the caller", async () => {
  const listed = [...CONFIG.matchAll(/^\[functions\.(.+)\]\s+verify_jwt = false\s+import_map/gm)];
  expect(listed.map(([, name]) => name).sort()).toEqual(await functionNames());
});

test("the schedule calls a function only while it has work, and the call is one that it takes", async (context) => {
  const project = await openProject(context);
  async function tick() {
    for (const { command } of await project.query("select command from cron.job")) {
      await asRole(project, "project_owner", command);
    }
    return project.query("delete from net.requests returning *");
  }
  expect(await tick()).toEqual([]);

  await (await newSupporter(project)).addContact({ address: "12 Oak St, Ames" });
  await project.query(
    "insert into private.doors (house_number, street, city) values ('1', 'Elm St', 'Ames')",
  );
  await project.query(
    `with list as (insert into private.lists (id, name, filter) values ($1, 'All', '{"all": []}') returning id)
    insert into private.phone_banks (id, name, list_id) select id, 'Calls', id from list`,
    [crypto.randomUUID()],
  );
  const requests = await tick();
  expect(requests.map(({ url }) => url.split("/").at(-1)).sort()).toEqual([
    "dispatch-messages",
    "match-people",
    "place-contacts",
    "place-doors",
    "refresh-phone-banks",
  ]);
  for (const { url, headers, body } of requests) {
    expect((await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).status).toBe(
      200,
    );
  }
  expect(project.backend.mailbox.list()).toHaveLength(1);

  const reader = await newStaffMember(project);
  await reader.api.rpc("set_nightly_report", { wanted: true }).throwOnError();
  await project.query("update public.profiles set email_verified = true where role = 'staff'");
  await project.query("delete from private.messages");
  await project.query("update private.nightly_readers set chosen_at = '2020-01-01'");
  await project.query("update private.sync_generation set began_at = '2020-01-01'");
  for (const [hour, calls] of [
    [BY_DAY, 0],
    [LATE_EVENING, 1],
  ]) {
    await project.query("update private.mail_state set time_zone = $1", [
      hour.PORCHLIGHT_TIME_ZONE,
    ]);
    expect((await tick()).filter(({ url }) => url.endsWith("dispatch-messages"))).toHaveLength(
      calls,
    );
  }
});

test("Auth's hook puts a reset in the outbox, refuses its other e-mails, and is Auth's alone", async (context) => {
  const project = await openProject(context);
  const person = await newSupporter(project);
  const [, schema, name] = /uri = "pg-functions:\/\/postgres\/(\w+)\/(\w+)"/.exec(CONFIG);
  function hook(role, email_action_type) {
    const email_data = { token: "305805", token_hash: "7d5b", email_action_type };
    const event = JSON.stringify({ user: { email: person.credentials.email }, email_data });
    return asRole(project, role, `select ${schema}.${name}('${event}') as reply`);
  }

  expect(await hook("supabase_auth_admin", "recovery")).toEqual([{ reply: {} }]);
  expect(await hook("supabase_auth_admin", "magiclink")).toMatchObject([
    { reply: { error: { http_code: 422 } } },
  ]);
  await expect(hook("authenticated", "recovery")).rejects.toThrow("permission denied");
  expect(await queuedFor(person, "password-reset")).toEqual([
    { code: "305805", token_hash: "7d5b" },
  ]);
});

test("Auth's own role can make, change and delete an account, triggers and all", async (context) => {
  const project = await openProject(context);
  const asAuth = (statement) => asRole(project, "supabase_auth_admin", statement);
  await asAuth("insert into auth.users (id, email) values (gen_random_uuid(), 'new@example.com')");
  const person = await newSupporter(project);
  await person.addContact({ is_personal: true });
  await person.addContact({ contact_name: "Kept" });
  await asAuth("update auth.users set email = 'moved.' || email, encrypted_password = 'other'");
  await asAuth(`delete from auth.users where id = '${person.id}'`);

  expect(await project.query("select email from public.profiles")).toEqual([
    { email: "moved.new@example.com" },
  ]);
  expect(await project.query("select contact_name from public.supporter_contacts")).toEqual([
    { contact_name: "Kept" },
  ]);
});

test("Realtime's policy lets people hear everyone's channel and their own, and send on none", async (context) => {
  const project = await openProject(context);
  const [person, other] = [await newSupporter(project), await newSupporter(project)];
  await project.query("select private.poke('everyone')");
  async function mayHear(topic) {
    const joined = `set_config('realtime.topic', '${topic}', true)`;
    const rows = await queryAs(
      person,
      `select where case when ${joined} is not null then exists (select from realtime.messages) end`,
    );
    return rows.length > 0;
  }

  expect(await mayHear("everyone")).toBe(true);
  expect(await mayHear(`person:${person.id}`)).toBe(true);
  expect(await mayHear(`person:${other.id}`)).toBe(false);
  expect(await asRole(project, "anon", "table realtime.messages")).toEqual([]);
  await expect(queryAs(person, "select realtime.send('{}', 'poke', 'everyone')")).rejects.toThrow(
    "row-level security",
  );
});

test("the tests' PostgreSQL has hosted Supabase's owner and time limits", async (context) => {
  const project = await openProject(context);
  const owners = await project.query(`
    select distinct rolsuper from pg_proc join pg_roles on pg_roles.oid = proowner
    where pronamespace in ('public'::regnamespace, 'private'::regnamespace)`);
  expect(owners).toEqual([{ rolsuper: false }]);

  await project.query(`
    create or replace function public.validate_invitation(invitation_code text) returns jsonb
    return to_jsonb(current_setting('statement_timeout'))`);
  const limitOf = async (api) =>
    (await api.rpc("validate_invitation", { invitation_code: "" })).data;
  expect(await limitOf(await apiClient(project))).toBe("3s");
  expect(await limitOf(await serviceClient(project))).toBe("8s");
});
