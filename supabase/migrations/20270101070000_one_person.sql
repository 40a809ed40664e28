-- Contacts' links and dismissals become people's, below.
create temporary table earlier_links as
select id, duplicate_of from public.supporter_contacts where duplicate_of is not null;

create temporary table earlier_dismissals as table private.dismissed_pairs;

-- Voters' tags move to private.tags, below.
create temporary table earlier_tags as select id, unnest(tags) as tag from private.voters;

-- Every answer about consent goes into the ledger, below.
create temporary table earlier_contact_consents as table public.contact_consents;

create temporary table earlier_account_consents as table private.account_consents;

create temporary table earlier_opt_outs as
select address, opted_out_at from private.addresses where opted_out_at is not null;

create temporary table earlier_subscribers as
select address from private.consents group by address
having max(given_at) filter (where granted) > coalesce(max(given_at) filter (where not granted), '-infinity');

-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop trigger "note_change" on "private"."addresses";

drop trigger "show_opt_out" on "private"."addresses";

drop trigger "note_change" on "private"."contact_homes";

drop trigger "note_change" on "private"."verifications";

drop trigger "name_signer" on "public"."issue_petitions";

drop trigger "Hand on the group" on "public"."supporter_contacts";

drop trigger "note_change" on "public"."supporter_contacts";

drop trigger "regroup_contacts" on "public"."supporter_contacts";

drop trigger "tally_campaign_conversion" on "public"."supporter_contacts";

drop index "private"."addresses_address_idx";

drop index "private"."messages_settled_at_idx";

drop index "public"."supporter_contacts_duplicate_of_idx";

drop index "public"."supporter_contacts_name_key_id_contact_name_address_idx";

drop index "public"."supporter_contacts_name_key_id_contact_name_supporter_id_idx";

drop index "public"."supporter_contacts_search_words_idx";

drop view "phone"."supporter_contacts";

drop view "private"."contacts_as_shown";

drop view "private"."current_account_consents";

drop view "private"."impact_scores";

drop view "private"."inbox";

drop view "private"."permissions";

drop view "private"."precinct_figures";

drop view "private"."counted_contacts";

drop view "private"."released_messages";

drop view "private"."standing_answers";

drop view "private"."subscribers";

drop view "private"."consents";

drop view "private"."walkable_people";

drop view "private"."standing_visits";

alter table "private"."account_consents"
  drop constraint "account_consents_user_id_fkey";

alter table "private"."dismissed_pairs"
  drop constraint "dismissed_pairs_one_id_fkey";

alter table "private"."dismissed_pairs"
  drop constraint "dismissed_pairs_other_id_fkey";

alter table "private"."messages"
  drop constraint "messages_kind_check";

alter table "private"."waiting_work"
  drop constraint "waiting_work_lacks_check";

alter table "public"."contact_consents"
  drop constraint "contact_consents_contact_id_fkey";

alter table "public"."contact_consents"
  drop constraint "contact_consents_recorded_by_fkey";

alter table "public"."supporter_contacts"
  drop constraint "supporter_contacts_duplicate_of_fkey";

drop function "private"."bulk_audience"(uuid[], text);

drop function "private"."carry_account_withdrawals"(jsonb);

drop function "private"."carry_contact_withdrawals"(jsonb);

drop function "private"."checked_address_keys"(text[]);

drop function "private"."fill_in_invitation"(private.messages);

drop function "private"."forms_known_by"(text[]);

drop function "private"."group_contacts"(uuid[]);

drop function "private"."has_queued_invitation"(uuid);

drop function "private"."has_stored_photo"();

drop function "private"."likely_pairs"(text, text, integer, integer);

drop function "private"."linked_with"(uuid[]);

drop function "private"."listed_pairs"(text, integer, integer);

drop function "private"."message_obstacle"(private.messages);

drop function "private"."has_consent"(text);

drop function "private"."name_key"(text, text);

drop function "private"."names_known_by"(text[]);

drop function "private"."opt_out"(text);

drop function "private"."pace_obstacle"(public.supporter_contacts, public.invitations);

drop function "private"."people_of"(private.visits);

drop function "private"."person_of"(private.visits);

drop function "private"."place_contacts"(uuid[]);

drop function "private"."record_consents"(uuid, jsonb, timestamp with time zone, text);

drop function "private"."regroup_contacts"();

drop function "private"."remember_erasure"(text[], uuid[]);

drop function "private"."search_words"(text, text, text);

drop function "private"."send_verification"(uuid);

drop function "private"."set_mark"(uuid[], text, boolean);

drop function "private"."team_invitation_obstacle"(text);

drop function "private"."has_opted_out"(text);

drop function "public"."claim_messages"(integer, integer, integer, integer, text, integer, integer);

drop function "public"."dismiss_duplicate"(uuid, uuid, boolean);

drop function "public"."erase_person"(text[], uuid[], boolean);

drop function "public"."erase_voter"(uuid);

drop function "public"."find_voters"(text, integer, integer);

drop function "public"."get_audit_log"(integer, integer, text[]);

drop function "public"."get_bulk_sends"();

drop function "public"."get_contacts_by_precinct"(uuid[]);

drop function "public"."get_duplicates"(text, integer, integer);

drop function "public"."get_held_visits"(integer, integer, uuid);

drop function "public"."get_precinct_organizing_stats"();

drop function "public"."get_user_verification_status"(uuid);

drop function "public"."get_waiting_for_staff"();

drop function "public"."get_waiting_work"(integer, integer, uuid);

drop function "public"."link_contacts"(uuid, uuid);

drop function "public"."list_announcements"(integer, integer);

drop function "public"."list_inbox"(text, text, text, integer, integer);

drop function "public"."list_team_invitations"(integer, integer);

drop function "public"."preview_erasure"(text[]);

drop function "public"."record_text_reply"(text, text, boolean);

drop function "public"."unlink_contact"(uuid);

-- This deletes data. For a rename, see CONTRIBUTING.md.
alter table "private"."addresses"
  drop column "opted_out_at";

-- This deletes data. For a rename, see CONTRIBUTING.md.
alter table "private"."voters"
  drop column "tags";

-- This deletes data. For a rename, see CONTRIBUTING.md.
alter table "public"."supporter_contacts"
  drop column "duplicate_of";

-- This deletes data. For a rename, see CONTRIBUTING.md.
drop table "private"."account_consents";

-- This deletes data. For a rename, see CONTRIBUTING.md.
drop table "private"."dismissed_pairs";

-- This deletes data. For a rename, see CONTRIBUTING.md.
drop table "public"."contact_consents";

create table "private"."answers" (
  "id" uuid not null,
  "body" text not null,
  constraint "answers_pkey" primary key (id)
);

alter table "private"."answers"
  enable row level security;

create table "private"."consent_ledger" (
  "id" bigint generated always as identity not null,
  "typed_as" text not null,
  "channel" text not null,
  "answer" text not null,
  "said_by" text not null,
  "wording" text not null,
  "given_at" timestamp with time zone not null default now(),
  "given_where" text not null,
  "record_id" uuid,
  "contact_id" uuid,
  constraint "consent_has_its_record" check (
CASE
    WHEN (record_id IS NULL) THEN
      ((contact_id IS NULL) AND (said_by <> ALL (ARRAY['volunteer'::text, 'import'::text])))
    ELSE (contact_id = record_id)
END),
  constraint "consent_is_not_in_the_future" check ((given_at <= now())),
  constraint "consent_ledger_answer_check"
    check ((answer = ANY (ARRAY['yes'::text, 'no'::text, 'lift'::text, 'void'::text]))),
  constraint "consent_ledger_channel_check"
    check ((channel = ANY (ARRAY['email'::text, 'text'::text, 'call'::text]))),
  constraint "consent_ledger_given_where_check" check ((char_length(given_where) <= 200)),
  constraint "consent_ledger_pkey" primary key (id),
  constraint "consent_ledger_said_by_check"
    check
    ((said_by = ANY (ARRAY['proven'::text, 'unproven'::text, 'volunteer'::text, 'import'::text,
    'staff'::text, 'provider'::text]))),
  constraint "consent_wording_is_valid"
    check (((char_length(wording) >= 1) AND (char_length(wording) <= 1000))),
  "recorded_by" uuid default auth.uid(),
  constraint "consent_address_is_valid" check (
CASE
    WHEN (contact_id IS NULL) THEN ((channel = 'email'::text) = (typed_as ~~ '%@%'::text))
    WHEN (channel = 'email'::text) THEN private.is_email(typed_as)
    ELSE private.is_phone(typed_as)
END)
);

alter table "private"."consent_ledger"
  enable row level security;

create table "private"."contact_talks" (
  "contact_id" uuid not null,
  "talked_at" timestamp with time zone not null,
  "precinct_id" uuid,
  constraint "contact_talks_pkey" primary key (contact_id)
);

alter table "private"."contact_talks"
  enable row level security;

create table "private"."contacts_to_follow" (
  "id" bigint generated always as identity not null,
  "contact_id" uuid not null,
  constraint "contacts_to_follow_pkey" primary key (id)
);

alter table "private"."contacts_to_follow"
  enable row level security;

create table "private"."different_people" (
  "one_id" uuid not null,
  "other_id" uuid not null,
  "decided_at" timestamp with time zone not null default now(),
  constraint "different_people_pkey" primary key (one_id, other_id)
);

alter table "private"."different_people"
  enable row level security;

create table "private"."door_sign_ups" (
  "contact_id" uuid not null,
  "signed_up_by" uuid not null,
  "turf_door_id" uuid not null,
  "voter_id" uuid,
  "made_at" timestamp with time zone not null,
  "input" jsonb,
  "due_at" timestamp with time zone,
  constraint "door_sign_ups_pkey" primary key (contact_id)
);

alter table "private"."door_sign_ups"
  enable row level security;

create table "private"."friend_answers" (
  "contact_id" uuid not null,
  "answered_by" uuid not null,
  "answer" text not null,
  "voter_id" uuid,
  "name" text,
  "town" text,
  "age" smallint,
  "is_linked" boolean not null default false,
  "was_ever_confirmed" boolean not null default false,
  "support" smallint,
  constraint "friend_answers_answer_check"
    check
    ((answer = ANY (ARRAY['confirmed'::text, 'not_listed'::text, 'withdrawn'::text,
    'unlinked'::text]))),
  constraint "friend_answers_pkey" primary key (contact_id),
  constraint "friend_answers_support_check" check (((support >= 1) AND (support <= 5)))
);

alter table "private"."friend_answers"
  enable row level security;

create table "private"."friend_looks" (
  "contact_id" uuid not null,
  "id" uuid not null default gen_random_uuid(),
  "looked_by" uuid not null,
  "contact_name" text not null,
  "voter_ids" uuid[] not null,
  "looked_at" timestamp with time zone not null default now(),
  "is_answered" boolean not null default false,
  "chosen" integer,
  constraint "friend_looks_pkey" primary key (contact_id)
);

alter table "private"."friend_looks"
  enable row level security;

create table "private"."links" (
  "record_id" uuid not null,
  "person_id" uuid not null,
  "how" text,
  "linked_by" uuid,
  "linked_at" timestamp with time zone not null default now(),
  constraint "links_how_check"
    check
    ((how = ANY (ARRAY['door'::text, 'voter_id'::text, 'own_account'::text,
    'verified_address'::text, 'same_home'::text, 'friend'::text, 'staff'::text]))),
  constraint "links_pkey" primary key (record_id)
);

alter table "private"."links"
  enable row level security;

create table "private"."match_keys" (
  "key" bigint not null,
  "record_id" uuid not null,
  constraint "match_keys_pkey" primary key (key, record_id)
);

alter table "private"."match_keys"
  enable row level security;

create table "private"."match_queue" (
  "id" bigint generated always as identity not null,
  "turn" integer not null default 0,
  "record_id" uuid not null,
  "former_name" text,
  "has_new_email" boolean not null default false,
  "has_new_address" boolean not null default false,
  "is_second_look" boolean not null default false,
  "claimed_at" timestamp with time zone,
  constraint "match_queue_pkey" primary key (turn, id)
);

alter table "private"."match_queue"
  enable row level security;

create table "private"."replies" (
  "id" uuid not null,
  "number" text not null,
  "body" text not null,
  "attachments" integer not null default 0,
  "meaning" text not null,
  "confirmation" text,
  "received_at" timestamp with time zone not null default clock_timestamp(),
  "read_at" timestamp with time zone,
  "status" text not null default 'new'::text,
  "owner_id" uuid,
  constraint "replies_meaning_check"
    check ((meaning = ANY (ARRAY['stop'::text, 'start'::text, 'help'::text, 'other'::text]))),
  constraint "replies_pkey" primary key (id),
  constraint "replies_status_check"
    check ((status = ANY (ARRAY['new'::text, 'in_progress'::text, 'done'::text])))
);

alter table "private"."replies"
  enable row level security;

create table "private"."second_signatures" (
  "id" uuid not null,
  "first_id" uuid not null,
  "user_id" uuid,
  "signature" jsonb not null,
  constraint "second_signatures_pkey" primary key (id)
);

alter table "private"."second_signatures"
  enable row level security;

create table "private"."staff_notes" (
  "id" uuid not null,
  "record_id" uuid not null,
  "text" text not null,
  "written_by" uuid,
  "written_at" timestamp with time zone not null default now(),
  "corrected_by" uuid,
  "corrected_at" timestamp with time zone,
  constraint "staff_notes_pkey" primary key (id),
  constraint "staff_notes_text_check"
    check (((char_length(text) <= 2000) AND (NOT private.is_blank(text))))
);

alter table "private"."staff_notes"
  enable row level security;

create table "private"."suggestions" (
  "record_id" uuid not null,
  "other_id" uuid not null,
  "score" real not null,
  "evidence" text[] not null,
  constraint "suggestions_check" check ((record_id <> other_id)),
  constraint "suggestions_pkey" primary key (record_id, other_id)
);

alter table "private"."suggestions"
  enable row level security;

create table "private"."support_reports" (
  "id" uuid not null,
  "record_id" uuid not null,
  "support" smallint not null,
  "source" text not null,
  "reported_by" uuid,
  "reported_at" timestamp with time zone not null default now(),
  constraint "reported_support_is_valid" check (((support >= 1) AND (support <= 5))),
  constraint "support_reports_pkey" primary key (id),
  constraint "support_reports_source_check"
    check ((source = ANY (ARRAY['staff'::text, 'friend'::text])))
);

alter table "private"."support_reports"
  enable row level security;

create table "private"."tags" (
  "record_id" uuid not null,
  "tag" text not null,
  "is_from_file" boolean not null default false,
  constraint "tags_pkey" primary key (record_id, tag)
);

alter table "private"."tags"
  enable row level security;

create table "private"."ties" (
  "record_id" uuid not null,
  "other_id" uuid not null,
  "how" text not null,
  constraint "ties_pkey" primary key (record_id, other_id)
);

alter table "private"."ties"
  enable row level security;

alter table "private"."contact_homes"
  add column "voter_id" uuid;

alter table "private"."mail_state"
  add column "time_zone" text not null default 'America/Chicago'::text;

alter table "private"."messages"
  add column "is_set_aside" boolean not null default false;

alter table "private"."replies"
  add column "is_unread" boolean generated always as
    (((meaning = 'other'::text) AND (read_at is null))) stored not null;

alter table "private"."verifications"
  add column "new_email" text;

alter table "private"."verifications"
  add column "new_email_consent" text;

alter table "private"."voters"
  add column "birth_year" smallint;

alter table "public"."supporter_contacts"
  add column "joined_by" text;

create type "private"."probe" as (
  "firsts" text[],
  "lasts" text[],
  "house" text,
  "street" text,
  "street_name" text,
  "town" text,
  "zip_code" text,
  "phone" text,
  "regn_num" text,
  "van_id" text
);

create type "private"."reading" as (
  "rank" integer,
  "among" text,
  "own" tsquery,
  "home" tsquery,
  "is_fallback" boolean
);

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

  perform private.record_ticks(
    array_agg((input ->> 'id')::uuid), array_agg(input -> 'consents'), times, array_agg(input ->> 'source')
  )
  from unnest(inputs) as input;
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
  perform private.record_ticks(array[target], array[input -> 'consents'], array[made_at], '{Contact details}');
end;
$function$;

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
end;
$function$;

