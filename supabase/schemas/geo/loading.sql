-- Loading boundaries. They are staged in pieces, unseen, then published in one transaction.

-- `rings` lists {kind, code, precedence, ring}, with `ring` as a polygon's text.
create function public.stage_geography(map_id uuid, rings jsonb)
returns void
language sql
security definer
set search_path = ''
as $$
  insert into private.rings (map_id, kind, code, precedence, ring)
  select stage_geography.map_id, kind, code, precedence, ring::polygon
  from jsonb_to_recordset(stage_geography.rings)
    as staged (kind text, code text, precedence integer, ring text);
$$;

-- The new precinct that takes most of an old one's ground, judged on a grid of 12 by 12 points over
-- each ring. Null if most is left uncovered: a sliver must not make anyone a neighbour's captain.
-- A sample area is mostly fields, so it passes to a precinct named for its town if there is one.
create function private.successor_of(former public.precincts, old_map uuid, new_map uuid)
returns uuid
language sql
stable
set search_path = ''
as $$
  with grid as materialized (
    select
      ring,
      kind,
      area(bounds) as weight,
      point(
        (bounds[1])[0] + width(bounds) * (across + 0.5) / 12,
        (bounds[1])[1] + height(bounds) * (up + 0.5) / 12
      ) as spot
    from private.rings, generate_series(0, 11) as across, generate_series(0, 11) as up
    where (map_id, code) = (old_map, former.pctid_txt)
      and kind in ('precinct', 'off_map')
  ),
  shares as (
    select private.area_at(new_map, 'precinct', spot) as heir, sum(weight) as ground
    from grid
    where ring @> spot
      and private.area_at(old_map, kind, spot) = former.pctid_txt
    group by heir
  )
  select id
  from shares
  join public.precincts on pctid_txt = heir
  where (select sum(ground) filter (where heir is not null) >= sum(ground) / 2 from shares)
  order by name ilike substring(former.name from '^(.+) \(sample\)$') || '%' desc, ground desc, heir
  limit 1;
$$;

