-- Precincts on the phone, and what their captains do with them.

-- Definer, because no column grant can open the notes of only some precincts.
create function private.managed_settings()
returns table (id uuid, priority_level text, notes text)
language sql
stable
security definer
set search_path = ''
as $$
  select id, priority_level, notes
  from public.precincts
  where id = any ((select private.granted_precincts('precincts.manage'))::uuid[])
    or (select private.can('precincts.manage'));
$$;

create function private.former_ids()
returns table (id uuid, former_ids uuid[])
language sql
stable
security definer
set search_path = ''
as $$
  select successor_id, array_agg(id)
  from private.former_precincts
  group by successor_id;
$$;

-- With the ids of the precincts that it replaced, for old links and half-typed forms.
create view phone.precincts with (security_invoker) as
select
  id,
  sync_stamp,
  pctid_txt,
  name,
  county,
  id = any ((select private.captained_precincts())::uuid[]) as is_captain,
  settings.priority_level,
  settings.notes,
  to_jsonb(coalesce(former_ids, '{}')) as former_ids,
  to_jsonb(array(
    select zip_code from public.zip_code_precincts where precinct_id = id order by zip_code
  )) as zip_codes
from public.precincts
left join private.managed_settings() as settings using (id)
left join private.former_ids() as former using (id);

grant execute on function private.managed_settings, private.former_ids to authenticated;
grant select on phone.precincts to authenticated;

-- The precinct that a mutation names, as it is known today, if the caller manages it.
create function private.managed_precinct(input jsonb)
returns uuid
language plpgsql
set search_path = ''
as $$
declare
  precinct uuid := private.current_precinct((input ->> 'precinct_id')::uuid);
begin
  if precinct is null then
    perform private.refuse('precinct_is_gone');
  elsif not private.can('precincts.manage', precinct) then
    perform private.refuse('not_captain');
  end if;
  return precinct;
end;
$$;

-- Only the changed fields come, with `seen_notes`, the notes that the editor started from. If
-- someone else has rewritten those meanwhile, both texts are kept.
create function mutations.precinct_edit_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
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
$$;

-- For invitations made in person. "Joined" is neither given nor taken: only a sign-up sets it.
-- Definer, because no client may write a status.
create function mutations.contact_set_status_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  precinct uuid := private.managed_precinct(input);
  contact_ids uuid[] := private.listed_contacts(input);
  new_status text := input ->> 'status';
begin
  if new_status is null or new_status not in ('imported', 'invited') then
    perform private.refuse('not_allowed');
  end if;

  update public.supporter_contacts
  set status = new_status, invited_at = case when new_status = 'invited' then made_at end
  where id = any (contact_ids)
    and precinct_id = precinct
    and archived_at is null
    and status not in ('joined', new_status)
    and (
      is_open_to_captain
      or supporter_id = auth.uid()
      or (select private.can('contacts.manage', precinct))
    );
end;
$$;

-- The file is made on the phone, perhaps offline, so this is never refused for a lost captaincy.
create function mutations.export_record_v1(input jsonb, made_at timestamptz)
returns void
language sql
security definer
set search_path = ''
as $$
  insert into public.audit_log (action, details, done_at)
  values (
    'contacts_exported',
    jsonb_build_object(
      'precinct_id', (input ->> 'precinct_id')::uuid,
      'contacts', (input ->> 'contacts')::integer
    ),
    made_at
  );
$$;

grant execute on function
  mutations.precinct_edit_v1,
  mutations.contact_set_status_v1,
  mutations.export_record_v1
to authenticated;

-- A staff phone does not hold other people's contacts, so a precinct's page asks for them. One
-- JSON value, which the API's cap of 1,000 rows does not cut.
create function public.get_precinct_contacts(target_precinct_id uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  perform private.require_permission('contacts.manage', target_precinct_id);
  return (
    select coalesce(jsonb_agg(to_jsonb(contact) - 'sync_stamp'), '[]')
    from private.contacts_as_shown as contact
    where precinct_id = target_precinct_id
  );
end;
$$;

grant execute on function public.get_precinct_contacts to authenticated;
