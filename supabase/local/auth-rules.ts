import { type Context, Hono, type MiddlewareHandler } from "hono";
import { type Kysely, sql } from "kysely";
import { sessionOf } from "../functions/_shared/caller.ts";
import type { Handler } from "../functions/_shared/dependencies.ts";

type Database = Kysely<unknown>;

const TRIES_AN_HOUR = 360;

function refuse(
  context: Context,
  code: 400 | 422 | 429,
  error_code: string,
  msg: string,
): Response {
  return context.json({ code, error_code, msg }, code);
}

/** It leaves the body for lite, which also answers one that is malformed. */
async function fieldOf({ req }: Context, name: string): Promise<unknown> {
  const body = await req.raw
    .clone()
    .json()
    .catch(() => null);
  return body?.[name];
}

/** Lite lets anyone try reset codes without end. This is hosted Supabase's limit on a network. */
function limitGuesses(database: Database): MiddlewareHandler {
  return async (context, next) => {
    // Our proxy adds the last entry. The caller can write any that come before it.
    const network = context.req.header("x-forwarded-for")?.split(",").at(-1)?.trim() ?? "";
    const { rows } = await sql<{ wait: number }>`
      select public.count_use('auth verify', md5(${network}), ${TRIES_AN_HOUR}, 3600) as wait
    `.execute(database);
    if (rows[0]?.wait === 0) return next();
    return refuse(context, 429, "over_request_rate_limit", "Request rate limit reached");
  };
}

/** Lite has replaced the code by the time that our hook hears of it, so the hook's cap is asked first. */
function limitResets(database: Database): MiddlewareHandler {
  return async (context, next) => {
    const address = String(await fieldOf(context, "email")).replaceAll("\0", "");
    const { rows } = await sql<{ obstacle: string | null }>`
      select private.reset_obstacle(${address}) as obstacle
    `.execute(database);
    const obstacle = rows[0]?.obstacle;
    return obstacle ? refuse(context, 429, "unknown", obstacle) : next();
  };
}

/** A new password takes a session of the last day, as config.toml asks, and ends the others. */
function guardPasswords(database: Database): MiddlewareHandler {
  return async (context, next) => {
    if ((await fieldOf(context, "password")) === undefined) return next();
    const session = sessionOf(context.req.raw);
    const { rows: old } = await sql`
      select from auth.sessions where id = ${session} and created_at < now() - interval '1 day'
    `.execute(database);
    if (old.length > 0) {
      const message = "Password update requires reauthentication";
      return refuse(context, 400, "reauthentication_needed", message);
    }

    await next();
    if (!context.res.ok) return;
    await sql`
      delete from auth.sessions
      where user_id = (select user_id from auth.sessions where id = ${session})
        and id <> ${session}
    `.execute(database);
  };
}

/** There our hook refuses the e-mail, and so the change. `change_my_email` asks for the password. */
const refuseNewAddress: MiddlewareHandler = async (context, next) => {
  if (!(await fieldOf(context, "email"))) return next();
  return refuse(context, 422, "unknown", "An address is changed in My Account.");
};

/** The rules that hosted Supabase's Auth keeps, and lite does not. */
export function withAuthRules(lite: Handler, database: Database): Handler {
  const routes = new Hono();
  routes.use("/auth/v1/verify/*", limitGuesses(database));
  routes.post("/auth/v1/recover/*", limitResets(database));
  routes.put("/auth/v1/user/*", refuseNewAddress, guardPasswords(database));
  routes.all("*", (context) => lite(context.req.raw));
  return async (request) => routes.fetch(request);
}
