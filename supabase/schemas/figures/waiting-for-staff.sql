-- The queues that only staff and organizers can shorten, for the Overview. An organizer's leave out what stays with
-- staff: applications, whoever is in no precinct, and the work that waits since a restore.

create function public.get_waiting_for_staff()
returns table (
  press_inquiries integer,
  inquiries integer,
  applications integer,
  unplaced_contacts integer,
  held_contacts integer,
  held_visits integer,
  waiting_work integer,
  suggestions integer
)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground uuid[] := private.require_ground('figures.read');
begin
  select press_waiting, waiting
  into press_inquiries, inquiries
  from public.count_inbox();

  applications := (select count(*) from public.precinct_captain_applications where status = 'pending' and ground is null);
  unplaced_contacts := (
    select count(*)
    from public.supporter_contacts
    where placement in ('po_box', 'rural_route', 'not_found', 'outside')
      and archived_at is null
      and private.is_on_ground(precinct_id, ground)
  );
  held_contacts := (select count(*) from private.contacts_with_staff where private.is_on_ground(precinct_id, ground));
  held_visits := (select count(*) from private.held_visits_on(ground));
  waiting_work := (select count(*) from private.waiting_work where ground is null);
  suggestions := (select count(*) from private.suggestions_on(ground));
  return next;
end;
$$;

grant execute on function public.get_waiting_for_staff to authenticated;
