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

-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

drop trigger "tally_campaign_invite" on "public"."invitations";

drop view "phone"."precincts";

alter table "public"."contact_interests"
  drop constraint "stance_notes_are_valid";

alter table "public"."supporter_contacts"
  drop constraint "contact_notes_are_valid";

drop function "private"."apply_mutation"(jsonb, timestamp with time zone);

drop function "private"."apply_or_refuse_mutation"(jsonb, timestamp with time zone);

drop function "private"."apply_run"(jsonb[], timestamp with time zone);

drop function "private"."made_at"(jsonb, timestamp with time zone);

drop function "public"."sync_pull"(text[], jsonb, integer, text);

create table "private"."campaign_key" (
  "is_only" boolean not null default true,
  "secret" text not null default ((gen_random_uuid())::text || (gen_random_uuid())::text),
  constraint "campaign_key_is_only_check" check (is_only),
  constraint "campaign_key_pkey" primary key (is_only)
);

alter table "private"."campaign_key"
  enable row level security;

create table "private"."repeat_signers" (
  "user_id" uuid not null,
  "issue_id" text not null,
  constraint "repeat_signers_pkey" primary key (user_id, issue_id)
);

alter table "private"."repeat_signers"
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

alter table "private"."sync_receipts"
  add column "sender" text;

alter table "private"."sync_receipts"
  add column "turn" bigint;