-- Everything that named the old precinct names its successor. Nothing that someone wrote is lost.
create function private.hand_over_precinct(former public.precincts, heir uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  update public.precincts
  set
    priority_level = coalesce(priority_level, former.priority_level),
    notes = nullif(concat_ws(e'\n\n', notes, 'From ' || former.name || ': ' || former.notes), '')
  where id = heir;

  update public.precinct_captain_applications as application
  set status = 'declined', decided_at = now(), decision_note = 'Two precincts became one.'
  where precinct_id = former.id
    and status = 'pending'
    and exists (
      select
      from public.precinct_captain_applications as other
      where (other.user_id, other.precinct_id, other.status)
        = (application.user_id, heir, 'pending')
    );
  update public.precinct_captain_applications set precinct_id = heir where precinct_id = former.id;

  insert into public.precinct_captains (user_id, precinct_id, appointed_at)
  select user_id, heir, appointed_at
  from public.precinct_captains
  where precinct_id = former.id
  on conflict do nothing;
  delete from public.precinct_captains where precinct_id = former.id;

  update public.activists set precinct_id = heir where precinct_id = former.id;
  update public.events set precinct_id = heir where precinct_id = former.id;
  update public.invitations set precinct_id = heir where precinct_id = former.id;
  update public.supporter_contacts set precinct_id = heir where precinct_id = former.id;
  update private.doors set precinct_id = heir where precinct_id = former.id;
  update private.rounds set precinct_id = heir where precinct_id = former.id;
  update private.precinct_labels set precinct_id = heir where precinct_id = former.id;
  update private.turfs set precinct_id = heir where precinct_id = former.id;

  update private.former_precincts set successor_id = heir where successor_id = former.id;
  insert into private.former_precincts (id, successor_id) values (former.id, heir);
end;
$$;

create function private.is_in_use(precinct public.precincts)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  return num_nonnulls(precinct.priority_level, precinct.notes) > 0
    or exists (select from public.precinct_captains where precinct_id = precinct.id)
    or exists (select from public.precinct_captain_applications where precinct_id = precinct.id)
    or exists (select from public.supporter_contacts where precinct_id = precinct.id)
    or exists (select from public.events where precinct_id = precinct.id)
    or exists (select from public.activists where precinct_id = precinct.id)
    or exists (select from private.doors where precinct_id = precinct.id)
    or exists (select from private.precinct_labels where (precinct_id, matched_by) = (precinct.id, 'staff'))
    or exists (select from private.turfs where precinct_id = precinct.id);
end;
$$;

-- One whose ground nothing covers is kept, off the map, if it is in use: loading an incomplete
-- file by mistake must not cost anything. Returns how many were `replaced`, `removed` and `kept`.
create function private.retire_precincts(old_map uuid, new_map uuid)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  former public.precincts;
  heir uuid;
  outcomes text[] := '{}';
begin
  for former in
    select *
    from public.precincts
    where pctid_txt not in (
      select code from private.rings where (map_id, kind) = (new_map, 'precinct')
    )
    order by pctid_txt
    for update
  loop
    heir := private.successor_of(former, old_map, new_map);
    if heir is not null then
      perform private.hand_over_precinct(former, heir);
    elsif private.is_in_use(former) then
      -- Its lines are kept too, for finding its successor in a later load.
      update private.rings
      set map_id = new_map, kind = 'off_map'
      where (map_id, code) = (old_map, former.pctid_txt)
        and kind in ('precinct', 'off_map');
      outcomes := outcomes || 'kept'::text;
      continue;
    end if;
    delete from public.precincts where id = former.id;
    outcomes := outcomes || case when heir is null then 'removed' else 'replaced' end;
  end loop;

  return jsonb_build_object(
    'replaced', cardinality(array_positions(outcomes, 'replaced')),
    'removed', cardinality(array_positions(outcomes, 'removed')),
    'kept', cardinality(array_positions(outcomes, 'kept'))
  );
end;
$$;

create function private.replace_zip_codes(zips jsonb)
returns void
language sql
set search_path = ''
as $$
  -- A phone has a precinct's ZIP codes in its row, so those that change are stamped.
  update public.precincts
  set sync_stamp = default
  where pctid_txt in (
    select pctid_txt
    from (
      select zip_code, pctid_txt
      from public.zip_code_precincts
      join public.precincts as precinct on precinct.id = precinct_id
      union all
      select zip ->> 'zip_code', part ->> 'pctid_txt'
      from jsonb_array_elements(zips) as zip, jsonb_array_elements(zip -> 'precincts') as part
    ) as before_and_after
    group by zip_code, pctid_txt
    having count(*) = 1
  );

  -- Supabase refuses a delete with no condition.
  delete from public.zip_codes where true;

  insert into public.zip_codes
  select * from jsonb_populate_recordset(null::public.zip_codes, zips);

  insert into public.zip_code_precincts (zip_code, precinct_id, is_primary, share)
  select zip ->> 'zip_code', precinct.id, rank = 1, (part ->> 'share')::real
  from jsonb_array_elements(zips) as zip
  cross join jsonb_array_elements(zip -> 'precincts') with ordinality as parts (part, rank)
  join public.precincts as precinct on precinct.pctid_txt = part ->> 'pctid_txt';
$$;

-- `map` is a row of maps, and `precincts` lists {pctid_txt, name, county}. `zip_codes` lists rows
-- of that table, each with its `precincts` as {pctid_txt, share}, the likeliest first.
create function public.publish_geography(
  map jsonb,
  precincts jsonb,
  zip_codes jsonb,
  ring_count integer
)
returns jsonb
language plpgsql
security definer
set search_path = ''
set statement_timeout = '10min'
as $$
declare
  new_map uuid := map ->> 'id';
  retired jsonb;
begin
  -- One load at a time, and nobody placed by the old lines meanwhile.
  perform pg_advisory_xact_lock(hashtextextended('geography', 0));
  -- A restore must be able to undo it: see restore/changed-rows.sql.
  perform set_config('porchlight.is_loading_map', 'on', true);
  if ring_count <> (select count(*) from private.rings where map_id = new_map) then
    raise sqlstate 'PT409'
      using message = 'Another load ran at the same time. Load this one again.';
  end if;

  insert into public.precincts as precinct (pctid_txt, name, county)
  select *
  from jsonb_to_recordset(publish_geography.precincts)
    as given (pctid_txt text, name text, county text)
  on conflict (pctid_txt) do update
  set name = excluded.name, county = excluded.county
  where (precinct.name, precinct.county) <> (excluded.name, excluded.county);

  retired := private.retire_precincts((select id from public.maps), new_map);
  perform private.replace_zip_codes(publish_geography.zip_codes);

  delete from private.rings where map_id <> new_map;
  delete from public.maps where id <> new_map;
  insert into public.maps (id, source, vintage, is_sample, bounds, tiles, boundaries, basemap)
  select id, source, vintage, is_sample, bounds, tiles, boundaries, basemap
  from jsonb_populate_record(null::public.maps, map);

  perform private.match_labels(array(select id from private.precinct_labels));
  perform private.place_doors(array(select id from private.doors));
  -- After the doors, by which some are placed.
  perform private.place_contacts(array(
    select id from public.supporter_contacts where placement <> 'waiting'
  ));
  perform private.place_events();
  -- Whoever has a county gains and loses precincts with no change to the appointment.
  perform private.raise_sync_epoch(user_id) from public.precinct_captains where county is not null;
  perform private.raise_sync_epoch(user_id) from private.organizers;
  return retired;
end;
$$;

grant execute on function public.stage_geography, public.publish_geography to service_role;
