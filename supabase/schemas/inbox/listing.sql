-- Searching, filtering and exporting the inbox.

-- The planner folds this into a query over the whole inbox, where a call for each would cost three times as much.
create function private.follow_up_gist(item uuid)
returns table (gist jsonb)
language sql
stable
rows 1
as $$
  select jsonb_build_object('note', string_agg(words, ' '), 'precinct_id', min(precinct_id::text))
  from (
    select
      concat_ws(' ', private.address_of(door), note, private.name_as_filed(voter), private.phone_key(phone)),
      precinct_id
    from private.follow_up_reports
    join private.visits as visit on visit.id = visit_id
    join private.doors as door on door.id = visit.door_id
    left join private.people_of(visit) as voter on true
    where follow_up_id = item
    union all
    select
      concat_ws(' ', name, coalesce(private.address_of(door), address), note, number),
      coalesce(door.precinct_id, asker.precinct_id)
    from private.follow_up_calls
    join private.calls as call on call.id = call_id
    left join lateral (select * from private.records where id = private.asker_on(call) limit 1) as asker on true
    left join lateral (select private.door_of_call(call) as id offset 0) as home on true
    left join private.doors as door on door.id = home.id
    where follow_up_id = item
  ) as report (words, precinct_id);
$$;

-- Enough of an item's `fields` to search it and place it, for the forms whose whole are slow to work out. Else null.
create function private.inbox_gist(form text, item uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
begin
  case form
  when 'volunteer_requests' then
    return (
      select to_jsonb(sent) || jsonb_build_object('precinct_id', case
        when errand.longitude is null then (select precinct_id from private.doors where id = door_id)
        else (select id from public.locate_precinct(errand.longitude, errand.latitude))
      end)
      from public.volunteer_requests as sent
      left join private.errands as errand on errand.id = errand_id
      where sent.id = item
    );
  when 'rejected_ballots' then
    return (
      select jsonb_build_object(
        'name', private.name_as_filed(voter), 'phone', phone, 'address', private.address_of(door), 'precinct_id', precinct_id
      )
      from private.rejected_ballots as rejected
      join private.voters as voter on voter.id = voter_id
      join private.doors as door on door.id = door_id
      where rejected.id = item
    );
  when 'door_follow_ups' then
    return (select gist from private.follow_up_gist(item));
  else
    return null;
  end case;
end;
$$;

-- What a search reads of an item: all that people typed, and none of the campaign's own wording.
create function private.inbox_text(fields jsonb)
returns text
language plpgsql
stable
set search_path = ''
as $$
begin
  return private.fold(concat_ws(
    ' ',
    fields ->> 'name', fields ->> 'first_name', fields ->> 'last_name', fields ->> 'organization', fields ->> 'email',
    private.address_key(coalesce(fields ->> 'phone', fields ->> 'number')),
    fields ->> 'address', fields ->> 'street_address', fields ->> 'city', fields ->> 'zip_code',
    fields ->> 'subject', fields ->> 'message', fields ->> 'note', fields ->> 'issue_title',
    jsonb_path_query_array(fields -> 'people', '$.name')
  ));
end;
$$;

-- An empty filter lets all through. `of_status` may also be 'waiting', `of_owner` is a staff member's id or
-- 'nobody', and `of_county` is a name or 'none'.
create function private.inbox_matching(
  of_kind text, of_status text, of_owner text, of_county text, patterns text[], ground uuid[]
)
returns table (form text, id uuid, created_at timestamptz, is_urgent boolean)
language sql
stable
as $$
  select form, id, created_at, form = 'rejected_ballots' and is_waiting
  -- Put in order first, so that a page places no more items than it takes to fill it.
  from (select * from private.inbox order by created_at desc, id desc) as item
  where coalesce(of_kind, '') in ('', kind)
    and (coalesce(of_status, '') in ('', status) or of_status = 'waiting' and is_waiting)
    and (coalesce(of_owner, '') = '' or case
      when of_owner in ('nobody', owner_id::text)
        then (private.standing_owner(owner_id, form, id, status) is null) = (of_owner = 'nobody')
    end)
    and (ground is null or coalesce(
      (select is_on from private.plainly_on(form, item.id, ground)),
      private.is_item_on(form, id, ground)
    ))
    -- Apart from the next, since a condition that had both `fields` and a subquery would work out every item's.
    and (
      patterns = '{}' or form in ('replies', 'door_follow_ups')
      or private.inbox_text(coalesce(private.inbox_gist(form, id), fields)) like all (patterns)
    )
    and (patterns = '{}' or form not in ('replies', 'door_follow_ups') or private.inbox_text(case form
      when 'replies' then (select private.conversation_gists()) -> id::text
      else (select gist from private.follow_up_gist(item.id))
    end) like all (patterns))
    -- To an organizer, an item that is from none of their counties is from none.
    and (coalesce(of_county, '') = '' or (of_county <> 'none') = (
      array(select distinct county from public.precincts where of_county in ('none', county) and private.is_on_ground(id, ground))
      && coalesce(
        (select array[county] from private.settled_precinct(form, item.id) join public.precincts on id = precinct_id),
        case form
          when 'replies' then private.inbox_counties(id, (select private.conversation_gists()) -> id::text)
          else private.item_counties(form, id)
        end
      )
    ));
$$;

create function private.inbox_item(item_form text, item_id uuid, ground uuid[])
returns table (
  form text, kind text, id uuid, created_at timestamptz, status text, owner_id uuid, owner_name text,
  is_waiting boolean, fields jsonb, standings jsonb, counties text[]
)
language sql
stable
rows 1
as $$
  select
    form, kind, item.id, item.created_at, status, owner.user_id, private.shown_name(owner), is_waiting,
    jsonb_strip_nulls(private.fields_on(form, item.id, fields, ground)),
    private.standings_of(fields ->> 'email', coalesce(fields ->> 'phone', fields ->> 'number')),
    private.counties_on(private.item_counties(form, item.id), ground)
  from (select * from private.inbox where (form, id) = (item_form, item_id) limit 1) as item
  left join public.profiles as owner on owner.user_id = (select private.standing_owner(owner_id, form, item.id, status));
$$;

-- Urgent items first, and then the newest.
create function public.list_inbox(
  of_kind text default '',
  of_status text default '',
  of_owner text default '',
  skip integer default 0,
  take integer default 25,
  of_county text default '',
  search text default ''
)
returns table (
  form text, kind text, id uuid, created_at timestamptz, status text, owner_id uuid, owner_name text,
  is_waiting boolean, fields jsonb, standings jsonb, counties text[]
)
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
  first_row constant bigint := greatest(skip, 0);
  row_count constant integer := least(greatest(take, 1), 100);
  patterns text[];
begin
  patterns := private.word_patterns(search);
  -- The page is chosen first, so that only its rows are turned into JSON.
  return query
  select item.*
  from (
    select *
    -- Two parts, so that each can be read in the order of its indexes.
    from (
      (
        select *
        from private.inbox_matching(of_kind, of_status, of_owner, of_county, patterns, ground) as urgent
        where is_urgent
        order by urgent.created_at desc, urgent.id desc
        limit first_row + row_count
      )
      union all
      (
        select *
        from private.inbox_matching(of_kind, of_status, of_owner, of_county, patterns, ground) as other
        where not is_urgent
        order by other.created_at desc, other.id desc
        limit first_row + row_count
      )
    ) as listed
    order by is_urgent desc, listed.created_at desc, listed.id desc
    offset first_row
    limit row_count
  ) as page,
    private.inbox_item(page.form, page.id, ground) as item
  order by is_urgent desc, item.created_at desc, item.id desc;
end;
$$;

-- Gives {rows, next, total}, newest first, and is paged and logged as export_contacts is.
create function public.export_inbox(
  of_kind text default '',
  of_status text default '',
  of_owner text default '',
  of_county text default '',
  search text default '',
  after jsonb default null,
  take integer default 500
)
returns jsonb
language plpgsql
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
  patterns text[];
  total integer;
  page jsonb;
begin
  perform private.require_ground('people.export');
  if (take between 1 and 1000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 1,000 items.';
  end if;
  patterns := private.word_patterns(search);

  -- The first page counts them all, in the same pass.
  with matching as materialized (
    select *
    from private.inbox_matching(of_kind, of_status, of_owner, of_county, patterns, ground)
    where after is null or (created_at, id) < ((after ->> 'created_at')::timestamptz, (after ->> 'id')::uuid)
    order by created_at desc, id desc
    limit case when after is not null then take end
  )
  select
    (select count(*) from matching having after is null),
    coalesce(jsonb_agg(item order by item.created_at desc, item.id desc), '[]')
  into total, page
  from (select * from matching order by created_at desc, id desc limit take) as listed,
    private.inbox_item(listed.form, listed.id, ground) as item;

  if after is null then
    insert into public.audit_log (action, details) values ('inbox_exported', jsonb_build_object('items', total));
  end if;

  return jsonb_build_object('rows', page, 'total', total, 'next', case
    when jsonb_array_length(page) = take
      then jsonb_build_object('created_at', page -> -1 -> 'created_at', 'id', page -> -1 -> 'id')
  end);
end;
$$;

grant execute on function public.list_inbox, public.export_inbox to authenticated;
