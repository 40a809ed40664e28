-- Starts the export of a list, and gives its pages. export-tables.sql has what it keeps meanwhile.

-- Runs the filter, and gives how many parts of `step` people it made.
create function private.note_export_parts(export uuid, filter jsonb, layout text, step integer)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  people constant uuid[] := case
    when layout = 'voters' then array(select id from private.list_members(filter) where voter_id is not null)
    else private.list_ids(filter)
  end;
begin
  if layout = 'labels' and cardinality(people) > 6000 then
    raise sqlstate 'PT413' using message = format(
      'Labels are for a list of up to 6,000 people, and this one has %s. Narrow it, or export it for a mail house.',
      to_char(cardinality(people), 'FM999,999,999')
    );
  end if;
  insert into private.list_export_parts (export_id, part, people)
  select export, place / step, array_agg(person)
  from (select person, row_number() over () - 1 as place from unnest(people) as person) as member
  group by 2;
  return (cardinality(people) + step - 1) / step;
end;
$$;

-- Surveys one more part, and says whether there was one.
create function private.survey_export_part(export uuid, is_for_mail boolean)
returns boolean
language plpgsql
set search_path = ''
as $$
declare
  waiting private.list_export_parts;
  survey private.export_survey;
begin
  select * into waiting from private.list_export_parts where export_id = export and findings is null limit 1;
  if not found then
    return false;
  end if;
  survey := case when is_for_mail then private.survey_households(waiting.people) else private.survey_people(waiting.people) end;
  update private.list_export_parts
  set (people, sort_keys, findings) = (survey.people, survey.sort_keys, survey.findings)
  where (export_id, part) = (export, waiting.part);
  return true;
end;
$$;

-- `layout` is 'people', 'voters' (the same, without those who are not), 'households' or 'labels'. The caller
-- makes the id, so that a retry starts and logs one export. `list_name` is for the log. For a list of more than
-- `step` people it answers 424 until it has been asked often enough.
create function public.start_list_export(
  export_id uuid,
  filter jsonb,
  layout text,
  list_name text default null,
  page_size integer default 1000,
  step integer default 50000
)
returns jsonb
language plpgsql
security definer
set search_path = ''
set jit = off
set work_mem = '64MB'
as $$
#variable_conflict use_variable
declare
  own_counties text[] := private.counties_of_caller('people.export');
  export private.list_exports;
  is_unfinished boolean;
begin
  if export_id is null or (layout in ('people', 'voters', 'households', 'labels')) is not true then
    raise sqlstate 'PT400' using message = 'An export needs an id, and a layout: people, voters, households or labels.';
  elsif (page_size between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 lines.';
  elsif (step between 1 and 50000) is not true then
    raise sqlstate 'PT400' using message = 'A step takes 1 to 50,000 people.';
  end if;

  delete from private.list_exports where started_at < now() - interval '1 day';
  insert into private.list_exports (id, counties, layout) values (export_id, own_counties, layout)
  on conflict do nothing
  returning * into export;
  if found then
    is_unfinished := private.note_export_parts(export_id, private.asked_filter(filter, own_counties), layout, step) > 1;
    if not is_unfinished then
      perform private.survey_export_part(export_id, layout in ('households', 'labels'));
    end if;
  else
    -- A retry waits for the step that is under way.
    perform from private.list_exports where id = export_id for no key update;
    export := private.own_list_export(export_id, own_counties);
    if export.plan <> '{}' then
      return export.plan;
    end if;
    layout := export.layout;
    is_unfinished := private.survey_export_part(export_id, layout in ('households', 'labels'));
  end if;
  if is_unfinished then
    return private.answer_refusal(424, 'The list is long, and only part of it is sorted. Ask again to go on.');
  end if;

  export.plan := case
    when layout in ('households', 'labels') then private.plan_households(export_id, page_size)
    else private.plan_people(export_id, page_size)
  end;
  update private.list_exports set plan = export.plan where id = export_id;
  delete from private.list_export_parts as held where held.export_id = export_id;

  insert into public.audit_log (action, details)
  values ('list_exported', jsonb_build_object(
    'list', left(list_name, 80), 'layout', layout, 'lines', export.plan -> 'total', 'by_command', auth.uid() is null
  ));
  return export.plan;
end;
$$;

-- Someone else's would be an export that the log does not have under their name. It closes when they lose any of
-- its counties.
create function private.own_list_export(export_id uuid, own_counties text[])
returns private.list_exports
language plpgsql
set search_path = ''
as $$
declare
  export private.list_exports;
begin
  select * into export
  from private.list_exports
  where id = export_id and started_by is not distinct from auth.uid() and started_at >= now() - interval '1 day'
    and private.is_within(counties, own_counties);
  if not found then
    raise sqlstate 'PT404' using message = 'This export is no longer open. Start a new one.';
  end if;
  return export;
end;
$$;

-- Gives {rows, total, next}, as export_contacts does. A page can be asked for again until the next has been.
create function public.get_list_export_page(export_id uuid, after jsonb default null)
returns json
language plpgsql
security definer
set search_path = ''
set jit = off
as $$
#variable_conflict use_variable
declare
  total integer;
  wanted integer;
  found_page private.list_export_pages;
  own_counties text[] := private.counties_of_caller('people.export');
begin
  total := (private.own_list_export(export_id, own_counties)).plan -> 'total';
  if total = 0 then
    return json_build_object('rows', '[]'::json, 'total', 0, 'next', null);
  end if;

  wanted := coalesce(substring(after ->> 'page' from '^[0-9]{1,9}$')::integer + 1, case when after is null then 0 end);
  select * into found_page from private.list_export_pages as held where (held.export_id, page) = (export_id, wanted);
  if not found then
    raise sqlstate 'PT404' using message = 'This export no longer has that page. Start a new one.';
  end if;
  delete from private.list_export_pages as held where (held.export_id, page) = (export_id, wanted - 1);

  -- Whoever has moved away since it began would show their new address.
  if own_counties is not null then
    select
      coalesce(array_agg(person order by place), '{}'),
      case when found_page.households is not null then coalesce(array_agg(household order by place), '{}') end
    into found_page.people, found_page.households
    from unnest(found_page.people, found_page.households) with ordinality as member (person, household, place)
    where person in (select private.those_on_ground(found_page.people, private.precincts_in(own_counties)));
  end if;

  return json_build_object(
    'rows', case
      when found_page.households is null then private.exported_people(found_page.people)
      else private.exported_households(found_page.people, found_page.households)
    end,
    'total', total,
    'next', (
      select json_build_object('page', wanted::text)
      from private.list_export_pages as held
      where (held.export_id, page) = (export_id, wanted + 1)
    )
  );
end;
$$;

grant execute on function public.start_list_export, public.get_list_export_page to authenticated, service_role;
