-- A phone names the event in a contact's `source` when it captures them. If the event is refused and
-- then fixed, the contacts that waited behind it can arrive with the name that it had before.

create function private.name_event_in_source()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  new.source := coalesce(
    (select private.source_at(event) from public.events as event where id = new.event_id),
    new.source
  );
  return new;
end;
$$;

create trigger name_event_in_source
before insert or update of event_id on public.supporter_contacts
for each row
when (new.event_id is not null and starts_with(new.source, 'Event: '))
execute function private.name_event_in_source();
