import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";

const CITIES = ["Spencer", "Ames", "Sioux City", "Fort Dodge", "Storm Lake"];

/** They have no password, so nobody can sign in as them. */
async function addMember(database: Kysely<unknown>, name: string, email: string, index: number) {
  const id = randomUUID();
  await sql`
    insert into auth.users (id, email, raw_app_meta_data, raw_user_meta_data)
    values (
      ${id}, ${email}, '{"demo": true}',
      jsonb_build_object('first_name', ${name}::text, 'last_name', 'Sample', 'allow_name_featured', true)
    )
  `.execute(database);
  await sql`
    update public.profiles
    set email_verified = true, created_at = now() - ${CITIES.length - index}::integer * interval '20 hours'
    where user_id = ${id}
  `.execute(database);
  await sql`
    update public.activists set city = ${`${CITIES[index]} (sample)`} where user_id = ${id}
  `.execute(database);
  await sql`delete from private.messages where recipient = ${email}`.execute(database);
  return id;
}

/** Three of a supporter's contacts join, and the last of them starts a chain of two more. */
export async function addSampleReferrals(
  database: Kysely<unknown>,
  supporterId: string,
): Promise<void> {
  const { rows } = await sql<{ id: string; name: string; email: string }>`
    select id, split_part(contact_name, ' ', 1) as name, contact_email as email
    from public.supporter_contacts
    where supporter_id = ${supporterId}
      and contact_email is not null
    order by created_at
    limit 3
  `.execute(database);
  const strangers = ["Imani", "Orrin"].map((name) => ({
    id: null,
    name,
    email: `${name.toLowerCase()}.sample@example.com`,
  }));

  let previous = supporterId;
  for (const [index, { id, name, email }] of [...rows, ...strangers].entries()) {
    const member = await addMember(database, name, email, index);
    await sql`select private.record_referral(${id ? supporterId : previous}, ${member})`.execute(
      database,
    );
    await sql`
      update public.supporter_contacts
      set status = 'joined', converted_user_id = user_id, joined_at = profile.created_at
      from public.profiles as profile
      where id = ${id}
        and user_id = ${member}
    `.execute(database);
    previous = member;
  }
}
