-- What RxDB and the floor need of the server. They use Porchlight's own tables, as the caller, so
-- every contestant pays for the same policies, constraints, indexes and triggers, these included.

alter table public.supporter_contacts add column _modified timestamptz not null default now();
create index on public.supporter_contacts (supporter_id, _modified, id);

create function private.peer_touch()
returns trigger
language plpgsql
as $$
begin
  new._modified := now();
  return new;
end;
$$;

create trigger peer_touch
before update on public.supporter_contacts
for each row execute function private.peer_touch();

-- The rows that a Porchlight phone gets, as in phone.supporter_contacts. Written out again, since
-- a join to that view for `_modified` would slow each of the peer's pages. The wordings are only
-- ever written.
create view public.peer_contacts with (security_invoker) as
select
  id, 'owner'::text as held_as, is_personal, is_shared_with_captain, event_id, import_id,
  precinct_id, placement, contact_name, contact_email, contact_phone_number, address, relationship,
  notes, source, helper_name, status, invitation_problem, do_not_contact,
  private.iso_time(created_at) as created_at,
  private.iso_time(invited_at) as invited_at,
  private.iso_time(last_reminded_at) as last_reminded_at,
  private.iso_time(joined_at) as joined_at,
  private.iso_time(greatest(invited_at, last_reminded_at, last_outreach_at)) as last_reached_at,
  id in (select private.contacts_with_queued_invitations()) as has_queued_invitation,
  coalesce((
    select granted
    from public.contact_consents as consent
    where contact_id = contact.id
      and channel = 'email'
      and private.address_key(consent.address) = private.address_key(contact.contact_email)
    order by consent.id desc
    limit 1
  ), false) as email_consent,
  coalesce((
    select granted
    from public.contact_consents as consent
    where contact_id = contact.id
      and channel = 'text'
      and private.address_key(consent.address) = private.address_key(contact.contact_phone_number)
    order by consent.id desc
    limit 1
  ), false) as text_consent,
  private.profile_of(id) as profile,
  private.interactions_with(id) as interactions,
  null::text as email_wording, null::text as text_wording, _modified, false as _deleted
from public.supporter_contacts as contact
where supporter_id = (select auth.uid())
  and archived_at is null;

-- Two statements for any number of rows. It returns the ids that were there already.
create function private.peer_add(added public.peer_contacts[])
returns uuid[]
language plpgsql
as $$
declare
  new_ids uuid[];
begin
  with inserted as (
    insert into public.supporter_contacts (
      id, is_personal, contact_name, contact_email, contact_phone_number, address, relationship,
      notes, source, created_at
    )
    select
      id, false, contact_name, contact_email, contact_phone_number, address, relationship,
      notes, source, created_at::timestamptz
    from unnest(added)
    on conflict (id) do nothing
    returning id
  )
  select array_agg(id) into new_ids from inserted;

  insert into public.contact_consents (
    contact_id, channel, address, granted, wording, given_at, given_where
  )
  select id, channel, consent.address, true, wording, least(created_at::timestamptz, now()), source
  from unnest(added) as contact
  join unnest(new_ids) as id using (id),
    lateral (
      values
        ('email', contact_email, email_consent, email_wording),
        ('text', contact_phone_number, text_consent, text_wording)
    ) as consent (channel, address, granted, wording)
  where granted;

  return array(select id from unnest(added) except select unnest(new_ids));
end;
$$;

create function private.peer_change(changed public.peer_contacts)
returns void
language sql
as $$
  update public.supporter_contacts
  set (contact_name, contact_email, contact_phone_number, address, relationship, notes) = (
    changed.contact_name, changed.contact_email, changed.contact_phone_number, changed.address,
    changed.relationship, changed.notes
  )
  where id = changed.id;
$$;

-- Stock: the plugin writes to the view, one row a request.
create function private.peer_write()
returns trigger
language plpgsql
as $$
begin
  if tg_op = 'UPDATE' then
    perform private.peer_change(new);
  elsif private.peer_add(array[new]) <> '{}' then
    raise unique_violation;
  end if;
  return new;
end;
$$;

create trigger peer_write
instead of insert or update on public.peer_contacts
for each row execute function private.peer_write();

create function private.peer_rows(added jsonb, shapes jsonb)
returns public.peer_contacts[]
language sql
return array(
  select one
  from jsonb_populate_recordset(
    null::public.peer_contacts,
    case when shapes = '[]' then added else private.unpack(added, shapes) end
  ) as one
);

create function private.peer_document(contact public.peer_contacts)
returns jsonb
language sql
stable
return jsonb_strip_nulls(to_jsonb(contact)) - '_modified';

create function public.floor_push(added jsonb, shapes jsonb)
returns void
language sql
as $$
  select private.peer_add(private.peer_rows(added, shapes));
$$;

-- Tuned. RxDB's protocol has one answer besides "done": a conflict, with the server's row.
-- So a row that is refused comes back as a conflict, marked.
create function public.peer_push(added jsonb, shapes jsonb, changed jsonb)
returns jsonb
language plpgsql
as $$
declare
  contacts public.peer_contacts[] := private.peer_rows(added, shapes);
  contact public.peer_contacts;
  change jsonb;
  conflicts uuid[] := '{}';
  refused jsonb := '[]';
begin
  begin
    conflicts := private.peer_add(contacts);
  exception when check_violation then
    foreach contact in array contacts loop
      begin
        conflicts := conflicts || private.peer_add(array[contact]);
      exception when check_violation then
        refused := refused || (private.peer_document(contact) || '{"refused": true, "_deleted": false}');
      end;
    end loop;
  end;

  for change in select jsonb_array_elements(changed) loop
    contact := jsonb_populate_record(null::public.peer_contacts, change -> 'newDocumentState');
    perform from public.supporter_contacts where id = contact.id for update;
    if exists (
      select
      from public.peer_contacts as stored
      where id = contact.id
        and private.peer_document(stored) <> change -> 'assumedMasterState'
    ) then
      conflicts := conflicts || contact.id;
    else
      perform private.peer_change(contact);
    end if;
  end loop;

  return refused || to_jsonb(array(
    select private.peer_document(stored) from public.peer_contacts as stored where id = any (conflicts)
  ));
end;
$$;

create function public.peer_pull(checkpoint jsonb, size integer)
returns json
language plpgsql
stable
as $$
declare
  after_time timestamptz := coalesce(checkpoint ->> 'modified', '-infinity');
  after_id uuid := coalesce(checkpoint ->> 'id', '00000000-0000-0000-0000-000000000000');
begin
  return (
    with page as (
      select *
      from public.peer_contacts
      where (_modified, id) > (after_time, after_id)
      order by _modified, id
      limit size
    )
    select json_build_object(
      'documents', coalesce(json_agg(private.peer_document(page)), '[]'),
      'checkpoint', (
        select json_build_object('modified', _modified, 'id', id)
        from page
        order by _modified desc, id desc
        limit 1
      )
    )
    from page
  );
end;
$$;

grant select, insert, update on public.peer_contacts to authenticated;

grant execute on function
  private.peer_add,
  private.peer_change,
  private.peer_rows,
  private.peer_document,
  public.floor_push,
  public.peer_push,
  public.peer_pull
to authenticated;
