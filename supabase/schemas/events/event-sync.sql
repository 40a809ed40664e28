-- The events that Capture and the booth offer. A staff phone has no more than anyone's.

-- An event stays on every phone for two to three weeks after it ends, for typing up
-- paper sheets. The day moves once a week, since each move is a fresh pull.
create function private.events_kept_since()
returns date
language sql
stable
set search_path = ''
as $$
  select date_trunc('week', now() at time zone 'utc')::date - 14;
$$;

create function phone.events_window()
returns text
language sql
stable
return concat(
  private.events_kept_since(),
  nullif(private.events_by_invitation(), '{}'),
  md5(nullif(private.homes_withheld(), '{}')::text)
);

create view phone.events with (security_invoker) as
select id, sync_stamp, event_type, location, precinct_id, starts_on, ends_on
from public.events
where (ends_on >= (select private.events_kept_since()) or created_by = (select auth.uid()))
  and (visibility in ('team', 'public') or id = any ((select private.events_by_invitation())::uuid[]))
  and id <> all ((select private.homes_withheld())::uuid[]);

grant execute on function private.events_kept_since, phone.events_window to authenticated;
grant select on phone.events to authenticated;

create trigger record_departure
after update of ends_on, created_by, visibility or delete on public.events
for each row
when (old.visibility <> 'draft')
execute function private.record_departure();
