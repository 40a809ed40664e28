import { randomUUID } from "node:crypto";
import { Kysely } from "kysely";
import { PostgresJSDialect } from "kysely-postgres-js";
import postgres from "postgres";
import { SetupError } from "#operations/setup-error.ts";
import type { ServiceClient } from "../../supabase/functions/_shared/service-client.ts";
import { type Database, query } from "../backup/catalog.ts";
import { reachProject } from "../with-campaign.ts";
import { type Project, projectSetting } from "./project.ts";

export type ProjectAccess = { client: ServiceClient; database: Database };

function connect(address: string): Database {
  const url = new URL(address);
  const isLocal = ["127.0.0.1", "localhost"].includes(url.hostname);
  if (!isLocal && !url.searchParams.has("sslmode")) url.searchParams.set("sslmode", "require");
  // Nothing is prepared, so that either of Supabase's poolers will do.
  const options = { max: 1, prepare: false, connect_timeout: 15, onnotice: () => undefined };
  return new Kysely({ dialect: new PostgresJSDialect({ postgres: postgres(url.href, options) }) });
}

/** Leaves a mark by the API, and looks for it by SQL. */
async function checkSameProject({ client, database }: ProjectAccess): Promise<void> {
  const subject = randomUUID();
  const mark = { limit_name: "command", subject, allowed: 1, window_seconds: 60 };
  await client.rpc("count_use", mark).throwOnError();
  const found = await query(database, "select from private.rate_limits where subject = $1", [
    subject,
  ]).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "42P01") return [];
    throw new SetupError(`Cannot use the database in SUPABASE_DB_URL: ${error.message}`);
  });
  if (found.length === 0) {
    throw new SetupError("SUPABASE_DB_URL and SUPABASE_URL belong to different projects.");
  }
}

/** For work that the API does not offer, even with the secret key. */
export async function withProjectDatabase<Result>(
  project: Project,
  work: (access: ProjectAccess) => Promise<Result>,
): Promise<Result> {
  const address = projectSetting(project, "SUPABASE_DB_URL");
  const access = { client: await reachProject(project), database: connect(address) };
  try {
    await checkSameProject(access);
    return await work(access);
  } finally {
    await access.database.destroy();
  }
}

/** Supabase's Auth finds no account without an instance, and fails on one whose tokens are null. */
export async function completeAccounts(transaction: Database): Promise<void> {
  await query(
    transaction,
    `with completed as (
       update auth.users
       set
         instance_id = '00000000-0000-0000-0000-000000000000',
         aud = 'authenticated',
         role = 'authenticated',
         confirmation_token = '',
         recovery_token = '',
         email_change = '',
         email_change_token_new = '',
         created_at = coalesce(created_at, now()),
         updated_at = coalesce(updated_at, now())
       where instance_id is null
       returning id, email
     )
     insert into auth.identities (
       id, provider, provider_id, user_id, identity_data, created_at, updated_at
     )
     select id, 'email', id, id, jsonb_build_object('sub', id, 'email', email), now(), now()
     from completed
     on conflict do nothing`,
  );
}
