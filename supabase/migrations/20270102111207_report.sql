-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop view "phone"."profiles";

drop view "private"."exported_tables";

drop view "private"."grants";

drop view "private"."permissions";

alter table "private"."removals"
  drop constraint "removals_kind_check";

drop function "private"."check_list_and_its_users"(uuid);

create table "private"."county_shares" (
  "county" text not null,
  "share" integer not null,
  constraint "county_shares_pkey" primary key (county),
  constraint "county_shares_share_check" check ((share >= 0))
);

alter table "private"."county_shares"
  enable row level security;

create table "private"."nightly_readers" (
  "user_id" uuid not null,
  "is_wanted" boolean not null,
  "chosen_at" timestamp with time zone not null default now(),
  constraint "nightly_readers_pkey" primary key (user_id)
);

alter table "private"."nightly_readers"
  enable row level security;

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

create table "private"."past_turnout" (
  "is_only_row" boolean not null default true,
  "elections" jsonb not null,
  "counties" jsonb not null,
  "counted_at" timestamp with time zone not null default now(),
  constraint "past_turnout_is_only_row_check" check (is_only_row),
  constraint "past_turnout_pkey" primary key (is_only_row)
);

alter table "private"."past_turnout"
  enable row level security;

create table "private"."tallies" (
  "dimension" text collate pg_catalog."C" not null,
  "span" text collate pg_catalog."C" not null,
  "day" date not null,
  "key" uuid not null,
  "county" text collate pg_catalog."C" not null,
  "measure" text collate pg_catalog."C" not null,
  "amount" integer not null,
  constraint "tallies_pkey" primary key (dimension, span, day, key, county, measure)
);

alter table "private"."tallies"
  enable row level security;

alter table "private"."tallies"
  set (fillfactor=85);

create table "private"."weekly_goals" (
  "id" uuid not null default gen_random_uuid(),
  "organizer_id" uuid,
  "from_week" date not null,
  "goals" jsonb not null,
  constraint "weekly_goals_from_week_check" check ((EXTRACT(isodow FROM from_week) = (1)::numeric)),
  constraint "weekly_goals_organizer_id_from_week_key" unique nulls
    not DISTINCT (organizer_id, from_week),
  constraint "weekly_goals_pkey" primary key (id)
);

alter table "private"."weekly_goals"
  enable row level security;

create table "private"."win_number" (
  "is_only_row" boolean not null default true,
  "votes" integer not null,
  constraint "win_number_is_only_row_check" check (is_only_row),
  constraint "win_number_pkey" primary key (is_only_row),
  constraint "win_number_votes_check" check ((votes > 0))
);

alter table "private"."win_number"
  enable row level security;

create table "private"."work_marks" (
  "kind" text not null,
  "subject" uuid
);

alter table "private"."work_marks"
  enable row level security;

create table "private"."work" (
  "kind" text not null,
  "subject" uuid not null,
  "measure" text collate pg_catalog."C" not null,
  "day" date not null,
  "county" text collate pg_catalog."C" not null,
  "precinct_id" uuid not null,
  "volunteer_id" uuid not null,
  "source_id" uuid not null,
  "script_id" uuid not null,
  "people" uuid[] not null,
  "amount" integer not null
);

alter table "private"."work"
  enable row level security;

alter table "private"."lists"
  add column "counties" text[];

alter table "private"."phone_banks"
  add column "counties" text[];

create type "private"."deed" as (
  "subject" uuid,
  "measure" text,
  "done_at" timestamp with time zone,
  "precinct_id" uuid,
  "volunteer_id" uuid,
  "source_id" uuid,
  "script_id" uuid,
  "people" uuid[]
);

create type "private"."report_scope" as (
  "first" date,
  "stop" date,
  "counties" text[],
  "precincts" uuid[],
  "volunteers" uuid[],
  "sources" uuid[],
  "scripts" uuid[]
);

create or replace function private.apply_changes (
  changes private.work[]
)
  returns void
  language plpgsql
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  emptied tid[];
begin
  delete from private.work
  where ctid = any (array(
    select stored.ctid
    from unnest(changes) as change
    cross join lateral (select ctid from private.work where (subject, kind) = (change.subject, change.kind) offset 0) as stored
    where change.amount < 0
  ));
  insert into private.work select * from unnest(changes) where amount > 0;

  with summed as (
    insert into private.tallies as tally
    select dimension, span, grain.day, key, county, measure, sum(amount)
    from unnest(changes) as change, private.grains_of(change) as grain
    group by 1, 2, 3, 4, 5, 6
    having sum(amount) <> 0
    on conflict (dimension, span, day, key, county, measure) do update set amount = tally.amount + excluded.amount
    returning ctid, amount
  )
  select array_agg(ctid) into emptied from summed where amount = 0;
  delete from private.tallies where ctid = any (emptied);
end;
$function$;

create or replace function private.approve_offer (
  offer uuid,
  target uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('events.manage');
begin
  update public.volunteer_requests set status = 'done'
  where id = offer and interest = 'event' and private.lives_on(id, ground);
  if not found then
    raise sqlstate 'PT404' using message = 'This offer has been withdrawn or erased.';
  elsif private.event_from_offer(offer) is not null then
    raise sqlstate 'PT409' using message = 'This offer is an event already.';
  end if;
  update private.event_details set offer_id = offer where event_id = target;
end;
$function$;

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

create or replace function private.begin_goal_change()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('goals.edit');
  perform pg_advisory_xact_lock(hashtextextended('goals', 0));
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

create or replace function private.changes_for (
  marks private.work_marks[]
)
  returns SETOF private.work
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  homes constant uuid[] := private.marked(marks, 'home');
  doors constant uuid[] := private.marked(marks, 'door') || homes;
  records constant uuid[] := array(
    select record_id
    from private.with_linked(
      private.marked(marks, 'person') || array(select id from private.voters where door_id = any (homes))
    )
  );
  results constant uuid[] := private.marked(marks, 'call')
    || array(select call_id from private.called_people where record_id = any (records));
  calls constant uuid[] := private.marked(marks, 'call') || array(
    select coalesce(line_id, turf_door_id, id) from private.calls where id = any (results)
    union
    select id from private.turf_doors where door_id = any (homes)
    union
    select line.id
    from unnest(records) as record
    cross join lateral (select id from private.call_lines where record_ids @> array[record] offset 0) as line
  );
  events constant uuid[] := private.marked(marks, 'event');
  shifts constant uuid[] := private.marked(marks, 'shift') || array(
    select id from private.shifts where event_id = any (events)
    union
    select shift_id from private.rsvps where record_id = any (records)
  );
begin
  return query
  select kind, subject, measure, day, county, precinct_id, volunteer_id, source_id, script_id, people, -1
  from (values ('door', doors), ('call', calls), ('person', records), ('shift', shifts)) as touched (its_kind, subjects)
  cross join lateral (select * from private.work where subject = any (subjects) and kind = its_kind offset 0) as stored;

  return query select * from private.work_of(doors, calls, records, shifts);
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

create or replace function private.checked_scope (
  given jsonb,
  ground uuid[]
)
  returns private.report_scope
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  shape constant jsonb := '{
    "from?": "day", "to?": "day", "county?": "text", "precinct_id?": "text", "organizer_id?": "text",
    "volunteer_id?": "text", "list_id?": "text", "script_id?": "text"
  }';
  asked constant jsonb := jsonb_strip_nulls(coalesce(given, '{}'));
  precinct uuid := private.scope_id(asked, 'precinct_id');
  organizer constant uuid := private.scope_id(asked, 'organizer_id');
  list constant uuid := private.scope_id(asked, 'list_id');
  script constant uuid := private.scope_id(asked, 'script_id');
  scope private.report_scope;
begin
  if not private.has_shape(asked, shape) then
    raise sqlstate 'PT400' using message = format('A scope has the shape %s.', shape);
  end if;
  scope.first := coalesce(asked ->> 'from', '-infinity');
  scope.stop := coalesce(asked ->> 'to', 'infinity')::date + 1;
  if scope.first >= scope.stop then
    raise sqlstate 'PT400' using message = 'The last day cannot come before the first.';
  end if;

  -- A saved list may name a precinct that a new map has replaced.
  precinct := coalesce(private.current_precinct(precinct), precinct);
  if ground is not null or asked ?| '{county, precinct_id, organizer_id}' then
    scope.counties := array(
      select distinct county
      from (select id, county from public.precincts union all select private.no_id(), '') as place
      where private.is_on_ground(id, ground)
        and coalesce(id = precinct, true)
        and coalesce(asked ->> 'county' = coalesce(nullif(county, ''), 'none'), true)
        and case
          when organizer is null then true
          when organizer = private.no_id() then county not in (select unnest(counties) from private.organizers)
          else county in (select unnest(counties) from private.organizers where user_id = organizer)
        end
    );
  end if;
  scope.precincts := case
    when precinct is not null then array(select precinct where private.is_on_ground(precinct, ground))
    when exists (select from public.precincts where county = any (scope.counties) and id <> all (ground)) then ground
  end;
  scope.volunteers := nullif(array[private.scope_id(asked, 'volunteer_id')], '{null}');
  if list is not null then
    scope.sources := array(select id from private.work_sources where list_id = list);
  end if;
  if script is not null then
    scope.scripts := array(select id from private.work_sources where named_script_id = script);
  end if;
  return scope;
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

