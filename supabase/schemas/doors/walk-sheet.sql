-- A turf on paper. Names leave the app this way, so each sheet is logged by the call that supplies it.

create function private.walk_sheet(turf private.turfs, only_unknocked boolean default false)
returns jsonb
language plpgsql
set search_path = ''
as $$
declare
  doors jsonb[];
  script jsonb;
begin
  doors := array(
    select jsonb_build_object(
      'id', entry.id,
      'house_number', house_number, 'street', street, 'unit', unit, 'city', city, 'zip_code', zip_code,
      'longitude', longitude, 'latitude', latitude,
      'is_do_not_walk', is_closed,
      'people', array(
        select jsonb_build_object(
          'id', id, 'name', private.name_of_voter(voter), 'party', voter.party,
          'age', private.age_of(voter), 'sex', voter.sex, 'last_result', last_result
        ) || private.describe_voting(id)
        from private.voters as voter
        join private.walkable_people as person on person.door_id = door.id and voter_id = voter.id
        where id = any (voter_ids_left)
        order by last_name, first_name, id
      )
    )
    from private.turf_doors as entry
    join private.doors as door on door.id = entry.door_id
    cross join private.people_left(entry) as voter_ids_left
    cross join lateral (
      select exists (select from private.closed_doors where door_id = door.id)
    ) as closed (is_closed)
    where turf_id = turf.id
      and (not is_added or private.can('turf.manage', coalesce(door.precinct_id, turf.precinct_id)))
      -- A closed door is printed as a warning, or a volunteer would knock there in passing.
      and (voter_ids_left is not null or is_closed)
      and (is_closed or not only_unknocked or not exists (
        select from private.visits where (door_id, turf_id) = (door.id, turf.id)
      ))
      and not (is_added and exists (
        select
        from private.turf_doors as other
        where turf_id = turf.id and door_id = door.id and (not other.is_added or other.id < entry.id)
      ))
    order by position, street, house_number, unit
  );

  insert into public.audit_log (action, details)
  select 'walk_sheet_printed', private.turf_in_log(turf) || jsonb_build_object('doors', cardinality(doors));

  select private.script_as_json(used) into script
  from private.rounds as round, private.version_in_use(round.named_script_id) as used
  where round.id = turf.round_id;

  return jsonb_build_object(
    'doors', doors,
    -- 0.1.0 prints this as it is.
    'script', script || jsonb_build_object(
      'opening', private.with_blanks(script ->> 'opening'), 'questions', private.spelled_out(script -> 'questions')
    ),
    'written_script', script
  );
end;
$$;

create function public.print_turf(target_turf_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
begin
  return private.walk_sheet(private.managed_turf(target_turf_id));
end;
$$;

grant execute on function public.print_turf to authenticated;
