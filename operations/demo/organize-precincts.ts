import { type Kysely, sql } from "kysely";
import { accountOf } from "./accounts.ts";
import { samplePerson } from "./sample-people.ts";

type Database = Kysely<unknown>;

const BUSY_PRECINCTS = 30;
/** Enough for a precinct to count as developing. */
const CONTACTS_IN_EACH = 5;

const precinctOf = (eventId: string | undefined) =>
  sql`(select precinct_id from public.events where id = ${eventId ?? null})`;

/** Everyone lives where the first event was. The captain runs it, the organizer has its county,
 * and the supporter has applied for where the second was. */
async function addCaptains(database: Database, [first, second]: string[]): Promise<void> {
  await sql`update public.activists set precinct_id = ${precinctOf(first)}`.execute(database);
  await sql`
    insert into public.precinct_captains (user_id, precinct_id)
    select ${accountOf("captain")}, id
    from public.precincts
    where id = ${precinctOf(first)}
  `.execute(database);
  await sql`
    insert into private.organizer_grants (user_id, role, county)
    select ${accountOf("organizer")}, 'organizer', county
    from public.precincts
    where id = ${precinctOf(first)}
  `.execute(database);
  await sql`
    insert into public.precinct_captain_applications (user_id, precinct_id, motivation, experience)
    select
      ${accountOf("supporter")}, id,
      'I grew up here, and know most of Main Street by name. (sample)',
      'Two summers at the county fair booth. (sample)'
    from public.precincts
    where id = ${precinctOf(second)}
  `.execute(database);
}

/** Contacts with no owner, as those of a volunteer who has left, so that the map has colour. */
async function scatterContacts(database: Database, firstIndex: number): Promise<void> {
  const people = Array.from({ length: BUSY_PRECINCTS * CONTACTS_IN_EACH }, (_, offset) => ({
    ...samplePerson(firstIndex + offset),
    turn: offset % BUSY_PRECINCTS,
    days_ago: (offset * 7) % 55,
  }));
  await sql`
    insert into public.supporter_contacts (
      is_personal, precinct_id, contact_name, contact_email, contact_phone_number, source, created_at,
      contact_verification_status
    )
    select
      false, id, name, email, phone, 'Sign-up sheet (sample)', now() - days_ago * interval '1 day',
      'verified'
    from jsonb_to_recordset(${JSON.stringify(people)}::text::jsonb)
      as person (name text, email text, phone text, turn integer, days_ago integer)
    join (
      select id, row_number() over (order by md5(pctid_txt)) - 1 as turn from public.precincts
    ) as busy using (turn)
  `.execute(database);
}

/** Some were invited the day after they were met. Their e-mails are not made up, only the points. */
async function markSomeInvited(database: Database): Promise<void> {
  await sql`
    update public.supporter_contacts
    set status = 'invited', invited_at = least(created_at + interval '1 day', now())
    where char_length(contact_name) % 3 = 0
      and status = 'imported'
  `.execute(database);
  await sql`
    select private.award(supporter_id, 'grassroots_invite', id::text, 10, null)
    from public.supporter_contacts
    where status <> 'imported'
      and supporter_id is not null
  `.execute(database);
}

/** Gives the index of the next sample person. */
export async function organizePrecincts(
  database: Database,
  { pastEventIds, firstIndex }: { pastEventIds: string[]; firstIndex: number },
): Promise<number> {
  await addCaptains(database, pastEventIds);
  await scatterContacts(database, firstIndex);
  await markSomeInvited(database);
  return firstIndex + BUSY_PRECINCTS * CONTACTS_IN_EACH;
}
