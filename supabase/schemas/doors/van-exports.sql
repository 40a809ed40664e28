-- Results for VAN's bulk upload. What is new is whatever has no line here yet. No clock decides, so it does not
-- matter how late a visit arrives, or when its voter gets a VAN id.

create table private.van_exports (
  id uuid primary key default gen_random_uuid(),
  made_at timestamptz not null default now(),
  -- The last result that has been looked at, in the order of time.
  reached_at timestamptz not null default '-infinity',
  reached_id uuid not null default '00000000-0000-0000-0000-000000000000',
  -- Results that could not go: a voter's who has no VAN id, and those of someone who is not on the voter list.
  without_id integer not null default 0,
  unlisted integer not null default 0,
  -- These three are set once it is whole. One that holds no news gets no number.
  number integer,
  results integer,
  questions text[],
  saved_at timestamptz,
  made_by uuid default auth.uid() references public.profiles on delete set null
);

alter table private.van_exports enable row level security;

-- A line outlasts its visit, so that an export stays the same file, and goes when its voter is erased.
create table private.van_lines (
  export_id uuid references private.van_exports on delete cascade,
  place integer,
  -- Only a 'result' is in the file. A 'repeat' is a correction that left it as VAN has it.
  kind text not null check (kind in ('result', 'repeat', 'taken_back')),
  -- The id in private.van_sources, which may be a call's.
  visit_id uuid not null,
  voter_id uuid not null references private.voters on delete cascade,
  van_id text not null,
  day date not null,
  result text not null,
  support smallint,
  -- The choice, by the question's wording.
  answers jsonb not null,
  -- The visit's own `answers`, which a restore can fill in late.
  choices jsonb not null,
  -- Only a call has one.
  number text,
  primary key (export_id, place)
);

create index on private.van_lines (voter_id, visit_id);
create index on private.van_lines (export_id) where kind = 'taken_back';

alter table private.van_lines enable row level security;

-- One run of numbers says what VAN has had from the whole campaign, so no organizer makes or reads one. The command may.
create function private.require_exporter()
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  if current_setting('role') <> 'service_role' then
    perform private.require_permission('people.export');
  end if;
end;
$$;

-- VanExport in src/domain/doors/van-file.ts.
create function private.van_summary(export private.van_exports)
returns jsonb
language sql
stable
set search_path = ''
as $$
  select to_jsonb(export) - '{reached_at,reached_id}'::text[] || jsonb_build_object(
    'made_by', (select private.name_of(maker) from public.profiles as maker where user_id = export.made_by),
    'taken_back', array(
      select jsonb_build_object('van_id', van_id, 'day', day, 'number', number, 'result', result)
      from private.van_lines
      where export_id = export.id and kind = 'taken_back'
      order by place
    )
  );
$$;

-- Newest first.
create function public.get_van_exports()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_exporter();
  return to_jsonb(array(
    select private.van_summary(export)
    from private.van_exports as export
    where number is not null
    order by number desc
  ));
end;
$$;

-- Gives {rows, total, next}, as export_contacts does. Every download but its maker's first is logged here.
create function public.get_van_export_page(export_id uuid, after jsonb default null)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  page_size constant integer := 2000;
  export private.van_exports;
  page jsonb;
begin
  perform private.require_exporter();
  select * into export from private.van_exports where id = export_id and results is not null;
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such export.';
  elsif after is not null and (after ->> 'place' ~ '^[0-9]{1,9}$') is not true then
    raise sqlstate 'PT400' using message = 'Ask for the page that the last one named as its next.';
  elsif after is null and export.results > 0
    and (export.saved_at is not null or export.made_by is distinct from auth.uid())
  then
    insert into public.audit_log (action, details)
    values ('van_export_downloaded', jsonb_build_object(
      'number', export.number, 'results', export.results, 'by_command', auth.uid() is null
    ));
  end if;

  page := to_jsonb(array(
    select to_jsonb(listed)
    from (
      select place, van_id, day, line.number, result, support, answers
      from private.van_lines as line
      where line.export_id = export.id and place > coalesce((after ->> 'place')::integer, 0) and kind = 'result'
      order by place
      limit page_size
    ) as listed
  ));
  return jsonb_build_object(
    'rows', page,
    'total', export.results,
    'next', case when jsonb_array_length(page) = page_size then jsonb_build_object('place', page -> -1 ->> 'place') end
  );
end;
$$;

-- Until this is called, make_van_export gives its maker the same export again.
create function public.mark_van_export_saved(export_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_exporter();
  update private.van_exports set saved_at = now() where id = export_id and results is not null and saved_at is null;
end;
$$;

grant execute on function public.get_van_exports, public.get_van_export_page, public.mark_van_export_saved
to authenticated, service_role;
