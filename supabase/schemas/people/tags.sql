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

-- The tags in use on the caller's ground. For staff it steps through the index, since one tag can be on every voter.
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
  if ground is not null then
    return array(
      select distinct held.tag
      from private.people_on(ground) as person
      left join private.links on person_id = person
      join private.tags as held on held.record_id = coalesce(links.record_id, person)
      order by 1
      limit 500
    );
  end if;
  return array(
    with recursive used (name) as (
      select min(tag) from private.tags
      union all
      select (select min(tag) from private.tags where tag > name) from used where name is not null
    )
    select name from used where name is not null limit 500
  );
end;
$$;

grant execute on function public.add_tag, public.remove_tag, public.list_tags to authenticated;
