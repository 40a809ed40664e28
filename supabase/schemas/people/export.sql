-- All that the campaign holds about a person, by table, for someone who asks to see it. It leaves out what is
-- under an address that they share, their own contacts and visits, which speak of others, and every secret.
-- An organizer's also leaves out what their page does: see page.sql and timeline.sql.

create view private.exported_tables with (security_invoker) as
select *
from (values
  ('private.voters', 'id = any (records)'),
  ('private.doors', 'id in (select door_id from private.voters where id = any (records))'),
  ('private.ballots', 'voter_id = any (records)'),
  ('private.rejected_ballots', 'voter_id = any (records)'),
  ('private.ballot_elections', 'id in (select election_id from private.ballots where voter_id = any (records))'),
  ('private.visits', 'id = any (visits)'),
  ('private.held_visits', 'voter_id = any (records)'),
  ('private.do_not_walk', 'visit_id = any (visits)'),
  ('private.door_follow_ups', 'id in (select private.follow_ups_asked_by(records, visits))'),
  ('private.errands', 'id in (select private.errands_asked_by(records, visits))'),
  ('private.errand_results', 'errand_id in (select private.errands_asked_by(records, visits))'),
  ('private.errand_routes', 'user_id = any (records)'),
  ('private.calls', 'id in (select call_id from private.called_people where record_id = any (records))'),
  ('private.called_people', 'record_id = any (records)'),
  ('private.waiting_work', 'about = any (records) or about in (select private.errands_asked_by(records, visits))'),
  ('public.profiles', 'user_id = any (records)'),
  ('public.activists', 'user_id = any (records)'),
  ('public.user_actions', 'user_id = any (records)'),
  ('public.user_quiz_attempts', 'user_id = any (records)'),
  ('public.referrals', 'referred_id in (select id from public.activists where user_id = any (records))'),
  ('public.precinct_captains', 'user_id = any (records)'),
  ('private.organizer_grants', 'user_id = any (records)'),
  ('private.weekly_goals', 'organizer_id = any (records)'),
  ('private.nightly_readers', 'user_id = any (records)'),
  ('public.precinct_captain_applications', 'user_id = any (records) and ground is null'),
  ('private.turf_assignments', 'user_id = any (records)'),
  ('private.bank_callers', 'user_id = any (records)'),
  ('private.call_sheets', 'user_id = any (records)'),
  ('private.second_looks', 'volunteer_id = any (records)'),
  ('private.arrivals', 'user_id = any (records)'),
  ('private.outings', 'user_id = any (records) or guest_id = any (records)'),
  ('private.devices', 'user_id = any (records)'),
  ('public.supporter_contacts', 'id = any (records)'),
  ('public.contact_history', 'contact_id = any (records)'),
  ('public.contact_interests', 'contact_id = any (records)'),
  ('public.contact_outreach', 'contact_id = any (records)'),
  ('private.contact_homes', 'contact_id = any (records)'),
  ('private.door_sign_ups', 'contact_id = any (records)'),
  ('private.friend_answers', 'contact_id = any (records) and (voter_id is null or private.lives_on(voter_id, ground))'),
  ('public.invitations', 'contact_id = any (records)'),
  ('private.second_signatures', 'user_id = any (records) or private.address_key(signature ->> ''email'') = any (keys)'),
  ('private.imported_people', 'id = any (records)'),
  ('private.guests', 'id = any (records)'),
  ('private.rsvps', 'record_id = any (records) and private.took_place_on(''shift'', id::text, ground)'),
  ('private.event_hosts', 'user_id = any (records)'),
  ('private.links', 'record_id = any (records)'),
  ('private.staff_notes', 'record_id = any (records)'),
  ('private.tags', 'record_id = any (records)'),
  ('private.support_reports', 'record_id = any (records)'),
  ('private.consent_ledger', 'record_id = any (records) or record_id is null and address = any (all_keys)'),
  ('private.messages', 'id = any (messages)'),
  ('private.answers', 'id = any (messages)'),
  ('private.replies', 'number = any (keys)')
) as listed (name, condition)
union all
select private.public_form_tables()::text, 'id = any (records)';

create function public.export_person(record_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.export');
  hidden constant text[] := '{invitation_token, link_token, token, data, sync_stamp, website, likeness}';
  -- A member's own work and roles, and who brought them in, can be anywhere. An organizer's export leaves them out.
  anywhere constant text[] := '{
    arrivals, bank_callers, call_sheets, errand_routes, event_hosts, organizer_grants, outings, precinct_captains,
    referrals, second_looks, turf_assignments, user_actions, waiting_work, weekly_goals
  }';
  members uuid[];
  keys text[];
  all_keys text[];
  visits uuid[];
  messages uuid[];
  source record;
  held jsonb;
  everything jsonb := '{}';
begin
  members := private.linked_records(record_id);
  if private.anchor_among(members) is null or not private.lives_on(record_id, ground) then
    raise sqlstate 'PT404' using message = 'This person has been erased or deleted.';
  end if;
  all_keys := array(select key from unnest(private.keys_of(members)) as key where private.is_address_on(key, ground));
  keys := array(select unnest(private.unshared_keys_of(members)) intersect select unnest(all_keys));
  visits := array(
    select id from private.visits_about(private.voter_among(members)) as id where private.took_place_on('visit', id::text, ground)
  );
  messages := private.messages_to(keys, members);

  for source in table private.exported_tables loop
    continue when ground is not null and split_part(source.name, '.', 2) = any (anywhere);
    execute format(
      'select jsonb_agg(to_jsonb(held) - $1)
      from %s as held, (values ($2, $3, $4, $5, $6, $7)) as person (records, keys, all_keys, visits, messages, ground)
      where %s',
      source.name, source.condition
    )
    into held
    using hidden, members, keys, all_keys, visits, messages, ground;
    if held is not null then
      everything := everything || jsonb_build_object(split_part(source.name, '.', 2), held);
    end if;
  end loop;

  insert into public.audit_log (action, details)
  values ('person_exported', jsonb_build_object('record_id', private.person_of(record_id)));
  return everything;
end;
$$;

grant execute on function public.export_person to authenticated;
