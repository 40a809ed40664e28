-- Staff and organizers read what odd-results.sql finds, and mark it as looked at.

create table private.second_looks (
  volunteer_id uuid references public.profiles on delete cascade,
  day date,
  kind text,
  -- The oddity's, as it was seen. If more such results arrive for that day, it is open again.
  extent integer not null,
  looked_by uuid references public.profiles on delete set null,
  looked_at timestamptz not null default now(),

  primary key (volunteer_id, day, kind)
);

create index on private.second_looks (looked_by);

alter table private.second_looks enable row level security;

-- As src/domain/volunteers/second-look.ts describes it. Those that are open come first.
create function public.list_second_looks(skip integer default 0, take integer default 25)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('doors.review');
begin
  perform private.check_page(skip, take);
  return (
    with found as materialized (
      select
        odd.*, looked_by, looked_at,
        row_number() over (order by looked_at is not null, last_at desc, odd.volunteer_id, odd.kind) as place
      from private.oddities(ground) as odd
      left join private.second_looks as look
        on (look.volunteer_id, look.day, look.kind) = (odd.volunteer_id, odd.day, odd.kind) and look.extent >= odd.extent
    )
    select jsonb_build_object(
      'total', (select count(*) from found),
      'open', (select count(*) from found where looked_at is null),
      'time_zone', (select time_zone from private.mail_state),
      'is_recounting', private.waiting_marks() is null,
      'rows', array(
        select private.volunteer_card(volunteer_id, ground) || jsonb_build_object(
          'volunteer_id', volunteer_id, 'day', day, 'kind', kind, 'results', results, 'strong', strong, 'extent', extent,
          'first_at', private.iso_time(first_at), 'last_at', private.iso_time(last_at),
          'may_mark', ground is null or volunteer_id <> auth.uid(),
          'looked_at', private.iso_time(looked_at),
          'looked_by', private.byline(looked_by) -> 'name'
        )
        from (select * from found order by place offset skip limit take) as page
        order by place
      )
    )
  );
end;
$$;

-- `seen` is the `extent` that the caller was shown, or null to open it again.
create function public.mark_second_look(target_user_id uuid, of_day date, of_kind text, seen integer default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('doors.review');
  odd private.oddity;
begin
  select * into odd from private.oddities(ground) where (volunteer_id, day, kind) = (target_user_id, of_day, of_kind);
  if not found then
    raise sqlstate 'PT404' using message = 'These results no longer stand out, or are over a week old.';
  elsif ground is not null and target_user_id = auth.uid() then
    raise sqlstate 'PT403' using message = 'Someone else must look at your own results.';
  elsif seen is null then
    delete from private.second_looks where (volunteer_id, day, kind) = (target_user_id, of_day, of_kind);
    return;
  elsif seen < odd.extent then
    raise sqlstate 'PT409' using message = 'More of that day''s results have arrived. Look at them again.';
  end if;

  insert into private.second_looks as look (volunteer_id, day, kind, extent, looked_by)
  values (target_user_id, of_day, of_kind, odd.extent, auth.uid())
  on conflict (volunteer_id, day, kind) do update
  set (extent, looked_by, looked_at) = (excluded.extent, excluded.looked_by, excluded.looked_at)
  where look.extent < excluded.extent;
end;
$$;

grant execute on function public.list_second_looks, public.mark_second_look to authenticated;
