-- The doors that are closed, as staff search them and open one again.

-- Newest first, by address or by the name of anyone who lives there. ClosedDoor in
-- src/features/staff/do-not-walk/calls.ts.
create function public.list_do_not_walk(
  search text default '',
  skip integer default 0,
  take integer default 25
)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  ground uuid[] := private.require_ground('doors.review');
  patterns text[];
begin
  perform private.check_page(skip, take);
  patterns := private.word_patterns(search);

  return to_jsonb(array(
    select jsonb_build_object(
      'door_id', door.id,
      'address', private.address_of(door),
      'people', people,
      'voters', voters,
      'asked_at', private.iso_time(asked_at),
      'note', visit.note,
      'recorded_by', private.shown_name(volunteer),
      'recorded_by_id', case when private.lives_on(volunteer.user_id, ground) then volunteer.user_id end
    )
    from (
      select distinct on (door_id) * from private.closed_doors order by door_id, asked_at desc
    ) as closed
    join private.doors as door on door.id = closed.door_id and private.is_on_ground(door.precinct_id, ground)
    cross join lateral (
      select
        string_agg(private.name_of_voter(voter), ', ' order by last_name, first_name) as people,
        coalesce(jsonb_agg(private.mention(voter.id, private.name_of_voter(voter))), '[]') as voters
      from private.voters as voter
      where door_id = door.id
    ) as living
    left join private.visits as visit on visit.id = visit_id
    left join public.profiles as volunteer on volunteer.user_id = visited_by
    where patterns = '{}'
      or private.fold(concat_ws(' ', private.address_of(door), address_key, people)) like all (patterns)
    order by asked_at desc, door.id
    offset skip
    limit take
  ));
end;
$$;

-- Opens this door only: the wish of someone who has moved still holds at their other one.
create function public.lift_do_not_walk(door uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('doors.review');
begin
  perform from private.doors where id = door and private.is_on_ground(precinct_id, ground) for no key update;
  if not found or not exists (select from private.closed_doors where door_id = door) then
    return;
  end if;

  update private.do_not_walk as mark
  set
    door_id = case when mark.door_id = door then voter.door_id else mark.door_id end,
    voter_id = case when mark.door_id = door then voter.id end
  from private.voters as voter
  where voter.id = mark.voter_id
    and door in (mark.door_id, voter.door_id);
  delete from private.do_not_walk where door_id = door;
  perform private.resend_doors(array[door]);

  insert into public.audit_log (action, details)
  values ('do_not_walk_lifted', jsonb_build_object(
    'address', (select private.address_of(lifted) from private.doors as lifted where id = door)
  ));
end;
$$;

grant execute on function public.list_do_not_walk, public.lift_do_not_walk to authenticated;
