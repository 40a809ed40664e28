-- A door is in the precinct that holds its coordinates, or else in the one that its label means.

-- A door whose people have all moved or left is kept for its visits, but is no longer on the list.
create view private.listed_doors with (security_invoker) as
select *
from private.doors as door
where exists (select from private.voters where door_id = door.id and left_at is null);

-- "Ames Ward 02 Precinct 3 (Library)" is "AMES 2 3".
create function private.precinct_key(name text)
returns text
language sql
immutable
return array_to_string(array(
  select part[1]
  from regexp_matches(regexp_replace(upper(name), '\(.*\)|''', '', 'g'), '[A-Z]+|[1-9][0-9]*', 'g') as part
  where part[1] not in ('PRECINCT', 'PCT', 'WARD', 'TOWNSHIP', 'TWP')
), ' ');

-- Empty for a county that is given only by its number.
create function private.county_key(name text)
returns text
language sql
immutable
return regexp_replace(upper(name), '\mCOUNTY\M|[^A-Z]', '', 'g');

-- A name must fit one precinct alone. With no name, the ZIP area's likeliest precinct is a guess.
create function private.match_labels(label_ids integer[])
returns void
language sql
set search_path = ''
as $$
  with known as materialized (
    select id, pctid_txt, county, private.county_key(county) as county_key, private.precinct_key(name) as key
    from public.precincts
    where pctid_txt not in (select code from private.rings where kind = 'off_map')
  ),
  label as materialized (
    select *, private.county_key(county) as county_key, nullif(private.precinct_key(precinct), '') as key
    from private.precinct_labels
    where id = any (label_ids)
      and matched_by is distinct from 'staff'
  ),
  matches as (
    select label.id, (array_agg(known.id))[1] as precinct_id, 'name' as matched_by
    from label
    join known on known.key = label.key or known.pctid_txt = label.precinct
    where case
      when label.county_key <> '' then label.county_key = known.county_key
      else label.zip_code = '' or known.county in (
        select near.county
        from public.zip_code_precincts as zip
        join public.precincts as near on near.id = zip.precinct_id
        where zip.zip_code = label.zip_code
      )
    end
    group by label.id
    having count(*) = 1
    union all
    select label.id, zip.precinct_id, 'zip_code'
    from label
    join public.zip_code_precincts as zip using (zip_code)
    where label.precinct = ''
      and is_primary
  )
  update private.precinct_labels as stored
  set precinct_id = matches.precinct_id, matched_by = matches.matched_by
  from matches
  where stored.id = matches.id;
$$;

-- A door that a volunteer added has no label, and stays where they added it.
create function private.precinct_of(door private.doors)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  holder uuid;
begin
  if door.longitude is not null then
    select id into holder
    from public.precincts
    where pctid_txt = (
      select private.area_at(id, 'precinct', private.to_point(door.longitude, door.latitude)) from public.maps
    );
  end if;
  if holder is null and door.label_id is not null then
    return (select precinct_id from private.precinct_labels where id = door.label_id);
  end if;
  return coalesce(holder, door.precinct_id);
end;
$$;

create function private.place_door()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  new.precinct_id := private.precinct_of(new);
  return new;
end;
$$;

create trigger place_new_door
before insert on private.doors
for each row
when (new.label_id is not null and new.longitude is not null)
execute function private.place_door();

create trigger place_changed_door
before update of longitude, latitude, label_id on private.doors
for each row execute function private.place_door();

-- Only what changes is written, or every door would be sent to its phones again.
create function private.place_doors(door_ids uuid[])
returns void
language sql
set search_path = ''
as $$
  with placed as materialized (
    select id, private.precinct_of(door) as precinct_id
    from private.doors as door
    join unnest(door_ids) as id using (id)
  )
  update private.doors as door
  set precinct_id = placed.precinct_id
  from placed
  where door.id = placed.id
    and door.precinct_id is distinct from placed.precinct_id;
$$;

-- The labels with most doors still to place come first. Without `is_all`, only those that need a look.
create function public.get_precinct_labels(is_all boolean, first_row integer, row_count integer)
returns table (
  id integer, county text, precinct text, city text, zip_code text,
  precinct_id uuid, matched_by text, doors integer
)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('voters.import');
  return query
  select
    label.id, label.county, label.precinct, label.city, label.zip_code,
    label.precinct_id, label.matched_by, counted.doors::integer
  from private.precinct_labels as label
  join (
    select
      nullif(key, '')::integer as label_id,
      sum(amount) as doors,
      coalesce(sum(amount) filter (where door.precinct_id is null), 0) as unplaced,
      coalesce(sum(amount) filter (where state <> 'located'), 0) as unlocated
    from private.counts_of('doors') as door
    where state in ('located', 'unlocated', 'not found')
    group by key
  ) as counted on label_id = label.id
  where is_all or unplaced > 0 or label.matched_by = 'zip_code' and unlocated > 0
  order by unplaced desc, label.county, label.precinct, label.city, label.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$$;

-- With no precinct, the label is left to be matched by its name again.
create function public.match_precinct_label(label_id integer, precinct_id uuid default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  chosen uuid := private.current_precinct(precinct_id);
  label constant integer := label_id;
begin
  perform private.require_permission('voters.import');
  perform private.lock_voter_list();
  update private.precinct_labels
  set precinct_id = chosen, matched_by = case when chosen is not null then 'staff' end
  where id = label;
  if not found or chosen is null and precinct_id is not null then
    raise sqlstate 'PT404' using message = 'That label or that precinct is no longer there.';
  end if;

  perform private.match_labels(array[label]);
  perform private.place_doors(array(select id from private.doors as door where door.label_id = label));
end;
$$;

grant execute on function public.get_precinct_labels, public.match_precinct_label to authenticated;
