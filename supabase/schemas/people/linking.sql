-- Staff link and unlink records, and organizers where both sides are on their ground. Each undoes the other.

-- Gives the person, and in `joined` the records that were the first one's, which `unlink_records` takes
-- back. Staff overrule an earlier finding that the two are different people.
create function public.link_records(one_id uuid, other_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  ours uuid[];
begin
  perform private.lock_links();
  perform private.check_pair_is_on(one_id, other_id, ground);
  ours := private.linked_records(one_id);
  if other_id = any (ours) then
    return jsonb_build_object('person_id', private.person_of(one_id), 'joined', '[]'::jsonb);
  end if;

  perform private.link_by_staff(one_id, other_id);
  insert into public.audit_log (action, details)
  values ('records_linked', jsonb_build_object('record_id', one_id, 'other_id', other_id));
  return jsonb_build_object('person_id', private.person_of(one_id), 'joined', ours);
end;
$$;

create function private.link_by_staff(record uuid, other uuid)
returns void
language plpgsql
set search_path = ''
as $$
declare
  everyone uuid[];
begin
  perform private.lock_links();
  everyone := private.linked_records(record) || private.linked_records(other);
  delete from private.different_people where one_id = any (everyone) and other_id = any (everyone);

  case private.link(record, other, 'staff', auth.uid())
    when 'record_is_gone' then
      raise sqlstate 'PT404' using message = 'One of these records has been deleted.';
    when 'two_voters' then
      raise sqlstate 'PT409' using message =
        'Each is a different voter on the list. Unlink the wrong voter first.';
    else
      null;
  end case;
end;
$$;

-- The records leave their person together, with the notes, tags and support that were put on them. With
-- `are_different`, no match or suggestion brings them back; without, it is as if they were never linked.
-- Gives the person who stays, or null if nothing changed.
create function public.unlink_records(record_ids uuid[], are_different boolean default true)
returns uuid
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.manage');
  leaving uuid[];
  staying uuid[];
begin
  if coalesce(cardinality(record_ids), 0) not between 1 and 500 or record_ids[1] is null then
    raise sqlstate 'PT400' using message = 'Choose 1 to 500 records of one person.';
  end if;

  perform private.lock_links();
  if not private.lives_on(record_ids[1], ground) then
    return null;
  end if;
  staying := private.unlink(record_ids);
  if cardinality(staying) = 0 then
    return null;
  elsif not (private.lives_on(record_ids[1], ground) and private.lives_on(staying[1], ground)) then
    raise sqlstate 'PT403' using message = 'One of the two would not be in your counties, so only staff can unlink them.';
  end if;
  leaving := private.linked_records(record_ids[1]);
  if are_different then
    perform private.mark_different(leaving, staying);
  end if;
  insert into public.audit_log (action, details)
  values ('records_unlinked', jsonb_build_object('record_id', record_ids[1], 'other_id', staying[1]));
  return private.person_of(staying[1]);
end;
$$;

grant execute on function public.link_records, public.unlink_records to authenticated;
