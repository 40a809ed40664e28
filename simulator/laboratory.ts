import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import postgres from "postgres";
import { DAY } from "#domain/formats/dates.ts";
import { openBackend } from "#local/backend.ts";
import { addCast } from "./cast.ts";
import { BEGINNING } from "./clock.ts";
import { Database } from "./database.ts";
import type { PlantedBug } from "./planted-bugs.ts";
import { UNDO_NEXT_HANDLER } from "./releases.ts";
import { run } from "./run.ts";
import { failIfStalled, PATIENCE_MS } from "./stalls.ts";
import { at, STEADY_FUNCTIONS } from "./steady-database.ts";
import { World } from "./world.ts";

export type Report = Pick<World, "counts" | "trace"> & { mutations: number; error?: unknown };

export type Laboratory = { run(seed: number): Promise<Report>; close(): Promise<void> };

async function createDatabase(serverUrl: string, template: string): Promise<string> {
  const url = new URL(serverUrl);
  url.pathname = `simulator_${crypto.randomUUID().replaceAll("-", "")}`;
  const admin = postgres(serverUrl);
  await admin`create database ${admin(url.pathname.slice(1))} template ${admin(template)}`;
  // As for the API's requests.
  await admin`alter database ${admin(url.pathname.slice(1))} set jit = off`;
  await admin.unsafe(
    `alter database ${url.pathname.slice(1)} set lock_timeout = ${PATIENCE_MS / 2}`,
  );
  await admin.end();
  return url.href;
}

/** Makes a database with the real migrations and the cast, and gives its name. */
export async function createTemplate(serverUrl: string): Promise<string> {
  const databaseUrl = await createDatabase(serverUrl, "template0");
  const sql = postgres(databaseUrl, { max: 1, onnotice: () => undefined });
  await sql.unsafe(STEADY_FUNCTIONS);
  const dataDir = await mkdtemp(join(tmpdir(), "porchlight-simulator-"));
  await (await openBackend({ dataDir, databaseUrl })).close();
  await rm(dataDir, { recursive: true });

  await sql.unsafe(`begin; ${at(BEGINNING - 2 * 365 * DAY)}`);
  await addCast(sql);
  await sql`commit`;
  await sql.end();
  return new URL(databaseUrl).pathname.slice(1);
}

/** The engine logs the storage errors that every kill causes. A run throws any other itself. */
async function quietly(work: () => Promise<void>): Promise<void> {
  const { error } = console;
  console.error = () => undefined;
  await work().finally(() => {
    console.error = error;
  });
}

/** A copy of the template, which each run finds as new. */
export async function openLaboratory(
  serverUrl: string,
  template: string,
  bug?: PlantedBug,
): Promise<Laboratory> {
  const database = await Database.open(await createDatabase(serverUrl, template));
  if (bug?.sql) await database.owner.unsafe(bug.sql);
  const beginning = await database.backUp();

  return {
    close: () => database.close(),
    async run(seed) {
      await database.reset(beginning);
      await database.owner.unsafe(UNDO_NEXT_HANDLER);
      const world = new World(seed, database, bug);
      const error = await quietly(() => failIfStalled(run(world), world.trace)).catch(
        (thrown: unknown) => thrown,
      );
      return {
        counts: world.counts,
        trace: world.trace,
        mutations: world.ledger.saves.size,
        error,
      };
    },
  };
}
