-- A volunteer's name and the ways to reach them: Volunteer in src/domain/volunteers/volunteer.ts.

-- For each channel, the likeliest address. A no at any of their addresses closes the channel, so that it is not got
-- around by another. Do not contact on one of the campaign's contacts closes them all, as it keeps a bank from calling.
create function private.ways_to_reach(person uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  members constant uuid[] := private.linked_records(person);
  bad_numbers constant text[] := array(select number from private.bad_number_calls(person, private.addresses_of(members)));
  is_barred constant boolean := exists (
    select from public.supporter_contacts where id = any (members) and do_not_contact and not is_personal and archived_at is null
  );
begin
  return (
    with way as materialized (
      select
        channel, reached_at, created_at,
        array_position(array['account', 'guest', 'contact', 'imported', 'voter'], kind) as doubt,
        is_barred or private.standing(reached_at, channel) = 'opted_out' as is_refused,
        not is_archived
          and private.address_key(reached_at) <> all (bad_numbers)
          and (channel <> 'text' or private.is_textable(reached_at))
          and not exists (select from public.supporter_contacts where id = held.id and do_not_contact) as is_usable
      from private.records as held
      cross join lateral (
        select coalesce(case when kind = 'account' then (private.own_answer(id, 'text')).typed_as end, phone) offset 0
      ) as own (number)
      cross join lateral (values ('email', email), ('call', phone), ('call', number), ('text', number))
        as given (channel, reached_at)
      where id = any (members) and reached_at is not null
    )
    select jsonb_build_object(
      'opted_out', array(select distinct channel from way where is_refused order by channel),
      'addresses', (
        select coalesce(jsonb_object_agg(channel, reached_at), '{}')
        from (
          select distinct on (channel) channel, reached_at
          from way
          where is_usable and channel not in (select channel from way where is_refused)
          order by channel, doubt, created_at desc, reached_at
        ) as best
      )
    )
  );
end;
$$;

-- Of someone who helps on an organizer's ground and is not known to live there, only the name.
create function private.volunteer_card(record uuid, ground uuid[])
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
declare
  person constant uuid := private.person_of(record);
  home constant uuid := private.home_precinct(record);
  is_theirs constant boolean := private.is_on_ground(home, ground);
begin
  return jsonb_build_object(
    'name', coalesce(
      (select private.name_of_volunteer(account) from public.profiles as account where user_id = record),
      (select name from private.guests where id = record)
    ),
    'is_guest', exists (select from private.guests where id = record),
    'person', case when is_theirs then private.ways_to_reach(person) || jsonb_build_object(
      'id', person,
      'precinct', (select jsonb_build_object('id', id, 'name', name, 'county', county) from public.precincts where id = home),
      'account', (select jsonb_build_object('id', user_id, 'is_verified', email_verified)
        from public.profiles where user_id = record)
    ) end
  );
end;
$$;
