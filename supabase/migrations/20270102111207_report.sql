-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop policy "people read their own activist record, and staff read all" on "public"."activists";

drop policy "an invitation's words are for its sender and for staff" on "public"."invitations";

drop policy "people e-mail the contacts they can reach, as befits each" on "public"."invitations";

drop policy "staff create campaigns in their own name" on "public"."precinct_invite_campaigns";

drop policy "staff end and reopen campaigns" on "public"."precinct_invite_campaigns";

drop policy "staff read campaigns" on "public"."precinct_invite_campaigns";

drop policy "people read their own profile, and staff read all" on "public"."profiles";

drop policy "people read the referrals that they made, and staff read all" on "public"."referrals";

drop policy "captains and staff change the contacts that they read" on "public"."supporter_contacts";

drop policy "supporters read their own contacts, and staff read all"
  on "public"."supporter_contacts";

drop policy "people read their own attempts, and staff read all" on "public"."user_quiz_attempts";

drop trigger "drop_hidden_answers" on "private"."calls";

drop trigger "note_change" on "private"."friend_answers";

drop trigger "drop_hidden_answers" on "private"."visits";

drop trigger "queue_invitation" on "public"."invitations";

drop view "phone"."profiles";

drop view "private"."contacts_with_staff";

drop view "private"."exported_tables";

drop view "private"."grants";

drop view "private"."impact_scores";

drop view "private"."inbox";

drop view "private"."conversation_items";

drop view "private"."open_suggestions";

drop view "private"."people_addresses";

drop view "private"."permissions";

drop view "private"."precinct_figures";

drop view "private"."searched_doors";

drop view "private"."searched_records";

alter table "private"."messages"
  drop constraint "messages_kind_check";

alter table "private"."removals"
  drop constraint "removals_kind_check";

drop function "private"."address_of_record"(uuid);

drop function "private"."audience_of"(uuid);

drop function "private"."audience_to_invite"(uuid, uuid);

drop function "private"."bulk_audience"(uuid[], text);

drop function "private"."check_list_and_its_users"(uuid);

drop function "private"."close_account"(uuid);

drop function "private"."count_numberless"(uuid[]);

drop function "private"."describe_side"(uuid);

drop function "private"."doors_as_people"(uuid[]);

drop view "private"."listable_people";

drop view "private"."other_people";

drop function "private"."drop_hidden_answers"();

drop function "private"."fill_bank"(private.phone_banks, integer);

drop function "private"."find_people"(text, integer);

drop function "private"."follow_up_askers"(uuid);

drop function "private"."household_of"(uuid);

drop function "private"."inbox_item"(text, uuid);

drop function "private"."inbox_matching"(text, text, text, text, text[]);

drop function "private"."is_address_of"(text, private.doors);

drop function "private"."after_street"(text, private.doors);

drop function "private"."likely_doors"(uuid, text);

drop function "private"."list_query"(jsonb);

drop function "private"."lock_contacts"(uuid[]);

drop function "private"."open_residents"(tsquery, tsquery);

drop function "private"."own_list_export"(uuid);

drop function "private"."particulars_of"(uuid, text);

drop function "private"."people_with_number"(text);

drop function "private"."plan_households"(uuid, uuid[], uuid[], integer);

drop function "private"."plan_people"(uuid, uuid[], integer);

drop function "private"."queue_invitation"();

drop function "private"."route_obstacle"(uuid, text);

drop function "private"."staff_contact"(uuid);

drop function "private"."suggestions_for"(uuid[]);

drop function "private"."records_on_page"(uuid[]);

drop function "public"."fill_phone_bank"(uuid, integer);

drop function "public"."get_markings"(integer, integer);

drop function "public"."get_top_precincts_performance"(integer);

drop function "public"."get_voter_departures"(integer, integer);

drop function "public"."list_errands"(text);

drop function "public"."start_bulk_send"(uuid, uuid, uuid[], text, text, uuid);

drop function "public"."start_list_export"(uuid, jsonb, text, text, integer);

drop function "public"."start_marking"(text, text, text, date, date, boolean);

create table "private"."account_work" (
  "user_id" uuid not null,
  "is_closing" boolean not null default false,
  constraint "account_work_pkey" primary key (user_id)
);

alter table "private"."account_work"
  enable row level security;

create table "private"."bulk_choices" (
  "request" text not null,
  "contact_ids" uuid[] not null,
  "left_out" jsonb not null,
  "contacts" integer not null,
  "chosen_at" timestamp with time zone not null,
  constraint "bulk_choices_pkey" primary key (request)
);

alter table "private"."bulk_choices"
  enable row level security;

create table "private"."census_sums" (
  "precinct_id" uuid not null,
  "amount" integer not null,
  "fact" text collate pg_catalog."C" not null,
  "value" text collate pg_catalog."C" not null,
  constraint "census_sums_pkey" primary key (fact, precinct_id, value)
);

alter table "private"."census_sums"
  enable row level security;

alter table "private"."census_sums"
  set (fillfactor=85);

create table "private"."census" (
  "id" uuid not null,
  "precinct_id" uuid not null,
  "door_id" uuid,
  "birth_year" smallint,
  "support" smallint,
  "party" text,
  "sex" text,
  "ballot" text,
  "phone" text collate pg_catalog."C",
  "last_name" text collate pg_catalog."C",
  "first_name" text collate pg_catalog."C",
  "last_call" text,
  constraint "census_pkey" primary key (id)
);

alter table "private"."census"
  enable row level security;

create table "private"."counted" (
  "subject" uuid not null,
  "precinct_id" uuid,
  "amount" integer not null,
  "figure" text collate pg_catalog."C" not null,
  "key" text collate pg_catalog."C" not null,
  "state" text collate pg_catalog."C" not null
);

alter table "private"."counted"
  enable row level security;

create table "private"."counts" (
  "figure" text collate pg_catalog."C" not null,
  "key" text collate pg_catalog."C" not null,
  "precinct_id" uuid not null,
  "state" text collate pg_catalog."C" not null,
  "amount" integer not null,
  constraint "counts_pkey" primary key (figure, key, precinct_id, state)
);

alter table "private"."counts"
  enable row level security;

alter table "private"."counts"
  set (fillfactor=85);

create table "private"."county_shares" (
  "county" text not null,
  "share" integer not null,
  constraint "county_shares_pkey" primary key (county),
  constraint "county_shares_share_check" check ((share >= 0))
);

alter table "private"."county_shares"
  enable row level security;

create table "private"."handovers" (
  "id" uuid not null default gen_random_uuid(),
  "user_id" uuid not null,
  "heir_id" uuid,
  "contact_ids" uuid[] not null,
  constraint "handovers_pkey" primary key (id)
);

alter table "private"."handovers"
  enable row level security;

create table "private"."list_export_parts" (
  "export_id" uuid not null,
  "part" integer not null,
  "people" uuid[] not null,
  "sort_keys" text[],
  "findings" jsonb,
  constraint "list_export_parts_pkey" primary key (export_id, part)
);

alter table "private"."list_export_parts"
  enable row level security;

create table "private"."list_taggings" (
  "list_id" uuid not null,
  "user_id" uuid not null,
  "tag" text not null,
  "is_removing" boolean not null,
  "reached" uuid not null,
  constraint "list_taggings_pkey" primary key (list_id, user_id, tag)
);

alter table "private"."list_taggings"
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

create table "private"."second_looks" (
  "volunteer_id" uuid not null,
  "day" date not null,
  "kind" text not null,
  "extent" integer not null,
  "looked_by" uuid,
  "looked_at" timestamp with time zone not null default now(),
  constraint "second_looks_pkey" primary key (volunteer_id, day, kind)
);

alter table "private"."second_looks"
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
  "sample_day" date,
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

alter table "private"."announcements"
  add column "counties" text[];

alter table "private"."ballot_elections"
  add column "settle_after" timestamp with time zone;

alter table "private"."friend_answers"
  add column "had_number" boolean not null default false;

alter table "private"."list_exports"
  add column "counties" text[];

alter table "private"."list_exports"
  add column "layout" text not null default 'people'::text;

alter table "private"."lists"
  add column "counties" text[];

alter table "private"."markings"
  add column "unfinished" text;

alter table "private"."phone_banks"
  add column "counties" text[];

create type "private"."census_reading" as (
  "can_answer" boolean,
  "ground" uuid[],
  "changed" uuid[],
  "fresh" private.census[]
);

create type "private"."count_row" as (
  "subject" uuid,
  "key" text,
  "precinct_id" uuid,
  "state" text,
  "amount" integer
);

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

create type "private"."export_survey" as (
  "people" uuid[],
  "sort_keys" text[],
  "findings" jsonb
);

create type "private"."oddity" as (
  "volunteer_id" uuid,
  "day" date,
  "kind" text,
  "results" integer,
  "strong" integer,
  "first_at" timestamp with time zone,
  "last_at" timestamp with time zone,
  "extent" integer,
  "precincts" uuid[]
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

create or replace function mutations.call_stop_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if ((input ->> 'phone_proof')::uuid = private.proof_of_number(input ->> 'number') and input ->> 'id' is not null) is not true then
    perform private.refuse('sheet_is_not_yours');
  end if;
  perform private.store_stop_reply((input ->> 'id')::uuid, input ->> 'number', made_at);
end;
$function$;

create or replace function mutations.invite_share_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  shared text := case when input ->> 'quiz_id' is null then 'issue' else 'quiz' end;
  target uuid := private.current_contact((input ->> 'contact_id')::uuid);
  contact public.supporter_contacts;
begin
  select * into contact from public.supporter_contacts where id = target;
  if private.was_erased(target) then
    return;
  elsif private.contact_obstacle(contact, shared) = 'contact_is_gone' then
    perform private.refuse('contact_is_gone');
  elsif not private.may_write_to(contact) then
    perform private.refuse('no_right_to_write');
  elsif private.contact_obstacle(contact, shared) is not null then
    perform private.refuse('contact_takes_no_email');
  end if;

  insert into public.invitations (contact_id, kind, issue_id, quiz_id, message)
  values (contact.id, shared, input ->> 'issue_id', (input ->> 'quiz_id')::uuid, input ->> 'message')
  on conflict do nothing;
end;
$function$;

create or replace function private.account_of (
  person uuid
)
  returns public.profiles
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  account public.profiles;
begin
  select * into account from public.profiles where user_id = person;
  if not found or person = any (private.closing_accounts()) then
    raise sqlstate 'PT404' using message = 'There is no such account.';
  end if;
  return account;
end;
$function$;

create or replace function private.accounts_in_own_counties()
  returns table (
    user_id uuid,
    activist_id uuid
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.granted_precincts('accounts.read');
begin
  if ground <> '{}' then
    return query
    select activist.user_id, id
    from public.activists as activist
    where activist.user_id in (select private.accounts_on(ground));
  end if;
end;
$function$;

create or replace function private.accounts_on (
  ground uuid[]
)
  returns SETOF uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return query
  select user_id
  from public.activists
  -- `offset 0` keeps this a look-up for each account. The planner would rather read every link.
  left join lateral (select person_id from private.links where record_id = user_id offset 0) as link on true
  where case when person_id is null then precinct_id else coalesce(
    (
      select door.precinct_id
      from private.voters as voter
      join private.doors as door on door.id = door_id
      where voter.id = person_id and left_at is null
    ),
    private.home_precinct(user_id)
  ) end = any (ground);
end;
$function$;

create or replace function private.address_of_record (
  record uuid
)
  returns text
  language plpgsql
  stable
  strict
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
begin
  return (
    select address || case when kind <> 'voter' then coalesce(', ' || nullif(concat_ws(' ', city, zip_code), ''), '') else '' end
    from private.records
    where id = address_of_record.record
  );
end;
$function$;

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
    'visit.record', 'visit.undo', 'door.add', 'door.pin', 'door.edit', 'door.remove',
    'call.record', 'call.undo', 'call.stop', 'errand.record', 'errand.undo', 'errand.finish'
  ) then
    return;
  end if;
  if mutation ->> 'name' !~ '^contact\.(edit|profile|reach|share|sign_up|delete|undo)$' or not exists (
    select
    from public.supporter_contacts
    where id = (select private.contact_named_by(mutation))
      and supporter_id = auth.uid()
      and not private.is_being_handed_over(id)
  ) and not private.was_erased(private.contact_named_by(mutation)) then
    perform private.refuse('account_is_deactivated');
  end if;
end;
$function$;

create or replace function private.after_street (
  line text,
  door private.doors
)
  returns text
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
declare
  street constant text := concat(private.street_key(door.house_number || ' ' || door.street), ' ');
begin
  return case when starts_with(line || ' ', street) then substr(line || ' ', char_length(street)) end;
end;
$function$;

create or replace function private.anchor_among (
  members uuid[]
)
  returns uuid
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
begin
  return (
    select id
    from private.records
    where id = any (members)
    order by array_position(array['voter', 'account', 'contact'], kind), created_at, id
    limit 1
  );
end;
$function$;

create or replace function private.answer_for_friend (
  contact uuid,
  given text,
  voter uuid default null::uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  said private.friend_answers;
begin
  perform private.undo_friend_link(contact);
  delete from private.friend_answers where contact_id = contact and answered_by <> auth.uid();
  insert into private.friend_answers (contact_id, answered_by, answer)
  values (contact, auth.uid(), given)
  on conflict do nothing;

  if voter is not null then
    select name, town, age into said.name, said.town, said.age from private.as_candidate(voter);
    perform private.link(contact, voter, 'friend', auth.uid());
  end if;

  update private.friend_answers
  set
    (answer, voter_id, name, town, age) = (given, voter, said.name, said.town, said.age),
    is_linked = private.person_of(contact) is not distinct from voter,
    was_ever_confirmed = was_ever_confirmed or voter is not null,
    had_number = exists (
      select
      from public.supporter_contacts, private.given_addresses(array[voter]) as listed
      where id = contact and private.is_phone(listed) and private.address_key(listed) = private.address_key(contact_phone_number)
    )
  where contact_id = contact;
  update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = contact;
end;
$function$;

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
    select dimension, span, grain.day, key, grain.county, measure, sum(amount)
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
  where id = offer and interest = 'event' and private.is_item_on('volunteer_requests', id, ground);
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

create or replace function private.attach_call (
  work private.waiting_work
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  call private.calls := jsonb_populate_record(null::private.calls, work.input);
  seen constant jsonb := work.input -> 'seen';
  script constant uuid := private.script_for(work.input);
  has_answers constant boolean := exists (select from jsonb_array_elements_text(call.answers) where value is not null);
  people uuid[];
  lacking text;
begin
  if work.lacks = 'review' and not work.is_accepted then
    return;
  end if;
  call.called_by := work.user_id;
  people := array(select private.callee_for(call, seen, id, name, work.is_accepted) from private.seen_callees(seen));
  lacking := case
    when not work.is_accepted and exists (
      select from private.turf_doors as entry where id = call.turf_door_id and not private.is_walked_by(entry, work.user_id)
    ) then 'assignment'
    when array_position(people, null) is not null then 'callee'
    when script is null and has_answers then 'script'
  end;
  people := array(select distinct unnest(array_remove(people, null)));

  call.record_id := case when call.record_id is not null then people[1] end;
  call.script_id := script;
  call.answers := case when script is null then '[]' else call.answers end;
  if exists (select from private.calls where id = call.id) then
    update private.calls
    set (record_id, script_id, answers) = (call.record_id, call.script_id, call.answers)
    where id = call.id and (record_id, script_id) is distinct from (call.record_id, call.script_id);
    people := array(select unnest(people) except select record_id from private.called_people where call_id = call.id);
    if call.result = 'do_not_call' and private.standing(call.number, 'call') = 'opted_out' then
      perform private.record_do_not_call(call, people);
    end if;
    perform private.add_called_people(call, people);
  elsif (case
    -- A number that is not to be dialed cannot wait. These two are said of it, whoever has it.
    when call.result in ('do_not_call', 'disconnected') then people <> '{}' or private.is_number_proven(work.input)
    when people <> '{}' then lacking is distinct from 'assignment' or call.result = 'wrong_number'
    else call.line_id is not null and lacking is distinct from 'callee'
  end) then
    call.line_id := (select id from private.call_lines where id = call.line_id);
    call.turf_door_id := (select id from private.turf_doors where id = call.turf_door_id);
    call.bank_id := (select id from private.phone_banks where id = call.bank_id);
    call.sync_stamp := pg_current_xact_id();
    perform private.store_call(call, people);
  else
    lacking := coalesce(nullif(lacking, 'script'), 'callee');
  end if;

  if lacking is null then
    delete from private.waiting_work where id = work.id;
  elsif lacking <> work.lacks then
    update private.waiting_work set lacks = lacking where id = work.id;
  end if;
end;
$function$;

create or replace function private.attach_waiting_calls (
  supplied text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  work private.waiting_work;
begin
  for work in
    select *
    from private.waiting_work
    -- One that lacks its assignment may lack its people too, and a Wrong Number waits only for them.
    where name = 'call.record' and (lacks = supplied or supplied = 'callee' and lacks = 'assignment')
    order by made_at
    for update skip locked
  loop
    perform private.try_to_attach(work);
  end loop;
end;
$function$;

create or replace function private.audience_of (
  list_id uuid,
  counties text[]
)
  returns SETOF private.subscribers
  language plpgsql
  stable
  set search_path to ''
  set work_mem to '64MB'
  set jit to 'off'
  AS $function$
declare
  filter jsonb := private.confined(
    case when list_id is null then '{"all": []}' else jsonb_build_object('in_list', list_id) end, counties
  );
begin
  if list_id is null and counties is null then
    return query table private.subscribers;
    return;
  end if;

  perform private.require_ground('lists.manage');
  if list_id is not null and not exists (select from private.lists_seen_from(counties, array[list_id])) then
    raise sqlstate 'PT404' using message = 'This list has been deleted. Choose another.';
  elsif counties is not null then
    return query select * from private.subscribers_on(filter, private.precincts_in(counties));
    return;
  end if;
  return query select distinct address, channel from private.subscribers_listed(filter);
end;
$function$;

create or replace function private.audience_to_invite (
  list_id uuid,
  target_event_id uuid,
  counties text[]
)
  returns SETOF private.subscribers
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  signed_up text[];
begin
  if target_event_id is not null and not exists (
    select
    from private.open_shifts
    join public.events as event on event.id = event_id
    where event_id = target_event_id and visibility in ('public', 'link')
      and private.is_on_ground(event.precinct_id, private.precincts_in(counties))
  ) then
    raise sqlstate 'PT409' using message =
      'Nobody can sign up for this event: it is a draft, cancelled or over.';
  end if;

  signed_up := private.keys_of(private.whole_persons(array(
    select record_id
    from private.rsvps
    join private.open_shifts as shift on shift.id = shift_id
    where event_id = target_event_id and status <> 'cancelled'
  )));
  return query select * from private.audience_of(list_id, counties) where address <> all (signed_up);
end;
$function$;

create or replace function private.bank_progress (
  bank uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return (
    with uncalled as materialized (
      select line.number
      from private.call_sheets as sheet
      join private.call_lines as line on sheet_id = sheet.id
      where bank_id = bank and returned_at is null and due_at > now()
        and not exists (select from private.calls where line_id = line.id and result <> 'texted' offset 0)
    ), member as materialized (
      select record_id, number, case
        when ready_at <= now() then 'to_call'
        when ready_at is not null then case when number in (select number collate "C" from uncalled) then 'out' else 'waiting' end
        when standing in ('reached', 'tried') then 'done'
        when record_id in (select unnest(array(
          select called.record_id
          from private.calls as call
          join private.called_people as called on call_id = call.id
          where bank_id = bank
        ))) then 'done'
      end as stage, standing
      from private.bank_members
      where bank_id = bank
    )
    select jsonb_build_object(
      'people', count(*),
      'numbers', count(distinct number) filter (where stage is not null),
      'to_call', count(*) filter (where stage = 'to_call'),
      'out', count(*) filter (where stage = 'out'),
      'waiting', count(*) filter (where stage = 'waiting'),
      'done', count(*) filter (where stage = 'done'),
      'left_out', (
        select coalesce(jsonb_object_agg(reason, people), '{}')
        from (select standing, count(*) from member where stage is null group by standing) as counted (reason, people)
      )
    )
    from member
  );
end;
$function$;

create or replace function private.banks_to_refresh()
  returns SETOF private.phone_banks
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return query
  select *
  from private.phone_banks as bank
  where closed_at is null
    and list_id is not null
    -- Staff who are filling it must be the ones to take the last step, or they would start over.
    and (fill_reached is null or staff_step_at is null or staff_step_at < now() - interval '30 seconds')
    and (
      filled_at is null
      or fill_reached is not null
      or filled_at < now() - interval '15 minutes' and private.is_calling_time(bank)
    )
    -- A list that names a figure cannot be read during a recount, and its bank must not hold up the others.
    and case
      when (select private.waiting_marks() is not null) then true
      else not private.checked_filter(jsonb_build_object('in_list', list_id)) @? 'strict $.**.figure'
    end;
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

create or replace function private.bulk_audience (
  precinct_ids uuid[],
  target_status text
)
  returns table (
    contact_id uuid,
    created_at timestamp with time zone,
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
  -- With every linked contact, since one in another precinct speaks for its person too.
  judged as materialized (
    select
      contact.id, contact.status, contact.created_at, address_key, link.person_id,
      is_chosen,
      case
        when contact.contact_email is null then 'no_email'
        when known.bounced_at is not null then 'bounced'
        when (contact.id, address_key) in (select contact_id, address from private.withdrawals)
          then 'consent_withdrawn'
        when contact.contact_verification_status <> 'verified' then 'unverified_owner'
      end as own_obstacle,
      -- A place in the list of reasons below. The first that any of their contacts has holds for the person.
      case
        when contact.do_not_contact then 1
        when address_key in (select address from private.opt_outs where channel = 'email')
          or contact.id in (select contact_id from private.merged_opt_outs) then 2
        when contact.status = 'joined'
          or address_key in (select private.address_key(email) from public.profiles where email_verified)
          or link.person_id in (
            select person_id from private.links join public.profiles on user_id = record_id where email_verified
          ) then 3
        when written_to.is_queued or contact.id in (
          select invitation.contact_id
          from public.invitations as invitation
          where invitation.status = 'queued'
            and invitation.kind in ('invitation', 'reminder')
        ) then 4
        when written_to.address is not null
          or greatest(contact.invited_at, contact.last_reminded_at) > now() - interval '3 days' then 5
      end as bar
    from (
      select
        id, status, created_at, contact_email, contact_verification_status, do_not_contact, invited_at,
        last_reminded_at, private.address_key(contact_email) as address_key,
        precinct_id = any (precinct_ids) and archived_at is null and status <> 'joined' as is_chosen
      from public.supporter_contacts
      -- So that the key is worked out once.
      offset 0
    ) as contact
    left join private.links as link on link.record_id = contact.id
    left join private.addresses as known on known.address = address_key and known.bounced_at is not null
    left join written_to on written_to.address = address_key
    where is_chosen and target_status in (contact.status, 'all') or link.person_id is not null
  ),
  -- Few persons have several contacts, and few addresses are on several. Only those are sorted.
  several as materialized (
    select person_id from judged where person_id is not null group by person_id having count(*) > 1
  ),
  -- One that was invited comes first, so that the person gets a reminder and no second invitation.
  by_person as (
    select *, min(bar) over person as persons_bar, row_number() over person as place
    from judged
    where (person_id in (select unnest(array(table several)))) is true
    window person as (
      partition by person_id
      order by (is_chosen and own_obstacle is null) is not true, status <> 'invited', created_at, id
      rows between unbounded preceding and unbounded following
    )
    union all
    select *, bar, 1 from judged where (person_id in (select unnest(array(table several)))) is not true
  ),
  one_for_each_person as materialized (
    select id, created_at, address_key, coalesce(
      case when own_obstacle = 'no_email' or coalesce(persons_bar, 3) > 2 then own_obstacle end,
      (array['do_not_contact', 'opted_out', 'already_member', 'already_queued', 'recently_invited'])[persons_bar],
      case when place > 1 then 'linked_duplicate' end
    ) as obstacle
    from by_person
    where is_chosen and target_status in (status, 'all')
  ),
  repeated as (
    select id
    from (
      select id, row_number() over (partition by address_key order by created_at, id) as place
      from one_for_each_person
      where obstacle is null and (address_key in (select unnest(array(
        select address_key from one_for_each_person where obstacle is null group by address_key having count(*) > 1
      )))) is true
    ) as sharing
    where place > 1
  )
  select id, created_at, coalesce(obstacle, case when id in (select unnest(array(table repeated))) then 'same_address' end)
  from one_for_each_person;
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

create or replace function private.census_afresh (
  people uuid[]
)
  returns SETOF private.census
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
begin
  return query
  select
    id, coalesce(precinct_id, private.no_id()), door_id, birth_year, support.value::smallint, party, sex, ballot,
    private.phone_key(phone) collate "C", named.last_name, named.first_name, last_call.value
  from private.listable_people
  left join (
    select * from private.sorting_names where people is null or id = any (people)
  ) as named using (id)
  left join private.latest_afresh('support', people) as support using (id)
  left join private.latest_afresh('last_call', people) as last_call using (id)
  where people is null or id = any (people);
end;
$function$;

create or replace function private.census_breakdown (
  reading private.census_reading,
  this_year integer
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return (
    select coalesce(jsonb_object_agg(replace(fact, 'birth_year', 'age'), counts), '{}')
    from (
      select fact, jsonb_object_agg(
        case when fact = 'birth_year' and value <> 'none' then (this_year - value::integer)::text else value end, people
      ) as counts
      from (
        select fact, value, sum(amount) as people
        from private.census_parts(reading, '{precinct, birth_year, support, party, sex, ballot}')
        group by fact, value
      ) as tally
      where people > 0
      group by fact
    ) as facts
  );
end;
$function$;

create or replace function private.census_changes (
  people uuid[],
  OUT changed uuid[],
  OUT fresh private.census[]
)
  returns record
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
begin
  changed := '{}';
  fresh := '{}';
  if people = '{}' then
    return;
  end if;
  select coalesce(array_agg(id), '{}'), coalesce(array_agg(made) filter (where made is distinct from null), '{}')
  into changed, fresh
  from (select id, stored from private.census as stored where id = any (people)) as before
  full join (select id, made from private.census_afresh(people) as made) as after using (id)
  where stored is distinct from made;
end;
$function$;

create or replace function private.census_counts (
  reading private.census_reading
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return (
    select jsonb_build_object(
      'people', coalesce(sum(amount) filter (where fact = 'precinct'), 0),
      'doors', coalesce(sum(amount) filter (where fact = 'doors'), 0),
      'phones', coalesce(sum(amount) filter (where fact = 'phones'), 0)
    )
    from (
      -- A set of precincts counts once.
      select distinct fact, value, sum(amount) as amount
      from private.census_parts(reading, '{precinct, doors, phones}')
      group by fact, value, precinct_id
    ) as counted
  );
end;
$function$;

create or replace function private.census_page (
  reading private.census_reading,
  among uuid[],
  first_row integer,
  row_count integer
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return array(
    select id
    from (
      (
        select id, last_name, first_name
        from private.census
        where id <> all (reading.changed) and (reading.ground is null or precinct_id = any (reading.ground))
          and (among is null or id = any (among))
        order by left(last_name, 20), last_name, first_name, id
        limit first_row::bigint + row_count
      )
      union all
      select id, last_name, first_name
      from unnest(reading.fresh)
      where reading.changed <> '{}' and (reading.ground is null or precinct_id = any (reading.ground))
        and (among is null or id = any (among))
    ) as named
    order by last_name, first_name, id
    offset first_row
    limit row_count
  );
end;
$function$;

create or replace function private.census_parts (
  reading private.census_reading,
  facts text[]
)
  returns SETOF private.census_sums
  language sql
  stable
  AS $function$
  select *
  from (
    table private.census_sums
    union all
    select * from private.census_sum_changes(reading.changed, reading.fresh) where reading.changed <> '{}'
  ) as part
  where fact = any (facts) and (reading.ground is null or precinct_id = any (reading.ground));
$function$;

create or replace function private.census_sum_changes (
  changed uuid[],
  fresh private.census[]
)
  returns SETOF private.census_sums
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  stale constant private.census[] := array(select stored from private.census as stored where id = any (changed));
  -- Those who share a door or a number with them. All else that these add cancels out.
  others constant private.census[] := array(
    select stored from private.census as stored where door_id = any (array(select door_id from unnest(stale || fresh)))
    union
    select stored from private.census as stored where phone = any (array(select phone from unnest(stale || fresh)))
    except
    select stored from unnest(stale) as stored
  );
begin
  return query
  select precinct_id, sum(amount * sign)::integer, fact, value
  from (values (-1, stale), (1, fresh)) as sides (sign, people), private.census_sums_of(people || others)
  group by 1, 3, 4
  having sum(amount * sign) <> 0;
end;
$function$;

create or replace function private.census_sums_of (
  people private.census[]
)
  returns SETOF private.census_sums
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
begin
  return query
  with person as (
    select * from unnest(people) union all select * from private.census where people is null
  ), shared as (
    select 'doors' as fact, array[precinct_id] as precincts from person where door_id is not null group by door_id, precinct_id
    union all
    select 'phones', array_agg(distinct precinct_id order by precinct_id) from person where phone is not null group by phone
  )
  select precinct_id, count(*)::integer, fact collate "C", coalesce(value, 'none') collate "C"
  from person, lateral (values
    ('precinct', nullif(precinct_id, private.no_id())::text), ('birth_year', birth_year::text),
    ('support', support::text), ('party', party), ('sex', sex), ('ballot', ballot)
  ) as facts (fact, value)
  group by 1, 3, 4
  union all
  select unnest(precincts), count(*)::integer, fact, md5(precincts::text) from shared group by fact, precincts;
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

create or replace function private.check_account_is_on (
  person uuid,
  ground uuid[]
)
  returns void
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if not private.lives_on(person, ground) then
    raise sqlstate 'PT404' using message = 'There is no such account.';
  end if;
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

create or replace function private.check_pair_is_on (
  one_id uuid,
  other_id uuid,
  ground uuid[]
)
  returns void
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if not (private.lives_on(one_id, ground) and private.lives_on(other_id, ground)) then
    raise sqlstate 'PT404' using message = 'One of these records has been deleted.';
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

create or replace function private.choose_invitees (
  request text,
  targets uuid[],
  target_status text
)
  returns private.bulk_choices
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return (
    with audience as (
      select * from private.bulk_audience(targets, target_status)
    ), found as (
      select obstacle, count(*) from audience group by obstacle
    )
    select (
      request,
      array(select contact_id from audience where obstacle is null order by created_at, contact_id limit private.send_limit()),
      (
        select coalesce(jsonb_object_agg(reason, contacts), '{}')
        from found, private.within_send_limit(obstacle, count)
        where reason is not null
      ),
      (select coalesce(sum(count), 0) from found),
      now()
    )::private.bulk_choices
  );
end;
$function$;

create or replace function private.close_account (
  account uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  delete from private.messages where sender = account and status = 'waiting';
  if exists (select from public.supporter_contacts where supporter_id = account offset private.contacts_in_a_step())
    or exists (select from private.handovers where user_id = account)
  then
    perform private.empty_account(account);
  else
    delete from auth.users where id = account;
  end if;
end;
$function$;

create or replace function private.closing_accounts()
  returns uuid[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return array(select user_id from private.account_work where is_closing);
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

create or replace function private.contacts_added_since (
  since timestamp with time zone,
  precincts uuid[]
)
  returns table (
    added_at timestamp with time zone
  )
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return query
  select created_at
  from private.counted_contacts
  where precinct_id = any (precincts)
    and created_at >= since
    and greatest(created_at, invited_at, last_reminded_at, last_outreach_at) >= since;
end;
$function$;

create or replace function private.contacts_in_a_step()
  returns integer
  language sql
  immutable
RETURN 500;

create or replace function private.contacts_left (
  person uuid
)
  returns integer
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  is_closing constant boolean := person = any (private.closing_accounts());
  is_away constant boolean := private.is_deactivated(person);
begin
  return (
    select count(*)
    from public.supporter_contacts
    where supporter_id = person
      and (
        is_closing
        or case when is_away then archived_at is null else exists (select from private.held_contacts where contact_id = id) end
        or id in (select unnest(contact_ids) from private.handovers where user_id = person)
      )
  );
end;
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
     as uid)) or ( select private.can('contacts.manage'::text) as can) or
     (supporter_contacts.precinct_id = ANY (( select
     private.granted_precincts('contacts.manage'::text) as granted_precincts)::uuid[])));
end;

create or replace function private.conversation_gists()
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select jsonb_object_agg(id, jsonb_build_object('number', number, 'people', people, 'note', note))
    from (
      select number, (array_agg(id order by received_at desc, id desc))[1] as id, string_agg(body, ' ') as note
      from private.replies
      group by number
    ) as conversation
    join private.people_with_numbers(array(select number from private.replies)) using (number)
  );
end;
$function$;

create or replace function private.count_afresh (
  figure text,
  subjects uuid[],
  only_key text default null::text
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
begin
  case figure
    when 'doors' then return query select * from private.count_doors(subjects);
    when 'voters' then return query select * from private.count_voters(subjects);
    when 'turf doors' then return query select * from private.count_turf_doors(subjects);
    when 'knocks' then return query select * from private.count_knocks(subjects);
    when 'ratings' then return query select * from private.count_ratings(subjects);
    when 'supporters' then return query select * from private.count_supporters(subjects);
    when 'answers' then return query select * from private.count_answers(subjects, only_key);
    when 'points' then return query select * from private.count_points(subjects);
    when 'contacts', 'contacts by event', 'contacts by hour', 'contacts by owner' then
      return query select * from private.count_contacts(figure, subjects);
  end case;
end;
$function$;

create or replace function private.count_answers (
  subjects uuid[],
  only_key text
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  places constant uuid[] := subjects || private.places_of_talks(array(
    select voter_id from private.visits where door_id = any (subjects) and script_id is not null
    union
    select record_id from private.calls where id = any (subjects) and script_id is not null
  ));
  talks constant uuid[] := array(
    select id from private.visits where door_id = any (places) and script_id is not null
    union all
    select id from private.calls where id = any (places) and script_id is not null
  );
begin
  if subjects is not null and talks = '{}' then
    return;
  end if;
  return query
  select
    coalesce(visit.door_id, talk_id), key,
    case when door.id is not null then door.precinct_id else private.home_precinct(coalesce(
      person_id, (select record_id from private.called_people where call_id = talk_id order by 1 limit 1)
    )) end,
    choice, 1
  from (
    select distinct on (respondent, question collate "C") talk_id, person_id, md5(question) as key, choice
    from private.answers_by_wording
    where choice is not null and (subjects is null or talk_id = any (talks)) and (only_key is null or md5(question) = only_key)
    order by respondent, question collate "C", answered_at desc, talk_id
  ) as latest
  left join private.visits as visit on visit.id = talk_id
  left join private.voters as voter on voter.id = person_id and left_at is null
  left join private.doors as door on door.id = coalesce(visit.door_id, voter.door_id)
  where subjects is null or coalesce(visit.door_id, talk_id) = any (subjects);
end;
$function$;

create or replace function private.count_changes (
  of_figure text,
  subjects uuid[]
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
begin
  return query
  select subject, key, precinct_id, state, -amount
  from private.counted
  where subject = any (subjects) and figure = of_figure;

  return query select * from private.count_afresh(of_figure, subjects);
end;
$function$;

create or replace function private.count_contacts (
  figure text,
  subjects uuid[]
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  if figure = 'contacts by owner' then
    return query
    select id, coalesce(supporter_id::text, ''), null::uuid,
      case when status = 'joined' and joined_by is null then 'joined' else '' end, 1
    from public.supporter_contacts
    where archived_at is null and (subjects is null or id = any (subjects));
  else
    return query
    select
      id,
      case figure
        when 'contacts by event' then event_id::text
        when 'contacts by hour' then floor(date_part('epoch', created_at) / 3600)::text
        else ''
      end,
      case when figure = 'contacts' then precinct_id end,
      case when figure = 'contacts by hour' then '' else status end,
      1
    from private.counted_contacts
    where (figure <> 'contacts by event' or event_id is not null) and (subjects is null or id = any (subjects));
  end if;
end;
$function$;

create or replace function private.count_doors (
  subjects uuid[]
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return query
  select
    id, coalesce(label_id::text, ''), precinct_id,
    case
      when is_listed and longitude is not null then 'located'
      when is_listed and is_not_found then 'not found'
      when is_listed then 'unlocated'
      when is_listed is null then 'added'
      else 'deserted'
    end,
    1
  from private.doors
  left join private.door_lookups as lookup on lookup.door_id = id
  left join (
    select door_id, bool_or(left_at is null) as is_listed
    from private.voters
    where subjects is null or door_id = any (subjects)
    group by door_id
  ) as living on living.door_id = id
  where subjects is null or id = any (subjects);
end;
$function$;

create or replace function private.count_knocks (
  subjects uuid[]
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return query
  select door_id, key, precinct_id, case when is_canvassed then 'canvassed' else '' end, 1
  from (
    select door_id, key, bool_or(result = 'canvassed') as is_canvassed
    from private.visits
    left join private.turfs as turf on turf.id = turf_id
    cross join lateral (values (''), (round_id::text)) as rounds (key)
    where key is not null and (subjects is null or door_id = any (subjects))
    group by door_id, key
  ) as knocked
  join private.doors as door on door.id = door_id;
end;
$function$;

create or replace function private.count_points (
  subjects uuid[]
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return query
  select user_id, user_id::text, null::uuid, part, sum(amount)::integer
  from (
    select user_id, 'doors' as part, doors as amount from private.counted_doors
    union all
    select user_id, 'calls', calls from private.counted_calls
    union all
    select user_id, 'recorded', points_earned from public.user_actions
  ) as earned
  where subjects is null or user_id = any (subjects)
  group by user_id, part;
end;
$function$;

create or replace function private.count_quiet_phones (
  scope private.report_scope
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select jsonb_build_object('count', count(*), 'since', private.iso_time(min(last_synced_at)))
    from private.quiet_phones(scope)
  );
end;
$function$;

create or replace function private.count_ratings (
  subjects uuid[]
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  people constant uuid[] := array(select voter_id from private.visits where door_id = any (subjects) and support is not null);
begin
  return query
  select door_id, key, precinct_id, support::text, 1
  from (
    select distinct on (private.respondent_of(visit), key collate "C") door_id, key, support
    from private.visits as visit
    left join private.turfs as turf on turf.id = turf_id
    cross join lateral (values (''), (round_id::text)) as rounds (key)
    where key is not null and support is not null
      and not exists (select from private.amendments where visit_id = visit.id)
      and (subjects is null or door_id = any (subjects) or voter_id = any (people))
    order by private.respondent_of(visit), key collate "C", visited_at desc, visit.id
  ) as latest
  join private.doors as door on door.id = door_id
  where subjects is null or door_id = any (subjects);
end;
$function$;

create or replace function private.count_supporters (
  subjects uuid[]
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  supporters constant uuid[] := array(
    select id
    from (
      select distinct on (1) coalesce(person_id, word.record_id) as id, support
      from private.stated_support as word
      left join private.links using (record_id)
      where subjects is null or word.record_id = any (subjects)
      order by 1, stated_at desc, word.id
    ) as latest
    where support in (1, 2)
  );
begin
  if supporters = '{}' then
    return;
  end if;
  return query
  select
    id, coalesce(case when precinct_id is null then label_id::text end, ''), precinct_id,
    case when voter_id is null then 'unlisted' when ballot = 'returned' then 'voted' else '' end, 1
  from private.listable_people
  where id in (select unnest(supporters)) and (subjects is null or id = any (supporters));
end;
$function$;

create or replace function private.count_turf_doors (
  subjects uuid[]
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return query
  select
    door_id, turf_id::text,
    case when precinct_id is not null and located_by is distinct from 'pin' then precinct_id else cut_in end, '', 1
  from private.turf_doors
  join private.doors as door on door.id = door_id
  where not is_added and (subjects is null or door_id = any (subjects));
end;
$function$;

create or replace function private.count_voters (
  subjects uuid[]
)
  returns SETOF private.count_row
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return query
  select door_id, '', null::uuid, case when ballot = 'returned' then 'voted' else '' end, count(*)::integer
  from private.voters
  where left_at is null and (subjects is null or door_id = any (subjects))
  group by 1, 4;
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
  is_anywhere constant boolean := scope.counties is null and by <> 'county';
  tallied_as constant text := case
    when needed = '{}' then case when is_anywhere then 'campaign' else 'county' end
    when needed = '{volunteer}' and is_anywhere then 'volunteer anywhere'
    else needed[1]
  end;
  first constant date := case when by = 'day' then '-infinity' else scope.first end;
  stop constant date := case when by = 'day' then 'infinity' else scope.stop end;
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
        select 'day', first, stop where by = 'day'
        union all
        select * from private.spans_between(first, stop) where by <> 'day'
      ) as part (its_span, first_day, stop_day)
      cross join lateral (
        select day, county, key, measure, amount
        from private.tallies
        where dimension = tallied_as and span = its_span and day >= first_day and day < stop_day
          and (keys is null or key = any (keys))
          and (scope.counties is null or county = any (scope.counties))
        offset 0
      ) as tally
      where is_tallied
      union all
      -- Summed by itself, where the planner knows how few groups there are, and so uses every core.
      select
        case when by = 'day' then day end, case when by = 'county' then county end,
        private.key_for(by, precinct_id, volunteer_id, source_id, script_id), measure, sum(amount)::integer
      from private.work
      where not is_tallied and day >= first and day < stop
        and private.is_in_scope(scope, county, precinct_id, volunteer_id, source_id, script_id)
      group by 1, 2, 3, 4
      union all
      select day, county, private.key_for(by, precinct_id, volunteer_id, source_id, script_id), measure, amount
      from unnest(changes)
      where day >= first and day < stop
        and private.is_in_scope(scope, county, precinct_id, volunteer_id, source_id, script_id)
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

create or replace function private.counties_on (
  counties text[],
  ground uuid[]
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
begin
  if ground is null then
    return counties;
  end if;
  return array(
    select named from unnest(counties) as named where named in (select county from public.precincts where id = any (ground))
  );
end;
$function$;

create or replace function private.counties_reported_to (
  reader uuid
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  holders constant text[] := private.roles_with('figures.read');
begin
  return case when not public.user_can(reader, 'figures.read') then array(
    select distinct county
    from private.grants
    join public.precincts as precinct on precinct.id = precinct_id
    where user_id = reader and role = any (holders)
    order by county
  ) end;
end;
$function$;

create or replace function private.counts_of (
  of_figure text,
  only_key text default null::text
)
  returns table (
    key text,
    precinct_id uuid,
    state text,
    amount integer
  )
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
#variable_conflict use_column
declare
  most constant integer := 10000;
  heeded constant text[] := (select kinds from private.kept_figures() where figure = of_figure);
  marks constant private.work_marks[] := array(
    select mark from private.work_marks as mark where kind = any (heeded) limit most + 1
  );
begin
  if cardinality(marks) > most or exists (select from private.work_marks where subject is null) then
    return query
    select key, precinct_id, state, sum(amount)::integer
    from private.count_afresh(of_figure, null, only_key)
    where only_key is null or key = only_key
    group by 1, 2, 3;
    return;
  end if;
  return query
  select key, precinct_id, state, sum(amount)::integer
  from (
    select key, nullif(precinct_id, private.no_id()) as precinct_id, state, amount
    from private.counts
    where figure = of_figure
    union all
    select key collate "C", precinct_id, state collate "C", amount
    from private.count_changes(of_figure, private.subjects_touched(of_figure, marks))
    where cardinality(marks) > 0
  ) as part
  where only_key is null or key = only_key
  group by 1, 2, 3
  having sum(amount) <> 0;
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
  select user_id::text, private.shown_name(person), shared, unnest(shared)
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
  select user_id::text, private.shown_name(person), '{}', user_id::text
  from public.profiles as person
  where by = 'volunteer';
$function$;

create or replace function private.days_worked (
  first date,
  ground uuid[],
  changes private.work[]
)
  returns table (
    user_id uuid,
    day date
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
  zone constant text := (select time_zone from private.mail_state);
  since constant timestamptz := private.start_of(first);
  counties constant text[] := array(select distinct county from public.precincts where id = any (ground));
  tallied_by constant text := case when ground is null then 'volunteer anywhere' else 'volunteer' end;
begin
  return query
  with changed as materialized (
    select volunteer_id as key, day, sum(amount) + coalesce((
      select sum(amount)
      from private.tallies as tally
      where (dimension, span, tally.day, key) = (tallied_by, 'day', change.day, change.volunteer_id)
        and (ground is null or tally.county = any (counties))
    ), 0) as amount
    from unnest(changes) as change
    where day >= first and (ground is null or county = any (counties))
    group by volunteer_id, day
  )
  -- No tally is zero, so its index alone says who worked when.
  select key, day
  from (
    select distinct day, key
    from private.tallies
    where (dimension, span) = (tallied_by, 'day') and day >= first and (ground is null or county = any (counties))
  ) as tallied
  where (key, day) not in (select key, day from changed) and key <> private.no_id()
  union all
  select key, day from changed where amount > 0 and key <> private.no_id()
  union all
  select distinct called_by, (called_at at time zone zone)::date
  from private.calls as call
  where result = 'texted' and called_at >= since and called_by is not null and (ground is null or exists (
    select
    from private.called_people
    left join private.doors as door on door.id = door_id
    where call_id = call.id and coalesce(precinct_id, private.home_precinct(record_id)) = any (ground)
  ))
  union all
  select supporter_id, (created_at at time zone zone)::date
  from public.supporter_contacts
  where is_personal and created_at >= since and supporter_id is not null and private.is_on_ground(precinct_id, ground)
  union all
  select distinct made_by, (made_at at time zone zone)::date
  from private.errand_results
  join private.errands as errand on errand.id = errand_id
  left join private.doors as door on door.id = door_id
  where made_at >= since and made_by is not null
    and (ground is null or coalesce(precinct_id = any (ground), private.is_errand_on(errand_id, ground)));
end;
$function$;

create or replace function private.deal_lines (
  bank private.phone_banks,
  sheet private.call_sheets,
  spoken text[],
  dealt integer,
  room integer,
  start_at text
)
  returns integer
  language plpgsql
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  set enable_memoize to 'off'
  AS $function$
declare
  secret constant text := private.campaign_secret();
  added integer;
begin
  with head as materialized (
    select queued.*
    from unnest(spoken) as offered, lateral (
      select record_id, number, standing, language, ready_at
      from private.bank_members
      where bank_id = bank.id and language = offered
        and (standing <> 'call_back', ready_at, number) >= (start_at is not null, 'epoch', coalesce(start_at, ''))
        and ready_at <= case when start_at is null then now() else 'epoch' end
      order by standing <> 'call_back', ready_at, number
      -- Homes share a number, and a second pass costs far more than a few rows too many.
      limit room * 5 / 2 + 1
      for no key update skip locked
    ) as queued
  ), wanted as (
    select number, min(place) as place
    from (
      -- Few callers have another language, so those who need it come before those whom anyone can call.
      select number, row_number() over (order by standing <> 'call_back', language = 'en', ready_at, number) as place
      from head
    ) as ordered
    group by number
    order by place
    limit room
  ), household as materialized (
    select
      member.record_id, wanted.place, fresh.*,
      fresh.number = wanted.number and is_free and fresh.language = any (spoken) as is_on_line
    from wanted
    join lateral (select * from private.bank_members where number = wanted.number offset 0) as member
      on member.bank_id = bank.id
    -- With `offset 0`, a column that is read twice is worked out once.
    cross join lateral (select * from private.call_standing(bank, member.record_id) offset 0) as fresh
  ), ready as materialized (
    select number, array_agg(distinct person) as people, min(place) as place
    from household
    where is_on_line
    group by number
    having min(ready_at) <= now()
  ), line as (
    insert into private.call_lines (id, sheet_id, position, number, record_ids)
    select
      private.call_line_id(sheet.id::text, bank.id::text, number, secret),
      sheet.id, dealt + row_number() over (order by place) - 1, number, people
    from ready
    where pg_try_advisory_xact_lock(hashtextextended('call ' || number, 0))
    on conflict (number) where is_held do nothing
    returning number
  ), requeued as (
    update private.bank_members as member
    set
      standing = household.standing,
      number = household.number,
      language = household.language,
      ready_at = case
        when not is_on_line then household.ready_at
        when household.number in (table line) then sheet.due_at
        -- Another caller is taking it.
        when household.number in (select number from ready) then now() + interval '1 minute'
        else household.ready_at
      end
    from household
    where (member.record_id, member.bank_id) = (household.record_id, bank.id)
      and member.record_id = any (array(select record_id from head))
  )
  select case when exists (table head) then count(*) end into added from line;
  return added;
end;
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
        else array[coalesce(voter_id, turf_door_id)]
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

create or replace function private.describe_follow_up (
  item uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
begin
  return (
    with report as (
      select
        false as is_call, door_id, null::uuid as asker, visited_at as made_at, visited_by as made_by,
        private.is_with_someone_else(voter_id, result, is_unlisted) as is_someone_else,
        case when not exists (
          select
          from private.amendments
          join private.follow_up_reports as later on later.visit_id = later_id
          where amendments.visit_id = visit.id and is_own and later.follow_up_id = item
        ) then note end as note
      from private.follow_up_reports
      join private.visits as visit on visit.id = visit_id
      where follow_up_id = item
      union all
      select true, private.door_of_call(call), private.asker_on(call), called_at, called_by, record_id is null, note
      from private.follow_up_calls
      join private.calls as call on call.id = call_id
      where follow_up_id = item
    ),
    latest as (
      select door_id, asker, made_at from report order by door_id is null, made_at desc limit 1
    )
    select people || talks || jsonb_build_object(
      'address', coalesce(private.address_of(door), private.address_of_record(asker)),
      'result_since', (
        select result
        from private.visits
        where door_id = door.id
          and visited_at > latest.made_at
        order by visited_at desc
        limit 1
      ),
      'is_do_not_walk', exists (select from private.closed_doors where door_id = door.id),
      'errand', (select private.errand_in_brief(errand_id) from private.door_follow_ups where id = item)
    )
    from latest
    left join private.doors as door on door.id = latest.door_id
    cross join (
      select jsonb_build_object(
        'name', string_agg(distinct name, ', '),
        'voters', jsonb_agg(distinct private.mention(id, name)) filter (where name is not null),
        'phone', coalesce(min(phone) filter (where is_reached), min(phone))
      )
      from private.follow_up_askers(item)
    ) as asked (people)
    cross join (
      select jsonb_build_object(
        'is_someone_else', bool_or(is_someone_else),
        'note', string_agg(distinct note, e'\n'),
        'volunteers', jsonb_agg(distinct private.mention(user_id, name)) filter (where user_id is not null),
        'knocked_by', string_agg(distinct name, ', ') filter (where not is_call),
        'knocked_at', private.iso_time(max(made_at) filter (where not is_call)),
        'called_by', string_agg(distinct name, ', ') filter (where is_call),
        'called_at', private.iso_time(max(made_at) filter (where is_call))
      )
      from report
      left join public.profiles as volunteer on volunteer.user_id = made_by
      cross join coalesce(private.shown_name(volunteer), 'A former member') as name
    ) as told (talks)
  );
end;
$function$;

create or replace function private.describe_number (
  voter private.voters
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
begin
  if voter.phone is null and voter.phones is null then
    return '{}';
  end if;
  return coalesce((
    select jsonb_build_object('phone', number, 'phone_proof', private.proof_of_number(number), 'may_text', private.may_text(number))
    from private.numbers_to_dial(voter.id)
    where is_listed
      and exists (select from public.profiles where user_id = auth.uid() and email_verified)
      and not exists (select from private.why_not_to_call(voter.id))
    order by rank
    limit 1
  ), '{}');
end;
$function$;

create or replace function private.describe_side (
  record uuid,
  ground uuid[]
)
  returns jsonb
  language sql
  stable
  set search_path to ''
  AS $function$
  select summary || jsonb_build_object(
    'record_id', record,
    'contacts', array(
      select jsonb_build_object(
        'id', id, 'owner_id', supporter_id, 'owner_name', private.shown_name(owner), 'source', source
      )
      from public.supporter_contacts as contact
      left join public.profiles as owner on owner.user_id = supporter_id
      where contact.id = any (private.linked_records(record))
        and archived_at is null
        and private.is_on_ground(precinct_id, ground)
      order by contact.id <> record, contact.created_at
    ),
    'housemates', array(
      select jsonb_build_object('id', other.id, 'name', private.name_of_voter(other), 'birth_year', other.birth_year)
      from private.voters as voter
      join private.voters as other using (door_id)
      where voter.id = person.id
        and other.id <> voter.id
        and private.lives_on(other.id, ground)
      -- A care home can have hundreds, of whom only a namesake could be meant instead.
      order by other.last_name <> voter.last_name, other.first_name, other.id
      limit 8
    )
  )
  from private.summaries_of(array[private.person_of(record)]) as person;
$function$;

create or replace function private.describe_voting (
  record uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  records constant uuid[] := array(select id from private.records_with(record));
begin
  return jsonb_strip_nulls(jsonb_build_object(
    'ballot', (
      select jsonb_build_object('standing', ballot, 'on', ballot_on)
      from private.voters
      where id = any (records) and ballot is not null
      limit 1
    ),
    'language', private.language_of(record),
    'plan', (
      select jsonb_build_object(
        'vote_method', vote_method, 'vote_on', vote_on, 'vote_time', vote_time,
        'needs_ride', nullif(bool_or(needs_ride) over (), false)
      )
      from private.stated_plans
      where record_id = any (records)
      order by num_nonnulls(vote_method, vote_on, vote_time) > 0 desc, said_at desc, id
      limit 1
    )
  ));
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
  checked jsonb;
  wanted uuid[];
begin
  if not private.has_shape(place, '{"county?": "text", "town?": "text", "area?": "outline"}')
    or place -> 'area' -> 200 is not null
  then
    raise sqlstate 'PT400' using message = 'A place has a county, a town, or an area of 3 to 200 corners.';
  end if;
  corners := private.outline(place -> 'area');
  if place ? 'county' then
    ground := array(
      select id from public.precincts where lower(county) = lower(place ->> 'county') and private.is_on_ground(id, ground)
    );
  end if;

  -- Not private.list_members, which would work out those who have no door, and those who live elsewhere.
  checked := private.checked_filter(private.filter_of(round));
  execute format(
    'select array_agg(door_id) from (%s) as member where door_id is not null and ($2 is null or precinct_id = any ($2))',
    private.list_query(checked)
  ) into wanted using checked, ground;

  return query
  select *
  from private.doors
  where (ground is null or precinct_id = any (ground))
    and (not place ? 'town' or lower(city) = lower(place ->> 'town'))
    and (corners is null or corners @> point(longitude, latitude))
    and id in (
      select unnest(wanted)
      union
      select door_id from private.turf_doors where is_added
      union
      select door_id from private.turf_doors where turf_id in (select id from private.turfs where round_id = round.id)
    );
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

create or replace function private.due_nightly_reports (
  moment timestamp with time zone
)
  returns table (
    reader uuid,
    address text,
    day date
  )
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  night constant date := private.night_of(moment);
  began constant timestamptz := private.night_begins(night);
begin
  if night is null then
    return;
  end if;
  return query
  with waiting as materialized (
    select user_id, email
    from private.nightly_readers
    join public.profiles using (user_id)
    where is_wanted and chosen_at <= began and email_verified
      and not exists (select from private.messages where sender = user_id and kind = 'nightly-report' and created_at >= began)
  )
  select user_id, email, night from waiting where private.counties_reported_to(user_id) is distinct from '{}';
end;
$function$;

create or replace function private.empty_account (
  account uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  insert into private.account_work (user_id, is_closing)
  values (account, true)
  on conflict (user_id) do update set is_closing = true;
  insert into private.removals (kind, id_hash) values ('account', private.hash_secret(account::text)) on conflict do nothing;
  update public.activists
  set (is_active, precinct_id, address, city, state, zip_code) = (false, null, null, null, null, null)
  where user_id = account;

  delete from auth.sessions where user_id = account;
  delete from auth.identities where user_id = account;
  perform private.set_login_address(account, null);
  update auth.users set (encrypted_password, raw_user_meta_data) = ('', '{}') where id = account;

  perform private.remember_places_of(user_id, private.name_of(person)) from public.profiles as person where user_id = account;
  update public.profiles
  set (first_name, last_name, phone, allow_name_featured, languages) = ('Former', 'member', null, false, '{}')
  where user_id = account;
end;
$function$;

create or replace function private.end_announcement (
  announcement_id uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  -- The dispatchers' lock, so that none is feeding it to the outbox meanwhile.
  perform from private.mail_state for update;
  update private.announcements set stopped_at = now() where id = announcement_id and stopped_at is null;
  if not found then
    return;
  end if;

  delete from private.announcement_backlog as backlog
  where backlog.announcement_id = end_announcement.announcement_id;
  perform private.settle_message(id, 'skipped', 'stopped')
  from private.messages as message
  where message.announcement_id = end_announcement.announcement_id
    and status = 'waiting'
    and first_tried_at is null;
  insert into public.audit_log (action, details)
  values ('announcement_stopped', jsonb_strip_nulls(jsonb_build_object(
    'announcement_id', announcement_id, 'by_itself', nullif(auth.uid() is null, false)
  )));
end;
$function$;

create or replace function private.end_bulk_send (
  send_id uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  -- Waits for a claim that is under way.
  perform from private.mail_state for update;
  update private.bulk_sends set cancelled_at = now() where id = send_id and cancelled_at is null;
  if not found then
    return;
  end if;

  perform private.skip_messages(array(
    select message.id
    from public.invitations as invitation
    join private.messages as message on message.invitation_id = invitation.id
    where bulk_send_id = send_id
      and first_tried_at is null
  ), 'cancelled');

  insert into public.audit_log (action, details)
  values ('bulk_invitations_cancelled', jsonb_strip_nulls(jsonb_build_object(
    'id', send_id, 'by_itself', nullif(auth.uid() is null, false)
  )));
end;
$function$;

create or replace function private.end_late_work()
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  insert into public.audit_log (action, details)
  select 'contacts_held', jsonb_build_object('contacts', count(*))
  from public.supporter_contacts
  where supporter_id = auth.uid()
    and received_at = now()
    and not is_personal
  having count(*) > 0;

  -- Only those that this request wrote: the deactivation may have thousands still to hold.
  perform private.hold_contacts(array(
    select id from public.supporter_contacts where supporter_id = auth.uid() and sync_stamp = pg_current_xact_id()
  ));
  perform set_config('porchlight.late_work', '', true);
end;
$function$;

create or replace function private.errand_to_join (
  held private.errands,
  door private.doors,
  address text,
  ground uuid[]
)
  returns uuid
  language plpgsql
  set search_path to ''
  AS $function$
declare
  joined constant uuid := private.errand_for(held.kind, door.id, address, held.id);
begin
  if door.id is not null and not private.is_on_ground(door.precinct_id, ground)
    or joined <> held.id
      and exists (select from private.errand_requests where errand_id = joined)
      and not private.is_errand_on(joined, ground)
  then
    raise sqlstate 'PT403' using message = 'That address is outside your counties, so only staff can move this sign there.';
  end if;
  return joined;
end;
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
  others constant uuid[] := private.not_current_voters(people);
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

create or replace function private.fields_on (
  form text,
  item uuid,
  fields jsonb,
  ground uuid[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
begin
  if ground is null or form in ('door_follow_ups', 'rejected_ballots', 'replies') then
    return fields;
  elsif fields ->> 'errand_id' is not null and not private.is_errand_on((fields ->> 'errand_id')::uuid, ground) then
    fields := fields - 'errand' - 'errand_id' - 'closed_by';
  end if;
  if private.lives_on(item, ground) then
    return fields;
  end if;
  return fields - 'user_id' - 'converted_to_user_id' || '{"is_sender_outside": true}';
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
      select jsonb_build_object('id', user_id, 'name', private.shown_name(person))
      from public.profiles as person
      -- A search for each account, since a caller has a tally in every county.
      where exists (
        select
        from private.tallies
        where (span, day, key) = ('all', '-infinity', user_id)
          and dimension = case when own_counties is null then 'volunteer anywhere' else 'volunteer' end
          and (own_counties is null or county = any (own_counties))
        offset 0
      )
      order by private.shown_name(person), user_id
    ),
    'organizers', array(
      select jsonb_build_object('id', user_id, 'name', private.shown_name(person))
      from private.organizers
      join public.profiles as person using (user_id)
      where own_counties is null or counties && own_counties
      order by private.shown_name(person), user_id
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

create or replace function private.fill_bank (
  bank private.phone_banks,
  step integer default 2000
)
  returns jsonb
  language plpgsql
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  taken record;
begin
  select * into taken
  from private.list_step(private.confined(jsonb_build_object('in_list', bank.list_id), bank.counties), bank.fill_reached, step);
  delete from private.bank_members
  where bank_id = bank.id
    and (bank.fill_reached is null or record_id > bank.fill_reached)
    and (taken.reached is null or record_id <= taken.reached)
    and record_id not in (select unnest(taken.people));
  perform private.queue_members(bank, taken.people);
  perform private.attach_waiting_calls('callee');

  update private.phone_banks
  set fill_reached = taken.reached, filled_at = case when taken.reached is null then now() else filled_at end
  where id = bank.id;
  return jsonb_build_object('people', cardinality(taken.people), 'is_done', taken.reached is null);
end;
$function$;

create or replace function private.fill_sheet (
  bank private.phone_banks,
  sheet private.call_sheets
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  began constant timestamptz := clock_timestamp();
  -- Two who each have "another language" need not have the same one.
  spoken constant text[] := array(
    select unnest(languages || '{en}') from public.profiles where user_id = sheet.user_id except select 'other'
  );
  start_at text := private.number_to_start_at(bank.id, spoken);
  total integer := 0;
  next_position integer := 0;
  added integer;
begin
  -- After a large ballot file, much of the queue may be passed over. What this gets through stays done.
  while clock_timestamp() < began + interval '1.5 seconds' loop
    added := private.deal_lines(bank, sheet, spoken, next_position, bank.sheet_size - total, start_at);
    exit when added is null and start_at is null;
    start_at := null;
    total := total + coalesce(added, 0);
    exit when total >= bank.sheet_size;
    select coalesce(max(position) + 1, 0) into next_position from private.call_lines where sheet_id = sheet.id;
  end loop;
  return total;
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

create or replace function private.find_people (
  search text,
  take integer,
  ground uuid[]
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
  people uuid[] := array(
    select distinct private.person_of(named) from private.records_with_id(search) as named where private.lives_on(named, ground)
  );
  reading private.reading;
  candidates refcursor;
  candidate uuid;
begin
  return query select unnest(people), 0;

  for reading in select * from private.readings_of(search) loop
    exit when cardinality(people) >= take or reading.is_fallback and cardinality(people) > 0;
    case reading.among
      when 'records' then
        open candidates for
        select listed.id
        from private.searched_records as listed
        where words @@ reading.own
          and (ground is null or coalesce(precinct_id = any (ground), private.person_of(listed.id) <> listed.id));
      when 'sample' then
        open candidates for
        select few.id from (select * from private.searched_voters limit 1000) as few where words @@ reading.own;
      when 'voters' then
        open candidates for
        select voter.id
        from private.searched_voters as voter
        where words @@ reading.own
          and (ground is null or (select precinct_id from private.doors as door where door.id = door_id) = any (ground));
      when 'residents' then
        candidates := private.open_residents(reading.own, reading.home, ground);
    end case;

    while cardinality(people) < take loop
      fetch candidates into candidate;
      exit when not found;
      continue when not private.lives_on(candidate, ground);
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

create or replace function private.finish_email_change (
  profile public.profiles,
  change private.verifications
)
  returns boolean
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if private.is_address_taken(change.new_email) then
    return false;
  end if;
  perform set_config('porchlight.proved_address', change.new_email, true);
  perform private.move_account(profile, change.new_email, change.new_email_consent, 'proven');

  update private.messages
  set recipient = private.know_address(change.new_email)
  where (recipient, status) = (private.address_key(profile.email), 'waiting')
    and kind in (
      'welcome', 'application-decision', 'press-inquiry', 'sending-paused', 'rsvp', 'shift-reminder', 'nightly-report'
    )
    and first_tried_at is null;
  perform private.tell_former_address(profile, change.new_email, true);
  return true;
end;
$function$;

create or replace function private.fold_census (
  marks private.work_marks[]
)
  returns void
  language plpgsql
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  changes constant record := private.census_changes(private.people_marked(marks));
  emptied tid[];
begin
  if changes.changed = '{}' then
    return;
  end if;
  with summed as (
    insert into private.census_sums as kept
    select * from private.census_sum_changes(changes.changed, changes.fresh)
    on conflict (fact, precinct_id, value) do update set amount = kept.amount + excluded.amount
    returning ctid, amount
  )
  select array_agg(ctid) into emptied from summed where amount = 0;
  delete from private.census_sums where ctid = any (emptied);

  delete from private.census where id = any (changes.changed);
  insert into private.census select * from unnest(changes.fresh);
end;
$function$;

create or replace function private.fold_counts (
  marks private.work_marks[]
)
  returns void
  language plpgsql
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  touched record;
  emptied tid[];
begin
  for touched in
    select figure, private.subjects_touched(figure, array_agg(mark)) as subjects
    from private.kept_figures()
    join unnest(marks) as mark on kind = any (kinds)
    group by figure
  loop
    continue when touched.subjects = '{}';
    with gone as (
      delete from private.counted
      where subject = any (touched.subjects) and figure = touched.figure
      returning key, precinct_id, state, -amount as amount
    ), fresh as (
      insert into private.counted (figure, subject, key, precinct_id, state, amount)
      select touched.figure, * from private.count_afresh(touched.figure, touched.subjects)
      returning key, precinct_id, state, amount
    ), summed as (
      insert into private.counts as kept
      select touched.figure, key, coalesce(precinct_id, private.no_id()), state, sum(amount)
      from (table gone union all table fresh) as change
      group by 2, 3, 4
      having sum(amount) <> 0
      on conflict (figure, key, precinct_id, state) do update set amount = kept.amount + excluded.amount
      returning ctid, amount
    )
    select array_agg(ctid) into emptied from summed where amount = 0;
    delete from private.counts where ctid = any (emptied);
  end loop;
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

create or replace function private.follow_up_askers (
  item uuid
)
  returns table (
    id uuid,
    name text,
    phone text,
    is_reached boolean
  )
  language plpgsql
  stable
  rows 2
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
#variable_conflict use_column
begin
  return query
  select
    id, name,
    case when phone is not null and not private.is_barred(private.phone_key(phone), private.person_of(id)) then phone end,
    is_reached
  from (
    select voter.id, private.name_of_voter(voter), phone, false
    from private.follow_up_reports
    join private.visits as visit on visit.id = visit_id, private.people_of(visit) as voter
    where follow_up_id = item
    union
    select record_id, (select name from private.records where id = record_id), number, true
    from private.follow_up_calls
    join private.calls as call on call.id = call_id
    where follow_up_id = item
  ) as asker (id, name, phone, is_reached);
end;
$function$;

create or replace function private.follow_up_gist (
  item uuid
)
  returns table (
    gist jsonb
  )
  language sql
  stable
  rows 1
  AS $function$
  select jsonb_build_object('note', string_agg(words, ' '), 'precinct_id', min(precinct_id::text))
  from (
    select
      concat_ws(' ', private.address_of(door), note, private.name_as_filed(voter), private.phone_key(phone)),
      precinct_id
    from private.follow_up_reports
    join private.visits as visit on visit.id = visit_id
    join private.doors as door on door.id = visit.door_id
    left join private.people_of(visit) as voter on true
    where follow_up_id = item
    union all
    select
      concat_ws(' ', name, coalesce(private.address_of(door), address), note, number),
      coalesce(door.precinct_id, asker.precinct_id)
    from private.follow_up_calls
    join private.calls as call on call.id = call_id
    left join lateral (select * from private.records where id = private.asker_on(call) limit 1) as asker on true
    left join lateral (select private.door_of_call(call) as id offset 0) as home on true
    left join private.doors as door on door.id = home.id
    where follow_up_id = item
  ) as report (words, precinct_id);
$function$;

create or replace function private.forget_export_keys (
  erased uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  select from private.list_exports where plan = '{}' order by id for no key update;
  update private.list_export_parts set (sort_keys, findings) = (null, null) where people && erased;
$function$;

create or replace function private.friend_vote (
  contact uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  -- For an election with no day: longer than ballots are ever out.
  longest_season constant integer := 75;
  election constant private.ballot_elections := private.current_election();
begin
  return coalesce((
    select jsonb_build_object('vote', jsonb_build_object(
      'has_voted', case when had_number or private.was_given_voters(answered_by) then ballot is not distinct from 'returned' end,
      'until', coalesce(election.day, first_loaded::date + longest_season)
    ))
    from private.friend_answers
    join private.voters as voter on voter.id = friend_answers.voter_id
    join private.voter_counties as home on home.voter_id = voter.id
    cross join lateral (
      select min(marked_at)
      from private.markings
      where election_id = election.id and taken_back_at is null and county = any (counties)
    ) as files (first_loaded)
    where (contact_id, answered_by, answer) = (contact, auth.uid(), 'confirmed')
      and left_at is null
      and first_loaded is not null
  ), '{}');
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
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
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
    'election_day', coalesce((private.current_election()).day, (select sample_day from private.win_number)),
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

create or replace function private.granted_counties (
  permission text
)
  returns text[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  if private.granted_precincts(permission) = '{}' then
    return '{}';
  end if;
  return coalesce(private.require_counties(permission), '{}');
end;
$function$;

create or replace function private.ground_asked (
  node jsonb,
  OUT is_all_it_asks boolean,
  OUT ground uuid[]
)
  returns record
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
declare
  part record;
begin
  is_all_it_asks := node ?| '{all, precinct}';
  if node ? 'precinct' then
    ground := private.texts(node -> 'precinct');
  end if;
  for part in select asked.* from jsonb_array_elements(node -> 'all') as child, private.ground_asked(child) as asked loop
    is_all_it_asks := is_all_it_asks and part.is_all_it_asks;
    ground := case
      when ground is null or part.ground is null then coalesce(ground, part.ground)
      else array(select unnest(ground) intersect select unnest(part.ground))
    end;
  end loop;
end;
$function$;

create or replace function private.ground_of (
  person uuid,
  permission text
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  holders constant text[] := private.roles_with(permission);
begin
  return case when not public.user_can(person, permission) then array(
    select distinct precinct_id from private.grants where user_id = person and role = any (holders)
  ) end;
end;
$function$;

create or replace function private.hand_over_some (
  person uuid,
  most integer
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  handover private.handovers;
  batch uuid[];
  heir uuid;
  done integer := 0;
begin
  for handover in select * from private.handovers where user_id = person loop
    exit when done = most;
    batch := handover.contact_ids[:most - done];
    done := done + cardinality(batch);
    update private.handovers set contact_ids = contact_ids[cardinality(batch) + 1:] where id = handover.id;

    heir := case when not private.is_deactivated(handover.heir_id) then handover.heir_id end;
    with handed as (
      update public.supporter_contacts set supporter_id = heir where id = any (batch) and supporter_id = person returning id
    )
    select array_agg(id) into batch from handed;
    -- Late work or a restore may have held them meanwhile.
    perform private.release_contacts(batch);
    perform private.poke('person:' || heir) where heir is not null;
  end loop;
  delete from private.handovers where user_id = person and contact_ids = '{}';
  return done;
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

create or replace function private.hold_contacts (
  contact_ids uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  with archived as (
    update public.supporter_contacts
    set archived_at = now()
    where id = any (contact_ids)
      and archived_at is null
    returning id
  )
  insert into private.held_contacts (contact_id)
  select id from archived
  on conflict do nothing;
$function$;

create or replace function private.hold_contacts_of (
  person uuid
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  select private.hold_contacts(array(select id from public.supporter_contacts where supporter_id = person));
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

create or replace function private.hold_some (
  person uuid,
  most integer,
  only_shared boolean
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  batch constant uuid[] := array(
    select id
    from public.supporter_contacts
    where supporter_id = person and archived_at is null and (not only_shared or is_personal and is_shared_with_captain)
    limit most
  );
begin
  perform private.hold_contacts(batch);
  return cardinality(batch);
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
  home uuid;
begin
  -- Most people are current voters, and a voter is always the anchor.
  select door.precinct_id
  into home
  from private.voters as voter
  join private.doors as door on door.id = voter.door_id
  where voter.id = coalesce((select person_id from private.links where record_id = record), record)
    and voter.left_at is null;
  if found then
    return home;
  end if;
  return (select precinct_id from private.home_record(private.linked_records(record)));
end;
$function$;

create or replace function private.home_record (
  members uuid[]
)
  returns table (
    id uuid,
    precinct_id uuid
  )
  language plpgsql
  stable
  rows 1
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
#variable_conflict use_column
begin
  return query
  select id, precinct_id
  from private.records as held
  where id = any (members)
  order by
    is_archived or coalesce((select left_at is not null from private.voters where id = held.id), false),
    array_position(array['voter', 'account', 'contact'], kind), created_at, id
  limit 1;
end;
$function$;

create or replace function private.impact_score (
  contacts bigint,
  joined bigint,
  has_photo boolean,
  quizzes bigint,
  recorded bigint,
  doors bigint,
  calls bigint,
  shifts bigint
)
  returns integer
  language sql
  immutable
  parallel safe
RETURN
  ((((((((10 * contacts) + (40 * joined)) + (50 * (has_photo)::integer)) + (25 * quizzes)) +
  recorded) + (2 * doors)) + (2 * calls)) + (50 * shifts));

create or replace function private.inbox_counties (
  item_id uuid,
  fields jsonb
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  zip constant text := substring(coalesce(fields ->> 'zip_code', fields ->> 'address') from '\m([0-9]{5})(-?[0-9]{4})?\W*$');
  counties text[];
begin
  select array[county] into counties from public.precincts where id = (fields ->> 'precinct_id')::uuid;
  if counties is null and (fields ? 'people' or exists (select from private.links where record_id = item_id)) then
    select array_agg(distinct county) into counties
    from public.precincts
    where id = any (array(
      select private.sender_precinct((person ->> 'id')::uuid)
      from jsonb_array_elements(coalesce(fields -> 'people', jsonb_build_array(jsonb_build_object('id', item_id)))) as person
    ));
  end if;
  if counties is null and zip is not null then
    select array_agg(county order by share desc, county) into counties
    from (
      select county, sum(share) as share
      from public.zip_code_precincts
      join public.precincts on id = precinct_id
      where zip_code = zip
      group by county
    ) as reached;
  end if;
  return coalesce(counties, '{}');
end;
$function$;

create or replace function private.inbox_gist (
  form text,
  item uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
begin
  case form
  when 'volunteer_requests' then
    return (
      select to_jsonb(sent) || jsonb_build_object('precinct_id', case
        when errand.longitude is null then (select precinct_id from private.doors where id = door_id)
        else (select id from public.locate_precinct(errand.longitude, errand.latitude))
      end)
      from public.volunteer_requests as sent
      left join private.errands as errand on errand.id = errand_id
      where sent.id = item
    );
  when 'rejected_ballots' then
    return (
      select jsonb_build_object(
        'name', private.name_as_filed(voter), 'phone', phone, 'address', private.address_of(door), 'precinct_id', precinct_id
      )
      from private.rejected_ballots as rejected
      join private.voters as voter on voter.id = voter_id
      join private.doors as door on door.id = door_id
      where rejected.id = item
    );
  when 'door_follow_ups' then
    return (select gist from private.follow_up_gist(item));
  else
    return null;
  end case;
end;
$function$;

create or replace function private.inbox_item (
  item_form text,
  item_id uuid,
  ground uuid[]
)
  returns table (
    form text,
    kind text,
    id uuid,
    created_at timestamp with time zone,
    status text,
    owner_id uuid,
    owner_name text,
    is_waiting boolean,
    fields jsonb,
    standings jsonb,
    counties text[]
  )
  language sql
  stable
  rows 1
  AS $function$
  select
    form, kind, item.id, item.created_at, status, owner.user_id, private.shown_name(owner), is_waiting,
    jsonb_strip_nulls(private.fields_on(form, item.id, fields, ground)),
    private.standings_of(fields ->> 'email', coalesce(fields ->> 'phone', fields ->> 'number')),
    private.counties_on(private.item_counties(form, item.id), ground)
  from (select * from private.inbox where (form, id) = (item_form, item_id) limit 1) as item
  left join public.profiles as owner on owner.user_id = (select private.standing_owner(owner_id, form, item.id, status));
$function$;

create or replace function private.inbox_matching (
  of_kind text,
  of_status text,
  of_owner text,
  of_county text,
  patterns text[],
  ground uuid[]
)
  returns table (
    form text,
    id uuid,
    created_at timestamp with time zone,
    is_urgent boolean
  )
  language sql
  stable
  AS $function$
  select form, id, created_at, form = 'rejected_ballots' and is_waiting
  -- Put in order first, so that a page places no more items than it takes to fill it.
  from (select * from private.inbox order by created_at desc, id desc) as item
  where coalesce(of_kind, '') in ('', kind)
    and (coalesce(of_status, '') in ('', status) or of_status = 'waiting' and is_waiting)
    and (coalesce(of_owner, '') = '' or case
      when of_owner in ('nobody', owner_id::text)
        then (private.standing_owner(owner_id, form, id, status) is null) = (of_owner = 'nobody')
    end)
    and (ground is null or coalesce(
      (select is_on from private.plainly_on(form, item.id, ground)),
      private.is_item_on(form, id, ground)
    ))
    -- Apart from the next, since a condition that had both `fields` and a subquery would work out every item's.
    and (
      patterns = '{}' or form in ('replies', 'door_follow_ups')
      or private.inbox_text(coalesce(private.inbox_gist(form, id), fields)) like all (patterns)
    )
    and (patterns = '{}' or form not in ('replies', 'door_follow_ups') or private.inbox_text(case form
      when 'replies' then (select private.conversation_gists()) -> id::text
      else (select gist from private.follow_up_gist(item.id))
    end) like all (patterns))
    -- To an organizer, an item that is from none of their counties is from none.
    and (coalesce(of_county, '') = '' or (of_county <> 'none') = (
      array(select distinct county from public.precincts where of_county in ('none', county) and private.is_on_ground(id, ground))
      && coalesce(
        (select array[county] from private.settled_precinct(form, item.id) join public.precincts on id = precinct_id),
        case form
          when 'replies' then private.inbox_counties(id, (select private.conversation_gists()) -> id::text)
          else private.item_counties(form, id)
        end
      )
    ));
$function$;

create or replace function private.inbox_text (
  fields jsonb
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return private.fold(concat_ws(
    ' ',
    fields ->> 'name', fields ->> 'first_name', fields ->> 'last_name', fields ->> 'organization', fields ->> 'email',
    private.address_key(coalesce(fields ->> 'phone', fields ->> 'number')),
    fields ->> 'address', fields ->> 'street_address', fields ->> 'city', fields ->> 'zip_code',
    fields ->> 'subject', fields ->> 'message', fields ->> 'note', fields ->> 'issue_title',
    jsonb_path_query_array(fields -> 'people', '$.name')
  ));
end;
$function$;

create or replace function private.invitation_obstacle (
  message private.messages
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  invitation public.invitations;
  contact public.supporter_contacts;
begin
  select * into invitation from public.invitations where id = message.invitation_id;
  select * into contact from public.supporter_contacts where id = invitation.contact_id;

  return coalesce(private.contact_obstacle(contact, message.kind), case
    -- It is about to be held or deleted: see accounts/account-work.sql.
    when contact.is_personal and private.is_deactivated(contact.supporter_id) then 'contact_is_gone'
    when private.is_cancelled(invitation.bulk_send_id) then 'cancelled'
    when private.standing(contact.contact_email, 'email') = 'opted_out' then 'opted_out'
    when message.kind in ('invitation', 'reminder') and private.needs_no_invitation(contact) then 'already_joined'
    when message.is_bulk_invitation and private.has_refused_elsewhere(contact.id) then 'consent_withdrawn'
    when exists (
      select
      from private.withdrawals
      where (contact_id, address) = (contact.id, private.address_key(contact.contact_email))
    ) then 'consent_withdrawn'
    when message.first_tried_at is null then private.pace_obstacle(contact, invitation)
    when message.recipient <> private.address_key(contact.contact_email) then 'failed'
  end);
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
  if exists (
    select from public.supporter_contacts as contact where id = any (contact_ids) and not private.may_write_to(contact)
  ) then
    perform private.refuse('no_right_to_write');
  end if;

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

create or replace function private.invited_in_own_counties()
  returns SETOF uuid
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.granted_precincts('contacts.manage');
begin
  if ground <> '{}' then
    return query
    select id
    from public.supporter_contacts as contact
    where precinct_id = any (ground) and exists (select from public.invitations where contact_id = contact.id);
  end if;
end;
$function$;

create or replace function private.is_address_of (
  line text,
  door private.doors
)
  returns boolean
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
declare
  rest constant text := private.after_street(line, door);
begin
  return door.city <> '' and strpos(rest, ' ' || private.street_key(door.city) || ' ') > 0
    or door.zip_code <> '' and strpos(rest, ' ' || left(door.zip_code, 5)) > 0;
end;
$function$;

create or replace function private.is_address_on (
  address text,
  ground uuid[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set plan_cache_mode to 'force_generic_plan'
  set jit to 'off'
  AS $function$
declare
  word tsquery;
  are_voters_on boolean;
begin
  if ground is null then
    return true;
  end if;
  word := private.term('@' || case when address like '%@%' then address else right(address, 7) end);
  -- The index knows seven digits, which another area code may share. Voters come first: they settle most numbers quickly.
  select bool_and(private.lives_on(voter.id, ground))
  into are_voters_on
  from private.searched_voters
  join private.voters as voter using (id)
  where words @@ word
    and address in (
      select private.phone_key(number) from private.numbers_in(phones) as number
      union all
      select private.phone_key(phone)
    );
  if not are_voters_on then
    return false;
  end if;
  return coalesce((
    select bool_and(private.lives_on(id, ground))
    from private.searched_records
    where words @@ word and address in (private.address_key(email), private.address_key(phone))
  ), are_voters_on, false);
end;
$function$;

create or replace function private.addresses_on (
  members uuid[],
  ground uuid[]
)
  returns text[]
  language sql
  stable
RETURN
  ARRAY(select address.address from unnest(private.addresses_of(addresses_on.members))
  address(address) where private.is_address_on(address.address, addresses_on.ground));

create or replace function private.is_being_handed_over (
  contact uuid
)
  returns boolean
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return exists (select from private.handovers where user_id = auth.uid() and contact = any (contact_ids));
end;
$function$;

create or replace function private.is_errand_on (
  named uuid,
  ground uuid[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  errand private.errands;
begin
  if ground is null then
    return true;
  end if;
  select * into errand from private.errands where id = named;
  if not found then
    return false;
  elsif errand.longitude is not null then
    return private.is_on_ground((select id from public.locate_precinct(errand.longitude, errand.latitude)), ground);
  elsif errand.address is null and errand.door_id is not null then
    return private.is_on_ground((select precinct_id from private.doors where id = errand.door_id), ground);
  elsif private.is_typed_address_on((select address from private.describe_errand(errand)), ground) then
    return true;
  end if;
  -- Until it is placed, it is with whoever has the people who asked.
  return coalesce((select bool_and(private.lives_on(id, ground)) from private.errand_askers(named)), false);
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

create or replace function private.is_item_on (
  form text,
  item uuid,
  ground uuid[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
begin
  if ground is null then
    return true;
  end if;
  case form
  when 'door_follow_ups' then
    return private.is_on_ground((
      select coalesce((select precinct_id from private.doors where id = about), private.home_precinct(about))
      from private.door_follow_ups
      where id = item
    ), ground);
  when 'rejected_ballots' then
    return private.lives_on((select voter_id from private.rejected_ballots where id = item), ground);
  when 'replies' then
    return coalesce((select private.is_address_on(number, ground) from private.replies where id = item), false);
  else
    if exists (select from private.links where record_id = item) and private.lives_on(item, ground) then
      return true;
    end if;
    return form in ('volunteer_requests', 'issue_petitions', 'leads')
      and private.is_typed_address_on((select address from private.typed_addresses where id = item), ground);
  end case;
end;
$function$;

create or replace function private.is_number_proven (
  input jsonb
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return input ->> 'line_id' is not null
    or (input #>> '{seen,origin,phone_proof}' = private.proof_of_number(input ->> 'number')::text) is true;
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

create or replace function private.is_route_on (
  route uuid,
  ground uuid[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return ground is null or coalesce((
    select bool_and(private.is_errand_on(errand.id, ground))
    from private.errand_stops as stop
    join private.errands as errand on errand.id = stop.errand_id
    where stop.route_id = route
      and (errand.door_id is not null or exists (select from private.errand_requests where errand_id = errand.id))
  ), false);
end;
$function$;

create or replace function private.is_seen_from (
  made_for text[],
  counties text[]
)
  returns boolean
  language sql
  immutable
  parallel safe
RETURN COALESCE((made_for && counties), true);

create or replace function private.is_typed_address_on (
  address text,
  ground uuid[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  zip constant text := substring(address from '\m([0-9]{5})(-?[0-9]{4})?\W*$');
  is_wholly boolean;
  is_partly boolean;
begin
  select bool_and(precinct_id = any (ground)), bool_or(precinct_id = any (ground))
  into is_wholly, is_partly
  from public.zip_code_precincts
  where zip_code = zip;
  if coalesce(address, '') = '' or not is_partly then
    return false;
  end if;
  return coalesce(private.precinct_at(private.street_key(translate(address, e'\n#', '  '))) = any (ground), is_wholly, false);
end;
$function$;

create or replace function private.is_wholly_of (
  organizer uuid,
  members uuid[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return organizer = any (members) or cardinality(members) = (
    select count(*) from public.supporter_contacts where id = any (members) and supporter_id = organizer
  );
end;
$function$;

create or replace function private.is_within (
  made_for text[],
  counties text[]
)
  returns boolean
  language sql
  immutable
  parallel safe
RETURN ((counties is null) or COALESCE((made_for <@ counties), false));

create or replace function private.item_counties (
  item_form text,
  item_id uuid
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
begin
  return private.inbox_counties(item_id, coalesce(
    private.inbox_gist(item_form, item_id),
    (select fields from private.inbox where (form, id) = (item_form, item_id))
  ));
end;
$function$;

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

create or replace function private.kept_figures()
  returns table (
    figure text,
    kinds text[]
  )
  language sql
  immutable
  rows 12
  set search_path to ''
  AS $function$
  values
    ('contacts', '{contact, person}'::text[]),
    ('contacts by event', '{contact, person}'),
    ('contacts by hour', '{contact, person}'),
    ('contacts by owner', '{contact, person}'),
    ('doors', '{household, home}'),
    ('voters', '{household}'),
    ('turf doors', '{household, home}'),
    ('knocks', '{door, home}'),
    ('ratings', '{door, home, person}'),
    ('supporters', '{person, household, home}'),
    ('answers', '{door, call, person, home}'),
    ('points', '{volunteer}');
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

create or replace function private.key_for (
  by text,
  precinct uuid,
  volunteer uuid,
  source uuid,
  script uuid
)
  returns uuid
  language sql
  immutable
  parallel safe
RETURN CASE by when 'precinct'::text THEN precinct when 'volunteer'::text THEN volunteer when
  'source'::text THEN source when 'script'::text THEN script ELSE null::uuid end;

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

create or replace function private.language_of (
  record uuid
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  records constant uuid[] := array(select id from private.records_with(record));
begin
  return (
    select nullif(language, 'en')
    from private.stated_languages
    where record_id = any (records)
    order by is_named desc, said_at desc, id
    limit 1
  );
end;
$function$;

create or replace function private.latest (
  fact text,
  choices jsonb default '["none"]'::jsonb
)
  returns table (
    id uuid,
    value text
  )
  language plpgsql
  stable
  parallel safe
  rows 100000
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
#variable_conflict use_column
declare
  behind constant uuid[] := private.people_behind();
begin
  return query
  select id, value
  from (
    select id, case fact when 'support' then support::text else last_call end
    from private.census
    where behind is not null and id <> all (behind)
    union all
    select * from private.latest_afresh(fact, behind) where behind is distinct from '{}'
  ) as known (id, value)
  where (choices ? value) <> (choices ? 'none');
end;
$function$;

create or replace function private.latest_afresh (
  fact text,
  people uuid[]
)
  returns table (
    id uuid,
    value text
  )
  language sql
  stable
  AS $function$
  select distinct on (1) coalesce(person_id, record_id), value
  from (
    select id, record_id, support::text, stated_at from private.stated_support where fact = 'support'
    union all
    select id, record_id, result, called_at from private.standing_calls where fact = 'last_call'
  ) as word (id, record_id, value, said_at)
  left join private.links using (record_id)
  where people is null or record_id = any (people)
  order by 1, said_at desc, word.id;
$function$;

create or replace function private.latest_is_chosen (
  fact text,
  source text
)
  returns text
  language sql
  immutable
RETURN
  format('(VALUE ? ''none'') <> case when RECORDS is null then %s else %s end'::text,
  private.in_set('person.id'::text, format('select id from private.latest(%L, VALUE)'::text, fact)),
  private.on_latest(source, 'said_at desc, id'::text,
  '(VALUE ? value) <> (VALUE ? ''none'')'::text));

create or replace function private.leave_ballots_to_settle()
  returns void
  language sql
  set search_path to ''
  AS $function$
  update private.ballot_elections set settle_after = now() + interval '15 seconds' where turn is not null;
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
  ('support', '["1|2|3|4|5|none"]', private.latest_is_chosen(
    'support', 'select record_id, id, support::text as value, stated_at as said_at from private.support_words'
  )),
  ('answer', '{"question": "text", "choices": ["text"]}', private.in_set('person.id', $$
    select person_id
    from private.last_answers
    where question = VALUE ->> 'question' and choice = any (private.texts(VALUE -> 'choices'))
      and (RECORDS is null or person_id = any (RECORDS))$$)),
  -- Only at a door with a result that would set someone apart from those with none need the last be looked up.
  ('last_result',
    '["not_home|canvassed|refused|moved|deceased|inaccessible|come_back|language_barrier|do_not_walk|none"]', format(
    $$case
      when RECORDS is not null or %s
        then VALUE ? coalesce((select result from private.last_result(person.door_id, person.voter_id)), 'none')
      else VALUE ? 'none'
    end$$,
    private.in_set('person.door_id', $$select door_id from private.visits where (VALUE ? result) <> (VALUE ? 'none')$$)
  )),
  ('last_call',
    jsonb_build_array(
      'no_answer|canvassed|left_message|call_back|refused|wrong_number|disconnected|moved|deceased|do_not_call|'
      'language_barrier|none'
    ),
    private.latest_is_chosen(
      'last_call', 'select record_id, id, result as value, called_at as said_at from private.standing_calls'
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

create or replace function private.likely_doors (
  asker uuid,
  address text,
  ground uuid[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  home constant uuid := (select door_id from private.voters where id = private.person_of(asker));
begin
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object(
        'address', private.address_of(door), 'longitude', longitude, 'latitude', latitude, 'is_theirs', id is not distinct from home
      )
      order by id is distinct from home, city
    ), '[]')
    from private.doors as door
    where id = any (home || array(
        select alike
        from private.doors_like(address) as alike
        where ground is null or (select precinct_id from private.doors where id = alike) = any (ground)
        limit 8
      ))
      and private.is_on_ground(precinct_id, ground)
  );
end;
$function$;

create or replace function private.link (
  record uuid,
  other uuid,
  how text,
  linked_by uuid default null::uuid
)
  returns text
  language plpgsql
  set search_path to ''
  AS $function$
declare
  obstacle text;
  ours uuid[];
  theirs uuid[];
  person uuid;
begin
  perform private.lock_links();
  obstacle := private.link_obstacle(record, other);
  if obstacle is not null then
    return nullif(obstacle, 'already_linked');
  elsif private.would_draw_in(record, other, how, linked_by) then
    return 'would_draw_in';
  end if;
  ours := private.linked_records(record);
  theirs := private.linked_records(other);
  -- The side that keeps its anchor keeps its links as they are.
  if cardinality(ours) > 1 and private.anchor_among(ours || theirs) = any (ours) then
    select other, record into record, other;
  end if;
  person := private.person_of(other);

  -- The new link takes the place of `record`'s own, which passes to its anchor.
  update private.links as anchor
  set (how, linked_by, linked_at) = (own.how, own.linked_by, own.linked_at)
  from private.links as own
  where cardinality(ours || theirs) > 2
    and own.record_id = record
    and anchor.record_id = own.person_id
    and anchor.record_id <> record;

  insert into private.links (record_id, person_id) values (other, person) on conflict do nothing;
  insert into private.links (record_id, person_id, how, linked_by)
  values (record, person, how, linked_by)
  on conflict (record_id) do update
  set (how, linked_by, linked_at) = (excluded.how, excluded.linked_by, excluded.linked_at);

  insert into private.ties values (record, other, how) on conflict on constraint ties_pkey do update set how = excluded.how;
  perform private.regroup(ours || theirs);
  return null;
end;
$function$;

create or replace function private.link_or_suggest (
  contact public.supporter_contacts,
  voter_id uuid,
  volunteer uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  voter private.voters;
  is_listed_name boolean;
  doubt text;
begin
  select * into voter from private.voters where id = voter_id;
  is_listed_name := private.plain(contact.contact_name) = private.plain(private.name_of_voter(voter));
  doubt := case
    when is_listed_name then null
    when exists (
      select
      from private.voters as housemate
      where door_id = voter.door_id and id <> voter.id
        and private.name_doubt(contact.contact_name, private.name_of_voter(housemate)) is null
    ) then 'another_fits'
    else private.name_doubt(contact.contact_name, private.name_of_voter(voter))
  end;

  if doubt is null then
    perform private.link(contact.id, voter.id, 'door', volunteer);
  end if;
  -- Still apart, for a doubt or because the link would draw someone onto an organizer's ground.
  if private.link_obstacle(contact.id, voter.id) is null then
    insert into private.suggestions (record_id, other_id, score, evidence)
    values (contact.id, voter.id, 15, array_remove(array['signed_up_at_door', doubt], null))
    on conflict do nothing;
  end if;
end;
$function$;

create or replace function private.linked_door (
  record uuid
)
  returns table (
    door_id uuid
  )
  language sql
  stable
  rows 1
  AS $function$
  select door_id from private.links join private.voters on id = person_id where record_id = record and left_at is null;
$function$;

create or replace function private.linked_within (
  ground uuid[]
)
  returns SETOF uuid
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
begin
  return query
  with link as materialized (
    select record_id, person_id
    from private.records
    join private.links on record_id = id
    where kind <> 'voter' and precinct_id = any (ground)
  )
  select record_id
  from link
  where (person_id in (select private.those_on_ground(array(select person_id from link), ground))) is true;
end;
$function$;

create or replace function private.list_ids (
  filter jsonb
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  checked jsonb := private.checked_filter(filter);
  ids uuid[];
begin
  execute format('select array(select id from (%s) as member)', private.list_query(checked)) into ids using checked;
  return ids;
end;
$function$;

create or replace function private.list_query (
  checked jsonb,
  records text default 'null::uuid[]'::text
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  condition constant text := private.condition_of(checked, records => records);
begin
  return format('select * from %s as person where %s', private.people_for(condition), condition);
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
  records uuid[];
begin
  if (step between 1 and 20000) is not true then
    raise sqlstate 'PT400' using message = 'A step takes 1 to 20,000 voters.';
  end if;
  execute 'select id from private.voters where $1 is null or id > $1 order by id offset $2 limit 1'
  into reached using after, step - 1;
  -- In a short step each condition reads what is known of these people alone. In a long one a pass is quicker.
  if step <= 2000 then
    execute $sql$
      select array(
        select id from private.records where ($1 is null or id > $1) and ($2 is null or id <= $2)
        union
        select record_id from private.links where ($1 is null or person_id > $1) and ($2 is null or person_id <= $2)
      )
    $sql$ into records using after, reached;
  end if;
  execute format(
    'select array(select id from (%s) as member where ($2 is null or id > $2) and ($3 is null or id <= $3) order by id)',
    private.list_query(checked, '$4')
  ) into people using checked, after, reached, records;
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

create or replace function private.lives_in (
  person uuid,
  counties text[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  home uuid := private.home_precinct(person);
begin
  return exists (select from public.precincts where id = home and county = any (counties));
end;
$function$;

create or replace function private.call_standing (
  bank private.phone_banks,
  record uuid
)
  returns table (
    person uuid,
    standing text,
    number text,
    ready_at timestamp with time zone,
    language text,
    is_free boolean
  )
  language sql
  stable
  rows 1
BEGIN ATOMIC
 select whole.person,
     judged.standing,
     best.number,
         CASE judged.standing
             when 'call_back'::text THEN GREATEST(own.call_back_at, held.due_at)
             when 'to_call'::text THEN GREATEST('1970-01-01 00:00:00+00'::timestamp
               with time zone,
               (tries.last_at + (((call_standing.bank).hours_between_attempts)::double precision *
               '01:00:00'::interval)), held.due_at)
             ELSE null::timestamp with time zone
         end
  AS "case",
         CASE
             WHEN (EXISTS ( SELECT
                FROM private.records_with(whole.person) theirs(id),
                 LATERAL ( SELECT
                        FROM private.stated_languages
                       WHERE (stated_languages.record_id = theirs.id)
                      OFFSET 0) stated)) THEN COALESCE(private.language_of(whole.person), 'en'::text)
             ELSE 'en'::text
         END AS "case",
     ((held.due_at IS NULL) AND ((judged.standing = 'to_call'::text) OR ((judged.standing = 'call_back'::text) AND (own.call_back_at <= now()))))
    FROM (((((( SELECT COALESCE(( SELECT links.person_id
                    FROM private.links
                   WHERE (links.record_id = call_standing.record)), call_standing.record) AS "coalesce"
          OFFSET 0) whole(person)
      LEFT JOIN LATERAL ( SELECT numbers_to_dial.number
            FROM private.numbers_to_dial(whole.person) numbers_to_dial(number, rank, is_listed)
           ORDER BY numbers_to_dial.rank
          LIMIT 1) best ON (true))
      CROSS JOIN LATERAL ( SELECT bool_or(((calls_about.bank_id = (call_standing.bank).id) AND (calls_about.result = ANY (ARRAY['canvassed'::text, 'refused'::text])))) AS is_reached,
             (array_agg(calls_about.call_back_at ORDER BY calls_about.called_at DESC, calls_about.call_back_at))[1] AS call_back_at
            FROM private.calls_about(whole.person) calls_about(id, line_id, bank_id, turf_door_id, number, record_id, result, call_back_at, support, follow_ups, script_id, answers, note, called_by, called_at, received_at, sync_stamp, language, vote_method, vote_on, vote_time, needs_ride, lifted_at)
           WHERE ((COALESCE(calls_about.bank_id, (call_standing.bank).id) = (call_standing.bank).id) AND (calls_about.result <> 'texted'::text))) own)
      CROSS JOIN LATERAL ( SELECT (count(DISTINCT COALESCE(call.line_id, call.id)) FILTER (WHERE ((call.bank_id = (call_standing.bank).id) AND ((NOT private.is_settling(call.result)) OR ((call.result = 'canvassed'::text) AND (call.record_id IS NULL))))) - LEAST((1)::bigint, count(*) FILTER (WHERE ((call.bank_id = (call_standing.bank).id) AND (call.result = 'language_barrier'::text) AND (call.language <> 'en'::text))))) AS made,
             max(call.called_at) AS last_at
            FROM private.calls call
           WHERE (call.number = best.number)) tries)
      CROSS JOIN LATERAL ( SELECT max(LEAST(holding.release_at, ( SELECT call_sheets.due_at
                    FROM private.call_sheets
                   WHERE (call_sheets.id = holding.sheet_id)))) AS due_at
            FROM ( SELECT line.sheet_id,
                     line.release_at
                    FROM private.call_lines line
                   WHERE (line.is_held AND (line.number = best.number))
                 UNION ALL
                  SELECT lines_holding.sheet_id,
                     lines_holding.release_at
                    FROM private.records_with(whole.person) theirs(id),
                     LATERAL private.lines_holding(ARRAY[theirs.id]) lines_holding(id, sheet_id, "position", number, record_ids, sync_stamp, is_held, release_at)) holding) held)
      CROSS JOIN LATERAL ( SELECT
                 CASE
                     WHEN own.is_reached THEN 'reached'::text
                     WHEN (((call_standing.bank).counties IS NOT NULL) AND (NOT private.lives_in(whole.person, (call_standing.bank).counties))) THEN 'gone'::text
                     ELSE COALESCE(( SELECT why_not_to_call.reason
                        FROM private.why_not_to_call(whole.person) why_not_to_call(reason)),
                     CASE
                         WHEN (best.number IS NULL) THEN private.why_no_number(whole.person)
                         WHEN (own.call_back_at IS NOT NULL) THEN 'call_back'::text
                         WHEN (tries.made >= (call_standing.bank).most_attempts) THEN 'tried'::text
                         ELSE 'to_call'::text
                     END)
                 END AS "coalesce"
          OFFSET 0) judged(standing));
END;

create or replace function private.lives_on (
  record uuid,
  ground uuid[]
)
  returns boolean
  language sql
  stable
RETURN ((ground is null) or COALESCE((private.home_precinct(record) = ANY (ground)), false));

create or replace function private.household_of (
  resident uuid,
  ground uuid[]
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
  null) AND private.lives_on(other.id, household_of.ground)) ORDER by other.last_name,
  other.first_name, other.id);

create or replace function private.lock_contacts (
  contact_ids uuid[],
  ground uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform from public.supporter_contacts where id = any (contact_ids) order by id for update;
  if exists (
    select
    from unnest(contact_ids) as listed
    where not exists (
      select from public.supporter_contacts where id = listed and archived_at is null and private.is_on_ground(precinct_id, ground)
    )
  ) then
    raise sqlstate 'PT404' using message = 'That contact has been deleted or merged meanwhile.';
  end if;
end;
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
  if marking.taken_back_at is not null or marking.unfinished = 'taking_back' then
    raise sqlstate 'PT409' using message = 'This file has been taken back.';
  end if;
  return marking;
end;
$function$;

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
  select private.leave_ballots_to_settle();
$function$;

create or replace function private.managed_bank (
  bank uuid
)
  returns private.phone_banks
  language plpgsql
  set search_path to ''
  AS $function$
declare
  stored private.phone_banks;
  own_counties text[] := private.require_counties('calls.manage');
begin
  select * into stored from private.phone_banks where id = bank and private.is_within(counties, own_counties) for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such phone bank.';
  end if;
  return stored;
end;
$function$;

create or replace function private.managed_errand (
  named uuid
)
  returns private.errands
  language plpgsql
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
  errand private.errands;
begin
  select * into errand from private.errands where id = named for update;
  if not found or not private.is_errand_on(named, ground) or private.sign_out_since(named) is null
    and not exists (select from private.errand_requests where errand_id = named)
  then
    raise sqlstate 'PT404' using message = 'This errand has been withdrawn, or joined with another. Refresh the list.';
  end if;
  return errand;
end;
$function$;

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

create or replace function private.mark_household()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  insert into private.work_marks values ('household', coalesce(new.door_id, old.door_id));
  if new.door_id <> old.door_id then
    insert into private.work_marks values ('household', old.door_id);
  end if;
  return null;
end;
$function$;

create or replace function private.mark_new_contacts()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  insert into private.work_marks select case when is_personal then 'contact' else 'person' end, id from added;
  return null;
end;
$function$;

create or replace function private.mark_new_households()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if tg_table_name = 'doors' then
    insert into private.work_marks select 'household', id from added;
  else
    insert into private.work_marks select distinct 'household', door_id from added;
  end if;
  return null;
end;
$function$;

create or replace function private.mark_own_work()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  insert into private.work_marks values (tg_argv[0], coalesce(new.id, old.id));
  return null;
end;
$function$;

create or replace function private.mark_people_called()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  insert into private.work_marks select 'entry', record_id from private.called_people where call_id = new.id;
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

create or replace function private.may_own_item (
  person uuid,
  form text,
  item uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.ground_of(person, 'inbox.manage');
begin
  return ground is distinct from '{}' and private.is_item_on(form, item, ground);
end;
$function$;

create or replace function private.may_write_to (
  contact public.supporter_contacts
)
  returns boolean
  language sql
  stable
RETURN
  (COALESCE(((contact).supporter_id = auth.uid()), false) or private.can('messages.send'::text,
  (contact).precinct_id) or
  ((contact).is_open_to_captain AND private.can('contacts.invite_shared'::text,
  (contact).precinct_id)));

create or replace function private.monday_of (
  day date
)
  returns date
  language sql
  immutable
  parallel safe
RETURN (date_trunc('week'::text, (day)::timestamp without time zone))::date;

create or replace function private.move_contact_alone()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  members uuid[];
begin
  if (old.precinct_id, old.address, old.city, old.zip_code)
    is not distinct from (new.precinct_id, new.address, new.city, new.zip_code)
    or not exists (select from private.organizer_grants where user_id = auth.uid())
  then
    return new;
  end if;

  members := private.linked_records(old.id);
  if old.id = (select id from private.home_record(members))
    and not private.is_on_ground(old.precinct_id, private.ground_of(auth.uid(), 'people.read'))
    and not private.is_wholly_of(auth.uid(), members)
  then
    perform private.unlink(array[old.id]);
    insert into private.match_queue (record_id) values (old.id);
  end if;
  return new;
end;
$function$;

create or replace function private.names_town (
  address text
)
  returns boolean
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
declare
  unit constant text := '[ ,]*(#|\m(apt|apartment|unit|suite|ste|lot)\M)[ .#]*\w+$';
  street_type constant text :=
    'st|street|ave?|avenue|dr|drive|ln|lane|ct|court|cir|circle|pl|place|blvd|boulevard|rd|road|hwy|highway|way|pkwy|trl|trail';
  line constant text := regexp_replace(lower(btrim(address, e' ,.\n')), unit, '');
begin
  return line ~ ',|\S\s+[0-9]{5}(-?[0-9]{4})?$'
    or line ~ '\S\s+\S+\s+\S' and line !~ ('\m(' || street_type || ')\.?( [0-9]+)?( [nsew]| [ns][ew])?$');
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

create or replace function private.night_begins (
  day date
)
  returns timestamp with time zone
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (day + time '22:00') at time zone (select time_zone from private.mail_state);
end;
$function$;

create or replace function private.night_of (
  moment timestamp with time zone
)
  returns date
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  clock constant timestamp := moment at time zone (select time_zone from private.mail_state);
  night constant date := (clock - interval '12 hours')::date;
begin
  -- The database that a restore replaced may have sent that night's, and left no trace.
  return case when private.night_begins(night) between (select began_at from private.sync_generation) and moment then night end;
end;
$function$;

create or replace function private.nightly_report (
  reader uuid,
  day date
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  -- Its twin is PACE_DAYS in src/domain/report/pace.ts.
  pace_from constant date := day - 14;
  counties constant text[] := private.counties_reported_to(reader);
  ground constant uuid[] := case when counties is not null then array(
    select id from public.precincts where county = any (counties)
  ) end;
  so_far constant jsonb := jsonb_build_object('to', day);
  report constant jsonb := private.report_of(so_far, ground);
begin
  return report - '{today,week_start,totals}'::text[] || jsonb_build_object(
    'day', day,
    'counties', counties,
    'in_all', report #> '{totals,range}',
    'by_county', jsonb_build_object(
      'in_all', private.report_cut_of(so_far, 'county', ground) -> 'rows',
      'recent', private.report_cut_of(jsonb_build_object('from', pace_from, 'to', day - 1), 'county', ground) -> 'rows'
    ),
    'goals', private.goals_for(reader, counties) - '{today,organizers}'::text[]
  );
end;
$function$;

create or replace function private.nightly_report_obstacle (
  message private.messages
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  counties constant text[] := private.counties_reported_to(message.sender);
begin
  return case
    when not exists (select from private.nightly_readers where user_id = message.sender and is_wanted) then 'report_stopped'
    when counties = '{}' then 'ground_changed'
    -- The provider may have the first wording, and knows a retry only if it is the same.
    when message.is_handed_over and message.data -> 'counties' <> coalesce(to_jsonb(counties), 'null') then 'ground_changed'
    when message.recipient <> (select private.address_key(email) from public.profiles where user_id = message.sender)
      then 'address_changed'
    when (message.data ->> 'day')::date is distinct from private.night_of(now()) then 'report_is_old'
  end;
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
  ((message).kind = 'subscribe-again'::text) THEN private.offer_obstacle((message).recipient) when
  private.is_deactivated((message).sender) THEN 'sender_deactivated'::text when
  (message).is_from_supporter THEN
  COALESCE(private.invitation_obstacle(message), (select 'bounced'::text as obstacle from
  (public.invitations invitation JOIN public.supporter_contacts contact
  on ((contact.id = invitation.contact_id)))
  where
  ((invitation.id = (message_obstacle.message).invitation_id) AND
  private.has_bounced(contact.contact_email)))) when
  (private.standing((message).recipient, (message).channel) = 'opted_out'::text) THEN
  'opted_out'::text when private.has_bounced((message).recipient) THEN 'bounced'::text when
  ((message).rsvp_id is
  not null) THEN private.rsvp_mail_obstacle(message) when ((message).kind = 'nightly-report'::text)
  THEN private.nightly_report_obstacle(message) when
  (((message).kind = ANY (ARRAY['welcome'::text, 'sending-paused'::text, 'answer'::text])) or
  (message).is_notice) THEN null::text when
  (private.standing((message).recipient, (message).channel) <> 'agreed'::text) THEN
  'consent_withdrawn'::text ELSE null::text end;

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
    key uuid,
    county text
  )
  language sql
  immutable
BEGIN ATOMIC
 select dimensions.dimension,
     spans.span,
     spans.first_day,
     dimensions.key,
     dimensions.within
    from
      (( values ('campaign'::text,private.no_id(),''::text),
      ('county'::text,private.no_id(),(grains_of.work).county),
      ('precinct'::text,(grains_of.work).precinct_id,(grains_of.work).county),
      ('volunteer'::text,(grains_of.work).volunteer_id,(grains_of.work).county),
      ('volunteer anywhere'::text,(grains_of.work).volunteer_id,''::text),
      ('source'::text,(grains_of.work).source_id,(grains_of.work).county),
      ('script'::text,(grains_of.work).script_id,(grains_of.work).county))
      dimensions(dimension, key, within)
      CROSS JOIN
        ( values ('day'::text,(grains_of.work).day),
        ('week'::text,private.monday_of((grains_of.work).day)),
        ('all'::text,'-infinity'::date)) spans(span, first_day));
end;

create or replace function private.not_current_voters (
  people uuid[]
)
  returns uuid[]
  language sql
  stable
RETURN
  ARRAY(select unnest(not_current_voters.people) as unnest EXCEPT select voters.id from
  private.voters where ((voters.id = ANY (not_current_voters.people)) AND (voters.left_at is null)));

create or replace function private.note_export_parts (
  export uuid,
  filter jsonb,
  layout text,
  step integer
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  people constant uuid[] := case
    when layout = 'voters' then array(select id from private.list_members(filter) where voter_id is not null)
    else private.list_ids(filter)
  end;
begin
  if layout = 'labels' and cardinality(people) > 6000 then
    raise sqlstate 'PT413' using message = format(
      'Labels are for a list of up to 6,000 people, and this one has %s. Narrow it, or export it for a mail house.',
      to_char(cardinality(people), 'FM999,999,999')
    );
  end if;
  insert into private.list_export_parts (export_id, part, people)
  select export, place / step, array_agg(person)
  from (select person, row_number() over () - 1 as place from unnest(people) as person) as member
  group by 2;
  return (cardinality(people) + step - 1) / step;
end;
$function$;

create or replace function private.oddities (
  ground uuid[]
)
  returns SETOF private.oddity
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  first constant date := private.campaign_day(now()) - 7;
begin
  return query
  select *
  from (select * from private.quick_results(first) union all select * from private.strong_runs(first)) as odd
  where ground is null or precincts <@ ground;
end;
$function$;

create or replace function private.open_residents (
  own tsquery,
  home tsquery,
  ground uuid[]
)
  returns refcursor
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  -- Where both are more, they have so many in common that the answer soon fills.
  many constant integer := 1500;
  residents refcursor;
  names integer;
  is_name_rarer boolean := false;
begin
  -- An initial is slow to count, so first see whether anyone lives there.
  if own is not null and (own::text !~ $pattern$'.':\*$pattern$ or exists (select from private.searched_doors where words @@ home)) then
    names := (select count(*) from (select from private.searched_voters where words @@ own limit many) as few);
    is_name_rarer := names = (
      select count(*) from (select from private.searched_doors where words @@ home limit names) as few
    );
  end if;

  -- `offset 0` keeps each inner query a look-up by key.
  open residents for
  select user_id
  from public.activists as activist
  where private.search_words(null, null, null, address, city, zip_code) @@ home
    and (own is null or user_id in (
      select user_id
      from public.profiles
      where private.search_words(first_name || ' ' || last_name, email, phone) @@ own
    ))
  union all
  select voter.id
  from private.searched_voters as voter,
    lateral (
      select words from private.searched_doors where id = door_id and private.is_on_ground(precinct_id, ground) offset 0
    ) as door
  where is_name_rarer and voter.words @@ own and door.words @@ home
  union all
  select voter.id
  from private.searched_doors as door,
    lateral (select id, words from private.searched_voters where door_id = door.id offset 0) as voter
  where not is_name_rarer and door.words @@ home and (own is null or voter.words @@ own)
    and private.is_on_ground(door.precinct_id, ground);
  return residents;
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
  if not private.can('events.organize', event.precinct_id) and private.organizer_ground() is not null then
    raise sqlstate 'PT404' using message = 'There is no such event in your counties.';
  end if;
  perform private.require_permission('events.organize', event.precinct_id);
  if event.id is null then
    raise sqlstate 'PT404' using message = 'There is no such event.';
  end if;
  return event;
end;
$function$;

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

create or replace function private.own_list_export (
  export_id uuid,
  own_counties text[]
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
  where id = export_id and started_by is not distinct from auth.uid() and started_at >= now() - interval '1 day'
    and private.is_within(counties, own_counties);
  if not found then
    raise sqlstate 'PT404' using message = 'This export is no longer open. Start a new one.';
  end if;
  return export;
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

create or replace function private.particulars_of (
  record uuid,
  kind text,
  ground uuid[]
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
        where referred_id = activist.id and private.lives_on(referrer.user_id, ground)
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
          and private.lives_on(voter.id, ground)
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

create or replace function private.people_behind()
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  most constant integer := 5000;
  marks constant private.work_marks[] := array(
    select mark from private.work_marks as mark where kind in ('entry', 'person', 'contact', 'household', 'home') limit most + 1
  );
begin
  if cardinality(marks) > most or exists (select from private.work_marks where subject is null) then
    return null;
  end if;
  return case when cardinality(marks) = 0 then '{}' else private.people_marked(marks) end;
end;
$function$;

create or replace function private.people_for (
  condition text
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  behind constant uuid[] := case when condition !~ 'person[.](kind|city|zip_code|spot)' then private.people_behind() end;
begin
  if behind is null then
    return 'private.listable_people';
  end if;
  return format(
    $sql$(
      select * from private.listable_people where voter_id is not null
      union all
      select * from private.census_others where id <> all (%1$L::uuid[])
      union all
      select * from private.listable_people where %2$L and voter_id is null and id = any (%1$L::uuid[])
    )$sql$,
    behind, behind <> '{}'
  );
end;
$function$;

create or replace function private.people_marked (
  marks private.work_marks[]
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  doors constant uuid[] := array(select subject from unnest(marks) where kind in ('household', 'home'));
  records constant uuid[] := array(select subject from unnest(marks) where kind in ('entry', 'person', 'contact'))
    || array(select id from private.voters where door_id = any (doors));
begin
  return array(select record_id from private.with_linked(records));
end;
$function$;

create or replace function private.people_on (
  ground uuid[]
)
  returns SETOF uuid
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
begin
  return query
  select distinct coalesce(link.person_id, held.id)
  from private.records as held
  left join private.links as link on link.record_id = held.id
  where held.precinct_id = any (ground)
    and case
      when link.person_id is null then true
      when (select left_at is null from private.voters where id = link.person_id) then held.kind = 'voter'
      else private.lives_on(held.id, ground)
    end;
end;
$function$;

create or replace function private.people_with_numbers (
  numbers text[]
)
  returns table (
    number text,
    people jsonb
  )
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set plan_cache_mode to 'force_generic_plan'
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
#variable_conflict use_column
declare
  keys constant text[] := array(select private.address_key(unnest(numbers)));
  terms constant tsquery[] := array(select private.term('@' || right(unnest(keys), 7)));
  candidates constant uuid[] := array(
    select id from private.searched_records where words @@ any (terms)
    union all
    -- Not by their words, whose index reads all its pending entries again for each number.
    select id from private.voters where phone is not null and private.phone_key(phone) collate "C" = any (keys)
  );
begin
  return query
  select
    number,
    coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name) order by name, id) filter (where id is not null), '[]')
  from (
    (
      select distinct on (1, coalesce(person_id, id)) private.address_key(phone), id, name
      from private.records
      left join private.links on record_id = id
      where id = any (candidates) and name is not null
      order by 1, coalesce(person_id, id), array_position(array['account', 'voter', 'contact'], kind), created_at
    )
    union all
    select unnest(numbers), null, null
  ) as known (number, id, name)
  group by number
  -- The others only share seven digits with one that was asked for.
  having bool_or(id is null);
end;
$function$;

create or replace function private.people_with_number (
  number text
)
  returns jsonb
  language sql
  stable
RETURN
  (select people_with_numbers.people from
  private.people_with_numbers(ARRAY[people_with_number.number]) people_with_numbers(number, people));

create or replace function private.places_of_talks (
  people uuid[]
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  records constant uuid[] := array(select record_id from private.with_linked(people));
begin
  return array(
    select door_id from private.visits where voter_id = any (records)
    union
    select call_id from private.called_people where record_id = any (records)
  );
end;
$function$;

create or replace function private.plainly_on (
  form text,
  item uuid,
  ground uuid[]
)
  returns table (
    is_on boolean
  )
  language sql
  stable
  rows 1
  AS $function$
  select case when form = 'replies' then (
    select false
    from private.replies
    cross join lateral (
      select door_id
      from private.voters
      where phone is not null and private.phone_key(phone) collate "C" = number and left_at is null
      union all
      select (select door_id from private.linked_door(contact.id))
      from public.supporter_contacts as contact
      where private.address_key(contact_phone_number) = number and contact_phone_number is not null and archived_at is null
    ) as holder
    where replies.id = item and (select precinct_id <> all (ground) from private.doors where id = door_id)
    limit 1
  ) else (
    select precinct_id = any (ground) or form in ('volunteer_requests', 'issue_petitions', 'leads')
      and private.is_typed_address_on((select address from private.typed_addresses where id = item), ground)
    from private.settled_precinct(form, item)
  ) end;
$function$;

create or replace function private.plan_handover (
  person uuid,
  heir uuid
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  theirs constant uuid[] := array(
    select id
    from public.supporter_contacts
    where supporter_id = person
      and not is_personal
      -- One that a reactivation has not reached yet is still held.
      and (archived_at is null or exists (select from private.held_contacts where contact_id = id))
    except
    select unnest(contact_ids) from private.handovers where user_id = person
  );
begin
  update private.handovers set heir_id = heir where heir_id = person;
  insert into private.handovers (user_id, heir_id, contact_ids) select person, heir, theirs where theirs <> '{}';
  return cardinality(theirs);
end;
$function$;

create or replace function private.plan_households (
  export uuid,
  page_size integer
)
  returns jsonb
  language sql
  set search_path to ''
  AS $function$
  with written as (
    insert into private.list_export_pages (export_id, page, people, households)
    select export, (line - 1) / page_size, array_agg(person order by line), array_agg(digest order by line)
    from (
      select person, hashtextextended(household, 0) as digest, dense_rank() over (order by household collate "C") as line
      from private.list_export_parts, unnest(people, sort_keys) as member (person, household)
      where export_id = export and household is not null
    ) as ranked
    group by 2
    returning page, households
  )
  select jsonb_build_object(
    'total', coalesce((
      select page * page_size + (select count(distinct digest) from unnest(households) as digest)
      from (select * from written order by page desc limit 1) as last_page
    ), 0),
    'gone', coalesce(sum((findings -> 'gone')::integer), 0),
    'no_mail', coalesce(sum((findings -> 'no_mail')::integer), 0),
    'no_address', coalesce(sum((findings -> 'no_address')::integer), 0)
  )
  from private.list_export_parts
  where export_id = export;
$function$;

create or replace function private.plan_people (
  export uuid,
  page_size integer
)
  returns jsonb
  language sql
  set search_path to ''
  AS $function$
  insert into private.list_export_pages (export_id, page, people)
  select export, (line - 1) / page_size, array_agg(person order by line)
  from (
    select person, row_number() over (order by sort_key collate "C", person) as line
    from private.list_export_parts, unnest(people, sort_keys) as member (person, sort_key)
    where export_id = export
  ) as ranked
  group by 2;

  with part as (select cardinality(people) as size, findings from private.list_export_parts where export_id = export)
  select jsonb_build_object(
    'total', coalesce(sum(size), 0),
    'phones', coalesce(max((findings ->> 'phones')::integer), 1),
    'kept_columns', array(select distinct jsonb_array_elements_text(findings -> 'kept_columns') from part order by 1),
    'elections', array(select to_jsonb(election) from private.elections as election order by day desc, kind)
  )
  from part;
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

create or replace function private.precincts_of_results (
  ids uuid[]
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  AS $function$
begin
  return array(
    select precinct_id from private.visits as visit join private.doors as door on door.id = door_id where visit.id = any (ids)
    union
    select coalesce(
      (
        select precinct_id from private.turf_doors as entry join private.doors as door on door.id = door_id
        where entry.id = turf_door_id
      ),
      (
        select private.quick_home_precinct(record_id) from private.called_people
        where call_id = call.id order by record_id limit 1
      ),
      (select private.quick_home_precinct(record_ids[1]) from private.call_lines where id = line_id)
    )
    from private.calls as call
    where id = any (ids)
  );
end;
$function$;

create or replace function private.precincts_of_turf (
  named uuid
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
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
      cross join lateral (select precinct_id, located_by from private.doors where id = door_id offset 0) as door
      where turf_id = named and not is_added
      group by 1
    ) as counted (precinct, doors)
  );
end;
$function$;

create or replace function private.precincts_to_invite (
  named uuid[],
  counties text[]
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  current uuid[] := private.current_precincts(named);
begin
  return array(select id from public.precincts where id = any (current) and private.is_within(array[county], counties) order by id);
end;
$function$;

create or replace function private.proof_of_number (
  number text
)
  returns uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return private.lasting_id('number ' || number, private.campaign_secret());
end;
$function$;

create or replace function private.queue_invitations()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  with addressed as materialized (
    select
      added.*,
      (select private.address_key(contact_email) from public.supporter_contacts where id = contact_id) as address
    from added
  ),
  known as (
    insert into private.addresses (address)
    select address from addressed where address is not null
    on conflict do nothing
  )
  insert into private.messages (kind, recipient, data, sender, invitation_id, is_bulk_invitation)
  select kind, address, '{}', invited_by, id, bulk_send_id is not null
  from addressed
  where address is not null;
  return null;
end;
$function$;

create or replace function private.queue_nightly_reports (
  moment timestamp with time zone
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if not exists (select from private.due_nightly_reports(moment)) then
    return;
  end if;
  -- The dispatchers' lock, so that two do not each queue the same.
  perform from private.mail_state for update;
  insert into private.messages (kind, recipient, data, sender, created_at)
  select 'nightly-report', private.know_address(address), jsonb_build_object('day', day), reader, moment
  from private.due_nightly_reports(moment);
end;
$function$;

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

create or replace function private.quick_results (
  first date
)
  returns SETOF private.oddity
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  set work_mem to '32MB'
  AS $function$
declare
  zone constant text := (select time_zone from private.mail_state);
  since constant timestamptz := private.start_of(first);
  too_many constant integer := 20;
  -- Nobody taps this fast. It is how sync/order.sql lines up the late work of a phone whose clock has jumped.
  shortest_gap constant interval := '100 milliseconds';
begin
  return query
  with timed as materialized (
    select
      id, way, volunteer_id, made_at, door_id, number, (made_at at time zone zone)::date as day,
      made_at - lag(made_at) over turn as gap,
      made_at - lag(made_at, too_many - 1) over turn <= interval '5 minutes' as is_crowded
    from private.firsthand_results
    where made_at >= since and volunteer_id is not null
    window turn as (partition by volunteer_id, way order by made_at)
  ),
  -- Few days get this far, so only their doors are looked up.
  stop as (
    select distinct on (volunteer_id, way, day, building) id, volunteer_id, way, day, made_at
    from timed
    left join lateral (
      select case when house_number = '' then door.id::text else upper(concat_ws('|', house_number, street, city)) end
      from private.doors as door
      where door.id = door_id
      offset 0
    ) as found (address) on true
    cross join coalesce(address, number) as building
    where coalesce(gap >= shortest_gap, true)
      and (volunteer_id, way, day) in (select volunteer_id, way, day from timed where is_crowded and gap >= shortest_gap)
    order by volunteer_id, way, day, building, made_at
  ),
  spell as (
    select volunteer_id, way, day, made_at, min(made_at) over minutes as began_at, array_agg(id) over minutes as ids
    from stop
    window minutes as (partition by volunteer_id, way, day order by made_at range interval '5 minutes' preceding)
  ),
  crowded as (
    select * from spell where cardinality(ids) >= too_many
  ),
  -- Of every quick spell, since one mark settles them all.
  whole_day as (
    select volunteer_id, way, day, private.precincts_of_results(array_agg(distinct id)) as precincts
    from crowded, unnest(ids) as id
    group by volunteer_id, way, day
  ),
  busiest as (
    select distinct on (volunteer_id, way, day) *, count(*) over (partition by volunteer_id, way, day) as extent
    from crowded
    order by volunteer_id, way, day, cardinality(ids) desc, made_at
  )
  select volunteer_id, day, 'quick_' || way, cardinality(ids), null::integer, began_at, made_at, extent::integer, precincts
  from busiest
  join whole_day using (volunteer_id, way, day);
end;
$function$;

create or replace function private.quiet_phones (
  scope private.report_scope
)
  returns table (
    user_id uuid,
    device text,
    last_synced_at timestamp with time zone
  )
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
#variable_conflict use_column
begin
  return query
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
  from (
    select user_id, device, last_synced_at, id, bank_id
    from private.devices
    join private.call_sheets as sheet using (user_id)
    where last_synced_at < now() - interval '24 hours' and last_synced_at >= taken_at - interval '1 hour'
      -- It ran out, and was never handed back. Staff cannot end it as they end turf, so it counts for two weeks.
      and last_synced_at < due_at and coalesce(returned_at, due_at) = due_at and due_at > now() - interval '14 days'
    -- Or the lines of every such sheet would be placed, whoever's phone is quiet.
    offset 0
  ) as sheet
  where exists (
    select
    from private.call_lines as line
    left join public.precincts as precinct on precinct.id = (select private.quick_home_precinct(record_ids[1]))
    where sheet_id = sheet.id
      and not exists (select from private.calls where line_id = line.id)
      and private.is_in_scope(
        scope, coalesce(county, ''), coalesce(precinct.id, private.no_id()), user_id, bank_id, bank_id
      )
    offset 0
  );
end;
$function$;

create or replace function private.read_census (
  checked jsonb
)
  returns private.census_reading
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  reading private.census_reading;
  behind uuid[];
begin
  select * into reading.can_answer, reading.ground from private.ground_asked(checked);
  behind := case when reading.can_answer then private.people_behind() end;
  reading.can_answer := behind is not null;
  if reading.can_answer then
    select * into reading.changed, reading.fresh from private.census_changes(behind);
  end if;
  return reading;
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

create or replace function private.reads_account (
  person uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if person = private.require_user() then
    return true;
  end if;
  return private.lives_on(person, private.require_ground('accounts.read'));
end;
$function$;

create or replace function private.rebuild_census()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  delete from private.census where true;
  delete from private.census_sums where true;
  insert into private.census select * from private.census_afresh(null) order by id;
  analyze private.census;
  insert into private.census_sums select * from private.census_sums_of(null) order by fact, precinct_id;
  analyze private.census_sums;
end;
$function$;

create or replace function private.rebuild_counts()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  delete from private.counted where true;
  delete from private.counts where true;
  insert into private.counted (figure, subject, key, precinct_id, state, amount)
  select figure, fresh.* from private.kept_figures(), private.count_afresh(figure, null) as fresh order by subject;

  insert into private.counts
  select figure, key, coalesce(precinct_id, private.no_id()), state, sum(amount) from private.counted group by 1, 2, 3, 4
  order by 1, 2;
  analyze private.counted, private.counts;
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
  -- Not `truncate`, which waits for readers, and can deadlock with one.
  delete from private.work_marks where true;
  delete from private.work where true;
  delete from private.tallies where true;
  for batch in
    select
      array_agg(subject) filter (where kind = 'door') as doors,
      array_agg(subject) filter (where kind = 'call') as calls,
      array_agg(subject) filter (where kind = 'person') as people,
      array_agg(subject) filter (where kind = 'shift') as shifts
    from (
      select kind, coalesce(person_id, subject) as subject, row_number() over (order by coalesce(person_id, subject)) as place
      from private.work_subjects
      left join private.links on kind = 'person' and record_id = subject
      group by 1, 2
    ) as subjects
    group by place / 4000
  loop
    insert into private.work select * from private.work_of(batch.doors, batch.calls, batch.people, batch.shifts);
  end loop;

  insert into private.tallies
  select dimension, span, grain.day, key, grain.county, measure, sum(amount)
  from private.work, private.grains_of(work) as grain
  group by 1, 2, 3, 4, 5, 6
  order by 1, 2, 3;
  analyze private.work, private.tallies;
  perform private.rebuild_counts();
  perform private.rebuild_census();
end;
$function$;

create or replace function private.record_do_not_call (
  call private.calls,
  people uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, call_id)
  select number, 'call', 'no', 'unproven', 'Do not call', least(call.called_at, now()), 'A call', call.called_by, call.id
  from (
    select call.number
    union
    select number from unnest(people) as record, private.numbers_to_dial(private.person_of(record))
  ) as theirs
  -- A call that waits since a restore comes here again for each person who is found.
  where not exists (select from private.consent_ledger where address = number and (channel, call_id) = ('call', call.id));
$function$;

create or replace function private.record_to_write_on (
  record uuid
)
  returns uuid
  language plpgsql
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  perform private.lock_links();
  if not exists (select from private.records where id = record) or not private.lives_on(record, ground) then
    raise sqlstate 'PT404' using message = 'This person has been erased or deleted.';
  end if;
  return private.person_of(record);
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
  if private.waiting_marks() is null then
    raise sqlstate 'PT409' using message =
      'This list is not ready. It names a figure of the report, and a large change is being counted. Try again in a few minutes.';
  end if;
  return query
  select unnest(coalesce(entry.voter_ids, array[named]))
  from (
    select * from private.work where (kind, subject) not in (select kind, subject from unnest(changes))
    union all
    select * from unnest(changes) where amount > 0
  ) as work
  cross join unnest(people) as named
  left join private.turf_doors as entry on figure ->> 'measure' = 'doors' and entry.id = named
  where measure = figure ->> 'measure'
    and day >= scope.first and day < scope.stop
    and private.is_in_scope(scope, county, precinct_id, volunteer_id, source_id, script_id);
end;
$function$;

create or replace function private.records_on_page (
  ids uuid[],
  ground uuid[]
)
  returns jsonb[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return array(
    select to_jsonb(record) - 'precinct_id' || jsonb_build_object(
      'created_at', private.iso_time(created_at),
      'precinct', (
        select jsonb_build_object('id', id, 'name', name, 'county', county)
        from public.precincts
        where id = precinct_id and private.is_on_ground(id, ground)
      ),
      'link', (
        select jsonb_build_object('how', how, 'by', private.byline(linked_by), 'at', private.iso_time(linked_at))
        from private.links
        where record_id = record.id and how is not null
      ),
      kind, private.particulars_of(id, kind, ground)
    )
    from private.records as record
    where id = any (ids)
    order by id <> private.person_of(id), created_at, id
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

create or replace function private.release_contacts_named_by (
  batch jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if exists (select from private.account_work where user_id = auth.uid()) then
    perform private.release_contacts(array(
      select id
      from public.supporter_contacts
      where supporter_id = auth.uid()
        and id = any (array(
          select private.current_contact(named[1]::uuid)
          from regexp_matches(batch::text, '[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}', 'g') as named
        ))
    ));
  end if;
end;
$function$;

create or replace function private.release_inbox_items()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.ground_of(old.user_id, 'inbox.manage');
  form regclass;
begin
  for form in select private.inbox_tables() loop
    execute format(
      'update %s set owner_id = null
      where owner_id = $1 and %I <> ''done'' and ($2 = ''{}'' or not private.is_item_on($3, id, $2))',
      form,
      private.inbox_status_column(form)
    )
    using old.user_id, ground, split_part(form::text, '.', 2);
  end loop;
  return null;
end;
$function$;

create or replace function private.release_some (
  person uuid,
  most integer
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  batch constant uuid[] := array(
    select id from public.supporter_contacts join private.held_contacts on contact_id = id where supporter_id = person limit most
  );
begin
  perform private.release_contacts(batch);
  perform private.poke('person:' || person);
  return cardinality(batch);
end;
$function$;

create or replace function private.remember_erased_places()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid;
  name text;
begin
  if tg_table_name = 'guests' then
    select old.id, old.name into person, name;
  else
    select old.user_id, private.name_of(old) into person, name;
  end if;
  perform private.remember_places_of(person, name);
  -- A correction to their name may be waiting for a walk-in whom a restore has lost.
  perform private.erase_walk_in_on_arrival(input, made_at)
  from private.waiting_work as work
  where work.name = 'roster.rename';
  return old;
end;
$function$;

create or replace function private.remember_places_of (
  person uuid,
  name text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  insert into private.erased_addresses (address_hash)
  select private.place_digest(shift_id, remember_places_of.name) from private.rsvps where record_id = person
  on conflict (address_hash) do update set erased_at = now();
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

create or replace function private.require_reply (
  reply_id uuid
)
  returns private.replies
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
  reply private.replies;
begin
  select * into reply from private.replies where id = reply_id;
  if not found or not private.is_address_on(reply.number, ground) then
    raise sqlstate 'PT404' using message = 'This conversation has been erased.';
  end if;
  return reply;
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

create or replace function private.resend_friends (
  voter_ids uuid[] default null::uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = any (array(
    select contact_id
    from private.friend_answers
    where answer = 'confirmed'
      -- That a row came again would itself tell someone who may not know.
      and (voter_ids is null or voter_id = any (voter_ids) and (had_number or private.was_given_voters(answered_by)))
  ));
end;
$function$;

create or replace function private.resend_friends_of_volunteer()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = any (array(
    select contact_id from private.friend_answers where (answered_by, answer, had_number) = (new.user_id, 'confirmed', false)
  ));
  return null;
end;
$function$;

create or replace function private.restamp_answered_contacts()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  set enable_seqscan to 'off'
  AS $function$
begin
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = any (array(select contact_id from added where contact_id is not null))
    and sync_stamp <> pg_current_xact_id();
  return null;
end;
$function$;

create or replace function private.route_obstacle (
  named uuid,
  task text,
  ground uuid[]
)
  returns text
  language sql
  stable
  set search_path to ''
  AS $function$
  select case
    when errand.id is null or task is distinct from (select task from private.errand_tasks where errand_id = named)
      then 'One of these errands has been done or withdrawn. Refresh the list.'
    when shown.address is null then format('The errand for %s has no address yet.', coalesce(name, 'a caller'))
    when shown.longitude is null and not private.names_town(shown.address)
      then format('%s needs a town first.', shown.address)
    when exists (select from private.live_stops where errand_id = named and not is_done)
      then format('%s is on a route already.', shown.address)
    when task = 'ride' and num_nulls(ride_day, ride_time, shown.phone) > 0
      then format('The ride from %s needs a day, a time and a phone number first.', shown.address)
  end
  from (select) as one
  left join private.errands as errand on errand.id = named and private.is_errand_on(named, ground)
  cross join private.describe_errand(errand) as shown;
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

create or replace function private.sender_precinct (
  sender uuid
)
  returns uuid
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  home uuid;
begin
  select precinct_id
  into home
  from private.voters as voter
  join private.doors as door on door.id = door_id
  where voter.id = coalesce((select person_id from private.links where record_id = sender), sender);
  if home is not null then
    return home;
  end if;
  return (
    select precinct_id
    from private.records
    where id = any (array(select id from private.records_with(sender))) and precinct_id is not null
    order by created_at desc
    limit 1
  );
end;
$function$;

create or replace function private.settle_some_ballots()
  returns integer
  language plpgsql
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  election integer;
  changed integer;
begin
  perform private.lock_voter_list();
  election := (private.current_election()).id;
  changed := private.show_ballots(array(
    select coalesce(shown.id, due.voter_id)
    from (select id, ballot, ballot_on from private.voters where ballot is not null) as shown
    full join (
      select voter_id, standing, private.day_of_standing(held) as day
      from private.ballots as held
      where election_id = election and does_stand
    ) as due on due.voter_id = shown.id
    where (shown.ballot, shown.ballot_on) is distinct from (due.standing, due.day)
    limit 5000
  ));
  update private.ballot_elections set settle_after = null where changed = 0 and settle_after is not null;
  return changed;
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

create or replace function private.settled_precinct (
  form text,
  item uuid
)
  returns table (
    precinct_id uuid
  )
  language sql
  stable
  rows 1
  AS $function$
  select precinct_id
  from private.doors
  where precinct_id is not null and id = case
    when form = 'door_follow_ups' then (select about from private.door_follow_ups where id = item)
    when form = 'rejected_ballots' then (
      select door_id from private.rejected_ballots as rejected join private.voters as voter on voter.id = voter_id
      where rejected.id = item and left_at is null
    )
    -- An errand has a place of its own.
    when form = 'volunteer_requests' and (select errand_id is not null from public.volunteer_requests where id = item) then null
    when form <> 'replies' then (select door_id from private.linked_door(item))
  end;
$function$;

create or replace function private.shed_some (
  person uuid,
  most integer
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  batch constant uuid[] := array(
    select id from public.supporter_contacts where supporter_id = person order by is_personal desc limit most
  );
begin
  delete from public.supporter_contacts where id = any (batch) and is_personal;
  update public.supporter_contacts set supporter_id = null where id = any (batch);
  return cardinality(batch);
end;
$function$;

create or replace function private.shown_name (
  person public.profiles
)
  returns text
  language sql
  stable
RETURN CASE when (btrim(((person).first_name || (person).last_name)) <> ''::text) THEN
  private.name_of(person) when ((person).user_id is null) THEN null::text when
  private.can('accounts.read'::text) THEN (person).email ELSE 'Someone with no name'::text end;

create or replace function private.byline (
  member uuid
)
  returns jsonb
  language sql
  stable
RETURN
  (select jsonb_build_object('id', person.user_id, 'name', private.shown_name(person.*)) as
  jsonb_build_object from public.profiles person where (person.user_id = byline.member));

create or replace function private.skip_messages (
  ids uuid[],
  why text
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  with skipped as (
    update private.messages
    set status = 'skipped', reason = why, data = '{}', settled_at = now()
    where id = any (ids)
      and status = 'waiting'
    returning invitation_id
  ),
  settled as (
    update public.invitations
    set status = 'skipped', problem = why, sent_at = null
    where id = any (array(table skipped))
    returning contact_id
  )
  update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = any (array(table settled));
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

create or replace function private.staff_contact (
  wanted uuid,
  ground uuid[]
)
  returns jsonb
  language sql
  stable
  set search_path to ''
  AS $function$
  select jsonb_build_object(
    'id', contact.id,
    'contact_name', contact_name,
    'contact_email', contact_email,
    'contact_phone_number', contact_phone_number,
    'address', contact.address,
    'relationship', relationship,
    'notes', contact.notes,
    'source', source,
    'helper_name', helper_name,
    'status', contact.status,
    'created_at', private.iso_time(contact.created_at),
    'do_not_contact', do_not_contact,
    'has_opted_out', standings ->> 'email' is not distinct from 'opted_out',
    'standings', standings,
    'former_opt_outs', private.former_opt_outs(contact),
    'is_personal', is_personal,
    'met_at', (select private.iso_time(met_at) from private.last_met(contact.id, is_personal, contact.created_at)),
    'is_linked', exists (select from private.links where record_id = contact.id),
    'owner_id', supporter_id,
    'owner_name', private.shown_name(owner),
    'owner_email', case when private.lives_on(supporter_id, ground) then owner.email end,
    'precinct', case
      when precinct.id is not null
        then jsonb_build_object('id', precinct.id, 'name', precinct.name, 'county', precinct.county)
    end
  )
  from public.supporter_contacts as contact
  cross join private.standings_of(contact_email, contact_phone_number) as standings
  left join public.profiles as owner on owner.user_id = contact.supporter_id
  left join public.precincts as precinct on precinct.id = contact.precinct_id
  where contact.id = wanted;
$function$;

create or replace function private.standing_owner (
  owner uuid,
  form text,
  item uuid,
  status text
)
  returns uuid
  language sql
  stable
RETURN CASE when ((owner is null) or (status = 'done'::text)) THEN owner when
  private.may_own_item(owner, form, item) THEN owner ELSE null::uuid end;

create or replace function private.stop_sends_without_right()
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform private.end_announcement(id)
  from private.announcements as announcement
  where case
    when stopped_at is not null or sent >= emails + texts or num_nonnulls(created_by, counties) = 0 then false
    when exists (select from private.announcement_backlog where announcement_id = announcement.id offset 0)
      or exists (select from private.messages where announcement_id = announcement.id and status = 'waiting' offset 0)
    then not private.is_within(counties, public.user_counties(created_by, 'messages.send'))
  end;

  perform private.end_bulk_send(id)
  from private.bulk_sends as send
  where case
    when cancelled_at is not null or sent_by is null then false
    when exists (select from public.invitations where bulk_send_id = send.id and status = 'queued' offset 0)
    then not private.is_within(counties, public.user_counties(sent_by, 'messages.send'))
  end;
end;
$function$;

create or replace function private.store_stop_reply (
  reply_id uuid,
  dialed text,
  said_at timestamp with time zone
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  call private.calls;
  people uuid[];
begin
  if private.standing(dialed, 'call') = 'opted_out' and private.standing(dialed, 'text') = 'opted_out'
    or exists (select from private.consent_ledger where (address, call_id) = (dialed, reply_id))
  then
    return;
  end if;

  select line.id, sheet.bank_id, texted.record_id
  into call.line_id, call.bank_id, call.record_id
  from private.call_sheets as sheet
  join private.call_lines as line on line.sheet_id = sheet.id
  left join private.calls as texted
    on texted.line_id = line.id and texted.result = 'texted' and texted.record_id = any (line.record_ids)
  where sheet.user_id = auth.uid() and line.number = dialed
  order by texted.called_at desc nulls last, sheet.taken_at desc
  limit 1;
  select reply_id, dialed, 'do_not_call', '{}', '[]', auth.uid(), least(said_at, now()), now()
  into call.id, call.number, call.result, call.follow_ups, call.answers, call.called_by, call.called_at, call.received_at;

  people := case when call.line_id is not null then private.called_from_line(call) else array(
    select distinct record_id from private.record_calls where (called_by, number) = (auth.uid(), dialed)
  ) end;
  if call.line_id is null and people = '{}' then
    perform private.record_do_not_call(call, people);
  else
    perform private.store_call(call, people);
  end if;
  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, call_id)
  values (dialed, 'text', 'no', 'unproven', 'Stop', call.called_at, 'A reply to a volunteer''s text', auth.uid(), call.id);
end;
$function$;

create or replace function private.strong_runs (
  first date
)
  returns SETOF private.oddity
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  run_length constant integer := 15;
  changes constant private.work[] := private.waiting_changes();
  good_day record;
begin
  for good_day in
    select key, day, private.start_of(day) as began_at, private.start_of(day + 1) as ended_at
    from (
      select key, day, measure, amount from private.tallies where (dimension, span) = ('volunteer anywhere', 'day')
      union all
      select volunteer_id, day, measure, amount from unnest(changes)
    ) as work
    where day >= first and measure = 'supporters' and key <> private.no_id()
    group by key, day
    having sum(amount) >= run_length - 1
  loop
    return query
    with talk as (
      select distinct on (coalesce(door_id::text, number)) id, made_at, support
      from private.firsthand_results as said
      where volunteer_id = good_day.key and made_at >= good_day.began_at and made_at < good_day.ended_at
        and support is not null and record_id is not null
        and not exists (select from private.amendments where visit_id = said.id offset 0)
        and not exists (
          select
          from private.records_with(said.record_id) as own
          cross join lateral (select * from private.stated_support where record_id = own.id offset 0) as stated
          where stated.support <= 2 and stated_at < made_at
        )
      order by coalesce(door_id::text, number), made_at
    ),
    run as (
      select array_agg(id) over stretch as ids, count(*) filter (where support = 1) over stretch as strong
      from talk
      window stretch as (order by made_at, id rows run_length - 1 preceding)
    )
    select
      good_day.key, good_day.day, 'strong_run', count(*)::integer, count(*) filter (where support = 1)::integer,
      min(made_at), max(made_at), count(*)::integer, private.precincts_of_results(array_agg(id))
    from talk
    where id in (select unnest(ids) from run where cardinality(ids) = run_length and strong >= run_length - 1)
    having count(*) > 0;
  end loop;
end;
$function$;

create or replace function private.subjects_touched (
  of_figure text,
  marks private.work_marks[]
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  named constant uuid[] := array(select distinct subject from unnest(marks));
  people constant uuid[] := private.marked(marks, 'person');
  homes constant uuid[] := private.marked(marks, 'home');
begin
  if of_figure like 'contacts%' then
    return array(select record_id from private.with_linked(named));
  elsif of_figure = 'ratings' then
    return named || array(select distinct door_id from private.visits where voter_id = any (people));
  elsif of_figure = 'answers' then
    return named || private.places_of_talks(people || array(select id from private.voters where door_id = any (homes)));
  elsif of_figure = 'supporters' then
    -- What happens to a household changes where its supporters count, and makes no new one.
    return array(select record_id from private.with_linked(people || array(
      select id
      from private.voters as voter
      where door_id = any (named) and exists (select from private.counted where subject = voter.id offset 0)
    )));
  end if;
  return named;
end;
$function$;

create or replace function private.subscribers_listed (
  filter jsonb
)
  returns table (
    record_id uuid,
    address text,
    channel text
  )
  language plpgsql
  stable
  set search_path to ''
  set work_mem to '64MB'
  set jit to 'off'
  AS $function$
#variable_conflict use_column
begin
  return query
  with agreed as materialized (
    table private.subscribers
  ), held as materialized (
    select record_id, address, case when is_email then 'email' else 'text' end as channel
    from private.record_addresses
    -- `is true` keeps each one hash, however many the planner expects. Most addresses end at the first.
    where (address in (select unnest(array(select address from agreed)))) is true
  )
  select record_id, address, channel
  from held
  left join private.links using (record_id)
  where ((address, channel) in (table agreed)) is true
    and (coalesce(person_id, record_id) in (select unnest((select private.list_ids(filter))))) is true;
end;
$function$;

create or replace function private.subscribers_on (
  filter jsonb,
  ground uuid[]
)
  returns SETOF private.subscribers
  language plpgsql
  stable
  set search_path to ''
  set work_mem to '64MB'
  AS $function$
begin
  return query
  with held as materialized (
    select address, channel, bool_and(record_id in (select record_id from private.typed_by_organizers)) as is_typed
    from private.subscribers_listed(filter)
    group by address, channel
  )
  select address, channel from held where not is_typed or private.is_address_on(address, ground);
end;
$function$;

create or replace function private.suggestions_for (
  members uuid[],
  ground uuid[]
)
  returns jsonb[]
  language sql
  stable
RETURN
  ARRAY(select jsonb_build_object('own_id', best.own, 'evidence', best.evidence, 'record',
  (private.records_on_page(ARRAY[best.other], suggestions_for.ground))[1]) as jsonb_build_object
  from (select DISTINCT
  on ((private.person_of(pair.other))) pair.own,
  pair.other,
  pair.score,
  pair.evidence from
  (select suggestions.record_id, suggestions.other_id, suggestions.score, suggestions.evidence from
  private.suggestions
  where (suggestions.record_id = ANY (suggestions_for.members)) UNION all select
  suggestions.other_id,
  suggestions.record_id,
  suggestions.score,
  suggestions.evidence from private.suggestions
  where (suggestions.other_id = ANY (suggestions_for.members))) pair(own, other, score, evidence)
  where
  ((private.link_obstacle(pair.own, pair.other) is null) AND private.lives_on(pair.other,
  suggestions_for.ground)) ORDER by (private.person_of(pair.other)),
  pair.score desc, pair.other) best ORDER by best.score desc, best.other limit 5);

create or replace function private.sum_up_talks (
  latest private.visits,
  round uuid
)
  returns table (
    support smallint,
    follow_ups text[],
    answers jsonb,
    language text,
    vote_method text,
    vote_on date,
    vote_time text,
    needs_ride boolean
  )
  language plpgsql
  stable
  rows 1
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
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
      and (private.respondent_of(talk), round_id) is not distinct from (private.respondent_of(latest), round)
  );
  standing := array(
    select talk from private.standing_visits as talk where id = any (talks) order by visited_at desc, id
  );
  if (standing[1]).id is distinct from latest.id then
    return;
  elsif cardinality(talks) = 1 then
    return query
    select
      latest.support, latest.follow_ups, latest.answers,
      latest.language, latest.vote_method, latest.vote_on, latest.vote_time, latest.needs_ride;
    return;
  end if;

  support := (select talk.support from unnest(standing) as talk where talk.support is not null limit 1);
  follow_ups := array(select distinct unnest(talk.follow_ups) from unnest(standing) as talk order by 1);
  language := (select talk.language from unnest(standing) as talk where talk.language is not null limit 1);
  needs_ride := (select bool_or(talk.needs_ride) from unnest(standing) as talk);
  select talk.vote_method, talk.vote_on, talk.vote_time
  into vote_method, vote_on, vote_time
  from unnest(standing) as talk
  where num_nonnulls(talk.vote_method, talk.vote_on, talk.vote_time) > 0
  limit 1;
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

create or replace function private.survey_export_part (
  export uuid,
  is_for_mail boolean
)
  returns boolean
  language plpgsql
  set search_path to ''
  AS $function$
declare
  waiting private.list_export_parts;
  survey private.export_survey;
begin
  select * into waiting from private.list_export_parts where export_id = export and findings is null limit 1;
  if not found then
    return false;
  end if;
  survey := case when is_for_mail then private.survey_households(waiting.people) else private.survey_people(waiting.people) end;
  update private.list_export_parts
  set (people, sort_keys, findings) = (survey.people, survey.sort_keys, survey.findings)
  where (export_id, part) = (export, waiting.part);
  return true;
end;
$function$;

create or replace function private.survey_households (
  people uuid[]
)
  returns private.export_survey
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  others constant uuid[] := private.not_current_voters(people);
begin
  return (
    with addressee as materialized (
      select
        id, household,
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
    )
    select (coalesce(array_agg(id), '{}'), array_agg(case when left_out is null then household end), jsonb_build_object(
      'gone', count(*) filter (where left_out = 'gone'),
      'no_mail', count(*) filter (where left_out = 'no_mail'),
      'no_address', count(*) filter (where left_out = 'no_address')
    ))::private.export_survey
    from addressee
  );
end;
$function$;

create or replace function private.survey_people (
  people uuid[]
)
  returns private.export_survey
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return (
    with member as (
      select
        person, extras, jsonb_array_length(phones) as phones,
        upper(last_name collate "C") || chr(1) || upper(first_name collate "C") as sort_key
      from unnest(people) as person
      left join private.voters on id = person
    )
    select (array_agg(person), array_agg(sort_key), jsonb_build_object(
      'phones', max(phones),
      'kept_columns', array(
        select jsonb_object_keys(extras) from member where extras is not null
        union
        select jsonb_object_keys(imported.extras)
        from private.imported_people as imported
        left join private.links on record_id = id
        where extras is not null and coalesce(person_id, id) in (select person from member)
      )
    ))::private.export_survey
    from member
  );
end;
$function$;

create or replace function private.tags_in_use()
  returns SETOF text
  language sql
  stable
  AS $function$
  with recursive used (name) as (
    select min(tag) from private.tags
    union all
    select (select min(tag) from private.tags where tag > name) from used where name is not null
  )
  select name from used where name is not null;
$function$;

create or replace function private.tags_of_voters_on (
  ground uuid[]
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  used constant text[] := array(select private.tags_in_use());
begin
  if ground is null or used = '{}' then
    return used;
  elsif cardinality(ground) = 1 then
    return array(
      select distinct tag
      from private.doors as door
      cross join lateral (select id from private.voters where door_id = door.id offset 0) as voter
      cross join private.tags_of(voter.id)
      where precinct_id = ground[1]
      order by 1
    );
  end if;
  return array(
    select name
    from unnest(used) as name
    where exists (
      select
      from private.tags as held
      where tag = name and (
        select precinct_id
        from private.voters as voter
        join private.doors as door on door.id = door_id
        where voter.id = coalesce((select person_id from private.links where record_id = held.record_id), held.record_id)
      ) = any (ground)
      offset 0
    )
    order by 1
  );
end;
$function$;

create or replace function private.tags_on (
  ground uuid[]
)
  returns SETOF text
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  sample constant integer := 200;
  present text[];
  unsettled text[];
begin
  with holder as (
    select name, record_id
    from private.tags_in_use() as name,
      lateral (select record_id from private.tags where tag = name limit sample) as held
  ), tried as (
    select name, count(*) as holders,
      bool_or(record_id in (select private.those_on_ground(array(select distinct record_id from holder), ground))) as is_present
    from holder
    group by name
  )
  select array_agg(name) filter (where is_present), array_agg(name) filter (where not is_present and holders = sample)
  into present, unsettled
  from tried;

  return query select unnest(present);
  if unsettled is not null then
    return query
    select distinct held.tag
    from private.people_on(ground) as person
    left join private.links on person_id = person
    join private.tags as held on held.record_id = coalesce(links.record_id, person)
    where held.tag = any (unsettled);
  end if;
end;
$function$;

create or replace function private.take_account_step (
  person uuid,
  most integer default private.contacts_in_a_step()
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  is_closing constant boolean := person = any (private.closing_accounts());
  is_away constant boolean := private.is_deactivated(person);
  room integer := most;
begin
  if is_away then
    room := room - private.hold_some(person, room, only_shared => true);
  end if;
  room := room - private.hand_over_some(person, room);
  room := room - case
    when is_closing then private.shed_some(person, room)
    when is_away then private.hold_some(person, room, only_shared => false)
    else private.release_some(person, room)
  end;

  if room = 0 then
    insert into private.account_work (user_id) values (person) on conflict do nothing;
  elsif is_closing then
    delete from auth.users where id = person;
  else
    delete from private.account_work where user_id = person;
  end if;
end;
$function$;

create or replace function private.talks_on (
  ground uuid[]
)
  returns SETOF uuid
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  return query
  with call as materialized (
    select talk.id, coalesce(talk.record_id, called.record_id) as record_id
    from private.calls as talk
    left join private.called_people as called on call_id = talk.id and talk.record_id is null
    where script_id is not null and result = 'canvassed'
  )
  select visit.id
  from private.visits as visit
  join private.doors as door on door.id = door_id
  where script_id is not null and precinct_id = any (ground)
  union all
  select id from call where record_id in (select private.those_on_ground(array(select distinct record_id from call), ground));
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
    voters || added_doors || array(
      select record_id
      from unnest(voters) as voter, lateral (select record_id from private.links where person_id = voter offset 0) as link
    );
end;
$function$;

create or replace function private.texts_with (
  wanted text
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select coalesce(jsonb_agg(shown order by at, id), '[]')
    from (
      select id, received_at, jsonb_build_object(
        'is_ours', false, 'id', id, 'at', received_at, 'body', body, 'attachments', attachments,
        'meaning', meaning, 'is_unread', is_unread, 'confirmation', confirmation
      )
      from private.replies
      where number = wanted
      union all
      select message.id, message.created_at, jsonb_build_object(
        'is_ours', true, 'id', message.id, 'at', message.created_at, 'kind', message.kind,
        'body', coalesce(answer.body, announcement.words ->> 'text'),
        'sender_id', message.sender, 'sender_name', private.shown_name(author),
        'state', private.message_state(message.status, message.delivered_at),
        'reason', coalesce(private.why_text_waits(message), message.reason)
      )
      from private.messages as message
      left join private.answers as answer on answer.id = message.id
      left join private.announcements as announcement on announcement.id = message.announcement_id
      left join public.profiles as author on author.user_id = message.sender
      where message.recipient = wanted
      order by 2 desc
      limit 200
    ) as texts (id, at, shown)
  );
end;
$function$;

create or replace function private.those_on_ground (
  records uuid[],
  ground uuid[]
)
  returns SETOF uuid
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
begin
  return query
  select record
  from unnest(records) as record
  left join private.links on record_id = record
  left join private.voters as voter on voter.id = coalesce(person_id, record) and left_at is null
  left join private.doors as door on door.id = door_id
  where private.is_on_ground(case
    when voter.id is not null then door.precinct_id
    when person_id is null then (select precinct_id from private.records as held where held.id = record)
    else private.home_precinct(record)
  end, ground);
end;
$function$;

create or replace function private.took_place_on (
  kind text,
  entry text,
  ground uuid[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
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
$function$;

create or replace function private.turf_holders (
  turf uuid
)
  returns jsonb[]
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
begin
  return array(
    select jsonb_build_object(
      'user_id', holder.id,
      'name', coalesce(guest.name, private.name_of_volunteer(account)),
      'is_paper', is_paper
    )
    from (
      select id, bool_and(is_paper) as is_paper, min(since) as since
      from (
        select user_id, false, assigned_at from private.live_assignments where turf_id = turf
        union all
        select coalesce(user_id, guest_id), true, left_at from private.sheets_out where turf_id = turf
      ) as held (id, is_paper, since)
      group by id
    ) as holder
    left join public.profiles as account on account.user_id = holder.id
    left join private.guests as guest on guest.id = holder.id
    order by since
  );
end;
$function$;

create or replace function private.visits_to_export (
  round uuid,
  ground uuid[]
)
  returns SETOF private.visits
  language sql
  stable
  AS $function$
  select *
  from private.visits_in(round)
  where ground is null or door_id in (select id from private.doors where precinct_id = any (ground));
$function$;

create or replace function private.volunteer_card (
  record uuid,
  ground uuid[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  person constant uuid := private.person_of(record);
  home constant uuid := private.home_precinct(record);
  is_theirs constant boolean := private.is_on_ground(home, ground);
begin
  return jsonb_build_object(
    'name', coalesce(
      (select private.name_of_volunteer(account) from public.profiles as account where user_id = record),
      (select name from private.guests where id = record)
    ),
    'is_guest', exists (select from private.guests where id = record),
    'person', case when is_theirs then private.ways_to_reach(person) || jsonb_build_object(
      'id', person,
      'precinct', (select jsonb_build_object('id', id, 'name', name, 'county', county) from public.precincts where id = home),
      'account', (select jsonb_build_object('id', user_id, 'is_verified', email_verified)
        from public.profiles where user_id = record)
    ) end
  );
end;
$function$;

create or replace function private.volunteer_groups (
  ground uuid[],
  changes private.work[]
)
  returns table (
    name text,
    person_id uuid,
    record_id uuid,
    day date,
    days_helped integer,
    rank integer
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
  zone constant text := (select time_zone from private.mail_state);
  today constant date := private.campaign_day(now());
  lately constant date := today - 13;
  this_month constant date := today - 29;
  remembered constant date := today - 59;
  days_to_lead constant integer := 5;
  -- Those who look after volunteers are not among them.
  readers constant text[] := private.roles_with('people.read');
begin
  return query
  with place as materialized (
    select person_id, record_id, standing, asked_at, starts_at, came_at
    from private.shift_places
    where private.is_on_ground(precinct_id, ground)
  ),
  account as materialized (
    select
      coalesce(person_id, user_id) as person_id, user_id, created_at,
      not is_active or user_id in (select user_id from private.grants where role = any (readers)) as is_left_out,
      user_id in (select user_id from public.precinct_captains) as is_captain,
      ground is null or user_id in (select private.accounts_on(ground) where ground is not null) as is_resident
    from public.profiles
    join public.activists using (user_id)
    left join lateral (select person_id from private.links where record_id = user_id offset 0) as link on true
  ),
  worked as (
    select user_id, array_agg(day) as days from private.days_worked(remembered, ground, changes) group by user_id
  ),
  helped as (
    select person_id, max(day) as helped_on, count(*) filter (where day >= this_month)::integer as days_helped
    from (
      select person_id, unnest(days) as day from worked join account using (user_id)
      union
      select person_id, (came_at at time zone zone)::date from place where standing = 'attended'
    ) as once
    group by person_id
  ),
  booking as (
    select
      person_id, min(record_id::text collate "C")::uuid as record_id, min(asked_at) as first_asked_at,
      bool_or(standing = 'booked' or standing = 'waiting' and starts_at > now()) as is_booked,
      (max(starts_at) filter (where standing = 'no_show') at time zone zone)::date as missed_on
    from place
    group by person_id
  ),
  member as (
    select
      person_id, min(user_id::text collate "C")::uuid as user_id, min(created_at) as created_at,
      bool_or(is_left_out) as is_left_out, bool_or(is_captain) as is_captain, bool_or(is_resident) as is_resident
    from account
    group by person_id
  ),
  volunteer as (
    select
      person_id, helped_on, days_helped, missed_on, is_booked, is_captain,
      case when is_resident then user_id else coalesce(record_id, user_id) end as record_id,
      -- When someone from elsewhere joined is not an organizer's to know.
      case when is_resident is not false then (least(created_at, first_asked_at) at time zone zone)::date end as joined_on
    from member
    full join booking using (person_id)
    left join helped using (person_id)
    where is_left_out is not true and person_id not in (select id from private.unreachable_people where is_deceased)
  )
  select name, person_id, record_id, day, coalesce(days_helped, 0), coalesce(rank, day - today)
  from volunteer
  cross join lateral (values
    ('new', joined_on, null, joined_on >= lately),
    ('lapsed', helped_on, null, helped_on >= remembered and helped_on < lately and is_booked is not true),
    ('no_show', missed_on, null, missed_on >= lately and missed_on > coalesce(helped_on, '-infinity')),
    ('ready', helped_on, days_helped, days_helped >= days_to_lead and helped_on >= lately and is_captain is not true)
  ) as rule (name, day, rank, holds)
  where holds;
end;
$function$;

create or replace function private.volunteer_history (
  person uuid,
  ground uuid[],
  changes private.work[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  members constant uuid[] := private.linked_records(person);
  counties constant text[] := array(select distinct county from public.precincts where id = any (ground));
begin
  return (
    with work as (
      select county, measure, amount
      from private.tallies
      where dimension = 'volunteer' and key = any (members) and span = 'all'
      union all
      select county, measure, amount from unnest(changes) where volunteer_id = any (members)
    ),
    place as materialized (
      -- Whoever saw them under one name outranks whoever missed them under another.
      select distinct on (shift_id) standing, starts_at, jsonb_build_object(
        'event_id', event_id,
        'title', coalesce(
          (select title from private.event_details where event_id = held.event_id),
          (select event_type from public.events where id = held.event_id)
        ),
        'day', private.campaign_day(starts_at),
        'is_waiting', standing is not distinct from 'waiting'
      ) as shift
      from private.shift_places as held
      where record_id = any (members) and private.is_on_ground(precinct_id, ground)
      order by shift_id, standing = 'attended' desc nulls last, standing = 'waiting'
    )
    select jsonb_build_object(
      'done', jsonb_build_object(
        'doors', coalesce(sum(amount) filter (where measure = 'doors'), 0),
        'calls', coalesce(sum(amount) filter (where measure = 'calls'), 0),
        'sign_ups', coalesce(sum(amount) filter (where measure = 'sign_ups'), 0),
        'shifts', (select count(*) from place where standing = 'attended'),
        'friends', (
          select count(*)
          from public.supporter_contacts
          where supporter_id = any (members) and is_personal and archived_at is null
            and private.is_on_ground(precinct_id, ground)
        )
      ),
      'shifts_missed', (select count(*) from place where standing = 'no_show'),
      'last_missed', (select shift from place where standing = 'no_show' order by starts_at desc limit 1),
      'last_shift', (
        select shift from place where standing is null or standing in ('attended', 'no_show') order by starts_at desc limit 1
      ),
      'next_shift', (
        select shift from place where standing = 'booked' or standing = 'waiting' and starts_at > now()
        order by standing = 'waiting', starts_at limit 1
      )
    )
    from work
    where ground is null or county = any (counties)
  );
end;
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
  marks private.work_marks[] := array(
    select mark from private.work_marks as mark where kind in ('door', 'call', 'person', 'home', 'shift', 'event') limit most + 1
  );
begin
  if exists (select from private.work_marks where kind = 'all') then
    marks := array(select (kind, subject)::private.work_marks from private.work_subjects limit most + 1);
  end if;
  return case when cardinality(marks) <= most then marks end;
end;
$function$;

create or replace function private.walk_sheet (
  turf private.turfs,
  only_unknocked boolean default false
)
  returns jsonb
  language plpgsql
  set search_path to ''
  AS $function$
declare
  doors jsonb[];
  script jsonb;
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
        ) || private.describe_voting(id)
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
      and (is_closed or not only_unknocked or not exists (
        select from private.visits where (door_id, turf_id) = (door.id, turf.id)
      ))
      and not (is_added and exists (
        select
        from private.turf_doors as other
        where turf_id = turf.id and door_id = door.id and (not other.is_added or other.id < entry.id)
      ))
    order by position, street, house_number, unit
  );

  insert into public.audit_log (action, details)
  select 'walk_sheet_printed', private.turf_in_log(turf) || jsonb_build_object('doors', cardinality(doors));

  select private.script_as_json(used) into script
  from private.rounds as round, private.version_in_use(round.named_script_id) as used
  where round.id = turf.round_id;

  return jsonb_build_object(
    'doors', doors,
    -- 0.1.0 prints this as it is.
    'script', script || jsonb_build_object(
      'opening', private.with_blanks(script ->> 'opening'), 'questions', private.spelled_out(script -> 'questions')
    ),
    'written_script', script
  );
end;
$function$;

create or replace function private.was_given_voters (
  person uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return exists (select from private.turf_assignments where user_id = person)
    or exists (select from private.bank_callers where user_id = person and removed_at is null)
    or exists (select from private.grants where user_id = person);
end;
$function$;

create or replace function private.ways_to_reach (
  person uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  members constant uuid[] := private.linked_records(person);
  bad_numbers constant text[] := array(select number from private.bad_number_calls(person, private.addresses_of(members)));
  is_barred constant boolean := exists (
    select from public.supporter_contacts where id = any (members) and do_not_contact and not is_personal and archived_at is null
  );
begin
  return (
    with way as materialized (
      select
        channel, reached_at, created_at,
        array_position(array['account', 'guest', 'contact', 'imported', 'voter'], kind) as doubt,
        is_barred or private.standing(reached_at, channel) = 'opted_out' as is_refused,
        not is_archived
          and private.address_key(reached_at) <> all (bad_numbers)
          and (channel <> 'text' or private.is_textable(reached_at))
          and not exists (select from public.supporter_contacts where id = held.id and do_not_contact) as is_usable
      from private.records as held
      cross join lateral (
        select coalesce(case when kind = 'account' then (private.own_answer(id, 'text')).typed_as end, phone) offset 0
      ) as own (number)
      cross join lateral (values ('email', email), ('call', phone), ('call', number), ('text', number))
        as given (channel, reached_at)
      where id = any (members) and reached_at is not null
    )
    select jsonb_build_object(
      'opted_out', array(select distinct channel from way where is_refused order by channel),
      'addresses', (
        select coalesce(jsonb_object_agg(channel, reached_at), '{}')
        from (
          select distinct on (channel) channel, reached_at
          from way
          where is_usable and channel not in (select channel from way where is_refused)
          order by channel, doubt, created_at desc, reached_at
        ) as best
      )
    )
  );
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

create or replace function private.why_no_more_sheets (
  caller uuid
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select case
      when count(*) >= 500 then 'You have taken 500 numbers in 24 hours, which is the most that one caller can.'
      when count(*) filter (where not exists (select from private.calls where line_id = line.id offset 0)) >= 150
        then 'You have handed back 150 numbers uncalled in 24 hours. You can take another sheet tomorrow.'
    end
    from private.call_sheets as sheet
    cross join lateral (select id from private.call_lines where sheet_id = sheet.id offset 0) as line
    where user_id = caller and taken_at > now() - interval '24 hours'
  );
end;
$function$;

create or replace function private.why_no_number (
  person uuid
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  set enable_seqscan to 'off'
  set jit to 'off'
  AS $function$
declare
  numbers text[];
begin
  -- Most are voters whom the list gives no number.
  if exists (select from private.voters where id = person and phone is null and phones is null)
    and not exists (select from private.links where record_id = person)
  then
    return 'no_number';
  end if;

  numbers := array(
    select private.address_key(given)
    from private.given_addresses(person || array(select id from private.callable_records(person))) as given
  );
  return case
    -- Nothing has been said of most numbers.
    when not exists (select from private.calls where number = any (numbers))
      and not exists (select from private.consent_ledger where address = any (numbers) and answer = 'no')
      then 'no_number'
    when exists (select from unnest(numbers) as number where private.standing(number, 'call') = 'opted_out')
      then 'do_not_call'
    when exists (select from unnest(numbers) as number where private.is_barred(number, person)) then 'bad_number'
    else 'no_number'
  end;
end;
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

create or replace function private.would_draw_in (
  record uuid,
  other uuid,
  how text,
  linked_by uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  writer uuid;
  ground uuid[];
  ours uuid[];
  theirs uuid[];
  speaker record;
begin
  if how not in ('door', 'friend', 'roster', 'same_home', 'verified_address') then
    return false;
  end if;

  for writer in
    select distinct user_id
    from private.organizer_grants
    where user_id = any (linked_by || array(
      select supporter_id from public.supporter_contacts where id in (record, other)
      union all
      select changed_by from public.contact_history where contact_id in (record, other)
      union all
      -- An account can claim any home, though not any e-mail address.
      select unnest(array[record, other]) where how = 'same_home'
    ))
  loop
    ground := private.ground_of(writer, 'people.read');
    ours := private.linked_records(record);
    theirs := private.linked_records(other);
    select * into speaker from private.home_record(ours || theirs);
    continue when not private.is_on_ground(speaker.precinct_id, ground) and not private.is_wholly_of(writer, array[speaker.id]);

    if not private.lives_on(other, ground) and not private.is_wholly_of(writer, theirs)
      or not private.lives_on(record, ground) and not private.is_wholly_of(writer, ours)
        -- A name on a roster is its hosts' own.
        and (how <> 'roster' or cardinality(ours) > 1)
    then
      return true;
    end if;
  end loop;
  return false;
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

create or replace function public.add_bank_caller (
  bank uuid,
  caller uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  stored private.phone_banks := private.managed_bank(bank);
begin
  if (select email_verified from public.profiles where user_id = caller) is not true or not (
    private.may_enlist(caller, null) or exists (select from private.bank_callers where (bank_id, user_id) = (bank, caller))
  ) then
    raise sqlstate 'PT409' using message = 'A caller needs an account with a verified e-mail address.';
  elsif private.is_deactivated(caller) then
    raise sqlstate 'PT409' using message = 'Their account is deactivated. Reactivate it first.';
  elsif private.admit_caller(bank, caller) then
    perform private.log_bank('bank_caller_added', stored, jsonb_build_object('user_id', caller));
  end if;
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
  -- One that was being sorted holds names, perhaps of someone who has been erased since.
  delete from private.list_exports where plan = '{}';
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

create or replace function public.cancel_bulk_send (
  send_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  perform private.end_bulk_send(id) from private.bulk_sends where id = send_id and private.is_within(counties, own_counties);
end;
$function$;

create or replace function public.choose_contact_precinct (
  target_contact_id uuid,
  target_precinct_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
  precinct uuid;
begin
  precinct := private.current_precinct(target_precinct_id);
  if precinct is null then
    raise sqlstate 'PT404' using message = 'The campaign''s map has no such precinct.';
  elsif not private.is_on_ground(precinct, ground) then
    raise sqlstate 'PT403' using message = 'That precinct is outside your counties.';
  end if;
  perform private.lock_contacts(array[target_contact_id], ground);

  delete from private.contact_homes where contact_id = target_contact_id;
  update public.supporter_contacts
  set placement = 'chosen', precinct_id = precinct, met_precinct_id = precinct
  where id = target_contact_id;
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
    or exists (select from auth.users where id = earlier_id and id <> all (private.closing_accounts()))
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
  monthly_quota integer default null::integer,
  campaign_time_zone text default null::text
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
  update private.mail_state set time_zone = campaign_time_zone where time_zone <> campaign_time_zone;
  perform private.queue_shift_mail();
  perform private.queue_nightly_reports(now());
  if not exists (select from private.released_messages) then
    return '{"messages": [], "next_in_ms": null}';
  end if;
  -- One claim at a time, or two could each invite the same address.
  select * into state from private.mail_state for update;
  perform private.stop_sends_without_right();
  select * into quota from private.tightest_quota(provider, daily_quota, monthly_quota);

  for message in
    select waiting.*
    from private.messages as waiting
    join private.released_messages as released using (id)
    where waiting.status = 'waiting'
      and released.due_at <= now()
      and (waiting.is_code or state.last_bulk_at + pause <= now())
    order by waiting.is_code desc, waiting.is_notice or waiting.kind = 'rsvp' desc, waiting.created_at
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

    if private.awaits_reading(message) then
      update private.messages set is_set_aside = true where id = message.id;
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
    elsif message.rsvp_id is not null and message.first_tried_at is null then
      perform private.fill_in_rsvp_mail(message);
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

create or replace function public.continue_work (
  step integer default null::integer
)
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid;
begin
  if step < 1 then
    raise sqlstate 'PT400' using message = 'A step takes at least one contact.';
  elsif not pg_try_advisory_xact_lock(hashtextextended('continue work', 0)) then
    -- A restore holds it.
    return false;
  end if;

  if exists (select from private.account_work) then
    perform private.lock_accounts();
    -- By lot, so that neither a large account nor one that keeps failing holds up the others.
    select user_id into person from private.account_work order by random() limit 1;
    if found then
      perform private.lock_pushes_of(person);
      perform private.take_account_step(person, least(step, private.contacts_in_a_step()));
    end if;
    return true;
  end if;

  -- Whoever changed the election takes these steps while they are there, and is told how many voters changed.
  if (private.current_election()).settle_after <= now() then
    perform private.settle_some_ballots();
    return true;
  end if;
  return false;
end;
$function$;

create or replace function public.correct_contact_address (
  target_contact_id uuid,
  new_address text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
begin
  if private.is_blank(new_address) is not false then
    raise sqlstate 'PT400' using message = 'Enter an address.';
  elsif char_length(new_address) > 300 then
    raise sqlstate 'PT400' using message = 'Enter an address of at most 300 characters.';
  end if;
  perform private.lock_contacts(array[target_contact_id], ground);

  update public.supporter_contacts
  set address = new_address, city = null, state = null, zip_code = null
  where id = target_contact_id;
end;
$function$;

create or replace function public.correct_errand (
  errand_id uuid,
  changes jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  held constant private.errands := private.managed_errand(errand_id);
  given private.errands := held;
  ground constant uuid[] := private.require_ground('errands.manage');
  door private.doors;
begin
  if changes ->> 'found_for' <> (select address from private.describe_errand(held)) then
    return;
  elsif changes ? 'address' then
    call private.check_text('The address', changes ->> 'address', 300, true);
    if not private.names_town(changes ->> 'address') then
      raise sqlstate 'PT400' using message = 'Enter the address, then a comma and its town.';
    end if;
    select * into door from private.doors where id = private.door_at(changes ->> 'address');
    given.longitude := door.longitude;
    given.latitude := door.latitude;
  end if;
  if changes ? 'phone' and private.is_phone(changes ->> 'phone') is not true then
    raise sqlstate 'PT400' using message = 'A phone number needs all ten digits, like 712-555-0134.';
  end if;
  given := jsonb_populate_record(given, changes);
  if given.ride_at is not null and (held.kind <> 'ride' or not given.ride_at <@ tsrange('2000-01-01', '2100-01-01')) then
    raise sqlstate 'PT400' using message = 'That is not a day and time for a ride.';
  end if;

  update private.errands
  set (address, longitude, latitude, phone, ride_at)
    = (given.address, given.longitude, given.latitude, given.phone, given.ride_at)
  where id = held.id;
  perform private.poke('person:' || user_id) from private.live_stops as stop where stop.errand_id = held.id;

  -- The new address may be that of a home which has asked already, or will.
  if changes ? 'address' and held.kind = 'yard-sign' and (held.door_id is null or held.door_id <> door.id) then
    perform private.merge_errands(held.id, private.errand_to_join(held, door, given.address, ground));
  end if;
exception when check_violation or data_exception then
  raise sqlstate 'PT400' using message = 'That position, day or time is not possible.';
end;
$function$;

create or replace function public.correct_note (
  note_id uuid,
  note text,
  seen text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  stored text;
begin
  select text into stored from private.staff_notes where id = note_id and private.lives_on(record_id, ground) for update;
  if not found then
    raise sqlstate 'PT404' using message = 'This note has been deleted.';
  elsif stored = private.checked_note(note) then
    return;
  elsif stored is distinct from seen then
    raise sqlstate 'PT409' using message = 'This note was changed while you were typing.';
  end if;

  update private.staff_notes set (text, corrected_by, corrected_at) = (note, auth.uid(), now()) where id = note_id;
end;
$function$;

create or replace function public.count_inbox()
  returns table (
    waiting integer,
    press_waiting integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
begin
  return query
  select count(*)::integer, count(*) filter (where form = 'media_contacts')::integer
  from private.inbox_matching('', 'waiting', '', '', '{}', ground);
end;
$function$;

create or replace function public.count_left_out (
  list uuid,
  after uuid default null::uuid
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
  taken record;
  own_counties text[] := private.require_counties('calls.manage');
begin
  select * into taken
  from private.list_step(private.asked_filter(jsonb_build_object('in_list', list), own_counties), after, 5000);
  return (
    with judged as materialized (
      select person, coalesce(
        (select reason from private.why_not_to_call(person)),
        case when not exists (select from private.numbers_to_dial(person) offset 0) then private.why_no_number(person) end
      ) as reason
      from unnest(taken.people) as person
    )
    select jsonb_build_object('reached', taken.reached, 'left_out', coalesce(jsonb_object_agg(reason, people), '{}'))
    from (select reason, count(*) from judged where reason is not null group by reason) as counted (reason, people)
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
  census private.census_reading;
  counts jsonb;
begin
  checked := private.checked_filter(private.asked_filter(filter, private.counties_of_caller('lists.manage')));
  census := private.read_census(checked);
  if census.can_answer then
    return private.census_counts(census);
  end if;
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

create or replace function public.count_subscribers (
  list_id uuid default null::uuid,
  event_id uuid default null::uuid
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
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  return query
  select
    count(*) filter (where channel = 'email')::integer,
    count(*) filter (where channel = 'text')::integer
  from private.audience_to_invite(list_id, event_id, own_counties);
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

create or replace function public.deactivate_user (
  target_user_id uuid,
  heir_id uuid default null::uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person public.profiles;
  handed_on integer;
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  person := private.account_of(target_user_id);
  if private.is_deactivated(target_user_id) then
    raise sqlstate 'PT409' using message = private.name_of(person) || ' has been deactivated already.';
  end if;
  perform private.keep_last_staff_member(person);

  -- An announcement's messages name no sender, so follow_deactivation does not reach them.
  perform public.stop_announcement(id)
  from private.announcements
  where created_by = target_user_id
    and id in (
      select announcement_id from private.announcement_backlog
      union all
      select announcement_id from private.messages where status = 'waiting'
    );

  update public.activists set is_active = false where user_id = target_user_id;
  if heir_id is not null then
    perform private.check_heir(heir_id);
  end if;

  handed_on := private.plan_handover(target_user_id, heir_id);
  perform private.take_account_step(target_user_id);

  insert into public.audit_log (action, details)
  values ('person_deactivated', jsonb_build_object(
    'user_id', target_user_id, 'role', person.role, 'heir_id', heir_id, 'contacts', handed_on
  ));
end;
$function$;

create or replace function public.decide_pair (
  one_id uuid,
  other_id uuid,
  are_same boolean
)
  returns uuid[]
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  obstacle text;
  ours uuid[];
begin
  if num_nulls(one_id, other_id, are_same) > 0 or one_id = other_id then
    raise sqlstate 'PT400' using message = 'Choose two records, and say whether they are the same person.';
  end if;
  perform private.lock_links();
  perform private.check_pair_is_on(one_id, other_id, ground);
  obstacle := private.link_obstacle(one_id, other_id);

  if obstacle = 'record_is_gone' then
    raise sqlstate 'PT404' using message = 'One of these records has been deleted.';
  elsif obstacle is not null and (obstacle = 'already_linked') = are_same then
    return null;
  elsif obstacle is not null then
    raise sqlstate 'PT409' using message = case obstacle
      when 'already_linked' then 'These two were linked in the meantime. You can unlink them under Linked.'
      when 'two_voters' then 'One of them was linked to another voter in the meantime.'
      else 'These two were found to be different people in the meantime. You can take that back under Different people.'
    end;
  elsif not are_same then
    perform private.mark_different(array[one_id], array[other_id]);
    return '{}';
  end if;

  ours := private.linked_records(one_id);
  perform public.link_records(one_id, other_id);
  return ours;
end;
$function$;

create or replace function public.delete_event (
  target_event_id uuid,
  with_later boolean default false
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  doomed uuid[];
  event public.events;
begin
  perform private.require_organizer();
  perform private.lock_planning();
  -- An organizer is not told whether it has gone or is elsewhere.
  if not exists (select from public.events where id = target_event_id) and private.organizer_ground() is null then
    return;
  end if;
  perform private.organized_event(target_event_id);
  doomed := target_event_id || case when with_later then private.later_events(target_event_id) else '{}' end;

  for event in select * from public.events where id = any (doomed) order by starts_on for update loop
    if private.has_rsvps(event.id) or private.has_results(event.id) then
      raise sqlstate 'PT409' using message = format(
        'The event of %s has RSVPs or results, so it cannot be deleted.', to_char(event.starts_on, 'Mon DD, YYYY')
      );
    end if;
  end loop;
  perform private.log_event('event_deleted', target_event_id, jsonb_build_object('later', cardinality(doomed) - 1));
  delete from public.events where id = any (doomed);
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
    return private.answer_refusal(403, 'That is not your password.');
  end if;

  -- Only Storage can delete a file. The app has it do so on hearing this, and asks again.
  if private.has_stored_photo(profile.user_id) then
    raise sqlstate 'PT428' using message = 'Your photo has not been deleted yet. Please try again.';
  end if;

  perform private.delete_account(profile);
  return jsonb_strip_nulls(jsonb_build_object('contacts_left', nullif(private.contacts_left(profile.user_id), 0)));
end;
$function$;

create or replace function public.delete_note (
  note_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  delete from private.staff_notes where id = note_id and private.lives_on(record_id, ground);
end;
$function$;

create or replace function public.end_errand_route (
  route_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
begin
  if not private.is_route_on(route_id, ground) then
    return;
  end if;
  insert into public.audit_log (action, details)
  select 'errand_route_ended', jsonb_build_object('user_id', user_id)
  from private.errand_routes
  where id = route_id and ended_at is null;
  perform private.end_errand_routes(array[route_id]);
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
  errands uuid[];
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
  errands := array(
    select private.errands_asked_by(theirs, array(select id from private.visits where voter_id = any (theirs)))
  );
  perform private.erase_calls(theirs, keys);
  perform private.forget_host(private.events_hosted_by(theirs, keys));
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
  perform private.announce_erased_errands(errands);
  delete from private.second_signatures where private.address_key(signature ->> 'email') = any (keys);
  perform private.forget_export_keys(theirs);
  -- Nothing says whose an address in this cache is, so all of it goes.
  delete from private.geocodes where address_hash is not null;

  if not is_repeat or counts @? '$.* ? (@ > 0)' then
    insert into public.audit_log (action, details) values ('person_erased', counts);
  end if;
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

create or replace function public.export_calls (
  bank uuid,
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
  bank_name text;
  total integer;
  page jsonb;
  own_counties text[] := private.require_counties('people.export');
  called uuid[];
  hidden uuid[] := '{}';
begin
  select name into bank_name from private.phone_banks where id = bank and private.is_within(counties, own_counties);
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such phone bank.';
  elsif (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 calls.';
  end if;

  -- Calls to people who have since moved out of the organizer's counties.
  if own_counties is not null then
    called := array(
      select distinct person.record_id
      from private.calls as call
      join private.called_people as person on call_id = call.id
      where bank_id = bank
    );
    hidden := array(
      select call_id
      from private.called_people
      where record_id = any (array(
        select unnest(called) except select private.those_on_ground(called, private.precincts_in(own_counties))
      ))
    );
  end if;
  if after is null then
    select count(*) into total from private.calls where bank_id = bank and id <> all (hidden);
    insert into public.audit_log (action, details)
    values ('calls_exported', jsonb_build_object('calls', total, 'bank', bank_name));
  end if;

  select coalesce(jsonb_agg(listed order by called_at, id), '[]')
  into page
  from (
    select
      id, called_at, number, result, call_back_at, support, follow_ups, note,
      language, vote_method, vote_on, vote_time, needs_ride,
      record_id is not null as is_named,
      lifted_at is not null as is_lifted,
      (select private.shown_name(caller) from public.profiles as caller where user_id = called_by) as called_by,
      array(
        select jsonb_build_object('place', place, 'question', question, 'answer', answer)
        from private.worded_answers(script_id, answers)
        order by place
      ) as answers,
      array(
        select jsonb_build_object(
          'regn_num', regn_num,
          'van_id', van_id,
          'name', case
            when voter.id is null then (select name from private.records where id = told.record_id)
            else private.name_of_voter(voter)
          end
        )
        from private.record_calls as told
        left join private.links as link on link.record_id = told.record_id
        left join private.voters as voter on voter.id = coalesce(person_id, told.record_id)
        where told.id = call.id
        order by last_name, first_name, told.record_id
      ) as people
    from (
      select *
      from private.calls
      where bank_id = bank
        and id <> all (hidden)
        and (called_at, id) > (
          coalesce((after ->> 'called_at')::timestamptz, '-infinity'),
          coalesce((after ->> 'id')::uuid, '00000000-0000-0000-0000-000000000000')
        )
      order by called_at, id
      limit take
    ) as call
  ) as listed;

  return jsonb_build_object(
    'rows', page,
    'total', total,
    'next', case
      when jsonb_array_length(page) = take
        then jsonb_build_object('called_at', page -> -1 -> 'called_at', 'id', page -> -1 -> 'id')
    end
  );
end;
$function$;

create or replace function public.export_contacts (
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
  ground constant uuid[] := private.require_ground('people.export');
  total integer;
  page jsonb;
begin
  if (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 rows.';
  end if;
  if after is null then
    select count(*)
    into total
    from public.supporter_contacts
    where archived_at is null and (ground is null or precinct_id = any (ground));
    insert into public.audit_log (action, details)
    values ('contacts_exported', jsonb_build_object('contacts', total));
  end if;

  select coalesce(jsonb_agg(listed order by created_at desc, id desc), '[]')
  into page
  from (
    select
      contact.id,
      contact.created_at,
      contact_name,
      contact_email,
      contact_phone_number,
      contact.address,
      contact.status,
      precinct.name as precinct,
      precinct.county,
      private.shown_name(owner) as owner_name,
      helper_name,
      do_not_contact or standings @? '$.* ? (@ == "opted_out")' as do_not_contact,
      standings,
      former_opt_outs,
      event.event_type || ' - ' || event.location as event,
      event.starts_on as event_date
    from (
      select
        *,
        private.standings_of(contact_email, contact_phone_number) as standings,
        private.former_opt_outs(stored) as former_opt_outs
      from public.supporter_contacts as stored
      where archived_at is null
        and (ground is null or precinct_id = any (ground))
        and (created_at, id) < (
          coalesce((after ->> 'created_at')::timestamptz, 'infinity'),
          coalesce((after ->> 'id')::uuid, 'ffffffff-ffff-ffff-ffff-ffffffffffff')
        )
      order by created_at desc, id desc
      limit take
    ) as contact
    left join public.profiles as owner on owner.user_id = contact.supporter_id
    left join public.precincts as precinct on precinct.id = contact.precinct_id
    left join public.events as event on event.id = contact.event_id
  ) as listed;

  return jsonb_build_object('rows', page, 'total', total, 'next', case
    when jsonb_array_length(page) = take
      then jsonb_build_object('created_at', page -> -1 -> 'created_at', 'id', page -> -1 -> 'id')
  end);
end;
$function$;

create or replace function public.export_inbox (
  of_kind text default ''::text,
  of_status text default ''::text,
  of_owner text default ''::text,
  of_county text default ''::text,
  search text default ''::text,
  after jsonb default null::jsonb,
  take integer default 500
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
  patterns text[];
  total integer;
  page jsonb;
begin
  perform private.require_ground('people.export');
  if (take between 1 and 1000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 1,000 items.';
  end if;
  patterns := private.word_patterns(search);

  -- The first page counts them all, in the same pass.
  with matching as materialized (
    select *
    from private.inbox_matching(of_kind, of_status, of_owner, of_county, patterns, ground)
    where after is null or (created_at, id) < ((after ->> 'created_at')::timestamptz, (after ->> 'id')::uuid)
    order by created_at desc, id desc
    limit case when after is not null then take end
  )
  select
    (select count(*) from matching having after is null),
    coalesce(jsonb_agg(item order by item.created_at desc, item.id desc), '[]')
  into total, page
  from (select * from matching order by created_at desc, id desc limit take) as listed,
    private.inbox_item(listed.form, listed.id, ground) as item;

  if after is null then
    insert into public.audit_log (action, details) values ('inbox_exported', jsonb_build_object('items', total));
  end if;

  return jsonb_build_object('rows', page, 'total', total, 'next', case
    when jsonb_array_length(page) = take
      then jsonb_build_object('created_at', page -> -1 -> 'created_at', 'id', page -> -1 -> 'id')
  end);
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
    'second_looks', array(
      select to_jsonb(look) - 'looked_by' from private.second_looks as look where volunteer_id = person order by day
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

create or replace function public.export_person (
  record_id uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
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
  ground uuid[] := private.require_ground('people.export');
begin
  if (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 visits.';
  end if;
  if after is null then
    select count(*) into total from private.visits_to_export(round, ground);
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
      coalesce(summed.language, visit.language) as language,
      coalesce(summed.vote_method, visit.vote_method) as vote_method,
      coalesce(summed.vote_on, visit.vote_on) as vote_on,
      coalesce(summed.vote_time, visit.vote_time) as vote_time,
      coalesce(summed.needs_ride, visit.needs_ride) as needs_ride,
      case when result = 'canvassed' then summed.answers is not null end as is_latest_talk,
      is_someone_else,
      voter_id is null and not is_someone_else as is_whole_door,
      house_number, street, unit, door.city, door.zip_code,
      precinct.name as precinct,
      precinct.county,
      turf.name as turf,
      walked.name as round_name,
      private.shown_name(volunteer) as knocked_by,
      array(
        select jsonb_build_object(
          'regn_num', regn_num, 'van_id', van_id,
          'first_name', private.ordinary_case(voter.first_name), 'last_name', private.ordinary_case(voter.last_name)
        )
        from private.people_of(visit) as voter
        where ground is null or (select precinct_id from private.doors where id = voter.door_id) = any (ground)
        order by voter.last_name, voter.first_name, voter.id
      ) as people
    from (
      select *
      from private.visits_to_export(round, ground)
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
      select private.script_as_json(script)
      from private.scripts as script
      where id in (select (value ->> 'script_id')::uuid from jsonb_array_elements(page))
    ),
    'next', case
      when jsonb_array_length(page) = take
        then jsonb_build_object('visited_at', page -> -1 -> 'visited_at', 'id', page -> -1 -> 'id')
    end
  );
end;
$function$;

create or replace function public.fill_phone_bank (
  bank uuid,
  step integer default 2000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  stored private.phone_banks := private.managed_bank(bank);
begin
  if stored.closed_at is not null then
    raise sqlstate 'PT409' using message = 'This phone bank is closed. Reopen it first.';
  elsif (step between 1 and 5000) is not true then
    raise sqlstate 'PT400' using message = 'A step takes 1 to 5,000 voters.';
  end if;
  update private.phone_banks set staff_step_at = now() where id = bank;
  return private.fill_bank(stored, step);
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
    where is_captain and lower((person).email) = typed
      or reads_accounts and (ground is null or (person).user_id in (select private.accounts_on(ground)))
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

create or replace function public.finish_marking (
  marking_id integer
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  marking private.markings := private.lock_open_marking(marking_id);
begin
  update private.markings
  set unfinished = null
  where unfinished = 'storing'
    and id <= marking.id
    and (file_name, tag, election_id) is not distinct from (marking.file_name, marking.tag, marking.election_id);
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
  select distinct kind, subject from private.work_subjects where exists (table taken)
  union all
  select 'all counts', null where exists (table taken);

  loop
    with taken as (
      delete from private.work_marks as mark
      where ctid = any (array(select ctid from private.work_marks where subject is not null limit 1000))
      returning mark
    )
    select array_agg(mark) into marks from taken;
    if marks is null then
      -- Last and apart, so that no one step takes long.
      delete from private.work_marks where kind = 'all counts';
      exit when not found;
      insert into private.work_marks table private.count_subjects;
      continue;
    end if;
    perform private.apply_changes(array(select change from private.changes_for(marks) as change));
    perform private.fold_counts(marks);
    perform private.fold_census(marks);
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

create or replace function public.get_account_work()
  returns table (
    user_id uuid,
    name text,
    change text,
    contacts_left integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('accounts.manage');
  return query
  select
    work.user_id,
    case when not is_closing then private.name_of(person) end,
    case when is_closing then 'deleted' when is_active then 'reactivated' else 'deactivated' end,
    private.contacts_left(work.user_id)
  from private.account_work as work
  join public.profiles as person on person.user_id = work.user_id
  join public.activists as activist on activist.user_id = work.user_id
  order by 2, 1;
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
  return (
    select count(*)
    from private.precinct_figures
    where private.activity_status(activists, contacts) = 'active' and private.is_on_ground(id, ground)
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
    skipped bigint,
    sender_id uuid
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  return query
  select
    send.id, private.shown_name(sender), send.precincts, send.counties, send.target_status,
    send.created_at, send.cancelled_at, send.left_out,
    is_supporter_mail_paused or full_quota is not null or private.is_on_hold('email'),
    progress.*, send.sent_by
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
  where private.is_within(send.counties, own_counties) and send.id in (
    (
      select latest.id
      from private.bulk_sends as latest
      where private.is_within(latest.counties, own_counties)
      order by latest.created_at desc
      limit 10
    )
    union
    select bulk_send_id from public.invitations where status = 'queued'
  )
  order by send.created_at desc;
end;
$function$;

create or replace function public.get_carry_over()
  returns table (
    part text,
    items jsonb
  )
  language sql
  stable
  security definer
  set search_path to ''
  AS $function$
  select part, items
  from (values
    ('removals', to_jsonb(array(select removal from private.removals as removal))),
    ('deactivations', to_jsonb(array(select user_id from public.activists where not is_active))),
    ('ended_assignments', to_jsonb(array(
      select jsonb_build_object('id', id, 'ended_at', ended_at)
      from private.turf_assignments
      where ended_at is not null
    ))),
    ('ended_turfs', to_jsonb(array(
      select jsonb_build_object('id', id, 'ended_at', ended_at) from private.turfs where ended_at is not null
    ))),
    ('spent_codes', to_jsonb(array(
      select jsonb_build_object('id', id, 'used_at', used_at, 'revoked_at', revoked_at)
      from private.invitation_codes
      where coalesce(used_at, revoked_at) is not null
    ))),
    ('launch_codes', to_jsonb(array(
      select jsonb_build_object('event_id', event_id, 'code_hash', private.hash_secret(code), 'is_closed', is_closed)
      from private.launches
    ))),
    ('erased_ids', to_jsonb(array(
      select jsonb_build_object('id', row_id, 'is_contact', private.was_erased(row_id))
      from private.sync_departures
      where table_name = 'erased'
      group by row_id
    ))),
    ('erased_voters', to_jsonb(array(
      select to_jsonb(erased) || jsonb_build_object('door', door)
      from private.erased_voters as erased
      join private.doors as door on door.id = door_id
    ))),
    ('erased_addresses', to_jsonb(array(select erased from private.erased_addresses as erased))),
    ('addresses', to_jsonb(array(select known from private.addresses as known))),
    ('consent', to_jsonb(array(select said from private.consent_to_carry as said order by id))),
    ('do_not_contact', to_jsonb(array(select id from public.supporter_contacts where do_not_contact))),
    ('do_not_walk', to_jsonb(array(
      select jsonb_build_object('door', door, 'voter_id', voter_id, 'asked_at', asked_at)
      from private.do_not_walk
      join private.doors as door on door.id = door_id
    ))),
    ('messages', to_jsonb(array(
      select item
      from (
        select
          id, kind, is_bulk_invitation, recipient, sender, announcement_id, attempts, first_tried_at, created_at,
          settled_at, delivered_at, rsvp_id,
          -- A text that was handed over may have arrived, and is never tried again.
          case status when 'waiting' then 'failed' else status end as status,
          case status when 'waiting' then 'unconfirmed' else reason end as reason
        from private.messages
        where status <> 'waiting' or is_handed_over
      ) as item
    ))),
    ('announcements', to_jsonb(array(
      select jsonb_build_object(
        'id', id, 'sent', sent, 'stopped_at', stopped_at,
        'is_over', stopped_at is not null or id not in (
          select announcement_id from private.announcement_backlog
          union
          select announcement_id from private.messages where status = 'waiting' and announcement_id is not null
        )
      )
      from private.announcements
    ))),
    ('cancelled_sends', to_jsonb(array(
      select jsonb_build_object('id', id, 'cancelled_at', cancelled_at)
      from private.bulk_sends
      where cancelled_at is not null
    ))),
    ('pause', to_jsonb(array(select true from private.mail_state where is_supporter_mail_paused)))
  ) as carried (part, items);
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

create or replace function public.get_conversation (
  reply_id uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  wanted text := (private.require_reply(reply_id)).number;
begin
  return (
    select jsonb_build_object(
      'latest_id', latest.id,
      'number', wanted,
      'people', private.people_with_number(wanted),
      'status', latest.status,
      'owner_id', owner.user_id,
      'owner_name', private.shown_name(owner),
      'is_unread', private.has_unread_reply(wanted),
      'obstacle', private.answer_obstacle(wanted),
      'time_zone', time_zone,
      'is_night', private.next_texting_time(now(), time_zone) > now(),
      'answer_waits_until', nullif(private.text_time('answer', wanted, now(), time_zone), now()),
      'texts', private.texts_with(wanted)
    )
    from private.latest_replies as latest
    left join public.profiles as owner
      on owner.user_id = (select private.standing_owner(latest.owner_id, 'replies', latest.id, latest.status))
    cross join private.mail_state
    where latest.number = wanted
  );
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
  return jsonb_build_object(
    'day', (private.current_election()).day,
    'is_settling', (private.current_election()).settle_after is not null,
    'place', private.place_of_election(file_day)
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
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return (
    with knocked as (
      select precinct_id, sum(amount) as knocked, coalesce(sum(amount) filter (where state = 'canvassed'), 0) as canvassed
      from private.counts_of('knocks', coalesce(round::text, ''))
      where private.is_on_ground(precinct_id, ground)
      group by precinct_id
    ),
    supporting as (
      select precinct_id, array[
        sum(amount * (state = '1')::integer), sum(amount * (state = '2')::integer), sum(amount * (state = '3')::integer),
        sum(amount * (state = '4')::integer), sum(amount * (state = '5')::integer)
      ] as support
      from private.counts_of('ratings', coalesce(round::text, ''))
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
      key::uuid as event_id,
      sum(amount) as contacts,
      sum(amount) filter (where state <> 'imported') as invited,
      sum(amount) filter (where state = 'joined') as joined
    from private.counts_of('contacts by event')
    group by key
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

create or replace function public.get_held_contact_groups()
  returns table (
    user_id uuid,
    name text,
    contacts integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
begin
  return query
  select person.user_id, private.shown_name(person), held.contacts
  from (
    select supporter_id, count(*)::integer as contacts
    from private.contacts_with_staff
    where private.is_on_ground(precinct_id, ground)
    group by supporter_id
  ) as held
  left join public.profiles as person on person.user_id = held.supporter_id
  order by 2, 1;
end;
$function$;

create or replace function public.get_held_contacts (
  first_row integer,
  row_count integer,
  former_owner_id uuid default null::uuid
)
  returns table (
    id uuid,
    contact_name text,
    reach text,
    source text,
    created_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
begin
  return query
  select
    contact.id,
    contact.contact_name,
    concat_ws(' · ', contact.contact_email, contact.contact_phone_number, contact.address),
    contact.source,
    contact.created_at
  from private.contacts_with_staff as held
  join public.supporter_contacts as contact on contact.id = held.id
  where held.supporter_id is not distinct from former_owner_id
    and private.is_on_ground(held.precinct_id, ground)
  order by contact.created_at desc, contact.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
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
  select person.user_id, private.shown_name(person), held.visits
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
  where id = offer_id and interest = 'event' and private.is_item_on('volunteer_requests', id, ground);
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
  this_year constant integer := extract(year from private.campaign_day(now()));
  checked jsonb;
  census private.census_reading;
  breakdown jsonb;
begin
  filter := private.asked_filter(filter, private.require_counties('lists.manage'));
  checked := private.checked_filter(filter);
  census := private.read_census(checked);
  if census.can_answer then
    return private.census_breakdown(census, this_year);
  end if;
  execute format(
    $sql$
    with tally as (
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
          party, ($2 - birth_year)::text, sex, latest.support, ballot, precinct_id::text, 'none'
        ) as value,
        count(*) as people
      from (%s) as member
      left join private.latest('support') as latest (id, support) using (id)
      group by grouping sets (party, birth_year, sex, latest.support, ballot, precinct_id)
    )
    select coalesce(jsonb_object_agg(fact, counts), '{}')
    from (select fact, jsonb_object_agg(value, people) as counts from tally group by fact) as facts
    $sql$,
    private.list_query(checked)
  ) into breakdown using checked, this_year;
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
      from private.doors as door
      where (ground is null or precinct_id = any (ground))
        and exists (select from private.voters where door_id = door.id and left_at is null offset 0)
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
        and exists (select from public.supporter_contacts where supporter_id = member.id and is_personal offset 0)
        and case
          when ground is null then true
          -- Only a link can put their home elsewhere than their account does.
          when exists (select from private.links where record_id = member.id offset 0)
            then private.home_precinct(member.id) = any (ground)
          else precinct_id = any (ground)
        end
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
  own_counties text[] := private.counties_of_caller('people.export');
begin
  total := (private.own_list_export(export_id, own_counties)).plan -> 'total';
  if total = 0 then
    return json_build_object('rows', '[]'::json, 'total', 0, 'next', null);
  end if;

  wanted := coalesce(substring(after ->> 'page' from '^[0-9]{1,9}$')::integer + 1, case when after is null then 0 end);
  select * into found_page from private.list_export_pages as held where (held.export_id, page) = (export_id, wanted);
  if not found then
    raise sqlstate 'PT404' using message = 'This export no longer has that page. Start a new one.';
  end if;
  delete from private.list_export_pages as held where (held.export_id, page) = (export_id, wanted - 1);

  -- Whoever has moved away since it began would show their new address.
  if own_counties is not null then
    select
      coalesce(array_agg(person order by place), '{}'),
      case when found_page.households is not null then coalesce(array_agg(household order by place), '{}') end
    into found_page.people, found_page.households
    from unnest(found_page.people, found_page.households) with ordinality as member (person, household, place)
    where person in (select private.those_on_ground(found_page.people, private.precincts_in(own_counties)));
  end if;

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
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  census private.census_reading;
  members uuid[];
  people uuid[];
begin
  filter := private.asked_filter(filter, private.require_counties('lists.manage'));
  perform private.require_ground('people.read');
  perform private.check_page(first_row, row_count);
  census := private.read_census(private.checked_filter(filter));
  if not census.can_answer then
    members := private.list_ids(filter);
    census := private.read_census('{"all": []}');
  end if;
  if census.can_answer then
    people := private.census_page(census, members, first_row, row_count);
  else
    people := array(
      select id
      from unnest(members) as id
      left join private.sorting_names using (id)
      order by last_name, first_name, id
      offset first_row
      limit row_count
    );
  end if;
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
      ),
      'is_half_frozen', coalesce(freezing_at > now() - interval '7 days', false),
      'taggings', array(
        select jsonb_build_object('tag', tag, 'is_removing', is_removing, 'after', reached)
        from private.list_taggings
        where (list_id, user_id) = (id, auth.uid())
        order by tag
      )
    )
    from private.lists_seen_from(own_counties)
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
    election_day date,
    unfinished text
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
    marking.has_standings, coalesce(election.day, marking.election_day), marking.unfinished
  from private.markings as marking
  left join private.ballot_elections as election on election.id = election_id
  order by marking.id desc
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_next_suggestion (
  skipped text[] default '{}'::text[]
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  return (
    with waiting as (select *, low || ' ' || high as key from private.suggestions_on(ground))
    select jsonb_build_object('waiting', (select count(*) from waiting), 'pair', (
      select jsonb_build_object(
        'key', key,
        'one', private.describe_side(record_id, ground),
        'other', private.describe_side(other_id, ground),
        'evidence', evidence
      )
      from (
        select *
        from waiting
        where (key = any (skipped)) is not true
        order by score desc, record_id, other_id
        limit 1
      ) as best
    ))
  );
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
declare
  ground constant uuid[] := private.require_ground('accounts.read');
begin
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
    where (ground is null or user_id in (select private.accounts_on(ground)))
      and user_id not in (select user_id from private.account_work where is_closing)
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
      and private.is_on_ground(precinct_id, ground)
  ) as owned
  order by lower(name), user_id;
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
  ground constant uuid[] := private.require_ground('people.read');
  person uuid;
  members uuid[];
  records jsonb[];
begin
  person := private.person_of(coalesce(
    (select successor_id from private.former_contacts where id = record_id),
    record_id
  ));
  members := private.linked_records(person);
  records := private.records_on_page(members, ground);
  if records = '{}' or not private.lives_on(person, ground) then
    return null;
  end if;

  return jsonb_build_object(
    'id', person,
    'records', records,
    'voter_file', private.voter_file_of(private.voter_among(members)),
    'household', private.household_of(private.voter_among(members), ground),
    'support', private.support_on_page(person),
    'standings', (
      select coalesce(jsonb_object_agg(given, private.standings_at(given)), '{}')
      from private.given_addresses(members) as given
      where private.address_key(given) <> ''
    ),
    'bad_numbers', array(
      select distinct on (number) jsonb_build_object(
        'number', number, 'result', result, 'by', private.byline(called_by), 'at', private.iso_time(called_at)
      )
      from private.bad_number_calls(person, private.addresses_on(members, ground))
      order by number, called_at desc
    ),
    'former_opt_outs', array(
      select distinct jsonb_array_elements(private.former_opt_outs(contact))
      from public.supporter_contacts as contact
      where contact.id = any (members)
    ),
    'tags', array(select distinct tag from private.tags_of(person) order by tag),
    'suggestions', private.suggestions_for(members, ground),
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

create or replace function public.get_person_timeline (
  record_id uuid,
  kinds text[] default null::text[],
  skip integer default 0,
  take integer default 25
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
$function$;

create or replace function public.get_phone_bank (
  bank uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  own_counties text[] := private.require_counties('calls.manage');
begin
  return (
    select private.describe_bank(stored) || jsonb_build_object(
      'code', (
        select jsonb_build_object('text', code, 'expires_at', expires_at)
        from private.bank_codes
        where bank_id = bank and expires_at > now()
      ),
      'sheets', array(
        select jsonb_build_object(
          'id', sheet.id, 'caller', private.byline(user_id), 'due_at', due_at, 'lines', count(line.id),
          'called', count(*) filter (
            where exists (select from private.calls where line_id = line.id and result <> 'texted' offset 0)
          )
        )
        from private.call_sheets as sheet
        join private.call_lines as line on sheet_id = sheet.id
        where bank_id = bank and returned_at is null and due_at > now()
        group by sheet.id
        order by due_at, sheet.id
      )
    )
    from private.phone_banks as stored
    where id = bank and private.is_within(counties, own_counties)
  );
end;
$function$;

create or replace function public.get_phone_bank_figures (
  bank uuid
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
  own_counties text[] := private.require_counties('calls.manage');
begin
  -- Another county's has the figures of one that does not exist.
  bank := (select id from private.phone_banks where id = bank and private.is_within(counties, own_counties));
  return jsonb_build_object(
    'progress', private.bank_progress(bank),
    'callers', private.bank_caller_figures(bank),
    'results', (
      select coalesce(jsonb_object_agg(result, count), '{}')
      from (select result, count(*) from private.calls where bank_id = bank group by result) as counted
    ),
    -- Each person's latest word in this bank.
    'support', (
      select coalesce(jsonb_object_agg(support, count), '{}')
      from (
        select support, count(*)
        from (
          select distinct on (coalesce(record_id, id)) support
          from private.calls
          where bank_id = bank and support is not null
          order by coalesce(record_id, id), called_at desc, id
        ) as latest
        group by support
      ) as counted
    )
  );
end;
$function$;

create or replace function public.get_phone_banks()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  own_counties text[] := private.require_counties('calls.manage');
  -- The report's tallies have each bank's, unless they are being counted again.
  is_tallied constant boolean := private.waiting_marks() is not null;
begin
  return to_jsonb(array(
    select private.describe_bank(bank) || jsonb_build_object(
      'calls', coalesce(calls, 0),
      'conversations', coalesce(conversations, 0),
      'remaining', case when closed_at is null and filled_at is not null then (
        select count(*) from private.bank_members as member where member.bank_id = bank.id and ready_at is not null
      ) end
    )
    from private.phone_banks as bank
    left join (
      select
        key as bank_id,
        sum(amount) filter (where measure = 'calls') as calls,
        sum(amount) filter (where measure = 'conversations') as conversations
      from private.count_work(private.checked_scope('{}', null), 'source')
      where is_tallied
      group by key
      union all
      select bank_id, count(*), count(*) filter (where is_conversation) from private.bank_dials where not is_tallied group by bank_id
    ) as dialed on bank_id = bank.id
    where private.is_within(counties, own_counties)
    order by closed_at is not null, created_at desc, id
  ));
end;
$function$;

create or replace function public.get_precinct_labels (
  is_all boolean,
  first_row integer,
  row_count integer
)
  returns table (
    id integer,
    county text,
    precinct text,
    city text,
    zip_code text,
    precinct_id uuid,
    matched_by text,
    doors integer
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
    label.id, label.county, label.precinct, label.city, label.zip_code,
    label.precinct_id, label.matched_by, counted.doors::integer
  from private.precinct_labels as label
  join (
    select
      nullif(key, '')::integer as label_id,
      sum(amount) as doors,
      coalesce(sum(amount) filter (where door.precinct_id is null), 0) as unplaced,
      coalesce(sum(amount) filter (where state <> 'located'), 0) as unlocated
    from private.counts_of('doors') as door
    where state in ('located', 'unlocated', 'not found')
    group by key
  ) as counted on label_id = label.id
  where is_all or unplaced > 0 or label.matched_by = 'zip_code' and unlocated > 0
  order by unplaced desc, label.county, label.precinct, label.city, label.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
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
    coalesce(private.percent(joined, contacts), 0), latest.activity, managers.names,
    coalesce(managers.mentions, '[]')
  from private.precinct_figures as here
  left join lateral (
    select greatest(created_at, invited_at, last_reminded_at, last_outreach_at) as activity
    from private.counted_contacts as contact
    where contact.precinct_id = here.id
    order by 1 desc
    limit 1
  ) as latest on true
  left join (
    select
      captaincy.precinct_id,
      string_agg(distinct private.shown_name(profile), ', ') as names,
      jsonb_agg(distinct private.mention(profile.user_id, private.shown_name(profile)))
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
  total_precincts := (select count(*) from public.precincts where private.is_on_ground(id, ground));
  active_precincts := public.get_active_precincts_count();
  precinct_coverage := coalesce(private.percent(active_precincts, total_precincts), 0);

  select
    count(*) filter (where is_active),
    count(*) filter (where role = 'staff'),
    count(*) filter (where created_at >= now() - interval '168 hours')
  into active_activists, staff_members, recent_signups
  from public.profiles
  left join public.activists using (user_id)
  where ground is null or user_id in (select private.accounts_on(ground));

  select
    coalesce(sum(amount), 0),
    coalesce(sum(amount) filter (where state = 'invited'), 0),
    coalesce(sum(amount) filter (where state = 'joined'), 0)
  into total_contacts, pending_invites, conversions
  from private.counts_of('contacts')
  where private.is_on_ground(precinct_id, ground);

  invites_sent := pending_invites + conversions;
  conversion_rate := coalesce(private.percent(conversions, total_contacts), 0);
  return next;
end;
$function$;

create or replace function public.get_quiet_phones (
  first_row integer,
  row_count integer
)
  returns table (
    user_id uuid,
    device text,
    kind text,
    last_synced_at timestamp with time zone,
    days_quiet integer,
    name text,
    email text,
    phone text,
    is_active boolean,
    has_synced_elsewhere boolean
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('accounts.read');
  lately constant timestamptz := now() - interval '3 days';
begin
  return query
  select
    quiet.user_id,
    quiet.device,
    quiet.kind,
    quiet.last_synced_at,
    extract(day from now() - quiet.last_synced_at)::integer,
    private.name_of(person),
    person.email,
    person.phone,
    activist.is_active,
    exists (
      select
      from private.devices as other
      where other.user_id = quiet.user_id
        and other.last_synced_at >= lately
    )
  from private.devices as quiet
  join public.profiles as person on person.user_id = quiet.user_id
  join public.activists as activist on activist.user_id = quiet.user_id
  where quiet.last_synced_at < lately
    and (ground is null or quiet.user_id in (select private.accounts_on(ground)))
  order by quiet.last_synced_at, quiet.user_id, quiet.device
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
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

create or replace function public.get_report_phones (
  scope jsonb default '{}'::jsonb,
  first_row integer default 0,
  row_count integer default 25
)
  returns table (
    user_id uuid,
    name text,
    has_page boolean,
    device text,
    kind text,
    last_synced_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
#variable_conflict use_column
declare
  ground constant uuid[] := private.require_ground('figures.read');
  asked constant private.report_scope := private.checked_scope(scope, ground);
begin
  perform private.check_page(first_row, row_count);
  return query
  select user_id, private.shown_name(person), private.lives_on(user_id, ground), device, kind, page.last_synced_at
  from (
    select * from private.quiet_phones(asked) order by last_synced_at, user_id, device offset first_row limit row_count
  ) as page
  join private.devices using (user_id, device)
  join public.profiles as person using (user_id)
  order by page.last_synced_at, user_id, device;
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
    order by county, lower(city)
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
    'tags', private.tags_of_voters_on(ground),
    -- New boundaries can take all its doors away, and leave it the turfs that were cut from them.
    'has_doors', exists (select from private.doors where ground is null or precinct_id = any (ground))
      or exists (select from private.turfs where precinct_id = any (ground))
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
declare
  manages boolean := private.can('messages.manage');
begin
  perform private.require_ground('messages.send');
  return query
  select held.channel, case when manages then held.why end, case when manages then queue.size end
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
  if not private.reads_account(person) then
    return;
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
  -- The count is the whole campaign's, and every U.S. midnight is on the hour.
  is_kept constant boolean := ground is null
    and not exists (select from unnest(day_starts) as start where start <> date_trunc('hour', start, 'utc'));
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
    where created_at >= day_starts[1] and (ground is null or user_id in (select private.accounts_on(ground)))
    group by 1
  ) as joined using (place)
  left join (
    select width_bucket(added_at, day_starts) as place, sum(amount) as count
    from (
      select to_timestamp(key::bigint * 3600), amount from private.counts_of('contacts by hour') where is_kept
      union all
      select created_at, 1 from private.counted_contacts where not is_kept and ground is null and created_at >= day_starts[1]
      union all
      select added_at, 1 from private.contacts_added_since(day_starts[1], ground) where ground is not null
    ) as counted (added_at, amount)
    group by 1
  ) as added using (place)
  order by days.place;
end;
$function$;

create or replace function public.get_standings (
  record_ids uuid[]
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.read');
begin
  if cardinality(record_ids) > 200 then
    raise sqlstate 'PT400' using message = 'Ask about at most 200 records at a time.';
  end if;
  return (
    select coalesce(jsonb_object_agg(id, private.standings_of(
      email, coalesce(case when kind = 'account' then (private.own_answer(id, 'text')).typed_as end, phone)
    )), '{}')
    from private.records
    where id = any (record_ids)
      and (kind = 'contact' and private.is_on_ground(precinct_id, ground) or private.lives_on(id, ground))
  );
end;
$function$;

create or replace function public.get_supporter_mail_state()
  returns table (
    is_paused boolean,
    waiting integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_ground('messages.send');
  return query
  select
    is_supporter_mail_paused,
    case
      when private.can('messages.manage')
        then (select count(*)::integer from private.messages where status = 'waiting' and is_from_supporter)
    end
  from private.mail_state;
end;
$function$;

create or replace function public.get_texting_hours()
  returns table (
    time_zone text,
    opens_at timestamp with time zone
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_ground('inbox.manage');
  return query
  select state.time_zone, nullif(private.next_texting_time(now(), state.time_zone), now())
  from private.mail_state as state;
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
  select profile.user_id, private.name_of(profile), case when ground is null then contacts else (
    select count(*)::integer
    from public.supporter_contacts as contact
    where supporter_id = profile.user_id and archived_at is null and contact.precinct_id = any (ground)
  ) end, score
  from (
    select scored.user_id, contacts, score
    from private.kept_scores as scored
    join public.activists using (user_id)
    where is_active
      and score > 0
      and (ground is null or scored.user_id in (select private.accounts_on(ground)))
    order by score desc, scored.user_id
    limit greatest(limit_count, 0)
  ) as best
  join public.profiles as profile using (user_id)
  order by score desc, profile.user_id;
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
    growth_rate integer,
    added_lately bigint,
    there_before bigint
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
  select id, best.name, best.county, activity, private.percent(added, contacts - added), added, contacts - added
  from (
    select *, contacts + (pending + joined) + joined as activity
    from private.precinct_figures
    where contacts > 0 and private.is_on_ground(id, ground)
    order by activity desc, id
    limit greatest(limit_count, 0)
  ) as best
  cross join lateral (
    select count(*) as added from private.contacts_added_since(now() - interval '720 hours', array[id])
  ) as lately
  order by activity desc, id;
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
  touching uuid[];
  near uuid[];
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

  -- A round can span the district, so nothing is read beyond the turfs that reach here.
  touching := array(
    select id
    from private.turfs
    where round_id = round.id
      and ended_at is null
      and (precinct_id = target_precinct_id or id in (
        select turf_id from unnest(here) as door, lateral (select turf_id from private.turf_doors where door_id = door offset 0) as entry
      ))
  );
  near := array(select unnest(here) union select door_id from private.turf_doors where turf_id = any (touching));

  return (
    with live as materialized (
      select entry.*, door_id in (select unnest(here)) as is_here
      from unnest(near) as door
      cross join lateral (
        select id, turf_id, door_id, position, is_added, voter_ids from private.turf_doors where door_id = door offset 0
      ) as entry
      where turf_id in (select id from private.turfs where round_id = round.id and ended_at is null)
    ), turf as materialized (
      -- As private.manages_turf, without asking again for the caller's precincts.
      select *, own is null or precinct_ids <@ own as is_managed
      from private.turfs
      cross join private.precincts_of_turf(id) as precinct_ids
      where id = any (touching)
    ), placed as materialized (
      select door_id, turf_id, position, is_here, voter_ids
      -- A door that a volunteer added, and that another turf was cut with, is the other's.
      from (select distinct on (door_id) * from live order by door_id, is_added, id) as holding
      where is_here or turf_id in (select id from turf where is_managed) and (
        not is_added or own is null or (select precinct_id from private.doors where id = door_id) = any (own)
      )
    ), visit as materialized (
      select made, door_id, result, door_id in (select unnest(here)) as is_here
      from (select unnest(here) union select door_id from placed) as shown (door)
      cross join lateral (select made, turf_id, door_id, result from private.visits as made where door_id = door offset 0) as at_door
      where turf_id in (select id from private.turfs where round_id = round.id)
    ), knocked as (
      select door_id, bool_or(result = 'canvassed') as is_canvassed
      from visit
      group by door_id
    ), door as materialized (
      select
        door.id, house_number, street, unit, city, zip_code, longitude, latitude, turf_id, position,
        coalesce(placed.is_here, true) as is_here,
        knocked.door_id is not null as is_knocked,
        target.door_id is not null as is_free,
        case
          when exists (select from private.closed_doors where closed_doors.door_id = door.id) then 'closed'
          when is_canvassed then 'canvassed'
          when knocked.door_id is not null then 'knocked'
          -- As private.people_left, but it stops at the first who is left.
          when turf_id is not null and placed.voter_ids <> '{}' and not exists (
            select from private.walkable_people where door_id = door.id and voter_id = any (placed.voter_ids) offset 0
          ) then 'closed'
          when turf_id is not null then 'waiting'
          else 'free'
        end as state
      from private.targets_at(array(select unnest(here) except select door_id from placed), private.filter_of(round)) as target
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
          'precinct_ids', precinct_ids,
          -- Whatever tells of the whole turf is only for those who manage it.
          'holders', case when is_managed then private.turf_holders(id) else '{}' end,
          'route_metres', case when is_managed then route_metres end,
          'route_line', case when is_managed then route_line end,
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
declare
  ground uuid[] := private.require_ground('voters.read');
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'county', county, 'doors', coalesce(doors, 0), 'turfs', coalesce(turfs, 0)
    )
    from (
      select precinct_id, sum(amount) as doors
      from private.counts_of('doors')
      where state <> 'deserted'
      group by precinct_id
    ) as listed
    full join (
      select coalesce(private.current_precinct(held.precinct_id), turf.precinct_id) as precinct_id, count(distinct id) as turfs
      from private.turfs as turf
      left join private.counts_of('turf doors') as held on key::uuid = turf.id
      where ended_at is null
      group by 1
    ) as cut using (precinct_id)
    join public.precincts on id = precinct_id
    where private.is_on_ground(id, ground)
  ));
end;
$function$;

create or replace function public.get_turnout()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  election constant private.ballot_elections := private.current_election();
  ground uuid[] := private.require_ground('lists.manage');
begin
  return (
    with supporters as materialized (
      select * from private.counts_of('supporters') where private.is_on_ground(precinct_id, ground)
    ), tally as materialized (
      select
        precinct_id,
        nullif(key, '')::integer as label_id,
        sum(amount) as identified,
        sum(amount) filter (where state = 'voted') as voted
      from supporters
      where state <> 'unlisted'
      group by 1, 2
    ), counties as materialized (
      -- As the `county` leaf tells them apart.
      select private.county_key(county) as key, min(county) as name, array_agg(id) as precinct_ids
      from public.precincts
      where private.is_on_ground(id, ground)
      group by 1
    ), placed as (
      select counties.name as county, precinct.id, precinct.name, identified, voted
      from counties
      join public.precincts as precinct on precinct.id = any (precinct_ids)
      left join tally on precinct_id = precinct.id
      union all
      -- The voter list can name a county for a door that is in no precinct.
      select counties.name, null, null, sum(identified), sum(voted)
      from tally
      left join (select unnest(label_ids) as label_id, key from private.label_counties) as label using (label_id)
      left join counties using (key)
      where precinct_id is null
      group by counties.name
    )
    select jsonb_build_object(
      'counted_at', private.iso_time(now()),
      'time_zone', (select time_zone from private.mail_state),
      'election_day', election.day,
      'file', (
        select jsonb_build_object(
          'name', file_name, 'loaded_at', private.iso_time(marked_at), 'as_of', as_of
        )
        from private.markings
        where election_id = election.id and taken_back_at is null and voters > 0
        order by id desc
        limit 1
      ),
      'unlisted', (select coalesce(sum(amount), 0) from supporters where state = 'unlisted'),
      'places', array(
        select jsonb_build_object(
          'county', county, 'precinct_id', id, 'name', name,
          'identified', coalesce(identified, 0), 'voted', coalesce(voted, 0)
        )
        from placed
      )
    )
  );
end;
$function$;

create or replace function public.get_user_verification_status (
  user_id_param uuid
)
  returns table (
    email_verified boolean,
    verification_sent_at timestamp with time zone,
    reminder_count integer,
    pending_contacts_count integer,
    seconds_until_resend integer,
    email text,
    new_email text
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.organizer_ground();
begin
  if not private.reads_account(user_id_param) then
    return;
  end if;

  return query
  select
    person.email_verified,
    person.email_verification_sent_at,
    person.verification_reminder_count,
    (
      select count(*)::integer
      from public.supporter_contacts
      where supporter_id = person.user_id
        and contact_verification_status = 'pending_user_verification'
        and archived_at is null
        and (supporter_id = auth.uid() or private.is_on_ground(precinct_id, ground))
    ),
    private.seconds_until_resend(person),
    person.email,
    (select latest.new_email from private.verifications as latest where latest.user_id = person.user_id)
  from public.profiles as person
  where person.user_id = user_id_param;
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
    is_taken_back boolean,
    is_finished boolean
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
    taken_back_at is not null, departure.is_finished
  from private.voter_departures as departure
  order by departure.id desc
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
      select coalesce(sum(amount), 0) as voters, coalesce(sum(amount) filter (where state = 'voted'), 0) as voted
      from private.counts_of('voters')
    ),
    homes as (
      select
        coalesce(sum(amount), 0) as doors,
        coalesce(sum(amount) filter (where state <> 'located'), 0) as without_position,
        coalesce(sum(amount) filter (where state = 'not found'), 0) as not_found,
        coalesce(sum(amount) filter (where precinct_id is null), 0) as without_precinct
      from private.counts_of('doors')
      where state in ('located', 'unlocated', 'not found')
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
      and private.is_on_ground(precinct_id, ground)
  );
  held_contacts := (select count(*) from private.contacts_with_staff where private.is_on_ground(precinct_id, ground));
  held_visits := (select count(*) from private.held_visits_on(ground));
  waiting_work := (select count(*) from private.waiting_work where ground is null);
  suggestions := (select count(*) from private.suggestions_on(ground));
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
    where id::text in (select key from private.counts_of('knocks') where private.is_on_ground(precinct_id, ground))
    order by created_at desc, id
  ));
end;
$function$;

create or replace function public.give_errand_route (
  route jsonb,
  replaces uuid default null::uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
  given private.errand_routes;
  chosen uuid[];
  obstacle text;
begin
  begin
    given := jsonb_populate_record(given, route - 'route_line' - 'route_metres');
    chosen := array(select jsonb_array_elements_text(route -> 'errand_ids'));
  exception when data_exception then
    raise sqlstate 'PT400' using message = 'This route cannot be read.';
  end;
  call private.check_text('The route''s name', given.name, 100, true);
  if given.id is null or route ->> 'task' is null or cardinality(chosen) not between 1 and 100
    or cardinality(chosen) <> (select count(distinct id) from unnest(chosen) as id)
  then
    raise sqlstate 'PT400' using message = 'A route has an id, a task, and 1 to 100 different errands.';
  end if;

  perform pg_advisory_xact_lock(hashtextextended('errands', 0));
  if exists (select from private.errand_routes where id = given.id) then
    return;
  -- Locked, so that a deactivation at the same moment either comes first or sees this route.
  elsif (select is_active from public.activists where user_id = given.user_id for share) is not true
    or not private.may_enlist(given.user_id, null)
  then
    raise sqlstate 'PT409' using message = 'That account has been deactivated or deleted.';
  elsif not (select email_verified from public.profiles where user_id = given.user_id) then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;

  perform private.end_errand_routes(array[replaces]) where private.is_route_on(replaces, ground);
  perform from private.errands where id = any (chosen) order by id for update;
  select words into obstacle
  from unnest(chosen) as id, private.route_obstacle(id, route ->> 'task', ground) as words
  where words is not null;
  if found then
    raise sqlstate 'PT409' using message = obstacle;
  end if;

  insert into private.errand_routes (id, name, user_id, route_metres, route_line)
  select given.id, btrim(given.name), given.user_id, metres, line from private.planned_route(route);
  with stop as (
    insert into private.errand_stops (route_id, errand_id, position, task)
    select given.id, id, place, route ->> 'task' from unnest(chosen) with ordinality as listed (id, place)
    returning id, errand_id
  )
  update private.errands set stop_id = stop.id from stop where errands.id = errand_id;

  perform private.poke('person:' || given.user_id);
  insert into public.audit_log (action, details)
  values ('errand_route_given', jsonb_build_object('user_id', given.user_id, 'stops', cardinality(chosen)));
end;
$function$;

create or replace function public.hand_on_contacts (
  heir_id uuid,
  former_owner_id uuid default null::uuid
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground uuid[] := private.require_ground('contacts.manage');
  contact_ids uuid[];
begin
  perform private.lock_accounts();
  perform private.lock_pushes_of(former_owner_id);
  -- The caller may have lost it while waiting.
  ground := private.require_ground('contacts.manage');
  if heir_id is distinct from auth.uid() then
    perform private.check_account_is_on(heir_id, ground);
  end if;
  perform private.check_heir(heir_id);

  contact_ids := array(
    select id
    from private.contacts_with_staff
    where supporter_id is not distinct from former_owner_id
      and private.is_on_ground(precinct_id, ground)
    limit 5000
  );
  if cardinality(contact_ids) = 0 then
    raise sqlstate 'PT409' using message = 'These contacts have been handed on already.';
  end if;

  update public.supporter_contacts set supporter_id = heir_id where id = any (contact_ids);
  perform private.release_contacts(contact_ids);

  insert into public.audit_log (action, details)
  values ('contacts_handed_on', jsonb_build_object(
    'user_id', former_owner_id, 'heir_id', heir_id, 'contacts', cardinality(contact_ids)
  ));
  perform private.poke('person:' || heir_id);
  return cardinality(contact_ids);
end;
$function$;

create or replace function public.invite_contacts (
  inviter uuid,
  contact_ids uuid[],
  kind text,
  words text,
  quiz uuid default null::uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  sender public.profiles;
  contact public.supporter_contacts;
  wanted public.invitations;
  listed uuid;
  addresses text[] := '{}';
  obstacle text;
  accepted integer := 0;
  left_out jsonb := '[]';
begin
  perform private.require_active(inviter);
  select * into sender from public.profiles where user_id = inviter;
  select kind, words, quiz into wanted.kind, wanted.message, wanted.quiz_id;

  for listed in select distinct unnest(contact_ids) loop
    select *
    into contact
    from public.supporter_contacts
    where id = listed
      and archived_at is null
      and (
        supporter_id = inviter
        or public.user_can(inviter, 'messages.send', precinct_id)
        or is_open_to_captain and public.user_can(inviter, 'contacts.invite_shared', precinct_id)
      );

    obstacle := case
      when contact.id is null then 'not_a_contact'
      when private.address_key(contact.contact_email) = any (addresses) then 'same_address'
      else private.try_invitation(sender, contact, wanted)
    end;

    if obstacle is null then
      accepted := accepted + 1;
      addresses := addresses || private.address_key(contact.contact_email);
    else
      left_out := left_out || jsonb_build_object(
        'name', coalesce(contact.contact_name, listed::text),
        'email', coalesce(contact.contact_email, ''),
        'reason', obstacle
      );
    end if;
  end loop;

  return private.invite_reply(sender, accepted, left_out);
end;
$function$;

create or replace function public.lift_bad_number (
  record_id uuid,
  number text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  dialed constant text[] := array[private.address_key(number)];
  call private.calls;
  ground uuid[] := private.require_ground('calls.manage');
begin
  if ground is not null and not (
    private.lives_on(record_id, ground) and dialed <@ private.keys_of(private.linked_records(record_id))
  ) then
    return;
  end if;
  for call in
    update private.calls
    set lifted_at = now()
    where lifted_at is null and id in (select id from private.bad_number_calls(lift_bad_number.record_id, dialed))
    returning *
  loop
    -- Those who were barred are queued under no number, so they must be named.
    perform private.follow_call(call, record_id || array(
      select called.record_id from private.called_people as called where call_id = call.id
      union
      select id from private.voters_at(dialed)
    ));
    insert into public.audit_log (action, details) values ('bad_number_lifted', jsonb_build_object('result', call.result));
  end loop;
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

create or replace function public.link_records (
  one_id uuid,
  other_id uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  ours uuid[];
begin
  perform private.lock_links();
  perform private.check_pair_is_on(one_id, other_id, ground);
  ours := private.linked_records(one_id);
  if other_id = any (ours) then
    return jsonb_build_object('person_id', private.person_of(one_id), 'joined', '[]'::jsonb);
  end if;

  perform private.link_by_staff(one_id, other_id);
  insert into public.audit_log (action, details)
  values ('records_linked', jsonb_build_object('record_id', one_id, 'other_id', other_id));
  return jsonb_build_object('person_id', private.person_of(one_id), 'joined', ours);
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
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  return query
  select
    listed.id, words ->> 'subject', words ->> 'content', words ->> 'text',
    listed.emails, listed.texts, listed.sent,
    (backlog.total + queued.total)::integer,
    stopped_at is not null,
    private.shown_name(author),
    listed.created_at,
    listed.created_by,
    (backlog.by_text + queued.by_text)::integer,
    queued.unread::integer,
    listed.list_name
  from (
    select *
    from private.announcements as stored
    where private.is_within(counties, own_counties)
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

create or replace function public.list_different_people (
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set random_page_cost to '1.1'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  perform private.check_page(skip, take);
  return to_jsonb(array(
    with once as (
      select distinct on (low, high) *
      from private.different_persons
      order by low, high, decided_at desc, one_id, other_id
    ), resident as (
      select private.those_on_ground(array(select low from once union select high from once), ground)
    )
    select jsonb_build_object(
      'one', private.describe_record(one_id),
      'other', private.describe_record(other_id),
      'decided_at', private.iso_time(decided_at)
    )
    from (
      select *
      from once
      where ground is null or low in (table resident) and high in (table resident)
      order by decided_at desc, low, high
      offset skip
      limit take
    ) as pair
    order by decided_at desc, low, high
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
      'recorded_by', private.shown_name(volunteer),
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

create or replace function public.list_errand_routes()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
begin
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object(
        'id', route.id, 'name', route.name, 'given_at', private.iso_time(route.created_at), 'route_metres', route_metres,
        'driver', private.mention(route.user_id, private.name_of_volunteer(driver)),
        'task', (select min(task) from private.errand_stops where route_id = route.id),
        'stops', array(
          select to_jsonb(shown) || jsonb_build_object('id', errand.id, 'outcome', outcome)
          from private.errand_stops as stop
          join private.errands as errand on errand.id = errand_id
          cross join private.describe_errand(errand) as shown
          left join lateral (
            select result, reason, note, private.iso_time(made_at) as at
            from private.errand_results
            where stop_id = stop.id
            order by made_at desc
            limit 1
          ) as outcome on true
          where route_id = route.id
            and (outcome.result is not null or exists (select from private.live_stops where id = stop.id))
          order by position
        )
      )
      order by route.created_at desc, route.id
    ), '[]')
    from private.errand_routes as route
    join public.profiles as driver using (user_id)
    where ended_at is null and private.is_route_on(route.id, ground)
  );
end;
$function$;

create or replace function public.list_errands (
  of_task text,
  after_id uuid default null::uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
begin
  if after_id is null then
    perform private.gather_errands();
  end if;
  return to_jsonb(array(
    select to_jsonb(shown) || private.errand_in_brief(errand.id) || asked || jsonb_build_object(
      'id', errand.id, 'kind', errand.kind, 'task', nullif(of_task, 'none'),
      'county', coalesce(
        (select county from public.locate_precinct(errand.longitude, errand.latitude) where errand.longitude is not null),
        (
          select county
          from private.doors as door
          join public.precincts on precincts.id = precinct_id
          where door.id = errand.door_id and private.is_on_ground(precinct_id, ground)
        ),
        (private.counties_on(private.inbox_counties(asker, jsonb_build_object('address', shown.address)), ground))[1]
      ),
      'likely_doors', case
        when errand.door_id is null or errand.address is not null then private.likely_doors(asker, shown.address, ground)
        else '[]'
      end,
      'has_voted', exists (
        select from private.voters where id = private.person_of(asker) and ballot = 'returned' and private.lives_on(id, ground)
      ),
      'latest_id', (select id from private.errand_results where errand_id = errand.id order by made_at desc limit 1),
      'is_asked', exists (select from private.errand_requests where errand_id = errand.id and status <> 'done' offset 0),
      'route_id', (select route_id from private.live_stops where errand_id = errand.id and not is_done)
    )
    -- Put in order first, so that no more than a page is described.
    from (
      select listed, listed.id
      from private.errands as listed
      join private.errand_tasks on errand_id = listed.id
      where coalesce(task, 'none') = of_task and (after_id is null or listed.id > after_id)
        and (ground is null or private.is_errand_on(listed.id, ground))
      order by listed.id
      offset 0
    ) as ordered (held, place)
    cross join lateral (select (held).*) as errand
    cross join private.describe_errand(held) as shown
    cross join lateral (
      select
        jsonb_build_object(
          'people', coalesce(
            jsonb_agg(distinct private.mention(id, name)) filter (where name is not null and private.lives_on(id, ground)), '[]'
          ),
          'sources', coalesce(jsonb_agg(distinct source), '[]'),
          'asked_at', private.iso_time(min(asked_at))
        ),
        (array_agg(id order by asked_at) filter (where id is not null))[1]
      from private.errand_askers(errand.id)
    ) as askers (asked, asker)
    where shown.address is not null or asked ->> 'asked_at' is not null
    order by place
    limit 500
  ));
end;
$function$;

create or replace function public.list_inbox (
  of_kind text default ''::text,
  of_status text default ''::text,
  of_owner text default ''::text,
  skip integer default 0,
  take integer default 25,
  of_county text default ''::text,
  search text default ''::text
)
  returns table (
    form text,
    kind text,
    id uuid,
    created_at timestamp with time zone,
    status text,
    owner_id uuid,
    owner_name text,
    is_waiting boolean,
    fields jsonb,
    standings jsonb,
    counties text[]
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
  first_row constant bigint := greatest(skip, 0);
  row_count constant integer := least(greatest(take, 1), 100);
  patterns text[];
begin
  patterns := private.word_patterns(search);
  -- The page is chosen first, so that only its rows are turned into JSON.
  return query
  select item.*
  from (
    select *
    -- Two parts, so that each can be read in the order of its indexes.
    from (
      (
        select *
        from private.inbox_matching(of_kind, of_status, of_owner, of_county, patterns, ground) as urgent
        where is_urgent
        order by urgent.created_at desc, urgent.id desc
        limit first_row + row_count
      )
      union all
      (
        select *
        from private.inbox_matching(of_kind, of_status, of_owner, of_county, patterns, ground) as other
        where not is_urgent
        order by other.created_at desc, other.id desc
        limit first_row + row_count
      )
    ) as listed
    order by is_urgent desc, listed.created_at desc, listed.id desc
    offset first_row
    limit row_count
  ) as page,
    private.inbox_item(page.form, page.id, ground) as item
  order by is_urgent desc, item.created_at desc, item.id desc;
end;
$function$;

create or replace function public.list_inbox_owners (
  item_form text default null::text,
  item_id uuid default null::uuid
)
  returns table (
    user_id uuid,
    name text
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
#variable_conflict use_column
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
begin
  if item_id is not null and not private.is_item_on(item_form, item_id, ground) then
    return;
  end if;
  return query
  select distinct user_id, private.shown_name(person)
  from unnest(private.users_who_can('inbox.manage') || array(select user_id from private.organizers where is_in_force)) as user_id
  join public.profiles as person using (user_id)
  cross join private.ground_of(user_id, 'inbox.manage') as theirs
  where coalesce(theirs && ground, true)
    and (item_id is null or private.is_item_on(item_form, item_id, theirs))
  order by 2, 1;
end;
$function$;

create or replace function public.list_links (
  by_staff boolean default null::boolean,
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_object(
      'one', private.describe_record(record_id),
      'other', private.describe_record(person_id),
      'decided_at', private.iso_time(linked_at),
      'how', how,
      'linked_by_id', linked_by,
      'linked_by', private.shown_name(decider),
      'twin_id', (
        select twin.id
        from public.supporter_contacts as own, public.supporter_contacts as twin
        where own.id = link.record_id
          and twin.id = any (array_remove(private.linked_records(link.record_id), link.record_id))
          and twin.supporter_id is not distinct from own.supporter_id
          and coalesce(own.archived_at, twin.archived_at) is null
          and private.is_on_ground(twin.precinct_id, ground)
        order by twin.created_at
        limit 1
      )
    )
    from (
      select *
      from private.links
      where how is not null
        and (by_staff is null or by_staff = (how = 'staff'))
        and (ground is null or record_id in (select private.linked_within(ground)))
      order by linked_at desc, record_id
      offset skip
      limit take
    ) as link
    left join public.profiles as decider on decider.user_id = linked_by
    order by linked_at desc, record_id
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

create or replace function public.list_questions()
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_ground('figures.read');
  return to_jsonb(array(
    select (array_agg(question - array['only_if', 'ballots'] order by script.created_at desc, version desc))[1]
      || jsonb_build_object('scripts', array_remove(array_agg(named.name order by named.name), null))
    from private.scripts as script
    left join private.named_scripts as named
      on named.id = named_id and script.id = (select id from private.version_in_use(named.id))
    cross join jsonb_array_elements(questions) as question
    group by question ->> 'text'
    order by count(named.id) desc, question ->> 'text'
  ));
end;
$function$;

create or replace function public.list_second_looks (
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('doors.review');
begin
  perform private.check_page(skip, take);
  return (
    with found as materialized (
      select
        odd.*, looked_by, looked_at,
        row_number() over (order by looked_at is not null, last_at desc, odd.volunteer_id, odd.kind) as place
      from private.oddities(ground) as odd
      left join private.second_looks as look
        on (look.volunteer_id, look.day, look.kind) = (odd.volunteer_id, odd.day, odd.kind) and look.extent >= odd.extent
    )
    select jsonb_build_object(
      'total', (select count(*) from found),
      'open', (select count(*) from found where looked_at is null),
      'time_zone', (select time_zone from private.mail_state),
      'is_recounting', private.waiting_marks() is null,
      'rows', array(
        select private.volunteer_card(volunteer_id, ground) || jsonb_build_object(
          'volunteer_id', volunteer_id, 'day', day, 'kind', kind, 'results', results, 'strong', strong, 'extent', extent,
          'first_at', private.iso_time(first_at), 'last_at', private.iso_time(last_at),
          'may_mark', ground is null or volunteer_id <> auth.uid(),
          'looked_at', private.iso_time(looked_at),
          'looked_by', private.byline(looked_by) -> 'name'
        )
        from (select * from found order by place offset skip limit take) as page
        order by place
      )
    )
  );
end;
$function$;

create or replace function public.list_tags()
  returns text[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.read');
begin
  if ground is null then
    return array(select name from private.tags_in_use() as name limit 500);
  end if;
  return array(select name from private.tags_on(ground) as name order by name limit 500);
end;
$function$;

create or replace function public.list_volunteers (
  of_group text,
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.read');
  groups constant text[] := '{new, lapsed, no_show, ready}';
  changes private.work[];
begin
  perform private.check_page(skip, take);
  if (of_group = any (groups)) is not true then
    raise sqlstate 'PT400' using message = 'The groups are new, lapsed, no_show and ready.';
  end if;
  changes := private.waiting_changes();

  return (
    with found as materialized (select * from private.volunteer_groups(ground, changes))
    select jsonb_build_object(
      'counts', (
        select jsonb_object_agg(listed, (select count(*) from found where name = listed)) from unnest(groups) as listed
      ),
      'is_recounting', private.waiting_marks() is null,
      'rows', array(
        select private.volunteer_card(record_id, ground)
          || private.volunteer_history(person_id, ground, changes)
          || jsonb_build_object('day', day, 'days_helped', days_helped)
        from (select * from found where name = of_group order by rank desc, person_id offset skip limit take) as page
        order by rank desc, person_id
      )
    )
  );
end;
$function$;

create or replace function public.mark_second_look (
  target_user_id uuid,
  of_day date,
  of_kind text,
  seen integer default null::integer
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('doors.review');
  odd private.oddity;
begin
  select * into odd from private.oddities(ground) where (volunteer_id, day, kind) = (target_user_id, of_day, of_kind);
  if not found then
    raise sqlstate 'PT404' using message = 'These results no longer stand out, or are over a week old.';
  elsif ground is not null and target_user_id = auth.uid() then
    raise sqlstate 'PT403' using message = 'Someone else must look at your own results.';
  elsif seen is null then
    delete from private.second_looks where (volunteer_id, day, kind) = (target_user_id, of_day, of_kind);
    return;
  elsif seen < odd.extent then
    raise sqlstate 'PT409' using message = 'More of that day''s results have arrived. Look at them again.';
  end if;

  insert into private.second_looks as look (volunteer_id, day, kind, extent, looked_by)
  values (target_user_id, of_day, of_kind, odd.extent, auth.uid())
  on conflict (volunteer_id, day, kind) do update
  set (extent, looked_by, looked_at) = (excluded.extent, excluded.looked_by, excluded.looked_at)
  where look.extent < excluded.extent;
end;
$function$;

create or replace function public.merge_contacts (
  kept_id uuid,
  merged_id uuid,
  taken text[] default '{}'::text[]
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
  kept public.supporter_contacts;
  merged public.supporter_contacts;
begin
  if kept_id = merged_id then
    raise sqlstate 'PT400' using message = 'Choose two contacts.';
  end if;

  -- A repeat waits here for the first, and finds it done.
  perform from public.supporter_contacts where id in (kept_id, merged_id) order by id for update;
  if exists (select from private.former_contacts where (id, successor_id) = (merged_id, kept_id))
    and private.lives_on(kept_id, ground)
  then
    return;
  end if;
  perform private.lock_contacts(array[kept_id, merged_id], ground);
  perform private.lock_links();
  perform private.check_pair_is_on(kept_id, merged_id, ground);

  select * into kept from public.supporter_contacts where id = kept_id;
  select * into merged from public.supporter_contacts where id = merged_id;
  if kept.supporter_id is distinct from merged.supporter_id then
    raise sqlstate 'PT409' using message = 'These contacts have different owners. Link them instead.';
  elsif kept.converted_user_id <> merged.converted_user_id then
    raise sqlstate 'PT409' using message =
      'Each has joined with an account of their own: they are two people.';
  end if;

  perform private.link_by_staff(merged_id, kept_id);
  perform private.merge_into(kept, merged, coalesce(taken, '{}'));
  delete from public.supporter_contacts where id = merged_id;

  insert into private.former_contacts (id, successor_id)
  values (merged_id, kept_id)
  on conflict (id) do update
  set successor_id = kept_id;
  insert into public.audit_log (action, details)
  values ('contacts_merged', jsonb_build_object('contact_id', kept_id, 'merged_id', merged_id));
end;
$function$;

create or replace function public.preview_erasure (
  addresses text[] default '{}'::text[],
  record_ids uuid[] default '{}'::uuid[]
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  keys text[];
  asked uuid[];
  meant uuid[];
  listed uuid[];
begin
  perform private.require_permission('people.erase');
  keys := private.checked_address_keys(addresses, record_ids);
  asked := private.whole_persons(record_ids || private.records_known_by(keys));
  meant := private.whole_persons(record_ids) || private.holders_of(keys, asked);
  listed := private.whole_persons(asked || private.sharing_with(asked) || array(
    select unnest(array[record_id, other_id])
    from private.suggestions
    where (record_id = any (asked) or other_id = any (asked))
      and private.link_obstacle(record_id, other_id) is null
  ));
  keys := keys || private.unshared_keys_of(asked);

  return jsonb_build_object(
    'records', array(
      select to_jsonb(held)
      from (
        select
          id, private.person_of(id) as person_id, id = any (meant) as is_asked, kind, is_archived,
          name, email, phone, address,
          case kind when 'contact' then private.staff_contact(id, null) ->> 'owner_name' end as owner_name,
          (select count(*) from private.visits_about(record.id) where kind = 'voter') as visits,
          (select count(*) from private.staff_notes where record_id = record.id) as notes,
          (select count(*) from private.consent_ledger where record_id = record.id) as consents
        from private.records as record
        where id = any (listed)
        union all
        select id, id, true, 'waiting_change', false, name, email, phone, null, editor_name, 0, 0, 0
        from private.awaited_contacts_known_by(keys)
      ) as held
      order by is_asked desc, id = person_id desc, name, id
    ),
    'consents', (select count(*) from private.consent_ledger where record_id = any (asked)),
    'edits', (select count(*) from public.contact_history where contact_id = any (asked)),
    'messages', cardinality(private.messages_to(keys, asked))
      + (select count(*) from private.replies where number = any (keys)),
    'visits', (select count(*) from private.voters as voter, private.visits_about(voter.id) where id = any (asked)),
    'has_opted_out', exists (select from private.opt_outs where address = any (keys)),
    'has_account', exists (select from public.profiles where user_id = any (asked))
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
  set work_mem to '64MB'
  AS $function$
declare
  targets uuid[];
  own_counties text[] := private.require_counties('messages.send');
begin
  perform private.check_target_status(target_status);
  -- Given as an argument, the call would be inlined, and made for each contact.
  targets := private.precincts_to_invite(precinct_ids, own_counties);
  return query
  select counted.reason, counted.contacts
  from (select obstacle, count(*) from private.bulk_audience(targets, target_status) group by obstacle) as found,
    private.within_send_limit(obstacle, count) as counted
  order by counted.contacts desc, counted.reason;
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

create or replace function public.reactivate_user (
  target_user_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  perform private.account_of(target_user_id);
  if not private.is_deactivated(target_user_id) then
    return;
  end if;

  update public.activists set is_active = true where user_id = target_user_id;
  perform private.take_account_step(target_user_id);
  insert into public.audit_log (action, details)
  values ('person_reactivated', jsonb_build_object('user_id', target_user_id));
  perform private.poke('person:' || target_user_id);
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
      continue when private.link(step.record_id, step.other_id, step.how) is distinct from 'would_draw_in';
    end if;
    offered := offered || (step.record_id, step.other_id, step.score, step.evidence)::private.suggestions;
  end loop;

  perform private.suggest(judged, offered);
end;
$function$;

create or replace function public.record_stop_reply (
  number text
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  caller constant uuid := private.require_user();
  dialed constant text := private.address_key(number);
  reply_id constant uuid := gen_random_uuid();
begin
  perform private.require_active(caller);
  if private.is_textable(number) is not true then
    raise sqlstate 'PT400' using message = 'A phone number needs all ten digits, like 712-555-0134.';
  end if;
  perform private.lock_pushes_of(caller);

  if not exists (
    select
    from private.call_sheets as sheet
    join private.call_lines as line on line.sheet_id = sheet.id
    where sheet.user_id = caller and line.number = dialed
    union all
    select from private.calls as call where (called_by, call.number) = (caller, dialed)
    union all
    select
    from private.waiting_work
    where (user_id, name, input ->> 'number') = (caller, 'call.record', dialed) and private.is_number_proven(input)
  ) then
    raise sqlstate 'PT404'
      using message = 'That number was on none of your sheets. Check it, and if it is right, tell your organizer.';
  end if;

  perform private.store_stop_reply(reply_id, dialed, now());
  return jsonb_build_object('id', reply_id, 'number', dialed, 'phone_proof', private.proof_of_number(dialed));
end;
$function$;

create or replace function public.reopen_pair (
  one_id uuid,
  other_id uuid,
  joined uuid[] default '{}'::uuid[]
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  ours uuid[];
  theirs uuid[];
begin
  perform private.lock_links();
  perform private.check_pair_is_on(one_id, other_id, ground);
  if (private.person_of(one_id) = private.person_of(other_id)) is distinct from (cardinality(joined) > 0) then
    raise sqlstate 'PT409' using message = 'Someone has decided this pair otherwise in the meantime.';
  elsif private.link_obstacle(one_id, other_id) = 'record_is_gone' then
    raise sqlstate 'PT404' using message = 'One of these records has been deleted.';
  elsif cardinality(joined) > 0 then
    perform public.unlink_records(joined, are_different => false);
  end if;

  ours := private.linked_records(one_id);
  theirs := private.linked_records(other_id);
  delete from private.different_people as apart
  where apart.one_id = any (ours) and apart.other_id = any (theirs)
    or apart.one_id = any (theirs) and apart.other_id = any (ours);

  -- The matcher suggests no pair that has been decided.
  insert into private.suggestions (record_id, other_id, score, evidence)
  select one_id, other_id, (select coalesce(max(score), 0) + 1 from private.suggestions), '{}'
  where not exists (
    select
    from private.suggestions as kept
    where kept.record_id = any (ours) and kept.other_id = any (theirs)
      or kept.record_id = any (theirs) and kept.other_id = any (ours)
  );
end;
$function$;

create or replace function public.save_event (
  plan jsonb,
  based_on text default null::text,
  with_later boolean default false
)
  returns uuid
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  digest text := md5(concat_ws(' ', auth.uid(), plan, based_on, with_later));
  target uuid;
  before jsonb;
  after jsonb;
  later uuid[] := '{}';
  week uuid;
  others integer := 0;
begin
  perform private.require_organizer();
  plan := private.checked_plan(plan);
  target := plan ->> 'id';
  perform private.lock_planning();
  before := private.plan_of(target);

  if before is not null or based_on is not null then
    if before is null and private.organizer_ground() is null then
      raise sqlstate 'PT404' using message = 'This event has been deleted.';
    elsif (private.organized_event(target)).cancelled_at is not null then
      raise sqlstate 'PT409' using message = 'This event has been cancelled. Copy it to plan it again.';
    elsif private.version_of(before) is distinct from based_on then
      if exists (select from private.event_details where (event_id, last_save) = (target, digest)) then
        return target;
      end if;
      raise sqlstate 'PT409' using message = 'This event has been changed since you opened it.';
    elsif with_later then
      later := private.later_events(target);
    end if;
  end if;

  call private.check_new_hosts(plan);
  perform private.write_plan(plan);
  after := private.plan_of(target);
  update private.event_details set last_save = digest where event_id = target and before is distinct from after;
  if before is null and plan ? 'offer_id' then
    perform private.approve_offer((plan ->> 'offer_id')::uuid, target);
  end if;

  foreach week in array later loop
    perform private.carry_changes(week, before, after);
  end loop;
  others := cardinality(later);
  if plan ? 'weekly_until' then
    others := private.repeat_weekly(target, (plan ->> 'weekly_until')::date);
  end if;

  if before is distinct from after or plan ? 'weekly_until' then
    perform private.log_event(
      case
        when before is null then 'event_created'
        when before ->> 'visibility' = 'draft' and after ->> 'visibility' <> 'draft' then 'event_published'
        else 'event_changed'
      end,
      target,
      jsonb_build_object('later', others, 'changed', array(
        select jsonb_object_keys(private.changes_between(coalesce(before, after), after))
      ))
    );
  end if;
  return target;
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

create or replace function public.save_phone_bank (
  bank jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  stored private.phone_banks;
  given private.phone_banks;
  is_new boolean;
  own_counties text[] := private.require_counties('calls.manage');
begin
  begin
    given := jsonb_populate_record(given, bank);
  exception when data_exception then
    raise sqlstate 'PT400' using message = 'A phone bank''s limits are whole numbers, and its hours are times of day.';
  end;
  if given.id is null then
    raise sqlstate 'PT400' using message = 'A phone bank needs an id.';
  end if;

  perform private.lock_lists();
  -- For the table's defaults.
  insert into private.phone_banks (id, name, counties) values (given.id, 'New', own_counties) on conflict do nothing;
  is_new := found;
  stored := private.managed_bank(given.id);
  given := jsonb_populate_record(stored, case when is_new then '{"name": null}' || bank else bank end);
  given.name := btrim(regexp_replace(given.name, '[[:space:][:cntrl:]]+', ' ', 'g'));
  call private.check_text('The phone bank''s name', given.name, 100, true);
  perform private.check_bank(given);
  if not exists (select from private.lists_seen_from(stored.counties, array[given.list_id])) then
    raise sqlstate 'PT400' using message = case
      when own_counties is null and exists (select from private.lists where id = given.list_id)
        then 'That list is for other counties than this phone bank.'
      else 'Choose a saved list to call.'
    end;
  end if;

  update private.phone_banks
  set
    name = given.name,
    list_id = given.list_id,
    sheet_size = given.sheet_size,
    sheet_hours = given.sheet_hours,
    most_attempts = given.most_attempts,
    hours_between_attempts = given.hours_between_attempts,
    opens_at = given.opens_at,
    closes_at = given.closes_at,
    time_zone = given.time_zone,
    named_script_id = private.chosen_script(given.named_script_id::text)
  where id = given.id;

  if (given.list_id, given.most_attempts, given.hours_between_attempts)
    is distinct from (stored.list_id, stored.most_attempts, stored.hours_between_attempts)
  then
    update private.phone_banks set (filled_at, fill_reached) = (null, null) where id = given.id;
    delete from private.bank_members where bank_id = given.id and given.list_id is distinct from stored.list_id;
  end if;
  -- A sheet travels with its bank's name and hours.
  update private.call_sheets set sync_stamp = pg_current_xact_id() where bank_id = given.id and returned_at is null;
  if is_new then
    perform private.log_bank('phone_bank_opened', given);
  end if;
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

  delete from private.win_number where wanted = 'null';
  insert into private.win_number (votes) select wanted::integer where wanted <> 'null'
  on conflict (is_only_row) do update set votes = excluded.votes;
  delete from private.county_shares where county is not null;
  insert into private.county_shares select key, value::integer from jsonb_each(shares);
  insert into public.audit_log (action, details) values ('win_number_set', plan || jsonb_build_object('was', stored));
end;
$function$;

create or replace function public.search_contacts (
  search text default ''::text,
  with_status text default null::text,
  with_owner uuid default null::uuid,
  in_precinct uuid default null::uuid,
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('contacts.manage');
  filtered constant text := $sql$
    select id, created_at, contact_name, contact_email, contact_phone_number, address, city, zip_code
    from public.supporter_contacts
    where archived_at is null
      and ($2 is null or status = $2)
      and ($3 is null or supporter_id = $3)
      and ($4 is null or precinct_id = $4)
      and ($7 is null or precinct_id = any ($7))
  $sql$;
  matches constant text :=
    'private.search_words(contact_name, contact_email, contact_phone_number, address, city, zip_code) @@ $1';
  newest constant text := 'order by created_at desc, id desc';
  wanted tsquery;
  attempt text;
  page uuid[];
begin
  perform private.check_page(skip, take);
  if char_length(search) > 254 then
    raise sqlstate 'PT400' using message = 'A search holds at most 254 characters.';
  end if;
  wanted := private.search_query(search);

  -- A common word fills its page from the newest few, and a rare one is quick by the index. Left to
  -- choose, Postgres may take a rare word for a common one and read every row: `offset 0` forbids it.
  foreach attempt in array case
    when wanted is null then array[filtered]
    else array[
      format('select * from (%s %s limit 1000) as latest where %s', filtered, newest, matches),
      format('%s and %s offset 0', filtered, matches)
    ]
  end loop
    execute format('select array(select id from (%s) as found %s offset $5 limit $6)', attempt, newest)
    into page
    using wanted, with_status, with_owner, in_precinct, skip, take, ground;
    exit when cardinality(page) = take;
  end loop;

  return to_jsonb(array(select private.staff_contact(id, ground) from unnest(page) as id));
end;
$function$;

create or replace function public.search_people (
  search text,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.read');
  people uuid[];
  ranks integer[];
begin
  perform private.check_page(0, take);
  if char_length(search) > 254 then
    raise sqlstate 'PT400' using message = 'A search holds at most 254 characters.';
  end if;
  search := btrim(coalesce(search, ''));

  select array_agg(id), array_agg(rank) into people, ranks from private.find_people(search, take, ground);
  return to_jsonb(array(
    select summary
    from private.summaries_of(people)
    order by
      ranks[array_position(people, id)],
      private.plain(summary ->> 'name') is distinct from private.plain(search),
      summary -> 'kinds' = '["voter"]',
      private.plain(summary ->> 'name'),
      summary ->> 'address',
      id
    limit take
  ));
end;
$function$;

create or replace function public.search_profiles (
  words text[]
)
  returns table (
    user_id uuid,
    first_name text,
    last_name text,
    email text,
    email_verified boolean
  )
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  -- The policy on profiles keeps an organizer to their ground.
  perform private.require_ground('accounts.read');
  return query
  select person.user_id, person.first_name, person.last_name, person.email, person.email_verified
  from public.profiles as person
  where not private.is_deactivated(person.user_id) and (
    select bool_and(
      strpos(lower(concat_ws(' ', person.first_name, person.last_name, person.email)), lower(word)) > 0
    )
    from unnest(words) as word
  )
  order by person.last_name, person.first_name
  limit 8;
end;
$function$;

create or replace function public.send_announcement (
  announcement_id uuid,
  subject text,
  content text default null::text,
  text_content text default null::text,
  list_id uuid default null::uuid,
  event_id uuid default null::uuid
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  made private.announcements;
  own_counties text[] := private.require_counties('messages.send');
begin
  perform private.require_verified_sender(auth.uid());
  if num_nulls(announcement_id, subject, coalesce(content, text_content)) > 0
    or private.is_blank(subject) or private.is_blank(content) or private.is_blank(text_content)
  then
    raise sqlstate 'PT400' using message = 'Write a subject, and an e-mail or a text.';
  elsif char_length(subject) > 200 or char_length(content) > 10000 or char_length(text_content) > 320 then
    raise sqlstate 'PT400' using message =
      'A subject can have 200 characters, an e-mail 10,000 and a text 320.';
  end if;

  insert into private.announcements (id, words, list_name, counties)
  values (
    announcement_id,
    jsonb_build_object('subject', subject, 'content', content, 'text', text_content, 'event_id', event_id),
    (select name from private.lists where id = list_id),
    own_counties
  )
  on conflict do nothing;
  if not found then
    return (
      select emails + texts from private.announcements where id = announcement_id and private.is_within(counties, own_counties)
    );
  end if;

  with listed as (
    insert into private.announcement_backlog (announcement_id, channel, address)
    select announcement_id, channel, address
    from private.audience_to_invite(list_id, event_id, own_counties)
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

create or replace function public.settle_ballots()
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  changed integer;
begin
  perform private.require_list_keeper();
  changed := private.settle_some_ballots();
  perform private.leave_ballots_to_settle() where changed > 0;
  return changed;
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

create or replace function public.start_bulk_send (
  send_id uuid,
  sender uuid,
  precinct_ids uuid[],
  target_status text,
  words text,
  for_campaign uuid default null::uuid,
  step integer default 50000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
declare
  own_counties text[] := public.user_counties(sender, 'messages.send');
  targets uuid[] := private.precincts_to_invite(precinct_ids, own_counties);
  asked constant text := md5((send_id, targets, target_status)::text);
  choice private.bulk_choices;
  send private.bulk_sends;
begin
  perform private.check_target_status(target_status);
  perform private.require_verified_sender(sender);
  -- One at a time, so that the second sees whom the first has queued.
  perform pg_advisory_xact_lock(hashtextextended('bulk send', 0));

  select * into send from private.bulk_sends where id = send_id;
  if found and not private.is_within(send.counties, own_counties) then
    raise sqlstate 'PT409' using message = 'That id is taken.';
  elsif found then
    return jsonb_build_object('id', send.id, 'queued', send.queued, 'leftOut', send.left_out);
  elsif for_campaign is not null and not exists (
    select
    from public.precinct_invite_campaigns
    where id = for_campaign and campaign_status = 'active' and private.is_within(target_counties, own_counties)
  ) then
    raise sqlstate 'PT400' using message = 'That campaign has ended.';
  end if;

  delete from private.bulk_choices where chosen_at < now() - interval '1 minute';
  select * into choice from private.bulk_choices where request = asked;
  if not found then
    choice := private.choose_invitees(asked, targets, target_status);
    if choice.contacts > step then
      insert into private.bulk_choices select (choice).*;
      return private.answer_refusal(424, 'There are many contacts, and nothing is sent yet. Send again to go on.');
    end if;
  end if;
  -- Another send that has chosen must now choose again.
  delete from private.bulk_choices where true;

  insert into private.bulk_sends (id, precincts, counties, target_status, left_out, sent_by)
  values (
    send_id,
    cardinality(targets),
    array(select distinct county from public.precincts where id = any (targets) order by 1),
    target_status,
    choice.left_out,
    sender
  );

  with newest_campaigns as (
    select distinct on (target) target, id
    from public.precinct_invite_campaigns, unnest(private.current_precincts(target_precincts)) as target
    where campaign_status = 'active'
      and coalesce(message_template, words) = words
    order by target, created_at desc
  ),
  queued as (
    insert into public.invitations (contact_id, invited_by, kind, message, bulk_send_id, campaign_id)
    select
      contact.id, sender, case status when 'imported' then 'invitation' else 'reminder' end, words, send_id,
      coalesce(for_campaign, newest_campaigns.id)
    from public.supporter_contacts as contact
    left join newest_campaigns on target = precinct_id
    -- Since they were chosen, they may have moved off the sender's ground, or been invited by their owner.
    where contact.id = any (choice.contact_ids) and precinct_id = any (targets)
      and start_bulk_send.target_status in (status, 'all') and status <> 'joined' and archived_at is null
    order by created_at, contact.id
    on conflict do nothing
    returning contact_id
  ),
  -- As restamp_contact would, in a fraction of the time.
  restamped as (
    update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = any (array(table queued))
  )
  update private.bulk_sends
  set queued = (select count(*) from queued)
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

create or replace function public.start_list_export (
  export_id uuid,
  filter jsonb,
  layout text,
  list_name text default null::text,
  page_size integer default 1000,
  step integer default 50000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '64MB'
  AS $function$
#variable_conflict use_variable
declare
  own_counties text[] := private.counties_of_caller('people.export');
  export private.list_exports;
  is_unfinished boolean;
begin
  if export_id is null or (layout in ('people', 'voters', 'households', 'labels')) is not true then
    raise sqlstate 'PT400' using message = 'An export needs an id, and a layout: people, voters, households or labels.';
  elsif (page_size between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 lines.';
  elsif (step between 1 and 50000) is not true then
    raise sqlstate 'PT400' using message = 'A step takes 1 to 50,000 people.';
  end if;

  delete from private.list_exports where started_at < now() - interval '1 day';
  insert into private.list_exports (id, counties, layout) values (export_id, own_counties, layout)
  on conflict do nothing
  returning * into export;
  if found then
    is_unfinished := private.note_export_parts(export_id, private.asked_filter(filter, own_counties), layout, step) > 1;
    if not is_unfinished then
      perform private.survey_export_part(export_id, layout in ('households', 'labels'));
    end if;
  else
    -- A retry waits for the step that is under way.
    perform from private.list_exports where id = export_id for no key update;
    export := private.own_list_export(export_id, own_counties);
    if export.plan <> '{}' then
      return export.plan;
    end if;
    layout := export.layout;
    is_unfinished := private.survey_export_part(export_id, layout in ('households', 'labels'));
  end if;
  if is_unfinished then
    return private.answer_refusal(424, 'The list is long, and only part of it is sorted. Ask again to go on.');
  end if;

  export.plan := case
    when layout in ('households', 'labels') then private.plan_households(export_id, page_size)
    else private.plan_people(export_id, page_size)
  end;
  update private.list_exports set plan = export.plan where id = export_id;
  delete from private.list_export_parts as held where held.export_id = export_id;

  insert into public.audit_log (action, details)
  values ('list_exported', jsonb_build_object(
    'list', left(list_name, 80), 'layout', layout, 'lines', export.plan -> 'total', 'by_command', auth.uid() is null
  ));
  return export.plan;
end;
$function$;

create or replace function public.start_marking (
  file_name text,
  tag text default null::text,
  id_kind text default null::text,
  election_day date default null::date,
  as_of date default null::date,
  has_standings boolean default false,
  will_finish boolean default false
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

  insert into private.markings (file_name, tag, id_kind, election_id, election_day, as_of, has_standings, unfinished)
  values (
    file_name, tag, coalesce(id_kind, private.only_id_kind()), election, election_day, as_of, has_standings,
    case when will_finish then 'storing' end
  )
  returning * into marking;
  perform private.log_list_change('voters_marked', to_jsonb(marking) - 'voters' - 'counties' - 'unfinished');
  return marking.id;
end;
$function$;

create or replace function public.stop_announcement (
  announcement_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  perform private.end_announcement(id)
  from private.announcements
  where id = announcement_id and private.is_within(counties, own_counties);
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

create or replace function public.switch_mail_on()
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update private.mail_state set is_off = false where is_off;
  if not found then
    return false;
  end if;
  delete from private.announcement_backlog where announcement_id is not null;
  perform private.skip_messages(array(select id from private.messages where status = 'waiting'), 'mail_off');
  return true;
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
  else
    perform private.release_contacts_named_by(mutations);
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
  -- Last, since it takes the links' lock, under which no contact's row may be waited for.
  perform private.link_sign_ups();
  return results;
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

  delete from private.list_taggings as begun where (begun.list_id, begun.user_id, begun.tag) = (list.id, auth.uid(), tag);
  insert into private.list_taggings
  select list.id, auth.uid(), tag, coalesce(is_removing, false), taken.reached
  where taken.reached is not null;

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

create or replace function public.take_back_call_sheet (
  sheet_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  sheet private.call_sheets;
  bank private.phone_banks;
  own_counties text[] := private.require_counties('calls.manage');
begin
  select * into sheet
  from private.call_sheets
  where id = sheet_id and bank_id in (select id from private.phone_banks where private.is_within(counties, own_counties));
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such sheet.';
  elsif sheet.returned_at is null then
    bank := private.managed_bank(sheet.bank_id);
    perform private.return_sheets(array[sheet.id]);
    perform private.log_bank('call_sheet_taken_back', bank, jsonb_build_object('user_id', sheet.user_id));
  end if;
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
  update private.markings set unfinished = case when changed is not null then 'taking_back' end where id = marking.id;
  if changed is null and marking.taken_back_at is null then
    update private.markings set taken_back_at = now() where id = marking.id;
    perform private.log_list_change('marking_taken_back', to_jsonb(marking) - 'counties' - 'unfinished');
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

create or replace function public.take_call_sheet (
  bank uuid,
  sheet_id uuid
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
  caller uuid := private.require_user();
  stored private.phone_banks;
  sheet private.call_sheets;
  problem text;
  line_count integer;
begin
  perform private.require_active(caller);
  if sheet_id is null then
    raise sqlstate 'PT400' using message = 'A sheet needs an id.';
  end if;
  perform pg_advisory_xact_lock(hashtextextended('sheets of ' || caller, 0));
  select listed.* into stored
  from private.phone_banks as listed
  join private.bank_callers on bank_id = id
  join public.profiles using (user_id)
  where id = bank and user_id = caller and removed_at is null and email_verified;
  if not found then
    raise sqlstate 'PT403' using message = 'You are not a caller in this phone bank. Ask your organizer for its code.';
  end if;

  select * into sheet from private.call_sheets where id = sheet_id;
  if found then
    if sheet.id is distinct from private.held_sheet() then
      return jsonb_build_object('problem', 'That sheet has gone back. Take a new one.');
    end if;
    select count(*) into line_count from private.call_lines as line where line.sheet_id = sheet.id;
    return jsonb_build_object('sheet_id', sheet.id, 'line_count', line_count);
  end if;

  select * into sheet from private.call_sheets where user_id = caller and returned_at is null;
  problem := case
    when stored.closed_at is not null then 'This phone bank has closed.'
    when not private.is_calling_time(stored) then format(
      'Calling hours are %s to %s.', to_char(stored.opens_at, 'FMHH12:MI AM'), to_char(stored.closes_at, 'FMHH12:MI AM')
    )
  end;
  if problem is null and sheet.id is not null then
    if sheet.id = private.held_sheet() and not private.is_worked_through(sheet.id) then
      problem := 'You already have a sheet. Finish it or hand it back first.';
    else
      perform private.return_sheets(array[sheet.id]);
    end if;
  end if;
  problem := coalesce(problem, private.why_no_more_sheets(caller));
  if problem is not null then
    return jsonb_build_object('problem', problem);
  end if;

  perform private.return_overdue();
  insert into private.call_sheets (id, bank_id, user_id, due_at)
  values (sheet_id, bank, caller, now() + stored.sheet_hours * interval '1 hour')
  returning * into sheet;
  line_count := private.fill_sheet(stored, sheet);
  if line_count = 0 then
    delete from private.call_sheets where id = sheet.id;
    return jsonb_build_object('problem', private.why_bank_is_empty(stored));
  end if;

  perform private.log_bank('call_sheet_taken', stored, jsonb_build_object('numbers', line_count));
  return jsonb_build_object('sheet_id', sheet.id, 'line_count', line_count);
end;
$function$;

create or replace function public.tally_question (
  wording text
)
  returns table (
    choice text,
    people integer
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  set work_mem to '32MB'
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select state, sum(amount)::integer
  from private.counts_of('answers', coalesce(md5(wording), ''))
  where private.is_on_ground(precinct_id, ground)
  group by 1
  order by 2 desc, 1;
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
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  return query
  select latest.question, latest.choice, count(*)::integer
  from (
    select distinct on (respondent, given.question) given.question, given.choice
    from private.given_answers as given
    where script_id = script and (ground is null or talk_id in (select private.talks_on(ground)))
    order by respondent, given.question, answered_at desc, talk_id
  ) as latest
  group by 1, 2
  order by 1, 2;
end;
$function$;

create or replace function public.undo_errand_result (
  result_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('errands.manage');
  driver uuid;
begin
  with undone as (
    delete from private.errand_results where id = result_id and private.is_errand_on(errand_id, ground) returning made_by, stop_id
  )
  select made_by into driver from undone where stop_id is not null;
  if driver is not null then
    perform private.poke('person:' || driver);
  end if;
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

create or replace function public.unlink_records (
  record_ids uuid[],
  are_different boolean default true
)
  returns uuid
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  leaving uuid[];
  staying uuid[];
begin
  if coalesce(cardinality(record_ids), 0) not between 1 and 500 or record_ids[1] is null then
    raise sqlstate 'PT400' using message = 'Choose 1 to 500 records of one person.';
  end if;

  perform private.lock_links();
  if not private.lives_on(record_ids[1], ground) then
    return null;
  end if;
  staying := private.unlink(record_ids);
  if cardinality(staying) = 0 then
    return null;
  elsif not (private.lives_on(record_ids[1], ground) and private.lives_on(staying[1], ground)) then
    raise sqlstate 'PT403' using message = 'One of the two would not be in your counties, so only staff can unlink them.';
  end if;
  leaving := private.linked_records(record_ids[1]);
  if are_different then
    perform private.mark_different(leaving, staying);
  end if;
  insert into public.audit_log (action, details)
  values ('records_unlinked', jsonb_build_object('record_id', record_ids[1], 'other_id', staying[1]));
  return private.person_of(staying[1]);
end;
$function$;

create or replace function public.update_inbox_item (
  item_form text,
  item_id uuid,
  changes jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
  source regclass;
  new_owner uuid;
  changed integer;
begin
  if changes ? 'status' and coalesce(changes ->> 'status', '') not in ('new', 'in_progress', 'done') then
    raise sqlstate 'PT400' using message = 'A status is new, in_progress or done.';
  end if;

  select listed
  into source
  from private.inbox_tables() as listed
  where split_part(listed::text, '.', 2) = item_form;
  if not found then
    raise sqlstate 'PT400' using message = 'There is no such form.';
  elsif not private.is_item_on(item_form, item_id, ground) then
    raise sqlstate 'PT404' using message = 'This item has been erased.';
  end if;

  if changes ->> 'owner_id' is not null then
    -- Held, so that they cannot leave the staff between this check and the update.
    select user_id
    into new_owner
    from public.profiles
    where user_id::text = changes ->> 'owner_id'
    for share;
    if not found or not private.may_own_item(new_owner, item_form, item_id) then
      raise sqlstate 'PT400' using message = 'Only a staff member, or an organizer of its county, can own an item.';
    end if;
  end if;

  execute format(
    'update %1$s set %2$I = coalesce($2, %2$I), owner_id = case when $3 then $4 else owner_id end
    where id = $1',
    source,
    private.inbox_status_column(source)
  )
  using item_id, changes ->> 'status', changes ? 'owner_id', new_owner;
  get diagnostics changed = row_count;
  if changed = 0 then
    raise sqlstate 'PT404' using message = 'This item has been erased.';
  end if;
exception when unique_violation then
  raise sqlstate 'PT409' using message = 'They have asked again since, and that item is still open.';
end;
$function$;

create or replace function public.user_counties (
  target_user_id uuid,
  permission text
)
  returns text[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
declare
  holders text[] := private.roles_with(permission);
  ground uuid[] := array(select precinct_id from private.grants where user_id = target_user_id and role = any (holders));
begin
  return case when array_position(ground, null) is null then array(
    select county from public.precincts group by county having bool_and(id = any (ground)) order by county
  ) end;
end;
$function$;

create or replace function public.write_nightly_report (
  message_id uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  message private.messages;
begin
  select * into message from private.messages where (id, kind, status) = (message_id, 'nightly-report', 'waiting');
  if not found or private.message_obstacle(message) is not null then
    return null;
  end if;
  -- A retry keeps its words, unless the reader's counties have changed.
  if message.data -> 'counties' is distinct from coalesce(to_jsonb(private.counties_reported_to(message.sender)), 'null') then
    -- It cannot be corrected once sent, so it waits up to an hour for a recount to end.
    if message.created_at > now() - interval '1 hour' and private.waiting_marks() is null then
      return null;
    end if;
    message.data := private.nightly_report(message.sender, (message.data ->> 'day')::date);
    update private.messages set data = message.data where id = message_id and status = 'waiting';
  end if;
  return message.data;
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

alter table "private"."account_work"
  add constraint "account_work_user_id_fkey" foreign key (user_id)
    references public.profiles(user_id) on delete cascade;

alter table "private"."handovers"
  add constraint "handovers_heir_id_fkey" foreign key (heir_id) references public.profiles(user_id)
    on delete set null;

alter table "private"."handovers"
  add constraint "handovers_user_id_fkey" foreign key (user_id) references public.profiles(user_id)
    on delete cascade;

alter table "private"."list_export_parts"
  add constraint "list_export_parts_export_id_fkey" foreign key (export_id)
    references private.list_exports(id) on delete cascade;

alter table "private"."list_taggings"
  add constraint "list_taggings_list_id_fkey" foreign key (list_id) references private.lists(id)
    on delete cascade;

alter table "private"."list_taggings"
  add constraint "list_taggings_user_id_fkey" foreign key (user_id)
    references public.profiles(user_id) on delete cascade;

alter table "private"."markings"
  add constraint "markings_unfinished_check"
    check ((unfinished = ANY (ARRAY['storing'::text, 'taking_back'::text])));

alter table "private"."messages"
  add constraint "messages_kind_check"
    check
    ((kind = ANY (ARRAY['email-change'::text, 'subscribe-again'::text, 'verification'::text,
    'password-reset'::text,
    'sign-in'::text,
    'welcome'::text,
    'newsletter'::text,
    'campaign-update'::text,
    'invitation'::text,
    'reminder'::text,
    'issue'::text,
    'quiz'::text,
    'answer'::text,
    'team-invitation'::text,
    'application-decision'::text,
    'press-inquiry'::text,
    'sending-paused'::text,
    'rsvp'::text, 'shift-reminder'::text, 'shift-thanks'::text, 'nightly-report'::text])));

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

alter table "private"."second_looks"
  add constraint "second_looks_looked_by_fkey" foreign key (looked_by)
    references public.profiles(user_id) on delete set null;

alter table "private"."second_looks"
  add constraint "second_looks_volunteer_id_fkey" foreign key (volunteer_id)
    references public.profiles(user_id) on delete cascade;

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

create view "private"."census_others" with (security_invoker=true) AS  SELECT id,
    NULL::uuid AS voter_id,
    NULL::text AS kind,
    door_id,
    NULLIF(precinct_id, private.no_id()) AS precinct_id,
    NULL::integer AS label_id,
    NULL::text AS city,
    NULL::text AS zip_code,
    NULL::point AS spot,
    (phone COLLATE "default") AS phone,
    NULL::jsonb AS phones,
    NULL::jsonb AS mailing_address,
    party,
    birth_year,
    sex,
    NULL::text AS status,
    NULL::date AS registered_on,
    NULL::text AS congressional,
    NULL::text AS state_senate,
    NULL::text AS state_house,
    NULL::jsonb AS votes,
    NULL::jsonb AS extras,
    ballot
   FROM private.census
  WHERE (door_id IS NULL);

create view "private"."contacts_with_staff" with (security_invoker=true) AS  SELECT supporter_contacts.id,
    supporter_contacts.supporter_id,
    supporter_contacts.precinct_id
   FROM (private.held_contacts
     JOIN public.supporter_contacts ON ((supporter_contacts.id = held_contacts.contact_id)))
  WHERE (NOT supporter_contacts.is_personal)
UNION ALL
 SELECT supporter_contacts.id,
    supporter_contacts.supporter_id,
    supporter_contacts.precinct_id
   FROM public.supporter_contacts
  WHERE ((supporter_contacts.supporter_id IS NULL) AND (supporter_contacts.archived_at IS NULL));

create view "private"."conversation_items" with (security_invoker=true) AS  SELECT 'replies'::text AS form,
    'reply'::text AS kind,
    id,
    received_at AS created_at,
    status,
    owner_id,
    ((status <> 'done'::text) OR (number IN ( SELECT replies.number
           FROM private.replies
          WHERE replies.is_unread))) AS is_waiting,
    jsonb_build_object('number', number, 'body', body, 'attachments', attachments, 'meaning', meaning, 'is_unread', private.has_unread_reply(number), 'people', private.people_with_number(number)) AS fields
   FROM private.latest_replies;

create view "private"."count_subjects" with (security_invoker=true) AS  SELECT 'contact'::text AS kind,
    supporter_contacts.id AS subject
   FROM public.supporter_contacts
UNION ALL
 SELECT 'household'::text AS kind,
    doors.id AS subject
   FROM private.doors
UNION ALL
 SELECT 'volunteer'::text AS kind,
    profiles.user_id AS subject
   FROM public.profiles
UNION ALL
 SELECT 'call'::text AS kind,
    calls.id AS subject
   FROM private.calls
  WHERE (calls.script_id IS NOT NULL)
UNION ALL
 SELECT 'entry'::text AS kind,
    records.id AS subject
   FROM private.records
  WHERE (records.kind <> ALL (ARRAY['voter'::text, 'contact'::text]));

create view "private"."exported_tables" with (security_invoker=true) AS  SELECT listed.name,
    listed.condition
   FROM ( VALUES ('private.voters'::text,'id = any (records)'::text), ('private.doors'::text,'id in (select door_id from private.voters where id = any (records))'::text), ('private.ballots'::text,'voter_id = any (records)'::text), ('private.rejected_ballots'::text,'voter_id = any (records)'::text), ('private.ballot_elections'::text,'id in (select election_id from private.ballots where voter_id = any (records))'::text), ('private.visits'::text,'id = any (visits)'::text), ('private.held_visits'::text,'voter_id = any (records)'::text), ('private.do_not_walk'::text,'visit_id = any (visits)'::text), ('private.door_follow_ups'::text,'id in (select private.follow_ups_asked_by(records, visits))'::text), ('private.errands'::text,'id in (select private.errands_asked_by(records, visits))'::text), ('private.errand_results'::text,'errand_id in (select private.errands_asked_by(records, visits))'::text), ('private.errand_routes'::text,'user_id = any (records)'::text), ('private.calls'::text,'id in (select call_id from private.called_people where record_id = any (records))'::text), ('private.called_people'::text,'record_id = any (records)'::text), ('private.waiting_work'::text,'about = any (records) or about in (select private.errands_asked_by(records, visits))'::text), ('public.profiles'::text,'user_id = any (records)'::text), ('public.activists'::text,'user_id = any (records)'::text), ('public.user_actions'::text,'user_id = any (records)'::text), ('public.user_quiz_attempts'::text,'user_id = any (records)'::text), ('public.referrals'::text,'referred_id in (select id from public.activists where user_id = any (records))'::text), ('public.precinct_captains'::text,'user_id = any (records)'::text), ('private.organizer_grants'::text,'user_id = any (records)'::text), ('private.weekly_goals'::text,'organizer_id = any (records)'::text), ('private.nightly_readers'::text,'user_id = any (records)'::text), ('public.precinct_captain_applications'::text,'user_id = any (records) and ground is null'::text), ('private.turf_assignments'::text,'user_id = any (records)'::text), ('private.bank_callers'::text,'user_id = any (records)'::text), ('private.call_sheets'::text,'user_id = any (records)'::text), ('private.second_looks'::text,'volunteer_id = any (records)'::text), ('private.arrivals'::text,'user_id = any (records)'::text), ('private.outings'::text,'user_id = any (records) or guest_id = any (records)'::text), ('private.devices'::text,'user_id = any (records)'::text), ('public.supporter_contacts'::text,'id = any (records)'::text), ('public.contact_history'::text,'contact_id = any (records)'::text), ('public.contact_interests'::text,'contact_id = any (records)'::text), ('public.contact_outreach'::text,'contact_id = any (records)'::text), ('private.contact_homes'::text,'contact_id = any (records)'::text), ('private.door_sign_ups'::text,'contact_id = any (records)'::text), ('private.friend_answers'::text,'contact_id = any (records) and (voter_id is null or private.lives_on(voter_id, ground))'::text), ('public.invitations'::text,'contact_id = any (records)'::text), ('private.second_signatures'::text,'user_id = any (records) or private.address_key(signature ->> ''email'') = any (keys)'::text), ('private.imported_people'::text,'id = any (records)'::text), ('private.guests'::text,'id = any (records)'::text), ('private.rsvps'::text,'record_id = any (records) and private.took_place_on(''shift'', id::text, ground)'::text), ('private.event_hosts'::text,'user_id = any (records)'::text), ('private.links'::text,'record_id = any (records)'::text), ('private.staff_notes'::text,'record_id = any (records)'::text), ('private.tags'::text,'record_id = any (records)'::text), ('private.support_reports'::text,'record_id = any (records)'::text), ('private.consent_ledger'::text,'record_id = any (records) or record_id is null and address = any (all_keys)'::text), ('private.messages'::text,'id = any (messages)'::text), ('private.answers'::text,'id = any (messages)'::text), ('private.replies'::text,'number = any (keys)'::text)) listed(name, condition)
UNION ALL
 SELECT (private.public_form_tables())::text AS name,
    'id = any (records)'::text AS condition;

create view "private"."firsthand_results" with (security_invoker=true) AS  SELECT visits.id,
    'doors'::text AS way,
    visits.visited_by AS volunteer_id,
    visits.visited_at AS made_at,
    visits.door_id,
    NULL::text AS number,
    visits.voter_id AS record_id,
    visits.support
   FROM (private.visits
     LEFT JOIN ( SELECT ((audit_log.details ->> 'turf_id'::text))::uuid AS turf_id,
            min(audit_log.done_at) AS printed_at
           FROM public.audit_log
          WHERE (audit_log.action = 'walk_sheet_printed'::text)
          GROUP BY ((audit_log.details ->> 'turf_id'::text))::uuid) sheet USING (turf_id))
  WHERE ((visits.amends IS NULL) AND (visits.visited_at < COALESCE(sheet.printed_at, 'infinity'::timestamp with time zone)) AND (visits.result <> 'inaccessible'::text))
UNION ALL
 SELECT calls.id,
    'calls'::text AS way,
    calls.called_by AS volunteer_id,
    calls.called_at AS made_at,
    NULL::uuid AS door_id,
    calls.number,
    calls.record_id,
    calls.support
   FROM private.calls
  WHERE (calls.result <> 'texted'::text);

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
 SELECT conversation_items.form,
    conversation_items.kind,
    conversation_items.id,
    conversation_items.created_at,
    conversation_items.status,
    conversation_items.owner_id,
    conversation_items.is_waiting,
    conversation_items.fields
   FROM private.conversation_items
UNION ALL
 SELECT rejection_items.form,
    rejection_items.kind,
    rejection_items.id,
    rejection_items.created_at,
    rejection_items.status,
    rejection_items.owner_id,
    rejection_items.is_waiting,
    rejection_items.fields
   FROM private.rejection_items
UNION ALL
 SELECT 'door_follow_ups'::text AS form,
    standing_follow_ups.kind,
    standing_follow_ups.id,
    standing_follow_ups.created_at,
    standing_follow_ups.status,
    standing_follow_ups.owner_id,
    (standing_follow_ups.status <> 'done'::text) AS is_waiting,
    private.describe_follow_up(standing_follow_ups.id) AS fields
   FROM private.standing_follow_ups;

create view "private"."open_suggestions" with (security_invoker=true) AS  SELECT DISTINCT ON (pair.low, pair.high) suggestion.record_id,
    suggestion.other_id,
    suggestion.score,
    suggestion.evidence,
    pair.low,
    pair.high
   FROM ((((private.suggestions suggestion
     LEFT JOIN private.links one ON ((one.record_id = suggestion.record_id)))
     LEFT JOIN private.links other ON ((other.record_id = suggestion.other_id)))
     CROSS JOIN LATERAL ( SELECT COALESCE(one.person_id, suggestion.record_id) AS ours,
            COALESCE(other.person_id, suggestion.other_id) AS theirs) persons)
     CROSS JOIN LATERAL ( SELECT LEAST(persons.ours, persons.theirs) AS low,
            GREATEST(persons.ours, persons.theirs) AS high) pair)
  WHERE ((persons.ours <> persons.theirs) AND (NOT ((EXISTS ( SELECT
           FROM private.voters
          WHERE (voters.id = persons.ours)
         OFFSET 0)) AND (EXISTS ( SELECT
           FROM private.voters
          WHERE (voters.id = persons.theirs)
         OFFSET 0)))) AND (NOT (EXISTS ( SELECT
           FROM private.different_persons apart
          WHERE ((apart.low = pair.low) AND (apart.high = pair.high))))) AND (NOT (EXISTS ( SELECT
           FROM public.supporter_contacts
          WHERE ((supporter_contacts.id = ANY (ARRAY[suggestion.record_id, suggestion.other_id])) AND (supporter_contacts.archived_at IS NOT NULL))))))
  ORDER BY pair.low, pair.high, suggestion.score DESC, suggestion.record_id, suggestion.other_id;

create or replace function private.suggestions_on (
  ground uuid[]
)
  returns SETOF private.open_suggestions
  language plpgsql
  stable
  set search_path to ''
  set jit to 'off'
  set random_page_cost to '1.1'
  AS $function$
begin
  if ground is null then
    return query table private.open_suggestions;
  else
    return query
    with waiting as materialized (table private.open_suggestions),
    half_on as materialized (
      select * from waiting where (low in (select private.those_on_ground(array(select low from waiting), ground))) is true
    )
    select * from half_on where (high in (select private.those_on_ground(array(select high from half_on), ground))) is true;
  end if;
end;
$function$;

create view "private"."organizers" with (security_invoker=true) AS  SELECT granted.user_id,
    array_agg(granted.county ORDER BY granted.county) FILTER (WHERE (granted.role = 'organizer'::text)) AS counties,
    bool_or((granted.role = 'exporter'::text)) AS can_export,
    bool_or((granted.role = 'writer'::text)) AS can_write,
    profiles.email_verified AS is_in_force
   FROM (private.organizer_grants granted
     JOIN public.profiles USING (user_id))
  GROUP BY granted.user_id, profiles.email_verified
 HAVING bool_or((granted.role = 'organizer'::text));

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
            record.kind,
            record.email,
            record.phone,
            record.city,
            record.zip_code,
            record.precinct_id,
            links.record_id
           FROM (private.links
             CROSS JOIN LATERAL ( SELECT records.id,
                    records.kind,
                    records.email,
                    records.phone,
                    records.city,
                    records.zip_code,
                    records.precinct_id,
                    records.created_at
                   FROM private.records
                  WHERE ((records.id = links.record_id) AND (records.kind <> 'voter'::text) AND (NOT records.is_archived) AND ((records.kind <> 'imported'::text) OR (num_nonnulls(records.name, records.email, records.phone) > 0)))
                 OFFSET 0) record)
          WHERE (NOT (EXISTS ( SELECT
                   FROM private.voters
                  WHERE ((voters.id = links.person_id) AND (voters.left_at IS NULL)))))
          ORDER BY links.person_id, (array_position(ARRAY['account'::text, 'contact'::text], record.kind)), record.created_at, record.id) linked;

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

create view "private"."permissions" with (security_invoker=true) AS  SELECT permission,
    roles
   FROM ( VALUES ('accounts.manage'::text,'{staff}'::text[]), ('accounts.read'::text,'{staff,organizer}'::text[]), ('audit_log.read'::text,'{staff}'::text[]), ('calls.manage'::text,'{staff,organizer}'::text[]), ('captains.manage'::text,'{staff}'::text[]), ('command_center.open'::text,'{staff,organizer}'::text[]), ('contacts.invite_shared'::text,'{staff,captain}'::text[]), ('contacts.manage'::text,'{staff,organizer}'::text[]), ('contacts.work_shared'::text,'{staff,organizer,captain}'::text[]), ('content.edit'::text,'{staff}'::text[]), ('doors.review'::text,'{staff,organizer}'::text[]), ('errands.manage'::text,'{staff,organizer}'::text[]), ('events.manage'::text,'{staff,organizer}'::text[]), ('events.organize'::text,'{staff,organizer,captain}'::text[]), ('figures.read'::text,'{staff,organizer}'::text[]), ('goals.edit'::text,'{staff}'::text[]), ('inbox.manage'::text,'{staff,organizer}'::text[]), ('lists.manage'::text,'{staff,organizer}'::text[]), ('messages.manage'::text,'{staff}'::text[]), ('messages.send'::text,'{staff,writer}'::text[]), ('people.erase'::text,'{staff}'::text[]), ('people.export'::text,'{staff,exporter}'::text[]), ('people.manage'::text,'{staff,organizer}'::text[]), ('people.read'::text,'{staff,organizer}'::text[]), ('precincts.manage'::text,'{staff,organizer,captain}'::text[]), ('quizzes.edit'::text,'{staff}'::text[]), ('scripts.edit'::text,'{staff}'::text[]), ('turf.manage'::text,'{staff,organizer,captain}'::text[]), ('voters.import'::text,'{staff}'::text[]), ('voters.read'::text,'{staff,organizer}'::text[])) listed(permission, roles);

create view "private"."precinct_figures" with (security_invoker=true) AS  SELECT precinct.id,
    precinct.pctid_txt,
    precinct.name,
    precinct.county,
    COALESCE(people.activists, (0)::bigint) AS activists,
    COALESCE(tally.contacts, (0)::bigint) AS contacts,
    COALESCE(tally.pending, (0)::bigint) AS pending,
    COALESCE(tally.joined, (0)::bigint) AS joined
   FROM ((public.precincts precinct
     LEFT JOIN private.precinct_activists people ON ((people.precinct_id = precinct.id)))
     LEFT JOIN ( SELECT counts_of.precinct_id,
            sum(counts_of.amount) AS contacts,
            sum(counts_of.amount) FILTER (WHERE (counts_of.state = 'invited'::text)) AS pending,
            sum(counts_of.amount) FILTER (WHERE (counts_of.state = 'joined'::text)) AS joined
           FROM private.counts_of('contacts'::text) counts_of(key, precinct_id, state, amount)
          GROUP BY counts_of.precinct_id) tally ON ((tally.precinct_id = precinct.id)));

create view "private"."quizzes_passed" with (security_invoker=true) AS  SELECT user_id,
    (count(DISTINCT quiz_id))::integer AS passed
   FROM public.user_quiz_attempts
  WHERE ((total_questions > 0) AND ((10 * score) >= (7 * total_questions)))
  GROUP BY user_id;

create view "private"."impact_scores" with (security_invoker=true) AS  SELECT user_id,
    contacts,
    joined,
    has_photo,
    quizzes_passed,
    recorded_points,
    doors_knocked,
    shifts_worked,
    calls_made,
    private.impact_score((contacts)::bigint, (joined)::bigint, has_photo, (quizzes_passed)::bigint, (recorded_points)::bigint, (doors_knocked)::bigint, (calls_made)::bigint, (shifts_worked)::bigint) AS score
   FROM ( SELECT profile.user_id,
            COALESCE(network.contacts, 0) AS contacts,
            COALESCE(network.joined, 0) AS joined,
            (profile.avatar_url IS NOT NULL) AS has_photo,
            COALESCE(learning.passed, 0) AS quizzes_passed,
            COALESCE(recorded.points, 0) AS recorded_points,
            COALESCE(field.doors, 0) AS doors_knocked,
            COALESCE(field.shifts, 0) AS shifts_worked,
            COALESCE(field.calls, 0) AS calls_made
           FROM ((((public.profiles profile
             LEFT JOIN ( SELECT supporter_contacts.supporter_id AS user_id,
                    (count(*))::integer AS contacts,
                    (count(*) FILTER (WHERE ((supporter_contacts.status = 'joined'::text) AND (supporter_contacts.joined_by IS NULL))))::integer AS joined
                   FROM public.supporter_contacts
                  WHERE (supporter_contacts.archived_at IS NULL)
                  GROUP BY supporter_contacts.supporter_id) network USING (user_id))
             LEFT JOIN private.quizzes_passed learning USING (user_id))
             LEFT JOIN ( SELECT user_actions.user_id,
                    (sum(user_actions.points_earned))::integer AS points
                   FROM public.user_actions
                  GROUP BY user_actions.user_id) recorded USING (user_id))
             LEFT JOIN private.readable_field_work() field(user_id, doors, shifts, calls) USING (user_id))) figures;

create view "private"."kept_scores" with (security_invoker=true) AS  SELECT profiles.user_id,
    (COALESCE(network.contacts, (0)::bigint))::integer AS contacts,
    private.impact_score(COALESCE(network.contacts, (0)::bigint), COALESCE(network.joined, (0)::bigint), (profiles.avatar_url IS NOT NULL), (COALESCE(quizzes_passed.passed, 0))::bigint, COALESCE(earned.recorded, (0)::bigint), COALESCE(earned.doors, (0)::bigint), COALESCE(earned.calls, (0)::bigint), COALESCE(worked.shifts, (0)::bigint)) AS score
   FROM ((((public.profiles
     LEFT JOIN ( SELECT (NULLIF(counts_of.key, ''::text))::uuid AS user_id,
            sum(counts_of.amount) AS contacts,
            sum(counts_of.amount) FILTER (WHERE (counts_of.state = 'joined'::text)) AS joined
           FROM private.counts_of('contacts by owner'::text) counts_of(key, precinct_id, state, amount)
          GROUP BY counts_of.key) network USING (user_id))
     LEFT JOIN ( SELECT (counts_of.key)::uuid AS user_id,
            sum(counts_of.amount) FILTER (WHERE (counts_of.state = 'recorded'::text)) AS recorded,
            sum(counts_of.amount) FILTER (WHERE (counts_of.state = 'doors'::text)) AS doors,
            sum(counts_of.amount) FILTER (WHERE (counts_of.state = 'calls'::text)) AS calls
           FROM private.counts_of('points'::text) counts_of(key, precinct_id, state, amount)
          GROUP BY counts_of.key) earned USING (user_id))
     LEFT JOIN private.quizzes_passed USING (user_id))
     LEFT JOIN ( SELECT counted_shifts.user_id,
            sum(counted_shifts.shifts) AS shifts
           FROM private.counted_shifts
          GROUP BY counted_shifts.user_id) worked USING (user_id));

create view "private"."searched_doors" with (security_invoker=true) AS  SELECT id,
    private.door_words(address_key, house_number, street, zip_code) AS words,
    precinct_id
   FROM private.doors;

create view "private"."searched_records" with (security_invoker=true) AS  SELECT profiles.user_id AS id,
    private.search_words(((profiles.first_name || ' '::text) || profiles.last_name), profiles.email, profiles.phone) AS words,
    private.home_precinct(profiles.user_id) AS precinct_id,
    profiles.email,
    profiles.phone
   FROM public.profiles
UNION ALL
 SELECT supporter_contacts.id,
    private.search_words(supporter_contacts.contact_name, supporter_contacts.contact_email, supporter_contacts.contact_phone_number, supporter_contacts.address, supporter_contacts.city, supporter_contacts.zip_code) AS words,
    supporter_contacts.precinct_id,
    supporter_contacts.contact_email AS email,
    supporter_contacts.contact_phone_number AS phone
   FROM public.supporter_contacts
UNION ALL
 SELECT leads.id,
    private.search_words(((leads.first_name || ' '::text) || leads.last_name), leads.email, leads.phone, leads.street_address, leads.city, leads.zip_code) AS words,
    NULL::uuid AS precinct_id,
    leads.email,
    leads.phone
   FROM public.leads
UNION ALL
 SELECT issue_petitions.id,
    private.search_words(issue_petitions.name, issue_petitions.email, issue_petitions.phone, issue_petitions.address, NULL::text, issue_petitions.zip_code) AS words,
    NULL::uuid AS precinct_id,
    issue_petitions.email,
    issue_petitions.phone
   FROM public.issue_petitions
UNION ALL
 SELECT volunteer_requests.id,
    private.search_words(((volunteer_requests.first_name || ' '::text) || volunteer_requests.last_name), volunteer_requests.email, volunteer_requests.phone, volunteer_requests.address) AS words,
    NULL::uuid AS precinct_id,
    volunteer_requests.email,
    volunteer_requests.phone
   FROM public.volunteer_requests
UNION ALL
 SELECT business_card_contacts.id,
    private.search_words(((business_card_contacts.first_name || ' '::text) || business_card_contacts.last_name), business_card_contacts.email, business_card_contacts.phone) AS words,
    NULL::uuid AS precinct_id,
    business_card_contacts.email,
    business_card_contacts.phone
   FROM public.business_card_contacts
UNION ALL
 SELECT contact_messages.id,
    private.search_words(contact_messages.name, contact_messages.email, contact_messages.phone) AS words,
    NULL::uuid AS precinct_id,
    contact_messages.email,
    contact_messages.phone
   FROM public.contact_messages
UNION ALL
 SELECT media_contacts.id,
    private.search_words(media_contacts.name, media_contacts.email, media_contacts.phone) AS words,
    NULL::uuid AS precinct_id,
    media_contacts.email,
    media_contacts.phone
   FROM public.media_contacts
UNION ALL
 SELECT subscriptions.id,
    private.search_words(NULL::text, subscriptions.email, NULL::text) AS words,
    NULL::uuid AS precinct_id,
    subscriptions.email,
    NULL::text AS phone
   FROM public.subscriptions
UNION ALL
 SELECT imported_people.id,
    private.search_words(imported_people.name, imported_people.email, imported_people.phone, imported_people.address, imported_people.city, imported_people.zip_code) AS words,
    NULL::uuid AS precinct_id,
    imported_people.email,
    imported_people.phone
   FROM private.imported_people
UNION ALL
 SELECT guests.id,
    private.search_words(guests.name, guests.email, guests.phone) AS words,
    NULL::uuid AS precinct_id,
    guests.email,
    guests.phone
   FROM private.guests;

create view "private"."shift_places" with (security_invoker=true) AS  SELECT COALESCE(links.person_id, rsvps.record_id) AS person_id,
    rsvps.record_id,
    rsvps.shift_id,
    shift.event_id,
    event.precinct_id,
    shift.starts_at,
    LEAST(rsvps.asked_at, shift.starts_at) AS asked_at,
    LEAST(shift.starts_at, rsvps.attendance_at) AS came_at,
        CASE
            WHEN (rsvps.attendance = 'attended'::text) THEN 'attended'::text
            WHEN (rsvps.status = 'waiting'::text) THEN 'waiting'::text
            WHEN ((shift.ends_at > now()) AND ((rsvps.attendance IS NULL) OR (shift.starts_at > now()))) THEN 'booked'::text
            ELSE rsvps.attendance
        END AS standing
   FROM (((private.rsvps
     JOIN private.shifts shift ON ((shift.id = rsvps.shift_id)))
     JOIN public.events event ON ((event.id = shift.event_id)))
     LEFT JOIN private.links USING (record_id))
  WHERE ((rsvps.attendance = 'attended'::text) OR ((rsvps.status <> 'cancelled'::text) AND (shift.cancelled_at IS NULL) AND (event.cancelled_at IS NULL)));

create view "private"."sorting_names" with (security_invoker=true) AS  SELECT voters.id,
    lower((voters.last_name COLLATE "C")) AS last_name,
    lower((voters.first_name COLLATE "C")) AS first_name
   FROM private.voters
  WHERE (voters.left_at IS NULL)
UNION ALL
 SELECT records.id,
    lower((split_part(btrim(records.name), ' '::text, '-1'::integer) COLLATE "C")) AS last_name,
    lower((records.name COLLATE "C")) AS first_name
   FROM private.records
  WHERE (records.kind <> 'voter'::text);

create view "private"."standing_calls" with (security_invoker=true) AS  SELECT record_id,
    id,
    result,
    called_at
   FROM private.record_calls
  WHERE ((result <> 'texted'::text) AND (lifted_at IS NULL));

create view "private"."typed_addresses" with (security_invoker=true) AS  SELECT volunteer_requests.id,
    volunteer_requests.address
   FROM public.volunteer_requests
UNION ALL
 SELECT issue_petitions.id,
    concat_ws(', '::text, issue_petitions.address, issue_petitions.zip_code) AS address
   FROM public.issue_petitions
UNION ALL
 SELECT leads.id,
    concat_ws(', '::text, leads.street_address, leads.city, leads.zip_code) AS address
   FROM public.leads;

create view "private"."typed_by_organizers" with (security_invoker=true) AS  SELECT supporter_contacts.id AS record_id
   FROM public.supporter_contacts
  WHERE (supporter_contacts.supporter_id IN ( SELECT organizer_grants.user_id
           FROM private.organizer_grants))
UNION ALL
 SELECT contact_history.contact_id AS record_id
   FROM public.contact_history
  WHERE ((contact_history.changed_by IN ( SELECT organizer_grants.user_id
           FROM private.organizer_grants)) AND (contact_history.field = ANY (ARRAY['contact_email'::text, 'contact_phone_number'::text])))
UNION ALL
 SELECT rsvps.guest_id AS record_id
   FROM private.rsvps
  WHERE ((rsvps.guest_id IS NOT NULL) AND (rsvps.source <> 'site'::text));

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

create index calls_called_at_idx on private.calls using btree (called_at)
  where (result = 'texted'::text);

create index census_door_id_idx on private.census using btree (door_id)
  where (door_id is not null);

create index census_left_idx on private.census using btree ("left"(last_name, 20));

create index census_phone_idx on private.census using btree (phone)
  where (phone is not null);

create index census_precinct_id_idx on private.census using btree (precinct_id);

create index counted_subject_idx on private.counted using btree (subject);

create index second_looks_looked_by_idx on private.second_looks using btree (looked_by);

create index tallies_key_dimension_span_idx on private.tallies using btree (key, dimension, span);

create index turf_doors_cut_in_idx on private.turf_doors using btree (cut_in);

create index work_marks_kind_idx on private.work_marks using btree (kind)
  where (kind = 'all'::text);

create index work_precinct_id_idx on private.work using btree (precinct_id);

create index work_source_id_idx on private.work using btree (source_id);

create index work_subject_idx on private.work using btree (subject);

create index work_volunteer_id_idx on private.work using btree (volunteer_id);

create index contacts_by_activity on public.supporter_contacts
  using btree (precinct_id, GREATEST(created_at, invited_at, last_reminded_at, last_outreach_at))
  where ((archived_at is null) AND (precinct_id is not null));

create index supporter_contacts_created_at_supporter_id_precinct_id_idx on public.supporter_contacts
  using btree (created_at) include (supporter_id, precinct_id)
  where is_personal;

create index supporter_contacts_supporter_id_idx on public.supporter_contacts
  using btree (supporter_id)
  where is_personal;

create trigger resend_friends
  after insert or update of removed_at on private.bank_callers
  for each row
  execute function private.resend_friends_of_volunteer();

create trigger mark_work
  after update of record_ids on private.call_lines
  for each row
  execute function private.mark_own_work('call');

create trigger mark_points
  after update of user_id, taken_at on private.call_sheets
  for each row
  execute function private.mark_work('volunteer', 'user_id');

create trigger mark_work
  after insert or delete or update on private.called_people
  for each row
  execute function private.mark_work('call', 'call_id', 'person', 'record_id');

create trigger mark_entry
  after update of result, record_id, called_at, lifted_at on private.calls
  for each row
  execute function private.mark_people_called();

create trigger mark_work
  after insert or delete or update of line_id,
    bank_id,
    turf_door_id,
    record_id,
    result, support, script_id, called_by, called_at, number, received_at, answers on private.calls
  for each row
  execute function
    private.mark_work('call', 'id', 'call', 'line_id', 'call', 'turf_door_id', 'person',
    'record_id', 'volunteer', 'called_by');

create trigger hold_errand
  before delete or update of about on private.door_follow_ups
  for each row
  execute function private.hold_errand();

create trigger mark_count
  after insert or delete or update of is_not_found on private.door_lookups
  for each row
  execute function private.mark_household();

create trigger mark_count
  after update of located_by, label_id on private.doors
  for each row
  when
    (((old.located_by IS DISTINCT FROM new.located_by) OR (old.label_id IS DISTINCT FROM
    new.label_id)))
  execute function private.mark_own_work('household');

create trigger mark_lost_count
  after delete on private.doors
  for each row
  execute function private.mark_own_work('household');

create trigger mark_new_count
  after insert on private.doors referencing NEW table as added
  for each STATEMENT
  execute function private.mark_new_households();

create trigger mark_work
  after update on private.doors
  for each row
  when ((old.precinct_id IS DISTINCT FROM new.precinct_id))
  execute function private.mark_own_work('home');

create trigger hold_follow_up
  before delete on private.follow_up_calls
  for each row
  execute function private.hold_follow_up();

create trigger hold_follow_up
  before delete on private.follow_up_reports
  for each row
  execute function private.hold_follow_up();

create trigger note_change
  after delete or update of contact_id,
    answered_by,
    answer,
    voter_id,
    name, town, age, is_linked, was_ever_confirmed, support, had_number on private.friend_answers
  for each row
  execute function private.note_change('contact_id');

create trigger mark_entry
  after insert or update of name, phone on private.guests
  for each row
  execute function private.mark_own_work('entry');

create trigger mark_lost_work
  after delete on private.guests
  for each row
  execute function private.mark_own_work('person');

create trigger mark_entry
  after insert or update of name, phone on private.imported_people
  for each row
  execute function private.mark_own_work('entry');

create trigger mark_new_work
  after insert on private.imported_people
  for each row
  when ((new.support IS NOT NULL))
  execute function private.mark_own_work('person');

create trigger mark_work
  after delete or update of support, is_deceased, name, email, phone on private.imported_people
  for each row
  execute function private.mark_own_work('person');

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

create trigger release_inbox_items
  after delete on private.organizer_grants
  for each row
  when ((old.role = 'organizer'::text))
  execute function private.release_inbox_items();

create trigger mark_work
  after insert or delete or update of shift_id,
    guest_id, user_id, status, marks, attendance, attendance_at on private.rsvps
  for each row
  execute function private.mark_work('shift', 'shift_id');

create trigger mark_work
  after update of event_id, starts_at on private.shifts
  for each row
  execute function private.mark_own_work('shift');

create trigger mark_work
  after insert or delete or update on private.support_reports
  for each row
  execute function private.mark_work('person', 'record_id');

create trigger mark_points
  after insert or delete or update of turf_id, user_id, assigned_at on private.turf_assignments
  for each row
  execute function private.mark_work('volunteer', 'user_id');

create trigger resend_friends
  after insert on private.turf_assignments
  for each row
  execute function private.resend_friends_of_volunteer();

create trigger mark_count
  after update of turf_id, door_id, "position", cut_in on private.turf_doors
  for each row
  when
    (((old.turf_id IS DISTINCT FROM new.turf_id) OR (old.door_id <> new.door_id) OR (old.is_added <>
    new.is_added) OR (old.cut_in IS DISTINCT FROM new.cut_in)))
  execute function private.mark_household();

create trigger mark_lost_count
  after delete on private.turf_doors
  for each row
  execute function private.mark_household();

create trigger mark_new_count
  after insert on private.turf_doors referencing NEW table as added
  for each STATEMENT
  execute function private.mark_new_households();

create trigger mark_work
  after update of door_id on private.turf_doors
  for each row
  when ((old.door_id <> new.door_id))
  execute function private.mark_own_work('call');

create trigger mark_work
  after insert or delete or update of turf_id,
    door_id,
    voter_id,
    result,
    support,
    script_id,
    visited_by,
    visited_at, is_unlisted, amends, turf_door_id, received_at, answers on private.visits
  for each row
  execute function
    private.mark_work('door', 'door_id', 'person', 'voter_id', 'volunteer', 'visited_by');

create trigger mark_count
  after update of door_id, left_at, ballot on private.voters
  for each row
  when
    (((old.door_id <> new.door_id) OR (old.left_at IS DISTINCT FROM new.left_at) OR ((old.ballot IS
    DISTINCT FROM 'returned'::text) <> (new.ballot IS DISTINCT FROM 'returned'::text))))
  execute function private.mark_household();

create trigger mark_entry
  after update of party, birth_year, sex, ballot, phone, first_name, last_name on private.voters
  for each row
  when
    (((old.party IS DISTINCT FROM new.party) OR (old.birth_year IS DISTINCT FROM new.birth_year) OR
    (old.sex IS DISTINCT FROM new.sex) OR (old.ballot IS DISTINCT FROM new.ballot) OR
    (old.phone IS DISTINCT FROM new.phone) OR (old.first_name <> new.first_name) OR
    (old.last_name <> new.last_name)))
  execute function private.mark_own_work('entry');

create trigger mark_lost_count
  after delete on private.voters
  for each row
  execute function private.mark_household();

create trigger mark_lost_work
  after delete on private.voters
  for each row
  execute function private.mark_own_work('person');

create trigger mark_new_count
  after insert on private.voters referencing NEW table as added
  for each STATEMENT
  execute function private.mark_new_households();

create trigger mark_work
  after update of door_id, left_at on private.voters
  for each row
  when (((old.door_id <> new.door_id) OR (old.left_at IS DISTINCT FROM new.left_at)))
  execute function private.mark_own_work('person');

create trigger mark_entry
  after insert on public.activists
  for each row
  execute function private.mark_work('entry', 'user_id');

create trigger mark_work
  after delete or update of precinct_id, city, zip_code on public.activists
  for each row
  execute function private.mark_work('person', 'user_id');

create trigger mark_entry
  after insert or update of first_name, last_name, phone on public.business_card_contacts
  for each row
  execute function private.mark_own_work('entry');

create trigger mark_lost_work
  after delete on public.business_card_contacts
  for each row
  execute function private.mark_own_work('person');

create trigger mark_entry
  after insert or update of name, phone on public.contact_messages
  for each row
  execute function private.mark_own_work('entry');

create trigger mark_lost_work
  after delete on public.contact_messages
  for each row
  execute function private.mark_own_work('person');

create trigger mark_work
  after update of precinct_id on public.events
  for each row
  when ((old.precinct_id IS DISTINCT FROM new.precinct_id))
  execute function private.mark_own_work('event');

create trigger queue_invitations
  after insert on public.invitations referencing NEW table as added
  for each STATEMENT
  execute function private.queue_invitations();

create trigger mark_entry
  after insert or update of name, phone on public.issue_petitions
  for each row
  execute function private.mark_own_work('entry');

create trigger mark_lost_work
  after delete on public.issue_petitions
  for each row
  execute function private.mark_own_work('person');

create trigger mark_entry
  after insert or update of first_name, last_name, phone on public.leads
  for each row
  execute function private.mark_own_work('entry');

create trigger mark_lost_work
  after delete on public.leads
  for each row
  execute function private.mark_own_work('person');

create trigger mark_entry
  after insert or update of name, phone on public.media_contacts
  for each row
  execute function private.mark_own_work('entry');

create trigger mark_lost_work
  after delete on public.media_contacts
  for each row
  execute function private.mark_own_work('person');

create trigger mark_all_work
  after update of county on public.precincts
  for each row
  when ((old.county <> new.county))
  execute function private.mark_all_work();

create trigger mark_entry
  after insert or update of first_name, last_name, phone on public.profiles
  for each row
  execute function private.mark_work('entry', 'user_id');

create trigger mark_entry
  after insert on public.subscriptions
  for each row
  execute function private.mark_own_work('entry');

create trigger mark_lost_work
  after delete on public.subscriptions
  for each row
  execute function private.mark_own_work('person');

create trigger mark_count
  after update of status, joined_by, event_id, contact_email on public.supporter_contacts
  for each row
  execute function private.mark_own_work('contact');

create trigger mark_entry
  after update of contact_name, contact_phone_number on public.supporter_contacts
  for each row
  when
    (((old.contact_name IS DISTINCT FROM new.contact_name) OR (old.contact_phone_number IS DISTINCT
    FROM new.contact_phone_number)))
  execute function private.mark_own_work('entry');

create trigger mark_lost_work
  after delete on public.supporter_contacts
  for each row
  execute function private.mark_own_work('person');

create trigger mark_new_work
  after insert on public.supporter_contacts referencing NEW table as added
  for each STATEMENT
  execute function private.mark_new_contacts();

create trigger mark_work
  after update on public.supporter_contacts
  for each row
  when
    (((old.supporter_id IS DISTINCT FROM new.supporter_id) OR (old.is_personal <> new.is_personal)
    OR (old.precinct_id IS DISTINCT FROM new.precinct_id) OR (old.created_at <> new.created_at) OR
    (old.archived_at IS DISTINCT FROM new.archived_at)))
  execute function private.mark_own_work('person');

create trigger move_contact_alone
  before update of precinct_id, address, city, zip_code on public.supporter_contacts
  for each row
  when ((CURRENT_USER = 'authenticated'::name))
  execute function private.move_contact_alone();

create trigger mark_points
  after insert or delete or update of user_id, points_earned on public.user_actions
  for each row
  execute function private.mark_work('volunteer', 'user_id');

create trigger hold_errand
  before delete on public.volunteer_requests
  for each row
  execute function private.hold_errand();

create trigger mark_entry
  after insert or update of first_name, last_name, phone on public.volunteer_requests
  for each row
  execute function private.mark_own_work('entry');

create trigger mark_lost_work
  after delete on public.volunteer_requests
  for each row
  execute function private.mark_own_work('person');

create policy "people read their own activist record, and staff read all" on "public"."activists"
  for select
  to "authenticated"
  using
    (((user_id = ( select auth.uid() as uid)) or ( select private.can('accounts.read'::text) as can)
    or (user_id in ( select accounts_in_own_counties.user_id
   from private.accounts_in_own_counties() accounts_in_own_counties(user_id, activist_id)))));

create policy "an invitation's words are for its sender and for staff" on "public"."invitations"
  for select
  to "authenticated"
  using
    (((invited_by = ( select auth.uid() as uid)) or ( select private.can('contacts.manage'::text) as
    can) or (contact_id in ( select private.invited_in_own_counties() as invited_in_own_counties))));

create policy "people e-mail the contacts they can reach, as befits each" on "public"."invitations"
  for insert
  to "authenticated"
  with check (((invited_by = ( SELECT auth.uid() AS uid)) AND (EXISTS ( SELECT
   FROM public.supporter_contacts contact
  WHERE
    ((contact.id = invitations.contact_id) AND (private.contact_obstacle(contact.*,
    invitations.kind) IS NULL) AND private.may_write_to(contact.*))))));

create policy "staff create campaigns in their own name" on "public"."precinct_invite_campaigns"
  for insert
  to "authenticated"
  with
    check
    (((created_by = ( SELECT auth.uid() AS uid)) AND (( SELECT private.can('messages.send'::text) AS
    can) OR
    (target_counties <@ ( SELECT private.granted_counties('messages.send'::text) AS
    granted_counties)))));

create policy "staff end and reopen campaigns" on "public"."precinct_invite_campaigns"
  for update
  to "authenticated"
  using
    ((( select private.can('messages.send'::text) as can) or (target_counties <@ ( select
    private.granted_counties('messages.send'::text) as granted_counties))));

create policy "staff read campaigns" on "public"."precinct_invite_campaigns"
  for select
  to "authenticated"
  using
    ((( select private.can('messages.send'::text) as can) or (target_counties <@ ( select
    private.granted_counties('messages.send'::text) as granted_counties))));

create policy "people read their own profile, and staff read all" on "public"."profiles"
  for select
  to "authenticated"
  using
    (((user_id = ( select auth.uid() as uid)) or ( select private.can('accounts.read'::text) as can)
    or (user_id in ( select accounts_in_own_counties.user_id
   from private.accounts_in_own_counties() accounts_in_own_counties(user_id, activist_id)))));

create policy "people read the referrals that they made, and staff read all" on "public"."referrals"
  for select
  to "authenticated"
  using (((referrer_id = ( select activists.id
   from public.activists
  where (activists.user_id = ( select auth.uid() as uid)))) or
    ( select private.can('accounts.read'::text) as can) or
    ((referrer_id in ( select accounts_in_own_counties.activist_id
   from private.accounts_in_own_counties() accounts_in_own_counties(user_id, activist_id))) AND
     (referred_id in ( select accounts_in_own_counties.activist_id
   from private.accounts_in_own_counties() accounts_in_own_counties(user_id, activist_id))))));

create policy "a deleted account's personal contacts are nobody's to read"
  on "public"."supporter_contacts"
  as restrictive
  for select
  to "authenticated"
  using
    (((not is_personal) or (supporter_id is null) or (supporter_id <> all (( select
    private.closing_accounts() as closing_accounts)::uuid[]))));

create policy "captains and staff change the contacts that they read"
  on "public"."supporter_contacts"
  for update
  to "authenticated"
  using
    (((archived_at is null) AND (((precinct_id = ANY (( select
    private.granted_precincts('contacts.work_shared'::text) as granted_precincts)::uuid[])) AND
    is_open_to_captain) or ( select private.can('contacts.manage'::text) as can) or
    (precinct_id = ANY (( select private.granted_precincts('contacts.manage'::text) as
    granted_precincts)::uuid[])))));

create policy "supporters read their own contacts, and staff read all"
  on "public"."supporter_contacts"
  for select
  to "authenticated"
  using
    ((((supporter_id = ( select auth.uid() as uid)) AND (archived_at is null)) or ( select
    private.can('contacts.manage'::text) as can) or
    (precinct_id = ANY (( select private.granted_precincts('contacts.manage'::text) as
    granted_precincts)::uuid[]))));

create policy "people read their own attempts, and staff read all" on "public"."user_quiz_attempts"
  for select
  to "authenticated"
  using
    (((user_id = ( select auth.uid() as uid)) or ( select private.can('accounts.read'::text) as can)
    or (user_id in ( select accounts_in_own_counties.user_id
   from private.accounts_in_own_counties() accounts_in_own_counties(user_id, activist_id)))));

revoke all on function "mutations"."call_stop_v1"(jsonb, timestamp with time zone) from public;

grant execute
  on function "mutations"."call_stop_v1"(jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "private"."accounts_in_own_counties"() from public;

grant execute on function "private"."accounts_in_own_counties"() to "authenticated";

revoke all on function "private"."accounts_on"(uuid[]) from public;

revoke all on function "private"."address_of_record"(uuid) from public;

revoke all on function "private"."addresses_on"(uuid[], uuid[]) from public;

revoke all on function "private"."after_street"(text, private.doors) from public;

revoke all on function "private"."apply_changes"(private.work[]) from public;

revoke all on function "private"."asked_filter"(jsonb, text[]) from public;

revoke all on function "private"."audience_of"(uuid, text[]) from public;

revoke all on function "private"."audience_to_invite"(uuid, uuid, text[]) from public;

revoke all on function "private"."begin_goal_change"() from public;

revoke all on function "private"."bulk_audience"(uuid[], text) from public;

revoke all on function "private"."census_afresh"(uuid[]) from public;

revoke all on function "private"."census_breakdown"(private.census_reading, integer) from public;

revoke all on function "private"."census_changes"(uuid[]) from public;

revoke all on function "private"."census_counts"(private.census_reading) from public;

revoke all
  on function "private"."census_page"(private.census_reading, uuid[], integer, integer)
  from public;

revoke all on function "private"."census_parts"(private.census_reading, text[]) from public;

revoke all on function "private"."census_sum_changes"(uuid[], private.census[]) from public;

revoke all on function "private"."census_sums_of"(private.census[]) from public;

revoke all on function "private"."changes_for"(private.work_marks[]) from public;

revoke all on function "private"."check_account_is_on"(uuid, uuid[]) from public;

revoke all on function "private"."check_list_and_its_users"(uuid, text[]) from public;

revoke all on function "private"."check_pair_is_on"(uuid, uuid, uuid[]) from public;

revoke all on function "private"."checked_scope"(jsonb, uuid[]) from public;

revoke all on function "private"."choose_invitees"(text, uuid[], text) from public;

revoke all on function "private"."close_account"(uuid) from public;

revoke all on function "private"."closing_accounts"() from public;

grant execute on function "private"."closing_accounts"() to "authenticated";

revoke all on function "private"."confined"(jsonb, text[]) from public;

revoke all
  on function "private"."contacts_added_since"(timestamp with time zone, uuid[])
  from public;

revoke all on function "private"."contacts_in_a_step"() from public;

revoke all on function "private"."contacts_left"(uuid) from public;

revoke all on function "private"."conversation_gists"() from public;

revoke all on function "private"."count_afresh"(text, uuid[], text) from public;

revoke all on function "private"."count_answers"(uuid[], text) from public;

revoke all on function "private"."count_changes"(text, uuid[]) from public;

revoke all on function "private"."count_contacts"(text, uuid[]) from public;

revoke all on function "private"."count_doors"(uuid[]) from public;

revoke all on function "private"."count_knocks"(uuid[]) from public;

revoke all on function "private"."count_points"(uuid[]) from public;

revoke all on function "private"."count_quiet_phones"(private.report_scope) from public;

revoke all on function "private"."count_ratings"(uuid[]) from public;

revoke all on function "private"."count_supporters"(uuid[]) from public;

revoke all on function "private"."count_turf_doors"(uuid[]) from public;

revoke all on function "private"."count_voters"(uuid[]) from public;

revoke all on function "private"."count_work"(private.report_scope, text) from public;

revoke all on function "private"."counties_of_caller"(text) from public;

revoke all on function "private"."counties_on"(text[], uuid[]) from public;

revoke all on function "private"."counties_reported_to"(uuid) from public;

revoke all on function "private"."counts_of"(text, text) from public;

revoke all on function "private"."cut_rows"(private.report_scope, text) from public;

revoke all on function "private"."days_worked"(date, uuid[], private.work[]) from public;

revoke all on function "private"."deeds_at_doors"(uuid[], text) from public;

revoke all on function "private"."deeds_of_signing_up"(uuid[]) from public;

revoke all on function "private"."deeds_of_support"(uuid[]) from public;

revoke all on function "private"."deeds_on_calls"(uuid[], text) from public;

revoke all on function "private"."deeds_on_shifts"(uuid[]) from public;

revoke all on function "private"."describe_side"(uuid, uuid[]) from public;

revoke all on function "private"."doors_as_people"(uuid[]) from public;

revoke all on function "private"."due_nightly_reports"(timestamp with time zone) from public;

revoke all on function "private"."empty_account"(uuid) from public;

revoke all on function "private"."end_announcement"(uuid) from public;

revoke all on function "private"."end_bulk_send"(uuid) from public;

revoke all
  on function "private"."errand_to_join"(private.errands, private.doors, text, uuid[])
  from public;

revoke all on function "private"."fields_on"(text, uuid, jsonb, uuid[]) from public;

revoke all on function "private"."figure_choices"(text[]) from public;

revoke all on function "private"."figures_of"(jsonb) from public;

revoke all on function "private"."fill_bank"(private.phone_banks, integer) from public;

revoke all on function "private"."find_people"(text, integer, uuid[]) from public;

revoke all on function "private"."fold_census"(private.work_marks[]) from public;

revoke all on function "private"."fold_counts"(private.work_marks[]) from public;

revoke all on function "private"."follow_up_askers"(uuid) from public;

revoke all on function "private"."follow_up_gist"(uuid) from public;

revoke all on function "private"."forget_export_keys"(uuid[]) from public;

revoke all on function "private"."goals_for"(uuid, text[]) from public;

revoke all on function "private"."grains_of"(private.work) from public;

revoke all on function "private"."granted_counties"(text) from public;

grant execute on function "private"."granted_counties"(text) to "authenticated";

revoke all on function "private"."ground_asked"(jsonb) from public;

revoke all on function "private"."ground_of"(uuid, text) from public;

revoke all on function "private"."hand_over_some"(uuid, integer) from public;

revoke all on function "private"."held_visits_on"(uuid[]) from public;

revoke all on function "private"."hold_contacts"(uuid[]) from public;

revoke all on function "private"."hold_errand"() from public;

revoke all on function "private"."hold_follow_up"() from public;

revoke all on function "private"."hold_some"(uuid, integer, boolean) from public;

revoke all on function "private"."home_precinct"(uuid) from public;

revoke all on function "private"."home_record"(uuid[]) from public;

revoke all on function "private"."household_of"(uuid, uuid[]) from public;

revoke all
  on function
    "private"."impact_score"(bigint, bigint, boolean, bigint, bigint, bigint, bigint, bigint)
  from public;

grant execute
  on function
    "private"."impact_score"(bigint, bigint, boolean, bigint, bigint, bigint, bigint, bigint)
  to "authenticated";

revoke all on function "private"."inbox_item"(text, uuid, uuid[]) from public;

revoke all
  on function "private"."inbox_matching"(text, text, text, text, text[], uuid[])
  from public;

revoke all on function "private"."invited_in_own_counties"() from public;

grant execute on function "private"."invited_in_own_counties"() to "authenticated";

revoke all on function "private"."is_address_of"(text, private.doors) from public;

revoke all on function "private"."is_address_on"(text, uuid[]) from public;

revoke all on function "private"."is_being_handed_over"(uuid) from public;

grant execute on function "private"."is_being_handed_over"(uuid) to "authenticated";

revoke all on function "private"."is_errand_on"(uuid, uuid[]) from public;

revoke all on function "private"."is_goal"(jsonb) from public;

revoke all
  on function "private"."is_in_scope"(private.report_scope, text, uuid, uuid, uuid, uuid)
  from public;

revoke all on function "private"."is_item_on"(text, uuid, uuid[]) from public;

revoke all on function "private"."is_number_proven"(jsonb) from public;

revoke all on function "private"."is_on_ground"(uuid, uuid[]) from public;

grant execute on function "private"."is_on_ground"(uuid, uuid[]) to "authenticated";

revoke all on function "private"."is_route_on"(uuid, uuid[]) from public;

revoke all on function "private"."is_seen_from"(text[], text[]) from public;

revoke all on function "private"."is_typed_address_on"(text, uuid[]) from public;

revoke all on function "private"."is_wholly_of"(uuid, uuid[]) from public;

revoke all on function "private"."is_within"(text[], text[]) from public;

revoke all on function "private"."item_counties"(text, uuid) from public;

revoke all on function "private"."kept_figures"() from public;

revoke all on function "private"."kept_to"(jsonb, text[]) from public;

revoke all on function "private"."kept_turnout"() from public;

revoke all on function "private"."key_for"(text, uuid, uuid, uuid, uuid) from public;

revoke all on function "private"."known_counties"(text[]) from public;

revoke all on function "private"."latest"(text, jsonb) from public;

revoke all on function "private"."latest_afresh"(text, uuid[]) from public;

revoke all on function "private"."latest_is_chosen"(text, text) from public;

revoke all on function "private"."leave_ballots_to_settle"() from public;

revoke all on function "private"."likely_doors"(uuid, text, uuid[]) from public;

revoke all on function "private"."linked_door"(uuid) from public;

revoke all on function "private"."linked_within"(uuid[]) from public;

revoke all on function "private"."list_ids"(jsonb) from public;

revoke all on function "private"."list_query"(jsonb, text) from public;

revoke all on function "private"."list_seen_from"(uuid, text[]) from public;

revoke all on function "private"."lists_seen_from"(text[], uuid[]) from public;

revoke all on function "private"."lives_in"(uuid, text[]) from public;

revoke all on function "private"."lives_on"(uuid, uuid[]) from public;

revoke all on function "private"."lock_contacts"(uuid[], uuid[]) from public;

revoke all on function "private"."mark_all_work"() from public;

revoke all on function "private"."mark_household"() from public;

revoke all on function "private"."mark_new_contacts"() from public;

revoke all on function "private"."mark_new_households"() from public;

revoke all on function "private"."mark_own_work"() from public;

revoke all on function "private"."mark_people_called"() from public;

revoke all on function "private"."mark_work"() from public;

revoke all on function "private"."marked"(private.work_marks[], text) from public;

revoke all on function "private"."may_enlist"(uuid, uuid) from public;

revoke all on function "private"."may_own_item"(uuid, text, uuid) from public;

revoke all on function "private"."may_write_to"(public.supporter_contacts) from public;

grant execute on function "private"."may_write_to"(public.supporter_contacts) to "authenticated";

revoke all on function "private"."monday_of"(date) from public;

revoke all on function "private"."move_contact_alone"() from public;

revoke all on function "private"."names_town"(text) from public;

revoke all on function "private"."names_unseen_list"(jsonb, text[]) from public;

revoke all on function "private"."night_begins"(date) from public;

revoke all on function "private"."night_of"(timestamp with time zone) from public;

revoke all on function "private"."nightly_report"(uuid, date) from public;

revoke all on function "private"."nightly_report_obstacle"(private.messages) from public;

revoke all on function "private"."no_id"() from public;

revoke all on function "private"."not_current_voters"(uuid[]) from public;

revoke all on function "private"."note_export_parts"(uuid, jsonb, text, integer) from public;

revoke all on function "private"."oddities"(uuid[]) from public;

revoke all on function "private"."open_residents"(tsquery, tsquery, uuid[]) from public;

revoke all on function "private"."organizer_ground"() from public;

revoke all on function "private"."own_list_export"(uuid, text[]) from public;

revoke all on function "private"."own_organizing"() from public;

grant execute on function "private"."own_organizing"() to "authenticated";

revoke all on function "private"."particulars_of"(uuid, text, uuid[]) from public;

revoke all on function "private"."people_behind"() from public;

revoke all on function "private"."people_for"(text) from public;

revoke all on function "private"."people_marked"(private.work_marks[]) from public;

revoke all on function "private"."people_on"(uuid[]) from public;

revoke all on function "private"."people_with_number"(text) from public;

revoke all on function "private"."people_with_numbers"(text[]) from public;

revoke all on function "private"."places_of_talks"(uuid[]) from public;

revoke all on function "private"."plainly_on"(text, uuid, uuid[]) from public;

revoke all on function "private"."plan_handover"(uuid, uuid) from public;

revoke all on function "private"."plan_households"(uuid, integer) from public;

revoke all on function "private"."plan_people"(uuid, integer) from public;

revoke all on function "private"."precincts_in"(text[]) from public;

revoke all on function "private"."precincts_of_results"(uuid[]) from public;

revoke all on function "private"."precincts_to_invite"(uuid[], text[]) from public;

revoke all on function "private"."proof_of_number"(text) from public;

revoke all on function "private"."queue_invitations"() from public;

revoke all on function "private"."queue_nightly_reports"(timestamp with time zone) from public;

revoke all on function "private"."quick_home_precinct"(uuid) from public;

revoke all on function "private"."quick_results"(date) from public;

revoke all on function "private"."quiet_phones"(private.report_scope) from public;

revoke all on function "private"."read_census"(jsonb) from public;

revoke all on function "private"."reads_account"(uuid) from public;

revoke all on function "private"."rebuild_census"() from public;

revoke all on function "private"."rebuild_counts"() from public;

revoke all on function "private"."rebuild_tallies"() from public;

revoke all on function "private"."records_behind"(jsonb) from public;

revoke all on function "private"."records_on_page"(uuid[], uuid[]) from public;

revoke all on function "private"."refuse_permission"(text, boolean) from public;

revoke all on function "private"."release_contacts_named_by"(jsonb) from public;

grant execute on function "private"."release_contacts_named_by"(jsonb) to "authenticated";

revoke all on function "private"."release_some"(uuid, integer) from public;

revoke all on function "private"."remember_places_of"(uuid, text) from public;

revoke all on function "private"."report_cut_of"(jsonb, text, uuid[]) from public;

revoke all on function "private"."report_of"(jsonb, uuid[]) from public;

revoke all on function "private"."require_counties"(text) from public;

grant execute on function "private"."require_counties"(text) to "authenticated";

revoke all on function "private"."require_ground"(text) from public;

grant execute on function "private"."require_ground"(text) to "authenticated";

revoke all on function "private"."require_round_precinct"(uuid, uuid) from public;

revoke all on function "private"."resend_friends_of_volunteer"() from public;

revoke all on function "private"."route_obstacle"(uuid, text, uuid[]) from public;

revoke all on function "private"."scope_id"(jsonb, text) from public;

revoke all on function "private"."sender_precinct"(uuid) from public;

revoke all on function "private"."settle_some_ballots"() from public;

revoke all on function "private"."settled_precinct"(text, uuid) from public;

revoke all on function "private"."shed_some"(uuid, integer) from public;

revoke all on function "private"."shown_name"(public.profiles) from public;

revoke all on function "private"."skip_messages"(uuid[], text) from public;

revoke all on function "private"."spans_between"(date, date) from public;

revoke all on function "private"."staff_contact"(uuid, uuid[]) from public;

revoke all on function "private"."standing_owner"(uuid, text, uuid, text) from public;

revoke all on function "private"."stop_sends_without_right"() from public;

revoke all
  on function "private"."store_stop_reply"(uuid, text, timestamp with time zone)
  from public;

revoke all on function "private"."strong_runs"(date) from public;

revoke all on function "private"."subjects_touched"(text, private.work_marks[]) from public;

revoke all on function "private"."subscribers_listed"(jsonb) from public;

revoke all on function "private"."subscribers_on"(jsonb, uuid[]) from public;

revoke all on function "private"."suggestions_for"(uuid[], uuid[]) from public;

revoke all on function "private"."suggestions_on"(uuid[]) from public;

revoke all on function "private"."survey_export_part"(uuid, boolean) from public;

revoke all on function "private"."survey_households"(uuid[]) from public;

revoke all on function "private"."survey_people"(uuid[]) from public;

revoke all on function "private"."tags_in_use"() from public;

revoke all on function "private"."tags_of_voters_on"(uuid[]) from public;

revoke all on function "private"."tags_on"(uuid[]) from public;

revoke all on function "private"."take_account_step"(uuid, integer) from public;

revoke all on function "private"."talks_on"(uuid[]) from public;

revoke all on function "private"."those_on_ground"(uuid[], uuid[]) from public;

revoke all on function "private"."took_place_on"(text, text, uuid[]) from public;

revoke all on function "private"."visits_to_export"(uuid, uuid[]) from public;

revoke all on function "private"."volunteer_card"(uuid, uuid[]) from public;

revoke all on function "private"."volunteer_groups"(uuid[], private.work[]) from public;

revoke all on function "private"."volunteer_history"(uuid, uuid[], private.work[]) from public;

revoke all on function "private"."volunteers_known_on"(uuid[]) from public;

revoke all on function "private"."volunteers_near"(uuid[]) from public;

revoke all on function "private"."waiting_changes"() from public;

revoke all on function "private"."waiting_marks"() from public;

revoke all on function "private"."was_given_voters"(uuid) from public;

revoke all on function "private"."ways_to_reach"(uuid) from public;

revoke all on function "private"."weekly_goals_of"(uuid) from public;

revoke all on function "private"."with_linked"(uuid[]) from public;

revoke all on function "private"."work_of"(uuid[], uuid[], uuid[], uuid[]) from public;

revoke all on function "private"."would_draw_in"(uuid, uuid, text, uuid) from public;

revoke all on function "public"."continue_work"(integer) from public;

grant execute on function "public"."continue_work"(integer) to "service_role";

revoke all on function "public"."count_past_turnout"() from public;

grant execute on function "public"."count_past_turnout"() to "authenticated";

revoke all on function "public"."fill_phone_bank"(uuid, integer) from public;

grant execute on function "public"."fill_phone_bank"(uuid, integer) to "authenticated";

revoke all on function "public"."finish_marking"(integer) from public;

grant execute on function "public"."finish_marking"(integer) to "authenticated", "service_role";

revoke all on function "public"."fold_tallies"(integer) from public;

grant execute on function "public"."fold_tallies"(integer) to "service_role";

revoke all on function "public"."get_account_work"() from public;

grant execute on function "public"."get_account_work"() to "authenticated";

revoke all on function "public"."get_first_steps"() from public;

grant execute on function "public"."get_first_steps"() to "authenticated";

revoke all on function "public"."get_goals"() from public;

grant execute on function "public"."get_goals"() to "authenticated";

revoke all on function "public"."get_markings"(integer, integer) from public;

grant execute on function "public"."get_markings"(integer, integer) to "authenticated";

revoke all on function "public"."get_nightly_report"() from public;

grant execute on function "public"."get_nightly_report"() to "authenticated";

revoke all on function "public"."get_past_turnout"() from public;

grant execute on function "public"."get_past_turnout"() to "authenticated";

revoke all on function "public"."get_report"(jsonb) from public;

grant execute on function "public"."get_report"(jsonb) to "authenticated";

revoke all on function "public"."get_report_cut"(jsonb, text) from public;

grant execute on function "public"."get_report_cut"(jsonb, text) to "authenticated";

revoke all on function "public"."get_report_phones"(jsonb, integer, integer) from public;

grant execute on function "public"."get_report_phones"(jsonb, integer, integer) to "authenticated";

revoke all on function "public"."get_top_precincts_performance"(integer) from public;

grant execute on function "public"."get_top_precincts_performance"(integer) to "authenticated";

revoke all on function "public"."get_voter_departures"(integer, integer) from public;

grant execute
  on function "public"."get_voter_departures"(integer, integer)
  to "authenticated", "service_role";

revoke all on function "public"."list_errands"(text, uuid) from public;

grant execute on function "public"."list_errands"(text, uuid) to "authenticated";

revoke all on function "public"."list_inbox_owners"(text, uuid) from public;

grant execute on function "public"."list_inbox_owners"(text, uuid) to "authenticated";

revoke all on function "public"."list_organizers"() from public;

grant execute on function "public"."list_organizers"() to "authenticated";

revoke all on function "public"."list_second_looks"(integer, integer) from public;

grant execute on function "public"."list_second_looks"(integer, integer) to "authenticated";

revoke all on function "public"."list_volunteers"(text, integer, integer) from public;

grant execute on function "public"."list_volunteers"(text, integer, integer) to "authenticated";

revoke all on function "public"."mark_second_look"(uuid, date, text, integer) from public;

grant execute on function "public"."mark_second_look"(uuid, date, text, integer) to "authenticated";

revoke all on function "public"."record_stop_reply"(text) from public;

grant execute on function "public"."record_stop_reply"(text) to "authenticated";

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

revoke all
  on function "public"."start_bulk_send"(uuid, uuid, uuid[], text, text, uuid, integer)
  from public;

grant execute
  on function "public"."start_bulk_send"(uuid, uuid, uuid[], text, text, uuid, integer)
  to "service_role";

revoke all
  on function "public"."start_list_export"(uuid, jsonb, text, text, integer, integer)
  from public;

grant execute
  on function "public"."start_list_export"(uuid, jsonb, text, text, integer, integer)
  to "authenticated", "service_role";

revoke all
  on function "public"."start_marking"(text, text, text, date, date, boolean, boolean)
  from public;

grant execute
  on function "public"."start_marking"(text, text, text, date, date, boolean, boolean)
  to "authenticated", "service_role";

revoke all on function "public"."stop_nightly_report"(uuid) from public;

grant execute on function "public"."stop_nightly_report"(uuid) to "service_role";

revoke all on function "public"."user_counties"(uuid, text) from public;

grant execute on function "public"."user_counties"(uuid, text) to "service_role";

revoke all on function "public"."write_nightly_report"(uuid) from public;

grant execute on function "public"."write_nightly_report"(uuid) to "service_role";

revoke all on procedure "private"."check_goals"(text, jsonb) from public;

grant select on table "phone"."profiles" to "authenticated";

grant select on table "private"."impact_scores" to "authenticated";

grant select on table "private"."quizzes_passed" to "authenticated";

reset check_function_bodies;

-- End of the drafted part. Checksum 525a6564fe56

-- The job counts the work that is already there. To count it here would hold every table for minutes, and Supabase
-- stops a statement after two.
insert into private.work_marks (kind) select 'all'
where exists (select from private.work_subjects) or exists (select from private.count_subjects);

do $$
begin
  if to_regnamespace('cron') is null then
    return;
  end if;
  perform cron.schedule('fold-tallies', '5 seconds', $job$
    select public.fold_tallies(4000) where exists (select from private.work_marks)
  $job$);
  -- As the service, because a restore keeps only the changes that were made in one of the API's roles.
  perform cron.schedule('continue-work', '2 seconds', $job$
    select public.continue_work() from set_config('role', 'service_role', true)
  $job$);
end;
$$;

-- The dispatcher is also called when a nightly report is due.
do $$
begin
  if to_regnamespace('vault') is null then
    return;
  end if;
  perform cron.schedule('dispatch-messages', '5 seconds', $job$
    select private.call_function('dispatch-messages')
    where exists (select from private.released_messages where due_at <= now())
      or exists (select from private.due_shift_mail)
      or exists (select from private.rsvp_claims where held_until <= now())
      or exists (select from private.due_nightly_reports(now()))
  $job$);
end;
$$;
