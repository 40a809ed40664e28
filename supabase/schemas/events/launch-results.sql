-- What a launch came to: the work on each turf from when it went out until that day's end, whoever entered it.
-- Null for an event that sent nobody out.
create function private.launch_results(event uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  clock text := (select time_zone from private.event_details where event_id = event);
begin
  if not exists (select from private.outings where event_id = event) then
    return null;
  end if;
  return (
    select jsonb_build_object(
      'doors', count(distinct door_id),
      'conversations', count(distinct private.respondent_of(visit)) filter (where result = 'canvassed')
    )
    from private.visits as visit
    where turf_id in (select turf_id from private.outings where event_id = event)
      -- A turf that was handed on counts for the launch that it last left from, until the end of the day on
      -- which it is due back. It may have gone out days before.
      and (
        select event_id = event and visited_at < date_trunc('day', due_at, clock) + interval '1 day'
        from private.outings
        where turf_id = visit.turf_id and left_at <= visited_at
        order by left_at desc
        limit 1
      )
  );
end;
$$;
