-- The first steps of an import and of its preview: who each row of a batch is. They share the table
-- `pg_temp.batch`, and write to no other. A preview has no `run`.

create function private.name_key(name text)
returns text
language sql
immutable
return upper(translate(name, ' .,-''’', ''));

-- The registration number comes first.
create function private.voter_with_ids(regn text, van text)
returns setof private.voters
language sql
stable
rows 1
as $$
  select * from private.voters where regn_num is not null and private.id_key(regn_num) = private.id_key(regn)
  union all
  select * from private.voters where van_id is not null and private.id_key(van_id) = private.id_key(van)
  limit 1;
$$;

-- Most rows of a newer file say what is stored already. They are settled here, by comparing them with
-- their voter and their door, and keep no `given` for the later steps to work on.
create function private.stage_batch(run private.voter_imports, voters jsonb)
returns void
language plpgsql
set search_path = ''
as $$
begin
  create temporary table batch on commit drop as
  with compared as (
    select
      given, given.line, has_mailing, label.id as label_id, voter.id as voter_id, seen, seen.ctid as seen_place,
      given.status is not distinct from 'cancelled' as is_cancelled,
      given.status is not null as has_status,
      given.longitude is not null as has_position,
      private.id_key(given.regn_num) collate "C" as regn_key,
      private.id_key(given.van_id) collate "C" as van_key,
      home.id as home_id,
      case
        when home.id is not null then home.address_key
        else private.door_key(given.house_number, given.street, given.unit, given.city, given.zip_code)
      end collate "C" as address_key,
      coalesce(home.label_id = label.id and given.zip_code in ('', home.zip_code) and (
        given.longitude is null or (given.longitude, given.latitude) = (home.longitude, home.latitude)
      ), false) as fits_door,
      case when home.id is not null then voter.left_at is null and merged.change is null else false end as fits_voter
    from jsonb_array_elements(voters) as sent
    cross join jsonb_populate_record(null::private.listed_row, sent) as given
    cross join lateral (select sent ? 'mailing_address') as said (has_mailing)
    left join private.voter_with_ids(given.regn_num, given.van_id) as voter on true
    left join private.sightings as seen on seen.voter_id = voter.id
    left join private.doors as home on home.id = voter.door_id
      and (home.house_number, home.street, home.unit, home.city) = (given.house_number, given.street, given.unit, given.city)
      and (given.city <> '' or home.zip_code = given.zip_code)
    left join lateral (
      select id
      from private.precinct_labels, private.label_of(given) as wanted
      where (precinct_labels.county, precinct_labels.precinct, precinct_labels.city, precinct_labels.zip_code)
        = (wanted.county, wanted.precinct, wanted.city, wanted.zip_code)
      offset 0
    ) as label on true
    cross join private.merged_voter(voter, given, has_mailing) as merged
    where given.line > coalesce(run.last_line, 0)
    offset 0
  )
  select
    line, voter_id, regn_key, van_key, address_key, label_id, is_cancelled, has_status, has_mailing, has_position, fits_door,
    coalesce(home_id, (select id from private.doors where address_key = compared.address_key)) as door_id,
    case when num_nonnulls(regn_key, van_key) = 0 then address_key || private.name_key(
      concat_ws('|', (given).first_name, (given).middle_name, (given).last_name, (given).name_suffix)
    ) end collate "C" as name_key,
    case when is_cancelled or not (fits_door and fits_voter) then given end as given,
    seen, seen_place,
    case when voter_id is null then 'added' else 'unchanged' end as outcome,
    false as is_guess,
    null::text as cause
  from compared;
exception when data_exception then
  raise sqlstate 'PT400' using message = 'A row has a value of the wrong kind.';
end;
$$;

create function private.check_batch()
returns void
language plpgsql
set search_path = ''
as $$
declare
  faults record;
begin
  select
    bool_or((
      (is_cancelled and num_nonnulls(regn_key, van_key) > 0 or address_key is not null and first_name || last_name <> '')
      and middle_name || name_suffix || county || precinct is not null
      and greatest(char_length(first_name), char_length(middle_name), char_length(last_name)) <= 100
      and greatest(char_length(county), char_length(precinct)) <= 100
      and greatest(char_length(regn_num), char_length(van_id), char_length(name_suffix)) <= 40
      and greatest(char_length(phone), char_length(party), 0) <= 40
    ) is not true) as in_basics,
    bool_or(private.has_sound_facts(given) is not true)
      or not private.are_votes(coalesce(string_agg(votes::text, ''), '')) as in_facts
  into faults
  from pg_temp.batch, lateral (select (given).*) as listed
  where num_nonnulls(given) = 1;

  if faults.in_basics then
    raise sqlstate 'PT400' using message = 'A row lacks its name or its address, or has too long a value.';
  elsif faults.in_facts then
    raise sqlstate 'PT400' using message = 'A row has a value of the wrong kind.';
  end if;
end;
$$;

