-- What a supporter has learned of their own contact: see src/domain/contacts/contact-profile.ts.

create table public.contact_interests (
  contact_id uuid not null references public.supporter_contacts on delete cascade,
  issue text not null,
  is_interested boolean not null default false,
  stance_notes text,
  primary key (contact_id, issue),

  -- The issues themselves are the campaign's: see src/campaign/interests.ts.
  constraint interest_issue_is_known check (issue ~ '^[a-z][a-z-]{0,39}$'),
  constraint stance_notes_are_valid check (private.notes_fit(stance_notes, 1000))
);

alter table public.contact_interests enable row level security;
grant all on public.contact_interests to service_role;
grant select on public.contact_interests to authenticated;

create policy "a contact's interests are not shared along with it"
on public.contact_interests
for select to authenticated
using (exists (select from private.contacts_with_readable_past() as contact where contact.id = contact_id));

create trigger restamp_contact
after insert or update or delete on public.contact_interests
for each row execute function private.restamp_contact();

-- For definer mutations that only a contact's owner may make. It holds the row, so that they take turns.
-- It follows a merge, and gives null for a contact that was erased.
create function private.lock_own_contact(contact uuid)
returns public.supporter_contacts
language plpgsql
set search_path = ''
as $$
declare
  target uuid := private.current_contact(contact);
  own public.supporter_contacts;
begin
  select *
  into own
  from public.supporter_contacts
  where id = target
    and supporter_id = auth.uid()
    and archived_at is null
  for no key update;

  if not found and not private.was_erased(target) then
    perform private.refuse('contact_is_gone');
  end if;
  return own;
end;
$$;

-- Only what differs from the defaults, and null for most contacts. Definer to spare a policy
-- check for each row, so it checks the owner itself.
create function private.profile_of(contact uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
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
$$;

-- `field` is `interest_<issue>` or `stance_<issue>`. What it replaces goes to the history.
create function private.change_interest(contact uuid, field text, value jsonb, seen jsonb)
returns void
language plpgsql
set search_path = ''
as $$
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
$$;

-- As contact.edit: `changes` holds each edited field's new value, and `seen` the one it replaces.
create function mutations.contact_profile_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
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
$$;

grant execute on function private.profile_of, mutations.contact_profile_v1 to authenticated;
