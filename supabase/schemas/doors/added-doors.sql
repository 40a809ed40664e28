-- A volunteer corrects or removes a door that they added. Their own visits follow it, or go with it.

-- Null when it has gone, as on a second phone or in a replay.
create function private.lock_added_door(named uuid)
returns private.turf_doors
language plpgsql
set search_path = ''
as $$
declare
  entry private.turf_doors;
begin
  select * into entry from private.turf_doors where id = named for update;
  if not found then
    return null;
  elsif not entry.is_added or entry.added_by is distinct from auth.uid() then
    perform private.refuse('door_is_not_yours');
  elsif exists (
    select
    from (table private.visits union all table private.held_visits) as visit
    where (door_id, turf_door_id) = (entry.door_id, entry.id)
      and visited_by is distinct from auth.uid()
  ) then
    perform private.refuse('door_has_other_visits');
  end if;

  -- As with Undo, a deactivated person changes nothing that already counts.
  if private.is_taking_late_work()
    and exists (select from private.visits where (door_id, turf_door_id) = (entry.door_id, entry.id))
  then
    return null;
  end if;
  perform from private.doors where id = entry.door_id for update;
  return entry;
end;
$$;

-- Whether this addition made its door, and neither the list nor anyone else has used it since.
create function private.has_door_to_itself(entry private.turf_doors)
returns boolean
language sql
stable
set search_path = ''
as $$
  select exists (select from private.doors where id = entry.id and id = entry.door_id and label_id is null)
    and not exists (select from private.voters where door_id = entry.door_id)
    and not exists (select from private.erased_voters where door_id = entry.door_id)
    and not exists (select from private.turf_doors where door_id = entry.door_id and id <> entry.id)
    and not exists (
      select
      from private.do_not_walk as mark
      left join private.visits as visit on visit.id = visit_id
      where mark.door_id = entry.door_id and turf_door_id is distinct from entry.id
    );
$$;

create function private.readdress_door(door uuid, given private.doors)
returns void
language plpgsql
set search_path = ''
as $$
begin
  update private.doors
  set
    (house_number, street, unit, city, zip_code)
      = (given.house_number, given.street, given.unit, given.city, given.zip_code),
    -- A pin is where the volunteer stood, but the geocoder's position was the wrong address's.
    longitude = case when located_by = 'pin' then longitude end,
    latitude = case when located_by = 'pin' then latitude end,
    located_by = case when located_by = 'pin' then located_by end
  where id = door;

  delete from private.door_lookups where door_id = door;
end;
$$;

create function private.move_added_door(entry private.turf_doors, target uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  moved uuid[] := array(
    select id from private.visits where (door_id, turf_door_id) = (entry.door_id, entry.id)
  );
begin
  update private.visits set door_id = target where id = any (moved);
  update private.held_visits set door_id = target where turf_door_id = entry.id;
  update private.do_not_walk set door_id = target where visit_id = any (moved);
  update private.turf_doors set door_id = target where id = entry.id;
  perform private.move_follow_ups(moved, entry.door_id, target);
  perform private.resend_doors(array[entry.door_id, target]);
end;
$$;

-- A door that others use keeps its address, and the addition moves to another.
create function mutations.door_edit_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  given private.doors := jsonb_populate_record(null::private.doors, input);
  key text := private.door_key(given.house_number, given.street, given.unit, given.city, given.zip_code);
  entry private.turf_doors := private.lock_added_door(given.id);
  is_alone boolean := private.has_door_to_itself(entry);
  target uuid := (select id from private.doors where address_key = key);
begin
  -- As wholeAddressSchema in src/domain/doors/door.ts.
  if (
    given.house_number ~ '[0-9]'
    and given.zip_code ~ '^([0-9]{5}(-?[0-9]{4})?)?$'
    and not private.is_blank(given.city || given.zip_code)
    and key is not null
  ) is not true then
    perform private.refuse('door_address_is_whole');
  elsif entry.id is null then
    return;
  elsif is_alone and coalesce(target, entry.door_id) = entry.door_id then
    -- On a turf that crosses a line, the right address may be on its other side.
    update private.doors
    set precinct_id = coalesce(private.precinct_in_turf(entry.turf_id, given), precinct_id)
    where id = entry.door_id;
    perform private.readdress_door(entry.door_id, given);
    return;
  end if;

  if target is null then
    insert into private.doors (id, house_number, street, unit, city, zip_code, precinct_id)
    select
      -- With the addition's id, where that is free, its volunteer can pin it.
      case when exists (select from private.doors where id = entry.id) then gen_random_uuid() else entry.id end,
      given.house_number, given.street, given.unit, given.city, given.zip_code,
      coalesce(private.precinct_in_turf(entry.turf_id, given), precinct_id)
    from private.doors
    where id = entry.door_id
    returning id into target;
  end if;
  if target <> entry.door_id then
    perform private.move_added_door(entry, target);
    delete from private.doors where id = entry.door_id and is_alone;
  end if;
end;
$$;

-- Another volunteer on the turf may hold work for a removed door that their phone has yet to send.
create table private.removed_doors (
  id uuid primary key,
  -- The input of the `door.add` that brings it back.
  addition jsonb not null
);

alter table private.removed_doors enable row level security;

-- As the caller's own addition.
create function private.bring_back_door(named uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  removed private.removed_doors;
begin
  delete from private.removed_doors
  where id = named and private.has_walked((addition ->> 'turf_id')::uuid)
  returning * into removed;
  if found and not exists (select from private.turf_doors where id = named) then
    perform mutations.door_add_v1(removed.addition, now());
  end if;
end;
$$;

create function mutations.door_remove_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  entry private.turf_doors := private.lock_added_door((input ->> 'id')::uuid);
  is_alone boolean := private.has_door_to_itself(entry);
begin
  insert into private.removed_doors (id, addition)
  select entry.id, to_jsonb(door) || jsonb_build_object('id', entry.id, 'turf_id', entry.turf_id)
  from private.doors as door
  where id = entry.door_id and entry.turf_id is not null
  on conflict (id) do update set addition = excluded.addition;

  delete from private.visits where (door_id, turf_door_id) = (entry.door_id, entry.id);
  delete from private.held_visits where turf_door_id = entry.id;
  delete from private.turf_doors where id = entry.id;
  delete from private.doors where id = entry.door_id and is_alone;
end;
$$;

grant execute on function mutations.door_edit_v1, mutations.door_remove_v1 to authenticated;
