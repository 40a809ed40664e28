-- One precinct has few voters to go through. On more ground, the first holder who lives there settles each tag.
create function private.tags_of_voters_on(ground uuid[])
returns text[]
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set jit = off
as $$
declare
  used constant text[] := array(select private.tags_in_use());
begin
  if ground is null or used = '{}' then
    return used;
  elsif cardinality(ground) = 1 then
    return array(
      select distinct tag
      from private.doors as door
      cross join lateral (select id from private.voters where door_id = door.id offset 0) as voter
      cross join private.tags_of(voter.id)
      where precinct_id = ground[1]
      order by 1
    );
  end if;
  return array(
    select name
    from unnest(used) as name
    where exists (
      select
      from private.tags as held
      where tag = name and (
        select precinct_id
        from private.voters as voter
        join private.doors as door on door.id = door_id
        where voter.id = coalesce((select person_id from private.links where record_id = held.record_id), held.record_id)
      ) = any (ground)
      offset 0
    )
    order by 1
  );
end;
$$;

-- The rounds that a precinct can use, the one last worked on first, and the tags that its people have.
-- With no precinct, those of all the caller's.
create function public.get_rounds(target_precinct_id uuid default null)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
declare
  ground uuid[] := private.managed_precincts(target_precinct_id);
  reads_lists boolean := exists (select from private.usable_grants('lists.manage'));
  counties text[] := case when reads_lists then private.require_counties('lists.manage') end;
begin
  return jsonb_build_object(
    'rounds', array(
      select jsonb_build_object(
        'id', id, 'name', name, 'precinct_id', precinct_id, 'precinct_ids', precinct_ids,
        'named_script_id', named_script_id,
        -- 0.1.0's app cannot read a round without criteria.
        'criteria', coalesce(private.criteria_of(round), '{}'),
        'is_simple', private.criteria_of(round) is not null,
        'list', (
          select jsonb_build_object('id', list.id, 'name', list.name)
          from private.lists_seen_from(counties, array[list_id]) as list
          where reads_lists
        )
      )
      from private.rounds as round
      cross join private.precincts_of_round(round) as precinct_ids
      where coalesce(precinct_ids && ground, true)
      order by
        (
          select created_at
          from private.turfs as turf
          where round_id = round.id
            and ended_at is null
            and (ground is null or precinct_id = any (ground) or exists (
              select from private.turf_doors where turf_id = turf.id and cut_in = any (ground)
            ))
          order by created_at desc
          limit 1
        ) desc nulls last,
        created_at desc
    ),
    'tags', private.tags_of_voters_on(ground),
    -- New boundaries can take all its doors away, and leave it the turfs that were cut from them.
    'has_doors', exists (select from private.doors where ground is null or precinct_id = any (ground))
      or exists (select from private.turfs where precinct_id = any (ground))
  );
end;
$$;

grant execute on function public.get_rounds to authenticated;
