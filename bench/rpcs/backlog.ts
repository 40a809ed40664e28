import type { Sql } from "postgres";

// What else a campaign of this size has piled up, so that no RPC is quick for want of rows.

/** Contact `n` beside voter `n`. */
const PAIRS = `
  create temporary table pairs as
  select n, contact.id, contact_email as email, contact_phone_number as phone, supporter_id,
    voter.id as voter_id, first_name, last_name, door_id, door.precinct_id, longitude, latitude,
    house_number || ' ' || street as street, door.city, door.zip_code
  from public.supporter_contacts as contact
  cross join lateral (select contact_phone_number::bigint - 5150000000 as n) as numbered
  join private.voters as voter on voter.id = md5('voter' || n)::uuid
  join private.doors as door on door.id = door_id;
  analyze pairs`;

/** Half are linked to their voter, and placed at that door. The first supporter owns one in 25, most of them imported. */
const CONTACTS = `
  update public.supporter_contacts as contact
  set
    (address, city, zip_code, precinct_id, placement) =
      (pairs.street, pairs.city, pairs.zip_code, pairs.precinct_id, 'address'),
    supporter_id = case
      when n % 100 = 3 then null
      when n % 100 in (5, 15, 25, 35) then md5('supporter1')::uuid
      else contact.supporter_id
    end,
    is_personal = case when n % 100 in (5, 15, 25, 35) then n % 200 <> 5 else is_personal and n % 100 <> 3 end
  from pairs
  where pairs.id = contact.id and n % 2 = 1;

  insert into private.contact_homes (contact_id, spot, zip_code, due_at)
  select id, private.to_point(longitude, latitude), zip_code, null from pairs where n % 2 = 1;

  insert into private.links (record_id, person_id, how)
  select link.record_id, voter_id, link.how
  from pairs, lateral (values (voter_id, null), (id, 'same_home')) as link (record_id, how)
  where n % 2 = 1;

  insert into private.suggestions select id, voter_id, n % 7, '{}' from pairs where n % 20 = 2;
  insert into private.different_people select id, voter_id from pairs where n % 100 = 4;

  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_where, record_id, contact_id)
  select email, 'email', 'yes', 'volunteer', 'Yes', 'A benchmark', id, id from pairs where n % 10 in (5, 6)`;

/** A month of mail. */
const MESSAGES = `
  insert into private.addresses (address) select email from pairs where n % 10 in (1, 2) on conflict do nothing;

  insert into public.invitations (id, contact_id, invited_by, message, status, sent_at)
  select id, id, supporter_id, 'Join us', 'sent', now() from pairs where n % 10 in (1, 2);

  insert into private.messages
    (kind, recipient, data, sender, invitation_id, status, created_at, first_tried_at, settled_at)
  select 'invitation', email, '{}', supporter_id, id, 'sent', at, at, at
  from pairs, lateral (select now() - n % 700 * interval '1 hour' as at) as sent
  where n % 10 in (1, 2);

  insert into private.replies (id, number, body, meaning)
  select id, phone, 'Who is this?', 'other' from pairs where n % 100 = 5`;

/** Those who strongly support the campaign at the door want a sign. */
const INBOX = `
  insert into public.volunteer_requests (id, interest, first_name, last_name, email, address)
  select md5('request' || n)::uuid, case when n % 200 = 7 then 'event' else 'volunteer' end, first_name, last_name, email,
    street || ', ' || city || ', IA ' || zip_code
  from pairs where n % 100 = 7;

  insert into private.links (record_id, person_id, how)
  select md5('request' || n)::uuid, voter_id, 'same_home' from pairs where n % 100 = 7;

  update private.visits set follow_ups = '{yard_sign}' where support = 1;

  insert into private.errands (id, kind, door_id)
  select distinct door_id, 'yard-sign', door_id from private.visits where support = 1;

  insert into private.door_follow_ups (id, kind, about, errand_id) select id, kind, id, id from private.errands;
  insert into private.follow_up_reports select door_id, id from private.visits where support = 1;
  insert into private.do_not_walk (door_id) select door_id from pairs where n % 200 = 8`;

/** One in a hundred is missing from the newest file, and one in five has voted. */
const VOTER_LIST = `
  insert into private.voter_imports (id, file_name, fingerprint, headers, mapping, started_at, list_began_at, finished_at)
  select md5('voter import')::uuid, 'voters.csv', 'voters', '{REGN_NUM}', '{}', at, at, at
  from (select now() - interval '1 day' as at) as started;

  insert into private.sightings (voter_id) select voter_id from pairs where n % 100 <> 9;

  insert into private.ballot_elections (day, is_chosen, turn) values (current_date + 30, true, 1);

  insert into private.markings (file_name, id_kind, election_id, election_day, as_of, has_standings)
  select 'absentee.csv', 'regn_num', id, day, current_date, true from private.ballot_elections`;

const PEOPLE_IMPORT = `
  insert into private.people_imports (id, file_name, fingerprint, row_count, finished_at)
  select md5('people import')::uuid, 'people.csv', 'people', count(*), now() from pairs where n % 20 = 13;

  insert into private.imported_people (id, import_id, place, name, email, likeness)
  select md5('imported' || n)::uuid, md5('people import')::uuid, n / 20, first_name || ' ' || last_name, email,
    uuid_send(id)
  from pairs where n % 20 = 13;

  insert into private.links (record_id, person_id, how)
  select md5('imported' || n)::uuid, voter_id, 'voter_id' from pairs where n % 20 = 13`;

const log = (entries: number) => `
  insert into public.audit_log (action, details, done_at)
  select 'turf_assigned', jsonb_build_object('user_id', md5('supporter' || 1 + n % 500)::uuid),
    now() - n * interval '5 minutes'
  from generate_series(1, ${entries}) as n;

  insert into private.devices (user_id, device, kind, last_synced_at)
  select user_id, 'phone', 'Android', now() - abs(hashtext(email)) % 10 * interval '1 day' from public.profiles`;

export async function addBacklog(sql: Sql, size: number): Promise<void> {
  await sql.unsafe("set session_replication_role = replica; set work_mem = '128MB'; set jit = off");
  for (const part of [
    PAIRS,
    CONTACTS,
    MESSAGES,
    INBOX,
    VOTER_LIST,
    PEOPLE_IMPORT,
    log(size / 10),
  ]) {
    await sql.unsafe(part);
  }
  await sql.unsafe("drop table pairs; reset session_replication_role; reset work_mem; reset jit");
  await sql`vacuum analyze`;
}
