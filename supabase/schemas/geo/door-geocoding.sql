-- The function `place-doors` asks the Census geocoder about doors that have no coordinates.

-- Apart from the door, since a change to that sends it to its phones again.
create table private.door_lookups (
  door_id uuid primary key references private.doors on delete cascade,
  attempts integer not null default 1,
  due_at timestamptz not null,
  is_not_found boolean not null default false
);

alter table private.door_lookups enable row level security;

-- A claim that is not answered lapses after five minutes, and after twice as long each time.
-- Doors that are in a turf go first, because somebody is about to walk them.
-- Someone who asks for certain doors gets those of them whose turf they could cut, without waiting for a claim to lapse.
create function public.claim_doors_to_place(batch_size integer, door_ids uuid[] default null, asker uuid default null)
returns table (id uuid, house_number text, street text, city text, zip_code text)
language sql
security definer
set search_path = ''
as $$
  with due as (
    select id, house_number, street, city, zip_code
    from private.doors as door
    where longitude is null
      and house_number <> ''
      and address_key is not null
      and (door_ids is null or id = any (door_ids) and public.user_can(asker, 'turf.manage', precinct_id))
      and not exists (
        select from private.door_lookups where door_id = door.id and due_at > now() and (door_ids is null or is_not_found)
      )
    order by id in (select door_id from private.turf_doors) desc, id
    limit least(batch_size, 1000)
  ),
  claimed as (
    insert into private.door_lookups as lookup (door_id, due_at)
    select id, now() + interval '5 minutes' from due
    on conflict (door_id) do update
    set attempts = lookup.attempts + 1, due_at = now() + interval '5 minutes' * 2 ^ least(lookup.attempts, 8)
    where lookup.due_at <= now() or door_ids is not null
    returning door_id
  )
  select due.* from due join claimed on door_id = id;
$$;

-- `answers` lists {id, longitude, latitude}, with no position for a door that was not found.
create function public.record_door_positions(answers jsonb)
returns void
language sql
security definer
set search_path = ''
as $$
  select private.lock_voter_list();

  -- A pin or a file may have come while the Census was thinking.
  update private.doors as door
  set longitude = answer.longitude, latitude = answer.latitude, located_by = 'geocoder'
  from jsonb_to_recordset(answers) as answer (id uuid, longitude float8, latitude float8)
  where door.id = answer.id
    and door.longitude is null
    and answer.longitude is not null;

  -- The house may be new, so it is asked about again some day.
  update private.door_lookups
  set is_not_found = longitude is null, attempts = 0, due_at = now() + interval '90 days'
  from jsonb_to_recordset(answers) as answer (id uuid, longitude float8)
  where door_id = answer.id;
$$;

grant execute on function public.claim_doors_to_place, public.record_door_positions to service_role;
