import type { Connection } from "@supabase/lite";
import { type Kysely, sql } from "kysely";

type Caller = {
  auth?: { role?: string; uid?: string; jwt?: object };
  storage?: { operation?: string };
};

type RpcRequest = { method: string; path: string; requestHeaders?: Record<string, string> };

/** For this transaction only, as PostgREST sets them. */
async function setLocally(database: Kysely<unknown>, settings: Record<string, string>) {
  const each = Object.entries(settings).map(
    ([name, value]) => sql`set_config(${sql.lit(name)}, ${value}, true)`,
  );
  await sql`select ${sql.join(each)}`.execute(database);
}

function applyJwtSessionContext(transaction: Kysely<unknown>, { auth, storage }: Caller) {
  const role = auth?.role || "anon";
  return setLocally(transaction, {
    role,
    "request.jwt.claim.sub": auth?.uid ?? "",
    "request.jwt.claim.role": role,
    "storage.operation": storage?.operation ?? "",
    ...(auth?.jwt && { "request.jwt.claims": JSON.stringify(auth.jwt) }),
  });
}

function applyRpcRequestGucs(transaction: Kysely<unknown>, request: RpcRequest) {
  return setLocally(transaction, {
    "response.status": "",
    "response.headers": "",
    "request.method": request.method,
    "request.path": request.path,
    "request.headers": JSON.stringify(request.requestHeaders ?? {}),
  });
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
