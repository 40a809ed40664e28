-- Whoever was marked as having voted has a returned ballot, below.
create temporary table earlier_voted as select id from private.voters where has_voted;

-- Each round's criteria become a list, below.
create temporary table earlier_criteria as select id, criteria from private.rounds;

-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop trigger "guard_ledger" on "private"."consent_ledger";

drop trigger "resend_on_update" on "private"."voters";

drop index "private"."voters_by_word";

drop view "private"."consent_to_carry";

drop view "private"."exported_tables";

drop view "private"."listed_doors";

drop view "private"."merged_opt_outs";

drop view "private"."permissions";

drop view "private"."record_tables";

drop view "private"."record_timeline";

drop view "private"."records";

drop view "private"."searched_records";

drop view "private"."searched_voters";

drop view "private"."standing_answers";

drop view "private"."subscribers";

drop view "private"."standings";

drop view "private"."opt_outs";

drop view "private"."trusted_records";

drop view "private"."valid_yeses";

drop view "private"."walkable_people";

alter table "private"."links"
  drop constraint "links_how_check";

alter table "private"."removals"
  drop constraint "removals_kind_check";

drop function "phone"."turf_doors_window"();

drop function "private"."household_of"(uuid);

drop function "private"."label_batch"();

drop function "private"."people_of"(private.visits);

drop function "private"."round_targets"(uuid, jsonb);

drop function "private"."store_doors"(private.voter_imports);

drop function "private"."store_voters"(private.voter_imports);

drop function "private"."support_on_page"(uuid);

drop function "private"."support_of"(uuid);

drop view "private"."stated_support";

drop function "private"."voter_words"(text, text, text, text, text);

drop function "public"."count_round"(uuid, jsonb);

drop function "public"."count_subscribers"();

drop function "public"."get_markings"(integer, integer);

drop function "public"."get_voter_imports"(integer, integer);

drop function "public"."import_voters"(uuid, integer, jsonb, jsonb);

drop function "public"."list_announcements"(integer, integer);

drop function "public"."save_round"(uuid, text, jsonb, uuid);

drop function "public"."send_announcement"(uuid, text, text, text);

drop function "public"."start_marking"(text, text, text);

-- This deletes data. For a rename, see CONTRIBUTING.md.
alter table "private"."rounds"
  drop column "criteria";

-- This deletes data. For a rename, see CONTRIBUTING.md.
alter table "private"."voters"
  drop column "has_voted";

-- This deletes data. For a rename, see CONTRIBUTING.md.
drop table "private"."imported_voters";

create table "private"."ballot_elections" (
  "id" integer generated always as identity not null,
  "day" date,
  "began_undated" boolean not null default false,
  "is_chosen" boolean not null default false,
  "turn" integer,
  constraint "ballot_elections_day_key" unique (day),
  constraint "ballot_elections_pkey" primary key (id),
  constraint "ballot_elections_turn_key" unique (turn)
);

alter table "private"."ballot_elections"
  enable row level security;

create table "private"."ballots" (
  "voter_id" uuid not null,
  "election_id" integer not null,
  "standing" text not null,
  "requested_on" date,
  "sent_on" date,
  "returned_on" date,
  "files" jsonb not null,
  "as_of" date not null,
  "does_stand" boolean not null,
  "noted_at" timestamp with time zone not null default now(),
  constraint "ballots_said_once" unique nulls
    not DISTINCT (voter_id, election_id, standing, requested_on, sent_on, returned_on),
  constraint "ballots_standing_check"
    check
    ((standing = ANY (ARRAY['requested'::text, 'sent'::text, 'returned'::text, 'rejected'::text,
    'void'::text])))
);

alter table "private"."ballots"
  enable row level security;

alter table "private"."ballots"
  set (fillfactor=70);

create table "private"."elections" (
  "kind" text not null,
  "day" date not null,
  constraint "elections_kind_check"
    check
    ((kind = ANY (ARRAY['general'::text, 'primary'::text, 'city_school'::text, 'special'::text]))),
  constraint "elections_pkey" primary key (kind, day)
);

alter table "private"."elections"
  enable row level security;

create table "private"."frozen_members" (
  "list_id" uuid not null,
  "record_id" uuid not null,
  "edition" integer not null default 0,
  constraint "frozen_members_pkey" primary key (list_id, edition, record_id)
);

alter table "private"."frozen_members"
  enable row level security;

create table "private"."imported_people" (
  "id" uuid not null default gen_random_uuid(),
  "import_id" uuid,
  "place" integer not null,
  "name" text,
  "email" text,
  "phone" text,
  "address" text,
  "city" text,
  "zip_code" text,
  "regn_num" text,
  "van_id" text,
  "extras" jsonb,
  "support" smallint,
  "refused" text[] not null default '{}'::text[],
  "is_deceased" boolean not null default false,
  "likeness" bytea not null,
  "created_at" timestamp with time zone not null default now(),
  constraint "imported_people_address_check" check ((char_length(address) <= 300)),
  constraint "imported_people_city_check" check ((char_length(city) <= 300)),
  constraint "imported_people_import_id_place_key" unique (import_id, place),
  constraint "imported_people_name_check" check ((char_length(name) <= 120)),
  constraint "imported_people_pkey" primary key (id),
  constraint "imported_people_refused_check"
    check ((refused <@ '{email,text,call,mail,door}'::text[])),
  constraint "imported_people_regn_num_check" check ((char_length(regn_num) <= 40)),
  constraint "imported_people_support_check" check (((support >= 1) AND (support <= 5))),
  constraint "imported_people_van_id_check" check ((char_length(van_id) <= 40)),
  constraint "imported_people_zip_code_check" check ((char_length(zip_code) <= 10)),
  constraint "imported_people_email_check" check (private.is_email(email)),
  constraint "imported_people_phone_check" check (private.is_phone(phone))
);

alter table "private"."imported_people"
  enable row level security;

create table "private"."list_export_pages" (
  "export_id" uuid not null,
  "page" integer not null,
  "people" uuid[] not null,
  "households" bigint[],
  constraint "list_export_pages_pkey" primary key (export_id, page)
);

alter table "private"."list_export_pages"
  enable row level security;

create table "private"."list_exports" (
  "id" uuid not null,
  "plan" jsonb not null default '{}'::jsonb,
  "started_at" timestamp with time zone not null default now(),
  constraint "list_exports_pkey" primary key (id),
  "started_by" uuid default auth.uid()
);

alter table "private"."list_exports"
  enable row level security;

create table "private"."lists" (
  "id" uuid not null,
  "name" text not null,
  "filter" jsonb not null,
  "frozen_at" timestamp with time zone,
  "created_at" timestamp with time zone not null default now(),
  "changed_at" timestamp with time zone not null default now(),
  "edition" integer not null default 0,
  "freezing_reached" uuid,
  "freezing_at" timestamp with time zone,
  constraint "lists_pkey" primary key (id),
  "created_by" uuid default auth.uid()
);

alter table "private"."lists"
  enable row level security;

create table "private"."people_imports" (
  "id" uuid not null default gen_random_uuid(),
  "file_name" text not null,
  "fingerprint" text not null,
  "row_count" integer not null,
  "tag" text,
  "consent_source" text,
  "consent_wording" text,
  "consent_channels" text[] not null default '{}'::text[],
  "created_at" timestamp with time zone not null default now(),
  "created_by" uuid,
  "finished_at" timestamp with time zone,
  "taken_back_at" timestamp with time zone,
  constraint "people_imports_pkey" primary key (id)
);

alter table "private"."people_imports"
  enable row level security;

create table "private"."sightings" (
  "voter_id" uuid not null,
  "seen_at" timestamp with time zone not null default now(),
  "import_id" uuid,
  "line" integer,
  "is_cancelled" boolean not null default false,
  constraint "sightings_pkey" primary key (voter_id)
);

alter table "private"."sightings"
  enable row level security;

alter table "private"."sightings"
  set (fillfactor=80);

create table "private"."van_exports" (
  "id" uuid not null default gen_random_uuid(),
  "made_at" timestamp with time zone not null default now(),
  "reached_at" timestamp with time zone not null default '-infinity'::timestamp with time zone,
  "reached_id" uuid not null default '00000000-0000-0000-0000-000000000000'::uuid,
  "without_id" integer not null default 0,
  "unlisted" integer not null default 0,
  "number" integer,
  "results" integer,
  "questions" text[],
  "saved_at" timestamp with time zone,
  constraint "van_exports_pkey" primary key (id),
  "made_by" uuid default auth.uid()
);

alter table "private"."van_exports"
  enable row level security;

create table "private"."van_lines" (
  "export_id" uuid not null,
  "place" integer not null,
  "kind" text not null,
  "visit_id" uuid not null,
  "voter_id" uuid not null,
  "van_id" text not null,
  "day" date not null,
  "result" text not null,
  "support" smallint,
  "answers" jsonb not null,
  "choices" jsonb not null,
  constraint "van_lines_kind_check"
    check ((kind = ANY (ARRAY['result'::text, 'repeat'::text, 'taken_back'::text]))),
  constraint "van_lines_pkey" primary key (export_id, place)
);

alter table "private"."van_lines"
  enable row level security;

create table "private"."voter_departures" (
  "id" integer generated always as identity not null,
  "confirmed_at" timestamp with time zone not null default clock_timestamp(),
  "has_cancelled" boolean not null,
  "counties" text[] not null,
  "missing_since" timestamp with time zone,
  "voters" integer not null default 0,
  "after_id" uuid,
  "is_finished" boolean not null default false,
  "taken_back_at" timestamp with time zone,
  constraint "voter_departures_confirmed_at_key" unique (confirmed_at),
  constraint "voter_departures_pkey" primary key (id)
);

alter table "private"."voter_departures"
  enable row level security;

alter table "private"."announcements"
  add column "list_name" text;

alter table "private"."consent_ledger"
  add column "import_id" uuid;

alter table "private"."markings"
  add column "election_id" integer;

alter table "private"."markings"
  add column "election_day" date;

alter table "private"."markings"
  add column "as_of" date;

alter table "private"."markings"
  add column "has_standings" boolean not null default false;

alter table "private"."rounds"
  add column "list_id" uuid;

alter table "private"."voter_imports"
  add column "cancelled" integer not null default 0;

alter table "private"."voter_imports"
  add column "returned" integer not null default 0;

alter table "private"."voter_imports"
  add column "list_began_at" timestamp with time zone;

alter table "private"."voter_imports"
  add column "met_again" integer not null default 0;

alter table "private"."voters"
  add column "ballot" text;

alter table "private"."voters"
  add column "left_at" timestamp with time zone;

alter table "private"."voters"
  add column "sex" text;

alter table "private"."voters"
  add column "registered_on" date;

alter table "private"."voters"
  add column "status" text;

alter table "private"."voters"
  add column "congressional" text;

alter table "private"."voters"
  add column "state_senate" text;

alter table "private"."voters"
  add column "state_house" text;

alter table "private"."voters"
  add column "mailing_address" jsonb;

alter table "private"."voters"
  add column "phones" jsonb;

alter table "private"."voters"
  add column "votes" jsonb;

alter table "private"."voters"
  add column "extras" jsonb;

create type "private"."door_change" as (
  "line" integer,
  "id" uuid,
  "located_by" text,
  "longitude" double precision,
  "latitude" double precision,
  "label_id" integer,
  "zip_code" text,
  "fills_a_gap" boolean
);

create type "private"."listed_row" as (
  "line" integer,
  "birth_year" smallint,
  "status" text,
  "regn_num" text,
  "van_id" text,
  "first_name" text,
  "middle_name" text,
  "last_name" text,
  "name_suffix" text,
  "house_number" text,
  "street" text,
  "unit" text,
  "city" text,
  "zip_code" text,
  "county" text,
  "precinct" text,
  "phone" text,
  "party" text,
  "sex" text,
  "registered_on" date,
  "congressional" text,
  "state_senate" text,
  "state_house" text,
  "mailing_address" jsonb,
  "phones" jsonb,
  "votes" jsonb,
  "extras" jsonb,
  "longitude" double precision,
  "latitude" double precision
);

create or replace function phone.turf_doors_window()
  returns text
  language sql
  stable
RETURN concat(private.held_turfs(), EXTRACT(year from CURRENT_DATE));

