-- A round is one pass over the doors, a turf is a share of it, and an assignment lends a turf to a
-- volunteer. Each is ended and never deleted, because a phone may still hold visits that name it.

create table private.rounds (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  -- Null for a round that every precinct can use.
  precinct_id uuid references public.precincts on delete cascade,
  created_by uuid default auth.uid() references public.profiles on delete set null,
  created_at timestamptz not null default now(),
  -- Whom to visit: see round_targets. With none, everyone.
  list_id uuid references private.lists,
  -- Beside the first, for a captain who has several: see precincts_of_round.
  other_precinct_ids uuid[] not null default '{}',
  -- Null for the default.
  named_script_id uuid references private.named_scripts
);

alter table private.rounds enable row level security;

create table private.turfs (
  id uuid primary key default gen_random_uuid(),
  round_id uuid not null references private.rounds,
  -- The one that had most of its doors when it was cut. It may run into others: see turf-ground.sql.
  precinct_id uuid not null references public.precincts,
  name text not null,
  travel text not null default 'walking' check (travel in ('walking', 'driving')),
  created_at timestamptz not null default now(),
  ended_at timestamptz,
  sync_stamp xid8 not null default pg_current_xact_id(),
  -- Its route along the roads, as it was cut: see turf-routes.sql. Both are null if it was cut without roads.
  route_metres integer,
  route_line integer[],

  check ((route_metres is null) = (route_line is null))
);

create index on private.turfs (precinct_id);
create index on private.turfs (round_id);

alter table private.turfs enable row level security;

create trigger stamp_row
before insert or update on private.turfs
for each row execute function private.stamp_row();

-- A door as one turf has it: from the list, or added on the spot, which needs no turf.
create table private.turf_doors (
  id uuid primary key default gen_random_uuid(),
  turf_id uuid references private.turfs,
  door_id uuid not null references private.doors,
  -- Its place in the walk, and those of its people whom the round is for. An added door has neither.
  position integer,
  voter_ids uuid[] not null default '{}',
  is_added boolean not null generated always as (position is null) stored,
  added_by uuid references public.profiles on delete set null,
  sync_stamp xid8 not null default pg_current_xact_id(),
  -- The door's precinct when it was cut. Null stands for the turf's.
  cut_in uuid,

  check (turf_id is not null or position is null),
  check (array_position(voter_ids, null) is null)
);

create index on private.turf_doors (turf_id);
create index on private.turf_doors (door_id);
create index on private.turf_doors (cut_in);
create index on private.turf_doors (door_id) where is_added;
create index on private.turf_doors (added_by) where added_by is not null;

alter table private.turf_doors enable row level security;

create trigger stamp_row
before update on private.turf_doors
for each row execute function private.stamp_row();

create table private.turf_assignments (
  id uuid primary key default gen_random_uuid(),
  turf_id uuid not null references private.turfs,
  user_id uuid not null references public.profiles on delete cascade,
  assigned_at timestamptz not null default now(),
  ended_at timestamptz,
  -- Set when it rests on the word of a launch's host, and not on a verified address.
  vouched_until timestamptz
);

create unique index on private.turf_assignments (turf_id, user_id) where ended_at is null;
create index on private.turf_assignments (user_id);

alter table private.turf_assignments enable row level security;

create view private.live_assignments with (security_invoker) as
select id, turf_id, user_id, assigned_at, vouched_until
from private.turf_assignments
where ended_at is null and (vouched_until is null or vouched_until > now());

-- An unverified address proves nothing, so it holds no turf but what a host has vouched for.
create function private.held_turfs()
returns uuid[]
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return array(
    select turf.id
    from private.live_assignments as assignment
    join private.turfs as turf on turf.id = assignment.turf_id
    join public.profiles using (user_id)
    where user_id = auth.uid()
      and (email_verified or vouched_until is not null)
      and turf.ended_at is null
    order by turf.id
  );
end;
$$;

grant execute on function private.held_turfs to authenticated;

-- Work done on a turf is taken after the assignment has ended, since the phone may not have heard.
create function private.has_walked(turf uuid)
returns boolean
language sql
stable
set search_path = ''
return exists (select from private.turf_assignments where turf_id = turf and user_id = auth.uid());

create function private.end_assignments_of_deactivated()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.turf_assignments set ended_at = now() where user_id = new.user_id and ended_at is null;
  return null;
end;
$$;

create trigger end_assignments
after update of is_active on public.activists
for each row
when (old.is_active and not new.is_active)
execute function private.end_assignments_of_deactivated();
