import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { draftMigration } from "../../scripts/schema/draft.ts";
import { readSchema } from "../../scripts/schema/schema-files.ts";
import { scratchFolder } from "../support/folders.ts";
import { openShadows } from "./shadows.ts";

const RELEASED = `
  alter default privileges revoke execute on functions from public;
  alter default privileges in schema public revoke all on tables from anon, authenticated, service_role;
  create table public.signs (id int, street text);
  grant select, update (street) on public.signs to authenticated;`;

function newProject() {
  const folder = scratchFolder();
  const write = (name: string, text: string) => writeFileSync(join(folder, name), text);
  mkdirSync(join(folder, "migrations"));
  mkdirSync(join(folder, "schemas/signs"), { recursive: true });
  write("config.toml", '[db.migrations]\nschema_paths = ["./schemas/*/*.sql"]');
  write("migrations/20261201000100_first.sql", RELEASED);
  return {
    folder,
    write,
    read: (name: string) => readFileSync(join(folder, name), "utf8"),
    migrations: () => readdirSync(join(folder, "migrations")),
    async draft(schema: string) {
      write("schemas/signs/signs.sql", schema);
      const shadows = await openShadows();
      return draftMigration(folder, "signs", shadows).finally(shadows.close);
    },
  };
}

test("a draft suits any server, and goes when the schema no longer needs it", async () => {
  const project = newProject();
  const draft = await project.draft(`${RELEASED}
    grant delete on public.signs to authenticated;
    create table public.posts (id serial);
    grant all on public.posts to service_role;
    create function public.count_posts() returns bigint language sql as 'select count(*) from public.posts';
    alter default privileges in schema public grant select on tables to service_role;`);

  expect(draft).toMatchObject({ status: "written", deletesData: false, leftToWrite: [] });
  expect(project.read(draft.file)).toContain(
    'grant all on table "public"."posts" to "service_role";',
  );
  expect(project.read(draft.file)).toContain('grant update ("street")');
  expect(project.read(draft.file)).not.toContain("project_owner");

  expect(await project.draft(RELEASED)).toEqual({ status: "removed", file: draft.file });
  expect(await project.draft(RELEASED)).toEqual({ status: "no-change" });
  expect(project.migrations()).toHaveLength(1);
});

test("what cannot be drafted is listed, and steps added by hand are kept and built on", async () => {
  const project = newProject();
  const byHand = `
    insert into storage.buckets (id, name) values ('signs', 'signs');
    create policy heard on realtime.messages using (true);`;
  const schema = RELEASED.replaceAll("street", "address") + byHand;

  const { file, deletesData, leftToWrite } = await project.draft(schema);
  expect(deletesData).toBe(true);
  expect(leftToWrite).toEqual([
    "policy:realtime.messages.heard: only in the schema",
    "rows:storage.buckets: differs",
  ]);

  const rename = "alter table public.signs rename street to address;";
  project.write(file, `${rename}\n${project.read(file)}${byHand}`);
  const indexed = `${schema} create index on public.signs (address);`;
  const redone = await project.draft(indexed);

  expect(redone).toEqual({ status: "written", file, deletesData: false, leftToWrite: [] });
  expect(project.read(file)).toMatch(/^alter table.*create index.*insert into storage/s);
  expect(project.migrations()).toHaveLength(2);
  expect(await project.draft(indexed)).toEqual({ status: "no-change" });
});

test("a file that would not be loaded, or is named and missing, is refused", async () => {
  const { folder, write } = newProject();
  await expect(readSchema(folder)).rejects.toThrow("which is not there");
  write("schemas/signs/signs.sql", RELEASED);
  write("schemas/loose.sql", "");
  await expect(readSchema(folder)).rejects.toThrow("schemas/loose.sql would not be loaded");
});
