-- How far a new campaign has come toward its first canvass, for the Overview's checklist.

-- Each step stops at its first row, so none costs more as the campaign grows.
create function public.get_first_steps()
returns table (
  map boolean,
  voters boolean,
  script boolean,
  list boolean,
  turf boolean,
  volunteers boolean,
  goals boolean,
  work boolean,
  door boolean
)
language plpgsql
stable
security definer
set search_path = ''
as $$
#variable_conflict use_column
declare
  staff_ids uuid[];
begin
  perform private.require_permission('figures.read');
  staff_ids := private.users_who_can('figures.read');
  return query
  select
    exists (select from public.maps where not is_sample),
    exists (select from private.voters),
    exists (select from private.scripts),
    exists (select from private.lists),
    exists (select from private.turfs),
    exists (
      select
      from public.activists as account
      where account.is_active
        and account.user_id <> all (staff_ids)
        and account.user_id not in (select user_id from private.organizer_grants)
    ),
    exists (select from private.win_number) or exists (select from private.weekly_goals where goals <> '{}'),
    exists (select from private.turf_assignments) or exists (
      select
      from private.shifts as shift
      join public.events as event on event.id = shift.event_id
      where event.visibility <> 'draft'
        and event.cancelled_at is null
        and shift.cancelled_at is null
    ),
    exists (select from private.visits);
end;
$$;

grant execute on function public.get_first_steps to authenticated;
