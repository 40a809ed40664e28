import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import { DEMO_PASSWORD } from "./accounts.ts";

type Account = { email: string; firstName: string; role?: string; joinedDaysAgo?: number };

/** Inserted by SQL, so that the whole seed is one transaction. With no password, nobody can sign in to it. */
export async function addAccount(
  database: Kysely<unknown>,
  { email, firstName, role = "activist", joinedDaysAgo = 60 }: Account,
  password: string | null,
): Promise<string> {
  const id = randomUUID();
  const joinedAt = sql`now() - ${joinedDaysAgo}::integer * interval '1 day'`;
  const marks = {
    provider: "email",
    providers: ["email"],
    demo: true,
    has_public_password: password === DEMO_PASSWORD,
  };
  await sql`
    insert into auth.users (
      id, email, encrypted_password, email_confirmed_at, created_at,
      raw_app_meta_data, raw_user_meta_data
    )
    values (
      ${id}, ${email}, extensions.crypt(${password}::text, extensions.gen_salt('bf', 8)),
      now(), ${joinedAt},
      ${JSON.stringify(marks)}::text::jsonb,
      jsonb_build_object('first_name', ${firstName}::text, 'last_name', 'Sample')
    )
  `.execute(database);
  await sql`
    update public.profiles
    set role = ${role}, email_verified = true, created_at = ${joinedAt}
    where user_id = ${id}
  `.execute(database);
  // They have been welcomed already, and need no code.
  await sql`
    update public.profiles set email_verified_at = created_at where user_id = ${id}
  `.execute(database);
  await sql`delete from private.messages where recipient = ${email}`.execute(database);
  return id;
}
