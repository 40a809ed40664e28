import postgres from "postgres";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { openBackend } from "#local/backend.ts";
import { fillDatabase } from "../../cli/contents.ts";
import { createDatabase, skipWithoutPostgres } from "../support/databases.ts";
import { scratchFolder } from "../support/folders.ts";
import { startPostgres } from "../support/postgres-server.ts";

beforeEach((context) => skipWithoutPostgres(context));

const open = (databaseUrl) => openBackend({ dataDir: scratchFolder(), databaseUrl });

test("the demo is seeded into PostgreSQL, and is there at the next start", async () => {
  const url = await createDatabase();
  const first = await open(url);
  const contents = await fillDatabase(first, { demo: true });
  await first.close();

  const second = await open(url);
  onTestFinished(second.close);
  expect(contents).toMatchObject({ map: { is_sample: true }, isDemo: true });
  expect(await fillDatabase(second, { demo: true })).toEqual(contents);
});

test("a self-hosted Supabase is known by its roles, and left untouched", async () => {
  // A role belongs to a whole server, so on the shared one it would turn other tests away.
  const { url, stop } = await startPostgres();
  const admin = postgres(url);
  onTestFinished(() => admin.end().then(() => stop()));
  await admin`create role supabase_admin`;

  await expect(open(url)).rejects.toThrow(/points at a Supabase project/);
  expect(await admin`select from pg_namespace where nspname = 'auth'`).toHaveLength(0);
});

test("a database that turns us away is reported without the password", async () => {
  const url = new URL(await createDatabase());
  url.password = "mistyped";
  const { message } = await open(url.href).catch((error) => error);

  expect(message).toMatch(/^Cannot reach the database in DATABASE_URL/);
  expect(message).not.toContain("mistyped");
});
