import { z } from "zod";
import type { Permission } from "#domain/accounts/permissions.ts";
import { sha256 } from "#domain/formats/sha256.ts";
import type { Dependencies } from "./dependencies.ts";
import { refusal } from "./refusal.ts";

/** Whoever has the site's publishable key, or the campaign's own server with a secret one. */
export type Caller = "public" | "service";

/** Compares digests, so that the time taken says nothing of how much of a key was right. */
export async function isAmong(keys: string[], given: string): Promise<boolean> {
  return (await Promise.all(keys.map(sha256))).includes(await sha256(given));
}

export async function callerOf({ keys }: Dependencies, request: Request): Promise<Caller | null> {
  const given = request.headers.get("apikey") ?? "";
  if (await isAmong(keys.secret, given)) return "service";
  return (await isAmong(keys.publishable, given)) ? "public" : null;
}

export type Person = { id: string; email: string; sessionId: string | null };

function tokenOf({ headers }: Request): string | undefined {
  return /^Bearer (\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

const claimsSchema = z.object({ session_id: z.guid() });

/** The session that the request's token names. It proves nothing until Auth has taken the token. */
export function sessionOf(request: Request): string | null {
  const [, claims = ""] = tokenOf(request)?.split(".") ?? [];
  try {
    const json = atob(claims.replaceAll("-", "+").replaceAll("_", "/"));
    return claimsSchema.parse(JSON.parse(json)).session_id;
  } catch {
    return null;
  }
}

/** Whose access token came with the request. Null for nobody's, and once its session has ended. */
export async function personOf(
  { database }: Dependencies,
  request: Request,
): Promise<Person | null> {
  const token = tokenOf(request);
  if (!token) return null;

  const { data, error } = await database.auth.getUser(token);
  // Auth being down or busy says nothing of the token.
  if (error && ![400, 401, 403, 404].includes(error.status ?? 0)) throw error;
  const { user } = data;
  return user && { id: user.id, email: user.email ?? "", sessionId: sessionOf(request) };
}

/** For whatever acts with a person's role. Gives the answer for a session that cannot use it yet. */
export async function refuseIfCodeIsNeeded(
  { database }: Dependencies,
  { id, sessionId }: Person,
): Promise<Response | null> {
  const { data: needsCode } = await database
    .rpc("session_needs_code", { target_user_id: id, target_session_id: sessionId ?? undefined })
    .throwOnError();
  const words =
    "This device needs a code from your e-mail first. Open the Command Center to get one.";
  return needsCode ? refusal(403, "needs_code", words) : null;
}

export async function can(
  { database }: Dependencies,
  { id }: Person,
  permission: Permission,
): Promise<boolean> {
  const { data } = await database
    .rpc("user_can", { target_user_id: id, permission })
    .throwOnError();
  return data;
}

/** As `can`, for what an organizer may do too. */
export async function canOnOwnGround(
  { database }: Dependencies,
  { id }: Person,
  permission: Permission,
): Promise<boolean> {
  const { data: counties } = await database
    .rpc("user_counties", { target_user_id: id, permission })
    .throwOnError();
  return counties?.length !== 0;
}

/** One household or hall holds a whole IPv6 /64, and can take any address in it. */
function networkOf(address: string): string {
  if (address.includes(".")) return address.replace(/:\d+$/, "");
  return address.replace(/::.*/, "").split(":", 4).join(":");
}

/** Stands for the caller's network. It is salted, so that no stored value gives the address. */
export function callerNetwork(
  { keys, callerHeader }: Dependencies,
  request: Request,
): Promise<string> {
  // Our proxy adds the last entry. The caller can write any that come before it.
  const address = request.headers.get(callerHeader)?.split(",").at(-1)?.trim() ?? "";
  return sha256(`${networkOf(address)} ${keys.secret[0]}`);
}