-- A row that no id finds is the person of that name at that door, unless their ids differ. A middle
-- name or a suffix that only one of the two has does not tell them apart.
create function private.match_by_name(run private.voter_imports)
returns void
language plpgsql
set search_path = ''
as $$
begin
  update pg_temp.batch as listed
  set (voter_id, is_guess, seen) = (
    select
      id, not is_exact or num_nonnulls(regn_key, van_key) > 0,
      (select seen from private.sightings as seen where seen.voter_id = voter.id)
    from private.voters as voter,
      lateral (
        select private.name_key(voter.middle_name || '|' || voter.name_suffix)
          = private.name_key((given).middle_name || '|' || (given).name_suffix)
      ) as names (is_exact)
    where voter.door_id = listed.door_id
      and (voter.regn_num is null or regn_key is null)
      and (voter.van_id is null or van_key is null)
      and private.name_key(voter.first_name || voter.last_name)
        = private.name_key((given).first_name || (given).last_name)
      and ('' in (voter.middle_name, (given).middle_name)
        or upper(left(voter.middle_name, 1)) = upper(left((given).middle_name, 1)))
      and ('' in (voter.name_suffix, (given).name_suffix)
        or private.name_key(voter.name_suffix) = private.name_key((given).name_suffix))
    order by is_exact desc, left_at is not null, num_nonnulls(voter.regn_num, voter.van_id), id
    limit 1
  )
  where voter_id is null
    and door_id is not null
    -- Nobody with a registration number can be a row that has another.
    and (regn_key is null or exists (select from private.voters where door_id = listed.door_id and regn_num is null offset 0));
  if not found then
    return;
  end if;

  -- A father and a son can both look like one voter. The surer row has him, and the other is new.
  update pg_temp.batch
  set voter_id = null, seen = null
  where is_guess
    and (
      (seen).import_id = run.id and not (seen).is_cancelled
      or line not in (
        select distinct on (voter_id) line from pg_temp.batch order by voter_id, is_cancelled, is_guess, line
      )
    );
end;
$$;

-- Someone who has moved can be cancelled on one line and registered on another, which then stands.
create function private.skip_repeated_rows(run private.voter_imports)
returns void
language plpgsql
set search_path = ''
as $$
declare
  after_all constant bigint := 2 ^ 31;
  causes jsonb;
begin
  with ranked as (
    select line, turn, least(
      earlier_turn,
      min(turn) filter (where voter_id is not null) over (partition by voter_id),
      min(turn) filter (where regn_key is not null) over (partition by regn_key),
      min(turn) filter (where van_key is not null) over (partition by van_key),
      min(turn) filter (where name_key is not null) over (partition by name_key)
    ) as first_turn
    from (
      select
        line, voter_id, regn_key, van_key, name_key,
        line + after_all * is_cancelled::integer as turn,
        case when (seen).import_id = run.id then
          (seen).line + after_all * ((seen).is_cancelled and has_status)::integer
        end as earlier_turn
      from pg_temp.batch
      offset 0
    ) as listed
  )
  select jsonb_object_agg(line, format('The same person is on line %s.', first_turn % after_all))
  into causes
  from ranked
  where first_turn < turn;

  if causes is not null then
    update pg_temp.batch set outcome = 'skipped', cause = causes ->> line::text where causes ? line::text;
  end if;
end;
$$;

-- Both by name or both by number: nothing says which number a county has.
create function private.is_other_county(one text, other text)
returns boolean
language sql
immutable
return case
  when private.county_key(one) <> '' then private.county_key(other) not in ('', private.county_key(one))
  else one ~ '^[0-9]+$' and other ~ '^[0-9]+$' and ltrim(one, '0') <> ltrim(other, '0')
end;

create function private.skip_unwanted_rows()
returns void
language plpgsql
set search_path = ''
as $$
begin
  update pg_temp.batch as listed
  set outcome = 'skipped', cause = case
    when voter_id is null then 'The registration is no longer in force.'
    else 'The registration is no longer in force in this county, and the list has them in another.'
  end
  where is_cancelled
    and outcome <> 'skipped'
    and (voter_id is null or (
      select private.is_other_county(label.county, (given).county)
      from private.voters as voter
      join private.doors as door on door.id = voter.door_id
      join private.precinct_labels as label on label.id = door.label_id
      where voter.id = voter_id
    ));

  if exists (select from private.erased_voters) then
    update pg_temp.batch
    set outcome = 'skipped', cause = 'This person was erased at their request.'
    where voter_id is null
      and outcome <> 'skipped'
      and exists (
        select
        from private.erasures_of(
          (given).regn_num, (given).van_id, door_id,
          btrim((given).first_name || ' ' || (given).last_name || ' ' || (given).name_suffix)
        )
        offset 0
      );
  end if;

  update pg_temp.batch
  set given.van_id = null, cause = 'The VAN id belongs to another voter, and was left out.'
  where van_key is not null
    and num_nonnulls(given) = 1
    and outcome <> 'skipped'
    and not is_cancelled
    and voter_id <> (select id from private.voter_ids where (kind, key) = ('van_id', van_key));
end;
$$;

create function private.match_batch(run private.voter_imports, voters jsonb)
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform private.stage_batch(run, voters);
  perform private.check_batch();
  perform private.match_by_name(run);
  perform private.skip_repeated_rows(run);
  perform private.skip_unwanted_rows();
end;
$$;
