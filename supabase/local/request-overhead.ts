import type { Connection } from "@supabase/lite";
import { type Kysely, type RawBuilder, sql } from "kysely";

type Caller = {
  auth?: { role?: string; uid?: string; jwt?: object };
  storage?: { operation?: string };
};

type RpcRequest = { method: string; path: string; requestHeaders?: Record<string, string> };

/** For this transaction only, as PostgREST sets them. */
function setLocally(settings: Record<string, string>): RawBuilder<unknown> {
  const each = Object.entries(settings).map(
    ([name, value]) => sql`set_config(${sql.lit(name)}, ${value}, true)`,
  );
  return sql`select ${sql.join(each)}`;
}

function applyJwtSessionContext(transaction: Kysely<unknown>, { auth, storage }: Caller) {
  const role = auth?.role || "anon";
  const setting = setLocally({
    role,
    "request.jwt.claim.sub": auth?.uid ?? "",
    "request.jwt.claim.role": role,
    "storage.operation": storage?.operation ?? "",
    ...(auth?.jwt && { "request.jwt.claims": JSON.stringify(auth.jwt) }),
    // Compiling one of our queries takes PostgreSQL longer than running it.
    jit: "off",
  });
  // PostgREST's pre-request function, which lite lacks. Storage has a policy, as it does on Supabase.
  const isChecked = role === "authenticated" && !storage;
  const checking = sql`select public.check_session() from (${setting}) as settings`;
  return (isChecked ? checking : setting).execute(transaction);
}

function applyRpcRequestGucs(transaction: Kysely<unknown>, request: RpcRequest) {
  return setLocally({
    "response.status": "",
    "response.headers": "",
    "request.method": request.method,
    "request.path": request.path,
    "request.headers": JSON.stringify(request.requestHeaders ?? {}),
  }).execute(transaction);
}

/**
 * For each request, lite sends ten settings in a statement each, and searches the text of every
 * view for casts that only SQLite needs. Together that takes longer than most requests' own work.
 */
export function trimRequestOverhead(connection: Connection): void {
  const introspectAll = connection.introspect.bind(connection);
  const introspect: Connection["introspect"] = async (options) => {
    const found = await introspectAll(options);
    return { ...found, views: found.views.filter(({ schema }) => schema === "public") };
  };
  Object.assign(connection, { applyJwtSessionContext, applyRpcRequestGucs, introspect });
}
