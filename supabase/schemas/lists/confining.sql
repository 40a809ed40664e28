-- How a filter keeps to counties. Null counties stand for the whole campaign.
--
-- A list with counties holds nobody outside them wherever it is named, with no help from its reader. For the rest:
--
--   A filter or a list that a caller sends      private.asked_filter(filter, private.require_counties('…'))
--   A list's id that is to be stored or used    private.list_seen_from(id, private.require_counties('…'))
--   A bank or the like, with its own counties   private.confined(jsonb_build_object('in_list', id), its counties)
--
-- Give either filter to list_members, list_step, targets_at or checked_filter, whole: not as a part of another.

-- Only private.checked_filter opens this, and only at the top, so no part of `filter` can undo it.
create function private.confined(filter jsonb, counties text[])
returns jsonb
language sql
stable
return jsonb_build_object('confined', filter, 'counties', counties);

create function private.precincts_in(counties text[])
returns uuid[]
language sql
stable
return case when counties is not null then array(select id from public.precincts where county = any (counties)) end;

-- For a node that has been checked.
create function private.kept_to(node jsonb, counties text[])
returns jsonb
language sql
stable
return case
  when counties is null then node
  else jsonb_build_object('all', array[jsonb_build_object('precinct', private.precincts_in(counties)), node])
end;

-- Someone with `counties` sees what is the campaign's, and what was made for any of them.
create function private.is_seen_from(made_for text[], counties text[])
returns boolean
language sql
immutable
parallel safe
return coalesce(made_for && counties, true);

-- They change only what was made for none but those.
create function private.is_within(made_for text[], counties text[])
returns boolean
language sql
immutable
parallel safe
return counties is null or coalesce(made_for <@ counties, false);

-- Of `among`, or of all. A round's own list is seen where the round is.
create function private.lists_seen_from(counties text[], among uuid[] default null)
returns setof private.lists
language plpgsql
stable
set search_path = ''
as $$
declare
  ground uuid[] := private.precincts_in(lists_seen_from.counties);
begin
  return query
  select list.*
  from private.lists as list
  left join private.rounds as round on ground is not null and private.own_list_id(round.id) = list.id
  where (among is null or list.id = any (among))
    and private.is_seen_from(list.counties, lists_seen_from.counties)
    and (round.id is null or coalesce(private.precincts_of_round(round) && ground, true));
end;
$$;

create function private.list_seen_from(list_id uuid, counties text[])
returns private.lists
language plpgsql
stable
set search_path = ''
as $$
declare
  list private.lists;
begin
  select * into list from private.lists_seen_from(counties, array[list_id]);
  if not found then
    raise sqlstate 'PT404' using message = 'This list has been deleted.';
  end if;
  return list;
end;
$$;

create function private.names_unseen_list(filter jsonb, counties text[])
returns boolean
language plpgsql
stable
set search_path = ''
as $$
declare
  named uuid[] := array(
    select distinct (id #>> '{}')::uuid
    from jsonb_path_query(filter, 'lax $.**.in_list') as id
    where private.has_shape(id, '"id"')
  );
begin
  return cardinality(named) > 0 and cardinality(named) > (select count(*) from private.lists_seen_from(counties, named));
end;
$$;

-- Another county's list answers as one that does not exist.
create function private.asked_filter(filter jsonb, counties text[])
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  if counties is not null and private.names_unseen_list(filter, counties) then
    raise sqlstate 'PT404' using message = 'This filter names a list that has been deleted.';
  end if;
  return private.confined(filter, counties);
end;
$$;

-- As private.require_counties, for what the command may do too.
create function private.counties_of_caller(permission text)
returns text[]
language plpgsql
stable
set search_path = ''
as $$
begin
  if current_setting('role') = 'service_role' then
    return null;
  end if;
  return private.require_counties(permission);
end;
$$;
