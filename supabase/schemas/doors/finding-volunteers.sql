-- Whom staff, organizers and captains can find, to give them a turf or a shift.

-- Those whom the caller knows by name from these precincts, and those whom they brought in.
create function private.volunteers_near(precincts uuid[])
returns setof uuid
language plpgsql
stable
set search_path = ''
as $$
begin
  return query
  select auth.uid()
  union
  select user_id from public.activists where precinct_id = any (precincts)
  union
  select user_id from private.captaincies where precinct_id = any (precincts)
  union
  select user_id
  from private.turf_assignments
  join private.turfs as turf on turf.id = turf_id
  where precinct_id = any (precincts)
  union
  select referred.user_id
  from public.referrals
  join public.activists as referrer on referrer.id = referrer_id
  join public.activists as referred on referred.id = referred_id
  where referrer.user_id = auth.uid();
end;
$$;

-- An organizer also knows those who have signed up for an event on their ground, or run one.
create function private.volunteers_known_on(ground uuid[])
returns setof uuid
language plpgsql
stable
set search_path = ''
as $$
begin
  return query
  select private.volunteers_near(ground)
  union
  select user_id
  from (
    select event_id, user_id from private.event_hosts
    union all
    select event_id, user_id from private.rsvps join private.shifts as shift on shift.id = shift_id
  ) as helper
  join public.events as event on event.id = event_id
  where precinct_id = any (ground) and user_id is not null;
end;
$$;

-- Whether the caller may name this account for work in a precinct. To an organizer, a stranger's id is no account's.
create function private.may_enlist(person uuid, precinct uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
declare
  ground uuid[] := private.organizer_ground();
begin
  return private.lives_on(person, ground)
    or coalesce(precinct = any (private.captained_precincts()), false)
    or person in (select private.volunteers_known_on(ground));
end;
$$;

-- Staff find everyone. An organizer finds those who live on their ground and, by name alone, those who have helped
-- there. A captain finds by name only the precinct's own people, and anyone else by a whole e-mail address.
create function public.find_volunteers(target_precinct_id uuid, search text)
returns table (user_id uuid, name text, email text, is_verified boolean)
language plpgsql
stable
security definer
set search_path = ''
as $$
#variable_conflict use_column
declare
  typed text := lower(btrim(left(coalesce(search, ''), 254)));
  ground uuid[] := private.organizer_ground();
  reads_accounts boolean := private.can('accounts.read') or ground is not null;
  is_captain boolean := target_precinct_id = any (private.captained_precincts());
  near uuid[] := case when target_precinct_id is null then ground else array[target_precinct_id] end;
begin
  perform private.require_permission('turf.manage', coalesce(target_precinct_id, ground[1]));
  return query
  with matching as materialized (
    select person
    from public.profiles as person
    join public.activists using (user_id)
    where is_active and case
      when typed = '' then user_id in (select private.volunteers_near(near))
      else true = all (
        select strpos(lower(concat_ws(' ', first_name, last_name, email)), word) > 0
        from string_to_table(typed, ' ') as word
      )
    end
  )
  select (person).user_id, private.name_of_volunteer(person), shown.email, (person).email_verified
  from matching
  left join lateral (
    select (person).email
    where is_captain and lower((person).email) = typed
      or reads_accounts and (ground is null or (person).user_id in (select private.accounts_on(ground)))
  ) as shown on true
  where (
      shown.email is not null
      or (person).user_id in (
        select private.volunteers_near(near)
        union all
        select private.volunteers_known_on(ground) where ground is not null
      )
    )
    -- Again, since an address that is not shown must not be searched.
    and true = all (
      select strpos(lower(concat_ws(' ', (person).first_name, (person).last_name, shown.email)), word) > 0
      from string_to_table(typed, ' ') as word
    )
  order by (person).email_verified desc, (person).first_name, (person).last_name, 1
  limit 20;
end;
$$;

grant execute on function public.find_volunteers to authenticated;
