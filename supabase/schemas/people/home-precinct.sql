-- Where a person counts, and so which organizer has them. Lists say the same: see lists/listable-people.sql.

create function private.home_precinct(record uuid)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  members uuid[] := private.linked_records(record);
begin
  return (
    select precinct_id
    from private.records as held
    where id = any (members)
    order by
      is_archived or exists (select from private.voters where id = held.id and left_at is not null),
      array_position(array['voter', 'account', 'contact'], kind), created_at, id
    limit 1
  );
end;
$$;

-- Staff's ground is null, and costs no look-up.
create function private.lives_on(record uuid, ground uuid[])
returns boolean
language sql
stable
return ground is null or coalesce(private.home_precinct(record) = any (ground), false);
