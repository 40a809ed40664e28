-- A short row for each person, and sums of those by precinct, so that a list of everyone, or of everyone in some
-- precincts, opens without a pass over them. They are kept as figures/kept-counts.sql keeps its counts, by the same job.
-- census-marks.sql marks what else changes them, and census-reading.sql reads them.

-- Each of private.listable_people, as they were last folded.
create table private.census (
  id uuid primary key,
  -- private.no_id() for someone in none.
  precinct_id uuid not null,
  door_id uuid,
  birth_year smallint,
  support smallint,
  party text,
  sex text,
  ballot text,
  phone text collate "C",
  -- As a list sorts them.
  last_name text collate "C",
  first_name text collate "C",
  last_call text
);

create index on private.census (precinct_id);
create index on private.census (door_id) where door_id is not null;
create index on private.census (phone) where phone is not null;
-- Cut short, since no name may be too long for the index.
create index on private.census (left(last_name, 20));

alter table private.census enable row level security;

-- How many people of a precinct have each value of a fact, or 'none'. The facts 'doors' and 'phones' count those
-- instead. People of several precincts can share a number, so there the value is a digest of a set of precincts, and
-- each of them has the whole set's amount.
create table private.census_sums (
  precinct_id uuid not null,
  amount integer not null,
  fact text collate "C" not null,
  value text collate "C" not null,

  primary key (fact, precinct_id, value)
) with (fillfactor = 85);

alter table private.census_sums enable row level security;

-- These two read plain rows: of these persons or, given null, of all. `people` names each of their records.
-- `fact` is 'support' or 'last_call'.
create function private.latest_afresh(fact text, people uuid[])
returns table (id uuid, value text)
language sql
stable
as $$
  select distinct on (1) coalesce(person_id, record_id), value
  from (
    select id, record_id, support::text, stated_at from private.stated_support where fact = 'support'
    union all
    select id, record_id, result, called_at from private.standing_calls where fact = 'last_call'
  ) as word (id, record_id, value, said_at)
  left join private.links using (record_id)
  where people is null or record_id = any (people)
  order by 1, said_at desc, word.id;
$$;

create function private.census_afresh(people uuid[])
returns setof private.census
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
begin
  return query
  select
    id, coalesce(precinct_id, private.no_id()), door_id, birth_year, support.value::smallint, party, sex, ballot,
    private.phone_key(phone) collate "C", named.last_name, named.first_name, last_call.value
  from private.listable_people
  left join (
    select * from private.sorting_names where people is null or id = any (people)
  ) as named using (id)
  left join private.latest_afresh('support', people) as support using (id)
  left join private.latest_afresh('last_call', people) as last_call using (id)
  where people is null or id = any (people);
end;
$$;

-- Of these rows or, given null, of the stored ones.
create function private.census_sums_of(people private.census[])
returns setof private.census_sums
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
begin
  return query
  with person as (
    select * from unnest(people) union all select * from private.census where people is null
  ), shared as (
    select 'doors' as fact, array[precinct_id] as precincts from person where door_id is not null group by door_id, precinct_id
    union all
    select 'phones', array_agg(distinct precinct_id order by precinct_id) from person where phone is not null group by phone
  )
  select precinct_id, count(*)::integer, fact collate "C", coalesce(value, 'none') collate "C"
  from person, lateral (values
    ('precinct', nullif(precinct_id, private.no_id())::text), ('birth_year', birth_year::text),
    ('support', support::text), ('party', party), ('sex', sex), ('ballot', ballot)
  ) as facts (fact, value)
  group by 1, 3, 4
  union all
  select unnest(precincts), count(*)::integer, fact, md5(precincts::text) from shared group by fact, precincts;
end;
$$;

-- What the sums gain and lose when the stored rows of `changed` give way to `fresh`.
create function private.census_sum_changes(changed uuid[], fresh private.census[])
returns setof private.census_sums
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  stale constant private.census[] := array(select stored from private.census as stored where id = any (changed));
  -- Those who share a door or a number with them. All else that these add cancels out.
  others constant private.census[] := array(
    select stored from private.census as stored where door_id = any (array(select door_id from unnest(stale || fresh)))
    union
    select stored from private.census as stored where phone = any (array(select phone from unnest(stale || fresh)))
    except
    select stored from unnest(stale) as stored
  );
begin
  return query
  select precinct_id, sum(amount * sign)::integer, fact, value
  from (values (-1, stale), (1, fresh)) as sides (sign, people), private.census_sums_of(people || others)
  group by 1, 3, 4
  having sum(amount * sign) <> 0;
end;
$$;

-- Which of these persons' rows have changed, and the rows of those who still have one.
create function private.census_changes(people uuid[], out changed uuid[], out fresh private.census[])
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
begin
  changed := '{}';
  fresh := '{}';
  if people = '{}' then
    return;
  end if;
  select coalesce(array_agg(id), '{}'), coalesce(array_agg(made) filter (where made is distinct from null), '{}')
  into changed, fresh
  from (select id, stored from private.census as stored where id = any (people)) as before
  full join (select id, made from private.census_afresh(people) as made) as after using (id)
  where stored is distinct from made;
end;
$$;

create function private.fold_census(marks private.work_marks[])
returns void
language plpgsql
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  changes constant record := private.census_changes(private.people_marked(marks));
  emptied tid[];
begin
  if changes.changed = '{}' then
    return;
  end if;
  with summed as (
    insert into private.census_sums as kept
    select * from private.census_sum_changes(changes.changed, changes.fresh)
    on conflict (fact, precinct_id, value) do update set amount = kept.amount + excluded.amount
    returning ctid, amount
  )
  select array_agg(ctid) into emptied from summed where amount = 0;
  delete from private.census_sums where ctid = any (emptied);

  delete from private.census where id = any (changes.changed);
  insert into private.census select * from unnest(changes.fresh);
end;
$$;

-- Part of private.rebuild_tallies, which holds the lock and clears the marks.
create function private.rebuild_census()
returns void
language plpgsql
set search_path = ''
as $$
begin
  delete from private.census where true;
  delete from private.census_sums where true;
  insert into private.census select * from private.census_afresh(null) order by id;
  analyze private.census;
  insert into private.census_sums select * from private.census_sums_of(null) order by fact, precinct_id;
  analyze private.census_sums;
end;
$$;
