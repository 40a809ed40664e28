-- Everything that has happened with a person: two views over the tables that hold it.
--
-- To add a kind, add a branch that an index can find by its first column, and give the kind its words in
-- src/domain/people/timeline.ts. A branch names each detail that it shows, so that no code can slip in.

create function private.visit_details(visit private.visits)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  amended uuid[];
begin
  if visit.amends is not null then
    amended := array(select visit_id from private.amendments where later_id = visit.id);
  end if;
  return jsonb_build_object(
    'result', visit.result,
    'support', visit.support,
    'left_literature', visit.left_literature,
    'follow_ups', visit.follow_ups,
    'language', visit.language,
    'vote_method', visit.vote_method, 'vote_on', visit.vote_on, 'vote_time', visit.vote_time,
    'needs_ride', visit.needs_ride,
    'is_whole_door', visit.voter_id is null,
    'address', (select private.address_of(door) from private.doors as door where id = visit.door_id),
    'round', (select round.name from private.turfs join private.rounds as round on round.id = round_id
      where turfs.id = visit.turf_id),
    'follow_up_statuses', (
      select coalesce(jsonb_object_agg(kind, status), '{}')
      from private.follow_up_reports
      join private.door_follow_ups on id = follow_up_id
      where visit_id = visit.id
    ),
    'answers', array(
      select jsonb_build_object(
        'question', questions -> question ->> 'text', 'answer', questions -> question -> 'choices' ->> choice
      )
      from private.standing_answers
      join private.scripts as script on script.id = script_id
      where visit_id = any (amended || visit.id)
      order by visited_at desc, question
    ),
    -- A volunteer sees only their own notes, and so takes back no other's.
    'notes', array(
      select note
      from private.visits as talk
      where id = any (amended || visit.id)
        and note is not null
        and not exists (select from private.amendments where visit_id = talk.id and is_own)
      order by visited_at desc
    )
  );
end;
$$;

create function private.call_details(call private.calls)
returns jsonb
language sql
stable
return jsonb_build_object(
  'result', call.result,
  'number', call.number,
  'call_back_at', private.iso_time(call.call_back_at),
  'support', call.support,
  'follow_ups', call.follow_ups,
  'language', call.language,
  'vote_method', call.vote_method, 'vote_on', call.vote_on, 'vote_time', call.vote_time,
  'needs_ride', call.needs_ride,
  'answers', array(
    select jsonb_build_object('question', question, 'answer', answer)
    from private.worded_answers(call.script_id, call.answers)
    order by place
  ),
  'note', call.note,
  'is_lifted', call.lifted_at is not null,
  'bank', (select name from private.phone_banks where id = call.bank_id)
);

create function private.consent_details(entry private.consent_ledger)
returns jsonb
language sql
stable
return jsonb_build_object(
  'address', entry.address, 'channel', entry.channel, 'answer', entry.answer, 'said_by', entry.said_by,
  'wording', entry.wording, 'given_where', entry.given_where
);

create function private.ballot_details(ballot private.ballots)
returns jsonb
language sql
stable
return jsonb_build_object(
  'election', (select day from private.ballot_elections where id = ballot.election_id), 'standing', ballot.standing,
  'requested_on', ballot.requested_on, 'sent_on', ballot.sent_on, 'returned_on', ballot.returned_on
);

create view private.record_timeline (record_id, kind, id, happened_at, done_by, details)
with (security_invoker) as
select voter_id, 'visit', id::text, visited_at, visited_by, private.visit_details(visit)
from private.visits as visit
where voter_id is not null and not exists (select from private.amendments where visit_id = visit.id)
union all
-- Said of the whole door, it is said of those whom the volunteer had come for. Do Not Walk is said of all.
select voter.id, 'visit', visit.id::text, visited_at, visited_by, private.visit_details(visit)
from private.voters as voter
join private.visits as visit on visit.door_id = any (array[voter.door_id, voter.former_door_id])
where visit.voter_id is null
  and (
    (visit.result, visit.door_id) = ('do_not_walk', voter.door_id)
    or exists (select from private.people_of(visit) as meant where meant.id = voter.id)
  )
union all
select told.record_id, 'call', call.id::text, call.called_at, call.called_by, private.call_details(call)
from private.record_calls as told
join private.calls as call using (id)
union all
select
  contact.id, 'contact', contact.id::text, contact.created_at, supporter_id,
  jsonb_build_object(
    'name', contact_name, 'source', source, 'helper_name', helper_name, 'is_personal', is_personal,
    'event', (select event_type || ', ' || location from public.events where id = event_id)
  )
from public.supporter_contacts as contact
union all
select
  id, 'form', id::text, created_at, null,
  jsonb_build_object(
    'form', kind, 'subject', fields -> 'subject', 'message', fields -> 'message',
    'organization', fields -> 'organization', 'issue_id', fields -> 'issue_id',
    'issue_title', fields -> 'issue_title', 'address', fields -> 'address',
    'status', case when kind not in ('card', 'lead', 'petition', 'subscription') then status end
  )
from private.form_items
union all
select user_id, 'joined', user_id::text, created_at, null, jsonb_build_object('address', email)
from public.profiles
union all
select user_id, 'verified', user_id::text, email_verified_at, null, '{}'
from public.profiles
where email_verified_at is not null
union all
select
  user_id, 'application', id::text, created_at, null,
  jsonb_build_object(
    'status', status, 'motivation', motivation,
    'precinct', (select jsonb_build_object('name', name, 'county', county) from public.precincts where id = precinct_id)
  )
from public.precinct_captain_applications
union all
select
  contact_id, 'invitation', id::text, coalesce(sent_at, created_at), invited_by,
  jsonb_build_object(
    'kind', kind, 'status', status, 'problem', problem, 'message', message,
    'issue_id', issue_id, 'title', coalesce(quiz_title, issue_title)
  )
