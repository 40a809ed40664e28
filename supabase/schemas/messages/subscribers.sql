-- Who has agreed to hear from the campaign: all, or a list's. announcements.sql writes to them.

create index on private.addresses (address) where bounced_at is not null;

create view private.subscribers with (security_invoker) as
select address, channel
from private.standings
where standing = 'agreed'
  and channel <> 'call'
  and not exists (
    select from private.addresses as known where known.address = standings.address and bounced_at is not null
  );

-- The records on which an organizer may have typed an address or a number.
create view private.typed_by_organizers (record_id) with (security_invoker) as
select id from public.supporter_contacts where supporter_id in (select user_id from private.organizer_grants)
union all
select contact_id
from public.contact_history
where changed_by in (select user_id from private.organizer_grants) and field in ('contact_email', 'contact_phone_number')
union all
select guest_id from private.rsvps where guest_id is not null and source <> 'site';

-- Each record of a list's people that has a subscriber's address or number.
create function private.subscribers_listed(filter jsonb)
returns table (record_id uuid, address text, channel text)
language plpgsql
stable
set search_path = ''
set work_mem = '64MB'
set jit = off
as $$
#variable_conflict use_column
begin
  return query
  with agreed as materialized (
    table private.subscribers
  ), held as materialized (
    select record_id, address, case when is_email then 'email' else 'text' end as channel
    from private.record_addresses
    -- `is true` keeps each one hash, however many the planner expects. Most addresses end at the first.
    where (address in (select unnest(array(select address from agreed)))) is true
  )
  select record_id, address, channel
  from held
  left join private.links using (record_id)
  where ((address, channel) in (table agreed)) is true
    and (coalesce(person_id, record_id) in (select unnest((select private.list_ids(filter))))) is true;
end;
$$;

-- An address that rests on an organizer's word alone is left out if someone outside has it too.
create function private.subscribers_on(filter jsonb, ground uuid[])
returns setof private.subscribers
language plpgsql
stable
set search_path = ''
set work_mem = '64MB'
as $$
begin
  return query
  with held as materialized (
    select address, channel, bool_and(record_id in (select record_id from private.typed_by_organizers)) as is_typed
    from private.subscribers_listed(filter)
    group by address, channel
  )
  select address, channel from held where not is_typed or private.is_address_on(address, ground);
end;
$$;

-- The subscribers at any address or number of a list's people. With no list, all of them. Counties keep it to the
-- people who live there.
create function private.audience_of(list_id uuid, counties text[])
returns setof private.subscribers
language plpgsql
stable
set search_path = ''
set work_mem = '64MB'
set jit = off
as $$
declare
  filter jsonb := private.confined(
    case when list_id is null then '{"all": []}' else jsonb_build_object('in_list', list_id) end, counties
  );
begin
  if list_id is null and counties is null then
    return query table private.subscribers;
    return;
  end if;

  perform private.require_ground('lists.manage');
  if list_id is not null and not exists (select from private.lists_seen_from(counties, array[list_id])) then
    raise sqlstate 'PT404' using message = 'This list has been deleted. Choose another.';
  elsif counties is not null then
    return query select * from private.subscribers_on(filter, private.precincts_in(counties));
    return;
  end if;
  return query select distinct address, channel from private.subscribers_listed(filter);
end;
$$;

create function public.count_subscribers(list_id uuid default null, event_id uuid default null)
returns table (emails integer, texts integer)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  return query
  select
    count(*) filter (where channel = 'email')::integer,
    count(*) filter (where channel = 'text')::integer
  from private.audience_to_invite(list_id, event_id, own_counties);
end;
$$;

grant execute on function public.count_subscribers to authenticated;
