-- The voter list as staff see it.

create function public.get_voter_list_summary()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_list_keeper();
  return (
    with people as (
      select coalesce(sum(amount), 0) as voters, coalesce(sum(amount) filter (where state = 'voted'), 0) as voted
      from private.counts_of('voters')
    ),
    homes as (
      select
        coalesce(sum(amount), 0) as doors,
        coalesce(sum(amount) filter (where state <> 'located'), 0) as without_position,
        coalesce(sum(amount) filter (where state = 'not found'), 0) as not_found,
        coalesce(sum(amount) filter (where precinct_id is null), 0) as without_precinct
      from private.counts_of('doors')
      where state in ('located', 'unlocated', 'not found')
    )
    select to_jsonb(people) || to_jsonb(homes) from people, homes
  );
end;
$$;

create function public.get_voter_imports(first_row integer, row_count integer)
returns table (
  id uuid, file_name text, last_line integer, added integer, updated integer, unchanged integer,
  skipped integer, warned integer, started_at timestamptz, finished_at timestamptz,
  cancelled integer, returned integer
)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('voters.import');
  return query
  select
    run.id, run.file_name, run.last_line, run.added, run.updated, run.unchanged,
    run.skipped, run.warned, run.started_at, run.finished_at, run.cancelled, run.returned
  from private.voter_imports as run
  order by run.started_at desc, run.id
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$$;

create function public.get_markings(first_row integer, row_count integer)
returns table (
  id integer, file_name text, tag text, voters integer, marked_at timestamptz, is_taken_back boolean,
  has_standings boolean, election_day date, unfinished text
)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('voters.import');
  return query
  select
    marking.id, marking.file_name, marking.tag, marking.voters, marking.marked_at, taken_back_at is not null,
    marking.has_standings, coalesce(election.day, marking.election_day), marking.unfinished
  from private.markings as marking
  left join private.ballot_elections as election on election.id = election_id
  order by marking.id desc
  offset greatest(first_row, 0)
  limit least(greatest(row_count, 1), 100);
end;
$$;

grant execute on function public.get_voter_list_summary to authenticated, service_role;
grant execute on function public.get_voter_imports, public.get_markings to authenticated;
