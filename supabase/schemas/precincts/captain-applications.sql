-- The rules on the fields also stand in src/domain/precincts/captain-application.ts.

create table public.precinct_captain_applications (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null default auth.uid() references public.profiles on delete cascade,
  precinct_id uuid not null references public.precincts,
  motivation text not null,
  experience text not null,
  availability text,
  contact_phone text,
  contact_email text,
  leadership_experience text,
  volunteer_history text,
  reference_contacts text,
  status text not null default 'pending'
    check (status in ('pending', 'approved', 'declined', 'revoked')),
  -- Why it was declined. The applicant reads it.
  decision_note text,
  decided_at timestamptz,
  created_at timestamptz not null default now(),
  sync_stamp xid8 not null default pg_current_xact_id(),

  constraint application_is_complete check (
    not private.is_blank(motivation) and not private.is_blank(experience)
  ),
  constraint application_is_not_too_long check (
    greatest(
      char_length(motivation), char_length(experience), char_length(availability),
      char_length(contact_phone), char_length(contact_email), char_length(leadership_experience),
      char_length(volunteer_history), char_length(reference_contacts)
    ) <= 2000
  )
);

create unique index application_is_pending
on public.precinct_captain_applications (user_id, precinct_id)
where status = 'pending';

create index on public.precinct_captain_applications (user_id, sync_stamp);
create index on public.precinct_captain_applications (precinct_id);

alter table public.precinct_captain_applications enable row level security;
grant all on public.precinct_captain_applications to service_role;
grant select on public.precinct_captain_applications to authenticated;
grant insert (
  id, user_id, precinct_id, motivation, experience, availability, contact_phone, contact_email,
  leadership_experience, volunteer_history, reference_contacts
) on public.precinct_captain_applications to authenticated;

create policy "applicants read their own applications, and staff read all"
on public.precinct_captain_applications
for select to authenticated
using (user_id = (select auth.uid()) or (select private.can('captains.manage')));

create policy "supporters apply in their own name"
on public.precinct_captain_applications
for insert to authenticated
with check (user_id = (select auth.uid()));

create trigger stamp_row
before insert or update on public.precinct_captain_applications
for each row execute function private.stamp_row();

create trigger record_departure
after delete on public.precinct_captain_applications
for each row execute function private.record_departure('user_id', 'applications');

create view phone.applications with (security_invoker) as
select id, sync_stamp, precinct_id, status, decision_note, private.iso_time(created_at) as created_at
from public.precinct_captain_applications
where user_id = (select auth.uid());

grant select on phone.applications to authenticated;

create function mutations.captain_apply_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
declare
  precinct uuid := private.current_precinct((input ->> 'precinct_id')::uuid);
begin
  if precinct is null then
    perform private.refuse('precinct_is_gone');
  elsif precinct = any (private.captained_precincts()) then
    perform private.refuse('already_captain');
  end if;

  insert into public.precinct_captain_applications (
    id, precinct_id, motivation, experience, availability, contact_phone, contact_email,
    leadership_experience, volunteer_history, reference_contacts
  )
  select
    id, precinct, motivation, experience, availability, contact_phone, contact_email,
    leadership_experience, volunteer_history, reference_contacts
  from jsonb_populate_record(null::public.precinct_captain_applications, input);
end;
$$;

grant execute on function mutations.captain_apply_v1 to authenticated;

-- However someone becomes a captain, or stops being one, their application says so.
create function private.follow_appointment()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  is_new boolean := tg_op = 'INSERT';
begin
  update public.precinct_captain_applications as application
  set status = case when is_new then 'approved' else 'revoked' end, decided_at = now()
  where user_id in (old.user_id, new.user_id)
    and status = case when is_new then 'pending' else 'approved' end
    and is_new = exists (
      select
      from public.precinct_captains as captain
      join public.precincts as precinct
        on precinct.id = captain.precinct_id or precinct.county = captain.county
      where captain.user_id = application.user_id
        and precinct.id = application.precinct_id
    );
  return null;
end;
$$;

create trigger follow_appointment
after insert or delete on public.precinct_captains
for each row execute function private.follow_appointment();

-- Of two staff who answer at once, the second waits for the row and is then told.
create function private.decide_application(application_id uuid, decision text, note text)
returns public.precinct_captain_applications
language plpgsql
set search_path = ''
as $$
declare
  application public.precinct_captain_applications;
begin
  perform private.require_permission('captains.manage');
  update public.precinct_captain_applications
  set status = decision, decision_note = note, decided_at = now()
  where id = application_id
    and status = 'pending'
  returning * into application;

  if not found then
    raise sqlstate 'PT409' using message = 'This application is no longer waiting for an answer.';
  end if;
  insert into public.audit_log (action, details)
  values ('application_' || decision, jsonb_build_object(
    'application_id', application_id, 'user_id', application.user_id, 'precinct_id', application.precinct_id
  ));
  return application;
end;
$$;

create function public.approve_captain_application(application_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  application public.precinct_captain_applications :=
    private.decide_application(application_id, 'approved', null);
begin
  perform public.appoint_captain(application.user_id, application.precinct_id);
end;
$$;

create function public.decline_captain_application(application_id uuid, note text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  if char_length(note) > 500 then
    raise sqlstate 'PT400' using message = 'The note can have at most 500 characters.';
  end if;
  perform private.decide_application(application_id, 'declined', nullif(btrim(note), ''));
end;
$$;

grant execute on function public.approve_captain_application, public.decline_captain_application
to authenticated;
