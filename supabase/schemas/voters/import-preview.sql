-- What an import would do with a batch, by the import's own steps.

-- Short enough for a JavaScript number.
create function private.short_digest(subject text)
returns bigint
language sql
immutable
return hashtextextended(subject, 0) >> 11;

create function private.example_of_change(given private.listed_row, voter_id uuid, outcome text)
returns jsonb
language sql
stable
set search_path = ''
as $$
  select jsonb_build_object(
    'name', case
      when outcome in ('added', 'renamed') then private.name_of_voter(jsonb_populate_record(voter, jsonb_build_object(
        'first_name', given.first_name, 'last_name', given.last_name, 'name_suffix', given.name_suffix
      )))
      else private.name_of_voter(voter)
    end,
    'was', case outcome when 'renamed' then private.name_of_voter(voter) when 'moved' then private.address_of(door) end
  )
  from (select) as one
  left join private.voters as voter on voter.id = voter_id
  left join private.doors as door on door.id = voter.door_id;
$$;

-- Gives {rows, examples}, as src/domain/voters/list-changes.ts reads it. It remembers no earlier batch, so
-- each row names its person and its door for the caller to know them again.
create function public.preview_voters(voters jsonb)
returns jsonb
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set enable_hashjoin = off
set enable_mergejoin = off
set enable_memoize = off
set jit = off
as $$
declare
  changes private.door_change[];
  door_lines integer[];
  gap_lines integer[];
begin
  perform private.require_list_keeper();
  perform private.require_batch(voters);
  perform private.match_batch(null, voters);
  perform private.compare_voters(null);

  -- A new label's weight is known only once it has been stored and matched, which is then undone.
  begin
    perform private.label_batch(is_for_new_doors => false);
    changes := private.door_changes(null);
    raise sqlstate 'UNDO0';
  exception when sqlstate 'UNDO0' then
    select array_agg(line), array_agg(line) filter (where fills_a_gap) into door_lines, gap_lines from unnest(changes);
  end;
  update pg_temp.batch
  set outcome = case when line = any (gap_lines) then 'updated' else 'door' end
  where outcome = 'unchanged' and line = any (door_lines);

  return jsonb_build_object(
    'rows', array(
      select jsonb_build_array(
        outcome,
        private.short_digest(coalesce(voter_id::text, 'voter ' || regn_key, 'van ' || van_key, name_key, '')),
        private.short_digest(door_id::text)
      )
      from pg_temp.batch
      order by line
    ),
    'examples', array(
      select private.example_of_change(given, voter_id, outcome) || jsonb_build_object('line', line, 'outcome', outcome)
      from pg_temp.batch
      where line = any (array(
        select unnest((array_agg(line order by line))[:3])
        from pg_temp.batch
        where outcome not in ('unchanged', 'skipped', 'door')
        group by outcome
      ))
      order by line
    )
  );
end;
$$;

grant execute on function public.preview_voters to authenticated, service_role;
