-- One search of everyone. It reads only as many rows as it takes to fill its answer, so its time does not
-- grow with the list. No plan here depends on statistics, which an import leaves out of date.

create function private.records_with_id(search text)
returns setof uuid
language plpgsql
stable
set search_path = ''
as $$
begin
  if search ~* '^[0-9a-f]{8}-([0-9a-f]{4}-){3}[0-9a-f]{12}$' then
    return query select id from private.records where id = search::uuid;
  else
    return query select id from private.voter_ids where key = private.id_key(search) collate "C";
  end if;
end;
$$;

-- The accounts and voters who match `own` and whose home matches `home`. With no `own`, all who live there.
create function private.open_residents(own tsquery, home tsquery, ground uuid[])
returns refcursor
language plpgsql
stable
set search_path = ''
as $$
declare
  -- Where both are more, they have so many in common that the answer soon fills.
  many constant integer := 1500;
  residents refcursor;
  names integer;
  is_name_rarer boolean := false;
begin
  -- An initial is slow to count, so first see whether anyone lives there.
  if own is not null and (own::text !~ $pattern$'.':\*$pattern$ or exists (select from private.searched_doors where words @@ home)) then
    names := (select count(*) from (select from private.searched_voters where words @@ own limit many) as few);
    is_name_rarer := names = (
      select count(*) from (select from private.searched_doors where words @@ home limit names) as few
    );
  end if;

  -- `offset 0` keeps each inner query a look-up by key.
  open residents for
  select user_id
  from public.activists as activist
  where private.search_words(null, null, null, address, city, zip_code) @@ home
    and (own is null or user_id in (
      select user_id
      from public.profiles
      where private.search_words(first_name || ' ' || last_name, email, phone) @@ own
    ))
  union all
  select voter.id
  from private.searched_voters as voter,
    lateral (
      select words from private.searched_doors where id = door_id and private.is_on_ground(precinct_id, ground) offset 0
    ) as door
  where is_name_rarer and voter.words @@ own and door.words @@ home
  union all
  select voter.id
  from private.searched_doors as door,
    lateral (select id, words from private.searched_voters where door_id = door.id offset 0) as voter
  where not is_name_rarer and door.words @@ home and (own is null or voter.words @@ own)
    and private.is_on_ground(door.precinct_id, ground);
  return residents;
end;
$$;

-- Up to `take` persons, each with the rank of the best reading that found them.
create function private.find_people(search text, take integer, ground uuid[])
returns table (id uuid, rank integer)
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set synchronize_seqscans = off
set plan_cache_mode = force_generic_plan
as $$
declare
  digits text := private.number_in(search);
  people uuid[] := array(
    select distinct private.person_of(named) from private.records_with_id(search) as named where private.lives_on(named, ground)
  );
  reading private.reading;
  candidates refcursor;
  candidate uuid;
begin
  return query select unnest(people), 0;

  for reading in select * from private.readings_of(search) loop
    exit when cardinality(people) >= take or reading.is_fallback and cardinality(people) > 0;
    case reading.among
      when 'records' then
        open candidates for
        select listed.id
        from private.searched_records as listed
        where words @@ reading.own
          and (ground is null or coalesce(precinct_id = any (ground), private.person_of(listed.id) <> listed.id));
      when 'sample' then
        open candidates for
        select few.id from (select * from private.searched_voters limit 1000) as few where words @@ reading.own;
      when 'voters' then
        open candidates for
        select voter.id
        from private.searched_voters as voter
        where words @@ reading.own
          and (ground is null or (select precinct_id from private.doors as door where door.id = door_id) = any (ground));
      when 'residents' then
        candidates := private.open_residents(reading.own, reading.home, ground);
    end case;

    while cardinality(people) < take loop
      fetch candidates into candidate;
      exit when not found;
      continue when not private.lives_on(candidate, ground);
      -- The index knows seven digits, which another area code may share.
      if char_length(digits) > 7 then
        continue when not exists (
          select from private.records as listed
          where listed.id = candidate and strpos(private.address_key(phone), digits) > 0
          union all
          select
          from private.voters as listed, jsonb_array_elements(phones) as other
          where listed.id = candidate and strpos(private.address_key(other ->> 'number'), digits) > 0
        );
      end if;
      id := private.person_of(candidate);
      rank := reading.rank;
      continue when id = any (people);
      people := people || id;
      return next;
    end loop;
    close candidates;
  end loop;
end;
$$;

-- Best first: by the reading, then the very name that was typed, then those whom the campaign has met.
create function public.search_people(search text, take integer default 25)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('people.read');
  people uuid[];
  ranks integer[];
begin
  perform private.check_page(0, take);
  if char_length(search) > 254 then
    raise sqlstate 'PT400' using message = 'A search holds at most 254 characters.';
  end if;
  search := btrim(coalesce(search, ''));

  select array_agg(id), array_agg(rank) into people, ranks from private.find_people(search, take, ground);
  return to_jsonb(array(
    select summary
    from private.summaries_of(people)
    order by
      ranks[array_position(people, id)],
      private.plain(summary ->> 'name') is distinct from private.plain(search),
      summary -> 'kinds' = '["voter"]',
      private.plain(summary ->> 'name'),
      summary ->> 'address',
      id
    limit take
  ));
end;
$$;

grant execute on function public.search_people to authenticated;
