-- The boundaries, and which precinct a point or a ZIP code is in.

insert into storage.buckets (id, name, public)
values ('maps', 'maps', true);

create function private.is_map_file(file jsonb)
returns boolean
language sql
immutable
return file @? 'strict $ ? (@.path.type() == "string" && @.bytes.type() == "number" && @.sha256.type() == "string")';

grant execute on function private.is_map_file to service_role;

-- The geography that is loaded now. The three files are {path, bytes, sha256} in that bucket.
create table public.maps (
  id uuid primary key,
  source text not null,
  vintage text not null,
  is_sample boolean not null,
  bounds jsonb not null check (bounds::text ~ '^\[-?[0-9.]+(, -?[0-9.]+){3}\]$'),
  tiles jsonb not null check (private.is_map_file(tiles)),
  boundaries jsonb not null check (private.is_map_file(boundaries)),
  basemap jsonb check (private.is_map_file(basemap)),
  loaded_at timestamptz not null default now(),
  sync_stamp xid8 not null default pg_current_xact_id()
);

create unique index one_map on public.maps ((true));

alter table public.maps enable row level security;
grant all on public.maps to service_role;
grant select on public.maps to anon, authenticated;

create policy "the map is public geography"
on public.maps
for select to anon, authenticated
using (true);

create trigger stamp_row
before insert or update on public.maps
for each row execute function private.stamp_row();

create trigger record_departure
after delete on public.maps
for each row execute function private.record_departure();

create view phone.maps with (security_invoker) as
select id, sync_stamp, source, vintage, is_sample, bounds, tiles, boundaries, basemap
from public.maps;

grant select on phone.maps to authenticated;

-- Outlines and holes alike: an area holds a point that is inside an odd number of its rings.
--
-- Positions are in millionths of a degree. Postgres takes anything under 0.000001 for zero, and
-- in whole degrees that would put a point streets away "on the edge".
create table private.rings (
  map_id uuid not null,
  kind text not null
    check (kind in ('precinct', 'off_map', 'congressional', 'state_house', 'state_senate')),
  -- A precinct's pctid_txt, or a district's number.
  code text not null,
  -- Where two areas overlap, the lower has the ground.
  precedence integer not null,
  ring polygon not null,
  bounds box not null generated always as (box(ring)) stored
);

create index on private.rings using gist (bounds);
create index on private.rings (code);

alter table private.rings enable row level security;

-- Null for what is no place on earth, such as Iowa with latitude and longitude swapped.
create function private.to_point(lon double precision, lat double precision)
returns point
language sql
immutable
return case when abs(lon) <= 180 and abs(lat) <= 90 then point(lon * 1e6, lat * 1e6) end;

create function private.area_at(map uuid, wanted text, spot point)
returns text
language plpgsql
stable
strict
set search_path = ''
as $$
begin
  return (
    select code
    from private.rings
    where map_id = map
      and kind = wanted
      and bounds @> box(spot)
    group by code, precedence
    -- As a condition above, this costly test would be run on the rings of every kind.
    having count(*) filter (where ring @> spot) % 2 = 1
    order by precedence
    limit 1
  );
end;
$$;

-- The districts come from the point, because a precinct can straddle their lines.
create function public.locate_precinct(lon double precision, lat double precision)
returns table (
  id uuid,
  pctid_txt text,
  name text,
  county text,
  congressional text,
  state_house text,
  state_senate text
)
language sql
stable
security definer
set search_path = ''
as $$
  with place as (
    select map.id as map_id, private.to_point(lon, lat) as spot
    from public.maps as map
  )
  select
    precinct.id,
    precinct.pctid_txt,
    precinct.name,
    precinct.county,
    private.area_at(map_id, 'congressional', spot),
    private.area_at(map_id, 'state_house', spot),
    private.area_at(map_id, 'state_senate', spot)
  from place, public.precincts as precinct
  where precinct.pctid_txt = (select private.area_at(map_id, 'precinct', spot) from place);
$$;

grant execute on function public.locate_precinct to anon, authenticated, service_role;

-- A district is null where the ZIP area is split between two.
create table public.zip_codes (
  zip_code text primary key,
  congressional text,
  state_house text,
  state_senate text
);

create table public.zip_code_precincts (
  zip_code text not null references public.zip_codes on delete cascade,
  precinct_id uuid not null references public.precincts on delete cascade,
  is_primary boolean not null,
  -- An estimate of the part of the ZIP area's people who live in this precinct.
  share real not null check (share between 0 and 1),
  primary key (zip_code, precinct_id)
);

create index on public.zip_code_precincts (precinct_id);
create unique index on public.zip_code_precincts (zip_code) where is_primary;

alter table public.zip_codes enable row level security;
alter table public.zip_code_precincts enable row level security;
grant all on public.zip_codes, public.zip_code_precincts to service_role;
grant select on public.zip_codes, public.zip_code_precincts to anon, authenticated;

create policy "ZIP areas are public geography"
on public.zip_codes
for select to anon, authenticated
using (true);

create policy "a ZIP area's precincts are public geography"
on public.zip_code_precincts
for select to anon, authenticated
using (true);
