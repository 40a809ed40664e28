-- A person has every tag that is on any of their records. Id files add them too: see voters/marks.sql.

create function private.tags_of(record uuid)
returns table (tag text)
language sql
stable
rows 2
begin atomic
  select tag from private.tags where record_id = any (array(select id from private.records_with(record)));
end;

create function private.checked_tag(tag text)
returns text
language plpgsql
immutable
set search_path = ''
as $$
begin
  if tag is null or private.is_blank(tag) or char_length(tag) > 40 then
    raise sqlstate 'PT400' using message = 'A tag has from 1 to 40 characters.';
  end if;
  return lower(btrim(tag));
end;
$$;

create function public.add_tag(record_id uuid, tag text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid := private.record_to_write_on(record_id);
begin
  insert into private.tags (record_id, tag)
  values (person, private.checked_tag(tag))
  on conflict on constraint tags_pkey do update set is_from_file = false;
end;
$$;

create function public.remove_tag(record_id uuid, tag text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  members uuid[] := private.linked_records(private.record_to_write_on(record_id));
  unwanted text := lower(btrim(tag));
begin
  -- A restore keeps only what staff did by hand, which this now is.
  update private.tags as held set is_from_file = false where held.record_id = any (members) and held.tag = unwanted;
  delete from private.tags as held where held.record_id = any (members) and held.tag = unwanted;
end;
$$;

-- It steps through the index, since one tag can be on every voter.
create function private.tags_in_use()
returns setof text
language sql
stable
as $$
  with recursive used (name) as (
    select min(tag) from private.tags
    union all
    select (select min(tag) from private.tags where tag > name) from used where name is not null
  )
  select name from used where name is not null;
$$;

-- A tag's first holders settle most: one of them lives there, or there are no more. Only the rest take a pass over the ground.
create function private.tags_on(ground uuid[])
returns setof text
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  sample constant integer := 200;
  present text[];
  unsettled text[];
begin
  with holder as (
    select name, record_id
    from private.tags_in_use() as name,
      lateral (select record_id from private.tags where tag = name limit sample) as held
  ), tried as (
    select name, count(*) as holders,
      bool_or(record_id in (select private.those_on_ground(array(select distinct record_id from holder), ground))) as is_present
    from holder
    group by name
  )
  select array_agg(name) filter (where is_present), array_agg(name) filter (where not is_present and holders = sample)
  into present, unsettled
  from tried;

  return query select unnest(present);
  if unsettled is not null then
    return query
    select distinct held.tag
    from private.people_on(ground) as person
    left join private.links on person_id = person
    join private.tags as held on held.record_id = coalesce(links.record_id, person)
    where held.tag = any (unsettled);
  end if;
end;
$$;

-- The tags in use on the caller's ground.
create function public.list_tags()
returns text[]
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.read');
begin
  if ground is null then
    return array(select name from private.tags_in_use() as name limit 500);
  end if;
  return array(select name from private.tags_on(ground) as name order by name limit 500);
end;
$$;

grant execute on function public.add_tag, public.remove_tag, public.list_tags to authenticated;
