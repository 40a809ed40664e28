import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import type { Connection } from "@supabase/lite";
import { createPgliteConnection } from "@supabase/lite/pglite";
import { createPostgresConnection } from "@supabase/lite/postgres";
import { SetupError } from "#operations/setup-error.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { trimRequestOverhead } from "./request-overhead.ts";

export type Driver = {
  connection: Connection;
  /** Runs several statements as one transaction. It skips PGlite's queue: start-up only. */
  runScript(script: string): Promise<void>;
};

const JSON_OID = 114;
const JSONB_OID = 3802;
const TIMESTAMPTZ_OID = 1184;

function toIso8601(timestamp: string): string {
  return timestamp.replace(" ", "T").replace(/([+-]\d\d)$/, "$1:00");
}

/** Left alone, lite's first data request grants everything to everyone. */
function keepOurGrants(connection: Connection): void {
  Object.assign(connection, { rlsState: "active" });
}

/** Lite drops a statement timeout's code, which phones need. It does pass on a reply that SQL dictates. */
function nameTimeouts(connection: Connection): void {
  connection.normalizeDbError = (error) => {
    if (!(error instanceof Error && "code" in error && error.code === "57014")) return error;
    const reply = JSON.stringify({ code: error.code, message: error.message });
    const detail = JSON.stringify({ status: 500, headers: {} });
    return Object.assign(new Error(reply, { cause: error }), { code: "PGRST", detail });
  };
}

export async function openPglite(folder: string): Promise<Driver> {
  // A first start that was killed leaves half a cluster, which nothing can open.
  const unfinished = `${folder}.unfinished`;
  if (existsSync(unfinished)) await rm(folder, { recursive: true, force: true });
  if (!existsSync(folder)) await writeFile(unfinished, "");

  const connection = await createPgliteConnection({
    url: folder,
    pgliteOptions: { parsers: { [TIMESTAMPTZ_OID]: toIso8601 } },
  });
  await connection.driver.exec("set timezone = 'UTC'");
  await rm(unfinished, { force: true });

  connection.kysely = oneAtATime(connection.driver);
  keepOurGrants(connection);
  nameTimeouts(connection);
  trimRequestOverhead(connection);
  return {
    connection,
    runScript: async (script) => void (await connection.driver.exec(script)),
  };
}

/** Lite hands the driver JSON that is already text. */
function jsonType(oid: number) {
  return {
    to: oid,
    from: [oid],
    serialize: (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value)),
    parse: (text: string): unknown => JSON.parse(text),
  };
}

/** How long requests under way get to finish when the server stops. */
const CLOSING_SECONDS = 3;

const HOSTED_MESSAGE =
  "DATABASE_URL points at a Supabase project. The embedded backend would alter its auth " +
  "and storage schemas: give it a plain PostgreSQL database of its own.";

export async function openPostgres(url: string): Promise<Driver> {
  if (/\.supabase\.(co|com|net|in)\.?$/i.test(new URL(url).hostname)) {
    throw new SetupError(HOSTED_MESSAGE);
  }
  const connection = createPostgresConnection({
    url,
    postgresOptions: {
      onnotice: () => undefined,
      connect_timeout: 10,
      types: {
        json: jsonType(JSON_OID),
        jsonb: jsonType(JSONB_OID),
        timestamptz: {
          to: TIMESTAMPTZ_OID,
          from: [TIMESTAMPTZ_OID],
          serialize: (value: string) => value,
          parse: toIso8601,
        },
      },
    },
  });

  // A custom domain or a self-hosted stack shows itself only by its roles.
  const problem = await connection.driver`select from pg_roles where rolname = 'supabase_admin'`
    .then((roles) => (roles.length > 0 ? HOSTED_MESSAGE : null))
    .catch((error: Error) => `Cannot reach the database in DATABASE_URL: ${error.message}`);
  if (problem) {
    await connection.close();
    throw new SetupError(problem);
  }

  // With no limit, the driver waits for ever for a connection that was in use when it was told.
  connection.close = () => connection.driver.end({ timeout: CLOSING_SECONDS });
  keepOurGrants(connection);
  nameTimeouts(connection);
  trimRequestOverhead(connection);
  return {
    connection,
    runScript: async (script) => void (await connection.driver.unsafe(script)),
  };
}
