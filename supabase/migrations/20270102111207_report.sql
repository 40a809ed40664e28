-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop view "phone"."profiles";

drop view "private"."exported_tables";

drop view "private"."grants";

drop view "private"."permissions";

alter table "private"."removals"
  drop constraint "removals_kind_check";

drop function "private"."check_list_and_its_users"(uuid);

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

alter table "private"."lists"
  add column "counties" text[];

alter table "private"."phone_banks"
  add column "counties" text[];

create or replace function private.asked_filter (
  filter jsonb,
  counties text[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if counties is not null and private.names_unseen_list(filter, counties) then
    raise sqlstate 'PT404' using message = 'This filter names a list that has been deleted.';
  end if;
  return private.confined(filter, counties);
end;
$function$;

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

create or replace function private.check_list_and_its_users (
  list_id uuid,
  own_counties text[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  list private.lists;
begin
  for list in
    with recursive touched (id) as (
      select list_id
      union
      select naming.id from touched, private.lists_naming(touched.id) as naming where naming.frozen_at is null
    )
    select * from private.lists where id in (table touched) order by id <> list_id
  loop
    begin
      perform private.checked_filter(jsonb_build_object('in_list', list.id));
    exception when sqlstate 'PT413' then
      raise sqlstate 'PT413' using message = format(
        '%s would be too large. %s',
        coalesce((select '“' || name || '”' from private.lists_seen_from(own_counties, array[list.id])), 'Another list'),
        sqlerrm
      );
    end;
  end loop;
end;
$function$;

create or replace function private.check_node (
  INOUT node jsonb,
  INOUT parts_left integer,
  within_lists uuid[]
)
  returns record
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  key text;
  value jsonb;
  child jsonb;
  children jsonb := '[]';
  wanted jsonb;
  list private.lists;
begin
  parts_left := parts_left - 1;
  if parts_left < 0 then
    raise sqlstate 'PT413' using message = 'A filter has at most 100 parts, with those of the lists that it names.';
  elsif jsonb_typeof(node) is distinct from 'object' then
    raise sqlstate 'PT400' using message = 'Each part of a filter is an object with one key.';
  elsif (select count(*) from jsonb_object_keys(node)) <> 1 then
    raise sqlstate 'PT400' using message = 'Each part of a filter is an object with one key. Join several with “all”.';
  end if;
  select * into key, value from jsonb_each(node);

  if key = 'not' then
    select * into child, parts_left from private.check_node(value, parts_left, within_lists);
    node := jsonb_build_object(key, child);
    return;
  elsif key in ('all', 'any') then
    if jsonb_typeof(value) <> 'array' then
      raise sqlstate 'PT400' using message = format('“%s” takes a list of filters.', key);
    end if;
    for child in select jsonb_array_elements(value) loop
      select * into child, parts_left from private.check_node(child, parts_left, within_lists);
      children := children || jsonb_build_array(child);
    end loop;
    node := jsonb_build_object(key, children);
    return;
  end if;

  wanted := (select shape from private.leaves() where name = key);
  if wanted is null then
    raise sqlstate 'PT400' using message = format('A list cannot be filtered by “%s”.', left(key, 60));
  elsif not private.has_shape(value, wanted) then
    raise sqlstate 'PT400' using message = format('“%s” takes a value of the shape %s.', key, wanted);
  elsif key <> 'in_list' then
    node := private.settled_leaf(key, value);
    return;
  end if;

  select * into list from private.lists where id = (value #>> '{}')::uuid;
  if not found then
    raise sqlstate 'PT404' using message = 'This filter names a list that has been deleted.';
  elsif list.id = any (within_lists) then
    raise sqlstate 'PT400' using message = format('“%s” would be a part of itself.', list.name);
  elsif list.frozen_at is null then
    select * into node, parts_left from private.check_node(list.filter, parts_left, within_lists || list.id);
  else
    node := jsonb_build_object(key, jsonb_build_object('id', list.id, 'edition', list.edition));
  end if;
  node := private.kept_to(node, list.counties);
end;
$function$;

create or replace function private.checked_filter (
  filter jsonb,
  for_list uuid default null::uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  counties text[];
begin
  if jsonb_typeof(filter) = 'object' and filter ? 'confined' then
    counties := case when filter -> 'counties' <> 'null' then private.texts(filter -> 'counties') end;
    filter := filter -> 'confined';
  end if;
  if octet_length(filter::text) > 100000 then
    raise sqlstate 'PT413' using message = 'A filter has at most 100,000 characters.';
  end if;
  return private.kept_to((private.check_node(filter, 100, array_remove(array[for_list], null))).node, counties);
end;
$function$;

create or replace function private.confined (
  filter jsonb,
  counties text[]
)
  returns jsonb
  language sql
  stable
RETURN jsonb_build_object('confined', filter, 'counties', counties);

create or replace function private.counties_of_caller (
  permission text
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if current_setting('role') = 'service_role' then
    return null;
  end if;
  return private.require_counties(permission);
end;
$function$;

create or replace function private.drop_unreported_follow_up()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  delete from private.door_follow_ups
  where id = old.follow_up_id
    and not exists (select from private.follow_up_reports where follow_up_id = old.follow_up_id)
    and not exists (select from private.follow_up_calls where follow_up_id = old.follow_up_id);
  return null;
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

create or replace function private.hold_errand()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform from private.errands where id = old.errand_id for no key update;
  return coalesce(new, old);
end;
$function$;

create or replace function private.hold_follow_up()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform from private.errands
  where id = (select errand_id from private.door_follow_ups where id = old.follow_up_id)
  for no key update;
  perform from private.door_follow_ups where id = old.follow_up_id for update;
  return old;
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

create or replace function private.is_seen_from (
  made_for text[],
  counties text[]
)
  returns boolean
  language sql
  immutable
  parallel safe
RETURN COALESCE((made_for && counties), true);

create or replace function private.is_within (
  made_for text[],
  counties text[]
)
  returns boolean
  language sql
  immutable
  parallel safe
RETURN ((counties is null) or COALESCE((made_for <@ counties), false));

create or replace function private.keep_language_list (
  code text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  title constant text := 'Speaks ' || ('{
    "es": "Spanish", "ase": "American Sign Language", "ar": "Arabic", "bs": "Bosnian", "my": "Burmese",
    "zh": "Chinese", "fr": "French", "kar": "Karen", "lo": "Lao", "so": "Somali", "sw": "Swahili",
    "vi": "Vietnamese", "other": "another language"
  }'::jsonb ->> code);
begin
  insert into private.lists (id, name, filter, created_by)
  select private.id_of_key('language ' || code), title, jsonb_build_object('language', array[code]), null
  where title is not null
    and not exists (select from private.lists where lower(name) = lower(title) and counties is null)
  on conflict do nothing;
end;
$function$;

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

create or replace function private.list_seen_from (
  list_id uuid,
  counties text[]
)
  returns private.lists
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  list private.lists;
begin
  select * into list from private.lists_seen_from(counties, array[list_id]);
  if not found then
    raise sqlstate 'PT404' using message = 'This list has been deleted.';
  end if;
  return list;
end;
$function$;

create or replace function private.list_to_change (
  list_id uuid
)
  returns private.lists
  language plpgsql
  set search_path to ''
  AS $function$
declare
  own_counties text[] := private.counties_of_caller('lists.manage');
  list private.lists;
begin
  perform private.lock_lists();
  perform from private.lists where id = list_id for no key update;
  list := private.list_seen_from(list_id, own_counties);
  if not private.is_within(list.counties, own_counties) then
    raise sqlstate 'PT403' using message = 'This list is not yours to change. Make a copy of it instead.';
  end if;
  return list;
end;
$function$;

create or replace function private.lists_seen_from (
  counties text[],
  among uuid[] default null::uuid[]
)
  returns SETOF private.lists
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.precincts_in(lists_seen_from.counties);
begin
  return query
  select list.*
  from private.lists as list
  left join private.rounds as round on ground is not null and private.own_list_id(round.id) = list.id
  where (among is null or list.id = any (among))
    and private.is_seen_from(list.counties, lists_seen_from.counties)
    and (round.id is null or coalesce(private.precincts_of_round(round) && ground, true));
end;
$function$;

create or replace function private.names_unseen_list (
  filter jsonb,
  counties text[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  named uuid[] := array(
    select distinct (id #>> '{}')::uuid
    from jsonb_path_query(filter, 'lax $.**.in_list') as id
    where private.has_shape(id, '"id"')
  );
begin
  return cardinality(named) > 0 and cardinality(named) > (select count(*) from private.lists_seen_from(counties, named));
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

create or replace function private.precincts_in (
  counties text[]
)
  returns uuid[]
  language sql
  stable
RETURN CASE when (counties is not null) THEN ARRAY(select precincts.id from public.precincts
  where (precincts.county = ANY (precincts_in.counties))) ELSE null::uuid[] end;

create or replace function private.kept_to (
  node jsonb,
  counties text[]
)
  returns jsonb
  language sql
  stable
RETURN CASE when (counties is null) THEN node ELSE
  jsonb_build_object('all', ARRAY[jsonb_build_object('precinct', private.precincts_in(counties)),
  node]) end;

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

create or replace function public.count_list (
  filter jsonb
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  checked jsonb;
  counts jsonb;
begin
  checked := private.checked_filter(private.asked_filter(filter, private.counties_of_caller('lists.manage')));
  execute format(
    $sql$
    select jsonb_build_object(
      'people', count(*),
      'doors', count(distinct door_id),
      'phones', count(distinct private.phone_key(phone) collate "C") filter (where phone is not null)
    )
    from (%s) as member
    $sql$,
    private.list_query(checked)
  ) into counts using checked;
  return counts;
end;
$function$;

create or replace function public.delete_list (
  list_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  own_counties text[] := private.require_counties('lists.manage');
  users text;
  list_name text;
begin
  perform private.lock_lists();
  if not exists (select from private.lists_seen_from(own_counties, array[list_id])) then
    return;
  end if;
  list_name := (private.list_to_change(list_id)).name;
  perform from private.lists where id = list_id for update;

  select string_agg(
    case when is_seen then format('the %s “%s”', kind, name) else format('a %s elsewhere', kind) end,
    ', ' order by kind, name
  )
  into users
  from (
    select 'list' as kind, name, id in (select id from private.lists_seen_from(own_counties)) as is_seen
    from private.lists_naming(list_id)
    union
    select 'round', name, coalesce(private.precincts_of_round(round) && private.precincts_in(own_counties), true)
    from private.rounds as round
    where round.list_id = delete_list.list_id
    union
    select 'phone bank', name, private.is_seen_from(bank.counties, own_counties)
    from private.phone_banks as bank
    where bank.list_id = delete_list.list_id and closed_at is null
  ) as used_by;
  if users is not null then
    raise sqlstate 'PT409' using message = format('“%s” cannot be deleted, since it is used by %s.', list_name, users);
  end if;

  delete from private.lists where id = list_id;
  insert into public.audit_log (action, details) values ('list_deleted', jsonb_build_object('list', list_name));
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

create or replace function public.freeze_list (
  list_id uuid,
  edition integer,
  step integer default 20000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  list private.lists := private.list_to_change(list_id);
  taken record;
begin
  if list.edition > edition and list.frozen_at is not null then
    return jsonb_build_object('people', 0, 'is_done', true);
  elsif list.edition is distinct from edition then
    raise sqlstate 'PT409' using message = 'This list has been changed since you began.';
  end if;

  -- What an abandoned freezing wrote is no longer who is on the list.
  if (list.freezing_at > now() - interval '2 minutes') is not true then
    delete from private.frozen_members as member where member.list_id = list.id and member.edition > list.edition;
    list.freezing_reached := null;
  end if;

  -- The lock keeps an erasure or a deletion from passing these rows by.
  perform private.lock_links();
  select * into taken from private.list_step(private.confined(list.filter, list.counties), list.freezing_reached, step);
  insert into private.frozen_members (list_id, edition, record_id)
  select list.id, list.edition + 1, unnest(taken.people)
  on conflict do nothing;

  if taken.reached is not null then
    update private.lists set (freezing_reached, freezing_at) = (taken.reached, now()) where id = list.id;
  else
    update private.lists
    set (edition, frozen_at, changed_at, freezing_reached, freezing_at) = (list.edition + 1, now(), now(), null, null)
    where id = list.id;
    delete from private.frozen_members as member where member.list_id = list.id and member.edition <= list.edition;
  end if;
  return jsonb_build_object('people', cardinality(taken.people), 'is_done', taken.reached is null);
end;
$function$;

create or replace function public.get_list_breakdown (
  filter jsonb
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  checked jsonb;
  breakdown jsonb;
begin
  filter := private.asked_filter(filter, private.require_counties('lists.manage'));
  checked := private.checked_filter(filter);
  execute format(
    $sql$
    with latest as (
      select distinct on (1) coalesce(person_id, record_id) as id, support
      from private.stated_support as stated
      left join private.links using (record_id)
      order by 1, stated_at desc, stated.id
    ),
    tally as (
      select
        case 0
          when grouping(party) then 'party'
          when grouping(birth_year) then 'age'
          when grouping(sex) then 'sex'
          when grouping(latest.support) then 'support'
          when grouping(ballot) then 'ballot'
          else 'precinct'
        end as fact,
        coalesce(
          party, ($2 - birth_year)::text, sex, latest.support::text, ballot, precinct_id::text, 'none'
        ) as value,
        count(*) as people
      from (%s) as member
      left join latest using (id)
      group by grouping sets (party, birth_year, sex, latest.support, ballot, precinct_id)
    )
    select coalesce(jsonb_object_agg(fact, counts), '{}')
    from (select fact, jsonb_object_agg(value, people) as counts from tally group by fact) as facts
    $sql$,
    private.list_query(checked)
  ) into breakdown using checked, extract(year from private.campaign_day(now()))::integer;
  return breakdown;
end;
$function$;

create or replace function public.get_list_choices()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  own_counties text[] := private.require_counties('lists.manage');
  ground uuid[] := private.precincts_in(own_counties);
begin
  return jsonb_build_object(
    'has_voters', exists (
      select
      from private.voters
      where left_at is null and (ground is null or door_id in (select id from private.doors where precinct_id = any (ground)))
    ),
    'counties', coalesce(own_counties, array(
      select distinct on (lower(county)) county
      from (
        select county, 1 as rank from public.precincts
        union
        select initcap(county), 2 from private.precinct_labels where precinct_id is null and county <> ''
      ) as named
      order by lower(county), rank
    )),
    'precincts', array(
      select jsonb_build_object(
        'id', id, 'pctid_txt', pctid_txt, 'name', name, 'county', county,
        'has_doors', exists (select from private.doors where precinct_id = precinct.id offset 0)
      )
      from public.precincts as precinct
      where private.is_on_ground(id, ground)
    ),
    'elections', array(
      select distinct on (day) jsonb_build_object('kind', kind, 'day', day)
      from private.elections
      order by day desc, array_position(array['general', 'primary'], kind)
    ),
    'tags', public.list_tags(),
    -- A question is known by its wording, in whichever script it was asked.
    'questions', array(
      select jsonb_build_object('text', text, 'choices', jsonb_agg(choice order by newest desc, place))
      from (
        select asked ->> 'text' as text, choice, max(created_at) as newest, min(place) as place
        from private.scripts, jsonb_array_elements(questions) as asked,
          jsonb_array_elements_text(asked -> 'choices') with ordinality as offered (choice, place)
        group by 1, 2
      ) as answer
      group by text
      order by max(newest) desc, text
    ),
    'events', array(
      select jsonb_build_object('id', id, 'name', coalesce(title, event_type || ' - ' || location), 'day', starts_on)
      from public.events
      left join private.event_details on event_id = id
      where visibility <> 'draft' and private.is_on_ground(precinct_id, ground)
      order by starts_on desc, id
    ),
    'imports', array(
      select jsonb_build_object('id', id, 'name', file_name, 'day', private.campaign_day(created_at))
      from private.people_imports as import
      where ground is null and exists (select from private.imported_people where import_id = import.id offset 0)
      order by created_at desc, id
    ),
    'banks', array(
      select jsonb_build_object('id', id, 'name', name)
      from private.phone_banks
      where private.is_seen_from(counties, own_counties)
      order by created_at desc, id
    ),
    'members', array(
      select jsonb_build_object('id', id, 'name', coalesce(name, email, 'A member with no name'))
      from private.records as member
      where kind = 'account'
        and exists (select from public.supporter_contacts where supporter_id = member.id and is_personal)
        and case
          when ground is null then true
          -- Only a link can put their home elsewhere than their account does.
          when exists (select from private.links where record_id = member.id)
            then private.home_precinct(member.id) = any (ground)
          else precinct_id = any (ground)
        end
      order by name, id
    )
  );
end;
$function$;

create or replace function public.get_list_people (
  filter jsonb,
  first_row integer default 0,
  row_count integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  people uuid[];
begin
  filter := private.asked_filter(filter, private.require_counties('lists.manage'));
  perform private.require_ground('people.read');
  perform private.check_page(first_row, row_count);
  people := array(
    with member as (select id, voter_id from private.list_members(filter))
    select id
    from (
      select member.id, last_name, first_name
      from member
      join private.voters as voter on voter.id = voter_id
      union all
      select member.id, split_part(btrim(name), ' ', -1), name
      from member
      left join (select id, name from private.records where kind <> 'voter') as record using (id)
      where voter_id is null
    ) as named
    order by lower(last_name collate "C"), lower(first_name collate "C"), id
    offset first_row
    limit row_count
  );
  return to_jsonb(array(
    select summary || jsonb_build_object('party', party)
    from private.summaries_of(people) as person
    left join private.voters as voter using (id)
    order by array_position(people, person.id)
  ));
end;
$function$;

create or replace function public.get_list_spots (
  filter jsonb
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  filter := private.asked_filter(filter, private.require_counties('lists.manage'));
  return to_jsonb(array(
    select jsonb_build_array(longitude, latitude)
    from private.doors
    where id = any (array(select distinct door_id from private.list_members(filter) where door_id is not null limit 2000))
      and longitude is not null
  ));
end;
$function$;

create or replace function public.get_lists()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  own_counties text[] := private.counties_of_caller('lists.manage');
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'filter', filter, 'frozen_at', frozen_at, 'edition', edition, 'changed_at', changed_at,
      'counties', counties, 'can_change', private.is_within(counties, own_counties),
      'is_of_round', id in (
        select list_id from private.rounds as round where list_id is not null and private.criteria_of(round) is not null
      )
    )
    from private.lists_seen_from(own_counties)
    order by lower(name), id
  ));
end;
$function$;

create or replace function public.get_voter_values (
  field text,
  column_name text default null::text
)
  returns text[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('lists.manage');
  doors constant text := 'private.doors where $2 is null or precinct_id = any ($2)';
  voters constant text := 'private.voters where left_at is null'
    || case when ground is null then '' else format(' and door_id in (select id from %s)', doors) end;
  -- An imported row is in no precinct, unless it is linked to someone who is.
  imported constant text := 'private.imported_people' || case when ground is null then '' else '
    join private.links on record_id = id
    where person_id in (select id from private.listable_people where precinct_id = any ($2))' end;
  kept constant text := format(
    '(select extras from %s and extras is not null union all select extras from %s) as kept', voters, imported
  );
  source text := case
    when field = 'town' then 'select city from ' || doors
    when field = 'zip' then 'select left(zip_code, 5) from ' || doors
    when field in ('congressional', 'state_senate', 'state_house') then
      format('select %I from %s', field, voters)
    when field = 'columns' then 'select jsonb_object_keys(extras) from ' || kept
    when field = 'column' then 'select extras ->> $1 from ' || kept
  end;
  spellings text[];
begin
  if source is null then
    raise sqlstate 'PT400' using message = format('The voter list has no field “%s”.', left(field, 60));
  end if;
  execute format(
    $sql$
    select array(
      select value from (%s) as held (value) where value <> '' group by value order by count(*) desc, value limit 1000
    )
    $sql$,
    source
  ) into spellings using column_name, ground;
  return spellings;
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

create or replace function public.save_list (
  list_id uuid,
  name text,
  filter jsonb,
  seen jsonb default '{}'::jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_variable
declare
  own_counties text[] := private.counties_of_caller('lists.manage');
  made_for text[] := own_counties;
  stored private.lists;
  is_renamed boolean;
  is_refiltered boolean;
begin
  if list_id is null then
    raise sqlstate 'PT400' using message = 'A list needs an id.';
  end if;
  name := btrim(regexp_replace(name, '[[:space:][:cntrl:]]+', ' ', 'g'));
  call private.check_text('The list''s name', name, 80, true);
  perform private.lock_lists();

  if seen <> '{}' and not exists (select from private.lists_seen_from(own_counties, array[list_id])) then
    raise sqlstate 'PT409' using message = 'This list has been deleted since you began.';
  elsif exists (select from private.lists where id = list_id) then
    stored := private.list_to_change(list_id);
    made_for := stored.counties;
  end if;
  perform private.checked_filter(private.asked_filter(filter, own_counties), list_id);
  is_renamed := name is distinct from stored.name and name is distinct from seen ->> 'name';
  is_refiltered := filter is distinct from stored.filter and filter is distinct from seen -> 'filter';

  if not (is_renamed or is_refiltered) then
    return;
  elsif is_renamed and stored.name is distinct from seen ->> 'name'
    or is_refiltered and stored.filter is distinct from seen -> 'filter'
  then
    raise sqlstate 'PT409' using message = 'This list has been changed since you began.';
  elsif is_refiltered and stored.frozen_at is not null then
    raise sqlstate 'PT409' using message = 'This list is frozen. Make it live to change its conditions.';
  elsif is_refiltered and private.names_unseen_list(filter, made_for) then
    raise sqlstate 'PT400' using message = 'A list that is made for some counties cannot name a list of other counties.';
  elsif is_renamed and exists (
    select from private.lists_seen_from(made_for) as other where lower(other.name) = lower(name) and other.id <> list_id
  ) then
    raise sqlstate 'PT409' using message = format('There is already a list called “%s”.', name);
  end if;

  insert into private.lists as list (id, name, filter, counties)
  values (list_id, name, filter, made_for)
  on conflict (id) do update
  set
    name = case when is_renamed then excluded.name else list.name end,
    filter = case when is_refiltered then excluded.filter else list.filter end,
    -- A freezing that is under way has followed the old filter, and must start over.
    freezing_at = case when not is_refiltered then list.freezing_at end,
    changed_at = now();
  perform private.check_list_and_its_users(list_id, own_counties);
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

create or replace function public.tag_list (
  list_id uuid,
  tag text,
  is_removing boolean default false,
  after uuid default null::uuid,
  step integer default 20000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_variable
declare
  counties text[] := private.require_counties('lists.manage');
  list private.lists;
  deed text := case when is_removing then 'list_untagged' else 'list_tagged' end;
  about jsonb;
  taken record;
  holders uuid[];
  tagged integer;
  changed integer;
begin
  perform private.require_ground('people.manage');
  perform private.lock_lists();
  list := private.list_seen_from(list_id, counties);
  tag := private.checked_tag(tag);
  perform private.lock_links();
  select * into taken from private.list_step(private.confined(jsonb_build_object('in_list', list.id), counties), after, step);

  select array_agg(member.record_id), count(distinct person_id)
  into holders, tagged
  from (
    select id, id from unnest(taken.people) as id
    union
    select record_id, person_id from private.links where person_id = any (taken.people)
  ) as member (record_id, person_id)
  join private.tags as held on held.record_id = member.record_id and held.tag = tag;

  -- A restore keeps only what staff did by hand, which this now is.
  update private.tags as held
  set is_from_file = false
  where held.record_id = any (holders) and held.tag = tag and held.is_from_file;
  if is_removing then
    delete from private.tags as held where held.record_id = any (holders) and held.tag = tag;
    changed := tagged;
  else
    insert into private.tags (record_id, tag) select unnest(taken.people), tag on conflict do nothing;
    changed := cardinality(taken.people) - tagged;
  end if;

  -- The steps of one tagging share a line of the log.
  about := jsonb_build_object('list', list.name, 'tag', tag);
  if changed > 0 and (
    select (action, details) = (deed, about) and done_at > now() - interval '10 minutes'
    from public.audit_log
    where done_by = auth.uid()
    order by id desc
    limit 1
  ) is not true then
    insert into public.audit_log (action, details) values (deed, about);
  end if;
  return jsonb_build_object('people', changed, 'reached', taken.reached);
end;
$function$;

create or replace function public.unfreeze_list (
  list_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  list private.lists := private.list_to_change(list_id);
begin
  update private.lists
  set (frozen_at, changed_at, freezing_reached, freezing_at) = (null, now(), null, null)
  where id = list.id;
  perform private.check_list_and_its_users(list.id, private.require_counties('lists.manage'));
  delete from private.frozen_members as member where member.list_id = list.id;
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

create trigger hold_errand
  before delete or update of about on private.door_follow_ups
  for each row
  execute function private.hold_errand();

create trigger hold_follow_up
  before delete on private.follow_up_calls
  for each row
  execute function private.hold_follow_up();

create trigger hold_follow_up
  before delete on private.follow_up_reports
  for each row
  execute function private.hold_follow_up();

create trigger follow_change_of_rights
  after insert or delete on private.organizer_grants
  for each row
  execute function private.follow_change_of_rights();

create trigger record_removal
  after delete on private.organizer_grants
  for each row
  execute function private.record_removal('organizer_grant', 'id');

create trigger hold_errand
  before delete on public.volunteer_requests
  for each row
  execute function private.hold_errand();

revoke all on function "private"."asked_filter"(jsonb, text[]) from public;

revoke all on function "private"."check_list_and_its_users"(uuid, text[]) from public;

revoke all on function "private"."confined"(jsonb, text[]) from public;

revoke all on function "private"."counties_of_caller"(text) from public;

revoke all on function "private"."hold_errand"() from public;

revoke all on function "private"."hold_follow_up"() from public;

revoke all on function "private"."home_precinct"(uuid) from public;

revoke all on function "private"."is_on_ground"(uuid, uuid[]) from public;

grant execute on function "private"."is_on_ground"(uuid, uuid[]) to "authenticated";

revoke all on function "private"."is_seen_from"(text[], text[]) from public;

revoke all on function "private"."is_within"(text[], text[]) from public;

revoke all on function "private"."kept_to"(jsonb, text[]) from public;

revoke all on function "private"."known_counties"(text[]) from public;

revoke all on function "private"."list_seen_from"(uuid, text[]) from public;

revoke all on function "private"."lists_seen_from"(text[], uuid[]) from public;

revoke all on function "private"."names_unseen_list"(jsonb, text[]) from public;

revoke all on function "private"."own_organizing"() from public;

grant execute on function "private"."own_organizing"() to "authenticated";

revoke all on function "private"."precincts_in"(text[]) from public;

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

-- End of the drafted part. Checksum 4ef4cbe05229
