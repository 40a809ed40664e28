-- Closes the gaps through which saved work could be lost, doubled or shown to the wrong person.

-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

set check_function_bodies = off;

alter table "public"."contact_interests"
  drop constraint "stance_notes_are_valid";

alter table "public"."supporter_contacts"
  drop constraint "contact_notes_are_valid";

create table "private"."campaign_key" (
  "is_only" boolean not null default true,
  "secret" text not null default ((gen_random_uuid())::text || (gen_random_uuid())::text),
  constraint "campaign_key_is_only_check" check (is_only),
  constraint "campaign_key_pkey" primary key (is_only)
);

alter table "private"."campaign_key"
  enable row level security;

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

revoke all on function "private"."both_notes"(text, text, jsonb, text) from public;

grant execute
  on function "private"."both_notes"(text, text, jsonb, text)
  to "authenticated", "service_role";

revoke all on function "private"."keyed_digest"(text) from public;

revoke all on function "private"."notes_fit"(text, integer) from public;

grant execute on function "private"."notes_fit"(text, integer) to "authenticated", "service_role";

revoke all on function "private"."texts_in"(text) from public;

grant execute on function "private"."texts_in"(text) to "authenticated", "service_role";

alter table "public"."contact_interests"
  add constraint "stance_notes_are_valid" check (private.notes_fit(stance_notes, 1000));

alter table "public"."supporter_contacts"
  add constraint "contact_notes_are_valid" check (private.notes_fit(notes, 2000));

reset check_function_bodies;

-- End of the drafted part. Checksum 740037390410

-- The table's one row.
insert into private.campaign_key default values;
