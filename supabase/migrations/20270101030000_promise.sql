-- Closes the gaps through which saved work could be lost, doubled or shown to the wrong person.

-- A password change keeps an unverified account's invitations. Only a table's owner can drop a trigger.
create or replace trigger drop_unverified_invitations
after update of recovery_token on auth.users
for each row
when (
  old.recovery_token <> ''
  and coalesce(new.recovery_token, '') = ''
  and old.encrypted_password is not distinct from new.encrypted_password
)
execute function private.drop_unverified_invitations();

-- A sign-in code is a code too, and before PostgreSQL 17 a generated column cannot be changed.
alter table private.messages alter column is_code drop expression;

-- Visits from a phone whose clock had jumped all got the time of their arrival. Their order is that of
-- the commands that inserted them, which updating a row forgets, so this comes before any that does.
update private.visits as visit
set visited_at = visited_at - tied.later * interval '1 millisecond'
from (
  select id, rank() over (partition by visited_by, visited_at order by cmin::text::bigint desc) - 1 as later
  from private.visits
  where visited_at = received_at
) as tied
where tied.id = visit.id
  and tied.later > 0;

-- An answer could be stored as "0", which no phone could read. It becomes the number that it meant.
do $$
declare
  visits regclass;
begin
  foreach visits in array array['private.visits', 'private.held_visits'] loop
    execute format($sql$
      update %s
      set answers = to_jsonb(array(
        select case when answer ~ '^[0-9]{1,3}$' then answer::integer end
        from jsonb_array_elements_text(case when jsonb_typeof(answers) = 'array' then answers end) as answer
      ))
      where answers::text !~ '^\[((null|[0-9]{1,3})(, (null|[0-9]{1,3}))*)?\]$'
    $sql$, visits);
  end loop;
end;
$$;

-- The secret key could write a map that no phone could read. Its files then count as missing.
update public.maps
set bounds = '[-180, -90, 180, 90]'
where bounds::text !~ '^\[-?[0-9.]+(, -?[0-9.]+){3}\]$';

update public.maps
set
  tiles = coalesce(jsonb_path_query_first(tiles, is_file), no_file),
  boundaries = coalesce(jsonb_path_query_first(boundaries, is_file), no_file),
  basemap = jsonb_path_query_first(basemap, is_file)
from (values (
  'strict $ ? (@.path.type() == "string" && @.bytes.type() == "number" && @.sha256.type() == "string")'::jsonpath,
  '{"path": "missing", "bytes": 0, "sha256": ""}'::jsonb
)) as given (is_file, no_file)
where not (tiles @? is_file and boundaries @? is_file and basemap @? is_file);

-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop policy "whoever reads a contact reads its consent" on "public"."contact_consents";

drop policy "a contact's past is not shared along with it" on "public"."contact_history";

drop policy "a contact's interests are not shared along with it" on "public"."contact_interests";

drop policy "outreach to a contact is not shared along with it" on "public"."contact_outreach";

drop trigger "record_departure" on "private"."visits";

drop trigger "tally_campaign_invite" on "public"."invitations";

drop view "phone"."precincts";

drop view "phone"."profiles";

drop view "phone"."turf_doors";

drop view "phone"."visits";

drop view "private"."inbox";

drop view "private"."open_invitation_codes";

drop view "private"."released_messages";

drop view "private"."walkable_people";

alter table "private"."held_visits"
  drop constraint "visit_follow_up_is_known";

alter table "private"."messages"
  drop constraint "messages_kind_check";

alter table "private"."visits"
  drop constraint "visit_follow_up_is_known";

alter table "public"."contact_interests"
  drop constraint "stance_notes_are_valid";

alter table "public"."supporter_contacts"
  drop constraint "contact_notes_are_valid";

drop function "phone"."scripts_window"();

drop view "phone"."scripts";

drop function "private"."announce_erasure"(uuid[]);

drop function "private"."apply_mutation"(jsonb, timestamp with time zone);

drop function "private"."apply_or_refuse_mutation"(jsonb, timestamp with time zone);

drop function "private"."apply_run"(jsonb[], timestamp with time zone);

drop function "private"."device_kind"();

drop function "private"."made_at"(jsonb, timestamp with time zone);

drop function "private"."may_read_past_of"(uuid);

drop function "private"."predates_erasure"(jsonb, timestamp with time zone);

drop function "public"."claim_messages"(integer, integer, integer, integer);

drop function "public"."delete_my_account"();

drop function "public"."get_waiting_for_staff"();

drop function "public"."hand_over_text"(uuid);

drop function "public"."record_delivery"(uuid, text, text, integer);

drop function "public"."record_text_status"(uuid, text, text);

drop function "public"."save_article"(uuid, text, text, text, text, date);

drop function "public"."sync_pull"(text[], jsonb, integer, text);

create table "private"."campaign_key" (
  "is_only" boolean not null default true,
  "secret" text not null default ((gen_random_uuid())::text || (gen_random_uuid())::text),
  constraint "campaign_key_is_only_check" check (is_only),
  constraint "campaign_key_pkey" primary key (is_only)
);

alter table "private"."campaign_key"
  enable row level security;

create table "private"."changed_rows" (
  "table_name" text not null,
  "row_key" uuid not null,
  "changed_at" timestamp with time zone not null default clock_timestamp(),
  "was_deleted" boolean not null,
  constraint "changed_rows_pkey" primary key (table_name, row_key)
);

alter table "private"."changed_rows"
  enable row level security;

create table "private"."confirmed_sessions" (
  "session_id" uuid not null,
  "user_id" uuid not null,
  "confirmed_at" timestamp with time zone not null default now(),
  "device_hash" bytea,
  constraint "confirmed_sessions_pkey" primary key (session_id)
);

alter table "private"."confirmed_sessions"
  enable row level security;

create table "private"."field_times" (
  "row_id" uuid not null,
  "field" text not null,
  "made_at" timestamp with time zone not null,
  constraint "field_times_pkey" primary key (row_id, field)
);

alter table "private"."field_times"
  enable row level security;

create table "private"."mail_tallies" (
  "hour" timestamp with time zone not null,
  "emails" integer not null,
  constraint "mail_tallies_pkey" primary key (hour)
);

alter table "private"."mail_tallies"
  enable row level security;

create table "private"."removed_doors" (
  "id" uuid not null,
  "addition" jsonb not null,
  constraint "removed_doors_pkey" primary key (id)
);

alter table "private"."removed_doors"
  enable row level security;

create table "private"."repeat_signers" (
  "user_id" uuid not null,
  "issue_id" text not null,
  constraint "repeat_signers_pkey" primary key (user_id, issue_id)
);

alter table "private"."repeat_signers"
  enable row level security;

create table "private"."sending_holds" (
  "id" uuid not null default gen_random_uuid(),
  "channel" text not null,
  "why" jsonb not null,
  "began_at" timestamp with time zone not null default now(),
  "ended_at" timestamp with time zone,
  constraint "sending_holds_channel_check"
    check ((channel = ANY (ARRAY['email'::text, 'text'::text]))),
  constraint "sending_holds_pkey" primary key (id)
);

alter table "private"."sending_holds"
  enable row level security;

create table "private"."sign_in_codes" (
  "user_id" uuid not null,
  "code_hash" bytea not null,
  "made_at" timestamp with time zone not null default now(),
  "tries_left" integer not null default 5,
  constraint "sign_in_codes_pkey" primary key (user_id)
);

alter table "private"."sign_in_codes"
  enable row level security;

create table "private"."sync_setbacks" (
  "user_id" uuid not null,
  "mutation_id" uuid not null,
  "made_at" timestamp with time zone,
  "failures" integer not null default 0,
  constraint "sync_setbacks_pkey" primary key (user_id, mutation_id)
);

alter table "private"."sync_setbacks"
  enable row level security;

create table "private"."waiting_work" (
  "id" uuid not null default gen_random_uuid(),
  "user_id" uuid,
  "name" text not null,
  "version" integer not null default 1,
  "input" jsonb not null,
  "made_at" timestamp with time zone not null,
  "is_replay" boolean not null default false,
  "lacks" text not null,
  "about" uuid,
  "is_accepted" boolean not null default false,
  "received_at" timestamp with time zone not null default clock_timestamp(),
  "sync_stamp" xid8 not null default pg_current_xact_id(),
  constraint "waiting_work_lacks_check"
    check
    ((lacks = ANY (ARRAY['contact'::text, 'door'::text, 'turf'::text, 'assignment'::text,
    'voter'::text, 'script'::text]))),
  constraint "waiting_work_pkey" primary key (id)
);

alter table "private"."waiting_work"
  enable row level security;

alter table "private"."devices"
  add column "session_id" uuid;

alter table "private"."erased_addresses"
  add column "first_names" bytea[] not null default '{}'::bytea[];

alter table "private"."erased_addresses"
  add column "is_shared" boolean not null default false;

alter table "private"."erased_addresses"
  add column "spared_names" bytea[] not null default '{}'::bytea[];

alter table "private"."held_visits"
  add column "is_unlisted" boolean;

alter table "private"."held_visits"
  add column "amends" uuid[];

alter table "private"."invitation_codes"
  add column "used_by" uuid;

alter table "private"."mail_state"
  add column "full_quota" jsonb;

alter table "private"."mail_state"
  add column "full_quota_seen_at" timestamp with time zone;

alter table "private"."mail_state"
  add column "is_on_free_plan" boolean not null default false;

alter table "private"."sync_generation"
  add column "began_at" timestamp with time zone not null default now();

alter table "private"."sync_receipts"
  add column "sender" text;

alter table "private"."sync_receipts"
  add column "turn" bigint;

alter table "private"."sync_receipts"
  add column "made_at" timestamp with time zone;

alter table "private"."visits"
  add column "is_unlisted" boolean;

alter table "private"."visits"
  add column "amends" uuid[];

alter table "private"."messages"
  alter column "is_code" set default false;

