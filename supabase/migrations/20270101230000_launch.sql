-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop policy "volunteers share the campaign's events" on "public"."events";

drop trigger "note_change" on "public"."events";

drop view "private"."permissions";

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

alter table "private"."rsvps"
  add column "record_id" uuid generated always as (COALESCE(guest_id, user_id)) stored not null;

alter table "public"."events"
  add column "visibility" text not null default 'team'::text;

alter table "public"."events"
  add column "cancelled_at" timestamp with time zone;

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

revoke all on function "private"."event_to_run"(uuid) from public;

revoke all on function "private"."events_by_invitation"() from public;

grant execute on function "private"."events_by_invitation"() to "authenticated";

revoke all on function "private"."guest_for"(text, text, text) from public;

revoke all on function "private"."hosted_events"() from public;

grant execute on function "private"."hosted_events"() to "authenticated";

revoke all on function "private"."is_line"(text, integer) from public;

revoke all on function "private"."move_waiting_up"(uuid) from public;

revoke all on function "private"."offer_free_places"() from public;

revoke all on function "private"."organized_event"(uuid) from public;

revoke all on function "private"."places_left"(uuid) from public;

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

-- End of the drafted part. Checksum ee223d834c45

-- Data steps.