create or replace function mutations.contact_support_v1 (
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
  level smallint := input ->> 'support';
begin
  if own.id is null then
    return;
  elsif level not between 1 and 5 then
    perform private.refuse('reported_support_is_valid');
  elsif not private.has_confirmed(own.id) then
    if not private.was_restored() then
      perform private.refuse('friend_is_not_confirmed');
    end if;
    insert into private.waiting_work (user_id, name, input, made_at, is_replay, lacks, about)
    values (auth.uid(), 'contact.support', input, made_at, private.is_replaying(), 'confirmation', own.id);
    return;
  end if;

  delete from private.support_reports where (record_id, source, reported_by) = (own.id, 'friend', auth.uid());
  insert into private.support_reports (id, record_id, support, source, reported_by, reported_at)
  select gen_random_uuid(), own.id, level, 'friend', auth.uid(), made_at
  where level is not null;
  update private.friend_answers set support = level where contact_id = own.id;
  update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = own.id;
end;
$function$;

create or replace function mutations.contact_undo_import_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if jsonb_array_length(input -> 'contact_ids') > 500 then
    perform private.refuse('too_large');
  end if;

  delete from public.supporter_contacts
  where id = any (array(select jsonb_array_elements_text(input -> 'contact_ids')::uuid))
    and import_id = (input ->> 'import_id')::uuid
    and supporter_id = (select auth.uid())
    and (status = 'imported' or joined_by is not null and invited_at is null)
    and id not in (select private.contacts_with_queued_invitations());
end;
$function$;

create or replace function mutations.contact_undo_v1 (
  input jsonb,
  made_at timestamp with time zone
)
  returns void
  language sql
  security definer
  set search_path to ''
  AS $function$
  delete from public.supporter_contacts
  where id = (input ->> 'id')::uuid
    and supporter_id = auth.uid()
    and (status = 'imported' or joined_by is not null and invited_at is null)
    and received_at > now() - interval '1 hour';

  select mutations.contact_delete_v1(input, made_at);
$function$;

create or replace function private.accept_proof (
  profile public.profiles,
  proved private.verifications
)
  returns text
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if proved.new_email is not null and not private.finish_email_change(profile, proved) then
    return 'taken';
  end if;
  update public.profiles set email_verified = true where user_id = profile.user_id;
  update private.verifications
  set new_email = null, new_email_consent = null
  where user_id = profile.user_id
    and new_email is not null;
  return 'verified';
end;
$function$;

create or replace function private.accounts_of (
  contact uuid,
  address text
)
  returns table (
    user_id uuid,
    found_by text
  )
  language sql
  stable
  rows 1
BEGIN ATOMIC
 select profiles.user_id,
     'address'::text
  AS found_by
    FROM public.profiles
   WHERE (profiles.email_verified AND (private.address_key(profiles.email) = private.address_key(accounts_of.address)))
 UNION ALL
  SELECT profiles.user_id,
     'link'::text AS found_by
    FROM ((private.links own
      JOIN private.links other USING (person_id))
      JOIN public.profiles ON ((profiles.user_id = other.record_id)))
   WHERE ((own.record_id = accounts_of.contact) AND profiles.email_verified);
END;

create or replace function private.address_line (
  contact public.supporter_contacts
)
  returns text
  language sql
  stable
RETURN
  private.street_key(translate(concat_ws(' '::text, (contact).address, (contact).city,
  (contact).zip_code), '
#'::text, '  '::text));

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
    from private.records, unnest(array[email, phone]) as given
    where id = any (members) and private.address_key(given) <> ''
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
    'visit.record', 'visit.undo', 'door.add', 'door.pin', 'door.edit', 'door.remove'
  ) then
    return;
  end if;
  if mutation ->> 'name' !~ '^contact\.(edit|profile|reach|share|sign_up|delete|undo)$' or not exists (
    select
    from public.supporter_contacts
    where id = (select private.contact_named_by(mutation))
      and supporter_id = auth.uid()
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
  language sql
  immutable
RETURN
  (select substr((after_street.line || ' '::text), char_length(street.street)) as substr from
  concat(private.street_key((((after_street.door).house_number || ' '::text) ||
  (after_street.door).street)),
  ' ') street(street) where starts_with((after_street.line || ' '::text), street.street));

create or replace function private.all_of (
  terms tsquery[]
)
  returns tsquery
  language sql
  immutable
RETURN
  ((('('::text || NULLIF(array_to_string(terms, ') & ('::text), ''::text)) || ')'::text))::tsquery;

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
        'private.links', 'private.ties', 'private.suggestions', 'private.match_keys', 'public.supporter_contacts'
      ]::regclass[])
      and pg_relation_size(oid) / current_setting('block_size')::integer > 2 * relpages + 1
  loop
    execute format('analyze (skip_locked) %s', grown);
  end loop;
end;
$function$;

create or replace function private.anchor_among (
  members uuid[]
)
  returns uuid
  language plpgsql
  stable
  set search_path to ''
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
    was_ever_confirmed = was_ever_confirmed or voter is not null
  where contact_id = contact;
  update public.supporter_contacts set sync_stamp = pg_current_xact_id() where id = contact;
end;
$function$;

create or replace function private.answer_obstacle (
  number text
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return case
    when number like '+%' or not private.is_textable(number) then 'Texts go only to ten-digit +1 numbers.'
    when private.standing(number, 'text') = 'opted_out'
      then 'This number has opted out of texts. It can be texted again once it sends START.'
  end;
end;
$function$;

create or replace function private.answer_refusal (
  status integer,
  message text
)
  returns jsonb
  language sql
  set search_path to ''
  AS $function$
  select set_config('response.status', status::text, true);
  select jsonb_build_object('code', 'PT' || status, 'message', message);
$function$;

create or replace function private.as_candidate (
  voter uuid,
  OUT name text,
  OUT town text,
  OUT age smallint
)
  returns record
  language sql
  stable
  set search_path to ''
  AS $function$
  select
    private.name_of_voter(listed), nullif(city, ''),
    ((extract(year from now())::integer - birth_year) / 10 * 10)::smallint
  from private.voters as listed
  join private.doors as door on door.id = door_id
  where listed.id = voter;
$function$;

create or replace function private.brought_in (
  contact public.supporter_contacts,
  account public.profiles
)
  returns boolean
  language sql
  stable
RETURN ((not (exists (select from public.supporter_contacts
  where (supporter_contacts.converted_user_id = (brought_in.account).user_id)))) AND
  COALESCE((select ((referrer.user_id = ANY (ARRAY[(brought_in.contact).supporter_id,
  private.inviter_of(brought_in.contact)])) is TRUE) from
  ((public.referrals JOIN public.activists referred
  on ((referred.id = referrals.referred_id))) JOIN public.activists referrer
  on ((referrer.id = referrals.referrer_id)))
  where (referred.user_id = (brought_in.account).user_id)),
  (((contact).status = 'invited'::text) AND (private.address_key((contact).contact_email) =
  private.address_key((account).email)) AND (exists (select from public.invitations
  where
  ((invitations.contact_id = (brought_in.contact).id) AND (invitations.kind = 'invitation'::text)
  AND (invitations.status = 'sent'::text) AND
  (invitations.sent_at <= (brought_in.account).created_at)))))));

create or replace function private.bulk_audience (
  precinct_ids uuid[],
  target_status text
)
  returns table (
    contact_id uuid,
    precinct_id uuid,
    kind text,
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
      contact.id, contact.precinct_id, contact.status, contact.created_at, address_key, link.person_id,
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
    from public.supporter_contacts as contact
    cross join lateral (
      select
        private.address_key(contact.contact_email),
        contact.precinct_id = any (precinct_ids) and contact.archived_at is null and contact.status <> 'joined'
    ) as worked_out (address_key, is_chosen)
    left join private.links as link on link.record_id = contact.id
    left join private.addresses as known on known.address = address_key and known.bounced_at is not null
    left join written_to on written_to.address = address_key
    where is_chosen or link.person_id is not null
  ),
  -- One that was invited comes first, so that the person gets a reminder and no second invitation.
  by_person as (
    select
      *,
      min(bar) over person as persons_bar,
      row_number() over person as place
    from judged
    window person as (
      partition by coalesce(person_id, id)
      order by (is_chosen and own_obstacle is null) is not true, status <> 'invited', created_at, id
      rows between unbounded preceding and unbounded following
    )
  ),
  one_for_each_person as (
    select id, precinct_id, status, created_at, address_key, coalesce(
      case when own_obstacle = 'no_email' or coalesce(persons_bar, 3) > 2 then own_obstacle end,
      (array['do_not_contact', 'opted_out', 'already_member', 'already_queued', 'recently_invited'])[persons_bar],
      case when place > 1 then 'linked_duplicate' end
    ) as obstacle
    from by_person
    where is_chosen and target_status in (status, 'all')
  )
  select
    id,
    precinct_id,
    case status when 'imported' then 'invitation' else 'reminder' end,
    created_at,
    coalesce(obstacle, case
      when row_number() over (partition by address_key order by obstacle is not null, created_at, id) > 1
        then 'same_address'
    end)
  from one_for_each_person;
$function$;

create or replace function private.byline (
  member uuid
)
  returns jsonb
  language sql
  stable
RETURN
  (select jsonb_build_object('id', person.user_id, 'name', private.name_of(person.*)) as
  jsonb_build_object from public.profiles person where (person.user_id = byline.member));

create or replace function private.candidates_for (
  contact public.supporter_contacts,
  most integer
)
  returns uuid[]
  language sql
  stable
  set search_path to ''
  AS $function$
  with named as (
    select
      voter.id, city,
      4 * (private.address_key(phone) = private.address_key(contact.contact_phone_number) is true)::integer
        + 2 * (left(zip_code, 5) = coalesce(left(contact.zip_code, 5), private.zip_code_in(contact.address)) is true)::integer
        + (city <> '' and private.address_names(
          regexp_replace(coalesce(contact.city, contact.address, ''), '\s[A-Z]{2}(?=[\s0-9-]*$)', ','), city
        ))::integer as fit
    from private.name_parts(contact.contact_name) as parts
    cross join private.voters_named(parts.first_name, parts.others) as voter
    join private.doors as door on door.id = door_id
    -- Not the one whom the campaign has said they are not.
    where not exists (
      select from private.friend_answers where (contact_id, voter_id, answer) = (contact.id, voter.id, 'unlinked')
    )
  )
  select case when exists (select from named) then array_agg(id order by city, id) else '{}' end
  from (select *, count(*) over (order by fit desc) as at_least_as_fit from named) as ranked
  where at_least_as_fit <= most;
$function$;

create or replace function private.carry_addresses (
  items jsonb
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.addresses as known
  select * from jsonb_populate_recordset(null::private.addresses, items)
  on conflict (address) do update
  set bounced_at = excluded.bounced_at
  where known.bounced_at is null and excluded.bounced_at is not null;
$function$;

create or replace function private.carry_consent (
  items jsonb
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id, contact_id
  )
  select
    typed_as, channel, answer, said_by, wording, given_at, given_where,
    (select user_id from public.profiles where user_id = recorded_by), record_id, contact_id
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
      select address from private.consent_ledger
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

create or replace function private.channel_of (
  address text
)
  returns text
  language sql
  immutable
RETURN CASE when (address ~~ '%@%'::text) THEN 'email'::text ELSE 'text'::text end;

create or replace function private.channels_at (
  address text
)
  returns text[]
  language sql
  immutable
RETURN CASE when (address ~~ '%@%'::text) THEN ARRAY['email'::text] ELSE ARRAY['text'::text,
  'call'::text] end;

create or replace function private.check_erasable (
  accounts uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if exists (select from public.profiles where user_id = any (accounts) and role = 'staff') then
    raise sqlstate 'PT409' using message = 'This person is on the staff. End their staff role first.';
  elsif exists (select from unnest(accounts) as account where private.has_stored_photo(account)) then
    -- Only Storage can delete a file. The app has it do so on hearing this, and asks again.
    raise sqlstate 'PT428' using message = 'Their photo has not been deleted yet. Please try again.';
  end if;
end;
$function$;

create or replace function private.checked_address_keys (
  addresses text[],
  record_ids uuid[]
)
  returns text[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  address text;
begin
  if cardinality(record_ids) > 500 then
    raise sqlstate 'PT400' using message = 'Choose at most 500 records.';
  elsif coalesce(cardinality(addresses), 0) not between (coalesce(record_ids, '{}') = '{}')::integer and 10 then
    raise sqlstate 'PT400' using message = 'Enter 1 to 10 e-mail addresses or phone numbers.';
  end if;
  foreach address in array coalesce(addresses, '{}') loop
    if (private.is_email(address) or private.is_phone(address)) is not true then
      raise sqlstate 'PT400' using message =
        format('“%s” is not a whole e-mail address or phone number.', left(address, 60));
    end if;
  end loop;
  return array(select distinct private.address_key(unnest(addresses)));
end;
$function$;

create or replace function private.checked_note (
  note text
)
  returns text
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  if note is null or private.is_blank(note) or char_length(note) > 2000 then
    raise sqlstate 'PT400' using message = 'A note has from 1 to 2,000 characters.';
  end if;
  return note;
end;
$function$;

create or replace function private.checked_tag (
  tag text
)
  returns text
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  if tag is null or private.is_blank(tag) or char_length(tag) > 40 then
    raise sqlstate 'PT400' using message = 'A tag has from 1 to 40 characters.';
  end if;
  return lower(btrim(tag));
end;
$function$;

create or replace function private.close_account (
  account uuid
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  delete from private.messages where sender = account and status = 'waiting';
  delete from auth.users where id = account;
$function$;

create or replace function private.code_lifetime (
  kind text
)
  returns interval
  language sql
  immutable
RETURN CASE kind when 'verification'::text THEN '24:00:00'::interval when 'password-reset'::text
  THEN '01:00:00'::interval when 'sign-in'::text THEN '00:15:00'::interval when 'email-change'::text
  THEN '7 days'::interval ELSE null::interval end;

create or replace function private.contacts_known_by (
  keys text[]
)
  returns uuid[]
  language sql
  stable
  set search_path to ''
  AS $function$
  select array(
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
  );
$function$;

create or replace function private.contacts_with_queued_invitations()
  returns SETOF uuid
  language sql
  stable
  security definer
  set search_path to ''
  AS $function$
  select contact_id from public.invitations where status = 'queued' and kind in ('invitation', 'reminder');
$function$;

create or replace function private.convert_contact (
  invitee uuid,
  person uuid,
  inviter uuid,
  joined timestamp with time zone
)
  returns boolean
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform pg_advisory_xact_lock(hashtextextended('convert ' || person, 0));

  update public.supporter_contacts as contact
  set
    status = 'joined',
    joined_at = greatest(joined, created_at),
    joined_by = null,
    converted_user_id = person,
    invitation_token = null
  where id = invitee
    and archived_at is null
    and converted_user_id is null
    and supporter_id is distinct from person
    and inviter is distinct from person
    and not public.user_can(person, 'contacts.manage', precinct_id)
    and not (is_open_to_captain and public.user_can(person, 'contacts.work_shared', precinct_id))
    and not exists (
      select
      from public.supporter_contacts as other
      where other.converted_user_id = person
        and (other.supporter_id = contact.supporter_id or contact.joined_by is not null)
    );
  if not found then
    return false;
  end if;

  update private.personal_links set is_spent = true where contact_id = invitee;
  perform private.record_referral(inviter, person);
  return true;
end;
$function$;

create or replace function private.convert_lead_at_sign_up()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  metadata jsonb := new.raw_user_meta_data;
begin
  -- The sign-up asks again, and they may have unticked the box or corrected the number or the address.
  update public.leads
  set sms_consent = null
  where id::text = metadata ->> 'lead_id'
    and sms_consent is not null
    and converted_to_user_id is null
    and (
      metadata ->> 'sms_consent' is null
      or private.address_key(phone) is distinct from private.address_key(metadata ->> 'phone')
    );

  update public.leads
  set email_consent = null
  where id::text = metadata ->> 'lead_id'
    and converted_to_user_id is null
    and private.address_key(email) <> private.address_key(new.email);

  update public.leads
  set status = 'Account Created', converted_to_user_id = new.id
  where private.address_key(email) = private.address_key(new.email)
    and id::text = metadata ->> 'lead_id'
    and converted_to_user_id is null;
  return null;
end;
$function$;

create or replace function private.convert_leads_by_address()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update public.leads
  set
    status = 'Account Created',
    converted_to_user_id = new.user_id,
    -- Their account shows one answer about texts, and none of its leads may hide another.
    sms_consent = case
      when private.address_key(phone) in (
        select address from private.unretracted_yeses where (record_id, channel) = (new.user_id, 'text')
      ) then sms_consent
    end
  where private.address_key(email) = private.address_key(new.email)
    and converted_to_user_id is null;
  return null;
end;
$function$;

create or replace function private.copy_talks (
  contact_ids uuid[]
)
  returns SETOF uuid
  language sql
  set search_path to ''
  AS $function$
  with latest as materialized (
    select distinct on (record_id) record_id, visited_at, door.precinct_id
    from private.links
    join private.visits as visit on voter_id = person_id
    join private.doors as door on door.id = visit.door_id
    where record_id = any (contact_ids)
      and result in ('canvassed', 'refused', 'come_back', 'language_barrier')
    order by record_id, visited_at desc
  ),
  dropped as (
    delete from private.contact_talks
    where contact_id = any (contact_ids) and contact_id not in (select record_id from latest)
    returning contact_id
  ),
  written as (
    insert into private.contact_talks as talk
    table latest
    on conflict (contact_id) do update
    set (talked_at, precinct_id) = (excluded.talked_at, excluded.precinct_id)
    where (talk.talked_at, talk.precinct_id) is distinct from (excluded.talked_at, excluded.precinct_id)
    returning contact_id
  )
  table dropped union all table written;
$function$;

create or replace function private.delete_account (
  profile public.profiles
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  form regclass;
begin
  delete from private.messages
  where recipient = private.address_key(profile.email) and (is_code or profile.email_verified);

  if profile.email_verified then
    for form in select private.public_form_tables() loop
      execute format('delete from %s where lower(email) = $1', form) using lower(profile.email);
    end loop;
    delete from public.leads where private.address_key(email) = private.address_key(profile.email);
  end if;

  perform private.close_account(profile.user_id);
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
    'voters', voters,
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
    'volunteers', (
      select jsonb_agg(distinct private.mention(volunteer.user_id, private.name_of(volunteer)))
      from report
      join public.profiles as volunteer on volunteer.user_id = visited_by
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
    select
      string_agg(distinct private.name_of_voter(voter), ', ') as names,
      jsonb_agg(distinct private.mention(voter.id, private.name_of_voter(voter))) as voters,
      min(phone) as phone
    from report, private.people_of(whole) as voter
  ) as people;
$function$;

create or replace function private.describe_record (
  record uuid
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select jsonb_build_object('id', id, 'kind', kind, 'name', name, 'email', email, 'phone', phone, 'address', address)
    from private.records
    where id = record
  );
end;
$function$;

create or replace function private.describe_side (
  record uuid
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
        'id', id, 'owner_id', supporter_id, 'owner_name', private.name_of(owner), 'source', source
      )
      from public.supporter_contacts as contact
      left join public.profiles as owner on owner.user_id = supporter_id
      where contact.id = any (private.linked_records(record))
        and archived_at is null
      order by contact.id <> record, contact.created_at
    ),
    'housemates', array(
      select jsonb_build_object('id', other.id, 'name', private.name_of_voter(other), 'birth_year', other.birth_year)
      from private.voters as voter
      join private.voters as other using (door_id)
      where voter.id = person.id
        and other.id <> voter.id
      -- A care home can have hundreds, of whom only a namesake could be meant instead.
      order by other.last_name <> voter.last_name, other.first_name, other.id
      limit 8
    )
  )
  from private.summaries_of(array[private.person_of(record)]) as person;
$function$;

create or replace function private.drop_email_change (
  person uuid
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  with dropped as (
    delete from private.verifications
    where user_id = person
      and new_email is not null
    returning new_email
  )
  select private.settle_message(id, 'skipped', 'address_changed')
  from private.messages
  where (kind, status) = ('verification', 'waiting')
    and recipient in (select private.address_key(new_email) from dropped);
$function$;

create or replace function private.drop_email_change_with_password()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.drop_email_change(new.id);
  return null;
end;
$function$;

create or replace function private.enter_contact_consent()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
begin
  new.given_at := coalesce(new.given_at, now());
  new.recorded_by := coalesce(new.recorded_by, auth.uid());
  new.is_self_given := coalesce(new.is_self_given and new.granted, false);
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id, contact_id
  )
  values (
    new.address, new.channel, case new.granted when true then 'yes' when false then 'no' end,
    case when new.is_self_given then 'unproven' else 'volunteer' end, new.wording, new.given_at,
    new.given_where, new.recorded_by, new.contact_id, new.contact_id
  )
  returning id into new.id;
  return new;
end;
$function$;

create or replace function private.enter_form_consent()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  box record;
begin
  for box in
    select channel, after.address, after.wording, coalesce(after.given_where, before.given_where) as place
    from private.yeses_on_form(to_jsonb(old), tg_argv[0]) as before
    full join private.yeses_on_form(to_jsonb(new), tg_argv[0]) as after using (channel)
    where (private.address_key(before.address), private.is_textable(before.address))
      is distinct from (private.address_key(after.address), private.is_textable(after.address))
  loop
    perform private.void_consent(new.id, 'The form was corrected.', box.place, box.channel);
    insert into private.consent_ledger (
      typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id
    )
    select
      box.address, box.channel, 'yes', 'unproven', box.wording,
      least(case when tg_op = 'INSERT' then new.created_at end, now()), box.place, null, new.id
    where box.address is not null;
  end loop;
  return null;
end;
$function$;

create or replace function private.erase_contacts (
  keys text[],
  contacts uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  update private.former_contacts set successor_id = null where successor_id = any (contacts);
  insert into private.former_contacts (id) select unnest(contacts) on conflict do nothing;
  delete from public.supporter_contacts where id = any (contacts);

  -- Someone else's contact may have had the address by mistake. One that shares it keeps it.
  delete from public.contact_history as edit
  using private.history_of_addresses(keys) as found
  where edit.id = found.id;
  select private.forget_answers_for(keys);
$function$;

create or replace function private.erase_forms (
  members uuid[]
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  form regclass;
  erased integer;
  total integer := 0;
begin
  for form in select private.public_form_tables() loop
    execute format('delete from %s where id = any ($1)', form) using members;
    get diagnostics erased = row_count;
    total := total + erased;
  end loop;
  return total;
end;
$function$;

create or replace function private.erase_messages (
  keys text[],
  contacts uuid[]
)
  returns integer
  language plpgsql
  set search_path to ''
  AS $function$
declare
  doomed uuid[] := private.messages_to(keys, contacts);
  addresses text[] := keys || array(select recipient from private.messages where id = any (doomed));
begin
  perform private.revoke_invitation_codes(array(
    select id from private.open_invitation_codes where message_id = any (doomed)
  ));
  -- Or the invitation of someone who shares the address would be shown as waiting for ever.
  perform private.settle_message(id, 'failed', 'erased') from unnest(doomed) as id;
  delete from private.messages where id = any (doomed);
  delete from private.replies where number = any (keys);
  delete from private.announcement_backlog where address = any (keys);

  delete from private.addresses as known
  where address = any (addresses)
    and private.standing(address, private.channel_of(address)) <> 'opted_out'
    and not exists (select from private.messages where recipient = known.address);
  return cardinality(doomed);
end;
$function$;

create or replace function private.everywhere (
  rank integer,
  own tsquery,
  is_broad boolean default false
)
  returns SETOF private.reading
  language sql
  immutable
BEGIN ATOMIC
 select everywhere.rank
  AS rank,
     among.among,
     everywhere.own AS own,
     NULL::tsquery AS tsquery,
     false
    FROM unnest(ARRAY['records'::text, 'sample'::text, 'voters'::text]) among(among)
   WHERE ((among.among <> 'sample'::text) OR everywhere.is_broad);
END;

create or replace function private.feed_announcements()
  returns void
  language sql
  set search_path to ''
  AS $function$
  with next_up as (
    delete from private.announcement_backlog
    where ctid = any (array(
      select portion.ctid
      from private.announcements as announcement, unnest('{email, text}'::text[]) as way (channel),
        lateral (
          select ctid
          from private.announcement_backlog as backlog
          where (backlog.announcement_id, backlog.channel) = (announcement.id, way.channel)
          limit 100
          for update skip locked
        ) as portion
      where announcement.sent < announcement.emails + announcement.texts
        and not exists (
          select
          from private.messages as message
          where (message.announcement_id, message.channel) = (announcement.id, way.channel)
            and message.status = 'waiting'
            and message.first_tried_at is null
            and not message.is_set_aside
        )
    ))
    returning announcement_id, address
  )
  insert into private.messages (kind, recipient, data, announcement_id)
  select 'campaign-update', private.know_address(address), '{}', announcement_id
  from next_up;
$function$;

create or replace function private.fill_in_invitation (
  queued private.messages
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  with invitee as (
    update public.supporter_contacts as contact
    set invitation_token = case
      when not private.needs_no_invitation(contact)
        then coalesce(contact.invitation_token, replace(gen_random_uuid()::text, '-', ''))
    end
    from public.invitations as invitation
    where invitation.id = queued.invitation_id
      and contact.id = invitation.contact_id
    returning
      contact.*, invitation.message as words, invitation.issue_id, invitation.issue_title,
      invitation.quiz_id, invitation.quiz_title
  )
  update private.messages as outgoing
  set
    recipient = private.know_address(invitee.contact_email),
    data = jsonb_build_object(
      'inviter_name', btrim(inviter.first_name || ' ' || inviter.last_name),
      'first_name', private.first_name(invitee.contact_name),
      'message', invitee.words,
      'issue_id', invitee.issue_id,
      'issue_title', invitee.issue_title,
      'quiz_id', invitee.quiz_id,
      'quiz_title', invitee.quiz_title,
      'is_bulk', outgoing.is_bulk_invitation,
      'token', invitee.invitation_token
    )
  from invitee, public.profiles as inviter
  where outgoing.id = queued.id
    and inviter.user_id = outgoing.sender;
end;
$function$;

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
    and kind in ('welcome', 'application-decision', 'press-inquiry', 'sending-paused')
    and first_tried_at is null;
  perform private.tell_former_address(profile, change.new_email, true);
  return true;
end;
$function$;

create or replace function private.follow_account_link()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if exists (select from public.profiles where user_id = coalesce(new.record_id, old.record_id)) then
    insert into private.contacts_to_follow (contact_id)
    select id
    from private.links
    join public.supporter_contacts on id = record_id
    where person_id in (old.person_id, new.person_id);
  end if;
  return null;
end;
$function$;

create or replace function private.follow_answering_record()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.resend_opt_outs(array(
    select address
    from private.consent_ledger
    where record_id = (to_jsonb(new) ->> tg_argv[0])::uuid and answer = 'yes' and said_by in ('proven', 'unproven')
  ));
  return null;
end;
$function$;

create or replace function private.follow_answers()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.resend_opt_outs(array(
    select address from answers where answer <> 'yes' or said_by not in ('volunteer', 'import')
  ));
  return null;
end;
$function$;

create or replace function private.follow_everyone()
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.contacts_to_follow (contact_id)
  select id from public.supporter_contacts where id in (select record_id from private.links)
  union
  select id from public.supporter_contacts where placement = 'address' and num_nonnulls(address, zip_code) = 0
  union
  select contact_id from private.contact_homes where voter_id is not null
  union
  select contact_id from private.contact_talks
  union
  select contact_id from private.friend_answers;
$function$;

create or replace function private.follow_link()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  insert into private.contacts_to_follow (contact_id)
  select id from public.supporter_contacts where id = coalesce(new.record_id, old.record_id);
  return null;
end;
$function$;

create or replace function private.follow_member_links (
  contact_ids uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  update public.supporter_contacts as contact
  set (status, joined_by, joined_at) = (case when invited_at is null then 'imported' else 'invited' end, null, null)
  where id = any (contact_ids)
    and joined_by = 'link'
    and not exists (select from private.accounts_of(contact.id, null));

  select private.recognize_members(contact_ids, false);
$function$;

create or replace function private.follow_verified_contact()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  insert into private.contacts_to_follow (contact_id) select record_id from private.links where record_id = new.id;
  return null;
end;
$function$;

create or replace function private.follow_voters()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  voter_ids uuid[];
begin
  if tg_table_name = 'doors' then
    voter_ids := array(select voter.id from changed join private.voters as voter on voter.door_id = changed.id);
  elsif tg_table_name = 'visits' then
    voter_ids := array(select voter_id from changed where voter_id is not null);
  else
    voter_ids := array(select id from changed);
  end if;

  if voter_ids <> '{}' then
    insert into private.contacts_to_follow (contact_id)
    select id
    from private.links
    join public.supporter_contacts on id = record_id
    where person_id = any (voter_ids)
    union
    select contact_id from private.friend_answers where voter_id = any (voter_ids);
  end if;
  return null;
end;
$function$;

create or replace function private.forget_answers (
  ids bigint[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  kept constant text := 'Kept after a deletion';
begin
  if cardinality(ids) = 0 then
    return;
  end if;

  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by)
  select address, channel, 'no', said_by, 'Opted out', given_at, kept, null::uuid
  from (
    select address, channel, said_by, given_at from private.opt_outs where id = any (ids)
    except
    select address, channel, said_by, given_at
    from private.consent_ledger
    where answer = 'no' and given_where = kept and id <> all (ids)
  ) as standing;

  delete from private.consent_ledger where id = any (ids);
end;
$function$;

create or replace function private.forget_answers_for (
  keys text[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  select private.forget_answers(array(
    select id
    from private.consent_ledger as answer
    where address = any (keys)
      and not exists (
        select
        from private.records as record
        where record.id = answer.record_id
          and (kind = 'account' or answer.address in (private.address_key(email), private.address_key(phone)))
        offset 0
      )
  ));
$function$;

create or replace function private.forget_answers_on (
  records uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  select private.forget_answers(array(select id from private.consent_ledger where record_id = any (records)));
$function$;

create or replace function private.forget_deleted_records()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  gone uuid[];
begin
  execute format('select array_agg(%I) from deleted', tg_argv[0]) into gone;
  if gone is not null then
    perform private.forget_records(gone);
  end if;
  return null;
end;
$function$;

create or replace function private.forget_form_removal()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  delete from private.removals where (kind, id_hash) = ('form', private.hash_secret(new.id::text));
  return null;
end;
$function$;

create or replace function private.forget_former_account()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
begin
  new.status := case when new.invited_at is null then 'imported' else 'invited' end;
  new.joined_by := null;
  new.joined_at := null;
  return new;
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
      and kind <> 'answer'
      and (kind <> 'welcome' or sender is null)
    limit 20
    for update skip locked
  );
$function$;

create or replace function private.forget_records (
  gone uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  person record;
  heir uuid;
begin
  if exists (select from private.links where record_id = any (gone)) then
    perform private.lock_links();
  end if;
  for person in
    select
      array_agg(record_id) filter (where record_id = any (gone)) as lost,
      array_agg(record_id) filter (where record_id <> all (gone)) as rest
    from private.links
    where person_id in (select person_id from private.links where record_id = any (gone))
    group by person_id
  loop
    heir := private.anchor_among(person.rest);
    perform private.hand_on(id, heir) from unnest(person.lost) as id where heir is not null;
    perform private.regroup(person.rest);
  end loop;

  delete from private.links where record_id = any (gone);
  delete from private.different_people where one_id = any (gone) or other_id = any (gone);
  delete from private.suggestions where record_id = any (gone) or other_id = any (gone);
  delete from private.ties where record_id = any (gone) or other_id = any (gone);
  delete from private.match_keys where record_id = any (gone);
  delete from private.match_queue where record_id = any (gone);
  perform private.forget_knowledge(gone);
  perform private.forget_answers_on(gone);
end;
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
  return string_to_array(private.nicknames() ->> nickname, ' ');
end;
$function$;

create or replace function private.former_opt_outs (
  contact public.supporter_contacts
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if not exists (select from public.contact_history where contact_id = contact.id) then
    return '[]';
  end if;
  return (
    select coalesce(jsonb_agg(distinct jsonb_build_object('address', old_value, 'channel', channel)), '[]')
    from public.contact_history
    join (
      values
        ('contact_email', 'email', contact.contact_email),
        ('contact_phone_number', 'text', contact.contact_phone_number),
        ('contact_phone_number', 'call', contact.contact_phone_number)
    ) as way (field, channel, today) using (field)
    where contact_id = contact.id
      and case
        when private.address_key(old_value) is distinct from private.address_key(today)
          then private.standing(old_value, channel) = 'opted_out'
      end
  );
end;
$function$;

create or replace function private.gave_no_other_home (
  contact public.supporter_contacts,
  home private.contact_homes,
  voter uuid,
  door private.doors
)
  returns boolean
  language sql
  stable
  set search_path to ''
  AS $function$
  select case
    when home.voter_id = voter or home.problem in ('po_box', 'rural_route') then true
    when contact.address ~ '^\s*[0-9]\S*\s+\S' then false
    when zip is not null then zip = left(door.zip_code, 5) or exists (
      select from public.zip_code_precincts where (zip_code, precinct_id) = (zip, door.precinct_id)
    )
    else place is null or private.address_names(place, door.city)
  end
  from coalesce(left(contact.zip_code, 5), private.zip_code_in(contact.address)) as zip,
    coalesce(contact.city, contact.address) as place;
$function$;

create or replace function private.guard_ledger()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if tg_op = 'DELETE' then
    if old.record_id is not null and not exists (select from private.records where id = old.record_id)
      or exists (select from private.erased_addresses where address_hash = private.hash_secret(old.address))
    then
      return old;
    end if;
  end if;
  raise sqlstate 'PT403' using message = 'The consent ledger is only added to.';
end;
$function$;

create or replace function private.guard_public_form()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  is_repeat boolean;
begin
  if char_length(to_jsonb(new)::text) > 15000 then
    raise sqlstate 'PT413' using message = 'That is too long to send. Please shorten it.';
  elsif new.website <> '' then
    return null;
  elsif private.is_email(new.email) is not true then
    raise sqlstate 'PT400' using message = 'That is not a whole e-mail address.';
  end if;

  perform pg_advisory_xact_lock(hashtextextended('form ' || new.id, 0));
  execute format('select exists (select from public.%I where id = $1)', tg_table_name)
  into is_repeat
  using new.id;
  call private.limit_visitor('form ' || tg_table_name);
  if is_repeat then
    perform private.repeat_consent(new.id);
    return null;
  end if;
  return new;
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
  insert into private.ties
  select heir, other_id, how from private.ties_of(gone) where other_id <> heir
  on conflict do nothing;
  select private.mark_different(array[heir], array(
    select other_id from private.different_people where one_id = gone
    union all
    select one_id from private.different_people where other_id = gone
  ));
$function$;

create or replace function private.has_confirmed (
  contact uuid
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN (exists (select from private.friend_answers
  where
  ((friend_answers.contact_id = has_confirmed.contact) AND (friend_answers.answered_by = auth.uid())
  AND (friend_answers.was_ever_confirmed = true))));

create or replace function private.has_refused_elsewhere (
  contact uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return exists (
    select
    from private.other_contacts(contact)
    where do_not_contact or private.standing(contact_email, 'email') = 'opted_out'
  ) or exists (
    select from private.merged_opt_outs where contact_id = any (private.linked_records(contact))
  );
end;
$function$;

create or replace function private.has_stored_photo (
  account uuid
)
  returns boolean
  language sql
  stable
  set search_path to ''
  AS $function$
  select exists (
    select
    from storage.objects
    where bucket_id = 'member-photos'
      and name = account || '/avatar.jpg'
  );
$function$;

create or replace function private.has_trusted (
  members uuid[]
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return exists (select from private.trusted_records where id = any (members));
end;
$function$;

create or replace function private.has_unread_reply (
  address text
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN (exists (select from private.replies
  where ((replies.number = has_unread_reply.address) AND replies.is_unread)));

create or replace function private.awaits_reading (
  message private.messages
)
  returns boolean
  language sql
  stable
  set search_path to ''
RETURN
  (((message).channel = 'text'::text) AND ((message).kind <> 'answer'::text) AND
  private.has_unread_reply((message).recipient));

create or replace function private.holders_of (
  keys text[],
  found uuid[]
)
  returns uuid[]
  language sql
  stable
  set search_path to ''
  AS $function$
  select case
    when (select count(*) from private.voters where id = any (holders)) > 1
      or exists (select from private.different_people where one_id = any (holders) and other_id = any (holders))
      then '{}'
    else holders
  end
  from private.whole_persons(array(select id from unnest(found) as id where private.keys_of(array[id]) && keys)) as holders;
$function$;

create or replace function private.id_of_key (
  key text
)
  returns uuid
  language sql
  immutable
RETURN
  (regexp_replace(encode(private.hash_secret(key), 'hex'::text),
  '^(.{12})(.{3})(.{3})(.{12}).*'::text, '\18\28\3\4'::text))::uuid;

create or replace function private.inbox_tables()
  returns SETOF regclass
  language sql
  stable
BEGIN ATOMIC
 select private.public_form_tables()
  AS public_form_tables
 UNION ALL
  SELECT to_regclass('private.door_follow_ups'::text) AS to_regclass
 UNION ALL
  SELECT to_regclass('private.replies'::text) AS to_regclass;
END;

create or replace function private.interactions_with (
  contact uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  -- Most contacts have none, and a pull asks about each.
  if not exists (select from public.contact_outreach where contact_id = contact)
    and not exists (select from public.invitations where contact_id = contact)
  then
    return null;
  end if;
  return (
    select jsonb_object_agg(id, jsonb_strip_nulls(jsonb_build_object(
      'kind', kind, 'at', private.iso_time(created_at), 'status', status, 'problem', problem,
      'about', about, 'title', title
    )))
    from (
      select id, kind, created_at, null as status, null as problem, null as about, null as title
      from public.contact_outreach
      where contact_id = contact
      union all
      select
        id, kind, coalesce(sent_at, created_at), status, problem, coalesce(issue_id, quiz_id::text),
        coalesce(issue_title, quiz_title)
      from public.invitations
      where contact_id = contact
      order by created_at desc
      limit 100
    ) as interaction
    where exists (select from public.supporter_contacts where id = contact and supporter_id = auth.uid())
  );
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

create or replace function private.is_address_of (
  line text,
  door private.doors
)
  returns boolean
  language sql
  immutable
RETURN
  (select ((((is_address_of.door).city <> ''::text) AND (strpos(rest.rest, ((' '::text ||
  private.street_key((is_address_of.door).city)) || ' '::text)) > 0)) or
  (((is_address_of.door).zip_code <> ''::text) AND (strpos(rest.rest, (' '::text ||
  "left"((is_address_of.door).zip_code, 5))) > 0))) from
  private.after_street(is_address_of.line, is_address_of.door) rest(rest));

create or replace function private.is_address_taken (
  address text
)
  returns boolean
  language sql
  stable
  set search_path to ''
  AS $function$
  select exists (select from auth.users where lower(email) = lower(address));
$function$;

create or replace function private.is_correctable (
  sent_at timestamp with time zone
)
  returns boolean
  language sql
  stable
RETURN (sent_at > (now() - '1 day'::interval));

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
    from private.records, unnest(array[email, phone]) as given
    where id = any (members) and (private.is_email(given) or private.is_phone(given))
    union
    select answer.address
    from public.profiles, private.own_answer(user_id, 'text') as answer
    where user_id = any (members) and answer.id is not null
  );
$function$;

create or replace function private.last_met (
  contact uuid,
  is_personal boolean,
  created_at timestamp with time zone
)
  returns table (
    met_at timestamp with time zone
  )
  language sql
  stable
BEGIN ATOMIC
 select GREATEST(
         CASE
             when (not is_personal) THEN created_at
             ELSE null::timestamp with time zone
         end, ( select contact_talks.talked_at
            from private.contact_talks
           where (contact_talks.contact_id = last_met.contact)))
  AS "greatest";
END;

create or replace function private.leave_former_address()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  delete from private.sign_in_codes where user_id = new.user_id;
  perform private.settle_message(id, 'skipped', 'address_changed')
  from private.messages
  where (recipient, status) = (private.address_key(old.email), 'waiting')
    and kind in ('verification', 'password-reset', 'sign-in');

  perform private.void_consent(new.user_id, 'The address was changed.', 'My Account', 'email');
  update public.leads
  set email_consent = null
  where converted_to_user_id = new.user_id
    and email_consent is not null;
  return null;
end;
$function$;

create or replace function private.lift_opt_out (
  address text,
  channel text,
  wording text,
  given_where text
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_where, recorded_by)
  values (address, channel, 'lift', 'proven', left(wording, 1000), given_where, null);
$function$;

create or replace function private.likeliest_voters (
  probe private.probe,
  at_house uuid[],
  others uuid[],
  named uuid[]
)
  returns table (
    voter jsonb,
    is_at_home boolean
  )
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  given text[] := array(select unnest(first || private.formal_names(first)) from unnest(probe.firsts) as first);
  initials text[] := array(select left(unnest(given), 1));
  beginnings text[] := array(select left(unnest(probe.lasts), 2));
  endings text[] := array(select right(unnest(probe.lasts), 3));
begin
  return query
  with compared as materialized (
    select
      person.id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone,
      house_number, street, unit, city, zip_code, address_key,
      private.squeezed(first_name) as first, private.squeezed(last_name) as last
    from private.voters as person
    join private.doors as door on door.id = door_id
    where person.id = any (at_house || others || named)
  ),
  counted as (
    select
      *,
      case when first = any (given) then 4 when left(first, 1) = any (initials) then 1 else 0 end
      + case
        when last = any (probe.lasts) then 5
        when left(last, 2) = any (beginnings) or right(last, 3) = any (endings) then 2
        else 0
      end
      + case when probe.phone <> '' and private.address_key(phone) = probe.phone then 6 else 0 end as for_person,
      case when house_number = probe.house then 2 else 0 end
      + case when strpos(upper(street), nullif(probe.street_name, '')) > 0 then 3 else 0 end as for_door,
      case when upper(city) = nullif(probe.town, '') or zip_code = nullif(probe.zip_code, '') then 2 else 0 end
        as for_town
    from compared
  ),
  chosen as (
    select *
    from counted
    where id = any (named) or for_person + for_door + for_town >= 6 and (for_person > 0 or for_door = 5)
    order by id = any (named) desc, for_person + for_door + for_town desc, id
    limit 10 + cardinality(named)
  )
  select
    jsonb_build_object(
      'id', id, 'regn_num', regn_num, 'first_name', first_name, 'middle_name', middle_name,
      'last_name', last_name, 'name_suffix', name_suffix, 'phone', phone, 'house_number', house_number,
      'street', street, 'unit', unit, 'city', city, 'zip_code', zip_code,
      'has_rare_number', id = any (at_house) and cardinality(at_house) <= 4,
      'has_the_id', coalesce(
        private.id_key(regn_num) = private.id_key(probe.regn_num)
          or private.id_key(van_id) = private.id_key(probe.van_id),
        false
      )
    ),
    first = any (given) and last = any (probe.lasts) and for_door = 5
      and (for_town > 0 or probe.town || probe.zip_code = '')
  from chosen;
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

create or replace function private.link_by_staff (
  record uuid,
  other uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  everyone uuid[];
begin
  perform private.lock_links();
  everyone := private.linked_records(record) || private.linked_records(other);
  delete from private.different_people where one_id = any (everyone) and other_id = any (everyone);

  case private.link(record, other, 'staff', auth.uid())
    when 'record_is_gone' then
      raise sqlstate 'PT404' using message = 'One of these records has been deleted.';
    when 'two_voters' then
      raise sqlstate 'PT409' using message =
        'Each is a different voter on the list. Unlink the wrong voter first.';
    else
      null;
  end case;
end;
$function$;

create or replace function private.link_obstacle (
  record uuid,
  other uuid
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  ours uuid[] := private.linked_records(record);
  theirs uuid[] := private.linked_records(other);
begin
  return case
    when other = any (ours) then 'already_linked'
    when (select count(*) from private.records where id in (record, other)) < 2 then 'record_is_gone'
    when private.voter_among(ours) <> private.voter_among(theirs) then 'two_voters'
    when exists (
      select
      from private.different_people
      where one_id = any (ours) and other_id = any (theirs)
        or one_id = any (theirs) and other_id = any (ours)
    ) then 'found_different'
  end;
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
  elsif private.link_obstacle(contact.id, voter.id) is null then
    insert into private.suggestions (record_id, other_id, score, evidence)
    values (contact.id, voter.id, 15, array['signed_up_at_door', doubt])
    on conflict do nothing;
  end if;
end;
$function$;

create or replace function private.link_sign_ups()
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  due record;
  tried integer := 0;
begin
  for due in
    select sign_up, contact
    from private.door_sign_ups as sign_up
    join public.supporter_contacts as contact on contact.id = contact_id
    where due_at <= now() and signed_up_by = coalesce(auth.uid(), signed_up_by)
    order by due_at, contact_id
    limit 200
    for update skip locked
  loop
    exit when not pg_try_advisory_xact_lock(hashtextextended('links', 0));
    perform private.settle_sign_up(due.sign_up, due.contact);
    tried := tried + 1;
  end loop;
  return tried;
end;
$function$;

create or replace function private.linked_records (
  record uuid
)
  returns uuid[]
  language sql
  stable
RETURN
  ARRAY(select linked_records.record as record UNION select other.record_id from (private.links own
  JOIN private.links other using (person_id)) where (own.record_id = linked_records.record));

create or replace function private.lock_for_erasure (
  members uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform private.lock_accounts();
  perform private.lock_pushes_of(user_id) from public.profiles where user_id = any (members) order by user_id;
  perform from public.supporter_contacts where id = any (members) or supporter_id = any (members) order by id for update;
  perform from private.voters where id = any (members) order by id for update;
  perform private.lock_links();
end;
$function$;

create or replace function private.lock_friend (
  contact uuid
)
  returns public.supporter_contacts
  language plpgsql
  set search_path to ''
  AS $function$
declare
  caller uuid := private.require_user();
  own public.supporter_contacts;
begin
  if private.is_deactivated(caller) then
    raise sqlstate 'PT403' using message = 'Your account has been deactivated.';
  elsif not exists (select from public.profiles where user_id = caller and email_verified) then
    raise sqlstate 'PT403' using message = 'Verify your e-mail address before you look for friends on the voter list.';
  end if;

  select *
  into own
  from public.supporter_contacts
  where id = contact and supporter_id = caller and archived_at is null
  for no key update;
  if not found then
    raise sqlstate 'PT404' using message = 'This contact has not been sent yet, was deleted, or is no longer yours.';
  end if;
  return own;
end;
$function$;

create or replace function private.lock_links()
  returns void
  language sql
  set search_path to ''
  AS $function$
  select pg_advisory_xact_lock(hashtextextended('links', 0));
$function$;

create or replace function private.mark_different (
  ours uuid[],
  theirs uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.different_people (one_id, other_id)
  select least(one, other), greatest(one, other)
  from unnest(ours) as one, unnest(theirs) as other
  where one <> other
  on conflict do nothing;
$function$;

create or replace function private.mark_words (
  mark text,
  spaced text
)
  returns text[]
  language sql
  immutable
RETURN
  array_remove(string_to_array((mark || replace(spaced, ' '::text, (' '::text || mark))),
  ' '::text), mark);

create or replace function private.match_everyone_again()
  returns void
  language sql
  set search_path to ''
  AS $function$
  delete from private.match_queue where turn = 1;
  insert into private.match_queue (turn, record_id)
  select 1, id from private.records where kind <> 'voter' order by created_at;
$function$;

create or replace function private.may_link_unasked (
  record uuid,
  other uuid,
  how text
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (select count(*) from private.trusted_records where id in (record, other))
      >= case how when 'own_account' then 1 else 2 end
    or not private.has_trusted(private.linked_records(record))
    or not private.has_trusted(private.linked_records(other));
end;
$function$;

create or replace function private.mention (
  id uuid,
  name text
)
  returns jsonb
  language sql
  stable
RETURN jsonb_build_object('id', id, 'name', name);

create or replace function private.merge_into (
  kept public.supporter_contacts,
  merged public.supporter_contacts,
  taken text[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  chosen public.supporter_contacts := private.merged_fields(kept, merged, taken);
  is_new_email boolean :=
    private.address_key(chosen.contact_email) is distinct from private.address_key(kept.contact_email);
  account uuid := coalesce(kept.converted_user_id, merged.converted_user_id);
begin
  perform private.move_belongings(kept.id, merged.id);

  -- A contact has one token. Links that were e-mailed with another go on working as personal ones.
  insert into private.personal_links (token_hash, contact_id, is_spent)
  select private.hash_secret(token), kept.id, false
  from unnest(array[
    merged.invitation_token, case when is_new_email then kept.invitation_token end
  ]) as token
  where token is not null;
  update private.personal_links set is_spent = true where contact_id = kept.id and account is not null;

  update public.supporter_contacts
  set
    contact_name = chosen.contact_name,
    contact_email = chosen.contact_email,
    contact_phone_number = chosen.contact_phone_number,
    relationship = chosen.relationship,
    notes = chosen.notes,
    is_personal = kept.is_personal and merged.is_personal,
    is_shared_with_captain = kept.is_open_to_captain and merged.is_open_to_captain,
    do_not_contact = kept.do_not_contact or merged.do_not_contact,
    precinct_id = case
      when kept.placement = 'outside' then null
      else coalesce(kept.precinct_id, merged.precinct_id)
    end,
    met_precinct_id = coalesce(kept.met_precinct_id, merged.met_precinct_id),
    event_id = coalesce(kept.event_id, merged.event_id),
    -- Undoing one import must not take away someone who was also known otherwise.
    import_id = case when kept.import_id = merged.import_id then kept.import_id end,
    source = coalesce(kept.source, merged.source),
    helper_name = case when kept.event_id is null then merged.helper_name else kept.helper_name end,
    engagement_level = coalesce(nullif(kept.engagement_level, 'medium'), merged.engagement_level),
    preferred_contact_method =
      coalesce(nullif(kept.preferred_contact_method, 'email'), merged.preferred_contact_method),
    status = case
      when private.progress(merged.status) > private.progress(kept.status) then merged.status
      else kept.status
    end,
    joined_by = case when kept.status = 'joined' then kept.joined_by else merged.joined_by end,
    converted_user_id = account,
    invitation_token = case when account is null and not is_new_email then kept.invitation_token end,
    created_at = least(kept.created_at, merged.created_at),
    received_at = least(kept.received_at, merged.received_at),
    invited_at = greatest(kept.invited_at, merged.invited_at),
    last_reminded_at = greatest(kept.last_reminded_at, merged.last_reminded_at),
    last_outreach_at = greatest(kept.last_outreach_at, merged.last_outreach_at)
  where id = kept.id;

  -- Apart, since a new address clears these.
  update public.supporter_contacts
  set (status, joined_at, joined_by) = (
    select status, least(kept.joined_at, merged.joined_at), joined_by
    from unnest(array[kept, merged])
    where status = 'joined'
    order by joined_by nulls first
    limit 1
  )
  where id = kept.id
    and 'joined' in (kept.status, merged.status);

  update public.supporter_contacts
  set invitation_problem = merged.invitation_problem
  where id = kept.id
    and private.address_key(contact_email) = private.address_key(merged.contact_email)
    and merged.invitation_problem = 'opted_out';

  if merged.address is not null and (kept.address is null or 'address' = any (taken))
    or merged.placement is not null and kept.placement is null
  then
    perform private.take_home(kept.id, merged);
  end if;
  perform private.record_passed_over(merged, kept.id);
end;
$function$;

create or replace function private.move_account (
  profile public.profiles,
  address text,
  agreed_wording text,
  said_by text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform private.set_login_address(profile.user_id, address);
  if agreed_wording is not null then
    perform private.record_consent(address, 'email', true, said_by, agreed_wording, 'My Account', profile.user_id);
  end if;
  insert into public.audit_log (action, details) values ('email_changed', '{}');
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
  update private.consent_ledger
  set record_id = kept_id, contact_id = case when contact_id is not null then kept_id end
  where record_id = merged_id;
  update public.contact_history set contact_id = kept_id where contact_id = merged_id;
  update public.contact_outreach set contact_id = kept_id where contact_id = merged_id;
  update private.personal_links set contact_id = kept_id where contact_id = merged_id;
  update private.former_contacts set successor_id = kept_id where successor_id = merged_id;
  update private.door_sign_ups set contact_id = kept_id
  where contact_id = merged_id and not exists (select from private.door_sign_ups where contact_id = kept_id);
  perform private.move_friend_answer(kept_id, merged_id);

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
end;
$function$;

create or replace function private.move_friend_answer (
  kept uuid,
  merged uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  if exists (select from private.friend_answers where (contact_id, answer) = (merged, 'confirmed')) then
    delete from private.friend_answers where contact_id = kept and answer <> 'confirmed';
  end if;
  update private.friend_answers
  set contact_id = kept
  where contact_id = merged and not exists (select from private.friend_answers where contact_id = kept);

  insert into private.ties select kept, other_id, how from private.ties where (record_id, how) = (merged, 'friend')
  on conflict do nothing;
  delete from private.ties where (record_id, other_id) = (merged, kept) and exists (
    select from private.ties where (record_id, how) = (kept, 'friend')
  );
end;
$function$;

create or replace function private.name_doubt (
  typed_name text,
  listed_name text
)
  returns text
  language sql
  immutable
  set search_path to ''
  AS $function$
  select case
    when (private.given_names(typed.first_name) && private.given_names(listed.first_name)) is not true
      then 'different_first_name'
    when typed.suffix <> listed.suffix then 'different_suffix'
    when typed.suffix is not null and listed.suffix is null then 'one_suffix'
    when typed.others <> '{}'
      and typed.others[cardinality(typed.others)] <> all (listed.others)
      and listed.others[cardinality(listed.others)] <> all (typed.others)
      and array_to_string(typed.others, '') <> array_to_string(listed.others, '')
      then 'different_last_name'
  end
  from private.name_parts(typed_name) as typed, private.name_parts(listed_name) as listed;
$function$;

create or replace function private.name_fit (
  contact_name text,
  account public.profiles
)
  returns text
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
declare
  typed text[] := private.words_of(private.plain(contact_name));
  surname text[] := private.words_of(private.plain(account.last_name));
  given text[] := private.given_names((private.words_of(private.plain(account.first_name)))[1]);
begin
  return case
    when contact_name like '%@%' or given is null then 'none'
    when exists (select from unnest(typed) as word where private.given_names(word) && given)
      then case when typed && surname then 'whole' else 'first' end
    when typed && surname
      and exists (select from unnest(typed) as word where word <> all (surname) and word <> left(given[1], 1))
      then 'relative'
    else 'none'
  end;
end;
$function$;

create or replace function private.is_holder (
  contact public.supporter_contacts,
  account public.profiles
)
  returns boolean
  language sql
  stable
RETURN CASE private.name_fit((contact).contact_name, account) when 'relative'::text THEN false when
  'none'::text THEN
  (((contact).supporter_id is DISTINCT from (account).user_id) AND (not (exists (select from
  public.supporter_contacts other
  where
  ((private.address_key(other.contact_email) = private.address_key((is_holder.account).email)) AND
  (other.supporter_id = (is_holder.contact).supporter_id) AND (other.archived_at is null) AND
  (private.name_fit(other.contact_name, is_holder.account) = ANY (ARRAY['whole'::text,
  'first'::text]))))))) ELSE true end;

create or replace function private.name_parts (
  name text,
  OUT first_name text,
  OUT others text[],
  OUT suffix text
)
  returns record
  language sql
  immutable
  AS $function$
  select words[1], words[2:], suffix
  from (
    select
      array_agg(word order by place) filter (where word !~ '^(mr|ms|miss|dr|rev|[js]r|i{2,3}|iv)$') as words,
      min(word) filter (where word ~ '^([js]r|i{2,3}|iv)$') as suffix
    from unnest(private.words_of(private.plain(regexp_replace(name, '^([^ ,]+),(.*)$', '\2 \1'))))
      with ordinality as listed (word, place)
  ) as parts;
$function$;

create or replace function private.names_of (
  members uuid[],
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
  select id, name from private.records where id = any (members)
  union
  select contact_id, old_value from public.contact_history where contact_id = any (members) and field = 'contact_name'
  union
  select id, name from private.awaited_contacts_known_by(keys);
$function$;

create or replace function private.needs_no_invitation (
  contact public.supporter_contacts
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return contact.status = 'joined'
    or exists (select from private.accounts_of(contact.id, contact.contact_email))
    or exists (select from private.other_contacts(contact.id) where status = 'joined');
end;
$function$;

create or replace function private.next_texting_time (
  earliest timestamp with time zone,
  zone text
)
  returns timestamp with time zone
  language sql
  stable
RETURN CASE when
  ((EXTRACT(hour from (earliest AT TIME ZONE zone)) >= (8)::numeric) AND (EXTRACT(hour from
  (earliest AT TIME ZONE zone)) <= (20)::numeric)) THEN earliest ELSE
  (((((earliest AT TIME ZONE zone) + '03:00:00'::interval))::date + '08:00:00'::time without time
  zone) AT TIME ZONE zone) end;

create or replace function private.nicknames()
  returns jsonb
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  return '{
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
  }'::jsonb;
end;
$function$;

create or replace function private.nicknames_for (
  formal_name text
)
  returns text[]
  language plpgsql
  immutable
  strict
  set search_path to ''
  AS $function$
begin
  return array(
    select key from jsonb_each_text(private.nicknames()) where strpos(' ' || value || ' ', ' ' || formal_name || ' ') > 0
  );
end;
$function$;

create or replace function private.number_in (
  search text
)
  returns text
  language sql
  immutable
RETURN CASE when (search ~* '^[0-9 ().+-]+((x|ext)\.? ?[0-9]+)?$'::text) THEN
  NULLIF(private.address_key(regexp_replace(search, '^ *(\+1|1[ (.-])'::text, ''::text)), ''::text)
  ELSE null::text end;

create or replace function private.offer_obstacle (
  mailbox text
)
  returns text
  language sql
  stable
  set search_path to ''
  AS $function$
  select case
    when count(*) = 0 then 'already_subscribed'
    when bool_or(said_by = 'provider') then 'opted_out'
    when private.has_bounced(mailbox) then 'bounced'
    when not exists (
      select
      from private.unretracted_yeses as yes
      where (yes.address, yes.channel) = (mailbox, 'email')
        and yes.given_at > max(refusal.given_at)
    ) then 'consent_withdrawn'
  end
  from private.opt_outs as refusal
  where (address, channel) = (mailbox, 'email');
$function$;

create or replace function private.offer_to_subscribe()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  offer uuid := gen_random_uuid();
begin
  if private.offer_obstacle(new.address) is not null then
    return null;
  end if;

  perform pg_advisory_xact_lock(hashtextextended('offer ' || new.address, 0));
  insert into private.messages (id, kind, recipient, data)
  select
    offer, 'subscribe-again', private.know_address(new.address),
    jsonb_build_object('token', private.offer_token(offer))
  where not exists (select from private.open_offers where recipient = new.address);
  return null;
end;
$function$;

create or replace function private.offer_token (
  offer uuid
)
  returns text
  language sql
  stable
RETURN
  ((offer || '.'::text) || encode(private.keyed_digest(('subscribe again '::text || offer)),
  'hex'::text));

create or replace function private.open_residents (
  own tsquery,
  home tsquery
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
    lateral (select words from private.searched_doors where id = door_id offset 0) as door
  where is_name_rarer and voter.words @@ own and door.words @@ home
  union all
  select voter.id
  from private.searched_doors as door,
    lateral (select id, words from private.searched_voters where door_id = door.id offset 0) as voter
  where not is_name_rarer and door.words @@ home and (own is null or voter.words @@ own);
  return residents;
end;
$function$;

create or replace function private.opt_outs_at (
  email text,
  phone text
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  mailbox text := private.address_key(email);
  number text := private.address_key(phone);
begin
  if not exists (select from private.consent_ledger where address in (mailbox, number) and answer = 'no') then
    return null;
  end if;
  return (
    select jsonb_object_agg(channel, address)
    from (values ('email', mailbox), ('text', number), ('call', number)) as way (channel, address)
    where private.standing(address, channel) = 'opted_out'
  );
end;
$function$;

create or replace function private.other_contacts (
  contact uuid
)
  returns SETOF public.supporter_contacts
  language sql
  stable
  rows 1
BEGIN ATOMIC
 select listed.id,
     listed.supporter_id,
     listed.is_personal,
     listed.is_shared_with_captain,
     listed.is_open_to_captain,
     listed.precinct_id,
     listed.met_precinct_id,
     listed.placement,
     listed.event_id,
     listed.import_id,
     listed.contact_name,
     listed.contact_email,
     listed.contact_phone_number,
     listed.address,
     listed.city,
     listed.state,
     listed.zip_code,
     listed.relationship,
     listed.notes,
     listed.source,
     listed.helper_name,
     listed.status,
     listed.contact_verification_status,
     listed.engagement_level,
     listed.preferred_contact_method,
     listed.do_not_contact,
     listed.invitation_token,
     listed.invitation_problem,
     listed.converted_user_id,
     listed.created_at,
     listed.received_at,
     listed.invited_at,
     listed.last_reminded_at,
     listed.last_outreach_at,
     listed.joined_at,
     listed.archived_at,
     listed.sync_stamp,
     listed.joined_by
    from ((private.links own
      JOIN private.links other using (person_id))
      JOIN public.supporter_contacts listed on ((listed.id = other.record_id)))
   where ((own.record_id = other_contacts.contact) AND (other.record_id <> other_contacts.contact));
end;

create or replace function private.own_answer (
  account uuid,
  way text
)
  returns private.consent_ledger
  language sql
  stable
  set search_path to ''
  AS $function$
  select *
  from private.consent_ledger
  where (record_id, channel) = (account, way)
    and answer in ('yes', 'no')
    and said_by in ('proven', 'unproven')
  order by given_at desc, id desc
  limit 1;
$function$;

create or replace function private.pace_obstacle (
  contact public.supporter_contacts,
  wanted public.invitations
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return case
    when wanted.kind = 'reminder'
      and greatest(contact.invited_at, contact.last_reminded_at) > now() - interval '3 days'
      then 'recently_invited'
    when wanted.kind in ('invitation', 'reminder') and private.was_invited_elsewhere(contact.id)
      then 'recently_invited'
    when wanted.kind in ('invitation', 'reminder') then (
      select 'recently_invited'
      from private.mail_lately(contact.contact_email, '{invitation, reminder}', '3 days')
      limit 1
    )
    when exists (
      select
      from private.mail_lately(contact.contact_email, '{issue, quiz}', '30 days') as message
      join public.invitations as earlier on earlier.id = message.invitation_id
      where earlier.issue_id = wanted.issue_id
        or earlier.quiz_id = wanted.quiz_id
    ) then 'already_shared'
    when (select count(*) from private.mail_lately(contact.contact_email, '{issue, quiz}', '7 days')) >= 3
      then 'shared_too_often'
  end;
end;
$function$;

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
      'regn_num', regn_num, 'van_id', van_id, 'party', party, 'birth_year', birth_year, 'has_voted', has_voted,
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
  else
    return null;
  end case;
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
  earlier uuid;
begin
  perform pg_advisory_xact_lock(hashtextextended('petition ' || signer, 0));
  select id
  into earlier
  from public.issue_petitions
  where (lower(email), issue_id) = (signer, new.issue_id)
    and id <> new.id;
  if not found then
    return null;
  end if;

  delete from public.issue_petitions where id = new.id;
  -- It may yet return, so a restore must not take it for erased.
  delete from private.removals where (kind, id_hash) = ('form', private.hash_secret(new.id::text));
  insert into private.second_signatures values (new.id, earlier, new.user_id, to_jsonb(new)) on conflict do nothing;
  if new.user_id is not null then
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
     voters.has_voted,
     voters.birth_year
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

create or replace function private.people_with_number (
  number text
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set enable_seqscan to 'off'
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  word tsquery := quote_literal('@' || right(private.address_key(number), 7));
  candidates uuid[] := array(
    select id from private.searched_records where words @@ word
    union all
    select id from private.searched_voters where words @@ word
  );
begin
  return (
    select coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name) order by name, id), '[]')
    from (
      select distinct on (private.person_of(id)) id, name
      from private.records
      where id = any (candidates)
        and private.address_key(phone) = number
        and name is not null
      order by private.person_of(id), array_position(array['account', 'voter', 'contact'], kind), created_at
    ) as known
  );
end;
$function$;

create or replace function private.person_of (
  record uuid
)
  returns uuid
  language sql
  stable
RETURN COALESCE((select links.person_id from private.links
  where (links.record_id = person_of.record)), record);

create or replace function private.place_contacts (
  contact_ids uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update public.supporter_contacts as contact
  set placement = placed.placement, precinct_id = placed.precinct_id
  from (
    select id, outcome.*
    from public.supporter_contacts as listed
    cross join private.placement_for(listed) as outcome
    where id = any (contact_ids)
  ) as placed
  where placed.id = contact.id
    and (contact.placement, contact.precinct_id)
      is distinct from (placed.placement, placed.precinct_id);
end;
$function$;

create or replace function private.placement_for (
  contact public.supporter_contacts
)
  returns table (
    placement text,
    precinct_id uuid
  )
  language plpgsql
  stable
  rows 1
  set search_path to ''
  AS $function$
declare
  home private.contact_homes;
  known uuid;
begin
  select * into home from private.contact_homes where contact_id = contact.id;
  if not found and (contact.placement = 'chosen' or num_nonnulls(contact.address, contact.zip_code) > 0) then
    return;
  end if;

  select door.precinct_id
  into known
  from private.links
  join private.voters as voter on voter.id = person_id
  join private.doors as door on door.id = voter.door_id
  where record_id = contact.id
    and private.gave_no_other_home(contact, home, voter.id, door)
    -- Or anyone could make an account, and try names and addresses until a precinct showed.
    and (
      contact.contact_verification_status = 'verified'
      or contact.supporter_id is null
      or exists (select from private.ties_of(contact.id) where how in ('door', 'staff'))
    );

  if known is null then
    if home.contact_id is null and contact.placement is null then
      return;
    elsif home.contact_id is null then
      home.problem := 'no_address';
    end if;
    select *
    into placement, precinct_id
    from private.placement_of(home, private.current_precinct(contact.met_precinct_id));
    if placement in ('zip_guess', 'not_found') then
      known := private.precinct_at(private.address_line(contact));
    end if;
  end if;

  if known is not null then
    placement := 'address';
    precinct_id := known;
  end if;
  return next;
end;
$function$;

create or replace function private.plain (
  value text
)
  returns text
  language sql
  immutable
  parallel safe
RETURN CASE when (octet_length(value) = char_length(value)) THEN
  lower((replace(value, ''''::text, ''::text) collate "C")) ELSE
  lower((translate(replace(replace(replace(replace(replace(private.fold(value), 'æ'::text,
  'ae'::text),
  'Æ'::text,
  'ae'::text),
  'œ'::text,
  'oe'::text),
  'Œ'::text,
  'oe'::text), 'ß'::text, 'ss'::text), 'øØłŁđĐðÐı'::text, 'oollddddi'::text) collate "C")) end;

create or replace function private.plain_words (
  mark text,
  value text
)
  returns text[]
  language plpgsql
  immutable
  set search_path to ''
  AS $function$
begin
  -- No word may outgrow an index's entry, whatever its script.
  value := private.plain(left(value, 160));
  return private.mark_words(mark, regexp_replace(value, '[\u0001-/:-@[-`{-\u00bf\u2000-\u206f]', ' ', 'g'));
end;
$function$;

create or replace function private.door_words (
  address_key text,
  house_number text,
  street text,
  zip_code text
)
  returns tsvector
  language sql
  immutable
RETURN
  array_to_tsvector(CASE when (((address_key || zip_code) collate "C") !~ '[^A-Z0-9 |]'::text) THEN
  (private.mark_words('='::text, lower((house_number collate "C"))) || private.mark_words('#'::text,
  ((lower((replace(substr(address_key, strpos(address_key, '|'::text)), '|'::text, ' '::text)
  collate "C")) || ' '::text) || zip_code))) ELSE
  (private.plain_words('='::text, house_number) || private.plain_words('#'::text,
  ((COALESCE(address_key, private.street_key(street)) || ' '::text) || zip_code))) end);

create or replace function private.precinct_activity()
  returns table (
    id uuid,
    status text
  )
  language sql
  stable
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
  select precinct.id, private.activity_status(activists, contacts)
  from public.precincts as precinct
  left join private.precinct_activists as people on people.precinct_id = precinct.id
  -- Counting stops at the threshold that decides, so this costs no more with a million contacts.
  cross join lateral (
    select count(*) as contacts
    from (
      select
      from private.counted_contacts
      where precinct_id = precinct.id
      limit case when activists >= 3 then 10 when activists >= 1 then 0 else 5 end
    ) as first_few
  ) as counted
  where private.activity_status(activists, contacts) <> 'inactive';
$function$;

create or replace function private.precinct_at (
  line text
)
  returns uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  start text := split_part(line, ' ', 1) || '|' || split_part(line, ' ', 2);
begin
  return (
    select precinct_id
    from private.doors as door
    where address_key between start and start || '~'
      and precinct_id is not null
      and private.is_address_of(line, door)
    order by char_length(street) desc, address_key
    limit 1
  );
end;
$function$;

create or replace function private.profile_of (
  contact uuid
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  -- A pull asks about each contact, and this is the cheaper question.
  if not exists (select from public.contact_interests where contact_id = contact) and exists (
    select
    from public.supporter_contacts
    where (id, engagement_level, preferred_contact_method) = (contact, 'medium', 'email')
  ) then
    return null;
  end if;
  return (
    select jsonb_object_agg(field, value)
    from public.supporter_contacts as own,
      lateral (
        values
          ('engagement_level', to_jsonb(nullif(engagement_level, 'medium'))),
          ('preferred_contact_method', to_jsonb(nullif(preferred_contact_method, 'email')))
        union all
        select answer.*
        from public.contact_interests,
          lateral (
            values
              ('interest_' || issue, to_jsonb(nullif(is_interested, false))),
              ('stance_' || issue, to_jsonb(stance_notes))
          ) as answer
        where contact_id = contact
      ) as profile (field, value)
    where own.id = contact
      and own.supporter_id = auth.uid()
      and value is not null
  );
end;
$function$;

create or replace function private.progress (
  status text
)
  returns integer
  language sql
  immutable
RETURN CASE status when 'imported'::text THEN 1 when 'invited'::text THEN 2 when 'joined'::text THEN
  3 ELSE null::integer end;

create or replace function private.queue_added_records()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if tg_table_name = 'profiles' then
    insert into private.match_queue (record_id) select user_id from added;
  else
    insert into private.match_queue (record_id) select id from added;
  end if;
  return null;
end;
$function$;

create or replace function private.queue_changed_record()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  former jsonb := to_jsonb(old);
  changed text[] := array(
    select key from jsonb_each(to_jsonb(new)) where value is distinct from former -> key
  );
begin
  insert into private.match_queue (record_id, former_name, has_new_email, has_new_address)
  values (
    (former ->> tg_argv[0])::uuid,
    case when changed && '{name,contact_name,first_name,last_name}' then
      concat_ws(' ', former ->> 'name', former ->> 'contact_name', former ->> 'first_name', former ->> 'last_name')
    end,
    changed && '{email,contact_email}',
    changed && '{address,street_address,city,zip_code}'
  );
  return null;
end;
$function$;

create or replace function private.readdress_own_forms (
  person uuid,
  right_address text,
  agreed_wording text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  signature public.issue_petitions;
  signatures uuid[] := array(
    select id from public.issue_petitions where user_id = person
    union
    select id from private.second_signatures where user_id = person
    union
    select private.signature_of_lead(id) from public.leads where converted_to_user_id = person
  );
begin
  update public.leads
  set email = right_address, email_consent = agreed_wording
  where converted_to_user_id = person;

  for place in 1 .. cardinality(signatures) loop
    signature := private.take_signature(signatures[place]);
    continue when signature.id is null;
    signature.email := right_address;
    signature.user_id := person;
    insert into public.issue_petitions select signature.*;
  end loop;
end;
$function$;

create or replace function private.readings_of (
  search text
)
  returns SETOF private.reading
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  words text[] := private.searched_words(search);
  digits text := private.number_in(search);
  word text;
  whole tsquery[];
  familiar tsquery[];
  begun tsquery[];
begin
  if search ~ '^\S+@\S*$' then
    return query values
      (1, 'records', private.term('@' || lower(search collate "C")), null::tsquery, false),
      (2, 'records', private.term('@' || lower(search collate "C"), true), null, false);
  elsif char_length(digits) >= 6 then
    return query select * from private.everywhere(1, private.term('@' || right(digits, 7)) || private.term('@' || digits, true));
  elsif cardinality(words) > 0 then
    foreach word in array words loop
      whole := whole || private.term(word);
      familiar := familiar || private.name_term(word);
      begun := begun || (private.name_term(word) || private.term(word, true));
    end loop;

    if words[1] !~ '^[0-9]' then
      return query select * from private.everywhere(1, private.all_of(whole));
      return query select * from private.everywhere(2, private.all_of(familiar)) where familiar <> whole;
      return query select * from private.everywhere(3, private.all_of(begun), array_to_string(words, ' ') ~ '\m\w\w?\M');
    end if;
    return query select * from private.readings_with_home(words, false);
    return query select * from private.readings_with_home(words, true);
  end if;
end;
$function$;

create or replace function private.readings_with_home (
  words text[],
  is_fallback boolean
)
  returns SETOF private.reading
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  longest_name constant integer := 4;
  last integer := cardinality(words);
  house integer := (select min(place) from generate_series(1, last - 1) as place where words[place] ~ '^[0-9]+[a-z]?$');
  names tsquery[];
  owns tsquery[];
  homes tsquery[];
  is_start boolean;
begin
  for place in 1..last loop
    -- Beside an address, two letters are more likely "St" than the start of a name.
    is_start := words[place] !~ '^[0-9]|^..$';
    names[place] := private.name_term(words[place]) || private.term(words[place], is_start);
    owns[place] := names[place] || private.term('@' || words[place], is_start);
    homes[place] := case
      when place = house and not is_fallback then private.term('=' || words[place])
      else private.home_term(words[place], is_fallback and place = last)
    end;
  end loop;

  return query
  select 4, 'records', private.all_of(array_agg(own || home)), null::tsquery, is_fallback
  from unnest(owns, homes) as term (own, home);
  return query
  select 4, 'voters', private.all_of(owns), null::tsquery, false
  where house is null and not is_fallback;

  return query
  select
    4, 'residents',
    -- One word alone is no middle name.
    case when length = 1 then names[first] else private.all_of(owns[first:final]) end,
    private.all_of(homes[:first - 1] || homes[final + 1:]),
    is_fallback
  from generate_series(least(last - 1, longest_name), 1, -1) as length,
    lateral (values (1, length), (last - length + 1, last)) as name (first, final)
  where array_to_string(words[first:final], ' ') ~ '^\D*[^\d ]{2}\D*$';
  return next (4, 'residents'::text, null::tsquery, private.all_of(homes), is_fallback);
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
      and not (lacks = 'confirmation' and not private.has_confirmed(about))
    order by made_at, received_at
    for update skip locked
  loop
    if work.name = 'visit.record' then
      perform private.try_to_attach(work);
    elsif work.lacks in ('contact', 'door', 'confirmation') then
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

create or replace function private.recognize_added_members()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  members uuid[] := array(
    select id
    from added
    join public.profiles on email_verified and private.address_key(email) = private.address_key(contact_email)
  );
begin
  if members <> '{}' then
    perform private.recognize_members(members, false);
  end if;
  return null;
end;
$function$;

create or replace function private.recognize_changed_member()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.recognize_members(array[new.id], false);
  return null;
end;
$function$;

create or replace function private.recognize_members (
  contact_ids uuid[],
  is_awaited boolean
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  pair record;
begin
  for pair in
    select contact, account, found_by
    from public.supporter_contacts as contact
    cross join private.accounts_of(contact.id, contact.contact_email) as held
    join public.profiles as account using (user_id)
    where contact.id = any (contact_ids)
      and contact.status <> 'joined'
      and contact.archived_at is null
      and contact.contact_verification_status = 'verified'
    order by contact.invited_at desc nulls last, contact.created_at, contact.id, found_by
  loop
    continue when not case
      when pair.found_by = 'link' then is_awaited or (pair.contact).status = 'invited'
        or exists (select from private.links where (record_id, how) = ((pair.contact).id, 'staff'))
      when is_awaited then private.is_holder(pair.contact, pair.account)
      else private.name_fit((pair.contact).contact_name, pair.account) = 'whole'
    end;
    if private.brought_in(pair.contact, pair.account) then
      perform private.convert_contact(
        (pair.contact).id, (pair.account).user_id, private.inviter_of(pair.contact), (pair.account).email_verified_at
      );
    end if;

    update public.supporter_contacts
    set (status, joined_by, joined_at) = ('joined', pair.found_by, greatest((pair.account).email_verified_at, created_at))
    where id = (pair.contact).id and status <> 'joined';
  end loop;
end;
$function$;

create or replace function private.recognize_new_member()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.recognize_members(array(
    select id
    from public.supporter_contacts
    where private.address_key(contact_email) = private.address_key(new.email) and archived_at is null
  ), true);
  perform private.recognize_members(
    private.linked_records(new.user_id) || array(select id from public.supporter_contacts where supporter_id = new.user_id),
    false
  );
  return null;
end;
$function$;

create or replace function private.recognize_voters_homes (
  contact_ids uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  update private.contact_homes as home
  set voter_id = voter.id
  from public.supporter_contacts as contact
  join private.links on record_id = contact.id
  join private.voters as voter on voter.id = person_id
  join private.doors as door on door.id in (voter.door_id, voter.former_door_id)
  cross join private.address_line(contact) as line
  where contact.id = any (contact_ids)
    and home.contact_id = contact.id
    and home.voter_id is distinct from voter.id
    and (
      private.is_address_of(line, door)
      or private.after_street(line, door) = ' '
        and exists (select from private.ties_of(contact.id) where how in ('door', 'staff', 'friend'))
    );
$function$;

create or replace function private.record_consent (
  address text,
  channel text,
  granted boolean,
  said_by text,
  wording text,
  given_where text,
  record_id uuid default null::uuid,
  given_at timestamp with time zone default now()
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id, contact_id
  )
  values (
    address,
    channel,
    case granted when true then 'yes' when false then 'no' end,
    said_by,
    left(wording, 1000),
    least(given_at, now()),
    left(given_where, 200),
    (select user_id from public.profiles where user_id = auth.uid()),
    record_id,
    (
      select id
      from public.supporter_contacts
      where id = record_id
        and (said_by in ('volunteer', 'import') or said_by = 'unproven' and granted)
    )
  );
$function$;

create or replace function private.record_reply_consent (
  reply private.replies,
  granted boolean,
  given_where text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  -- Another country's number has no key of its own, and could pass for one of ours.
  if reply.number not like '+%' and private.is_textable(reply.number) then
    perform private.record_consent(
      reply.number, 'text', granted, 'proven',
      case when private.is_blank(reply.body) then 'A text with no words' else reply.body end,
      given_where
    );
  end if;
end;
$function$;

create or replace function private.record_scanned_consent (
  contact uuid,
  sign_up jsonb,
  location text
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  select private.record_consent(
    address, channel, true, 'unproven', wording, concat_ws(' at ', 'QR code', location), contact
  )
  from (
    values
      ('email', sign_up ->> 'contact_email', sign_up ->> 'email_consent'),
      ('text', sign_up ->> 'contact_phone_number', sign_up ->> 'text_consent')
  ) as consent (channel, address, wording)
  where wording is not null;
$function$;

create or replace function private.record_sign_up_consent (
  person uuid,
  metadata jsonb
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  select private.record_consent(address, channel, true, 'unproven', wording #>> '{}', 'Sign-up', person)
  from public.profiles as profile,
    lateral (
      values
        ('email', profile.email, private.is_email(profile.email), metadata -> 'email_consent'),
        ('text', profile.phone, private.is_phone(profile.phone), metadata -> 'sms_consent')
    ) as answer (channel, address, is_reachable, wording)
  where profile.user_id = person
    and is_reachable
    and jsonb_typeof(wording) = 'string'
    and char_length(wording #>> '{}') between 1 and 1000;
$function$;

create or replace function private.record_ticks (
  contacts uuid[],
  consents jsonb[],
  times timestamp with time zone[],
  places text[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_at, given_where, record_id, contact_id
  )
  select
    address, channel, case granted when true then 'yes' when false then 'no' end, 'volunteer', wording,
    taken_at,
    case given_on
      when 'paper' then left(taken_where, 180) || ', on paper'
      when 'kiosk' then left(taken_where, 180) || ', at the kiosk'
      else taken_where
    end,
    contact, contact
  from unnest(contacts, consents, times, places) as sent (contact, answers, taken_at, taken_where),
    jsonb_to_recordset(answers) as consent (channel text, address text, granted boolean, wording text, given_on text);
end;
$function$;

create or replace function private.record_to_write_on (
  record uuid
)
  returns uuid
  language plpgsql
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('people.manage');
  perform private.lock_links();
  if not exists (select from private.records where id = record) then
    raise sqlstate 'PT404' using message = 'This person has been erased or deleted.';
  end if;
  return private.person_of(record);
end;
$function$;

create or replace function private.records_known_by (
  keys text[]
)
  returns uuid[]
  language sql
  stable
  set search_path to ''
  AS $function$
  select private.contacts_known_by(keys) || array(
    select id
    from private.records
    where kind not in ('voter', 'contact')
      and array[private.address_key(email), private.address_key(phone)] && keys
    union
    select user_id
    from private.consent_ledger
    join public.profiles on user_id = record_id
    where address = any (keys)
  );
$function$;

create or replace function private.records_on_page (
  ids uuid[]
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
        where id = precinct_id
      ),
      'link', (
        select jsonb_build_object('how', how, 'by', private.byline(linked_by), 'at', private.iso_time(linked_at))
        from private.links
        where record_id = record.id and how is not null
      ),
      kind, private.particulars_of(id, kind)
    )
    from private.records as record
    where id = any (ids)
    order by id <> private.person_of(id), created_at, id
  );
end;
$function$;

create or replace function private.records_to_match (
  ids uuid[]
)
  returns table (
    id uuid,
    name text,
    email text,
    phone text,
    address text,
    city text,
    zip_code text,
    person_id uuid,
    has_voter boolean,
    differs_from uuid[],
    owner_id uuid,
    made_by uuid,
    is_account boolean,
    is_trusted boolean
  )
  language sql
  stable
  set search_path to ''
  AS $function$
  select
    own.id, name, email, phone, address, city, zip_code, coalesce(link.person_id, own.id),
    exists (select from private.voters where id = link.person_id),
    array(
      select private.person_of(other_id) from private.different_people where one_id = own.id
      union
      select private.person_of(one_id) from private.different_people where other_id = own.id
    ),
    case kind when 'contact' then (select supporter_id from public.supporter_contacts where id = own.id) end,
    case kind
      when 'contact' then (select converted_user_id from public.supporter_contacts where id = own.id)
      when 'lead' then (
        select account.id
        from public.leads as lead
        join auth.users as account on account.id = converted_to_user_id
        where lead.id = own.id and account.raw_user_meta_data ->> 'lead_id' = lead.id::text
      )
      when 'petition' then (
        select user_id
        from public.issue_petitions as signature
        join public.profiles as account using (user_id)
        where signature.id = own.id and signature.created_at >= account.created_at
      )
    end,
    kind = 'account',
    exists (select from private.trusted_records where id = own.id)
  from private.records as own
  left join private.links as link on link.record_id = own.id
  where own.id = any (ids) and kind <> 'voter' and not is_archived;
$function$;

create or replace function private.records_with (
  record uuid
)
  returns table (
    id uuid
  )
  language sql
  stable
  rows 2
BEGIN ATOMIC
 select records_with.record
  AS record
 UNION ALL
  SELECT other.record_id
    FROM (private.links own
      JOIN private.links other USING (person_id))
   WHERE ((own.record_id = records_with.record) AND (other.record_id <> records_with.record));
END;

create or replace function private.records_with_id (
  search text
)
  returns SETOF uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  if search ~* '^[0-9a-f]{8}-([0-9a-f]{4}-){3}[0-9a-f]{12}$' then
    return query select id from private.records where id = search::uuid;
  else
    return query select id from private.voter_ids where key = private.id_key(search) collate "C";
  end if;
end;
$function$;

create or replace function private.refuse_borrowed_ids()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ids uuid[] := array(select id from added);
begin
  if (select count(*) from private.records where id = any (ids)) > cardinality(ids) then
    raise unique_violation using message = 'That id is taken.';
  end if;
  return null;
end;
$function$;

create or replace function private.regroup (
  members uuid[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  anchor uuid := private.anchor_among(members);
begin
  if cardinality(members) < 2 or anchor is null then
    delete from private.links where record_id = any (members);
    return;
  end if;

  -- The link that held the new anchor now holds the old one.
  update private.links as former
  set (how, linked_by, linked_at) = (heir.how, heir.linked_by, heir.linked_at)
  from private.links as heir
  where heir.record_id = anchor
    and heir.how is not null
    and former.record_id = any (members)
    and former.how is null;

  update private.links
  set person_id = anchor, how = case when record_id <> anchor then how end
  where record_id = any (members)
    and (person_id <> anchor or record_id = anchor and how is not null);
end;
$function$;

create or replace function private.remember_erasure (
  keys text[],
  theirs uuid[],
  others uuid[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  with named as (
    select id = any (others) as is_spared, private.first_name_digests(name) as digests
    from private.names_of(theirs || others, keys)
    where name is not null
  ),
  written as (select array(select digests[1] from named where not is_spared) as own)
  insert into private.erased_addresses as known (address_hash, first_names, is_shared, spared_names)
  select
    private.hash_secret(key),
    array(
      -- A Chris who is also on record as Christopher is no Christine.
      select distinct unnest(case when digests[2:] && own then digests[:1] else digests end)
      from named
      where not is_spared
    ),
    others <> '{}',
    array(select unnest(digests) from named where is_spared except select unnest(own))
  from written, (select distinct unnest(keys)) as listed (key)
  on conflict (address_hash) do update
  set
    erased_at = now(),
    first_names = array(select distinct unnest(known.first_names || excluded.first_names)),
    is_shared = known.is_shared or excluded.is_shared,
    spared_names = excluded.spared_names;
$function$;

create or replace function private.reopen_conversation()
  returns trigger
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update private.replies
  set status = 'in_progress'
  where id = (select id from private.latest_replies where number = new.recipient)
    and status = 'done'
    and meaning <> 'stop';
  return null;
end;
$function$;

create or replace function private.repeat_consent (
  record uuid
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  select private.record_consent(typed_as, channel, true, 'unproven', wording, given_where, record)
  from (
    select distinct on (address, channel) *
    from private.consent_ledger
    where record_id = record
    order by address, channel, id desc
  ) as latest
  where (answer, said_by) = ('yes', 'unproven')
    and given_at < now()
    and private.standing(typed_as, channel) = 'opted_out';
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
  reply private.replies;
begin
  perform private.require_permission('inbox.manage');
  select * into reply from private.replies where id = reply_id;
  if not found then
    raise sqlstate 'PT404' using message = 'This conversation has been erased.';
  end if;
  return reply;
end;
$function$;

create or replace function private.resend_opt_outs (
  addresses text[]
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  refusing text[];
begin
  if cardinality(addresses) = 0 then
    return;
  end if;
  refusing := array(
    select address
    from private.consent_ledger
    where address = any (addresses) and answer = 'no' and said_by not in ('volunteer', 'import')
  );
  if cardinality(refusing) = 0 then
    return;
  end if;

  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where archived_at is null
    and (private.address_key(contact_email) = any (refusing) or private.address_key(contact_phone_number) = any (refusing))
    and sync_stamp <> pg_current_xact_id();
end;
$function$;

create or replace function private.respondent_of (
  visit private.visits
)
  returns uuid
  language sql
  immutable
RETURN CASE when (((visit).voter_id is null) AND (visit).is_unlisted) THEN
  COALESCE((visit).amends[array_upper((visit).amends, 1)], (visit).id) ELSE
  COALESCE((visit).voter_id, (visit).door_id) end;

create or replace function private.restamp_answered_contacts()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = any (array(select contact_id from added where contact_id is not null))
    and sync_stamp <> pg_current_xact_id();
  return null;
end;
$function$;

create or replace function private.restart_verification()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  -- This is the change that has just been proved.
  if current_setting('porchlight.proved_address', true) = new.email then
    return null;
  end if;
  delete from private.verifications where user_id = new.user_id;
  if private.is_email(new.email) then
    perform private.send_verification(new.user_id);
  end if;
  return null;
end;
$function$;

create or replace function private.retry_sign_ups()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  update private.door_sign_ups
  set due_at = now()
  where contact_id in (select contact_id from private.door_sign_ups where due_at > now() for update skip locked);
  return null;
end;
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
    data = case kind
      when 'team-invitation' then private.renew_team_link(id)
      when 'answer' then (select jsonb_build_object('text', body) from private.answers where id = message.id)
      else data
    end,
    is_handed_over = false,
    first_tried_at = null,
    settled_at = null,
    due_at = now()
  where id = message.id;
  perform private.hold_sending('text', jsonb_build_object('cause', 'provider', 'code', why));
end;
$function$;

create or replace function private.review_friends (
  contact_ids uuid[]
)
  returns SETOF uuid
  language sql
  set search_path to ''
  AS $function$
  with erased as (
    update private.friend_answers
    set (answer, voter_id, name, town, age, is_linked) = ('unlinked', null, null, null, null, false)
    where contact_id = any (contact_ids) and private.was_voter_erased(voter_id)
    returning contact_id
  ),
  reviewed as (
    update private.friend_answers
    set answer = case answer when 'confirmed' then 'unlinked' else 'confirmed' end
    where contact_id = any (contact_ids)
      and is_linked
      and exists (select from private.voters where id = voter_id)
      and (answer = 'confirmed') <> (private.person_of(contact_id) = voter_id)
    returning contact_id
  )
  table erased union all table reviewed;
$function$;

create or replace function private.search_words (
  name text,
  email text,
  phone text,
  address text default null::text,
  city text default null::text,
  zip_code text default null::text
)
  returns tsvector
  language plpgsql
  immutable
  security definer
  set search_path to ''
  AS $function$
declare
  digits text := nullif(private.address_key(phone), '');
begin
  return array_to_tsvector(array_remove(
    private.plain_words('', name)
    || private.plain_words('@', email)
    || array['@' || lower(left(email, 254) collate "C"), '@' || digits, '@' || right(digits, 7), '@' || right(digits, 4)]
    || private.plain_words('=', substring(address from '^ *[0-9][0-9a-zA-Z]*'))
    || private.plain_words('#', concat_ws(' ', private.street_key(address), city, zip_code)),
    null
  ));
end;
$function$;

create or replace function private.searched_words (
  search text
)
  returns text[]
  language sql
  immutable
RETURN
  (private.plain_words(''::text, regexp_replace(search,
  (('\m(apartment|apt|unit|suite|ste|lot)(?=[ .#]+([0-9]|[a-z][0-9]*\M))'::text ||
  '|(?<=[ ,])(ia|iowa)(?=[ ,]*([0-9]{5}[-0-9]*)?$)'::text) || '|(?<=\m[0-9]{5})-[0-9]{4}$'::text),
  ' '::text, 'gi'::text)))[:12];

create or replace function private.send_limit()
  returns integer
  language sql
  immutable
RETURN 5000;

create or replace function private.send_verification (
  person uuid,
  new_email text default null::text,
  new_email_consent text default null::text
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
  insert into private.verifications (user_id, code_hash, token_hash, new_email, new_email_consent)
  values (person, private.hash_secret(person || code), private.hash_secret(token), new_email, new_email_consent);

  perform private.queue_email(
    'verification',
    coalesce(new_email, profile.email),
    jsonb_build_object('first_name', profile.first_name, 'code', code, 'token', token)
      || case when new_email is null then '{}' else '{"is_change": true}' end::jsonb
  );
  return true;
end;
$function$;

create or replace function private.set_login_address (
  person uuid,
  address text
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
begin
  update auth.users
  set
    email = address,
    -- A reset that went to the former address must not open the account.
    recovery_token = case
      when recovery_token <> '' then encode(extensions.gen_random_bytes(28), 'hex')
      else recovery_token
    end,
    raw_user_meta_data = jsonb_set(raw_user_meta_data, '{email}', to_jsonb(address), false)
  where id = person;

  update auth.identities
  set identity_data = identity_data || jsonb_build_object('email', address), updated_at = now()
  where (user_id, provider) = (person, 'email');

  if to_regclass('auth.one_time_tokens') is not null then
    execute 'delete from auth.one_time_tokens where user_id = $1' using person;
  end if;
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
  if mark is null then
    update private.voters set has_voted = is_on where id = any (voter_ids) and has_voted <> is_on;
  elsif is_on then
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
  if why = 'already_joined' then
    perform private.recognize_members(array[invitee], true);
  end if;
  return null;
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

create or replace function private.settle_sign_up (
  sign_up private.door_sign_ups,
  contact public.supporter_contacts
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  voter uuid := private.voter_signed_up(sign_up);
begin
  if private.was_voter_erased(sign_up.voter_id) then
    -- What is said of them is erased too. Someone else who was typed over them stays.
    if contact.source = 'At the door'
      and private.name_doubt(contact.contact_name, sign_up.input #>> '{seen,voter}') is null
    then
      delete from public.supporter_contacts where id = contact.id;
      insert into private.former_contacts (id) values (contact.id) on conflict do nothing;
    end if;
  elsif voter is null then
    update private.door_sign_ups set due_at = now() + interval '1 hour' where contact_id = contact.id;
    return;
  else
    perform private.link_or_suggest(contact, voter, sign_up.signed_up_by);
  end if;

  update private.door_sign_ups set (voter_id, input, due_at) = (voter, null, null) where contact_id = contact.id;
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = contact.id and voter is distinct from sign_up.voter_id;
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
      and private.address_key(housemate.phone) = any (private.keys_of(members))
    except
    select unnest(members)
  );
$function$;

create or replace function private.show_opt_out()
  returns trigger
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  is_opted_out boolean;
begin
  -- Most addresses have never said no.
  if not exists (select from private.consent_ledger where (address, answer) = (new.address, 'no')) then
    return null;
  end if;

  is_opted_out := private.standing(new.address, 'email') = 'opted_out';
  update public.supporter_contacts
  set invitation_problem = case when is_opted_out then 'opted_out' end
  where private.address_key(contact_email) = new.address
    and (invitation_problem is not distinct from 'opted_out') <> is_opted_out
    and id in (select contact_id from public.invitations where status in ('sent', 'opted_out'));
  return null;
end;
$function$;

create or replace function private.signature_of_lead (
  lead uuid
)
  returns uuid
  language sql
  immutable
RETURN private.id_of_key(('signature '::text || lead));

create or replace function private.squeezed (
  name text
)
  returns text
  language sql
  immutable
  parallel safe
RETURN translate(private.plain(name), ' -.'::text, ''::text);

create or replace function private.staff_contact (
  wanted uuid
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
    'owner_name', private.name_of(owner),
    'owner_email', owner.email,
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
  with listed as materialized (
    select
      *,
      private.door_key(house_number, street, unit, city, zip_code) as address_key,
      case when is_whole then '' else upper(city) end as label_city,
      case when is_whole then '' else zip_code end as label_zip_code
    from jsonb_to_recordset(voters) as given (
      line integer, regn_num text collate "C", van_id text collate "C",
      first_name text, middle_name text, last_name text, name_suffix text, phone text, party text,
      house_number text, street text, unit text, city text, zip_code text,
      county text, precinct text, longitude double precision, latitude double precision, birth_year smallint
    ),
      lateral (select precinct <> '' and county ~ '[A-Za-z]') as label (is_whole)
    where line > run.last_line
  )
  select
    listed.*,
    (select id from private.doors where address_key = listed.address_key) as door_id,
    coalesce(
      (select id from private.voter_ids where (kind, key) = ('regn_num', private.id_key(listed.regn_num))),
      (select id from private.voter_ids where (kind, key) = ('van_id', private.id_key(listed.van_id)))
    ) as voter_id,
    (
      select id
      from private.precinct_labels
      where (county, precinct, city, zip_code) = (listed.county, listed.precinct, label_city, label_zip_code)
    ) as label_id,
    false as is_guess,
    'unchanged' as outcome
  from listed;

  if exists (
    select
    from pg_temp.batch
    where (
      address_key is not null
      and first_name || last_name <> ''
      and middle_name || name_suffix || county || precinct is not null
      and greatest(char_length(first_name), char_length(middle_name), char_length(last_name)) <= 100
      and greatest(char_length(county), char_length(precinct)) <= 100
      and greatest(char_length(regn_num), char_length(van_id), char_length(name_suffix)) <= 40
      and greatest(char_length(phone), char_length(party), 0) <= 40
    ) is not true
  ) then
    raise sqlstate 'PT400' using message = 'A row lacks its name or its address, or has too long a value.';
  end if;
end;
$function$;

create or replace function private.standing (
  address text,
  channel text
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  key text := private.address_key(address);
  way text := channel;
  is_reachable boolean := channel <> 'text' or private.is_textable(address);
begin
  return coalesce((
    select known.standing
    from private.standings as known
    where (known.address, known.channel) = (key, way)
      and (is_reachable or known.standing = 'opted_out')
    limit 1
  ), 'not_asked');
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
  (((message).kind = ANY (ARRAY['welcome'::text, 'sending-paused'::text, 'answer'::text])) or
  (message).is_notice) THEN null::text when
  (private.standing((message).recipient, (message).channel) <> 'agreed'::text) THEN
  'consent_withdrawn'::text ELSE null::text end;

create or replace function private.standings_at (
  address text
)
  returns jsonb
  language sql
  stable
RETURN
  (select jsonb_object_agg(channel.channel, private.standing(standings_at.address, channel.channel))
  as jsonb_object_agg from unnest(private.channels_at(standings_at.address)) channel(channel));

create or replace function private.standings_of (
  email text,
  phone text
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  -- Spares most channels the dearer question.
  answered text[] := array(
    select channel from private.consent_ledger where address in (private.address_key(email), private.address_key(phone))
  );
begin
  return (
    select jsonb_object_agg(channel, case
      when address <> '' and channel = any (answered) then private.standing(address, channel)
      when address <> '' then 'not_asked'
    end)
    from (values ('email', email), ('text', phone), ('call', phone)) as way (channel, address)
  );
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
      coalesce(listed.party, voter.party) as party,
      coalesce(listed.birth_year, voter.birth_year) as birth_year
    from pg_temp.batch as listed
    join private.voters as voter on voter.id = voter_id
  ),
  changed as (
    update private.voters as voter
    set (door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year) = (
      merged.door_id, merged.regn_num, merged.van_id, merged.first_name, merged.middle_name,
      merged.last_name, merged.name_suffix, merged.phone, merged.party, merged.birth_year
    )
    from merged
    where voter.id = merged.id
      and (
        voter.door_id, voter.regn_num, voter.van_id, voter.first_name, voter.middle_name,
        voter.last_name, voter.name_suffix, voter.phone, voter.party, voter.birth_year
      ) is distinct from (
        merged.door_id, merged.regn_num, merged.van_id, merged.first_name, merged.middle_name,
        merged.last_name, merged.name_suffix, merged.phone, merged.party, merged.birth_year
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
    id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year
  )
  select voter_id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year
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

create or replace function private.suggest (
  judged uuid[],
  offered private.suggestions[]
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  -- No later match would know that the name had been changed, or whom a volunteer took them for.
  delete from private.suggestions
  where (record_id = any (judged) or other_id = any (judged)) and not evidence && '{name_changed, signed_up_at_door}';

  insert into private.suggestions
  select distinct on (least(record_id, other_id), greatest(record_id, other_id)) *
  from unnest(offered)
  where private.link_obstacle(record_id, other_id) is null
  order by least(record_id, other_id), greatest(record_id, other_id), score desc
  on conflict do nothing;
$function$;

create or replace function private.suggestions_for (
  members uuid[]
)
  returns jsonb[]
  language sql
  stable
RETURN
  ARRAY(select jsonb_build_object('own_id', best.own, 'evidence', best.evidence, 'record',
  (private.records_on_page(ARRAY[best.other]))[1]) as jsonb_build_object from (select DISTINCT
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
  where (private.link_obstacle(pair.own, pair.other) is null) ORDER by
  (private.person_of(pair.other)),
  pair.score desc, pair.other) best ORDER by best.score desc, best.other limit 5);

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
      and (private.respondent_of(talk), round_id) is not distinct from (private.respondent_of(latest), round)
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
      nullif(concat_ws(' ', first_name, nullif(middle_name, ''), last_name, nullif(name_suffix, '')), ''), names[1]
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
    'phones', coalesce(phones, '{}'),
    'standings', private.standings_of(emails[1], phones[1]),
    'kinds', kinds,
    'voter_id', coalesce(regn_num, van_id),
    'birth_year', birth_year
  )
  from person
  -- A voter is always the anchor.
  left join private.voters as voter on voter.id = person_id;
end;
$function$;

create or replace function private.tags_of (
  record uuid
)
  returns table (
    tag text
  )
  language sql
  stable
  rows 2
BEGIN ATOMIC
 select tags.tag
    from private.tags
   where (tags.record_id = ANY (ARRAY( select records_with.id
            from private.records_with(tags_of.record) records_with(id))));
end;

create or replace function private.take_signature (
  taken uuid
)
  returns public.issue_petitions
  language plpgsql
  set search_path to ''
  AS $function$
declare
  removed public.issue_petitions;
  displaced jsonb[];
  passed_over jsonb;
begin
  delete from private.second_signatures where id = taken returning signature into passed_over;
  if found then
    return jsonb_populate_record(removed, passed_over);
  end if;

  perform pg_advisory_xact_lock(hashtextextended('petition ' || lower(email), 0))
  from public.issue_petitions
  where id = taken;
  displaced := array(
    select signature from private.second_signatures where first_id = taken order by signature ->> 'created_at'
  );
  delete from public.issue_petitions where id = taken returning * into removed;
  foreach passed_over in array displaced loop
    insert into public.issue_petitions select * from jsonb_populate_record(null::public.issue_petitions, passed_over);
  end loop;
  return removed;
end;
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
    select distinct on (private.respondent_of(visit)) support
    from unnest(visits) as visit
    where result = 'canvassed'
      and not exists (select from private.amendments where visit_id = visit.id)
    order by private.respondent_of(visit), support is null, visited_at desc, id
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

create or replace function private.team_invitation_obstacle (
  address text
)
  returns text
  language sql
  stable
  set search_path to ''
RETURN CASE when (exists (select from public.profiles
  where (private.address_key(profiles.email) = team_invitation_obstacle.address))) THEN
  'That address already has an account. You can change its role under Accounts.'::text when
  private.has_bounced(address) THEN
  'E-mail to that address has bounced. Please check its spelling.'::text when
  (private.standing(address, private.channel_of(address)) <> 'opted_out'::text) THEN null::text when
  (address ~~ '%@%'::text) THEN 'That address has unsubscribed from the campaign''s e-mail.'::text
  ELSE 'That number has opted out of texts. It can be texted again once it sends START.'::text end;

create or replace function private.team_link_obstacle (
  message private.messages
)
  returns text
  language sql
  stable
  set search_path to ''
RETURN (select CASE when (invitation_codes.revoked_at is
  not null) THEN 'revoked'::text when (invitation_codes.expires_at <= now()) THEN 'expired'::text
  when (exists (select from public.profiles
  where (private.address_key(profiles.email) = (team_link_obstacle.message).recipient))) THEN
  'already_joined'::text ELSE null::text end as "case" from private.invitation_codes
  where (invitation_codes.message_id = (team_link_obstacle.message).id));

create or replace function private.tell_former_address (
  profile public.profiles,
  new_email text,
  is_done boolean
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  select private.queue_email('email-change', profile.email, jsonb_build_object(
    'first_name', profile.first_name, 'new_email', new_email, 'is_done', is_done
  ));
$function$;

create or replace function private.term (
  word text,
  is_start boolean default false
)
  returns tsquery
  language sql
  immutable
RETURN
  (((''''::text || replace(replace(word, '\'::text, '\\'::text), ''''::text, ''''''::text)) || CASE
  when is_start THEN ''':*'::text ELSE ''''::text end))::tsquery;

create or replace function private.home_term (
  word text,
  is_start boolean
)
  returns tsquery
  language sql
  immutable
RETURN CASE when (word ~ '^[0-9]'::text) THEN
  (private.term(('='::text || word)) || private.term(('#'::text || word), is_start)) when
  (private.street_key(word) = upper(word)) THEN private.term(('#'::text || word), is_start) ELSE
  (private.term(('#'::text || word), is_start) || private.term(('#'::text ||
  lower(private.street_key(word))))) end;

create or replace function private.name_term (
  word text
)
  returns tsquery
  language sql
  immutable
RETURN
  (select (string_agg((private.term(name.name))::text, ' | '::text))::tsquery as string_agg from
  unnest(((name_term.word || private.formal_names(name_term.word)) ||
  private.nicknames_for(name_term.word))) name(name));

create or replace function private.search_query (
  search text
)
  returns tsquery
  language sql
  immutable
RETURN
  private.all_of(ARRAY(select (private.term(word.word, typed.is_start) || private.term(('@'::text ||
  word.word),
  typed.is_start)) from
  unnest(private.plain_words(''::text, COALESCE(private.number_in(search_query.search),
  search_query.search))) word(word),
  LATERAL
  (select (word.word <> all (private.plain_words(''::text, COALESCE("substring"(search_query.search,
  '(\S+)@'::text), ''::text)))) as "?column?") typed(is_start)));

create or replace function private.text_time (
  kind text,
  recipient text,
  earliest timestamp with time zone,
  zone text
)
  returns timestamp with time zone
  language sql
  stable
  set search_path to ''
RETURN CASE when ((kind = 'answer'::text) AND (exists (select from private.replies
  where
  ((replies.number = text_time.recipient) AND (replies.received_at > (text_time.earliest -
  '01:00:00'::interval)))))) THEN earliest ELSE private.next_texting_time(earliest, zone) end;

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
        'sender_id', message.sender, 'sender_name', private.name_of(author),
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

create or replace function private.ties_of (
  record uuid
)
  returns table (
    other_id uuid,
    how text
  )
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return query
  select *
  from (
    select tie.other_id, tie.how from private.ties as tie where tie.record_id = record
    union all
    select tie.record_id, tie.how from private.ties as tie where tie.other_id = record
  ) as own (id, how)
  where private.person_of(own.id) = private.person_of(record);
end;
$function$;

create or replace function private.tied_records (
  record uuid
)
  returns uuid[]
  language sql
  stable
RETURN
  ARRAY(with RECURSIVE reached(id) as (select tied_records.record as record UNION select
  ties_of.other_id from reached reached_1,
  LATERAL private.ties_of(reached_1.id) ties_of(other_id, how)) select reached.id from reached);

create or replace function private.try_invitation (
  sender public.profiles,
  contact public.supporter_contacts,
  wanted public.invitations
)
  returns text
  language plpgsql
  set search_path to ''
  AS $function$
declare
  obstacle text := coalesce(private.contact_obstacle(contact, wanted.kind), case
    when not sender.email_verified then null
    when private.standing(contact.contact_email, 'email') = 'opted_out' then 'opted_out'
    when wanted.kind in ('invitation', 'reminder') and private.needs_no_invitation(contact) then 'already_joined'
    when private.has_bounced(contact.contact_email) then 'bounced'
    else private.pace_obstacle(contact, wanted)
  end);
begin
  if obstacle = 'already_joined' then
    perform private.recognize_members(array[contact.id], true);
  end if;
  if obstacle is not null then
    return obstacle;
  end if;
  insert into public.invitations (contact_id, invited_by, kind, message, issue_title, quiz_id)
  values (contact.id, sender.user_id, wanted.kind, wanted.message, wanted.issue_title, wanted.quiz_id)
  on conflict do nothing;
  return case
    when found then null
    when wanted.kind = 'quiz' then 'already_shared'
    else 'already_invited'
  end;
end;
$function$;

create or replace function private.undo_friend_link (
  contact uuid
)
  returns void
  language plpgsql
  set search_path to ''
  AS $function$
declare
  voter uuid := (select voter_id from private.friend_answers where (contact_id, answered_by) = (contact, auth.uid()));
  tie text;
  leaving uuid[];
begin
  perform private.lock_links();
  tie := (select how from private.ties_of(contact) where other_id = voter limit 1);
  if coalesce(tie, '') not in ('friend', 'same_home') then
    return;
  end if;

  leaving := private.untie(contact, voter);
  perform private.link(contact_id, voter, 'friend', answered_by)
  from private.friend_answers
  where contact_id = any (leaving) and contact_id <> contact and (voter_id, is_linked) = (voter, true);
  -- Or the matcher would guess the same again.
  if tie = 'same_home' and private.person_of(contact) <> voter then
    perform private.mark_different(array[contact], array[voter]);
  end if;
end;
$function$;

create or replace function private.unlink (
  leaving uuid[]
)
  returns uuid[]
  language plpgsql
  set search_path to ''
  AS $function$
declare
  everyone uuid[];
  staying uuid[];
begin
  perform private.lock_links();
  everyone := private.linked_records(leaving[1]);
  leaving := array(select unnest(everyone) intersect select unnest(leaving));
  staying := array(select unnest(everyone) except select unnest(leaving));
  if cardinality(staying) > 0 then
    delete from private.ties
    where record_id = any (everyone) and (record_id = any (leaving)) <> (other_id = any (leaving));
    perform private.regroup(leaving);
    perform private.regroup(staying);
  end if;
  return staying;
end;
$function$;

create or replace function private.unshared_keys_of (
  members uuid[]
)
  returns text[]
  language sql
  stable
  set search_path to ''
  AS $function$
  select array(
    select unnest(private.keys_of(members))
    except
    select unnest(private.keys_of(private.sharing_with(members)))
  );
$function$;

create or replace function private.untie (
  record uuid,
  other uuid
)
  returns uuid[]
  language plpgsql
  set search_path to ''
  AS $function$
declare
  leaving uuid[];
begin
  perform private.lock_links();
  delete from private.ties where (record_id, other_id) in ((record, other), (other, record));
  if not found or private.person_of(record) <> private.person_of(other) then
    return '{}';
  end if;

  leaving := private.tied_records(record);
  if other = any (leaving) then
    return '{}';
  elsif private.person_of(record) = any (leaving) then
    leaving := private.tied_records(other);
  end if;
  perform private.unlink(leaving);
  return leaving;
end;
$function$;

create or replace function private.visit_details (
  visit private.visits
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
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
$function$;

create or replace function private.void_consent (
  record uuid,
  why text,
  given_where text,
  only_channel text default null::text
)
  returns void
  language sql
  set search_path to ''
  AS $function$
  insert into private.consent_ledger (
    typed_as, channel, answer, said_by, wording, given_where, recorded_by, record_id, contact_id
  )
  select distinct on (address, channel)
    typed_as, channel, 'void', 'unproven', why, given_where, null::uuid, record_id, contact_id
  from private.unretracted_yeses
  where record_id = record
    and channel = coalesce(only_channel, channel);
$function$;

create or replace function private.voter_among (
  members uuid[]
)
  returns uuid
  language sql
  stable
RETURN (select voters.id from private.voters
  where (voters.id = ANY (voter_among.members)) ORDER by voters.id limit 1);

create or replace function private.voter_signed_up (
  sign_up private.door_sign_ups
)
  returns uuid
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  work private.waiting_work;
  entry private.turf_doors;
begin
  work.user_id := sign_up.signed_up_by;
  work.about := sign_up.voter_id;
  work.input := sign_up.input;
  work.made_at := sign_up.made_at;
  work.is_accepted := false;
  entry := private.entry_for(work);
  return case when entry.id is not null and not entry.is_added then private.voter_for(work, entry) end;
end;
$function$;

create or replace function private.voter_words (
  first_name text,
  middle_name text,
  last_name text,
  suffix text,
  phone text
)
  returns tsvector
  language sql
  immutable
RETURN
  array_to_tsvector(array_remove((CASE when (((((first_name || middle_name) || last_name) || suffix)
  collate "C") !~ '[^A-Za-z]'::text) THEN
  private.mark_words(''::text, lower((((((((first_name || ' '::text) || last_name) || ' '::text) ||
  suffix) || ' @'::text) || middle_name) collate "C"))) ELSE
  (private.plain_words(''::text, ((((((first_name || ' '::text) || last_name) || ' '::text) ||
  replace(last_name, ' '::text, ''::text)) || ' '::text) || suffix)) ||
  private.plain_words('@'::text, middle_name)) end ||
  COALESCE(('@'::text || "right"(private.address_key(phone), 7)), '@'::text)), '@'::text));

create or replace function private.voters_at_house (
  probe private.probe
)
  returns uuid[]
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return array(
    select voter.id
    from private.doors as door
    join private.voters as voter on voter.door_id = door.id
    where probe.house <> ''
      and address_key >= probe.house || '|' and address_key < probe.house || '|~'
      and (
        strpos(address_key, nullif(probe.street_name, '')) > 0
        or starts_with(address_key, probe.house || '|' || probe.street)
        or split_part(address_key, '|', 4) = probe.town
        or door.zip_code = nullif(probe.zip_code, '')
      )
  );
end;
$function$;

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
      and private.voter_words(first_name, middle_name, last_name, name_suffix, phone)
        @@ quote_literal('@' || right(probe.phone, 7))::tsquery
  );
end;
$function$;

create or replace function private.voters_like (
  probe private.probe,
  named uuid[]
)
  returns jsonb
  language plpgsql
  stable
  set search_path to ''
  AS $function$
declare
  beginning text := nullif(probe.house, '') || '|' || nullif(probe.street, '');
  at_door uuid[] := array(
    select voter.id
    from private.doors as door
    join private.voters as voter on voter.door_id = door.id
    where address_key between beginning and beginning || '~'
  );
  voters jsonb;
begin
  if num_nonnulls(probe.regn_num, probe.van_id) > 0 then
    named := named || array(
      select id from private.voter_ids where (kind, key) = ('regn_num', private.id_key(probe.regn_num))
      union
      select id from private.voter_ids where (kind, key) = ('van_id', private.id_key(probe.van_id))
    );
  end if;
  if at_door <> '{}' then
    select jsonb_agg(voter) into voters
    from private.likeliest_voters(probe, '{}', at_door, named)
    having bool_or(is_at_home);
  end if;
  return coalesce(
    voters,
    (
      select jsonb_agg(voter)
      from private.likeliest_voters(probe, private.voters_at_house(probe), private.voters_further_off(probe), named)
    ),
    '[]'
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
    select * from private.voters where private.squeezed(last_name) collate "C" = any (surnames)
    -- The index first, and the costlier test only on what it finds.
    offset 0
  ) as voter
  where private.given_names(substring(private.plain(voter.first_name) from '^[^ .-]*')) && given;
end;
$function$;

create or replace function private.was_invited_elsewhere (
  contact uuid
)
  returns boolean
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return exists (
    select
    from private.other_contacts(contact)
    where greatest(invited_at, last_reminded_at) > now() - interval '3 days'
      or exists (select from private.mail_lately(contact_email, '{invitation, reminder}', '3 days'))
  );
end;
$function$;

create or replace function private.whole_persons (
  members uuid[]
)
  returns uuid[]
  language sql
  stable
  set search_path to ''
  AS $function$
  select array(select distinct unnest(private.linked_records(id)) from unnest(members) as id where id is not null);
$function$;

create or replace function private.why_text_waits (
  message private.messages
)
  returns text
  language plpgsql
  stable
  set search_path to ''
  AS $function$
begin
  return (
    select case
      when private.is_on_hold('text') then 'texts_on_hold'
      when held_since is not null then 'held_after_restore'
      when private.awaits_reading(message) then 'unread_reply'
      when private.text_time(message.kind, message.recipient, now(), time_zone) > now() then 'quiet_hours'
    end
    from private.mail_state
    where (message.status, message.channel) = ('waiting', 'text')
  );
end;
$function$;

create or replace function private.within_send_limit (
  obstacle text,
  total bigint
)
  returns table (
    reason text,
    contacts bigint
  )
  language sql
  immutable
  AS $function$
  select obstacle, case when obstacle is null then least(total, private.send_limit()) else total end
  union all
  select 'over_limit', total - private.send_limit() where obstacle is null and total > private.send_limit();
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
    when 'contact.share', 'contact.support', 'door.edit', 'door.pin', 'activist.set_precinct' then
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

create or replace function private.yeses_on_form (
  form jsonb,
  place text
)
  returns table (
    channel text,
    address text,
    wording text,
    given_where text
  )
  language sql
  immutable
BEGIN ATOMIC
 select box.channel,
     box.address,
     COALESCE(NULLIF(box.wording, ''::text), 'No wording was sent.'::text)
  AS "coalesce",
     "left"(COALESCE(('Petition: '::text || (yeses_on_form.form ->> 'issue_title'::text)), yeses_on_form.place), 200) AS "left"
    FROM ( VALUES ('email'::text,(yeses_on_form.form ->> 'email'::text),(yeses_on_form.form ->> 'email_consent'::text)), ('text'::text,(yeses_on_form.form ->> 'phone'::text),(yeses_on_form.form ->> 'sms_consent'::text))) box(channel, address, wording)
   WHERE ((box.wording IS NOT NULL) AND
         CASE box.channel
             WHEN 'email'::text THEN (box.address ~~ '%@%'::text)
             ELSE private.is_phone(box.address)
         END);
END;

create or replace function public.add_booth_sign_up (
  sign_up jsonb
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  contact uuid := sign_up ->> 'id';
  named_event uuid := sign_up ->> 'event_id';
  event public.events;
  volunteer uuid;
begin
  if exists (select from public.supporter_contacts where id = contact)
    or exists (select from private.former_contacts where id = contact)
  then
    perform private.repeat_consent(contact);
    return;
  end if;

  perform pg_advisory_xact_lock_shared(private.event_lock(named_event));
  select * into event from public.events where id = named_event;
  volunteer := private.booth_volunteer(sign_up ->> 'ref');

  insert into public.supporter_contacts (
    id, supporter_id, is_personal, event_id, precinct_id, source, contact_name, contact_email,
    contact_phone_number, address
  )
  values (
    contact, volunteer, false, event.id, event.precinct_id, coalesce(private.source_at(event), 'QR code'),
    sign_up ->> 'contact_name', sign_up ->> 'contact_email', sign_up ->> 'contact_phone_number',
    sign_up ->> 'address'
  )
  on conflict (id) do nothing;
  if not found then
    return;
  end if;

  perform private.record_scanned_consent(contact, sign_up, event.location);

  if named_event is not null and event.id is null then
    insert into private.early_sign_ups (contact_id, event_id) values (contact, named_event);
  end if;
  if volunteer is not null then
    perform private.poke('person:' || volunteer);
  end if;
end;
$function$;

create or replace function public.add_note (
  note_id uuid,
  record_id uuid,
  note text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid := private.record_to_write_on(record_id);
begin
  if note_id is null then
    raise sqlstate 'PT400' using message = 'A note needs an id.';
  elsif private.was_deleted('private.staff_notes', note_id::text) then
    raise sqlstate 'PT409' using message = 'This note was saved, and has since been deleted.';
  end if;

  insert into private.staff_notes as earlier (id, record_id, text, written_by)
  values (note_id, person, private.checked_note(note), auth.uid())
  on conflict (id) do update
  set text = case when earlier.corrected_at is null then excluded.text else earlier.text end
  where (earlier.written_by, private.person_of(earlier.record_id)) = (auth.uid(), person);
  if not found then
    raise sqlstate 'PT409' using message = 'That id belongs to another note.';
  end if;
end;
$function$;

create or replace function public.add_tag (
  record_id uuid,
  tag text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid := private.record_to_write_on(record_id);
begin
  insert into private.tags (record_id, tag)
  values (person, private.checked_tag(tag))
  on conflict on constraint tags_pkey do update set is_from_file = false;
end;
$function$;

create or replace function public.answer_reply (
  reply_id uuid,
  answer_id uuid,
  body text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  reply private.replies := private.require_reply(reply_id);
  obstacle text := private.answer_obstacle(reply.number);
begin
  perform private.require_verified_sender(auth.uid());
  call private.check_text('The answer', body, 320, true);
  if answer_id is null then
    raise sqlstate 'PT400' using message = 'An answer needs an id.';
  elsif exists (select from private.answers where id = answer_id) then
    return;
  elsif obstacle is not null then
    raise sqlstate 'PT409' using message = obstacle;
  end if;

  insert into private.messages (id, kind, recipient, data, sender)
  values (answer_id, 'answer', private.know_address(reply.number), jsonb_build_object('text', body), auth.uid())
  on conflict do nothing;
  if found then
    insert into private.answers (id, body) values (answer_id, body);
    perform public.mark_replies_read(reply_id);
    update private.replies set status = 'done' where id = reply_id;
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
  delete from private.sign_in_codes where code_hash is not null;
  -- Any device may have been signed out in the hours that are lost, so all sign in again, staff with a code.
  delete from private.confirmed_sessions where known_until is null;
  perform private.match_everyone_again();
  delete from auth.sessions where known_until is null;

  insert into public.audit_log (action, details)
  values ('database_restored', jsonb_build_object(
    'restored_to', private.iso_time(restored_to),
    'known_until', private.iso_time(known_until),
    'by_command', true
  ));
end;
$function$;

create or replace function public.cancel_email_change()
  returns void
  language sql
  security definer
  set search_path to ''
  AS $function$
  select private.drop_email_change((private.lock_own_profile()).user_id);
$function$;

create or replace function public.change_my_email (
  new_email text,
  password text,
  email_consent text default null::text
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  profile public.profiles := private.lock_own_profile();
  address text := lower(btrim(new_email));
  wording text := nullif(email_consent, '');
  enough constant text := 'That is all the e-mails for today. You can ask again tomorrow.';
begin
  call private.check_text('The consent', wording, 1000, false);
  if private.is_email(address) is not true then
    raise sqlstate 'PT400' using message = 'That is not a whole e-mail address.';
  elsif address = lower(profile.email) then
    raise sqlstate 'PT400' using message = 'That is already your address.';
  elsif private.needs_code() then
    -- The codes go to the address, so a password alone must not move it.
    raise sqlstate 'PT403' using message = 'Staff first confirm this device: open the Command Center, and give it a code.';
  elsif not private.is_own_password(password) then
    return private.answer_refusal(403, 'That is not your password.');
  elsif public.count_use('email change', profile.user_id::text, 5, 86400) > 0 then
    return private.answer_refusal(429, 'That was five addresses today. You can try again tomorrow.');
  elsif private.is_address_taken(address) then
    return private.answer_refusal(409, 'An account with this email already exists.');
  end if;

  if profile.email_verified then
    perform private.drop_email_change(profile.user_id);
    if not private.send_verification(profile.user_id, address, wording) then
      raise sqlstate 'PT429' using message = enough;
    end if;
    perform private.tell_former_address(profile, address, false);
  else
    perform private.move_account(profile, address, wording, 'unproven');
    if not exists (select from private.verifications where user_id = profile.user_id) then
      raise sqlstate 'PT429' using message = enough;
    end if;
    perform private.readdress_own_forms(profile.user_id, address, wording);
  end if;
  return '{}';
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

create or replace function public.claim_records_to_match (
  batch_size integer
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set enable_seqscan to 'off'
  set max_parallel_workers_per_gather to '0'
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  claimed private.match_queue[];
begin
  if not pg_try_advisory_xact_lock(hashtextextended('match queue', 0))
    or exists (select from private.match_queue where turn >= 2 and claimed_at > now() - interval '1 minute')
  then
    return null;
  end if;

  with taken as (
    update private.match_queue as entry
    set turn = turn + 2, claimed_at = now()
    where ctid = any (array(select ctid from private.match_queue order by turn, id limit least(batch_size, 1000)))
    returning entry
  )
  select array_agg(entry) into claimed from taken;
  if claimed is null then
    return null;
  end if;
  perform private.analyze_what_has_grown();

  return jsonb_build_object(
    'tickets', array(select id from unnest(claimed)),
    'records', array(
      select to_jsonb(described) || to_jsonb(history) || jsonb_build_object('ties', array(
        select to_jsonb(tie) from private.ties_of(described.id) as tie
      ))
      from (
        select
          record_id,
          (array_agg(former_name order by id) filter (where former_name is not null))[1] as former_name,
          bool_or(has_new_email) as has_new_email,
          bool_or(has_new_address) as has_new_address
        from unnest(claimed)
        group by record_id
      ) as history
      join private.records_to_match(array(select record_id from unnest(claimed))) as described
        on described.id = history.record_id
    )
  );
end;
$function$;

create or replace function public.confirm_friend (
  target_contact_id uuid,
  look_id uuid,
  choice integer default null::integer
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  own public.supporter_contacts := private.lock_friend(target_contact_id);
  look private.friend_looks;
  voter uuid;
begin
  select *
  into look
  from private.friend_looks
  where (contact_id, id, looked_by, contact_name) = (own.id, look_id, auth.uid(), own.contact_name)
    and looked_at > now() - interval '1 hour';
  voter := case when choice between 0 and 99 then look.voter_ids[choice + 1] end;

  if look.is_answered and look.chosen is not distinct from choice then
    return;
  elsif look.id is null or look.is_answered then
    raise sqlstate 'PT409' using message = 'This list is out of date. Look again.';
  elsif choice is not null and not exists (select from private.voters where id = voter) then
    raise sqlstate 'PT400' using message = 'That person is not among those who were found. Look again.';
  end if;

  update private.friend_looks set (is_answered, chosen) = (true, choice) where contact_id = own.id;
  perform private.answer_for_friend(own.id, case when voter is null then 'not_listed' else 'confirmed' end, voter);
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
  if not private.has_stored_photo(person) then
    raise sqlstate 'PT404' using message = 'Upload the photo first.';
  end if;

  update public.profiles
  set avatar_url = address
  where user_id = person;

  perform private.award(person, 'photo_uploaded', 'photo', 50, jsonb_build_object('avatar_url', address));
  return address;
end;
$function$;

create or replace function public.correct_booth_sign_up (
  sign_up jsonb
)
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  contact public.supporter_contacts;
begin
  -- Its first try may never have arrived.
  if not exists (select from public.supporter_contacts where id = (sign_up ->> 'id')::uuid) then
    perform public.add_booth_sign_up(sign_up);
    return exists (select from public.supporter_contacts where id = (sign_up ->> 'id')::uuid);
  end if;

  update public.supporter_contacts
  set
    contact_name = sign_up ->> 'contact_name',
    contact_email = sign_up ->> 'contact_email',
    contact_phone_number = sign_up ->> 'contact_phone_number',
    address = sign_up ->> 'address'
  where id = (sign_up ->> 'id')::uuid
    and archived_at is null
    and private.is_correctable(created_at)
  returning * into contact;
  if not found then
    return false;
  end if;

  perform private.void_consent(contact.id, 'The form was corrected.', 'QR code');
  perform private.record_scanned_consent(
    contact.id, sign_up, (select location from public.events where id = contact.event_id)
  );
  if contact.supporter_id is not null then
    perform private.poke('person:' || contact.supporter_id);
  end if;
  return true;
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
  stored text;
begin
  perform private.require_permission('people.manage');
  select text into stored from private.staff_notes where id = note_id for update;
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
  obstacle text;
  ours uuid[];
begin
  perform private.require_permission('people.manage');
  if num_nulls(one_id, other_id, are_same) > 0 or one_id = other_id then
    raise sqlstate 'PT400' using message = 'Choose two records, and say whether they are the same person.';
  end if;
  perform private.lock_links();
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
  return '{}';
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
begin
  perform private.require_permission('people.manage');
  delete from private.staff_notes where id = note_id;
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

create or replace function public.export_contacts (
  after jsonb default null::jsonb,
  take integer default 1000
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  total integer;
  page jsonb;
begin
  perform private.require_permission('people.export');
  if (take between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 rows.';
  end if;
  if after is null then
    select count(*) into total from public.supporter_contacts where archived_at is null;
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
      private.name_of(owner) as owner_name,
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
        'ended_at', least(assignment.ended_at, turf.ended_at)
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
  hidden constant text[] := '{invitation_token, data, sync_stamp, website}';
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

create or replace function public.file_records_to_match (
  filings jsonb
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set enable_seqscan to 'off'
  set enable_hashjoin to 'off'
  set enable_mergejoin to 'off'
  set max_parallel_workers_per_gather to '0'
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
declare
  ids uuid[] := array(select (filing ->> 'record_id')::uuid from jsonb_array_elements(filings) as filing);
begin
  with wanted as materialized (
    select hashtextextended(unnest(keys), 0) as key, record_id
    from jsonb_to_recordset(filings) as filing (record_id uuid, keys text[])
    where record_id in (select id from private.records where id = any (ids)) is true
  ),
  dropped as (
    delete from private.match_keys where record_id = any (ids) and (key, record_id) not in (table wanted)
  )
  insert into private.match_keys table wanted on conflict do nothing;

  return (
    with found as materialized (
      select filed.id, array(
        select unnest(sharers)
        from private.match_keys as own,
          lateral (select array(select record_id from private.match_keys where key = own.key limit 51) offset 0)
            as shared (sharers)
        where own.record_id = filed.id and cardinality(sharers) <= 50
        union
        select other_id from private.ties_of(filed.id)
        except
        select filed.id
      ) as others
      from unnest(ids) as filed (id)
    )
    select jsonb_build_object(
      'candidates', (select coalesce(jsonb_object_agg(id, others), '{}') from found),
      'records', array(
        select to_jsonb(described)
        from private.records_to_match(array(select distinct unnest(others) from found)) as described
      )
    )
  );
end;
$function$;

create or replace function public.find_friend (
  target_contact_id uuid
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  set jit to 'off'
  AS $function$
declare
  daily_looks constant integer := 25;
  own public.supporter_contacts := private.lock_friend(target_contact_id);
  found_ids uuid[];
  look uuid;
  wait integer;
begin
  if not exists (select from private.voters) then
    return jsonb_build_object('outcome', 'no_list');
  elsif not exists (
    select
    from private.name_parts(own.contact_name)
    where char_length(first_name) > 1 and char_length(others[cardinality(others)]) > 1
  ) then
    return jsonb_build_object('outcome', 'needs_name');
  end if;

  wait := public.count_use('friend looks', auth.uid()::text, daily_looks, 86400);
  if wait > 0 then
    raise sqlstate 'PT429' using message = format(
      'You have used today''s %s looks at the voter list. You can look again in %s h.', daily_looks, ceil(wait / 3600.0)
    );
  end if;

  found_ids := private.candidates_for(own, most => 5);
  delete from private.friend_looks where contact_id = own.id;
  insert into private.friend_looks (contact_id, looked_by, contact_name, voter_ids)
  values (own.id, auth.uid(), own.contact_name, coalesce(found_ids, '{}'))
  returning id into look;
  insert into public.audit_log (action, details)
  values ('friend_looked_up', jsonb_build_object('contact_id', own.id, 'voters', coalesce(cardinality(found_ids), 0)));

  return jsonb_build_object(
    'outcome', case when found_ids is null then 'too_many' else 'found' end,
    'look_id', look,
    'candidates', array(
      select to_jsonb(candidate)
      from unnest(found_ids) with ordinality as listed (voter, place), private.as_candidate(voter) as candidate
      order by place
    ),
    'looks_left', (
      select daily_looks - used from private.rate_limits where (name, subject) = ('friend looks', auth.uid()::text)
    )
  );
end;
$function$;

create or replace function public.find_voters_to_match (
  probes jsonb
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  set enable_seqscan to 'off'
  set enable_hashjoin to 'off'
  set enable_mergejoin to 'off'
  set max_parallel_workers_per_gather to '0'
  set plan_cache_mode to 'force_generic_plan'
  AS $function$
begin
  if jsonb_array_length(probes) > 1000 then
    raise sqlstate 'PT413' using message = 'Send at most 1,000 probes at a time.';
  end if;
  return to_jsonb(array(
    select private.voters_like(
      jsonb_populate_record(null::private.probe, probe),
      array(select jsonb_array_elements_text(probe -> 'named')::uuid)
    )
    from jsonb_array_elements(probes) with ordinality as listed (probe, place)
    order by place
  ));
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
    update private.voter_imports set finished_at = now() where id = run.id returning * into run;
    delete from private.imported_voters as met where met.import_id = run.id;
    perform private.log_list_change('voters_imported', private.describe_import(run));
    perform private.match_everyone_again() where run.added + run.updated > 0;
    -- Turf is cut next, and the embedded database never does this by itself.
    analyze private.doors (precinct_id, label_id, longitude), private.voters (door_id, party, has_voted);
  end if;
  return private.describe_import(run);
end;
$function$;

create or replace function public.follow_linked_contacts()
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  sign_ups integer;
  queued uuid[];
  locked uuid[];
begin
  -- Not while new boundaries are being published.
  perform pg_advisory_xact_lock_shared(hashtextextended('geography', 0));
  sign_ups := private.link_sign_ups();

  queued := array(select contact_id from private.contacts_to_follow order by id limit 500);
  locked := array(select id from public.supporter_contacts where id = any (queued) for no key update skip locked);
  delete from private.contacts_to_follow
  where contact_id = any (queued)
    and (contact_id = any (locked) or not exists (select from public.supporter_contacts where id = contact_id));
  if not found then
    return sign_ups > 0;
  end if;

  perform private.follow_member_links(locked);
  perform private.recognize_voters_homes(locked);
  perform private.place_contacts(array(
    select id from public.supporter_contacts where id = any (locked) and placement is distinct from 'waiting'
  ));
  update public.supporter_contacts
  set sync_stamp = pg_current_xact_id()
  where id = any (array(select private.copy_talks(locked) union select private.review_friends(locked)));
  return sign_ups > 0 or exists (select from private.contacts_to_follow);
end;
$function$;

create or replace function public.get_audit_log (
  first_row integer,
  row_count integer,
  actions text[] default null::text[]
)
  returns table (
    id bigint,
    action text,
    details jsonb,
    names jsonb,
    done_by text,
    done_at timestamp with time zone,
    done_by_id uuid
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('audit_log.read');
  return query
  select
    entry.id, entry.action, entry.details, private.names_in(entry.details), private.name_of(person),
    entry.done_at, person.user_id
  from (
    select *
    from public.audit_log as logged
    where actions is null or logged.action = any (actions)
    order by logged.done_at desc, logged.id desc
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 1), 100)
  ) as entry
  left join public.profiles as person on person.user_id = entry.done_by
  order by entry.done_at desc, entry.id desc;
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
begin
  perform private.require_permission('messages.send');
  return query
  select
    send.id, private.name_of(sender), send.precincts, send.counties, send.target_status,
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
  where send.id in (
    (select latest.id from private.bulk_sends as latest order by latest.created_at desc limit 10)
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
  select part, to_jsonb(items)
  from (values
    ('removals', array(select to_jsonb(removal) from private.removals as removal)),
    ('deactivations', array(select to_jsonb(user_id) from public.activists where not is_active)),
    ('ended_assignments', array(
      select jsonb_build_object('id', id, 'ended_at', ended_at)
      from private.turf_assignments
      where ended_at is not null
    )),
    ('ended_turfs', array(
      select jsonb_build_object('id', id, 'ended_at', ended_at) from private.turfs where ended_at is not null
    )),
    ('spent_codes', array(
      select jsonb_build_object('id', id, 'used_at', used_at, 'revoked_at', revoked_at)
      from private.invitation_codes
      where coalesce(used_at, revoked_at) is not null
    )),
    ('erased_ids', array(
      select jsonb_build_object('id', row_id, 'is_contact', private.was_erased(row_id))
      from private.sync_departures
      where table_name = 'erased'
      group by row_id
    )),
    ('erased_voters', array(
      select to_jsonb(erased) || jsonb_build_object('door', door)
      from private.erased_voters as erased
      join private.doors as door on door.id = door_id
    )),
    ('erased_addresses', array(select to_jsonb(erased) from private.erased_addresses as erased)),
    ('addresses', array(select to_jsonb(known) from private.addresses as known)),
    ('consent', array(select to_jsonb(said) from private.consent_to_carry as said order by id)),
    ('do_not_contact', array(select to_jsonb(id) from public.supporter_contacts where do_not_contact)),
    ('do_not_walk', array(
      select jsonb_build_object('door', door, 'voter_id', voter_id, 'asked_at', asked_at)
      from private.do_not_walk
      join private.doors as door on door.id = door_id
    )),
    ('messages', array(
      -- A text that was handed over may have arrived, and is never tried again.
      select to_jsonb(message) - 'data'
        || case status when 'waiting' then '{"status": "failed", "reason": "unconfirmed"}' else '{}' end::jsonb
      from private.messages as message
      where status <> 'waiting' or is_handed_over
    )),
    ('announcements', array(
      select jsonb_build_object(
        'id', id, 'sent', sent, 'stopped_at', stopped_at,
        'is_over', stopped_at is not null or id not in (
          select announcement_id from private.announcement_backlog
          union
          select announcement_id from private.messages where status = 'waiting' and announcement_id is not null
        )
      )
      from private.announcements
    )),
    ('cancelled_sends', array(
      select jsonb_build_object('id', id, 'cancelled_at', cancelled_at)
      from private.bulk_sends
      where cancelled_at is not null
    )),
    ('pause', array(select to_jsonb(true) from private.mail_state where is_supporter_mail_paused))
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
begin
  perform private.require_permission('contacts.manage');
  return query
  select
    id, contact.precinct_id, contact.contact_name, contact.contact_email, contact.status,
    greatest(invited_at, last_reminded_at, last_outreach_at, met.met_at), met.met_at
  from private.counted_contacts as contact, private.last_met(id, is_personal, created_at) as met
  where contact.precinct_id = any (target_precinct_ids)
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
      'owner_id', latest.owner_id,
      'owner_name', private.name_of(owner),
      'is_unread', private.has_unread_reply(wanted),
      'obstacle', private.answer_obstacle(wanted),
      'time_zone', time_zone,
      'is_night', private.next_texting_time(now(), time_zone) > now(),
      'answer_waits_until', nullif(private.text_time('answer', wanted, now(), time_zone), now()),
      'texts', private.texts_with(wanted)
    )
    from private.latest_replies as latest
    left join public.profiles as owner on owner.user_id = latest.owner_id
    cross join private.mail_state
    where latest.number = wanted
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

create or replace function public.get_formal_names (
  words text[]
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  return (
    select jsonb_strip_nulls(coalesce(jsonb_object_agg(word, private.formal_names(word)), '{}'))
    from unnest(words) as word
  );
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
    voter_id uuid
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
    held.id, private.address_of(door), private.name_of_voter(voter), held.result, held.support,
    held.follow_ups, held.note, held.visited_at, held.voter_id
  from private.held_visits as held
  join private.doors as door on door.id = held.door_id
  left join private.voters as voter on voter.id = held.voter_id
  where visited_by is not distinct from volunteer_id
  order by held.visited_at desc, held.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$function$;

create or replace function public.get_invite_counts()
  returns table (
    added integer,
    sent integer,
    joined integer
  )
  language sql
  stable
  set search_path to ''
  AS $function$
  select
    count(*)::integer,
    count(*) filter (where status <> 'imported' and (joined_by is null or invited_at is not null))::integer,
    count(*) filter (where status = 'joined' and joined_by is null)::integer
  from public.supporter_contacts
  where supporter_id = (select private.require_user())
    and archived_at is null;
$function$;

create or replace function public.get_message_preferences()
  returns jsonb
  language sql
  stable
  security definer
  set search_path to ''
  AS $function$
  select jsonb_build_object(
    'email_updates',
    case
      when profile.email_verified then private.standing(profile.email, 'email') = 'agreed'
      else coalesce(by_email.answer = 'yes' and by_email.address = private.address_key(profile.email), false)
    end,
    'text_updates', exists (select from private.unretracted_yeses where id = by_text.id),
    'phone', by_text.typed_as,
    'email_bounces', profile.email_verified and private.has_bounced(profile.email)
  )
  from public.profiles as profile,
    private.own_answer(profile.user_id, 'email') as by_email,
    private.own_answer(profile.user_id, 'text') as by_text
  where profile.user_id = (select private.require_user());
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
begin
  perform private.require_permission('people.manage');
  return (
    with waiting as (select *, low || ' ' || high as key from private.open_suggestions)
    select jsonb_build_object('waiting', (select count(*) from waiting), 'pair', (
      select jsonb_build_object(
        'key', key,
        'one', private.describe_side(record_id),
        'other', private.describe_side(other_id),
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
    'household', private.household_of(private.voter_among(members)),
    'support', private.support_on_page(person),
    'standings', (
      select coalesce(jsonb_object_agg(given, private.standings_at(given)), '{}')
      from private.records as record, unnest(array[email, phone]) as given
      where id = any (members) and private.address_key(given) <> ''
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
  members uuid[];
  addresses text[];
begin
  perform private.require_permission('people.read');
  perform private.check_page(skip, take);
  members := private.linked_records(record_id);
  addresses := private.addresses_of(members);

  return to_jsonb(array(
    select jsonb_build_object(
      'kind', kind, 'id', id, 'at', private.iso_time(happened_at), 'by', private.byline(done_by), 'details', details
    )
    from (
      select kind, id, happened_at, done_by, details
      from private.record_timeline as entry
      where entry.record_id = any (members)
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
begin
  perform private.require_permission('figures.read');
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
      string_agg(distinct private.name_of(profile), ', ') as names,
      jsonb_agg(distinct private.mention(profile.user_id, private.name_of(profile))) as mentions
    from private.captaincies as captaincy
    join public.profiles as profile using (user_id)
    group by captaincy.precinct_id
  ) as managers on managers.precinct_id = here.id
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
begin
  perform private.require_permission('figures.read');
  active_activists := (select count(*) from public.activists where is_active);
  total_precincts := (select count(*) from public.precincts);
  active_precincts := public.get_active_precincts_count();
  precinct_coverage := coalesce(private.percent(active_precincts, total_precincts), 0);

  select
    count(*) filter (where role = 'staff'),
    count(*) filter (where created_at >= now() - interval '168 hours')
  into staff_members, recent_signups
  from public.profiles;

  select count(*), count(*) filter (where status = 'invited'), count(*) filter (where status = 'joined')
  into total_contacts, pending_invites, conversions
  from private.counted_contacts;

  invites_sent := pending_invites + conversions;
  conversion_rate := coalesce(private.percent(conversions, total_contacts), 0);
  return next;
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
begin
  perform private.require_permission('turf.manage', target_precinct_id);
  return jsonb_build_object(
    'rounds', array(
      select jsonb_build_object('id', id, 'name', name, 'criteria', criteria, 'precinct_id', precinct_id)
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
begin
  perform private.require_permission('figures.read');
  if cardinality(day_starts) > 366 or array_position(day_starts, null) is not null then
    raise sqlstate 'PT400' using message = 'Give the starts of at most 366 days.';
  end if;
  return query
  select days.start, coalesce(joined.count, 0), coalesce(added.count, 0)
  from unnest(day_starts) with ordinality as days (start, place)
  left join (
    select width_bucket(created_at, day_starts) as place, count(*)
    from public.profiles
    group by 1
  ) as joined using (place)
  left join (
    select width_bucket(created_at, day_starts) as place, count(*)
    from private.counted_contacts
    where created_at >= day_starts[1]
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
begin
  perform private.require_permission('people.read');
  if cardinality(record_ids) > 200 then
    raise sqlstate 'PT400' using message = 'Ask about at most 200 records at a time.';
  end if;
  return (
    select coalesce(jsonb_object_agg(id, private.standings_of(
      email, coalesce(case when kind = 'account' then (private.own_answer(id, 'text')).typed_as end, phone)
    )), '{}')
    from private.records
    where id = any (record_ids)
  );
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
  perform private.require_permission('messages.manage');
  return query
  select state.time_zone, nullif(private.next_texting_time(now(), state.time_zone), now())
  from private.mail_state as state;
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
begin
  perform private.require_permission('figures.read');
  return query
  select id, here.name, here.county, contacts + (pending + joined) + joined as activity, here.growth_rate
  from private.precinct_figures as here
  where contacts > 0
  order by activity desc, id
  limit greatest(limit_count, 0);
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
begin
  if user_id_param is distinct from private.require_user() then
    perform private.require_permission('accounts.read');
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
    ),
    private.seconds_until_resend(person),
    person.email,
    (select latest.new_email from private.verifications as latest where latest.user_id = person.user_id)
  from public.profiles as person
  where person.user_id = user_id_param;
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
  suggestions := (select count(*) from private.open_suggestions);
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
    input jsonb,
    voter_id uuid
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
    case when work.lacks <> 'contact' or private.can('contacts.manage') then work.input else '{}' end,
    listed.id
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
  if exists (
    select
    from private.messages as message
    where (id, channel, status, is_handed_over) = (message_id, 'text', 'waiting', false)
      and coalesce(private.why_text_waits(message), private.message_obstacle(message)) is not null
  ) then
    return null;
  end if;

  update private.messages
  set is_handed_over = true
  where id = message_id
    and status = 'waiting'
    and (not is_handed_over or first_tried_at + repeatable_hours * interval '1 hour' > now());
  return found;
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
  ours uuid[];
begin
  perform private.require_permission('people.manage');
  perform private.lock_links();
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
    awaiting_reading integer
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
    queued.unread::integer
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

create or replace function public.list_different_people (
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('people.manage');
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_object(
      'one', private.describe_record(one_id),
      'other', private.describe_record(other_id),
      'decided_at', private.iso_time(decided_at)
    )
    from (
      select *
      from (
        select distinct on (low, high) *
        from private.different_persons
        order by low, high, decided_at desc, one_id, other_id
      ) as once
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
  patterns text[];
begin
  perform private.require_permission('doors.review');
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
      'recorded_by', private.name_of(volunteer),
      'recorded_by_id', volunteer.user_id
    )
    from (
      select distinct on (door_id) * from private.closed_doors order by door_id, asked_at desc
    ) as closed
    join private.doors as door on door.id = closed.door_id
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

create or replace function public.list_inbox (
  of_kind text default ''::text,
  of_status text default ''::text,
  of_owner text default ''::text,
  skip integer default 0,
  take integer default 25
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
    standings jsonb
  )
  language plpgsql
  stable
  security definer
  set search_path to ''
  set plan_cache_mode to 'force_custom_plan'
  AS $function$
begin
  perform private.require_permission('inbox.manage');
  -- The page is chosen first, so that only its rows are turned into JSON.
  return query
  select
    item.form, item.kind, item.id, item.created_at, item.status, item.owner_id,
    private.name_of(owner), item.is_waiting, jsonb_strip_nulls(item.fields),
    private.standings_of(item.fields ->> 'email', coalesce(item.fields ->> 'phone', item.fields ->> 'number'))
  from (
    select listed.form, listed.id
    from private.inbox as listed
    where coalesce(of_kind, '') in ('', listed.kind)
      and (coalesce(of_status, '') in ('', listed.status) or of_status = 'waiting' and listed.is_waiting)
      and coalesce(of_owner, '') in ('', coalesce(listed.owner_id::text, 'nobody'))
    order by listed.created_at desc, listed.id desc
    offset greatest(skip, 0)
    limit least(greatest(take, 1), 100)
  ) as page
  cross join lateral (
    select *
    from private.inbox as whole
    where (whole.form, whole.id) = (page.form, page.id)
    limit 1
  ) as item
  left join public.profiles as owner on owner.user_id = item.owner_id
  order by item.created_at desc, item.id desc;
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
begin
  perform private.require_permission('people.manage');
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_object(
      'one', private.describe_record(record_id),
      'other', private.describe_record(person_id),
      'decided_at', private.iso_time(linked_at),
      'how', how,
      'linked_by_id', linked_by,
      'linked_by', private.name_of(decider),
      'twin_id', (
        select twin.id
        from public.supporter_contacts as own, public.supporter_contacts as twin
        where own.id = link.record_id
          and twin.id = any (array_remove(private.linked_records(link.record_id), link.record_id))
          and twin.supporter_id is not distinct from own.supporter_id
          and coalesce(own.archived_at, twin.archived_at) is null
        order by twin.created_at
        limit 1
      )
    )
    from (
      select *
      from private.links
      where how is not null
        and (by_staff is null or by_staff = (how = 'staff'))
      order by linked_at desc, record_id
      offset skip
      limit take
    ) as link
    left join public.profiles as decider on decider.user_id = linked_by
    order by linked_at desc, record_id
  ));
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
      when text_wait is not null then text_wait
      when is_bulk and (select private.is_on_hold('email')) then 'bulk_mail_on_hold'
      when released.id is not null and is_bulk and full_quota is not null then 'quota'
      when released.id is not null then message.reason
      when held_since is not null then 'held_after_restore'
      when message.is_from_supporter and is_supporter_mail_paused then 'paused'
      else 'sender_unverified'
    end,
    message.attempts, message.created_at,
    case
      when text_wait = 'unread_reply' or is_bulk and full_quota is not null then null
      when released.due_at > now() then released.due_at
    end
  from (
    select stored.*, stored as whole, private.is_bulk_mail(stored.kind, stored.channel) as is_bulk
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
  cross join private.why_text_waits(message.whole) as text_wait
  order by message.created_at desc, message.id;
end;
$function$;

create or replace function public.list_scripts (
  skip integer default 0,
  take integer default 25
)
  returns jsonb
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('scripts.edit');
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_object(
      'id', script.id,
      'version', version,
      'opening', opening,
      'questions', questions,
      'writer', private.name_of(writer),
      'writer_id', written_by,
      'created_at', private.iso_time(script.created_at)
    )
    from private.scripts as script
    left join public.profiles as writer on writer.user_id = written_by
    order by version desc
    offset skip
    limit take
  ));
end;
$function$;

create or replace function public.list_tags()
  returns text[]
  language plpgsql
  stable
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('people.read');
  return array(
    with recursive used (name) as (
      select min(tag) from private.tags
      union all
      select (select min(tag) from private.tags where tag > name) from used where name is not null
    )
    select name from used where name is not null limit 500
  );
end;
$function$;

create or replace function public.list_team_invitations (
  first_row integer,
  row_count integer
)
  returns table (
    id uuid,
    recipient text,
    role text,
    state text,
    message_state text,
    reason text,
    inviter_name text,
    created_at timestamp with time zone,
    expires_at timestamp with time zone,
    inviter_id uuid,
    member_id uuid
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
    code.id,
    message.recipient,
    code.role,
    case
      when code.used_at is not null then 'accepted'
      when code.revoked_at is not null then 'revoked'
      when code.expires_at <= now() then 'expired'
      else 'open'
    end,
    private.message_state(message.status, message.delivered_at),
    coalesce(private.why_text_waits(message), message.reason),
    private.name_of(inviter),
    code.created_at,
    code.expires_at,
    code.invited_by,
    code.used_by
  from private.invitation_codes as code
  left join private.messages as message on message.id = code.message_id
  left join public.profiles as inviter on inviter.user_id = code.invited_by
  where code.created_at > now() - interval '30 days'
  order by code.created_at desc, code.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 0), 1000);
end;
$function$;

create or replace function public.mark_replies_read (
  reply_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  seen private.replies := private.require_reply(reply_id);
begin
  update private.replies
  set read_at = now()
  where number = seen.number
    and received_at <= seen.received_at
    and is_unread;
end;
$function$;

create or replace function public.mark_reply_as_stop (
  reply_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  reply private.replies := private.require_reply(reply_id);
begin
  update private.replies
  set meaning = 'stop', read_at = coalesce(read_at, now())
  where id = reply_id
    and meaning <> 'stop';
  if found then
    perform private.record_reply_consent(reply, false, 'Text message, read by staff');
    perform public.mark_replies_read(reply_id);
    update private.replies set status = 'done' where number = reply.number and status <> 'done';
    insert into public.audit_log (action, details) values ('reply_marked_as_stop', '{}');
  end if;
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
  kept public.supporter_contacts;
  merged public.supporter_contacts;
begin
  perform private.require_permission('contacts.manage');
  if kept_id = merged_id then
    raise sqlstate 'PT400' using message = 'Choose two contacts.';
  end if;

  -- A repeat waits here for the first, and finds it done.
  perform from public.supporter_contacts where id in (kept_id, merged_id) order by id for update;
  if exists (select from private.former_contacts where (id, successor_id) = (merged_id, kept_id)) then
    return;
  end if;
  perform private.lock_contacts(array[kept_id, merged_id]);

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
          case kind when 'contact' then private.staff_contact(id) ->> 'owner_name' end as owner_name,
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
  set work_mem to '32MB'
  AS $function$
declare
  targets uuid[];
begin
  perform private.require_permission('messages.send');
  perform private.check_target_status(target_status);
  -- Given as an argument, the call would be inlined, and made for each contact.
  targets := private.current_precincts(precinct_ids);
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
  -- A county's captain gains and loses precincts with no change to the appointment.
  perform private.raise_sync_epoch(user_id) from public.precinct_captains where county is not null;
  return retired;
end;
$function$;

create or replace function public.queue_announcement (
  sender uuid,
  kind text,
  recipients text[],
  content jsonb
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if not public.user_can(sender, 'messages.send') then
    raise sqlstate 'PT403' using message = 'Only staff can write to the campaign''s list.';
  end if;
  perform private.require_verified_sender(sender);

  return (
    select count(private.queue_email(kind, address, content, sender))
    from (select distinct private.address_key(unnest(recipients)) as address) as listed
    where private.standing(address, private.channel_of(address)) = 'agreed'
      and not private.has_bounced(address)
  );
end;
$function$;

create or replace function public.receive_text (
  event_id text,
  phone text,
  body text,
  meaning text,
  attachments integer default 0,
  confirmation text default null::text,
  asks_for_more boolean default false
)
  returns text
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  sender text := case when private.is_textable(phone) then private.address_key(phone) else phone end;
  earlier private.replies;
  reply private.replies;
begin
  -- One at a time for a number, so that two stops at once get one confirmation.
  perform pg_advisory_xact_lock(hashtextextended('reply ' || sender, 0));
  -- This still knows a reply that was erased, and the key below one that came through a restore.
  if not private.is_new_event(event_id) then
    return null;
  end if;
  select * into earlier from private.latest_replies where number = sender;

  insert into private.replies (id, number, body, attachments, meaning, confirmation, status, owner_id)
  values (
    md5(event_id)::uuid, sender, body, attachments, meaning,
    case
      when private.is_textable(phone) and (meaning <> 'stop' or private.standing(sender, 'text') <> 'opted_out')
      then confirmation
    end,
    -- A question that is still open stays so, unless it can no longer be answered.
    case
      when meaning = 'other' or meaning = 'stop' and asks_for_more then 'new'
      when meaning = 'stop' and earlier.meaning <> 'stop' then 'done'
      else coalesce(earlier.status, 'done')
    end,
    earlier.owner_id
  )
  on conflict do nothing
  returning * into reply;

  if found and meaning in ('stop', 'start') then
    perform private.record_reply_consent(reply, meaning = 'start', 'Text message');
  end if;
  return reply.confirmation;
end;
$function$;

create or replace function public.record_blocked_number (
  event_id text,
  phone text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  if private.is_textable(phone) and private.is_new_event(event_id) then
    perform private.record_consent(
      phone, 'text', false, 'provider', 'The provider has them as opted out.', 'Sending a message'
    );
  end if;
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
    perform private.record_consent(
      message.recipient, message.channel, false, 'provider', 'The provider has them as opted out.', 'Sending a message'
    );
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
      perform private.record_consent(recipient, 'email', false, 'provider', 'Reported as spam', 'Their mail program');
  end case;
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

    -- A retry adds nothing. A form's no is not enough, since a form could lift it.
    continue when exists (
      select from private.opt_outs where (address, channel, said_by) = (way.key, way.channel, 'staff')
    );
    perform private.record_consent(
      way.address, way.channel, false, 'staff',
      case when private.is_blank(reason) is false then reason else 'Asked staff to stop.' end,
      'Command center'
    );
  end loop;
end;
$function$;

create or replace function public.record_support (
  report_id uuid,
  record_id uuid,
  support integer
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  person uuid := private.record_to_write_on(record_id);
begin
  if report_id is null or coalesce(support, 0) not between 1 and 5 then
    raise sqlstate 'PT400' using message = 'A report needs an id, and support from 1 to 5.';
  end if;

  insert into private.support_reports as earlier (id, record_id, support, source, reported_by)
  values (report_id, person, support, 'staff', auth.uid())
  on conflict (id) do update
  set support = excluded.support
  where (earlier.source, earlier.reported_by, private.person_of(earlier.record_id)) = ('staff', auth.uid(), person);
  if not found then
    raise sqlstate 'PT409' using message = 'That id belongs to another report.';
  end if;
end;
$function$;

create or replace function public.remove_tag (
  record_id uuid,
  tag text
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  members uuid[] := private.linked_records(private.record_to_write_on(record_id));
  unwanted text := lower(btrim(tag));
begin
  -- A restore keeps only what staff did by hand, which this now is.
  update private.tags as held set is_from_file = false where held.record_id = any (members) and held.tag = unwanted;
  delete from private.tags as held where held.record_id = any (members) and held.tag = unwanted;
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
  ours uuid[];
  theirs uuid[];
begin
  perform private.require_permission('people.manage');
  perform private.lock_links();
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

create or replace function public.resend_verification()
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  profile public.profiles := private.lock_own_profile();
  wait integer := private.seconds_until_resend(profile);
  latest private.verifications;
begin
  select * into latest from private.verifications where user_id = profile.user_id;
  if profile.email_verified and latest.new_email is null then
    return;
  elsif private.is_email(profile.email) is not true then
    raise sqlstate 'PT400' using message = 'No email address found. Please try signing up again.';
  elsif wait > 0 then
    raise sqlstate 'PT429' using message = format('You can ask again in %s s.', wait);
  elsif not private.send_verification(profile.user_id, latest.new_email, latest.new_email_consent) then
    raise sqlstate 'PT429' using message = 'That is all for today. You can ask again tomorrow.';
  end if;

  update public.profiles
  set verification_reminder_count = verification_reminder_count + 1
  where user_id = profile.user_id;
end;
$function$;

create or replace function public.revoke_team_invitation (
  invitation_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
begin
  perform private.require_permission('accounts.manage');
  perform from private.open_invitation_codes where id = invitation_id for update;
  if found then
    perform private.revoke_invitation_codes(array[invitation_id]);
    insert into public.audit_log (action, details)
    values ('team_invitation_revoked', jsonb_build_object('invitation_id', invitation_id));
  elsif exists (select from private.invitation_codes where id = invitation_id and used_at is not null) then
    raise sqlstate 'PT409' using message =
      'This invitation has been accepted already. You can change their role under Accounts.';
  end if;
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
  filtered constant text := $sql$
    select id, created_at, contact_name, contact_email, contact_phone_number, address, city, zip_code
    from public.supporter_contacts
    where archived_at is null
      and ($2 is null or status = $2)
      and ($3 is null or supporter_id = $3)
      and ($4 is null or precinct_id = $4)
  $sql$;
  matches constant text :=
    'private.search_words(contact_name, contact_email, contact_phone_number, address, city, zip_code) @@ $1';
  newest constant text := 'order by created_at desc, id desc';
  wanted tsquery;
  attempt text;
  page uuid[];
begin
  perform private.require_permission('contacts.manage', in_precinct);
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
    using wanted, with_status, with_owner, in_precinct, skip, take;
    exit when cardinality(page) = take;
  end loop;

  return to_jsonb(array(select private.staff_contact(id) from unnest(page) as id));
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
  people uuid[];
  ranks integer[];
begin
  perform private.require_permission('people.read');
  perform private.check_page(0, take);
  if char_length(search) > 254 then
    raise sqlstate 'PT400' using message = 'A search holds at most 254 characters.';
  end if;
  search := btrim(coalesce(search, ''));

  select array_agg(id), array_agg(rank) into people, ranks from private.find_people(search, take);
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

create or replace function public.set_message_preferences (
  email_updates boolean,
  text_updates boolean,
  email_wording text,
  text_wording text,
  phone text default null::text
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  earlier jsonb := public.get_message_preferences();
  number text := coalesce(nullif(btrim(phone), ''), earlier ->> 'phone');
  had_texts boolean := earlier -> 'text_updates';
  person public.profiles;
begin
  select * into person from public.profiles where user_id = auth.uid();
  if text_updates and private.is_phone(number) is not true then
    raise sqlstate 'PT400' using message = 'Enter a whole phone number to get texts.';
  elsif text_updates and not private.is_textable(number) then
    raise sqlstate 'PT400' using message = 'Texts go only to U.S. and Canadian numbers, with no extension.';
  elsif text_updates and number is distinct from earlier ->> 'phone' then
    -- Nothing proves a number, so one account could otherwise subscribe or silence a whole phone book.
    if public.count_use('own number', person.user_id::text, 10, 86400) > 0 then
      raise sqlstate 'PT429' using message = 'That was ten numbers today. You can try again tomorrow.';
    end if;
  end if;

  -- A box that stays off is a no again, if a form has lifted the last one. It hangs on no record, so that the
  -- account learns nothing of that form.
  perform private.record_consent(typed_as, channel, false, 'unproven', wording, 'My Account')
  from (
    values ('email', email_updates or person.email_verified), ('text', text_updates)
  ) as box (way, is_passed_over), private.own_answer(person.user_id, way)
  where not is_passed_over
    and answer = 'no'
    and (channel = 'text' or address = private.address_key(person.email))
    and private.standing(typed_as, channel) <> 'opted_out';

  if email_updates <> (earlier -> 'email_updates')::boolean then
    perform private.record_consent(
      person.email, 'email', email_updates, case when person.email_verified then 'proven' else 'unproven' end,
      email_wording, 'My Account', person.user_id
    );
  end if;

  if had_texts and not text_updates then
    -- For the number that was getting them, whatever the field holds now.
    perform private.record_consent(
      earlier ->> 'phone', 'text', false, 'unproven', text_wording, 'My Account', person.user_id
    );
  elsif text_updates and (not had_texts or number <> earlier ->> 'phone') then
    perform private.void_consent(person.user_id, 'The number was changed.', 'My Account', 'text');
    update public.leads set sms_consent = null where converted_to_user_id = person.user_id and sms_consent is not null;
    perform private.record_consent(number, 'text', true, 'unproven', text_wording, 'My Account', person.user_id);
  end if;
  return public.get_message_preferences();
end;
$function$;

create or replace function public.set_opt_out (
  token uuid,
  is_opted_out boolean
)
  returns boolean
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  mailbox text := (select address from private.addresses where unsubscribe_token = token);
  way text := private.channel_of(mailbox);
  said text[] := array(select said_by from private.opt_outs where (address, channel) = (mailbox, way));
begin
  if mailbox is null then
    return false;
  elsif is_opted_out and 'proven' <> all (said) then
    perform private.record_consent(mailbox, way, false, 'proven', 'Unsubscribe', 'Link in an e-mail');
  elsif not is_opted_out and said <> '{}' then
    perform private.lift_opt_out(mailbox, way, 'Subscribe again', 'Link in an e-mail');
  end if;
  return true;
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
  set work_mem to '32MB'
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
    order by audience.created_at, contact_id
    limit private.send_limit()
    on conflict do nothing
    returning id
  )
  update private.bulk_sends
  set
    queued = (select count(*) from queued),
    left_out = (
      select coalesce(jsonb_object_agg(reason, contacts), '{}')
      from (select obstacle, count(*) from audience group by obstacle) as found,
        private.within_send_limit(obstacle, count)
      where reason is not null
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

create or replace function public.start_marking (
  file_name text,
  tag text default null::text,
  id_kind text default null::text
)
  returns integer
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  marking private.markings;
begin
  perform private.require_list_keeper();
  perform private.require_file_name(file_name);
  if tag is not null then
    tag := private.checked_tag(tag);
  end if;

  insert into private.markings (file_name, tag, id_kind)
  values (file_name, tag, coalesce(id_kind, private.only_id_kind()))
  returning * into marking;
  perform private.log_list_change('voters_marked', to_jsonb(marking) - 'voters');
  return marking.id;
end;
$function$;

create or replace function public.store_lead (
  lead jsonb,
  has_key boolean
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  sent public.leads := jsonb_populate_record(null::public.leads, lead);
begin
  insert into public.leads as stored (
    id, first_name, last_name, email, phone, street_address, city, state, zip_code, source, issue_id,
    issue_title, email_consent, sms_consent
  )
  values (
    sent.id, sent.first_name, sent.last_name, sent.email, sent.phone, sent.street_address, sent.city,
    sent.state, sent.zip_code, sent.source, sent.issue_id, sent.issue_title, sent.email_consent, sent.sms_consent
  )
  on conflict (id) do update
  set (first_name, last_name, email, phone, street_address, city, state, zip_code, email_consent, sms_consent) = (
    sent.first_name, sent.last_name, sent.email, sent.phone, sent.street_address, sent.city, sent.state,
    sent.zip_code, sent.email_consent, sent.sms_consent
  )
  where has_key
    and stored.converted_to_user_id is null;

  perform private.repeat_consent(sent.id);
end;
$function$;

create or replace function public.subscribe_again (
  token text,
  wording text
)
  returns text
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  offer uuid := substring(token from '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}');
  mailbox text;
begin
  call private.limit_visitor('subscribe_again');
  call private.check_text('The wording', wording, 1000, true);

  select recipient into mailbox from private.open_offers where id = offer and token = private.offer_token(offer);
  if not found then
    return 'expired';
  elsif private.standing(mailbox, 'email') <> 'agreed' then
    perform private.record_consent(mailbox, 'email', true, 'proven', wording, 'Link in an e-mail');
  end if;
  return 'subscribed';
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
  -- Last, since it takes the links' lock, under which no contact's row may be waited for.
  perform private.link_sign_ups();
  return results;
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
  leaving uuid[];
  staying uuid[];
begin
  perform private.require_permission('people.manage');
  if coalesce(cardinality(record_ids), 0) not between 1 and 500 or record_ids[1] is null then
    raise sqlstate 'PT400' using message = 'Choose 1 to 500 records of one person.';
  end if;

  staying := private.unlink(record_ids);
  if cardinality(staying) = 0 then
    return null;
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

create or replace function public.verify_email_code (
  code text
)
  returns text
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  profile public.profiles := private.lock_own_profile();
  latest private.verifications;
begin
  select * into latest from private.verifications where user_id = profile.user_id;
  if profile.email_verified and latest.new_email is null then
    return 'verified';
  elsif not found or private.has_lapsed(profile) then
    return 'expired';
  elsif latest.tries_left = 0 then
    return 'locked';
  elsif latest.code_hash = private.hash_secret(profile.user_id || code) then
    return private.accept_proof(profile, latest);
  end if;

  update private.verifications set tries_left = tries_left - 1 where user_id = profile.user_id;
  return case when latest.tries_left = 1 then 'locked' else 'wrong' end;
end;
$function$;

create or replace function public.verify_email_link (
  token text,
  is_pressed boolean default false
)
  returns text
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  hash bytea := private.hash_secret(token);
  latest private.verifications;
  profile public.profiles;
begin
  call private.limit_visitor('verify_email_link');

  select *
  into profile
  from public.profiles
  where user_id = (select user_id from private.verifications where token_hash = hash)
  for no key update;

  -- Asked again under the lock: the address may have changed while this waited for it.
  select * into latest from private.verifications where token_hash = hash;
  if not found then
    return 'expired';
  elsif profile.email_verified and latest.new_email is null then
    return 'verified';
  elsif private.has_lapsed(profile) then
    return 'expired';
  elsif latest.new_email is not null and profile.user_id is distinct from auth.uid() then
    return 'needs_sign_in';
  elsif is_pressed is not true and profile.user_id is distinct from auth.uid() then
    return 'needs_press';
  end if;
  return private.accept_proof(profile, latest);
end;
$function$;

create or replace function public.withdraw_forms (
  keys uuid[]
)
  returns jsonb
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  ids uuid[];
  form regclass;
begin
  call private.limit_visitor('withdraw_forms');
  if cardinality(keys) > 100 then
    raise sqlstate 'PT400' using message = 'keys can list at most 100.';
  end if;
  ids := array(select private.id_of_key(key::text) from unnest(keys) as key);

  perform private.take_signature(private.signature_of_lead(id))
  from public.leads
  where id = any (ids)
    and private.is_correctable(created_at);

  for form in select private.public_form_tables() except select 'public.issue_petitions'::regclass loop
    execute format('delete from %s where id = any ($1) and private.is_correctable(created_at)', form)
    using ids;
  end loop;
  return '{}';
end;
$function$;

create or replace function public.withdraw_friend (
  target_contact_id uuid
)
  returns void
  language plpgsql
  security definer
  set search_path to ''
  AS $function$
declare
  own public.supporter_contacts := private.lock_friend(target_contact_id);
begin
  delete from private.friend_looks where contact_id = own.id;
  perform private.answer_for_friend(own.id, 'withdrawn');
end;
$function$;

alter table "private"."answers"
  add constraint "answers_id_fkey" foreign key (id) references private.messages(id)
    on delete cascade;

alter table "private"."consent_ledger"
  add constraint "consent_ledger_contact_id_fkey" foreign key (contact_id)
    references public.supporter_contacts(id) on delete cascade;

alter table "private"."contact_talks"
  add constraint "contact_talks_contact_id_fkey" foreign key (contact_id)
    references public.supporter_contacts(id) on delete cascade;

alter table "private"."door_sign_ups"
  add constraint "door_sign_ups_contact_id_fkey" foreign key (contact_id)
    references public.supporter_contacts(id) on delete cascade;

alter table "private"."door_sign_ups"
  add constraint "door_sign_ups_signed_up_by_fkey" foreign key (signed_up_by)
    references public.profiles(user_id) on delete cascade;

alter table "private"."friend_answers"
  add constraint "friend_answers_answered_by_fkey" foreign key (answered_by)
    references public.profiles(user_id) on delete cascade;

alter table "private"."friend_answers"
  add constraint "friend_answers_contact_id_fkey" foreign key (contact_id)
    references public.supporter_contacts(id) on delete cascade;

alter table "private"."friend_looks"
  add constraint "friend_looks_contact_id_fkey" foreign key (contact_id)
    references public.supporter_contacts(id) on delete cascade;

alter table "private"."links"
  add constraint "links_linked_by_fkey" foreign key (linked_by) references public.profiles(user_id)
    on delete set null;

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
    'application-decision'::text, 'press-inquiry'::text, 'sending-paused'::text])));

alter table "private"."replies"
  add constraint "replies_owner_id_fkey" foreign key (owner_id) references public.profiles(user_id)
    on delete set null;

alter table "private"."second_signatures"
  add constraint "second_signatures_first_id_fkey" foreign key (first_id)
    references public.issue_petitions(id) on delete cascade;

alter table "private"."second_signatures"
  add constraint "second_signatures_user_id_fkey" foreign key (user_id) references auth.users(id)
    on delete cascade;

alter table "private"."staff_notes"
  add constraint "staff_notes_corrected_by_fkey" foreign key (corrected_by)
    references public.profiles(user_id) on delete set null;

alter table "private"."staff_notes"
  add constraint "staff_notes_written_by_fkey" foreign key (written_by)
    references public.profiles(user_id) on delete set null;

alter table "private"."support_reports"
  add constraint "support_reports_reported_by_fkey" foreign key (reported_by)
    references public.profiles(user_id) on delete set null;

alter table "private"."voters"
  add constraint "voter_birth_year_is_valid" check (((birth_year >= 1900) AND (birth_year <= 2200)));

alter table "private"."waiting_work"
  add constraint "waiting_work_lacks_check"
    check
    ((lacks = ANY (ARRAY['contact'::text, 'door'::text, 'turf'::text, 'assignment'::text,
    'voter'::text, 'script'::text, 'confirmation'::text])));

alter table "public"."supporter_contacts"
  add constraint "supporter_contacts_joined_by_check"
    check ((joined_by = ANY (ARRAY['address'::text, 'link'::text])));

create view "private"."consenting_forms" with (security_invoker=true) AS  SELECT name,
    place
   FROM ( VALUES ('leads'::text,'Sign-up form'::text), ('business_card_contacts'::text,'Business card page'::text), ('contact_messages'::text,'Contact form'::text), ('subscriptions'::text,'Newsletter form'::text), ('volunteer_requests'::text,'Volunteer form'::text)) listed(name, place);

create view "private"."conversation_texts" with (security_invoker=true) AS  SELECT replies.id,
    replies.number,
    false AS is_ours,
    replies.body,
    replies.attachments,
    replies.received_at AS at,
    replies.meaning,
    NULL::text AS state,
    NULL::text AS reason,
    NULL::uuid AS sender
   FROM private.replies
UNION ALL
 SELECT answers.id,
    messages.recipient AS number,
    true AS is_ours,
    answers.body,
    0 AS attachments,
    messages.created_at AS at,
    NULL::text AS meaning,
        CASE
            WHEN (messages.delivered_at IS NULL) THEN messages.status
            ELSE 'delivered'::text
        END AS state,
    messages.reason,
    messages.sender
   FROM (private.answers
     JOIN private.messages USING (id));

create view "private"."counted_contacts" with (security_invoker=true) AS  SELECT id,
    supporter_id,
    is_personal,
    is_shared_with_captain,
    is_open_to_captain,
    precinct_id,
    met_precinct_id,
    placement,
    event_id,
    import_id,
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
    last_reminded_at,
    last_outreach_at,
    joined_at,
    archived_at,
    sync_stamp,
    joined_by
   FROM public.supporter_contacts contact
  WHERE ((archived_at IS NULL) AND (NOT (EXISTS ( SELECT
           FROM ((private.links own
             JOIN private.links other USING (person_id))
             JOIN public.supporter_contacts ahead ON ((ahead.id = other.record_id)))
          WHERE ((own.record_id = contact.id) AND (other.record_id <> own.record_id) AND (ahead.archived_at IS NULL) AND (ROW((- private.progress(ahead.status)), (ahead.contact_email IS NULL), ahead.created_at, ahead.id) < ROW((- private.progress(contact.status)), (contact.contact_email IS NULL), contact.created_at, contact.id)))))));

create view "private"."different_persons" with (security_invoker=true) AS  SELECT different_people.one_id,
    different_people.other_id,
    different_people.decided_at,
    LEAST(COALESCE(one.person_id, different_people.one_id), COALESCE(other.person_id, different_people.other_id)) AS low,
    GREATEST(COALESCE(one.person_id, different_people.one_id), COALESCE(other.person_id, different_people.other_id)) AS high
   FROM ((private.different_people
     LEFT JOIN private.links one ON ((one.record_id = different_people.one_id)))
     LEFT JOIN private.links other ON ((other.record_id = different_people.other_id)));

create view "private"."exported_tables" with (security_invoker=true) AS  SELECT listed.name,
    listed.condition
   FROM ( VALUES ('private.voters'::text,'id = any (records)'::text), ('private.doors'::text,'id in (select door_id from private.voters where id = any (records))'::text), ('private.visits'::text,'id = any (visits)'::text), ('private.held_visits'::text,'voter_id = any (records)'::text), ('private.do_not_walk'::text,'visit_id = any (visits)'::text), ('private.door_follow_ups'::text,'id in (select follow_up_id from private.follow_up_reports where visit_id = any (visits))'::text), ('private.waiting_work'::text,'about = any (records)'::text), ('public.profiles'::text,'user_id = any (records)'::text), ('public.activists'::text,'user_id = any (records)'::text), ('public.user_actions'::text,'user_id = any (records)'::text), ('public.user_quiz_attempts'::text,'user_id = any (records)'::text), ('public.referrals'::text,'referred_id in (select id from public.activists where user_id = any (records))'::text), ('public.precinct_captains'::text,'user_id = any (records)'::text), ('public.precinct_captain_applications'::text,'user_id = any (records)'::text), ('private.turf_assignments'::text,'user_id = any (records)'::text), ('private.devices'::text,'user_id = any (records)'::text), ('public.supporter_contacts'::text,'id = any (records)'::text), ('public.contact_history'::text,'contact_id = any (records)'::text), ('public.contact_interests'::text,'contact_id = any (records)'::text), ('public.contact_outreach'::text,'contact_id = any (records)'::text), ('private.contact_homes'::text,'contact_id = any (records)'::text), ('private.door_sign_ups'::text,'contact_id = any (records)'::text), ('private.friend_answers'::text,'contact_id = any (records)'::text), ('public.invitations'::text,'contact_id = any (records)'::text), ('private.second_signatures'::text,'user_id = any (records) or private.address_key(signature ->> ''email'') = any (keys)'::text), ('private.links'::text,'record_id = any (records)'::text), ('private.staff_notes'::text,'record_id = any (records)'::text), ('private.tags'::text,'record_id = any (records)'::text), ('private.support_reports'::text,'record_id = any (records)'::text), ('private.consent_ledger'::text,'record_id = any (records) or record_id is null and address = any (all_keys)'::text), ('private.messages'::text,'id = any (messages)'::text), ('private.answers'::text,'id = any (messages)'::text), ('private.replies'::text,'number = any (keys)'::text)) listed(name, condition)
UNION ALL
 SELECT (private.public_form_tables())::text AS name,
    'id = any (records)'::text AS condition;

create view "private"."impact_scores" with (security_invoker=true) AS  SELECT user_id,
    contacts,
    joined,
    has_photo,
    quizzes_passed,
    recorded_points,
    (((((10 * contacts) + (40 * joined)) + (50 * (has_photo)::integer)) + (25 * quizzes_passed)) + recorded_points) AS score
   FROM ( SELECT profile.user_id,
            COALESCE(network.contacts, 0) AS contacts,
            COALESCE(network.joined, 0) AS joined,
            (profile.avatar_url IS NOT NULL) AS has_photo,
            COALESCE(learning.passed, 0) AS quizzes_passed,
            COALESCE(recorded.points, 0) AS recorded_points
           FROM (((public.profiles profile
             LEFT JOIN ( SELECT supporter_contacts.supporter_id AS user_id,
                    (count(*))::integer AS contacts,
                    (count(*) FILTER (WHERE ((supporter_contacts.status = 'joined'::text) AND (supporter_contacts.joined_by IS NULL))))::integer AS joined
                   FROM public.supporter_contacts
                  WHERE (supporter_contacts.archived_at IS NULL)
                  GROUP BY supporter_contacts.supporter_id) network USING (user_id))
             LEFT JOIN ( SELECT user_quiz_attempts.user_id,
                    (count(DISTINCT user_quiz_attempts.quiz_id))::integer AS passed
                   FROM public.user_quiz_attempts
                  WHERE ((user_quiz_attempts.total_questions > 0) AND ((10 * user_quiz_attempts.score) >= (7 * user_quiz_attempts.total_questions)))
                  GROUP BY user_quiz_attempts.user_id) learning USING (user_id))
             LEFT JOIN ( SELECT user_actions.user_id,
                    (sum(user_actions.points_earned))::integer AS points
                   FROM public.user_actions
                  GROUP BY user_actions.user_id) recorded USING (user_id))) figures;

create view "private"."latest_replies" with (security_invoker=true) AS  SELECT id,
    number,
    body,
    attachments,
    meaning,
    confirmation,
    received_at,
    read_at,
    status,
    owner_id,
    is_unread
   FROM private.replies reply
  WHERE (NOT (EXISTS ( SELECT
           FROM private.replies later
          WHERE ((later.number = reply.number) AND (ROW(later.received_at, later.id) > ROW(reply.received_at, reply.id))))));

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
          WHERE ((supporter_contacts.id = suggestion.record_id) AND (supporter_contacts.archived_at IS NOT NULL))))) AND (NOT (EXISTS ( SELECT
           FROM public.supporter_contacts
          WHERE ((supporter_contacts.id = suggestion.other_id) AND (supporter_contacts.archived_at IS NOT NULL))))))
  ORDER BY pair.low, pair.high, suggestion.score DESC, suggestion.record_id, suggestion.other_id;

create view "private"."permissions" with (security_invoker=true) AS  SELECT permission,
    roles
   FROM ( VALUES ('accounts.manage'::text,'{staff}'::text[]), ('accounts.read'::text,'{staff}'::text[]), ('audit_log.read'::text,'{staff}'::text[]), ('captains.manage'::text,'{staff}'::text[]), ('command_center.open'::text,'{staff}'::text[]), ('contacts.manage'::text,'{staff}'::text[]), ('contacts.work_shared'::text,'{staff,captain}'::text[]), ('content.edit'::text,'{staff}'::text[]), ('doors.review'::text,'{staff}'::text[]), ('events.manage'::text,'{staff}'::text[]), ('figures.read'::text,'{staff}'::text[]), ('inbox.manage'::text,'{staff}'::text[]), ('messages.manage'::text,'{staff}'::text[]), ('messages.send'::text,'{staff}'::text[]), ('people.erase'::text,'{staff}'::text[]), ('people.export'::text,'{staff}'::text[]), ('people.manage'::text,'{staff}'::text[]), ('people.read'::text,'{staff}'::text[]), ('precincts.manage'::text,'{staff,captain}'::text[]), ('quizzes.edit'::text,'{staff}'::text[]), ('scripts.edit'::text,'{staff}'::text[]), ('turf.manage'::text,'{staff,captain}'::text[]), ('voters.import'::text,'{staff}'::text[]), ('voters.read'::text,'{staff}'::text[])) listed(permission, roles);

create view "private"."precinct_figures" with (security_invoker=true) AS  SELECT precinct.id,
    precinct.pctid_txt,
    precinct.name,
    precinct.county,
    COALESCE(people.activists, (0)::bigint) AS activists,
    COALESCE(tally.contacts, (0)::bigint) AS contacts,
    COALESCE(tally.pending, (0)::bigint) AS pending,
    COALESCE(tally.joined, (0)::bigint) AS joined,
    private.percent((tally.added_lately)::numeric, ((tally.contacts - tally.added_lately))::numeric) AS growth_rate,
    tally.last_activity
   FROM ((public.precincts precinct
     LEFT JOIN private.precinct_activists people ON ((people.precinct_id = precinct.id)))
     LEFT JOIN ( SELECT counted_contacts.precinct_id,
            count(*) AS contacts,
            count(*) FILTER (WHERE (counted_contacts.status = 'invited'::text)) AS pending,
            count(*) FILTER (WHERE (counted_contacts.status = 'joined'::text)) AS joined,
            count(*) FILTER (WHERE (counted_contacts.created_at >= ( SELECT (now() - '720:00:00'::interval)))) AS added_lately,
            max(GREATEST(counted_contacts.created_at, counted_contacts.invited_at, counted_contacts.last_reminded_at, counted_contacts.last_outreach_at)) AS last_activity
           FROM private.counted_contacts
          GROUP BY counted_contacts.precinct_id) tally ON ((tally.precinct_id = precinct.id)));

create view "private"."record_tables" with (security_invoker=true) AS  SELECT name,
    id_column
   FROM ( VALUES ('private.voters'::text,'id'::text), ('public.profiles'::text,'user_id'::text), ('public.supporter_contacts'::text,'id'::text), ('public.leads'::text,'id'::text), ('public.issue_petitions'::text,'id'::text), ('public.volunteer_requests'::text,'id'::text), ('public.business_card_contacts'::text,'id'::text), ('public.contact_messages'::text,'id'::text), ('public.media_contacts'::text,'id'::text), ('public.subscriptions'::text,'id'::text)) listed(name, id_column);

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
   FROM public.subscriptions;

create view "private"."released_messages" with (security_invoker=true) AS  SELECT message.id,
    message.is_code,
        CASE message.channel
            WHEN 'text'::text THEN private.text_time(message.kind, message.recipient, GREATEST(now(), message.due_at, mail_state.texts_resume_at), mail_state.time_zone)
            ELSE GREATEST(message.due_at, mail_state.provider_resumes_at,
            CASE
                WHEN private.is_bulk_mail(message.kind, message.channel) THEN (mail_state.full_quota_seen_at + '00:05:00'::interval)
                ELSE NULL::timestamp with time zone
            END)
        END AS due_at
   FROM ((private.messages message
     LEFT JOIN public.profiles sender ON ((sender.user_id = message.sender)))
     CROSS JOIN private.mail_state)
  WHERE ((message.status = 'waiting'::text) AND (message.is_code OR (sender.email_verified IS NOT FALSE)) AND (NOT (message.is_from_supporter AND mail_state.is_supporter_mail_paused)) AND (NOT ((message.channel = 'text'::text) AND ( SELECT private.is_on_hold('text'::text) AS is_on_hold))) AND (NOT (message.is_set_aside AND private.awaits_reading(message.*))) AND (NOT (private.is_bulk_mail(message.kind, message.channel) AND ( SELECT private.is_on_hold('email'::text) AS is_on_hold))) AND ((mail_state.held_since IS NULL) OR (message.is_code AND (message.created_at > mail_state.held_since))));

create view "private"."searched_doors" with (security_invoker=true) AS  SELECT id,
    private.door_words(address_key, house_number, street, zip_code) AS words
   FROM private.doors;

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
   FROM public.subscriptions;

create view "private"."searched_voters" with (security_invoker=true) AS  SELECT id,
    door_id,
    private.voter_words(first_name, middle_name, last_name, name_suffix, phone) AS words
   FROM private.voters;

create view "private"."standing_answers" with (security_invoker=true) AS  SELECT visit.id AS visit_id,
    private.respondent_of(visit.*) AS person,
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
    visited_at,
    visited_by
   FROM private.visits visit
  WHERE (NOT (EXISTS ( SELECT
           FROM private.amendments
          WHERE (amendments.visit_id = visit.id))));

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
   FROM private.support_reports;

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
  where ((own.id = household_of.resident) AND (other.id <> household_of.resident)) ORDER by
  other.last_name, other.first_name, other.id);

create view "private"."trusted_records" with (security_invoker=true) AS  SELECT voters.id
   FROM private.voters
UNION ALL
 SELECT profiles.user_id AS id
   FROM public.profiles
  WHERE profiles.email_verified
UNION ALL
 SELECT supporter_contacts.id
   FROM public.supporter_contacts
  WHERE (supporter_contacts.contact_verification_status = 'verified'::text);

create view "private"."walkable_people" with (security_invoker=true) AS  SELECT door.id AS door_id,
    door.precinct_id,
    voter.id AS voter_id,
    COALESCE(voter.party, 'none'::text) AS party,
    ARRAY( SELECT tags_of.tag
           FROM private.tags_of(voter.id) tags_of(tag)) AS tags,
    COALESCE(
        CASE
            WHEN (voter.id IS NOT NULL) THEN ( SELECT (support_of.support)::text AS support
               FROM private.support_of(voter.id) support_of(id, record_id, support, source, stated_by, stated_at))
            ELSE ( SELECT (standing_visits.support)::text AS support
               FROM private.standing_visits
              WHERE ((standing_visits.support IS NOT NULL) AND (standing_visits.door_id = door.id))
              ORDER BY standing_visits.visited_at DESC, standing_visits.id
             LIMIT 1)
        END, 'none'::text) AS support,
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

create index addresses_address_idx on private.addresses using btree (address)
  where (bounced_at is not null);

create index consent_ledger_contact_id_idx on private.consent_ledger using btree (contact_id);

create index consent_ledger_record_id_idx on private.consent_ledger using btree (record_id);

create index different_people_other_id_idx on private.different_people using btree (other_id);

create index door_sign_ups_due_at_idx on private.door_sign_ups using btree (due_at)
  where (due_at is not null);

create index door_sign_ups_signed_up_by_idx on private.door_sign_ups using btree (signed_up_by);

create index friend_answers_answered_by_idx on private.friend_answers using btree (answered_by);

create index friend_answers_voter_id_idx on private.friend_answers using btree (voter_id);

create index links_linked_by_idx on private.links using btree (linked_by)
  where (linked_by is not null);

create index links_person_id_idx on private.links using btree (person_id);

create index match_keys_record_id_idx on private.match_keys using btree (record_id);

create index messages_settled_at_idx on private.messages using btree (settled_at)
  where ((kind <> 'answer'::text) AND ((kind <> 'welcome'::text) or (sender is null)));

create index replies_number_idx on private.replies using btree (number)
  where is_unread;

create index replies_number_received_at_id_idx on private.replies
  using btree (number, received_at, id);

create index replies_owner_id_idx on private.replies using btree (owner_id)
  where (owner_id is not null);

create index replies_received_at_id_idx on private.replies using btree (received_at, id);

create index second_signatures_first_id_idx on private.second_signatures using btree (first_id);

create index second_signatures_user_id_idx on private.second_signatures using btree (user_id);

create index staff_notes_corrected_by_idx on private.staff_notes using btree (corrected_by)
  where (corrected_by is not null);

create index staff_notes_record_id_idx on private.staff_notes using btree (record_id);

create index staff_notes_written_by_idx on private.staff_notes using btree (written_by);

create index suggestions_other_id_idx on private.suggestions using btree (other_id);

create index suggestions_score_record_id_other_id_idx on private.suggestions
  using btree (score desc, record_id, other_id);

create index support_reports_record_id_reported_at_idx on private.support_reports
  using btree (record_id, reported_at);

create index support_reports_reported_by_idx on private.support_reports using btree (reported_by);

create index tags_tag_idx on private.tags using btree (tag);

create index ties_other_id_idx on private.ties using btree (other_id);

create trigger drop_email_change
  after update of encrypted_password on auth.users
  for each row
  when (((old.encrypted_password)::text IS DISTINCT FROM (new.encrypted_password)::text))
  execute function private.drop_email_change_with_password();

create trigger follow_added_answers
  after insert on private.consent_ledger referencing NEW table as answers
  for each STATEMENT
  execute function private.follow_answers();

create trigger follow_forgotten_answers
  after delete on private.consent_ledger referencing OLD table as answers
  for each STATEMENT
  execute function private.follow_answers();

create trigger guard_ledger
  before delete or update of typed_as,
    channel, answer, said_by, wording, given_at, given_where on private.consent_ledger
  for each row
  execute function private.guard_ledger();

create trigger offer_to_subscribe
  after insert on private.consent_ledger
  for each row
  when
    (((new.channel = 'email'::text) AND (new.answer = 'yes'::text) AND (((new.said_by =
    'unproven'::text) AND (new.given_at = now())) OR
    ((new.given_where ~~ '%, at the kiosk'::text) AND (new.given_at > (now() -
    '7 days'::interval))))))
  execute function private.offer_to_subscribe();

create trigger restamp_answered_contacts
  after insert on private.consent_ledger referencing NEW table as added
  for each STATEMENT
  execute function private.restamp_answered_contacts();

create trigger show_opt_out
  after insert on private.consent_ledger
  for each row
  when
    (((new.channel = 'email'::text) AND (new.said_by <> ALL (ARRAY['volunteer'::text,
    'import'::text]))))
  execute function private.show_opt_out();

create trigger note_change
  after delete or update of contact_id,
    ticket,
    spot, zip_code, problem, due_at, needs_geocoder, attempts, voter_id on private.contact_homes
  for each row
  execute function private.note_change('contact_id');

create trigger note_change
  after delete or update of one_id, other_id, decided_at on private.different_people
  for each row
  execute function private.note_change('one_id', 'other_id');

create trigger note_change
  after delete or update of contact_id,
    signed_up_by, turf_door_id, voter_id, made_at, input, due_at on private.door_sign_ups
  for each row
  execute function private.note_change('contact_id');

create trigger follow_on_update
  after update on private.doors referencing NEW table as changed
  for each STATEMENT
  execute function private.follow_voters();

create trigger note_change
  after delete or update of contact_id,
    answered_by,
    answer,
    voter_id, name, town, age, is_linked, was_ever_confirmed, support on private.friend_answers
  for each row
  execute function private.note_change('contact_id');

create trigger follow_account_link
  after insert or delete or update of person_id on private.links
  for each row
  execute function private.follow_account_link();

create trigger follow_link
  after insert or delete or update of person_id on private.links
  for each row
  execute function private.follow_link();

create trigger note_change
  after delete or update of record_id, person_id, how, linked_by, linked_at on private.links
  for each row
  execute function private.note_change('record_id');

create trigger reopen_conversation
  after update of status on private.messages
  for each row
  when
    (((new.kind = 'answer'::text) AND (new.status = ANY (ARRAY['failed'::text, 'skipped'::text]))
    AND (old.status <> new.status)))
  execute function private.reopen_conversation();

create trigger note_change
  after delete or update of id,
    number,
    body,
    attachments, meaning, confirmation, received_at, read_at, status, owner_id on private.replies
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id, first_id, user_id, signature on private.second_signatures
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    record_id, text, written_by, written_at, corrected_by, corrected_at on private.staff_notes
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of id,
    record_id, support, source, reported_by, reported_at on private.support_reports
  for each row
  execute function private.note_change('id');

create trigger note_change
  after delete or update of is_from_file on private.tags
  for each row
  when ((NOT old.is_from_file))
  execute function private.note_change('record_id', 'tag');

create trigger note_change
  after delete or update of record_id, other_id, how on private.ties
  for each row
  execute function private.note_change('record_id', 'other_id');

create trigger retry_sign_ups
  after insert on private.turf_assignments
  for each STATEMENT
  execute function private.retry_sign_ups();

create trigger retry_sign_ups
  after insert on private.turf_doors
  for each STATEMENT
  execute function private.retry_sign_ups();

create trigger note_change
  after delete or update of user_id,
    code_hash, token_hash, tries_left, new_email, new_email_consent on private.verifications
  for each row
  execute function private.note_change('user_id');

create trigger follow_on_delete
  after delete on private.visits referencing OLD table as changed
  for each STATEMENT
  execute function private.follow_voters();

create trigger follow_on_insert
  after insert on private.visits referencing NEW table as changed
  for each STATEMENT
  execute function private.follow_voters();

create trigger follow_on_delete
  after delete on private.voters referencing OLD table as changed
  for each STATEMENT
  execute function private.follow_voters();

create trigger follow_on_update
  after update on private.voters referencing NEW table as changed
  for each STATEMENT
  execute function private.follow_voters();

create trigger forget_deleted_records after delete on private.voters
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger retry_sign_ups
  after insert or update of door_id on private.voters
  for each STATEMENT
  execute function private.retry_sign_ups();

create trigger queue_changed_record
  after update of address, city, zip_code on public.activists
  for each row
  when
    (((old.address IS DISTINCT FROM new.address) OR (old.city IS DISTINCT FROM new.city) OR
    (old.zip_code IS DISTINCT FROM new.zip_code)))
  execute function private.queue_changed_record('user_id');

create trigger enter_form_consent
  after insert or update on public.business_card_contacts
  for each row
  execute function private.enter_form_consent('Business card page');

create trigger forget_deleted_records after delete on public.business_card_contacts
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger forget_form_removal
  after insert on public.business_card_contacts
  for each row
  execute function private.forget_form_removal();

create trigger queue_added_records
  after insert on public.business_card_contacts referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of email, first_name, last_name, phone on public.business_card_contacts
  for each row
  when
    (((old.email IS DISTINCT FROM new.email) OR (old.first_name IS DISTINCT FROM new.first_name) OR
    (old.last_name IS DISTINCT FROM new.last_name) OR (old.phone IS DISTINCT FROM new.phone)))
  execute function private.queue_changed_record('id');

create trigger refuse_borrowed_ids
  after insert on public.business_card_contacts referencing NEW table as added
  for each STATEMENT
  execute function private.refuse_borrowed_ids();

create trigger enter_form_consent
  after insert or update on public.contact_messages
  for each row
  execute function private.enter_form_consent('Contact form');

create trigger forget_deleted_records after delete on public.contact_messages
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger forget_form_removal
  after insert on public.contact_messages
  for each row
  execute function private.forget_form_removal();

create trigger queue_added_records
  after insert on public.contact_messages referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of email, name, phone on public.contact_messages
  for each row
  when
    (((old.email IS DISTINCT FROM new.email) OR (old.name IS DISTINCT FROM new.name) OR (old.phone
    IS DISTINCT FROM new.phone)))
  execute function private.queue_changed_record('id');

create trigger refuse_borrowed_ids
  after insert on public.contact_messages referencing NEW table as added
  for each STATEMENT
  execute function private.refuse_borrowed_ids();

create trigger forget_deleted_records after delete on public.issue_petitions
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger forget_form_removal
  after insert on public.issue_petitions
  for each row
  execute function private.forget_form_removal();

create trigger name_signer
  before insert on public.issue_petitions
  for each row
  when ((CURRENT_USER = ANY (ARRAY['anon'::name, 'authenticated'::name, 'service_role'::name])))
  execute function private.name_signer();

create trigger queue_added_records
  after insert on public.issue_petitions referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of address, email, name, phone, zip_code on public.issue_petitions
  for each row
  when
    (((old.address IS DISTINCT FROM new.address) OR (old.email IS DISTINCT FROM new.email) OR
    (old.name IS DISTINCT FROM new.name) OR (old.phone IS DISTINCT FROM new.phone) OR
    (old.zip_code IS DISTINCT FROM new.zip_code)))
  execute function private.queue_changed_record('id');

create trigger refuse_borrowed_ids
  after insert on public.issue_petitions referencing NEW table as added
  for each STATEMENT
  execute function private.refuse_borrowed_ids();

create trigger enter_form_consent
  after insert or update on public.leads
  for each row
  execute function private.enter_form_consent('Sign-up form');

create trigger forget_deleted_records after delete on public.leads
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger forget_form_removal
  after insert on public.leads
  for each row
  execute function private.forget_form_removal();

create trigger queue_added_records
  after insert on public.leads referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of city,
    converted_to_user_id,
    email, first_name, last_name, phone, street_address, zip_code on public.leads
  for each row
  when
    (((old.city IS DISTINCT FROM new.city) OR (old.converted_to_user_id IS DISTINCT FROM
    new.converted_to_user_id) OR (old.email IS DISTINCT FROM new.email) OR
    (old.first_name IS DISTINCT FROM new.first_name) OR
    (old.last_name IS DISTINCT FROM new.last_name) OR (old.phone IS DISTINCT FROM new.phone) OR
    (old.street_address IS DISTINCT FROM new.street_address) OR
    (old.zip_code IS DISTINCT FROM new.zip_code)))
  execute function private.queue_changed_record('id');

create trigger refuse_borrowed_ids
  after insert on public.leads referencing NEW table as added
  for each STATEMENT
  execute function private.refuse_borrowed_ids();

create trigger forget_deleted_records after delete on public.media_contacts
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger forget_form_removal
  after insert on public.media_contacts
  for each row
  execute function private.forget_form_removal();

create trigger queue_added_records
  after insert on public.media_contacts referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of email, name, phone on public.media_contacts
  for each row
  when
    (((old.email IS DISTINCT FROM new.email) OR (old.name IS DISTINCT FROM new.name) OR (old.phone
    IS DISTINCT FROM new.phone)))
  execute function private.queue_changed_record('id');

create trigger refuse_borrowed_ids
  after insert on public.media_contacts referencing NEW table as added
  for each STATEMENT
  execute function private.refuse_borrowed_ids();

create trigger follow_answering_record
  after update of email, email_verified on public.profiles
  for each row
  when
    (((old.email IS DISTINCT FROM new.email) OR (old.email_verified IS DISTINCT FROM
    new.email_verified)))
  execute function private.follow_answering_record('user_id');

create trigger forget_deleted_records after delete on public.profiles
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'user_id'
);

create trigger leave_former_address
  after update of email on public.profiles
  for each row
  when ((private.address_key(old.email) IS DISTINCT FROM private.address_key(new.email)))
  execute function private.leave_former_address();

create trigger queue_added_records
  after insert on public.profiles referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of email, email_verified, first_name, last_name, phone on public.profiles
  for each row
  when
    (((old.email IS DISTINCT FROM new.email) OR (old.email_verified IS DISTINCT FROM
    new.email_verified) OR (old.first_name IS DISTINCT FROM new.first_name) OR
    (old.last_name IS DISTINCT FROM new.last_name) OR (old.phone IS DISTINCT FROM new.phone)))
  execute function private.queue_changed_record('user_id');

create trigger recognize_new_member
  after update of email_verified on public.profiles
  for each row
  when ((new.email_verified AND (NOT old.email_verified)))
  execute function private.recognize_new_member();

create trigger enter_form_consent
  after insert or update on public.subscriptions
  for each row
  execute function private.enter_form_consent('Newsletter form');

create trigger forget_deleted_records after delete on public.subscriptions
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger forget_form_removal
  after insert on public.subscriptions
  for each row
  execute function private.forget_form_removal();

create trigger queue_added_records
  after insert on public.subscriptions referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of email on public.subscriptions
  for each row
  when ((old.email IS DISTINCT FROM new.email))
  execute function private.queue_changed_record('id');

create trigger refuse_borrowed_ids
  after insert on public.subscriptions referencing NEW table as added
  for each STATEMENT
  execute function private.refuse_borrowed_ids();

create trigger follow_answering_record
  after update of contact_email,
    contact_phone_number, do_not_contact, archived_at on public.supporter_contacts
  for each row
  when
    (((old.contact_email IS DISTINCT FROM new.contact_email) OR (old.contact_phone_number IS
    DISTINCT FROM new.contact_phone_number) OR (old.do_not_contact <> new.do_not_contact) OR
    (old.archived_at IS DISTINCT FROM new.archived_at)))
  execute function private.follow_answering_record('id');

create trigger follow_verified_contact
  after update of contact_verification_status on public.supporter_contacts
  for each row
  when ((old.contact_verification_status <> new.contact_verification_status))
  execute function private.follow_verified_contact();

create trigger forget_deleted_records after delete on public.supporter_contacts
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger forget_former_account
  before update of contact_email on public.supporter_contacts
  for each row
  when
    (((old.joined_by = 'address'::text) AND (private.address_key(old.contact_email) IS DISTINCT FROM
    private.address_key(new.contact_email))))
  execute function private.forget_former_account();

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
    last_reminded_at,
    last_outreach_at, joined_at, archived_at, joined_by on public.supporter_contacts
  for each row
  execute function private.note_change('id');

create trigger queue_added_records
  after insert on public.supporter_contacts referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of address,
    archived_at,
    city,
    contact_email,
    contact_name,
    contact_phone_number,
    contact_verification_status,
    converted_user_id, supporter_id, zip_code on public.supporter_contacts
  for each row
  when
    (((old.address IS DISTINCT FROM new.address) OR (old.archived_at IS DISTINCT FROM
    new.archived_at) OR (old.city IS DISTINCT FROM new.city) OR
    (old.contact_email IS DISTINCT FROM new.contact_email) OR
    (old.contact_name IS DISTINCT FROM new.contact_name) OR
    (old.contact_phone_number IS DISTINCT FROM new.contact_phone_number) OR
    (old.contact_verification_status IS DISTINCT FROM new.contact_verification_status) OR
    (old.converted_user_id IS DISTINCT FROM new.converted_user_id) OR
    (old.supporter_id IS DISTINCT FROM new.supporter_id) OR
    (old.zip_code IS DISTINCT FROM new.zip_code)))
  execute function private.queue_changed_record('id');

create trigger recognize_added_members
  after insert on public.supporter_contacts referencing NEW table as added
  for each STATEMENT
  execute function private.recognize_added_members();

create trigger recognize_changed_member
  after update of contact_name, contact_email, archived_at on public.supporter_contacts
  for each row
  when
    (((new.status <> 'joined'::text) AND (new.archived_at IS NULL) AND ((old.contact_name <>
    new.contact_name) OR (old.contact_email IS DISTINCT FROM new.contact_email) OR
    (old.archived_at IS NOT NULL))))
  execute function private.recognize_changed_member();

create trigger refuse_borrowed_ids
  after insert on public.supporter_contacts referencing NEW table as added
  for each STATEMENT
  execute function private.refuse_borrowed_ids();

create trigger tally_campaign_conversion
  after update of status on public.supporter_contacts
  for each row
  when
    (((new.status = 'joined'::text) AND (new.joined_by IS NULL) AND ((old.status <> 'joined'::text)
    OR (old.joined_by IS NOT NULL))))
  execute function private.count_campaign_conversion();

create trigger enter_form_consent
  after insert or update on public.volunteer_requests
  for each row
  execute function private.enter_form_consent('Volunteer form');

create trigger forget_deleted_records after delete on public.volunteer_requests
  referencing OLD table as deleted for each STATEMENT execute function
  private.forget_deleted_records (
  'id'
);

create trigger forget_form_removal
  after insert on public.volunteer_requests
  for each row
  execute function private.forget_form_removal();

create trigger queue_added_records
  after insert on public.volunteer_requests referencing NEW table as added
  for each STATEMENT
  execute function private.queue_added_records();

create trigger queue_changed_record
  after update of address, email, first_name, last_name, phone on public.volunteer_requests
  for each row
  when
    (((old.address IS DISTINCT FROM new.address) OR (old.email IS DISTINCT FROM new.email) OR
    (old.first_name IS DISTINCT FROM new.first_name) OR
    (old.last_name IS DISTINCT FROM new.last_name) OR (old.phone IS DISTINCT FROM new.phone)))
  execute function private.queue_changed_record('id');

create trigger refuse_borrowed_ids
  after insert on public.volunteer_requests referencing NEW table as added
  for each STATEMENT
  execute function private.refuse_borrowed_ids();

create policy "captains and staff know who was talked to in their precincts"
  on "private"."contact_talks"
  for select
  to "authenticated"
  using
    (((precinct_id = ANY (( select private.granted_precincts('turf.manage'::text) as
    granted_precincts)::uuid[])) or ( select private.can('turf.manage'::text) as can)));

create policy "volunteers read the sign-ups that they made at doors" on "private"."door_sign_ups"
  for select
  to "authenticated"
  using ((signed_up_by = ( select auth.uid() as uid)));

create policy "supporters read what they said of their own friends" on "private"."friend_answers"
  for select
  to "authenticated"
  using ((answered_by = ( select auth.uid() as uid)));

create policy "whoever erases people deletes their photos" on "storage"."objects"
  for delete
  to "authenticated"
  using
    (((bucket_id = 'member-photos'::text) AND ( select private.can('people.erase'::text) as can)));

create policy "whoever erases people finds their photos" on "storage"."objects"
  for select
  to "authenticated"
  using
    (((bucket_id = 'member-photos'::text) AND ( select private.can('people.erase'::text) as can)));

revoke all on function "mutations"."contact_sign_up_v1"(jsonb, timestamp with time zone) from public;

grant execute
  on function "mutations"."contact_sign_up_v1"(jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "mutations"."contact_support_v1"(jsonb, timestamp with time zone) from public;

grant execute
  on function "mutations"."contact_support_v1"(jsonb, timestamp with time zone)
  to "authenticated";

revoke all on function "private"."accept_proof"(public.profiles, private.verifications) from public;

revoke all on function "private"."accounts_of"(uuid, text) from public;

revoke all on function "private"."address_line"(public.supporter_contacts) from public;

revoke all on function "private"."addresses_of"(uuid[]) from public;

revoke all on function "private"."after_street"(text, private.doors) from public;

revoke all on function "private"."all_of"(tsquery[]) from public;

revoke all on function "private"."analyze_what_has_grown"() from public;

revoke all on function "private"."anchor_among"(uuid[]) from public;

revoke all on function "private"."answer_for_friend"(uuid, text, uuid) from public;

revoke all on function "private"."answer_obstacle"(text) from public;

revoke all on function "private"."answer_refusal"(integer, text) from public;

revoke all on function "private"."as_candidate"(uuid) from public;

revoke all on function "private"."awaits_reading"(private.messages) from public;

revoke all
  on function "private"."brought_in"(public.supporter_contacts, public.profiles)
  from public;

revoke all on function "private"."bulk_audience"(uuid[], text) from public;

revoke all on function "private"."byline"(uuid) from public;

revoke all on function "private"."candidates_for"(public.supporter_contacts, integer) from public;

revoke all on function "private"."carry_consent"(jsonb) from public;

revoke all on function "private"."channel_of"(text) from public;

revoke all on function "private"."channels_at"(text) from public;

revoke all on function "private"."check_erasable"(uuid[]) from public;

revoke all on function "private"."checked_address_keys"(text[], uuid[]) from public;

revoke all on function "private"."checked_note"(text) from public;

revoke all on function "private"."checked_tag"(text) from public;

revoke all on function "private"."close_account"(uuid) from public;

revoke all on function "private"."contacts_with_queued_invitations"() from public;

grant execute on function "private"."contacts_with_queued_invitations"() to "authenticated";

revoke all on function "private"."copy_talks"(uuid[]) from public;

revoke all on function "private"."describe_record"(uuid) from public;

revoke all on function "private"."describe_side"(uuid) from public;

revoke all on function "private"."door_words"(text, text, text, text) from public;

revoke all on function "private"."drop_email_change"(uuid) from public;

revoke all on function "private"."drop_email_change_with_password"() from public;

revoke all on function "private"."enter_contact_consent"() from public;

revoke all on function "private"."enter_form_consent"() from public;

revoke all on function "private"."erase_forms"(uuid[]) from public;

revoke all on function "private"."everywhere"(integer, tsquery, boolean) from public;

revoke all on function "private"."fill_in_invitation"(private.messages) from public;

revoke all on function "private"."find_people"(text, integer) from public;

revoke all
  on function "private"."finish_email_change"(public.profiles, private.verifications)
  from public;

revoke all on function "private"."follow_account_link"() from public;

revoke all on function "private"."follow_answering_record"() from public;

revoke all on function "private"."follow_answers"() from public;

revoke all on function "private"."follow_everyone"() from public;

revoke all on function "private"."follow_link"() from public;

revoke all on function "private"."follow_member_links"(uuid[]) from public;

revoke all on function "private"."follow_verified_contact"() from public;

revoke all on function "private"."follow_voters"() from public;

revoke all on function "private"."forget_answers"(bigint[]) from public;

revoke all on function "private"."forget_answers_for"(text[]) from public;

revoke all on function "private"."forget_answers_on"(uuid[]) from public;

revoke all on function "private"."forget_deleted_records"() from public;

revoke all on function "private"."forget_form_removal"() from public;

revoke all on function "private"."forget_former_account"() from public;

revoke all on function "private"."forget_knowledge"(uuid[]) from public;

revoke all on function "private"."forget_records"(uuid[]) from public;

revoke all on function "private"."former_opt_outs"(public.supporter_contacts) from public;

revoke all
  on function
    "private"."gave_no_other_home"(public.supporter_contacts, private.contact_homes, uuid,
    private.doors)
  from public;

revoke all on function "private"."guard_ledger"() from public;

revoke all on function "private"."hand_on"(uuid, uuid) from public;

revoke all on function "private"."has_confirmed"(uuid) from public;

revoke all on function "private"."has_refused_elsewhere"(uuid) from public;

revoke all on function "private"."has_stored_photo"(uuid) from public;

revoke all on function "private"."has_trusted"(uuid[]) from public;

revoke all on function "private"."has_unread_reply"(text) from public;

revoke all on function "private"."holders_of"(text[], uuid[]) from public;

revoke all on function "private"."home_term"(text, boolean) from public;

revoke all on function "private"."household_of"(uuid) from public;

revoke all on function "private"."id_of_key"(text) from public;

revoke all on function "private"."is_address_of"(text, private.doors) from public;

revoke all on function "private"."is_address_taken"(text) from public;

revoke all on function "private"."is_correctable"(timestamp with time zone) from public;

revoke all on function "private"."is_holder"(public.supporter_contacts, public.profiles) from public;

revoke all on function "private"."keys_of"(uuid[]) from public;

revoke all on function "private"."last_met"(uuid, boolean, timestamp with time zone) from public;

grant execute
  on function "private"."last_met"(uuid, boolean, timestamp with time zone)
  to "authenticated";

revoke all on function "private"."leave_former_address"() from public;

revoke all on function "private"."lift_opt_out"(text, text, text, text) from public;

revoke all
  on function "private"."likeliest_voters"(private.probe, uuid[], uuid[], uuid[])
  from public;

revoke all on function "private"."link"(uuid, uuid, text, uuid) from public;

revoke all on function "private"."link_by_staff"(uuid, uuid) from public;

revoke all on function "private"."link_obstacle"(uuid, uuid) from public;

revoke all
  on function "private"."link_or_suggest"(public.supporter_contacts, uuid, uuid)
  from public;

revoke all on function "private"."link_sign_ups"() from public;

grant execute on function "private"."link_sign_ups"() to "authenticated";

revoke all on function "private"."linked_records"(uuid) from public;

revoke all on function "private"."lock_for_erasure"(uuid[]) from public;

revoke all on function "private"."lock_friend"(uuid) from public;

revoke all on function "private"."mark_different"(uuid[], uuid[]) from public;

revoke all on function "private"."mark_words"(text, text) from public;

revoke all on function "private"."match_everyone_again"() from public;

revoke all on function "private"."may_link_unasked"(uuid, uuid, text) from public;

revoke all on function "private"."mention"(uuid, text) from public;

revoke all on function "private"."message_obstacle"(private.messages) from public;

revoke all on function "private"."move_account"(public.profiles, text, text, text) from public;

revoke all on function "private"."move_friend_answer"(uuid, uuid) from public;

revoke all on function "private"."name_doubt"(text, text) from public;

revoke all on function "private"."name_fit"(text, public.profiles) from public;

revoke all on function "private"."name_parts"(text) from public;

revoke all on function "private"."name_term"(text) from public;

revoke all on function "private"."names_of"(uuid[], text[]) from public;

revoke all on function "private"."needs_no_invitation"(public.supporter_contacts) from public;

revoke all on function "private"."next_texting_time"(timestamp with time zone, text) from public;

revoke all on function "private"."nicknames"() from public;

revoke all on function "private"."nicknames_for"(text) from public;

revoke all on function "private"."number_in"(text) from public;

revoke all on function "private"."offer_obstacle"(text) from public;

revoke all on function "private"."offer_to_subscribe"() from public;

revoke all on function "private"."offer_token"(uuid) from public;

revoke all on function "private"."open_residents"(tsquery, tsquery) from public;

revoke all on function "private"."opt_outs_at"(text, text) from public;

grant execute on function "private"."opt_outs_at"(text, text) to "authenticated";

revoke all on function "private"."other_contacts"(uuid) from public;

revoke all on function "private"."own_answer"(uuid, text) from public;

revoke all
  on function "private"."pace_obstacle"(public.supporter_contacts, public.invitations)
  from public;

revoke all on function "private"."particulars_of"(uuid, text) from public;

revoke all on function "private"."people_of"(private.visits) from public;

revoke all on function "private"."people_with_number"(text) from public;

revoke all on function "private"."person_of"(uuid) from public;

revoke all on function "private"."place_contacts"(uuid[]) from public;

revoke all on function "private"."placement_for"(public.supporter_contacts) from public;

revoke all on function "private"."plain"(text) from public;

grant execute on function "private"."plain"(text) to "authenticated", "service_role";

revoke all on function "private"."plain_words"(text, text) from public;

revoke all on function "private"."precinct_at"(text) from public;

revoke all on function "private"."queue_added_records"() from public;

revoke all on function "private"."queue_changed_record"() from public;

revoke all on function "private"."readdress_own_forms"(uuid, text, text) from public;

revoke all on function "private"."readings_of"(text) from public;

revoke all on function "private"."readings_with_home"(text[], boolean) from public;

revoke all on function "private"."recognize_added_members"() from public;

revoke all on function "private"."recognize_changed_member"() from public;

revoke all on function "private"."recognize_members"(uuid[], boolean) from public;

revoke all on function "private"."recognize_new_member"() from public;

revoke all on function "private"."recognize_voters_homes"(uuid[]) from public;

revoke all
  on function "private"."record_consent"(text, text, boolean, text, text, text, uuid, timestamp
    with time zone)
  from public;

revoke all on function "private"."record_reply_consent"(private.replies, boolean, text) from public;

revoke all on function "private"."record_scanned_consent"(uuid, jsonb, text) from public;

revoke all
  on function "private"."record_ticks"(uuid[], jsonb[], timestamp with time zone[], text[])
  from public;

grant execute
  on function "private"."record_ticks"(uuid[], jsonb[], timestamp with time zone[], text[])
  to "authenticated";

revoke all on function "private"."record_to_write_on"(uuid) from public;

revoke all on function "private"."records_known_by"(text[]) from public;

revoke all on function "private"."records_on_page"(uuid[]) from public;

revoke all on function "private"."records_to_match"(uuid[]) from public;

revoke all on function "private"."records_with"(uuid) from public;

revoke all on function "private"."records_with_id"(text) from public;

revoke all on function "private"."refuse_borrowed_ids"() from public;

revoke all on function "private"."regroup"(uuid[]) from public;

revoke all on function "private"."remember_erasure"(text[], uuid[], uuid[]) from public;

revoke all on function "private"."reopen_conversation"() from public;

revoke all on function "private"."repeat_consent"(uuid) from public;

revoke all on function "private"."require_reply"(uuid) from public;

revoke all on function "private"."resend_opt_outs"(text[]) from public;

revoke all on function "private"."respondent_of"(private.visits) from public;

revoke all on function "private"."restamp_answered_contacts"() from public;

revoke all on function "private"."retry_sign_ups"() from public;

revoke all on function "private"."review_friends"(uuid[]) from public;

revoke all on function "private"."search_words"(text, text, text, text, text, text) from public;

grant execute
  on function "private"."search_words"(text, text, text, text, text, text)
  to "anon", "authenticated", "service_role";

revoke all on function "private"."searched_words"(text) from public;

revoke all on function "private"."send_limit"() from public;

revoke all on function "private"."send_verification"(uuid, text, text) from public;

revoke all on function "private"."set_login_address"(uuid, text) from public;

revoke all on function "private"."set_mark"(uuid[], text, boolean) from public;

revoke all on function "private"."settle_people"() from public;

revoke all
  on function "private"."settle_sign_up"(private.door_sign_ups, public.supporter_contacts)
  from public;

revoke all on function "private"."sharing_with"(uuid[]) from public;

revoke all on function "private"."signature_of_lead"(uuid) from public;

revoke all on function "private"."squeezed"(text) from public;

grant execute on function "private"."squeezed"(text) to "service_role";

revoke all on function "private"."standing"(text, text) from public;

revoke all on function "private"."standings_at"(text) from public;

revoke all on function "private"."standings_of"(text, text) from public;

revoke all on function "private"."suggest"(uuid[], private.suggestions[]) from public;

revoke all on function "private"."suggestions_for"(uuid[]) from public;

revoke all on function "private"."summaries_of"(uuid[]) from public;

revoke all on function "private"."support_of"(uuid) from public;

revoke all on function "private"."support_on_page"(uuid) from public;

revoke all on function "private"."tags_of"(uuid) from public;

revoke all on function "private"."take_signature"(uuid) from public;

revoke all on function "private"."team_invitation_obstacle"(text) from public;

revoke all on function "private"."tell_former_address"(public.profiles, text, boolean) from public;

revoke all on function "private"."term"(text, boolean) from public;

revoke all on function "private"."text_time"(text, text, timestamp with time zone, text) from public;

revoke all on function "private"."texts_with"(text) from public;

revoke all on function "private"."tied_records"(uuid) from public;

revoke all on function "private"."ties_of"(uuid) from public;

revoke all on function "private"."undo_friend_link"(uuid) from public;

revoke all on function "private"."unlink"(uuid[]) from public;

revoke all on function "private"."unshared_keys_of"(uuid[]) from public;

revoke all on function "private"."untie"(uuid, uuid) from public;

revoke all on function "private"."visit_details"(private.visits) from public;

revoke all on function "private"."void_consent"(uuid, text, text, text) from public;

revoke all on function "private"."voter_among"(uuid[]) from public;

revoke all on function "private"."voter_signed_up"(private.door_sign_ups) from public;

revoke all on function "private"."voter_words"(text, text, text, text, text) from public;

revoke all on function "private"."voters_at_house"(private.probe) from public;

revoke all on function "private"."voters_further_off"(private.probe) from public;

revoke all on function "private"."voters_like"(private.probe, uuid[]) from public;

revoke all on function "private"."voters_named"(text, text[]) from public;

revoke all on function "private"."was_invited_elsewhere"(uuid) from public;

revoke all on function "private"."whole_persons"(uuid[]) from public;

revoke all on function "private"."why_text_waits"(private.messages) from public;

revoke all on function "private"."within_send_limit"(text, bigint) from public;

revoke all on function "private"."yeses_on_form"(jsonb, text) from public;

revoke all on function "public"."add_note"(uuid, uuid, text) from public;

grant execute on function "public"."add_note"(uuid, uuid, text) to "authenticated";

revoke all on function "public"."add_tag"(uuid, text) from public;

grant execute on function "public"."add_tag"(uuid, text) to "authenticated";

revoke all on function "public"."answer_reply"(uuid, uuid, text) from public;

grant execute on function "public"."answer_reply"(uuid, uuid, text) to "authenticated";

revoke all on function "public"."cancel_email_change"() from public;

grant execute on function "public"."cancel_email_change"() to "authenticated";

revoke all on function "public"."change_my_email"(text, text, text) from public;

grant execute on function "public"."change_my_email"(text, text, text) to "authenticated";

revoke all
  on function
    "public"."claim_messages"(integer, integer, integer, integer, text, integer, integer, text)
  from public;

grant execute
  on function
    "public"."claim_messages"(integer, integer, integer, integer, text, integer, integer, text)
  to "service_role";

revoke all on function "public"."claim_records_to_match"(integer) from public;

grant execute on function "public"."claim_records_to_match"(integer) to "service_role";

revoke all on function "public"."confirm_friend"(uuid, uuid, integer) from public;

grant execute on function "public"."confirm_friend"(uuid, uuid, integer) to "authenticated";

revoke all on function "public"."correct_booth_sign_up"(jsonb) from public;

grant execute on function "public"."correct_booth_sign_up"(jsonb) to "service_role";

revoke all on function "public"."correct_note"(uuid, text, text) from public;

grant execute on function "public"."correct_note"(uuid, text, text) to "authenticated";

revoke all on function "public"."decide_pair"(uuid, uuid, boolean) from public;

grant execute on function "public"."decide_pair"(uuid, uuid, boolean) to "authenticated";

revoke all on function "public"."delete_note"(uuid) from public;

grant execute on function "public"."delete_note"(uuid) to "authenticated";

revoke all on function "public"."erase_person"(text[], uuid[], boolean, uuid[]) from public;

grant execute
  on function "public"."erase_person"(text[], uuid[], boolean, uuid[])
  to "authenticated";

revoke all on function "public"."export_person"(uuid) from public;

grant execute on function "public"."export_person"(uuid) to "authenticated";

revoke all on function "public"."file_records_to_match"(jsonb) from public;

grant execute on function "public"."file_records_to_match"(jsonb) to "service_role";

revoke all on function "public"."find_friend"(uuid) from public;

grant execute on function "public"."find_friend"(uuid) to "authenticated";

revoke all on function "public"."find_voters_to_match"(jsonb) from public;

grant execute on function "public"."find_voters_to_match"(jsonb) to "service_role";

revoke all on function "public"."follow_linked_contacts"() from public;

grant execute on function "public"."follow_linked_contacts"() to "service_role";

revoke all on function "public"."get_audit_log"(integer, integer, text[]) from public;

grant execute on function "public"."get_audit_log"(integer, integer, text[]) to "authenticated";

revoke all on function "public"."get_bulk_sends"() from public;

grant execute on function "public"."get_bulk_sends"() to "authenticated";

revoke all on function "public"."get_contacts_by_precinct"(uuid[]) from public;

grant execute on function "public"."get_contacts_by_precinct"(uuid[]) to "authenticated";

revoke all on function "public"."get_conversation"(uuid) from public;

grant execute on function "public"."get_conversation"(uuid) to "authenticated";

revoke all on function "public"."get_formal_names"(text[]) from public;

grant execute on function "public"."get_formal_names"(text[]) to "service_role";

revoke all on function "public"."get_held_visits"(integer, integer, uuid) from public;

grant execute on function "public"."get_held_visits"(integer, integer, uuid) to "authenticated";

revoke all on function "public"."get_next_suggestion"(text[]) from public;

grant execute on function "public"."get_next_suggestion"(text[]) to "authenticated";

revoke all on function "public"."get_person"(uuid) from public;

grant execute on function "public"."get_person"(uuid) to "authenticated";

revoke all on function "public"."get_person_timeline"(uuid, text[], integer, integer) from public;

grant execute
  on function "public"."get_person_timeline"(uuid, text[], integer, integer)
  to "authenticated";

revoke all on function "public"."get_precinct_organizing_stats"() from public;

grant execute on function "public"."get_precinct_organizing_stats"() to "authenticated";

revoke all on function "public"."get_standings"(uuid[]) from public;

grant execute on function "public"."get_standings"(uuid[]) to "authenticated";

revoke all on function "public"."get_texting_hours"() from public;

grant execute on function "public"."get_texting_hours"() to "authenticated";

revoke all on function "public"."get_user_verification_status"(uuid) from public;

grant execute on function "public"."get_user_verification_status"(uuid) to "authenticated";

revoke all on function "public"."get_waiting_for_staff"() from public;

grant execute on function "public"."get_waiting_for_staff"() to "authenticated";

revoke all on function "public"."get_waiting_work"(integer, integer, uuid) from public;

grant execute on function "public"."get_waiting_work"(integer, integer, uuid) to "authenticated";

revoke all on function "public"."link_records"(uuid, uuid) from public;

grant execute on function "public"."link_records"(uuid, uuid) to "authenticated";

revoke all on function "public"."list_announcements"(integer, integer) from public;

grant execute on function "public"."list_announcements"(integer, integer) to "authenticated";

revoke all on function "public"."list_different_people"(integer, integer) from public;

grant execute on function "public"."list_different_people"(integer, integer) to "authenticated";

revoke all on function "public"."list_inbox"(text, text, text, integer, integer) from public;

grant execute
  on function "public"."list_inbox"(text, text, text, integer, integer)
  to "authenticated";

revoke all on function "public"."list_links"(boolean, integer, integer) from public;

grant execute on function "public"."list_links"(boolean, integer, integer) to "authenticated";

revoke all on function "public"."list_tags"() from public;

grant execute on function "public"."list_tags"() to "authenticated";

revoke all on function "public"."list_team_invitations"(integer, integer) from public;

grant execute on function "public"."list_team_invitations"(integer, integer) to "authenticated";

revoke all on function "public"."mark_replies_read"(uuid) from public;

grant execute on function "public"."mark_replies_read"(uuid) to "authenticated";

revoke all on function "public"."mark_reply_as_stop"(uuid) from public;

grant execute on function "public"."mark_reply_as_stop"(uuid) to "authenticated";

revoke all on function "public"."preview_erasure"(text[], uuid[]) from public;

grant execute on function "public"."preview_erasure"(text[], uuid[]) to "authenticated";

revoke all
  on function "public"."receive_text"(text, text, text, text, integer, text, boolean)
  from public;

grant execute
  on function "public"."receive_text"(text, text, text, text, integer, text, boolean)
  to "service_role";

revoke all on function "public"."record_blocked_number"(text, text) from public;

grant execute on function "public"."record_blocked_number"(text, text) to "service_role";

revoke all on function "public"."record_matches"(bigint[], jsonb) from public;

grant execute on function "public"."record_matches"(bigint[], jsonb) to "service_role";

revoke all on function "public"."record_opt_outs"(uuid, jsonb, text) from public;

grant execute on function "public"."record_opt_outs"(uuid, jsonb, text) to "authenticated";

revoke all on function "public"."record_support"(uuid, uuid, integer) from public;

grant execute on function "public"."record_support"(uuid, uuid, integer) to "authenticated";

revoke all on function "public"."remove_tag"(uuid, text) from public;

grant execute on function "public"."remove_tag"(uuid, text) to "authenticated";

revoke all on function "public"."reopen_pair"(uuid, uuid, uuid[]) from public;

grant execute on function "public"."reopen_pair"(uuid, uuid, uuid[]) to "authenticated";

revoke all on function "public"."search_people"(text, integer) from public;

grant execute on function "public"."search_people"(text, integer) to "authenticated";

revoke all on function "public"."store_lead"(jsonb, boolean) from public;

grant execute on function "public"."store_lead"(jsonb, boolean) to "service_role";

revoke all on function "public"."subscribe_again"(text, text) from public;

grant execute on function "public"."subscribe_again"(text, text) to "anon", "authenticated";

revoke all on function "public"."unlink_records"(uuid[], boolean) from public;

grant execute on function "public"."unlink_records"(uuid[], boolean) to "authenticated";

revoke all on function "public"."withdraw_forms"(uuid[]) from public;

grant execute on function "public"."withdraw_forms"(uuid[]) to "anon", "authenticated";

revoke all on function "public"."withdraw_friend"(uuid) from public;

grant execute on function "public"."withdraw_friend"(uuid) to "authenticated";

grant insert ("answer") on table "private"."consent_ledger" to "authenticated";

grant insert ("channel") on table "private"."consent_ledger" to "authenticated";

grant insert ("contact_id") on table "private"."consent_ledger" to "authenticated";

grant insert ("given_at") on table "private"."consent_ledger" to "authenticated";

grant insert ("given_where") on table "private"."consent_ledger" to "authenticated";

grant insert ("record_id") on table "private"."consent_ledger" to "authenticated";

grant insert ("said_by") on table "private"."consent_ledger" to "authenticated";

grant insert ("typed_as") on table "private"."consent_ledger" to "authenticated";

grant insert ("wording") on table "private"."consent_ledger" to "authenticated";

grant select on table "private"."consent_ledger" to "authenticated";

grant insert ("answer") on table "private"."consent_ledger" to "service_role";

grant insert ("channel") on table "private"."consent_ledger" to "service_role";

grant insert ("contact_id") on table "private"."consent_ledger" to "service_role";

grant insert ("given_at") on table "private"."consent_ledger" to "service_role";

grant insert ("given_where") on table "private"."consent_ledger" to "service_role";

grant insert ("record_id") on table "private"."consent_ledger" to "service_role";

grant insert ("said_by") on table "private"."consent_ledger" to "service_role";

grant insert ("typed_as") on table "private"."consent_ledger" to "service_role";

grant insert ("wording") on table "private"."consent_ledger" to "service_role";

grant select on table "private"."consent_ledger" to "service_role";

grant select on table "private"."contact_talks" to "authenticated";

grant select on table "private"."door_sign_ups" to "authenticated";

grant select ("age") on table "private"."friend_answers" to "authenticated";

grant select ("answered_by") on table "private"."friend_answers" to "authenticated";

grant select ("answer") on table "private"."friend_answers" to "authenticated";

grant select ("contact_id") on table "private"."friend_answers" to "authenticated";

grant select ("name") on table "private"."friend_answers" to "authenticated";

grant select ("support") on table "private"."friend_answers" to "authenticated";

grant select ("town") on table "private"."friend_answers" to "authenticated";

grant select on table "private"."impact_scores" to "authenticated";

alter table "private"."consent_ledger"
  add constraint "consent_ledger_recorded_by_fkey" foreign key (recorded_by)
    references public.profiles(user_id) on delete set null;

create view "public"."contact_consents" with (security_invoker=true) AS  SELECT id,
    contact_id,
    channel,
    typed_as AS address,
    (answer = 'yes'::text) AS granted,
    wording,
    given_at,
    given_where,
    recorded_by,
    (said_by = 'unproven'::text) AS is_self_given
   FROM private.consent_ledger
  WHERE (contact_id IS NOT NULL);

create index consent_ledger_recorded_by_idx on private.consent_ledger using btree (recorded_by);

create trigger enter_contact_consent
  instead of insert on public.contact_consents
  for each row
  execute function private.enter_contact_consent();

create policy "people record the consent of the contacts that they can reach"
  on "private"."consent_ledger"
  for insert
  to "authenticated"
  with
    check
    (((said_by = 'volunteer'::text) AND (answer = ANY (ARRAY['yes'::text, 'no'::text])) AND
    (recorded_by = ( SELECT auth.uid() AS uid)) AND (EXISTS ( SELECT
   FROM public.supporter_contacts contact
  WHERE ((contact.id = consent_ledger.contact_id) AND (contact.archived_at IS NULL))))));

grant insert ("recorded_by") on table "private"."consent_ledger" to "authenticated";

grant insert ("recorded_by") on table "private"."consent_ledger" to "service_role";

grant insert, select on table "public"."contact_consents" to "authenticated";

grant insert, select on table "public"."contact_consents" to "service_role";

alter table "private"."consent_ledger"
  add column "address" text generated always as (private.address_key(typed_as)) stored not null;

create or replace function private.consent_details (
  entry private.consent_ledger
)
  returns jsonb
  language sql
  stable
RETURN
  jsonb_build_object('address', (entry).address, 'channel', (entry).channel, 'answer',
  (entry).answer,
  'said_by', (entry).said_by, 'wording', (entry).wording, 'given_where', (entry).given_where);

create view "private"."address_timeline" with (security_invoker=true) AS  SELECT messages.recipient AS address,
    'message'::text AS kind,
    (messages.id)::text AS id,
    COALESCE(messages.settled_at, messages.created_at) AS happened_at,
    NULL::uuid AS done_by,
    jsonb_build_object('kind', messages.kind, 'channel', messages.channel, 'state', private.message_state(messages.status, messages.delivered_at), 'reason', messages.reason, 'words', ( SELECT (announcements.words ->>
                CASE messages.channel
                    WHEN 'email'::text THEN 'subject'::text
                    ELSE 'text'::text
                END)
           FROM private.announcements
          WHERE (announcements.id = messages.announcement_id))) AS details,
    ( SELECT invitations.contact_id
           FROM public.invitations
          WHERE (invitations.id = messages.invitation_id)) AS told_of
   FROM private.messages
  WHERE ((NOT messages.is_code) AND (NOT (EXISTS ( SELECT
           FROM private.answers
          WHERE (answers.id = messages.id)))))
UNION ALL
 SELECT conversation_texts.number AS address,
    'text'::text AS kind,
    (conversation_texts.id)::text AS id,
    conversation_texts.at AS happened_at,
    conversation_texts.sender AS done_by,
    jsonb_build_object('is_ours', conversation_texts.is_ours, 'body', conversation_texts.body, 'attachments', conversation_texts.attachments, 'meaning', conversation_texts.meaning, 'state', conversation_texts.state, 'reason', conversation_texts.reason) AS details,
    NULL::uuid AS told_of
   FROM private.conversation_texts
UNION ALL
 SELECT entry.address,
    'consent'::text AS kind,
    (entry.id)::text AS id,
    entry.given_at AS happened_at,
    entry.recorded_by AS done_by,
    (private.consent_details(entry.*) || jsonb_build_object('is_anothers', (entry.record_id IS NOT NULL))) AS details,
    entry.record_id AS told_of
   FROM private.consent_ledger entry;

create view "private"."open_offers" with (security_invoker=true) AS  SELECT id,
    recipient
   FROM private.messages offer
  WHERE ((kind = 'subscribe-again'::text) AND (status <> 'skipped'::text) AND (created_at > (now() - '7 days'::interval)) AND (NOT (EXISTS ( SELECT
           FROM private.consent_ledger
          WHERE ((consent_ledger.address = offer.recipient) AND (consent_ledger.answer = 'no'::text) AND (consent_ledger.said_by = 'proven'::text) AND (consent_ledger.given_at > offer.created_at))))));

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
           FROM private.people_of(visit.*) meant(id, regn_num, van_id, door_id, former_door_id, first_name, middle_name, last_name, name_suffix, phone, party, has_voted, birth_year)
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
 SELECT entry.record_id,
    'consent'::text AS kind,
    (entry.id)::text AS id,
    entry.given_at AS happened_at,
    entry.recorded_by AS done_by,
    private.consent_details(entry.*) AS details
   FROM private.consent_ledger entry;

create view "private"."unretracted_yeses" with (security_invoker=true) AS  SELECT id,
    typed_as,
    address,
    channel,
    answer,
    said_by,
    given_at,
    recorded_by,
    record_id,
    contact_id
   FROM private.consent_ledger yes
  WHERE ((answer = ANY (ARRAY['yes'::text, 'lift'::text])) AND (NOT (EXISTS ( SELECT
           FROM private.consent_ledger retraction
          WHERE ((retraction.answer = ANY (ARRAY['no'::text, 'void'::text])) AND ((retraction.address = yes.address) AND (retraction.channel = yes.channel) AND (retraction.record_id = yes.record_id)) AND ((retraction.id > yes.id) OR (retraction.given_at > yes.given_at)))))));

create view "private"."contacts_as_shown" with (security_invoker=true) AS  SELECT id,
    sync_stamp,
        CASE
            WHEN (supporter_id = ( SELECT auth.uid() AS uid)) THEN 'owner'::text
            ELSE 'manager'::text
        END AS held_as,
    is_personal,
    is_shared_with_captain,
    event_id,
    import_id,
    precinct_id,
    placement,
    contact_name,
    contact_email,
    contact_phone_number,
    address,
    relationship,
    notes,
    source,
    helper_name,
    status,
    private.iso_time(created_at) AS created_at,
    private.iso_time(invited_at) AS invited_at,
    private.iso_time(last_reminded_at) AS last_reminded_at,
    private.iso_time(joined_at) AS joined_at,
    private.iso_time(GREATEST(invited_at, last_reminded_at, last_outreach_at)) AS last_reached_at,
    (id IN ( SELECT private.contacts_with_queued_invitations() AS contacts_with_queued_invitations)) AS has_queued_invitation,
    invitation_problem,
    do_not_contact,
    COALESCE(( SELECT true
           FROM private.unretracted_yeses yes
          WHERE ((yes.contact_id = contact.id) AND (yes.channel = 'email'::text) AND (yes.address = private.address_key(contact.contact_email)))
         LIMIT 1), false) AS email_consent,
    COALESCE(( SELECT true
           FROM private.unretracted_yeses yes
          WHERE ((yes.contact_id = contact.id) AND (yes.channel = 'text'::text) AND (yes.address = private.address_key(contact.contact_phone_number)))
         LIMIT 1), false) AS text_consent,
        CASE
            WHEN ((contact_verification_status = 'verified'::text) OR (supporter_id IS DISTINCT FROM ( SELECT auth.uid() AS uid))) THEN private.opt_outs_at(contact_email, contact_phone_number)
            ELSE NULL::jsonb
        END AS opt_outs,
        CASE
            WHEN (joined_by IS NOT NULL) THEN
            CASE
                WHEN (invited_at IS NULL) THEN 'uninvited'::text
                ELSE 'invited'::text
            END
            ELSE NULL::text
        END AS joined_unaided,
    supporter_id,
    is_open_to_captain,
    ( SELECT private.iso_time(last_met.met_at) AS iso_time
           FROM private.last_met(contact.id, contact.is_personal, contact.created_at) last_met(met_at)) AS met_at
   FROM public.supporter_contacts contact
  WHERE (archived_at IS NULL);

create view "phone"."supporter_contacts" with (security_invoker=true) AS  SELECT id,
    sync_stamp,
    held_as,
    is_personal,
    is_shared_with_captain,
    event_id,
    import_id,
    precinct_id,
    placement,
    contact_name,
    contact_email,
    contact_phone_number,
    address,
    relationship,
    notes,
    source,
    status,
    created_at,
    invited_at,
    last_reminded_at,
    joined_at,
    last_reached_at,
    has_queued_invitation,
    invitation_problem,
    do_not_contact,
    email_consent,
    text_consent,
    helper_name,
    opt_outs,
    joined_unaided,
    private.profile_of(id) AS profile,
    private.interactions_with(id) AS interactions,
    met_at,
    ( SELECT COALESCE(door_sign_ups.voter_id, door_sign_ups.turf_door_id) AS "coalesce"
           FROM private.door_sign_ups
          WHERE (door_sign_ups.contact_id = contacts_as_shown.id)) AS signed_up_as,
    ( SELECT jsonb_build_object('answer', friend_answers.answer, 'name', friend_answers.name, 'town', friend_answers.town, 'age', friend_answers.age, 'support', friend_answers.support) AS jsonb_build_object
           FROM private.friend_answers
          WHERE (friend_answers.contact_id = contacts_as_shown.id)) AS friend
   FROM private.contacts_as_shown
  WHERE ((supporter_id = ( SELECT auth.uid() AS uid)) OR ((precinct_id = ANY (( SELECT private.captained_precincts() AS captained_precincts)::uuid[])) AND is_open_to_captain));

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

create view "private"."withdrawals" with (security_invoker=true) AS  SELECT id,
    contact_id,
    address,
    channel
   FROM private.consent_ledger withdrawal
  WHERE ((answer = 'no'::text) AND (contact_id IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM private.unretracted_yeses yes
          WHERE ((yes.contact_id = withdrawal.contact_id) AND (yes.address = withdrawal.address) AND (yes.channel = withdrawal.channel))
         OFFSET 0))));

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
    address
   FROM private.consent_ledger
  WHERE ((address IN ( SELECT consent_ledger_1.address
           FROM private.consent_ledger consent_ledger_1
          WHERE (consent_ledger_1.answer = ANY (ARRAY['no'::text, 'void'::text])))) AND ((contact_id IS NULL) OR (answer = 'void'::text) OR (id IN ( SELECT withdrawals.id
           FROM private.withdrawals))));

create policy "whoever reads a contact reads its consent" on "private"."consent_ledger"
  for select
  to "authenticated"
  using (((exists ( select
   from public.supporter_contacts contact
  where ((contact.id = consent_ledger.contact_id) AND (consent_ledger.address = private.address_key(
        CASE consent_ledger.channel
            when 'email'::text THEN contact.contact_email
            ELSE contact.contact_phone_number
        end))))) or (exists ( select
   from private.contacts_with_readable_past() contact(id)
  where (contact.id = consent_ledger.contact_id)))));

revoke all on function "private"."consent_details"(private.consent_ledger) from public;

grant select on table "phone"."supporter_contacts" to "authenticated";

grant select on table "private"."contacts_as_shown" to "authenticated";

grant select on table "private"."unretracted_yeses" to "authenticated";

grant select on table "private"."unretracted_yeses" to "service_role";

create index consent_ledger_address_idx1 on private.consent_ledger using btree (address)
  where (answer = ANY (ARRAY['no'::text, 'void'::text]));

create index consent_ledger_address_idx on private.consent_ledger using btree (address);

create index doors_by_word on private.doors
  using gin (private.door_words(address_key, house_number, street, zip_code))
  with (gin_pending_list_limit='512');

create index doors_left_split_part_idx on private.doors
  using btree
  ("left"(split_part(address_key, '|'::text, 4), 3), split_part(address_key, '|'::text, 2));

create index voters_by_word on private.voters
  using gin (private.voter_words(first_name, middle_name, last_name, name_suffix, phone))
  with (gin_pending_list_limit='512');

create index voters_squeezed_squeezed1_idx on private.voters
  using btree (private.squeezed(last_name) collate "C", private.squeezed(first_name) collate "C");

create index activists_by_word on public.activists
  using gin (private.search_words(null::text, null::text, null::text, address, city, zip_code))
  with (fastupdate=off);

create index business_cards_by_word on public.business_card_contacts
  using gin (private.search_words(((first_name || ' '::text) || last_name), email, phone))
  with (fastupdate=off);

create index contact_messages_by_word on public.contact_messages
  using gin (private.search_words(name, email, phone))
  with (fastupdate=off);

create index contacts_by_word on public.supporter_contacts
  using gin
  (private.search_words(contact_name, contact_email, contact_phone_number, address, city, zip_code))
  with (gin_pending_list_limit='512');

create index leads_by_word on public.leads
  using gin
  (private.search_words(((first_name || ' '::text) || last_name), email, phone, street_address,
  city, zip_code))
  with (fastupdate=off);

create index media_contacts_by_word on public.media_contacts
  using gin (private.search_words(name, email, phone))
  with (fastupdate=off);

create index petitions_by_word on public.issue_petitions
  using gin (private.search_words(name, email, phone, address, null::text, zip_code))
  with (fastupdate=off);

create index profiles_address_key_idx on public.profiles using btree (private.address_key(email))
  where email_verified;

create index profiles_by_word on public.profiles
  using gin (private.search_words(((first_name || ' '::text) || last_name), email, phone))
  with (fastupdate=off);

create index subscriptions_by_word on public.subscriptions
  using gin (private.search_words(null::text, email, null::text))
  with (fastupdate=off);

create index volunteer_requests_by_word on public.volunteer_requests
  using gin (private.search_words(((first_name || ' '::text) || last_name), email, phone, address))
  with (fastupdate=off);

reset check_function_bodies;

-- End of the drafted part. Checksum e493354a93d8

select private.link(id, duplicate_of, 'staff') from earlier_links;
insert into private.different_people table earlier_dismissals;
drop table earlier_links, earlier_dismissals;

-- A list's columns are remembered, and a birth date's could not be chosen until now.
update private.voter_imports
set mapping = mapping || jsonb_strip_nulls(jsonb_build_object('birth_year', (
  select min(place) - 1
  from unnest(headers) with ordinality as named (header, place)
  where regexp_replace(lower(header), '[^a-z]', '', 'g') ~ '^(birth(date|dt|day|year|yr)|(date|year)ofbirth|dob|yob|born|bday|age)$'
)));

-- Until now only an id file could give a tag.
insert into private.tags (record_id, tag, is_from_file) select id, tag, true from earlier_tags on conflict do nothing;
drop table earlier_tags;

-- The ledger is filled with its triggers off, since phones and contacts show all of this already.
alter table private.consent_ledger disable trigger user;

insert into private.consent_ledger (
  id, typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id, contact_id
)
overriding system value
select
  id, address, channel, case when granted then 'yes' else 'no' end,
  case when is_self_given and granted then 'unproven' else 'volunteer' end, wording, given_at, given_where,
  recorded_by, contact_id, contact_id
from earlier_contact_consents;

select setval(pg_get_serial_sequence('private.consent_ledger', 'id'), max(id)) from private.consent_ledger;

insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where, record_id)
select address, channel, 'yes', 'unproven', wording, least(created_at, now()), given_where, id
from (
  select 'leads' as name, id, created_at, to_jsonb(form) as fields from public.leads as form
  union all
  select 'business_card_contacts', id, created_at, to_jsonb(form) from public.business_card_contacts as form
  union all
  select 'contact_messages', id, created_at, to_jsonb(form) from public.contact_messages as form
  union all
  select 'subscriptions', id, created_at, to_jsonb(form) from public.subscriptions as form
  union all
  select 'volunteer_requests', id, created_at, to_jsonb(form) from public.volunteer_requests as form
) as sent
join private.consenting_forms using (name)
cross join private.yeses_on_form(fields, place)
order by created_at, id, channel;

-- An address was proven if the account had verified it by then. A number that cannot be texted had no say
-- over the one that shares its key.
insert into private.consent_ledger (
  typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id
)
select
  address,
  channel,
  case when granted then 'yes' when channel = 'email' or private.is_textable(address) then 'no' else 'void' end,
  case
    when given_where = 'My Account' and email_verified and email_verified_at <= given_at
      and private.address_key(address) = private.address_key(email)
    then 'proven'
    else 'unproven'
  end,
  wording, least(given_at, now()), given_where, user_id, user_id
from earlier_account_consents
join public.profiles using (user_id)
where (channel = 'email') = (address like '%@%')
order by id;

-- An account has one number: a later one replaced the others.
insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where, record_id)
select distinct on (yes.record_id, yes.address)
  yes.typed_as, 'text', 'void', 'unproven', 'The number was changed.', least(latest.given_at, now()), 'My Account',
  yes.record_id
from private.unretracted_yeses as yes
join (
  select distinct on (user_id) * from earlier_account_consents where channel = 'text' order by user_id, id desc
) as latest on latest.user_id = yes.record_id
where yes.channel = 'text'
  and (yes.address <> private.address_key(latest.address) or not private.is_textable(latest.address))
  and yes.typed_as <> latest.address;

-- A link lifted these, and left no row. Where that would bring an older yes back, the no stays.
insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where)
select address, channel, 'lift', 'proven', 'Subscribe again', max(given_at), 'Link in an e-mail'
from private.opt_outs as refusal
where said_by = 'proven'
  and address not in (select address from earlier_opt_outs)
  and (
    address in (table earlier_subscribers)
    or not exists (select from private.unretracted_yeses as yes where yes.address = refusal.address)
  )
group by address, channel;

-- How an opt-out came was not kept, so it is the person's own unless a complaint or an erasure shows otherwise.
-- Each was of a kind that only a proven yes lifts, and none had been lifted.
insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where)
select
  address, private.channel_of(address), 'no',
  case
    when address in (select recipient from private.messages where reason = 'complained') then 'provider'
    when private.hash_secret(address) in (select address_hash from private.erased_addresses) then 'staff'
    else 'proven'
  end,
  'Opted out',
  least(now(), greatest(opted_out_at, (
    select max(given_at)
    from private.consent_ledger as yes
    where (yes.address, yes.answer, yes.said_by) = (earlier.address, 'yes', 'proven')
  ))),
  'Before the upgrade'
from earlier_opt_outs as earlier
where address not in (select address from private.opt_outs where said_by = 'proven');

alter table private.consent_ledger enable trigger user;
drop table earlier_contact_consents, earlier_account_consents, earlier_opt_outs, earlier_subscribers;

-- No record has been matched yet.
select private.match_everyone_again();

-- On Supabase, the schedule calls the matcher.
do $$
begin
  if to_regnamespace('vault') is null then
    return;
  end if;
  perform cron.schedule('match-people', '2 seconds', $job$
    select private.call_function('match-people')
    where exists (select from private.match_queue)
  $job$);
end;
$$;

-- Placing contacts has more to do.
do $$
begin
  if to_regnamespace('vault') is null then
    return;
  end if;
  perform cron.schedule('place-contacts', '* * * * *', $job$
    select private.call_function('place-contacts')
    where exists (select from private.contact_homes where due_at <= now())
      or exists (select from private.contacts_to_follow)
      or exists (select from private.door_sign_ups where due_at <= now())
  $job$);
end;
$$;

-- Until now only an invitation's own link made a contact joined. One that was there before its account was
-- verified, or has been invited, counts as it would today.
select private.recognize_members(array_agg(contact.id), is_awaited)
from public.supporter_contacts as contact
join public.profiles on email_verified and private.address_key(email) = private.address_key(contact_email)
cross join lateral (select contact.status = 'invited' or received_at <= email_verified_at as is_awaited) as timing
group by is_awaited
order by is_awaited desc;

-- Runs the ticker's triggers, which would otherwise keep a later step from altering the table.
set constraints all immediate;
