-- The first steps of `import_voters`: who each row of a batch is. They share the table `pg_temp.batch`.

create function private.name_key(name text)
returns text
language sql
immutable
return upper(translate(name, ' .,-''’', ''));

-- Whatever else a row holds, such as a birth date, is not read.
create function private.stage_batch(run private.voter_imports, voters jsonb)
returns void
language plpgsql
set search_path = ''
as $$
begin
  create temporary table batch on commit drop as
  with listed as materialized (
    select
      *,
      private.door_key(house_number, street, unit, city, zip_code) as address_key,
      case when is_whole then '' else upper(city) end as label_city,
      case when is_whole then '' else zip_code end as label_zip_code
    from jsonb_to_recordset(voters) as given (
      line integer, regn_num text collate "C", van_id text collate "C",
      first_name text, middle_name text, last_name text, name_suffix text, phone text, party text,
      house_number text, street text, unit text, city text, zip_code text,
      county text, precinct text, longitude double precision, latitude double precision, birth_year smallint
    ),
      lateral (select precinct <> '' and county ~ '[A-Za-z]') as label (is_whole)
    where line > run.last_line
  )
  select
    listed.*,
    (select id from private.doors where address_key = listed.address_key) as door_id,
    coalesce(
      (select id from private.voter_ids where (kind, key) = ('regn_num', private.id_key(listed.regn_num))),
      (select id from private.voter_ids where (kind, key) = ('van_id', private.id_key(listed.van_id)))
    ) as voter_id,
    (
      select id
      from private.precinct_labels
      where (county, precinct, city, zip_code) = (listed.county, listed.precinct, label_city, label_zip_code)
    ) as label_id,
    false as is_guess,
    'unchanged' as outcome
  from listed;

  if exists (
    select
    from pg_temp.batch
    where (
      address_key is not null
      and first_name || last_name <> ''
      and middle_name || name_suffix || county || precinct is not null
      and greatest(char_length(first_name), char_length(middle_name), char_length(last_name)) <= 100
      and greatest(char_length(county), char_length(precinct)) <= 100
      and greatest(char_length(regn_num), char_length(van_id), char_length(name_suffix)) <= 40
      and greatest(char_length(phone), char_length(party), 0) <= 40
    ) is not true
  ) then
    raise sqlstate 'PT400' using message = 'A row lacks its name or its address, or has too long a value.';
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
  set (voter_id, is_guess) = (
    select id, not is_exact or num_nonnulls(listed.regn_num, listed.van_id) > 0
    from private.voters as voter,
      lateral (
        select private.name_key(voter.middle_name || '|' || voter.name_suffix)
          = private.name_key(listed.middle_name || '|' || listed.name_suffix)
      ) as names (is_exact)
    where voter.door_id = listed.door_id
      and (voter.regn_num is null or listed.regn_num is null)
      and (voter.van_id is null or listed.van_id is null)
      and private.name_key(voter.first_name || voter.last_name)
        = private.name_key(listed.first_name || listed.last_name)
      and ('' in (voter.middle_name, listed.middle_name)
        or upper(left(voter.middle_name, 1)) = upper(left(listed.middle_name, 1)))
      and ('' in (voter.name_suffix, listed.name_suffix)
        or private.name_key(voter.name_suffix) = private.name_key(listed.name_suffix))
    order by is_exact desc, num_nonnulls(voter.regn_num, voter.van_id), id
    limit 1
  )
  where voter_id is null
    and door_id is not null;

  -- A father and a son can both look like one voter. The surer row has him, and the other is new.
  update pg_temp.batch as listed
  set voter_id = null
  where is_guess
    and (
      exists (select from private.imported_voters where (voter_id, import_id) = (listed.voter_id, run.id))
      or line not in (
        select distinct on (voter_id) line from pg_temp.batch order by voter_id, is_guess, line
      )
    );
end;
$$;

create function private.skip_repeated_rows(run private.voter_imports)
returns void
language plpgsql
set search_path = ''
as $$
declare
  repeated integer[];
begin
  with firsts as (
    select line, least(
      (select line from private.imported_voters where (voter_id, import_id) = (listed.voter_id, run.id)),
      min(line) filter (where voter_id is not null) over (partition by voter_id),
      min(line) filter (where regn_num is not null) over (partition by private.id_key(regn_num)),
      min(line) filter (where van_id is not null) over (partition by private.id_key(van_id)),
      min(line) over (partition by case when num_nonnulls(regn_num, van_id) > 0 then line::text
        else address_key || private.name_key(concat_ws('|', first_name, middle_name, last_name, name_suffix))
      end collate "C")
    ) as first_line
    from pg_temp.batch as listed
  ),
  reported as (
    insert into private.import_problems
    select run.id, line, true, format('The same person is on line %s.', first_line)
    from firsts
    where first_line < line
    on conflict (import_id, line) do update
    set is_skipped = true, cause = excluded.cause
    returning line
  )
  select array_agg(line) into repeated from reported;

  delete from pg_temp.batch where line = any (repeated);

  with disputed as (
    update pg_temp.batch as listed
    set van_id = null
    where voter_id <> (
      select id from private.voter_ids where (kind, key) = ('van_id', private.id_key(listed.van_id))
    )
    returning line
  )
  insert into private.import_problems as problem
  select run.id, line, false, 'The VAN id belongs to another voter, and was left out.'
  from disputed
  on conflict (import_id, line) do update
  set cause = problem.cause || ' ' || excluded.cause;
end;
$$;
