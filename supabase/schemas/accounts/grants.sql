-- Who holds which role, and where. All that accounts/permissions.sql answers comes from this.

-- A grant with no precinct is over the whole campaign. One over a county has a row for each precinct.
create view private.grants (user_id, role, precinct_id) with (security_invoker) as
select user_id, role, null::uuid
from public.profiles
where role = 'staff'
union all
select user_id, 'captain', precinct_id
from private.captaincies
union all
select user_id, granted.role, precinct.id
from private.organizer_grants as granted
join public.profiles using (user_id)
join public.precincts as precinct using (county)
where email_verified;
