-- Where most items belong, by a few look-ups. The planner folds these into a query over the whole inbox, which then
-- calls is_item_on and item_counties only for the rest. They must never disagree with those two.

-- The door of the current voter whom a record is linked to, if any.
create function private.linked_door(record uuid)
returns table (door_id uuid)
language sql
stable
rows 1
as $$
  select door_id from private.links join private.voters on id = person_id where record_id = record and left_at is null;
$$;

-- The precinct of an item that one known door places, and no row for any other.
create function private.settled_precinct(form text, item uuid)
returns table (precinct_id uuid)
language sql
stable
rows 1
as $$
  select precinct_id
  from private.doors
  where precinct_id is not null and id = case
    when form = 'door_follow_ups' then (select about from private.door_follow_ups where id = item)
    when form = 'rejected_ballots' then (
      select door_id from private.rejected_ballots as rejected join private.voters as voter on voter.id = voter_id
      where rejected.id = item and left_at is null
    )
    -- An errand has a place of its own.
    when form = 'volunteer_requests' and (select errand_id is not null from public.volunteer_requests where id = item) then null
    when form <> 'replies' then (select door_id from private.linked_door(item))
  end;
$$;

-- As private.is_item_on, or null. One voter who lives elsewhere puts a conversation off the ground.
create function private.plainly_on(form text, item uuid, ground uuid[])
returns table (is_on boolean)
language sql
stable
rows 1
as $$
  select case when form = 'replies' then (
    select false
    from private.replies
    cross join lateral (
      select door_id
      from private.voters
      where phone is not null and private.phone_key(phone) collate "C" = number and left_at is null
      union all
      select (select door_id from private.linked_door(contact.id))
      from public.supporter_contacts as contact
      where private.address_key(contact_phone_number) = number and contact_phone_number is not null and archived_at is null
    ) as holder
    where replies.id = item and (select precinct_id <> all (ground) from private.doors where id = door_id)
    limit 1
  ) else (
    select precinct_id = any (ground) or form in ('volunteer_requests', 'issue_petitions', 'leads')
      and private.is_typed_address_on((select address from private.typed_addresses where id = item), ground)
    from private.settled_precinct(form, item)
  ) end;
$$;