from public.invitations
union all
select contact_id, 'outreach', id::text, created_at, made_by, jsonb_build_object('kind', kind)
from public.contact_outreach
union all
select
  record_id, 'support', id::text, reported_at, reported_by,
  jsonb_build_object('support', support, 'source', source)
from private.support_reports
union all
select
  person.id, 'import', person.id::text, person.created_at, created_by,
  jsonb_build_object('file_name', file_name, 'support', support)
from private.imported_people as person
join private.people_imports as source on source.id = import_id
union all
select
  record_id, 'errand', id::text, made_at, made_by,
  jsonb_build_object('kind', kind, 'result', result, 'reason', reason, 'note', note)
from private.record_errand_results
union all
select record_id, 'note', id::text, written_at, written_by, jsonb_build_object('text', text)
from private.staff_notes
union all
select
  user_id, 'quiz', id::text, created_at, null,
  jsonb_build_object(
    'title', (select quiz_title from public.quizzes where id = quiz_id), 'score', score, 'total', total_questions
  )
from public.user_quiz_attempts
union all
-- A file gives only days. 18:00 in Greenwich is the same day all over the United States.
select
  voter_id, 'ballot', election_id::text,
  coalesce((greatest(requested_on, sent_on, returned_on) + time '18:00') at time zone 'utc', noted_at), null,
  private.ballot_details(ballot)
from private.ballots as ballot
where does_stand
union all
select
  record_id, 'shift', rsvp.id::text, case when attendance is null then asked_at else starts_at end, attendance_by,
  jsonb_build_object(
    'event_id', event_id, 'title', title, 'starts_at', private.iso_time(starts_at), 'ends_at', private.iso_time(ends_at),
    'time_zone', time_zone, 'standing', private.rsvp_standing(rsvp)
  )
from private.rsvps as rsvp
join private.shifts as shift on shift.id = shift_id
join private.event_details using (event_id)
union all
select record_id, 'consent', id::text, given_at, recorded_by, private.consent_details(entry)
from private.consent_ledger as entry;

-- An address can be a couple's, so these are told of the address and not of the person. A row with a
-- `told_of` is already in that record's timeline.
create view private.address_timeline (address, kind, id, happened_at, done_by, details, told_of)
with (security_invoker) as
select
  recipient, 'message', id::text, coalesce(settled_at, created_at), null::uuid,
  jsonb_build_object(
    'kind', kind, 'channel', channel, 'state', private.message_state(status, delivered_at), 'reason', reason,
    'words', (
      select words ->> case channel when 'email' then 'subject' else 'text' end
      from private.announcements
      where id = announcement_id
    )
  ),
  (select contact_id from public.invitations where id = invitation_id)
from private.messages
where not is_code and not exists (select from private.answers where answers.id = messages.id)
union all
select
  number, 'text', id::text, at, sender,
  jsonb_build_object(
    'is_ours', is_ours, 'body', body, 'attachments', attachments, 'meaning', meaning, 'state', state, 'reason', reason
  ),
  null
from private.conversation_texts
union all
select
  address, 'consent', id::text, given_at, recorded_by,
  private.consent_details(entry) || jsonb_build_object('is_anothers', record_id is not null),
  record_id
from private.consent_ledger as entry;

-- False for what tells of a place outside, such as a visit to their former home.
create function private.took_place_on(kind text, entry text, ground uuid[])
returns boolean
language plpgsql
stable
set search_path = ''
as $$
declare
  place uuid;
begin
  case kind
  when 'visit' then
    select door.precinct_id into place
    from private.visits as visit
    join private.doors as door on door.id = visit.door_id
    where visit.id = entry::uuid;
  when 'shift' then
    select event.precinct_id into place
    from private.rsvps as rsvp
    join private.shifts as shift on shift.id = rsvp.shift_id
    join public.events as event on event.id = shift.event_id
    where rsvp.id = entry::uuid;
  when 'application' then
    -- Its sender is told that only staff read it.
    place := null;
  else
    return true;
  end case;
  return private.is_on_ground(place, ground);
end;
$$;

-- Newest first. With no `kinds`, all of them.
create function public.get_person_timeline(
  record_id uuid,
  kinds text[] default null,
  skip integer default 0,
  take integer default 25
)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_generic_plan
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('people.read');
  members uuid[];
  addresses text[];
begin
  perform private.check_page(skip, take);
  if not private.lives_on(record_id, ground) then
    return '[]';
  end if;
  members := private.linked_records(record_id);
  addresses := private.addresses_on(members, ground);

  return to_jsonb(array(
    select jsonb_build_object(
      'kind', kind, 'id', id, 'at', private.iso_time(happened_at), 'by', private.byline(done_by), 'details', details
    )
    from (
      select kind, id, happened_at, done_by, details
      from private.record_timeline as entry
      where entry.record_id = any (members)
        and (ground is null or private.took_place_on(kind, id, ground))
        -- A call can have been for two records that were linked afterwards.
        and (kind <> 'call' or entry.record_id = (
          select told.record_id
          from private.called_people as told
          where call_id::text = entry.id and told.record_id = any (members)
          order by 1
          limit 1
        ))
      union all
      select kind, id, happened_at, done_by, details || jsonb_build_object('address', address)
      from private.address_timeline
      where address = any (addresses) and (told_of = any (members)) is not true
    ) as entries
    where kinds is null or kind = any (kinds)
    order by happened_at desc, kind = 'consent' desc, kind desc, length(id) desc, id desc
    offset skip
    limit take
  ));
end;
$$;

grant execute on function public.get_person_timeline to authenticated;
