-- The last steps of `import_voters`. Nothing is deleted, and only what differs is written, so visits,
-- tags and Do Not Walk stay, and an unchanged list sends nothing to any phone.

create function private.label_batch()
returns void
language plpgsql
set search_path = ''
as $$
declare
  new_labels integer[];
begin
  with added as (
    insert into private.precinct_labels (county, precinct, city, zip_code)
    select distinct county, precinct, label_city, label_zip_code
    from pg_temp.batch
    where label_id is null
    on conflict do nothing
    returning id
  )
  select array_agg(id) into new_labels from added;

  if new_labels is not null then
    perform private.match_labels(new_labels);
    update pg_temp.batch as listed
    set label_id = label.id
    from private.precinct_labels as label
    where listed.label_id is null
      and (label.county, label.precinct, label.city, label.zip_code)
        = (listed.county, listed.precinct, label_city, label_zip_code);
  end if;
end;
$$;

-- The first of a household's rows speaks for its door, and a later one only fills what it left out.
create function private.store_doors(run private.voter_imports)
returns void
language plpgsql
set search_path = ''
as $$
declare
  secret text := private.campaign_secret();
  changed_lines integer[];
begin
  with offered as materialized (
    select distinct on (door_id) listed.*, label.weight
    from pg_temp.batch as listed
    join private.precinct_labels as label on label.id = label_id
    where door_id is not null
    order by door_id, longitude is null, line
  ),
  compared as materialized (
    select
      offered.line, door.id, offered.longitude, offered.latitude, offered.label_id, offered.zip_code,
      door.located_by,
      offered.longitude is not null
        and door.located_by is distinct from 'pin'
        and (door.longitude, door.latitude) is distinct from (offered.longitude, offered.latitude) as has_moved,
      door.label_id is distinct from offered.label_id
        -- A volunteer who added the door knew its precinct as well as staff would.
        and offered.weight >= coalesce(label.weight, 2 * num_nonnulls(door.precinct_id)) as is_relabelled,
      door.zip_code = '' and offered.zip_code <> '' as gains_zip_code
    from offered
    join private.doors as door on door.id = door_id
    left join private.precinct_labels as label on label.id = door.label_id
  ),
  changed as (
    update private.doors as door
    set
      longitude = case when has_moved then compared.longitude else door.longitude end,
      latitude = case when has_moved then compared.latitude else door.latitude end,
      located_by = case when has_moved then 'file' else door.located_by end,
      label_id = case when is_relabelled then compared.label_id else door.label_id end,
      zip_code = case when gains_zip_code then compared.zip_code else door.zip_code end
    from compared
    where door.id = compared.id
      and (has_moved or is_relabelled or gains_zip_code)
      -- Not if a pin has arrived since they were compared.
      and door.located_by is not distinct from compared.located_by
      and (has_moved and door.longitude is null or gains_zip_code or not exists (
        select
        from private.voters as housemate
        join private.imported_voters on (voter_id, import_id) = (housemate.id, run.id)
        where housemate.door_id = compared.id
      ))
    returning line
  )
  select array_agg(line) into changed_lines from changed;

  update pg_temp.batch set outcome = 'updated' where line = any (changed_lines);

  insert into private.doors (
    id, house_number, street, unit, city, zip_code, longitude, latitude, located_by, label_id, precinct_id
  )
  select distinct on (address_key collate "C")
    -- A door that has been corrected since may have that id.
    case when exists (select from private.doors where id = lasting) then gen_random_uuid() else lasting end,
    house_number, street, unit, listed.city, listed.zip_code, longitude, latitude,
    case when longitude is not null then 'file' end, label_id, precinct_id
  from pg_temp.batch as listed
  join private.precinct_labels as label on label.id = label_id
  cross join coalesce(private.lasting_id('door ' || address_key, secret), gen_random_uuid()) as lasting
  where door_id is null
  order by address_key collate "C", longitude is null, line
  on conflict (address_key) do nothing;

  update pg_temp.batch as listed
  set door_id = (select id from private.doors where address_key = listed.address_key)
  where door_id is null;
end;
$$;

-- An id that has only lost its leading zeros is kept as it was.
create function private.newer_id(stored text, given text)
returns text
language sql
immutable
return case when stored is null or private.id_key(stored) <> private.id_key(given) then given else stored end;

-- What the file leaves empty is kept, since it may have come from another list.
create function private.store_voters(run private.voter_imports)
returns void
language plpgsql
set search_path = ''
as $$
declare
  secret text := private.campaign_secret();
  changed_lines integer[];
begin
  with merged as materialized (
    select
      line, voter.id, listed.door_id, listed.first_name, listed.last_name,
      private.newer_id(voter.regn_num, listed.regn_num) as regn_num,
      private.newer_id(voter.van_id, listed.van_id) as van_id,
      coalesce(nullif(listed.middle_name, ''), voter.middle_name) as middle_name,
      coalesce(nullif(listed.name_suffix, ''), voter.name_suffix) as name_suffix,
      coalesce(listed.phone, voter.phone) as phone,
      coalesce(listed.party, voter.party) as party,
      coalesce(listed.birth_year, voter.birth_year) as birth_year
    from pg_temp.batch as listed
    join private.voters as voter on voter.id = voter_id
  ),
  changed as (
    update private.voters as voter
    set (door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year) = (
      merged.door_id, merged.regn_num, merged.van_id, merged.first_name, merged.middle_name,
      merged.last_name, merged.name_suffix, merged.phone, merged.party, merged.birth_year
    )
    from merged
    where voter.id = merged.id
      and (
        voter.door_id, voter.regn_num, voter.van_id, voter.first_name, voter.middle_name,
        voter.last_name, voter.name_suffix, voter.phone, voter.party, voter.birth_year
      ) is distinct from (
        merged.door_id, merged.regn_num, merged.van_id, merged.first_name, merged.middle_name,
        merged.last_name, merged.name_suffix, merged.phone, merged.party, merged.birth_year
      )
    returning line
  )
  select array_agg(line) into changed_lines from changed;

  update pg_temp.batch set outcome = 'updated' where line = any (changed_lines);
  update pg_temp.batch as listed
  set outcome = 'added', voter_id = coalesce(
    (
      select lasting
      from private.lasting_id(
        coalesce('voter ' || private.id_key(listed.regn_num), 'van ' || private.id_key(listed.van_id)), secret
      ) as lasting
      where not exists (select from private.voters where id = lasting)
    ),
    gen_random_uuid()
  )
  where voter_id is null;

  insert into private.voters (
    id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year
  )
  select voter_id, door_id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone, party, birth_year
  from pg_temp.batch
  where outcome = 'added';

  -- `drop_erased_voters` has just taken them out again.
  if exists (select from private.erased_voters) then
    with erased as (
      delete from pg_temp.batch
      where not exists (select from private.voters where id = voter_id)
      returning line
    )
    insert into private.import_problems
    select run.id, line, true, 'This person was erased at their request.'
    from erased
    on conflict (import_id, line) do update
    set is_skipped = true, cause = excluded.cause;
  end if;

  insert into private.imported_voters (voter_id, import_id, line)
  select voter_id, run.id, line
  from pg_temp.batch;
end;
$$;
