-- Which work a report is about. Scope in src/domain/report/report.ts is what callers give.

-- Null is any. `stop` is the day after the last.
create type private.report_scope as (
  first date, stop date, counties text[], precincts uuid[], volunteers uuid[], sources uuid[], scripts uuid[]
);

-- The list and the script that each source and script of private.work stands for today.
create view private.work_sources (id, list_id, named_script_id) with (security_invoker) as
select id, coalesce(list_id, private.no_id()), coalesce(named_script_id, (select private.default_script()), private.no_id())
from (
  select id, list_id, named_script_id from private.rounds
  union all
  select id, list_id, named_script_id from private.phone_banks
) as source
union all
select id, null, named_id from private.scripts
union all
select private.no_id(), private.no_id(), private.no_id();

create function private.scope_id(scope jsonb, key text)
returns uuid
language plpgsql
immutable
set search_path = ''
as $$
begin
  if scope ->> key = 'none' then
    return private.no_id();
  elsif scope ? key and not private.has_shape(scope -> key, '"id"') then
    raise sqlstate 'PT400' using message = format('“%s” takes an id, or “none”.', key);
  end if;
  return scope ->> key;
end;
$$;

-- What lies outside the ground is as empty as what does not exist.
create function private.checked_scope(given jsonb, ground uuid[])
returns private.report_scope
language plpgsql
stable
set search_path = ''
as $$
declare
  shape constant jsonb := '{
    "from?": "day", "to?": "day", "county?": "text", "precinct_id?": "text", "organizer_id?": "text",
    "volunteer_id?": "text", "list_id?": "text", "script_id?": "text"
  }';
  asked constant jsonb := jsonb_strip_nulls(coalesce(given, '{}'));
  precinct uuid := private.scope_id(asked, 'precinct_id');
  organizer constant uuid := private.scope_id(asked, 'organizer_id');
  list constant uuid := private.scope_id(asked, 'list_id');
  script constant uuid := private.scope_id(asked, 'script_id');
  scope private.report_scope;
begin
  if not private.has_shape(asked, shape) then
    raise sqlstate 'PT400' using message = format('A scope has the shape %s.', shape);
  end if;
  scope.first := coalesce(asked ->> 'from', '-infinity');
  scope.stop := coalesce(asked ->> 'to', 'infinity')::date + 1;
  if scope.first >= scope.stop then
    raise sqlstate 'PT400' using message = 'The last day cannot come before the first.';
  end if;

  -- A saved list may name a precinct that a new map has replaced.
  precinct := coalesce(private.current_precinct(precinct), precinct);
  if ground is not null or asked ?| '{county, precinct_id, organizer_id}' then
    scope.counties := array(
      select distinct county
      from (select id, county from public.precincts union all select private.no_id(), '') as place
      where private.is_on_ground(id, ground)
        and coalesce(id = precinct, true)
        and coalesce(asked ->> 'county' = coalesce(nullif(county, ''), 'none'), true)
        and case
          when organizer is null then true
          when organizer = private.no_id() then county not in (select unnest(counties) from private.organizers)
          else county in (select unnest(counties) from private.organizers where user_id = organizer)
        end
    );
  end if;
  scope.precincts := case
    when precinct is not null then array(select precinct where private.is_on_ground(precinct, ground))
    when exists (select from public.precincts where county = any (scope.counties) and id <> all (ground)) then ground
  end;
  scope.volunteers := nullif(array[private.scope_id(asked, 'volunteer_id')], '{null}');
  if list is not null then
    scope.sources := array(select id from private.work_sources where list_id = list);
  end if;
  if script is not null then
    scope.scripts := array(select id from private.work_sources where named_script_id = script);
  end if;
  return scope;
end;
$$;

-- Whatever its day.
create function private.is_in_scope(
  scope private.report_scope, county text, precinct uuid, volunteer uuid, source uuid, script uuid
)
returns boolean
language sql
immutable
parallel safe
as $$
  select (scope.counties is null or county = any (scope.counties))
    and (scope.precincts is null or precinct = any (scope.precincts))
    and (scope.volunteers is null or volunteer = any (scope.volunteers))
    and (scope.sources is null or source = any (scope.sources))
    and (scope.scripts is null or script = any (scope.scripts));
$$;
