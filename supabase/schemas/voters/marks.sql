-- A file of ids gives its people a tag, or the mark of having voted. Whom each file named is kept, so
-- that taking it back spares those whom another file named too. It spares a tag given by hand as well.

create table private.markings (
  id integer generated always as identity primary key,
  file_name text not null,
  -- Null for having voted.
  tag text,
  id_kind text not null check (id_kind in ('regn_num', 'van_id')),
  voters integer not null default 0,
  marked_at timestamptz not null default now(),
  taken_back_at timestamptz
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
  if mark is null then
    update private.voters
    set ballot = case when is_on then 'returned' end
    where id = any (voter_ids) and (ballot is not null) <> is_on;
  elsif is_on then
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

create function public.start_marking(file_name text, tag text default null, id_kind text default null)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  marking private.markings;
begin
  perform private.require_list_keeper();
  perform private.require_file_name(file_name);
  if tag is not null then
    tag := private.checked_tag(tag);
  end if;

  insert into private.markings (file_name, tag, id_kind)
  values (file_name, tag, coalesce(id_kind, private.only_id_kind()))
  returning * into marking;
  perform private.log_list_change('voters_marked', to_jsonb(marking) - 'voters');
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

-- Gives how many it `changed`, and the ids that are `unknown`.
create function public.mark_voters(marking_id integer, ids text[])
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  marking private.markings := private.lock_marking(marking_id);
  named uuid[];
  unknown text[];
  newly_named integer;
begin
  if marking.taken_back_at is not null then
    raise sqlstate 'PT409' using message = 'This file has been taken back.';
  elsif cardinality(ids) > 5000 then
    raise sqlstate 'PT413' using message = 'Send at most 5,000 ids at a time.';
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

-- A batch at a time: call it until `is_done`.
create function public.take_back_marking(marking_id integer)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  marking private.markings := private.lock_marking(marking_id);
  released uuid[] := array(
    select voter_id from private.marked_voters as marked where marked.marking_id = marking.id limit 5000
  );
  changed integer;
begin
  delete from private.marked_voters as marked where marked.marking_id = marking.id and voter_id = any (released);
  changed := private.set_mark(array(
    select voter
    from unnest(released) as voter
    where not exists (
      select
      from private.marked_voters as marked
      join private.markings as other on other.id = marked.marking_id
      where voter_id = voter
        and other.tag is not distinct from marking.tag
    )
  ), marking.tag, false);

  if released = '{}' and marking.taken_back_at is null then
    update private.markings set taken_back_at = now() where id = marking.id;
    perform private.log_list_change('marking_taken_back', to_jsonb(marking));
  end if;
  return jsonb_build_object('changed', changed, 'is_done', released = '{}');
end;
$$;

grant execute on function public.start_marking, public.mark_voters, public.take_back_marking
to authenticated, service_role;
