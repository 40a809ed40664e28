import { type RawBuilder, sql } from "kysely";

export const DEMO_PASSWORD = "porchlight-demo";

export const demoAccounts = [
  { email: "supporter@example.com", firstName: "Riley", role: "activist", contacts: 14 },
  { email: "captain@example.com", firstName: "Casey", role: "activist", contacts: 32 },
  { email: "organizer@example.com", firstName: "Morgan", role: "activist", contacts: 0 },
  { email: "staff@example.com", firstName: "Jordan", role: "staff", contacts: 6 },
] as const;

/** As SQL, the id of the demo account whose address begins so. */
export function accountOf(name: string): RawBuilder<string> {
  return sql`(select user_id from public.profiles where email = ${`${name}@example.com`})`;
}