alter table "private"."sync_receipts"
  add column "made_at" timestamp with time zone;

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
  if private.was_erased(target) or private.predates_erasure(input -> 'changes', made_at) then
    return;
  end if;

  perform set_config('porchlight.seen', coalesce(input ->> 'seen', ''), true);

  update public.supporter_contacts as contact
  set (contact_name, contact_email, contact_phone_number, address, relationship, notes) = (
    select
      contact_name, contact_email, contact_phone_number, address, relationship,
      private.both_notes(notes, contact.notes, input -> 'seen' -> 'notes')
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
      private.both_notes(notes, contact.notes, input -> 'seen' -> 'notes'),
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
  not_applied text[] := '{}';
begin
  for run in select private.runs_of(batch) loop
    is_run_applied := false;
    if cardinality(run) > 1 and not_applied = '{}' and not isolate then
      is_run_applied := private.apply_run(run);
    end if;

    foreach mutation in array run loop
      if is_run_applied then
        result := '{"status": "applied"}';
      -- `after` names the earlier mutations of this batch that this one depends on.
      elsif mutation -> 'after' ?| not_applied then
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
    execute format('select %s($1, $2)', handler)
    using mutation -> 'input', made_at;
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
    value := coalesce(to_jsonb(private.both_notes(value #>> '{}', replaced #>> '{}', seen)), 'null');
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
  this_session constant text := nullif(current_setting('request.jwt.claims', true), '')::jsonb ->> 'session_id';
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

create or replace function private.keyed_digest (
  subject text
)
  returns bytea
  language sql
  stable
  strict
RETURN private.hash_secret((subject || (select campaign_key.secret from private.campaign_key)));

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

create or replace function private.microseconds (
  instant timestamp with time zone
)
  returns bigint
  language sql
  immutable
RETURN (EXTRACT(epoch from (instant - '1970-01-01 00:00:00+00'::timestamp
  with time zone)) * (1000000)::numeric);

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

create or replace function private.number_in (
  mutation jsonb,
  field text
)
  returns numeric
  language sql
  immutable
RETURN CASE when ((mutation ->> field) ~ '^-?[0-9]{1,14}(\.[0-9]{1,20})?$'::text) THEN
  ((mutation ->> field))::numeric ELSE null::numeric end;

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
RETURN CASE when (seen is null) THEN typed ELSE
  NULLIF(array_to_string((NULLIF(typed, ''::text) || ARRAY(select listed.one from
  unnest(private.texts_in(both_notes.stored)) with ORDINALITY listed(one, place)
  where
  (listed.one <> all ((private.texts_in((both_notes.seen #>> '{}'::text[])) ||
  private.texts_in(both_notes.typed)))) ORDER by listed.place)), (('

Written meanwhile '::text || whence) || ': '::text)), ''::text) end;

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
  mutations := private.dated(mutations);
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
  return results;
end;
$function$;

alter table "private"."repeat_signers"
  add constraint "repeat_signers_user_id_fkey" foreign key (user_id) references auth.users(id)
    on delete cascade;

alter table "private"."sync_setbacks"
  add constraint "sync_setbacks_user_id_fkey" foreign key (user_id) references auth.users(id)
    on delete cascade;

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

create index sync_receipts_user_id_sender_turn_idx on private.sync_receipts
  using btree (user_id, sender, turn)
  where (sender is not null);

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

revoke all on function "private"."answer_to_error"(jsonb, text, text) from public;

grant execute on function "private"."answer_to_error"(jsonb, text, text) to "authenticated";

revoke all on function "private"."apply_mutation"(jsonb) from public;

grant execute on function "private"."apply_mutation"(jsonb) to "authenticated";

revoke all on function "private"."apply_or_refuse_mutation"(jsonb) from public;

grant execute on function "private"."apply_or_refuse_mutation"(jsonb) to "authenticated";

revoke all on function "private"."apply_run"(jsonb[]) from public;

grant execute on function "private"."apply_run"(jsonb[]) to "authenticated";

revoke all on function "private"."both_notes"(text, text, jsonb, text) from public;

grant execute
  on function "private"."both_notes"(text, text, jsonb, text)
  to "authenticated", "service_role";

revoke all on function "private"."claimed_time"(jsonb) from public;

revoke all on function "private"."dated"(jsonb) from public;

grant execute on function "private"."dated"(jsonb) to "authenticated";

revoke all on function "private"."fit_times"(bigint[], bigint, bigint, bigint) from public;

revoke all on function "private"."forgetting"(jsonb, text[]) from public;

grant execute on function "private"."forgetting"(jsonb, text[]) to "authenticated";

revoke all on function "private"."is_passing_trouble"(text) from public;

grant execute on function "private"."is_passing_trouble"(text) to "authenticated";

revoke all on function "private"."keyed_digest"(text) from public;

revoke all on function "private"."microseconds"(timestamp with time zone) from public;

revoke all on function "private"."mutation_id"(jsonb) from public;

revoke all on function "private"."note_setback"(jsonb, boolean) from public;

grant execute on function "private"."note_setback"(jsonb, boolean) to "authenticated";

revoke all on function "private"."notes_fit"(text, integer) from public;

grant execute on function "private"."notes_fit"(text, integer) to "authenticated", "service_role";

revoke all on function "private"."number_in"(jsonb, text) from public;

revoke all on function "private"."take_back_invitation"() from public;

revoke all on function "private"."texts_in"(text) from public;

grant execute on function "private"."texts_in"(text) to "authenticated", "service_role";

revoke all on function "public"."get_welcome_status"() from public;

grant execute on function "public"."get_welcome_status"() to "authenticated";

revoke all on function "public"."has_signed_petition"(text) from public;

grant execute on function "public"."has_signed_petition"(text) to "authenticated";

revoke all on function "public"."sync_pull"(text[], jsonb, integer, text, text[]) from public;

grant execute
  on function "public"."sync_pull"(text[], jsonb, integer, text, text[])
  to "authenticated";

grant select on table "phone"."precincts" to "authenticated";

alter table "public"."contact_interests"
  add constraint "stance_notes_are_valid" check (private.notes_fit(stance_notes, 1000));

alter table "public"."supporter_contacts"
  add constraint "contact_notes_are_valid" check (private.notes_fit(notes, 2000));

reset check_function_bodies;

-- End of the drafted part. Checksum 5626baf3bccb

-- The table's one row.
insert into private.campaign_key default values;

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
