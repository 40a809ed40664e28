-- Getting a launch ready: its turf and its code.

create function private.tie_turf(event uuid, turf private.turfs)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if private.launch_state(event) in ('over', 'cancelled') then
    raise sqlstate 'PT409' using message = 'That event is over or cancelled, so it can take no more turf.';
  end if;

  insert into private.launches (event_id, code) values (event, private.new_code()) on conflict (event_id) do nothing;
  insert into private.launch_turfs (turf_id, event_id)
  values (turf.id, event)
  on conflict (turf_id) do update set event_id = excluded.event_id;
end;
$$;

-- The event whose launch has yet to finish with this turf.
create function private.launch_awaiting(turf uuid)
returns uuid
language sql
stable
return (
  select event_id
  from private.launch_turfs
  where turf_id = turf and private.launch_state(event_id) not in ('over', 'cancelled')
);

create function private.check_turf_ids(turf_ids uuid[])
returns void
language plpgsql
set search_path = ''
as $$
begin
  if (cardinality(turf_ids) between 1 and 200) is not true then
    raise sqlstate 'PT400' using message = 'Choose from 1 to 200 turfs.';
  end if;
end;
$$;

-- All are tied, or none.
create function public.tie_turfs(target_event_id uuid, turf_ids uuid[])
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  event public.events := private.event_to_run(target_event_id);
  named uuid;
  turf private.turfs;
begin
  perform private.check_turf_ids(turf_ids);
  perform private.lock_launch(event.id);
  for named in select distinct unnest(turf_ids) order by 1 loop
    turf := private.managed_turf(named);
    if private.launch_awaiting(turf.id) <> event.id then
      raise sqlstate 'PT409' using message = format('%s is at another launch. Hand it on from there.', turf.name);
    end if;
    perform private.tie_turf(event.id, turf);
  end loop;

  if (select count(*) from private.turfs_at_launch where event_id = event.id) > 200 then
    raise sqlstate 'PT400' using message = 'A launch has at most 200 turfs.';
  end if;
  insert into public.audit_log (action, details)
  values ('launch_turf_tied', private.launch_in_log(event.id) || jsonb_build_object('turfs', cardinality(turf_ids)));
end;
$$;

-- Whoever has it keeps it.
create function public.untie_turf(target_event_id uuid, target_turf_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  event public.events := private.event_to_run(target_event_id);
begin
  perform private.lock_launch(event.id);
  perform private.managed_turf(target_turf_id);
  delete from private.launch_turfs where (turf_id, event_id) = (target_turf_id, event.id);
end;
$$;

-- The rounds in which the caller has turf, the latest first, and the turfs of one that this launch lacks.
create function public.get_turfs_to_tie(target_event_id uuid, target_round_id uuid default null)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  event public.events := private.event_to_run(target_event_id);
  manages_all boolean := private.can('turf.manage');
  own uuid[] := private.granted_precincts('turf.manage');
begin
  return (
    with near as materialized (
      select * from private.turfs where ended_at is null and (manages_all or precinct_id = any (own))
    ), turf as (
      select * from near where manages_all or private.manages_turf(id)
    ), round as (
      select round.id, round.name, row_number() over (order by max(turf.created_at) desc, round.id) as place
      from private.rounds as round
      join turf on round_id = round.id
      group by round.id
    ), shown as (
      select coalesce(target_round_id, (select id from round where place = 1)) as id
    )
    select jsonb_build_object(
      'rounds', array(select jsonb_build_object('id', id, 'name', name) from round order by place),
      'round_id', (select id from shown),
      'turfs', array(
        select jsonb_build_object(
          'id', id,
          'name', name,
          'doors', (select count(position) from private.turf_doors where turf_id = turf.id),
          'knocked', (
            select count(distinct door_id)
            from private.visits
            where turf_id = turf.id and turf_door_id in (select id from private.turf_doors where not is_added)
          ),
          'is_held', not private.is_unheld(id),
          'is_elsewhere', private.launch_awaiting(id) is not null
        )
        from turf
        where round_id = (select id from shown)
          and id not in (select turf_id from private.launch_turfs where event_id = event.id)
        order by private.turf_number(name), name, id
      )
    )
  );
end;
$$;

-- What is null stays as it is.
create function public.set_launch(target_event_id uuid, in_pairs boolean default null, closed boolean default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  event public.events := private.event_to_run(target_event_id);
begin
  update private.launches
  set
    is_in_pairs = coalesce(in_pairs, is_in_pairs),
    is_closed = coalesce(closed, is_closed),
    opened_until = case when closed then null else opened_until end
  where event_id = event.id;
  if not found then
    raise sqlstate 'PT409' using message = 'Add turf to this launch first.';
  end if;
end;
$$;

-- For a rehearsal, or to put turf on phones while they have signal.
create function public.open_launch_early(target_event_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  event public.events := private.event_to_run(target_event_id);
begin
  update private.launches
  set opened_until = now() + interval '2 hours'
  where event_id = event.id and private.launch_state(event.id) = 'early';
  if found then
    insert into public.audit_log (action, details) values ('launch_opened_early', private.launch_in_log(event.id));
  elsif private.launch_state(event.id) <> 'open' then
    raise sqlstate 'PT409' using message = 'Only a code that is waiting for its shift can be opened early.';
  end if;
end;
$$;

-- Those who have turf keep it. Those who were waiting must scan again, since the old code may have got out.
create function public.replace_launch_code(target_event_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  event public.events := private.event_to_run(target_event_id);
begin
  perform private.lock_launch(event.id);
  update private.launches set code = private.new_code() where event_id = event.id;
  if not found then
    raise sqlstate 'PT409' using message = 'Add turf to this launch first.';
  end if;

  update private.arrivals set waiting_since = null where event_id = event.id and waiting_since is not null;
  insert into public.audit_log (action, details) values ('launch_code_replaced', private.launch_in_log(event.id));
end;
$$;

grant execute on function
  public.tie_turfs, public.untie_turf, public.get_turfs_to_tie, public.set_launch, public.open_launch_early,
  public.replace_launch_code
to authenticated;
