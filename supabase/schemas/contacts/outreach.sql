-- What a supporter began from their own phone. The app cannot know that a call was answered or a
-- text sent, so none of it changes a contact's status.

create table public.contact_outreach (
  id uuid primary key,
  contact_id uuid not null references public.supporter_contacts on delete cascade,
  made_by uuid references public.profiles on delete set null,
  kind text not null,
  created_at timestamptz not null,

  constraint outreach_kind_is_known check (kind in ('call', 'text', 'draft', 'share', 'copy'))
);

create index on public.contact_outreach (contact_id);
create index on public.contact_outreach (made_by);

alter table public.contact_outreach enable row level security;
grant all on public.contact_outreach to service_role;
grant select on public.contact_outreach to authenticated;

create policy "outreach to a contact is not shared along with it"
on public.contact_outreach
for select to authenticated
using (exists (select from private.contacts_with_readable_past() as contact where contact.id = contact_id));

-- It has happened already, so a "do not contact" made meanwhile does not refuse it.
create function mutations.contact_reach_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  own public.supporter_contacts := private.lock_own_contact((input ->> 'contact_id')::uuid);
  began_at timestamptz := greatest(made_at, own.created_at);
begin
  if own.id is null then
    return;
  end if;

  insert into public.contact_outreach (id, contact_id, made_by, kind, created_at)
  values ((input ->> 'id')::uuid, own.id, auth.uid(), input ->> 'kind', began_at);

  update public.supporter_contacts
  set last_outreach_at = greatest(last_outreach_at, began_at)
  where id = own.id;
end;
$$;

-- The newest hundred calls, texts and e-mails by id, for the contact's owner, or null. Definer: they
-- may know that a captain's invitation went, though not what it said.
create function private.interactions_with(contact uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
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
$$;

grant execute on function mutations.contact_reach_v1, private.interactions_with to authenticated;