create or replace function private.add_doors (
  secret text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  insert into private.doors (
    id, house_number, street, unit, city, zip_code, longitude, latitude, located_by, label_id, precinct_id
  )
  select
    -- A door that has been corrected since may have that id.
    case when exists (select from private.doors where id = lasting offset 0) then gen_random_uuid() else lasting end,
    (given).house_number, (given).street, (given).unit, (given).city, (given).zip_code,
    (given).longitude, (given).latitude, case when has_position then 'file' end,
    label_id, (select precinct_id from private.precinct_labels where id = label_id)
  from (
    select distinct on (address_key)
      given, has_position, label_id,
      coalesce(private.lasting_id('door ' || address_key, secret), gen_random_uuid()) as lasting
    from pg_temp.batch
    where door_id is null and outcome in ('added', 'moved', 'returned')
    order by address_key, has_position desc, line
  ) as first_row
  on conflict (address_key) do nothing;
end;
$function$;

create or replace function private.add_voters (
  run private.voter_imports,
  secret text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  with newcomer as materialized (
    select
      case
        when lasting is null or exists (select from private.voters where id = lasting offset 0) then gen_random_uuid()
        else lasting
      end as id,
      coalesce(door_id, (select id from private.doors where address_key = listed.address_key)) as door_id,
      given
    from (
      select
        door_id, address_key, given,
        private.lasting_id(coalesce('voter ' || regn_key, 'van ' || van_key), secret) as lasting
      from pg_temp.batch
      where outcome = 'added'
      offset 0
    ) as listed
  ),
  seen as (
    insert into private.sightings (voter_id, import_id, line)
    select id, run.id, (given).line from newcomer
    on conflict (voter_id) do update
    set (import_id, line, is_cancelled, seen_at) = (excluded.import_id, excluded.line, false, excluded.seen_at)
  )
  insert into private.voters (
    id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, sex,
    registered_on, status, congressional, state_senate, state_house, mailing_address, phones, votes, extras
  )
  select
    id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, sex,
    private.without_birth_date(registered_on, birth_year), status, congressional, state_senate, state_house,
    mailing_address, nullif(phones, '[]'), nullif(votes, '{}'),
    private.without_birth_dates(extras, coalesce(birth_year, 0::smallint))
  from newcomer, lateral (select (given).*) as listed;
end;
$function$;

create or replace function private.address_key (
  address text
)
  returns text
  language sql
  immutable
  parallel safe
RETURN CASE when (address ~~ '%@%'::text) THEN lower((address collate "C")) ELSE
  regexp_replace(regexp_replace(address, '[a-zA-Z].*|[^0-9]'::text, ''::text, 'g'::text),
  '^1(?=[0-9]{10}$)'::text, ''::text) end;

create or replace function private.address_of (
  door private.doors
)
  returns text
  language sql
  immutable
  parallel safe
RETURN
  ((btrim((((door).house_number || ' '::text) || (door).street)) || rtrim((CASE when ((door).unit ~*
  '^(\d|[a-z]\d*$)'::text) THEN ' #'::text ELSE ' '::text end || (door).unit))) ||
  COALESCE((', '::text || NULLIF(btrim((((door).city || ' '::text) || (door).zip_code)), ''::text)),
  ''::text));

create or replace function private.addresses_of (
  members uuid[]
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return array(
    select distinct private.address_key(given)
    from private.given_addresses(members) as given
    where private.address_key(given) <> ''
  );
end;
$function$;

create or replace function private.age_of (
  voter private.voters
)
  returns integer
  language sql
  stable
RETURN ((EXTRACT(year from CURRENT_DATE))::integer - (voter).birth_year);

create or replace function private.analyze_what_has_grown()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  grown regclass;
begin
  for grown in
    select oid
    from pg_class
    where oid = any (array[
        'private.links', 'private.ties', 'private.suggestions', 'private.match_keys', 'public.supporter_contacts',
        'private.imported_people'
      ]::regclass[])
      and pg_relation_size(oid) / current_setting('block_size')::integer > 2 * relpages + 1
  loop
    execute format('analyze (skip_locked) %s', grown);
  end loop;
end;
$function$;

create or replace function private.answers_in_words (
  talk private.visits
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  talks uuid[] := array[talk.id];
begin
  if talk.amends is not null then
    talks := talks || array(select visit_id from private.amendments where later_id = talk.id);
  elsif talk.script_id is null then
    return '{}';
  end if;
  return (
    select coalesce(jsonb_object_agg(
      questions -> question ->> 'text', questions -> question -> 'choices' ->> choice
      order by visit_id = talk.id, visited_at
    ), '{}')
    from private.standing_answers
    join private.scripts as script on script.id = script_id
    where visit_id = any (talks) and questions -> question is not null
  );
end;
$function$;

create or replace function private.as_number (
  value text
)
  returns numeric
  language sql
  immutable
  parallel safe
RETURN CASE when
  ((octet_length(value) <= 60) AND (value ~ '^-?([0-9]+[.]?[0-9]*|[.][0-9]+)$'::text)) THEN
  (value)::numeric ELSE null::numeric end;

create or replace function private.ballot_details (
  ballot private.ballots
)
  returns jsonb
  language sql
  stable
RETURN jsonb_build_object('election', (select ballot_elections.day from private.ballot_elections
  where (ballot_elections.id = (ballot_details.ballot).election_id)),
  'standing',
  (ballot).standing,
  'requested_on',
  (ballot).requested_on, 'sent_on', (ballot).sent_on, 'returned_on', (ballot).returned_on);

create or replace function private.by_person (
  source text
)
  returns text
  language sql
  immutable
RETURN
  format('select coalesce(person_id, found.record_id) as person, found.* from (%s) as found left join private.links as link on link.record_id = found.record_id and person_id <> link.record_id where RECORDS is null or found.record_id = any (RECORDS)'::text, source);

create or replace function private.campaign_day (
  moment timestamp with time zone
)
  returns date
  language sql
  stable
RETURN ((moment AT TIME ZONE (select mail_state.time_zone from private.mail_state)))::date;

create or replace function private.carry_consent (
  items jsonb
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id, contact_id, import_id
  )
  select
    typed_as, channel, answer, said_by, wording, given_at, given_where,
    (select user_id from public.profiles where user_id = recorded_by), record_id, contact_id, import_id
  from jsonb_populate_recordset(null::private.consent_ledger, items) as item
  where (contact_id is null or exists (select from public.supporter_contacts where id = contact_id))
    and not exists (
      select
      from private.consent_ledger as known
      where (known.address, known.channel, known.answer, known.said_by, known.given_at)
          = (item.address, item.channel, item.answer, item.said_by, item.given_at)
        and known.record_id is not distinct from item.record_id
    )
  order by item.id;

  -- A restore deletes records with the triggers off, and may never have had these rows' own.
  select private.forget_answers(array(
    select id
    from private.consent_ledger as answer
    where record_id is not null
      and contact_id is null
      and not exists (select from private.records where id = answer.record_id)
  ));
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
  delete from private.imported_people where private.was_removed('imported', id);
end;
$function$;

create or replace function private.change_doors (
  changes private.door_change[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  changed_lines integer[];
begin
  if changes = '{}' then
    return;
  end if;

  with changed as (
    update private.doors as door
    set
      longitude = coalesce(change.longitude, door.longitude),
      latitude = coalesce(change.latitude, door.latitude),
      located_by = case when change.longitude is null then door.located_by else 'file' end,
      label_id = coalesce(change.label_id, door.label_id),
      zip_code = coalesce(change.zip_code, door.zip_code)
    from unnest(changes) as change
    where door.id = change.id
      -- Not if a pin has arrived since they were compared.
      and door.located_by is not distinct from change.located_by
    returning line
  )
  select array_agg(line) into changed_lines from changed;

  update pg_temp.batch set outcome = 'door' where outcome = 'unchanged' and line = any (changed_lines);
end;
$function$;

create or replace function private.change_voters()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update private.voters as voter
  set
    left_at = null,
    door_id = coalesce(listed.door_id, (select id from private.doors where address_key = listed.address_key)),
    (
      regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, sex,
      registered_on, status, congressional, state_senate, state_house, mailing_address, phones, votes, extras
    ) = (
      select
        regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, sex,
        registered_on, status, congressional, state_senate, state_house, mailing_address, phones, votes, extras
      from private.merged_voter(voter, given, has_mailing)
    )
  from pg_temp.batch as listed
  where voter.id = voter_id
    and outcome in ('returned', 'moved', 'renamed', 'updated')
    and num_nonnulls(given) = 1;
end;
$function$;

create or replace function private.check_batch()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  faults record;
begin
  select
    bool_or((
      (is_cancelled and num_nonnulls(regn_key, van_key) > 0 or address_key is not null and first_name || last_name <> '')
      and middle_name || name_suffix || county || precinct is not null
      and greatest(char_length(first_name), char_length(middle_name), char_length(last_name)) <= 100
      and greatest(char_length(county), char_length(precinct)) <= 100
      and greatest(char_length(regn_num), char_length(van_id), char_length(name_suffix)) <= 40
      and greatest(char_length(phone), char_length(party), 0) <= 40
    ) is not true) as in_basics,
    bool_or(private.has_sound_facts(given) is not true) as in_facts
  into faults
  from pg_temp.batch, lateral (select (given).*) as listed
  where num_nonnulls(given) = 1;

  if faults.in_basics then
    raise sqlstate 'PT400' using message = 'A row lacks its name or its address, or has too long a value.';
  elsif faults.in_facts then
    raise sqlstate 'PT400' using message = 'A row has a value of the wrong kind.';
  end if;
end;
$function$;

create or replace function private.check_criteria (
  criteria jsonb
)
  returns void
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if jsonb_typeof(criteria) is distinct from 'object' or length(criteria::text) > 10000 then
    raise sqlstate 'PT400' using message = 'Criteria are an object of at most 10,000 characters.';
  elsif not private.has_shape(
    criteria, (select jsonb_object_agg(criterion || '?', '["text"]'::jsonb) from private.criteria_leaves)
  ) then
    raise sqlstate 'PT400' using message = 'A round picks by lists of parties, support, results and tags.';
  end if;
end;
$function$;

create or replace function private.check_list_and_its_users (
  list_id uuid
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
      raise sqlstate 'PT413' using message = format('“%s” would be too large. %s', list.name, sqlerrm);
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
begin
  if octet_length(filter::text) > 100000 then
    raise sqlstate 'PT413' using message = 'A filter has at most 100,000 characters.';
  end if;
  return (private.check_node(filter, 100, array_remove(array[for_list], null))).node;
end;
$function$;

create or replace function private.checked_people_rows (
  rows jsonb
)
  returns jsonb
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  if jsonb_typeof(rows) is distinct from 'array' or jsonb_path_exists(rows, 'strict $[*] ? (@.type() != "object")') then
    raise sqlstate 'PT400' using message = 'The rows must be a list of objects.';
  elsif jsonb_array_length(rows) > 500 then
    raise sqlstate 'PT413' using message = 'Send at most 500 rows at a time.';
  end if;
  return rows;
end;
$function$;

create or replace function private.compare_voters (
  run private.voter_imports
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update pg_temp.batch as listed
  set outcome = (
    select case
      when is_cancelled then case when left_at is null then 'cancelled' else 'unchanged' end
      when left_at is not null then 'returned'
      -- Their cancellation was waiting to be confirmed.
      when (seen).is_cancelled and has_status and (seen).import_id is distinct from run.id then 'returned'
      when num_nonnulls(given) = 0 then 'unchanged'
      when voter.door_id is distinct from listed.door_id then 'moved'
      else coalesce(merged.change, 'unchanged')
    end
    from private.voters as voter, private.merged_voter(voter, given, has_mailing) as merged
    where voter.id = voter_id
  )
  where voter_id is not null
    and outcome <> 'skipped'
    and (num_nonnulls(given) = 1 or (seen).is_cancelled);
end;
$function$;

create or replace function private.condition_of (
  checked jsonb,
  path text[] default '{}'::text[],
  records text default 'null::uuid[]'::text
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  key text := jsonb_object_keys(checked #> path);
begin
  if key = 'not' then
    -- What is not known of someone is not true of them.
    return format('(%s is not true)', private.condition_of(checked, path || key, records));
  elsif key = 'all' then
    return format('(%s)', array_to_string('{true}' || private.conditions_of(checked, path || key, records), ' and '));
  elsif key = 'any' then
    return format('(%s)', array_to_string('{false}' || private.conditions_of(checked, path || key, records), ' or '));
  elsif key = 'enough' then
    return format(
      '(($1 #> %L::text[])::integer <= 0 %s)',
      path || array[key, 'at_least'],
      (
        select string_agg(format('+ (%s is true)::integer', condition), ' ')
        from unnest(private.conditions_of(checked, path || array[key, 'of'], records)) as condition
      )
    );
  end if;
  return (
    select '(' || replace(replace(condition, 'RECORDS', records), 'VALUE', format('($1 #> %L::text[])', path || key)) || ')'
    from private.leaves()
    where name = key
  );
end;
$function$;

create or replace function private.conditions_of (
  checked jsonb,
  path text[],
  records text
)
  returns text[]
  language sql
  stable
RETURN
  ARRAY(select private.condition_of(conditions_of.checked, (conditions_of.path ||
  (place.place)::text),
  conditions_of.records) as condition_of from
  generate_series(0, (jsonb_array_length((conditions_of.checked #> conditions_of.path)) - 1))
  place(place) ORDER by place.place);

create or replace function private.counties_of_labels()
  returns table (
    label_id integer,
    county text,
    number text
  )
  language sql
  stable
  set search_path to ''
  AS $function$
  with known as (
    select private.county_key(county) as key, min(county) as name
    from (select distinct county from public.precincts) as counties
    group by key
  ),
  label as (
    select id, county, precinct_id, private.county_key(county) as key, nullif(ltrim(county, '0'), '') as number
    from private.precinct_labels
  ),
  named as (
    select key, min(initcap(county)) as name from label where key <> '' group by key
  ),
  numbered as (
    select number, mode() within group (order by precinct.county) as name
    from label
    join public.precincts as precinct on precinct.id = precinct_id
    where key = ''
    group by number
  )
  select label.id, coalesce(known.name, named.name, numbered.name), label.number
  from label
  left join known on known.key = nullif(label.key, '')
  left join named on named.key = label.key
  left join numbered on numbered.number = label.number;
$function$;

create or replace function private.current_election()
  returns private.ballot_elections
  language sql
  stable
RETURN
  (select election.*::private.ballot_elections as election from private.ballot_elections election
  where (election.turn is not null) ORDER by election.turn desc limit 1);

create or replace function private.describe_door (
  entry private.turf_doors
)
  returns table (
    house_number text,
    street text,
    unit text,
    city text,
    zip_code text,
    longitude double precision,
    latitude double precision,
    is_do_not_walk boolean,
    people jsonb
  )
  language sql
  stable
  security definer
  rows 1
  set search_path to ''
  AS $function$
  select
    house_number, street, unit, city, zip_code, longitude, latitude, is_closed,
    (
      select coalesce(jsonb_agg(
        jsonb_build_object(
          'id', id,
          'name', private.name_of_voter(voter),
          'party', party,
          'age', private.age_of(voter),
          'sex', sex,
          'is_target', id = any (entry.voter_ids)
        )
        order by last_name, first_name, id
      ), '[]')
      from private.voters as voter
      where door_id = door.id
        and private.is_to_reach(voter)
        and not private.refuses_visits(voter.id)
        and not (is_closed or entry.is_added)
    )
  from private.doors as door,
    lateral (select exists (select from private.closed_doors where door_id = door.id)) as closed (is_closed)
  where id = entry.door_id;
$function$;

create or replace function private.describe_import (
  run private.voter_imports
)
  returns jsonb
  language sql
  stable
RETURN
  (to_jsonb(run) - ARRAY['fingerprint'::text, 'headers'::text, 'mapping'::text,
  'list_began_at'::text, 'met_again'::text]);

create or replace function private.door_changes (
  run private.voter_imports
)
  returns private.door_change[]
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if not exists (select from pg_temp.batch where door_id is not null and not fits_door) then
    return '{}';
  end if;
  return array(
    select (
      offered.line, door.id, door.located_by,
      case when has_moved then offered.longitude end,
      case when has_moved then offered.latitude end,
      case when is_relabelled then offered.label_id end,
      case when gains_zip_code then offered.zip_code end,
      fills_a_gap
    )::private.door_change
    from (
      select distinct on (door_id)
        line, door_id, label_id, fits_door, (given).longitude, (given).latitude, (given).zip_code
      from pg_temp.batch
      where door_id is not null and outcome <> 'skipped' and not is_cancelled
      order by door_id, has_position desc, line
    ) as offered
    join private.doors as door on door.id = door_id
    cross join lateral (
      select
        offered.longitude is not null
          and door.located_by is distinct from 'pin'
          and (door.longitude, door.latitude) is distinct from (offered.longitude, offered.latitude),
        door.label_id is distinct from offered.label_id
          -- A volunteer who added the door knew its precinct as well as staff would.
          and (select weight from private.precinct_labels where id = offered.label_id) >= coalesce(
            (select weight from private.precinct_labels where id = door.label_id), 2 * num_nonnulls(door.precinct_id)
          ),
        door.zip_code = '' and offered.zip_code <> ''
    ) as differences (has_moved, is_relabelled, gains_zip_code)
    cross join lateral (select has_moved and door.longitude is null or gains_zip_code) as gap (fills_a_gap)
    where not fits_door
      and (has_moved or is_relabelled or gains_zip_code)
      and (fills_a_gap or not exists (
        select
        from private.voters as housemate
        join private.sightings as seen on voter_id = housemate.id
        where housemate.door_id = door.id and import_id = run.id and not is_cancelled
      ))
  );
end;
$function$;

create or replace function private.drop_erased_voters()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if exists (select from private.erased_voters) then
    delete from private.voters
    where id = any (array(
      select added.id
      from added, private.erasures_of(added.regn_num, added.van_id, added.door_id, private.name_as_filed(added))
    ));
  end if;
  return null;
end;
$function$;

create or replace function private.election_on (
  named date
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if named not between '2000-01-01' and current_date + interval '5 years' then
    raise sqlstate 'PT400' using message = 'An election''s day is from 2000 on, and at most five years from now.';
  end if;
  insert into private.ballot_elections (day, began_undated)
  select named, named is null
  where not exists (select from private.ballot_elections where day = named);
  return (select max(id) from private.ballot_elections where day is not distinct from named);
end;
$function$;

create or replace function private.end_links_through (
  record uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  other uuid;
begin
  for other in
    select other_id
    from (
      select *, row_number() over (order by other_id = private.person_of(record) desc, how = 'same_row', other_id) as rank
      from private.ties_of(record)
    ) as tie
    -- It stays with one of them, who inherits what staff wrote on it.
    where rank > 1 and how in ('same_home', 'verified_address', 'voter_id')
  loop
    insert into private.match_queue (record_id) select unnest(private.untie(record, other));
  end loop;
end;
$function$;

create or replace function private.erase_imported (
  members uuid[]
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  erased integer;
begin
  insert into private.removals (kind, id_hash)
  select 'imported', unnest(private.hash_secret(id::text) || private.imported_digests(person))
  from private.imported_people as person
  where id = any (members)
  on conflict do nothing;

  delete from private.imported_people where id = any (members);
  get diagnostics erased = row_count;
  return erased;
end;
$function$;

create or replace function private.erase_voter (
  voter uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  person private.voters;
  doomed uuid[];
begin
  select * into person from private.voters where id = voter for update;
  if not found then
    return;
  end if;
  doomed := array(
    select private.visits_about(voter)
    union
    -- A visit that waits since a restore may know them under the id of a list that was lost.
    select id
    from private.waiting_work as work
    where name = 'visit.record'
      and private.is_name_of(person, input #>> '{seen,voter}')
      and private.door_named_by(input) in (person.door_id, person.former_door_id)
      and not exists (select from private.voters where id = work.about)
  );

  -- The doors that they closed stay closed, in nobody's name.
  insert into private.do_not_walk (door_id, asked_at)
  select distinct
    unnest(array[door_id, case when voter_id = voter then person.door_id else door_id end]),
    asked_at
  from private.do_not_walk
  where visit_id = any (doomed);

  delete from private.visits where id = any (doomed);
  delete from private.held_visits as held
  using private.turf_doors as entry
  where entry.id = turf_door_id
    and held.voter_id is null
    and not private.is_with_someone_else(held.voter_id, result, is_unlisted)
    and entry.voter_ids = array[voter];
  delete from private.voters where id = voter;
  perform private.announce_erasure(voter || doomed);

  insert into private.erased_voters (regn_num, van_id, door_id, name_digest)
  values (person.regn_num, person.van_id, person.door_id, private.name_digest(person))
  on conflict do nothing;
  insert into public.audit_log (action, details)
  values ('voter_erased', jsonb_build_object('visits', cardinality(doomed)));
end;
$function$;

create or replace function private.erasures_of (
  regn text,
  van text,
  door uuid,
  name text
)
  returns SETOF private.erased_voters
  language sql
  stable
  rows 1
  AS $function$
  select * from private.erased_voters where private.id_key(regn_num) = private.id_key(regn)
  union all
  select * from private.erased_voters where private.id_key(van_id) = private.id_key(van)
  union all
  select *
  from private.erased_voters
  where door_id = door
    -- A namesake with an id of their own is someone else.
    and coalesce(regn = regn_num, van = van_id, true)
    and name_digest = private.hash_secret(private.fold(name));
$function$;

create or replace function private.example_of_change (
  given private.listed_row,
  voter_id uuid,
  outcome text
)
  returns jsonb
  language sql
  stable
  set search_path to ''
  AS $function$
  select jsonb_build_object(
    'name', case
      when outcome in ('added', 'renamed') then private.name_of_voter(jsonb_populate_record(voter, jsonb_build_object(
        'first_name', given.first_name, 'last_name', given.last_name, 'name_suffix', given.name_suffix
      )))
      else private.name_of_voter(voter)
    end,
    'was', case outcome when 'renamed' then private.name_of_voter(voter) when 'moved' then private.address_of(door) end
  )
  from (select) as one
  left join private.voters as voter on voter.id = voter_id
  left join private.doors as door on door.id = voter.door_id;
$function$;

create or replace function private.exported_households (
  people uuid[],
  households bigint[]
)
  returns json
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  others uuid[] := array(
    select unnest(people) except select id from private.voters where id = any (people) and left_at is null
  );
begin
  return (
    select coalesce(json_agg(json_build_object('address', address, 'people', names) order by place), '[]')
    from (
      select
        min(place) as place,
        -- Whoever has moved since the export began does not take the others' mail along. A home is
        -- written more fully than a mailing address that names it.
        (array_agg(
          address
          order by hashtextextended(household, 0) = planned desc nulls last, address ? 'house_number' desc, place
        ))[1] as address,
        json_agg(
          json_build_object(
            'first', private.ordinary_case(first_name),
            'last', private.ordinary_case(last_name),
            'suffix', private.ordinary_case(name_suffix)
          )
          order by last_name, first_name, id
        ) as names
      from unnest(people, households) with ordinality as member (id, planned, place)
      join private.addressees(people, others) using (id)
      group by planned
    ) as grouped
  );
end;
$function$;

create or replace function private.exported_people (
  people uuid[]
)
  returns json
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  records uuid[] := array(select record from private.records_of_each(people));
begin
  return (
    with given as (
      select * from private.given_details(people)
    ), supporting as (
      select distinct on (person) person, support
      from private.stated_support
      join private.records_of_each(people) on record = record_id
      where record_id = any (records)
      order by person, stated_at desc, id
    ), tagged as (
      select person, array_agg(distinct tag) as tags
      from private.tags
      join private.records_of_each(people) on record = record_id
      where record_id = any (records)
      group by person
    ), imported as (
      select
        person,
        jsonb_object_agg(key, value order by created_at) filter (where key is not null) as kept,
        bool_or(private.refuses_everything(refused)) as refuses_everything,
        bool_or('mail' = any (refused)) as do_not_mail,
        bool_or('door' = any (refused)) as refuses_visits
      from private.imported_people
      join private.records_of_each(people) on record = id
      left join jsonb_each(extras) on true
      where id = any (records)
      group by person
    )
    select coalesce(json_agg(json_strip_nulls(to_json(listed)) order by place), '[]')
    from (
      select
        place,
        coalesce(
          btrim(
            private.ordinary_case(replace(first_name || ' ' || middle_name || ' ' || last_name, '  ', ' '))
            || case when name_suffix = '' then '' else ' ' || private.ordinary_case(name_suffix) end
          ),
          given.name
        ) as name,
        regn_num, van_id, first_name, middle_name, last_name, name_suffix,
        case when voter.id is null then given.home else private.home_at(door) end as home,
        mailing_address,
        coalesce(precinct.name, label.precinct) as precinct,
        coalesce(precinct.county, label.county) as county,
        party, birth_year, sex, voter.status, registered_on, voter.congressional, voter.state_senate,
        voter.state_house, ballot, votes, support, tags, given.email, do_not_mail,
        do_not_contact or refuses_everything as do_not_contact,
        coalesce(kept || extras, kept, extras) as extras,
        case when voter.id is null then given.phone else voter.phone end as phone,
        phones,
        case when voter.id is not null then given.phone end as given_phone,
        refuses_visits or door.id in (select door_id from private.closed_doors) as do_not_walk,
        (select result from private.gone_as(door.id, voter.id)) as gone_as,
        -- Only of an address or a number that has been answered for.
        (
          select json_object_agg(way, case
            when way = given.email then private.standings_of(way, null)
            else private.standings_of(null, way)
          end)
          from (
            select unnest(array[given.email, given.phone, voter.phone])
            union all
            select jsonb_array_elements(phones) ->> 'number'
          ) as ways (way)
          where way is not null
            and exists (select from private.consent_ledger where address = private.address_key(way) offset 0)
        ) as standings
      from unnest(people) with ordinality as member (person, place)
      left join given using (person)
      left join supporting using (person)
      left join tagged using (person)
      left join imported using (person)
      -- One who left the rolls after the export began is still in it.
      left join private.voters as voter on voter.id = person and (left_at is null or given.person is null)
      left join private.doors as door on door.id = door_id
      left join public.precincts as precinct
        on precinct.id = case when voter.id is null then given.precinct_id else door.precinct_id end
      left join private.precinct_labels as label on label.id = label_id
      where voter.id is not null or given.person is not null
    ) as listed
  );
end;
$function$;

create or replace function private.extend_imported_nos (
  anchor uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  person private.imported_people;
  members uuid[];
begin
  for person in
    select distinct on (import_id, likeness, refused, is_deceased) imported.*
    from private.links
    join private.imported_people as imported on id = record_id
    where person_id = anchor and refused <> '{}'
  loop
    members := private.linked_records(anchor);
    perform private.record_imported_nos(
      person,
      array(
        select unnest(array[email, phone])
        from private.records
        where id = any (members) and (kind = 'voter' or created_at <= person.created_at)
        union
        select jsonb_array_elements(phones) ->> 'number' from private.voters where id = any (members)
      ),
      array(
        select way
        from unnest(person.refused) as way
        where person.is_deceased or private.refuses_everything(person.refused) or way = 'call'
          or case way when 'email' then person.email else person.phone end is null
      )
    );
  end loop;
end;
$function$;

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
begin
  if list_id is null then
    perform private.check_criteria(criteria);
    return private.filter_of_criteria(criteria, precinct);
  end if;
  perform private.require_permission('lists.manage');
  if criteria is not null then
    raise sqlstate 'PT400' using message = 'A round takes a list or criteria, and not both.';
  elsif not exists (select from private.lists where id = list_id) then
    raise sqlstate 'PT404' using message = 'This list has been deleted.';
  end if;
  return jsonb_build_object('in_list', list_id);
end;
$function$;

create or replace function private.filter_of (
  round private.rounds
)
  returns jsonb
  language sql
  immutable
RETURN CASE when ((round).list_id is null) THEN '{"all": []}'::jsonb ELSE
  jsonb_build_object('in_list', (round).list_id) end;

create or replace function private.find_people (
  search text,
  take integer
)
  returns table (
    id uuid,
    rank integer
  )
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set synchronize_seqscans to 'off'
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  digits text := private.number_in(search);
  people uuid[] := array(select distinct private.person_of(named) from private.records_with_id(search) as named);
  reading private.reading;
  candidates refcursor;
  candidate uuid;
begin
  return query select unnest(people), 0;

  for reading in select * from private.readings_of(search) loop
    exit when cardinality(people) >= take or reading.is_fallback and cardinality(people) > 0;
    case reading.among
      when 'records' then
        open candidates for select listed.id from private.searched_records as listed where words @@ reading.own;
      when 'sample' then
        open candidates for
        select few.id from (select * from private.searched_voters limit 1000) as few where words @@ reading.own;
      when 'voters' then
        open candidates for select voter.id from private.searched_voters as voter where words @@ reading.own;
      when 'residents' then
        candidates := private.open_residents(reading.own, reading.home);
    end case;

    while cardinality(people) < take loop
      fetch candidates into candidate;
      exit when not found;
      -- The index knows seven digits, which another area code may share.
      if char_length(digits) > 7 then
        continue when not exists (
          select from private.records as listed
          where listed.id = candidate and strpos(private.address_key(phone), digits) > 0
          union all
          select
          from private.voters as listed, jsonb_array_elements(phones) as other
          where listed.id = candidate and strpos(private.address_key(other ->> 'number'), digits) > 0
        );
      end if;
      id := private.person_of(candidate);
      rank := reading.rank;
      continue when id = any (people);
      people := people || id;
      return next;
    end loop;
    close candidates;
  end loop;
end;
$function$;

create or replace function private.finish_van_export (
  export uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  sent integer;
  has_news boolean;
begin
  perform private.gather_taken_back(export);
  select count(*) filter (where kind = 'result'), count(*) > 0
  into sent, has_news
  from private.van_lines
  where export_id = export and kind <> 'repeat';

  with finished as (
    update private.van_exports
    set
      results = sent,
      questions = private.van_questions(export),
      number = case when has_news then (select coalesce(max(number), 0) + 1 from private.van_exports) end,
      saved_at = case when not has_news then now() end
    where id = export
    returning number
  )
  insert into public.audit_log (action, details)
  select 'van_results_exported', jsonb_build_object('number', number, 'results', sent, 'by_command', auth.uid() is null)
  from finished
  where has_news;
end;
$function$;

create or replace function private.follow_refusing_person()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.extend_imported_nos(new.person_id);
  return null;
end;
$function$;

create or replace function private.follow_unreachable_voter()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if exists (
    select
    from private.imported_people
    where id = coalesce(new.record_id, old.record_id) and (is_deceased or 'door' = any (refused))
  ) then
    perform private.resend_doors(array(select door_id from private.voters where id in (old.person_id, new.person_id)));
  end if;
  return null;
end;
$function$;

create or replace function private.follow_voter_list (
  records uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  person private.imported_people;
  verdict record;
begin
  for person in select * from private.imported_people where id = any (records) and import_id is not null loop
    if exists (select from private.voters where id = private.person_of(person.id)) then
      perform private.extend_imported_nos(private.person_of(person.id)) where person.refused <> '{}';
    elsif num_nonnulls(person.regn_num, person.van_id) > 0 then
      select * into verdict from private.judge_people_row(person);
      perform private.link_by_id(person, verdict.voters, verdict.doubt);
    end if;
  end loop;
end;
$function$;

create or replace function private.forget_knowledge (
  gone uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  delete from private.staff_notes where record_id = any (gone);
  delete from private.support_reports where record_id = any (gone);
  delete from private.tags where record_id = any (gone);
  delete from private.frozen_members where record_id = any (gone);
$function$;

create or replace function private.forget_unused_elections()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update private.ballot_elections as election
  set day = null
  where began_undated and not is_chosen and day is not null
    and not exists (select from private.markings where election_day = day and taken_back_at is null);

  delete from private.ballot_elections as election
  where not is_chosen
    and not exists (select from private.markings where election_id = election.id and taken_back_at is null)
    and not exists (select from private.ballots where election_id = election.id);
end;
$function$;

create or replace function private.gather_taken_back (
  export uuid
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  with undone as materialized (
    select *
    from private.van_lines as sent
    where not exists (select from private.visits where id = sent.visit_id)
  )
  insert into private.van_lines (
    export_id, place, kind, visit_id, voter_id, van_id, day, result, support, answers, choices
  )
  select
    export, (select private.last_van_place(export)) + row_number() over (order by day, van_id),
    'taken_back', visit_id, voter_id, van_id, day, result, support, answers, choices
  from undone
  where not exists (select from private.waiting_work where id = undone.visit_id)
    and not exists (
      select
      from private.van_lines as other
      where (other.voter_id, other.day, other.result, other.answers)
          = (undone.voter_id, undone.day, undone.result, undone.answers)
        and other.support is not distinct from undone.support
        -- It has been told already, or a line that says the same stands for it.
        and case
          when other.kind = 'taken_back' then other.visit_id = undone.visit_id
          when undone.kind = 'repeat' then exists (select from private.visits where id = other.visit_id)
          else other.kind = 'repeat'
        end
    );
$function$;

create or replace function private.gather_van_lines (
  export uuid,
  visit_ids uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  last_place integer := private.last_van_place(export);
begin
  with due as (
    select
      visit, visit.id as visit_id, voter.id as voter_id, nullif(btrim(van_id), '') as van_id, visited_at, result,
      support, answers as choices
    from private.visits as visit
    left join private.people_of(visit) as voter on true
    where visit.id = any (visit_ids)
      and not exists (select from private.amendments where visit_id = visit.id)
      and not exists (
        select
        from private.van_lines as sent
        where (sent.voter_id, sent.visit_id) = (voter.id, visit.id) and visit.answers in (sent.choices, '[]')
        -- A look-up for each, however many have gone before.
        offset 0
      )
  ), worded as materialized (
    select
      *, private.campaign_day(visited_at) as day,
      case when result = 'canvassed' then private.answers_in_words(visit) else '{}' end as answers
    from due
    where van_id is not null
  ), written as (
    insert into private.van_lines (
      export_id, place, kind, visit_id, voter_id, van_id, day, result, support, answers, choices
    )
    select
      export,
      last_place + row_number() over (order by visited_at, visit_id, van_id),
      case when (
        select (sent.result, sent.support, sent.answers) is not distinct from (worded.result, worded.support, worded.answers)
          and sent.kind <> 'taken_back'
          and not exists (select from private.standing_visits where id = sent.visit_id)
        from private.van_lines as sent
        join private.van_exports as earlier on earlier.id = export_id
        where (sent.voter_id, sent.day) = (worded.voter_id, worded.day)
        order by made_at desc, place desc
        limit 1
      ) then 'repeat' else 'result' end,
      visit_id, voter_id, van_id, day, result, support, answers, choices
    from worded
  )
  update private.van_exports
  set
    without_id = without_id + (select count(*) from due where voter_id is not null and van_id is null),
    unlisted = unlisted + (select count(*) from due where voter_id is null)
  where id = export;
end;
$function$;

create or replace function private.given_addresses (
  members uuid[]
)
  returns SETOF text
  language plpgsql
  stable
  rows 2
  set search_path to ''
  AS $function$
begin
  return query
  select given
  from private.records, unnest(array[email, phone]) as given
  where id = any (members) and given is not null
  union
  select jsonb_array_elements(phones) ->> 'number' from private.voters where id = any (members);
end;
$function$;

create or replace function private.hand_on (
  gone uuid,
  heir uuid
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  update private.staff_notes set record_id = heir where record_id = gone;
  update private.support_reports set record_id = heir where record_id = gone;
  insert into private.tags select heir, tag from private.tags where record_id = gone on conflict do nothing;
  insert into private.frozen_members (list_id, edition, record_id)
  select list_id, edition, heir from private.frozen_members where record_id = gone
  on conflict do nothing;
  insert into private.ties
  select heir, other_id, how from private.ties_of(gone) where other_id <> heir
  on conflict do nothing;
  select private.mark_different(array[heir], array(
    select other_id from private.different_people where one_id = gone
    union all
    select one_id from private.different_people where other_id = gone
  ));
$function$;

create or replace function private.has_shape (
  value jsonb,
  shape jsonb
)
  returns boolean
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
declare
  kind text := shape #>> '{}';
  written text := value #>> '{}';
begin
  if jsonb_typeof(shape) in ('array', 'object') and jsonb_typeof(value) is distinct from jsonb_typeof(shape) then
    return false;
  elsif jsonb_typeof(shape) = 'array' then
    return not exists (select from jsonb_array_elements(value) as item where not private.has_shape(item, shape -> 0));
  elsif jsonb_typeof(shape) = 'object' then
    return value - array(select rtrim(jsonb_object_keys(shape), '?')) = '{}' and not exists (
      select
      from jsonb_each(shape) as part (key, wanted), rtrim(key, '?') as name
      where (value ? name or key = name) and not private.has_shape(value -> name, wanted)
    );
  elsif kind = 'outline' then
    return private.has_shape(value, '[["number"]]') and value -> 2 is not null
      and not jsonb_path_exists(value, 'strict $[*] ? (@.size() != 2)', silent => true);
  elsif jsonb_typeof(value) is distinct from (case when kind in ('number', 'whole') then 'number' else 'string' end) then
    return false;
  end if;

  return case kind
    when 'text' then true
    when 'number' then written ~ '^-?[0-9]{1,15}([.][0-9]{1,30})?$'
    when 'whole' then written ~ '^[0-9]{1,4}$'
    when 'id' then written ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
    when 'day' then written ~ '^[12][0-9]{3}-(0[1-9]|1[0-2])-[0-3][0-9]$'
      and to_char(to_date(left(written, 7), 'YYYY-MM') + right(written, 2)::integer - 1, 'YYYY-MM-DD') = written
    else written = any (string_to_array(kind, '|'))
  end;
end;
$function$;

create or replace function private.home_at (
  door private.doors
)
  returns jsonb
  language sql
  stable
RETURN
  jsonb_build_object('house_number', (door).house_number, 'street', (door).street, 'unit',
  (door).unit, 'city', (door).city, 'zip_code', (door).zip_code);

create or replace function private.household_key (
  line text,
  city text,
  zip_code text
)
  returns text
  language plpgsql
  immutable
  parallel safe
  set search_path to ''
  AS $function$
declare
  unit_words constant text := '(?:(?:APARTMENT|APT|UNIT|SUITE|STE|LOT|TRLR|ROOM|RM)(?![A-Z])|#)';
  -- A comma before a unit, a box or a house number does not end the street's line.
  whole text := regexp_replace(upper(btrim(line)), ',\s*(?=' || unit_words || '|P[ .]*O\M|BOX|\d+ \w)', ' ', 'g');
  street_line text := btrim(case
    -- With no comma, the town that is known marks where the street ends.
    when city <> '' and whole ~ '^[^,]* \d{5}(-\d{4})?$'
      then regexp_replace(whole, ' ' || regexp_replace(upper(city), '\W', '.', 'g') || '( [A-Z]+)? [0-9-]+$', '')
    else split_part(whole, ',', 1)
  end);
  house_number text := coalesce(substring(street_line from '^\d\S*(?: 1/2)?'), '');
  unit text := coalesce(substring(street_line from ' (' || unit_words || '.*)$'), '');
  zip text := left(coalesce(nullif(zip_code, ''), substring(whole from '(?<!BOX)[ ,](\d{5})(?:-\d{4})?$'), ''), 5);
  town text := coalesce(nullif(city, ''), regexp_replace(split_part(whole, ',', 2), '( [A-Z]{2})?[ 0-9-]*$', ''));
  street text := substr(left(street_line, length(street_line) - length(unit)), length(house_number) + 1);
begin
  if house_number = '' and (street_line !~ '\d' or street_line ~ '^\D*\d{5}$' and street_line !~ 'BOX') or street = '' then
    return null;
  end if;
  return zip || '|' || private.door_key(house_number, street, unit, town, zip);
end;
$function$;

create or replace function private.imported_digests (
  person private.imported_people
)
  returns bytea[]
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  return array_remove(array[
    person.likeness,
    private.hash_secret(private.fold(person.name) || '|' || private.street_key(split_part(person.address, ',', 1)))
  ], null);
end;
$function$;

create or replace function private.in_capitals (
  decomposed text
)
  returns text
  language sql
  immutable
  parallel safe
RETURN translate(upper((decomposed collate "C")), 'æðøþđħłŋœ'::text, 'ÆÐØÞĐĦŁŊŒ'::text);

create or replace function private.in_set (
  value text,
  query text
)
  returns text
  language sql
  immutable
RETURN format('(%s in (select unnest(array(%s)))) is true'::text, value, query);

create or replace function private.in_small_letters (
  decomposed text
)
  returns text
  language sql
  immutable
  parallel safe
RETURN translate(lower((decomposed collate "C")), 'ÆÐØÞĐĦŁŊŒ'::text, 'æðøþđħłŋœ'::text);

create or replace function private.is_among (
  value text,
  choices jsonb
)
  returns boolean
  language sql
  immutable
  parallel safe
  AS $function$
  select value = any (private.texts(choices)) or value is null and choices ? 'none';
$function$;

create or replace function private.is_batch_due()
  returns boolean
  language sql
RETURN ((clock_timestamp() - statement_timestamp()) > '00:00:03'::interval);

create or replace function private.is_between (
  value anyelement,
  low anyelement,
  high anyelement
)
  returns boolean
  language sql
  immutable
  parallel safe
  AS $function$
  select value is not null and (low is null or value >= low) and (high is null or value <= high);
$function$;

create or replace function private.is_mailing_address (
  address jsonb
)
  returns boolean
  language sql
  immutable
RETURN
  ((jsonb_typeof(address) = 'object'::text) AND (address ?& '{street,city,state,zip_code}'::text[])
  AND ((address - '{street,city,state,zip_code}'::text[]) = '{}'::jsonb) AND
  (not (address @? 'strict $.*?(@.type() != "string")'::jsonpath)) AND
  (char_length((address)::text) <= 1500));

create or replace function private.is_other_county (
  one text,
  other text
)
  returns boolean
  language sql
  immutable
RETURN CASE when (private.county_key(one) <> ''::text) THEN
  (private.county_key(other) <> all (ARRAY[''::text, private.county_key(one)])) ELSE
  ((one ~ '^[0-9]+$'::text) AND (other ~ '^[0-9]+$'::text) AND (ltrim(one, '0'::text) <>
  ltrim(other, '0'::text))) end;

create or replace function private.is_phone_list (
  phones jsonb
)
  returns boolean
  language sql
  immutable
RETURN
  ((((phones)::text collate "C") ~
  '^\[(?:\{"kind": "(?:mobile|home|work|unknown)", "number": "[^"]+"\}(?:, )?)*\]$'::text) AND
  (octet_length((phones)::text) <= 2000));

create or replace function private.has_sound_facts (
  given private.listed_row
)
  returns boolean
  language sql
  immutable
RETURN
  (COALESCE(((given).sex = ANY (ARRAY['F'::text, 'M'::text, 'X'::text])), true) AND
  COALESCE(((given).status = ANY (ARRAY['active'::text, 'inactive'::text, 'pending'::text,
  'cancelled'::text])),
  true) AND COALESCE((((given).birth_year >= 1900) AND ((given).birth_year <= 2200)), true) AND
  COALESCE((((given).registered_on >= '1800-01-01'::date) AND ((given).registered_on <=
  '2200-01-01'::date)),
  true) AND
  (GREATEST(char_length((given).congressional), char_length((given).state_senate),
  char_length((given).state_house),
  0) <= 100) AND
  (((given).mailing_address is null) or private.is_mailing_address((given).mailing_address)) AND
  (((given).phones is null) or private.is_phone_list((given).phones)) AND
  (((given).votes is null) or ((pg_column_size((given).votes) <= 10000) AND ((((given).votes)::text
  collate "C") ~ '^\{(?:"[0-9]{4}-[01][0-9]-[0-3][0-9]": "[PAEVU][A-Z]?"(?:, )?)*\}$'::text))) AND
  (((given).extras is null) or ((jsonb_typeof((given).extras) = 'object'::text) AND (not
  ((given).extras @? 'strict $.*?(@.type() != "string")'::jsonpath)) AND
  (char_length(((given).extras)::text) <= 40000))));

create or replace function private.is_textable (
  phone text
)
  returns boolean
  language sql
  immutable
  parallel safe
RETURN (translate(phone, ' ().-'::text, ''::text) ~ '^(\+?1)?[2-9][0-9]{9}$'::text);

create or replace function private.is_to_reach (
  voter private.voters
)
  returns boolean
  language sql
  immutable
RETURN (((voter).left_at is null) AND ((voter).ballot is DISTINCT from 'returned'::text));

create or replace function private.is_with_someone_else (
  voter_id uuid,
  result text,
  is_unlisted boolean
)
  returns boolean
  language sql
  immutable
  parallel safe
RETURN ((voter_id is null) AND ((result = 'canvassed'::text) or (is_unlisted is TRUE)));

create or replace function private.gone_as (
  door uuid,
  voter uuid
)
  returns table (
    result text
  )
  language sql
  stable
  rows 1
BEGIN ATOMIC
 select latest.result
    from ( select visits.result,
             visits.door_id
            from private.visits
           where
             (((visits.voter_id = gone_as.voter) AND (visits.result = ANY (ARRAY['moved'::text,
             'deceased'::text,
             'canvassed'::text,
             'refused'::text]))) or
             ((visits.door_id = gone_as.door) AND (visits.voter_id is null) AND (visits.result = ANY
             (ARRAY['moved'::text, 'deceased'::text])) AND
             (not private.is_with_someone_else(visits.voter_id, visits.result, visits.is_unlisted))
             AND (exists ( select
                    from private.turf_doors
                   where
                     ((turf_doors.id = visits.turf_door_id) AND (gone_as.voter = ANY
                     (turf_doors.voter_ids)))))))
           ORDER by visits.visited_at desc, visits.id
          limit 1) latest
   where
     ((latest.result = 'deceased'::text) or ((latest.result = 'moved'::text) AND (latest.door_id =
     gone_as.door)));
end;

create or replace function private.judge_people_row (
  person private.imported_people,
  OUT fate text,
  OUT voters uuid[],
  OUT doubt text
)
  returns record
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  voters := array(
    select id from private.voter_ids where (kind, key) = ('regn_num', private.id_key(person.regn_num))
    union
    select id from private.voter_ids where (kind, key) = ('van_id', private.id_key(person.van_id))
  );
  -- An id can be mistyped, or be the spouse's.
  if cardinality(voters) > 1 then
    doubt := 'another_fits';
  elsif person.name is not null then
    select
      case
        -- A file may give a surname alone.
        when private.plain(person.name) <> private.plain(last_name)
          then private.name_doubt(person.name, private.name_of_voter(voter))
      end
    into doubt
    from private.voters as voter
    where id = voters[1];
  end if;

  fate := case
    when private.was_erased_before(person, voters <> '{}' and doubt is null) then 'erased'
    when doubt is not null then 'doubted'
    when voters <> '{}' then 'linked'
    when num_nonnulls(person.regn_num, person.van_id) = 0 then 'to_match'
    when num_nonnulls(person.name, person.email, person.phone) = 0 then 'nobody'
    else 'unknown_id'
  end;
end;
$function$;

create or replace function private.keys_of (
  members uuid[]
)
  returns text[]
  language sql
  stable
  set search_path to ''
  AS $function$
  select array(
    select private.address_key(given)
    from private.given_addresses(members) as given
    where private.is_email(given) or private.is_phone(given)
    union
    select answer.address
    from public.profiles, private.own_answer(user_id, 'text') as answer
    where user_id = any (members) and answer.id is not null
  );
$function$;

create or replace function private.label_batch (
  is_for_new_doors boolean
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  lines integer[] := array(
    select line
    from pg_temp.batch
    where label_id is null and outcome <> 'skipped' and not is_cancelled and (is_for_new_doors or door_id is not null)
  );
  new_labels integer[];
begin
  if lines = '{}' then
    return;
  end if;

  with added as (
    insert into private.precinct_labels (county, precinct, city, zip_code)
    select distinct wanted.*
    from pg_temp.batch, private.label_of(given) as wanted
    where line = any (lines)
    on conflict do nothing
    returning id
  )
  select array_agg(id) into new_labels from added;
  perform private.match_labels(new_labels);

  update pg_temp.batch
  set label_id = (
    select id
    from private.label_of(given) as wanted
    join private.precinct_labels using (county, precinct, city, zip_code)
  )
  where line = any (lines);
end;
$function$;

create or replace function private.label_of (
  given private.listed_row
)
  returns table (
    county text,
    precinct text,
    city text,
    zip_code text
  )
  language sql
  immutable
  rows 1
BEGIN ATOMIC
 select (label_of.given).county
  AS county,
     (label_of.given).precinct AS precinct,
         CASE
             WHEN label.is_whole THEN ''::text
             ELSE upper((label_of.given).city)
         END AS upper,
         CASE
             WHEN label.is_whole THEN ''::text
             ELSE (label_of.given).zip_code
         END AS zip_code
    FROM ( SELECT (((label_of.given).precinct <> ''::text) AND (upper(((label_of.given).county COLLATE "C")) <> lower(((label_of.given).county COLLATE "C")))) AS "?column?") label(is_whole);
END;

create or replace function private.last_elections (
  wanted_kind text,
  how_many integer
)
  returns text[]
  language sql
  stable
  set search_path to ''
  AS $function$
  with sample as materialized (
    select votes from private.voters where votes is not null order by id limit 1000
  ), held as (
    select day, (select count(*) from sample where votes ? day) as turnout
    from (
      select to_char(day, 'YYYY-MM-DD')
      from private.elections
      where kind = wanted_kind
        and day <= private.campaign_day(now())
        and (kind <> 'general' or to_char(day, 'ID MM DD') ~ '^2 11 0[2-8]$')
      offset 0
    ) as past (day)
  )
  select array(
    select day
    from held
    where wanted_kind not in ('general', 'primary') or turnout * 50 >= (select max(turnout) from held)
    order by day desc
    limit how_many
  );
$function$;

create or replace function private.last_result (
  door uuid,
  voter uuid
)
  returns table (
    result text
  )
  language sql
  stable
  parallel safe
  rows 1
BEGIN ATOMIC
 select visits.result
    from private.visits
   where
     ((visits.door_id = last_result.door) AND ((visits.voter_id = last_result.voter) or
     ((visits.voter_id is null) AND ((last_result.voter is null) or (not
     private.is_with_someone_else(visits.voter_id, visits.result, visits.is_unlisted))))))
   ORDER by visits.visited_at desc, visits.id
  limit 1;
end;

create or replace function private.last_van_place (
  export uuid
)
  returns integer
  language sql
  stable
RETURN (select COALESCE(max(van_lines.place), 0) as "coalesce" from private.van_lines
  where (van_lines.export_id = last_van_place.export));

create or replace function private.latest_ballot_day()
  returns date
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select max(as_of) from private.markings where election_id = (private.current_election()).id and taken_back_at is null
  );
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

  -- What the campaign has learned
  -- With "none" among the choices, it asks for those who gave none of the others.
  ('support', '["1|2|3|4|5|none"]', $$(VALUE ? 'none') <> $$ || private.on_latest(
    'table private.support_words', 'stated_at desc, id', $$(VALUE ? support::text) <> (VALUE ? 'none')$$
  )),
  ('answer', '{"question": "text", "choices": ["text"]}', private.in_set('person.id', $$
    select voter_id
    from private.last_answers
    where question = VALUE ->> 'question' and choice = any (private.texts(VALUE -> 'choices'))
      and (RECORDS is null or voter_id = any (RECORDS))$$)),
  ('last_result',
    '["not_home|canvassed|refused|moved|deceased|inaccessible|come_back|language_barrier|do_not_walk|none"]', $$
    coalesce((select result from private.last_result(person.door_id, person.voter_id)), 'none')
      = any (private.texts(VALUE))$$),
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
  ('tag', '["text"]',
    private.on_any_record('select record_id from private.tags where tag = any (private.lower_texts(VALUE))')),
  -- With no `members`, by anyone.
  ('known_by', '{"members?": ["id"]}', private.on_any_record($$
    select id as record_id
    from public.supporter_contacts
    where is_personal and archived_at is null and supporter_id is not null
      and coalesce(supporter_id = any (nullif(private.texts(VALUE -> 'members'), '{}')::uuid[]), not VALUE ? 'members')
    $$)),
  ('source', '["voter|account|contact|lead|petition|volunteer|card|message|press|subscription|imported"]', $$
    person.kind = any (private.texts(VALUE)) or $$ || private.on_any_record($$
      select id as record_id
      from private.records
      where kind = any (private.texts(VALUE)) and kind <> 'voter' and not is_archived$$)),
  ('event', '["id"]', private.on_any_record($$
    select id as record_id
    from public.supporter_contacts
    where event_id = any (private.texts(VALUE)::uuid[]) and archived_at is null$$)),
  ('import', '["id"]', private.on_any_record($$
    select id as record_id from private.imported_people where import_id = any (private.texts(VALUE)::uuid[])$$)),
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

create or replace function private.link_by_id (
  person private.imported_people,
  voters uuid[],
  doubt text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if doubt is null then
    perform private.link(person.id, voter, 'voter_id') from unnest(voters) as voter;
  else
    insert into private.suggestions (record_id, other_id, score, evidence)
    select person.id, unnest(voters), 10, array['same_voter_id', doubt]
    on conflict do nothing;
  end if;
end;
$function$;

create or replace function private.link_to_twin (
  person private.imported_people
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  -- Two rows with only a name and a town may be namesakes, unless they are the same line of a file.
  perform private.link(person.id, id, 'same_row')
  from (
    select id
    from private.imported_people
    where likeness = person.likeness
      and id <> person.id
      and (num_nonnulls(email, phone, address, regn_num, van_id) > 0 or place = person.place)
    order by created_at, place
    limit 1
  ) as twin;
end;
$function$;

create or replace function private.list_members (
  filter jsonb
)
  returns table (
    id uuid,
    voter_id uuid,
    door_id uuid,
    precinct_id uuid
  )
  language plpgsql
  stable
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  checked jsonb := private.checked_filter(filter);
begin
  return query execute format(
    'select id, voter_id, door_id, precinct_id from (%s) as member', private.list_query(checked)
  ) using checked;
end;
$function$;

create or replace function private.list_query (
  checked jsonb
)
  returns text
  language sql
  stable
RETURN
  ('select * from private.listable_people as person where '::text || private.condition_of(checked));

create or replace function private.list_step (
  filter jsonb,
  after uuid,
  step integer,
  OUT people uuid[],
  OUT reached uuid
)
  returns record
  language plpgsql
  stable
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  checked jsonb := private.checked_filter(filter);
begin
  if (step between 1 and 20000) is not true then
    raise sqlstate 'PT400' using message = 'A step takes 1 to 20,000 voters.';
  end if;
  execute 'select id from private.voters where $1 is null or id > $1 order by id offset $2 limit 1'
  into reached using after, step - 1;
  execute format(
    'select array(select id from (%s) as member where ($2 is null or id > $2) and ($3 is null or id <= $3) order by id)',
    private.list_query(checked)
  ) into people using checked, after, reached;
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
  list private.lists;
begin
  perform private.require_permission('lists.manage');
  perform private.lock_lists();
  select * into list from private.lists where id = list_id for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'This list has been deleted.';
  end if;
  return list;
end;
$function$;

create or replace function private.lists_naming (
  list_id uuid
)
  returns SETOF private.lists
  language sql
  stable
  set search_path to ''
  AS $function$
  select *
  from private.lists
  where jsonb_path_exists(filter, 'lax $.**.in_list ? (@ == $id)', jsonb_build_object('id', list_id));
$function$;

create or replace function private.lock_departure (
  named integer
)
  returns private.voter_departures
  language plpgsql
  set search_path to ''
  AS $function$
declare
  departure private.voter_departures;
begin
  perform private.require_list_keeper();
  perform private.lock_voter_list();
  select * into departure from private.voter_departures where id = named;
  if not found then
    raise sqlstate 'PT404' using message = 'No voters were taken off the list under that number.';
  end if;
  return departure;
end;
$function$;

create or replace function private.lock_lists()
  returns void
  language sql
  set search_path to ''
  AS $function$
  select pg_advisory_xact_lock(hashtextextended('lists', 0));
$function$;

create or replace function private.lock_open_marking (
  named integer
)
  returns private.markings
  language plpgsql
  set search_path to ''
  AS $function$
declare
  marking private.markings := private.lock_marking(named);
begin
  if marking.taken_back_at is not null then
    raise sqlstate 'PT409' using message = 'This file has been taken back.';
  end if;
  return marking;
end;
$function$;

create or replace function private.lock_people_import (
  named uuid
)
  returns private.people_imports
  language plpgsql
  set search_path to ''
  AS $function$
declare
  source private.people_imports;
begin
  perform private.require_people_importer();
  perform private.lock_links();
  select * into source from private.people_imports where id = named;
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such import.';
  end if;
  return source;
end;
$function$;

create or replace function private.lower_texts (
  value jsonb
)
  returns text[]
  language sql
  immutable
  parallel safe
RETURN ARRAY(select lower(btrim(jsonb_array_elements_text(value))) as lower);

create or replace function private.make_current (
  election integer
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  update private.ballot_elections
  set turn = coalesce((private.current_election()).turn, 0) + 1
  where id = election;
$function$;

create or replace function private.match_batch (
  run private.voter_imports,
  voters jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform private.stage_batch(run, voters);
  perform private.check_batch();
  perform private.match_by_name(run);
  perform private.skip_repeated_rows(run);
  perform private.skip_unwanted_rows();
end;
$function$;

create or replace function private.match_by_name (
  run private.voter_imports
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update pg_temp.batch as listed
  set (voter_id, is_guess, seen) = (
    select
      id, not is_exact or num_nonnulls(regn_key, van_key) > 0,
      (select seen from private.sightings as seen where seen.voter_id = voter.id)
    from private.voters as voter,
      lateral (
        select private.name_key(voter.middle_name || '|' || voter.name_suffix)
          = private.name_key((given).middle_name || '|' || (given).name_suffix)
      ) as names (is_exact)
    where voter.door_id = listed.door_id
      and (voter.regn_num is null or regn_key is null)
      and (voter.van_id is null or van_key is null)
      and private.name_key(voter.first_name || voter.last_name)
        = private.name_key((given).first_name || (given).last_name)
      and ('' in (voter.middle_name, (given).middle_name)
        or upper(left(voter.middle_name, 1)) = upper(left((given).middle_name, 1)))
      and ('' in (voter.name_suffix, (given).name_suffix)
        or private.name_key(voter.name_suffix) = private.name_key((given).name_suffix))
    order by is_exact desc, left_at is not null, num_nonnulls(voter.regn_num, voter.van_id), id
    limit 1
  )
  where voter_id is null
    and door_id is not null
    -- Nobody with a registration number can be a row that has another.
    and (regn_key is null or exists (select from private.voters where door_id = listed.door_id and regn_num is null offset 0));
  if not found then
    return;
  end if;

  -- A father and a son can both look like one voter. The surer row has him, and the other is new.
  update pg_temp.batch
  set voter_id = null, seen = null
  where is_guess
    and (
      (seen).import_id = run.id and not (seen).is_cancelled
      or line not in (
        select distinct on (voter_id) line from pg_temp.batch order by voter_id, is_cancelled, is_guess, line
      )
    );
end;
$function$;

create or replace function private.merged_phones (
  stored jsonb,
  given jsonb
)
  returns jsonb
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  return (
    select jsonb_agg(phone order by place)
    from (
      select (array_agg(phone order by phone ->> 'kind' = 'unknown', place))[1] as phone, min(place) as place
      from jsonb_array_elements(given || stored) with ordinality as listed (phone, place)
      group by private.address_key(phone ->> 'number')
      order by place
      limit 20
    ) as kept
  );
end;
$function$;

create or replace function private.merged_voter (
  voter private.voters,
  given private.listed_row,
  has_mailing boolean
)
  returns table (
    regn_num text,
    van_id text,
    first_name text,
    middle_name text,
    last_name text,
    name_suffix text,
    phone text,
    party text,
    birth_year smallint,
    sex text,
    registered_on date,
    status text,
    congressional text,
    state_senate text,
    state_house text,
    mailing_address jsonb,
    phones jsonb,
    votes jsonb,
    extras jsonb,
    change text
  )
  language sql
  immutable
  rows 1
  AS $function$
  select
    merged.*,
    case
      when (voter.first_name, voter.last_name) <> (first_name, last_name)
        and upper(voter.first_name || ' ' || voter.last_name) <> upper(first_name || ' ' || last_name) then 'renamed'
      when (
        voter.regn_num, voter.van_id, voter.first_name, voter.middle_name, voter.last_name, voter.name_suffix,
        voter.phone, voter.party, voter.birth_year, voter.sex, voter.registered_on, voter.status,
        voter.congressional, voter.state_senate, voter.state_house,
        voter.mailing_address, voter.phones, voter.votes, voter.extras
      ) is distinct from (
        regn_num, van_id, first_name, middle_name, last_name, name_suffix,
        phone, party, birth_year, sex, registered_on, status,
        congressional, state_senate, state_house,
        mailing_address, phones, votes, extras
      ) then 'updated'
    end
  from (
    select
      private.newer_id(voter.regn_num, given.regn_num) as regn_num,
      private.newer_id(voter.van_id, given.van_id) as van_id,
      given.first_name,
      -- "M." says no more than "Martin", nor "Jr." than "Jr".
      case
        when rtrim(given.middle_name, '.') not in ('', left(voter.middle_name, 1)) then given.middle_name
        else voter.middle_name
      end as middle_name,
      given.last_name,
      case
        when rtrim(given.name_suffix, '.') not in ('', rtrim(voter.name_suffix, '.')) then given.name_suffix
        else voter.name_suffix
      end as name_suffix,
      coalesce(given.phone, voter.phone) as phone,
      coalesce(given.party, voter.party) as party,
      coalesce(given.birth_year, voter.birth_year) as birth_year,
      coalesce(given.sex, voter.sex) as sex,
      coalesce(
        private.without_birth_date(given.registered_on, coalesce(given.birth_year, voter.birth_year)),
        voter.registered_on
      ) as registered_on,
      coalesce(given.status, voter.status) as status,
      coalesce(given.congressional, voter.congressional) as congressional,
      coalesce(given.state_senate, voter.state_senate) as state_senate,
      coalesce(given.state_house, voter.state_house) as state_house,
      case when has_mailing then given.mailing_address else voter.mailing_address end as mailing_address,
      case
        when given.phones is null or given.phones = '[]' or given.phones = voter.phones then voter.phones
        when voter.phones is not null then private.merged_phones(voter.phones, given.phones)
        when voter.phone is null or voter.phone = given.phone then given.phones
        else private.merged_phones(
          jsonb_build_array(jsonb_build_object('number', voter.phone, 'kind', 'unknown')), given.phones
        )
      end as phones,
      case
        when given.votes is null or given.votes = '{}' or voter.votes @> given.votes then voter.votes
        when voter.votes is null or given.votes @> voter.votes then given.votes
        else private.merged_votes(voter.votes, given.votes)
      end as votes,
      case
        when given.extras is null or voter.extras @> given.extras then voter.extras
        else nullif(coalesce(voter.extras, '{}') || coalesce(
          private.without_birth_dates(given.extras, coalesce(given.birth_year, voter.birth_year, 0::smallint)), '{}'
        ), '{}')
      end as extras
  ) as merged;
$function$;

create or replace function private.merged_votes (
  stored jsonb,
  given jsonb
)
  returns jsonb
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  return stored || (
    select coalesce(jsonb_object_agg(day, case
      when stored ->> day is null then vote
      else coalesce(nullif(left(vote, 1), 'U'), left(stored ->> day, 1))
        || coalesce(nullif(substr(vote, 2), ''), substr(stored ->> day, 2))
    end), '{}')
    from jsonb_each_text(given) as listed (day, vote)
  );
end;
$function$;

create or replace function private.name_as_filed (
  voter private.voters
)
  returns text
  language sql
  immutable
RETURN
  btrim((((((voter).first_name || ' '::text) || (voter).last_name) || ' '::text) ||
  (voter).name_suffix));

create or replace function private.name_digest (
  voter private.voters
)
  returns bytea
  language sql
  immutable
RETURN private.hash_secret(private.fold(private.name_as_filed(voter)));

create or replace function private.newer_id (
  stored text,
  given text
)
  returns text
  language sql
  immutable
RETURN CASE when (stored = given) THEN stored when
  ((stored is null) or (private.id_key(stored) <> private.id_key(given))) THEN given ELSE stored end;

create or replace function private.newest_list_start (
  file_count integer
)
  returns timestamp with time zone
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  newest private.voter_imports;
  starts timestamptz[] := array(
    select started_at from private.voter_imports where list_began_at is not null order by started_at desc
  );
begin
  if file_count not between 1 and cardinality(starts) then
    raise sqlstate 'PT400' using message = format('The number of files to compare with can be at most %s.', cardinality(starts));
  end if;
  select * into newest from private.voter_imports order by started_at desc limit 1;
  return case when newest.finished_at is not null then coalesce(starts[file_count], newest.list_began_at) end;
end;
$function$;

create or replace function private.note_sightings (
  run private.voter_imports,
  problems jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  -- The list's lock keeps each where it was found, and this is much quicker than finding it again.
  update private.sightings as stored
  set
    (import_id, line, seen_at) = (run.id, listed.line, now()),
    is_cancelled = case when has_status then listed.is_cancelled else stored.is_cancelled end
  from pg_temp.batch as listed
  where stored.ctid = seen_place and outcome <> 'skipped';

  insert into private.sightings (voter_id, import_id, line, is_cancelled)
  select voter_id, run.id, line, case when has_status then is_cancelled else coalesce((seen).is_cancelled, false) end
  from pg_temp.batch
  where voter_id is not null and seen_place is null and outcome <> 'skipped'
  on conflict (voter_id) do update
  set (import_id, line, is_cancelled, seen_at) = (excluded.import_id, excluded.line, excluded.is_cancelled, excluded.seen_at);

  -- The file has them, though their row could not be used.
  insert into private.sightings (voter_id)
  select distinct voter.id
  from jsonb_to_recordset(problems) as problem (regn_num text, van_id text),
    private.voter_with_ids(problem.regn_num, problem.van_id) as voter
  on conflict (voter_id) do update
  set seen_at = excluded.seen_at;
end;
$function$;

create or replace function private.numbers_in (
  phones jsonb
)
  returns SETOF text
  language plpgsql
  immutable
  parallel safe
  rows 2
  set search_path to ''
  AS $function$
begin
  for place in 0 .. jsonb_array_length(phones) - 1 loop
    return next phones -> place ->> 'number';
  end loop;
end;
$function$;

create or replace function private.on_any_record (
  source text
)
  returns text
  language sql
  immutable
RETURN
  private.in_set('person.id'::text, format('select person from (%s) as known'::text,
  private.by_person(source)));

create or replace function private.on_latest (
  source text,
  latest_first text,
  test text
)
  returns text
  language sql
  immutable
RETURN
  private.in_set('person.id'::text,
  format('select person from (select distinct on (person) * from (%s) as known order by person, %s) as latest where %s'::text, private.by_person(source), latest_first, test));

create or replace function private.ordinary_case (
  name text
)
  returns text
  language plpgsql
  immutable
  parallel safe
  strict
  set search_path to ''
  AS $function$
declare
  letters text;
begin
  -- Nearly every name in a list takes this way, which is ten times as quick.
  if name collate "C" !~ '[^A-Z ''-]|MC|II|IV\M|MD|DDS' then
    return initcap(name collate "C");
  end if;

  letters := replace(normalize(name, nfd), 'Mc', 'MC');
  if letters <> private.in_capitals(letters) and letters <> private.in_small_letters(letters) then
    return name;
  end if;
  return normalize(
    array_to_string(array(
      select case
        when word ~ '^(ii|iii|iv|vii|viii|md|dds)[.,]? *$' then private.in_capitals(word)
        else private.in_capitals(left(word, 1)) || substr(word, 2)
      end
      from regexp_split_to_table(private.in_small_letters(letters), '(?<=[- ''\u2019.("/]|^mc|[- (]mc)') as word
    ), ''),
    nfc
  );
end;
$function$;

create or replace function private.name_of_voter (
  voter private.voters
)
  returns text
  language sql
  immutable
  parallel safe
RETURN
  btrim((private.ordinary_case((((voter).first_name || ' '::text) || (voter).last_name)) || CASE
  when ((voter).name_suffix = ''::text) THEN ''::text ELSE
  (' '::text || private.ordinary_case((voter).name_suffix)) end));

create or replace function private.is_name_of (
  voter private.voters,
  seen text
)
  returns boolean
  language sql
  immutable
RETURN
  (private.fold(seen) = ANY (ARRAY[private.fold(private.name_of_voter(voter)),
  private.fold(private.name_as_filed(voter))]));

create or replace function private.names_of_voters (
  ids uuid[]
)
  returns text[]
  language sql
  stable
RETURN ARRAY(select private.name_of_voter(voter.*) as name_of_voter from private.voters voter
  where (voter.id = ANY (names_of_voters.ids)) ORDER by (private.name_of_voter(voter.*)));

create or replace function private.outdates (
  said private.ballots,
  stood private.ballots,
  is_repeat boolean
)
  returns boolean
  language sql
  immutable
RETURN
  (((stood).voter_id is null) or ((said).as_of is null) or ((said).as_of > (stood).as_of) or
  COALESCE((GREATEST((said).requested_on, (said).sent_on, (said).returned_on) >
  GREATEST((stood).requested_on, (stood).sent_on, (stood).returned_on)),
  false) or
  (COALESCE((GREATEST((said).requested_on, (said).sent_on, (said).returned_on) =
  GREATEST((stood).requested_on, (stood).sent_on, (stood).returned_on)),
  (COALESCE((stood).requested_on, (stood).sent_on, (stood).returned_on) is null)) AND
  (((said).as_of = (stood).as_of) or (((said).standing = ANY (ARRAY['rejected'::text,
  'void'::text])) AND (not is_repeat)))));

create or replace function private.outline (
  corners jsonb
)
  returns polygon
  language sql
  immutable
  parallel safe
RETURN (translate((corners)::text, '[]'::text, '()'::text))::polygon;

create or replace function private.own_list_export (
  export_id uuid
)
  returns private.list_exports
  language plpgsql
  set search_path to ''
  AS $function$
declare
  export private.list_exports;
begin
  select * into export
  from private.list_exports
  where id = export_id and started_by is not distinct from auth.uid() and started_at >= now() - interval '1 day';
  if not found then
    raise sqlstate 'PT404' using message = 'This export is no longer open. Start a new one.';
  end if;
  return export;
end;
$function$;

create or replace function private.own_list_id (
  round uuid
)
  returns uuid
  language sql
  immutable
RETURN (md5(('list of round '::text || (round)::text)))::uuid;

create or replace function private.particulars_of (
  record uuid,
  kind text
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  case kind
  when 'voter' then return (
    select jsonb_build_object(
      'regn_num', regn_num, 'van_id', van_id, 'party', party, 'birth_year', birth_year,
      'has_voted', ballot is not distinct from 'returned',
      'left_at', private.iso_time(left_at),
      'do_not_walk_since', (
        select private.iso_time(min(asked_at)) from private.closed_doors where door_id = voter.door_id
      )
    )
    from private.voters as voter
    where id = record
  );
  when 'account' then return (
    select jsonb_build_object(
      'is_verified', email_verified, 'is_active', is_active,
      'brought_in_by', (
        select private.byline(referrer.user_id)
        from public.referrals
        join public.activists as referrer on referrer.id = referrer_id
        where referred_id = activist.id
      )
    )
    from public.profiles
    join public.activists as activist using (user_id)
    where user_id = record
  );
  when 'contact' then return (
    select jsonb_build_object(
      'owner', private.byline(supporter_id), 'relationship', relationship, 'notes', notes, 'source', source,
      'status', status, 'do_not_contact', do_not_contact, 'is_personal', is_personal, 'placement', placement,
      -- The voter whom its owner confirmed, where the campaign's own links stood in the way.
      'taken_for', (
        select jsonb_build_object('id', voter.id, 'name', private.name_of_voter(voter))
        from private.friend_answers
        join private.voters as voter on voter.id = voter_id
        where (contact_id, answer, is_linked) = (record, 'confirmed', false) and voter.id <> private.person_of(record)
      )
    )
    from public.supporter_contacts
    where id = record
  );
  when 'imported' then return (
    select jsonb_build_object(
      'file_name', file_name, 'regn_num', regn_num, 'van_id', van_id, 'columns', coalesce(extras, '{}'),
      'refused', refused, 'is_deceased', is_deceased
    )
    from private.imported_people as person
    left join private.people_imports as source on source.id = import_id
    where person.id = record
  );
  else
    return null;
  end case;
end;
$function$;

create or replace function private.people_of (
  visit private.visits
)
  returns SETOF private.voters
  language sql
  stable
  rows 2
BEGIN ATOMIC
 select voters.id,
     voters.regn_num,
     voters.van_id,
     voters.door_id,
     voters.former_door_id,
     voters.first_name,
     voters.middle_name,
     voters.last_name,
     voters.name_suffix,
     voters.phone,
     voters.party,
     voters.birth_year,
     voters.ballot,
     voters.left_at,
     voters.sex,
     voters.registered_on,
     voters.status,
     voters.congressional,
     voters.state_senate,
     voters.state_house,
     voters.mailing_address,
     voters.phones,
     voters.votes,
     voters.extras
    from private.voters
   where (voters.id = ANY (
         CASE
             when
               private.is_with_someone_else((people_of.visit).voter_id, (people_of.visit).result,
               (people_of.visit).is_unlisted) THEN '{}'::uuid[]
             when ((people_of.visit).voter_id is null) THEN ( select turf_doors.voter_ids
                from private.turf_doors
               where (turf_doors.id = (people_of.visit).turf_door_id))
             ELSE ARRAY[(people_of.visit).voter_id]
         end));
end;

create or replace function private.gone_voters()
  returns SETOF uuid
  language sql
  stable
BEGIN ATOMIC
 select DISTINCT voter.id
    from ((private.visits visit
      CROSS JOIN LATERAL private.people_of(visit.*)
        voter(id, regn_num, van_id, door_id, former_door_id, first_name, middle_name, last_name,
        name_suffix,
        phone,
        party,
        birth_year,
        ballot,
        left_at,
        sex,
        registered_on,
        status, congressional, state_senate, state_house, mailing_address, phones, votes, extras))
      CROSS JOIN LATERAL private.gone_as(voter.door_id, voter.id) gone_as(result))
   where (visit.result = ANY (ARRAY['moved'::text, 'deceased'::text]));
end;

create or replace function private.phone_key (
  phone text
)
  returns text
  language sql
  immutable
  parallel safe
RETURN CASE when ((octet_length(phone) = 10) AND (ascii(phone) >= ascii('0'::text))) THEN phone when
  (octet_length(translate(phone, '-. ()+'::text, ''::text)) = 10) THEN
  translate(phone, '-. ()+'::text, ''::text) ELSE private.address_key(phone) end;

create or replace function private.phone_words (
  phones jsonb
)
  returns text[]
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
declare
  words text[];
begin
  for place in 0 .. jsonb_array_length(phones) - 1 loop
    words := words || coalesce('@' || right(private.address_key(phones -> place ->> 'number'), 7), '@');
  end loop;
  return words;
end;
$function$;

create or replace function private.place_of_election (
  named date
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  -- The files that follow the count come for some weeks after the day.
  days_of_counting constant integer := 45;
  -- The first ballots go overseas 45 days ahead.
  days_of_voting constant integer := 60;
  ours private.ballot_elections := private.current_election();
  today date := private.campaign_day(now());
begin
  if named is null or named = ours.day then
    return 'current';
  elsif named < today and named <= (select max(day) from private.elections) then
    return 'other';
  elsif ours.day is not null then
    return case when ours.day < least(named, today) then 'next' else 'other' end;
  elsif private.latest_ballot_day() > named + days_of_counting then
    return 'other';
  end if;

  -- Undated ballots that came back too early for this election were for the one before.
  return case
    when exists (select from private.ballot_elections where day = named) or (
      select avg((coalesce(returned_on, noted_at::date) < named - days_of_voting)::integer) > 0.5
      from private.ballots
      where (election_id, standing) = (ours.id, 'returned')
    ) then 'next'
    else 'current'
  end;
end;
$function$;

create or replace function private.places_in_counties (
  names text[]
)
  returns jsonb
  language sql
  stable
  set search_path to ''
  AS $function$
  with labeled as (
    table private.label_counties
  ), wanted as (
    select ltrim(btrim(name), '0') as as_given, nullif(private.county_key(name), '') as key from unnest(names) as name
  ), found as (
    select *
    from labeled
    where key in (select key from wanted) or as_given <> '' and as_given in (select as_given from wanted)
  )
  select jsonb_build_object(
    'labels', array(select unnest(label_ids) from found),
    'precincts', array(
      select unnest(ids)
      from (select county, array_agg(id) as ids from public.precincts group by county) as counties
      where private.county_key(county) in (select key from wanted union select key from found)
    )
  );
$function$;

create or replace function private.plan_households (
  export uuid,
  people uuid[],
  others uuid[],
  page_size integer
)
  returns jsonb
  language plpgsql
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  counts jsonb;
begin
  with addressee as (
    select
      id, household collate "C",
      case
        when id in (select private.gone_voters()) then 'gone'
        when id in (select id from private.unreachable_people where refuses_mail) then 'no_mail'
        when id in (
          select coalesce(person_id, contact.id)
          from public.supporter_contacts as contact
          left join private.links on record_id = contact.id
          where do_not_contact and archived_at is null
        ) then 'no_mail'
        when household is null then 'no_address'
      end as left_out
    from private.addressees(people, others)
  ), written as (
    insert into private.list_export_pages (export_id, page, people, households)
    select export, (line - 1) / page_size, array_agg(id order by line), array_agg(digest order by line)
    from (
      select id, hashtextextended(household, 0) as digest, dense_rank() over (order by household) as line
      from addressee
      where left_out is null
    ) as ranked
    group by 2
    returning page, households
  )
  select jsonb_build_object(
    'total', coalesce((
      select page * page_size + (select count(distinct digest) from unnest(households) as digest)
      from (select * from written order by page desc limit 1) as last_page
    ), 0),
    'gone', count(*) filter (where left_out = 'gone'),
    'no_mail', count(*) filter (where left_out = 'no_mail'),
    'no_address', count(*) filter (where left_out = 'no_address')
  )
  into counts
  from addressee;
  return counts;
end;
$function$;

create or replace function private.plan_people (
  export uuid,
  people uuid[],
  page_size integer
)
  returns jsonb
  language plpgsql
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  plan jsonb;
begin
  with member as (
    select
      person, extras, jsonb_array_length(phones) as phones,
      row_number() over (order by upper(last_name collate "C"), upper(first_name collate "C"), person) as line
    from unnest(people) as person
    left join private.voters on id = person
  ), written as (
    insert into private.list_export_pages (export_id, page, people)
    select export, (line - 1) / page_size, array_agg(person order by line)
    from member
    group by 2
  )
  select jsonb_build_object(
    'total', count(*),
    'phones', coalesce(max(phones), 1),
    'kept_columns', array(
      select jsonb_object_keys(extras) from member where extras is not null
      union
      select jsonb_object_keys(imported.extras)
      from private.imported_people as imported
      left join private.links on record_id = id
      where coalesce(person_id, id) in (select person from member)
      order by 1
    ),
    'elections', array(select to_jsonb(election) from private.elections as election order by day desc, kind)
  )
  into plan
  from member;
  return plan;
end;
$function$;

create or replace function private.read_people_row (
  given jsonb
)
  returns private.imported_people
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  person private.imported_people := jsonb_populate_record(null::private.imported_people, given - '{id, likeness}'::text[]);
begin
  person.extras := nullif(person.extras, '{}');
  if jsonb_typeof(person.extras) <> 'object' or octet_length(person.extras::text) > 200000
    or jsonb_path_exists(person.extras, 'strict $.* ? (@.type() != "string")', silent => true)
  then
    raise sqlstate 'PT400' using message = 'A row’s kept columns are texts by name, of at most 200 kB in all.';
  elsif exists (
    select
    from jsonb_object_keys(person.extras) as header
    where regexp_replace(lower(header), '[^a-z]', '', 'g') ~ 'birth|^(dob|born|bday)$'
  ) then
    raise sqlstate 'PT400' using message = 'A birth date is never imported.';
  elsif (person.place >= 0) is not true
    or num_nonnulls(person.name, person.email, person.phone, person.regn_num, person.van_id) = 0
  then
    raise sqlstate 'PT400' using message = 'Each row needs its place, and a name, an e-mail address, a number or an id.';
  end if;

  person.refused := coalesce(person.refused, '{}');
  person.is_deceased := coalesce(person.is_deceased, false);
  person.likeness := private.hash_secret(jsonb_build_array(
    private.fold(person.name), private.address_key(person.email), private.address_key(person.phone),
    private.fold(person.address), private.fold(person.city), person.zip_code,
    private.id_key(person.regn_num), private.id_key(person.van_id)
  )::text);
  return person;
end;
$function$;

create or replace function private.record_imported_nos (
  person private.imported_people,
  addresses text[],
  channels text[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_where, recorded_by, import_id)
  select distinct on (private.address_key(given), way)
    given, way, 'no', 'staff',
    case when person.is_deceased then 'The file says that they have died.' else 'The file says not to.' end,
    left('Import of ' || file_name, 200), created_by, source.id
  from private.people_imports as source, unnest(addresses) as given, unnest(channels) as way
  where source.id = person.import_id
    and taken_back_at is null
    and (way = 'email' and private.is_email(given) or way in ('text', 'call') and private.is_phone(given))
    and not exists (
      select
      from private.consent_ledger
      where (address, channel, answer, import_id) = (private.address_key(given), way, 'no', source.id)
      -- A look-up for each. As a join it reads all that the import has written, for every row.
      offset 0
    );
end;
$function$;

create or replace function private.record_imported_yeses (
  person private.imported_people,
  source private.people_imports
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_where, recorded_by, record_id, import_id
  )
  select
    given, way, 'yes', 'import', source.consent_wording, source.consent_source, source.created_by, person.id, source.id
  from (values ('email', person.email), ('text', person.phone), ('call', person.phone)) as box (way, given)
  where given is not null and way = any (source.consent_channels) and way <> all (person.refused);
end;
$function$;

create or replace function private.records_of_each (
  people uuid[]
)
  returns table (
    person uuid,
    record uuid
  )
  language sql
  stable
BEGIN ATOMIC
 select id.id,
     id.id
    from unnest(records_of_each.people) id(id)
 UNION all
  select own.record_id,
     other.record_id
    from (private.links own
      JOIN private.links other using (person_id))
   where ((own.record_id = ANY (records_of_each.people)) AND (other.record_id <> own.record_id));
end;

create or replace function private.refuses_everything (
  refused text[]
)
  returns boolean
  language sql
  immutable
RETURN (refused @> '{email,text,call,mail,door}'::text[]);

create or replace function private.refuses_visits (
  voter uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return exists (
    select
    from private.links
    join private.imported_people on id = record_id
    where person_id = voter and (is_deceased or 'door' = any (refused))
  );
end;
$function$;

create or replace function private.require_batch (
  VARIADIC lists jsonb[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  list jsonb;
  row_count integer := 0;
begin
  foreach list in array lists loop
    if jsonb_typeof(list) is distinct from 'array' then
      raise sqlstate 'PT400' using message = 'Send the rows as a list.';
    end if;
    row_count := row_count + jsonb_array_length(list);
  end loop;
  if row_count > 5000 then
    raise sqlstate 'PT413' using message = 'Send at most 5,000 rows at a time.';
  end if;
end;
$function$;

create or replace function private.require_days_to_fit (
  named date,
  as_of date
)
  returns void
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  election constant private.ballot_elections := private.current_election();
  ours constant date := election.day;
  latest constant date := private.latest_ballot_day();
begin
  if named is not null then
    return;
  elsif ours is null and (
    as_of < latest - 120
    -- No ballot comes back so long before the last file of its election.
    or as_of > latest + 75 and exists (select from private.ballots where (election_id, standing) = (election.id, 'returned'))
  ) then
    raise sqlstate 'PT400' using message = format(
      'The latest day in the file is %s, and in the files before it %s. Give the day of the file''s election.',
      to_char(as_of, 'Mon DD, YYYY'), to_char(latest, 'Mon DD, YYYY')
    );
  elsif as_of not between ours - 120 and ours + 45 then
    raise sqlstate 'PT400' using message = format(
      'The latest day in the file is %s, and the current election is on %s. Give the day of the file''s election.',
      to_char(as_of, 'Mon DD, YYYY'), to_char(ours, 'Mon DD, YYYY')
    );
  end if;
end;
$function$;

create or replace function private.require_exporter()
  returns void
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('people.export');
  end if;
end;
$function$;

create or replace function private.require_people_importer()
  returns void
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('people.manage');
  end if;
end;
$function$;

create or replace function private.resend_changed_voters()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.resend_doors(array(
    select unnest(array[door_id, former_door_id])
    from (
      select id, door_id, former_door_id, first_name, last_name, name_suffix, party, birth_year, sex, ballot, left_at
      from changed
      except
      select id, door_id, former_door_id, first_name, last_name, name_suffix, party, birth_year, sex, ballot, left_at
      from earlier
    ) as shown
  ));
  return null;
end;
$function$;

create or replace function private.respondent_of (
  visit private.visits
)
  returns uuid
  language sql
  immutable
  parallel safe
RETURN CASE when (((visit).voter_id is null) AND (visit).is_unlisted) THEN
  COALESCE((visit).amends[array_upper((visit).amends, 1)], (visit).id) ELSE
  COALESCE((visit).voter_id, (visit).door_id) end;

create or replace function private.round_targets (
  precinct uuid,
  filter jsonb
)
  returns table (
    door_id uuid,
    voter_ids uuid[]
  )
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  checked jsonb := private.checked_filter(filter);
  voters uuid[];
  added_doors uuid[];
begin
  select array_remove(array_agg(voter_id), null), array_agg(walkable.door_id) filter (where voter_id is null)
  into voters, added_doors
  from private.walkable_people as walkable
  where precinct_id = precinct;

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

create or replace function private.save_round_list (
  round_id uuid,
  round_name text,
  precinct uuid,
  new_filter jsonb
)
  returns uuid
  language plpgsql
  set search_path to ''
  AS $function$
declare
  own_id uuid := private.own_list_id(round_id);
  stem text := left(btrim(regexp_replace(
    concat_ws(', ', 'Round: ' || round_name, (select name from public.precincts where id = precinct)),
    '[[:space:][:cntrl:]]+', ' ', 'g'
  )), 72);
  free_name text := stem;
  number integer := 1;
begin
  if exists (select from private.lists as list where id = own_id and private.criteria_in(list) is null) then
    raise sqlstate 'PT409' using message = 'This round''s own list has been changed under Lists. Change it there.';
  end if;
  while exists (select from private.lists where lower(name) = lower(free_name) and id <> own_id) loop
    number := number + 1;
    free_name := format('%s (%s)', stem, number);
  end loop;

  insert into private.lists as list (id, name, filter)
  values (own_id, free_name, new_filter)
  on conflict (id) do update
  set
    name = case when round_name = (select name from private.rounds where id = round_id) then list.name else free_name end,
    filter = new_filter,
    -- A freezing that is under way has followed the old filter, and must start over.
    freezing_at = null,
    changed_at = now();
  return own_id;
end;
$function$;

create or replace function private.set_mark (
  voter_ids uuid[],
  mark text,
  is_on boolean
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  changed integer;
begin
  if is_on then
    insert into private.tags (record_id, tag, is_from_file)
    select unnest(voter_ids), mark, true
    on conflict do nothing;
  else
    delete from private.tags where record_id = any (voter_ids) and tag = mark and is_from_file;
  end if;
  get diagnostics changed = row_count;
  return changed;
end;
$function$;

create or replace function private.settle_people()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  with turned as (delete from private.different_people where one_id >= other_id returning *)
  insert into private.different_people
  select other_id, one_id, decided_at from turned where one_id <> other_id
  on conflict do nothing;

  -- An import that was taken back since has lost its records, and its tag goes with them.
  delete from private.tags
  where is_from_file
    and not exists (select from private.voters where id = record_id)
    and not exists (select from private.imported_people where id = record_id and import_id is not null);

  delete from private.links where not exists (select from private.records where id = record_id);
  perform private.regroup(members)
  from (
    select array_agg(record_id) as members
    from private.links
    group by person_id
    having count(*) < 2 or not bool_or(record_id = person_id)
  ) as broken;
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
    when 'contacted' then
      value := jsonb_strip_nulls(value - 'within_days' || jsonb_build_object(
        'from', greatest((value ->> 'from')::date, today - (value -> 'within_days')::integer)
      ));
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

create or replace function private.sharing_with (
  members uuid[]
)
  returns uuid[]
  language sql
  stable
  set search_path to ''
  AS $function$
  select array(
    select unnest(private.records_known_by(private.keys_of(members)))
    union
    select housemate.id
    from private.voters as voter
    join private.voters as housemate using (door_id)
    where voter.id = any (members)
      and private.keys_of(array[housemate.id]) && private.keys_of(members)
    except
    select unnest(members)
  );
$function$;

create or replace function private.short_digest (
  subject text
)
  returns bigint
  language sql
  immutable
RETURN (hashtextextended(subject, (0)::bigint) >> 11);

create or replace function private.show_ballots (
  voter_ids uuid[]
)
  returns integer
  language plpgsql
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  election constant integer := (private.current_election()).id;
  changed integer;
begin
  with due as materialized (
    select id, (select standing from private.ballots where (voter_id, election_id) = (id, election) and does_stand)
    from unnest(voter_ids) as id
  )
  update private.voters as voter
  set ballot = due.standing
  from due
  where voter.id = due.id and voter.id = any (voter_ids) and ballot is distinct from due.standing;
  get diagnostics changed = row_count;
  return changed;
end;
$function$;

create or replace function private.skip_repeated_rows (
  run private.voter_imports
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  after_all constant bigint := 2 ^ 31;
  causes jsonb;
begin
  with ranked as (
    select line, turn, least(
      earlier_turn,
      min(turn) filter (where voter_id is not null) over (partition by voter_id),
      min(turn) filter (where regn_key is not null) over (partition by regn_key),
      min(turn) filter (where van_key is not null) over (partition by van_key),
      min(turn) filter (where name_key is not null) over (partition by name_key)
    ) as first_turn
    from (
      select
        line, voter_id, regn_key, van_key, name_key,
        line + after_all * is_cancelled::integer as turn,
        case when (seen).import_id = run.id then
          (seen).line + after_all * ((seen).is_cancelled and has_status)::integer
        end as earlier_turn
      from pg_temp.batch
      offset 0
    ) as listed
  )
  select jsonb_object_agg(line, format('The same person is on line %s.', first_turn % after_all))
  into causes
  from ranked
  where first_turn < turn;

  if causes is not null then
    update pg_temp.batch set outcome = 'skipped', cause = causes ->> line::text where causes ? line::text;
  end if;
end;
$function$;

create or replace function private.skip_unwanted_rows()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update pg_temp.batch as listed
  set outcome = 'skipped', cause = case
    when voter_id is null then 'The registration is no longer in force.'
    else 'The registration is no longer in force in this county, and the list has them in another.'
  end
  where is_cancelled
    and outcome <> 'skipped'
    and (voter_id is null or (
      select private.is_other_county(label.county, (given).county)
      from private.voters as voter
      join private.doors as door on door.id = voter.door_id
      join private.precinct_labels as label on label.id = door.label_id
      where voter.id = voter_id
    ));

  if exists (select from private.erased_voters) then
    update pg_temp.batch
    set outcome = 'skipped', cause = 'This person was erased at their request.'
    where voter_id is null
      and outcome <> 'skipped'
      and exists (
        select
        from private.erasures_of(
          (given).regn_num, (given).van_id, door_id,
          btrim((given).first_name || ' ' || (given).last_name || ' ' || (given).name_suffix)
        )
        offset 0
      );
  end if;

  update pg_temp.batch
  set given.van_id = null, cause = 'The VAN id belongs to another voter, and was left out.'
  where van_key is not null
    and num_nonnulls(given) = 1
    and outcome <> 'skipped'
    and not is_cancelled
    and voter_id <> (select id from private.voter_ids where (kind, key) = ('van_id', van_key));
end;
$function$;

create or replace function private.stage_batch (
  run private.voter_imports,
  voters jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  create temporary table batch on commit drop as
  with compared as (
    select
      given, given.line, has_mailing, label.id as label_id, voter.id as voter_id, seen, seen.ctid as seen_place,
      given.status is not distinct from 'cancelled' as is_cancelled,
      given.status is not null as has_status,
      given.longitude is not null as has_position,
      private.id_key(given.regn_num) collate "C" as regn_key,
      private.id_key(given.van_id) collate "C" as van_key,
      home.id as home_id,
      case
        when home.id is not null then home.address_key
        else private.door_key(given.house_number, given.street, given.unit, given.city, given.zip_code)
      end collate "C" as address_key,
      coalesce(home.label_id = label.id and given.zip_code in ('', home.zip_code) and (
        given.longitude is null or (given.longitude, given.latitude) = (home.longitude, home.latitude)
      ), false) as fits_door,
      case when home.id is not null then voter.left_at is null and merged.change is null else false end as fits_voter
    from jsonb_array_elements(voters) as sent
    cross join jsonb_populate_record(null::private.listed_row, sent) as given
    cross join lateral (select sent ? 'mailing_address') as said (has_mailing)
    left join private.voter_with_ids(given.regn_num, given.van_id) as voter on true
    left join private.sightings as seen on seen.voter_id = voter.id
    left join private.doors as home on home.id = voter.door_id
      and (home.house_number, home.street, home.unit, home.city) = (given.house_number, given.street, given.unit, given.city)
      and (given.city <> '' or home.zip_code = given.zip_code)
    left join lateral (
      select id
      from private.precinct_labels, private.label_of(given) as wanted
      where (precinct_labels.county, precinct_labels.precinct, precinct_labels.city, precinct_labels.zip_code)
        = (wanted.county, wanted.precinct, wanted.city, wanted.zip_code)
      offset 0
    ) as label on true
    cross join private.merged_voter(voter, given, has_mailing) as merged
    where given.line > coalesce(run.last_line, 0)
    offset 0
  )
  select
    line, voter_id, regn_key, van_key, address_key, label_id, is_cancelled, has_status, has_mailing, has_position, fits_door,
    coalesce(home_id, (select id from private.doors where address_key = compared.address_key)) as door_id,
    case when num_nonnulls(regn_key, van_key) = 0 then address_key || private.name_key(
      concat_ws('|', (given).first_name, (given).middle_name, (given).last_name, (given).name_suffix)
    ) end collate "C" as name_key,
    case when is_cancelled or not (fits_door and fits_voter) then given end as given,
    seen, seen_place,
    case when voter_id is null then 'added' else 'unchanged' end as outcome,
    false as is_guess,
    null::text as cause
  from compared;
exception when data_exception then
  raise sqlstate 'PT400' using message = 'A row has a value of the wrong kind.';
end;
$function$;

create or replace function private.start_of (
  day date
)
  returns timestamp with time zone
  language sql
  stable
  parallel safe
RETURN
  ((day)::timestamp without time zone AT TIME ZONE (select mail_state.time_zone from
  private.mail_state));

create or replace function private.store_ballots (
  marking private.markings,
  given jsonb
)
  returns jsonb
  language plpgsql
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  number constant text := marking.id;
  -- A file with no days is as new as the newest.
  newest constant date := (
    select coalesce(max(as_of), '-infinity')
    from private.markings
    where election_id = marking.election_id and taken_back_at is null
  );
  elections constant jsonb := (
    select jsonb_object_agg(day, private.election_on(day::date))
    from (select distinct jsonb_array_elements(given) ->> 'election' as day) as named
    where day is not null
  );
  outcome jsonb;
  named uuid[];
  newly_named integer;
begin
  with line as materialized (
    select
      sent.*,
      (select id from private.voter_ids where (kind, key) = (marking.id_kind, private.id_key(sent.id))) as voter,
      coalesce((elections ->> election)::integer, marking.election_id) as its_election
    from jsonb_to_recordset(given)
      as sent (id text, election text, standing text, requested_on date, sent_on date, returned_on date)
  ),
  said as (
    select distinct on (voter, its_election)
      row(
        voter, its_election, line.standing, coalesce(line.requested_on, dated.requested_on),
        coalesce(line.sent_on, dated.sent_on), coalesce(line.returned_on, dated.returned_on), null, marking.as_of, null, null
      )::private.ballots as ballot
    from line
    -- A bare id only repeats that the ballot is back, and must not hide its days.
    left join lateral (
      select *
      from private.ballots as held
      where line.standing = 'returned' and coalesce(line.requested_on, line.sent_on, line.returned_on) is null
        and (held.voter_id, held.election_id, held.standing) = (voter, its_election, 'returned') and does_stand
      limit 1
    ) as dated on true
    where voter is not null
  ),
  weighed as materialized (
    select
      (ballot).*, known.stood_at, (known.stood).standing as stood_as, (known.stood).as_of as stood_as_of,
      coalesce(known.is_in_file, false) as is_in_file, coalesce(known.is_same, false) as is_same,
      coalesce(known.is_same or private.outdates(ballot, known.stood, known.is_repeat), true) as does_win
    from said
    cross join lateral (
      select
        (array_agg(held) filter (where does_stand))[1] as stood,
        min(held.ctid) filter (where does_stand) as stood_at,
        bool_or(is_alike) as is_repeat,
        bool_or(is_alike and does_stand) as is_same,
        bool_or(files ? number) as is_in_file
      from private.ballots as held,
        lateral (
          select (standing, requested_on, sent_on, returned_on) is not distinct from
            ((ballot).standing, (ballot).requested_on, (ballot).sent_on, (ballot).returned_on)
        ) as compared (is_alike)
      where (voter_id, election_id) = ((ballot).voter_id, (ballot).election_id)
    ) as known
  ),
  fallen as (
    update private.ballots
    set does_stand = false
    where ctid = any (array(select stood_at from weighed where does_win and not is_same))
  ),
  stored as (
    insert into private.ballots as held (
      voter_id, election_id, standing, requested_on, sent_on, returned_on, files, as_of, does_stand
    )
    select
      voter_id, election_id, standing, requested_on, sent_on, returned_on, jsonb_build_object(number, day), day, does_win
    from weighed,
      lateral (
        select case when does_win then greatest(coalesce(as_of, newest), stood_as_of) else least(as_of, stood_as_of - 1) end
      ) as counted (day)
    on conflict on constraint ballots_said_once do update
    set files = held.files || excluded.files, as_of = greatest(held.as_of, excluded.as_of), does_stand = excluded.does_stand
  )
  select
    jsonb_build_object(
      'changed', count(*) filter (where does_win and standing is distinct from stood_as),
      'outdated', count(*) filter (where not does_win and standing <> stood_as),
      'unknown', array(select id from line where voter is null)
    ),
    array_agg(distinct voter_id) filter (where does_win),
    count(*) filter (where not is_in_file)
  into outcome, named, newly_named
  from weighed;

  update private.markings set voters = voters + newly_named where id = marking.id;
  perform private.show_ballots(named);
  return outcome;
end;
$function$;

create or replace function private.store_batch (
  run private.voter_imports,
  problems jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  secret text := private.campaign_secret();
  outcomes text[] := array(select distinct outcome from pg_temp.batch);
begin
  perform private.change_doors(private.door_changes(run));
  -- Even a statement that writes no row sets off the tables' triggers.
  if outcomes && '{added,moved,returned}' then
    perform private.add_doors(secret);
  end if;
  if outcomes && '{returned,moved,renamed,updated}' then
    perform private.change_voters();
  end if;
  if 'added' = any (outcomes) then
    perform private.add_voters(run, secret);
  end if;
  perform private.note_sightings(run, problems);
end;
$function$;

create or replace function private.store_elections (
  elections jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform private.require_batch(elections);
  insert into private.elections (kind, day)
  select kind, to_date(day, 'YYYY-MM-DD')
  from jsonb_to_recordset(elections) as given (kind text, day text)
  on conflict do nothing;
exception when data_exception or integrity_constraint_violation then
  raise sqlstate 'PT400' using message = 'An election needs a known kind and a day.';
end;
$function$;

create or replace function private.suggest (
  judged uuid[],
  offered private.suggestions[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  -- No later match would know that the name had been changed, whom a volunteer took them for, or whose id they had.
  delete from private.suggestions
  where (record_id = any (judged) or other_id = any (judged))
    and not evidence && '{name_changed, signed_up_at_door, same_voter_id}';

  insert into private.suggestions
  select distinct on (least(record_id, other_id), greatest(record_id, other_id)) *
  from unnest(offered)
  where private.link_obstacle(record_id, other_id) is null
  order by least(record_id, other_id), greatest(record_id, other_id), score desc
  on conflict do nothing;
$function$;

create or replace function private.summaries_of (
  people uuid[]
)
  returns table (
    id uuid,
    summary jsonb
  )
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  members uuid[] := people || array(select record_id from private.links where person_id = any (people));
begin
  return query
  with member as (
    select
      coalesce(link.person_id, listed.id) as person_id, kind, name, email, phone, created_at, is_archived,
      nullif(concat_ws(
        ', ', address, nullif(concat_ws(
          ' ',
          case when strpos(lower(coalesce(address, '')), ', ' || lower(city)) = 0 then city end,
          case when strpos(coalesce(address, ''), zip_code) = 0 then zip_code end
        ), '')
      ), '') as home
    from private.records as listed
    left join private.links as link on record_id = listed.id
    where listed.id = any (members)
    order by coalesce(link.person_id <> listed.id, false), is_archived, created_at, listed.id
  ),
  person as (
    select
      person_id,
      array_remove(array_agg(name), null) as names,
      array_remove(array_agg(home), null) as homes,
      array_agg(distinct lower(email)) filter (where email is not null) as emails,
      array_agg(distinct private.address_key(phone)) filter (where phone is not null) as phones,
      array_agg(distinct case when is_archived then 'archived' else kind end) as kinds
    from member
    group by person_id
  )
  select person_id, jsonb_build_object(
    'id', person_id,
    'name', coalesce(
      private.ordinary_case(first_name || coalesce(' ' || nullif(middle_name, ''), '') || ' ' || last_name)
        || coalesce(' ' || private.ordinary_case(nullif(name_suffix, '')), ''),
      names[1]
    ),
    'other_names', array(
      select min(other)
      from unnest(names) as other
      where private.plain(other) <> private.plain(names[1])
      group by private.plain(other)
      order by 1
    ),
    'address', homes[1],
    'emails', coalesce(emails, '{}'),
    'phones', coalesce(person.phones, '{}'),
    'standings', private.standings_of(emails[1], person.phones[1]),
    'kinds', kinds,
    'voter_id', coalesce(regn_num, van_id),
    'birth_year', birth_year
  )
  from person
  -- A voter is always the anchor.
  left join private.voters as voter on voter.id = person_id;
end;
$function$;

create or replace function private.take_back_ballots (
  marking private.markings
)
  returns integer
  language plpgsql
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  number constant text := marking.id;
  released constant uuid[] := array(select voter_id from private.ballots where files ? number limit 5000);
begin
  if released = '{}' then
    return null;
  end if;

  delete from private.ballots where voter_id = any (released) and files ? number and files - number = '{}';
  update private.ballots
  set files = files - number, as_of = (select max(value::date) from jsonb_each_text(files - number))
  where voter_id = any (released) and files ? number;

  with ranked as (
    select ctid as place, row_number() over (
      partition by voter_id, election_id
      order by as_of desc, (select max(key::integer) from jsonb_each_text(files) where value::date = as_of) desc nulls last
    ) = 1 as is_first
    from private.ballots
    where voter_id = any (released)
  )
  update private.ballots
  set does_stand = is_first
  from ranked
  where ctid = place and voter_id = any (released) and does_stand <> is_first;
  return private.show_ballots(released);
end;
$function$;

create or replace function private.take_back_person (
  person private.imported_people
)
  returns boolean
  language plpgsql
  set search_path to ''
  AS $function$
begin
  delete from private.tags where record_id = person.id and is_from_file;
  if person.is_deceased or 'door' = any (person.refused) then
    perform private.resend_doors(array(select door_id from private.voters where id = private.person_of(person.id)));
  end if;
  perform private.end_links_through(person.id);

  if not exists (select from private.links where record_id = person.id) and exists (
    select from private.staff_notes where record_id = person.id
    union all select from private.support_reports where record_id = person.id
    union all select from private.tags where record_id = person.id
  ) then
    update private.imported_people
    set (import_id, extras, support, refused, is_deceased) = (null, null, null, '{}', false)
    where id = person.id;
    perform private.void_consent(person.id, 'The import was taken back.', 'Command center');
    return true;
  end if;
  delete from private.imported_people where id = person.id;
  return false;
end;
$function$;

create or replace function private.take_back_tag (
  marking private.markings
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  released uuid[] := array(select voter_id from private.marked_voters where marking_id = marking.id limit 5000);
begin
  if released = '{}' then
    return null;
  end if;
  delete from private.marked_voters where marking_id = marking.id and voter_id = any (released);
  return private.set_mark(array(
    select voter
    from unnest(released) as voter
    where not exists (
      select
      from private.marked_voters
      join private.markings as other on other.id = marking_id
      where voter_id = voter and other.tag = marking.tag
    )
  ), marking.tag, false);
end;
$function$;

create or replace function private.take_up_election (
  named date
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  place text := private.place_of_election(named);
  election integer := (private.current_election()).id;
begin
  if place = 'current' and election is not null then
    update private.ballot_elections set day = named where id = election and day is null;
    return election;
  end if;

  election := private.election_on(named);
  if place <> 'other' then
    perform private.make_current(election);
  end if;
  return election;
end;
$function$;

create or replace function private.texts (
  value jsonb
)
  returns text[]
  language sql
  immutable
  parallel safe
RETURN ARRAY(select jsonb_array_elements_text(value) as jsonb_array_elements_text);

create or replace function private.van_questions (
  export uuid
)
  returns text[]
  language sql
  stable
  set search_path to ''
  AS $function$
  select array(
    select question
    from (
      select asked ->> 'text', place
      from jsonb_array_elements((select questions from private.scripts order by version desc limit 1))
        with ordinality as current_script (asked, place)
      union all
      select jsonb_object_keys(answers), null from private.van_lines where export_id = export and kind = 'result'
    ) as asked (question, place)
    group by question
    order by min(place), question
  );
$function$;

create or replace function private.van_summary (
  export private.van_exports
)
  returns jsonb
  language sql
  stable
  set search_path to ''
  AS $function$
  select to_jsonb(export) - '{reached_at,reached_id}'::text[] || jsonb_build_object(
    'made_by', (select private.name_of(maker) from public.profiles as maker where user_id = export.made_by),
    'taken_back', array(
      select jsonb_build_object('van_id', van_id, 'day', day, 'result', result)
      from private.van_lines
      where export_id = export.id and kind = 'taken_back'
      order by place
    )
  );
$function$;

create or replace function private.voter_file_of (
  record uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select jsonb_build_object(
      'sex', sex, 'registered_on', registered_on, 'status', status,
      'congressional', congressional, 'state_senate', state_senate, 'state_house', state_house,
      'mailing_address', mailing_address, 'phones', coalesce(phones, '[]'), 'extras', coalesce(extras, '{}'),
      'votes', array(
        select jsonb_build_object(
          'day', key, 'vote', value, 'kind', (select min(kind) from private.elections where day = key::date)
        )
        from jsonb_each_text(votes)
        order by key desc
      ),
      'ballot', (
        select private.ballot_details(held)
        from private.ballots as held
        where (voter_id, election_id) = (voter.id, (private.current_election()).id) and does_stand
      )
    )
    from private.voters as voter
    where id = record
  );
end;
$function$;

create or replace function private.voter_for (
  work private.waiting_work,
  entry private.turf_doors
)
  returns uuid
  language sql
  stable
  set search_path to ''
RETURN COALESCE((select voters.id from private.voters
  where
  ((voters.id = (voter_for.work).about) AND ((voter_for.work).is_accepted or (voters.door_id =
  (voter_for.entry).door_id) or private.is_at_door(voters.id, voter_for.entry)))),
  (select (array_agg(voter.id))[1] as array_agg from private.voters voter
  where
  ((voter.door_id = (voter_for.entry).door_id) AND private.is_name_of(voter.*,
  ((voter_for.work).input #>> '{seen,voter}'::text[])) AND
  ((voter_for.work).is_accepted or ((not (voter_for.entry).is_added) AND
  private.is_walked_by(voter_for.entry, (voter_for.work).user_id)))) HAVING (count(*) = 1)));

create or replace function private.voter_with_ids (
  regn text,
  van text
)
  returns SETOF private.voters
  language sql
  stable
  rows 1
  AS $function$
  select * from private.voters where regn_num is not null and private.id_key(regn_num) = private.id_key(regn)
  union all
  select * from private.voters where van_id is not null and private.id_key(van_id) = private.id_key(van)
  limit 1;
$function$;

create or replace function private.voter_words (
  first_name text,
  middle_name text,
  last_name text,
  suffix text,
  phone text,
  phones jsonb
)
  returns tsvector
  language sql
  immutable
RETURN
  array_to_tsvector(array_remove(((CASE when (((((first_name || middle_name) || last_name) ||
  suffix) collate "C") !~ '[^A-Za-z]'::text) THEN
  private.mark_words(''::text, lower((((((((first_name || ' '::text) || last_name) || ' '::text) ||
  suffix) || ' @'::text) || middle_name) collate "C"))) ELSE
  (private.plain_words(''::text, ((((((first_name || ' '::text) || last_name) || ' '::text) ||
  replace(last_name, ' '::text, ''::text)) || ' '::text) || suffix)) ||
  private.plain_words('@'::text, middle_name)) end ||
  COALESCE(('@'::text || "right"(private.address_key(phone), 7)), '@'::text)) || CASE when
  ((phones -> 1) is not null) THEN private.phone_words(phones) ELSE null::text[] end), '@'::text));

create or replace function private.voters_further_off (
  probe private.probe
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return array(
    select found.id
    from unnest(probe.firsts, probe.lasts) as reading (first, last),
      lateral (
        select voter.id
        from (select distinct left(unnest(first || private.formal_names(first)), 1)) as initials (initial)
        join private.voters as voter
          on private.squeezed(last_name) collate "C" = last
          and private.squeezed(first_name) collate "C" between initial and initial || '~'
        where first <> ''
        union all
        select unnest(ids)
        from (
          select array(select id from private.voters where private.squeezed(last_name) collate "C" = last limit 21)
          where probe.street <> ''
          offset 0
        ) as family (ids)
        where cardinality(ids) <= 20
        union all
        select id
        from private.voters
        where least(char_length(first), char_length(last)) >= 3
          and probe.street || probe.town || probe.zip_code <> ''
          and private.squeezed(last_name) collate "C" between left(last, 3) and left(last, 3) || '~'
          and private.squeezed(first_name) collate "C" between left(first, 3) and left(first, 3) || '~'
      ) as found
    union
    select id
    from (
      select voter.id, first_name, last_name
      from private.doors as door
      join private.voters as voter on voter.door_id = door.id
      where probe.street <> ''
        and left(split_part(address_key, '|', 4), 3) = left(coalesce(nullif(probe.town, ''), probe.zip_code), 3)
        and split_part(address_key, '|', 2) between probe.street and probe.street || '~'
      limit 100
    ) as neighbor
    where private.squeezed(first_name) = any (probe.firsts)
      or left(private.squeezed(last_name), 2) = any (array(select left(unnest(probe.lasts), 2)))
    union
    select id
    from private.voters
    where probe.phone <> ''
      and private.voter_words(first_name, middle_name, last_name, name_suffix, phone, phones)
        @@ quote_literal('@' || right(probe.phone, 7))::tsquery
  );
end;
$function$;

create or replace function private.voters_named (
  first_name text,
  others text[]
)
  returns SETOF private.voters
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  given text[] := private.given_names(first_name);
  surnames text[] := array(select array_to_string(others[at:], '') from generate_subscripts(others, 1) as at);
begin
  return query
  select *
  from (
    select * from private.voters where private.squeezed(last_name) collate "C" = any (surnames) and left_at is null
    -- The index first, and the costlier test only on what it finds.
    offset 0
  ) as voter
  where private.given_names(substring(private.plain(voter.first_name) from '^[^ .-]*')) && given;
end;
$function$;

create or replace function private.was_erased_before (
  person private.imported_people,
  has_known_id boolean
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return exists (select from private.erased_voters where private.id_key(regn_num) = private.id_key(person.regn_num))
    or exists (select from private.erased_voters where private.id_key(van_id) = private.id_key(person.van_id))
    or not has_known_id and (
      exists (select from private.removals where kind = 'imported' and id_hash = any (private.imported_digests(person)))
      or private.predates_erasure(
        jsonb_build_object(
          'contact_name', person.name, 'contact_email', person.email, 'contact_phone_number', person.phone
        ),
        '-infinity'
      )
      or exists (
        select
        from private.erased_voters
        join private.doors as door on door.id = door_id
        where starts_with(person.address, house_number || ' ')
          and name_digest in (
            -- "Bob Alan Lund" may be the list's Robert Lund.
            select private.hash_secret(given || ' ' || private.fold(regexp_replace(person.name, before_surname, '')))
            from unnest(private.given_names(split_part(person.name, ' ', 1))) as given,
              unnest(array['^\S+ ', '^\S+ \S+ ']) as before_surname
          )
      )
    );
end;
$function$;

create or replace function private.without_birth_date (
  day date,
  birth_year smallint
)
  returns date
  language sql
  immutable
RETURN CASE when (date_part('year'::text, day) is DISTINCT from (birth_year)::double precision) THEN
  day ELSE null::date end;

create or replace function private.without_birth_dates (
  extras jsonb,
  birth_year smallint
)
  returns jsonb
  language plpgsql
  immutable
  strict
  set search_path to ''
  AS $function$
begin
  return (
    select jsonb_object_agg(key, value)
    from jsonb_each_text(extras)
    where key !~* 'birth.?da(te|y)|date.?of.?birth|(^|[^a-z])dob($|[^a-z])'
      and not (strpos(value, birth_year::text) > 0 and value ~ '[0-9][-/][0-9]{1,2}[-/][0-9]')
  );
end;
$function$;

create or replace function public.choose_election (
  day date
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  election integer;
begin
  perform private.require_list_keeper();
  if day is null then
    raise sqlstate 'PT400' using message = 'Give the election''s day.';
  end if;
  perform private.lock_voter_list();
  election := private.election_on(day);
  update private.ballot_elections set is_chosen = true where id = election;
  perform private.make_current(election);
  perform private.log_list_change('election_chosen', jsonb_build_object('day', day));
end;
$function$;

create or replace function public.continue_voter_departure (
  departure_id integer
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  most_looked_at constant integer := 20000;
  most_changed constant integer := 2000;
  departure private.voter_departures := private.lock_departure(departure_id);
  looked_at uuid[];
  leavers uuid[];
begin
  if not departure.is_finished then
    looked_at := array(
      select id
      from private.voters
      where id > coalesce(departure.after_id, '00000000-0000-0000-0000-000000000000')
      order by id
      limit most_looked_at
    );
    leavers := array(
      select id
      from private.current_voters as voter
      where id between looked_at[1] and looked_at[cardinality(looked_at)]
        and (
          departure.has_cancelled and is_cancelled and seen_at <= departure.confirmed_at
          or county = any (departure.counties) and private.is_missing(voter, departure.missing_since)
        )
      order by id
      limit most_changed
    );
    update private.voters set left_at = departure.confirmed_at where id = any (leavers);

    update private.voter_departures
    set
      voters = voters + cardinality(leavers),
      after_id = coalesce(leavers[most_changed], looked_at[most_looked_at]),
      is_finished = coalesce(leavers[most_changed], looked_at[most_looked_at]) is null
    where id = departure.id
    returning * into departure;
  end if;
  return jsonb_build_object('voters', departure.voters, 'is_finished', departure.is_finished);
end;
$function$;

create or replace function public.count_ballots()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_list_keeper();
  return (
    select coalesce(jsonb_object_agg(ballot, voters), '{}')
    from (
      select ballot, count(*) as voters from private.voters where ballot is not null and left_at is null group by ballot
    ) as counted
  );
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
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('lists.manage');
  end if;
  checked := private.checked_filter(filter);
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
  perform private.require_permission('turf.manage', target_precinct_id);
  filter := private.filter_asked_for(criteria, target_list_id, target_precinct_id);
  return query
  select count(*)::integer, coalesce(sum(cardinality(voter_ids)), 0)::integer
  from private.round_targets(target_precinct_id, filter);
end;
$function$;

create or replace function public.count_subscribers (
  list_id uuid default null::uuid
)
  returns table (
    emails integer,
    texts integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.send');
  return query
  select
    count(*) filter (where channel = 'email')::integer,
    count(*) filter (where channel = 'text')::integer
  from private.audience_of(list_id);
end;
$function$;

create or replace function public.cut_turfs (
  target_precinct_id uuid,
  target_round_id uuid,
  plans jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  round private.rounds := private.round_in(target_precinct_id, target_round_id);
  secret text := private.campaign_secret();
  named uuid[];
  cut_before integer;
  placed integer;
begin
  named := private.planned_doors(plans);

  -- The lock of wait_for_changing_doors, taken early: whoever cuts second sees the first one's turfs.
  perform pg_advisory_xact_lock(hashtextextended('turf doors', 0));
  if exists (
    select
    from private.doors
    where id in (select unnest(named))
      and precinct_id = target_precinct_id
      and private.is_in_turf(id, round.id)
  ) then
    raise sqlstate 'PT409'
      using message = 'Some of these doors are in a turf already. Look again at what is left.';
  end if;

  select count(*) into cut_before
  from private.turfs
  where round_id = round.id and precinct_id = target_precinct_id;

  with plan as materialized (
    select gen_random_uuid() as id, value, ordinality as number
    from jsonb_array_elements(plans) with ordinality
  ), turf as (
    insert into private.turfs (id, round_id, precinct_id, name, travel)
    select id, round.id, target_precinct_id, 'Turf ' || cut_before + number, value ->> 'travel'
    from plan
  )
  insert into private.turf_doors (id, turf_id, door_id, position, voter_ids)
  select private.turf_door_id(plan.id::text, door, secret), plan.id, target.door_id, place, voter_ids
  from plan
  cross join jsonb_array_elements_text(plan.value -> 'door_ids') with ordinality as walk (door, place)
  join private.round_targets(target_precinct_id, private.filter_of(round)) as target on target.door_id = door::uuid;

  get diagnostics placed = row_count;
  if placed <> cardinality(named) then
    raise sqlstate 'PT409'
      using message = 'Some of these doors are not in this round. Look again at what is left.';
  end if;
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
  users text;
  list_name text;
begin
  perform private.require_permission('lists.manage');
  perform private.lock_lists();
  select name into list_name from private.lists where id = list_id for update;
  if not found then
    return;
  end if;

  select string_agg(format('the %s “%s”', kind, name), ', ' order by kind, name)
  into users
  from (
    select 'list' as kind, name from private.lists_naming(list_id)
    union
    select 'round', name from private.rounds as round where round.list_id = delete_list.list_id
  ) as used_by;
  if users is not null then
    raise sqlstate 'PT409' using message = format('“%s” cannot be deleted, since it is used by %s.', list_name, users);
  end if;

  delete from private.lists where id = list_id;
  insert into public.audit_log (action, details) values ('list_deleted', jsonb_build_object('list', list_name));
end;
$function$;

create or replace function public.erase_person (
  addresses text[] default '{}'::text[],
  spared uuid[] default '{}'::uuid[],
  opt_out boolean default false,
  record_ids uuid[] default '{}'::uuid[]
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  keys text[];
  is_repeat boolean;
  theirs uuid[];
  others uuid[];
  accounts uuid[];
  contacts uuid[];
  counts jsonb;
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses, record_ids);
  spared := array_remove(coalesce(spared, '{}'), null);
  perform private.lock_for_erasure(private.whole_persons(record_ids || private.records_known_by(keys)));

  is_repeat := array(select private.hash_secret(unnest(keys)))
    <@ array(select address_hash from private.erased_addresses);
  theirs := array(
    select unnest(private.whole_persons(array(
      select unnest(record_ids || private.records_known_by(keys)) except select unnest(spared)
    )))
    except
    select unnest(spared)
  );
  accounts := array(
    select user_id from public.profiles where user_id = any (theirs) and user_id = any (private.whole_persons(record_ids))
  );
  perform private.check_erasable(accounts);
  perform private.forget_knowledge(theirs);

  others := spared || private.sharing_with(theirs);
  theirs := accounts || array(select unnest(theirs) except select user_id from public.profiles);
  contacts := array(select id from public.supporter_contacts where id = any (theirs) order by id for update);
  perform private.remember_erasure(keys || private.keys_of(theirs), theirs, others);
  keys := array(select distinct unnest(keys || private.unshared_keys_of(theirs)));
  if opt_out then
    perform private.record_consent(key, channel, false, 'staff', 'Never write to them again', 'Erasure')
    from unnest(keys) as key, unnest('{email, text, call}'::text[]) as channel
    where (channel = 'email') = (key like '%@%');
  end if;

  counts := jsonb_build_object(
    'messages', private.erase_messages(keys, contacts),
    'contacts', private.erase_waiting_changes(keys, spared) + cardinality(contacts),
    'forms', private.erase_forms(theirs),
    'imported', private.erase_imported(theirs),
    'accounts', cardinality(accounts)
  );
  perform private.erase_voter(id) from private.voters where id = any (theirs);
  perform private.close_account(unnest(accounts));
  perform private.erase_contacts(keys, contacts);
  delete from private.second_signatures where private.address_key(signature ->> 'email') = any (keys);
  -- Nothing says whose an address in this cache is, so all of it goes.
  delete from private.geocodes where address_hash is not null;

  if not is_repeat or counts @? '$.* ? (@ > 0)' then
    insert into public.audit_log (action, details) values ('person_erased', counts);
  end if;
end;
$function$;

create or replace function public.export_person (
  record_id uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  hidden constant text[] := '{invitation_token, data, sync_stamp, website, likeness}';
  members uuid[];
  keys text[];
  all_keys text[];
  visits uuid[];
  messages uuid[];
  source record;
  held jsonb;
  everything jsonb := '{}';
begin
  perform private.require_permission('people.export');
  members := private.linked_records(record_id);
  if private.anchor_among(members) is null then
    raise sqlstate 'PT404' using message = 'This person has been erased or deleted.';
  end if;
  keys := private.unshared_keys_of(members);
  all_keys := private.keys_of(members);
  visits := array(select private.visits_about(private.voter_among(members)));
  messages := private.messages_to(keys, members);

  for source in table private.exported_tables loop
    execute format(
      'select jsonb_agg(to_jsonb(held) - $1)
      from %s as held, (values ($2, $3, $4, $5, $6)) as person (records, keys, all_keys, visits, messages)
      where %s',
      source.name, source.condition
    )
    into held
    using hidden, members, keys, all_keys, visits, messages;
    if held is not null then
      everything := everything || jsonb_build_object(split_part(source.name, '.', 2), held);
    end if;
  end loop;

  insert into public.audit_log (action, details)
  values ('person_exported', jsonb_build_object('record_id', private.person_of(record_id)));
  return everything;
end;
$function$;

create or replace function public.export_visits (
  round uuid default null::uuid,
  after jsonb default null::jsonb,
  take integer default 1000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  total integer;
  page jsonb;
begin
  perform private.require_permission('people.export');
  if (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 visits.';
  end if;
  if after is null then
    select count(*) into total from private.visits_in(round);
    insert into public.audit_log (action, details)
    values ('visits_exported', jsonb_build_object(
      'visits', total, 'round', (select name from private.rounds where id = round)
    ));
  end if;

  select coalesce(jsonb_agg(listed order by visited_at, id), '[]')
  into page
  from (
    select
      visit.id, visited_at, result, left_literature, script_id, note,
      coalesce(summed.support, visit.support) as support,
      coalesce(summed.follow_ups, visit.follow_ups) as follow_ups,
      coalesce(summed.answers, visit.answers) as answers,
      case when result = 'canvassed' then summed.answers is not null end as is_latest_talk,
      is_someone_else,
      voter_id is null and not is_someone_else as is_whole_door,
      house_number, street, unit, door.city, door.zip_code,
      precinct.name as precinct,
      precinct.county,
      turf.name as turf,
      walked.name as round_name,
      private.name_of(volunteer) as knocked_by,
      array(
        select jsonb_build_object(
          'regn_num', regn_num, 'van_id', van_id,
          'first_name', private.ordinary_case(voter.first_name), 'last_name', private.ordinary_case(voter.last_name)
        )
        from private.people_of(visit) as voter
        order by voter.last_name, voter.first_name, voter.id
      ) as people
    from (
      select *
      from private.visits_in(round)
      where (visited_at, id) > (
        coalesce((after ->> 'visited_at')::timestamptz, '-infinity'),
        coalesce((after ->> 'id')::uuid, '00000000-0000-0000-0000-000000000000')
      )
      order by visited_at, id
      limit take
    ) as visit
    join private.doors as door on door.id = visit.door_id
    left join public.precincts as precinct on precinct.id = door.precinct_id
    left join private.turfs as turf on turf.id = visit.turf_id
    left join private.rounds as walked on walked.id = turf.round_id
    left join public.profiles as volunteer on volunteer.user_id = visited_by
    cross join private.is_with_someone_else(voter_id, result, is_unlisted) as is_someone_else
    left join lateral (
      select * from private.sum_up_talks(visit, turf.round_id) where result = 'canvassed'
    ) as summed on true
  ) as listed;

  return jsonb_build_object(
    'rows', page,
    'total', total,
    'scripts', array(
      select jsonb_build_object('id', id, 'version', version, 'opening', opening, 'questions', questions)
      from private.scripts
      where id in (select (value ->> 'script_id')::uuid from jsonb_array_elements(page))
    ),
    'next', case
      when jsonb_array_length(page) = take
        then jsonb_build_object('visited_at', page -> -1 -> 'visited_at', 'id', page -> -1 -> 'id')
    end
  );
end;
$function$;

create or replace function public.finish_voter_import (
  import_id uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  run private.voter_imports := private.lock_import(import_id);
begin
  if run.finished_at is null then
    update private.voter_imports
    set
      finished_at = now(),
      -- The parts of one list share next to nobody. A file that repeats them begins a newer list.
      list_began_at = case
        when 10 * met_again > added + updated + unchanged + cancelled then started_at
        else list_began_at
      end
    where id = run.id
    returning * into run;
    perform private.log_list_change('voters_imported', private.describe_import(run));
    perform private.match_everyone_again() where run.added + run.updated > 0;
    -- Turf is cut next, and the embedded database never does this by itself.
    analyze private.doors (precinct_id, label_id, longitude), private.voters (door_id, party, ballot, left_at);
  end if;
  return private.describe_import(run);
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
  select * into taken from private.list_step(list.filter, list.freezing_reached, step);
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

create or replace function public.get_current_election (
  file_day date default null::date
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_list_keeper();
  return jsonb_build_object('day', (private.current_election()).day, 'place', private.place_of_election(file_day));
end;
$function$;

create or replace function public.get_leaving_voters (
  file_count integer default null::integer
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set enable_nestloop to 'off'
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
declare
  since timestamptz;
begin
  perform private.require_list_keeper();
  since := private.newest_list_start(file_count);
  return (
    with counted as (
      select
        county,
        count(*) as voters,
        count(*) filter (where seen_at >= since and not is_cancelled) as seen,
        count(*) filter (where is_cancelled) as cancelled,
        count(*) filter (where private.is_missing(voter, since)) as missing,
        (array_agg(id) filter (where is_cancelled))[:3] as some_cancelled,
        (array_agg(id) filter (where private.is_missing(voter, since)))[:3] as some_missing
      from private.current_voters as voter
      group by county
    )
    select jsonb_build_object(
      'cancelled', (select coalesce(sum(cancelled), 0) from counted),
      'examples', private.names_of_voters(array(select unnest(some_cancelled) from counted limit 3)),
      'counties', array(
        select jsonb_build_object(
          'county', county, 'missing', missing, 'voters', voters, 'examples', private.names_of_voters(some_missing)
        )
        from counted
        where seen > 0 and missing > 0
        order by county
      ),
      'file_count', (select count(*) from private.voter_imports where started_at >= since),
      'files', array(
        select jsonb_build_object('name', file_name, 'skipped', skipped, 'is_finished', finished_at is not null)
        from private.voter_imports
        where list_began_at is not null
        order by started_at desc
        limit 100
      )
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
  perform private.require_permission('lists.manage');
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
  AS $function$
begin
  perform private.require_permission('lists.manage');
  return jsonb_build_object(
    'has_voters', exists (select from private.voters where left_at is null),
    'counties', array(
      select distinct on (lower(county)) county
      from (
        select county, 1 as rank from public.precincts
        union
        select initcap(county), 2 from private.precinct_labels where precinct_id is null and county <> ''
      ) as named
      order by lower(county), rank
    ),
    'precincts', array(
      select jsonb_build_object(
        'id', id, 'pctid_txt', pctid_txt, 'name', name, 'county', county,
        'has_doors', exists (select from private.doors where precinct_id = precinct.id offset 0)
      )
      from public.precincts as precinct
    ),
    'elections', array(
      select distinct on (day) jsonb_build_object('kind', kind, 'day', day)
      from private.elections
      order by day desc, array_position(array['general', 'primary'], kind)
    ),
    'tags', public.list_tags(),
    -- A question is known by its wording, in whichever version of the script it was asked.
    'questions', array(
      select jsonb_build_object('text', text, 'choices', jsonb_agg(choice order by newest desc, place))
      from (
        select asked ->> 'text' as text, choice, max(version) as newest, min(place) as place
        from private.scripts, jsonb_array_elements(questions) as asked,
          jsonb_array_elements_text(asked -> 'choices') with ordinality as offered (choice, place)
        group by 1, 2
      ) as answer
      group by text
      order by max(newest) desc, text
    ),
    'events', array(
      select jsonb_build_object('id', id, 'name', event_type || ' - ' || location, 'day', starts_on)
      from public.events
      order by starts_on desc, id
    ),
    'imports', array(
      select jsonb_build_object('id', id, 'name', file_name, 'day', private.campaign_day(created_at))
      from private.people_imports as import
      where exists (select from private.imported_people where import_id = import.id offset 0)
      order by created_at desc, id
    ),
    'members', array(
      select jsonb_build_object('id', id, 'name', coalesce(name, email, 'A member with no name'))
      from private.records as member
      where kind = 'account'
        and exists (select from public.supporter_contacts where supporter_id = member.id and is_personal)
      order by name, id
    )
  );
end;
$function$;

create or replace function public.get_list_export_page (
  export_id uuid,
  after jsonb default null::jsonb
)
  returns json
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
#variable_conflict use_variable
declare
  total integer;
  wanted integer;
  found_page private.list_export_pages;
begin
  perform private.require_exporter();
  total := (private.own_list_export(export_id)).plan -> 'total';
  if total = 0 then
    return json_build_object('rows', '[]'::json, 'total', 0, 'next', null);
  end if;

  wanted := coalesce(substring(after ->> 'page' from '^[0-9]{1,9}$')::integer + 1, case when after is null then 0 end);
  select * into found_page from private.list_export_pages as held where (held.export_id, page) = (export_id, wanted);
  if not found then
    raise sqlstate 'PT404' using message = 'This export no longer has that page. Start a new one.';
  end if;
  delete from private.list_export_pages as held where (held.export_id, page) = (export_id, wanted - 1);

  return json_build_object(
    'rows', case
      when found_page.households is null then private.exported_people(found_page.people)
      else private.exported_households(found_page.people, found_page.households)
    end,
    'total', total,
    'next', (
      select json_build_object('page', wanted::text)
      from private.list_export_pages as held
      where (held.export_id, page) = (export_id, wanted + 1)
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
  perform private.require_permission('lists.manage');
  perform private.require_permission('people.read');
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
  perform private.require_permission('lists.manage');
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
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('lists.manage');
  end if;
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'filter', filter, 'frozen_at', frozen_at, 'edition', edition, 'changed_at', changed_at,
      'is_of_round', id in (
        select list_id from private.rounds as round where list_id is not null and private.criteria_of(round) is not null
      )
    )
    from private.lists
    order by lower(name), id
  ));
end;
$function$;

create or replace function public.get_markings (
  first_row integer,
  row_count integer
)
  returns table (
    id integer,
    file_name text,
    tag text,
    voters integer,
    marked_at timestamp with time zone,
    is_taken_back boolean,
    has_standings boolean,
    election_day date
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('voters.import');
  return query
  select
    marking.id, marking.file_name, marking.tag, marking.voters, marking.marked_at, taken_back_at is not null,
    marking.has_standings, coalesce(election.day, marking.election_day)
  from private.markings as marking
  left join private.ballot_elections as election on election.id = election_id
  order by marking.id desc
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_people_imports (
  first_row integer default 0,
  row_count integer default 25,
  only_id uuid default null::uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
begin
  perform private.require_people_importer();
  perform private.check_page(first_row, row_count);
  return (
    with shown as materialized (
      select *
      from private.people_imports
      where id = coalesce(only_id, id)
      order by created_at desc, id
      offset first_row
      limit get_people_imports.row_count
    ),
    -- Where all of a person's records are from one import, the file only repeated a row.
    joined as materialized (
      select person_id
      from private.links
      left join private.imported_people on id = record_id
      group by person_id
      having bool_or(import_id is null) or min(import_id::text) <> max(import_id::text)
    ),
    suggested as materialized (select unnest(array[low, high]) as person_id from private.open_suggestions),
    counted as (
      select import_id, jsonb_object_agg(state, total) as people
      from (
        select
          import_id,
          case
            when joined.person_id is not null then 'linked'
            when suggested.person_id is not null then 'to_review'
            when queued.record_id is not null then 'to_match'
            else 'new'
          end as state,
          count(*) as total
        from private.imported_people as person
        left join private.links as link on link.record_id = person.id
        left join joined on joined.person_id = link.person_id
        left join (select distinct person_id from suggested) as suggested
          on suggested.person_id = coalesce(link.person_id, person.id)
        left join (select distinct record_id from private.match_queue) as queued on queued.record_id = person.id
        where import_id in (select id from shown)
        group by 1, 2
      ) as states
      group by import_id
    )
    select coalesce(jsonb_agg(
      jsonb_build_object(
        'id', id, 'file_name', file_name, 'tag', tag, 'created_at', private.iso_time(created_at),
        'is_finished', finished_at is not null, 'is_taken_back', taken_back_at is not null,
        'people', coalesce(people, '{}'),
        'opt_outs', (select count(*) from private.imported_nos where import_id = shown.id),
        'yeses', (
          select count(*) from private.consent_ledger where (import_id, answer) = (shown.id, 'yes') and taken_back_at is null
        )
      )
      order by created_at desc, id
    ), '[]')
    from shown
    left join counted on counted.import_id = shown.id
  );
end;
$function$;

create or replace function public.get_person (
  record_id uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set jit to 'off'
  AS $function$
declare
  person uuid;
  members uuid[];
  records jsonb[];
begin
  perform private.require_permission('people.read');
  person := private.person_of(coalesce(
    (select successor_id from private.former_contacts where id = record_id),
    record_id
  ));
  members := private.linked_records(person);
  records := private.records_on_page(members);
  if records = '{}' then
    return null;
  end if;

  return jsonb_build_object(
    'id', person,
    'records', records,
    'voter_file', private.voter_file_of(private.voter_among(members)),
    'household', private.household_of(private.voter_among(members)),
    'support', private.support_on_page(person),
    'standings', (
      select coalesce(jsonb_object_agg(given, private.standings_at(given)), '{}')
      from private.given_addresses(members) as given
      where private.address_key(given) <> ''
    ),
    'former_opt_outs', array(
      select distinct jsonb_array_elements(private.former_opt_outs(contact))
      from public.supporter_contacts as contact
      where contact.id = any (members)
    ),
    'tags', array(select distinct tag from private.tags_of(person) order by tag),
    'suggestions', private.suggestions_for(members),
    'notes', array(
      select jsonb_build_object(
        'id', id, 'text', text, 'by', private.byline(written_by), 'at', private.iso_time(written_at),
        'corrected_by', private.byline(corrected_by), 'corrected_at', private.iso_time(corrected_at)
      )
      from private.staff_notes as note
      where note.record_id = any (members)
      order by written_at desc, id
    )
  );
end;
$function$;

create or replace function public.get_rounds (
  target_precinct_id uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  reads_lists boolean := private.can('lists.manage');
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  return jsonb_build_object(
    'rounds', array(
      select jsonb_build_object(
        'id', id, 'name', name, 'precinct_id', precinct_id,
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
      where precinct_id is null or precinct_id = target_precinct_id
      order by
        (
          select max(created_at)
          from private.turfs
          where round_id = round.id and precinct_id = target_precinct_id and ended_at is null
        ) desc nulls last,
        created_at desc
    ),
    'tags', array(
      select distinct tag
      from private.voters
      join private.doors on doors.id = door_id
      cross join private.tags_of(voters.id)
      where precinct_id = target_precinct_id
      order by 1
    ),
    -- New boundaries can take all its doors away, and leave it the turfs that were cut from them.
    'has_doors', exists (select from private.doors where precinct_id = target_precinct_id)
      or exists (select from private.turfs where precinct_id = target_precinct_id)
  );
end;
$function$;

create or replace function public.get_turf_board (
  target_precinct_id uuid,
  target_round_id uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  round private.rounds := private.round_in(target_precinct_id, target_round_id);
begin
  return (
    with turf as (
      select * from private.turfs where round_id = round.id and precinct_id = target_precinct_id
    ), visit as (
      select made, door_id, result from private.visits as made where turf_id in (select id from turf)
    ), knocked as (
      select door_id, bool_or(result = 'canvassed') as is_canvassed
      from visit
      group by door_id
    ), placed as (
      -- A door that a volunteer added, and that another turf was cut with, is the other's.
      select distinct on (door_id)
        door_id, turf_id, position, private.people_left(entry) is null as is_spent
      from private.turf_doors as entry
      where turf_id in (select id from turf where ended_at is null)
      order by door_id, is_added, id
    ), door as (
      select
        door.id, house_number, street, unit, city, zip_code, longitude, latitude, turf_id, position,
        knocked.door_id is not null as is_knocked,
        -- New boundaries can leave a door in a turf of the precinct next door.
        target.door_id is not null and turf_id is null
          and not private.is_in_turf(door.id, round.id) as is_free,
        case
          when exists (select from private.closed_doors where closed_doors.door_id = door.id) then 'closed'
          when is_canvassed then 'canvassed'
          when knocked.door_id is not null then 'knocked'
          when is_spent then 'closed'
          when turf_id is not null then 'waiting'
          else 'free'
        end as state
      from private.round_targets(target_precinct_id, private.filter_of(round)) as target
      full join placed using (door_id)
      full join knocked using (door_id)
      join private.doors as door on door.id = door_id
    ), turf_visits as (
      select turf_id, array_agg(made) as visits from visit join placed using (door_id) group by turf_id
    )
    select jsonb_build_object(
      'doors', array(select to_jsonb(door) from door order by position, id),
      'tally', private.tally_visits(array(select made from visit)),
      'turfs', array(
        select jsonb_build_object(
          'id', id,
          'name', name,
          'travel', travel,
          'tally', private.tally_visits(visits),
          'holders', private.turf_holders(id),
          'code', (
            select jsonb_build_object('text', code, 'expires_at', private.iso_time(expires_at))
            from private.turf_codes
            where turf_id = turf.id and expires_at > now()
          )
        )
        from turf
        left join turf_visits on turf_id = id
        where ended_at is null
        order by length(name), name, id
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
      select precinct_id, count(*) as turfs from private.turfs where ended_at is null group by precinct_id
    ) as cut using (precinct_id)
    join public.precincts on id = precinct_id
  ));
end;
$function$;

create or replace function public.get_van_export_page (
  export_id uuid,
  after jsonb default null::jsonb
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  page_size constant integer := 2000;
  export private.van_exports;
  page jsonb;
begin
  perform private.require_exporter();
  select * into export from private.van_exports where id = export_id and results is not null;
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such export.';
  elsif after is not null and (after ->> 'place' ~ '^[0-9]{1,9}$') is not true then
    raise sqlstate 'PT400' using message = 'Ask for the page that the last one named as its next.';
  elsif after is null and export.results > 0
    and (export.saved_at is not null or export.made_by is distinct from auth.uid())
  then
    insert into public.audit_log (action, details)
    values ('van_export_downloaded', jsonb_build_object(
      'number', export.number, 'results', export.results, 'by_command', auth.uid() is null
    ));
  end if;

  page := to_jsonb(array(
    select to_jsonb(listed)
    from (
      select place, van_id, day, result, support, answers
      from private.van_lines as line
      where line.export_id = export.id and place > coalesce((after ->> 'place')::integer, 0) and kind = 'result'
      order by place
      limit page_size
    ) as listed
  ));
  return jsonb_build_object(
    'rows', page,
    'total', export.results,
    'next', case when jsonb_array_length(page) = page_size then jsonb_build_object('place', page -> -1 ->> 'place') end
  );
end;
$function$;

create or replace function public.get_van_exports()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_exporter();
  return to_jsonb(array(
    select private.van_summary(export)
    from private.van_exports as export
    where number is not null
    order by number desc
  ));
end;
$function$;

create or replace function public.get_voter_departures (
  first_row integer,
  row_count integer
)
  returns table (
    id integer,
    confirmed_at timestamp with time zone,
    has_cancelled boolean,
    counties text[],
    voters integer,
    still_off integer,
    is_taken_back boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_list_keeper();
  return query
  select
    departure.id, departure.confirmed_at, departure.has_cancelled, departure.counties, departure.voters,
    (select count(*)::integer from private.voters where left_at = departure.confirmed_at),
    taken_back_at is not null
  from private.voter_departures as departure
  order by departure.id desc
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_voter_imports (
  first_row integer,
  row_count integer
)
  returns table (
    id uuid,
    file_name text,
    last_line integer,
    added integer,
    updated integer,
    unchanged integer,
    skipped integer,
    warned integer,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    cancelled integer,
    returned integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('voters.import');
  return query
  select
    run.id, run.file_name, run.last_line, run.added, run.updated, run.unchanged,
    run.skipped, run.warned, run.started_at, run.finished_at, run.cancelled, run.returned
  from private.voter_imports as run
  order by run.started_at desc, run.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_voter_list_summary()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_list_keeper();
  return (
    with people as (
      select count(*) as voters, count(*) filter (where ballot = 'returned') as voted
      from private.voters
      where left_at is null
    ),
    homes as (
      select
        count(*) as doors,
        count(*) filter (where longitude is null) as without_position,
        count(*) filter (where longitude is null and is_not_found) as not_found,
        count(*) filter (where precinct_id is null) as without_precinct
      from private.listed_doors
      left join private.door_lookups on door_id = id
    )
    select to_jsonb(people) || to_jsonb(homes) from people, homes
  );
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
  kept constant text := '(
    select extras from private.voters where extras is not null and left_at is null
    union all
    select extras from private.imported_people
  ) as kept';
  source text := case
    when field = 'town' then 'select city from private.doors'
    when field = 'zip' then 'select left(zip_code, 5) from private.doors'
    when field in ('congressional', 'state_senate', 'state_house') then
      format('select %I from private.voters where left_at is null', field)
    when field = 'columns' then 'select jsonb_object_keys(extras) from ' || kept
    when field = 'column' then 'select extras ->> $1 from ' || kept
  end;
  spellings text[];
begin
  perform private.require_permission('lists.manage');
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
  ) into spellings using column_name;
  return spellings;
end;
$function$;

create or replace function public.import_people (
  import_id uuid,
  rows jsonb
)
  returns text[]
  language plpgsql
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  source private.people_imports := private.lock_people_import(import_id);
  given jsonb;
  person private.imported_people;
  verdict record;
  fates text[] := '{}';
begin
  if source.taken_back_at is not null then
    raise sqlstate 'PT409' using message = 'This import has been taken back.';
  end if;

  for given in select jsonb_array_elements(private.checked_people_rows(rows)) loop
    person := private.read_people_row(given);
    select * into verdict from private.judge_people_row(person);
    fates := fates || verdict.fate;

    if verdict.fate not in ('erased', 'nobody') then
      person.id := gen_random_uuid();
      person.import_id := source.id;
      person.created_at := now();
      insert into private.imported_people select person.* on conflict do nothing;
      if found then
        insert into private.tags (record_id, tag, is_from_file)
        select person.id, source.tag, true
        where source.tag is not null;
        if person.refused <> '{}' then
          perform private.record_imported_nos(
            person,
            array[person.email, person.phone] || array(select jsonb_array_elements_text(given -> 'other_addresses')),
            person.refused
          );
        end if;
        if given -> 'agrees' = 'true' and not person.is_deceased then
          perform private.record_imported_yeses(person, source);
        end if;
        perform private.link_to_twin(person);
        perform private.link_by_id(person, verdict.voters, verdict.doubt);
      end if;
    end if;
    exit when private.is_batch_due();
  end loop;

  update private.people_imports
  set finished_at = now()
  where id = source.id and finished_at is null and person.place = row_count - 1;
  if found then
    perform private.log_list_change('people_imported', jsonb_build_object(
      'import_id', source.id,
      'file_name', source.file_name,
      'rows', (select count(*) from private.imported_people as stored where stored.import_id = source.id)
    ));
  end if;
  return fates;
end;
$function$;

create or replace function public.import_voters (
  import_id uuid,
  through_line integer,
  voters jsonb,
  problems jsonb,
  elections jsonb default '[]'::jsonb,
  after_line integer default 0
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set enable_seqscan to 'off'
  set enable_hashjoin to 'off'
  set enable_mergejoin to 'off'
  set enable_memoize to 'off'
  set jit to 'off'
  AS $function$
declare
  run private.voter_imports := private.lock_import(import_id);
begin
  if through_line <= run.last_line or after_line > run.last_line or run.finished_at is not null then
    return private.describe_import(run);
  end if;
  perform private.require_batch(voters, problems);

  perform private.match_batch(run, voters);
  perform private.compare_voters(run);
  perform private.label_batch(is_for_new_doors => true);
  perform private.store_batch(run, problems);
  perform private.store_elections(elections);

  insert into private.import_problems
  select run.id, line, is_skipped, left(cause, 500)
  from jsonb_to_recordset(problems) as problem (line integer, is_skipped boolean, cause text)
  where line > run.last_line;

  insert into private.import_problems as problem
  select run.id, line, outcome = 'skipped', cause
  from pg_temp.batch
  where cause is not null
  on conflict on constraint import_problems_pkey do update
  set
    is_skipped = excluded.is_skipped,
    cause = case when excluded.is_skipped then excluded.cause else problem.cause || ' ' || excluded.cause end;

  update private.voter_imports as stored
  set
    last_line = through_line,
    (added, updated, unchanged, cancelled, returned, met_again) = (
      select
        run.added + count(*) filter (where outcome = 'added'),
        run.updated + count(*) filter (where outcome in ('returned', 'moved', 'renamed', 'updated', 'door')),
        run.unchanged + count(*) filter (where outcome = 'unchanged'),
        run.cancelled + count(*) filter (where outcome = 'cancelled'),
        run.returned + count(*) filter (where outcome = 'returned'),
        run.met_again + count(*) filter (where outcome <> 'skipped' and (seen).seen_at >= run.list_began_at)
      from pg_temp.batch
    ),
    (skipped, warned) = (
      select run.skipped + count(*) filter (where is_skipped), run.warned + count(*) filter (where not is_skipped)
      from private.import_problems as problem
      where problem.import_id = run.id
        and line > run.last_line
    )
  where id = run.id
  returning stored.* into run;
  return private.describe_import(run);
end;
$function$;

create or replace function public.list_announcements (
  first_row integer,
  row_count integer
)
  returns table (
    id uuid,
    subject text,
    content text,
    text_content text,
    emails integer,
    texts integer,
    sent integer,
    waiting integer,
    is_stopped boolean,
    author_name text,
    created_at timestamp with time zone,
    author_id uuid,
    waiting_texts integer,
    awaiting_reading integer,
    list_name text
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.send');
  return query
  select
    listed.id, words ->> 'subject', words ->> 'content', words ->> 'text',
    listed.emails, listed.texts, listed.sent,
    (backlog.total + queued.total)::integer,
    stopped_at is not null,
    private.name_of(author),
    listed.created_at,
    listed.created_by,
    (backlog.by_text + queued.by_text)::integer,
    queued.unread::integer,
    listed.list_name
  from (
    select *
    from private.announcements as stored
    order by stored.created_at desc, stored.id
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 0), 1000)
  ) as listed
  left join public.profiles as author on author.user_id = listed.created_by
  cross join lateral (
    select count(*), count(*) filter (where channel = 'text')
    from private.announcement_backlog
    where announcement_id = listed.id
  ) as backlog (total, by_text)
  cross join lateral (
    select count(*), count(*) filter (where channel = 'text'), count(*) filter (where private.awaits_reading(message))
    from private.messages as message
    where announcement_id = listed.id
      and status = 'waiting'
  ) as queued (total, by_text, unread)
  order by listed.created_at desc, listed.id;
end;
$function$;

create or replace function public.make_van_export (
  step integer default 5000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  export private.van_exports;
  visit_ids uuid[];
  times timestamptz[];
begin
  perform private.require_exporter();
  if (step between 1 and 5000) is not true then
    raise sqlstate 'PT400' using message = 'A step takes 1 to 5,000 visits.';
  end if;
  -- Two exports at once take turns, so each sees the lines that the other wrote.
  perform pg_advisory_xact_lock(hashtextextended('van exports', 0));

  select * into export
  from private.van_exports
  where saved_at is null and (made_by is not distinct from auth.uid() or results is null)
  order by results is null, made_at
  limit 1;
  if export.results is not null then
    return private.van_summary(export) || '{"is_left_over": true}';
  elsif export.id is null then
    insert into private.van_exports default values returning * into export;
  end if;

  select array_agg(id order by visited_at, id), array_agg(visited_at order by visited_at, id)
  into visit_ids, times
  from (
    select id, visited_at
    from private.visits
    where (visited_at, id) > (export.reached_at, export.reached_id)
    order by visited_at, id
    limit step
  ) as next_visits;
  perform private.gather_van_lines(export.id, visit_ids);

  if cardinality(visit_ids) = step then
    update private.van_exports set (reached_at, reached_id) = (times[step], visit_ids[step]) where id = export.id;
  else
    -- Whoever finishes an export has it, so one that a colleague left half made strands nothing.
    update private.van_exports set (made_by, made_at) = (auth.uid(), clock_timestamp()) where id = export.id;
    perform private.finish_van_export(export.id);
  end if;
  return (select private.van_summary(made) from private.van_exports as made where id = export.id);
end;
$function$;

create or replace function public.mark_van_export_saved (
  export_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_exporter();
  update private.van_exports set saved_at = now() where id = export_id and results is not null and saved_at is null;
end;
$function$;

create or replace function public.mark_voters (
  marking_id integer,
  ids text[]
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  marking private.markings := private.lock_open_marking(marking_id);
  named uuid[];
  unknown text[];
  newly_named integer;
begin
  if cardinality(ids) > 5000 then
    raise sqlstate 'PT413' using message = 'Send at most 5,000 ids at a time.';
  elsif marking.tag is null then
    return private.store_ballots(
      marking, to_jsonb(array(select jsonb_build_object('id', unnest(ids), 'standing', 'returned')))
    );
  end if;

  with found as materialized (
    select given, (
      select id from private.voter_ids where (kind, key) = (marking.id_kind, private.id_key(given))
    ) as id
    from unnest(ids) as given
  )
  select array_agg(id) filter (where id is not null), array_agg(given) filter (where id is null)
  into named, unknown
  from found;

  insert into private.marked_voters select marking.id, unnest(named) on conflict do nothing;
  get diagnostics newly_named = row_count;
  update private.markings set voters = voters + newly_named where id = marking.id;
  return jsonb_build_object(
    'changed', private.set_mark(named, marking.tag, true),
    'unknown', coalesce(unknown, '{}')
  );
end;
$function$;

create or replace function public.preview_people_import (
  rows jsonb
)
  returns text[]
  language plpgsql
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  given jsonb;
  fates text[] := '{}';
begin
  perform private.require_people_importer();
  for given in select jsonb_array_elements(private.checked_people_rows(rows)) loop
    fates := fates || (private.judge_people_row(private.read_people_row(given))).fate;
    exit when private.is_batch_due();
  end loop;
  return fates;
end;
$function$;

create or replace function public.preview_voters (
  voters jsonb
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set enable_seqscan to 'off'
  set enable_hashjoin to 'off'
  set enable_mergejoin to 'off'
  set enable_memoize to 'off'
  set jit to 'off'
  AS $function$
declare
  changes private.door_change[];
  door_lines integer[];
  gap_lines integer[];
begin
  perform private.require_list_keeper();
  perform private.require_batch(voters);
  perform private.match_batch(null, voters);
  perform private.compare_voters(null);

  -- A new label's weight is known only once it has been stored and matched, which is then undone.
  begin
    perform private.label_batch(is_for_new_doors => false);
    changes := private.door_changes(null);
    raise sqlstate 'UNDO0';
  exception when sqlstate 'UNDO0' then
    select array_agg(line), array_agg(line) filter (where fills_a_gap) into door_lines, gap_lines from unnest(changes);
  end;
  update pg_temp.batch
  set outcome = case when line = any (gap_lines) then 'updated' else 'door' end
  where outcome = 'unchanged' and line = any (door_lines);

  return jsonb_build_object(
    'rows', array(
      select jsonb_build_array(
        outcome,
        private.short_digest(coalesce(voter_id::text, 'voter ' || regn_key, 'van ' || van_key, name_key, '')),
        private.short_digest(door_id::text)
      )
      from pg_temp.batch
      order by line
    ),
    'examples', array(
      select private.example_of_change(given, voter_id, outcome) || jsonb_build_object('line', line, 'outcome', outcome)
      from pg_temp.batch
      where line = any (array(
        select unnest((array_agg(line order by line))[:3])
        from pg_temp.batch
        where outcome not in ('unchanged', 'skipped', 'door')
        group by outcome
      ))
      order by line
    )
  );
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

create or replace function public.record_matches (
  tickets bigint[],
  verdicts jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  set enable_seqscan to 'off'
  set max_parallel_workers_per_gather to '0'
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  judged uuid[];
  asking uuid[];
  loosened uuid[] := '{}';
  offered private.suggestions[];
  step record;
begin
  perform private.lock_links();
  with done as (
    delete from private.match_queue where turn >= 2 and id = any (tickets) returning record_id, is_second_look
  )
  select array_agg(record_id), array_agg(record_id) filter (where not is_second_look) into judged, asking from done;
  -- A record that was deleted meanwhile has left the queue.
  verdicts := to_jsonb(array(
    select verdict from jsonb_array_elements(verdicts) as verdict where (verdict ->> 'record_id')::uuid = any (judged)
  ));
  -- An id says more than a name, so it goes first.
  perform private.follow_voter_list(judged);

  for step in
    select record_id, unnest(untie) as other_id from jsonb_to_recordset(verdicts) as (record_id uuid, untie uuid[])
  loop
    loosened := loosened || private.untie(step.record_id, step.other_id);
  end loop;
  -- Those that left with another may have grounds of their own to return.
  insert into private.match_queue (record_id, is_second_look)
  select unnest(loosened), true
  union
  select unnest(ask_again), true
  from jsonb_to_recordset(verdicts) as (record_id uuid, ask_again uuid[])
  where record_id = any (asking);

  offered := array(
    select (record_id, other_id, score, evidence)::private.suggestions
    from jsonb_to_recordset(verdicts) as (record_id uuid, suggestions jsonb),
      jsonb_to_recordset(suggestions) as offer (other_id uuid, score real, evidence text[])
  );
  for step in
    select record_id, link.*
    from jsonb_to_recordset(verdicts) as (record_id uuid, links jsonb),
      jsonb_to_recordset(links) as link (other_id uuid, how text, score real, evidence text[])
  loop
    continue when private.person_of(step.record_id) = private.person_of(step.other_id);
    if private.may_link_unasked(step.record_id, step.other_id, step.how) then
      perform private.link(step.record_id, step.other_id, step.how);
    else
      offered := offered || (step.record_id, step.other_id, step.score, step.evidence)::private.suggestions;
    end if;
  end loop;

  perform private.suggest(judged, offered);
end;
$function$;

create or replace function public.record_opt_outs (
  record_id uuid,
  ways jsonb,
  reason text default null::text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  theirs text[] := private.addresses_of(private.linked_records(private.record_to_write_on(record_id)));
  way record;
begin
  if jsonb_typeof(ways -> 0) is null or jsonb_path_exists(ways, 'strict $[*] ? (@.type() != "object")') then
    raise sqlstate 'PT400' using message = 'Choose what should stop.';
  elsif char_length(reason) > 500 then
    raise sqlstate 'PT400' using message = 'What they said can have at most 500 characters.';
  end if;

  for way in select *, private.address_key(address) as key from jsonb_to_recordset(ways) as (address text, channel text)
  loop
    if (way.key = any (theirs)) is not true then
      raise sqlstate 'PT404' using message = 'This person no longer has that address or number.';
    elsif (way.channel = any (private.channels_at(way.address))) is not true then
      raise sqlstate 'PT400' using message = 'Choose e-mail for an address, and texts or calls for a number.';
    end if;

    -- A retry adds nothing. A form's no is not enough, since a form could lift it, nor an import's.
    continue when exists (
      select
      from private.opt_outs
      where (address, channel, said_by) = (way.key, way.channel, 'staff')
        and id in (select id from private.consent_ledger where address = way.key and import_id is null)
    );
    perform private.record_consent(
      way.address, way.channel, false, 'staff',
      case when private.is_blank(reason) is false then reason else 'Asked staff to stop.' end,
      'Command center'
    );
  end loop;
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
  stored private.lists;
  is_renamed boolean;
  is_refiltered boolean;
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('lists.manage');
  end if;
  if list_id is null then
    raise sqlstate 'PT400' using message = 'A list needs an id.';
  end if;
  name := btrim(regexp_replace(name, '[[:space:][:cntrl:]]+', ' ', 'g'));
  call private.check_text('The list''s name', name, 80, true);
  perform private.lock_lists();
  perform private.checked_filter(filter, list_id);

  select * into stored from private.lists where id = list_id for no key update;
  if not found and seen <> '{}' then
    raise sqlstate 'PT409' using message = 'This list has been deleted since you began.';
  end if;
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
  elsif is_renamed and exists (
    select from private.lists as other where lower(other.name) = lower(name) and other.id <> list_id
  ) then
    raise sqlstate 'PT409' using message = format('There is already a list called “%s”.', name);
  end if;

  insert into private.lists as list (id, name, filter)
  values (list_id, name, filter)
  on conflict (id) do update
  set
    name = case when is_renamed then excluded.name else list.name end,
    filter = case when is_refiltered then excluded.filter else list.filter end,
    -- A freezing that is under way has followed the old filter, and must start over.
    freezing_at = case when not is_refiltered then list.freezing_at end,
    changed_at = now();
  perform private.check_list_and_its_users(list_id);
end;
$function$;

create or replace function public.save_round (
  target_round_id uuid,
  round_name text,
  round_criteria jsonb default null::jsonb,
  target_precinct_id uuid default null::uuid,
  target_list_id uuid default null::uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  filter jsonb;
  earlier private.rounds;
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  -- Whoever saves second sees the first one's round, and no list is deleted meanwhile.
  perform private.lock_lists();
  filter := private.filter_asked_for(round_criteria, target_list_id, target_precinct_id);
  perform private.checked_filter(filter);
  if target_round_id is null or round_name is null or private.is_blank(round_name)
    or char_length(round_name) > 60
  then
    raise sqlstate 'PT400' using message = 'A round needs an id, and a name of at most 60 characters.';
  elsif private.current_precinct(target_precinct_id) is distinct from target_precinct_id then
    raise sqlstate 'PT404' using message = 'There is no such precinct.';
  end if;

  select * into earlier from private.rounds where id = target_round_id;
  if found and earlier.precinct_id is distinct from target_precinct_id then
    raise sqlstate 'PT403' using message = 'That round is not this precinct''s to change.';
  elsif private.criteria_of(earlier) is null and not private.can('lists.manage') then
    raise sqlstate 'PT403' using message = 'Staff chose whom this round is for, and only they can change it.';
  elsif private.is_round_name_taken(round_name, target_round_id, target_precinct_id) then
    raise sqlstate 'PT409' using message = 'There is already a round with that name.';
  end if;

  insert into private.rounds (id, name, precinct_id, list_id)
  values (
    target_round_id, round_name, target_precinct_id,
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

create or replace function public.send_announcement (
  announcement_id uuid,
  subject text,
  content text default null::text,
  text_content text default null::text,
  list_id uuid default null::uuid
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  made private.announcements;
begin
  perform private.require_permission('messages.send');
  perform private.require_verified_sender(auth.uid());
  if num_nulls(announcement_id, subject, coalesce(content, text_content)) > 0
    or private.is_blank(subject) or private.is_blank(content) or private.is_blank(text_content)
  then
    raise sqlstate 'PT400' using message = 'Write a subject, and an e-mail or a text.';
  elsif char_length(subject) > 200 or char_length(content) > 10000 or char_length(text_content) > 320 then
    raise sqlstate 'PT400' using message =
      'A subject can have 200 characters, an e-mail 10,000 and a text 320.';
  end if;

  insert into private.announcements (id, words, list_name)
  values (
    announcement_id,
    jsonb_build_object('subject', subject, 'content', content, 'text', text_content),
    (select name from private.lists where id = list_id)
  )
  on conflict do nothing;
  if not found then
    return (select emails + texts from private.announcements where id = announcement_id);
  end if;

  with listed as (
    insert into private.announcement_backlog (announcement_id, channel, address)
    select announcement_id, channel, address
    from private.audience_of(list_id)
    where case channel when 'email' then content else text_content end is not null
    returning channel
  )
  update private.announcements
  set (emails, texts) = (
    select count(*) filter (where channel = 'email'), count(*) filter (where channel = 'text') from listed
  )
  where id = announcement_id
  returning * into made;
  if made.emails + made.texts = 0 then
    raise sqlstate 'PT409' using message = 'Nobody has agreed to get this yet.';
  end if;

  perform private.feed_announcements();
  insert into public.audit_log (action, details)
  values (
    'announcement_sent',
    jsonb_build_object('announcement_id', made.id, 'emails', made.emails, 'texts', made.texts)
  );
  return made.emails + made.texts;
end;
$function$;

create or replace function public.settle_ballots()
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  election integer;
begin
  perform private.require_list_keeper();
  perform private.lock_voter_list();
  election := (private.current_election()).id;
  return private.show_ballots(array(
    select coalesce(shown.id, due.voter_id)
    from (select id, ballot from private.voters where ballot is not null) as shown
    full join (
      select voter_id, standing from private.ballots where election_id = election and does_stand
    ) as due on due.voter_id = shown.id
    where shown.ballot is distinct from due.standing
    limit 5000
  ));
end;
$function$;

create or replace function public.start_list_export (
  export_id uuid,
  filter jsonb,
  layout text,
  list_name text default null::text,
  page_size integer default 1000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
declare
  people uuid[];
  others uuid[];
  planned jsonb;
begin
  perform private.require_exporter();
  if export_id is null or (layout in ('people', 'voters', 'households', 'labels')) is not true then
    raise sqlstate 'PT400' using message = 'An export needs an id, and a layout: people, voters, households or labels.';
  elsif (page_size between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 lines.';
  end if;

  delete from private.list_exports where started_at < now() - interval '1 day';
  insert into private.list_exports (id) values (export_id) on conflict do nothing;
  if not found then
    return (private.own_list_export(export_id)).plan;
  end if;

  select array_agg(id), array_agg(id) filter (where voter_id is null)
  into people, others
  from private.list_members(filter)
  where layout <> 'voters' or voter_id is not null;
  if layout = 'labels' and cardinality(people) > 6000 then
    raise sqlstate 'PT413' using message = format(
      'Labels are for a list of up to 6,000 people, and this one has %s. Narrow it, or export it for a mail house.',
      to_char(cardinality(people), 'FM999,999,999')
    );
  end if;
  planned := case
    when layout in ('people', 'voters') then private.plan_people(export_id, people, page_size)
    else private.plan_households(export_id, people, others, page_size)
  end;
  update private.list_exports set plan = planned where id = export_id;

  insert into public.audit_log (action, details)
  values ('list_exported', jsonb_build_object(
    'list', left(list_name, 80), 'layout', layout, 'lines', planned -> 'total', 'by_command', auth.uid() is null
  ));
  return planned;
end;
$function$;

create or replace function public.start_marking (
  file_name text,
  tag text default null::text,
  id_kind text default null::text,
  election_day date default null::date,
  as_of date default null::date,
  has_standings boolean default false
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  marking private.markings;
  election integer;
begin
  perform private.require_list_keeper();
  perform private.require_file_name(file_name);
  if tag is not null then
    tag := private.checked_tag(tag);
  else
    perform private.lock_voter_list();
    election := private.take_up_election(election_day);
    perform private.require_days_to_fit(election_day, as_of);
  end if;

  insert into private.markings (file_name, tag, id_kind, election_id, election_day, as_of, has_standings)
  values (file_name, tag, coalesce(id_kind, private.only_id_kind()), election, election_day, as_of, has_standings)
  returning * into marking;
  perform private.log_list_change('voters_marked', to_jsonb(marking) - 'voters');
  return marking.id;
end;
$function$;

create or replace function public.start_people_import (
  file_name text,
  fingerprint text,
  row_count integer,
  tag text default null::text,
  consent jsonb default null::jsonb
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  channels text[] := '{}';
  source private.people_imports;
begin
  perform private.require_people_importer();
  perform private.require_file_name(file_name);
  call private.check_text('The fingerprint', fingerprint, 64, true);
  if coalesce(row_count, 0) < 1 then
    raise sqlstate 'PT400' using message = 'There is nobody to import.';
  elsif tag is not null then
    tag := private.checked_tag(tag);
  end if;
  if consent is not null then
    call private.check_text('Where they agreed', consent ->> 'source', 200, true);
    call private.check_text('The wording that they agreed to', consent ->> 'wording', 1000, true);
    if (consent -> 'channels' -> 0 is not null and consent -> 'channels' <@ '["email", "text", "call"]') is not true then
      raise sqlstate 'PT400' using message = 'Choose what they agreed to: e-mail, texts or calls.';
    end if;
    channels := array(select jsonb_array_elements_text(consent -> 'channels'));
  end if;

  perform private.lock_links();
  select * into source
  from private.people_imports as earlier
  where earlier.fingerprint = start_people_import.fingerprint and taken_back_at is null;
  if not found then
    insert into private.people_imports (
      file_name, fingerprint, row_count, tag, consent_source, consent_wording, consent_channels, created_by
    )
    values (file_name, fingerprint, row_count, tag, consent ->> 'source', consent ->> 'wording', channels, auth.uid())
    returning * into source;
    perform private.log_list_change('people_import_started', jsonb_build_object(
      'import_id', source.id, 'file_name', file_name, 'rows', row_count, 'consent', consent
    ));
  end if;
  return jsonb_build_object(
    'id', source.id, 'is_finished', source.finished_at is not null,
    'stored', (select count(*) from private.imported_people where import_id = source.id)
  );
end;
$function$;

create or replace function public.start_voter_departure (
  cancelled integer,
  missing jsonb,
  file_count integer default null::integer
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  leaving jsonb;
  counts jsonb;
  departure private.voter_departures;
begin
  perform private.require_list_keeper();
  if jsonb_typeof(missing) is distinct from 'object' or cancelled is null or cancelled = 0 and missing = '{}' then
    raise sqlstate 'PT400' using message = 'Choose the cancelled voters, or a county.';
  end if;
  perform private.lock_voter_list();
  leaving := public.get_leaving_voters(file_count);
  select coalesce(jsonb_object_agg(county ->> 'county', county -> 'missing'), '{}')
  into counts
  from jsonb_array_elements(leaving -> 'counties') as county;
  if cancelled not in (0, (leaving ->> 'cancelled')::integer) or not counts @> missing then
    raise sqlstate 'PT409' using message = 'The list has changed since these were counted. Check the new counts.';
  end if;

  insert into private.voter_departures (has_cancelled, counties, missing_since)
  values (cancelled > 0, array(select jsonb_object_keys(missing) order by 1), private.newest_list_start(file_count))
  returning * into departure;
  perform private.log_list_change('voters_left', jsonb_build_object(
    'cancelled', cancelled,
    'missing', (select coalesce(sum(value::numeric), 0) from jsonb_each_text(missing)),
    'counties', departure.counties
  ));
  return departure.id;
end;
$function$;

create or replace function public.start_voter_import (
  file_name text,
  fingerprint text,
  headers text[],
  mapping jsonb
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_variable
declare
  run private.voter_imports;
begin
  perform private.require_list_keeper();
  perform private.require_file_name(file_name);
  perform private.lock_voter_list();
  select * into run
  from private.voter_imports as earlier
  where (earlier.file_name, earlier.fingerprint, earlier.mapping) = (file_name, fingerprint, mapping)
    and earlier.finished_at is null;

  if not found then
    insert into private.voter_imports (file_name, fingerprint, headers, mapping, list_began_at)
    values (file_name, fingerprint, headers, mapping, coalesce(
      (select max(earlier.list_began_at) from private.voter_imports as earlier where earlier.finished_at is not null),
      now()
    ))
    returning * into run;
    perform private.log_list_change('voter_import_started', jsonb_build_object('file_name', file_name));
  end if;
  return private.describe_import(run);
end;
$function$;

create or replace function public.store_ballots (
  marking_id integer,
  ballots jsonb
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  marking private.markings := private.lock_open_marking(marking_id);
begin
  if marking.tag is not null then
    raise sqlstate 'PT409' using message = 'This file gives a tag, and holds no ballots.';
  elsif jsonb_typeof(ballots) is distinct from 'array' or jsonb_array_length(ballots) > 5000 then
    raise sqlstate 'PT413' using message = 'Send a list of at most 5,000 ballots at a time.';
  end if;
  return private.store_ballots(marking, ballots);
exception when check_violation or not_null_violation or data_exception then
  raise sqlstate 'PT400' using message = 'A ballot is requested, sent, returned, rejected or void, with days as YYYY-MM-DD.';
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
  list private.lists := private.list_to_change(list_id);
  deed text := case when is_removing then 'list_untagged' else 'list_tagged' end;
  about jsonb;
  taken record;
  holders uuid[];
  tagged integer;
  changed integer;
begin
  perform private.require_permission('people.manage');
  tag := private.checked_tag(tag);
  perform private.lock_links();
  select * into taken from private.list_step(jsonb_build_object('in_list', list.id), after, step);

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

create or replace function public.take_back_marking (
  marking_id integer
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  marking private.markings := private.lock_marking(marking_id);
  changed integer := case
    when marking.tag is null then private.take_back_ballots(marking)
    else private.take_back_tag(marking)
  end;
begin
  if changed is null and marking.taken_back_at is null then
    update private.markings set taken_back_at = now() where id = marking.id;
    perform private.log_list_change('marking_taken_back', to_jsonb(marking));
  end if;
  -- The file may have moved the campaign on to another election.
  if changed is null and marking.tag is null then
    perform private.forget_unused_elections();
    changed := nullif(public.settle_ballots(), 0);
  end if;
  return jsonb_build_object(
    'changed', coalesce(changed, 0), 'is_done', changed is null, 'has_standings', marking.has_standings
  );
end;
$function$;

create or replace function public.take_back_people_import (
  import_id uuid,
  withdraw_opt_outs boolean default false
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  source private.people_imports := private.lock_people_import(import_id);
  about jsonb := jsonb_build_object('import_id', source.id, 'file_name', source.file_name);
  person private.imported_people;
  refusal record;
  removed integer := 0;
  kept integer := 0;
  withdrawn integer := 0;
begin
  if source.taken_back_at is null then
    update private.people_imports set taken_back_at = now() where id = source.id;
    perform private.log_list_change('people_import_taken_back', about);
  end if;

  for person in select * from private.imported_people as stored where stored.import_id = source.id limit 500 loop
    if private.take_back_person(person) then
      kept := kept + 1;
    else
      removed := removed + 1;
    end if;
    exit when private.is_batch_due();
  end loop;

  for refusal in
    select * from private.imported_nos as said where withdraw_opt_outs and removed + kept = 0 and said.import_id = source.id
  loop
    insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_where, import_id)
    values (
      refusal.typed_as, refusal.channel, 'void', 'staff', 'It was imported by mistake.',
      left('Import of ' || source.file_name, 200), source.id
    );
    withdrawn := withdrawn + 1;
    exit when private.is_batch_due();
  end loop;
  if withdrawn > 0 then
    perform private.log_list_change('imported_opt_outs_withdrawn', about || jsonb_build_object('opt_outs', withdrawn));
  end if;

  return jsonb_build_object(
    'removed', removed, 'kept', kept, 'withdrawn', withdrawn, 'is_done', removed + kept + withdrawn = 0
  );
end;
$function$;

create or replace function public.take_back_voter_departure (
  departure_id integer
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  departure private.voter_departures := private.lock_departure(departure_id);
  returned integer;
begin
  update private.voters
  set left_at = null
  where id = any (array(select id from private.voters where left_at = departure.confirmed_at limit 2000));
  get diagnostics returned = row_count;

  if departure.taken_back_at is null then
    update private.voter_departures set taken_back_at = now(), is_finished = true where id = departure.id;
    perform private.log_list_change('departure_taken_back', jsonb_build_object('voters', departure.voters));
  end if;
  return returned;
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
  perform private.check_list_and_its_users(list.id);
  delete from private.frozen_members as member where member.list_id = list.id;
end;
$function$;

alter table "private"."ballots"
  add constraint "ballots_election_id_fkey" foreign key (election_id)
    references private.ballot_elections(id);

alter table "private"."ballots"
  add constraint "ballots_voter_id_fkey" foreign key (voter_id) references private.voters(id)
    on delete cascade;

alter table "private"."links"
  add constraint "links_how_check"
    check
    ((how = ANY (ARRAY['door'::text, 'voter_id'::text, 'own_account'::text,
    'verified_address'::text, 'same_home'::text, 'friend'::text, 'staff'::text, 'same_row'::text])));

alter table "private"."list_export_pages"
  add constraint "list_export_pages_export_id_fkey" foreign key (export_id)
    references private.list_exports(id) on delete cascade;

alter table "private"."frozen_members"
  add constraint "frozen_members_list_id_fkey" foreign key (list_id) references private.lists(id)
    on delete cascade;

alter table "private"."markings"
  add constraint "markings_election_id_fkey" foreign key (election_id)
    references private.ballot_elections(id) on delete set null;

alter table "private"."people_imports"
  add constraint "people_imports_created_by_fkey" foreign key (created_by)
    references public.profiles(user_id) on delete set null;

alter table "private"."imported_people"
  add constraint "imported_people_import_id_fkey" foreign key (import_id)
    references private.people_imports(id);

alter table "private"."removals"
  add constraint "removals_kind_check"
    check
    ((kind = ANY (ARRAY['account'::text, 'staff_role'::text, 'captaincy'::text, 'form'::text,
    'imported'::text])));

alter table "private"."rounds"
  add constraint "rounds_list_id_fkey" foreign key (list_id) references private.lists(id);

alter table "private"."van_lines"
  add constraint "van_lines_export_id_fkey" foreign key (export_id)
    references private.van_exports(id) on delete cascade;

alter table "private"."van_lines"
  add constraint "van_lines_voter_id_fkey" foreign key (voter_id) references private.voters(id)
    on delete cascade;

alter table "private"."voters"
  add constraint "voters_ballot_check"
    check
    ((ballot = ANY (ARRAY['requested'::text, 'sent'::text, 'returned'::text, 'rejected'::text,
    'void'::text])));

alter table "private"."voters"
  add constraint "voters_sex_check" check ((sex = ANY (ARRAY['F'::text, 'M'::text, 'X'::text])));

alter table "private"."voters"
  add constraint "voters_status_check"
    check ((status = ANY (ARRAY['active'::text, 'inactive'::text, 'pending'::text])));

create view "private"."consent_to_carry" with (security_invoker=true) AS  SELECT id,
    typed_as,
    channel,
    answer,
    said_by,
    wording,
    given_at,
    given_where,
    record_id,
    contact_id,
    recorded_by,
    address,
    import_id
   FROM private.consent_ledger
  WHERE ((address IN ( SELECT consent_ledger_1.address
           FROM private.consent_ledger consent_ledger_1
          WHERE (consent_ledger_1.answer = ANY (ARRAY['no'::text, 'void'::text])))) AND ((contact_id IS NULL) OR (answer = 'void'::text) OR (id IN ( SELECT withdrawals.id
           FROM private.withdrawals))));

create view "private"."criteria_leaves" with (security_invoker=true) AS  SELECT place,
    criterion,
    leaf
   FROM ( VALUES (1,'parties'::text,'party'::text), (2,'support'::text,'support'::text), (3,'results'::text,'last_result'::text), (4,'tags'::text,'tag'::text)) listed(place, criterion, leaf);

create or replace function private.filter_of_criteria (
  criteria jsonb,
  precinct uuid
)
  returns jsonb
  language sql
  stable
RETURN
  jsonb_build_object('all', (ARRAY(select jsonb_build_object('precinct', ARRAY[precinct]) as
  jsonb_build_object where (precinct is
  not null)) ||
  ARRAY(select jsonb_build_object(criteria_leaves.leaf, (filter_of_criteria.criteria ->
  criteria_leaves.criterion)) as jsonb_build_object from private.criteria_leaves
  where (((filter_of_criteria.criteria -> criteria_leaves.criterion) -> 0) is
  not null) ORDER by criteria_leaves.place)));

create or replace function private.criteria_in (
  list private.lists
)
  returns jsonb
  language sql
  stable
RETURN
  (select found.criteria from (select COALESCE(jsonb_object_agg(criteria_leaves.criterion,
  asked.choices),
  '{}'::jsonb) as "coalesce" from
  ((jsonb_array_elements(((criteria_in.list).filter -> 'all'::text)) part(value) CROSS JOIN LATERAL
  jsonb_each(part.value) asked(key, choices)) JOIN private.criteria_leaves
  on ((criteria_leaves.leaf = asked.key)))) found(criteria)
  where
  (((criteria_in.list).frozen_at is null) AND ((criteria_in.list).filter =
  private.filter_of_criteria(found.criteria, (((criteria_in.list).filter #>>
  '{all,0,precinct,0}'::text[]))::uuid))));

create or replace function private.criteria_of (
  round private.rounds
)
  returns jsonb
  language sql
  stable
RETURN CASE when ((round).list_id is null) THEN '{}'::jsonb when
  ((round).list_id = private.own_list_id((round).id)) THEN
  (select private.criteria_in(list.*) as criteria_in from private.lists list
  where (list.id = (criteria_of.round).list_id)) ELSE null::jsonb end;

create view "private"."current_voters" with (security_invoker=true) AS  SELECT voter.id,
    sightings.seen_at,
    COALESCE(sightings.is_cancelled, false) AS is_cancelled,
    (COALESCE(label.county, precinct.county, label.number, ''::text) COLLATE "C") AS county
   FROM ((((private.voters voter
     JOIN private.doors door ON ((door.id = voter.door_id)))
     LEFT JOIN private.sightings ON ((sightings.voter_id = voter.id)))
     LEFT JOIN private.counties_of_labels() label(label_id, county, number) USING (label_id))
     LEFT JOIN public.precincts precinct ON ((precinct.id = door.precinct_id)))
  WHERE (voter.left_at IS NULL);

create or replace function private.is_missing (
  voter private.current_voters,
  since timestamp with time zone
)
  returns boolean
  language sql
  immutable
RETURN ((not (voter).is_cancelled) AND COALESCE(((voter).seen_at < since), true));

create view "private"."deserted_doors" with (security_invoker=true) AS  SELECT door_id
   FROM private.voters gone
  WHERE ((left_at IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM private.voters
          WHERE ((voters.door_id = gone.door_id) AND (voters.left_at IS NULL))))));

create view "private"."exported_tables" with (security_invoker=true) AS  SELECT listed.name,
    listed.condition
   FROM ( VALUES ('private.voters'::text,'id = any (records)'::text), ('private.doors'::text,'id in (select door_id from private.voters where id = any (records))'::text), ('private.ballots'::text,'voter_id = any (records)'::text), ('private.ballot_elections'::text,'id in (select election_id from private.ballots where voter_id = any (records))'::text), ('private.visits'::text,'id = any (visits)'::text), ('private.held_visits'::text,'voter_id = any (records)'::text), ('private.do_not_walk'::text,'visit_id = any (visits)'::text), ('private.door_follow_ups'::text,'id in (select follow_up_id from private.follow_up_reports where visit_id = any (visits))'::text), ('private.waiting_work'::text,'about = any (records)'::text), ('public.profiles'::text,'user_id = any (records)'::text), ('public.activists'::text,'user_id = any (records)'::text), ('public.user_actions'::text,'user_id = any (records)'::text), ('public.user_quiz_attempts'::text,'user_id = any (records)'::text), ('public.referrals'::text,'referred_id in (select id from public.activists where user_id = any (records))'::text), ('public.precinct_captains'::text,'user_id = any (records)'::text), ('public.precinct_captain_applications'::text,'user_id = any (records)'::text), ('private.turf_assignments'::text,'user_id = any (records)'::text), ('private.devices'::text,'user_id = any (records)'::text), ('public.supporter_contacts'::text,'id = any (records)'::text), ('public.contact_history'::text,'contact_id = any (records)'::text), ('public.contact_interests'::text,'contact_id = any (records)'::text), ('public.contact_outreach'::text,'contact_id = any (records)'::text), ('private.contact_homes'::text,'contact_id = any (records)'::text), ('private.door_sign_ups'::text,'contact_id = any (records)'::text), ('private.friend_answers'::text,'contact_id = any (records)'::text), ('public.invitations'::text,'contact_id = any (records)'::text), ('private.second_signatures'::text,'user_id = any (records) or private.address_key(signature ->> ''email'') = any (keys)'::text), ('private.imported_people'::text,'id = any (records)'::text), ('private.links'::text,'record_id = any (records)'::text), ('private.staff_notes'::text,'record_id = any (records)'::text), ('private.tags'::text,'record_id = any (records)'::text), ('private.support_reports'::text,'record_id = any (records)'::text), ('private.consent_ledger'::text,'record_id = any (records) or record_id is null and address = any (all_keys)'::text), ('private.messages'::text,'id = any (messages)'::text), ('private.answers'::text,'id = any (messages)'::text), ('private.replies'::text,'number = any (keys)'::text)) listed(name, condition)
UNION ALL
 SELECT (private.public_form_tables())::text AS name,
    'id = any (records)'::text AS condition;

create view "private"."imported_nos" with (security_invoker=true) AS  SELECT import_id,
    typed_as,
    address,
    channel
   FROM private.consent_ledger refusal
  WHERE ((import_id IS NOT NULL) AND (answer = 'no'::text) AND (NOT (EXISTS ( SELECT
           FROM private.consent_ledger void
          WHERE ((void.address = refusal.address) AND (void.channel = refusal.channel) AND (void.answer = 'void'::text) AND (void.import_id = refusal.import_id))))));

create view "private"."label_counties" with (security_invoker=true) AS  SELECT array_agg(label.id) AS label_ids,
    ltrim(label.county, '0'::text) AS as_given,
    COALESCE(NULLIF(private.county_key(label.county), ''::text), private.county_key(mode() WITHIN GROUP (ORDER BY precinct.county) FILTER (WHERE (label.county <> ''::text)))) AS key
   FROM (private.precinct_labels label
     LEFT JOIN public.precincts precinct ON ((precinct.id = label.precinct_id)))
  GROUP BY label.county;

create view "private"."listed_doors" with (security_invoker=true) AS  SELECT id,
    house_number,
    street,
    unit,
    city,
    zip_code,
    address_key,
    longitude,
    latitude,
    located_by,
    precinct_id,
    label_id
   FROM private.doors door
  WHERE (EXISTS ( SELECT
           FROM private.voters
          WHERE ((voters.door_id = door.id) AND (voters.left_at IS NULL))));

create view "private"."permissions" with (security_invoker=true) AS  SELECT permission,
    roles
   FROM ( VALUES ('accounts.manage'::text,'{staff}'::text[]), ('accounts.read'::text,'{staff}'::text[]), ('audit_log.read'::text,'{staff}'::text[]), ('captains.manage'::text,'{staff}'::text[]), ('command_center.open'::text,'{staff}'::text[]), ('contacts.manage'::text,'{staff}'::text[]), ('contacts.work_shared'::text,'{staff,captain}'::text[]), ('content.edit'::text,'{staff}'::text[]), ('doors.review'::text,'{staff}'::text[]), ('events.manage'::text,'{staff}'::text[]), ('figures.read'::text,'{staff}'::text[]), ('inbox.manage'::text,'{staff}'::text[]), ('lists.manage'::text,'{staff}'::text[]), ('messages.manage'::text,'{staff}'::text[]), ('messages.send'::text,'{staff}'::text[]), ('people.erase'::text,'{staff}'::text[]), ('people.export'::text,'{staff}'::text[]), ('people.manage'::text,'{staff}'::text[]), ('people.read'::text,'{staff}'::text[]), ('precincts.manage'::text,'{staff,captain}'::text[]), ('quizzes.edit'::text,'{staff}'::text[]), ('scripts.edit'::text,'{staff}'::text[]), ('turf.manage'::text,'{staff,captain}'::text[]), ('voters.import'::text,'{staff}'::text[]), ('voters.read'::text,'{staff}'::text[])) listed(permission, roles);

create view "private"."record_tables" with (security_invoker=true) AS  SELECT name,
    id_column
   FROM ( VALUES ('private.voters'::text,'id'::text), ('public.profiles'::text,'user_id'::text), ('public.supporter_contacts'::text,'id'::text), ('public.leads'::text,'id'::text), ('public.issue_petitions'::text,'id'::text), ('public.volunteer_requests'::text,'id'::text), ('public.business_card_contacts'::text,'id'::text), ('public.contact_messages'::text,'id'::text), ('public.media_contacts'::text,'id'::text), ('public.subscriptions'::text,'id'::text), ('private.imported_people'::text,'id'::text)) listed(name, id_column);

create view "private"."record_timeline" with (security_invoker=true) AS  SELECT visit.voter_id AS record_id,
    'visit'::text AS kind,
    (visit.id)::text AS id,
    visit.visited_at AS happened_at,
    visit.visited_by AS done_by,
    private.visit_details(visit.*) AS details
   FROM private.visits visit
  WHERE ((visit.voter_id IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM private.amendments
          WHERE (amendments.visit_id = visit.id)))))
UNION ALL
 SELECT voter.id AS record_id,
    'visit'::text AS kind,
    (visit.id)::text AS id,
    visit.visited_at AS happened_at,
    visit.visited_by AS done_by,
    private.visit_details(visit.*) AS details
   FROM (private.voters voter
     JOIN private.visits visit ON ((visit.door_id = ANY (ARRAY[voter.door_id, voter.former_door_id]))))
  WHERE ((visit.voter_id IS NULL) AND (((visit.result = 'do_not_walk'::text) AND (visit.door_id = voter.door_id)) OR (EXISTS ( SELECT
           FROM private.people_of(visit.*) meant(id, regn_num, van_id, door_id, former_door_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year, ballot, left_at, sex, registered_on, status, congressional, state_senate, state_house, mailing_address, phones, votes, extras)
          WHERE (meant.id = voter.id)))))
UNION ALL
 SELECT contact.id AS record_id,
    'contact'::text AS kind,
    (contact.id)::text AS id,
    contact.created_at AS happened_at,
    contact.supporter_id AS done_by,
    jsonb_build_object('name', contact.contact_name, 'source', contact.source, 'helper_name', contact.helper_name, 'is_personal', contact.is_personal, 'event', ( SELECT ((events.event_type || ', '::text) || events.location)
           FROM public.events
          WHERE (events.id = contact.event_id))) AS details
   FROM public.supporter_contacts contact
UNION ALL
 SELECT form_items.id AS record_id,
    'form'::text AS kind,
    (form_items.id)::text AS id,
    form_items.created_at AS happened_at,
    NULL::uuid AS done_by,
    jsonb_build_object('form', form_items.kind, 'subject', (form_items.fields -> 'subject'::text), 'message', (form_items.fields -> 'message'::text), 'organization', (form_items.fields -> 'organization'::text), 'issue_id', (form_items.fields -> 'issue_id'::text), 'issue_title', (form_items.fields -> 'issue_title'::text), 'address', (form_items.fields -> 'address'::text), 'status',
        CASE
            WHEN (form_items.kind <> ALL (ARRAY['card'::text, 'lead'::text, 'petition'::text, 'subscription'::text])) THEN form_items.status
            ELSE NULL::text
        END) AS details
   FROM private.form_items
UNION ALL
 SELECT profiles.user_id AS record_id,
    'joined'::text AS kind,
    (profiles.user_id)::text AS id,
    profiles.created_at AS happened_at,
    NULL::uuid AS done_by,
    jsonb_build_object('address', profiles.email) AS details
   FROM public.profiles
UNION ALL
 SELECT profiles.user_id AS record_id,
    'verified'::text AS kind,
    (profiles.user_id)::text AS id,
    profiles.email_verified_at AS happened_at,
    NULL::uuid AS done_by,
    '{}'::jsonb AS details
   FROM public.profiles
  WHERE (profiles.email_verified_at IS NOT NULL)
UNION ALL
 SELECT precinct_captain_applications.user_id AS record_id,
    'application'::text AS kind,
    (precinct_captain_applications.id)::text AS id,
    precinct_captain_applications.created_at AS happened_at,
    NULL::uuid AS done_by,
    jsonb_build_object('status', precinct_captain_applications.status, 'motivation', precinct_captain_applications.motivation, 'precinct', ( SELECT jsonb_build_object('name', precincts.name, 'county', precincts.county) AS jsonb_build_object
           FROM public.precincts
          WHERE (precincts.id = precinct_captain_applications.precinct_id))) AS details
   FROM public.precinct_captain_applications
UNION ALL
 SELECT invitations.contact_id AS record_id,
    'invitation'::text AS kind,
    (invitations.id)::text AS id,
    COALESCE(invitations.sent_at, invitations.created_at) AS happened_at,
    invitations.invited_by AS done_by,
    jsonb_build_object('kind', invitations.kind, 'status', invitations.status, 'problem', invitations.problem, 'message', invitations.message, 'issue_id', invitations.issue_id, 'title', COALESCE(invitations.quiz_title, invitations.issue_title)) AS details
   FROM public.invitations
UNION ALL
 SELECT contact_outreach.contact_id AS record_id,
    'outreach'::text AS kind,
    (contact_outreach.id)::text AS id,
    contact_outreach.created_at AS happened_at,
    contact_outreach.made_by AS done_by,
    jsonb_build_object('kind', contact_outreach.kind) AS details
   FROM public.contact_outreach
UNION ALL
 SELECT support_reports.record_id,
    'support'::text AS kind,
    (support_reports.id)::text AS id,
    support_reports.reported_at AS happened_at,
    support_reports.reported_by AS done_by,
    jsonb_build_object('support', support_reports.support, 'source', support_reports.source) AS details
   FROM private.support_reports
UNION ALL
 SELECT person.id AS record_id,
    'import'::text AS kind,
    (person.id)::text AS id,
    person.created_at AS happened_at,
    source.created_by AS done_by,
    jsonb_build_object('file_name', source.file_name, 'support', person.support) AS details
   FROM (private.imported_people person
     JOIN private.people_imports source ON ((source.id = person.import_id)))
UNION ALL
 SELECT staff_notes.record_id,
    'note'::text AS kind,
    (staff_notes.id)::text AS id,
    staff_notes.written_at AS happened_at,
    staff_notes.written_by AS done_by,
    jsonb_build_object('text', staff_notes.text) AS details
   FROM private.staff_notes
UNION ALL
 SELECT user_quiz_attempts.user_id AS record_id,
    'quiz'::text AS kind,
    (user_quiz_attempts.id)::text AS id,
    user_quiz_attempts.created_at AS happened_at,
    NULL::uuid AS done_by,
    jsonb_build_object('title', ( SELECT quizzes.quiz_title
           FROM public.quizzes
          WHERE (quizzes.id = user_quiz_attempts.quiz_id)), 'score', user_quiz_attempts.score, 'total', user_quiz_attempts.total_questions) AS details
   FROM public.user_quiz_attempts
UNION ALL
 SELECT ballot.voter_id AS record_id,
    'ballot'::text AS kind,
    (ballot.election_id)::text AS id,
    COALESCE(((GREATEST(ballot.requested_on, ballot.sent_on, ballot.returned_on) + '18:00:00'::time without time zone) AT TIME ZONE 'utc'::text), ballot.noted_at) AS happened_at,
    NULL::uuid AS done_by,
    private.ballot_details(ballot.*) AS details
   FROM private.ballots ballot
  WHERE ballot.does_stand
UNION ALL
 SELECT entry.record_id,
    'consent'::text AS kind,
    (entry.id)::text AS id,
    entry.given_at AS happened_at,
    entry.recorded_by AS done_by,
    private.consent_details(entry.*) AS details
   FROM private.consent_ledger entry;

create view "private"."records" with (security_invoker=true) AS  SELECT voter.id,
    'voter'::text AS kind,
    private.name_of_voter(voter.*) AS name,
    NULL::text AS email,
    voter.phone,
    private.address_of(door.*) AS address,
    door.city,
    door.zip_code,
    door.precinct_id,
    NULL::timestamp with time zone AS created_at,
    false AS is_archived
   FROM (private.voters voter
     JOIN private.doors door ON ((door.id = voter.door_id)))
UNION ALL
 SELECT profiles.user_id AS id,
    'account'::text AS kind,
    NULLIF(btrim(((profiles.first_name || ' '::text) || profiles.last_name)), ''::text) AS name,
    profiles.email,
    profiles.phone,
    activists.address,
    activists.city,
    activists.zip_code,
    activists.precinct_id,
    profiles.created_at,
    false AS is_archived
   FROM (public.profiles
     JOIN public.activists USING (user_id))
UNION ALL
 SELECT supporter_contacts.id,
    'contact'::text AS kind,
    supporter_contacts.contact_name AS name,
    supporter_contacts.contact_email AS email,
    supporter_contacts.contact_phone_number AS phone,
    supporter_contacts.address,
    supporter_contacts.city,
    supporter_contacts.zip_code,
    supporter_contacts.precinct_id,
    supporter_contacts.created_at,
    (supporter_contacts.archived_at IS NOT NULL) AS is_archived
   FROM public.supporter_contacts
UNION ALL
 SELECT leads.id,
    'lead'::text AS kind,
    ((leads.first_name || ' '::text) || leads.last_name) AS name,
    leads.email,
    leads.phone,
    leads.street_address AS address,
    leads.city,
    leads.zip_code,
    NULL::uuid AS precinct_id,
    leads.created_at,
    false AS is_archived
   FROM public.leads
UNION ALL
 SELECT issue_petitions.id,
    'petition'::text AS kind,
    issue_petitions.name,
    issue_petitions.email,
    issue_petitions.phone,
    issue_petitions.address,
    NULL::text AS city,
    issue_petitions.zip_code,
    NULL::uuid AS precinct_id,
    issue_petitions.created_at,
    false AS is_archived
   FROM public.issue_petitions
UNION ALL
 SELECT volunteer_requests.id,
    'volunteer'::text AS kind,
    ((volunteer_requests.first_name || ' '::text) || volunteer_requests.last_name) AS name,
    volunteer_requests.email,
    volunteer_requests.phone,
    volunteer_requests.address,
    NULL::text AS city,
    NULL::text AS zip_code,
    NULL::uuid AS precinct_id,
    volunteer_requests.created_at,
    false AS is_archived
   FROM public.volunteer_requests
UNION ALL
 SELECT business_card_contacts.id,
    'card'::text AS kind,
    ((business_card_contacts.first_name || ' '::text) || business_card_contacts.last_name) AS name,
    business_card_contacts.email,
    business_card_contacts.phone,
    NULL::text AS address,
    NULL::text AS city,
    NULL::text AS zip_code,
    NULL::uuid AS precinct_id,
    business_card_contacts.created_at,
    false AS is_archived
   FROM public.business_card_contacts
UNION ALL
 SELECT contact_messages.id,
    'message'::text AS kind,
    contact_messages.name,
    contact_messages.email,
    contact_messages.phone,
    NULL::text AS address,
    NULL::text AS city,
    NULL::text AS zip_code,
    NULL::uuid AS precinct_id,
    contact_messages.created_at,
    false AS is_archived
   FROM public.contact_messages
UNION ALL
 SELECT media_contacts.id,
    'press'::text AS kind,
    media_contacts.name,
    media_contacts.email,
    media_contacts.phone,
    NULL::text AS address,
    NULL::text AS city,
    NULL::text AS zip_code,
    NULL::uuid AS precinct_id,
    media_contacts.created_at,
    false AS is_archived
   FROM public.media_contacts
UNION ALL
 SELECT subscriptions.id,
    'subscription'::text AS kind,
    NULL::text AS name,
    subscriptions.email,
    NULL::text AS phone,
    NULL::text AS address,
    NULL::text AS city,
    NULL::text AS zip_code,
    NULL::uuid AS precinct_id,
    subscriptions.created_at,
    false AS is_archived
   FROM public.subscriptions
UNION ALL
 SELECT imported_people.id,
    'imported'::text AS kind,
    imported_people.name,
    imported_people.email,
    imported_people.phone,
    imported_people.address,
    imported_people.city,
    imported_people.zip_code,
    NULL::uuid AS precinct_id,
    imported_people.created_at,
    false AS is_archived
   FROM private.imported_people;

create or replace function private.given_details (
  people uuid[]
)
  returns table (
    person uuid,
    name text,
    email text,
    phone text,
    home jsonb,
    precinct_id uuid,
    do_not_contact boolean
  )
  language sql
  stable
BEGIN ATOMIC
 with member
  AS (
          SELECT records_of_each.person,
             records_of_each.record
            FROM private.records_of_each(given_details.people) records_of_each(person, record)
         ), ranked AS (
          SELECT member.person,
             records.id,
             records.kind,
             records.name,
             records.email,
             records.phone,
             records.address,
             records.city,
             records.zip_code,
             records.precinct_id,
             records.created_at,
             records.is_archived,
             row_number() OVER (ORDER BY (array_position(ARRAY['account'::text, 'contact'::text], records.kind)), records.created_at, records.id) AS rank
            FROM (private.records
              JOIN member ON ((member.record = records.id)))
           WHERE ((records.id = ANY (ARRAY( SELECT member_1.record
                    FROM member member_1))) AND (records.kind <> 'voter'::text) AND (NOT records.is_archived))
         )
  SELECT ranked.person,
     (array_agg(ranked.name ORDER BY ranked.rank) FILTER (WHERE (ranked.name <> ''::text)))[1] AS array_agg,
     (array_agg(ranked.email ORDER BY ranked.rank) FILTER (WHERE (ranked.email <> ''::text)))[1] AS array_agg,
     (array_agg(ranked.phone ORDER BY ranked.rank) FILTER (WHERE (ranked.phone <> ''::text)))[1] AS array_agg,
     (array_agg(jsonb_build_object('line', ranked.address, 'city', ranked.city, 'zip_code', ranked.zip_code) ORDER BY (ranked.address <> ''::text) DESC NULLS LAST, ranked.rank))[1] AS array_agg,
     (array_agg(ranked.precinct_id ORDER BY ranked.rank) FILTER (WHERE (ranked.precinct_id IS NOT NULL)))[1] AS array_agg,
     COALESCE(bool_or(contact.do_not_contact), false) AS "coalesce"
    FROM (ranked
      LEFT JOIN public.supporter_contacts contact ON ((contact.id = ranked.id)))
   GROUP BY ranked.person;
END;

create or replace function private.addressees (
  people uuid[],
  others uuid[]
)
  returns table (
    id uuid,
    household text,
    address jsonb,
    first_name text,
    last_name text,
    name_suffix text
  )
  language sql
  stable
BEGIN ATOMIC
 select voter.id,
         CASE
             when (voter.mailing_address is null) THEN
               (("left"(door.zip_code, 5) || '|'::text) || door.address_key)
             ELSE
               COALESCE(private.household_key(replace((voter.mailing_address ->> 'street'::text),
               ','::text,
               ' '::text),
               (voter.mailing_address ->> 'city'::text),
               (voter.mailing_address ->> 'zip_code'::text)), upper((voter.mailing_address)::text))
         end
  AS "coalesce",
     COALESCE(voter.mailing_address, private.home_at(door.*)) AS "coalesce",
     voter.first_name,
     voter.last_name,
     voter.name_suffix
    FROM ((unnest(addressees.people) person(person)
      JOIN private.voters voter ON (((voter.id = person.person) AND (voter.left_at IS NULL))))
      JOIN private.doors door ON ((door.id = voter.door_id)))
 UNION ALL
  SELECT given_details.person,
     private.household_key((given_details.home ->> 'line'::text), (given_details.home ->> 'city'::text), (given_details.home ->> 'zip_code'::text)) AS household_key,
     given_details.home,
     given_details.name AS first_name,
     NULL::text AS last_name,
     NULL::text AS name_suffix
    FROM private.given_details(addressees.others) given_details(person, name, email, phone, home, precinct_id, do_not_contact);
END;

create view "private"."other_people" with (security_invoker=true) AS  SELECT record.id AS person_id,
    record.kind,
    record.email,
    record.phone,
    record.city,
    record.zip_code,
    record.precinct_id,
    record.id AS record_id
   FROM private.records record
  WHERE ((record.kind <> 'voter'::text) AND (NOT record.is_archived) AND (NOT (EXISTS ( SELECT
           FROM private.links
          WHERE (links.record_id = record.id)))))
UNION ALL
 SELECT linked.person_id,
    linked.kind,
    linked.email,
    linked.phone,
    linked.city,
    linked.zip_code,
    linked.precinct_id,
    linked.record_id
   FROM ( SELECT DISTINCT ON (links.person_id) links.person_id,
            records.kind,
            records.email,
            records.phone,
            records.city,
            records.zip_code,
            records.precinct_id,
            links.record_id
           FROM (private.links
             JOIN private.records ON ((records.id = links.record_id)))
          WHERE ((records.kind <> 'voter'::text) AND (NOT records.is_archived) AND ((records.kind <> 'imported'::text) OR (num_nonnulls(records.name, records.email, records.phone) > 0)))
          ORDER BY links.person_id, (array_position(ARRAY['account'::text, 'contact'::text], records.kind)), records.created_at, records.id) linked
  WHERE (( SELECT (voters.left_at IS NULL)
           FROM private.voters
          WHERE (voters.id = linked.person_id)) IS NOT TRUE);

create view "private"."record_addresses" with (security_invoker=true) AS  SELECT voters.id AS record_id,
    private.phone_key(voters.phone) AS address,
    false AS is_email
   FROM private.voters
  WHERE (voters.phone IS NOT NULL)
UNION ALL
 SELECT voters.id AS record_id,
    private.phone_key(number.number) AS address,
    false AS is_email
   FROM private.voters,
    LATERAL private.numbers_in(voters.phones) number(number)
  WHERE ((voters.phones IS NOT NULL) AND (((voters.phones -> 1) IS NOT NULL) OR (((voters.phones -> 0) ->> 'number'::text) IS DISTINCT FROM voters.phone)))
UNION ALL
 SELECT records.id AS record_id,
    private.phone_key(records.phone) AS address,
    false AS is_email
   FROM private.records
  WHERE ((records.kind <> 'voter'::text) AND (records.phone IS NOT NULL) AND (NOT records.is_archived))
UNION ALL
 SELECT records.id AS record_id,
    private.address_key(records.email) AS address,
    true AS is_email
   FROM private.records
  WHERE ((records.kind <> 'voter'::text) AND (records.email IS NOT NULL) AND (NOT records.is_archived));

create view "private"."people_addresses" with (security_invoker=true) AS  SELECT COALESCE(links.person_id, record_addresses.record_id) AS person_id,
    record_addresses.address,
    record_addresses.is_email
   FROM (private.record_addresses
     LEFT JOIN private.links USING (record_id));

create view "private"."searched_records" with (security_invoker=true) AS  SELECT profiles.user_id AS id,
    private.search_words(((profiles.first_name || ' '::text) || profiles.last_name), profiles.email, profiles.phone) AS words
   FROM public.profiles
UNION ALL
 SELECT supporter_contacts.id,
    private.search_words(supporter_contacts.contact_name, supporter_contacts.contact_email, supporter_contacts.contact_phone_number, supporter_contacts.address, supporter_contacts.city, supporter_contacts.zip_code) AS words
   FROM public.supporter_contacts
UNION ALL
 SELECT leads.id,
    private.search_words(((leads.first_name || ' '::text) || leads.last_name), leads.email, leads.phone, leads.street_address, leads.city, leads.zip_code) AS words
   FROM public.leads
UNION ALL
 SELECT issue_petitions.id,
    private.search_words(issue_petitions.name, issue_petitions.email, issue_petitions.phone, issue_petitions.address, NULL::text, issue_petitions.zip_code) AS words
   FROM public.issue_petitions
UNION ALL
 SELECT volunteer_requests.id,
    private.search_words(((volunteer_requests.first_name || ' '::text) || volunteer_requests.last_name), volunteer_requests.email, volunteer_requests.phone, volunteer_requests.address) AS words
   FROM public.volunteer_requests
UNION ALL
 SELECT business_card_contacts.id,
    private.search_words(((business_card_contacts.first_name || ' '::text) || business_card_contacts.last_name), business_card_contacts.email, business_card_contacts.phone) AS words
   FROM public.business_card_contacts
UNION ALL
 SELECT contact_messages.id,
    private.search_words(contact_messages.name, contact_messages.email, contact_messages.phone) AS words
   FROM public.contact_messages
UNION ALL
 SELECT media_contacts.id,
    private.search_words(media_contacts.name, media_contacts.email, media_contacts.phone) AS words
   FROM public.media_contacts
UNION ALL
 SELECT subscriptions.id,
    private.search_words(NULL::text, subscriptions.email, NULL::text) AS words
   FROM public.subscriptions
UNION ALL
 SELECT imported_people.id,
    private.search_words(imported_people.name, imported_people.email, imported_people.phone, imported_people.address, imported_people.city, imported_people.zip_code) AS words
   FROM private.imported_people;

create view "private"."searched_voters" with (security_invoker=true) AS  SELECT id,
    door_id,
    private.voter_words(first_name, middle_name, last_name, name_suffix, phone, phones) AS words
   FROM private.voters;

create view "private"."standing_answers" with (security_invoker=true) AS  SELECT visit.id AS visit_id,
    private.respondent_of(visit.*) AS person,
    visit.script_id,
    visit.visited_at,
    ((answer.place)::integer - 1) AS question,
    (answer.chosen)::integer AS choice,
    visit.voter_id AS named_voter
   FROM (private.visits visit
     CROSS JOIN LATERAL jsonb_array_elements_text(visit.answers) WITH ORDINALITY answer(chosen, place))
  WHERE ((answer.chosen IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM ((private.amendments
             JOIN private.scripts later ON ((later.id = amendments.later_script_id)))
             CROSS JOIN LATERAL jsonb_array_elements(later.questions) asked_again(value))
          WHERE ((amendments.visit_id = visit.id) AND (asked_again.value = ( SELECT (scripts.questions -> ((answer.place)::integer - 1))
                   FROM private.scripts
                  WHERE (scripts.id = visit.script_id))))))));

create view "private"."last_answers" with (security_invoker=true) AS  SELECT DISTINCT ON (answer.named_voter, asked.text) asked.text AS question,
    answer.named_voter AS voter_id,
    (asked.choices ->> answer.choice) AS choice
   FROM ((private.standing_answers answer
     JOIN private.scripts script ON ((script.id = answer.script_id)))
     CROSS JOIN LATERAL ( SELECT ((script.questions -> answer.question) ->> 'text'::text) AS "?column?",
            ((script.questions -> answer.question) -> 'choices'::text) AS "?column?") asked(text, choices))
  WHERE (answer.named_voter IS NOT NULL)
  ORDER BY answer.named_voter, asked.text, answer.visited_at DESC, answer.visit_id;

create view "private"."stated_support" with (security_invoker=true) AS  SELECT standing_visits.id,
    standing_visits.voter_id AS record_id,
    standing_visits.support,
    'door'::text AS source,
    standing_visits.visited_by AS stated_by,
    standing_visits.visited_at AS stated_at
   FROM private.standing_visits
  WHERE ((standing_visits.support IS NOT NULL) AND (standing_visits.voter_id IS NOT NULL))
UNION ALL
 SELECT support_reports.id,
    support_reports.record_id,
    support_reports.support,
    support_reports.source,
    support_reports.reported_by AS stated_by,
    support_reports.reported_at AS stated_at
   FROM private.support_reports
UNION ALL
 SELECT imported_people.id,
    imported_people.id AS record_id,
    imported_people.support,
    'import'::text AS source,
    NULL::uuid AS stated_by,
    (imported_people.created_at - '36525 days'::interval) AS stated_at
   FROM private.imported_people
  WHERE (imported_people.support IS NOT NULL);

create or replace function private.support_of (
  record uuid
)
  returns SETOF private.stated_support
  language sql
  stable
  rows 1
BEGIN ATOMIC
 select stated_support.id,
     stated_support.record_id,
     stated_support.support,
     stated_support.source,
     stated_support.stated_by,
     stated_support.stated_at
    from private.stated_support
   where (stated_support.record_id = ANY (ARRAY( select records_with.id
            from private.records_with(support_of.record) records_with(id))))
   ORDER by stated_support.stated_at desc, stated_support.id
  limit 1;
end;

create or replace function private.support_on_page (
  record uuid
)
  returns jsonb
  language sql
  stable
RETURN
  (select jsonb_build_object('level', support_of.support, 'source', support_of.source, 'by',
  private.byline(support_of.stated_by),
  'at',
  private.iso_time(support_of.stated_at)) as jsonb_build_object from
  private.support_of(support_on_page.record)
  support_of(id, record_id, support, source, stated_by, stated_at));

create or replace function private.household_of (
  resident uuid
)
  returns jsonb[]
  language sql
  stable
RETURN
  ARRAY(select jsonb_build_object('id', other.id, 'name', private.name_of_voter(other.*), 'party',
  other.party,
  'birth_year',
  other.birth_year,
  'support',
  private.support_on_page(other.id)) as jsonb_build_object from
  (private.voters own JOIN private.voters other using (door_id))
  where
  ((own.id = household_of.resident) AND (other.id <> household_of.resident) AND (other.left_at is
  null)) ORDER by other.last_name, other.first_name, other.id);

create view "private"."support_words" with (security_invoker=true) AS  SELECT stated_support.record_id,
    stated_support.support,
    stated_support.stated_at,
    stated_support.id
   FROM private.stated_support
UNION ALL
 SELECT standing_visits.door_id AS record_id,
    standing_visits.support,
    standing_visits.visited_at AS stated_at,
    standing_visits.id
   FROM private.standing_visits
  WHERE ((standing_visits.support IS NOT NULL) AND (standing_visits.door_id IN ( SELECT turf_doors.door_id
           FROM private.turf_doors
          WHERE turf_doors.is_added)));

create view "private"."touches" with (security_invoker=true) AS  SELECT visits.voter_id AS record_id,
    'door'::text AS how,
    visits.visited_at AS touched_at
   FROM private.visits
  WHERE ((visits.voter_id IS NOT NULL) AND (visits.result = ANY (ARRAY['canvassed'::text, 'refused'::text])))
UNION ALL
 SELECT contact_outreach.contact_id AS record_id,
        CASE contact_outreach.kind
            WHEN 'draft'::text THEN 'email'::text
            ELSE contact_outreach.kind
        END AS how,
    contact_outreach.created_at AS touched_at
   FROM public.contact_outreach
  WHERE (contact_outreach.kind = ANY (ARRAY['call'::text, 'text'::text, 'draft'::text]));

create view "private"."trusted_records" with (security_invoker=true) AS  SELECT voters.id
   FROM private.voters
UNION ALL
 SELECT profiles.user_id AS id
   FROM public.profiles
  WHERE profiles.email_verified
UNION ALL
 SELECT supporter_contacts.id
   FROM public.supporter_contacts
  WHERE (supporter_contacts.contact_verification_status = 'verified'::text)
UNION ALL
 SELECT imported_people.id
   FROM private.imported_people;

create view "private"."unreachable_people" with (security_invoker=true) AS  SELECT COALESCE(links.person_id, imported_people.id) AS id,
    imported_people.is_deceased,
    (imported_people.is_deceased OR ('mail'::text = ANY (imported_people.refused))) AS refuses_mail,
    (imported_people.is_deceased OR ('door'::text = ANY (imported_people.refused))) AS refuses_visits
   FROM (private.imported_people
     LEFT JOIN private.links ON ((links.record_id = imported_people.id)))
  WHERE (imported_people.is_deceased OR (imported_people.refused && '{mail,door}'::text[]));

create view "private"."listable_people" with (security_invoker=true) AS  SELECT voter.id,
    voter.id AS voter_id,
    'voter'::text AS kind,
    voter.door_id,
    door.precinct_id,
    door.label_id,
    door.city,
    door.zip_code,
    point(door.longitude, door.latitude) AS spot,
    voter.phone,
    voter.phones,
    voter.mailing_address,
    voter.party,
    voter.birth_year,
    voter.sex,
    voter.status,
    voter.registered_on,
    voter.congressional,
    voter.state_senate,
    voter.state_house,
    voter.votes,
    voter.extras,
    voter.ballot
   FROM (private.voters voter
     LEFT JOIN private.doors door ON ((door.id = voter.door_id)))
  WHERE ((voter.left_at IS NULL) AND (NOT (voter.id IN ( SELECT unreachable_people.id
           FROM private.unreachable_people
          WHERE unreachable_people.is_deceased))))
UNION ALL
 SELECT other.person_id AS id,
    NULL::uuid AS voter_id,
    other.kind,
    NULL::uuid AS door_id,
    other.precinct_id,
    NULL::integer AS label_id,
    other.city,
    "left"(other.zip_code, 5) AS zip_code,
    contact_homes.spot,
    other.phone,
    NULL::jsonb AS phones,
    NULL::jsonb AS mailing_address,
    NULL::text AS party,
    NULL::smallint AS birth_year,
    NULL::text AS sex,
    NULL::text AS status,
    NULL::date AS registered_on,
    NULL::text AS congressional,
    NULL::text AS state_senate,
    NULL::text AS state_house,
    NULL::jsonb AS votes,
    NULL::jsonb AS extras,
    NULL::text AS ballot
   FROM (private.other_people other
     LEFT JOIN private.contact_homes ON ((contact_homes.contact_id = other.record_id)))
  WHERE (NOT (other.person_id IN ( SELECT unreachable_people.id
           FROM private.unreachable_people
          WHERE unreachable_people.is_deceased)));

create or replace function private.doors_as_people (
  door_ids uuid[]
)
  returns SETOF private.listable_people
  language sql
  stable
  set search_path to ''
  AS $function$
  select person.*
  from private.doors as door
  cross join jsonb_populate_record(null::private.listable_people, jsonb_build_object(
    'id', door.id, 'door_id', door.id, 'precinct_id', door.precinct_id, 'city', door.city, 'zip_code', door.zip_code,
    'spot', point(longitude, latitude)
  )) as person
  where door.id = any (door_ids);
$function$;

create view "private"."valid_yeses" with (security_invoker=true) AS  SELECT yes.id,
    yes.typed_as,
    yes.address,
    yes.channel,
    yes.answer,
    yes.said_by,
    yes.given_at,
    yes.recorded_by,
    yes.record_id,
    yes.contact_id,
        CASE
            WHEN ((yes.said_by = 'import'::text) AND (yes.contact_id IS NULL)) THEN false
            WHEN (yes.said_by = ANY (ARRAY['volunteer'::text, 'import'::text])) THEN (recorder.email_verified IS NOT TRUE)
            ELSE ((account.email_verified IS FALSE) AND (yes.said_by <> 'proven'::text))
        END AS is_waiting
   FROM (((private.unretracted_yeses yes
     LEFT JOIN public.supporter_contacts contact ON ((contact.id = yes.contact_id)))
     LEFT JOIN public.profiles account ON ((account.user_id = yes.record_id)))
     LEFT JOIN public.profiles recorder ON ((recorder.user_id = yes.recorded_by)))
  WHERE
        CASE
            WHEN ((yes.channel = 'text'::text) AND (NOT private.is_textable(yes.typed_as))) THEN false
            WHEN (yes.contact_id IS NULL) THEN ((account.user_id IS NULL) OR (yes.channel <> 'email'::text) OR (private.address_key(account.email) = yes.address))
            WHEN ((contact.archived_at IS NOT NULL) OR contact.do_not_contact) THEN false
            WHEN ((yes.typed_as = contact.contact_email) OR (yes.typed_as = contact.contact_phone_number)) THEN true
            ELSE ((yes.address = private.address_key(contact.contact_email)) OR (yes.address = private.address_key(contact.contact_phone_number)))
        END;

create view "private"."opt_outs" with (security_invoker=true) AS  SELECT id,
    address,
    channel,
    said_by,
    wording,
    given_at,
    given_where,
    recorded_by,
    record_id
   FROM private.consent_ledger refusal
  WHERE ((answer = 'no'::text) AND (said_by <> ALL (ARRAY['volunteer'::text, 'import'::text])) AND (NOT (EXISTS ( SELECT
           FROM private.consent_ledger void
          WHERE ((refusal.import_id IS NOT NULL) AND ((void.address = refusal.address) AND (void.channel = refusal.channel) AND (void.answer = 'void'::text) AND (void.import_id = refusal.import_id)))
         OFFSET 0))) AND (NOT (EXISTS ( SELECT
           FROM private.valid_yeses yes
          WHERE ((yes.address = refusal.address) AND (yes.channel = refusal.channel) AND (ROW(yes.given_at, yes.id) > ROW(refusal.given_at, refusal.id)) AND (yes.said_by = ANY (ARRAY['proven'::text, 'unproven'::text])) AND ((yes.said_by = 'proven'::text) OR (refusal.said_by = 'unproven'::text)) AND ((NOT yes.is_waiting) OR (yes.record_id = refusal.record_id)))
         OFFSET 0))));

create view "private"."merged_opt_outs" with (security_invoker=true) AS  SELECT contact_id
   FROM public.contact_history
  WHERE ((field = 'contact_email'::text) AND (contact_id IN ( SELECT former_contacts.successor_id
           FROM private.former_contacts)) AND (private.address_key(old_value) IN ( SELECT opt_outs.address
           FROM private.opt_outs
          WHERE (opt_outs.channel = 'email'::text))));

create view "private"."standings" with (security_invoker=true) AS  SELECT refused.address,
    refused.channel,
    'opted_out'::text AS standing
   FROM ( SELECT DISTINCT opt_outs.address,
            opt_outs.channel
           FROM private.opt_outs) refused
UNION ALL
 SELECT yes.address,
    yes.channel,
    'agreed'::text AS standing
   FROM ( SELECT DISTINCT valid_yeses.address,
            valid_yeses.channel
           FROM private.valid_yeses
          WHERE ((valid_yeses.answer = 'yes'::text) AND (NOT valid_yeses.is_waiting))) yes
  WHERE (NOT (EXISTS ( SELECT
           FROM private.opt_outs refusal
          WHERE ((refusal.address = yes.address) AND (refusal.channel = yes.channel)))));

create view "private"."subscribers" with (security_invoker=true) AS  SELECT address,
    channel
   FROM private.standings
  WHERE ((standing = 'agreed'::text) AND (channel <> 'call'::text) AND (NOT (EXISTS ( SELECT
           FROM private.addresses known
          WHERE ((known.address = standings.address) AND (known.bounced_at IS NOT NULL))))));

create or replace function private.audience_of (
  list_id uuid
)
  returns SETOF private.subscribers
  language plpgsql
  stable
  set search_path to ''
  set work_mem to '64MB'
  AS $function$
begin
  if list_id is null then
    return query table private.subscribers;
    return;
  end if;

  perform private.require_permission('lists.manage');
  if not exists (select from private.lists where id = list_id) then
    raise sqlstate 'PT404' using message = 'This list has been deleted. Choose another.';
  end if;
  return query
  table private.subscribers
  intersect
  select address, case when is_email then 'email' else 'text' end
  from private.people_addresses
  -- `is true` keeps it one hash of the members, however few the planner expects.
  where (person_id in (select id from private.list_members(jsonb_build_object('in_list', list_id)))) is true;
end;
$function$;

create view "private"."walkable_people" with (security_invoker=true) AS  SELECT door.id AS door_id,
    door.precinct_id,
    voter.id AS voter_id,
    COALESCE(( SELECT last_result.result
           FROM private.last_result(door.id, voter.id) last_result(result)), 'none'::text) AS last_result
   FROM (private.doors door
     LEFT JOIN LATERAL ( SELECT listed.id,
            private.is_to_reach(listed.*) AS is_to_reach
           FROM private.voters listed
          WHERE ((listed.door_id = door.id) AND (listed.left_at IS NULL))
         OFFSET 0) voter ON (true))
  WHERE ((NOT (EXISTS ( SELECT
           FROM private.closed_doors
          WHERE (closed_doors.door_id = door.id)))) AND
        CASE
            WHEN (voter.id IS NULL) THEN (EXISTS ( SELECT
               FROM private.turf_doors
              WHERE ((turf_doors.door_id = door.id) AND turf_doors.is_added)))
            WHEN (voter.id IN ( SELECT unreachable_people.id
               FROM private.unreachable_people
              WHERE unreachable_people.refuses_visits)) THEN false
            ELSE (voter.is_to_reach AND (NOT (EXISTS ( SELECT
               FROM private.gone_as(door.id, voter.id) gone_as(result)))))
        END);

create index frozen_members_record_id_idx on private.frozen_members using btree (record_id);

create index imported_people_id_idx on private.imported_people using btree (id)
  where (is_deceased or (refused && '{mail,door}'::text[]));

create index imported_people_likeness_idx on private.imported_people using btree (likeness);

create index turf_doors_door_id_idx1 on private.turf_doors using btree (door_id)
  where is_added;

create index van_lines_export_id_idx on private.van_lines using btree (export_id)
  where (kind = 'taken_back'::text);

create index van_lines_voter_id_visit_id_idx on private.van_lines using btree (voter_id, visit_id);

create index voters_left_at_idx on private.voters using btree (left_at)
  where (left_at is not null);

create trigger guard_ledger
  before delete or update of typed_as,
    channel, answer, said_by, wording, given_at, given_where, import_id on private.consent_ledger
  for each row
  execute function private.guard_ledger();

create trigger forget_deleted_records after delete on private.imported_people
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger note_change
  after delete or update of id,
    import_id,
    place,
    name,
    email,
    phone,
    address,
    city,
    zip_code,
    regn_num,
    van_id, extras, support, refused, is_deceased, likeness, created_at on private.imported_people
  for each row
  execute function private.note_change('id');

create trigger queue_added_records
  after insert on private.imported_people referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of address, city, email, name, phone, zip_code on private.imported_people
  for each row
  when
    (((old.address IS DISTINCT FROM new.address) OR (old.city IS DISTINCT FROM new.city) OR
    (old.email IS DISTINCT FROM new.email) OR (old.name IS DISTINCT FROM new.name) OR
    (old.phone IS DISTINCT FROM new.phone) OR (old.zip_code IS DISTINCT FROM new.zip_code)))
  execute function private.queue_changed_record('id');

create trigger refuse_borrowed_ids
  after insert on private.imported_people referencing NEW table as added
  for each STATEMENT
  execute function private.refuse_borrowed_ids();

create trigger follow_refusing_person
  after insert or update of person_id on private.links
  for each row
  when ((new.record_id <> new.person_id))
  execute function private.follow_refusing_person();

create trigger follow_unreachable_voter
  after insert or delete or update of person_id on private.links
  for each row
  execute function private.follow_unreachable_voter();

create trigger note_change
  after delete or update of id,
    file_name,
    fingerprint,
    row_count,
    tag,
    consent_source,
    consent_wording,
    consent_channels, created_at, created_by, finished_at, taken_back_at on private.people_imports
  for each row
  execute function private.note_change('id');

create trigger resend_on_update
  after update on private.voters referencing OLD table as earlier NEW table as changed
  for each STATEMENT
  execute function private.resend_changed_voters();

revoke all on function "phone"."turf_doors_window"() from public;

grant execute on function "phone"."turf_doors_window"() to "authenticated";

revoke all on function "private"."add_doors"(text) from public;

revoke all on function "private"."add_voters"(private.voter_imports, text) from public;

revoke all on function "private"."addressees"(uuid[], uuid[]) from public;

revoke all on function "private"."age_of"(private.voters) from public;

revoke all on function "private"."answers_in_words"(private.visits) from public;

revoke all on function "private"."as_number"(text) from public;

revoke all on function "private"."audience_of"(uuid) from public;

revoke all on function "private"."ballot_details"(private.ballots) from public;

revoke all on function "private"."by_person"(text) from public;

revoke all on function "private"."campaign_day"(timestamp with time zone) from public;

revoke all on function "private"."change_doors"(private.door_change[]) from public;

revoke all on function "private"."change_voters"() from public;

revoke all on function "private"."check_batch"() from public;

revoke all on function "private"."check_list_and_its_users"(uuid) from public;

revoke all on function "private"."check_node"(jsonb, integer, uuid[]) from public;

revoke all on function "private"."checked_filter"(jsonb, uuid) from public;

revoke all on function "private"."checked_people_rows"(jsonb) from public;

revoke all on function "private"."compare_voters"(private.voter_imports) from public;

revoke all on function "private"."condition_of"(jsonb, text[], text) from public;

revoke all on function "private"."conditions_of"(jsonb, text[], text) from public;

revoke all on function "private"."counties_of_labels"() from public;

revoke all on function "private"."criteria_in"(private.lists) from public;

revoke all on function "private"."criteria_of"(private.rounds) from public;

revoke all on function "private"."current_election"() from public;

revoke all on function "private"."door_changes"(private.voter_imports) from public;

revoke all on function "private"."doors_as_people"(uuid[]) from public;

revoke all on function "private"."election_on"(date) from public;

revoke all on function "private"."end_links_through"(uuid) from public;

revoke all on function "private"."erase_imported"(uuid[]) from public;

revoke all on function "private"."erasures_of"(text, text, uuid, text) from public;

revoke all on function "private"."example_of_change"(private.listed_row, uuid, text) from public;

revoke all on function "private"."exported_households"(uuid[], bigint[]) from public;

revoke all on function "private"."exported_people"(uuid[]) from public;

revoke all on function "private"."extend_imported_nos"(uuid) from public;

revoke all on function "private"."filter_asked_for"(jsonb, uuid, uuid) from public;

revoke all on function "private"."filter_of"(private.rounds) from public;

revoke all on function "private"."filter_of_criteria"(jsonb, uuid) from public;

revoke all on function "private"."finish_van_export"(uuid) from public;

revoke all on function "private"."follow_refusing_person"() from public;

revoke all on function "private"."follow_unreachable_voter"() from public;

revoke all on function "private"."follow_voter_list"(uuid[]) from public;

revoke all on function "private"."forget_unused_elections"() from public;

revoke all on function "private"."gather_taken_back"(uuid) from public;

revoke all on function "private"."gather_van_lines"(uuid, uuid[]) from public;

revoke all on function "private"."given_addresses"(uuid[]) from public;

revoke all on function "private"."given_details"(uuid[]) from public;

revoke all on function "private"."gone_as"(uuid, uuid) from public;

revoke all on function "private"."gone_voters"() from public;

revoke all on function "private"."has_shape"(jsonb, jsonb) from public;

revoke all on function "private"."has_sound_facts"(private.listed_row) from public;

revoke all on function "private"."home_at"(private.doors) from public;

revoke all on function "private"."household_key"(text, text, text) from public;

revoke all on function "private"."household_of"(uuid) from public;

revoke all on function "private"."imported_digests"(private.imported_people) from public;

revoke all on function "private"."in_capitals"(text) from public;

revoke all on function "private"."in_set"(text, text) from public;

revoke all on function "private"."in_small_letters"(text) from public;

revoke all on function "private"."is_among"(text, jsonb) from public;

revoke all on function "private"."is_batch_due"() from public;

revoke all on function "private"."is_between"(anyelement, anyelement, anyelement) from public;

revoke all on function "private"."is_mailing_address"(jsonb) from public;

revoke all
  on function "private"."is_missing"(private.current_voters, timestamp with time zone)
  from public;

revoke all on function "private"."is_name_of"(private.voters, text) from public;

revoke all on function "private"."is_other_county"(text, text) from public;

revoke all on function "private"."is_phone_list"(jsonb) from public;

revoke all on function "private"."is_to_reach"(private.voters) from public;

revoke all on function "private"."judge_people_row"(private.imported_people) from public;

revoke all on function "private"."label_batch"(boolean) from public;

revoke all on function "private"."label_of"(private.listed_row) from public;

revoke all on function "private"."last_elections"(text, integer) from public;

revoke all on function "private"."last_result"(uuid, uuid) from public;

revoke all on function "private"."last_van_place"(uuid) from public;

revoke all on function "private"."latest_ballot_day"() from public;

revoke all on function "private"."leaves"() from public;

revoke all on function "private"."link_by_id"(private.imported_people, uuid[], text) from public;

revoke all on function "private"."link_to_twin"(private.imported_people) from public;

revoke all on function "private"."list_members"(jsonb) from public;

revoke all on function "private"."list_query"(jsonb) from public;

revoke all on function "private"."list_step"(jsonb, uuid, integer) from public;

revoke all on function "private"."list_to_change"(uuid) from public;

revoke all on function "private"."lists_naming"(uuid) from public;

revoke all on function "private"."lock_departure"(integer) from public;

revoke all on function "private"."lock_lists"() from public;

revoke all on function "private"."lock_open_marking"(integer) from public;

revoke all on function "private"."lock_people_import"(uuid) from public;

revoke all on function "private"."lower_texts"(jsonb) from public;

revoke all on function "private"."make_current"(integer) from public;

revoke all on function "private"."match_batch"(private.voter_imports, jsonb) from public;

revoke all on function "private"."merged_phones"(jsonb, jsonb) from public;

revoke all
  on function "private"."merged_voter"(private.voters, private.listed_row, boolean)
  from public;

revoke all on function "private"."merged_votes"(jsonb, jsonb) from public;

revoke all on function "private"."name_as_filed"(private.voters) from public;

revoke all on function "private"."names_of_voters"(uuid[]) from public;

revoke all on function "private"."newest_list_start"(integer) from public;

revoke all on function "private"."note_sightings"(private.voter_imports, jsonb) from public;

revoke all on function "private"."numbers_in"(jsonb) from public;

revoke all on function "private"."on_any_record"(text) from public;

revoke all on function "private"."on_latest"(text, text, text) from public;

revoke all on function "private"."ordinary_case"(text) from public;

revoke all on function "private"."outdates"(private.ballots, private.ballots, boolean) from public;

revoke all on function "private"."outline"(jsonb) from public;

revoke all on function "private"."own_list_export"(uuid) from public;

revoke all on function "private"."own_list_id"(uuid) from public;

revoke all on function "private"."people_of"(private.visits) from public;

revoke all on function "private"."phone_key"(text) from public;

revoke all on function "private"."phone_words"(jsonb) from public;

revoke all on function "private"."place_of_election"(date) from public;

revoke all on function "private"."places_in_counties"(text[]) from public;

revoke all on function "private"."plan_households"(uuid, uuid[], uuid[], integer) from public;

revoke all on function "private"."plan_people"(uuid, uuid[], integer) from public;

revoke all on function "private"."read_people_row"(jsonb) from public;

revoke all
  on function "private"."record_imported_nos"(private.imported_people, text[], text[])
  from public;

revoke all
  on function "private"."record_imported_yeses"(private.imported_people, private.people_imports)
  from public;

revoke all on function "private"."records_of_each"(uuid[]) from public;

revoke all on function "private"."refuses_everything"(text[]) from public;

revoke all on function "private"."refuses_visits"(uuid) from public;

revoke all on function "private"."require_batch"(jsonb[]) from public;

revoke all on function "private"."require_days_to_fit"(date, date) from public;

revoke all on function "private"."require_exporter"() from public;

revoke all on function "private"."require_people_importer"() from public;

revoke all on function "private"."resend_changed_voters"() from public;

revoke all on function "private"."round_targets"(uuid, jsonb) from public;

revoke all on function "private"."save_round_list"(uuid, text, uuid, jsonb) from public;

revoke all on function "private"."settled_leaf"(text, jsonb) from public;

revoke all on function "private"."short_digest"(text) from public;

revoke all on function "private"."show_ballots"(uuid[]) from public;

revoke all on function "private"."skip_unwanted_rows"() from public;

revoke all on function "private"."start_of"(date) from public;

revoke all on function "private"."store_ballots"(private.markings, jsonb) from public;

revoke all on function "private"."store_batch"(private.voter_imports, jsonb) from public;

revoke all on function "private"."store_elections"(jsonb) from public;

revoke all on function "private"."support_of"(uuid) from public;

revoke all on function "private"."support_on_page"(uuid) from public;

revoke all on function "private"."take_back_ballots"(private.markings) from public;

revoke all on function "private"."take_back_person"(private.imported_people) from public;

revoke all on function "private"."take_back_tag"(private.markings) from public;

revoke all on function "private"."take_up_election"(date) from public;

revoke all on function "private"."texts"(jsonb) from public;

revoke all on function "private"."van_questions"(uuid) from public;

revoke all on function "private"."van_summary"(private.van_exports) from public;

revoke all on function "private"."voter_file_of"(uuid) from public;

revoke all on function "private"."voter_with_ids"(text, text) from public;

revoke all on function "private"."voter_words"(text, text, text, text, text, jsonb) from public;

revoke all on function "private"."was_erased_before"(private.imported_people, boolean) from public;

revoke all on function "private"."without_birth_date"(date, smallint) from public;

revoke all on function "private"."without_birth_dates"(jsonb, smallint) from public;

revoke all on function "public"."choose_election"(date) from public;

grant execute on function "public"."choose_election"(date) to "authenticated", "service_role";

revoke all on function "public"."continue_voter_departure"(integer) from public;

grant execute
  on function "public"."continue_voter_departure"(integer)
  to "authenticated", "service_role";

revoke all on function "public"."count_ballots"() from public;

grant execute on function "public"."count_ballots"() to "authenticated", "service_role";

revoke all on function "public"."count_list"(jsonb) from public;

grant execute on function "public"."count_list"(jsonb) to "authenticated", "service_role";

revoke all on function "public"."count_round"(uuid, jsonb, uuid) from public;

grant execute on function "public"."count_round"(uuid, jsonb, uuid) to "authenticated";

revoke all on function "public"."count_subscribers"(uuid) from public;

grant execute on function "public"."count_subscribers"(uuid) to "authenticated";

revoke all on function "public"."delete_list"(uuid) from public;

grant execute on function "public"."delete_list"(uuid) to "authenticated";

revoke all on function "public"."freeze_list"(uuid, integer, integer) from public;

grant execute on function "public"."freeze_list"(uuid, integer, integer) to "authenticated";

revoke all on function "public"."get_current_election"(date) from public;

grant execute on function "public"."get_current_election"(date) to "authenticated", "service_role";

revoke all on function "public"."get_leaving_voters"(integer) from public;

grant execute on function "public"."get_leaving_voters"(integer) to "authenticated", "service_role";

revoke all on function "public"."get_list_breakdown"(jsonb) from public;

grant execute on function "public"."get_list_breakdown"(jsonb) to "authenticated";

revoke all on function "public"."get_list_choices"() from public;

grant execute on function "public"."get_list_choices"() to "authenticated";

revoke all on function "public"."get_list_export_page"(uuid, jsonb) from public;

grant execute
  on function "public"."get_list_export_page"(uuid, jsonb)
  to "authenticated", "service_role";

revoke all on function "public"."get_list_people"(jsonb, integer, integer) from public;

grant execute on function "public"."get_list_people"(jsonb, integer, integer) to "authenticated";

revoke all on function "public"."get_list_spots"(jsonb) from public;

grant execute on function "public"."get_list_spots"(jsonb) to "authenticated";

revoke all on function "public"."get_lists"() from public;

grant execute on function "public"."get_lists"() to "authenticated", "service_role";

revoke all on function "public"."get_markings"(integer, integer) from public;

grant execute on function "public"."get_markings"(integer, integer) to "authenticated";

revoke all on function "public"."get_people_imports"(integer, integer, uuid) from public;

grant execute
  on function "public"."get_people_imports"(integer, integer, uuid)
  to "authenticated", "service_role";

revoke all on function "public"."get_van_export_page"(uuid, jsonb) from public;

grant execute
  on function "public"."get_van_export_page"(uuid, jsonb)
  to "authenticated", "service_role";

revoke all on function "public"."get_van_exports"() from public;

grant execute on function "public"."get_van_exports"() to "authenticated", "service_role";

revoke all on function "public"."get_voter_departures"(integer, integer) from public;

grant execute
  on function "public"."get_voter_departures"(integer, integer)
  to "authenticated", "service_role";

revoke all on function "public"."get_voter_imports"(integer, integer) from public;

grant execute on function "public"."get_voter_imports"(integer, integer) to "authenticated";

revoke all on function "public"."get_voter_values"(text, text) from public;

grant execute on function "public"."get_voter_values"(text, text) to "authenticated";

revoke all on function "public"."import_people"(uuid, jsonb) from public;

grant execute on function "public"."import_people"(uuid, jsonb) to "authenticated", "service_role";

revoke all
  on function "public"."import_voters"(uuid, integer, jsonb, jsonb, jsonb, integer)
  from public;

grant execute
  on function "public"."import_voters"(uuid, integer, jsonb, jsonb, jsonb, integer)
  to "authenticated", "service_role";

revoke all on function "public"."list_announcements"(integer, integer) from public;

grant execute on function "public"."list_announcements"(integer, integer) to "authenticated";

revoke all on function "public"."make_van_export"(integer) from public;

grant execute on function "public"."make_van_export"(integer) to "authenticated", "service_role";

revoke all on function "public"."mark_van_export_saved"(uuid) from public;

grant execute on function "public"."mark_van_export_saved"(uuid) to "authenticated", "service_role";

revoke all on function "public"."preview_people_import"(jsonb) from public;

grant execute on function "public"."preview_people_import"(jsonb) to "authenticated", "service_role";

revoke all on function "public"."preview_voters"(jsonb) from public;

grant execute on function "public"."preview_voters"(jsonb) to "authenticated", "service_role";

revoke all on function "public"."save_list"(uuid, text, jsonb, jsonb) from public;

grant execute
  on function "public"."save_list"(uuid, text, jsonb, jsonb)
  to "authenticated", "service_role";

revoke all on function "public"."save_round"(uuid, text, jsonb, uuid, uuid) from public;

grant execute on function "public"."save_round"(uuid, text, jsonb, uuid, uuid) to "authenticated";

revoke all on function "public"."send_announcement"(uuid, text, text, text, uuid) from public;

grant execute
  on function "public"."send_announcement"(uuid, text, text, text, uuid)
  to "authenticated";

revoke all on function "public"."settle_ballots"() from public;

grant execute on function "public"."settle_ballots"() to "authenticated", "service_role";

revoke all on function "public"."start_list_export"(uuid, jsonb, text, text, integer) from public;

grant execute
  on function "public"."start_list_export"(uuid, jsonb, text, text, integer)
  to "authenticated", "service_role";

revoke all on function "public"."start_marking"(text, text, text, date, date, boolean) from public;

grant execute
  on function "public"."start_marking"(text, text, text, date, date, boolean)
  to "authenticated", "service_role";

revoke all on function "public"."start_people_import"(text, text, integer, text, jsonb) from public;

grant execute
  on function "public"."start_people_import"(text, text, integer, text, jsonb)
  to "authenticated", "service_role";

revoke all on function "public"."start_voter_departure"(integer, jsonb, integer) from public;

grant execute
  on function "public"."start_voter_departure"(integer, jsonb, integer)
  to "authenticated", "service_role";

revoke all on function "public"."store_ballots"(integer, jsonb) from public;

grant execute
  on function "public"."store_ballots"(integer, jsonb)
  to "authenticated", "service_role";

revoke all on function "public"."tag_list"(uuid, text, boolean, uuid, integer) from public;

grant execute on function "public"."tag_list"(uuid, text, boolean, uuid, integer) to "authenticated";

revoke all on function "public"."take_back_people_import"(uuid, boolean) from public;

grant execute
  on function "public"."take_back_people_import"(uuid, boolean)
  to "authenticated", "service_role";

revoke all on function "public"."take_back_voter_departure"(integer) from public;

grant execute
  on function "public"."take_back_voter_departure"(integer)
  to "authenticated", "service_role";

revoke all on function "public"."unfreeze_list"(uuid) from public;

grant execute on function "public"."unfreeze_list"(uuid) to "authenticated";

alter table "private"."list_exports"
  add constraint "list_exports_started_by_fkey" foreign key (started_by)
    references public.profiles(user_id) on delete cascade;

alter table "private"."lists"
  add constraint "lists_created_by_fkey" foreign key (created_by)
    references public.profiles(user_id) on delete set null;

alter table "private"."van_exports"
  add constraint "van_exports_made_by_fkey" foreign key (made_by)
    references public.profiles(user_id) on delete set null;

create trigger note_change
  after delete or update of id,
    made_at,
    reached_at,
    reached_id,
    without_id, unlisted, number, results, questions, saved_at, made_by on private.van_exports
  for each row
  execute function private.note_change('id');

create index consent_ledger_import_id_address_idx on private.consent_ledger
  using btree (import_id, address)
  where (import_id is not null);

create index imported_people_by_word on private.imported_people
  using gin (private.search_words(name, email, phone, address, city, zip_code))
  with (gin_pending_list_limit='512');

create index voters_by_word on private.voters
  using gin (private.voter_words(first_name, middle_name, last_name, name_suffix, phone, phones))
  with (gin_pending_list_limit='512');

reset check_function_bodies;

-- End of the drafted part. Checksum e63199389361

update private.voters set ballot = 'returned' where id in (table earlier_voted);

-- Their files become ballot files of an election with no day, and can still be taken back.
insert into private.ballot_elections (began_undated, turn)
select true, 1
where exists (table earlier_voted) or exists (select from private.markings where tag is null and taken_back_at is null);

update private.markings
set election_id = (select id from private.ballot_elections)
where tag is null and taken_back_at is null;

insert into private.ballots (voter_id, election_id, standing, files, as_of, does_stand, noted_at)
select
  voted.id, (select id from private.ballot_elections), 'returned',
  coalesce(jsonb_object_agg(marking.id, '-infinity'::text) filter (where marking.id is not null), '{}'),
  '-infinity', true, coalesce(min(marked_at), now())
from earlier_voted as voted
left join (
  private.marked_voters join private.markings as marking on marking.id = marking_id and tag is null
) on voter_id = voted.id
group by voted.id;

delete from private.marked_voters where marking_id in (select id from private.markings where tag is null);

drop table earlier_voted;

-- A choice that the screen never offered matched nobody, and a filter refuses it.
do $$
declare
  round record;
begin
  for round in select * from private.rounds join earlier_criteria using (id) order by created_at, id loop
    update private.rounds
    set list_id = private.save_round_list(round.id, round.name, round.precinct_id, jsonb_build_object('all', array(
      select jsonb_build_object(key, array(
        select choice from jsonb_array_elements(choices) as choice where private.has_shape(choice, shape -> 0)
      ))
      from jsonb_array_elements(private.filter_of_criteria(round.criteria, round.precinct_id) -> 'all')
        with ordinality as part (leaf, place)
      cross join jsonb_each(leaf) as asked (key, choices)
      join private.leaves() on name = key
      order by place
    )))
    where id = round.id;
  end loop;
end;
$$;

drop table earlier_criteria;
