-- Finds the few voters and other records that are worth comparing with one. The comparing itself is in
-- src/domain/people/matching, where probes.ts makes what these functions take.

create function private.squeezed(name text)
returns text
language sql
immutable
parallel safe
return translate(private.plain(name), ' -.', '');

grant execute on function private.squeezed to service_role;

create index on private.voters ((private.squeezed(last_name) collate "C"), (private.squeezed(first_name) collate "C"));

-- By the town's first letters and the street, for when the house number is wrong or missing.
create index on private.doors (left(split_part(address_key, '|', 4), 3), split_part(address_key, '|', 2));

create type private.probe as (
  firsts text[], lasts text[], house text, street text, street_name text, town text, zip_code text,
  phone text, regn_num text, van_id text
);

-- At that house number, on such a street or in that town.
create function private.voters_at_house(probe private.probe)
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return array(
    select voter.id
    from private.doors as door
    join private.voters as voter on voter.door_id = door.id
    where probe.house <> ''
      and address_key >= probe.house || '|' and address_key < probe.house || '|~'
      and (
        strpos(address_key, nullif(probe.street_name, '')) > 0
        or starts_with(address_key, probe.house || '|' || probe.street)
        or split_part(address_key, '|', 4) = probe.town
        or door.zip_code = nullif(probe.zip_code, '')
      )
  );
end;
$$;

-- With that surname and initial, or with both names' first letters; on that street; with that phone;
-- and all who have a surname that is rare. '~' comes after every letter.
create function private.voters_further_off(probe private.probe)
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return array(
    select found.id
    from unnest(probe.firsts, probe.lasts) as reading (first, last),
      lateral (
        select voter.id
        from (select distinct left(unnest(first || private.formal_names(first)), 1)) as initials (initial)
        join private.voters as voter
          on private.squeezed(last_name) collate "C" = last
          and private.squeezed(first_name) collate "C" between initial and initial || '~'
        where first <> ''
        union all
        select unnest(ids)
        from (
          select array(select id from private.voters where private.squeezed(last_name) collate "C" = last limit 21)
          where probe.street <> ''
          offset 0
        ) as family (ids)
        where cardinality(ids) <= 20
        union all
        select id
        from private.voters
        where least(char_length(first), char_length(last)) >= 3
          and probe.street || probe.town || probe.zip_code <> ''
          and private.squeezed(last_name) collate "C" between left(last, 3) and left(last, 3) || '~'
          and private.squeezed(first_name) collate "C" between left(first, 3) and left(first, 3) || '~'
      ) as found
    union
    select id
    from (
      select voter.id, first_name, last_name
      from private.doors as door
      join private.voters as voter on voter.door_id = door.id
      where probe.street <> ''
        and left(split_part(address_key, '|', 4), 3) = left(coalesce(nullif(probe.town, ''), probe.zip_code), 3)
        and split_part(address_key, '|', 2) between probe.street and probe.street || '~'
      limit 100
    ) as neighbor
    where private.squeezed(first_name) = any (probe.firsts)
      or left(private.squeezed(last_name), 2) = any (array(select left(unnest(probe.lasts), 2)))
    union
    select id
    from private.voters
    where probe.phone <> ''
      and private.voter_words(first_name, middle_name, last_name, name_suffix, phone, phones)
        @@ quote_literal('@' || right(probe.phone, 7))::tsquery
  );
end;
$$;

-- The ten that agree most with the probe, by a rough count, and all who are `named`.
create function private.likeliest_voters(probe private.probe, at_house uuid[], others uuid[], named uuid[])
returns table (voter jsonb, is_at_home boolean)
language plpgsql
stable
set search_path = ''
as $$
declare
  given text[] := array(select unnest(first || private.formal_names(first)) from unnest(probe.firsts) as first);
  initials text[] := array(select left(unnest(given), 1));
  beginnings text[] := array(select left(unnest(probe.lasts), 2));
  endings text[] := array(select right(unnest(probe.lasts), 3));
