-- An errand is a home's yard sign or a person's ride, however many times and ways it was asked for.
-- The inbox's items are its requests, and it holds only what staff add to them.

create table private.errands (
  -- Worked out from the home or the person, so that a request that is sent again after a restore finds its results.
  id uuid primary key,
  kind text not null check (kind in ('yard-sign', 'ride')),
  door_id uuid references private.doors on delete set null,
  -- These five are staff's corrections.
  address text,
  longitude double precision,
  latitude double precision,
  phone text,
  -- By the clocks of the district.
  ride_at timestamp,
  -- One column, so no errand can be on two routes.
  stop_id uuid,

  constraint errand_position_is_valid check (
    num_nulls(longitude, latitude) <> 1 and abs(longitude) <= 180 and abs(latitude) <= 90
  )
);

create index on private.errands (door_id);

alter table private.errands enable row level security;

-- `closed_by` is the result that marked the item done, which its Undo takes back.
alter table private.door_follow_ups
  add column errand_id uuid references private.errands,
  add column closed_by uuid;

alter table public.volunteer_requests
  add column ride_day date,
  add column ride_time time,
  add column errand_id uuid references private.errands,
  add column closed_by uuid,
  add constraint ride_request_is_whole check (interest <> 'ride' or num_nulls(address, phone) = 0),
  add constraint ride_day_is_valid check (ride_day <@ daterange('2000-01-01', '2100-01-01'));

grant insert (ride_day, ride_time) on public.volunteer_requests to anon, authenticated;

create index on private.door_follow_ups (errand_id) where errand_id is not null;
create index on public.volunteer_requests (errand_id) where errand_id is not null;

create view private.errand_requests (errand_id, id, status, created_at) with (security_invoker) as
select errand_id, id, status, created_at
from private.door_follow_ups as item
where errand_id is not null and exists (select from private.standing_follow_ups where id = item.id)
union all
select errand_id, id, status, created_at
from public.volunteer_requests
where errand_id is not null;

-- The doors of any town that are at the street address which it starts with.
create function private.doors_like(address text)
returns setof uuid
language plpgsql
stable
rows 2
set search_path = ''
as $$
declare
  line constant text := private.street_key(translate(address, e'\n#', '  '));
  start constant text := split_part(line, ' ', 1) || '|' || split_part(line, ' ', 2);
begin
  return query
  select id
  from private.doors as door, private.after_street(line, door) as rest
  where address_key between start and start || '~'
    and rest is not null
    and (unit = '' or strpos(rest, ' ' || split_part(address_key, '|', 3) || ' ') > 0)
  order by char_length(street) desc, unit = '', address_key;
end;
$$;

-- The known door that a typed address names, with its town or ZIP code and any unit.
create function private.door_at(address text)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select door.id
    from private.doors_like(address) with ordinality as alike (id, place)
    join private.doors as door using (id)
    where private.is_address_of(private.street_key(translate(address, e'\n#', '  ')), door)
    order by place
    limit 1
  );
end;
$$;

create function private.address_of_record(record uuid)
returns text
language plpgsql
stable
strict
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
begin
  return (
    select address || case when kind <> 'voter' then coalesce(', ' || nullif(concat_ws(' ', city, zip_code), ''), '') else '' end
    from private.records
    where id = address_of_record.record
  );
end;
$$;

-- The door that their address names. Else their voter's, unless they gave some other street.
create function private.door_of_record(record uuid)
returns uuid
language plpgsql
stable
strict
set search_path = ''
as $$
declare
  given constant text := private.address_of_record(record);
begin
  return coalesce(
    (select door_id from private.voters where id = record),
    private.door_at(given),
    (
      select door.id
      from private.voters as voter
      join private.doors as door on door.id = voter.door_id
      where voter.id = private.person_of(record)
        and (given is null or private.after_street(private.street_key(given), door) = ' ')
    )
  );
end;
$$;

