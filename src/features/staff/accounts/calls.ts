import type { Database } from "#backend/database-types.ts";
import type { Span } from "#widgets/staff/use-server-page.ts";

/** The first part of the key of every query here. */
export const ACCOUNTS = "people";

export const LONGEST_SEARCH = 200;

type Functions = Database["public"]["Functions"];

export type Account = Functions["get_people"]["Returns"][number];
export type QuietPhone = Functions["get_quiet_phones"]["Returns"][number];
export type HeldContact = Functions["get_held_contacts"]["Returns"][number];

/** With no id and no name, the contacts that have no owner. */
export type HeldGroup = { user_id: string | null; name: string | null; contacts: number };

export function addressOf({ email, email_verified }: Account): string {
  return email_verified ? email : `${email} · not verified`;
}

export function rowsIn({ first, count }: Span) {
  return { first_row: first, row_count: count };
}
