-- Who is on a ground: see accounts/ground.sql and home-precinct.sql.

-- The ids of all persons who live there, for an organizer's ground only.
create function private.people_on(ground uuid[])
returns setof uuid
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
begin
  return query
  select distinct coalesce(link.person_id, held.id)
  from private.records as held
  left join private.links as link on link.record_id = held.id
  where held.precinct_id = any (ground)
    and case
      when link.person_id is null then true
      when (select left_at is null from private.voters where id = link.person_id) then held.kind = 'voter'
      else private.lives_on(held.id, ground)
    end;
end;
$$;

-- The accounts of those who live there, for an organizer's ground only.
create function private.accounts_on(ground uuid[])
returns setof uuid
language plpgsql
stable
set search_path = ''
as $$
begin
  return query
  select user_id
  from public.activists
  -- `offset 0` keeps this a look-up for each account. The planner would rather read every link.
  left join lateral (select person_id from private.links where record_id = user_id offset 0) as link on true
  where case when person_id is null then precinct_id else coalesce(
    (
      select door.precinct_id
      from private.voters as voter
      join private.doors as door on door.id = door_id
      where voter.id = person_id and left_at is null
    ),
    private.home_precinct(user_id)
  ) end = any (ground);
end;
$$;

-- Whether someone has this e-mail address or number, and all who have it live there. What was said to or from an
-- address could be any holder's, and an organizer can type any address on a contact. `address` is as the ledger spells it.
create function private.is_address_on(address text, ground uuid[])
returns boolean
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set plan_cache_mode = force_generic_plan
set jit = off
as $$
declare
  word tsquery;
  are_voters_on boolean;
begin
  if ground is null then
    return true;
  end if;
  word := private.term('@' || case when address like '%@%' then address else right(address, 7) end);
  -- The index knows seven digits, which another area code may share. Voters come first: they settle most numbers quickly.
  select bool_and(private.lives_on(voter.id, ground))
  into are_voters_on
  from private.searched_voters
  join private.voters as voter using (id)
  where words @@ word
    and address in (
      select private.phone_key(number) from private.numbers_in(phones) as number
      union all
      select private.phone_key(phone)
    );
  if not are_voters_on then
    return false;
  end if;
  return coalesce((
    select bool_and(private.lives_on(id, ground))
    from private.searched_records
    where words @@ word and address in (private.address_key(email), private.address_key(phone))
  ), are_voters_on, false);
end;
$$;

-- An organizer links and unlinks only what is on their ground. Anyone else is as one who has been deleted.
create function private.check_pair_is_on(one_id uuid, other_id uuid, ground uuid[])
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  if not (private.lives_on(one_id, ground) and private.lives_on(other_id, ground)) then
    raise sqlstate 'PT404' using message = 'One of these records has been deleted.';
  end if;
end;
$$;
