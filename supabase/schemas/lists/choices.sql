-- What the builder offers to choose from: ListChoices in src/domain/lists/choices.ts.

create index on public.supporter_contacts (supporter_id) where is_personal;

-- All that can be known without reading the voter list.
create function public.get_list_choices()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  own_counties text[] := private.require_counties('lists.manage');
  ground uuid[] := private.precincts_in(own_counties);
begin
  return private.figure_choices(own_counties) || jsonb_build_object(
    'has_voters', exists (
      select
      from private.doors as door
      where (ground is null or precinct_id = any (ground))
        and exists (select from private.voters where door_id = door.id and left_at is null offset 0)
    ),
    'counties', coalesce(own_counties, array(
      select distinct on (lower(county)) county
      from (
        select county, 1 as rank from public.precincts
        union
        select initcap(county), 2 from private.precinct_labels where precinct_id is null and county <> ''
      ) as named
      order by lower(county), rank
    )),
    'precincts', array(
      select jsonb_build_object(
        'id', id, 'pctid_txt', pctid_txt, 'name', name, 'county', county,
        'has_doors', exists (select from private.doors where precinct_id = precinct.id offset 0)
      )
      from public.precincts as precinct
      where private.is_on_ground(id, ground)
    ),
    'elections', array(
      select distinct on (day) jsonb_build_object('kind', kind, 'day', day)
      from private.elections
      order by day desc, array_position(array['general', 'primary'], kind)
    ),
    'tags', public.list_tags(),
    -- A question is known by its wording, in whichever script it was asked.
    'questions', array(
      select jsonb_build_object('text', text, 'choices', jsonb_agg(choice order by newest desc, place))
      from (
        select asked ->> 'text' as text, choice, max(created_at) as newest, min(place) as place
        from private.scripts, jsonb_array_elements(questions) as asked,
          jsonb_array_elements_text(asked -> 'choices') with ordinality as offered (choice, place)
        group by 1, 2
      ) as answer
      group by text
      order by max(newest) desc, text
    ),
    'events', array(
      select jsonb_build_object('id', id, 'name', coalesce(title, event_type || ' - ' || location), 'day', starts_on)
      from public.events
      left join private.event_details on event_id = id
      where visibility <> 'draft' and private.is_on_ground(precinct_id, ground)
      order by starts_on desc, id
    ),
    'imports', array(
      select jsonb_build_object('id', id, 'name', file_name, 'day', private.campaign_day(created_at))
      from private.people_imports as import
      where ground is null and exists (select from private.imported_people where import_id = import.id offset 0)
      order by created_at desc, id
    ),
    'banks', array(
      select jsonb_build_object('id', id, 'name', name)
      from private.phone_banks
      where private.is_seen_from(counties, own_counties)
      order by created_at desc, id
    ),
    'members', array(
      select jsonb_build_object('id', id, 'name', coalesce(name, email, 'A member with no name'))
      from private.records as member
      where kind = 'account'
        and exists (select from public.supporter_contacts where supporter_id = member.id and is_personal offset 0)
        and case
          when ground is null then true
          -- Only a link can put their home elsewhere than their account does.
          when exists (select from private.links where record_id = member.id offset 0)
            then private.home_precinct(member.id) = any (ground)
          else precinct_id = any (ground)
        end
      order by name, id
    )
  );
end;
$$;

-- What the voter list holds in one field, the commonest 1,000 first. It reads the whole list, so the builder asks
-- only when a condition needs it. The field 'column' is one that staff kept of any import, and 'columns' names them.
create function public.get_voter_values(field text, column_name text default null)
returns text[]
language plpgsql
stable
security definer
set search_path = ''
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('lists.manage');
  doors constant text := 'private.doors where $2 is null or precinct_id = any ($2)';
  voters constant text := 'private.voters where left_at is null'
    || case when ground is null then '' else format(' and door_id in (select id from %s)', doors) end;
  -- An imported row is in no precinct, unless it is linked to someone who is.
  imported constant text := 'private.imported_people' || case when ground is null then '' else '
    join private.links on record_id = id
    where person_id in (select id from private.listable_people where precinct_id = any ($2))' end;
  kept constant text := format(
    '(select extras from %s and extras is not null union all select extras from %s) as kept', voters, imported
  );
  source text := case
    when field = 'town' then 'select city from ' || doors
    when field = 'zip' then 'select left(zip_code, 5) from ' || doors
    when field in ('congressional', 'state_senate', 'state_house') then
      format('select %I from %s', field, voters)
    when field = 'columns' then 'select jsonb_object_keys(extras) from ' || kept
    when field = 'column' then 'select extras ->> $1 from ' || kept
  end;
  spellings text[];
begin
  if source is null then
    raise sqlstate 'PT400' using message = format('The voter list has no field “%s”.', left(field, 60));
  end if;
  execute format(
    $sql$
    select array(
      select value from (%s) as held (value) where value <> '' group by value order by count(*) desc, value limit 1000
    )
    $sql$,
    source
  ) into spellings using column_name, ground;
  return spellings;
end;
$$;

grant execute on function public.get_list_choices, public.get_voter_values to authenticated;
