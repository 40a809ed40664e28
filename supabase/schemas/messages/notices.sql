-- E-mails that follow from something that happened. They go only to verified addresses.

-- However it was decided: by an answer, or by appointing them.
create function private.tell_applicant()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.queue_email('application-decision', applicant.email, jsonb_build_object(
    'first_name', applicant.first_name,
    'precinct', jsonb_build_object('id', precinct.id, 'name', precinct.name, 'county', precinct.county),
    'is_approved', new.status = 'approved',
    'note', new.decision_note
  ))
  from public.profiles as applicant, public.precincts as precinct
  where applicant.user_id = new.user_id
    and applicant.email_verified
    and not private.is_deactivated(applicant.user_id)
    and precinct.id = new.precinct_id;
  return null;
end;
$$;

create trigger tell_applicant
after update of status on public.precinct_captain_applications
for each row
when (old.status = 'pending' and new.status in ('approved', 'declined'))
execute function private.tell_applicant();

-- At once, but at most once an hour: the inquiries in between are counted in one e-mail that waits.
-- Anyone can write an inquiry, so none of its words are mailed.
create function private.tell_staff_of_press()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  staff_address text;
begin
  perform pg_advisory_xact_lock(hashtextextended('press inquiry', 0));
  for staff_address in
    select private.know_address(email)
    from public.profiles
    where user_id = any ((select private.users_who_can('inbox.manage'))::uuid[])
      and email_verified
  loop
    update private.messages
    set data = jsonb_build_object('count', (data ->> 'count')::integer + 1)
    where (kind, recipient, status) = ('press-inquiry', staff_address, 'waiting')
      and first_tried_at is null;
    continue when found;

    insert into private.messages (kind, recipient, data, due_at)
    select
      'press-inquiry', staff_address, '{"count": 1}',
      greatest(now(), max(coalesce(first_tried_at, settled_at)) + interval '1 hour')
    from private.messages
    where (kind, recipient) = ('press-inquiry', staff_address);
  end loop;
  return null;
end;
$$;

create trigger tell_staff_of_press
after insert on public.media_contacts
for each row execute function private.tell_staff_of_press();
