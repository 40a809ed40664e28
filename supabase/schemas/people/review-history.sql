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

-- `one` is the record that was linked, and `other` its person's anchor. `twin_id` is a contact of the same
-- person and owner, with which `one` could be merged.
create function public.list_links(by_staff boolean default null, skip integer default 0, take integer default 25)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('people.manage');
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_object(
      'one', private.describe_record(record_id),
      'other', private.describe_record(person_id),
      'decided_at', private.iso_time(linked_at),
      'how', how,
      'linked_by_id', linked_by,
      'linked_by', private.name_of(decider),
      'twin_id', (
        select twin.id
        from public.supporter_contacts as own, public.supporter_contacts as twin
        where own.id = link.record_id
          and twin.id = any (array_remove(private.linked_records(link.record_id), link.record_id))
          and twin.supporter_id is not distinct from own.supporter_id
          and coalesce(own.archived_at, twin.archived_at) is null
        order by twin.created_at
        limit 1
      )
    )
    from (
      select *
      from private.links
      where how is not null
        and (by_staff is null or by_staff = (how = 'staff'))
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
as $$
begin
  perform private.require_permission('people.manage');
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_object(
      'one', private.describe_record(one_id),
      'other', private.describe_record(other_id),
      'decided_at', private.iso_time(decided_at)
    )
    from (
      select *
      from (
        select distinct on (low, high) *
        from private.different_persons
        order by low, high, decided_at desc, one_id, other_id
      ) as once
      order by decided_at desc, low, high
      offset skip
      limit take
    ) as pair
    order by decided_at desc, low, high
  ));
end;
$$;

grant execute on function public.list_links, public.list_different_people to authenticated;
