-- How alive each precinct is: the map's colours. It tells a supporter one word for a precinct,
-- and nothing of anyone in it.

-- A precinct's activists are those who live there or were appointed to it by name: one captain for
-- a county does not make all of it lively.
create view private.precinct_activists with (security_invoker) as
select precinct_id, count(*) as activists
from (
  select user_id, precinct_id from public.activists where is_active and precinct_id is not null
  union
  select user_id, precinct_id from public.precinct_captains where precinct_id is not null
) as person
group by precinct_id;

create function private.activity_status(activists bigint, contacts bigint)
returns text
language sql
immutable
return case
  when activists >= 3 and contacts >= 10 then 'active'
  when activists >= 1 or contacts >= 5 then 'developing'
  else 'inactive'
end;

-- The inactive are left out.
create function private.precinct_activity()
returns table (id uuid, status text)
language sql
stable
security definer
set search_path = ''
set jit = off
as $$
  select precinct.id, private.activity_status(activists, contacts)
  from public.precincts as precinct
  left join private.precinct_activists as people on people.precinct_id = precinct.id
  -- Counting stops at the threshold that decides, so this costs no more with a million contacts.
  cross join lateral (
    select count(*) as contacts
    from (
      select
      from private.counted_contacts
      where precinct_id = precinct.id
      limit case when activists >= 3 then 10 when activists >= 1 then 0 else 5 end
    ) as first_few
  ) as counted
  where private.activity_status(activists, contacts) <> 'inactive';
$$;

-- Worked out when asked, so it has no stamps: phones pull it afresh whenever this digest moves.
-- A stored status would make every save at a fair wait for the same precinct's row.
create function phone.activity_window()
returns text
language sql
stable
set search_path = ''
as $$
  select md5(string_agg(id || status, '' order by id))
  from private.precinct_activity();
$$;

create view phone.activity with (security_invoker) as
select id, '0'::xid8 as sync_stamp, status
from private.precinct_activity();

grant execute on function private.precinct_activity, phone.activity_window to authenticated;
grant select on phone.activity to authenticated;
