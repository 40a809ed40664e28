import type { Campaign } from "./campaign.ts";

/** The claims that the API gives the database for this token. */
export function claimsOf(token: string) {
  return JSON.parse(Buffer.from(token.split(".")[1], "base64url").toString());
}

/** As if its code had been typed, so that whatever role a test gives its owner counts at once. */
export async function confirmSession(campaign: Campaign, token: string) {
  const { session_id, sub } = claimsOf(token);
  await campaign.query(
    "insert into private.confirmed_sessions (session_id, user_id) values ($1, $2)",
    [session_id, sub],
  );
}

/** A statement after which the transaction's caller is this person, or with no id nobody. */
export function settingClaims({ id = "", token = "" }) {
  const claims = id && token ? claimsOf(token) : { sub: id };
  return `select
    set_config('request.jwt.claim.sub', '${id}', true),
    set_config('request.jwt.claims', '${JSON.stringify(claims)}', true)`;
}