begin
  return query
  with compared as materialized (
    select
      person.id, regn_num, van_id, first_name, middle_name, last_name, name_suffix, phone,
      house_number, street, unit, city, zip_code, address_key,
      private.squeezed(first_name) as first, private.squeezed(last_name) as last
    from private.voters as person
    join private.doors as door on door.id = door_id
    where person.id = any (at_house || others || named)
  ),
  counted as (
    select
      *,
      case when first = any (given) then 4 when left(first, 1) = any (initials) then 1 else 0 end
      + case
        when last = any (probe.lasts) then 5
        when left(last, 2) = any (beginnings) or right(last, 3) = any (endings) then 2
        else 0
      end
      + case when probe.phone <> '' and private.address_key(phone) = probe.phone then 6 else 0 end as for_person,
      case when house_number = probe.house then 2 else 0 end
      + case when strpos(upper(street), nullif(probe.street_name, '')) > 0 then 3 else 0 end as for_door,
      case when upper(city) = nullif(probe.town, '') or zip_code = nullif(probe.zip_code, '') then 2 else 0 end
        as for_town
    from compared
  ),
  chosen as (
    select *
    from counted
    where id = any (named) or for_person + for_door + for_town >= 6 and (for_person > 0 or for_door = 5)
    order by id = any (named) desc, for_person + for_door + for_town desc, id
    limit 10 + cardinality(named)
  )
  select
    jsonb_build_object(
      'id', id, 'regn_num', regn_num, 'first_name', first_name, 'middle_name', middle_name,
      'last_name', last_name, 'name_suffix', name_suffix, 'phone', phone, 'house_number', house_number,
      'street', street, 'unit', unit, 'city', city, 'zip_code', zip_code,
      'has_rare_number', id = any (at_house) and cardinality(at_house) <= 4,
      'has_the_id', coalesce(
        private.id_key(regn_num) = private.id_key(probe.regn_num)
          or private.id_key(van_id) = private.id_key(probe.van_id),
        false
      )
    ),
    first = any (given) and last = any (probe.lasts) and for_door = 5
      and (for_town > 0 or probe.town || probe.zip_code = '')
  from chosen;
end;
$$;

-- Most people are found at their own door, and then nobody further off matters.
create function private.voters_like(probe private.probe, named uuid[])
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  beginning text := nullif(probe.house, '') || '|' || nullif(probe.street, '');
  at_door uuid[] := array(
    select voter.id
    from private.doors as door
    join private.voters as voter on voter.door_id = door.id
    where address_key between beginning and beginning || '~'
  );
  voters jsonb;
begin
  if num_nonnulls(probe.regn_num, probe.van_id) > 0 then
    named := named || array(
      select id from private.voter_ids where (kind, key) = ('regn_num', private.id_key(probe.regn_num))
      union
      select id from private.voter_ids where (kind, key) = ('van_id', private.id_key(probe.van_id))
    );
  end if;
  if at_door <> '{}' then
    select jsonb_agg(voter) into voters
    from private.likeliest_voters(probe, '{}', at_door, named)
    having bool_or(is_at_home);
  end if;
  return coalesce(
    voters,
    (
      select jsonb_agg(voter)
      from private.likeliest_voters(probe, private.voters_at_house(probe), private.voters_further_off(probe), named)
    ),
    '[]'
  );
end;
$$;

-- A list of voters for each probe. `named` in a probe lists voters to give in any case.
--
-- The tables may have grown far past their statistics, so the plans are held to the indexes.
create function public.find_voters_to_match(probes jsonb)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set enable_seqscan = off
set enable_hashjoin = off
set enable_mergejoin = off
set max_parallel_workers_per_gather = 0
set plan_cache_mode = force_generic_plan
as $$
begin
  if jsonb_array_length(probes) > 1000 then
    raise sqlstate 'PT413' using message = 'Send at most 1,000 probes at a time.';
  end if;
  return to_jsonb(array(
    select private.voters_like(
      jsonb_populate_record(null::private.probe, probe),
      array(select jsonb_array_elements_text(probe -> 'named')::uuid)
    )
    from jsonb_array_elements(probes) with ordinality as listed (probe, place)
    order by place
  ));
end;
$$;

grant execute on function public.find_voters_to_match to service_role;
