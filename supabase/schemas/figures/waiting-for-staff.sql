-- The queues that only staff can shorten, for the Overview.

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
begin
  perform private.require_permission('figures.read');
  select press_waiting, waiting
  into press_inquiries, inquiries
  from public.count_inbox();

  applications := (select count(*) from public.precinct_captain_applications where status = 'pending');
  unplaced_contacts := (
    select count(*)
    from public.supporter_contacts
    where placement in ('po_box', 'rural_route', 'not_found', 'outside')
      and archived_at is null
  );
  held_contacts := (select count(*) from private.contacts_with_staff);
  held_visits := (select count(*) from private.held_visits);
  waiting_work := (select count(*) from private.waiting_work);
  suggestions := (select count(*) from private.open_suggestions);
  return next;
end;
$$;

grant execute on function public.get_waiting_for_staff to authenticated;
