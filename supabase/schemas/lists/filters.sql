-- The one place where a filter becomes SQL. A filter is a tree of `all`, `any` and `not` over the leaves of
-- leaves.sql. No value enters the SQL's text: the query takes the checked filter as $1, and reads each from there.

-- A shape is a list of one shape, an object of shapes whose optional keys end in "?", one of the kinds below, or
-- the words that are allowed, joined by "|".
create function private.has_shape(value jsonb, shape jsonb)
returns boolean
language plpgsql
immutable
set search_path = ''
as $$
declare
  kind text := shape #>> '{}';
  written text := value #>> '{}';
begin
  if jsonb_typeof(shape) in ('array', 'object') and jsonb_typeof(value) is distinct from jsonb_typeof(shape) then
    return false;
  elsif jsonb_typeof(shape) = 'array' then
    return not exists (select from jsonb_array_elements(value) as item where not private.has_shape(item, shape -> 0));
  elsif jsonb_typeof(shape) = 'object' then
    return value - array(select rtrim(jsonb_object_keys(shape), '?')) = '{}' and not exists (
      select
      from jsonb_each(shape) as part (key, wanted), rtrim(key, '?') as name
      where (value ? name or key = name) and not private.has_shape(value -> name, wanted)
    );
  elsif kind = 'outline' then
    return private.has_shape(value, '[["number"]]') and value -> 2 is not null
      and not jsonb_path_exists(value, 'strict $[*] ? (@.size() != 2)', silent => true);
  elsif jsonb_typeof(value) is distinct from (case when kind in ('number', 'whole') then 'number' else 'string' end) then
    return false;
  end if;

  return case kind
    when 'text' then true
    when 'number' then written ~ '^-?[0-9]{1,15}([.][0-9]{1,30})?$'
    when 'whole' then written ~ '^[0-9]{1,4}$'
    when 'id' then written ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
    when 'day' then written ~ '^[12][0-9]{3}-(0[1-9]|1[0-2])-[0-3][0-9]$'
      and to_char(to_date(left(written, 7), 'YYYY-MM') + right(written, 2)::integer - 1, 'YYYY-MM-DD') = written
    else written = any (string_to_array(kind, '|'))
  end;
end;
$$;

-- Gives the node with its leaves settled and each live list replaced by its filter, and how many parts are left.
create function private.check_node(inout node jsonb, inout parts_left integer, within_lists uuid[])
language plpgsql
stable
set search_path = ''
as $$
declare
  key text;
  value jsonb;
  child jsonb;
  children jsonb := '[]';
  wanted jsonb;
  list private.lists;