create or replace function private.count_quiet_phones (
  scope private.report_scope
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return (
    select jsonb_build_object('count', count(*), 'since', private.iso_time(min(last_synced_at)))
    from (
      select user_id, device, last_synced_at
      from private.devices
      join private.live_assignments using (user_id)
      join private.turfs as turf on turf.id = turf_id
      join public.precincts as precinct on precinct.id = precinct_id
      where last_synced_at < now() - interval '24 hours' and last_synced_at >= assigned_at - interval '1 hour'
        and turf.ended_at is null
        and private.is_in_scope(scope, county, precinct_id, user_id, round_id, round_id)
      union
      select user_id, device, last_synced_at
      from private.devices
      join private.call_sheets as sheet using (user_id)
      where last_synced_at < now() - interval '24 hours' and last_synced_at >= taken_at - interval '1 hour'
        -- It ran out, and was never handed back.
        and last_synced_at < due_at and coalesce(returned_at, due_at) = due_at
        and exists (
          select
          from private.call_lines
          left join public.precincts as precinct on precinct.id = (select private.quick_home_precinct(record_ids[1]))
          where sheet_id = sheet.id and private.is_in_scope(
            scope, coalesce(county, ''), coalesce(precinct.id, private.no_id()), user_id, bank_id, bank_id
          )
          offset 0
        )
    ) as quiet
  );
end;
$function$;

create or replace function private.count_work (
  scope private.report_scope,
  by text
)
  returns table (
    day date,
    county text,
    key uuid,
    measure text,
    amount bigint
  )
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
#variable_conflict use_column
declare
  changes constant private.work[] := private.waiting_changes();
  needed constant text[] := array_remove(array[
    case when by = 'precinct' or scope.precincts is not null then 'precinct' end,
    case when by = 'volunteer' or scope.volunteers is not null then 'volunteer' end,
    case when by = 'source' or scope.sources is not null then 'source' end,
    case when by = 'script' or scope.scripts is not null then 'script' end
  ], null);
  is_tallied constant boolean := cardinality(needed) <= 1;
  keys constant uuid[] := coalesce(scope.precincts, scope.volunteers, scope.sources, scope.scripts);
begin
  return query
  select
    case when by = 'day' then day end, case when by = 'county' then county end collate "default",
    case when by not in ('day', 'county') then key end, measure collate "default", amount
  from (
    select
      case when by = 'day' then day end as day, case when by = 'county' then county end as county,
      case when by not in ('day', 'county') then key end as key, measure, sum(amount) as amount
    from (
      select tally.*
      from (
        select 'day', '-infinity'::date, 'infinity'::date where by = 'day'
        union all
        select * from private.spans_between(scope.first, scope.stop) where by <> 'day'
      ) as part (its_span, first_day, stop_day)
      cross join lateral (
        select day, county, key, measure, amount
        from private.tallies
        where dimension = coalesce(needed[1], 'county') and span = its_span and day >= first_day and day < stop_day
          and (keys is null or key = any (keys))
          and (scope.counties is null or county = any (scope.counties))
        offset 0
      ) as tally
      where is_tallied
      union all
      select
        day, county,
        case by when 'precinct' then precinct_id when 'volunteer' then volunteer_id when 'source' then source_id else script_id end,
        measure, amount
      from (select * from private.work where not is_tallied union all select * from unnest(changes)) as work
      where private.is_in_scope(scope, county, precinct_id, volunteer_id, source_id, script_id)
        and (by = 'day' or day >= scope.first and day < scope.stop)
    ) as counted
    group by 1, 2, 3, 4
  ) as summed
  where amount <> 0;
end;
$function$;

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

create or replace function private.cut_rows (
  scope private.report_scope,
  by text
)
  returns table (
    id text,
    name text,
    counties text[],
    part text
  )
  language sql
  stable
  set search_path to ''
  AS $function$
  with place as (
    select id, name, county
    from public.precincts
    where by in ('county', 'precinct', 'organizer')
      and (scope.counties is null or county = any (scope.counties))
      and (scope.precincts is null or id = any (scope.precincts))
  )
  select distinct county, county, '{}'::text[], county from place where by = 'county'
  union all
  select id::text, name, array[county], id::text from place where by = 'precinct'
  union all
  select user_id::text, private.name_of(person), shared, unnest(shared)
  from private.organizers
  join public.profiles as person using (user_id)
  cross join lateral (select array(select distinct county from place where county = any (counties) order by 1)) as own (shared)
  where by = 'organizer'
  union all
  select list.id::text, name, '{}', source.id::text
  from private.work_sources as source
  join private.lists as list on list.id = list_id
  where by = 'list'
  union all
  select script.id::text, name, '{}', source.id::text
  from private.work_sources as source
  join private.named_scripts as script on script.id = named_script_id
  where by = 'script'
  union all
  select user_id::text, private.name_of(person), '{}', user_id::text from public.profiles as person where by = 'volunteer';
$function$;

create or replace function private.deeds_at_doors (
  doors uuid[],
  time_zone text
)
  returns SETOF private.deed
  language sql
  stable
  set search_path to ''
  AS $function$
  with knock as (
    select
      visit.id, visit.door_id, measure, visited_at, visited_by, script_id,
      (select round_id from private.turfs where id = visit.turf_id),
      case
        when private.is_with_someone_else(voter_id, result, is_unlisted) then '{}'
        when voter_id is null then (select voter_ids from private.turf_doors where id = turf_door_id)
        else array[voter_id]
      end as people
    from private.visits as visit
    join unnest(array['doors', 'conversations']) as measure on measure = 'doors' or result = 'canvassed'
    where visit.door_id = any (doors)
      and (amends is null or not exists (select from private.amendments where later_id = visit.id and is_own offset 0))
  )
  select
    door_id, measure, min(visited_at), (select precinct_id from private.doors where id = door_id),
    (array_agg(visited_by order by visited_at, id))[1],
    (array_agg(round_id order by visited_at, id))[1],
    (array_agg(script_id order by visited_at, id))[1],
    array_agg(distinct person)
  from knock
  left join unnest(people) as person on true
  group by door_id, measure, (visited_at at time zone time_zone)::date;
$function$;

create or replace function private.deeds_of_signing_up (
  records uuid[]
)
  returns SETOF private.deed
  language sql
  stable
  set search_path to ''
  AS $function$
  select
    person_id, 'sign_ups', created_at,
    case when is_linked then private.quick_home_precinct(person_id) else precinct_id end,
    supporter_id, null::uuid, null::uuid, array[person_id]
  from (
    select distinct on (person_id) person_id, contact.*, exists (
      select from private.links where record_id = contact.id offset 0
    ) as is_linked
    from private.with_linked(records) as member
    cross join lateral (
      select id, created_at, precinct_id, supporter_id
      from public.supporter_contacts
      where id = member.record_id and not is_personal and archived_at is null
      offset 0
    ) as contact
    order by person_id, created_at, id
  ) as earliest;
$function$;

create or replace function private.deeds_of_support (
  records uuid[]
)
  returns SETOF private.deed
  language sql
  stable
  set search_path to ''
  AS $function$
  with word as (
    select
      person_id, stated.*,
      bool_and(support <= 2) over (partition by person_id order by stated_at desc, id) as is_in_run
    from private.with_linked(records) as member
    cross join lateral (
      select id, support, source, stated_by, stated_at from private.stated_support where record_id = member.record_id offset 0
    ) as stated
  ), opening as (
    select distinct on (person_id) * from word where is_in_run order by person_id, stated_at, id desc
  )
  select
    person_id, 'supporters',
    case when source <> 'import' then coalesce(visit.visited_at, stated_at) end,
    listed.precinct_id,
    case when source = 'door' then visit.visited_by else stated_by end,
    coalesce(bank_id, (
      select round_id
      from private.turfs
      where id = coalesce(visit.turf_id, (select turf_id from private.turf_doors where id = call.turf_door_id))
    )),
    coalesce(visit.script_id, call.script_id),
    array[person_id]
  from opening
  cross join lateral (select precinct_id from private.listable_people where id = opening.person_id limit 1) as listed
  -- A correction that leaves them a supporter leaves the day and the credit with the talk that it corrects.
  left join lateral (
    select visited_at, visited_by, turf_id, script_id
    from private.visits
    where source = 'door' and support <= 2
      and id = any (opening.id || array(select visit_id from private.amendments where later_id = opening.id))
    order by visited_at, id
    limit 1
  ) as visit on true
  left join lateral (
    select bank_id, turf_door_id, script_id from private.calls where source = 'call' and id = opening.id offset 0
  ) as call on true;
$function$;

create or replace function private.deeds_on_calls (
  subjects uuid[],
  time_zone text
)
  returns SETOF private.deed
  language sql
  stable
  set search_path to ''
  AS $function$
  with dial as materialized (
    select
      call.id, coalesce(line_id, turf_door_id, call.id) as subject, result, called_at, called_by, script_id,
      case when line_id is null then call.number || (called_at at time zone time_zone)::date end as attempt,
      coalesce(bank_id, (select round_id from private.turfs where id = entry.turf_id)) as source_id,
      (select precinct_id from private.doors where id = entry.door_id) as door_precinct,
      array(select record_id from private.called_people where call_id = call.id order by record_id) as people,
      -- A talk with someone else is about nobody, and still happened somewhere.
      (select record_ids from private.call_lines where id = line_id) as wanted
    from private.calls as call
    left join lateral (select turf_id, door_id from private.turf_doors where id = turf_door_id offset 0) as entry on true
    where result <> 'texted' and (
      line_id = any (subjects)
      or line_id is null and turf_door_id = any (subjects)
      or line_id is null and turf_door_id is null and call.id = any (subjects)
    )
  ), known as materialized (
    select *, coalesce(door_precinct, (
      select home
      from unnest(people || wanted) with ordinality as listed (record, place)
      cross join lateral (select private.quick_home_precinct(record) offset 0) as found (home)
      where home is not null
      limit 1
    )) as precinct_id
    from dial
  )
  select
    subject, measure, min(called_at),
    (array_agg(precinct_id order by called_at, id))[1],
    called_by,
    (array_agg(source_id order by called_at, id))[1],
    (array_agg(script_id order by called_at, id))[1],
    array_agg(distinct person)
  from known
  join unnest(array['calls', 'conversations']) as measure on measure = 'calls' or result = 'canvassed'
  left join unnest(people) as person on true
  group by subject, called_by, attempt, measure;
$function$;

create or replace function private.deeds_on_shifts (
  shifts uuid[]
)
  returns SETOF private.deed
  language sql
  stable
  set search_path to ''
  AS $function$
  select
    shift_id, 'shifts', min(least(starts_at, attendance_at)), event.precinct_id,
    (
      select user_id
      from private.records_with(person_id) as member
      join public.profiles on user_id = member.id
      order by user_id
      limit 1
    ),
    null::uuid, null::uuid, array[person_id]
  from (
    select shift_id, attendance_at, private.person_of(record_id) as person_id
    from private.rsvps
    where shift_id = any (shifts) and attendance = 'attended'
    offset 0
  ) as rsvp
  join private.shifts as shift on shift.id = shift_id
  join public.events as event on event.id = event_id
  group by shift_id, event.precinct_id, person_id;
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

create or replace function private.figure_choices (
  own_counties text[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return jsonb_build_object(
    'volunteers', array(
      select jsonb_build_object('id', user_id, 'name', private.name_of(person))
      from public.profiles as person
      where user_id in (
        select key
        from private.tallies
        where (dimension, span) = ('volunteer', 'all') and (own_counties is null or county = any (own_counties))
      )
      order by private.name_of(person), user_id
    ),
    'organizers', array(
      select jsonb_build_object('id', user_id, 'name', private.name_of(person))
      from private.organizers
      join public.profiles as person using (user_id)
      where own_counties is null or counties && own_counties
      order by private.name_of(person), user_id
    ),
    'scripts', array(select jsonb_build_object('id', id, 'name', name) from private.named_scripts order by name, id)
  );
end;
$function$;

create or replace function private.figures_of (
  amounts jsonb
)
  returns jsonb
  language sql
  immutable
RETURN
  ('{"calls": 0, "doors": 0, "shifts": 0, "sign_ups": 0, "supporters": 0, "conversations": 0}'::jsonb || COALESCE(amounts, '{}'::jsonb));

create or replace function private.filter_asked_for (
  criteria jsonb,
  list_id uuid,
  precinct uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  counties text[];
begin
  if list_id is null then
    perform private.check_criteria(criteria);
    return private.filter_of_criteria(criteria, precinct);
  end if;
  counties := private.require_counties('lists.manage');
  if criteria is not null then
    raise sqlstate 'PT400' using message = 'A round takes a list or criteria, and not both.';
  end if;
  return jsonb_build_object('in_list', (private.list_seen_from(list_id, counties)).id);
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

create or replace function private.goals_for (
  reader uuid,
  own_counties text[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  is_staff constant boolean := own_counties is null;
begin
  return jsonb_build_object(
    'today', private.campaign_day(now()),
    'election_day', (private.current_election()).day,
    'win_number', case
      when is_staff then (select votes from private.win_number)
      else (select sum(share) from private.county_shares where county = any (own_counties))
    end,
    'shares', array(
      select to_jsonb(shared)
      from private.county_shares as shared
      where is_staff or county = any (own_counties)
      order by county
    ),
    'weekly', private.weekly_goals_of(case when not is_staff then reader end),
    'organizers', array(
      select jsonb_build_object(
        'user_id', user_id, 'name', private.name_of(person), 'counties', counties,
        'weekly', private.weekly_goals_of(user_id)
      )
      from private.organizers
      join public.profiles as person using (user_id)
      where is_staff or user_id = reader
      order by private.name_of(person), user_id
    )
  );
end;
$function$;

create or replace function private.held_visits_on (
  ground uuid[]
)
  returns SETOF private.held_visits
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return query
  select held.*
  from private.held_visits as held
  join private.doors as door on door.id = held.door_id
  where private.is_on_ground(door.precinct_id, ground);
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

create or replace function private.is_goal (
  value jsonb
)
  returns boolean
  language sql
  immutable
RETURN
  ((jsonb_typeof(value) = 'number'::text) AND ((value)::text ~ '^([0-9]{1,7}|10000000)$'::text));

create or replace function private.is_in_scope (
  scope private.report_scope,
  county text,
  precinct uuid,
  volunteer uuid,
  source uuid,
  script uuid
)
  returns boolean
  language sql
  immutable
  parallel safe
  AS $function$
  select (scope.counties is null or county = any (scope.counties))
    and (scope.precincts is null or precinct = any (scope.precincts))
    and (scope.volunteers is null or volunteer = any (scope.volunteers))
    and (scope.sources is null or source = any (scope.sources))
    and (scope.scripts is null or script = any (scope.scripts));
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

create or replace function private.kept_turnout()
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select to_jsonb(kept) - 'is_only_row' || jsonb_build_object('is_stale', (
      counted_at < now() - interval '1 hour'
      or exists (select from private.voter_imports where finished_at > counted_at)
      or exists (
        select county from public.precincts except select value ->> 'county' from jsonb_array_elements(counties)
      )
    ))
    from private.past_turnout as kept
  );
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

create or replace function private.leaves()
  returns table (
    name text,
    shape jsonb,
    condition text
  )
  language sql
  immutable
  set search_path to ''
  AS $function$
values
  -- Place
  ('county', '["text"]'::jsonb, $$
    person.precinct_id = any (private.texts(VALUE -> 'precincts')::uuid[])
    or person.precinct_id is null and person.label_id = any (private.texts(VALUE -> 'labels')::integer[])$$),
  ('precinct', '["id"]', 'person.precinct_id = any (private.texts(VALUE)::uuid[])'),
  ('town', '["text"]', 'lower(person.city) = any (private.lower_texts(VALUE))'),
  ('zip', '["text"]', 'left(person.zip_code, 5) = any (private.texts(VALUE))'),
  ('congressional', '["text"]', 'person.congressional = any (private.texts(VALUE))'),
  ('state_senate', '["text"]', 'person.state_senate = any (private.texts(VALUE))'),
  ('state_house', '["text"]', 'person.state_house = any (private.texts(VALUE))'),
  ('area', '"outline"', 'box(private.outline(VALUE)) @> person.spot and private.outline(VALUE) @> person.spot'),

  -- The voter list
  ('party', '["Democrat|Republican|Libertarian|Green|No Party|Other|none"]',
    'private.is_among(person.party, VALUE)'),
  ('born', '{"from?": "whole", "to?": "whole"}', $$
    private.is_between(person.birth_year, (VALUE -> 'from')::smallint, (VALUE -> 'to')::smallint)$$),
  ('age', '{"from?": "whole", "to?": "whole"}', null),
  ('sex', '["F|M|X|none"]', 'private.is_among(person.sex, VALUE)'),
  ('status', '["active|inactive|pending|none"]', 'private.is_among(person.status, VALUE)'),
  ('registered', '{"from?": "day", "to?": "day"}', $$
    private.is_between(person.registered_on, (VALUE ->> 'from')::date, (VALUE ->> 'to')::date)$$),
  ('has', '["phone|mobile|email|mailing_address"]', $$
    VALUE ? 'phone' and person.phone is not null
    or VALUE ? 'mobile' and person.phones @> '[{"kind": "mobile"}]'
    or VALUE ? 'mailing_address' and jsonb_typeof(person.mailing_address) = 'object'
    or VALUE ? 'email' and $$ || private.on_any_record(
      $$select id as record_id from private.records where kind <> 'voter' and email is not null and not is_archived$$
    )),
  ('column_is', '{"name": "text", "values": ["text"]}', $$
    lower(person.extras ->> (VALUE ->> 'name')) = any (private.lower_texts(VALUE -> 'values'))
    or $$ || private.on_any_record($$
      select id as record_id
      from private.imported_people
      where lower(extras ->> (VALUE ->> 'name')) = any (private.lower_texts(VALUE -> 'values'))$$)),
  ('column_between', '{"name": "text", "from?": "number", "to?": "number"}', $$
    private.is_between(
      private.as_number(person.extras ->> (VALUE ->> 'name')), (VALUE -> 'from')::numeric, (VALUE -> 'to')::numeric
    )
    or $$ || private.on_any_record($$
      select id as record_id
      from private.imported_people
      where private.is_between(
        private.as_number(extras ->> (VALUE ->> 'name')), (VALUE -> 'from')::numeric, (VALUE -> 'to')::numeric
      )$$)),

  -- Voting
  ('voted_in', '"day"', $$person.votes ? (VALUE #>> '{}')$$),
  ('voted_by', '{"election": "day", "methods": ["P|A|E|V|U"]}', $$
    left(person.votes ->> (VALUE ->> 'election'), 1) = any (private.texts(VALUE -> 'methods'))$$),
  ('primary_party', '{"election": "day", "parties": ["D|R|L|G|N|O"]}', $$
    substr(person.votes ->> (VALUE ->> 'election'), 2) = any (private.texts(VALUE -> 'parties'))$$),
  ('voted_often', '{"kind": "general|primary|city_school|special", "at_least": "whole", "of_last": "whole"}', null),
  ('ballot', '["requested|sent|returned|rejected|void|none"]',
    'private.is_among(person.ballot, VALUE)'),
  ('plan', '["mail|early|election_day|none"]', $$(VALUE ? 'none') <> $$ || private.on_latest(
    'select * from private.stated_plans where vote_method is not null', 'said_at desc, id',
    $$(VALUE ? vote_method) <> (VALUE ? 'none')$$
  )),
  ('needs', '["ride"]', $$VALUE ? 'ride' and $$ || private.on_any_record(
    'select record_id from private.stated_plans where needs_ride'
  )),

  -- What the campaign has learned
  -- With "none" among the choices, it asks for those who gave none of the others.
  ('support', '["1|2|3|4|5|none"]', $$(VALUE ? 'none') <> $$ || private.on_latest(
    'table private.support_words', 'stated_at desc, id', $$(VALUE ? support::text) <> (VALUE ? 'none')$$
  )),
  ('answer', '{"question": "text", "choices": ["text"]}', private.in_set('person.id', $$
    select person_id
    from private.last_answers
    where question = VALUE ->> 'question' and choice = any (private.texts(VALUE -> 'choices'))
      and (RECORDS is null or person_id = any (RECORDS))$$)),
  ('last_result',
    '["not_home|canvassed|refused|moved|deceased|inaccessible|come_back|language_barrier|do_not_walk|none"]', $$
    coalesce((select result from private.last_result(person.door_id, person.voter_id)), 'none')
      = any (private.texts(VALUE))$$),
  -- "none" works as it does for support. A text is no call.
  ('last_call',
    jsonb_build_array(
      'no_answer|canvassed|left_message|call_back|refused|wrong_number|disconnected|moved|deceased|do_not_call|'
      'language_barrier|none'
    ),
    $$(VALUE ? 'none') <> $$ || private.on_latest(
      $$select record_id, id, result, called_at from private.record_calls where result <> 'texted' and lifted_at is null$$,
      'called_at desc, id',
      $$(VALUE ? result) <> (VALUE ? 'none')$$
    )),
  -- Whether or not anyone answered. With no `banks`, by any.
  ('called', '{"banks?": ["id"]}', private.on_any_record($$
    select called.record_id
    from private.called_people as called
    join private.calls as call on call.id = call_id
    where result <> 'texted' and bank_id is not null
      and (not VALUE ? 'banks' or bank_id = any (private.texts(VALUE -> 'banks')::uuid[]))$$)),
  -- Of the last contact. Without `how` or `to`, any contact since `from` says as much, and is found sooner.
  ('contacted', '{"how?": ["door|call|text|email"], "from?": "day", "to?": "day", "within_days?": "whole"}', format(
    $$case when VALUE ?| '{how,to}' then %s else %s end$$,
    private.on_latest('table private.touches', 'touched_at desc, how', $$
      coalesce(VALUE -> 'how' ? how, true)
      and coalesce(touched_at >= (select private.start_of((VALUE ->> 'from')::date)), true)
      and coalesce(touched_at < (select private.start_of((VALUE ->> 'to')::date + 1)), true)$$),
    private.on_any_record($$
      select record_id
      from private.touches
      where not VALUE ? 'from' or touched_at >= (select private.start_of((VALUE ->> 'from')::date))$$)
  )),
  ('language', '["es|ase|ar|bs|my|zh|fr|kar|lo|so|sw|vi|other|none"]', $$(VALUE ? 'none') <> $$ || private.on_latest(
    'table private.stated_languages', 'is_named desc, said_at desc, id',
    $$language <> 'en' and (VALUE ? language) <> (VALUE ? 'none')$$
  )),
  ('tag', '["text"]',
    private.on_any_record('select record_id from private.tags where tag = any (private.lower_texts(VALUE))')),
  -- With no `members`, by anyone.
  ('known_by', '{"members?": ["id"]}', private.on_any_record($$
    select id as record_id
    from public.supporter_contacts
    where is_personal and archived_at is null and supporter_id is not null
      and coalesce(supporter_id = any (nullif(private.texts(VALUE -> 'members'), '{}')::uuid[]), not VALUE ? 'members')
    $$)),
  ('source', '["voter|account|contact|lead|petition|volunteer|card|message|press|subscription|imported|guest"]', $$
    person.kind = any (private.texts(VALUE)) or $$ || private.on_any_record($$
      select id as record_id
      from private.records
      where kind = any (private.texts(VALUE)) and kind <> 'voter' and not is_archived$$)),
  ('event', '["id"]', private.on_any_record($$
    select id as record_id
    from public.supporter_contacts
    where event_id = any (private.texts(VALUE)::uuid[]) and archived_at is null$$)),
  -- On any one shift. With no `events`, of any event.
  ('shift', '{"standing": ["attended|no_show|going|waiting|cancelled"], "events?": ["id"], "within_days?": "whole"}',
    private.on_any_record($$
      select record_id
      from private.rsvps as rsvp
      join private.shifts as shift on shift.id = shift_id
      where private.rsvp_standing(rsvp) = any (private.texts(VALUE -> 'standing'))
        and (not VALUE ? 'events' or event_id = any (private.texts(VALUE -> 'events')::uuid[]))
        and (not VALUE ? 'from' or starts_at >= (select private.start_of((VALUE ->> 'from')::date)))$$)),
  -- Of those who asked.
  ('errand', '["sign_wanted|sign_out|ride_wanted|ride_given"]', private.on_any_record($$
    select record_id
    from private.record_errands
    join private.errand_tasks using (errand_id)
    where VALUE ? case task when 'deliver' then 'sign_wanted' when 'pick_up' then 'sign_out' when 'ride' then 'ride_wanted' end
    union all
    select record_id from private.record_errand_results where result = 'ride_given' and VALUE ? 'ride_given'$$)),
  ('import', '["id"]', private.on_any_record($$
    select id as record_id from private.imported_people where import_id = any (private.texts(VALUE)::uuid[])$$)),
  -- Those behind a figure of the report.
  ('figure', '{
    "measure": "doors|calls|conversations|supporters|sign_ups|shifts", "from?": "day", "to?": "day", "county?": "text",
    "precinct_id?": "text", "organizer_id?": "text", "volunteer_id?": "text", "list_id?": "text", "script_id?": "text"
  }', private.on_any_record('select private.records_behind(VALUE) as record_id')),
  -- At any of their addresses or numbers.
  ('consent', '{"channel": "email|text|call", "standing": "agreed|opted_out|not_asked"}', private.on_any_record($$
    select record_id
    from private.record_addresses
    where is_email = (VALUE ->> 'channel' = 'email') and $$ || private.in_set('address', $$
      select address
      from private.standings
      where channel = VALUE ->> 'channel' and standing = VALUE ->> 'standing'
        and (RECORDS is null or address = any (array(
          select address from private.record_addresses where record_id = any (RECORDS)
        )))$$))),
  -- Only a frozen list comes this far: a live one has been replaced by its filter.
  ('in_list', '"id"', private.on_any_record($$
    select record_id
    from private.frozen_members
    where list_id = (VALUE ->> 'id')::uuid and edition = (VALUE -> 'edition')::integer$$));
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

create or replace function private.lives_on (
  record uuid,
  ground uuid[]
)
  returns boolean
  language sql
  stable
RETURN ((ground is null) or COALESCE((private.home_precinct(record) = ANY (ground)), false));

create or replace function private.mark_all_work()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  insert into private.work_marks (kind) values ('all');
  return null;
end;
$function$;

create or replace function private.mark_work()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  was constant jsonb := to_jsonb(old);
  becomes constant jsonb := to_jsonb(new);
begin
  insert into private.work_marks
  select tg_argv[place], subject::uuid
  from generate_series(0, tg_nargs - 1, 2) as place
  cross join unnest(array[
    becomes ->> tg_argv[place + 1], nullif(was ->> tg_argv[place + 1], becomes ->> tg_argv[place + 1])
  ]) as subject
  where subject is not null;
  return null;
end;
$function$;

create or replace function private.marked (
  marks private.work_marks[],
  wanted text
)
  returns uuid[]
  language sql
  immutable
RETURN ARRAY(select DISTINCT unnest.subject from unnest(marked.marks) unnest(kind, subject)
  where (unnest.kind = marked.wanted));

create or replace function private.may_enlist (
  person uuid,
  precinct uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.organizer_ground();
begin
  return private.lives_on(person, ground)
    or coalesce(precinct = any (private.captained_precincts()), false)
    or person in (select private.volunteers_known_on(ground));
end;
$function$;

create or replace function private.monday_of (
  day date
)
  returns date
  language sql
  immutable
  parallel safe
RETURN (date_trunc('week'::text, (day)::timestamp without time zone))::date;

create or replace function private.name_on (
  person public.profiles,
  ground uuid[]
)
  returns text
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  return case
    when ground is null or person.user_id is null then private.name_of(person)
    else private.name_of_volunteer(person)
  end;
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

create or replace function private.no_id()
  returns uuid
  language sql
  immutable
  parallel safe
RETURN '00000000-0000-0000-0000-000000000000'::uuid;

create or replace function private.grains_of (
  work private.work
)
  returns table (
    dimension text,
    span text,
    day date,
    key uuid
  )
  language sql
  immutable
BEGIN ATOMIC
 select dimensions.dimension,
     spans.span,
     spans.first_day,
     dimensions.key
    from
      (( values ('county'::text,private.no_id()), ('precinct'::text,(grains_of.work).precinct_id),
      ('volunteer'::text,(grains_of.work).volunteer_id),
      ('source'::text,(grains_of.work).source_id),
      ('script'::text,(grains_of.work).script_id)) dimensions(dimension, key)
      CROSS JOIN
        ( values ('day'::text,(grains_of.work).day),
        ('week'::text,private.monday_of((grains_of.work).day)),
        ('all'::text,'-infinity'::date)) spans(span, first_day));
end;

create or replace function private.organizer_ground()
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return case when not private.can('people.read') then nullif(private.granted_precincts('people.read'), '{}') end;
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
    select jsonb_build_object('counties', on_map, 'can_export', can_export, 'can_write', can_write)
    from private.organizers, lateral (
      select array_agg(distinct county order by county) from public.precincts where county = any (counties)
    ) as mapped (on_map)
    where user_id = auth.uid()
      and is_in_force
      and on_map is not null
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

create or replace function private.quick_home_precinct (
  record uuid
)
  returns uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  home uuid;
begin
  select precinct_id into home
  from private.voters as voter
  join private.doors as door on door.id = door_id
  where voter.id = record and left_at is null;
  return case when found then home else private.home_precinct(record) end;
end;
$function$;

create or replace function private.readable_field_work()
  returns table (
    user_id uuid,
    doors integer,
    shifts integer,
    calls integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := case when not private.can('figures.read') then private.granted_precincts('figures.read') end;
begin
  if ground = '{}' then
    return query select auth.uid(), private.own_doors_knocked(), private.own_shifts_worked(), private.own_calls_made();
    return;
  end if;
  return query
  select work.user_id, sum(work.doors)::integer, sum(work.shifts)::integer, sum(work.calls)::integer
  from (
    select counted.user_id, counted.doors, 0 as shifts, 0 as calls from private.counted_doors as counted
    union all
    select counted.user_id, 0, counted.shifts, 0 from private.counted_shifts as counted
    union all
    select counted.user_id, 0, 0, counted.calls from private.counted_calls as counted
  ) as work
  group by work.user_id
  having work.user_id = auth.uid() or private.lives_on(work.user_id, ground);
end;
$function$;

create or replace function private.rebuild_tallies()
  returns void
  language plpgsql
  set search_path to ''
  set work_mem to '64MB'
  set jit to 'off'
  AS $function$
declare
  batch record;
begin
  perform pg_advisory_xact_lock(hashtextextended('tallies', 0));
  truncate private.work, private.tallies, private.work_marks;
  for batch in
    select
      array_agg(subject) filter (where kind = 'door') as doors,
      array_agg(subject) filter (where kind = 'call') as calls,
      array_agg(subject) filter (where kind = 'person') as people,
      array_agg(subject) filter (where kind = 'shift') as shifts
    from (
      select distinct kind, coalesce(person_id, subject) as subject
      from private.work_subjects
      left join private.links on kind = 'person' and record_id = subject
    ) as subjects
    group by left(subject::text, 2)
  loop
    insert into private.work select * from private.work_of(batch.doors, batch.calls, batch.people, batch.shifts);
  end loop;

  insert into private.tallies
  select dimension, span, grain.day, key, county, measure, sum(amount)
  from private.work, private.grains_of(work) as grain
  group by 1, 2, 3, 4, 5, 6
  order by 1, 2, 3;
  analyze private.work, private.tallies;
end;
$function$;

create or replace function private.records_behind (
  figure jsonb
)
  returns SETOF uuid
  language plpgsql
  stable
  parallel safe
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  scope constant private.report_scope := private.checked_scope(figure - 'measure', null);
  changes constant private.work[] := private.waiting_changes();
begin
  return query
  select unnest(people)
  from (
    select * from private.work where (kind, subject) not in (select kind, subject from unnest(changes))
    union all
    select * from unnest(changes) where amount > 0
  ) as work
  where measure = figure ->> 'measure'
    and day >= scope.first and day < scope.stop
    and private.is_in_scope(scope, county, precinct_id, volunteer_id, source_id, script_id);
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

create or replace function private.report_cut_of (
  given jsonb,
  by text,
  ground uuid[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
declare
  scope constant private.report_scope := private.checked_scope(given, ground);
  dimension constant text := case by when 'organizer' then 'county' when 'list' then 'source' else by end;
begin
  if by is null or by not in ('county', 'precinct', 'organizer', 'volunteer', 'list', 'script') then
    raise sqlstate 'PT400' using message = 'A report is cut by county, precinct, organizer, volunteer, list or script.';
  end if;
  return (
    with counted as materialized (
      select coalesce(county, key::text) as part, measure, amount from private.count_work(scope, dimension)
    ), summed as (
      select coalesce(id, 'none') as id, name, coalesce(counties, '{}') as counties, measure, sum(amount) as amount
      from counted
      full join private.cut_rows(scope, by) using (part)
      where amount is not null or by in ('county', 'precinct', 'organizer')
      group by 1, 2, 3, 4
    )
    select jsonb_build_object(
      'rows', array(
        select jsonb_build_object('id', id, 'name', name, 'counties', counties)
          || private.figures_of(jsonb_object_agg(measure, amount) filter (where measure is not null))
        from summed
        group by id, name, counties
        order by name, counties, id
      ),
      'total', private.figures_of((
        select jsonb_object_agg(measure, amount)
        from (select measure, sum(amount) as amount from counted group by measure) as whole
      )),
      'is_recounting', private.waiting_marks() is null
    )
  );
end;
$function$;

create or replace function private.report_of (
  given jsonb,
  ground uuid[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  scope constant private.report_scope := private.checked_scope(given, ground);
  today constant date := private.campaign_day(now());
  monday constant date := private.monday_of(today);
  last_day constant date := least(scope.stop - 1, today);
begin
  return (
    with counted as materialized (
      select day, measure, amount from private.count_work(scope, 'day')
    ), shown as (
      select greatest(
        last_day - 730,
        coalesce(nullif(scope.first, '-infinity'), least(min(day) filter (where isfinite(day)), last_day))
      ) as first_day
      from counted
    )
    select jsonb_build_object(
      'counted_at', private.iso_time(now()),
      'time_zone', (select time_zone from private.mail_state),
      'today', today,
      'week_start', monday,
      'days', array(
        select jsonb_build_object('day', day) || private.figures_of(amounts)
        from (select first_day + generate_series(0, last_day - first_day) as day from shown) as days
        left join (select day, jsonb_object_agg(measure, amount) as amounts from counted group by day) as worked using (day)
        order by day
      ),
      'totals', (
        select jsonb_object_agg(name, private.figures_of((
          select jsonb_object_agg(measure, amount)
          from (select measure, sum(amount) as amount from counted where day >= first and day < stop group by measure) as summed
        )))
        from (values
          ('today', today, today + 1), ('week', monday, monday + 7), ('range', scope.first, scope.stop),
          ('all', '-infinity', 'infinity'), ('undated', '-infinity', '0001-01-01')
        ) as period (name, first, stop)
      ),
      'quiet_phones', private.count_quiet_phones(scope),
      'is_recounting', private.waiting_marks() is null
    )
  );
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

create or replace function private.require_round_precinct (
  precinct uuid,
  list_id uuid
)
  returns void
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('turf.manage', precinct);
  if list_id is not null then
    perform private.require_permission('lists.manage', precinct);
  end if;
end;
$function$;

create or replace function private.rsvps_shown (
  shift uuid
)
  returns table (
    id uuid,
    record_id uuid,
    name text,
    email text,
    phone text,
    status text,
    source text,
    is_confirmed boolean,
    attendance text,
    asked_at timestamp with time zone
  )
  language plpgsql
  stable
  set search_path to ''
  AS $function$
#variable_conflict use_column
declare
  ground uuid[] := private.organizer_ground();
  reads_accounts boolean := private.can('accounts.read') or ground is not null;
begin
  return query
  select
    rsvp.id, record_id, coalesce(guest.name, private.name_of_volunteer(person)),
    coalesce(guest.email, case when is_readable then person.email end),
    coalesce(guest.phone, case when is_readable then person.phone end),
    status, rsvp.source, confirmed_at is not null, attendance, asked_at
  from private.rsvps as rsvp
  left join private.guests as guest on guest.id = guest_id
  left join public.profiles as person on person.user_id = rsvp.user_id
  cross join lateral (select reads_accounts and private.lives_on(rsvp.user_id, ground)) as account (is_readable)
  where shift_id = shift
  order by asked_at, rsvp.id;
end;
$function$;

create or replace function private.scope_id (
  scope jsonb,
  key text
)
  returns uuid
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  if scope ->> key = 'none' then
    return private.no_id();
  elsif scope ? key and not private.has_shape(scope -> key, '"id"') then
    raise sqlstate 'PT400' using message = format('“%s” takes an id, or “none”.', key);
  end if;
  return scope ->> key;
end;
$function$;

create or replace function private.settled_leaf (
  leaf text,
  value jsonb
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  today date := private.campaign_day(now());
  this_year integer := extract(year from today);
begin
  case leaf
    when 'county' then
      value := private.places_in_counties(private.texts(value));
    when 'precinct' then
      value := to_jsonb(private.current_precincts(private.texts(value)::uuid[]));
    when 'congressional', 'state_senate', 'state_house' then
      value := to_jsonb(array(select regexp_replace(btrim(unnest(private.texts(value))), '^0+(?=.)', '')));
    when 'age' then
      leaf := 'born';
      value := jsonb_strip_nulls(jsonb_build_object(
        'from', this_year - (value -> 'to')::integer, 'to', this_year - (value -> 'from')::integer
      ));
    when 'contacted', 'shift' then
      value := jsonb_strip_nulls(value - 'within_days' || jsonb_build_object(
        'from', greatest((value ->> 'from')::date, today - (value -> 'within_days')::integer)
      ));
    when 'figure' then
      perform private.checked_scope(value - 'measure', null);
    when 'consent' then
      if value ->> 'standing' = 'not_asked' then
        leaf := 'not';
        value := jsonb_build_object('any', array(
          select jsonb_build_object('consent', value || jsonb_build_object('standing', standing))
          from unnest(array['agreed', 'opted_out']) as standing
        ));
      end if;
    when 'voted_often' then
      leaf := 'enough';
      value := jsonb_build_object('at_least', value -> 'at_least', 'of', array(
        select jsonb_build_object('voted_in', day)
        from unnest(private.last_elections(value ->> 'kind', (value -> 'of_last')::integer)) as day
      ));
    else
      null;
  end case;
  return jsonb_build_object(leaf, value);
end;
$function$;

create or replace function private.spans_between (
  first date,
  stop date
)
  returns table (
    span text,
    first_day date,
    stop_day date
  )
  language sql
  immutable
  rows 2
  set search_path to ''
  AS $function$
  select 'all', first, stop where not isfinite(first) and not isfinite(stop)
  union all
  select part.*
  from private.monday_of(first + 6) as weeks_begin, private.monday_of(stop) as weeks_stop, lateral (values
    ('day', first, least(weeks_begin, stop)),
    ('week', weeks_begin, weeks_stop),
    ('day', greatest(weeks_begin, weeks_stop), stop)
  ) as part
  where isfinite(first) or isfinite(stop);
$function$;

create or replace function private.volunteers_known_on (
  ground uuid[]
)
  returns SETOF uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return query
  select private.volunteers_near(ground)
  union
  select user_id
  from (
    select event_id, user_id from private.event_hosts
    union all
    select event_id, user_id from private.rsvps join private.shifts as shift on shift.id = shift_id
  ) as helper
  join public.events as event on event.id = event_id
  where precinct_id = any (ground) and user_id is not null;
end;
$function$;

create or replace function private.volunteers_near (
  precincts uuid[]
)
  returns SETOF uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return query
  select auth.uid()
  union
  select user_id from public.activists where precinct_id = any (precincts)
  union
  select user_id from private.captaincies where precinct_id = any (precincts)
  union
  select user_id
  from private.turf_assignments
  join private.turfs as turf on turf.id = turf_id
  where precinct_id = any (precincts)
  union
  select referred.user_id
  from public.referrals
  join public.activists as referrer on referrer.id = referrer_id
  join public.activists as referred on referred.id = referred_id
  where referrer.user_id = auth.uid();
end;
$function$;

create or replace function private.waiting_changes()
  returns private.work[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  marks constant private.work_marks[] := private.waiting_marks();
begin
  if marks is null or cardinality(marks) = 0 then
    return '{}';
  end if;
  return array(select change from private.changes_for(marks) as change);
end;
$function$;

create or replace function private.waiting_marks()
  returns private.work_marks[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  most constant integer := 10000;
  marks private.work_marks[] := array(select mark from private.work_marks as mark limit most + 1);
begin
  if exists (select from private.work_marks where kind = 'all') then
    marks := array(select (kind, subject)::private.work_marks from private.work_subjects limit most + 1);
  end if;
  return case when cardinality(marks) <= most then marks end;
end;
$function$;

create or replace function private.weekly_goals_of (
  organizer uuid
)
  returns jsonb
  language sql
  stable
  set search_path to ''
  AS $function$
  select coalesce(jsonb_agg(jsonb_build_object('from_week', from_week, 'goals', goals) order by from_week), '[]')
  from private.weekly_goals
  where organizer_id is not distinct from organizer;
$function$;

create or replace function private.with_linked (
  records uuid[]
)
  returns table (
    record_id uuid,
    person_id uuid
  )
  language sql
  stable
BEGIN ATOMIC
 select DISTINCT COALESCE(other.record_id, named.named)
  AS "coalesce",
     COALESCE(own.person_id, named.named) AS "coalesce"
    FROM ((unnest(with_linked.records) named(named)
      LEFT JOIN private.links own ON ((own.record_id = named.named)))
      LEFT JOIN private.links other ON ((other.person_id = own.person_id)));
END;

create or replace function private.work_of (
  doors uuid[],
  calls uuid[],
  people uuid[],
  shifts uuid[]
)
  returns SETOF private.work
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  zone constant text := (select time_zone from private.mail_state);
begin
  return query
  select
    kind, subject, measure collate "C", coalesce((done_at at time zone zone)::date, '-infinity'),
    coalesce((select county from public.precincts where id = precinct_id), '') collate "C",
    coalesce(precinct_id, private.no_id()), coalesce(volunteer_id, private.no_id()),
    coalesce(source_id, private.no_id()), coalesce(script_id, source_id, private.no_id()),
    array_remove(deed.people, null), 1
  from (
    select 'door' as kind, * from private.deeds_at_doors(doors, zone) where doors <> '{}'
    union all
    select 'call', * from private.deeds_on_calls(calls, zone) where calls <> '{}'
    union all
    select 'person', * from private.deeds_of_support(work_of.people) where work_of.people <> '{}'
    union all
    select 'person', * from private.deeds_of_signing_up(work_of.people) where work_of.people <> '{}'
    union all
    select 'shift', * from private.deeds_on_shifts(shifts) where shifts <> '{}'
  ) as deed;
end;
$function$;

create or replace function private.write_plan (
  plan jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  target uuid := plan ->> 'id';
  former jsonb := private.plan_of(target);
  has_moved boolean := exists (
    select from unnest('{zip_code, lon, lat, precinct_id}'::text[]) as key where former -> key is distinct from plan -> key
  );
  precinct uuid := case when has_moved then private.precinct_for_plan(plan) else (former ->> 'precinct_id')::uuid end;
  is_joined boolean := private.has_rsvps(target);
begin
  if not private.can('events.organize', precinct) then
    raise sqlstate 'PT403' using message = format(
      'That place is in %s. %s, and staff anywhere.',
      coalesce((select name || ', ' || county || ' County' from public.precincts where id = precinct), 'no precinct'),
      case
        when private.organizer_ground() is null then 'A captain plans events in their own precincts'
        else 'An organizer plans events in their own counties'
      end
    );
  elsif plan ->> 'visibility' = 'draft' and former ->> 'visibility' <> 'draft'
    and (is_joined or private.has_results(target))
  then
    raise sqlstate 'PT409' using message = format(
      'The event of %s has %s, so it cannot be a draft. It can be by link only.',
      (select to_char(starts_on, 'Mon DD, YYYY') from public.events where id = target),
      case when is_joined then 'RSVPs' else 'results' end
    );
  end if;

  perform private.write_label(plan, precinct);
  perform private.write_details(plan, precinct);
  perform private.write_hosts(target, array(select jsonb_array_elements_text(plan -> 'host_ids')::uuid));
  perform private.write_shifts(target, plan -> 'shifts');
end;
$function$;

create or replace function public.add_to_shift (
  rsvp_id uuid,
  target_shift_id uuid,
  person jsonb,
  over_capacity boolean default false
)
  returns text
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  event uuid := private.event_to_fill(target_shift_id);
  -- A retry: a guest with only a name would not be known again.
  who uuid := (select record_id from private.rsvps where (id, shift_id) = (rsvp_id, target_shift_id));
  former text;
  rsvp private.rsvps;
begin
  if who is null and (rsvp_id is null or exists (select from private.rsvps where id = rsvp_id)) then
    raise sqlstate 'PT400' using message = 'An RSVP needs an id of its own.';
  elsif who is null and person ? 'user_id' then
    select user_id into who from public.activists where user_id::text = person ->> 'user_id' and is_active;
    if not found or not private.may_enlist(who, (select precinct_id from public.events where id = event)) then
      raise sqlstate 'PT404' using message = 'There is no such account.';
    end if;
  elsif who is null then
    call private.check_text('The name', person ->> 'name', 120, true);
    if not private.is_line(person ->> 'name', 120) then
      raise sqlstate 'PT400' using message = 'The name must be on one line.';
    elsif not private.is_email(person ->> 'email') then
      raise sqlstate 'PT400' using message = 'That is not a whole e-mail address.';
    elsif not private.is_phone(person ->> 'phone') then
      raise sqlstate 'PT400' using message = 'That is not a whole phone number.';
    end if;
    who := private.guest_for(person ->> 'name', person ->> 'email', person ->> 'phone');
  end if;

  -- Each one may be written to.
  if public.count_use('add to shift', auth.uid()::text, 300, 86400) > 0 then
    raise sqlstate 'PT429' using message = 'You can add 300 people a day. Send the others the event’s link.';
  end if;
  former := (select status from private.rsvps where (shift_id, record_id) = (target_shift_id, who));
  rsvp := private.book(rsvp_id, target_shift_id, who, 'staff', coalesce(over_capacity, false));
  if rsvp.status is distinct from former then
    perform private.log_event('rsvp_added', event, jsonb_build_object('rsvp_id', rsvp.id));
  end if;
  return rsvp.status;
end;
$function$;

create or replace function public.assign_turf (
  target_turf_id uuid,
  target_user_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  turf private.turfs := private.managed_turf(target_turf_id);
  is_verified boolean := (select email_verified from public.profiles where user_id = target_user_id);
begin
  if is_verified is null or not private.may_enlist(target_user_id, turf.precinct_id) then
    raise sqlstate 'PT404' using message = 'There is no such account.';
  elsif not is_verified then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;

  if private.lend_turf(turf.id, target_user_id) then
    insert into public.audit_log (action, details)
    values ('turf_assigned', private.turf_in_log(turf) || jsonb_build_object('user_id', target_user_id));
  end if;
end;
$function$;

create or replace function public.begin_after_restore (
  restored_to timestamp with time zone,
  known_until timestamp with time zone default null::timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update private.mail_state set held_since = now() where is_only_row;
  perform private.begin_generation();
  -- Nothing records which have been withdrawn since, and a captain makes another in a moment.
  delete from private.turf_codes where code is not null;
  delete from private.bank_codes where code is not null;
  perform private.close_every_bank() where known_until is null;
  -- A launch's is on posters, so it stays if carry_launch_codes can tell that it was not replaced.
  update private.launches set code = private.new_code() where known_until is null;
  delete from private.sign_in_codes where code_hash is not null;
  -- Any device may have been signed out in the hours that are lost, so all sign in again, staff with a code.
  delete from private.confirmed_sessions where known_until is null;
  perform private.match_everyone_again();
  -- Work is carried over with triggers off.
  insert into private.work_marks (kind) values ('all');
  delete from auth.sessions where known_until is null;

  insert into public.audit_log (action, details)
  values ('database_restored', jsonb_build_object(
    'restored_to', private.iso_time(restored_to),
    'known_until', private.iso_time(known_until),
    'by_command', true
  ));
end;
$function$;

create or replace function public.combine_events (
  kept_event_id uuid,
  other_event_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('events.manage');
begin
  -- One at a time, or two events could each be combined into the other.
  perform pg_advisory_xact_lock(hashtextextended('combine events', 0));
  if (
    select count(*)
    from public.events
    where id in (kept_event_id, other_event_id)
      and combined_into is null
      and visibility <> 'draft'
      and private.is_on_ground(precinct_id, ground)
  ) <> 2 then
    raise sqlstate 'PT409' using message = 'Choose two events that are still apart.';
  end if;

  update public.events set combined_into = kept_event_id where other_event_id in (id, combined_into);
  insert into public.audit_log (action, details)
  values ('events_combined', jsonb_build_object('kept', kept_event_id, 'other', other_event_id));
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

create or replace function public.count_past_turnout()
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  days text[];
  chosen jsonb;
  counted jsonb;
begin
  perform private.require_permission('goals.edit');

  -- The last four general elections, and the last two of the primaries and of the rest.
  select
    coalesce(array_agg(day::text order by day desc), '{}'),
    coalesce(jsonb_agg(jsonb_build_object('day', day, 'kind', kind) order by day desc), '[]')
  into days, chosen
  from (
    select *, row_number() over (partition by kind = 'general', kind = 'primary' order by day desc) as recency
    from (select distinct on (day) day, kind from private.elections order by day, kind <> 'general', kind) as held
    -- The file has only the early votes of an election that is still ahead.
    where day < private.campaign_day(now())
  ) as ranked
  where recency <= case kind when 'general' then 4 else 2 end;

  execute format(
    $count$
      select coalesce(jsonb_agg(to_jsonb(whole) order by county), '[]')
      from (
        select county, coalesce(registered, 0) as registered, coalesce(voted, '{}') as voted
        from (
          select coalesce(county, '') as county, count(*) as registered, jsonb_build_object(%s) as voted
          from private.voters
          join private.doors as door on door.id = door_id
          left join public.precincts as precinct on precinct.id = precinct_id
          where left_at is null
          group by 1
        ) as lived_in
        full join (select distinct county from public.precincts) as mapped using (county)
      ) as whole
    $count$,
    (select string_agg(format('%1$L, count(*) filter (where votes ? %1$L)', day), ', ') from unnest(days) as day)
  )
  into counted;

  insert into private.past_turnout (elections, counties)
  values (chosen, counted)
  on conflict (is_only_row) do update
  set (elections, counties, counted_at) = (excluded.elections, excluded.counties, excluded.counted_at);
  return private.kept_turnout();
end;
$function$;

create or replace function public.count_round (
  target_precinct_id uuid,
  criteria jsonb default null::jsonb,
  target_list_id uuid default null::uuid
)
  returns table (
    doors integer,
    people integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  filter jsonb;
begin
  perform private.require_round_precinct(target_precinct_id, target_list_id);
  filter := private.filter_asked_for(criteria, target_list_id, target_precinct_id);
  return query
  select count(*)::integer, coalesce(sum(cardinality(voter_ids)), 0)::integer
  from private.round_targets(target_precinct_id, filter);
end;
$function$;

create or replace function public.create_sign_in_code (
  address text
)
  returns text
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid;
begin
  select user_id
  into person
  from public.profiles
  where private.address_key(email) = private.address_key(address)
  for no key update;
  if not found or not private.takes_code(person) then
    raise sqlstate 'PT404' using message = format('No staff member or organizer has the address %s.', address);
  end if;

  insert into public.audit_log (action, details)
  values ('sign_in_code_made', jsonb_build_object('user_id', person, 'by_command', true));
  return private.replace_sign_in_code(person);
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

create or replace function public.export_attendance (
  target_event_id uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('people.export');
  came jsonb[];
begin
  perform private.require_permission('people.export', (private.organized_event(target_event_id)).precinct_id);
  came := array(
    select private.wall_times(shift, time_zone) || jsonb_build_object(
      'name', name, 'email', given.email, 'phone', given.phone, 'source', source,
      'standings', private.standings_of(given.email, given.phone)
    )
    from private.shifts as shift
    join private.event_details using (event_id)
    cross join private.rsvps_shown(shift.id) as rsvp
    left join lateral (
      select email, phone where ground is null or coalesce(private.home_precinct(record_id) = any (ground), true)
    ) as given on true
    where event_id = target_event_id and attendance = 'attended'
    order by starts_at, name, rsvp.id
  );
  perform private.log_event('attendance_exported', target_event_id, jsonb_build_object('people', cardinality(came)));
  return jsonb_build_object('rows', came, 'total', cardinality(came), 'next', null);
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
    'weekly_goals', private.weekly_goals_of(person),
    'nightly_report', (select to_jsonb(reader) from private.nightly_readers as reader where user_id = person),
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

create or replace function public.find_volunteers (
  target_precinct_id uuid,
  search text
)
  returns table (
    user_id uuid,
    name text,
    email text,
    is_verified boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_column
declare
  typed text := lower(btrim(left(coalesce(search, ''), 254)));
  ground uuid[] := private.organizer_ground();
  reads_accounts boolean := private.can('accounts.read') or ground is not null;
  is_captain boolean := target_precinct_id = any (private.captained_precincts());
  near uuid[] := case when target_precinct_id is null then ground else array[target_precinct_id] end;
begin
  perform private.require_permission('turf.manage', coalesce(target_precinct_id, ground[1]));
  return query
  with matching as materialized (
    select person
    from public.profiles as person
    join public.activists using (user_id)
    where is_active and case
      when typed = '' then user_id in (select private.volunteers_near(near))
      else true = all (
        select strpos(lower(concat_ws(' ', first_name, last_name, email)), word) > 0
        from string_to_table(typed, ' ') as word
      )
    end
  )
  select (person).user_id, private.name_of_volunteer(person), shown.email, (person).email_verified
  from matching
  left join lateral (
    select (person).email
    where is_captain and lower((person).email) = typed or reads_accounts and private.lives_on((person).user_id, ground)
  ) as shown on true
  where (
      shown.email is not null
      or (person).user_id in (
        select private.volunteers_near(near)
        union all
        select private.volunteers_known_on(ground) where ground is not null
      )
    )
    -- Again, since an address that is not shown must not be searched.
    and true = all (
      select strpos(lower(concat_ws(' ', (person).first_name, (person).last_name, shown.email)), word) > 0
      from string_to_table(typed, ' ') as word
    )
  order by (person).email_verified desc, (person).first_name, (person).last_name, 1
  limit 20;
end;
$function$;

create or replace function public.fold_tallies (
  for_ms integer default 0
)
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  set work_mem to '32MB'
  AS $function$
declare
  until constant timestamptz := clock_timestamp() + for_ms * interval '1 millisecond';
  marks private.work_marks[];
begin
  if not exists (select from private.work_marks) or not pg_try_advisory_xact_lock(hashtextextended('tallies', 0)) then
    return false;
  end if;

  with taken as (delete from private.work_marks where kind = 'all' returning kind)
  insert into private.work_marks
  select distinct kind, subject from private.work_subjects where exists (table taken);

  loop
    with taken as (
      delete from private.work_marks as mark
      where ctid = any (array(select ctid from private.work_marks where kind <> 'all' limit 1000))
      returning mark
    )
    select array_agg(mark) into marks from taken;
    exit when marks is null;
    perform private.apply_changes(array(select change from private.changes_for(marks) as change));
    exit when clock_timestamp() >= until;
  end loop;
  return exists (select from private.work_marks);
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

create or replace function public.get_active_precincts_count()
  returns integer
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return (select count(*) from private.precinct_activity() where status = 'active' and private.is_on_ground(id, ground));
end;
$function$;

create or replace function public.get_contacts_by_precinct (
  target_precinct_ids uuid[]
)
  returns table (
    contact_id uuid,
    precinct_id uuid,
    contact_name text,
    contact_email text,
    status text,
    last_contact timestamp with time zone,
    met_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('contacts.manage');
begin
  return query
  select
    id, contact.precinct_id, contact.contact_name, contact.contact_email, contact.status,
    greatest(invited_at, last_reminded_at, last_outreach_at, met.met_at), met.met_at
  from private.counted_contacts as contact, private.last_met(id, is_personal, created_at) as met
  where contact.precinct_id = any (target_precinct_ids) and private.is_on_ground(contact.precinct_id, ground)
  order by created_at desc, id;
end;
$function$;

create or replace function public.get_door_results (
  round uuid default null::uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return (
    with knocked as (
      select precinct_id, count(*) as knocked, count(*) filter (where is_canvassed) as canvassed
      from (
        select door_id, bool_or(result = 'canvassed') as is_canvassed
        from private.visits_in(round)
        group by door_id
      ) as visited
      join private.doors as door on door.id = door_id
      where private.is_on_ground(precinct_id, ground)
      group by precinct_id
    ),
    supporting as (
      select precinct_id, array[
        count(*) filter (where support = 1), count(*) filter (where support = 2),
        count(*) filter (where support = 3), count(*) filter (where support = 4),
        count(*) filter (where support = 5)
      ] as support
      from (
        select distinct on (private.respondent_of(visit)) door_id, support
        from private.visits_in(round) as visit
        where support is not null
          and not exists (select from private.amendments where visit_id = visit.id)
        order by private.respondent_of(visit), visited_at desc, id
      ) as latest
      join private.doors as door on door.id = door_id
      group by precinct_id
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'precinct', case
        when precinct.id is not null
          then jsonb_build_object('id', precinct.id, 'name', name, 'county', county)
      end,
      'knocked', knocked,
      'canvassed', canvassed,
      'support', coalesce(support, '{0,0,0,0,0}')
    )), '[]')
    from knocked
    left join supporting on array[supporting.precinct_id] = array[knocked.precinct_id] -- Null matches null.
    left join public.precincts as precinct on precinct.id = knocked.precinct_id
  );
end;
$function$;

create or replace function public.get_event_results()
  returns table (
    event_id uuid,
    event_type text,
    location text,
    starts_on date,
    ends_on date,
    combined bigint,
    total_contacts bigint,
    invites_sent bigint,
    conversions bigint,
    helpers jsonb
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  with held as not materialized (select * from public.events where private.is_on_ground(precinct_id, ground))
  select
    kept.id, kept.event_type, kept.location, min(part.starts_on), max(part.ends_on), count(*) - 1,
    coalesce(sum(contacts), 0)::bigint,
    coalesce(sum(invited), 0)::bigint,
    coalesce(sum(joined), 0)::bigint,
    to_jsonb(array(
      select jsonb_build_object('name', min(helper_name collate "C"), 'contacts', count(*))
      from private.counted_contacts as contact
      where helper_name is not null
        and contact.event_id in (select id from held where kept.id in (id, combined_into))
      group by lower(helper_name)
      order by count(*) desc, lower(helper_name)
    ))
  from held as part
  left join held as whole on whole.id = part.combined_into
  join public.events as kept on kept.id = coalesce(whole.id, part.id)
  left join (
    select
      contact.event_id,
      count(*) as contacts,
      count(*) filter (where status <> 'imported') as invited,
      count(*) filter (where status = 'joined') as joined
    from private.counted_contacts as contact
    group by contact.event_id
  ) as tally on tally.event_id = part.id
  group by kept.id
  -- A plan has no results until it has begun, and one that was called off has none at all.
  having sum(contacts) > 0 or count(*) > 1 or kept.visibility = 'team'
    or kept.visibility <> 'draft' and kept.cancelled_at is null and kept.starts_on <= private.campaign_day(now())
  order by min(part.starts_on) desc, kept.location, kept.id;
end;
$function$;

create or replace function public.get_first_steps()
  returns table (
    map boolean,
    voters boolean,
    script boolean,
    list boolean,
    turf boolean,
    volunteers boolean,
    goals boolean,
    work boolean,
    door boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_column
declare
  staff_ids uuid[];
begin
  perform private.require_permission('figures.read');
  staff_ids := private.users_who_can('figures.read');
  return query
  select
    exists (select from public.maps where not is_sample),
    exists (select from private.voters),
    exists (select from private.scripts),
    exists (select from private.lists),
    exists (select from private.turfs),
    exists (
      select
      from public.activists as account
      where account.is_active
        and account.user_id <> all (staff_ids)
        and account.user_id not in (select user_id from private.organizer_grants)
    ),
    exists (select from private.win_number) or exists (select from private.weekly_goals where goals <> '{}'),
    exists (select from private.turf_assignments) or exists (
      select
      from private.shifts as shift
      join public.events as event on event.id = shift.event_id
      where event.visibility <> 'draft'
        and event.cancelled_at is null
        and shift.cancelled_at is null
    ),
    exists (select from private.visits);
end;
$function$;

create or replace function public.get_goals()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return private.goals_for(auth.uid(), private.require_counties('figures.read'));
end;
$function$;

create or replace function public.get_held_visit_groups()
  returns table (
    user_id uuid,
    name text,
    visits integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('doors.review');
begin
  return query
  select person.user_id, private.name_on(person, ground), held.visits
  from (select visited_by, count(*)::integer as visits from private.held_visits_on(ground) group by visited_by) as held
  left join public.profiles as person on person.user_id = visited_by
  order by 2, 1;
end;
$function$;

create or replace function public.get_held_visits (
  first_row integer,
  row_count integer,
  volunteer_id uuid default null::uuid
)
  returns table (
    id uuid,
    address text,
    person text,
    result text,
    support smallint,
    follow_ups text[],
    note text,
    visited_at timestamp with time zone,
    voter_id uuid,
    language text,
    vote_method text,
    vote_on date,
    vote_time text,
    needs_ride boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('doors.review');
begin
  return query
  select
    held.id, private.address_of(door), private.name_of_voter(voter), held.result, held.support,
    held.follow_ups, held.note, held.visited_at, held.voter_id,
    held.language, held.vote_method, held.vote_on, held.vote_time, held.needs_ride
  from private.held_visits_on(ground) as held
  join private.doors as door on door.id = held.door_id
  left join private.voters as voter on voter.id = held.voter_id
  where visited_by is not distinct from volunteer_id
  order by held.visited_at desc, held.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_host_offer (
  offer_id uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('events.manage');
  offer public.volunteer_requests;
begin
  select * into offer
  from public.volunteer_requests
  where id = offer_id and interest = 'event' and private.lives_on(id, ground);
  if not found then
    raise sqlstate 'PT404' using message = 'This offer has been withdrawn or erased.';
  end if;
  return jsonb_build_object(
    'id', offer.id, 'name', offer.first_name || ' ' || offer.last_name, 'phone', offer.phone,
    'address', offer.address, 'message', offer.message, 'event_id', private.event_from_offer(offer.id),
    'account', (
      select private.mention(user_id, private.name_of_volunteer(person))
      from public.profiles as person
      join public.activists using (user_id)
      where lower(person.email) = lower(offer.email) and email_verified and is_active and private.lives_on(user_id, ground)
      limit 1
    )
  );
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
  return private.figure_choices(own_counties) || jsonb_build_object(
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

create or replace function public.get_nightly_report()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_ground('figures.read');
  return (
    select jsonb_build_object(
      'is_wanted', coalesce(is_wanted, false),
      'email', email,
      'time_zone', time_zone,
      'obstacle', case
        when is_off then 'mail_off'
        when not email_verified then 'unverified'
        when private.standing(private.address_key(email), 'email') = 'opted_out' then 'opted_out'
        when private.has_bounced(email) then 'bounced'
      end
    )
    from public.profiles
    left join private.nightly_readers using (user_id)
    cross join private.mail_state
    where user_id = auth.uid()
  );
end;
$function$;

create or replace function public.get_organized_event (
  target_event_id uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  event public.events := private.event_to_run(target_event_id);
  plan jsonb := private.plan_of(event.id);
  later uuid[] := private.later_events(event.id);
  ground uuid[] := private.organizer_ground();
  details private.event_details;
begin
  select * into details from private.event_details where event_id = event.id;
  return jsonb_build_object(
    'plan', plan,
    'version', private.version_of(plan),
    'can_change', private.can('events.organize', event.precinct_id),
    'is_cancelled', event.cancelled_at is not null,
    'starts_on', event.starts_on,
    'ends_on', event.ends_on,
    'time_zone', coalesce(details.time_zone, (select time_zone from private.mail_state)),
    'precinct', (select name || ', ' || county || ' County' from public.precincts where id = event.precinct_id),
    'is_weekly', details.series_id is not null,
    'later', cardinality(later),
    'signed_up', private.count_signed_up(array[event.id]),
    'signed_up_with_later', private.count_signed_up(later || event.id),
    'has_results', private.has_results(event.id),
    'is_combined', exists (select from public.events where combined_into = event.id) or event.combined_into is not null,
    'contacts', (
      select count(*)
      from private.counted_contacts
      where event_id in (
        select id
        from public.events
        where coalesce(event.combined_into, event.id) in (id, combined_into)
          and (id = event.id or private.is_on_ground(precinct_id, ground))
      )
    ),
    'canvass', private.launch_results(event.id),
    'hosts', array(
      select private.mention(user_id, private.name_of_volunteer(person))
      from private.event_hosts
      join public.profiles as person using (user_id)
      where event_id = event.id
      order by first_name, last_name, user_id
    ),
    'shifts', array(
      select jsonb_build_object(
        'id', id, 'slot', slot, 'starts_at', private.iso_time(starts_at), 'ends_at', private.iso_time(ends_at),
        'capacity', capacity, 'is_cancelled', cancelled_at is not null, 'is_over', ends_at <= now(),
        'rsvps', array(
          select to_jsonb(rsvp) - 'asked_at' || jsonb_build_object(
            'person_id', case when is_on_ground then private.person_of(record_id) else record_id end,
            'is_on_ground', is_on_ground
          )
          from private.rsvps_shown(shift.id) as rsvp, private.lives_on(record_id, ground) as is_on_ground
        )
      )
      from private.shifts as shift
      where event_id = event.id
      order by cancelled_at is not null, starts_at, ends_at, id
    )
  );
end;
$function$;

create or replace function public.get_past_turnout()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('goals.edit');
  return private.kept_turnout();
end;
$function$;

create or replace function public.get_people (
  search text,
  among text,
  first_row integer,
  row_count integer
)
  returns table (
    user_id uuid,
    name text,
    email text,
    email_verified boolean,
    role text,
    is_active boolean,
    is_captain boolean,
    campaign_contacts integer,
    personal_contacts integer,
    created_at timestamp with time zone,
    last_synced_at timestamp with time zone,
    languages text[]
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_column
begin
  perform private.require_permission('accounts.read');
  if char_length(search) > 200 then
    raise sqlstate 'PT400' using message = 'A search can have at most 200 characters.';
  end if;

  return query
  with everyone as (
    select
      user_id, private.name_of(person) as name, email, email_verified, role, is_active, created_at, languages,
      user_id in (select user_id from public.precinct_captains) as is_captain,
      lower(concat_ws(' ', first_name, last_name, email, phone)) as searched
    from public.profiles as person
    join public.activists using (user_id)
  ),
  page as (
    select *
    from everyone
    where case among
        when 'active' then is_active
        when 'staff' then role = 'staff'
        when 'organizers' then user_id in (select user_id from private.organizer_grants)
        when 'captains' then is_captain
        when 'deactivated' then not is_active
        else (among = any (private.language_codes())) is not true or is_active and among = any (languages)
      end
      and not exists (
        select from string_to_table(lower(search), ' ') as word where strpos(searched, word) = 0
      )
    order by lower(name), user_id
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 1), 100)
  )
  select
    user_id, name, email, email_verified, role, is_active, is_captain, owned.campaign, owned.personal,
    created_at,
    (select max(last_synced_at) from private.devices where devices.user_id = page.user_id),
    languages
  from page
  cross join lateral (
    select
      count(*) filter (where not is_personal)::integer as campaign,
      count(*) filter (where is_personal)::integer as personal
    from public.supporter_contacts
    where supporter_id = page.user_id
      and archived_at is null
  ) as owned
  order by lower(name), user_id;
end;
$function$;

create or replace function public.get_precinct_organizing_stats()
  returns table (
    precinct_id uuid,
    pctid_txt text,
    precinct_name text,
    county_name text,
    activity_status text,
    total_activists bigint,
    total_contacts bigint,
    invites_sent bigint,
    pending_invites bigint,
    conversions bigint,
    conversion_rate integer,
    last_activity timestamp with time zone,
    precinct_manager text,
    captains jsonb
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select
    here.id, here.pctid_txt, here.name, here.county, private.activity_status(activists, contacts),
    activists, contacts, pending + joined, pending, joined,
    coalesce(private.percent(joined, contacts), 0), here.last_activity, managers.names,
    coalesce(managers.mentions, '[]')
  from private.precinct_figures as here
  left join (
    select
      captaincy.precinct_id,
      string_agg(distinct private.name_on(profile, ground), ', ') as names,
      jsonb_agg(distinct private.mention(profile.user_id, private.name_on(profile, ground)))
        filter (where private.lives_on(profile.user_id, ground)) as mentions
    from private.captaincies as captaincy
    join public.profiles as profile using (user_id)
    where private.is_on_ground(captaincy.precinct_id, ground)
    group by captaincy.precinct_id
  ) as managers on managers.precinct_id = here.id
  where private.is_on_ground(here.id, ground)
  order by here.county, here.name, here.id;
end;
$function$;

create or replace function public.get_precinct_organizing_summary()
  returns table (
    active_activists bigint,
    staff_members bigint,
    recent_signups bigint,
    total_precincts bigint,
    active_precincts integer,
    precinct_coverage integer,
    total_contacts bigint,
    invites_sent bigint,
    pending_invites bigint,
    conversions bigint,
    conversion_rate integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  active_activists := (select count(*) from public.activists where is_active and private.lives_on(user_id, ground));
  total_precincts := (select count(*) from public.precincts where private.is_on_ground(id, ground));
  active_precincts := public.get_active_precincts_count();
  precinct_coverage := coalesce(private.percent(active_precincts, total_precincts), 0);

  select
    count(*) filter (where role = 'staff'),
    count(*) filter (where created_at >= now() - interval '168 hours')
  into staff_members, recent_signups
  from public.profiles
  where private.lives_on(user_id, ground);

  select count(*), count(*) filter (where status = 'invited'), count(*) filter (where status = 'joined')
  into total_contacts, pending_invites, conversions
  from private.counted_contacts
  where private.is_on_ground(precinct_id, ground);

  invites_sent := pending_invites + conversions;
  conversion_rate := coalesce(private.percent(conversions, total_contacts), 0);
  return next;
end;
$function$;

create or replace function public.get_report (
  scope jsonb default '{}'::jsonb
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return private.report_of(scope, private.require_ground('figures.read'));
end;
$function$;

create or replace function public.get_report_cut (
  scope jsonb,
  by text
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return private.report_cut_of(scope, by, private.require_ground('figures.read'));
end;
$function$;

create or replace function public.get_rounds (
  target_precinct_id uuid default null::uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  ground uuid[] := private.managed_precincts(target_precinct_id);
  reads_lists boolean := exists (select from private.usable_grants('lists.manage'));
  counties text[] := case when reads_lists then private.require_counties('lists.manage') end;
begin
  return jsonb_build_object(
    'rounds', array(
      select jsonb_build_object(
        'id', id, 'name', name, 'precinct_id', precinct_id, 'precinct_ids', precinct_ids,
        'named_script_id', named_script_id,
        -- 0.1.0's app cannot read a round without criteria.
        'criteria', coalesce(private.criteria_of(round), '{}'),
        'is_simple', private.criteria_of(round) is not null,
        'list', (
          select jsonb_build_object('id', list.id, 'name', list.name)
          from private.lists_seen_from(counties, array[list_id]) as list
          where reads_lists
        )
      )
      from private.rounds as round
      cross join private.precincts_of_round(round) as precinct_ids
      where coalesce(precinct_ids && ground, true)
      order by
        (
          select created_at
          from private.turfs as turf
          where round_id = round.id
            and ended_at is null
            and (ground is null or precinct_id = any (ground) or exists (
              select from private.turf_doors where turf_id = turf.id and cut_in = any (ground)
            ))
          order by created_at desc
          limit 1
        ) desc nulls last,
        created_at desc
    ),
    'tags', case
      when ground is null then array(select distinct tag from private.tags order by 1)
      else array(
        select distinct tag
        from private.voters
        join private.doors on doors.id = door_id
        cross join private.tags_of(voters.id)
        where precinct_id = any (ground)
        order by 1
      )
    end,
    -- New boundaries can take all its doors away, and leave it the turfs that were cut from them.
    'has_doors', exists (select from private.doors where ground is null or precinct_id = any (ground))
      or exists (select from private.turfs where precinct_id = any (ground))
  );
end;
$function$;

create or replace function public.get_signups_by_day (
  day_starts timestamp with time zone[]
)
  returns table (
    day_start timestamp with time zone,
    members bigint,
    contacts bigint
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  if cardinality(day_starts) > 366 or array_position(day_starts, null) is not null then
    raise sqlstate 'PT400' using message = 'Give the starts of at most 366 days.';
  end if;
  return query
  select days.start, coalesce(joined.count, 0), coalesce(added.count, 0)
  from unnest(day_starts) with ordinality as days (start, place)
  left join (
    select width_bucket(created_at, day_starts) as place, count(*)
    from public.profiles
    where private.lives_on(user_id, ground)
    group by 1
  ) as joined using (place)
  left join (
    select width_bucket(created_at, day_starts) as place, count(*)
    from private.counted_contacts
    where created_at >= day_starts[1] and private.is_on_ground(precinct_id, ground)
    group by 1
  ) as added using (place)
  order by days.place;
end;
$function$;

create or replace function public.get_top_activists_performance (
  limit_count integer default 5
)
  returns table (
    user_id uuid,
    name text,
    contacts_added integer,
    points integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select profile.user_id, private.name_of(profile), contacts, score
  from private.impact_scores
  join public.profiles as profile using (user_id)
  join public.activists using (user_id)
  where is_active
    and score > 0
    and private.lives_on(profile.user_id, ground)
  order by score desc, profile.user_id
  limit greatest(limit_count, 0);
end;
$function$;

create or replace function public.get_top_precincts_performance (
  limit_count integer default 5
)
  returns table (
    precinct_id uuid,
    name text,
    county text,
    total_activity bigint,
    growth_rate integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select id, here.name, here.county, contacts + (pending + joined) + joined as activity, here.growth_rate
  from private.precinct_figures as here
  where contacts > 0 and private.is_on_ground(id, ground)
  order by activity desc, id
  limit greatest(limit_count, 0);
end;
$function$;

create or replace function public.get_turf_precincts()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('voters.read');
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'county', county, 'doors', coalesce(doors, 0), 'turfs', coalesce(turfs, 0)
    )
    from (
      select precinct_id, count(*) as doors
      from private.doors as door
      where private.is_on_ground(precinct_id, ground)
        and not exists (select from private.deserted_doors where door_id = door.id)
      group by precinct_id
    ) as listed
    full join (
      select counted_in as precinct_id, count(*) as turfs
      from private.turfs as turf, unnest(private.precincts_of_turf(turf.id)) as counted_in
      where ended_at is null
      group by counted_in
    ) as cut using (precinct_id)
    join public.precincts on id = precinct_id
    where private.is_on_ground(id, ground)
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

create or replace function public.get_waiting_for_staff()
  returns table (
    press_inquiries integer,
    inquiries integer,
    applications integer,
    unplaced_contacts integer,
    held_contacts integer,
    held_visits integer,
    waiting_work integer,
    suggestions integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  select press_waiting, waiting
  into press_inquiries, inquiries
  from public.count_inbox();

  applications := (select count(*) from public.precinct_captain_applications where status = 'pending' and ground is null);
  unplaced_contacts := (
    select count(*)
    from public.supporter_contacts
    where placement in ('po_box', 'rural_route', 'not_found', 'outside')
      and archived_at is null
      and ground is null
  );
  held_contacts := (
    select count(*)
    from private.contacts_with_staff
    where private.lives_on(id, ground)
  );
  held_visits := (select count(*) from private.held_visits_on(ground));
  waiting_work := (select count(*) from private.waiting_work where ground is null);
  suggestions := (
    select count(*)
    from private.open_suggestions
    where private.lives_on(record_id, ground) and private.lives_on(other_id, ground)
  );
  return next;
end;
$function$;

create or replace function public.get_walked_rounds()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return to_jsonb(array(
    select jsonb_build_object('id', id, 'name', name)
    from private.rounds as round
    where exists (
      select
      from private.turfs as turf
      join private.visits on turf_id = turf.id
      where round_id = round.id
        and (ground is null or (select precinct_id from private.doors where id = door_id) = any (ground))
    )
    order by created_at desc, id
  ));
end;
$function$;

create or replace function public.lift_do_not_walk (
  door uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('doors.review');
begin
  perform from private.doors where id = door and private.is_on_ground(precinct_id, ground) for no key update;
  if not found or not exists (select from private.closed_doors where door_id = door) then
    return;
  end if;

  update private.do_not_walk as mark
  set
    door_id = case when mark.door_id = door then voter.door_id else mark.door_id end,
    voter_id = case when mark.door_id = door then voter.id end
  from private.voters as voter
  where voter.id = mark.voter_id
    and door in (mark.door_id, voter.door_id);
  delete from private.do_not_walk where door_id = door;
  perform private.resend_doors(array[door]);

  insert into public.audit_log (action, details)
  values ('do_not_walk_lifted', jsonb_build_object(
    'address', (select private.address_of(lifted) from private.doors as lifted where id = door)
  ));
end;
$function$;

create or replace function public.list_do_not_walk (
  search text default ''::text,
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  ground uuid[] := private.require_ground('doors.review');
  patterns text[];
begin
  perform private.check_page(skip, take);
  patterns := private.word_patterns(search);

  return to_jsonb(array(
    select jsonb_build_object(
      'door_id', door.id,
      'address', private.address_of(door),
      'people', people,
      'voters', voters,
      'asked_at', private.iso_time(asked_at),
      'note', visit.note,
      'recorded_by', private.name_on(volunteer, ground),
      'recorded_by_id', case when private.lives_on(volunteer.user_id, ground) then volunteer.user_id end
    )
    from (
      select distinct on (door_id) * from private.closed_doors order by door_id, asked_at desc
    ) as closed
    join private.doors as door on door.id = closed.door_id and private.is_on_ground(door.precinct_id, ground)
    cross join lateral (
      select
        string_agg(private.name_of_voter(voter), ', ' order by last_name, first_name) as people,
        coalesce(jsonb_agg(private.mention(voter.id, private.name_of_voter(voter))), '[]') as voters
      from private.voters as voter
      where door_id = door.id
    ) as living
    left join private.visits as visit on visit.id = visit_id
    left join public.profiles as volunteer on volunteer.user_id = visited_by
    where patterns = '{}'
      or private.fold(concat_ws(' ', private.address_of(door), address_key, people)) like all (patterns)
    order by asked_at desc, door.id
    offset skip
    limit take
  ));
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

create or replace function public.save_round (
  target_round_id uuid,
  round_name text,
  round_criteria jsonb default null::jsonb,
  target_precinct_id uuid default null::uuid,
  target_list_id uuid default null::uuid,
  other_precinct_ids uuid[] default '{}'::uuid[],
  round_script text default null::text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  filter jsonb;
  earlier private.rounds;
  saved private.rounds;
begin
  perform private.require_round_precinct(target_precinct_id, target_list_id);
  -- Whoever saves second sees the first one's round, and no list is deleted meanwhile.
  perform private.lock_lists();
  select * into earlier from private.rounds where id = target_round_id;
  saved.precinct_id := target_precinct_id;
  saved.other_precinct_ids := coalesce(
    earlier.other_precinct_ids,
    array_remove(private.current_precincts(other_precinct_ids[:2000]), target_precinct_id)
  );
  perform private.require_round_precinct(other, target_list_id)
  from unnest(private.precincts_of_round(saved)) as other;

  filter := private.filter_asked_for(
    round_criteria, target_list_id, case when saved.other_precinct_ids = '{}' then target_precinct_id end
  );
  perform private.checked_filter(filter);
  if target_round_id is null or round_name is null or private.is_blank(round_name)
    or char_length(round_name) > 60
  then
    raise sqlstate 'PT400' using message = 'A round needs an id, and a name of at most 60 characters.';
  elsif private.current_precinct(target_precinct_id) is distinct from target_precinct_id then
    raise sqlstate 'PT404' using message = 'There is no such precinct.';
  end if;

  if earlier.id is not null and earlier.precinct_id is distinct from target_precinct_id then
    raise sqlstate 'PT403' using message = 'That round is not this precinct''s to change.';
  elsif private.criteria_of(earlier) is null and not private.can('lists.manage', target_precinct_id) then
    raise sqlstate 'PT403' using message = 'Staff chose whom this round is for, and only they can change it.';
  elsif private.is_round_name_taken(round_name, target_round_id, private.precincts_of_round(saved)) then
    raise sqlstate 'PT409' using message = 'There is already a round with that name.';
  end if;

  insert into private.rounds (id, name, precinct_id, other_precinct_ids, list_id, named_script_id)
  values (
    target_round_id, round_name, target_precinct_id, saved.other_precinct_ids,
    coalesce(target_list_id, private.save_round_list(target_round_id, round_name, target_precinct_id, filter)),
    case when round_script is null then earlier.named_script_id else private.chosen_script(round_script) end
  )
  on conflict (id) do update
  set name = excluded.name, list_id = excluded.list_id, named_script_id = excluded.named_script_id;

  -- The choices that a saved list has replaced are of no more use.
  delete from private.lists as list
  where id = private.own_list_id(target_round_id)
    and private.criteria_in(list) is not null
    and not exists (select from private.rounds where list_id = list.id)
    and not exists (select from private.lists_naming(list.id));
end;
$function$;

create or replace function public.save_weekly_goals (
  from_week date,
  goals jsonb,
  seen jsonb,
  organizer_id uuid default null::uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_column
declare
  whose constant uuid := organizer_id;
  monday constant date := from_week;
  wanted constant jsonb := goals;
  this_week constant date := date_trunc('week', private.campaign_day(now())::timestamp);
  stored jsonb;
begin
  perform private.begin_goal_change();
  call private.check_goals('The goals', wanted);
  if wanted - '{doors,calls,conversations,supporters,sign_ups,shifts}'::text[] <> '{}' then
    raise sqlstate 'PT400' using message = 'Goals are for doors, calls, conversations, supporters, sign_ups and shifts.';
  elsif monday < this_week then
    raise sqlstate 'PT409' using message = 'That week is over, and its goals stay as they were.';
  elsif (monday in (this_week, this_week + 7)) is not true then
    raise sqlstate 'PT400' using message = 'Goals begin on this week''s Monday or the next.';
  elsif whose is not null and not exists (select from private.organizers where user_id = whose) then
    raise sqlstate 'PT404' using message = 'They are not an organizer.';
  end if;

  stored := coalesce((
    select goals
    from private.weekly_goals
    where organizer_id is not distinct from whose and from_week <= monday
    order by from_week desc
    limit 1
  ), '{}');
  if stored = wanted then
    return;
  elsif stored is distinct from seen then
    raise sqlstate 'PT409' using message = 'Someone else has changed these goals since you began.';
  end if;

  insert into private.weekly_goals (organizer_id, from_week, goals)
  values (whose, monday, wanted)
  on conflict (organizer_id, from_week) do update set goals = excluded.goals;
  insert into public.audit_log (action, details)
  values ('weekly_goals_set', jsonb_strip_nulls(
    jsonb_build_object('user_id', whose, 'from_week', monday, 'goals', wanted, 'was', stored)
  ));
end;
$function$;

create or replace function public.save_win_number (
  plan jsonb,
  seen jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  wanted constant jsonb := coalesce(plan -> 'win_number', 'null');
  shares constant jsonb := plan -> 'shares';
  stored jsonb;
begin
  perform private.begin_goal_change();
  call private.check_goals('The counties'' shares', shares);
  if wanted = 'null' and shares <> '{}' then
    raise sqlstate 'PT400' using message = 'Give the win number that the counties share.';
  elsif wanted <> 'null' and (not private.is_goal(wanted) or wanted = '0') then
    raise sqlstate 'PT400' using message = 'The win number must be a whole number from 1 to 10,000,000.';
  end if;
  -- A county that a new map has dropped keeps its share until staff move it.
  perform private.known_counties(array(select jsonb_object_keys(shares) except select county from private.county_shares));

  plan := jsonb_build_object('win_number', wanted, 'shares', shares);
  stored := jsonb_build_object(
    'win_number', (select votes from private.win_number),
    'shares', (select coalesce(jsonb_object_agg(county, share), '{}') from private.county_shares)
  );
  if stored = plan then
    return;
  elsif stored is distinct from seen then
    raise sqlstate 'PT409' using message = 'Someone else has changed the win number or its shares since you began.';
  end if;

  delete from private.win_number where is_only_row;
  insert into private.win_number (votes) select wanted::integer where wanted <> 'null';
  delete from private.county_shares where county is not null;
  insert into private.county_shares select key, value::integer from jsonb_each(shares);
  insert into public.audit_log (action, details) values ('win_number_set', plan || jsonb_build_object('was', stored));
end;
$function$;

create or replace function public.separate_events (
  kept_event_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('events.manage');
begin
  update public.events set combined_into = null
  where combined_into = (select id from public.events where id = kept_event_id and private.is_on_ground(precinct_id, ground))
    and private.is_on_ground(precinct_id, ground);
  if found then
    insert into public.audit_log (action, details)
    values ('events_separated', jsonb_build_object('kept', kept_event_id));
  end if;
end;
$function$;

create or replace function public.set_nightly_report (
  wanted boolean
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_ground('figures.read');
  if wanted is null then
    raise sqlstate 'PT400' using message = 'Say whether you want the nightly report.';
  end if;
  insert into private.nightly_readers as reader (user_id, is_wanted)
  values (auth.uid(), wanted)
  on conflict (user_id) do update
  set (is_wanted, chosen_at) = (wanted, now())
  where reader.is_wanted <> wanted;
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

create or replace function public.settle_held_visits (
  accept boolean,
  seen integer,
  volunteer_id uuid default null::uuid
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('doors.review');
  ids uuid[];
begin
  perform private.lock_accounts();
  perform private.lock_pushes_of(volunteer_id);
  -- It may have changed while they waited.
  ground := private.require_ground('doors.review');
  ids := array(select id from private.held_visits_on(ground) where visited_by is not distinct from volunteer_id);
  if accept is null then
    raise sqlstate 'PT400' using message = 'Choose whether to accept these visits.';
  elsif ids = '{}' then
    raise sqlstate 'PT409' using message = 'These visits have been accepted or discarded already.';
  elsif cardinality(ids) is distinct from seen then
    raise sqlstate 'PT409' using message = 'These visits have changed. Look them over again.';
  end if;
  ids := ids[:2000];

  with settled as (
    delete from private.held_visits where id = any (ids) returning *
  )
  insert into private.visits
  select * from settled where accept order by visited_at
  on conflict do nothing;

  insert into public.audit_log (action, details)
  values ('held_visits_settled', jsonb_build_object(
    'user_id', volunteer_id, 'visits', cardinality(ids), 'is_accepted', accept
  ));
  return cardinality(ids);
end;
$function$;

create or replace function public.stop_nightly_report (
  token uuid
)
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  mailbox constant text := (select address from private.addresses where unsubscribe_token = token);
begin
  update private.nightly_readers as reader
  set (is_wanted, chosen_at) = (false, now())
  from public.profiles as person
  where person.user_id = reader.user_id
    and is_wanted
    and (
      private.address_key(email) = mailbox
      or exists (select from private.messages where (recipient, kind, sender) = (mailbox, 'nightly-report', reader.user_id))
    );
  return mailbox is not null;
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

create or replace procedure private.check_goals (
  IN label text,
  IN goals jsonb
)
  language plpgsql
  set search_path to ''
  AS $procedure$
begin
  if jsonb_typeof(goals) is distinct from 'object' then
    raise sqlstate 'PT400' using message = format('%s must be given by name.', label);
  elsif exists (select from jsonb_each(goals) where not private.is_goal(value)) then
    raise sqlstate 'PT400' using message = format('%s must be whole numbers from 0 to 10,000,000.', label);
  end if;
end;
$procedure$;

create or replace procedure private.check_new_hosts (
  IN plan jsonb
)
  language plpgsql
  set search_path to ''
  AS $procedure$
begin
  if exists (
    select jsonb_array_elements_text(plan -> 'host_ids')::uuid
    except
    select user_id from private.event_hosts where event_id = (plan ->> 'id')::uuid
    except
    select user_id
    from public.profiles
    join public.activists using (user_id)
    where user_id in (select jsonb_array_elements_text(plan -> 'host_ids')::uuid)
      and is_active
      and (email_verified or user_id = auth.uid())
      and private.may_enlist(user_id, (plan ->> 'precinct_id')::uuid)
  ) then
    raise sqlstate 'PT409' using message = 'Only an active account with a verified e-mail address can run an event.';
  end if;
end;
$procedure$;

alter table "private"."nightly_readers"
  add constraint "nightly_readers_user_id_fkey" foreign key (user_id)
    references public.profiles(user_id) on delete cascade;

alter table "private"."organizer_grants"
  add constraint "organizer_grants_user_id_fkey" foreign key (user_id)
    references public.profiles(user_id) on delete cascade;

alter table "private"."removals"
  add constraint "removals_kind_check"
    check
    ((kind = ANY (ARRAY['account'::text, 'staff_role'::text, 'captaincy'::text,
    'organizer_grant'::text, 'form'::text, 'imported'::text])));

alter table "private"."weekly_goals"
  add constraint "weekly_goals_organizer_id_fkey" foreign key (organizer_id)
    references public.profiles(user_id) on delete cascade;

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
   FROM ( VALUES ('private.voters'::text,'id = any (records)'::text), ('private.doors'::text,'id in (select door_id from private.voters where id = any (records))'::text), ('private.ballots'::text,'voter_id = any (records)'::text), ('private.rejected_ballots'::text,'voter_id = any (records)'::text), ('private.ballot_elections'::text,'id in (select election_id from private.ballots where voter_id = any (records))'::text), ('private.visits'::text,'id = any (visits)'::text), ('private.held_visits'::text,'voter_id = any (records)'::text), ('private.do_not_walk'::text,'visit_id = any (visits)'::text), ('private.door_follow_ups'::text,'id in (select private.follow_ups_asked_by(records, visits))'::text), ('private.errands'::text,'id in (select private.errands_asked_by(records, visits))'::text), ('private.errand_results'::text,'errand_id in (select private.errands_asked_by(records, visits))'::text), ('private.errand_routes'::text,'user_id = any (records)'::text), ('private.calls'::text,'id in (select call_id from private.called_people where record_id = any (records))'::text), ('private.called_people'::text,'record_id = any (records)'::text), ('private.waiting_work'::text,'about = any (records) or about in (select private.errands_asked_by(records, visits))'::text), ('public.profiles'::text,'user_id = any (records)'::text), ('public.activists'::text,'user_id = any (records)'::text), ('public.user_actions'::text,'user_id = any (records)'::text), ('public.user_quiz_attempts'::text,'user_id = any (records)'::text), ('public.referrals'::text,'referred_id in (select id from public.activists where user_id = any (records))'::text), ('public.precinct_captains'::text,'user_id = any (records)'::text), ('private.organizer_grants'::text,'user_id = any (records)'::text), ('private.weekly_goals'::text,'organizer_id = any (records)'::text), ('private.nightly_readers'::text,'user_id = any (records)'::text), ('public.precinct_captain_applications'::text,'user_id = any (records)'::text), ('private.turf_assignments'::text,'user_id = any (records)'::text), ('private.bank_callers'::text,'user_id = any (records)'::text), ('private.call_sheets'::text,'user_id = any (records)'::text), ('private.arrivals'::text,'user_id = any (records)'::text), ('private.outings'::text,'user_id = any (records) or guest_id = any (records)'::text), ('private.devices'::text,'user_id = any (records)'::text), ('public.supporter_contacts'::text,'id = any (records)'::text), ('public.contact_history'::text,'contact_id = any (records)'::text), ('public.contact_interests'::text,'contact_id = any (records)'::text), ('public.contact_outreach'::text,'contact_id = any (records)'::text), ('private.contact_homes'::text,'contact_id = any (records)'::text), ('private.door_sign_ups'::text,'contact_id = any (records)'::text), ('private.friend_answers'::text,'contact_id = any (records)'::text), ('public.invitations'::text,'contact_id = any (records)'::text), ('private.second_signatures'::text,'user_id = any (records) or private.address_key(signature ->> ''email'') = any (keys)'::text), ('private.imported_people'::text,'id = any (records)'::text), ('private.guests'::text,'id = any (records)'::text), ('private.rsvps'::text,'record_id = any (records)'::text), ('private.event_hosts'::text,'user_id = any (records)'::text), ('private.links'::text,'record_id = any (records)'::text), ('private.staff_notes'::text,'record_id = any (records)'::text), ('private.tags'::text,'record_id = any (records)'::text), ('private.support_reports'::text,'record_id = any (records)'::text), ('private.consent_ledger'::text,'record_id = any (records) or record_id is null and address = any (all_keys)'::text), ('private.messages'::text,'id = any (messages)'::text), ('private.answers'::text,'id = any (messages)'::text), ('private.replies'::text,'number = any (keys)'::text)) listed(name, condition)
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
   FROM ( VALUES ('accounts.manage'::text,'{staff}'::text[]), ('accounts.read'::text,'{staff,organizer}'::text[]), ('audit_log.read'::text,'{staff}'::text[]), ('calls.manage'::text,'{staff,organizer}'::text[]), ('captains.manage'::text,'{staff}'::text[]), ('command_center.open'::text,'{staff,organizer}'::text[]), ('contacts.manage'::text,'{staff,organizer}'::text[]), ('contacts.work_shared'::text,'{staff,organizer,captain}'::text[]), ('content.edit'::text,'{staff}'::text[]), ('doors.review'::text,'{staff,organizer}'::text[]), ('errands.manage'::text,'{staff,organizer}'::text[]), ('events.manage'::text,'{staff,organizer}'::text[]), ('events.organize'::text,'{staff,organizer,captain}'::text[]), ('figures.read'::text,'{staff,organizer}'::text[]), ('goals.edit'::text,'{staff}'::text[]), ('inbox.manage'::text,'{staff,organizer}'::text[]), ('lists.manage'::text,'{staff,organizer}'::text[]), ('messages.manage'::text,'{staff}'::text[]), ('messages.send'::text,'{staff,writer}'::text[]), ('people.erase'::text,'{staff}'::text[]), ('people.export'::text,'{staff,exporter}'::text[]), ('people.manage'::text,'{staff,organizer}'::text[]), ('people.read'::text,'{staff,organizer}'::text[]), ('precincts.manage'::text,'{staff,organizer,captain}'::text[]), ('quizzes.edit'::text,'{staff}'::text[]), ('scripts.edit'::text,'{staff}'::text[]), ('turf.manage'::text,'{staff,organizer,captain}'::text[]), ('voters.import'::text,'{staff}'::text[]), ('voters.read'::text,'{staff,organizer}'::text[])) listed(permission, roles);

create view "private"."work_sources" with (security_invoker=true) AS  SELECT source.id,
    COALESCE(source.list_id, private.no_id()) AS list_id,
    COALESCE(source.named_script_id, ( SELECT private.default_script() AS default_script), private.no_id()) AS named_script_id
   FROM ( SELECT rounds.id,
            rounds.list_id,
            rounds.named_script_id
           FROM private.rounds
        UNION ALL
         SELECT phone_banks.id,
            phone_banks.list_id,
            phone_banks.named_script_id
           FROM private.phone_banks) source
UNION ALL
 SELECT scripts.id,
    NULL::uuid AS list_id,
    scripts.named_id AS named_script_id
   FROM private.scripts
UNION ALL
 SELECT private.no_id() AS id,
    private.no_id() AS list_id,
    private.no_id() AS named_script_id;

create view "private"."work_subjects" with (security_invoker=true) AS  SELECT 'door'::text AS kind,
    visits.door_id AS subject
   FROM private.visits
UNION ALL
 SELECT 'call'::text AS kind,
    COALESCE(calls.line_id, calls.turf_door_id, calls.id) AS subject
   FROM private.calls
UNION ALL
 SELECT 'person'::text AS kind,
    stated_support.record_id AS subject
   FROM private.stated_support
  WHERE (stated_support.support <= 2)
UNION ALL
 SELECT 'person'::text AS kind,
    supporter_contacts.id AS subject
   FROM public.supporter_contacts
  WHERE (NOT supporter_contacts.is_personal)
UNION ALL
 SELECT 'shift'::text AS kind,
    rsvps.shift_id AS subject
   FROM private.rsvps
  WHERE (rsvps.attendance = 'attended'::text)
UNION ALL
 SELECT work.kind,
    work.subject
   FROM private.work;

create index tallies_key_span_idx on private.tallies using btree (key, span)
  where (dimension <> 'county'::text);

create index work_marks_kind_idx on private.work_marks using btree (kind)
  where (kind = 'all'::text);

create index work_precinct_id_idx on private.work using btree (precinct_id);

create index work_source_id_idx on private.work using btree (source_id);

create index work_subject_idx on private.work using btree (subject);

create index work_volunteer_id_idx on private.work using btree (volunteer_id);

create trigger mark_work
  after update of record_ids on private.call_lines
  for each row
  execute function private.mark_work('call', 'id');

create trigger mark_work
  after insert or delete or update on private.called_people
  for each row
  execute function private.mark_work('call', 'call_id', 'person', 'record_id');

create trigger mark_work
  after insert or delete or update of line_id,
    bank_id,
    turf_door_id, record_id, result, support, script_id, called_by, called_at on private.calls
  for each row
  execute function
    private.mark_work('call', 'id', 'call', 'line_id', 'call', 'turf_door_id', 'person',
    'record_id');

create trigger hold_errand
  before delete or update of about on private.door_follow_ups
  for each row
  execute function private.hold_errand();

create trigger mark_work
  after update of precinct_id on private.doors
  for each row
  when ((old.precinct_id IS DISTINCT FROM new.precinct_id))
  execute function private.mark_work('home', 'id');

create trigger hold_follow_up
  before delete on private.follow_up_calls
  for each row
  execute function private.hold_follow_up();

create trigger hold_follow_up
  before delete on private.follow_up_reports
  for each row
  execute function private.hold_follow_up();

create trigger mark_new_work
  after insert on private.imported_people
  for each row
  when ((new.support IS NOT NULL))
  execute function private.mark_work('person', 'id');

create trigger mark_work
  after delete or update of support, is_deceased, name, email, phone on private.imported_people
  for each row
  execute function private.mark_work('person', 'id');

create trigger mark_work
  after insert or delete or update on private.links
  for each row
  execute function private.mark_work('person', 'record_id', 'person', 'person_id');

create trigger mark_all_work
  after update of time_zone on private.mail_state
  for each row
  when ((old.time_zone <> new.time_zone))
  execute function private.mark_all_work();

create trigger note_change
  after delete or update of user_id, is_wanted, chosen_at on private.nightly_readers
  for each row
  execute function private.note_change('user_id');

create trigger follow_change_of_rights
  after insert or delete on private.organizer_grants
  for each row
  execute function private.follow_change_of_rights();

create trigger record_removal
  after delete on private.organizer_grants
  for each row
  execute function private.record_removal('organizer_grant', 'id');

create trigger mark_work
  after insert or delete or update of shift_id,
    guest_id, user_id, status, marks, attendance, attendance_at on private.rsvps
  for each row
  execute function private.mark_work('shift', 'shift_id');

create trigger mark_work
  after update of event_id, starts_at on private.shifts
  for each row
  execute function private.mark_work('shift', 'id');

create trigger mark_work
  after insert or delete or update on private.support_reports
  for each row
  execute function private.mark_work('person', 'record_id');

create trigger mark_work
  after insert or delete or update of turf_id,
    door_id,
    voter_id,
    result, support, script_id, visited_by, visited_at, is_unlisted, amends on private.visits
  for each row
  execute function private.mark_work('door', 'door_id', 'person', 'voter_id');

create trigger mark_lost_work
  after delete on private.voters
  for each row
  execute function private.mark_work('person', 'id');

create trigger mark_work
  after update of door_id, left_at on private.voters
  for each row
  when (((old.door_id <> new.door_id) OR (old.left_at IS DISTINCT FROM new.left_at)))
  execute function private.mark_work('person', 'id');

create trigger mark_work
  after delete or update of precinct_id on public.activists
  for each row
  execute function private.mark_work('person', 'user_id');

create trigger mark_work
  after update of precinct_id on public.events
  for each row
  when ((old.precinct_id IS DISTINCT FROM new.precinct_id))
  execute function private.mark_work('event', 'id');

create trigger mark_all_work
  after update of county on public.precincts
  for each row
  when ((old.county <> new.county))
  execute function private.mark_all_work();

create trigger mark_new_work
  after insert on public.supporter_contacts
  for each row
  when ((NOT new.is_personal))
  execute function private.mark_work('person', 'id');

create trigger mark_work
  after delete or update of supporter_id,
    is_personal, precinct_id, created_at, archived_at on public.supporter_contacts
  for each row
  execute function private.mark_work('person', 'id');

create trigger hold_errand
  before delete on public.volunteer_requests
  for each row
  execute function private.hold_errand();

revoke all on function "private"."apply_changes"(private.work[]) from public;

revoke all on function "private"."asked_filter"(jsonb, text[]) from public;

revoke all on function "private"."begin_goal_change"() from public;

revoke all on function "private"."changes_for"(private.work_marks[]) from public;

revoke all on function "private"."check_list_and_its_users"(uuid, text[]) from public;

revoke all on function "private"."checked_scope"(jsonb, uuid[]) from public;

revoke all on function "private"."confined"(jsonb, text[]) from public;

revoke all on function "private"."count_quiet_phones"(private.report_scope) from public;

revoke all on function "private"."count_work"(private.report_scope, text) from public;

revoke all on function "private"."counties_of_caller"(text) from public;

revoke all on function "private"."cut_rows"(private.report_scope, text) from public;

revoke all on function "private"."deeds_at_doors"(uuid[], text) from public;

revoke all on function "private"."deeds_of_signing_up"(uuid[]) from public;

revoke all on function "private"."deeds_of_support"(uuid[]) from public;

revoke all on function "private"."deeds_on_calls"(uuid[], text) from public;

revoke all on function "private"."deeds_on_shifts"(uuid[]) from public;

revoke all on function "private"."figure_choices"(text[]) from public;

revoke all on function "private"."figures_of"(jsonb) from public;

revoke all on function "private"."goals_for"(uuid, text[]) from public;

revoke all on function "private"."grains_of"(private.work) from public;

revoke all on function "private"."held_visits_on"(uuid[]) from public;

revoke all on function "private"."hold_errand"() from public;

revoke all on function "private"."hold_follow_up"() from public;

revoke all on function "private"."home_precinct"(uuid) from public;

revoke all on function "private"."is_goal"(jsonb) from public;

revoke all
  on function "private"."is_in_scope"(private.report_scope, text, uuid, uuid, uuid, uuid)
  from public;

revoke all on function "private"."is_on_ground"(uuid, uuid[]) from public;

grant execute on function "private"."is_on_ground"(uuid, uuid[]) to "authenticated";

revoke all on function "private"."is_seen_from"(text[], text[]) from public;

revoke all on function "private"."is_within"(text[], text[]) from public;

revoke all on function "private"."kept_to"(jsonb, text[]) from public;

revoke all on function "private"."kept_turnout"() from public;

revoke all on function "private"."known_counties"(text[]) from public;

revoke all on function "private"."list_seen_from"(uuid, text[]) from public;

revoke all on function "private"."lists_seen_from"(text[], uuid[]) from public;

revoke all on function "private"."lives_on"(uuid, uuid[]) from public;

revoke all on function "private"."mark_all_work"() from public;

revoke all on function "private"."mark_work"() from public;

revoke all on function "private"."marked"(private.work_marks[], text) from public;

revoke all on function "private"."may_enlist"(uuid, uuid) from public;

revoke all on function "private"."monday_of"(date) from public;

revoke all on function "private"."name_on"(public.profiles, uuid[]) from public;

revoke all on function "private"."names_unseen_list"(jsonb, text[]) from public;

revoke all on function "private"."no_id"() from public;

revoke all on function "private"."organizer_ground"() from public;

revoke all on function "private"."own_organizing"() from public;

grant execute on function "private"."own_organizing"() to "authenticated";

revoke all on function "private"."precincts_in"(text[]) from public;

revoke all on function "private"."quick_home_precinct"(uuid) from public;

revoke all on function "private"."rebuild_tallies"() from public;

revoke all on function "private"."records_behind"(jsonb) from public;

revoke all on function "private"."refuse_permission"(text, boolean) from public;

revoke all on function "private"."report_cut_of"(jsonb, text, uuid[]) from public;

revoke all on function "private"."report_of"(jsonb, uuid[]) from public;

revoke all on function "private"."require_counties"(text) from public;

grant execute on function "private"."require_counties"(text) to "authenticated";

revoke all on function "private"."require_ground"(text) from public;

grant execute on function "private"."require_ground"(text) to "authenticated";

revoke all on function "private"."require_round_precinct"(uuid, uuid) from public;

revoke all on function "private"."scope_id"(jsonb, text) from public;

revoke all on function "private"."spans_between"(date, date) from public;

revoke all on function "private"."volunteers_known_on"(uuid[]) from public;

revoke all on function "private"."volunteers_near"(uuid[]) from public;

revoke all on function "private"."waiting_changes"() from public;

revoke all on function "private"."waiting_marks"() from public;

revoke all on function "private"."weekly_goals_of"(uuid) from public;

revoke all on function "private"."with_linked"(uuid[]) from public;

revoke all on function "private"."work_of"(uuid[], uuid[], uuid[], uuid[]) from public;

revoke all on function "public"."count_past_turnout"() from public;

grant execute on function "public"."count_past_turnout"() to "authenticated";

revoke all on function "public"."fold_tallies"(integer) from public;

grant execute on function "public"."fold_tallies"(integer) to "service_role";

revoke all on function "public"."get_first_steps"() from public;

grant execute on function "public"."get_first_steps"() to "authenticated";

revoke all on function "public"."get_goals"() from public;

grant execute on function "public"."get_goals"() to "authenticated";

revoke all on function "public"."get_nightly_report"() from public;

grant execute on function "public"."get_nightly_report"() to "authenticated";

revoke all on function "public"."get_past_turnout"() from public;

grant execute on function "public"."get_past_turnout"() to "authenticated";

revoke all on function "public"."get_report"(jsonb) from public;

grant execute on function "public"."get_report"(jsonb) to "authenticated";

revoke all on function "public"."get_report_cut"(jsonb, text) from public;

grant execute on function "public"."get_report_cut"(jsonb, text) to "authenticated";

revoke all on function "public"."list_organizers"() from public;

grant execute on function "public"."list_organizers"() to "authenticated";

revoke all on function "public"."save_weekly_goals"(date, jsonb, jsonb, uuid) from public;

grant execute on function "public"."save_weekly_goals"(date, jsonb, jsonb, uuid) to "authenticated";

revoke all on function "public"."save_win_number"(jsonb, jsonb) from public;

grant execute on function "public"."save_win_number"(jsonb, jsonb) to "authenticated";

revoke all on function "public"."set_nightly_report"(boolean) from public;

grant execute on function "public"."set_nightly_report"(boolean) to "authenticated";

revoke all on function "public"."set_organizer"(uuid, text[], boolean, boolean) from public;

grant execute
  on function "public"."set_organizer"(uuid, text[], boolean, boolean)
  to "authenticated";

revoke all on function "public"."stop_nightly_report"(uuid) from public;

grant execute on function "public"."stop_nightly_report"(uuid) to "service_role";

revoke all on procedure "private"."check_goals"(text, jsonb) from public;

grant select on table "phone"."profiles" to "authenticated";

reset check_function_bodies;

-- End of the drafted part. Checksum e43198665791

select private.rebuild_tallies();

do $$
begin
  if to_regnamespace('cron') is null then
    return;
  end if;
  perform cron.schedule('fold-tallies', '5 seconds', $job$
    select public.fold_tallies(4000) where exists (select from private.work_marks)
  $job$);
end;
$$;
