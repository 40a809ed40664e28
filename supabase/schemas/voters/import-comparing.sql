-- The middle steps of an import and of its preview: what each row of `pg_temp.batch` would change.

-- A new door needs its label only if it is going to be stored.
create function private.label_batch(is_for_new_doors boolean)
returns void
language plpgsql
set search_path = ''
as $$
declare
  lines integer[] := array(
    select line
    from pg_temp.batch
    where label_id is null and outcome <> 'skipped' and not is_cancelled and (is_for_new_doors or door_id is not null)
  );
  new_labels integer[];
begin
  if lines = '{}' then
    return;
  end if;

  with added as (
    insert into private.precinct_labels (county, precinct, city, zip_code)
    select distinct wanted.*
    from pg_temp.batch, private.label_of(given) as wanted
    where line = any (lines)
    on conflict do nothing
    returning id
  )
  select array_agg(id) into new_labels from added;
  perform private.match_labels(new_labels);

  update pg_temp.batch
  set label_id = (
    select id
    from private.label_of(given) as wanted
    join private.precinct_labels using (county, precinct, city, zip_code)
  )
  where line = any (lines);
end;
$$;

create function private.compare_voters(run private.voter_imports)
returns void
language plpgsql
set search_path = ''
as $$
begin
  update pg_temp.batch as listed
  set outcome = (
    select case
      when is_cancelled then case when left_at is null then 'cancelled' else 'unchanged' end
      when left_at is not null then 'returned'
      -- Their cancellation was waiting to be confirmed.
      when (seen).is_cancelled and has_status and (seen).import_id is distinct from run.id then 'returned'
      when num_nonnulls(given) = 0 then 'unchanged'
      when voter.door_id is distinct from listed.door_id then 'moved'
      else coalesce(merged.change, 'unchanged')
    end
    from private.voters as voter, private.merged_voter(voter, given, has_mailing) as merged
    where voter.id = voter_id
  )
  where voter_id is not null
    and outcome <> 'skipped'
    and (num_nonnulls(given) = 1 or (seen).is_cancelled);
end;
$$;

create type private.door_change as (
  line integer, id uuid, located_by text, longitude double precision, latitude double precision, label_id integer,
  zip_code text, fills_a_gap boolean
);

-- The first of a household's rows speaks for its door, and a later one only fills what it left out.
-- What is to stay as it is is null.
create function private.door_changes(run private.voter_imports)
returns private.door_change[]
language plpgsql
set search_path = ''
as $$
begin
  if not exists (select from pg_temp.batch where door_id is not null and not fits_door) then
    return '{}';
  end if;
  return array(
    select (
      offered.line, door.id, door.located_by,
      case when has_moved then offered.longitude end,
      case when has_moved then offered.latitude end,
      case when is_relabelled then offered.label_id end,
      case when gains_zip_code then offered.zip_code end,
      fills_a_gap
    )::private.door_change
    from (
      select distinct on (door_id)
        line, door_id, label_id, fits_door, (given).longitude, (given).latitude, (given).zip_code
      from pg_temp.batch
      where door_id is not null and outcome <> 'skipped' and not is_cancelled
      order by door_id, has_position desc, line
    ) as offered
    join private.doors as door on door.id = door_id
    cross join lateral (
      select
        offered.longitude is not null
          and door.located_by is distinct from 'pin'
          and (door.longitude, door.latitude) is distinct from (offered.longitude, offered.latitude),
        door.label_id is distinct from offered.label_id
          -- A volunteer who added the door knew its precinct as well as staff would.
          and (select weight from private.precinct_labels where id = offered.label_id) >= coalesce(
            (select weight from private.precinct_labels where id = door.label_id), 2 * num_nonnulls(door.precinct_id)
          ),
        door.zip_code = '' and offered.zip_code <> ''
    ) as differences (has_moved, is_relabelled, gains_zip_code)
    cross join lateral (select has_moved and door.longitude is null or gains_zip_code) as gap (fills_a_gap)
    where not fits_door
      and (has_moved or is_relabelled or gains_zip_code)
      and (fills_a_gap or not exists (
        select
        from private.voters as housemate
        join private.sightings as seen on voter_id = housemate.id
        where housemate.door_id = door.id and import_id = run.id and not is_cancelled
      ))
  );
end;
$$;
