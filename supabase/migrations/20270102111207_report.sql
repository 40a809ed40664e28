-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop view "phone"."profiles";

drop view "private"."exported_tables";

drop view "private"."grants";

drop view "private"."permissions";

alter table "private"."removals"
  drop constraint "removals_kind_check";

create table "private"."organizer_grants" (
  "id" uuid not null default gen_random_uuid(),
  "user_id" uuid not null,
  "role" text not null,
  "county" text not null,
  "granted_at" timestamp with time zone not null default now(),
  constraint "organizer_grants_pkey" primary key (id),
  constraint "organizer_grants_role_check"
    check ((role = ANY (ARRAY['organizer'::text, 'exporter'::text, 'writer'::text]))),
  constraint "organizer_grants_user_id_role_county_key" unique (user_id, role, county)
);

alter table "private"."organizer_grants"
  enable row level security;

create or replace function private.carry_removals (
  items jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  insert into private.removals
  select * from jsonb_populate_recordset(null::private.removals, items)
  on conflict do nothing;

  perform private.delete_account(person)
  from public.profiles as person
  where private.was_removed('account', user_id);

  update public.profiles
  set role = 'activist'
  where role = 'staff'
    and private.was_removed('staff_role', user_id);

  delete from public.precinct_captains where private.was_removed('captaincy', id);
  delete from private.organizer_grants where private.was_removed('organizer_grant', id);
  delete from private.imported_people where private.was_removed('imported', id);
  -- First, so that they do not count as erased: a corrected form removes a guest too. Erasures come in their own parts.
  delete from private.rsvps where guest_id is not null and private.was_removed('form', guest_id);
  delete from private.guests where private.was_removed('form', id);
end;
$function$;

create or replace function private.follow_deactivation()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update public.profiles set role = 'activist' where user_id = new.user_id;
  delete from public.precinct_captains where user_id = new.user_id;
  delete from private.organizer_grants where user_id = new.user_id;

  update public.precinct_captain_applications
  set status = 'declined', decided_at = now()
  where user_id = new.user_id
    and status = 'pending';

  -- One that a dispatcher has tried may be on its way: message_obstacle stops its next try.
  perform private.settle_message(id, 'skipped', 'sender_deactivated')
  from (
    select id
    from private.messages
    where sender = new.user_id
      and status = 'waiting'
      and first_tried_at is null
      and not is_code
    for update skip locked
  ) as untried;

  perform private.poke('person:' || new.user_id);
  return null;
end;
$function$;

create or replace function private.home_precinct (
  record uuid
)
  returns uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  members uuid[] := private.linked_records(record);
begin
  return (
    select precinct_id
    from private.records as held
    where id = any (members)
    order by
      is_archived or exists (select from private.voters where id = held.id and left_at is not null),
      array_position(array['voter', 'account', 'contact'], kind), created_at, id
    limit 1
  );
end;
$function$;

create or replace function private.is_on_ground (
  precinct uuid,
  ground uuid[]
)
  returns boolean
  language sql
  immutable
  parallel safe
RETURN ((ground is null) or COALESCE((precinct = ANY (ground)), false));

create or replace function private.known_counties (
  counties text[]
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  named text;
begin
  if counties is null or cardinality(counties) > 300 then
    raise sqlstate 'PT400' using message = 'Give a list of at most 300 counties.';
  end if;
  foreach named in array counties loop
    if not exists (select from public.precincts where county = named) then
      raise sqlstate 'PT404' using message = format('There is no county called “%s”.', left(named, 60));
    end if;
  end loop;
  return array(select distinct county from unnest(counties) as county order by county);
end;
$function$;

create or replace function private.own_organizing()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return (
    select jsonb_build_object('counties', counties, 'can_export', can_export, 'can_write', can_write)
    from private.organizers
    where user_id = auth.uid()
      and is_in_force
  );
end;
$function$;

create or replace function private.refuse_permission (
  permission text,
  is_granted boolean
)
  returns void
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  holders text[] := private.roles_with(permission);
  held text[] := array(select distinct role from private.grants where user_id = auth.uid());
begin
  raise sqlstate 'PT403' using message = case
    when is_granted then 'This device needs a code from your e-mail first. Open the Command Center to get one.'
    when 'organizer' = any (held) and held && holders then 'That reaches outside your counties.'
    when 'organizer' = any (held) and 'exporter' = any (holders) then 'Staff have not given you the right to export.'
    when 'organizer' = any (held) and 'writer' = any (holders) then 'Staff have not given you the right to write to a list.'
    when 'captain' = any (holders) then 'Only staff and this precinct''s captains can do this.'
    else 'Only staff can do this.'
  end;
end;
$function$;

create or replace function private.require_counties (
  permission text
)
  returns text[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground(permission);
begin
  return case when ground is not null then array(
    select county from public.precincts group by county having bool_and(id = any (ground)) order by county
  ) end;
end;
$function$;

create or replace function private.require_ground (
  permission text
)
  returns uuid[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  precincts uuid[];
begin
  perform private.require_user();
  if private.can(permission) then
    return null;
  end if;
  precincts := private.granted_precincts(permission);
  if precincts = '{}' then
    perform private.refuse_permission(permission, exists (
      select from private.grants where user_id = auth.uid() and role = any (private.roles_with(permission))
    ));
  end if;
  return precincts;
end;
$function$;

create or replace function private.require_permission (
  permission text,
  precinct uuid default null::uuid
)
  returns void
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_user();
  if not private.can(permission, precinct) then
    perform private.refuse_permission(permission, public.user_can(auth.uid(), permission, precinct));
  end if;
end;
$function$;

create or replace function public.export_my_data()
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  profile public.profiles := private.lock_own_profile();
  person uuid := profile.user_id;
begin
  insert into public.audit_log (action, details) values ('own_data_exported', '{}');

  return jsonb_build_object(
    'profile', to_jsonb(profile) - 'sync_stamp',
    'activist', (
      select to_jsonb(activist) - 'sync_stamp'
      from public.activists as activist
      where user_id = person
    ),
    'consents', array(
      select jsonb_build_object(
        'channel', channel, 'address', typed_as, 'granted', answer = 'yes', 'wording', wording,
        'given_where', given_where, 'given_at', given_at
      )
      from private.consent_ledger
      where record_id = person
      order by id
    ),
    'personal_contacts', array(
      select to_jsonb(contact) - 'sync_stamp' - 'invitation_token'
      from public.supporter_contacts as contact
      where supporter_id = person
        and is_personal
      order by created_at
    ),
    'contact_interests', array(
      select to_jsonb(interest)
      from public.contact_interests as interest
      join public.supporter_contacts as contact on contact.id = contact_id
      where supporter_id = person
        and is_personal
    ),
    'outreach', array(
      select to_jsonb(outreach)
      from public.contact_outreach as outreach
      where made_by = person
      order by created_at
    ),
    'invitations', array(
      select to_jsonb(invitation)
      from public.invitations as invitation
      where invited_by = person
      order by created_at
    ),
    'referrals', array(
      select to_jsonb(referral)
      from public.referrals as referral
      where referrer_id = (select id from public.activists where user_id = person)
      order by created_at
    ),
    'points', array(
      select to_jsonb(action) - 'sync_stamp'
      from public.user_actions as action
      where user_id = person
      order by created_at
    ),
    'captaincies', array(
      select to_jsonb(captaincy)
      from public.precinct_captains as captaincy
      where user_id = person
    ),
    'organizer_grants', array(
      select to_jsonb(granted)
      from private.organizer_grants as granted
      where user_id = person
    ),
    'captain_applications', array(
      select to_jsonb(application) - 'sync_stamp'
      from public.precinct_captain_applications as application
      where user_id = person
    ),
    'quiz_attempts', array(
      select to_jsonb(attempt) - 'sync_stamp' || jsonb_build_object('quiz_title', quiz_title)
      from public.user_quiz_attempts as attempt
      join public.quizzes on quizzes.id = quiz_id
      where user_id = person
      order by attempt.created_at
    ),
    'turf_assignments', array(
      select jsonb_build_object(
        'round', round.name, 'turf', turf.name, 'assigned_at', assigned_at,
        'ended_at', least(assignment.ended_at, vouched_until, turf.ended_at)
      )
      from private.turf_assignments as assignment
      join private.turfs as turf on turf.id = turf_id
      join private.rounds as round on round.id = round_id
      where user_id = person
      order by assigned_at
    ),
    -- Not whom or where, nor what was said: that is the voter's.
    'visits', array(
      select jsonb_build_object('visited_at', visited_at, 'turf', turf.name, 'result', result)
      from (table private.visits union all table private.held_visits) as visit
      left join private.turfs as turf on turf.id = turf_id
      where visited_by = person
      order by visited_at
    ),
    'phone_banks', array(
      select jsonb_build_object('name', name, 'joined_at', joined_at, 'removed_at', removed_at)
      from private.bank_callers
      join private.phone_banks on id = bank_id
      where user_id = person
      order by joined_at
    ),
    'calls', array(
      select jsonb_build_object('called_at', called_at, 'phone_bank', bank.name, 'result', result)
      from (
        select called_at, bank_id, result from private.calls where called_by = person
        union all
        select made_at, (input ->> 'bank_id')::uuid, input ->> 'result'
        from private.waiting_work as work
        where (user_id, name) = (person, 'call.record') and not exists (select from private.calls where id = work.id)
      ) as call
      left join private.phone_banks as bank on bank.id = bank_id
      order by called_at
    ),
    'errands', array(
      select jsonb_build_object('made_at', made_at, 'route', route.name, 'result', result)
      from (
        select made_at, stop_id, result from private.errand_results where made_by = person
        union all
        select made_at, (input ->> 'stop_id')::uuid, input ->> 'result'
        from private.waiting_work
        where (user_id, name) = (person, 'errand.record')
      ) as outcome
      left join private.errand_stops as stop on stop.id = stop_id
      left join private.errand_routes as route on route.id = route_id
      order by made_at
    ),
    'photo', profile.avatar_url,
    'leads', array(
      select to_jsonb(lead) - 'owner_id'
      from public.leads as lead
      where converted_to_user_id = person
    ),
    'forms',
    case when profile.email_verified then private.forms_sent_from(profile.email) else '{}' end
  );
end;
$function$;

create or replace function public.list_organizers()
  returns table (
    user_id uuid,
    name text,
    counties text[],
    can_export boolean,
    can_write boolean,
    is_in_force boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_column
begin
  perform private.require_permission('accounts.manage');
  return query
  select user_id, private.name_of(person), counties, can_export, can_write, is_in_force
  from private.organizers
  join public.profiles as person using (user_id)
  order by 2, 1;
end;
$function$;

create or replace function public.publish_geography (
  map jsonb,
  precincts jsonb,
  zip_codes jsonb,
  ring_count integer
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set statement_timeout to '10min'
  AS $function$
declare
  new_map uuid := map ->> 'id';
  retired jsonb;
begin
  -- One load at a time, and nobody placed by the old lines meanwhile.
  perform pg_advisory_xact_lock(hashtextextended('geography', 0));
  -- A restore must be able to undo it: see restore/changed-rows.sql.
  perform set_config('porchlight.is_loading_map', 'on', true);
  if ring_count <> (select count(*) from private.rings where map_id = new_map) then
    raise sqlstate 'PT409'
      using message = 'Another load ran at the same time. Load this one again.';
  end if;

  insert into public.precincts as precinct (pctid_txt, name, county)
  select *
  from jsonb_to_recordset(publish_geography.precincts)
    as given (pctid_txt text, name text, county text)
  on conflict (pctid_txt) do update
  set name = excluded.name, county = excluded.county
  where (precinct.name, precinct.county) <> (excluded.name, excluded.county);

  retired := private.retire_precincts((select id from public.maps), new_map);
  perform private.replace_zip_codes(publish_geography.zip_codes);

  delete from private.rings where map_id <> new_map;
  delete from public.maps where id <> new_map;
  insert into public.maps (id, source, vintage, is_sample, bounds, tiles, boundaries, basemap)
  select id, source, vintage, is_sample, bounds, tiles, boundaries, basemap
  from jsonb_populate_record(null::public.maps, map);

  perform private.match_labels(array(select id from private.precinct_labels));
  perform private.place_doors(array(select id from private.doors));
  -- After the doors, by which some are placed.
  perform private.place_contacts(array(
    select id from public.supporter_contacts where placement <> 'waiting'
  ));
  perform private.place_events();
  -- Whoever has a county gains and loses precincts with no change to the appointment.
  perform private.raise_sync_epoch(user_id) from public.precinct_captains where county is not null;
  perform private.raise_sync_epoch(user_id) from private.organizers;
  return retired;
end;
$function$;

create or replace function public.set_organizer (
  target_user_id uuid,
  counties text[],
  can_export boolean default false,
  can_write boolean default false
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  roles text[] := array_remove(
    array['organizer', case when can_export then 'exporter' end, case when can_write then 'writer' end], null
  );
  person public.profiles;
  taken integer;
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  person := private.account_of(target_user_id);
  counties := private.known_counties(counties);
  if counties <> '{}' and private.is_deactivated(target_user_id) then
    raise sqlstate 'PT409' using message = 'Their account is deactivated. Reactivate it first.';
  elsif counties <> '{}' and not person.email_verified then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;

  delete from private.organizer_grants
  where user_id = target_user_id
    and not (role = any (roles) and county = any (counties));
  get diagnostics taken = row_count;

  insert into private.organizer_grants (user_id, role, county)
  select target_user_id, role, county
  from unnest(roles) as role, unnest(counties) as county
  on conflict do nothing;

  if found or taken > 0 then
    insert into public.audit_log (action, details)
    values (
      case when counties = '{}' then 'organizer_removed' else 'organizer_set' end,
      jsonb_build_object('user_id', target_user_id, 'counties', counties, 'roles', roles)
    );
    perform private.poke('person:' || target_user_id);
  end if;
end;
$function$;

alter table "private"."organizer_grants"
  add constraint "organizer_grants_user_id_fkey" foreign key (user_id)
    references public.profiles(user_id) on delete cascade;

alter table "private"."removals"
  add constraint "removals_kind_check"
    check
    ((kind = ANY (ARRAY['account'::text, 'staff_role'::text, 'captaincy'::text,
    'organizer_grant'::text, 'form'::text, 'imported'::text])));

create view "phone"."profiles" with (security_invoker=true) AS  SELECT user_id AS id,
    sync_stamp,
    first_name,
    last_name,
    email,
    avatar_url,
    role,
    email_verified,
    private.iso_time(email_verified_at) AS email_verified_at,
    ( SELECT private.needs_code() AS needs_code) AS needs_code,
    ( SELECT private.own_organizing() AS own_organizing) AS organizes
   FROM public.profiles
  WHERE (user_id = ( SELECT auth.uid() AS uid));

create view "private"."exported_tables" with (security_invoker=true) AS  SELECT listed.name,
    listed.condition
   FROM ( VALUES ('private.voters'::text,'id = any (records)'::text), ('private.doors'::text,'id in (select door_id from private.voters where id = any (records))'::text), ('private.ballots'::text,'voter_id = any (records)'::text), ('private.rejected_ballots'::text,'voter_id = any (records)'::text), ('private.ballot_elections'::text,'id in (select election_id from private.ballots where voter_id = any (records))'::text), ('private.visits'::text,'id = any (visits)'::text), ('private.held_visits'::text,'voter_id = any (records)'::text), ('private.do_not_walk'::text,'visit_id = any (visits)'::text), ('private.door_follow_ups'::text,'id in (select private.follow_ups_asked_by(records, visits))'::text), ('private.errands'::text,'id in (select private.errands_asked_by(records, visits))'::text), ('private.errand_results'::text,'errand_id in (select private.errands_asked_by(records, visits))'::text), ('private.errand_routes'::text,'user_id = any (records)'::text), ('private.calls'::text,'id in (select call_id from private.called_people where record_id = any (records))'::text), ('private.called_people'::text,'record_id = any (records)'::text), ('private.waiting_work'::text,'about = any (records) or about in (select private.errands_asked_by(records, visits))'::text), ('public.profiles'::text,'user_id = any (records)'::text), ('public.activists'::text,'user_id = any (records)'::text), ('public.user_actions'::text,'user_id = any (records)'::text), ('public.user_quiz_attempts'::text,'user_id = any (records)'::text), ('public.referrals'::text,'referred_id in (select id from public.activists where user_id = any (records))'::text), ('public.precinct_captains'::text,'user_id = any (records)'::text), ('private.organizer_grants'::text,'user_id = any (records)'::text), ('public.precinct_captain_applications'::text,'user_id = any (records)'::text), ('private.turf_assignments'::text,'user_id = any (records)'::text), ('private.bank_callers'::text,'user_id = any (records)'::text), ('private.call_sheets'::text,'user_id = any (records)'::text), ('private.arrivals'::text,'user_id = any (records)'::text), ('private.outings'::text,'user_id = any (records) or guest_id = any (records)'::text), ('private.devices'::text,'user_id = any (records)'::text), ('public.supporter_contacts'::text,'id = any (records)'::text), ('public.contact_history'::text,'contact_id = any (records)'::text), ('public.contact_interests'::text,'contact_id = any (records)'::text), ('public.contact_outreach'::text,'contact_id = any (records)'::text), ('private.contact_homes'::text,'contact_id = any (records)'::text), ('private.door_sign_ups'::text,'contact_id = any (records)'::text), ('private.friend_answers'::text,'contact_id = any (records)'::text), ('public.invitations'::text,'contact_id = any (records)'::text), ('private.second_signatures'::text,'user_id = any (records) or private.address_key(signature ->> ''email'') = any (keys)'::text), ('private.imported_people'::text,'id = any (records)'::text), ('private.guests'::text,'id = any (records)'::text), ('private.rsvps'::text,'record_id = any (records)'::text), ('private.event_hosts'::text,'user_id = any (records)'::text), ('private.links'::text,'record_id = any (records)'::text), ('private.staff_notes'::text,'record_id = any (records)'::text), ('private.tags'::text,'record_id = any (records)'::text), ('private.support_reports'::text,'record_id = any (records)'::text), ('private.consent_ledger'::text,'record_id = any (records) or record_id is null and address = any (all_keys)'::text), ('private.messages'::text,'id = any (messages)'::text), ('private.answers'::text,'id = any (messages)'::text), ('private.replies'::text,'number = any (keys)'::text)) listed(name, condition)
UNION ALL
 SELECT (private.public_form_tables())::text AS name,
    'id = any (records)'::text AS condition;

create view "private"."grants" with (security_invoker=true) AS  SELECT profiles.user_id,
    profiles.role,
    NULL::uuid AS precinct_id
   FROM public.profiles
  WHERE (profiles.role = 'staff'::text)
UNION ALL
 SELECT captaincies.user_id,
    'captain'::text AS role,
    captaincies.precinct_id
   FROM private.captaincies
UNION ALL
 SELECT granted.user_id,
    granted.role,
    precinct.id AS precinct_id
   FROM ((private.organizer_grants granted
     JOIN public.profiles USING (user_id))
     JOIN public.precincts precinct USING (county))
  WHERE profiles.email_verified;

create view "private"."organizers" with (security_invoker=true) AS  SELECT granted.user_id,
    array_agg(granted.county ORDER BY granted.county) FILTER (WHERE (granted.role = 'organizer'::text)) AS counties,
    bool_or((granted.role = 'exporter'::text)) AS can_export,
    bool_or((granted.role = 'writer'::text)) AS can_write,
    profiles.email_verified AS is_in_force
   FROM (private.organizer_grants granted
     JOIN public.profiles USING (user_id))
  GROUP BY granted.user_id, profiles.email_verified
 HAVING bool_or((granted.role = 'organizer'::text));

create view "private"."permissions" with (security_invoker=true) AS  SELECT permission,
    roles
   FROM ( VALUES ('accounts.manage'::text,'{staff}'::text[]), ('accounts.read'::text,'{staff,organizer}'::text[]), ('audit_log.read'::text,'{staff}'::text[]), ('calls.manage'::text,'{staff,organizer}'::text[]), ('captains.manage'::text,'{staff}'::text[]), ('command_center.open'::text,'{staff,organizer}'::text[]), ('contacts.manage'::text,'{staff,organizer}'::text[]), ('contacts.work_shared'::text,'{staff,organizer,captain}'::text[]), ('content.edit'::text,'{staff}'::text[]), ('doors.review'::text,'{staff,organizer}'::text[]), ('errands.manage'::text,'{staff,organizer}'::text[]), ('events.manage'::text,'{staff,organizer}'::text[]), ('events.organize'::text,'{staff,organizer,captain}'::text[]), ('figures.read'::text,'{staff,organizer}'::text[]), ('inbox.manage'::text,'{staff,organizer}'::text[]), ('lists.manage'::text,'{staff,organizer}'::text[]), ('messages.manage'::text,'{staff}'::text[]), ('messages.send'::text,'{staff,writer}'::text[]), ('people.erase'::text,'{staff}'::text[]), ('people.export'::text,'{staff,exporter}'::text[]), ('people.manage'::text,'{staff,organizer}'::text[]), ('people.read'::text,'{staff,organizer}'::text[]), ('precincts.manage'::text,'{staff,organizer,captain}'::text[]), ('quizzes.edit'::text,'{staff}'::text[]), ('scripts.edit'::text,'{staff}'::text[]), ('turf.manage'::text,'{staff,organizer,captain}'::text[]), ('voters.import'::text,'{staff}'::text[]), ('voters.read'::text,'{staff,organizer}'::text[])) listed(permission, roles);

create trigger follow_change_of_rights
  after insert or delete on private.organizer_grants
  for each row
  execute function private.follow_change_of_rights();

create trigger record_removal
  after delete on private.organizer_grants
  for each row
  execute function private.record_removal('organizer_grant', 'id');

revoke all on function "private"."home_precinct"(uuid) from public;

revoke all on function "private"."is_on_ground"(uuid, uuid[]) from public;

grant execute on function "private"."is_on_ground"(uuid, uuid[]) to "authenticated";

revoke all on function "private"."known_counties"(text[]) from public;

revoke all on function "private"."own_organizing"() from public;

grant execute on function "private"."own_organizing"() to "authenticated";

revoke all on function "private"."refuse_permission"(text, boolean) from public;

revoke all on function "private"."require_counties"(text) from public;

grant execute on function "private"."require_counties"(text) to "authenticated";

revoke all on function "private"."require_ground"(text) from public;

grant execute on function "private"."require_ground"(text) to "authenticated";

revoke all on function "public"."list_organizers"() from public;

grant execute on function "public"."list_organizers"() to "authenticated";

revoke all on function "public"."set_organizer"(uuid, text[], boolean, boolean) from public;

grant execute
  on function "public"."set_organizer"(uuid, text[], boolean, boolean)
  to "authenticated";

grant select on table "phone"."profiles" to "authenticated";

reset check_function_bodies;

-- End of the drafted part. Checksum 21b84b837e7f
