import { cpSync } from "node:fs";
import postgres from "postgres";
import { inject, type TestContext } from "vitest";
import { scratchFolder } from "./folders.ts";

/** A PGlite data folder with the migrations run and no rows. */
export function migratedDataFolder() {
  const folder = scratchFolder();
  cpSync(inject("migratedDir"), folder, { recursive: true });
  return folder;
}

export function skipWithoutPostgres({ skip }: Pick<TestContext, "skip">) {
  skip(!inject("postgresUrl"), "PostgreSQL's initdb and postgres programs are not installed");
}

/** The URL of a new database on the run's PostgreSQL server: empty, or a copy of another. */
export async function createDatabase(template = "template1") {
  const url = new URL(inject("postgresUrl"));
  const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
  const admin = postgres(url.href);
  await admin`create database ${admin(name)} template ${admin(template)} strategy file_copy`;
  await admin.end();
  url.pathname = name;
  return url.href;
}

/** A transaction on a connection of its own. It has its id at once, and stays open. */
export async function beginTransaction(databaseUrl: string) {
  const connection = postgres(databaseUrl, { max: 1 });
  await connection`begin`;
  await connection`select pg_current_xact_id()`;
  return {
    query: (text: string, parameters = []) => connection.unsafe(text, parameters),
    async commit() {
      await connection`commit`;
      await connection.end();
    },
  };
}
