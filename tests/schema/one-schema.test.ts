import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { migrationFiles } from "#operations/migration-files.ts";
import { describe, differences } from "../../scripts/schema/description.ts";
import { readSchema, readScript } from "../../scripts/schema/schema-files.ts";
import { PROJECT_ROOT } from "../support/folders.ts";
import { openShadows } from "./shadows.ts";

const FOLDER = join(PROJECT_ROOT, "supabase");

/** Both sides get these, so that the planted differences depend on nothing in the real schema. */
const GROUND = `
  create schema plot;
  create table plot.beds (id int, name text, size int default 1, depth int, check (id > 0));
  create table plot.paths (id int, name text);
  create index by_name on plot.beds (name);
  create sequence plot.tickets;
  create type plot.soil as enum ('clay');
  create view plot.names with (security_invoker) as select name from plot.beds;
  create view plot.sizes as select size from plot.beds;
  create function plot.body() returns int language plpgsql as 'begin return 1; end';
  create function plot.definer() returns int return 1;
  create function plot.open() returns int return 1;
  create function plot.owned() returns int return 1;
  create function plot.tend() returns trigger language plpgsql as 'begin return new; end';
  create trigger tend before insert on plot.beds for each row execute function plot.tend();
  create trigger rest before update on plot.beds for each row execute function plot.tend();
  create policy seen on plot.beds using (id = 1);
  create policy heard on plot.beds to anon using (true);
  create table plot.gone ();
  grant select on plot.beds to anon;
  grant create on schema plot to service_role;`;

/** What is reported, and the difference that must cause it. */
const PLANTED = {
  "table:plot.sheds: only in the schema": "create table plot.sheds ()",
  "table:plot.gone: only in the migrations": "drop table plot.gone",
  "table:plot.beds: rowSecurity differs": "alter table plot.beds enable row level security",
  "table:plot.beds: forceRowSecurity differs": "alter table plot.beds force row level security",
  "column:plot.beds.color: only in the schema": "alter table plot.beds add color text",
  "column:plot.beds.depth: type differs": "alter table plot.beds alter depth type bigint",
  "column:plot.beds.name: notNull differs": "alter table plot.beds alter name set not null",
  "column order:plot.paths: differs": "alter table plot.paths drop id, add id int",
  "default:plot.beds.size: expr differs": "alter table plot.beds alter size set default 2",
  "constraint:plot.beds.beds_id_check: def differs":
    "alter table plot.beds drop constraint beds_id_check, add check (id > 1)",
  "index:plot.by_name: def differs":
    "drop index plot.by_name; create index by_name on plot.beds (name) where id > 0",
  "sequence:plot.tickets: increment differs": "alter sequence plot.tickets increment 2",
  "type:plot.soil: values differs": "alter type plot.soil add value 'sand'",
  "view:plot.sizes: def differs":
    "create or replace view plot.sizes as select size from plot.beds where false",
  "view:plot.names: reloptions differs": "alter view plot.names reset (security_invoker)",
  "function:plot.body(): def differs":
    "create or replace function plot.body() returns int language plpgsql as 'begin return 2; end'",
  "function:plot.definer(): def differs": "alter function plot.definer security definer",
  "function:plot.owned(): owner differs": "alter function plot.owned owner to service_role",
  "trigger:plot.beds.tend: def differs":
    "create or replace trigger tend after insert on plot.beds for each row execute function plot.tend()",
  "trigger:plot.beds.rest: enabled differs": "alter table plot.beds disable trigger rest",
  "trigger:auth.users.tend: only in the schema":
    "create trigger tend after insert on auth.users for each row execute function plot.tend()",
  "policy:plot.beds.seen: usingExpr differs": "alter policy seen on plot.beds using (id = 2)",
  "policy:plot.beds.heard: roles differs": "alter policy heard on plot.beds to authenticated",
  "policy:storage.objects.open: only in the schema":
    "create policy open on storage.objects using (true)",
  "policy:realtime.messages.open: only in the schema":
    "create policy open on realtime.messages using (true)",
  "acl:(table:plot.beds).anon: privileges differs": "grant delete on plot.beds to anon",
  "acl:(table:plot.beds).authenticated.name: only in the schema":
    "grant update (name) on plot.beds to authenticated",
  "acl:(function:plot.open()).PUBLIC: privileges differs":
    "grant execute on function plot.open to public",
  "acl:(schema:plot).supabase_auth_admin: only in the schema":
    "grant usage on schema plot to supabase_auth_admin",
  "defaultPrivilege:project_owner.plot.r.anon: only in the schema":
    "alter default privileges in schema plot grant select on tables to anon",
  "comment:(table:plot.beds): only in the schema": "comment on table plot.beds is 'Raised'",
  "rows:plot.paths: differs": "insert into plot.paths (name) values ('north')",
  "rows:storage.buckets: differs": "update storage.buckets set public = not public",
  "rows:cron.job: differs": "select cron.schedule('dispatch-messages', '6 seconds', 'select')",
};

let shadows;
let migrated;

beforeAll(async () => {
  shadows = await openShadows();
  const files = await migrationFiles();
  const migrations = files.map(({ file }) => readScript(FOLDER, `migrations/${file}`));
  const ground = { name: "ground", sql: GROUND };
  await Promise.all([
    shadows.migrated.run([...(await Promise.all(migrations)), ground]),
    shadows.declared.run([...(await readSchema(FOLDER)), ground]),
  ]);
  migrated = await describe(shadows.migrated.database);
});

afterAll(() => shadows.close());

const found = async () => differences(migrated, await describe(shadows.declared.database));

test("the migrations build what supabase/schemas declares", async () => {
  expect(await found(), "Run `npm run migration -- NAME`").toEqual([]);
});

test("a difference of any kind is reported", async () => {
  await shadows.declared.run(Object.entries(PLANTED).map(([name, sql]) => ({ name, sql })));
  const reported = await found();
  expect(Object.keys(PLANTED).filter((line) => !reported.includes(line))).toEqual([]);
});

test("a kind of thing that pg-delta cannot compare is refused", async () => {
  const sql = "create statistics plot.shape on id, size from plot.beds";
  await shadows.declared.run([{ name: "statistics", sql }]);
  await expect(found()).rejects.toThrow(/cannot compare.*statistics/);
});
