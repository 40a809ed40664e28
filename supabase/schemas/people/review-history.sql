-- The pairs that have been decided, newest first, so that staff can take any of them back. Both lists are
-- read by src/features/staff/review-queue/calls.ts.

create function private.describe_record(record uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select jsonb_build_object('id', id, 'kind', kind, 'name', name, 'email', email, 'phone', phone, 'address', address)
    from private.records
    where id = record
  );
end;
$$;

-- The linked records that are on the ground, as their persons are.
create function private.linked_within(ground uuid[])
returns setof uuid
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
begin
  return query
  with link as materialized (
    select record_id, person_id
    from private.records
    join private.links on record_id = id
    where kind <> 'voter' and precinct_id = any (ground)
  )
  select record_id
  from link
  where (person_id in (select private.those_on_ground(array(select person_id from link), ground))) is true;
end;
$$;

-- `one` is the record that was linked, and `other` its person's anchor. `twin_id` is a contact of the same
-- person and owner, with which `one` could be merged.
create function public.list_links(by_staff boolean default null, skip integer default 0, take integer default 25)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_object(
      'one', private.describe_record(record_id),
      'other', private.describe_record(person_id),
      'decided_at', private.iso_time(linked_at),
      'how', how,
      'linked_by_id', linked_by,
      'linked_by', private.shown_name(decider),
      'twin_id', (
        select twin.id
        from public.supporter_contacts as own, public.supporter_contacts as twin
        where own.id = link.record_id
          and twin.id = any (array_remove(private.linked_records(link.record_id), link.record_id))
          and twin.supporter_id is not distinct from own.supporter_id
          and coalesce(own.archived_at, twin.archived_at) is null
          and private.is_on_ground(twin.precinct_id, ground)
        order by twin.created_at
        limit 1
      )
    )
    from (
      select *
      from private.links
      where how is not null
        and (by_staff is null or by_staff = (how = 'staff'))
        and (ground is null or record_id in (select private.linked_within(ground)))
      order by linked_at desc, record_id
      offset skip
      limit take
    ) as link
    left join public.profiles as decider on decider.user_id = linked_by
    order by linked_at desc, record_id
  ));
end;
$$;

create function public.list_different_people(skip integer default 0, take integer default 25)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
-- As private.suggestions_on.
set random_page_cost = 1.1
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
begin
  perform private.check_page(skip, take);
  return to_jsonb(array(
    with once as (
      select distinct on (low, high) *
      from private.different_persons
      order by low, high, decided_at desc, one_id, other_id
    ), resident as (
      select private.those_on_ground(array(select low from once union select high from once), ground)
    )
    select jsonb_build_object(
      'one', private.describe_record(one_id),
      'other', private.describe_record(other_id),
      'decided_at', private.iso_time(decided_at)
    )
    from (
      select *
      from once
      where ground is null or low in (table resident) and high in (table resident)
      order by decided_at desc, low, high
      offset skip
      limit take
    ) as pair
    order by decided_at desc, low, high
  ));
end;
$$;

grant execute on function public.list_links, public.list_different_people to authenticated;
