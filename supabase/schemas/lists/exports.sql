-- An export runs its filter once, and notes who passed, in pages. So each page costs the same, and nobody is
-- doubled or skipped while the list changes. Only ids are noted: whoever is erased meanwhile is left out.

create table private.list_exports (
  id uuid primary key,
  -- The counts, and what the file needs columns for. src/backend/list-export.ts reads it.
  plan jsonb not null default '{}',
  started_at timestamptz not null default now(),
  started_by uuid default auth.uid() references public.profiles on delete cascade,
  -- Its maker's, when it was started. Null for the whole campaign.
  counties text[]
);

alter table private.list_exports enable row level security;

create table private.list_export_pages (
  export_id uuid references private.list_exports on delete cascade,
  page integer,
  people uuid[] not null,
  -- For the mail: beside each person, a digest of their address.
  households bigint[],
  primary key (export_id, page)
);

alter table private.list_export_pages enable row level security;

-- `layout` is 'people', 'voters' (the same, without those who are not), 'households' or 'labels'. The caller
-- makes the id, so that a retry starts and logs one export. `list_name` is for the log.
create function public.start_list_export(
  export_id uuid,
  filter jsonb,
  layout text,
  list_name text default null,
  page_size integer default 1000
)
returns jsonb
language plpgsql
security definer
set search_path = ''
set jit = off
set work_mem = '32MB'
as $$
declare
  people uuid[];
  others uuid[];
  planned jsonb;
  own_counties text[] := private.counties_of_caller('people.export');
begin
  if export_id is null or (layout in ('people', 'voters', 'households', 'labels')) is not true then
    raise sqlstate 'PT400' using message = 'An export needs an id, and a layout: people, voters, households or labels.';
  elsif (page_size between 1 and 2000) is not true then
    raise sqlstate 'PT400' using message = 'A page of the export holds 1 to 2,000 lines.';
  end if;

  delete from private.list_exports where started_at < now() - interval '1 day';
  insert into private.list_exports (id, counties) values (export_id, own_counties) on conflict do nothing;
  if not found then
    return (private.own_list_export(export_id, own_counties)).plan;
  end if;

  select array_agg(id), array_agg(id) filter (where voter_id is null)
  into people, others
  from private.list_members(private.asked_filter(filter, own_counties))
  where layout <> 'voters' or voter_id is not null;
  if layout = 'labels' and cardinality(people) > 6000 then
    raise sqlstate 'PT413' using message = format(
      'Labels are for a list of up to 6,000 people, and this one has %s. Narrow it, or export it for a mail house.',
      to_char(cardinality(people), 'FM999,999,999')
    );
  end if;
  planned := case
    when layout in ('people', 'voters') then private.plan_people(export_id, people, page_size)
    else private.plan_households(export_id, people, others, page_size)
  end;
  update private.list_exports set plan = planned where id = export_id;

  insert into public.audit_log (action, details)
  values ('list_exported', jsonb_build_object(
    'list', left(list_name, 80), 'layout', layout, 'lines', planned -> 'total', 'by_command', auth.uid() is null
  ));
  return planned;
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