create or replace function mutations.contact_add_v1_many (
  inputs jsonb[],
  times timestamp with time zone[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  select array_agg(input), array_agg(made_at)
  into inputs, times
  from unnest(inputs, times) as sent (input, made_at)
  where not private.erase_on_arrival(input, made_at);

  insert into public.supporter_contacts (
    id, is_personal, is_shared_with_captain, event_id, precinct_id, contact_name, contact_email,
    contact_phone_number, address, city, state, zip_code, relationship, notes, source,
    helper_name, do_not_contact, created_at
  )
  select
    (input ->> 'id')::uuid,
    coalesce((input ->> 'is_personal')::boolean, false),
    coalesce((input ->> 'is_shared_with_captain')::boolean, false),
    (select id from public.events where id = (input ->> 'event_id')::uuid),
    private.current_precinct((input ->> 'precinct_id')::uuid),
    input ->> 'contact_name',
    input ->> 'contact_email',
    input ->> 'contact_phone_number',
    input ->> 'address',
    input ->> 'city',
    input ->> 'state',
    input ->> 'zip_code',
    input ->> 'relationship',
    input ->> 'notes',
    input ->> 'source',
    input ->> 'helper_name',
    coalesce((input ->> 'do_not_contact')::boolean, false),
    made_at
  from unnest(inputs, times) as sent (input, made_at);

  perform private.await_event((input ->> 'id')::uuid, (input ->> 'event_id')::uuid)
  from unnest(inputs) as input
  join public.supporter_contacts as contact on contact.id = (input ->> 'id')::uuid
  where input ->> 'event_id' is not null and contact.event_id is null;

  insert into public.contact_consents (
    contact_id, channel, address, granted, wording, given_at, given_where
  )
  select (input ->> 'id')::uuid, channel, address, granted, wording, made_at, input ->> 'source'
  from unnest(inputs, times) as sent (input, made_at),
    jsonb_to_recordset(input -> 'consents')
      as consent (channel text, address text, granted boolean, wording text);
end;
$function$;

create or replace function mutations.contact_edit_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  target uuid := private.current_contact((input ->> 'id')::uuid);
begin
  if private.was_erased(target) or private.edit_predates_erasure(target, input -> 'changes', made_at) then
    return;
  end if;

  perform set_config('porchlight.seen', coalesce(input ->> 'seen', ''), true);

  update public.supporter_contacts as contact
  set (contact_name, contact_email, contact_phone_number, address, relationship, notes) = (
    select
      contact_name, contact_email, contact_phone_number, address, relationship,
      private.rewritten_notes(contact.id, 'notes', notes, contact.notes, input -> 'seen' -> 'notes')
    from jsonb_populate_record(contact, input -> 'changes')
  )
  where id = target;

  -- Row-level security filters an update silently.
  if not found then
    perform private.refuse('contact_is_gone');
  end if;

  perform set_config('porchlight.seen', '', true);
  perform private.record_consents(target, input -> 'consents', made_at, 'Contact details');
end;
$function$;

create or replace function mutations.contact_profile_v1 (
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
begin
  if own.id is null then
    return;
  end if;

  perform set_config('porchlight.seen', coalesce(input ->> 'seen', ''), true);
  update public.supporter_contacts as contact
  set (engagement_level, preferred_contact_method, notes, do_not_contact) = (
    select
      engagement_level,
      preferred_contact_method,
      private.rewritten_notes(contact.id, 'notes', notes, contact.notes, input -> 'seen' -> 'notes'),
      do_not_contact
    from jsonb_populate_record(contact, input -> 'changes')
  )
  where id = own.id;
  perform set_config('porchlight.seen', '', true);

  perform private.change_interest(own.id, key, value, input -> 'seen' -> key)
  from jsonb_each(input -> 'changes')
  where key ~ '^(interest|stance)_';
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
      (select precinct_id from private.turfs where id = turf),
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
    perform private.readdress_door(entry.door_id, given);
    return;
  end if;

  if target is null then
    insert into private.doors (id, house_number, street, unit, city, zip_code, precinct_id)
    select
      -- With the addition's id, where that is free, its volunteer can pin it.
      case when exists (select from private.doors where id = entry.id) then gen_random_uuid() else entry.id end,
      given.house_number, given.street, given.unit, given.city, given.zip_code,
      coalesce((select precinct_id from private.turfs where id = entry.turf_id), precinct_id)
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

create or replace function mutations.door_pin_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  named uuid := input ->> 'turf_door_id';
  entry private.turf_doors;
begin
  select * into entry from private.turf_doors where id = named;
  if private.was_restored() and not private.is_walked_by(entry, auth.uid()) then
    insert into private.waiting_work (user_id, name, input, made_at, lacks)
    values (auth.uid(), 'door.pin', input, made_at, case when entry.id is null then 'turf' else 'assignment' end);
    return;
  end if;

  entry := private.walked_door(named);
  -- Anyone can add any address, which must not let them move a listed door.
  if not entry.is_added or entry.door_id = entry.id then
    perform private.pin_door(entry.door_id, input);
  end if;
end;
$function$;

create or replace function mutations.door_remove_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  entry private.turf_doors := private.lock_added_door((input ->> 'id')::uuid);
  is_alone boolean := private.has_door_to_itself(entry);
begin
  insert into private.removed_doors (id, addition)
  select entry.id, to_jsonb(door) || jsonb_build_object('id', entry.id, 'turf_id', entry.turf_id)
  from private.doors as door
  where id = entry.door_id and entry.turf_id is not null
  on conflict (id) do update set addition = excluded.addition;

  delete from private.visits where (door_id, turf_door_id) = (entry.door_id, entry.id);
  delete from private.held_visits where turf_door_id = entry.id;
  delete from private.turf_doors where id = entry.id;
  delete from private.doors where id = entry.door_id and is_alone;
end;
$function$;

create or replace function mutations.precinct_edit_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  target uuid := private.managed_precinct(input);
  changes jsonb := input -> 'changes';
  stored public.precincts;
begin
  if not private.notes_fit(changes ->> 'notes', 10000) then
    perform private.refuse('precinct_notes_are_valid');
  end if;

  select * into stored from public.precincts where id = target for no key update;
  update public.precincts
  set (priority_level, notes) = (
    select
      priority_level,
      private.both_notes(notes, stored.notes, input -> 'seen_notes', 'by someone else')
    from jsonb_populate_record(stored, changes)
  )
  where id = target;

  insert into public.audit_log (action, details, done_at)
  values (
    'precinct_edited',
    jsonb_build_object(
      'precinct_id', target, 'old_priority_level', stored.priority_level, 'old_notes', stored.notes
    ),
    made_at
  );
end;
$function$;

create or replace function mutations.visit_record_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  visit private.visits := jsonb_populate_record(null::private.visits, input);
  entry private.turf_doors;
begin
  visit.answers := coalesce(visit.answers, '[]');
  visit.left_literature := coalesce(visit.left_literature, false);
  visit.follow_ups := array(select distinct unnest(visit.follow_ups) order by 1);
  visit.visited_by := auth.uid();
  visit.visited_at := made_at;
  visit.received_at := now();

  if private.was_restored() and private.names_the_unknown(visit) then
    perform private.keep_visit(visit, input -> 'seen');
    return;
  end if;

  entry := private.walked_door(visit.turf_door_id);
  -- What is said of them is erased too, but for the wish to be left alone.
  if private.was_voter_erased(visit.voter_id) then
    if visit.result = 'do_not_walk' and not private.is_taking_late_work() then
      insert into private.do_not_walk (door_id, asked_at) values (entry.door_id, made_at);
    end if;
    return;
  elsif visit.voter_id is not null and not private.is_at_door(visit.voter_id, entry) then
    perform private.refuse('voter_is_not_at_door');
  elsif not private.answers_fit(visit.answers, visit.script_id) then
    perform private.refuse('answers_do_not_fit_script');
  end if;
  perform private.store_visit(visit, entry);
end;
$function$;

create or replace function mutations.visit_undo_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  named uuid := input ->> 'id';
begin
  perform private.stop_waiting(work) from private.waiting_work as work where (id, user_id) = (named, auth.uid());
  delete from private.held_visits where id = named and visited_by = auth.uid();
  if not private.is_taking_late_work() then
    delete from private.visits where id = named and visited_by = auth.uid();
  end if;
  if exists (select from private.visits where id = named) then
    perform private.refuse('visit_is_not_yours');
  end if;
end;
$function$;

create or replace function private.address_names (
  address text,
  place text
)
  returns boolean
  language sql
  immutable
RETURN
  (exists (select from regexp_split_to_table(regexp_replace(address_names.address,
  '[0-9]{5}(-?[0-9]{4})?\s*$'::text,
  ''::text),
  '[,\n]'::text) piece(piece)
  where (private.words_of(piece.piece) = private.words_of(address_names.place))));

create or replace function private.admit_late_mutation (
  mutation jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if mutation ->> 'name' in (
    'contact.add', 'contact.import', 'event.create', 'export.record',
    'visit.record', 'visit.undo', 'door.add', 'door.pin', 'door.edit', 'door.remove'
  ) then
    return;
  end if;
  if mutation ->> 'name' !~ '^contact\.(edit|profile|reach|share|delete|undo)$' or not exists (
    select
    from public.supporter_contacts
    where id = (select private.contact_named_by(mutation))
      and supporter_id = auth.uid()
  ) and not private.was_erased(private.contact_named_by(mutation)) then
    perform private.refuse('account_is_deactivated');
  end if;
end;
$function$;

create or replace function private.announce_erasure (
  ids uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  insert into private.sync_departures (table_name, row_id) select 'erased', unnest(ids);
  delete from private.waiting_work where id = any (ids) or about = any (ids);
end;
$function$;

create or replace function private.answer_to_error (
  mutation jsonb,
  error_code text,
  broken_rule text
)
  returns jsonb
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if error_code = '42501' then
    return jsonb_build_object('status', 'refused', 'reason', 'not_allowed');
  elsif left(error_code, 2) in ('22', '23') then
    return jsonb_build_object('status', 'refused', 'reason', coalesce(nullif(broken_rule, ''), 'malformed'));
  end if;

  -- Without the message, which may quote someone's details.
  raise warning '% failed with SQLSTATE %', private.mutation_handler(mutation), error_code;
  return jsonb_build_object(
    'status', case when private.note_setback(mutation, has_failed => true) < 3 then 'held' else 'refused' end,
    'reason', 'server_failed'
  );
end;
$function$;

create or replace function private.api_checks_sessions()
  returns boolean
  language sql
  stable
  set search_path to ''
  AS $function$
  select exists (
    select
    from pg_db_role_setting
    where setrole = to_regrole('authenticator')
      and 'pgrst.db_pre_request=public.check_session' = any (setconfig)
  );
$function$;

create or replace function private.apply_batch (
  batch jsonb,
  isolate boolean
)
  returns jsonb
  language plpgsql
  set search_path to ''
  AS $function$
declare
  run jsonb[];
  is_run_applied boolean;
  mutation jsonb;
  result jsonb;
  results jsonb[] := '{}';
  waiting text[] := private.waiting_for_code(batch);
  not_applied text[] := '{}';
begin
  for run in select private.runs_of(batch) loop
    is_run_applied := false;
    if cardinality(run) > 1 and not_applied || waiting = '{}' and not isolate then
      is_run_applied := private.apply_run(run);
    end if;

    foreach mutation in array run loop
      if is_run_applied then
        result := '{"status": "applied"}';
      -- `after` names the earlier mutations of this batch that this one depends on.
      elsif mutation -> 'after' ?| not_applied or mutation ->> 'id' = any (waiting) then
        result := '{"status": "held"}';
      elsif isolate then
        result := private.apply_or_refuse_mutation(mutation);
      else
        result := private.apply_mutation(mutation);
      end if;

      if result ->> 'status' <> 'applied' then
        not_applied := not_applied || (mutation ->> 'id');
        perform private.note_setback(mutation, has_failed => false) where not mutation ? 'seq';
      end if;
      results := results || (result || jsonb_build_object('id', mutation -> 'id'));
    end loop;
  end loop;
  return to_jsonb(results);
end;
$function$;

create or replace function private.apply_mutation (
  mutation jsonb
)
  returns jsonb
  language plpgsql
  set search_path to ''
  AS $function$
declare
  handler regproc := private.mutation_handler(mutation);
  made_at timestamptz := mutation ->> 'made_at';
  input jsonb;
begin
  if handler is null then
    return jsonb_build_object('status', 'unknown');
  end if;

  insert into private.sync_receipts (user_id, mutation_id, sender, turn, made_at)
  values (auth.uid(), (mutation ->> 'id')::uuid, mutation ->> 'sender', (mutation ->> 'turn')::bigint, made_at)
  on conflict do nothing;

  if found then
    if private.is_taking_late_work() then
      perform private.admit_late_mutation(mutation);
    end if;
    if mutation ? 'is_replay' or private.is_replaying() then
      perform set_config('porchlight.replay', coalesce(mutation ->> 'is_replay', ''), true);
    end if;
    -- After a restore, some of it may have to wait, or have been replaced: see restore/waiting-work.sql.
    input := private.input_to_apply(mutation, made_at);
    if input is not null then
      execute format('select %s($1, $2)', handler) using input, made_at;
    end if;
  end if;
  return jsonb_build_object('status', 'applied');
end;
$function$;

create or replace function private.apply_or_refuse_mutation (
  mutation jsonb
)
  returns jsonb
  language plpgsql
  set search_path to ''
  AS $function$
declare
  broken_rule text;
begin
  return private.apply_mutation(mutation);
exception
  when others or assert_failure then
    if private.is_passing_trouble(sqlstate) then
      raise;
    end if;
    get stacked diagnostics broken_rule = constraint_name;
    return private.answer_to_error(mutation, sqlstate, broken_rule);
end;
$function$;

create or replace function private.apply_run (
  run jsonb[]
)
  returns boolean
  language plpgsql
  set search_path to ''
  AS $function$
declare
  handler regproc := private.mutation_handler(run[1], '_many');
  inputs jsonb[];
  times timestamptz[];
begin
  if handler is null or private.is_taking_late_work() then
    return false;
  end if;

  with sent as (
    select distinct on (1)
      (mutation ->> 'id')::uuid as mutation_id, mutation, place, (mutation ->> 'made_at')::timestamptz as made_at
    from unnest(run) with ordinality as listed (mutation, place)
    order by 1, place
  ),
  fresh as (
    insert into private.sync_receipts (user_id, mutation_id, sender, turn, made_at)
    select (select auth.uid()), mutation_id, mutation ->> 'sender', (mutation ->> 'turn')::bigint, made_at
    from sent
    on conflict do nothing
    returning mutation_id
  )
  select
    array_agg(mutation -> 'input' order by place),
    array_agg(made_at order by place)
  into inputs, times
  from sent
  join fresh using (mutation_id);

  perform set_config('porchlight.replay', coalesce(run[1] ->> 'is_replay', ''), true);
  execute format('select %s($1, $2)', handler) using inputs, times;
  return true;
end;
$function$;

create or replace function private.apply_waiting_work()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  work private.waiting_work;
  input jsonb;
begin
  if not private.was_restored() or not exists (select from private.waiting_work) then
    return;
  end if;
  perform private.lock_pushes_of(auth.uid());

  for work in select * from private.ready_work() loop
    begin
      -- However it was sent, it comes late now.
      perform set_config('porchlight.replay', 'true', true);
      input := private.without_overtaken(work.name, work.input, work.made_at);
      perform set_config('porchlight.replay', work.is_replay::text, true);
      if input is not null then
        execute format('select %s($1, $2)', private.mutation_handler(to_jsonb(work))) using input, work.made_at;
      end if;
      delete from private.waiting_work where id = work.id;
    exception
      when others then
        if private.is_passing_trouble(sqlstate) then
          raise;
        end if;
    end;
  end loop;
  perform set_config('porchlight.replay', '', true);
end;
$function$;

create or replace function private.attach_visit (
  work private.waiting_work
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  visit private.visits := jsonb_populate_record(null::private.visits, work.input);
  script uuid := private.script_for(work.input);
  entry private.turf_doors;
  lacking text;
begin
  if work.lacks = 'script' then
    if script is not null then
      update private.visits set (script_id, answers) = (script, visit.answers) where id = visit.id;
      update private.held_visits set (script_id, answers) = (script, visit.answers) where id = visit.id;
      delete from private.waiting_work where id = work.id;
    end if;
    return;
  end if;

  entry := private.entry_for(work);
  -- A door that is closed will not be cut again. One that was added has its own id, and is awaited.
  if entry.id is null and (
    work.is_accepted
    or visit.result = 'do_not_walk'
      and visit.door_id is distinct from visit.turf_door_id
      and not exists (select from private.turf_doors where id = visit.turf_door_id)
  ) then
    entry := private.entry_without_turf(private.door_added_for(work.input));
  end if;
  visit.voter_id := case when work.about is not null then private.voter_for(work, entry) end;

  if entry.id is null then
    lacking := coalesce((select 'assignment' from private.turf_doors where id = visit.turf_door_id), 'turf');
  elsif work.about is not null and visit.voter_id is null then
    lacking := 'voter';
  else
    if script is null and exists (select from jsonb_array_elements_text(visit.answers) where value is not null) then
      lacking := 'script';
    end if;
    visit.script_id := script;
    visit.answers := case when script is null then '[]' else visit.answers end;
    visit.visited_by := work.user_id;
    perform private.store_visit(visit, entry);
  end if;

  if lacking is null then
    perform private.stop_waiting(work);
  elsif lacking <> work.lacks then
    update private.waiting_work
    set lacks = lacking, sync_stamp = pg_current_xact_id()
    where id = work.id;
  end if;
end;
$function$;

create or replace function private.attach_waiting_visits()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  work private.waiting_work;
begin
  -- A door with no turf is what attaching adds, and must not start this again.
  if tg_table_name = 'turf_doors' then
    if not exists (select from added where num_nonnulls(turf_id, added_by) > 0) then
      return null;
    end if;
  end if;

  for work in
    select *
    from private.waiting_work
    where name = 'visit.record' and lacks = any (tg_argv)
    order by made_at
    for update skip locked
  loop
    perform private.try_to_attach(work);
  end loop;
  return null;
end;
$function$;

create or replace function private.await_event (
  contact uuid,
  event uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform pg_advisory_xact_lock_shared(private.event_lock(event));
  update public.supporter_contacts
  set event_id = event
  where id = contact and exists (select from public.events where id = event);
  if not found then
    insert into private.early_sign_ups (contact_id, event_id) values (contact, event);
  end if;
end;
$function$;

create or replace function private.awaited_contacts_known_by (
  keys text[]
)
  returns table (
    id uuid,
    name text,
    email text,
    phone text,
    editor_name text
  )
  language sql
  stable
  set search_path to ''
  AS $function$
  select
    contact_id,
    (
      select input #>> '{changes,contact_name}'
      from private.waiting_work
      where about = contact_id and input #>> '{changes,contact_name}' is not null
      order by made_at desc
      limit 1
    ),
    min(address) filter (where address like '%@%'),
    min(address) filter (where address not like '%@%'),
    min(private.name_of(editor))
  from private.waiting_with_addresses(keys) as work
  left join public.profiles as editor on editor.user_id = work.user_id
  where not exists (select from public.supporter_contacts as contact where contact.id = work.contact_id)
  group by contact_id;
$function$;

create or replace function private.begin_generation()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  stamped regclass;
begin
  update private.sync_generation set id = gen_random_uuid(), began_at = now() where is_only;
  -- Every phone now pulls afresh and sweeps.
  delete from private.sync_departures where table_name <> 'erased';

  -- Another server's transaction ids can lie in this one's future, where no snapshot would see them.
  for stamped in
    select attrelid
    from pg_attribute
    join pg_class on pg_class.oid = attrelid
    where (attname, atttypid, relkind, relpersistence) = ('sync_stamp', 'xid8'::regtype, 'r', 'p')
  loop
    execute format(
      'update %s set sync_stamp = pg_current_xact_id() where sync_stamp > pg_current_xact_id()', stamped
    );
  end loop;
end;
$function$;

create or replace function private.bring_back_door (
  named uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  removed private.removed_doors;
begin
  delete from private.removed_doors
  where id = named and private.has_walked((addition ->> 'turf_id')::uuid)
  returning * into removed;
  if found and not exists (select from private.turf_doors where id = named) then
    perform mutations.door_add_v1(removed.addition, now());
  end if;
end;
$function$;

create or replace function private.bulk_audience (
  precinct_ids uuid[],
  target_status text
)
  returns table (
    contact_id uuid,
    precinct_id uuid,
    kind text,
    obstacle text
  )
  language sql
  stable
  AS $function$
  with written_to as (
    select recipient as address, bool_or(status = 'waiting') as is_queued
    from private.messages as message
    left join public.profiles as sender on sender.user_id = message.sender
    where kind in ('invitation', 'reminder')
      and (
        (status = 'sent' or reason = 'unconfirmed') and settled_at > now() - interval '3 days'
        or status = 'waiting' and sender.email_verified
      )
    group by recipient
  ),
  judged as (
    select contact.id, contact.precinct_id, contact.status, contact.created_at, address_key, case
      when contact.contact_email is null then 'no_email'
      when contact.do_not_contact or contact.id in (
        select duplicate_of from public.supporter_contacts where duplicate_of is not null and do_not_contact
      ) then 'do_not_contact'
      when contact.duplicate_of is not null then 'linked_duplicate'
      when known.opted_out_at is not null then 'opted_out'
      when known.bounced_at is not null then 'bounced'
      when not (
        select granted
        from public.contact_consents as consent
        where consent.contact_id = contact.id
          and private.address_key(consent.address) = address_key
        order by consent.id desc
        limit 1
      ) then 'consent_withdrawn'
      when contact.contact_verification_status <> 'verified' then 'unverified_owner'
      when address_key in (
        select private.address_key(email) from public.profiles where email_verified
      ) then 'already_member'
      when written_to.is_queued or contact.id in (
        select invitation.contact_id
        from public.invitations as invitation
        where invitation.status = 'queued'
          and invitation.kind in ('invitation', 'reminder')
      ) then 'already_queued'
      when written_to.address is not null
        or greatest(contact.invited_at, contact.last_reminded_at) > now() - interval '3 days'
        then 'recently_invited'
    end as obstacle
    from public.supporter_contacts as contact
    cross join private.address_key(contact.contact_email) as address_key
    left join private.addresses as known on known.address = address_key
    left join written_to on written_to.address = address_key
    where contact.precinct_id = any (precinct_ids)
      and contact.archived_at is null
      and contact.status <> 'joined'
      and target_status in (contact.status, 'all')
  ),
  one_for_each_address as (
    select id, precinct_id, status, created_at, coalesce(obstacle, case
      when row_number() over (partition by obstacle, address_key order by created_at, id) > 1
        then 'same_address'
    end) as obstacle
    from judged
  )
  select
    id,
    precinct_id,
    case status when 'imported' then 'invitation' else 'reminder' end,
    -- More would not fit in one request. Sending again reaches the next.
    coalesce(obstacle, case
      when row_number() over (partition by obstacle order by created_at, id) > 5000 then 'over_limit'
    end)
  from one_for_each_address;
$function$;

create or replace function private.campaign_secret()
  returns text
  language sql
  stable
RETURN (select campaign_key.secret from private.campaign_key);

create or replace function private.can (
  permission text,
  precinct uuid default null::uuid
)
  returns boolean
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return exists (
    select
    from private.usable_grants(permission) as granted
    where granted is null or granted = precinct
  );
end;
$function$;

create or replace function private.carry_erased_addresses (
  items jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  hashes bytea[];
  keys text[];
  form regclass;
begin
  with news as (
    insert into private.erased_addresses as known
    select address_hash, erased_at, coalesce(first_names, '{}'), coalesce(is_shared, false), coalesce(spared_names, '{}')
    from jsonb_populate_recordset(null::private.erased_addresses, items)
    on conflict (address_hash) do update
    set (erased_at, first_names, is_shared, spared_names)
      = (excluded.erased_at, excluded.first_names, excluded.is_shared, excluded.spared_names)
    where known.erased_at < excluded.erased_at
    returning address_hash
  )
  select array_agg(address_hash) into hashes from news;
  if hashes is null then
    return;
  end if;

  keys := array(
    select address
    from (
      select address from private.addresses
      union
      select address from private.announcement_backlog
      union
      select private.address_key(unnest(array[old_value, new_value]))
      from public.contact_history
      where field in ('contact_email', 'contact_phone_number')
    ) as held
    where private.hash_secret(address) = any (hashes)
  );
  perform private.erase_messages(keys, '{}');
  perform private.erase_contacts(keys, '{}');

  -- A form that staff spared has the address too, but was not removed.
  for form in select private.public_form_tables() loop
    execute format($sql$
      delete from %s as sent
      where private.was_removed('form', id)
        and $1 && array[
          private.hash_secret(private.address_key(email)),
          private.hash_secret(private.address_key(to_jsonb(sent) ->> 'phone'))
        ]
    $sql$, form)
    using hashes;
  end loop;
  delete from private.geocodes where address_hash is not null;
end;
$function$;

create or replace function private.change_interest (
  contact uuid,
  field text,
  value jsonb,
  seen jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  topic text := substring(field from '_(.*)');
  is_stance boolean := starts_with(field, 'stance_');
  replaced jsonb;
begin
  insert into public.contact_interests (contact_id, issue)
  values (contact, topic)
  on conflict do nothing;
  -- Twice what a campaign may list, which leaves room for those that it has dropped.
  if (select count(*) from public.contact_interests where contact_id = contact) > 40 then
    perform private.refuse('interest_issue_is_known');
  end if;

  select case when is_stance then coalesce(to_jsonb(stance_notes), 'null') else to_jsonb(is_interested) end
  into replaced
  from public.contact_interests
  where (contact_id, issue) = (contact, topic);

  if is_stance then
    value := coalesce(
      to_jsonb(private.rewritten_notes(contact, field, value #>> '{}', replaced #>> '{}', seen)), 'null'
    );
  end if;

  update public.contact_interests
  set
    is_interested = case when is_stance then is_interested else (value #>> '{}')::boolean end,
    stance_notes = case when is_stance then value #>> '{}' else stance_notes end
  where (contact_id, issue) = (contact, topic);

  insert into public.contact_history (contact_id, field, old_value, new_value, was_conflict, changed_by)
  select contact, field, replaced #>> '{}', value #>> '{}', coalesce(seen <> replaced, false), auth.uid()
  where replaced <> value;
end;
$function$;

create or replace function private.claimed_time (
  mutation jsonb
)
  returns bigint
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  arrived bigint := private.microseconds(now());
  sent bigint := private.number_in(mutation, 'clock_ms') * 1000;
  -- As CLOCKS_AGREE_MS in src/domain/sync/clock.ts.
  is_believed boolean := mutation -> 'is_time_sure' = 'true' or abs(arrived - sent) <= 30000000;
begin
  return coalesce(case when is_believed then sent end, arrived)
    - coalesce(private.number_in(mutation, 'age_ms') * 1000, 0);
end;
$function$;

create or replace function private.clear_auth_log()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  delete from auth.audit_log_entries where strpos(payload::text, old.user_id::text) > 0;
  return null;
end;
$function$;

create or replace function private.code_lifetime (
  kind text
)
  returns interval
  language sql
  immutable
RETURN CASE kind when 'verification'::text THEN '24:00:00'::interval when 'password-reset'::text
  THEN '01:00:00'::interval when 'sign-in'::text THEN '00:15:00'::interval ELSE null::interval end;

create or replace function private.code_obstacle (
  message private.messages
)
  returns text
  language sql
  stable
  set search_path to ''
  AS $function$
  select case
    when message.created_at + private.code_lifetime(message.kind) <= now() then 'code_expired'
    when exists (
      select
      from private.messages as later
      where (later.recipient, later.kind) = (message.recipient, message.kind)
        and later.created_at > message.created_at
    ) then 'code_replaced'
  end;
$function$;

create or replace function private.contacts_known_by (
  keys text[]
)
  returns uuid[]
  language sql
  stable
  set search_path to ''
  AS $function$
  select private.linked_with(array(
    select id
    from public.supporter_contacts
    where archived_at is null
      and (
        contact_email is not null and private.address_key(contact_email) = any (keys)
        or contact_phone_number is not null and private.address_key(contact_phone_number) = any (keys)
      )
    union
    select id
    from public.supporter_contacts
    where archived_at is not null
      and array[private.address_key(contact_email), private.address_key(contact_phone_number)] && keys
    union
    select contact_id
    from private.history_of_addresses(keys)
    union
    select contact.id
    from private.waiting_with_addresses(keys) as work
    join public.supporter_contacts as contact on contact.id = work.contact_id
  ));
$function$;

create or replace function private.contacts_with_readable_past()
  returns table (
    id uuid
  )
  language sql
  stable
BEGIN ATOMIC
 select supporter_contacts.id
    from public.supporter_contacts
   where
     ((not supporter_contacts.is_personal) or (supporter_contacts.supporter_id = ( select auth.uid()
     as uid)) or ( select private.can('contacts.manage'::text) as can));
end;

create or replace function private.count_campaign_invite()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update public.precinct_invite_campaigns
  set invites_sent = invites_sent + case new.status when 'sent' then 1 else -1 end
  where id = new.campaign_id
    and not exists (
      select
      from public.invitations
      where (contact_id, campaign_id, status) = (new.contact_id, new.campaign_id, 'sent')
        and id <> new.id
    );
  return null;
end;
$function$;

create or replace function private.current_session()
  returns uuid
  language sql
  stable
RETURN ((auth.jwt() ->> 'session_id'::text))::uuid;

create or replace function private.dated (
  batch jsonb
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  caller constant uuid := auth.uid();
  signed_up constant timestamptz := private.account_created_at();
  earliest constant timestamptz := (select greatest(signed_up, created_at) from public.profiles where user_id = caller);
  this_session constant text := private.current_session();
  last_turn constant bigint := (
    select coalesce(max(turn), 0) from private.sync_receipts where user_id = caller and sender = this_session
  );
begin
  return (
    with sent as materialized (
      select
        place,
        private.mutation_id(mutation) as id,
        private.claimed_time(mutation) as claim,
        case when seq is null then this_session else left(mutation ->> 'device', 40) end as sender,
        coalesce(seq::bigint, last_turn + place) as turn,
        seq is not null as is_numbered
      from jsonb_array_elements(batch) with ordinality as listed (mutation, place),
        private.number_in(mutation, 'seq') as seq
    ),
    fresh as (
      select
        sent.*,
        (
          select made_at from private.sync_setbacks
          where (user_id, mutation_id) = (caller, sent.id) and not is_numbered
        ) as first_dated,
        (
          select made_at from private.sync_receipts
          where user_id = caller and sender = sent.sender and turn < sent.turn
          order by turn desc
          limit 1
        ) as previous_at,
        (
          select made_at from private.sync_receipts
          where user_id = caller and sender = sent.sender and turn > sent.turn
          order by turn
          limit 1
        ) as next_at
      from sent
      where (select true from private.sync_receipts where (user_id, mutation_id) = (caller, sent.id)) is null
    ),
    fitted as (
      select
        unnest(array_agg(place order by place)) as place,
        sender,
        unnest(array_agg(turn order by place)) as turn,
        'epoch'::timestamptz + interval '1 microsecond' * unnest(private.fit_times(
          array_agg(claim order by place),
          private.microseconds(signed_up),
          private.microseconds(greatest(previous_at, earliest, signed_up)),
          private.microseconds(least(next_at, now()))
        )) as made_at
      from fresh
      where first_dated is null
      group by sender, previous_at, next_at
      union all
      select place, null, null, first_dated
      from fresh
      where first_dated is not null
    )
    select coalesce(
      jsonb_agg(mutation || jsonb_build_object('sender', sender, 'turn', turn, 'made_at', made_at) order by place),
      '[]'
    )
    from jsonb_array_elements(batch) with ordinality as listed (mutation, place)
    left join fitted using (place)
  );
end;
$function$;

create or replace function private.describe_follow_up (
  item uuid
)
  returns jsonb
  language sql
  stable
  set search_path to ''
  AS $function$
  with report as (
    select visit as whole, visit.*
    from private.follow_up_reports
    join private.visits as visit on visit.id = visit_id
    where follow_up_id = item
  ),
  latest as (
    select door_id, visited_at from report order by visited_at desc limit 1
  )
  select jsonb_build_object(
    'name', names,
    'phone', phone,
    'address', private.address_of(door),
    'is_someone_else', (
      select bool_or(private.is_with_someone_else(voter_id, result, is_unlisted)) from report
    ),
    'note', (
      select string_agg(distinct note, e'\n')
      from report
      where not exists (
        select from private.amendments where visit_id = report.id and is_own and later_id in (select id from report)
      )
    ),
    'knocked_by', (
      select string_agg(distinct coalesce(private.name_of(volunteer), 'A former member'), ', ')
      from report
      left join public.profiles as volunteer on volunteer.user_id = visited_by
    ),
    'knocked_at', private.iso_time(latest.visited_at),
    'result_since', (
      select result
      from private.visits
      where door_id = door.id
        and visited_at > latest.visited_at
      order by visited_at desc
      limit 1
    ),
    'is_do_not_walk', exists (select from private.closed_doors where door_id = door.id)
  )
  from latest
  join private.doors as door on door.id = latest.door_id
  cross join (
    select string_agg(distinct private.name_of_voter(voter), ', ') as names, min(phone) as phone
    from report, private.people_of(whole) as voter
  ) as people;
$function$;

create or replace function private.device_kind (
  agent text
)
  returns text
  language sql
  immutable
  set search_path to ''
  AS $function$
  select case
    when agent like '%iPhone%' then 'iPhone'
    when agent like '%iPad%' then 'iPad'
    when agent like '%Android%' then 'Android'
    when agent like '%Macintosh%' then 'Mac or iPad'
    when agent ~ 'Windows|Linux|CrOS' then 'Computer'
    else 'Device'
  end;
$function$;

create or replace function private.door_added_for (
  input jsonb
)
  returns uuid
  language plpgsql
  set search_path to ''
  AS $function$
declare
  door uuid := private.door_named_by(input);
begin
  if door is null and input #> '{seen,door}' is not null then
    door := private.carried_door((input #> '{seen,door}') || jsonb_build_object('id', input -> 'door_id'));
  end if;
  return door;
end;
$function$;

create or replace function private.door_named_by (
  input jsonb
)
  returns uuid
  language sql
  stable
  set search_path to ''
RETURN COALESCE((select turf_doors.door_id from private.turf_doors
  where (turf_doors.id = ((door_named_by.input ->> 'turf_door_id'::text))::uuid)),
  (select doors.id from private.doors
  where (doors.id = ((door_named_by.input ->> 'door_id'::text))::uuid)),
  (select door.id from (jsonb_populate_record(null::private.doors, (door_named_by.input #>
  '{seen,door}'::text[]))
  seen(id, house_number, street, unit, city, zip_code, address_key, longitude, latitude, located_by,
  precinct_id,
  label_id) JOIN private.doors door
  on
  ((door.address_key = private.door_key(seen.house_number, seen.street, seen.unit, seen.city,
  seen.zip_code))))));

create or replace function private.drop_unverified_invitations()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.settle_message(message.id, 'skipped', 'password_reset')
  from private.messages as message
  join public.profiles as sender on sender.user_id = message.sender
  where sender.user_id = new.id
    and not sender.email_verified
    and message.is_from_supporter
    and message.status = 'waiting';
  return null;
end;
$function$;

create or replace function private.drop_waiting_changes()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  delete from private.waiting_work where user_id = old.user_id and name <> 'visit.record';
  return old;
end;
$function$;

create or replace function private.edit_predates_erasure (
  contact uuid,
  changes jsonb,
  made_at timestamp with time zone
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return changes ?| array['contact_email', 'contact_phone_number']
    and private.predates_erasure(
      (
        select jsonb_build_object('contact_name', contact_name, 'contact_email', contact_email)
        from public.supporter_contacts
        where id = contact
      ) || changes,
      made_at
    );
end;
$function$;

create or replace function private.entry_for (
  work private.waiting_work
)
  returns private.turf_doors
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  entry private.turf_doors;
begin
  select * into entry from private.turf_doors where id = (work.input ->> 'turf_door_id')::uuid;
  if found then
    return case when work.is_accepted or private.is_walked_by(entry, work.user_id) then entry end;
  end if;

  select listed.* into entry
  from private.turf_doors as listed
  join private.turfs as turf on turf.id = turf_id
  where door_id = (select private.door_named_by(work.input))
    and not is_added
    and turf.created_at > least(work.made_at, (select began_at from private.sync_generation))
    and (
      work.is_accepted
      or private.is_walked_by(listed, work.user_id)
      or door_id = (work.input ->> 'door_id')::uuid
        and (work.input ->> 'turf_door_id')::uuid
          = private.turf_door_id(work.input ->> 'turf_id', door_id::text, private.campaign_secret())
    )
  order by private.is_walked_by(listed, work.user_id) desc, turf.ended_at is not null, turf.created_at
  limit 1;
  return entry;
end;
$function$;

create or replace function private.entry_without_turf (
  door uuid
)
  returns private.turf_doors
  language plpgsql
  strict
  set search_path to ''
  AS $function$
declare
  entry private.turf_doors;
begin
  select * into entry from private.turf_doors where door_id = door and num_nonnulls(turf_id, added_by) = 0;
  if not found then
    insert into private.turf_doors (door_id) values (door) returning * into entry;
  end if;
  return entry;
end;
$function$;

create or replace function private.erase_on_arrival (
  contact jsonb,
  made_at timestamp with time zone
)
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  -- Sent again after a restore, perhaps with an address that had been corrected since.
  if private.is_replaying() and private.was_erased((contact ->> 'id')::uuid) then
    return true;
  elsif not private.predates_erasure(contact, made_at) then
    return false;
  end if;

  insert into private.former_contacts (id)
  select named
  from cast(contact ->> 'id' as uuid) as named
  where not private.is_id_taken(named)
  on conflict do nothing;
  return true;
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
      and private.fold(input #>> '{seen,voter}') = private.fold(private.name_of_voter(person))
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

create or replace function private.erase_waiting_changes (
  keys text[],
  spared uuid[]
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  awaited integer := (select count(*) from private.awaited_contacts_known_by(keys) where id <> all (spared));
begin
  perform private.erase_contacts('{}', array(
    select id
    from private.awaited_contacts_known_by(keys)
    where id <> all (spared) and coalesce(name, email) is not null and not private.is_id_taken(id)
  ));
  delete from private.waiting_work
  where id in (select id from private.waiting_with_addresses(keys) where contact_id <> all (spared));
  return awaited;
end;
$function$;

create or replace function private.fit_times (
  claims bigint[],
  signed_up bigint,
  earliest bigint,
  latest bigint
)
  returns bigint[]
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
declare
  -- A phone tells times apart by the millisecond.
  step constant bigint := greatest(1, least(1000, (latest - earliest) / (cardinality(claims) + 1)));
  times bigint[] := claims;
  jump bigint := 0;
begin
  for place in reverse cardinality(claims)..1 loop
    latest := latest - step;
    if claims[place] between signed_up and latest then
      jump := 0;
    elsif claims[place] + jump not between signed_up and latest then
      jump := latest - claims[place];
    end if;
    latest := least(latest, greatest(claims[place] + jump, earliest + place * step));
    times[place] := latest;
  end loop;
  return times;
end;
$function$;

create or replace function private.forget_old_messages()
  returns void
  language sql
  set search_path to ''
  AS $function$
  delete from private.messages
  where id in (
    select id
    from private.messages
    where settled_at < now() - interval '30 days'
      and (kind <> 'welcome' or sender is null)
    limit 20
    for update skip locked
  );
$function$;

create or replace function private.forget_wiped_work (
  batch jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  restored_at timestamptz;
begin
  if not (batch @> '[{"is_replay": true}]' and private.was_restored()) then
    return;
  end if;
  restored_at := (select began_at from private.sync_generation);

  delete from private.sync_receipts as receipt
  using jsonb_array_elements(batch) as mutation
  where (user_id, mutation_id) = (auth.uid(), private.mutation_id(mutation))
    and applied_at < restored_at
    -- One with no time is from 0.1.0, which kept no record of deletions.
    and made_at is not null
    and made_at not in (select work.made_at from private.waiting_work as work where work.user_id = auth.uid())
    and private.was_wiped(mutation ->> 'name', mutation -> 'input', restored_at);
end;
$function$;

create or replace function private.forgetting (
  cursor jsonb,
  tables text[]
)
  returns jsonb
  language sql
  stable
  set search_path to ''
  AS $function$
  select jsonb_build_object('snapshot', cursor -> 'snapshot', 'scopes', string_agg(scope, ' '))
  from string_to_table(cursor ->> 'scopes', ' ') as scope
  where scope not in (select value from jsonb_each_text(private.scope_keys(tables)));
$function$;

create or replace function private.formal_names (
  nickname text
)
  returns text[]
  language plpgsql
  immutable
  strict
  set search_path to ''
  AS $function$
begin
  return string_to_array('{
    "abbie": "abigail", "abby": "abigail", "abe": "abraham", "addie": "adelaide adeline", "adri": "adriana",
    "aggie": "agnes", "al": "alan albert alfred allen alvin", "ale": "alejandra alejandro",
    "alec": "alexander", "alex": "alejandra alejandro alexander alexandra", "alf": "alfred",
    "alfie": "alfred", "ali": "alison allison", "allie": "alice alison allison", "andi": "andrea",
    "andie": "andrea", "andy": "andrew", "angie": "angela angelica", "anita": "ana",
    "annie": "ann anna anne", "archie": "archibald", "arnie": "arnold", "art": "arthur", "artie": "arthur",
    "babs": "barbara", "barb": "barbara", "barbie": "barbara", "barney": "bernard", "bart": "bartholomew",
    "bea": "beatrice beatriz", "becca": "rebecca", "becky": "rebecca", "bella": "isabel isabella",
    "ben": "benedict benjamin", "benji": "benjamin", "benny": "benjamin",
    "bernie": "bernadette bernard bernice", "bert": "albert robert", "bertie": "alberta",
    "bess": "elizabeth", "bessie": "elizabeth", "beth": "bethany elisabeth elizabeth",
    "beto": "alberto gilberto humberto roberto", "betsy": "elizabeth", "betty": "elizabeth",
    "bev": "beverly", "bill": "william", "billy": "william", "bob": "robert", "bobbi": "roberta",
    "bobbie": "roberta", "bobby": "robert", "brad": "bradford bradley", "bree": "brianna", "bri": "brianna",
    "bridie": "bridget",
    "cal": "calvin", "cam": "cameron", "cami": "camille", "carlitos": "carlos", "carmencita": "carmen",
    "caro": "carolina", "carrie": "caroline carolyn", "cass": "cassandra", "cassie": "cassandra",
    "cat": "catherine", "cate": "catherine", "cathy": "catherine", "cece": "cecilia", "ceci": "cecilia",
    "chabela": "isabel", "chalo": "gonzalo", "char": "charlene", "charley": "charles",
    "charlie": "charles charlotte", "charo": "rosario", "chas": "charles", "chava": "salvador",
    "chayo": "rosario", "checo": "sergio", "chela": "graciela", "chelo": "consuelo", "chente": "vicente",
    "chepe": "jose", "chet": "chester", "chio": "rocio", "chole": "soledad",
    "chris": "christian christina christine christopher", "chrissy": "christina christine",
    "christy": "christina christine", "chucho": "jesus", "chuck": "charles", "chuy": "jesus",
    "cilla": "priscilla", "cindi": "cynthia", "cindy": "cynthia lucinda", "cliff": "clifford clifton",
    "clint": "clinton", "coco": "socorro", "concha": "concepcion", "conchita": "concepcion",
    "connie": "constance", "cris": "cristina cristobal", "cuca": "refugio", "cuco": "refugio",
    "curt": "curtis",
    "dan": "daniel", "dani": "daniela danielle", "danny": "daniel", "dave": "david", "davey": "david",
    "davy": "david", "deb": "deborah debra", "debbie": "deborah debra", "debby": "deborah debra",
    "dee": "delores dolores", "del": "delbert", "denny": "dennis", "di": "diana diane", "dick": "richard",
    "dolly": "dorothy", "dom": "dominic", "don": "donald", "donnie": "donald", "donny": "donald",
    "dot": "dorothy", "dottie": "dorothy", "doug": "douglas", "drew": "andrew",
    "ed": "edgar edmund edward edwin", "eddie": "edgar edmund eduardo edward edwin", "eddy": "edward",
    "edie": "edith", "edu": "eduardo", "eli": "elijah", "ellie": "eleanor", "em": "emily", "emmy": "emily",
    "ernie": "ernest", "etta": "henrietta", "evie": "evelyn",
    "fede": "federico", "fer": "fernanda fernando", "fina": "josefina", "fito": "rodolfo", "flo": "florence",
    "flossie": "florence", "fonsi": "alfonso", "fran": "frances francis", "frank": "francis franklin",
    "frankie": "frances francis", "frannie": "frances", "fred": "alfred frederick", "freddie": "frederick",
    "freddy": "frederick", "fritz": "frederick",
    "gabby": "gabriela gabrielle", "gabe": "gabriel", "gaby": "gabriela", "gail": "abigail",
    "gene": "eugene", "geoff": "geoffrey", "georgie": "georgia", "gera": "gerardo", "geri": "geraldine",
    "gerry": "gerald geraldine", "gertie": "gertrude", "gil": "gilbert gilberto", "gina": "regina",
    "ginny": "virginia", "gordy": "gordon", "goyo": "gregorio", "gracie": "grace", "greg": "gregory",
    "gus": "augustus gustavo", "gwen": "gwendolyn",
    "hal": "harold henry", "hank": "henry", "harry": "harold henry", "harv": "harvey", "hattie": "harriet",
    "herb": "herbert", "herm": "herman", "hettie": "henrietta", "howie": "howard",
    "ike": "isaac", "isa": "isabel", "izzy": "isabel isabella",
    "jack": "john", "jackie": "jacqueline", "jacqui": "jacqueline", "jake": "jacob", "jamie": "james",
    "jan": "janet janice", "jandro": "alejandro", "janie": "jane", "javi": "javier", "jeanie": "jean",
    "jeannie": "jean", "jeff": "geoffrey jeffery jeffrey", "jen": "jennifer", "jenn": "jennifer",
    "jennie": "jennifer", "jenny": "jennifer", "jeri": "geraldine", "jerry": "gerald jerome",
    "jess": "jessica", "jessie": "jessica", "jim": "james", "jimmie": "james", "jimmy": "james",
    "jo": "joanna joanne josephine", "joanie": "joan", "joe": "joseph", "joey": "joseph", "johnnie": "john",
    "johnny": "john", "jon": "jonathan", "jonny": "jonathan", "josh": "joshua", "josie": "josephine",
    "juanita": "juana", "juanito": "juan", "judi": "judith", "judy": "judith",
    "kat": "katherine", "kate": "catherine katharine katherine kathleen kathryn",
    "kathy": "katharine katherine kathleen kathryn",
    "katie": "catherine katharine katherine kathleen kathryn", "katy": "katherine kathryn",
    "kay": "katherine kathryn", "ken": "kenneth", "kenny": "kenneth", "kev": "kevin", "kike": "enrique",
    "kim": "kimberly", "kimmy": "kimberly", "kit": "christopher", "kitty": "catherine katherine",
    "kris": "kristen kristin kristina kristine kristopher", "kristy": "kristina kristine",
    "lalo": "eduardo", "larry": "laurence lawrence", "len": "leonard", "lenny": "leonard", "leo": "leonardo",
    "les": "leslie lester", "lety": "leticia", "lew": "lewis", "lexi": "alexandra alexis",
    "libby": "elizabeth", "licha": "alicia", "lil": "lillian", "lillie": "lillian", "liv": "olivia",
    "livvy": "olivia", "liz": "elisabeth elizabeth", "liza": "elizabeth", "lizzie": "elisabeth elizabeth",
    "lizzy": "elizabeth", "lola": "dolores", "lolita": "dolores", "lottie": "charlotte",
    "lou": "louis louise", "louie": "louis", "lucho": "luis", "lucy": "lucille lucinda", "luke": "lucas",
    "lulu": "lourdes", "lupe": "guadalupe", "lupita": "guadalupe",
    "maddie": "madeline madison", "maddy": "madeline madison", "madge": "margaret", "magda": "magdalena",
    "maggie": "margaret", "mago": "margarita", "mamie": "mary", "mandy": "amanda",
    "manny": "emmanuel manuel", "manolo": "manuel", "manu": "manuel", "marge": "margaret marjorie",
    "margie": "margaret marjorie", "marty": "martha martin", "marv": "marvin", "matt": "matthew",
    "mattie": "martha matilda", "matty": "matthew", "max": "maxine maxwell", "meche": "mercedes",
    "meg": "margaret megan", "mel": "melanie melinda melissa melvin", "memo": "guillermo",
    "menchu": "carmen", "mick": "michael", "mickey": "michael", "miguelito": "miguel", "mike": "michael",
    "mikey": "michael", "millie": "amelia mildred", "mindy": "melinda", "missy": "melissa",
    "mitch": "mitchell", "molly": "mary", "moncho": "ramon",
    "nacho": "ignacio", "nando": "fernando", "nat": "natalie nathaniel", "nate": "nathan nathaniel",
    "ned": "edmund edward", "neil": "cornelius", "nell": "eleanor helen", "nellie": "eleanor helen",
    "neto": "ernesto", "nick": "nicholas", "nicki": "nicole", "nicky": "nicholas", "nikki": "nicole",
    "norm": "norman",
    "ollie": "oliver",
    "paca": "francisca", "paco": "francisco", "paddy": "patrick", "pam": "pamela", "pancha": "francisca",
    "pancho": "francisco", "paquita": "francisca", "paquito": "francisco", "pat": "patricia patrick",
    "patsy": "patricia", "patti": "patricia", "patty": "patricia", "paty": "patricia", "pedrito": "pedro",
    "peg": "margaret", "peggy": "margaret", "penny": "penelope", "pepa": "josefa", "pepe": "jose",
    "pepita": "josefa", "pera": "esperanza", "pete": "peter", "phil": "philip phillip", "pipe": "felipe",
    "polly": "mary", "poncho": "alfonso",
    "quique": "enrique",
    "rafa": "rafael", "randy": "randall randolph", "ray": "raymond", "reg": "reginald", "reggie": "reginald",
    "rich": "richard", "richie": "richard", "rick": "richard", "ricky": "ricardo richard", "rob": "robert",
    "robbie": "robert", "rod": "roderick rodney", "ron": "ronald", "ronnie": "ronald veronica",
    "rosie": "rose rosemary", "rosita": "rosa", "rudy": "rodolfo rudolph", "russ": "russell",
    "ruthie": "ruth",
    "sadie": "sarah", "sal": "salvador", "sally": "sarah", "sam": "samantha samuel", "sammie": "samantha",
    "sammy": "samantha samuel", "sandi": "sandra", "sandy": "alexander alexandra sandra",
    "santi": "santiago", "sebas": "sebastian", "shelley": "michelle", "shelly": "michelle", "sid": "sidney",
    "sly": "sylvester", "sofi": "sofia", "sol": "solomon", "sole": "soledad", "stan": "stanley",
    "steph": "stephanie", "steve": "stephen steven", "stevie": "stephen steven", "stu": "stuart",
    "sue": "susan susanna suzanne", "susi": "susana", "susie": "susan susanna", "suzie": "suzanne",
    "suzy": "susan suzanne",
    "tami": "tamara", "tammy": "tamara", "tavo": "gustavo", "ted": "edward theodore",
    "teddy": "edward theodore", "tere": "teresa", "terri": "teresa theresa",
    "terry": "terence teresa terrence theresa", "tess": "teresa theresa", "theo": "theodore",
    "tillie": "matilda", "tim": "timothy", "timmy": "timothy", "tina": "christina cristina kristina",
    "toby": "tobias", "tom": "thomas", "tommy": "thomas", "toni": "antoinette antonia antonio",
    "tono": "antonio", "tony": "anthony antonio", "topher": "christopher", "tori": "victoria",
    "tricia": "patricia", "trish": "patricia", "trisha": "patricia", "trixie": "beatrice",
    "trudy": "gertrude",
    "val": "valerie", "vern": "vernon", "vero": "veronica", "vic": "victor", "vicki": "victoria",
    "vickie": "victoria", "vicky": "victoria", "vince": "vincent", "vinny": "vincent", "viv": "vivian",
    "wally": "wallace walter", "walt": "walter", "wes": "wesley", "will": "wilbur willard william",
    "willie": "william", "willy": "william", "winnie": "winifred",
    "xander": "alexander",
    "zac": "zachary", "zach": "zachary", "zack": "zachary", "zeke": "ezekiel"
  }'::jsonb ->> nickname, ' ');
end;
$function$;

create or replace function private.given_names (
  first_name text
)
  returns text[]
  language plpgsql
  immutable
  strict
  set search_path to ''
  AS $function$
declare
  folded text := private.fold(btrim(first_name));
begin
  return folded || private.formal_names(folded);
end;
$function$;

create or replace function private.first_name_digests (
  name text
)
  returns bytea[]
  language sql
  immutable
  strict
RETURN
  ARRAY(select private.hash_secret(concat(given.given, parts.suffix)) as hash_secret from (select
  (array_agg(listed.word ORDER by listed.place) FILTER (where (listed.word !~
  '^(mrs?|ms|miss|dr|rev|[js]r|i{2,3}|iv)$'::text)))[1] as first_name,
  min(listed.word) FILTER (where (listed.word ~ '^([js]r|i{2,3}|iv)$'::text)) as suffix from
  unnest(private.words_of(regexp_replace(first_name_digests.name, '^([^ ,]+),(.*)$'::text,
  '\2 \1'::text))) with ORDINALITY listed(word, place)) parts,
  LATERAL unnest(private.given_names(COALESCE(parts.first_name, ''::text))) given(given));

create or replace function private.granted_precincts (
  permission text
)
  returns uuid[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return array(select granted from private.usable_grants(permission) as granted where granted is not null);
end;
$function$;

create or replace function private.guard_reputation()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
declare
  mark text := private.mark_against_sender(new.reason);
  since timestamptz := coalesce(private.last_resumed('email'), '-infinity');
  rule record;
  marked integer;
  sent integer;
begin
  if private.is_on_hold('email') then
    return null;
  end if;

  -- Fewer than `fewest` say nothing of a list.
  select *
  into rule
  from (values ('bounces', 0.03, 3, 1000), ('complaints', 0.0006, 2, 20000)) as rules (cause, share, fewest, latest)
  where cause = mark;

  select count(*) filter (where private.mark_against_sender(reason) = mark), count(*)
  into marked, sent
  from (
    select reason
    from private.messages
    where private.is_bulk_mail(kind, channel)
      and status in ('sent', 'failed')
      and settled_at > since
    order by settled_at desc
    limit rule.latest
  ) as lately;

  if marked >= greatest(rule.fewest, rule.share * sent) then
    perform private.hold_sending('email', jsonb_build_object('cause', mark, 'count', marked, 'sent', sent));
  end if;
  return null;
end;
$function$;

create or replace function private.has_door_to_itself (
  entry private.turf_doors
)
  returns boolean
  language sql
  stable
  set search_path to ''
  AS $function$
  select exists (select from private.doors where id = entry.id and id = entry.door_id and label_id is null)
    and not exists (select from private.voters where door_id = entry.door_id)
    and not exists (select from private.erased_voters where door_id = entry.door_id)
    and not exists (select from private.turf_doors where door_id = entry.door_id and id <> entry.id)
    and not exists (
      select
      from private.do_not_walk as mark
      left join private.visits as visit on visit.id = visit_id
      where mark.door_id = entry.door_id and turf_door_id is distinct from entry.id
    );
$function$;

create or replace function private.has_lapsed (
  person public.profiles
)
  returns boolean
  language sql
  stable
RETURN
  COALESCE((((person).email_verification_sent_at + private.code_lifetime('verification'::text)) <=
  now()), true);

create or replace function private.has_session_ended()
  returns boolean
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  named uuid := private.current_session();
begin
  return named is not null and not exists (select from auth.sessions where id = named);
end;
$function$;

create or replace function private.hold_sending (
  channel text,
  why jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  hold jsonb := jsonb_build_object('channel', channel, 'why', why);
begin
  insert into private.sending_holds (channel, why) values (channel, why) on conflict do nothing;
  if not found then
    return;
  end if;

  insert into public.audit_log (action, details, done_by)
  values ('sending_held', hold || '{"by_itself": true}', null);
  perform private.queue_email('sending-paused', email, hold)
  from public.profiles
  where user_id = any ((select private.users_who_can('messages.manage'))::uuid[])
    and email_verified;
end;
$function$;

create or replace function private.input_to_apply (
  mutation jsonb,
  made_at timestamp with time zone
)
  returns jsonb
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if not private.was_restored() then
    return coalesce(mutation -> 'input', '{}');
  end if;
  return private.without_overtaken(
    mutation ->> 'name',
    case
      when mutation ->> 'name' in ('door.edit', 'door.remove') then private.without_unknown_door(mutation, made_at)
      else private.without_unknown_contacts(mutation, made_at)
    end,
    made_at
  );
end;
$function$;

create or replace function private.invite_listed (
  input jsonb,
  wanted text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  contact_ids uuid[] := private.listed_contacts(input);
  precinct uuid := private.current_precinct((input ->> 'precinct_id')::uuid);
begin
  insert into public.invitations (contact_id, kind, precinct_id, message)
  select id, wanted, precinct, input ->> 'message'
  from public.supporter_contacts as contact
  where id = any (contact_ids)
    and private.contact_obstacle(contact, wanted) is null
    and private.address_key(contact_email) is distinct from (
      select private.address_key(email) from public.profiles where user_id = auth.uid()
    )
  on conflict do nothing;
end;
$function$;

create or replace function private.is_at_door (
  voter uuid,
  entry private.turf_doors
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN ((not (entry).is_added) AND (exists (select from private.voters
  where
  ((voters.id = is_at_door.voter) AND ((voters.id = ANY ((is_at_door.entry).voter_ids)) or
  (((is_at_door.entry).door_id = voters.door_id) or ((is_at_door.entry).door_id =
  voters.former_door_id)))))));

create or replace function private.is_bulk_mail (
  kind text,
  channel text
)
  returns boolean
  language sql
  immutable
RETURN
  ((channel = 'email'::text) AND (kind = ANY (ARRAY['newsletter'::text, 'campaign-update'::text,
  'invitation'::text, 'reminder'::text, 'issue'::text, 'quiz'::text])));

create or replace function private.is_id_taken (
  named uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return exists (
    select from public.supporter_contacts where id = named
    union all select from private.voters where id = named
    union all select from private.visits where id = named
    union all select from private.held_visits where id = named
    union all select from private.waiting_work where lacks <> 'contact' and named in (id, about)
  );
end;
$function$;

create or replace function private.is_invited_sign_up (
  person uuid,
  signed_up_at timestamp with time zone,
  session uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return exists (
    select
    from private.invitation_codes
    join private.grants using (role)
    where used_by = person
      and user_id = person
  ) and coalesce(session = (
    select id
    from auth.sessions
    where user_id = person
      and created_at < signed_up_at + interval '1 minute'
    order by created_at
    limit 1
  ), false);
end;
$function$;

create or replace function private.is_map_file (
  file jsonb
)
  returns boolean
  language sql
  immutable
RETURN
  (file @?
  'strict $?((@."path".type() == "string" && @."bytes".type() == "number") && @."sha256".type() == "string")'::jsonpath);

create or replace function private.is_on_hold (
  channel text
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN (exists (select from private.sending_holds hold
  where ((hold.channel = is_on_hold.channel) AND (hold.ended_at is null))));

create or replace function private.is_overtaken (
  changed uuid,
  what text,
  made timestamp with time zone
)
  returns boolean
  language sql
  set search_path to ''
  AS $function$
  insert into private.field_times as known (row_id, field, made_at)
  values (changed, left(what, 100), made)
  on conflict (row_id, field) do update
  set made_at = greatest(known.made_at, excluded.made_at)
  returning known.made_at > made and private.is_replaying();
$function$;

create or replace function private.is_own_password (
  password text
)
  returns boolean
  language plpgsql
  set search_path to ''
  AS $function$
declare
  wait integer := public.count_use('password', auth.uid()::text, 5, 900);
  -- pgcrypto knows bcrypt only by its older mark.
  hash text := (
    select regexp_replace(encrypted_password, '^\$2[by]\$', '$2a$') from auth.users where id = auth.uid()
  );
begin
  if wait > 0 then
    raise sqlstate 'PT429' using message =
      format('That was five tries. Please try again in %s min.', ceil(wait / 60.0));
  end if;
  return coalesce(extensions.crypt(password, nullif(hash, '')) = hash, false);
end;
$function$;

create or replace function private.is_passing_trouble (
  error_code text
)
  returns boolean
  language sql
  immutable
RETURN
  (("left"(error_code, 2) = ANY (ARRAY['08'::text, '25'::text, '40'::text, '53'::text, '57'::text,
  '58'::text,
  '72'::text])) or
  (error_code = ANY (ARRAY['55006'::text, '55P03'::text, 'PT401'::text, 'PT429'::text,
  'PT503'::text])));

create or replace function private.is_round_name_taken (
  wanted text,
  round uuid,
  precinct uuid
)
  returns boolean
  language sql
  stable
  set search_path to ''
  AS $function$
  select coalesce(bool_and(id <> round), false)
  from private.rounds
  where private.round_key(name) = private.round_key(wanted)
    and coalesce(precinct_id = precinct, true);
$function$;

create or replace function private.is_unknown_contact (
  contact uuid
)
  returns boolean
  language sql
  stable
  set search_path to ''
  AS $function$
  select not (
    exists (select from public.supporter_contacts where id = contact)
    or exists (select from private.former_contacts where id = contact)
    or private.was_deleted('public.supporter_contacts', contact::text)
  );
$function$;

create or replace function private.is_unknown_door (
  entry uuid
)
  returns boolean
  language sql
  stable
  set search_path to ''
  AS $function$
  select not (
    exists (select from private.turf_doors where id = entry) or private.was_deleted('private.turf_doors', entry::text)
  );
$function$;

create or replace function private.is_walked_by (
  entry private.turf_doors,
  person uuid
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN
  (COALESCE(((entry).added_by = person), false) or (exists (select from private.turf_assignments
  where
  ((turf_assignments.turf_id = (is_walked_by.entry).turf_id) AND (turf_assignments.user_id =
  is_walked_by.person)))));

create or replace function private.is_with_someone_else (
  voter_id uuid,
  result text,
  is_unlisted boolean
)
  returns boolean
  language sql
  immutable
RETURN ((voter_id is null) AND ((result = 'canvassed'::text) or (is_unlisted is TRUE)));

create or replace function private.iso_time (
  value timestamp with time zone
)
  returns text
  language sql
  stable
RETURN CASE when (value < '0001-01-01 00:00:00+00'::timestamp
  with time zone) THEN '0001-01-01T00:00:00.000Z'::text when
  (value > '9999-12-31 00:00:00+00'::timestamp
  with time zone) THEN '9999-12-31T00:00:00.000Z'::text ELSE
  to_char((value AT TIME ZONE 'utc'::text), 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'::text) end;

create or replace function private.keep_others_notes()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
declare
  seen jsonb := coalesce(nullif(current_setting('porchlight.seen', true), ''), '{}');
begin
  if current_user in ('authenticated', 'service_role') and not seen ? 'notes' then
    new.notes := private.rewritten_notes(old.id, 'notes', new.notes, old.notes, null);
  end if;
  return new;
end;
$function$;

create or replace function private.keep_visit (
  visit private.visits,
  seen jsonb
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  input jsonb := to_jsonb(visit) - 'sync_stamp' || jsonb_build_object('seen', jsonb_strip_nulls(seen));
  door uuid := private.door_named_by(input);
  probe private.visits := visit;
  work private.waiting_work;
begin
  if exists (select from private.visits where id = visit.id) then
    perform private.refuse('visit_is_not_yours');
  end if;
  -- A visit's own rules refuse it now, on the phone. Later they would stop whatever staff were doing.
  probe.voter_id := null;
  probe.door_id := coalesce(door, visit.turf_door_id);
  probe.sync_stamp := pg_current_xact_id();
  insert into private.held_visits values (probe.*);
  delete from private.held_visits where id = probe.id;
  perform private.answers_fit(visit.answers, visit.script_id);

  -- A wish to be left alone cannot wait.
  if visit.result = 'do_not_walk' and not private.is_taking_late_work() then
    insert into private.do_not_walk (door_id, asked_at)
    select closed, visit.visited_at
    -- An added door is left for the phone that added it to bring back.
    from cast(
      case when visit.door_id = visit.turf_door_id then door else private.door_added_for(input) end as uuid
    ) as closed
    where closed is not null;
  end if;

  if not private.was_voter_erased(visit.voter_id) and not exists (
    select
    from private.erased_voters
    where (door_id, name_digest) = (door, private.hash_secret(private.fold(seen ->> 'voter')))
      and not exists (select from private.voters where id = visit.voter_id)
  ) then
    insert into private.waiting_work (id, user_id, name, input, made_at, lacks, about)
    values (visit.id, visit.visited_by, 'visit.record', input, visit.visited_at, 'turf', visit.voter_id)
    returning * into work;
    perform private.attach_visit(work);
  end if;
end;
$function$;

create or replace function private.keyed_digest (
  subject text
)
  returns bytea
  language sql
  stable
  strict
RETURN private.hash_secret((subject || private.campaign_secret()));

create or replace function private.account_ticket (
  person uuid,
  address text,
  joined text
)
  returns text
  language sql
  stable
  strict
RETURN
  ((joined || '.'::text) || encode(private.keyed_digest(concat_ws(' '::text, 'ticket', person,
  lower(address), joined)), 'hex'::text));

create or replace function private.last_resumed (
  channel text
)
  returns timestamp with time zone
  language sql
  stable
  set search_path to ''
RETURN (select max(hold.ended_at) as max from private.sending_holds hold
  where (hold.channel = last_resumed.channel));

create or replace function private.lasting_id (
  subject text,
  secret text
)
  returns uuid
  language sql
  immutable
RETURN (md5(((subject || ' '::text) || secret)))::uuid;

create or replace function private.leave_no_literature()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
begin
  new.left_literature := false;
  return new;
end;
$function$;

create or replace function private.limit_waiting_work()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if char_length(new.input::text) > 20000
    or exists (select from private.waiting_work where user_id = new.user_id offset 4999)
  then
    perform private.refuse('too_large');
  end if;
  -- These are read at every sync and on staff's page, so what cannot be read is refused now.
  perform (new.input ->> 'door_id')::uuid, jsonb_populate_record(null::private.doors, new.input #> '{seen,door}');
  return new;
end;
$function$;

create or replace function private.listed_contacts (
  input jsonb
)
  returns uuid[]
  language plpgsql
  set search_path to ''
  AS $function$
declare
  named uuid[] := array(select jsonb_array_elements_text(input -> 'contact_ids'));
  listed uuid[];
begin
  if cardinality(named) > 500 then
    perform private.refuse('too_large');
  end if;
  named := array(select private.current_contact(id) from unnest(named) as id);
  listed := array(
    select id from public.supporter_contacts where id = any (named) and archived_at is null
  );
  if cardinality(listed) = 0
    and not input ? 'has_more_waiting'
    and not exists (select from unnest(named) as id where private.was_erased(id))
  then
    perform private.refuse('contact_is_gone');
  end if;
  return listed;
end;
$function$;

create or replace function private.lock_added_door (
  named uuid
)
  returns private.turf_doors
  language plpgsql
  set search_path to ''
  AS $function$
declare
  entry private.turf_doors;
begin
  select * into entry from private.turf_doors where id = named for update;
  if not found then
    return null;
  elsif not entry.is_added or entry.added_by is distinct from auth.uid() then
    perform private.refuse('door_is_not_yours');
  elsif exists (
    select
    from (table private.visits union all table private.held_visits) as visit
    where (door_id, turf_door_id) = (entry.door_id, entry.id)
      and visited_by is distinct from auth.uid()
  ) then
    perform private.refuse('door_has_other_visits');
  end if;

  -- As with Undo, a deactivated person changes nothing that already counts.
  if private.is_taking_late_work()
    and exists (select from private.visits where (door_id, turf_door_id) = (entry.door_id, entry.id))
  then
    return null;
  end if;
  perform from private.doors where id = entry.door_id for update;
  return entry;
end;
$function$;

create or replace function private.log_key (
  person uuid,
  label text
)
  returns text
  language sql
  stable
RETURN encode(private.keyed_digest(concat_ws(' '::text, 'log', person, label)), 'hex'::text);

create or replace function private.log_keys (
  person uuid,
  labels text[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if cardinality(labels) > 1000 then
    raise sqlstate 'PT400' using message = 'labels can list at most 1,000.';
  end if;
  return (
    select coalesce(jsonb_object_agg(label, private.log_key(person, label)), '{}')
    from unnest(labels) as label
    where label is not null
  );
end;
$function$;

create or replace function private.mail_lately (
  address text,
  kinds text[],
  lately interval
)
  returns SETOF private.messages
  language sql
  stable
  set search_path to ''
  AS $function$
  select *
  from private.messages
  where recipient = private.address_key(address)
    and kind = any (kinds)
    and (
      (status = 'sent' or reason = 'unconfirmed') and settled_at > now() - lately
      or status = 'waiting' and first_tried_at is not null
    );
$function$;

create or replace function private.mail_used (
  span interval
)
  returns integer
  language sql
  stable
  set search_path to ''
RETURN
  (select COALESCE(sum(mail_tallies.emails), (0)::bigint) as "coalesce" from private.mail_tallies
  where ((mail_tallies.hour + '01:00:00'::interval) > (now() - mail_used.span)));

create or replace function private.mark_against_sender (
  reason text
)
  returns text
  language sql
  immutable
RETURN CASE when ((reason = 'bounced'::text) or (reason ~~ 'SMTP 5%'::text)) THEN 'bounces'::text
  when (reason = 'complained'::text) THEN 'complaints'::text ELSE null::text end;

create or replace function private.mark_code()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
begin
  new.is_code := true;
  return new;
end;
$function$;

create or replace function private.merged_fields (
  kept public.supporter_contacts,
  merged public.supporter_contacts,
  taken text[]
)
  returns public.supporter_contacts
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  result public.supporter_contacts := jsonb_populate_record(kept, (
    select coalesce(jsonb_object_agg(key, value), '{}')
    from jsonb_each(jsonb_strip_nulls(to_jsonb(merged)))
    where key in ('contact_name', 'contact_email', 'contact_phone_number', 'relationship', 'notes')
      and (key = any (taken) or to_jsonb(kept) ->> key is null)
  ));
begin
  if 'both_notes' = any (taken) then
    result.notes := nullif(concat_ws(e'\n\n', kept.notes, nullif(merged.notes, kept.notes)), '');
  end if;
  if not private.notes_fit(result.notes, 2000) then
    raise sqlstate 'PT400' using message =
      'Together the notes are over 2,000 characters. Keep one of them.';
  end if;
  return result;
end;
$function$;

create or replace function private.message_obstacle (
  message private.messages
)
  returns text
  language sql
  stable
  set search_path to ''
RETURN CASE when (select mail_state.is_off from private.mail_state) THEN 'mail_off'::text when
  (message).is_code THEN private.code_obstacle(message) when
  private.is_deactivated((message).sender) THEN 'sender_deactivated'::text when
  (message).is_from_supporter THEN
  COALESCE(private.invitation_obstacle(message), (select 'bounced'::text as obstacle from
  (public.invitations invitation JOIN public.supporter_contacts contact
  on ((contact.id = invitation.contact_id)))
  where
  ((invitation.id = (message_obstacle.message).invitation_id) AND
  private.has_bounced(contact.contact_email)))) when private.has_opted_out((message).recipient) THEN
  'opted_out'::text when private.has_bounced((message).recipient) THEN 'bounced'::text when
  (((message).kind = ANY (ARRAY['welcome'::text, 'sending-paused'::text])) or (message).is_notice)
  THEN null::text when (not private.has_consent((message).recipient)) THEN 'consent_withdrawn'::text
  ELSE null::text end;

create or replace function private.microseconds (
  instant timestamp with time zone
)
  returns bigint
  language sql
  immutable
RETURN (EXTRACT(epoch from (instant - '1970-01-01 00:00:00+00'::timestamp
  with time zone)) * (1000000)::numeric);

create or replace function private.move_added_door (
  entry private.turf_doors,
  target uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  moved uuid[] := array(
    select id from private.visits where (door_id, turf_door_id) = (entry.door_id, entry.id)
  );
begin
  update private.visits set door_id = target where id = any (moved);
  update private.held_visits set door_id = target where turf_door_id = entry.id;
  update private.do_not_walk set door_id = target where visit_id = any (moved);
  update private.turf_doors set door_id = target where id = entry.id;
  perform private.move_follow_ups(moved, entry.door_id, target);
  perform private.resend_doors(array[entry.door_id, target]);
end;
$function$;

create or replace function private.move_belongings (
  kept_id uuid,
  merged_id uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  -- Of an e-mail that waits for both, one goes.
  perform private.settle_message(
    message.id,
    'skipped',
    case when extra.kind in ('issue', 'quiz') then 'already_shared' else 'already_invited' end
  )
  from public.invitations as extra
  join private.messages as message on message.invitation_id = extra.id
  join public.invitations as same
    on (same.kind, same.status, same.issue_id, same.quiz_id)
      is not distinct from (extra.kind, extra.status, extra.issue_id, extra.quiz_id)
  where (same.contact_id, extra.contact_id, extra.status) = (kept_id, merged_id, 'queued');

  update public.invitations set contact_id = kept_id where contact_id = merged_id;
  update public.contact_consents set contact_id = kept_id where contact_id = merged_id;
  update public.contact_history set contact_id = kept_id where contact_id = merged_id;
  update public.contact_outreach set contact_id = kept_id where contact_id = merged_id;
  update private.personal_links set contact_id = kept_id where contact_id = merged_id;
  update private.former_contacts set successor_id = kept_id where successor_id = merged_id;

  insert into private.early_sign_ups (contact_id, event_id)
  select kept_id, event_id
  from private.early_sign_ups
  where contact_id = merged_id
  on conflict do nothing;

  insert into public.contact_interests as own (contact_id, issue, is_interested, stance_notes)
  select kept_id, issue, is_interested, stance_notes
  from public.contact_interests
  where contact_id = merged_id
  on conflict (contact_id, issue) do update
  set
    is_interested = own.is_interested or excluded.is_interested,
    stance_notes = (
      select case
        when private.notes_fit(joined, 1000) then nullif(joined, '')
        else private.both_notes(own.stance_notes, excluded.stance_notes, 'null')
      end
      from concat_ws(e'\n\n', own.stance_notes, nullif(excluded.stance_notes, own.stance_notes)) as joined
    );

  insert into private.dismissed_pairs (one_id, other_id, dismissed_at)
  select least(kept_id, third), greatest(kept_id, third), dismissed_at
  from private.dismissed_pairs, unnest(array[one_id, other_id]) as third
  where merged_id in (one_id, other_id)
    and third not in (kept_id, merged_id)
  on conflict do nothing;
end;
$function$;

create or replace function private.move_contact()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if (old.city, old.state, old.zip_code) is not distinct from (new.city, new.state, new.zip_code) then
    new := private.without_former_place(new, old.address);
  end if;

  -- Staff chose that precinct for the former address, so it is none to fall back on elsewhere.
  if old.placement = 'chosen'
    and coalesce(left(old.zip_code, 5), private.zip_code_in(old.address))
      is distinct from coalesce(left(new.zip_code, 5), private.zip_code_in(new.address))
  then
    new.met_precinct_id := (select precinct_id from public.events where id = new.event_id);
  end if;
  return new;
end;
$function$;

create or replace function private.move_follow_ups (
  moved uuid[],
  from_door uuid,
  to_door uuid
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  update private.door_follow_ups as item
  set about = to_door
  where about = from_door
    and not exists (
      select from private.follow_up_reports where follow_up_id = item.id and visit_id <> all (moved)
    )
    and (status = 'done' or not exists (
      select from private.door_follow_ups where (about, kind) = (to_door, item.kind) and status <> 'done'
    ));

  with taken as (
    delete from private.follow_up_reports
    using private.door_follow_ups as item
    where item.id = follow_up_id and about = from_door and visit_id = any (moved)
    returning kind, visit_id
  )
  insert into private.follow_up_reports (follow_up_id, visit_id)
  select private.follow_up_for(kind, to_door, visited_at), visit_id
  from taken
  join private.visits as visit on visit.id = visit_id;
$function$;

create or replace function private.move_member()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if new.zip_code is not null and new.zip_code is distinct from old.zip_code then
    new.precinct_id := (
      select precinct_id
      from public.zip_code_precincts
      where zip_code = new.zip_code
      order by precinct_id = old.precinct_id desc, is_primary desc
      limit 1
    );
  elsif new.zip_code is null and new.city is not null and num_nonnulls(old.city, old.zip_code) > 0
    and private.words_of(new.city) is distinct from private.words_of(old.city)
  then
    new.precinct_id := null;
  end if;
  return new;
end;
$function$;

create or replace function private.mutation_id (
  mutation jsonb
)
  returns uuid
  language sql
  immutable
RETURN CASE when
  (translate((mutation ->> 'id'::text), '123456789abcdefABCDEF'::text,
  '000000000000000000000'::text) = '00000000-0000-0000-0000-000000000000'::text) THEN
  ((mutation ->> 'id'::text))::uuid ELSE null::uuid end;

create or replace function private.name_event_in_source()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  new.source := coalesce(
    (select private.source_at(event) from public.events as event where id = new.event_id),
    new.source
  );
  return new;
end;
$function$;

create or replace function private.names_known_by (
  keys text[]
)
  returns table (
    id uuid,
    name text
  )
  language sql
  stable
  set search_path to ''
  AS $function$
  with contact as (select unnest(private.contacts_known_by(keys)) as id)
  select id, contact_name from public.supporter_contacts join contact using (id)
  union
  select contact_id, old_value
  from public.contact_history
  where contact_id in (table contact) and field = 'contact_name'
  union
  select id, coalesce(fields ->> 'name', fields ->> 'first_name') from private.forms_known_by(keys)
  union
  select id, name from private.awaited_contacts_known_by(keys);
$function$;

create or replace function private.names_the_unknown (
  visit private.visits
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN (not (exists (select from private.turf_doors entry
  where
  ((entry.id = (names_the_unknown.visit).turf_door_id) AND private.is_walked_by(entry.*,
  (names_the_unknown.visit).visited_by) AND
  (((names_the_unknown.visit).voter_id is null) or
  private.is_at_door((names_the_unknown.visit).voter_id, entry.*)) AND
  (((names_the_unknown.visit).script_id is null) or (exists (select from private.scripts
  where (scripts.id = (names_the_unknown.visit).script_id))))))));

create or replace function private.needs_code()
  returns boolean
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return public.session_needs_code(auth.uid(), private.current_session());
end;
$function$;

create or replace function phone.precincts_window()
  returns boolean
  language sql
  stable
RETURN private.needs_code();

create or replace function phone.profiles_window()
  returns boolean
  language sql
  stable
RETURN private.needs_code();

create or replace function private.new_invitation_code()
  returns text
  language sql
RETURN
  regexp_replace(upper(encode(extensions.gen_random_bytes(10), 'hex'::text)), '(.{5})(?=.)'::text,
  '\1-'::text, 'g'::text);

create or replace function private.note_change()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  former jsonb;
begin
  if current_setting('role') not in ('anon', 'authenticated', 'service_role')
      and current_setting('porchlight.is_signing_up', true) is distinct from 'on'
    or current_setting('porchlight.is_loading_map', true) = 'on'
  then
    return null;
  end if;

  former := to_jsonb(old);
  insert into private.changed_rows (table_name, row_key, was_deleted)
  values (
    tg_table_schema || '.' || tg_table_name,
    md5(concat_ws(' ', former ->> tg_argv[0], former ->> tg_argv[1]))::uuid,
    tg_op = 'DELETE'
  )
  on conflict (table_name, row_key) do update
  set (changed_at, was_deleted) = (excluded.changed_at, excluded.was_deleted);
  return null;
end;
$function$;

create or replace function private.note_setback (
  mutation jsonb,
  has_failed boolean
)
  returns integer
  language sql
  security definer
  set search_path to ''
  AS $function$
  insert into private.sync_setbacks (user_id, mutation_id, made_at, failures)
  select auth.uid(), id, (mutation ->> 'made_at')::timestamptz, has_failed::integer
  from private.mutation_id(mutation) as id
  where id is not null
  on conflict (user_id, mutation_id) do update
  set failures = sync_setbacks.failures + 1
  where has_failed
  returning failures;
$function$;

create or replace function private.note_sign_up()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform set_config('porchlight.is_signing_up', 'on', true);
  return null;
end;
$function$;

create or replace function private.note_sync (
  named text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  agent text := nullif(current_setting('request.headers', true), '')::jsonb ->> 'user-agent';
begin
  if named is null or exists (
    select
    from private.devices
    where (user_id, device) = (auth.uid(), named)
      and last_synced_at > now() - interval '1 hour'
      and session_id is not distinct from private.current_session()
  ) then
    return;
  end if;

  insert into private.devices (user_id, device, kind, session_id)
  select user_id, named, private.device_kind(agent), private.current_session()
  from public.profiles
  where user_id = auth.uid()
  on conflict (user_id, device) do update
  set last_synced_at = now(), session_id = excluded.session_id;

  delete from private.devices
  where user_id = auth.uid()
    and device in (
      select device
      from private.devices
      where user_id = auth.uid()
      order by last_synced_at desc
      offset 20
    );
end;
$function$;

create or replace function private.number_in (
  mutation jsonb,
  field text
)
  returns numeric
  language sql
  immutable
RETURN CASE when ((mutation ->> field) ~ '^-?[0-9]{1,14}(\.[0-9]{1,20})?$'::text) THEN
  ((mutation ->> field))::numeric ELSE null::numeric end;

create or replace function private.own_waiting_visits()
  returns SETOF private.visits
  language plpgsql
  stable
  rows 1
  set search_path to ''
  AS $function$
begin
  return query
  select visit.*
  from private.waiting_work as work
  join private.turf_doors as entry on entry.id::text = input ->> 'turf_door_id',
    -- The input's own door and turf are only the sender's word, and may be missing.
    jsonb_populate_record(null::private.visits, input || jsonb_build_object(
      'sync_stamp', work.sync_stamp, 'door_id', entry.door_id, 'turf_id', entry.turf_id
    )) as visit
  where (user_id, lacks) = (auth.uid(), 'voter');
end;
$function$;

create or replace function private.pass_over_second_signature()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  signer text := lower(new.email);
begin
  perform pg_advisory_xact_lock(hashtextextended('petition ' || signer, 0));
  delete from public.issue_petitions
  where id = new.id
    and exists (
      select
      from public.issue_petitions as earlier
      where lower(earlier.email) = signer
        and earlier.issue_id = new.issue_id
        and earlier.id <> new.id
    );
  if found and new.user_id is not null then
    insert into private.repeat_signers values (new.user_id, new.issue_id) on conflict do nothing;
  end if;
  return null;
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
     voters.tags,
     voters.has_voted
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

create or replace function private.person_of (
  visit private.visits
)
  returns uuid
  language sql
  immutable
RETURN CASE when (((visit).voter_id is null) AND (visit).is_unlisted) THEN
  COALESCE((visit).amends[array_upper((visit).amends, 1)], (visit).id) ELSE
  COALESCE((visit).voter_id, (visit).door_id) end;

create or replace function private.predates_erasure (
  contact jsonb,
  made_at timestamp with time zone
)
  returns boolean
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  email bytea := private.hash_secret(private.address_key(contact ->> 'contact_email'));
  phone bytea := private.hash_secret(private.address_key(contact ->> 'contact_phone_number'));
begin
  return exists (
    select
    from private.erased_addresses, private.first_name_digests(contact ->> 'contact_name') as names
    where erased_at >= made_at
      and address_hash in (email, phone)
      and case
        when first_names <> '{}' and names is not null then names && first_names and not names && spared_names
        else not is_shared and address_hash = coalesce(email, phone)
      end
  );
end;
$function$;

create or replace function private.random_digits (
  count integer
)
  returns text
  language sql
  set search_path to ''
  AS $function$
  select right(repeat('0', count) || chance, count)
  from (
    select ('x' || encode(extensions.gen_random_bytes(7), 'hex'))::bit(56)::bigint
  ) as drawn (chance);
$function$;

create or replace function private.readdress_door (
  door uuid,
  given private.doors
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update private.doors
  set
    (house_number, street, unit, city, zip_code)
      = (given.house_number, given.street, given.unit, given.city, given.zip_code),
    -- A pin is where the volunteer stood, but the geocoder's position was the wrong address's.
    longitude = case when located_by = 'pin' then longitude end,
    latitude = case when located_by = 'pin' then latitude end,
    located_by = case when located_by = 'pin' then located_by end
  where id = door;

  delete from private.door_lookups where door_id = door;
end;
$function$;

create or replace function private.ready_work()
  returns SETOF private.waiting_work
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  work private.waiting_work;
  entry private.turf_doors;
begin
  if private.is_deactivated(auth.uid()) then
    return;
  end if;
  for work in
    select *
    from private.waiting_work
    where user_id = auth.uid()
      and not (lacks = 'contact' and private.is_unknown_contact(about))
      and not (lacks = 'door' and private.is_unknown_door(about))
    order by made_at, received_at
    for update skip locked
  loop
    if work.name = 'visit.record' then
      perform private.try_to_attach(work);
    elsif work.lacks in ('contact', 'door') then
      return next work;
    else
      entry := private.entry_for(work);
      continue when not private.is_walked_by(entry, work.user_id);
      work.input := work.input || jsonb_build_object('turf_door_id', entry.id);
      return next work;
    end if;
  end loop;
end;
$function$;

create or replace function private.redeem_invitation_code (
  person uuid,
  code text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  invited_role text;
begin
  update private.open_invitation_codes
  set used_at = now(), used_by = person
  where code_hash = private.hash_invitation_code(code)
  returning role into invited_role;

  if found then
    update public.profiles set role = invited_role where user_id = person;
    insert into public.audit_log (action, details, done_by)
    values ('invitation_code_redeemed', jsonb_build_object('role', invited_role), person);
  end if;
end;
$function$;

create or replace function private.remember_erasure (
  keys text[],
  spared uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  with named as (
    select id = any (spared) as is_spared, private.first_name_digests(name) as digests
    from private.names_known_by(keys)
    where name is not null
  ),
  written as (select array(select digests[1] from named where not is_spared) as own)
  insert into private.erased_addresses as known (address_hash, first_names, is_shared, spared_names)
  select
    private.hash_secret(unnest(keys)),
    array(
      -- A Chris who is also on record as Christopher is no Christine.
      select distinct unnest(case when digests[2:] && own then digests[:1] else digests end)
      from named
      where not is_spared
    ),
    spared <> '{}',
    array(select unnest(digests) from named where is_spared except select unnest(own))
  from written
  on conflict (address_hash) do update
  set
    erased_at = now(),
    first_names = array(select distinct unnest(known.first_names || excluded.first_names)),
    is_shared = known.is_shared or excluded.is_shared,
    spared_names = excluded.spared_names;
$function$;

create or replace function private.renew_receipt()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update private.sync_receipts set applied_at = now() where (user_id, made_at) = (old.user_id, old.made_at);
  return null;
end;
$function$;

create or replace function private.renew_team_link (
  returned uuid
)
  returns jsonb
  language plpgsql
  set search_path to ''
  AS $function$
declare
  code text := private.new_invitation_code();
  invitation private.invitation_codes;
begin
  update private.invitation_codes
  set code_hash = private.hash_invitation_code(code)
  where message_id = returned
  returning * into invitation;
  return jsonb_build_object(
    'inviter_name', (select private.name_of(inviter) from public.profiles as inviter where user_id = invitation.invited_by),
    'role', invitation.role,
    'code', code
  );
end;
$function$;

create or replace function private.replace_sign_in_code (
  person uuid
)
  returns text
  language plpgsql
  set search_path to ''
  AS $function$
declare
  code text := private.random_digits(8);
begin
  delete from private.sign_in_codes where user_id = person;
  insert into private.sign_in_codes (user_id, code_hash)
  values (person, private.hash_secret(person || code));
  return code;
end;
$function$;

create or replace function private.replace_zip_codes (
  zips jsonb
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  -- A phone has a precinct's ZIP codes in its row, so those that change are stamped.
  update public.precincts
  set sync_stamp = default
  where pctid_txt in (
    select pctid_txt
    from (
      select zip_code, pctid_txt
      from public.zip_code_precincts
      join public.precincts as precinct on precinct.id = precinct_id
      union all
      select zip ->> 'zip_code', part ->> 'pctid_txt'
      from jsonb_array_elements(zips) as zip, jsonb_array_elements(zip -> 'precincts') as part
    ) as before_and_after
    group by zip_code, pctid_txt
    having count(*) = 1
  );

  -- Supabase refuses a delete with no condition.
  delete from public.zip_codes where true;

  insert into public.zip_codes
  select * from jsonb_populate_recordset(null::public.zip_codes, zips);

  insert into public.zip_code_precincts (zip_code, precinct_id, is_primary, share)
  select zip ->> 'zip_code', precinct.id, rank = 1, (part ->> 'share')::real
  from jsonb_array_elements(zips) as zip
  cross join jsonb_array_elements(zip -> 'precincts') with ordinality as parts (part, rank)
  join public.precincts as precinct on precinct.pctid_txt = part ->> 'pctid_txt';
$function$;

create or replace function private.report_follow_ups()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  insert into private.follow_up_reports (follow_up_id, visit_id)
  select
    coalesce(
      -- A talk that is opened again repeats its wishes, which must not reopen one that is done.
      (
        select item.id
        from private.amendments
        join private.follow_up_reports using (visit_id)
        join private.door_follow_ups as item on item.id = follow_up_id
        where later_id = new.id and item.kind = wish.kind
        order by item.created_at desc
        limit 1
      ),
      private.follow_up_for(kind, about, new.visited_at)
    ),
    new.id
  from (values
    ('yard-sign', new.door_id, 'yard_sign' = any (new.follow_ups)),
    ('volunteer', coalesce(new.voter_id, new.door_id), 'volunteer' = any (new.follow_ups)),
    ('come-back', new.door_id, new.result = 'come_back')
  ) as wish (kind, about, is_wished)
  where is_wished;
  return null;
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
  if private.can(permission, precinct) then
    return;
  elsif public.user_can(auth.uid(), permission, precinct) then
    raise sqlstate 'PT403' using message =
      'This device needs a code from your e-mail first. Open the Command Center to get one.';
  elsif 'captain' = any (private.roles_with(permission)) then
    raise sqlstate 'PT403' using message = 'Only staff and this precinct''s captains can do this.';
  end if;
  raise sqlstate 'PT403' using message = 'Only staff can do this.';
end;
$function$;

create or replace function private.reset_obstacle (
  address text
)
  returns text
  language sql
  stable
  set search_path to ''
  AS $function$
  select case
    when count(*) >= 10 then 'That is all the reset e-mails for today. Use the latest, or ask again tomorrow.'
    when count(*) filter (where created_at > now() - interval '1 hour') >= 3
      then 'That is three reset e-mails in an hour. Use the latest, or ask again later.'
  end
  from private.messages
  where recipient = private.address_key(address)
    and kind = 'password-reset'
    and created_at > now() - interval '1 day';
$function$;

create or replace function private.return_text (
  message private.messages,
  why text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update private.messages
  set
    status = 'waiting',
    reason = why,
    data = case kind when 'team-invitation' then private.renew_team_link(id) else data end,
    is_handed_over = false,
    first_tried_at = null,
    settled_at = null,
    due_at = now()
  where id = message.id;
  perform private.hold_sending('text', jsonb_build_object('cause', 'provider', 'code', why));
end;
$function$;

create or replace function private.rewritten_notes (
  contact uuid,
  notes_field text,
  typed text,
  stored text,
  seen jsonb
)
  returns text
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  one text;
  writer uuid;
  replaced text;
begin
  if seen is not null or typed is not distinct from stored then
    return private.both_notes(typed, stored, seen);
  end if;

  foreach one in array private.texts_in(stored) loop
    select changed_by into writer
    from public.contact_history
    where (contact_id, field) = (contact, notes_field)
      and one = any (private.texts_in(new_value))
      and one <> all (private.texts_in(old_value))
    order by changed_at desc, id desc
    limit 1;
    if not found then
      select supporter_id into writer from public.supporter_contacts where id = contact;
    end if;

    if writer is not distinct from auth.uid() or strpos(typed, one) > 0 then
      replaced := private.both_notes(one, replaced, null);
    end if;
  end loop;
  return private.both_notes(typed, stored, to_jsonb(replaced), 'by someone else');
end;
$function$;

create or replace function private.round_key (
  name text
)
  returns text
  language sql
  immutable
RETURN lower(btrim(regexp_replace(name, '\s+'::text, ' '::text, 'g'::text)));

create or replace function private.script_for (
  input jsonb
)
  returns uuid
  language sql
  stable
  set search_path to ''
RETURN (select scripts.id from private.scripts
  where
  (((scripts.id = ((script_for.input ->> 'script_id'::text))::uuid) or (scripts.questions =
  (script_for.input #> '{seen,questions}'::text[]))) AND
  private.answers_fit((script_for.input -> 'answers'::text), scripts.id)) ORDER by
  (scripts.id = ((script_for.input ->> 'script_id'::text))::uuid) desc,
  scripts.version desc limit 1);

create or replace function private.send_auth_email (
  event jsonb
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  email jsonb := event -> 'email_data';
  obstacle text := private.reset_obstacle(event #>> '{user, email}');
begin
  if email ->> 'email_action_type' is distinct from 'recovery' then
    return '{"error": {"http_code": 422, "message": "Auth sends only password resets here."}}';
  elsif obstacle is not null then
    return jsonb_build_object('error', jsonb_build_object('http_code', 429, 'message', obstacle));
  end if;
  perform private.queue_email(
    'password-reset',
    event #>> '{user, email}',
    jsonb_build_object('code', email -> 'token', 'token_hash', email -> 'token_hash')
  );
  return '{}';
end;
$function$;

create or replace function private.send_verification (
  person uuid
)
  returns boolean
  language plpgsql
  set search_path to ''
  AS $function$
declare
  code text := private.random_digits(6);
  token text := encode(extensions.gen_random_bytes(24), 'hex');
  profile public.profiles;
begin
  if public.count_use('verification', person::text, 10, 86400) > 0 then
    return false;
  end if;

  update public.profiles
  set email_verification_sent_at = now()
  where user_id = person
  returning * into profile;

  delete from private.verifications where user_id = person;
  insert into private.verifications (user_id, code_hash, token_hash)
  values (person, private.hash_secret(person || code), private.hash_secret(token));

  perform private.queue_email(
    'verification',
    profile.email,
    jsonb_build_object('first_name', profile.first_name, 'code', code, 'token', token)
  );
  return true;
end;
$function$;

create or replace function private.settle_invitation()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
declare
  why text := case new.status when 'sent' then null when 'skipped' then new.reason else new.status end;
  invitee uuid;
begin
  update public.invitations
  set status = new.status, problem = why, sent_at = case when why is null then now() end
  where id = new.invitation_id
    -- A restore brings it forward settled, with a contact that may have changed since.
    and status <> new.status
  returning contact_id into invitee;

  if why is null and new.kind = 'invitation' then
    update public.supporter_contacts
    set status = 'invited', invited_at = now(), invitation_problem = null
    where id = invitee
      and status = 'imported';
  elsif why is null and new.kind = 'reminder' then
    update public.supporter_contacts
    set last_reminded_at = now(), invitation_problem = null
    where id = invitee;
  elsif why = 'opted_out' or new.kind in ('invitation', 'reminder') and not new.is_bulk_invitation then
    update public.supporter_contacts set invitation_problem = why where id = invitee;
  end if;
  return null;
end;
$function$;

create or replace function private.stop_waiting (
  work private.waiting_work
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  delete from private.waiting_work where id = work.id;
  delete from private.do_not_walk
  where (door_id, asked_at) = (private.door_named_by(work.input), work.made_at)
    and visit_id is null
    and work.input ->> 'result' = 'do_not_walk';
$function$;

create or replace function private.store_doors (
  run private.voter_imports
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  secret text := private.campaign_secret();
  changed_lines integer[];
begin
  with offered as materialized (
    select distinct on (door_id) listed.*, label.weight
    from pg_temp.batch as listed
    join private.precinct_labels as label on label.id = label_id
    where door_id is not null
    order by door_id, longitude is null, line
  ),
  compared as materialized (
    select
      offered.line, door.id, offered.longitude, offered.latitude, offered.label_id, offered.zip_code,
      door.located_by,
      offered.longitude is not null
        and door.located_by is distinct from 'pin'
        and (door.longitude, door.latitude) is distinct from (offered.longitude, offered.latitude) as has_moved,
      door.label_id is distinct from offered.label_id
        -- A volunteer who added the door knew its precinct as well as staff would.
        and offered.weight >= coalesce(label.weight, 2 * num_nonnulls(door.precinct_id)) as is_relabelled,
      door.zip_code = '' and offered.zip_code <> '' as gains_zip_code
    from offered
    join private.doors as door on door.id = door_id
    left join private.precinct_labels as label on label.id = door.label_id
  ),
  changed as (
    update private.doors as door
    set
      longitude = case when has_moved then compared.longitude else door.longitude end,
      latitude = case when has_moved then compared.latitude else door.latitude end,
      located_by = case when has_moved then 'file' else door.located_by end,
      label_id = case when is_relabelled then compared.label_id else door.label_id end,
      zip_code = case when gains_zip_code then compared.zip_code else door.zip_code end
    from compared
    where door.id = compared.id
      and (has_moved or is_relabelled or gains_zip_code)
      -- Not if a pin has arrived since they were compared.
      and door.located_by is not distinct from compared.located_by
      and (has_moved and door.longitude is null or gains_zip_code or not exists (
        select
        from private.voters as housemate
        join private.imported_voters on (voter_id, import_id) = (housemate.id, run.id)
        where housemate.door_id = compared.id
      ))
    returning line
  )
  select array_agg(line) into changed_lines from changed;

  update pg_temp.batch set outcome = 'updated' where line = any (changed_lines);

  insert into private.doors (
    id, house_number, street, unit, city, zip_code, longitude, latitude, located_by, label_id, precinct_id
  )
  select distinct on (address_key collate "C")
    -- A door that has been corrected since may have that id.
    case when exists (select from private.doors where id = lasting) then gen_random_uuid() else lasting end,
    house_number, street, unit, listed.city, listed.zip_code, longitude, latitude,
    case when longitude is not null then 'file' end, label_id, precinct_id
  from pg_temp.batch as listed
  join private.precinct_labels as label on label.id = label_id
  cross join coalesce(private.lasting_id('door ' || address_key, secret), gen_random_uuid()) as lasting
  where door_id is null
  order by address_key collate "C", longitude is null, line
  on conflict (address_key) do nothing;

  update pg_temp.batch as listed
  set door_id = (select id from private.doors where address_key = listed.address_key)
  where door_id is null;
end;
$function$;

create or replace function private.store_visit (
  visit private.visits,
  entry private.turf_doors
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  visit.turf_door_id := entry.id;
  visit.turf_id := entry.turf_id;
  visit.door_id := entry.door_id;
  visit.sync_stamp := pg_current_xact_id();
  if private.is_deactivated(visit.visited_by) then
    insert into private.held_visits values (visit.*);
  else
    insert into private.visits values (visit.*);
  end if;
end;
$function$;

create or replace function private.store_voters (
  run private.voter_imports
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  secret text := private.campaign_secret();
  changed_lines integer[];
begin
  with merged as materialized (
    select
      line, voter.id, listed.door_id, listed.first_name, listed.last_name,
      private.newer_id(voter.regn_num, listed.regn_num) as regn_num,
      private.newer_id(voter.van_id, listed.van_id) as van_id,
      coalesce(nullif(listed.middle_name, ''), voter.middle_name) as middle_name,
      coalesce(nullif(listed.name_suffix, ''), voter.name_suffix) as name_suffix,
      coalesce(listed.phone, voter.phone) as phone,
      coalesce(listed.party, voter.party) as party
    from pg_temp.batch as listed
    join private.voters as voter on voter.id = voter_id
  ),
  changed as (
    update private.voters as voter
    set (door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party) = (
      merged.door_id, merged.regn_num, merged.van_id, merged.first_name, merged.middle_name,
      merged.last_name, merged.name_suffix, merged.phone, merged.party
    )
    from merged
    where voter.id = merged.id
      and (
        voter.door_id, voter.regn_num, voter.van_id, voter.first_name, voter.middle_name,
        voter.last_name, voter.name_suffix, voter.phone, voter.party
      ) is distinct from (
        merged.door_id, merged.regn_num, merged.van_id, merged.first_name, merged.middle_name,
        merged.last_name, merged.name_suffix, merged.phone, merged.party
      )
    returning line
  )
  select array_agg(line) into changed_lines from changed;

  update pg_temp.batch set outcome = 'updated' where line = any (changed_lines);
  update pg_temp.batch as listed
  set outcome = 'added', voter_id = coalesce(
    (
      select lasting
      from private.lasting_id(
        coalesce('voter ' || private.id_key(listed.regn_num), 'van ' || private.id_key(listed.van_id)), secret
      ) as lasting
      where not exists (select from private.voters where id = lasting)
    ),
    gen_random_uuid()
  )
  where voter_id is null;

  insert into private.voters (
    id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party
  )
  select voter_id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party
  from pg_temp.batch
  where outcome = 'added';

  -- `drop_erased_voters` has just taken them out again.
  if exists (select from private.erased_voters) then
    with erased as (
      delete from pg_temp.batch
      where not exists (select from private.voters where id = voter_id)
      returning line
    )
    insert into private.import_problems
    select run.id, line, true, 'This person was erased at their request.'
    from erased
    on conflict (import_id, line) do update
    set is_skipped = true, cause = excluded.cause;
  end if;

  insert into private.imported_voters (voter_id, import_id, line)
  select voter_id, run.id, line
  from pg_temp.batch;
end;
$function$;

create or replace function private.sum_up_talks (
  latest private.visits,
  round uuid
)
  returns table (
    support smallint,
    follow_ups text[],
    answers jsonb
  )
  language plpgsql
  stable
  rows 1
  set search_path to ''
  AS $function$
declare
  talks uuid[];
  standing private.standing_visits[];
begin
  talks := array(
    select talk.id
    from private.visits as talk
    left join private.turfs as turf on turf.id = turf_id
    where (door_id, result) = (latest.door_id, 'canvassed')
      and (private.person_of(talk), round_id) is not distinct from (private.person_of(latest), round)
  );
  standing := array(
    select talk from private.standing_visits as talk where id = any (talks) order by visited_at desc, id
  );
  if (standing[1]).id is distinct from latest.id then
    return;
  elsif cardinality(talks) = 1 then
    return query select latest.support, latest.follow_ups, latest.answers;
    return;
  end if;

  support := (select talk.support from unnest(standing) as talk where talk.support is not null limit 1);
  follow_ups := array(select distinct unnest(talk.follow_ups) from unnest(standing) as talk order by 1);
  answers := to_jsonb(array(
    select (
      select choice
      from private.standing_answers
      where visit_id = any (talks) and (script_id, question) = (script.id, place)
      order by visited_at desc, visit_id
      limit 1
    )
    from private.scripts as script, generate_series(0, jsonb_array_length(questions) - 1) as place
    where script.id = latest.script_id
    order by place
  ));
  return next;
end;
$function$;

create or replace function private.take_back_invitation()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update public.supporter_contacts
  set status = case status when 'invited' then 'imported' else status end, invited_at = null
  where id = old.contact_id
    and old.kind = 'invitation'
    and invited_at = old.sent_at;

  update public.supporter_contacts
  set last_reminded_at = (
    select max(sent_at) from public.invitations where (contact_id, kind) = (old.contact_id, 'reminder')
  )
  where id = old.contact_id
    and old.kind = 'reminder'
    and last_reminded_at = old.sent_at;
  return null;
end;
$function$;

create or replace function private.takes_code (
  person uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return exists (select from private.grants where user_id = person and role <> 'captain');
end;
$function$;

create or replace function private.tally_mail (
  emails integer
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.mail_tallies as tally (hour, emails)
  select date_trunc('hour', now()), tally_mail.emails
  where tally_mail.emails <> 0
  on conflict (hour) do update set emails = tally.emails + excluded.emails;

  delete from private.mail_tallies where hour < now() - interval '32 days';
$function$;

create or replace function private.tally_visits (
  visits private.visits[]
)
  returns jsonb
  language sql
  stable
  set search_path to ''
  AS $function$
  with person as (
    select distinct on (private.person_of(visit)) support
    from unnest(visits) as visit
    where result = 'canvassed'
      and not exists (select from private.amendments where visit_id = visit.id)
    order by private.person_of(visit), support is null, visited_at desc, id
  )
  select jsonb_build_object(
    'visits', count(*),
    'knocked', count(distinct door_id),
    'last_visit_at', private.iso_time(max(visited_at)),
    'canvassed', (select count(*) from person),
    'support', array(
      select (select count(*) from person where support = level)
      from generate_series(1, 5) as level
      order by level
    )
  )
  from unnest(visits);
$function$;

create or replace function private.team_link_obstacle (
  message private.messages
)
  returns text
  language sql
  stable
  set search_path to ''
RETURN (select CASE when (invitation_codes.revoked_at is
  not null) THEN 'revoked'::text when (invitation_codes.expires_at <= now()) THEN 'expired'::text
  ELSE null::text end as "case" from private.invitation_codes
  where (invitation_codes.message_id = (team_link_obstacle.message).id));

create or replace function private.telling_part (
  changes jsonb
)
  returns jsonb
  language sql
  immutable
RETURN CASE when (changes ? 'contact_name'::text) THEN changes ELSE
  jsonb_build_object('contact_email', (changes -> 'contact_email'::text)) end;

create or replace function private.texts_in (
  notes text
)
  returns text[]
  language sql
  immutable
RETURN
  array_remove(regexp_split_to_array(COALESCE(notes, ''::text),
  '\n\nWritten meanwhile (?:by someone else|on another device): '::text), ''::text);

create or replace function private.both_notes (
  typed text,
  stored text,
  seen jsonb,
  whence text default 'on another device'::text
)
  returns text
  language sql
  immutable
RETURN
  NULLIF(array_to_string((NULLIF(typed, ''::text) || ARRAY(select listed.one from
  unnest(private.texts_in(both_notes.stored)) with ORDINALITY listed(one, place)
  where
  (listed.one <> all ((private.texts_in((both_notes.seen #>> '{}'::text[])) ||
  private.texts_in(both_notes.typed)))) ORDER by listed.place)), (('

Written meanwhile '::text || whence) || ': '::text)), ''::text);

create or replace function private.notes_fit (
  notes text,
  longest integer
)
  returns boolean
  language sql
  immutable
RETURN
  ((char_length(notes) <= longest) or ((char_length(notes) <= (longest * 10)) AND ((select
  max(char_length(one.one)) as max from unnest(private.texts_in(notes_fit.notes)) one(one)) <=
  longest)));

create or replace function private.tightest_quota (
  provider text,
  daily integer,
  monthly integer
)
  returns table (
    room integer,
    why jsonb
  )
  language sql
  stable
  set search_path to ''
  AS $function$
  select
    floor(size * bulk_share)::integer - private.mail_used(span),
    jsonb_build_object('cause', 'quota', 'period', period, 'size', size)
  from (select provider = 'resend' and is_on_free_plan from private.mail_state) as plan (is_free), lateral (values
    ('day', interval '1 day', 0.7, coalesce(daily, case when is_free then 100 end)),
    ('month', interval '31 days', 0.9, coalesce(monthly, case when is_free then 3000 end))
  ) as quotas (period, span, bulk_share, size)
  where size is not null
  order by 1
  limit 1;
$function$;

create or replace function private.try_to_attach (
  work private.waiting_work
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform private.attach_visit(work);
exception
  when integrity_constraint_violation or data_exception then null;
end;
$function$;

create or replace function private.turf_door_id (
  turf text,
  door text,
  secret text
)
  returns uuid
  language sql
  immutable
RETURN private.lasting_id(((('turf door '::text || turf) || ' '::text) || door), secret);

create or replace function private.usable_grants (
  permission text
)
  returns SETOF uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  holders text[] := private.roles_with(permission);
begin
  return query
  select precinct_id
  from private.grants
  where user_id = auth.uid()
    and role = any (holders)
    and (role = 'captain' or not (select private.needs_code()));
end;
$function$;

create or replace function private.visits_about (
  voter uuid
)
  returns SETOF uuid
  language sql
  stable
  set search_path to ''
  AS $function$
  select id from private.visits where voter_id = voter
  union all
  select visit.id
  from private.voters as person
  join private.visits as visit on visit.door_id in (person.door_id, person.former_door_id)
  join private.turf_doors as entry on entry.id = turf_door_id
  where person.id = voter
    and visit.voter_id is null
    and not private.is_with_someone_else(visit.voter_id, result, is_unlisted)
    and entry.voter_ids = array[voter];
$function$;

create or replace function private.visits_in (
  round uuid
)
  returns SETOF private.visits
  language sql
  stable
BEGIN ATOMIC
 select visits.id,
     visits.turf_id,
     visits.turf_door_id,
     visits.door_id,
     visits.voter_id,
     visits.result,
     visits.support,
     visits.left_literature,
     visits.follow_ups,
     visits.script_id,
     visits.answers,
     visits.note,
     visits.visited_by,
     visits.visited_at,
     visits.received_at,
     visits.sync_stamp,
     visits.is_unlisted,
     visits.amends
    from private.visits
   where ((visits_in.round is null) or (visits.turf_id in ( select turfs.id
            from private.turfs
           where (turfs.round_id = visits_in.round))));
end;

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
  ((voter.door_id = (voter_for.entry).door_id) AND (private.fold(private.name_of_voter(voter.*)) =
  private.fold(((voter_for.work).input #>> '{seen,voter}'::text[]))) AND
  ((voter_for.work).is_accepted or ((not (voter_for.entry).is_added) AND
  private.is_walked_by(voter_for.entry, (voter_for.work).user_id)))) HAVING (count(*) = 1)));

create or replace function private.waiting_for_code (
  batch jsonb
)
  returns text[]
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  is_id constant jsonpath := '$[*] ? (@ like_regex "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")';
begin
  if not private.needs_code() then
    return '{}';
  end if;
  return array(
    select mutation ->> 'id'
    from jsonb_array_elements(batch) as mutation, jsonb_extract_path(mutation, 'input') as input
    where exists (
      select
      from jsonb_path_query(input -> 'precinct_id', is_id) as named
      where mutation ->> 'name' in ('precinct.edit', 'contact.set_status')
        and not private.can('precincts.manage', private.current_precinct((named #>> '{}')::uuid))
    ) or exists (
      select
      from jsonb_path_query(
        jsonb_build_array(input -> 'id', input -> 'contact_id', input -> 'contact_ids'), is_id
      ) as named
      cross join private.current_contact((named #>> '{}')::uuid) as contact_id
      join public.supporter_contacts on id = contact_id
      where supporter_id is distinct from auth.uid()
        and not (is_open_to_captain and private.can('contacts.work_shared', precinct_id))
    )
  );
end;
$function$;

create or replace function private.waiting_with_addresses (
  keys text[]
)
  returns table (
    id uuid,
    contact_id uuid,
    user_id uuid,
    input jsonb,
    address text
  )
  language sql
  stable
  set search_path to ''
  AS $function$
  select work.id, coalesce(former.successor_id, work.about), work.user_id, work.input, named.address
  from private.waiting_work as work
  left join private.former_contacts as former on former.id = work.about
  cross join lateral (
    select jsonb_array_elements_text(
      jsonb_path_query_array(work.input, '$.*.contact_email')
        || jsonb_path_query_array(work.input, '$.*.contact_phone_number')
        || jsonb_path_query_array(work.input, '$.consents.address')
    )
  ) as named (address)
  where work.lacks = 'contact' and private.address_key(named.address) = any (keys);
$function$;

create or replace function private.walked_door (
  named uuid
)
  returns private.turf_doors
  language plpgsql
  set search_path to ''
  AS $function$
declare
  entry private.turf_doors;
begin
  perform private.bring_back_door(named);
  select * into entry from private.turf_doors where id = named;
  if not private.is_walked_by(entry, auth.uid()) then
    perform private.refuse('turf_is_not_yours');
  end if;
  return entry;
end;
$function$;

create or replace function private.was_deleted (
  name text,
  key text
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN (exists (select from private.changed_rows
  where
  ((changed_rows.table_name = was_deleted.name) AND (changed_rows.row_key =
  (md5(was_deleted.key))::uuid) AND (changed_rows.was_deleted = true))));

create or replace function private.was_restored()
  returns boolean
  language sql
  stable
RETURN (private.generation() <> 'first'::text);

create or replace function private.was_voter_erased (
  voter uuid
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN ((not (exists (select from private.voters
  where (voters.id = was_voter_erased.voter)))) AND (exists (select from private.sync_departures
  where
  ((sync_departures.audience is null) AND ((sync_departures.table_name = 'erased'::text) AND
  (sync_departures.row_id = was_voter_erased.voter))))));

create or replace function private.was_wiped (
  name text,
  input jsonb,
  restored_at timestamp with time zone
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  subject uuid := private.mutation_id(jsonb_build_object(
    'id', coalesce(input -> 'contact_id', input -> 'id', input -> 'turf_door_id')
  ));
begin
  if name = 'contact.import' then
    return private.wiped_part_of_import(input) -> 'contacts' <> '[]';
  elsif subject is null then
    return false;
  elsif name like 'contact.%' then
    -- One that an earlier batch has added again still lacks its edits.
    return private.is_unknown_contact(subject) or name <> 'contact.add' and exists (
      select from public.supporter_contacts where id = subject and received_at > restored_at
    );
  elsif name like 'door.%' then
    return private.is_unknown_door(subject);
  elsif name = 'event.create' then
    return not exists (select from public.events where id = subject)
      and not private.was_deleted('public.events', subject::text);
  elsif name = 'visit.record' then
    return not (
      exists (select from private.visits where id = subject)
      or exists (select from private.held_visits where id = subject)
      or private.was_deleted('private.visits', subject::text)
      or private.was_deleted('private.held_visits', subject::text)
      or private.was_deleted('private.waiting_work', subject::text)
    );
  end if;
  return false;
end;
$function$;

create or replace function private.wiped_part_of_import (
  input jsonb
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return input || jsonb_build_object('contacts', array(
    select contact
    from jsonb_path_query(input, '$.contacts[*]') as contact
    where private.is_unknown_contact(private.mutation_id(contact))
  ));
end;
$function$;

create or replace function private.without_former_place (
  contact public.supporter_contacts,
  former_address text
)
  returns public.supporter_contacts
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  if contact.address !~ '[,\n]'
    and private.zip_code_in(contact.address) is null
    and private.zip_code_in(former_address) is null
    and not private.address_names(former_address, contact.city)
  then
    return contact;
  end if;

  if not private.address_names(contact.address, contact.city) then
    contact.city := null;
  end if;
  if not private.address_names(contact.address, contact.state) then
    contact.state := null;
  end if;
  if left(contact.zip_code, 5) is distinct from private.zip_code_in(contact.address) then
    contact.zip_code := null;
  end if;
  return contact;
end;
$function$;

create or replace function private.without_overtaken (
  name text,
  input jsonb,
  made_at timestamp with time zone
)
  returns jsonb
  language plpgsql
  strict
  security definer
  set search_path to ''
  AS $function$
declare
  undone text := 'undone by ' || auth.uid();
  changed uuid;
  contacts text[];
begin
  case name
    when 'contact.edit', 'contact.profile', 'precinct.edit' then
      changed := coalesce(input ->> 'id', input ->> 'precinct_id');
      return private.without_overtaken_fields(changed, input, made_at);
    when 'contact.share', 'door.edit', 'door.pin', 'activist.set_precinct' then
      changed := coalesce(input ->> 'id', input ->> 'door_id', input ->> 'turf_door_id', auth.uid()::text);
      return case when not private.is_overtaken(changed, name, made_at) then input end;
    when 'contact.set_status' then
      contacts := array(
        select id
        from jsonb_array_elements_text(input -> 'contact_ids') as id
        where not private.is_overtaken(id::uuid, name, made_at)
      );
      return case when contacts <> '{}' then input || jsonb_build_object('contact_ids', contacts) end;
    when 'visit.undo' then
      perform private.is_overtaken((input ->> 'id')::uuid, undone, made_at);
    when 'visit.record' then
      if exists (select from private.field_times where (row_id, field) = ((input ->> 'id')::uuid, undone)) then
        return null;
      end if;
    else null;
  end case;
  return input;
end;
$function$;

create or replace function private.without_overtaken_fields (
  changed uuid,
  input jsonb,
  made_at timestamp with time zone
)
  returns jsonb
  language sql
  set search_path to ''
  AS $function$
  select input || jsonb_build_object(
    'changes', (input -> 'changes') - array(
      select field
      from jsonb_object_keys(input -> 'changes') as field
      where field not like '%notes' and private.is_overtaken(changed, field, made_at)
    ),
    'consents', array(
      select consent
      from jsonb_path_query(input, '$.consents[*]') as consent
      where not private.is_overtaken(changed, concat('consent to ', consent ->> 'channel'), made_at)
    )
  );
$function$;

create or replace function private.without_unknown_contacts (
  mutation jsonb,
  made_at timestamp with time zone
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  input jsonb := mutation -> 'input';
  is_list boolean := input ? 'contact_ids';
  named uuid[];
  unknown uuid[];
begin
  if mutation ->> 'name' !~ '^(contact|invite)\.' or mutation ->> 'name' = 'contact.add' then
    return input;
  elsif mutation ->> 'name' = 'contact.import' then
    return case when private.is_replaying() then private.wiped_part_of_import(input) else input end;
  end if;
  named := case
    when is_list then array(select jsonb_array_elements_text(input -> 'contact_ids'))
    else array[coalesce(input ->> 'contact_id', input ->> 'id')]
  end;
  unknown := array(select id from unnest(named) as id where id is not null and private.is_unknown_contact(id));
  if unknown = '{}' then
    return input;
  elsif private.predates_erasure(private.telling_part(input -> 'changes'), made_at) then
    return null;
  end if;

  insert into private.waiting_work (user_id, name, version, input, made_at, is_replay, lacks, about)
  select
    auth.uid(), mutation ->> 'name', (mutation ->> 'version')::integer,
    case when is_list then input || jsonb_build_object('contact_ids', array[id]) else input end,
    made_at, private.is_replaying(), 'contact', id
  from unnest(unknown) as id;

  return case when not named <@ unknown then input || jsonb_build_object(
    'contact_ids', array(select id from unnest(named) as id where id <> all (unknown)),
    'has_more_waiting', true
  ) end;
end;
$function$;

create or replace function private.without_unknown_door (
  mutation jsonb,
  made_at timestamp with time zone
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  input jsonb := mutation -> 'input';
  entry uuid := input ->> 'id';
begin
  if entry is null or not private.is_unknown_door(entry) then
    return input;
  end if;
  insert into private.waiting_work (user_id, name, version, input, made_at, is_replay, lacks, about)
  values (
    auth.uid(), mutation ->> 'name', (mutation ->> 'version')::integer, input, made_at,
    private.is_replaying(), 'door', entry
  );
  return null;
end;
$function$;

create or replace function private.zip_code_in (
  address text
)
  returns text
  language sql
  immutable
RETURN
  COALESCE("substring"(address, '^.*[^0-9]([0-9]{5})(?:-?[0-9]{4})?\M'::text), "substring"(address,
  '^([0-9]{5})(?:-?[0-9]{4})?$'::text));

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
  delete from private.sign_in_codes where code_hash is not null;
  -- Any device may have been signed out in the hours that are lost, so all sign in again, staff with a code.
  delete from private.confirmed_sessions where known_until is null;
  delete from auth.sessions where known_until is null;

  insert into public.audit_log (action, details)
  values ('database_restored', jsonb_build_object(
    'restored_to', private.iso_time(restored_to),
    'known_until', private.iso_time(known_until),
    'by_command', true
  ));
end;
$function$;

create or replace function public.check_session()
  returns void
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  if private.has_session_ended() then
    raise sqlstate 'PT401' using message = 'Your session has ended. Sign in again.';
  end if;
end;
$function$;

create or replace function public.claim_earlier_account (
  earlier_id uuid,
  ticket text,
  labels text[] default '{}'::text[]
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  caller constant uuid := private.require_user();
  joined constant text := split_part(ticket, '.', 1);
  profile public.profiles;
begin
  select * into profile from public.profiles where user_id = caller;
  if profile.email_verified is not true or private.is_deactivated(caller) then
    return '{"status": "not_yet"}';
  elsif (ticket = private.account_ticket(earlier_id, profile.email, joined)) is not true
    or exists (select from auth.users where id = earlier_id)
  then
    return '{"status": "not_yours"}';
  elsif private.was_removed('account', earlier_id) then
    return '{"status": "deleted"}';
  elsif private.generation() = 'first' then
    return '{"status": "not_yours"}';
  end if;

  -- Work is never dated before its maker joined.
  update auth.users set created_at = least(created_at, to_timestamp(joined::bigint)) where id = caller;
  update public.profiles set created_at = least(created_at, to_timestamp(joined::bigint)) where user_id = caller;
  return jsonb_build_object('status', 'yours', 'keys', private.log_keys(earlier_id, labels));
end;
$function$;

create or replace function public.claim_messages (
  batch_size integer,
  pause_ms integer,
  supporter_cap integer,
  campaign_cap integer,
  provider text default null::text,
  daily_quota integer default null::integer,
  monthly_quota integer default null::integer
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  pause interval := pause_ms * interval '1 millisecond';
  state private.mail_state;
  message private.messages;
  obstacle text;
  quota record;
  claimed uuid[] := '{}';
begin
  if not exists (select from private.released_messages) then
    return '{"messages": [], "next_in_ms": null}';
  end if;
  -- One claim at a time, or two could each invite the same address.
  select * into state from private.mail_state for update;
  select * into quota from private.tightest_quota(provider, daily_quota, monthly_quota);

  for message in
    select waiting.*
    from private.messages as waiting
    join private.released_messages as released using (id)
    where waiting.status = 'waiting'
      and released.due_at <= now()
      and (waiting.is_code or state.last_bulk_at + pause <= now())
    order by waiting.is_code desc, waiting.is_notice desc, waiting.created_at
    limit 200
    for update of waiting skip locked
  loop
    exit when cardinality(claimed) = batch_size;
    continue when quota.room <= 0 and private.is_bulk_mail(message.kind, message.channel);

    obstacle := coalesce(
      private.message_obstacle(message),
      private.announcement_obstacle(message),
      private.team_link_obstacle(message)
    );
    if obstacle is not null then
      perform private.settle_message(
        message.id,
        case
          when obstacle in ('failed', 'opted_out') then obstacle
          else 'skipped'
        end,
        obstacle
      );
      continue;
    end if;

    if message.is_from_supporter and message.first_tried_at is null then
      if not message.is_bulk_invitation
        and private.is_over_cap(message.sender, supporter_cap, campaign_cap)
      then
        update private.messages set due_at = now() + interval '1 hour' where id = message.id;
        continue;
      end if;
      perform private.fill_in_invitation(message);
    end if;

    update private.messages
    set
      attempts = attempts + 1,
      first_tried_at = coalesce(first_tried_at, now()),
      due_at = now() + interval '5 minutes'
    where id = message.id;
    claimed := claimed || message.id;
    if message.channel = 'email' then
      perform private.tally_mail(1);
      quota.room := quota.room - 1;
    end if;
  end loop;

  perform private.feed_announcements();
  update private.mail_state
  set
    last_bulk_at = case
      when exists (select from private.messages where id = any (claimed) and not is_code) then now()
      else last_bulk_at
    end,
    full_quota = case when quota.room <= 0 then quota.why end,
    full_quota_seen_at = case when quota.room <= 0 then now() end
  where is_only_row;

  return jsonb_build_object(
    'messages', (
      select coalesce(jsonb_agg(to_jsonb(batch) order by array_position(claimed, id)), '[]')
      from (
        select
          taken.id, kind, channel, recipient, coalesce(words, data) as data, unsubscribe_token,
          attempts, is_handed_over
        from private.messages as taken
        join private.addresses on address = recipient
        left join private.announcements as announcement on announcement.id = announcement_id
        where taken.id = any (claimed)
      ) as batch
    ),
    'next_in_ms', (
      select 1000 * extract(epoch from min(greatest(
        now(), due_at, case when not is_code then last_bulk_at + pause end
      )) - now())
      from private.released_messages, private.mail_state
    )
  );
end;
$function$;

create or replace function public.confirm_photo()
  returns text
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid := private.require_user();
  -- With the time, so that after a restore a phone can tell that its copy is the later one.
  address text := format(
    '/storage/v1/object/public/member-photos/%s?v=%s',
    private.own_photo_path(), (extract(epoch from clock_timestamp()) * 1000000)::bigint
  );
begin
  if not private.has_stored_photo() then
    raise sqlstate 'PT404' using message = 'Upload the photo first.';
  end if;

  update public.profiles
  set avatar_url = address
  where user_id = person;

  perform private.award(person, 'photo_uploaded', 'photo', 50, jsonb_build_object('avatar_url', address));
  return address;
end;
$function$;

create or replace function public.confirm_sign_in (
  code text
)
  returns text
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid := (private.lock_own_profile()).user_id;
  latest private.sign_in_codes;
begin
  select * into latest from private.sign_in_codes where user_id = person;
  if not private.needs_code() then
    return 'confirmed';
  elsif not found or latest.made_at + private.code_lifetime('sign-in') <= now() then
    return 'expired';
  elsif latest.tries_left = 0 then
    return 'locked';
  elsif latest.code_hash = private.hash_secret(person || code) then
    delete from private.sign_in_codes where user_id = person;
    insert into private.confirmed_sessions (session_id, user_id)
    values (private.current_session(), person);
    return 'confirmed';
  end if;

  update private.sign_in_codes set tries_left = tries_left - 1 where user_id = person;
  return case when latest.tries_left = 1 then 'locked' else 'wrong' end;
end;
$function$;

create or replace function public.create_invitation_code (
  invited_role text
)
  returns table (
    code text,
    expires_at timestamp with time zone
  )
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  code := private.new_invitation_code();

  insert into private.invitation_codes as made (code_hash, role)
  values (private.hash_invitation_code(code), invited_role)
  returning made.expires_at into expires_at;
  return next;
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
    raise sqlstate 'PT404' using message = format('No staff member has the address %s.', address);
  end if;

  insert into public.audit_log (action, details)
  values ('sign_in_code_made', jsonb_build_object('user_id', person, 'by_command', true));
  return private.replace_sign_in_code(person);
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
  join private.round_targets(target_precinct_id, round.criteria) as target on target.door_id = door::uuid;

  get diagnostics placed = row_count;
  if placed <> cardinality(named) then
    raise sqlstate 'PT409'
      using message = 'Some of these doors are not in this round. Look again at what is left.';
  end if;
end;
$function$;

create or replace function public.delete_my_account (
  password text default null::text
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  profile public.profiles;
begin
  perform private.lock_accounts();
  profile := private.lock_own_profile();
  if private.is_last_staff_member(profile) then
    raise sqlstate 'PT409' using message =
      'You are the only staff member. Someone else must join the staff before you can leave.';
  elsif coalesce(password, '') = '' then
    raise sqlstate 'PT400' using message =
      'Deleting an account takes its password. If the app did not ask for it, update the app.';
  elsif not private.is_own_password(password) then
    perform set_config('response.status', '403', true);
    return '{"code": "PT403", "message": "That is not your password."}';
  end if;

  -- Only Storage can delete a file. The app has it do so on hearing this, and asks again.
  if private.has_stored_photo() then
    raise sqlstate 'PT428' using message = 'Your photo has not been deleted yet. Please try again.';
  end if;

  perform private.delete_account(profile);
  return '{}';
end;
$function$;

create or replace function public.end_sessions (
  target_user_id uuid default null::uuid,
  target_session_id uuid default null::uuid
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid := coalesce(target_user_id, private.require_user());
  ended integer;
begin
  if person is distinct from auth.uid() then
    perform private.require_permission('accounts.manage');
  end if;

  -- Signing in there again takes a code, if their role does.
  delete from private.confirmed_sessions
  where user_id = person
    and (
      coalesce(session_id = target_session_id, session_id is distinct from private.current_session())
      or device_hash = (select device_hash from private.confirmed_sessions where session_id = target_session_id)
    );

  delete from auth.sessions
  where user_id = person
    and coalesce(id = target_session_id, id is distinct from private.current_session());
  get diagnostics ended = row_count;

  if ended > 0 and person <> auth.uid() then
    insert into public.audit_log (action, details)
    values ('sessions_ended', jsonb_build_object('user_id', person, 'devices', ended));
  end if;
  perform private.poke('person:' || person);
  return ended;
end;
$function$;

create or replace function public.erase_person (
  addresses text[],
  spared uuid[] default '{}'::uuid[],
  opt_out boolean default false
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  keys text[];
  is_repeat boolean;
  contacts uuid[];
  awaited integer;
  sent record;
  forms integer := 0;
  messages integer;
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses);
  spared := array_remove(coalesce(spared, '{}'), null);
  perform pg_advisory_xact_lock(hashtextextended('erasure', 0));

  is_repeat := array(select private.hash_secret(unnest(keys)))
    <@ array(select address_hash from private.erased_addresses);
  contacts := array(
    select id
    from public.supporter_contacts
    where id = any ((select private.contacts_known_by(keys))::uuid[])
      and id <> all (spared)
    order by id
    for update
  );
  perform private.remember_erasure(keys, spared);
  if opt_out then
    perform private.opt_out(key) from unnest(keys) as key;
  end if;
  messages := private.erase_messages(keys, contacts);
  awaited := private.erase_waiting_changes(keys, spared);
  perform private.erase_contacts(keys, contacts);

  for sent in select * from private.forms_known_by(keys) where id <> all (spared) loop
    execute format('delete from %s where id = $1', sent.form) using sent.id;
    forms := forms + 1;
  end loop;

  -- Nothing says whose an address in this cache is, so all of it goes.
  delete from private.geocodes where address_hash is not null;

  if not is_repeat or cardinality(contacts) + awaited + forms + messages > 0 then
    insert into public.audit_log (action, details)
    values ('person_erased', jsonb_build_object(
      'contacts', cardinality(contacts) + awaited, 'forms', forms, 'messages', messages
    ));
  end if;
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
          'regn_num', regn_num, 'van_id', van_id, 'first_name', voter.first_name, 'last_name', voter.last_name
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

create or replace function public.get_bulk_sends()
  returns table (
    id uuid,
    sender_name text,
    precincts integer,
    counties text[],
    target_status text,
    created_at timestamp with time zone,
    cancelled_at timestamp with time zone,
    left_out jsonb,
    is_paused boolean,
    waiting bigint,
    sent bigint,
    failed bigint,
    skipped bigint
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
    send.id, private.name_of(sender), send.precincts, send.counties, send.target_status,
    send.created_at, send.cancelled_at, send.left_out,
    is_supporter_mail_paused or full_quota is not null or private.is_on_hold('email'),
    progress.*
  from private.bulk_sends as send
  left join public.profiles as sender on sender.user_id = send.sent_by
  cross join private.mail_state
  cross join lateral (
    select
      count(*) filter (where status = 'queued'),
      count(*) filter (where status = 'sent'),
      count(*) filter (where status = 'failed'),
      count(*) filter (where status in ('skipped', 'opted_out'))
    from public.invitations
    where bulk_send_id = send.id
  ) as progress
  where send.id in (
    (select latest.id from private.bulk_sends as latest order by latest.created_at desc limit 10)
    union
    select bulk_send_id from public.invitations where status = 'queued'
  )
  order by send.created_at desc;
end;
$function$;

create or replace function public.get_deployment_report()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return jsonb_build_object(
    'tables_without_rls', array(
      select oid::regclass::text
      from pg_class
      where relnamespace in ('public'::regnamespace, 'private'::regnamespace)
        and relkind in ('r', 'p')
        and not relrowsecurity
      order by 1
    ),
    'checks_sessions', private.api_checks_sessions(),
    'staff', (select count(*) from public.profiles where role = 'staff'),
    'quizzes', (select count(*) from public.quizzes),
    'demo_accounts', (select count(*) from auth.users where raw_app_meta_data ->> 'demo' = 'true'),
    'sample_rows',
      (select count(*) from public.events where location like '% (sample)')
      + (select count(*) from public.news_articles where publication_name like '% (sample)')
      + (select count(*) from public.supporter_contacts where source like '% (sample)')
      + (select count(*) from private.voters where regn_num like 'SAMPLE-%'),
    'mail', (
      select jsonb_build_object(
        'is_stopped', is_off or held_since is not null,
        'overdue_codes', (
          select count(*)
          from private.messages
          where status = 'waiting'
            and is_code
            and created_at < now() - interval '5 minutes'
        ),
        'last_failure', (
          select reason
          from private.messages
          where status = 'waiting'
            and reason is not null
          order by created_at desc
          limit 1
        )
      )
      from private.mail_state
    ),
    'schedule', private.schedule_report()
  );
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
begin
  perform private.require_permission('figures.read');
  return (
    with knocked as (
      select precinct_id, count(*) as knocked, count(*) filter (where is_canvassed) as canvassed
      from (
        select door_id, bool_or(result = 'canvassed') as is_canvassed
        from private.visits_in(round)
        group by door_id
      ) as visited
      join private.doors as door on door.id = door_id
      group by precinct_id
    ),
    supporting as (
      select precinct_id, array[
        count(*) filter (where support = 1), count(*) filter (where support = 2),
        count(*) filter (where support = 3), count(*) filter (where support = 4),
        count(*) filter (where support = 5)
      ] as support
      from (
        select distinct on (private.person_of(visit)) door_id, support
        from private.visits_in(round) as visit
        where support is not null
          and not exists (select from private.amendments where visit_id = visit.id)
        order by private.person_of(visit), visited_at desc, id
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

create or replace function public.get_sending_holds()
  returns table (
    channel text,
    why jsonb,
    waiting integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('messages.manage');
  return query
  select held.channel, held.why, queue.size
  from (
    select hold.channel, hold.why from private.sending_holds as hold where ended_at is null
    union all
    select 'email', full_quota
    from private.mail_state
    where full_quota is not null
      and not private.is_on_hold('email')
  ) as held
  cross join lateral (
    select count(*)::integer + (
      select count(*)::integer from private.announcement_backlog as backlog where backlog.channel = held.channel
    ) as size
    from private.messages as message
    where (message.status, message.channel) = ('waiting', held.channel)
      and (held.channel = 'text' or private.is_bulk_mail(message.kind, message.channel))
  ) as queue
  where queue.size > 0 or held.why ->> 'cause' <> 'quota'
  order by held.channel;
end;
$function$;

create or replace function public.get_sessions (
  target_user_id uuid default null::uuid
)
  returns table (
    id uuid,
    kind text,
    signed_in_at timestamp with time zone,
    last_used_at timestamp with time zone,
    is_current boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid := coalesce(target_user_id, private.require_user());
begin
  if person is distinct from auth.uid() then
    perform private.require_permission('accounts.read');
  end if;

  return query
  select
    session.id,
    coalesce(device.kind, private.device_kind(session.user_agent)),
    session.created_at,
    greatest(session.created_at, session.updated_at, device.last_synced_at),
    session.id is not distinct from private.current_session()
  from auth.sessions as session
  left join lateral (
    select devices.kind, last_synced_at
    from private.devices
    where (user_id, session_id) = (person, session.id)
    order by last_synced_at desc
    limit 1
  ) as device on true
  where session.user_id = person
  order by 5 desc, 4 desc, 1
  limit 100;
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
    waiting_work integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('figures.read');
  select press_waiting, waiting
  into press_inquiries, inquiries
  from public.count_inbox();

  applications := (select count(*) from public.precinct_captain_applications where status = 'pending');
  unplaced_contacts := (
    select count(*)
    from public.supporter_contacts
    where placement in ('po_box', 'rural_route', 'not_found', 'outside')
      and archived_at is null
  );
  held_contacts := (select count(*) from private.contacts_with_staff);
  held_visits := (select count(*) from private.held_visits);
  waiting_work := (select count(*) from private.waiting_work);
  return next;
end;
$function$;

create or replace function public.get_waiting_work (
  first_row integer,
  row_count integer,
  volunteer_id uuid default null::uuid
)
  returns table (
    id uuid,
    name text,
    lacks text,
    made_at timestamp with time zone,
    address text,
    voter text,
    input jsonb
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('doors.review');
  return query
  select
    work.id, work.name, work.lacks, work.made_at,
    nullif(private.address_of(
      coalesce(door, jsonb_populate_record(null::private.doors, work.input #> '{seen,door}'))
    ), ''),
    coalesce(private.name_of_voter(listed), work.input #>> '{seen,voter}'),
    case when work.lacks <> 'contact' or private.can('contacts.manage') then work.input else '{}' end
  from (
    select *
    from private.waiting_work as own
    where own.user_id is not distinct from volunteer_id
    order by own.made_at desc, own.id
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 1), 100)
  ) as work
  left join private.doors as door
    on door.id = case when work.lacks <> 'contact' then private.door_named_by(work.input) end
  left join private.voters as listed on listed.id = work.about
  order by work.made_at desc, work.id;
end;
$function$;

create or replace function public.get_waiting_work_groups()
  returns table (
    user_id uuid,
    name text,
    items integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('doors.review');
  return query
  select person.user_id, private.name_of(person), waiting.items
  from (select work.user_id, count(*)::integer as items from private.waiting_work as work group by 1) as waiting
  left join public.profiles as person on person.user_id = waiting.user_id
  order by 2, 1;
end;
$function$;

create or replace function public.get_welcome_status()
  returns text
  language sql
  stable
  security definer
  set search_path to ''
  AS $function$
  select status
  from private.messages
  where sender = (select private.require_user())
    and kind = 'welcome';
$function$;

create or replace function public.hand_over_message (
  message_id uuid,
  repeatable_hours integer default null::integer
)
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update private.messages
  set is_handed_over = true
  where id = message_id
    and status = 'waiting'
    and (not is_handed_over or first_tried_at + repeatable_hours * interval '1 hour' > now());
  return found;
end;
$function$;

create or replace function public.has_signed_petition (
  issue text
)
  returns boolean
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  signer public.profiles;
begin
  select * into signer from public.profiles where user_id = (select private.require_user());
  return exists (select from public.issue_petitions where (user_id, issue_id) = (signer.user_id, issue))
    or exists (select from private.repeat_signers where (user_id, issue_id) = (signer.user_id, issue))
    or case
      when signer.email_verified then exists (
        select from public.issue_petitions where (lower(email), issue_id) = (lower(signer.email), issue)
      )
      else exists (
        select
        from public.leads
        where converted_to_user_id = signer.user_id
          and source = 'issue_petition_' || issue
      )
    end;
end;
$function$;

create or replace function public.list_messages (
  first_row integer,
  row_count integer,
  wanted_state text default null::text,
  wanted_channel text default null::text,
  search text default null::text
)
  returns table (
    id uuid,
    kind text,
    channel text,
    recipient text,
    state text,
    reason text,
    attempts integer,
    created_at timestamp with time zone,
    next_try_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  part text;
begin
  perform private.require_permission('messages.manage');
  if char_length(search) > 254 then
    raise sqlstate 'PT400' using message = 'A search can have at most 254 characters.';
  end if;
  part := case
    when search ~ '^[ ()+.0-9-]+$' then private.address_key(regexp_replace(search, '^ *\+1', ''))
    else lower(btrim(search) collate "C")
  end;

  return query
  select
    message.id, message.kind, message.channel, message.recipient,
    private.message_state(message.status, message.delivered_at),
    case
      when message.status <> 'waiting' then message.reason
      when message.channel = 'text' and (select private.is_on_hold('text')) then 'texts_on_hold'
      when is_bulk and (select private.is_on_hold('email')) then 'bulk_mail_on_hold'
      when released.id is not null and is_bulk and full_quota is not null then 'quota'
      when released.id is not null then message.reason
      when held_since is not null then 'held_after_restore'
      when message.is_from_supporter and is_supporter_mail_paused then 'paused'
      else 'sender_unverified'
    end,
    message.attempts, message.created_at,
    case when released.due_at > now() and not (is_bulk and full_quota is not null) then released.due_at end
  from (
    select *, private.is_bulk_mail(stored.kind, stored.channel) as is_bulk
    from private.messages as stored
    where (wanted_state is null or private.message_state(stored.status, stored.delivered_at) = wanted_state)
      and (wanted_channel is null or stored.channel = wanted_channel)
      and (part is null or strpos(stored.recipient, part) > 0)
    order by stored.created_at desc, stored.id
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 0), 1000)
  ) as message
  left join private.released_messages as released on released.id = message.id
  cross join private.mail_state
  order by message.created_at desc, message.id;
end;
$function$;

create or replace function public.preview_erasure (
  addresses text[]
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  keys text[];
  contacts uuid[];
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses);
  contacts := private.contacts_known_by(keys);

  return jsonb_build_object(
    'records', array(
      select to_jsonb(held)
      from (
        select
          id, case when archived_at is null then 'contact' else 'archived_contact' end as kind,
          contact_name as name, contact_email as email, contact_phone_number as phone,
          private.staff_contact(id) ->> 'owner_name' as owner_name
        from public.supporter_contacts
        where id = any (contacts)
        union all
        select
          id, replace(form::text, 'public.', ''),
          coalesce(fields ->> 'name', (fields ->> 'first_name') || ' ' || (fields ->> 'last_name')),
          fields ->> 'email', fields ->> 'phone', null
        from private.forms_known_by(keys)
        union all
        select id, 'waiting_change', name, email, phone, editor_name
        from private.awaited_contacts_known_by(keys)
      ) as held
      order by name, kind, id
    ),
    'consents', (select count(*) from public.contact_consents where contact_id = any (contacts)),
    'edits', (select count(*) from public.contact_history where contact_id = any (contacts)),
    'messages', cardinality(private.messages_to(keys, contacts)),
    'has_opted_out', exists (select from unnest(keys) as key where private.has_opted_out(key)),
    'has_account', exists (select from public.profiles where private.address_key(email) = any (keys))
  );
end;
$function$;

create or replace function public.preview_precinct_invites (
  precinct_ids uuid[],
  target_status text default 'imported'::text
)
  returns table (
    reason text,
    contacts bigint
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  targets uuid[];
begin
  perform private.require_permission('messages.send');
  perform private.check_target_status(target_status);
  -- Given as an argument, the call would be inlined, and made for each contact.
  targets := private.current_precincts(precinct_ids);
  return query
  select obstacle, count(*)
  from private.bulk_audience(targets, target_status)
  group by obstacle
  order by count(*) desc, obstacle;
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

  perform private.place_contacts(array(
    select id from public.supporter_contacts where placement <> 'waiting'
  ));
  perform private.match_labels(array(select id from private.precinct_labels));
  perform private.place_doors(array(select id from private.doors));
  -- A county's captain gains and loses precincts with no change to the appointment.
  perform private.raise_sync_epoch(user_id) from public.precinct_captains where county is not null;
  return retired;
end;
$function$;

create or replace function public.recognize_device (
  device_key text
)
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid := (private.lock_own_profile()).user_id;
  -- With the password's hash in it, so that a new password forgets every device.
  hash bytea := (
    select private.hash_secret(device_key || encrypted_password) from auth.users where id = person
  );
  oldest constant timestamptz := now() - interval '90 days';
  code_given_at timestamptz := now();
begin
  if (char_length(device_key) between 32 and 200) is not true then
    raise sqlstate 'PT400' using message = 'device_key must have 32 to 200 characters.';
  elsif not private.takes_code(person) then
    return true;
  elsif private.needs_code() then
    select max(confirmed_at)
    into code_given_at
    from private.confirmed_sessions
    where (user_id, device_hash) = (person, hash)
      and confirmed_at > oldest;
    if code_given_at is null then
      return false;
    end if;
  end if;

  insert into private.confirmed_sessions (session_id, user_id, confirmed_at, device_hash)
  values (private.current_session(), person, code_given_at, hash)
  on conflict (session_id) do update
  set device_hash = hash;

  delete from private.confirmed_sessions
  where user_id = person
    and (device_hash = hash or confirmed_at <= oldest)
    and not exists (select from auth.sessions where id = session_id);
  return true;
end;
$function$;

create or replace function public.record_delivery (
  message_id uuid,
  outcome text,
  why text default null::text,
  retry_after_seconds integer default null::integer,
  is_in_doubt boolean default false
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  asked_for timestamptz := now() + retry_after_seconds * interval '1 second';
  message private.messages;
  longest_wait interval;
  patience interval;
begin
  -- Everything locks this first, and then a message.
  perform from private.mail_state for update;
  select * into message from private.messages where id = message_id for update;
  longest_wait := case when message.is_code then '1 minute' else '1 hour' end;
  patience := case when message.is_code then '1 day' else '3 days' end;

  update private.mail_state
  set
    last_bulk_at = case when message.is_code then last_bulk_at else now() end,
    provider_resumes_at =
      greatest(provider_resumes_at, case message.channel when 'email' then asked_for end),
    texts_resume_at = greatest(texts_resume_at, case message.channel when 'text' then asked_for end)
  where is_only_row;

  -- Twilio's report came first, and put it back: see return_text.
  if message.channel = 'text' and message.first_tried_at is null then
    return;
  end if;
  if message.channel = 'email' and outcome <> 'sent' and why is distinct from 'unconfirmed' then
    perform private.tally_mail(-1);
  end if;

  if outcome = 'opted_out' then
    perform private.opt_out(message.recipient);
  elsif outcome = 'hold' then
    perform private.hold_sending(message.channel, jsonb_build_object('cause', 'provider', 'code', why));
  end if;

  if outcome not in ('retry', 'hold') then
    perform private.settle_message(message_id, outcome, why);
  elsif outcome = 'retry'
    and greatest(message.first_tried_at, private.last_resumed(message.channel)) + patience < now()
  then
    perform private.settle_message(message_id, 'failed', why);
  else
    update private.messages
    set
      reason = why,
      is_handed_over = is_in_doubt,
      due_at = coalesce(
        asked_for,
        now() + least(interval '5 seconds' * 2 ^ least(attempts - 1, 10), longest_wait)
      )
    where id = message_id
      and status = 'waiting';
  end if;

  perform private.forget_old_messages();
end;
$function$;

create or replace function public.record_email_event (
  event_id text,
  event text,
  recipient text,
  message_id uuid default null::uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if not private.is_new_event(event_id) then
    return;
  end if;
  -- The dispatchers' lock, so that reports at one moment count each other.
  perform from private.mail_state for update;

  case event
    when 'delivered' then
      perform private.learn_fate(message_id, 'delivered', null);
    when 'failed' then
      perform private.learn_fate(message_id, 'failed', 'undelivered');
    when 'bounced' then
      perform private.learn_fate(message_id, 'failed', 'bounced');
      perform private.show_bounce(message_id);
      update private.addresses
      set bounced_at = now()
      where address = private.address_key(recipient);
    when 'complained' then
      perform private.learn_fate(message_id, 'delivered', 'complained');
      perform private.opt_out(recipient);
  end case;
end;
$function$;

create or replace function public.record_mail_usage (
  used_today integer default null::integer
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update private.mail_state set is_on_free_plan = used_today is not null where is_only_row;
  perform private.tally_mail(greatest(used_today - private.mail_used('1 day'), 0));
end;
$function$;

create or replace function public.record_text_status (
  message_id uuid,
  fate text,
  why text default null::text,
  attempt integer default null::integer
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  message private.messages;
begin
  perform from private.mail_state for update;
  select * into message from private.messages where id = message_id for update;
  -- A late or repeated report on a try that was returned must neither lose the text nor double it.
  if not found or not message.is_handed_over or attempt <> message.attempts then
    return;
  elsif fate <> 'returned' then
    perform private.learn_fate(message_id, fate, why);
  elsif message.status in ('waiting', 'sent') and message.delivered_at is null
    or message.reason = 'unconfirmed'
  then
    perform private.return_text(message, why);
  end if;
end;
$function$;

create or replace function public.resume_sending (
  channel text
)
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('messages.manage');
  end if;
  update private.sending_holds as hold
  set ended_at = now()
  where hold.channel = resume_sending.channel
    and ended_at is null;
  if not found then
    return false;
  end if;
  insert into public.audit_log (action, details)
  values ('sending_resumed', jsonb_build_object('channel', channel, 'by_command', auth.uid() is null));
  return true;
end;
$function$;

create or replace function public.save_article (
  article_id uuid,
  title text,
  url text,
  publication_name text,
  featured_quote text,
  published_date date default null::date,
  seen jsonb default null::jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_variable
declare
  stored public.news_articles;
  changes jsonb;
  clash text := 'This article has been changed since you began.';
begin
  perform private.require_permission('content.edit');
  if article_id is null then
    raise sqlstate 'PT400' using message = 'An article needs an id.';
  end if;
  perform pg_advisory_xact_lock(hashtextextended('article ' || article_id, 0));

  select * into stored from public.news_articles where id = article_id for update;
  if not found and seen <> '{}' then
    raise sqlstate 'PT409' using message = 'This article has been removed since you began.';
  elsif not found then
    insert into public.news_articles (id, title, url, publication_name, featured_quote, published_date)
    values (article_id, title, url, publication_name, featured_quote, published_date);
    return;
  end if;

  if seen is null and stored.sole_author = auth.uid() then
    seen := to_jsonb(stored);
  elsif seen is null then
    seen := '{}';
    clash := 'This could replace a colleague''s words. Update the app, or in a script pass `seen`: '
      'the article as you read it.';
  end if;
  select coalesce(jsonb_object_agg(key, value), '{}')
  into changes
  from jsonb_each_text(jsonb_build_object(
    'title', title, 'url', url, 'publication_name', publication_name,
    'featured_quote', featured_quote, 'published_date', published_date
  ))
  where value is distinct from seen ->> key
    and value is distinct from to_jsonb(stored) ->> key;

  if exists (
    select from jsonb_object_keys(changes) as key where to_jsonb(stored) ->> key is distinct from seen ->> key
  ) then
    raise sqlstate 'PT409' using message = clash;
  elsif changes <> '{}' and stored.sole_author <> auth.uid() then
    stored.sole_author := null;
  end if;

  stored := jsonb_populate_record(stored, changes);
  update public.news_articles
  set (title, url, publication_name, featured_quote, published_date, sole_author) = (
    stored.title, stored.url, stored.publication_name, stored.featured_quote, stored.published_date,
    stored.sole_author
  )
  where id = article_id;
end;
$function$;

create or replace function public.save_round (
  target_round_id uuid,
  round_name text,
  round_criteria jsonb,
  target_precinct_id uuid default null::uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  perform private.check_criteria(round_criteria);
  if target_round_id is null or round_name is null or private.is_blank(round_name)
    or char_length(round_name) > 60
  then
    raise sqlstate 'PT400' using message = 'A round needs an id, and a name of at most 60 characters.';
  elsif private.current_precinct(target_precinct_id) is distinct from target_precinct_id then
    raise sqlstate 'PT404' using message = 'There is no such precinct.';
  end if;

  -- Whoever saves second sees the first one's round.
  perform pg_advisory_xact_lock(hashtextextended('round names', 0));
  if private.is_round_name_taken(round_name, target_round_id, target_precinct_id) then
    raise sqlstate 'PT409' using message = 'There is already a round with that name.';
  end if;

  insert into private.rounds as earlier (id, name, criteria, precinct_id)
  values (target_round_id, round_name, round_criteria, target_precinct_id)
  on conflict (id) do update
  set name = excluded.name, criteria = excluded.criteria
  where earlier.precinct_id is not distinct from excluded.precinct_id;
  if not found then
    raise sqlstate 'PT403' using message = 'That round is not this precinct''s to change.';
  end if;
end;
$function$;

create or replace function public.save_script (
  content jsonb,
  seen integer
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  fault text;
  asked jsonb;
  latest integer;
  same integer;
begin
  perform private.require_permission('scripts.edit');
  fault := private.script_fault(content);
  if fault is not null then
    raise sqlstate 'PT400' using message = fault;
  end if;
  asked := to_jsonb(array(
    select jsonb_build_object('text', value -> 'text', 'choices', value -> 'choices')
    from jsonb_array_elements(content -> 'questions')
  ));

  perform pg_advisory_xact_lock(hashtextextended('script', 0));
  latest := (select coalesce(max(version), 0) from private.scripts);

  -- Nothing has changed, or this is a repeat of a save that a colleague's has since followed.
  select max(version) into same
  from private.scripts
  where (opening, questions) = (content ->> 'opening', asked)
    and (version = latest or version - 1 = seen and written_by = auth.uid());
  if same is not null then
    return same;
  elsif seen is distinct from latest then
    raise sqlstate 'PT409' using message = 'Another version has been saved since you began.';
  end if;

  insert into private.scripts (id, version, opening, questions)
  values (
    private.lasting_id(format('script %s %s', latest + 1, asked), private.campaign_secret()),
    latest + 1, content ->> 'opening', asked
  );
  return latest + 1;
end;
$function$;

create or replace function public.send_sign_in_code()
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  profile public.profiles := private.lock_own_profile();
  wait integer := (
    select ceil(60 - extract(epoch from now() - made_at))
    from private.sign_in_codes
    where user_id = profile.user_id
  );
  other_way constant text := 'Whoever runs the campaign''s server can give you one.';
begin
  if not private.needs_code() then
    raise sqlstate 'PT409' using message = 'This device needs no code.';
  elsif (select is_off from private.mail_state) then
    raise sqlstate 'PT409' using message = 'E-mail is off, so no code can be sent. ' || other_way;
  elsif wait > 0 then
    raise sqlstate 'PT429' using message =
      format('A code was made a moment ago. You can ask for another in %s s.', wait);
  elsif public.count_use('sign-in code', profile.user_id::text, 10, 86400) > 0 then
    raise sqlstate 'PT429' using message = 'That was the last code for today. ' || other_way;
  end if;

  perform private.queue_email(
    'sign-in',
    profile.email,
    jsonb_build_object('code', private.replace_sign_in_code(profile.user_id))
  );
end;
$function$;

create or replace function public.session_needs_code (
  target_user_id uuid,
  target_session_id uuid default null::uuid
)
  returns boolean
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  if not private.takes_code(target_user_id) or exists (
    select
    from private.confirmed_sessions
    where (session_id, user_id) = (target_session_id, target_user_id)
  ) then
    return false;
  end if;
  return not exists (
    select
    from auth.users
    where id = target_user_id
      and (
        raw_app_meta_data ->> 'demo' = 'true'
        or private.is_invited_sign_up(id, created_at, target_session_id)
      )
  );
end;
$function$;

create or replace function public.settle_waiting_work (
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
  ids uuid[];
  work private.waiting_work;
  uncounted integer;
  settled integer;
begin
  perform private.begin_account_change('doors.review', volunteer_id);
  ids := array(select id from private.waiting_work where user_id is not distinct from volunteer_id for update);
  if accept is null then
    raise sqlstate 'PT400' using message = 'Choose whether to accept this work.';
  elsif ids = '{}' then
    raise sqlstate 'PT409' using message = 'None of this work is waiting any more.';
  elsif cardinality(ids) is distinct from seen then
    raise sqlstate 'PT409' using message = 'This work has changed. Look it over again.';
  end if;

  uncounted := (select count(*) from private.waiting_work where id = any (ids) and lacks <> 'script');
  if accept then
    update private.waiting_work set is_accepted = true where id = any (ids) and name = 'visit.record';
    for work in select * from private.waiting_work where id = any (ids) and is_accepted order by made_at loop
      perform private.try_to_attach(work);
    end loop;
  else
    delete from private.waiting_work where id = any (ids);
  end if;

  settled := case
    when accept then uncounted - (select count(*) from private.waiting_work where id = any (ids) and lacks <> 'script')
    else cardinality(ids)
  end;
  insert into public.audit_log (action, details)
  values ('waiting_work_settled', jsonb_build_object(
    'user_id', volunteer_id, 'items', settled, 'is_accepted', accept
  ));
  return settled;
end;
$function$;

create or replace function public.start_bulk_send (
  send_id uuid,
  sender uuid,
  precinct_ids uuid[],
  target_status text,
  words text,
  for_campaign uuid default null::uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  targets uuid[] := private.current_precincts(precinct_ids);
  send private.bulk_sends;
begin
  perform private.check_target_status(target_status);
  perform private.require_verified_sender(sender);
  -- One at a time, so that the second sees whom the first has queued.
  perform pg_advisory_xact_lock(hashtextextended('bulk send', 0));

  select * into send from private.bulk_sends where id = send_id;
  if found then
    return jsonb_build_object('id', send.id, 'queued', send.queued, 'leftOut', send.left_out);
  elsif for_campaign is not null and not exists (
    select from public.precinct_invite_campaigns where id = for_campaign and campaign_status = 'active'
  ) then
    raise sqlstate 'PT400' using message = 'That campaign has ended.';
  end if;

  insert into private.bulk_sends (id, precincts, counties, target_status, sent_by)
  values (
    send_id,
    cardinality(targets),
    array(select distinct county from public.precincts where id = any (targets) order by 1),
    target_status,
    sender
  );

  with audience as (
    select * from private.bulk_audience(targets, target_status)
  ),
  newest_campaigns as (
    select distinct on (target) target, id
    from public.precinct_invite_campaigns, unnest(private.current_precincts(target_precincts)) as target
    where campaign_status = 'active'
      and coalesce(message_template, words) = words
    order by target, created_at desc
  ),
  queued as (
    insert into public.invitations (contact_id, invited_by, kind, message, bulk_send_id, campaign_id)
    select contact_id, sender, kind, words, send_id, coalesce(for_campaign, newest_campaigns.id)
    from audience
    left join newest_campaigns on target = precinct_id
    where obstacle is null
    on conflict do nothing
    returning id
  )
  update private.bulk_sends
  set
    queued = (select count(*) from queued),
    left_out = (
      select coalesce(jsonb_object_agg(obstacle, count), '{}')
      from (select obstacle, count(*) from audience where obstacle is not null group by 1) as reasons
    )
  where id = send_id
  returning * into send;

  if send.queued = 0 then
    raise sqlstate 'PT400' using message = 'No uninvited contacts found in selected precincts';
  end if;

  -- Which makes each take stock again.
  update public.precinct_invite_campaigns
  set target_precincts = target_precincts
  where id in (select campaign_id from public.invitations where bulk_send_id = send_id);

  insert into public.audit_log (action, details, done_by)
  values ('bulk_invitations_sent', jsonb_build_object('id', send_id, 'count', send.queued), sender);
  return jsonb_build_object('id', send.id, 'queued', send.queued, 'leftOut', send.left_out);
end;
$function$;

create or replace function public.sync_keys (
  labels text[] default '{}'::text[]
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  caller constant uuid := private.require_user();
  label constant text := gen_random_uuid();
  profile public.profiles;
begin
  select * into profile from public.profiles where user_id = caller;
  if not found then
    raise sqlstate 'PT401' using message = 'This account no longer exists.';
  end if;

  return jsonb_build_object(
    'label', label,
    'key', private.log_key(caller, label),
    'keys', case when not private.is_deactivated(caller) then private.log_keys(caller, labels) end,
    'ticket', private.account_ticket(caller, profile.email, floor(extract(epoch from profile.created_at))::text),
    'day', floor(extract(epoch from now()) / 86400)
  );
end;
$function$;

create or replace function public.sync_pull (
  tables text[],
  cursor jsonb default null::jsonb,
  page_size integer default 2000,
  device text default null::text,
  afresh text[] default null::text[]
)
  returns jsonb
  language plpgsql
  set search_path to ''
  AS $function$
declare
  page jsonb;
begin
  perform private.require_user();
  if tables is null or cardinality(tables) > 100 then
    raise sqlstate 'PT400' using message = 'tables must list at most 100 names.';
  elsif not afresh <@ tables or cardinality(afresh) > 100 then
    raise sqlstate 'PT400' using message = 'afresh can name only what is in tables.';
  elsif char_length(device) > 40 then
    raise sqlstate 'PT400' using message = 'device can have at most 40 characters.';
  end if;

  if afresh <> '{}' then
    cursor := private.forgetting(cursor, afresh);
  end if;
  perform private.apply_waiting_work();
  page := private.pull_page(tables, cursor, page_size);
  if page ? 'deactivated' then
    perform private.forget_own_device(device);
  elsif page -> 'more' = 'false' then
    perform private.note_sync(device);
  end if;
  -- The phone's own clock cannot be trusted to date its work, or to say when its replay log has had its time.
  return page || jsonb_build_object(
    'day', floor(extract(epoch from now()) / 86400),
    'time', floor(extract(epoch from clock_timestamp()) * 1000)
  );
end;
$function$;

create or replace function public.sync_push (
  mutations jsonb,
  generation text default null::text,
  shapes jsonb default null::jsonb
)
  returns jsonb
  language plpgsql
  set search_path to ''
  AS $function$
declare
  caller uuid := private.require_user();
  results jsonb;
begin
  if shapes <> '[]' then
    mutations := private.unpack(mutations, shapes);
  end if;
  perform private.check_batch(mutations);
  -- These may build on what a restore has undone, which the phone must send again first.
  if generation <> private.generation() then
    return jsonb_build_object('generation', private.generation());
  end if;
  -- Without this, a deleted account's live token would see all its work refused.
  if private.account_created_at() is null then
    raise sqlstate 'PT401' using message = 'This account no longer exists.';
  end if;

  -- A retry waits for the slow request that it repeats, and one person's two phones
  -- cannot deadlock on the same contacts.
  perform private.lock_pushes_of(caller);
  perform private.forget_wiped_work(mutations);
  mutations := private.dated(mutations);
  perform private.apply_waiting_work();
  if private.is_deactivated(caller) then
    perform private.begin_late_work(mutations);
  end if;

  -- More than 64 sub-transactions slow all of Postgres, so the batch is tried whole first.
  begin
    results := private.apply_batch(mutations, isolate => false);
  exception
    when others or assert_failure then
      if private.is_passing_trouble(sqlstate) then
        raise;
      end if;
      results := private.apply_batch(mutations, isolate => true);
  end;

  if private.is_taking_late_work() then
    perform private.end_late_work();
  end if;
  perform private.apply_waiting_work();
  return results;
end;
$function$;

create or replace function public.tally_script (
  script uuid
)
  returns table (
    question integer,
    choice integer,
    answers integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
begin
  perform private.require_permission('figures.read');
  return query
  select latest.question, latest.choice, count(*)::integer
  from (
    select distinct on (person, given.question) given.question, given.choice
    from private.standing_answers as given
    where script_id = script
    order by person, given.question, visited_at desc, visit_id
  ) as latest
  group by 1, 2
  order by 1, 2;
end;
$function$;

alter table "private"."confirmed_sessions"
  add constraint "confirmed_sessions_user_id_fkey" foreign key (user_id)
    references public.profiles(user_id) on delete cascade;

alter table "private"."held_visits"
  add constraint "visit_amends_are_valid" check (((cardinality(amends) <= 100) AND
CASE
    WHEN (array_ndims(amends) > 1) THEN false
    ELSE (array_position(amends, NULL::uuid) IS NULL)
END));

alter table "private"."held_visits"
  add constraint "visit_answers_are_valid"
    check (((answers)::text ~ '^\[((null|[0-9]{1,3})(, (null|[0-9]{1,3}))*)?\]$'::text));

alter table "private"."held_visits"
  add constraint "visit_follow_up_is_known"
    check
    (((follow_ups <@ ARRAY['yard_sign'::text, 'volunteer'::text]) AND (array_ndims(follow_ups) =
    1)));

alter table "private"."invitation_codes"
  add constraint "invitation_codes_used_by_fkey" foreign key (used_by)
    references public.profiles(user_id) on delete set null;

alter table "private"."messages"
  add constraint "messages_kind_check"
    check
    ((kind = ANY (ARRAY['verification'::text, 'password-reset'::text, 'sign-in'::text,
    'welcome'::text,
    'newsletter'::text,
    'campaign-update'::text,
    'invitation'::text,
    'reminder'::text,
    'issue'::text,
    'quiz'::text,
    'team-invitation'::text,
    'application-decision'::text, 'press-inquiry'::text, 'sending-paused'::text])));

alter table "private"."repeat_signers"
  add constraint "repeat_signers_user_id_fkey" foreign key (user_id) references auth.users(id)
    on delete cascade;

alter table "private"."scripts"
  add constraint "scripts_questions_check"
    check
    ((questions = jsonb_path_query_array(questions,
    'strict $[*]?((@."text".type() == "string" && @."choices".type() == "array") && !(exists (@."choices"[*]?(@.type() != "string"))))'::jsonpath, silent => true)));

alter table "private"."sign_in_codes"
  add constraint "sign_in_codes_user_id_fkey" foreign key (user_id)
    references public.profiles(user_id) on delete cascade;

alter table "private"."sync_setbacks"
  add constraint "sync_setbacks_user_id_fkey" foreign key (user_id) references auth.users(id)
    on delete cascade;

alter table "private"."turf_doors"
  add constraint "turf_doors_voter_ids_check"
    check ((array_position(voter_ids, NULL::uuid) IS NULL));

alter table "private"."visits"
  add constraint "visit_amends_are_valid" check (((cardinality(amends) <= 100) AND
CASE
    WHEN (array_ndims(amends) > 1) THEN false
    ELSE (array_position(amends, NULL::uuid) IS NULL)
END));

alter table "private"."visits"
  add constraint "visit_answers_are_valid"
    check (((answers)::text ~ '^\[((null|[0-9]{1,3})(, (null|[0-9]{1,3}))*)?\]$'::text));

alter table "private"."visits"
  add constraint "visit_follow_up_is_known"
    check
    (((follow_ups <@ ARRAY['yard_sign'::text, 'volunteer'::text]) AND (array_ndims(follow_ups) =
    1)));

alter table "private"."waiting_work"
  add constraint "waiting_work_user_id_fkey" foreign key (user_id)
    references public.profiles(user_id) on delete set null;

alter table "public"."maps"
  add constraint "maps_bounds_check"
    check (((bounds)::text ~ '^\[-?[0-9.]+(, -?[0-9.]+){3}\]$'::text));

create view "phone"."precincts" with (security_invoker=true) AS  SELECT precincts.id,
    precincts.sync_stamp,
    precincts.pctid_txt,
    precincts.name,
    precincts.county,
    (precincts.id = ANY (( SELECT private.captained_precincts() AS captained_precincts)::uuid[])) AS is_captain,
    settings.priority_level,
    settings.notes,
    to_jsonb(COALESCE(former.former_ids, '{}'::uuid[])) AS former_ids,
    to_jsonb(ARRAY( SELECT zip_code_precincts.zip_code
           FROM public.zip_code_precincts
          WHERE (zip_code_precincts.precinct_id = precincts.id)
          ORDER BY zip_code_precincts.zip_code)) AS zip_codes
   FROM ((public.precincts
     LEFT JOIN private.managed_settings() settings(id, priority_level, notes) USING (id))
     LEFT JOIN private.former_ids() former(id, former_ids) USING (id));

create view "phone"."profiles" with (security_invoker=true) AS  SELECT user_id AS id,
    sync_stamp,
    first_name,
    last_name,
    email,
    avatar_url,
    role,
    email_verified,
    private.iso_time(email_verified_at) AS email_verified_at,
    ( SELECT private.needs_code() AS needs_code) AS needs_code
   FROM public.profiles
  WHERE (user_id = ( SELECT auth.uid() AS uid));

create view "phone"."scripts" with (security_invoker=true) AS  SELECT id,
    sync_stamp,
    version,
    opening,
    questions,
    ( SELECT COALESCE(jsonb_object_agg(earlier.id, earlier.questions), '{}'::jsonb) AS "coalesce"
           FROM private.scripts earlier
          WHERE (earlier.version < script.version)) AS earlier_questions
   FROM private.scripts script
  WHERE (version = ( SELECT max(scripts.version) AS max
           FROM private.scripts));

create or replace function phone.scripts_window()
  returns uuid
  language sql
  stable
RETURN (select scripts.id from phone.scripts);

create view "phone"."turf_doors" with (security_invoker=true) AS  SELECT entry.id,
    entry.sync_stamp,
    entry.turf_id,
    entry.door_id,
    entry."position",
    (entry.voter_ids = '{}'::uuid[]) AS is_for_anyone,
    described.house_number,
    described.street,
    described.unit,
    described.city,
    described.zip_code,
    described.longitude,
    described.latitude,
    described.is_do_not_walk,
    described.people,
    COALESCE((entry.added_by = ( SELECT auth.uid() AS uid)), false) AS is_mine
   FROM private.turf_doors entry,
    LATERAL private.describe_door(entry.*) described(house_number, street, unit, city, zip_code, longitude, latitude, is_do_not_walk, people);

create view "phone"."visits" with (security_invoker=true) AS  SELECT id,
    sync_stamp,
    turf_id,
    turf_door_id,
    door_id,
    voter_id,
    result,
    support,
    left_literature,
    follow_ups,
    script_id,
    answers,
    note,
    private.iso_time(visited_at) AS visited_at,
    COALESCE((visited_by = ( SELECT auth.uid() AS uid)), false) AS is_mine,
    is_unlisted,
    amends
   FROM ( SELECT visits.id,
            visits.turf_id,
            visits.turf_door_id,
            visits.door_id,
            visits.voter_id,
            visits.result,
            visits.support,
            visits.left_literature,
            visits.follow_ups,
            visits.script_id,
            visits.answers,
            visits.note,
            visits.visited_by,
            visits.visited_at,
            visits.received_at,
            visits.sync_stamp,
            visits.is_unlisted,
            visits.amends
           FROM private.visits
        UNION ALL
         SELECT own_waiting_visits.id,
            own_waiting_visits.turf_id,
            own_waiting_visits.turf_door_id,
            own_waiting_visits.door_id,
            own_waiting_visits.voter_id,
            own_waiting_visits.result,
            own_waiting_visits.support,
            own_waiting_visits.left_literature,
            own_waiting_visits.follow_ups,
            own_waiting_visits.script_id,
            own_waiting_visits.answers,
            own_waiting_visits.note,
            own_waiting_visits.visited_by,
            own_waiting_visits.visited_at,
            own_waiting_visits.received_at,
            own_waiting_visits.sync_stamp,
            own_waiting_visits.is_unlisted,
            own_waiting_visits.amends
           FROM private.own_waiting_visits() own_waiting_visits(id, turf_id, turf_door_id, door_id, voter_id, result, support, left_literature, follow_ups, script_id, answers, note, visited_by, visited_at, received_at, sync_stamp, is_unlisted, amends)) visit;

create view "private"."amendments" with (security_invoker=true) AS  SELECT earlier.id AS visit_id,
    later.id AS later_id,
    later.script_id AS later_script_id,
    (NOT (later.visited_by IS DISTINCT FROM earlier.visited_by)) AS is_own
   FROM (private.visits later
     JOIN private.visits earlier ON (((earlier.door_id = later.door_id) AND (earlier.id = ANY (later.amends)))))
  WHERE ((later.amends IS NOT NULL) AND ((earlier.result = 'canvassed'::text) AND (later.result = 'canvassed'::text)) AND (earlier.id <> later.id) AND (NOT ((earlier.voter_id IS DISTINCT FROM later.voter_id) OR (earlier.turf_id IS DISTINCT FROM later.turf_id))));

create view "private"."inbox" with (security_invoker=true) AS  SELECT form_items.form,
    form_items.kind,
    form_items.id,
    form_items.created_at,
    form_items.status,
    form_items.owner_id,
    form_items.is_waiting,
    form_items.fields
   FROM private.form_items
UNION ALL
 SELECT 'door_follow_ups'::text AS form,
    item.kind,
    item.id,
    item.created_at,
    item.status,
    item.owner_id,
    (item.status <> 'done'::text) AS is_waiting,
    private.describe_follow_up(item.id) AS fields
   FROM private.door_follow_ups item
  WHERE ((item.status = 'done'::text) OR (EXISTS ( SELECT
           FROM private.follow_up_reports report
          WHERE ((report.follow_up_id = item.id) AND (NOT (EXISTS ( SELECT
                   FROM private.amendments
                  WHERE (amendments.visit_id = report.visit_id))))))));

create view "private"."open_invitation_codes" with (security_invoker=true) AS  SELECT id,
    code_hash,
    role,
    invited_by,
    message_id,
    created_at,
    expires_at,
    used_at,
    revoked_at,
    used_by
   FROM private.invitation_codes
  WHERE ((used_at IS NULL) AND (revoked_at IS NULL) AND (expires_at > now()));

create view "private"."released_messages" with (security_invoker=true) AS  SELECT message.id,
    message.is_code,
    GREATEST(message.due_at,
        CASE message.channel
            WHEN 'text'::text THEN mail_state.texts_resume_at
            ELSE mail_state.provider_resumes_at
        END,
        CASE
            WHEN private.is_bulk_mail(message.kind, message.channel) THEN (mail_state.full_quota_seen_at + '00:05:00'::interval)
            ELSE NULL::timestamp with time zone
        END) AS due_at
   FROM ((private.messages message
     LEFT JOIN public.profiles sender ON ((sender.user_id = message.sender)))
     CROSS JOIN private.mail_state)
  WHERE ((message.status = 'waiting'::text) AND (message.is_code OR (sender.email_verified IS NOT FALSE)) AND (NOT (message.is_from_supporter AND mail_state.is_supporter_mail_paused)) AND (NOT ((message.channel = 'text'::text) AND ( SELECT private.is_on_hold('text'::text) AS is_on_hold))) AND (NOT (private.is_bulk_mail(message.kind, message.channel) AND ( SELECT private.is_on_hold('email'::text) AS is_on_hold))) AND ((mail_state.held_since IS NULL) OR (message.is_code AND (message.created_at > mail_state.held_since))));

create view "private"."standing_answers" with (security_invoker=true) AS  SELECT visit.id AS visit_id,
    private.person_of(visit.*) AS person,
    visit.script_id,
    visit.visited_at,
    ((answer.place)::integer - 1) AS question,
    (answer.chosen)::integer AS choice
   FROM (private.visits visit
     CROSS JOIN LATERAL jsonb_array_elements_text(visit.answers) WITH ORDINALITY answer(chosen, place))
  WHERE ((answer.chosen IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM ((private.amendments
             JOIN private.scripts later ON ((later.id = amendments.later_script_id)))
             CROSS JOIN LATERAL jsonb_array_elements(later.questions) asked_again(value))
          WHERE ((amendments.visit_id = visit.id) AND (asked_again.value = ( SELECT (scripts.questions -> ((answer.place)::integer - 1))
                   FROM private.scripts
                  WHERE (scripts.id = visit.script_id))))))));

create view "private"."standing_visits" with (security_invoker=true) AS  SELECT id,
    turf_id,
    door_id,
    voter_id,
    result,
    support,
    follow_ups,
    visited_at
   FROM private.visits visit
  WHERE (NOT (EXISTS ( SELECT
           FROM private.amendments
          WHERE (amendments.visit_id = visit.id))));

create view "private"."walkable_people" with (security_invoker=true) AS  SELECT door.id AS door_id,
    door.precinct_id,
    voter.id AS voter_id,
    COALESCE(voter.party, 'none'::text) AS party,
    COALESCE(voter.tags, '{}'::text[]) AS tags,
    COALESCE(( SELECT (standing_visits.support)::text AS support
           FROM private.standing_visits
          WHERE ((standing_visits.support IS NOT NULL) AND ((standing_visits.voter_id = voter.id) OR ((voter.id IS NULL) AND (standing_visits.door_id = door.id))))
          ORDER BY standing_visits.visited_at DESC, standing_visits.id
         LIMIT 1), 'none'::text) AS support,
    COALESCE(( SELECT visits.result
           FROM private.visits
          WHERE ((visits.door_id = door.id) AND ((visits.voter_id = voter.id) OR ((visits.voter_id IS NULL) AND ((voter.id IS NULL) OR (NOT private.is_with_someone_else(visits.voter_id, visits.result, visits.is_unlisted))))))
          ORDER BY visits.visited_at DESC, visits.id
         LIMIT 1), 'none'::text) AS last_result
   FROM (private.doors door
     LEFT JOIN private.voters voter ON ((voter.door_id = door.id)))
  WHERE ((NOT (EXISTS ( SELECT
           FROM private.closed_doors
          WHERE (closed_doors.door_id = door.id)))) AND
        CASE
            WHEN (voter.id IS NULL) THEN (EXISTS ( SELECT
               FROM private.turf_doors
              WHERE ((turf_doors.door_id = door.id) AND turf_doors.is_added)))
            ELSE ((NOT voter.has_voted) AND COALESCE(( SELECT ((visits.result <> 'deceased'::text) AND ((visits.result <> 'moved'::text) OR (visits.door_id <> door.id)))
               FROM private.visits
              WHERE (((visits.voter_id = voter.id) AND (visits.result = ANY (ARRAY['moved'::text, 'deceased'::text, 'canvassed'::text, 'refused'::text]))) OR ((visits.door_id = door.id) AND (visits.voter_id IS NULL) AND (visits.result = ANY (ARRAY['moved'::text, 'deceased'::text])) AND (NOT private.is_with_someone_else(visits.voter_id, visits.result, visits.is_unlisted)) AND (EXISTS ( SELECT
                       FROM private.turf_doors
                      WHERE ((turf_doors.id = visits.turf_door_id) AND (voter.id = ANY (turf_doors.voter_ids)))))))
              ORDER BY visits.visited_at DESC, visits.id
             LIMIT 1), true))
        END);

create index confirmed_sessions_user_id_idx on private.confirmed_sessions using btree (user_id);

create unique index one_hold_at_a_time on private.sending_holds using btree (channel)
  where (ended_at is null);

create index sync_receipts_user_id_sender_turn_idx on private.sync_receipts
  using btree (user_id, sender, turn)
  where (sender is not null);

create index visits_door_id_idx on private.visits using btree (door_id)
  where (amends is not null);

create index waiting_work_user_id_idx on private.waiting_work using btree (user_id);

create trigger note_sign_up
  before insert on auth.users
  for each STATEMENT
  execute function private.note_sign_up();

create trigger note_change
  after update of opted_out_at on private.addresses
  for each row
  execute function private.note_change('address');

create trigger note_change
  after delete or update of session_id,
    user_id, confirmed_at, device_hash on private.confirmed_sessions
  for each row
  execute function private.note_change('session_id');

create trigger note_change
  after delete or update of contact_id,
    ticket, spot, zip_code, problem, due_at, needs_geocoder, attempts on private.contact_homes
  for each row
  execute function private.note_change('contact_id');

create trigger note_change
  after delete or update of id,
    kind, about, status, created_at, done_at, owner_id on private.door_follow_ups
  for each row
  execute function private.note_change('id');

create trigger note_change
  after update of house_number,
    street, unit, city, zip_code, longitude, latitude, located_by on private.doors
  for each row
  when
    ((((new.located_by = 'pin'::text) AND ((old.longitude IS DISTINCT FROM new.longitude) OR
    (old.latitude IS DISTINCT FROM new.latitude))) OR
    ((old.house_number <> new.house_number) OR (old.street <> new.street) OR (old.unit <> new.unit)
    OR (old.city <> new.city)) OR ((old.zip_code <> new.zip_code) AND (new.label_id IS NULL))))
  execute function private.note_change('id');

create trigger note_deletion
  after delete on private.doors
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of user_id, token_hash, accepted_at on private.early_acceptances
  for each row
  execute function private.note_change('user_id');

create trigger note_change
  after delete or update of contact_id, event_id on private.early_sign_ups
  for each row
  execute function private.note_change('contact_id');

create trigger note_change
  after update of row_id, field, made_at on private.field_times
  for each row
  execute function private.note_change('row_id', 'field');

create trigger note_change
  after delete or update of id, successor_id on private.former_contacts
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of contact_id on private.held_contacts
  for each row
  execute function private.note_change('contact_id');

create trigger note_change
  after delete or update of id,
    turf_id,
    turf_door_id,
    door_id,
    voter_id,
    result,
    support,
    left_literature,
    follow_ups,
    script_id,
    answers, note, visited_by, visited_at, received_at, is_unlisted, amends on private.held_visits
  for each row
  execute function private.note_change('id');

create trigger guard_reputation
  after update of status, reason on private.messages
  for each row
  when
    (((new.status = ANY (ARRAY['sent'::text, 'failed'::text])) AND private.is_bulk_mail(new.kind,
    new.channel) AND (private.mark_against_sender(new.reason) IS NOT NULL)))
  execute function private.guard_reputation();

create trigger mark_code
  before insert on private.messages
  for each row
  when ((private.code_lifetime(new.kind) IS NOT NULL))
  execute function private.mark_code();

create trigger note_change
  after delete or update of token_hash, contact_id, is_spent on private.personal_links
  for each row
  execute function private.note_change('token_hash');

create trigger take_up_waiting_visits
  after insert on private.scripts
  for each STATEMENT
  execute function private.attach_waiting_visits('script');

create trigger note_change
  after delete or update of id, channel, why, began_at, ended_at on private.sending_holds
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id, members on private.ticker
  for each row
  execute function private.note_change('id');

create trigger take_up_waiting_visits
  after insert on private.turf_assignments
  for each STATEMENT
  execute function private.attach_waiting_visits('turf', 'assignment', 'voter');

create trigger note_change
  after delete or update of id,
    turf_id, door_id, "position", voter_ids, added_by on private.turf_doors
  for each row
  execute function private.note_change('id');

create trigger record_departure
  after delete on private.turf_doors
  for each row
  execute function private.record_departure('turf_id');

create trigger record_own_departure
  after delete on private.turf_doors
  for each row
  execute function private.record_departure('added_by');

create trigger take_up_waiting_visits after insert on private.turf_doors
  referencing NEW table as added for each STATEMENT execute function private.attach_waiting_visits (
  'turf'
);

create trigger note_change
  after delete or update of user_id, code_hash, token_hash, tries_left on private.verifications
  for each row
  execute function private.note_change('user_id');

create trigger leave_no_literature
  before insert on private.visits
  for each row
  when
    ((new.left_literature AND (new.result = ANY (ARRAY['moved'::text, 'deceased'::text,
    'inaccessible'::text, 'do_not_walk'::text]))))
  execute function private.leave_no_literature();

create trigger note_change
  after delete or update of id,
    turf_id,
    turf_door_id,
    door_id,
    voter_id,
    result,
    support,
    left_literature,
    follow_ups,
    script_id,
    answers, note, visited_by, visited_at, received_at, is_unlisted, amends on private.visits
  for each row
  execute function private.note_change('id');

create trigger record_departure
  after delete or update of door_id on private.visits
  for each row
  execute function private.record_visit_departure();

create trigger take_up_waiting_visits
  after insert or update of door_id on private.voters
  for each STATEMENT
  execute function private.attach_waiting_visits('voter');

create trigger limit_waiting_work
  before insert on private.waiting_work
  for each row
  execute function private.limit_waiting_work();

create trigger note_change
  after delete or update of id,
    user_id,
    name,
    version,
    input, made_at, is_replay, lacks, about, is_accepted, received_at on private.waiting_work
  for each row
  execute function private.note_change('id');

create trigger record_departure
  after delete or update of lacks on private.waiting_work
  for each row
  when ((old.name = 'visit.record'::text))
  execute function private.record_departure('user_id', 'visits');

create trigger renew_receipt
  after delete on private.waiting_work
  for each row
  execute function private.renew_receipt();

create trigger move_member
  before update of city, zip_code on public.activists
  for each row
  when ((NOT (old.precinct_id IS DISTINCT FROM new.precinct_id)))
  execute function private.move_member();

create trigger note_change
  after update of id,
    user_id, referral_code, precinct_id, address, city, state, zip_code on public.activists
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    first_name,
    last_name,
    email,
    phone,
    email_consent,
    sms_consent, source, status, website, created_at, owner_id on public.business_card_contacts
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of contact_id,
    issue, is_interested, stance_notes on public.contact_interests
  for each row
  execute function private.note_change('contact_id', 'issue');

create trigger note_change
  after delete or update of id,
    name,
    email,
    phone,
    interest,
    message, email_consent, status, website, created_at, owner_id on public.contact_messages
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    event_type,
    location,
    precinct_id, starts_on, ends_on, combined_into, created_by, created_at on public.events
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    contact_id,
    invited_by,
    kind,
    precinct_id,
    bulk_send_id,
    campaign_id,
    message,
    issue_id,
    issue_title, quiz_id, quiz_title, status, problem, created_at, sent_at on public.invitations
  for each row
  execute function private.note_change('id');

create trigger take_back_invitation
  after update of status on public.invitations
  for each row
  when (((old.status = 'sent'::text) AND (new.status <> 'sent'::text)))
  execute function private.take_back_invitation();

create trigger tally_campaign_invite
  after update of status on public.invitations
  for each row
  when (((new.campaign_id IS
    NOT NULL) AND ((old.status = 'sent'::text) <> (new.status = 'sent'::text))))
  execute function private.count_campaign_invite();

create trigger note_change
  after delete or update of id,
    issue_id,
    email,
    name,
    phone,
    address,
    zip_code, state, user_id, status, website, created_at, owner_id on public.issue_petitions
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    first_name,
    last_name,
    email,
    phone,
    street_address,
    city,
    state,
    zip_code,
    source,
    issue_id,
    issue_title,
    email_consent,
    sms_consent, status, converted_to_user_id, created_at, inbox_status, owner_id on public.leads
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    name,
    email,
    organization,
    phone,
    inquiry_type, subject, message, status, website, created_at, owner_id on public.media_contacts
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    campaign_name,
    target_precincts,
    target_counties,
    message_template,
    campaign_status,
    total_contacts,
    invites_sent, conversions, created_by, created_at on public.precinct_invite_campaigns
  for each row
  execute function private.note_change('id');

create trigger note_change
  after update of priority_level, notes on public.precincts
  for each row
  execute function private.note_change('id');

create trigger clear_auth_log
  after delete on public.profiles
  for each row
  execute function private.clear_auth_log();

create trigger drop_waiting_changes
  before delete on public.profiles
  for each row
  execute function private.drop_waiting_changes();

create trigger note_change
  after update of user_id,
    first_name,
    last_name,
    email,
    phone,
    avatar_url,
    email_verified,
    email_verified_at,
    email_verification_sent_at,
    verification_reminder_count, allow_name_featured, created_at on public.profiles
  for each row
  execute function private.note_change('user_id');

create trigger note_change
  after delete or update of id, referrer_id, referred_id, status, created_at on public.referrals
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    email, email_consent, status, website, created_at, owner_id on public.subscriptions
  for each row
  execute function private.note_change('id');

create trigger keep_others_notes
  before update of notes on public.supporter_contacts
  for each row
  when (((old.notes IS NOT NULL) AND (old.notes IS DISTINCT FROM new.notes)))
  execute function private.keep_others_notes();

create trigger move_contact
  before update of address on public.supporter_contacts
  for each row
  when ((old.address IS DISTINCT FROM new.address))
  execute function private.move_contact();

create trigger name_event_in_source
  before insert or update of event_id on public.supporter_contacts
  for each row
  when (((new.event_id IS NOT NULL) AND starts_with(new.source, 'Event: '::text)))
  execute function private.name_event_in_source();

create trigger note_change
  after delete or update of id,
    supporter_id,
    is_personal,
    is_shared_with_captain,
    precinct_id,
    met_precinct_id,
    placement,
    event_id,
    import_id,
    duplicate_of,
    contact_name,
    contact_email,
    contact_phone_number,
    address,
    city,
    state,
    zip_code,
    relationship,
    notes,
    source,
    helper_name,
    status,
    contact_verification_status,
    engagement_level,
    preferred_contact_method,
    do_not_contact,
    invitation_token,
    invitation_problem,
    converted_user_id,
    created_at,
    received_at,
    invited_at,
    last_reminded_at, last_outreach_at, joined_at, archived_at on public.supporter_contacts
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    interest,
    first_name,
    last_name,
    email,
    phone,
    address,
    message,
    email_consent, sms_consent, status, website, created_at, owner_id on public.volunteer_requests
  for each row
  execute function private.note_change('id');

create policy "people clear their own waiting work" on "private"."waiting_work"
  for delete
  to "authenticated"
  using ((user_id = ( select auth.uid() as uid)));

create policy "people read their own waiting work" on "private"."waiting_work"
  for select
  to "authenticated"
  using ((user_id = ( select auth.uid() as uid)));

create policy "whoever reads a contact reads its consent" on "public"."contact_consents"
  for select
  to "authenticated"
  using (((exists ( select
   from public.supporter_contacts contact
  where
    ((contact.id = contact_consents.contact_id) AND (private.address_key(contact_consents.address) =
    private.address_key(
        CASE contact_consents.channel
            when 'email'::text THEN contact.contact_email
            ELSE contact.contact_phone_number
        end))))) or (exists ( select
   from private.contacts_with_readable_past() contact(id)
  where (contact.id = contact_consents.contact_id)))));

create policy "a contact's past is not shared along with it" on "public"."contact_history"
  for select
  to "authenticated"
  using ((exists ( select
   from private.contacts_with_readable_past() contact(id)
  where (contact.id = contact_history.contact_id))));

create policy "a contact's interests are not shared along with it" on "public"."contact_interests"
  for select
  to "authenticated"
  using ((exists ( select
   from private.contacts_with_readable_past() contact(id)
  where (contact.id = contact_interests.contact_id))));

create policy "outreach to a contact is not shared along with it" on "public"."contact_outreach"
  for select
  to "authenticated"
  using ((exists ( select
   from private.contacts_with_readable_past() contact(id)
  where (contact.id = contact_outreach.contact_id))));

create policy "an ended session reaches no file" on "storage"."objects"
  as restrictive
  for all
  to "authenticated"
  using ((not ( select private.has_session_ended() as has_session_ended)));

revoke all on function "mutations"."door_edit_v1"(jsonb, timestamp with time zone) from public;

grant execute
  on function "mutations"."door_edit_v1"(jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "mutations"."door_remove_v1"(jsonb, timestamp with time zone) from public;

grant execute
  on function "mutations"."door_remove_v1"(jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "phone"."precincts_window"() from public;

grant execute on function "phone"."precincts_window"() to "authenticated";

revoke all on function "phone"."profiles_window"() from public;

grant execute on function "phone"."profiles_window"() to "authenticated";

revoke all on function "phone"."scripts_window"() from public;

grant execute on function "phone"."scripts_window"() to "authenticated";

revoke all on function "private"."account_ticket"(uuid, text, text) from public;

revoke all on function "private"."address_names"(text, text) from public;

revoke all on function "private"."announce_erasure"(uuid[]) from public;

revoke all on function "private"."answer_to_error"(jsonb, text, text) from public;

grant execute on function "private"."answer_to_error"(jsonb, text, text) to "authenticated";

revoke all on function "private"."api_checks_sessions"() from public;

revoke all on function "private"."apply_mutation"(jsonb) from public;

grant execute on function "private"."apply_mutation"(jsonb) to "authenticated";

revoke all on function "private"."apply_or_refuse_mutation"(jsonb) from public;

grant execute on function "private"."apply_or_refuse_mutation"(jsonb) to "authenticated";

revoke all on function "private"."apply_run"(jsonb[]) from public;

grant execute on function "private"."apply_run"(jsonb[]) to "authenticated";

revoke all on function "private"."apply_waiting_work"() from public;

grant execute on function "private"."apply_waiting_work"() to "authenticated";

revoke all on function "private"."attach_visit"(private.waiting_work) from public;

revoke all on function "private"."attach_waiting_visits"() from public;

revoke all on function "private"."await_event"(uuid, uuid) from public;

grant execute on function "private"."await_event"(uuid, uuid) to "authenticated";

revoke all on function "private"."awaited_contacts_known_by"(text[]) from public;

revoke all on function "private"."both_notes"(text, text, jsonb, text) from public;

grant execute
  on function "private"."both_notes"(text, text, jsonb, text)
  to "authenticated", "service_role";

revoke all on function "private"."bring_back_door"(uuid) from public;

revoke all on function "private"."campaign_secret"() from public;

revoke all on function "private"."claimed_time"(jsonb) from public;

revoke all on function "private"."clear_auth_log"() from public;

revoke all on function "private"."code_lifetime"(text) from public;

revoke all on function "private"."code_obstacle"(private.messages) from public;

revoke all on function "private"."contacts_with_readable_past"() from public;

grant execute on function "private"."contacts_with_readable_past"() to "authenticated";

revoke all on function "private"."current_session"() from public;

revoke all on function "private"."dated"(jsonb) from public;

grant execute on function "private"."dated"(jsonb) to "authenticated";

revoke all on function "private"."device_kind"(text) from public;

revoke all on function "private"."door_added_for"(jsonb) from public;

revoke all on function "private"."door_named_by"(jsonb) from public;

revoke all on function "private"."drop_waiting_changes"() from public;

revoke all
  on function "private"."edit_predates_erasure"(uuid, jsonb, timestamp with time zone)
  from public;

grant execute
  on function "private"."edit_predates_erasure"(uuid, jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "private"."entry_for"(private.waiting_work) from public;

revoke all on function "private"."entry_without_turf"(uuid) from public;

revoke all on function "private"."erase_waiting_changes"(text[], uuid[]) from public;

revoke all on function "private"."first_name_digests"(text) from public;

revoke all on function "private"."fit_times"(bigint[], bigint, bigint, bigint) from public;

revoke all on function "private"."forget_old_messages"() from public;

revoke all on function "private"."forget_wiped_work"(jsonb) from public;

grant execute on function "private"."forget_wiped_work"(jsonb) to "authenticated";

revoke all on function "private"."forgetting"(jsonb, text[]) from public;

grant execute on function "private"."forgetting"(jsonb, text[]) to "authenticated";

revoke all on function "private"."formal_names"(text) from public;

revoke all on function "private"."given_names"(text) from public;

revoke all on function "private"."guard_reputation"() from public;

revoke all on function "private"."has_door_to_itself"(private.turf_doors) from public;

revoke all on function "private"."has_session_ended"() from public;

grant execute on function "private"."has_session_ended"() to "authenticated";

revoke all on function "private"."hold_sending"(text, jsonb) from public;

revoke all on function "private"."input_to_apply"(jsonb, timestamp with time zone) from public;

grant execute
  on function "private"."input_to_apply"(jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "private"."is_at_door"(uuid, private.turf_doors) from public;

revoke all on function "private"."is_bulk_mail"(text, text) from public;

revoke all on function "private"."is_id_taken"(uuid) from public;

revoke all
  on function "private"."is_invited_sign_up"(uuid, timestamp with time zone, uuid)
  from public;

revoke all on function "private"."is_map_file"(jsonb) from public;

grant execute on function "private"."is_map_file"(jsonb) to "service_role";

revoke all on function "private"."is_on_hold"(text) from public;

revoke all on function "private"."is_overtaken"(uuid, text, timestamp with time zone) from public;

revoke all on function "private"."is_own_password"(text) from public;

revoke all on function "private"."is_passing_trouble"(text) from public;

grant execute on function "private"."is_passing_trouble"(text) to "authenticated";

revoke all on function "private"."is_round_name_taken"(text, uuid, uuid) from public;

revoke all on function "private"."is_unknown_contact"(uuid) from public;

revoke all on function "private"."is_unknown_door"(uuid) from public;

revoke all on function "private"."is_walked_by"(private.turf_doors, uuid) from public;

revoke all on function "private"."is_with_someone_else"(uuid, text, boolean) from public;

revoke all on function "private"."keep_others_notes"() from public;

revoke all on function "private"."keep_visit"(private.visits, jsonb) from public;

revoke all on function "private"."keyed_digest"(text) from public;

revoke all on function "private"."last_resumed"(text) from public;

revoke all on function "private"."lasting_id"(text, text) from public;

revoke all on function "private"."leave_no_literature"() from public;

revoke all on function "private"."limit_waiting_work"() from public;

revoke all on function "private"."lock_added_door"(uuid) from public;

revoke all on function "private"."log_key"(uuid, text) from public;

revoke all on function "private"."log_keys"(uuid, text[]) from public;

revoke all on function "private"."mail_used"(interval) from public;

revoke all on function "private"."mark_against_sender"(text) from public;

revoke all on function "private"."mark_code"() from public;

revoke all on function "private"."microseconds"(timestamp with time zone) from public;

revoke all on function "private"."move_added_door"(private.turf_doors, uuid) from public;

revoke all on function "private"."move_contact"() from public;

revoke all on function "private"."move_follow_ups"(uuid[], uuid, uuid) from public;

revoke all on function "private"."move_member"() from public;

revoke all on function "private"."mutation_id"(jsonb) from public;

revoke all on function "private"."name_event_in_source"() from public;

revoke all on function "private"."names_known_by"(text[]) from public;

revoke all on function "private"."names_the_unknown"(private.visits) from public;

revoke all on function "private"."needs_code"() from public;

grant execute on function "private"."needs_code"() to "authenticated";

revoke all on function "private"."new_invitation_code"() from public;

revoke all on function "private"."note_change"() from public;

revoke all on function "private"."note_setback"(jsonb, boolean) from public;

grant execute on function "private"."note_setback"(jsonb, boolean) to "authenticated";

revoke all on function "private"."note_sign_up"() from public;

revoke all on function "private"."notes_fit"(text, integer) from public;

grant execute on function "private"."notes_fit"(text, integer) to "authenticated", "service_role";

revoke all on function "private"."number_in"(jsonb, text) from public;

revoke all on function "private"."own_waiting_visits"() from public;

grant execute on function "private"."own_waiting_visits"() to "authenticated";

revoke all on function "private"."person_of"(private.visits) from public;

revoke all on function "private"."predates_erasure"(jsonb, timestamp with time zone) from public;

grant execute
  on function "private"."predates_erasure"(jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "private"."random_digits"(integer) from public;

revoke all on function "private"."readdress_door"(uuid, private.doors) from public;

revoke all on function "private"."ready_work"() from public;

grant execute on function "private"."ready_work"() to "authenticated";

revoke all on function "private"."remember_erasure"(text[], uuid[]) from public;

revoke all on function "private"."renew_receipt"() from public;

revoke all on function "private"."renew_team_link"(uuid) from public;

revoke all on function "private"."replace_sign_in_code"(uuid) from public;

revoke all on function "private"."reset_obstacle"(text) from public;

revoke all on function "private"."return_text"(private.messages, text) from public;

revoke all on function "private"."rewritten_notes"(uuid, text, text, text, jsonb) from public;

grant execute
  on function "private"."rewritten_notes"(uuid, text, text, text, jsonb)
  to "authenticated", "service_role";

revoke all on function "private"."round_key"(text) from public;

revoke all on function "private"."script_for"(jsonb) from public;

revoke all on function "private"."stop_waiting"(private.waiting_work) from public;

revoke all on function "private"."store_visit"(private.visits, private.turf_doors) from public;

revoke all on function "private"."sum_up_talks"(private.visits, uuid) from public;

revoke all on function "private"."take_back_invitation"() from public;

revoke all on function "private"."takes_code"(uuid) from public;

revoke all on function "private"."tally_mail"(integer) from public;

revoke all on function "private"."team_link_obstacle"(private.messages) from public;

revoke all on function "private"."telling_part"(jsonb) from public;

revoke all on function "private"."texts_in"(text) from public;

grant execute on function "private"."texts_in"(text) to "authenticated", "service_role";

revoke all on function "private"."tightest_quota"(text, integer, integer) from public;

revoke all on function "private"."try_to_attach"(private.waiting_work) from public;

revoke all on function "private"."turf_door_id"(text, text, text) from public;

revoke all on function "private"."usable_grants"(text) from public;

revoke all on function "private"."voter_for"(private.waiting_work, private.turf_doors) from public;

revoke all on function "private"."waiting_for_code"(jsonb) from public;

grant execute on function "private"."waiting_for_code"(jsonb) to "authenticated";

revoke all on function "private"."waiting_with_addresses"(text[]) from public;

revoke all on function "private"."was_deleted"(text, text) from public;

revoke all on function "private"."was_restored"() from public;

grant execute on function "private"."was_restored"() to "authenticated";

revoke all on function "private"."was_voter_erased"(uuid) from public;

revoke all on function "private"."was_wiped"(text, jsonb, timestamp with time zone) from public;

revoke all on function "private"."wiped_part_of_import"(jsonb) from public;

revoke all on function "private"."without_former_place"(public.supporter_contacts, text) from public;

revoke all
  on function "private"."without_overtaken"(text, jsonb, timestamp with time zone)
  from public;

grant execute
  on function "private"."without_overtaken"(text, jsonb, timestamp with time zone)
  to "authenticated";

revoke all
  on function "private"."without_overtaken_fields"(uuid, jsonb, timestamp with time zone)
  from public;

revoke all
  on function "private"."without_unknown_contacts"(jsonb, timestamp with time zone)
  from public;

grant execute
  on function "private"."without_unknown_contacts"(jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "private"."without_unknown_door"(jsonb, timestamp with time zone) from public;

grant execute
  on function "private"."without_unknown_door"(jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "private"."zip_code_in"(text) from public;

revoke all on function "public"."check_session"() from public;

grant execute on function "public"."check_session"() to "anon", "authenticated", "service_role";

revoke all on function "public"."claim_earlier_account"(uuid, text, text[]) from public;

grant execute on function "public"."claim_earlier_account"(uuid, text, text[]) to "authenticated";

revoke all
  on function "public"."claim_messages"(integer, integer, integer, integer, text, integer, integer)
  from public;

grant execute
  on function "public"."claim_messages"(integer, integer, integer, integer, text, integer, integer)
  to "service_role";

revoke all on function "public"."confirm_sign_in"(text) from public;

grant execute on function "public"."confirm_sign_in"(text) to "authenticated";

revoke all on function "public"."create_sign_in_code"(text) from public;

grant execute on function "public"."create_sign_in_code"(text) to "service_role";

revoke all on function "public"."delete_my_account"(text) from public;

grant execute on function "public"."delete_my_account"(text) to "authenticated";

revoke all on function "public"."end_sessions"(uuid, uuid) from public;

grant execute on function "public"."end_sessions"(uuid, uuid) to "authenticated";

revoke all on function "public"."get_sending_holds"() from public;

grant execute on function "public"."get_sending_holds"() to "authenticated";

revoke all on function "public"."get_sessions"(uuid) from public;

grant execute on function "public"."get_sessions"(uuid) to "authenticated";

revoke all on function "public"."get_waiting_for_staff"() from public;

grant execute on function "public"."get_waiting_for_staff"() to "authenticated";

revoke all on function "public"."get_waiting_work"(integer, integer, uuid) from public;

grant execute on function "public"."get_waiting_work"(integer, integer, uuid) to "authenticated";

revoke all on function "public"."get_waiting_work_groups"() from public;

grant execute on function "public"."get_waiting_work_groups"() to "authenticated";

revoke all on function "public"."get_welcome_status"() from public;

grant execute on function "public"."get_welcome_status"() to "authenticated";

revoke all on function "public"."hand_over_message"(uuid, integer) from public;

grant execute on function "public"."hand_over_message"(uuid, integer) to "service_role";

revoke all on function "public"."has_signed_petition"(text) from public;

grant execute on function "public"."has_signed_petition"(text) to "authenticated";

revoke all on function "public"."recognize_device"(text) from public;

grant execute on function "public"."recognize_device"(text) to "authenticated";

revoke all on function "public"."record_delivery"(uuid, text, text, integer, boolean) from public;

grant execute
  on function "public"."record_delivery"(uuid, text, text, integer, boolean)
  to "service_role";

revoke all on function "public"."record_mail_usage"(integer) from public;

grant execute on function "public"."record_mail_usage"(integer) to "service_role";

revoke all on function "public"."record_text_status"(uuid, text, text, integer) from public;

grant execute on function "public"."record_text_status"(uuid, text, text, integer) to "service_role";

revoke all on function "public"."resume_sending"(text) from public;

grant execute on function "public"."resume_sending"(text) to "authenticated", "service_role";

revoke all
  on function "public"."save_article"(uuid, text, text, text, text, date, jsonb)
  from public;

grant execute
  on function "public"."save_article"(uuid, text, text, text, text, date, jsonb)
  to "authenticated";

revoke all on function "public"."send_sign_in_code"() from public;

grant execute on function "public"."send_sign_in_code"() to "authenticated";

revoke all on function "public"."session_needs_code"(uuid, uuid) from public;

grant execute on function "public"."session_needs_code"(uuid, uuid) to "service_role";

revoke all on function "public"."settle_waiting_work"(boolean, integer, uuid) from public;

grant execute on function "public"."settle_waiting_work"(boolean, integer, uuid) to "authenticated";

revoke all on function "public"."sync_keys"(text[]) from public;

grant execute on function "public"."sync_keys"(text[]) to "authenticated";

revoke all on function "public"."sync_pull"(text[], jsonb, integer, text, text[]) from public;

grant execute
  on function "public"."sync_pull"(text[], jsonb, integer, text, text[])
  to "authenticated";

grant delete, select on table "private"."waiting_work" to "authenticated";

grant select on table "phone"."precincts" to "authenticated";

grant select on table "phone"."profiles" to "authenticated";

grant select on table "phone"."scripts" to "authenticated";

grant select on table "phone"."turf_doors" to "authenticated";

grant select on table "phone"."visits" to "authenticated";

alter table "public"."news_articles"
  add column "sole_author" uuid default auth.uid();

alter table "public"."contact_interests"
  add constraint "stance_notes_are_valid" check (private.notes_fit(stance_notes, 1000));

alter table "public"."maps"
  add constraint "maps_basemap_check" check (private.is_map_file(basemap));

alter table "public"."maps"
  add constraint "maps_boundaries_check" check (private.is_map_file(boundaries));

alter table "public"."maps"
  add constraint "maps_tiles_check" check (private.is_map_file(tiles));

alter table "public"."supporter_contacts"
  add constraint "contact_notes_are_valid" check (private.notes_fit(notes, 2000));

reset check_function_bodies;

-- End of the drafted part. Checksum 39e8666eaad6

-- Nothing has noted changes so far. Each row counts as changed at the database's last sign of life, so
-- that a restore prefers it to an earlier backup's.
insert into private.changed_rows (table_name, row_key, was_deleted, changed_at)
select table_name, md5(key)::uuid, was_deleted, last_used
from (
  select 'public.supporter_contacts', id::text, false from public.supporter_contacts
  union
  select 'public.contact_interests', contact_id || ' ' || issue, false from public.contact_interests
  union
  select 'private.contact_homes', contact_id::text, false from private.contact_homes
  union
  select 'public.profiles', user_id::text, false from public.profiles
  union
  select 'public.activists', id::text, false from public.activists
  union
  select 'public.precincts', id::text, false from public.precincts where num_nonnulls(priority_level, notes) > 0
  union
  select 'private.doors', id::text, false from private.doors where located_by = 'pin'
  union
  select 'public.supporter_contacts', row_id::text, true
  from private.sync_departures
  where table_name = 'supporter_contacts' and not exists (select from public.supporter_contacts where id = row_id)
  union
  select 'private.visits', row_id::text, true
  from private.sync_departures
  where table_name = 'visits' and not exists (select from private.visits where id = row_id)
) as existing (table_name, key, was_deleted),
  greatest(
    (select max(applied_at) from private.sync_receipts),
    (select max(changed_at) from public.contact_history),
    (select max(done_at) from public.audit_log),
    'epoch'
  ) as last_used
on conflict do nothing;

-- The table's one row.
insert into private.campaign_key default values;

-- A backup from before this upgrade must come by the same secret. It has the oldest account's password
-- hash too, whose random salt never leaves the database.
update private.campaign_key
set secret = encode(private.hash_secret(encrypted_password), 'hex')
from (
  select encrypted_password from auth.users where encrypted_password <> '' order by created_at, id limit 1
) as oldest;

-- Campaigns counted the invitations that bounced after they were sent.
update public.precinct_invite_campaigns as campaign
set invites_sent = greatest(invites_sent - tally.bounced, tally.reached)
from (
  select
    campaign_id,
    count(*) filter (where (kind, status, problem) = ('invitation', 'failed', 'bounced')) as bounced,
    count(distinct contact_id) filter (where status = 'sent') as reached
  from public.invitations
  group by campaign_id
) as tally
where tally.campaign_id = campaign.id
  and tally.bounced > 0;

-- "Leaving literature" was saved with Do Not Walk, where nothing is left.
update private.visits set left_literature = false where left_literature and result = 'do_not_walk';

-- Rounds that one precinct is offered under one name are numbered, but for the oldest.
do $$
declare
  round private.rounds;
  number integer;
begin
  for round in select * from private.rounds order by created_at desc, id loop
    continue when not exists (
      select
      from private.rounds
      where id <> round.id
        and private.round_key(name) = private.round_key(round.name)
        and coalesce(precinct_id = round.precinct_id, true)
    );
    number := 2;
    while private.is_round_name_taken(
      format('%s (%s)', left(round.name, 54), number), round.id, round.precinct_id
    ) loop
      number := number + 1;
    end loop;
    update private.rounds set name = format('%s (%s)', left(name, 54), number) where id = round.id;
    -- Phones show a turf with its round's name.
    update private.turfs set sync_stamp = pg_current_xact_id() where round_id = round.id;
  end loop;
end;
$$;

-- Has Supabase's API refuse an ended session.
do $$
begin
  if to_regnamespace('vault') is not null and not private.api_checks_sessions() then
    alter role authenticator set pgrst.db_pre_request = 'public.check_session';
    notify pgrst, 'reload config';
  end if;
end;
$$;

-- Staff who are signed in already are on no new device, and their app may have no form for a code.
insert into private.confirmed_sessions (session_id, user_id)
select id, user_id
from auth.sessions
where private.takes_code(user_id);

-- Clears Auth's log of the accounts that were deleted earlier. An entry by the secret key has no
-- actor of its own, and names its subject among its traits.
delete from auth.audit_log_entries
where not exists (
  select
  from auth.users
  where users.id::text = coalesce(payload #>> '{traits, user_id}', payload ->> 'actor_id')
);

-- An edited address kept the city, state and ZIP code of the former one. Losing them places the contact
-- again. A precinct that staff have chosen since then stands.
update public.supporter_contacts as contact
set (city, state, zip_code) = (mended.city, mended.state, mended.zip_code)
from (
  select distinct on (moved.id) place.*
  from public.supporter_contacts as moved
  join public.contact_history as edit on edit.contact_id = moved.id and edit.field = 'address'
  cross join private.without_former_place(moved, edit.old_value) as place
  where moved.placement is distinct from 'chosen'
    and not exists (
      select
      from public.contact_history as later
      where later.contact_id = moved.id
        and later.field in ('city', 'state', 'zip_code')
        and later.changed_at >= edit.changed_at
    )
  order by moved.id, edit.id
) as mended
where contact.id = mended.id
  and (contact.city, contact.state, contact.zip_code)
    is distinct from (mended.city, mended.state, mended.zip_code);

-- Contacts that waited behind a refused event kept the name that it had before it was fixed.
update public.supporter_contacts as contact
set source = private.source_at(event)
from public.events as event
where event.id = contact.event_id
  and starts_with(contact.source, 'Event: ')
  and contact.source <> private.source_at(event);

-- The provider's quota counts what went before the upgrade.
insert into private.mail_tallies (hour, emails)
select date_trunc('hour', settled_at), count(*)
from private.messages
where channel = 'email'
  and status = 'sent'
  and settled_at is not null
group by 1;

-- On Supabase, requests run without JIT.
do $$
begin
  if to_regrole('authenticator') is null then
    return;
  end if;
  alter role anon set jit = off;
  alter role authenticated set jit = off;
  alter role service_role set jit = off;
  notify pgrst, 'reload config';
exception when insufficient_privilege then
  raise warning 'JIT stays as it is: %', sqlerrm;
end;
$$;
