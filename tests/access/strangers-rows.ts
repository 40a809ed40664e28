const SOMEONE = "(select user_id from public.profiles where email = 'supporter@example.com')";
const THEIR_CONTACT = `(
  select id from public.supporter_contacts
  where supporter_id = ${SOMEONE} and contact_email is not null
    and precinct_id in (select precinct_id from public.precinct_captains)
  limit 1
)`;

/** For each table that signed-in people may read, and that the demo leaves empty. */
export const STRANGERS_ROWS = [
  "insert into public.audit_log (action, details) values ('sample', '{}')",
  `insert into public.business_card_contacts (email, first_name, last_name)
  values ('pat@example.com', 'Pat', 'Lee')`,
  "insert into public.subscriptions (email, email_consent) values ('pat@example.com', 'Yes')",
  `insert into public.precinct_invite_campaigns (campaign_name, target_precincts)
  select 'Spring', array[id] from public.precincts limit 1`,
  `update public.supporter_contacts set notes = 'Changed' where id = ${THEIR_CONTACT}`,
  `insert into public.contact_interests (contact_id, issue, is_interested)
  values (${THEIR_CONTACT}, 'economy', true)`,
  `insert into public.contact_outreach (id, contact_id, kind, created_at)
  values (gen_random_uuid(), ${THEIR_CONTACT}, 'call', now())`,
  `insert into public.invitations (contact_id, invited_by, message)
  values (${THEIR_CONTACT}, ${SOMEONE}, 'Join us')`,
  `insert into public.user_quiz_attempts (user_id, quiz_id, score, total_questions)
  select ${SOMEONE}, id, 1, 1 from public.quizzes limit 1`,
  `insert into private.contact_talks
  select id, now(), precinct_id from public.supporter_contacts where id = ${THEIR_CONTACT} on conflict do nothing`,
  `insert into private.door_sign_ups (contact_id, signed_up_by, turf_door_id, made_at)
  values (${THEIR_CONTACT}, ${SOMEONE}, gen_random_uuid(), now()) on conflict do nothing`,
  `insert into private.friend_answers (contact_id, answered_by, answer)
  values (${THEIR_CONTACT}, ${SOMEONE}, 'not_listed') on conflict do nothing`,
  `with bank as (
    insert into private.phone_banks (id, name) values (gen_random_uuid(), 'Sample') returning id
  ), sheet as (
    insert into private.call_sheets (id, bank_id, due_at)
    select gen_random_uuid(), id, now() + interval '1 hour' from bank returning id
  ), line as (
    insert into private.call_lines (sheet_id, position, number, record_ids)
    select id, 0, '3195550100', '{}' from sheet returning id, number
  )
  insert into private.calls (id, line_id, number, result, called_at)
  select gen_random_uuid(), id, number, 'no_answer', now() from line`,
  `insert into private.sync_receipts values (${SOMEONE}, gen_random_uuid())`,
  `insert into private.waiting_work (user_id, name, input, made_at, lacks)
  values (${SOMEONE}, 'contact.edit', '{}', now(), 'contact')`,
];