-- The errand of a person who needs a ride, or of a home: its door, or failing that its address.
create function private.errand_for(wish text, door uuid, address text, person uuid)
returns uuid
language plpgsql
set search_path = ''
as $$
declare
  subject constant text := case wish
    when 'ride' then person::text
    -- A street with no town could be anyone's.
    else coalesce(door::text, case when address ~ ',|[0-9]{5}\W*$' then private.street_key(address) end, person::text)
  end;
  errand constant uuid := coalesce(
    -- A restore can give a door another id.
    (select id from private.errands where door_id = door and (kind, wish) = ('yard-sign', 'yard-sign') order by id limit 1),
    private.lasting_id(wish || ' ' || subject, private.campaign_secret())
  );
begin
  insert into private.errands as held (id, kind, door_id)
  values (errand, wish, door)
  on conflict (id) do update set door_id = door where held.door_id is distinct from door and door is not null;
  -- That was the time of their ride in an earlier election.
  update private.errands set ride_at = null where id = errand and ride_at < current_date - 1;
  return errand;
end;
$$;

create function private.errand_of_follow_up(wish text, about uuid)
returns uuid
language sql
set search_path = ''
as $$
  select private.errand_for(
    wish,
    coalesce((select id from private.doors where id = about), private.door_of_record(about)),
    private.address_of_record(about),
    about
  );
$$;

create function private.join_errand()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if tg_table_name = 'door_follow_ups' then
    new.errand_id := private.errand_of_follow_up(new.kind, new.about);
  else
    new.errand_id := private.errand_for(new.interest, private.door_at(new.address), new.address, new.id);
  end if;
  return new;
end;
$$;

create trigger join_errand
before insert or update of about on private.door_follow_ups
for each row
when (new.kind = 'yard-sign' or new.kind = 'ride')
execute function private.join_errand();

-- Named to follow guard_public_form, which may drop the row.
create trigger join_errand
before insert on public.volunteer_requests
for each row
when (new.interest = 'yard-sign' or new.interest = 'ride')
execute function private.join_errand();

-- So that forget_unasked_errand sees a request that was on its way, and takes no new lock at the commit.
create function private.hold_errand()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform from private.errands where id = old.errand_id for no key update;
  return coalesce(new, old);
end;
$$;

create trigger hold_errand
before delete or update of about on private.door_follow_ups
for each row execute function private.hold_errand();

create trigger hold_errand
before delete on public.volunteer_requests
for each row execute function private.hold_errand();

-- What is left of an errand that nobody asks for is ids, and the door of a sign that must still be fetched.
create function private.forget_unasked_errand()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  if not exists (select from private.door_follow_ups where errand_id = old.errand_id)
    and not exists (select from public.volunteer_requests where errand_id = old.errand_id)
  then
    update private.errands
    set
      (address, longitude, latitude, phone, ride_at) = (null, null, null, null, null),
      door_id = case when private.sign_out_since(id) is not null then door_id end,
      stop_id = case when private.sign_out_since(id) is not null then stop_id end
    where id = old.errand_id;
    update private.errand_results set note = null where errand_id = old.errand_id and note is not null;
    update private.waiting_work set input = input || '{"note": null}' where (name, about) = ('errand.record', old.errand_id);
  end if;
  return null;
end;
$$;

-- At the commit, since a correction of a call is an undo and a new call.
create constraint trigger forget_unasked_errand
after delete or update of about on private.door_follow_ups
deferrable initially deferred
for each row
when (old.errand_id is not null)
execute function private.forget_unasked_errand();

create trigger forget_unasked_errand
after delete on public.volunteer_requests
for each row
when (old.errand_id is not null)
execute function private.forget_unasked_errand();

-- For a person's export.
create function private.follow_ups_asked_by(records uuid[], visits uuid[])
returns setof uuid
language sql
stable
set search_path = ''
as $$
  select follow_up_id from private.follow_up_reports where visit_id = any (visits)
  union
  select follow_up_id
  from private.called_people
  join private.follow_up_calls using (call_id)
  where record_id = any (records);
$$;

create function private.errands_asked_by(records uuid[], visits uuid[])
returns setof uuid
language sql
stable
set search_path = ''
as $$
  select errand_id from private.door_follow_ups where id in (select private.follow_ups_asked_by(records, visits))
  union
  select errand_id from public.volunteer_requests where id = any (records);
$$;
