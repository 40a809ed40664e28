-- Every value that an edit replaced, so that the loser of a conflict is not lost.

create table public.contact_history (
  id bigint generated always as identity primary key,
  contact_id uuid not null references public.supporter_contacts on delete cascade,
  field text not null,
  old_value text,
  new_value text,
  -- True when the editor had not seen the value that they replaced.
  was_conflict boolean not null,
  changed_by uuid references public.profiles on delete set null,
  changed_at timestamptz not null default now()
);

create index on public.contact_history (contact_id);
create index on public.contact_history (changed_by);

alter table public.contact_history enable row level security;
grant all on public.contact_history to service_role;
grant select on public.contact_history to authenticated;

create policy "a contact's past is not shared along with it"
on public.contact_history
for select to authenticated
using (exists (select from private.contacts_with_readable_past() as contact where contact.id = contact_id));

-- A trigger, so that an edit through the table API is recorded too. The edit mutation
-- leaves what its phone had seen in the setting `porchlight.seen`.
create function private.record_contact_history()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  seen jsonb := coalesce(nullif(current_setting('porchlight.seen', true), ''), '{}');
  old_row jsonb := to_jsonb(old);
  new_row jsonb := to_jsonb(new);
begin
  insert into public.contact_history (
    contact_id, field, old_value, new_value, was_conflict, changed_by
  )
  select
    new.id,
    field,
    old_row ->> field,
    new_row ->> field,
    coalesce(seen -> field <> old_row -> field, false),
    auth.uid()
  from unnest(tg_argv) as field
  where old_row -> field <> new_row -> field;
  return null;
end;
$$;

create trigger record_contact_history
after update on public.supporter_contacts
for each row execute function private.record_contact_history(
  'contact_name', 'contact_email', 'contact_phone_number', 'address', 'city', 'state',
  'zip_code', 'relationship', 'notes', 'engagement_level', 'preferred_contact_method', 'status',
  'do_not_contact'
);
