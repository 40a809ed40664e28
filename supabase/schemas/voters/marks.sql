-- A file of ids gives its people a tag, or tells of their ballots: see ballots.sql. Whom each file tagged is kept,
-- so that taking it back spares those whom another file named too. It spares a tag given by hand as well.

create table private.markings (
  id integer generated always as identity primary key,
  file_name text not null,
  -- Null for ballots.
  tag text,
  id_kind text not null check (id_kind in ('regn_num', 'van_id')),
  voters integer not null default 0,
  marked_at timestamptz not null default now(),
  taken_back_at timestamptz,
  election_id integer references private.ballot_elections on delete set null,
  -- As the file or its sender gave it.
  election_day date,
  -- The latest day in the file.
  as_of date,
  -- False for bare ids, all of whom have voted.
  has_standings boolean not null default false,
  -- Those in which it named a voter, so that its silence about the others there means something.
  counties text[] not null default '{}',
  -- What was begun and has not been finished.
  unfinished text check (unfinished in ('storing', 'taking_back'))
);

create table private.marked_voters (
  marking_id integer references private.markings,
  voter_id uuid references private.voters on delete cascade,
  primary key (marking_id, voter_id)
);

create index on private.marked_voters (voter_id);

alter table private.markings enable row level security;
alter table private.marked_voters enable row level security;

-- Gives how many it changed.
create function private.set_mark(voter_ids uuid[], mark text, is_on boolean)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  changed integer;
begin
  if is_on then
    insert into private.tags (record_id, tag, is_from_file)
    select unnest(voter_ids), mark, true
    on conflict do nothing;
  else
    delete from private.tags where record_id = any (voter_ids) and tag = mark and is_from_file;
  end if;
  get diagnostics changed = row_count;
  return changed;
end;
$$;

-- The two kinds are both plain numbers, so a guess could mark a stranger.
create function private.only_id_kind()
returns text
language plpgsql
stable
set search_path = ''
as $$
begin
  if not exists (select from private.voter_ids where kind = 'van_id') then
    return 'regn_num';
  elsif not exists (select from private.voter_ids where kind = 'regn_num') then
    return 'van_id';
  end if;
  raise sqlstate 'PT400' using message =
    'The list has both voter ids and VAN ids. Put REGN_NUM or VANID on the file''s first line.';
end;
$$;

-- With `will_finish`, the file shows as unfinished until `finish_marking`.
create function public.start_marking(
  file_name text,
  tag text default null,
  id_kind text default null,
  election_day date default null,
  as_of date default null,
  has_standings boolean default false,
  will_finish boolean default false
)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  marking private.markings;
  election integer;
begin
  perform private.require_list_keeper();
  perform private.require_file_name(file_name);
  if tag is not null then
    tag := private.checked_tag(tag);
  else
    perform private.lock_voter_list();
    election := private.take_up_election(election_day);
    perform private.require_days_to_fit(election_day, as_of);
  end if;

  insert into private.markings (file_name, tag, id_kind, election_id, election_day, as_of, has_standings, unfinished)
  values (
    file_name, tag, coalesce(id_kind, private.only_id_kind()), election, election_day, as_of, has_standings,
    case when will_finish then 'storing' end
  )
  returning * into marking;
  perform private.log_list_change('voters_marked', to_jsonb(marking) - 'voters' - 'counties' - 'unfinished');
  return marking.id;
end;
$$;

create function private.lock_marking(named integer)
returns private.markings
language plpgsql
set search_path = ''
as $$
declare
  marking private.markings;
begin
  perform private.require_list_keeper();
  perform private.lock_voter_list();
  select * into marking from private.markings where id = named;
  if not found then
    raise sqlstate 'PT404' using message = format('There is no id file number %s.', named);
  end if;
  return marking;
end;
$$;

create function private.lock_open_marking(named integer)
returns private.markings
language plpgsql
set search_path = ''
as $$
declare
  marking private.markings := private.lock_marking(named);
begin
  if marking.taken_back_at is not null or marking.unfinished = 'taking_back' then
    raise sqlstate 'PT409' using message = 'This file has been taken back.';
  end if;
  return marking;
end;
$$;

-- Gives how many it `changed`, and the ids that are `unknown`.
create function public.mark_voters(marking_id integer, ids text[])
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  marking private.markings := private.lock_open_marking(marking_id);
  named uuid[];
  unknown text[];
  newly_named integer;
begin
  if cardinality(ids) > 5000 then
    raise sqlstate 'PT413' using message = 'Send at most 5,000 ids at a time.';
  elsif marking.tag is null then
    return private.store_ballots(
      marking, to_jsonb(array(select jsonb_build_object('id', unnest(ids), 'standing', 'returned')))
    );
  end if;

  with found as materialized (
    select given, (
      select id from private.voter_ids where (kind, key) = (marking.id_kind, private.id_key(given))
    ) as id
    from unnest(ids) as given
  )
  select array_agg(id) filter (where id is not null), array_agg(given) filter (where id is null)
  into named, unknown
  from found;

  insert into private.marked_voters select marking.id, unnest(named) on conflict do nothing;
  get diagnostics newly_named = row_count;
  update private.markings set voters = voters + newly_named where id = marking.id;
  return jsonb_build_object(
    'changed', private.set_mark(named, marking.tag, true),
    'unknown', coalesce(unknown, '{}')
  );
end;
$$;

-- It also makes good the earlier tries with the same file, which it has repeated.
create function public.finish_marking(marking_id integer)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  marking private.markings := private.lock_open_marking(marking_id);
begin
  update private.markings
  set unfinished = null
  where unfinished = 'storing'
    and id <= marking.id
    and (file_name, tag, election_id) is not distinct from (marking.file_name, marking.tag, marking.election_id);
end;
$$;

-- Takes back a batch. Gives how many lost the tag, or null when nobody was left.
create function private.take_back_tag(marking private.markings)
returns integer
language plpgsql
set search_path = ''
as $$
declare
  released uuid[] := array(select voter_id from private.marked_voters where marking_id = marking.id limit 5000);
begin
  if released = '{}' then
    return null;
  end if;
  delete from private.marked_voters where marking_id = marking.id and voter_id = any (released);
  return private.set_mark(array(
    select voter
    from unnest(released) as voter
    where not exists (
      select
      from private.marked_voters
      join private.markings as other on other.id = marking_id
      where voter_id = voter and other.tag = marking.tag
    )
  ), marking.tag, false);
end;
$$;

-- A batch at a time: call it until `is_done`.
create function public.take_back_marking(marking_id integer)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  marking private.markings := private.lock_marking(marking_id);
  changed integer := case
    when marking.tag is null then private.take_back_ballots(marking)
    else private.take_back_tag(marking)
  end;
begin
  update private.markings set unfinished = case when changed is not null then 'taking_back' end where id = marking.id;
  if changed is null and marking.taken_back_at is null then
    update private.markings set taken_back_at = now() where id = marking.id;
    perform private.log_list_change('marking_taken_back', to_jsonb(marking) - 'counties' - 'unfinished');
  end if;
  -- The file may have moved the campaign on to another election.
  if changed is null and marking.tag is null then
    perform private.forget_unused_elections();
    changed := nullif(public.settle_ballots(), 0);
  end if;
  return jsonb_build_object(
    'changed', coalesce(changed, 0), 'is_done', changed is null, 'has_standings', marking.has_standings
  );
end;
$$;

grant execute on function public.start_marking, public.mark_voters, public.finish_marking, public.take_back_marking
to authenticated, service_role;
