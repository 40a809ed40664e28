-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop policy "volunteers share the campaign's events" on "public"."events";

drop trigger "note_change" on "private"."turf_doors";

drop trigger "note_change" on "public"."events";

drop view "private"."permissions";

drop function "private"."is_round_name_taken"(text, uuid, uuid);

drop function "private"."round_targets"(uuid, jsonb);

drop function "public"."claim_doors_to_place"(integer);

drop function "public"."cut_turfs"(uuid, uuid, jsonb);

drop function "public"."get_rounds"(uuid);

drop function "public"."get_turf_board"(uuid, uuid);

drop function "public"."save_round"(uuid, text, jsonb, uuid, uuid);

create table "private"."event_details" (
  "event_id" uuid not null,
  "title" text not null,
  "description" text not null default ''::text,
  "private_details" text not null default ''::text,
  "address" text not null default ''::text,
  "city" text not null default ''::text,
  "zip_code" text,
  "lon" double precision,
  "lat" double precision,
  "is_address_private" boolean not null default false,
  "host_name" text not null default ''::text,
  "host_phone" text,
  "time_zone" text not null,
  "series_id" uuid,
  constraint "event_details_are_short"
    check (((char_length(description) <= 5000) AND (char_length(private_details) <= 2000))),
  constraint "event_details_pkey" primary key (event_id),
  constraint "event_point_is_valid"
    check
    ((((lon IS NULL) = (lat IS NULL)) AND ((lon >= ('-180'::integer)::double precision) AND (lon <=
    (180)::double precision)) AND
    ((lat >= ('-90'::integer)::double precision) AND (lat <= (90)::double precision))))
);

alter table "private"."event_details"
  enable row level security;

create table "private"."event_hosts" (
  "event_id" uuid not null,
  "user_id" uuid not null,
  constraint "event_hosts_pkey" primary key (event_id, user_id)
);

alter table "private"."event_hosts"
  enable row level security;

create table "private"."guests" (
  "id" uuid not null default gen_random_uuid(),
  "name" text not null,
  "email" text,
  "phone" text,
  "created_at" timestamp with time zone not null default now(),
  constraint "guests_pkey" primary key (id),
  constraint "guest_email_is_valid" check (private.is_email(email)),
  constraint "guest_phone_is_valid" check (private.is_phone(phone))
);

alter table "private"."guests"
  enable row level security;

create table "private"."rsvps" (
  "id" uuid not null default gen_random_uuid(),
  "shift_id" uuid not null,
  "guest_id" uuid,
  "user_id" uuid,
  "status" text not null,
  "source" text not null,
  "asked_at" timestamp with time zone not null default clock_timestamp(),
  "confirmed_at" timestamp with time zone,
  "attendance" text,
  "attendance_at" timestamp with time zone,
  "attendance_by" uuid,
  "token" uuid not null default gen_random_uuid(),
  "sync_stamp" xid8 not null default pg_current_xact_id(),
  constraint "rsvps_attendance_check"
    check ((attendance = ANY (ARRAY['attended'::text, 'no_show'::text]))),
  constraint "rsvps_check" check ((num_nonnulls(guest_id, user_id) = 1)),
  constraint "rsvps_pkey" primary key (id),
  constraint "rsvps_source_check"
    check
    ((source = ANY (ARRAY['site'::text, 'app'::text, 'roster'::text, 'launch'::text,
    'staff'::text]))),
  constraint "rsvps_status_check"
    check ((status = ANY (ARRAY['going'::text, 'waiting'::text, 'cancelled'::text]))),
  constraint "rsvps_token_key" unique (token)
);

alter table "private"."rsvps"
  enable row level security;

create table "private"."shifts" (
  "id" uuid not null default gen_random_uuid(),
  "event_id" uuid not null,
  "starts_at" timestamp with time zone not null,
  "ends_at" timestamp with time zone not null,
  "capacity" integer,
  "cancelled_at" timestamp with time zone,
  "sync_stamp" xid8 not null default pg_current_xact_id(),
  constraint "shift_capacity_is_valid" check (((capacity >= 1) AND (capacity <= 10000))),
  constraint "shift_times_are_valid" check (((starts_at >= '2000-01-01 00:00:00+00'::timestamp
    with time zone) AND (ends_at <= '2100-01-01 00:00:00+00'::timestamp
    with time zone) AND (ends_at > starts_at) AND (ends_at <= (starts_at + '24:00:00'::interval)))),
  constraint "shifts_pkey" primary key (id)
);

alter table "private"."shifts"
  enable row level security;

alter table "private"."rounds"
  add column "other_precinct_ids" uuid[] not null default '{}'::uuid[];

alter table "private"."rsvps"
  add column "record_id" uuid generated always as (COALESCE(guest_id, user_id)) stored not null;

alter table "private"."turf_doors"
  add column "cut_in" uuid;

alter table "public"."events"
  add column "visibility" text not null default 'team'::text;

alter table "public"."events"
  add column "cancelled_at" timestamp with time zone;

create or replace function mutations.contact_sign_up_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  own public.supporter_contacts := private.lock_own_contact((input ->> 'id')::uuid);
  named uuid := input ->> 'turf_door_id';
  voter uuid := input ->> 'voter_id';
  entry private.turf_doors;