begin
  parts_left := parts_left - 1;
  if parts_left < 0 then
    raise sqlstate 'PT413' using message = 'A filter has at most 100 parts, with those of the lists that it names.';
  elsif jsonb_typeof(node) is distinct from 'object' then
    raise sqlstate 'PT400' using message = 'Each part of a filter is an object with one key.';
  elsif (select count(*) from jsonb_object_keys(node)) <> 1 then
    raise sqlstate 'PT400' using message = 'Each part of a filter is an object with one key. Join several with “all”.';
  end if;
  select * into key, value from jsonb_each(node);

  if key = 'not' then
    select * into child, parts_left from private.check_node(value, parts_left, within_lists);
    node := jsonb_build_object(key, child);
    return;
  elsif key in ('all', 'any') then
    if jsonb_typeof(value) <> 'array' then
      raise sqlstate 'PT400' using message = format('“%s” takes a list of filters.', key);
    end if;
    for child in select jsonb_array_elements(value) loop
      select * into child, parts_left from private.check_node(child, parts_left, within_lists);
      children := children || jsonb_build_array(child);
    end loop;
    node := jsonb_build_object(key, children);
    return;
  end if;

  wanted := (select shape from private.leaves() where name = key);
  if wanted is null then
    raise sqlstate 'PT400' using message = format('A list cannot be filtered by “%s”.', left(key, 60));
  elsif not private.has_shape(value, wanted) then
    raise sqlstate 'PT400' using message = format('“%s” takes a value of the shape %s.', key, wanted);
  elsif key <> 'in_list' then
    node := private.settled_leaf(key, value);
    return;
  end if;

  select * into list from private.lists where id = (value #>> '{}')::uuid;
  if not found then
    raise sqlstate 'PT404' using message = 'This filter names a list that has been deleted.';
  elsif list.id = any (within_lists) then
    raise sqlstate 'PT400' using message = format('“%s” would be a part of itself.', list.name);
  elsif list.frozen_at is null then
    select * into node, parts_left from private.check_node(list.filter, parts_left, within_lists || list.id);
  else
    node := jsonb_build_object(key, jsonb_build_object('id', list.id, 'edition', list.edition));
  end if;
  node := private.kept_to(node, list.counties);
end;
$$;

-- What a compiled query takes as $1. Name the list that the filter is for, if any, so that a circle is refused.
-- One from private.confined passes nobody outside its counties, whatever its parts say.
create function private.checked_filter(filter jsonb, for_list uuid default null)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  counties text[];
begin
  if jsonb_typeof(filter) = 'object' and filter ? 'confined' then
    counties := case when filter -> 'counties' <> 'null' then private.texts(filter -> 'counties') end;
    filter := filter -> 'confined';
  end if;
  if octet_length(filter::text) > 100000 then
    raise sqlstate 'PT413' using message = 'A filter has at most 100,000 characters.';
  end if;
  return private.kept_to((private.check_node(filter, 100, array_remove(array[for_list], null))).node, counties);
end;
$$;

-- SQL about `person`, for the node that `path` leads to in a checked filter. It is quicker for a few people
-- if `records` is SQL for an array of all their records' ids.
create function private.condition_of(checked jsonb, path text[] default '{}', records text default 'null::uuid[]')
returns text
language plpgsql
stable
set search_path = ''
as $$
declare
  key text := jsonb_object_keys(checked #> path);
begin
  if key = 'not' then
    -- What is not known of someone is not true of them.
    return format('(%s is not true)', private.condition_of(checked, path || key, records));
  elsif key = 'all' then
    return format('(%s)', array_to_string('{true}' || private.conditions_of(checked, path || key, records), ' and '));
  elsif key = 'any' then
    return format('(%s)', array_to_string('{false}' || private.conditions_of(checked, path || key, records), ' or '));
  elsif key = 'enough' then
    return format(
      '(($1 #> %L::text[])::integer <= 0 %s)',
      path || array[key, 'at_least'],
      (
        select string_agg(format('+ (%s is true)::integer', condition), ' ')
        from unnest(private.conditions_of(checked, path || array[key, 'of'], records)) as condition
      )
    );
  end if;
  return (
    select '(' || replace(replace(condition, 'RECORDS', records), 'VALUE', format('($1 #> %L::text[])', path || key)) || ')'
    from private.leaves()
    where name = key
  );
end;
$$;

create function private.conditions_of(checked jsonb, path text[], records text)
returns text[]
language sql
stable
return array(
  select private.condition_of(checked, path || place::text, records)
  from generate_series(0, jsonb_array_length(checked #> path) - 1) as place
  order by place
);

-- A query for the rows of private.listable_people that pass. Run it `using` the checked filter.
create function private.list_query(checked jsonb, records text default 'null::uuid[]')
returns text
language plpgsql
stable
set search_path = ''
as $$
declare
  condition constant text := private.condition_of(checked, records => records);
begin
  return format('select * from %s as person where %s', private.people_for(condition), condition);
end;
$$;

-- For a saved list, the filter is {"in_list": its id}. The caller has asked for the permission, and has
-- confined the filter: see confining.sql.
create function private.list_members(filter jsonb)
returns table (id uuid, voter_id uuid, door_id uuid, precinct_id uuid)
language plpgsql
stable
set search_path = ''
set jit = off
set work_mem = '64MB'
as $$
declare
  checked jsonb := private.checked_filter(filter);
begin
  return query execute format(
    'select id, voter_id, door_id, precinct_id from (%s) as member', private.list_query(checked)
  ) using checked;
end;
$$;

-- As list_members, and quicker for leaving out where they live.
create function private.list_ids(filter jsonb)
returns uuid[]
language plpgsql
stable
set search_path = ''
set jit = off
set work_mem = '64MB'
as $$
declare
  checked jsonb := private.checked_filter(filter);
  ids uuid[];
begin
  execute format('select array(select id from (%s) as member)', private.list_query(checked)) into ids using checked;
  return ids;
end;
$$;