begin
  if own.id is null then
    return;
  elsif char_length(input::text) > 20000 then
    perform private.refuse('too_large');
  end if;
  -- These are read later, where an error would stop others' work.
  perform (input ->> 'door_id')::uuid, jsonb_populate_record(null::private.doors, input #> '{seen,door}');

  -- After a restore the turf or the voter may yet come back, and the link waits for them.
  if voter is not null and not private.was_restored() then
    select * into entry from private.turf_doors where id = named;
    if not private.is_walked_by(entry, auth.uid()) then
      perform private.refuse('turf_is_not_yours');
    elsif not (private.is_at_door(voter, entry) or private.was_voter_erased(voter)) then
      perform private.refuse('voter_is_not_at_door');
    end if;
  end if;

  insert into private.door_sign_ups
  values (
    own.id, auth.uid(), named, voter, made_at,
    case when voter is not null then input end, case when voter is not null then now() end
  )
  on conflict do nothing;
  update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = own.id;

  -- The phone knows only the turf's main precinct, and the door may be across the line.
  update public.supporter_contacts as contact
  set
    met_precinct_id = door.precinct_id,
    precinct_id = case when coalesce(placement, 'waiting') = 'waiting' then door.precinct_id else contact.precinct_id end
  from private.turf_doors as walked
  join private.turfs as turf on turf.id = turf_id
  join private.doors as door on door.id = door_id
  where (contact.id, walked.id, met_precinct_id) = (own.id, named, turf.precinct_id)
    and door.precinct_id <> turf.precinct_id
    and private.is_walked_by(walked, auth.uid());
end;
$function$;

create or replace function mutations.door_add_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  given private.doors := jsonb_populate_record(null::private.doors, input);
  turf uuid := input ->> 'turf_id';
  door uuid;
begin
  if turf is not null and not private.has_walked(turf) then
    if not private.was_restored() then
      perform private.refuse('turf_is_not_yours');
    end if;
    -- The restore may have lost the turf or its assignment, and a door needs neither.
    turf := null;
  end if;

  insert into private.doors (id, house_number, street, unit, city, zip_code, precinct_id)
  values (
    given.id, given.house_number, given.street, given.unit, given.city, given.zip_code,
    coalesce(
      private.precinct_in_turf(turf, given),
      (select id from public.locate_precinct(given.longitude, given.latitude)),
      private.current_precinct(given.precinct_id)
    )
  )
  on conflict (address_key) do nothing
  returning id into door;

  if door is null then
    select id into door
    from private.doors
    where address_key = private.door_key(given.house_number, given.street, given.unit, given.city, given.zip_code);
  elsif given.longitude is not null then
    perform private.pin_door(door, input);
  end if;

  insert into private.turf_doors (id, turf_id, door_id, added_by)
  values (given.id, turf, door, auth.uid());
end;
$function$;

create or replace function mutations.door_edit_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  given private.doors := jsonb_populate_record(null::private.doors, input);
  key text := private.door_key(given.house_number, given.street, given.unit, given.city, given.zip_code);
  entry private.turf_doors := private.lock_added_door(given.id);
  is_alone boolean := private.has_door_to_itself(entry);
  target uuid := (select id from private.doors where address_key = key);
begin
  -- As wholeAddressSchema in src/domain/doors/door.ts.
  if (
    given.house_number ~ '[0-9]'
    and given.zip_code ~ '^([0-9]{5}(-?[0-9]{4})?)?$'
    and not private.is_blank(given.city || given.zip_code)
    and key is not null
  ) is not true then
    perform private.refuse('door_address_is_whole');
  elsif entry.id is null then
    return;
  elsif is_alone and coalesce(target, entry.door_id) = entry.door_id then
    -- On a turf that crosses a line, the right address may be on its other side.
    update private.doors
    set precinct_id = coalesce(private.precinct_in_turf(entry.turf_id, given), precinct_id)
    where id = entry.door_id;
    perform private.readdress_door(entry.door_id, given);
    return;
  end if;

  if target is null then
    insert into private.doors (id, house_number, street, unit, city, zip_code, precinct_id)
    select
      -- With the addition's id, where that is free, its volunteer can pin it.
      case when exists (select from private.doors where id = entry.id) then gen_random_uuid() else entry.id end,
      given.house_number, given.street, given.unit, given.city, given.zip_code,
      coalesce(private.precinct_in_turf(entry.turf_id, given), precinct_id)
    from private.doors
    where id = entry.door_id
    returning id into target;
  end if;
  if target <> entry.door_id then
    perform private.move_added_door(entry, target);
    delete from private.doors where id = entry.door_id and is_alone;
  end if;
end;
$function$;

create or replace function private.book (
  rsvp_id uuid,
  shift uuid,
  person uuid,
  booked_from text,
  is_here boolean default false
)
  returns private.rsvps
  language plpgsql
  set search_path to ''
  AS $function$
declare
  guest uuid := (select id from private.guests where id = person);
  offered text;
  rsvp private.rsvps;
begin
  perform from private.shifts where id = shift for no key update;
  offered := case when private.places_left(shift) = 0 and not is_here then 'waiting' else 'going' end;

  select * into rsvp from private.rsvps where (shift_id, record_id) = (shift, person);
  if rsvp.id is null then
    insert into private.rsvps (id, shift_id, guest_id, user_id, status, source)
    values (rsvp_id, shift, guest, case when guest is null then person end, offered, booked_from)
    returning * into rsvp;
  elsif rsvp.status not in ('going', offered) then
    update private.rsvps
    set (status, source, asked_at, confirmed_at) = (offered, booked_from, clock_timestamp(), null)
    where id = rsvp.id
    returning * into rsvp;
  end if;
  return rsvp;
end;
$function$;

create or replace function private.cancel_rsvp (
  rsvp_id uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform from private.shifts where id = (select shift_id from private.rsvps where id = rsvp_id) for no key update;
  update private.rsvps set status = 'cancelled', confirmed_at = null where id = rsvp_id and status <> 'cancelled';
end;
$function$;

create or replace function private.describe_unplaced (
  door_ids uuid[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select jsonb_build_object(
      'to_ask', coalesce(array_agg(id order by id) filter (where longitude is null and not is_lost), '{}'),
      'not_found', coalesce(array_agg(private.address_of(door)) filter (where longitude is null and is_lost), '{}'),
      'in_no_precinct', count(*) filter (where precinct_id is null)
    )
    from private.doors as door
    left join private.door_lookups on door_id = id
    cross join lateral (select is_not_found is true or house_number = '' or address_key is null) as lost (is_lost)
    where id in (select unnest(door_ids)) and (longitude is null or precinct_id is null)
  );
end;
$function$;

create or replace function private.doors_of_round (
  round private.rounds,
  ground uuid[],
  place jsonb
)
  returns SETOF private.doors
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  corners polygon;
begin
  if not private.has_shape(place, '{"county?": "text", "town?": "text", "area?": "outline"}')
    or place -> 'area' -> 200 is not null
  then
    raise sqlstate 'PT400' using message = 'A place has a county, a town, or an area of 3 to 200 corners.';
  end if;
  corners := private.outline(place -> 'area');

  return query
  select *
  from private.doors
  where (ground is null or precinct_id = any (ground))
    and (not place ? 'county' or precinct_id in (
      select id from public.precincts where lower(county) = lower(place ->> 'county')
    ))
    and (not place ? 'town' or lower(city) = lower(place ->> 'town'))
    and (corners is null or corners @> point(longitude, latitude))
    and id in (
      select door_id from private.list_members(private.filter_of(round))
      union
      select door_id from private.turf_doors where is_added
      union
      select door_id from private.turf_doors where turf_id in (select id from private.turfs where round_id = round.id)
    );
end;
$function$;

create or replace function private.event_to_run (
  target uuid
)
  returns public.events
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if target = any (private.hosted_events()) then
    return (select event from public.events as event where id = target);
  end if;
  return private.organized_event(target);
end;
$function$;

create or replace function private.events_by_invitation()
  returns uuid[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return array(
    select id
    from public.events
    where visibility = 'link'
      and id in (
        select unnest(private.hosted_events())
        union all
        select event_id
        from private.rsvps
        join private.shifts as shift on shift.id = shift_id
        where user_id = auth.uid() and status <> 'cancelled'
      )
    order by id
  );
end;
$function$;

create or replace function private.ground_of (
  round private.rounds,
  precinct uuid
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  managed uuid[] := private.managed_precincts(precinct);
  offered uuid[] := private.precincts_of_round(round);
begin
  if managed is null or offered is null then
    return coalesce(managed, offered);
  end if;
  return array(select unnest(managed) intersect select unnest(offered));
end;
$function$;

create or replace function private.guest_for (
  given_name text,
  given_email text,
  given_phone text
)
  returns uuid
  language plpgsql
  set search_path to ''
  AS $function$
declare
  guest uuid;
begin
  perform pg_advisory_xact_lock(hashtextextended('guest ' || private.words_of(given_name)::text, 0));
  select id into guest
  from private.guests
  where private.words_of(name) = private.words_of(given_name)
    and coalesce(given_email, given_phone) is not null
    and (private.address_key(email), private.address_key(phone))
      is not distinct from (private.address_key(given_email), private.address_key(given_phone))
  order by created_at, id
  limit 1;

  if guest is null then
    insert into private.guests (name, email, phone) values (given_name, given_email, given_phone) returning id into guest;
  end if;
  return guest;
end;
$function$;

create or replace function private.hosted_events()
  returns uuid[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return array(
    select event_id
    from private.event_hosts
    join public.profiles using (user_id)
    join public.activists using (user_id)
    where user_id = auth.uid() and email_verified and is_active
    order by event_id
  );
end;
$function$;

create or replace function private.is_line (
  value text,
  longest integer
)
  returns boolean
  language sql
  immutable
RETURN ((char_length(value) <= longest) AND (value !~ '[\u0001-\u001f]'::text));

create or replace function private.is_round_name_taken (
  wanted text,
  round uuid,
  precincts uuid[]
)
  returns boolean
  language sql
  stable
  set search_path to ''
  AS $function$
  select coalesce(bool_and(id <> round), false)
  from private.rounds as stored
  where private.round_key(name) = private.round_key(wanted)
    and coalesce(private.precincts_of_round(stored) && precincts, true);
$function$;

create or replace function private.managed_precincts (
  precinct uuid
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  own uuid[] := private.granted_precincts('turf.manage');
begin
  if precinct is null and own <> '{}' and not private.can('turf.manage') then
    return own;
  end if;
  perform private.require_permission('turf.manage', precinct);
  return case when precinct is not null then array[precinct] end;
end;
$function$;

create or replace function private.managed_turf (
  named uuid
)
  returns private.turfs
  language plpgsql
  set search_path to ''
  AS $function$
declare
  turf private.turfs;
begin
  if not private.manages_turf(named) then
    if private.precincts_of_turf(named) && private.granted_precincts('turf.manage') then
      raise sqlstate 'PT403' using message = 'This turf runs beyond your precincts. Ask staff to do this.';
    end if;
    perform private.require_permission('turf.manage');
  end if;
  select * into turf from private.turfs where id = named and ended_at is null for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'That turf has ended.';
  end if;
  return turf;
end;
$function$;

create or replace function private.manages_turf (
  named uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return private.can('turf.manage') or private.precincts_of_turf(named) <@ private.granted_precincts('turf.manage');
end;
$function$;

create or replace function private.move_waiting_up (
  shift uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform from private.shifts where id = shift for no key update;
  update private.rsvps
  set status = 'going'
  where id in (
    select id
    from private.rsvps
    where shift_id = shift
      and status = 'waiting'
      and exists (select from private.open_shifts where id = shift and starts_at > now())
    order by asked_at, id
    limit private.places_left(shift)
  );
end;
$function$;

create or replace function private.offer_free_places()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.move_waiting_up((to_jsonb(old) ->> tg_argv[0])::uuid);
  return null;
end;
$function$;

create or replace function private.organized_event (
  target uuid
)
  returns public.events
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  event public.events;
begin
  select * into event from public.events where id = target;
  perform private.require_permission('events.organize', event.precinct_id);
  if event.id is null then
    raise sqlstate 'PT404' using message = 'There is no such event.';
  end if;
  return event;
end;
$function$;

create or replace function private.places_left (
  shift uuid
)
  returns integer
  language sql
  stable
RETURN (select GREATEST((0)::bigint, (shifts.capacity - (select count(*) as count from private.rsvps
  where ((rsvps.shift_id = places_left.shift) AND (rsvps.status = 'going'::text))))) as "greatest"
  from private.shifts where ((shifts.id = places_left.shift) AND (shifts.capacity is not null)));

create or replace function private.precinct_in_turf (
  turf uuid,
  added private.doors
)
  returns uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  number integer := substring(added.house_number from '[0-9]{1,8}');
begin
  return coalesce(
    (
      select precinct_id
      from private.turf_doors
      join private.doors as door on door.id = door_id
      cross join abs(substring(house_number from '[0-9]{1,8}')::integer - number) as gap
      where turf_id = turf
        and not is_added
        and precinct_id is not null
        and private.street_key(street) = private.street_key(added.street)
      order by gap % 2, gap, position
      limit 1
    ),
    (select precinct_id from private.turfs where id = turf)
  );
end;
$function$;

create or replace function private.precincts_of_round (
  round private.rounds
)
  returns uuid[]
  language sql
  stable
RETURN CASE when ((round).precinct_id is
  not null) THEN private.current_precincts(((round).precinct_id || (round).other_precinct_ids)) ELSE
  null::uuid[] end;

create or replace function private.precincts_of_turf (
  named uuid
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  home uuid := (select precinct_id from private.turfs where id = named);
begin
  return (
    select coalesce(array_agg(precinct order by doors desc, precinct), array[home])
    from (
      select
        case
          when door.precinct_id is not null and located_by is distinct from 'pin' then door.precinct_id
          else coalesce(private.current_precinct(cut_in), home)
        end,
        count(*)
      from private.turf_doors
      join private.doors as door on door.id = door_id
      where turf_id = named and not is_added
      group by 1
    ) as counted (precinct, doors)
  );
end;
$function$;

create or replace function private.round_in (
  precinct uuid,
  named uuid
)
  returns private.rounds
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  managed uuid[] := private.managed_precincts(precinct);
  round private.rounds;
begin
  select * into round
  from private.rounds as stored
  where id = named and coalesce(private.precincts_of_round(stored) && managed, true);
  if not found then
    raise sqlstate 'PT404' using message = 'This precinct has no such round.';
  end if;
  return round;
end;
$function$;

create or replace function private.targets_at (
  door_ids uuid[],
  filter jsonb
)
  returns table (
    door_id uuid,
    voter_ids uuid[]
  )
  language plpgsql
  stable
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  checked jsonb := private.checked_filter(filter);
  voters uuid[];
  added_doors uuid[];
begin
  select array_remove(array_agg(voter_id), null), array_agg(walkable.door_id) filter (where voter_id is null)
  into voters, added_doors
  from private.walkable_people as walkable
  where walkable.door_id in (select unnest(door_ids)) and precinct_id is not null;

  return query execute format(
    $sql$
    select door_id, array_remove(array_agg(voter_id), null)
    from (
      select * from private.listable_people where voter_id = any ($2)
      union all
      select * from private.doors_as_people($3)
    ) as person
    where %s
    group by door_id
    $sql$,
    private.condition_of(checked, records => '$4')
  ) using
    checked, voters, added_doors,
    voters || added_doors || array(select record_id from private.links where person_id = any (voters));
end;
$function$;

create or replace function private.round_targets (
  precinct uuid,
  filter jsonb
)
  returns table (
    door_id uuid,
    voter_ids uuid[]
  )
  language sql
  stable
BEGIN ATOMIC
 select targets_at.door_id,
     targets_at.voter_ids
    from private.targets_at(ARRAY( select doors.id
            from private.doors
           where (doors.precinct_id = round_targets.precinct)),
             round_targets.filter) targets_at(door_id, voter_ids);
end;

create or replace function private.turf_label (
  doors private.doors[]
)
  returns text
  language sql
  stable
  set search_path to ''
  AS $function$
  select rtrim(left(concat_ws(
    ': ',
    (select mode() within group (order by city) from unnest(doors) where city <> ''),
    array_to_string(array(
      select min(street) from unnest(doors) group by private.street_key(street) order by count(*) desc, 1 limit 2
    ), ' & ')
  ), 60));
$function$;

create or replace function private.turf_name (
  number integer,
  label text
)
  returns text
  language sql
  immutable
RETURN
  (('Turf '::text || (number)::text) || COALESCE((', '::text || NULLIF(label, ''::text)), ''::text));

create or replace function private.turf_number (
  turf_name text
)
  returns integer
  language sql
  immutable
RETURN ("substring"(turf_name, '^Turf ([0-9]{1,8})'::text))::integer;

create or replace function public.claim_doors_to_place (
  batch_size integer,
  door_ids uuid[] default null::uuid[],
  asker uuid default null::uuid
)
  returns table (
    id uuid,
    house_number text,
    street text,
    city text,
    zip_code text
  )
  language sql
  security definer
  set search_path to ''
  AS $function$
  with due as (
    select id, house_number, street, city, zip_code
    from private.doors as door
    where longitude is null
      and house_number <> ''
      and address_key is not null
      and (door_ids is null or id = any (door_ids) and public.user_can(asker, 'turf.manage', precinct_id))
      and not exists (
        select from private.door_lookups where door_id = door.id and due_at > now() and (door_ids is null or is_not_found)
      )
    order by id in (select door_id from private.turf_doors) desc, id
    limit least(batch_size, 1000)
  ),
  claimed as (
    insert into private.door_lookups as lookup (door_id, due_at)
    select id, now() + interval '5 minutes' from due
    on conflict (door_id) do update
    set attempts = lookup.attempts + 1, due_at = now() + interval '5 minutes' * 2 ^ least(lookup.attempts, 8)
    where lookup.due_at <= now() or door_ids is not null
    returning door_id
  )
  select due.* from due join claimed on door_id = id;
$function$;

create or replace function public.cut_turfs (
  target_precinct_id uuid default null::uuid,
  target_round_id uuid default null::uuid,
  plans jsonb default null::jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  round private.rounds := private.round_in(target_precinct_id, target_round_id);
  ground uuid[] := private.ground_of(round, target_precinct_id);
  secret text := private.campaign_secret();
  named uuid[];
  on_ground uuid[];
  last_number integer;
  placed integer;
begin
  named := private.planned_doors(plans);

  -- The lock of wait_for_changing_doors, taken early: whoever cuts second sees the first one's turfs.
  perform pg_advisory_xact_lock(hashtextextended('turf doors', 0));
  on_ground := array(
    select id
    from private.doors
    where id in (select unnest(named)) and coalesce(precinct_id = any (ground), ground is null)
  );
  if exists (select from unnest(on_ground) as door where private.is_in_turf(door, round.id)) then
    raise sqlstate 'PT409'
      using message = 'Some of these doors are in a turf already. Look again at what is left.';
  end if;

  select greatest(count(*), max(private.turf_number(name))) into last_number
  from private.turfs
  where round_id = round.id;

  with plan as materialized (
    select gen_random_uuid() as id, value, ordinality as number
    from jsonb_array_elements(plans) with ordinality
  ), walk as materialized (
    select plan.id as turf_id, door, place, voter_ids
    from plan
    cross join jsonb_array_elements_text(plan.value -> 'door_ids') with ordinality as listed (door_id, place)
    join private.targets_at(on_ground, private.filter_of(round)) as target on target.door_id = listed.door_id::uuid
    join private.doors as door on door.id = target.door_id
  ), turf as (
    insert into private.turfs (id, round_id, precinct_id, name, travel)
    select id, round.id, precinct_id, private.turf_name(last_number + number::integer, label), value ->> 'travel'
    from plan
    join (
      select
        turf_id as id,
        mode() within group (order by (door).precinct_id) as precinct_id,
        private.turf_label(array_agg(door)) as label
      from walk
      group by turf_id
    ) as summed using (id)
  )
  insert into private.turf_doors (id, turf_id, door_id, position, voter_ids, cut_in)
  select private.turf_door_id(turf_id::text, (door).id::text, secret), turf_id, (door).id, place, voter_ids, (door).precinct_id
  from walk;

  get diagnostics placed = row_count;
  if placed <> cardinality(named) then
    raise sqlstate 'PT409'
      using message = 'Some of these doors are not in this round. Look again at what is left.';
  end if;
end;
$function$;

create or replace function public.get_round_places (
  target_round_id uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  round private.rounds := private.round_in(null, target_round_id);
begin
  return to_jsonb(array(
    select jsonb_build_object('county', county, 'town', min(city), 'doors', count(*))
    from private.doors_of_round(round, private.ground_of(round, null), '{}') as door
    left join public.precincts as precinct on precinct.id = precinct_id
    group by county, lower(city)
  ));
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
  reads_lists boolean := private.can('lists.manage');
begin
  return jsonb_build_object(
    'rounds', array(
      select jsonb_build_object(
        'id', id, 'name', name, 'precinct_id', precinct_id, 'precinct_ids', precinct_ids,
        -- 0.1.0's app cannot read a round without criteria.
        'criteria', coalesce(private.criteria_of(round), '{}'),
        'is_simple', private.criteria_of(round) is not null,
        'list', (
          select jsonb_build_object('id', list.id, 'name', list.name)
          from private.lists as list
          where list.id = list_id and reads_lists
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

create or replace function public.get_turf_board (
  target_precinct_id uuid default null::uuid,
  target_round_id uuid default null::uuid,
  place jsonb default '{}'::jsonb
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
  round private.rounds := private.round_in(target_precinct_id, target_round_id);
  own uuid[] := private.managed_precincts(null);
  here uuid[];
  too_many jsonb;
begin
  if target_precinct_id is not null and place = '{}' then
    here := array(select id from private.doors where precinct_id = target_precinct_id);
  else
    here := array(select id from private.doors_of_round(round, private.ground_of(round, target_precinct_id), place));
    -- As MOST_DOORS_AT_ONCE in src/domain/doors/place.ts.
    if cardinality(here) > 12000 then
      -- With a sample of their positions, to draw a narrower area around.
      too_many := jsonb_build_object('doors', cardinality(here), 'spots', array(
        select jsonb_build_array(longitude, latitude)
        from private.doors
        where id in (select unnest(here)) and longitude is not null
        order by id
        limit 2000
      ));
      here := '{}';
    end if;
  end if;

  return (
    with live as materialized (
      select entry, entry.id, turf_id, door_id, position, is_added, door_id in (select unnest(here)) as is_here
      from private.turf_doors as entry
      where turf_id in (select id from private.turfs where round_id = round.id and ended_at is null)
    ), turf as materialized (
      select *, own is null or private.manages_turf(id) as is_managed
      from private.turfs
      where round_id = round.id
        and ended_at is null
        and (precinct_id = target_precinct_id or id in (select turf_id from live where is_here))
    ), placed as materialized (
      select door_id, turf_id, position, is_here, private.people_left(entry) is null as is_spent
      -- A door that a volunteer added, and that another turf was cut with, is the other's.
      from (select distinct on (door_id) * from live order by door_id, is_added, id) as holding
      where is_here or turf_id in (select id from turf where is_managed) and (
        not is_added or own is null or (select precinct_id from private.doors where id = door_id) = any (own)
      )
    ), visit as materialized (
      select made, door_id, result, door_id in (select unnest(here)) as is_here
      from private.visits as made
      where turf_id in (select id from private.turfs where round_id = round.id)
        and door_id in (select unnest(here) union select door_id from placed)
    ), knocked as (
      select door_id, bool_or(result = 'canvassed') as is_canvassed
      from visit
      group by door_id
    ), door as materialized (
      select
        door.id, house_number, street, unit, city, zip_code, longitude, latitude, turf_id, position,
        coalesce(placed.is_here, true) as is_here,
        knocked.door_id is not null as is_knocked,
        target.door_id is not null and turf_id is null as is_free,
        case
          when exists (select from private.closed_doors where closed_doors.door_id = door.id) then 'closed'
          when is_canvassed then 'canvassed'
          when knocked.door_id is not null then 'knocked'
          when is_spent then 'closed'
          when turf_id is not null then 'waiting'
          else 'free'
        end as state
      from private.targets_at(here, private.filter_of(round)) as target
      full join placed using (door_id)
      full join knocked using (door_id)
      join private.doors as door on door.id = door_id
    ), turf_visits as (
      select turf_id, array_agg(made) as visits from visit join placed using (door_id) group by turf_id
    )
    select jsonb_build_object(
      'too_many', too_many,
      'doors', array(select to_jsonb(door) from door order by position, id),
      'unplaced', private.describe_unplaced(array(
        select id from door where longitude is null
        union all
        select id from private.doors where precinct_id is null and id in (select unnest(here))
      )),
      'tally', private.tally_visits(array(select made from visit where is_here)),
      'turfs', array(
        select jsonb_build_object(
          'id', id,
          'name', name,
          'travel', travel,
          'tally', private.tally_visits(visits),
          'is_managed', is_managed,
          'precinct_ids', private.precincts_of_turf(id),
          -- Whatever tells of the whole turf is only for those who manage it.
          'holders', case when is_managed then private.turf_holders(id) else '{}' end,
          'code', (
            select jsonb_build_object('text', code, 'expires_at', private.iso_time(expires_at))
            from private.turf_codes
            where turf_id = turf.id and expires_at > now() and is_managed
          )
        )
        from turf
        left join turf_visits on turf_id = id
        where is_managed or id in (select turf_id from placed)
        order by private.turf_number(name), name, id
      )
    )
  );
end;
$function$;

create or replace function public.get_turf_precincts()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('voters.read');
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'county', county, 'doors', coalesce(doors, 0), 'turfs', coalesce(turfs, 0)
    )
    from (
      select precinct_id, count(*) as doors
      from private.doors as door
      where not exists (select from private.deserted_doors where door_id = door.id)
      group by precinct_id
    ) as listed
    full join (
      select counted_in as precinct_id, count(*) as turfs
      from private.turfs as turf, unnest(private.precincts_of_turf(turf.id)) as counted_in
      where ended_at is null
      group by counted_in
    ) as cut using (precinct_id)
    join public.precincts on id = precinct_id
  ));
end;
$function$;

create or replace function public.print_turf (
  target_turf_id uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  turf private.turfs := private.managed_turf(target_turf_id);
  doors jsonb[];
begin
  doors := array(
    select jsonb_build_object(
      'id', entry.id,
      'house_number', house_number, 'street', street, 'unit', unit, 'city', city, 'zip_code', zip_code,
      'longitude', longitude, 'latitude', latitude,
      'is_do_not_walk', is_closed,
      'people', array(
        select jsonb_build_object(
          'id', id, 'name', private.name_of_voter(voter), 'party', voter.party,
          'age', private.age_of(voter), 'sex', voter.sex, 'last_result', last_result
        )
        from private.voters as voter
        join private.walkable_people as person on person.door_id = door.id and voter_id = voter.id
        where id = any (voter_ids_left)
        order by last_name, first_name, id
      )
    )
    from private.turf_doors as entry
    join private.doors as door on door.id = entry.door_id
    cross join private.people_left(entry) as voter_ids_left
    cross join lateral (
      select exists (select from private.closed_doors where door_id = door.id)
    ) as closed (is_closed)
    where turf_id = turf.id
      and (not is_added or private.can('turf.manage', coalesce(door.precinct_id, turf.precinct_id)))
      -- A closed door is printed as a warning, or a volunteer would knock there in passing.
      and (voter_ids_left is not null or is_closed)
      and not (is_added and exists (
        select
        from private.turf_doors as other
        where turf_id = turf.id and door_id = door.id and (not other.is_added or other.id < entry.id)
      ))
    order by position, street, house_number, unit
  );

  insert into public.audit_log (action, details)
  select 'walk_sheet_printed', private.turf_in_log(turf) || jsonb_build_object('doors', cardinality(doors));

  return jsonb_build_object(
    'doors', doors,
    'script', (
      select jsonb_build_object('id', id, 'version', version, 'opening', opening, 'questions', questions)
      from private.scripts
      order by version desc
      limit 1
    )
  );
end;
$function$;

create or replace function public.rename_turf (
  target_turf_id uuid,
  label text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  turf private.turfs := private.managed_turf(target_turf_id);
  tidy text := btrim(regexp_replace(label, '[[:space:][:cntrl:]]+', ' ', 'g'));
begin
  if tidy is null or private.is_blank(tidy) or char_length(tidy) > 60 then
    raise sqlstate 'PT400' using message = 'A turf needs a name of at most 60 characters.';
  end if;
  update private.turfs set name = coalesce(private.turf_name(private.turf_number(name), tidy), tidy) where id = turf.id;

  perform private.poke('person:' || user_id)
  from private.turf_assignments
  where turf_id = turf.id and ended_at is null;
end;
$function$;

create or replace function public.save_round (
  target_round_id uuid,
  round_name text,
  round_criteria jsonb default null::jsonb,
  target_precinct_id uuid default null::uuid,
  target_list_id uuid default null::uuid,
  other_precinct_ids uuid[] default '{}'::uuid[]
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
  perform private.require_permission('turf.manage', target_precinct_id);
  -- Whoever saves second sees the first one's round, and no list is deleted meanwhile.
  perform private.lock_lists();
  select * into earlier from private.rounds where id = target_round_id;
  saved.precinct_id := target_precinct_id;
  saved.other_precinct_ids := coalesce(
    earlier.other_precinct_ids,
    array_remove(private.current_precincts(other_precinct_ids[:2000]), target_precinct_id)
  );
  perform private.require_permission('turf.manage', other)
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
  elsif private.criteria_of(earlier) is null and not private.can('lists.manage') then
    raise sqlstate 'PT403' using message = 'Staff chose whom this round is for, and only they can change it.';
  elsif private.is_round_name_taken(round_name, target_round_id, private.precincts_of_round(saved)) then
    raise sqlstate 'PT409' using message = 'There is already a round with that name.';
  end if;

  insert into private.rounds (id, name, precinct_id, other_precinct_ids, list_id)
  values (
    target_round_id, round_name, target_precinct_id, saved.other_precinct_ids,
    coalesce(target_list_id, private.save_round_list(target_round_id, round_name, target_precinct_id, filter))
  )
  on conflict (id) do update
  set name = excluded.name, list_id = excluded.list_id;

  -- The choices that a saved list has replaced are of no more use.
  delete from private.lists as list
  where id = private.own_list_id(target_round_id)
    and private.criteria_in(list) is not null
    and not exists (select from private.rounds where list_id = list.id)
    and not exists (select from private.lists_naming(list.id));
end;
$function$;

alter table "private"."event_details"
  add constraint "event_details_event_id_fkey" foreign key (event_id) references public.events(id)
    on delete cascade;

alter table "private"."event_hosts"
  add constraint "event_hosts_event_id_fkey" foreign key (event_id) references public.events(id)
    on delete cascade;

alter table "private"."event_hosts"
  add constraint "event_hosts_user_id_fkey" foreign key (user_id)
    references public.profiles(user_id) on delete cascade;

alter table "private"."rsvps"
  add constraint "rsvps_attendance_by_fkey" foreign key (attendance_by)
    references public.profiles(user_id) on delete set null;

alter table "private"."rsvps"
  add constraint "rsvps_guest_id_fkey" foreign key (guest_id) references private.guests(id)
    on delete cascade;

alter table "private"."rsvps"
  add constraint "rsvps_shift_id_record_id_key" unique (shift_id, record_id);

alter table "private"."rsvps"
  add constraint "rsvps_user_id_fkey" foreign key (user_id) references public.profiles(user_id)
    on delete cascade;

alter table "private"."shifts"
  add constraint "shifts_event_id_fkey" foreign key (event_id) references public.events(id)
    on delete cascade;

alter table "private"."rsvps"
  add constraint "rsvps_shift_id_fkey" foreign key (shift_id) references private.shifts(id)
    on delete cascade;

alter table "public"."events"
  add constraint "events_visibility_check"
    check ((visibility = ANY (ARRAY['team'::text, 'draft'::text, 'link'::text, 'public'::text])));

create view "private"."open_shifts" with (security_invoker=true) AS  SELECT shift.id,
    shift.event_id,
    shift.starts_at,
    shift.ends_at,
    shift.capacity,
    shift.cancelled_at,
    shift.sync_stamp
   FROM (private.shifts shift
     JOIN public.events event ON ((event.id = shift.event_id)))
  WHERE ((shift.ends_at > now()) AND (shift.cancelled_at IS NULL) AND (event.cancelled_at IS NULL) AND (event.visibility <> 'draft'::text));

create view "private"."permissions" with (security_invoker=true) AS  SELECT permission,
    roles
   FROM ( VALUES ('accounts.manage'::text,'{staff}'::text[]), ('accounts.read'::text,'{staff}'::text[]), ('audit_log.read'::text,'{staff}'::text[]), ('captains.manage'::text,'{staff}'::text[]), ('command_center.open'::text,'{staff}'::text[]), ('contacts.manage'::text,'{staff}'::text[]), ('contacts.work_shared'::text,'{staff,captain}'::text[]), ('content.edit'::text,'{staff}'::text[]), ('doors.review'::text,'{staff}'::text[]), ('events.manage'::text,'{staff}'::text[]), ('events.organize'::text,'{staff,captain}'::text[]), ('figures.read'::text,'{staff}'::text[]), ('inbox.manage'::text,'{staff}'::text[]), ('lists.manage'::text,'{staff}'::text[]), ('messages.manage'::text,'{staff}'::text[]), ('messages.send'::text,'{staff}'::text[]), ('people.erase'::text,'{staff}'::text[]), ('people.export'::text,'{staff}'::text[]), ('people.manage'::text,'{staff}'::text[]), ('people.read'::text,'{staff}'::text[]), ('precincts.manage'::text,'{staff,captain}'::text[]), ('quizzes.edit'::text,'{staff}'::text[]), ('scripts.edit'::text,'{staff}'::text[]), ('turf.manage'::text,'{staff,captain}'::text[]), ('voters.import'::text,'{staff}'::text[]), ('voters.read'::text,'{staff}'::text[])) listed(permission, roles);

create index event_details_series_id_idx on private.event_details using btree (series_id)
  where (series_id is not null);

create index event_hosts_user_id_idx on private.event_hosts using btree (user_id);

create index rsvps_attendance_by_idx on private.rsvps using btree (attendance_by)
  where (attendance_by is not null);

create index rsvps_guest_id_idx on private.rsvps using btree (guest_id)
  where (guest_id is not null);

create index rsvps_record_id_idx on private.rsvps using btree (record_id);

create index rsvps_user_id_idx on private.rsvps using btree (user_id)
  where (user_id is not null);

create index shifts_ends_at_idx on private.shifts using btree (ends_at);

create index shifts_event_id_idx on private.shifts using btree (event_id);

create trigger note_change
  after delete or update of event_id,
    title,
    description,
    private_details,
    address,
    city,
    zip_code,
    lon,
    lat, is_address_private, host_name, host_phone, time_zone, series_id on private.event_details
  for each row
  execute function private.note_change('event_id');

create trigger note_change
  after delete or update of event_id, user_id on private.event_hosts
  for each row
  execute function private.note_change('event_id', 'user_id');

create trigger note_change
  after delete or update of id, name, email, phone, created_at on private.guests
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    shift_id,
    guest_id,
    user_id,
    status,
    source, asked_at, confirmed_at, attendance, attendance_at, attendance_by, token on private.rsvps
  for each row
  execute function private.note_change('id');

create trigger offer_free_places
  after delete or update of status on private.rsvps
  for each row
  when ((old.status = 'going'::text))
  execute function private.offer_free_places('shift_id');

create trigger stamp_row
  before insert or update on private.rsvps
  for each row
  execute function private.stamp_row();

create trigger note_change
  after delete or update of id,
    event_id, starts_at, ends_at, capacity, cancelled_at on private.shifts
  for each row
  execute function private.note_change('id');

create trigger offer_free_places
  after update of capacity, starts_at, cancelled_at on private.shifts
  for each row
  execute function private.offer_free_places('id');

create trigger stamp_row
  before insert or update on private.shifts
  for each row
  execute function private.stamp_row();

create trigger note_change
  after delete or update of id,
    turf_id, door_id, "position", voter_ids, added_by, cut_in on private.turf_doors
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    event_type,
    location,
    precinct_id,
    starts_on,
    ends_on, combined_into, created_by, created_at, visibility, cancelled_at on public.events
  for each row
  execute function private.note_change('id');

create policy "volunteers share the campaign's events" on "public"."events"
  for select
  to "authenticated"
  using (((( select auth.uid() as uid) is
    not null) AND
    ((visibility = ANY (ARRAY['team'::text, 'public'::text])) or (id = ANY (( select
    private.events_by_invitation() as events_by_invitation)::uuid[])) or
    ( select private.can('events.organize'::text) as can) or
    (precinct_id = ANY (( select private.granted_precincts('events.organize'::text) as
    granted_precincts)::uuid[])))));

revoke all on function "private"."book"(uuid, uuid, uuid, text, boolean) from public;

revoke all on function "private"."cancel_rsvp"(uuid) from public;

revoke all on function "private"."describe_unplaced"(uuid[]) from public;

revoke all on function "private"."doors_of_round"(private.rounds, uuid[], jsonb) from public;

revoke all on function "private"."event_to_run"(uuid) from public;

revoke all on function "private"."events_by_invitation"() from public;

grant execute on function "private"."events_by_invitation"() to "authenticated";

revoke all on function "private"."ground_of"(private.rounds, uuid) from public;

revoke all on function "private"."guest_for"(text, text, text) from public;

revoke all on function "private"."hosted_events"() from public;

grant execute on function "private"."hosted_events"() to "authenticated";

revoke all on function "private"."is_line"(text, integer) from public;

revoke all on function "private"."is_round_name_taken"(text, uuid, uuid[]) from public;

revoke all on function "private"."managed_precincts"(uuid) from public;

revoke all on function "private"."manages_turf"(uuid) from public;

revoke all on function "private"."move_waiting_up"(uuid) from public;

revoke all on function "private"."offer_free_places"() from public;

revoke all on function "private"."organized_event"(uuid) from public;

revoke all on function "private"."places_left"(uuid) from public;

revoke all on function "private"."precinct_in_turf"(uuid, private.doors) from public;

revoke all on function "private"."precincts_of_round"(private.rounds) from public;

revoke all on function "private"."precincts_of_turf"(uuid) from public;

revoke all on function "private"."round_targets"(uuid, jsonb) from public;

revoke all on function "private"."targets_at"(uuid[], jsonb) from public;

revoke all on function "private"."turf_label"(private.doors[]) from public;

revoke all on function "private"."turf_name"(integer, text) from public;

revoke all on function "private"."turf_number"(text) from public;

revoke all on function "public"."claim_doors_to_place"(integer, uuid[], uuid) from public;

grant execute on function "public"."claim_doors_to_place"(integer, uuid[], uuid) to "service_role";

revoke all on function "public"."cut_turfs"(uuid, uuid, jsonb) from public;

grant execute on function "public"."cut_turfs"(uuid, uuid, jsonb) to "authenticated";

revoke all on function "public"."get_round_places"(uuid) from public;

grant execute on function "public"."get_round_places"(uuid) to "authenticated";

revoke all on function "public"."get_rounds"(uuid) from public;

grant execute on function "public"."get_rounds"(uuid) to "authenticated";

revoke all on function "public"."get_turf_board"(uuid, uuid, jsonb) from public;

grant execute on function "public"."get_turf_board"(uuid, uuid, jsonb) to "authenticated";

revoke all on function "public"."rename_turf"(uuid, text) from public;

grant execute on function "public"."rename_turf"(uuid, text) to "authenticated";

revoke all on function "public"."save_round"(uuid, text, jsonb, uuid, uuid, uuid[]) from public;

grant execute
  on function "public"."save_round"(uuid, text, jsonb, uuid, uuid, uuid[])
  to "authenticated";

alter table "private"."event_details"
  add constraint "event_address_is_valid"
    check
    ((private.is_line(address, 200) AND private.is_line(city, 80) AND (zip_code ~
    '^[0-9]{5}$'::text)));

alter table "private"."event_details"
  add constraint "event_host_is_valid"
    check ((private.is_line(host_name, 120) AND private.is_phone(host_phone)));

alter table "private"."event_details"
  add constraint "event_title_is_valid"
    check ((private.is_line(title, 120) AND (NOT private.is_blank(title))));

alter table "private"."guests"
  add constraint "guest_name_is_valid"
    check ((private.is_line(name, 120) AND (NOT private.is_blank(name))));

create index guests_words_of_idx on private.guests using btree (private.words_of(name));

reset check_function_bodies;

-- End of the drafted part. Checksum dfd9182abf82

-- Data steps.
