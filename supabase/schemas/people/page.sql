-- A person as staff see them. src/domain/people/person.ts has the shape, and decides which record is believed.

-- A member's name, with the id that leads to their own page.
create function private.byline(member uuid)
returns jsonb
language sql
stable
return (
  select jsonb_build_object('id', user_id, 'name', private.shown_name(person))
  from public.profiles as person
  where user_id = member
);

create function private.addresses_of(members uuid[])
returns text[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return array(
    select distinct private.address_key(given)
    from private.given_addresses(members) as given
    where private.address_key(given) <> ''
  );
end;
$$;

-- Those that nobody outside shares.
create function private.addresses_on(members uuid[], ground uuid[])
returns text[]
language sql
stable
return array(select address from unnest(private.addresses_of(members)) as address where private.is_address_on(address, ground));

create function private.channels_at(address text)
returns text[]
language sql
immutable
return case when address like '%@%' then array['email'] else array['text', 'call'] end;

create function private.standings_at(address text)
returns jsonb
language sql
stable
return (
  select jsonb_object_agg(channel, private.standing(address, channel))
  from unnest(private.channels_at(address)) as channel
);

create function private.support_on_page(record uuid)
returns jsonb
language sql
stable
return (
  select jsonb_build_object(
    'level', support, 'source', source, 'by', private.byline(stated_by), 'at', private.iso_time(stated_at)
  )
  from private.support_of(record)
);

-- What only its kind of record has.
create function private.particulars_of(record uuid, kind text, ground uuid[])
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  case kind
  when 'voter' then return (
    select jsonb_build_object(
      'regn_num', regn_num, 'van_id', van_id, 'party', party, 'birth_year', birth_year,
      'has_voted', ballot is not distinct from 'returned',
      'left_at', private.iso_time(left_at),
      'do_not_walk_since', (
        select private.iso_time(min(asked_at)) from private.closed_doors where door_id = voter.door_id
      )
    )
    from private.voters as voter
    where id = record
  );
  when 'account' then return (
    select jsonb_build_object(
      'is_verified', email_verified, 'is_active', is_active,
      'brought_in_by', (
        select private.byline(referrer.user_id)
        from public.referrals
        join public.activists as referrer on referrer.id = referrer_id
        where referred_id = activist.id and private.lives_on(referrer.user_id, ground)
      )
    )
    from public.profiles
    join public.activists as activist using (user_id)
    where user_id = record
  );
  when 'contact' then return (
    select jsonb_build_object(
      'owner', private.byline(supporter_id), 'relationship', relationship, 'notes', notes, 'source', source,
      'status', status, 'do_not_contact', do_not_contact, 'is_personal', is_personal, 'placement', placement,
      -- The voter whom its owner confirmed, where the campaign's own links stood in the way.
      'taken_for', (
        select jsonb_build_object('id', voter.id, 'name', private.name_of_voter(voter))
        from private.friend_answers
        join private.voters as voter on voter.id = voter_id
        where (contact_id, answer, is_linked) = (record, 'confirmed', false) and voter.id <> private.person_of(record)
          and private.lives_on(voter.id, ground)
      )
    )
    from public.supporter_contacts
    where id = record
  );
  when 'imported' then return (
    select jsonb_build_object(
      'file_name', file_name, 'regn_num', regn_num, 'van_id', van_id, 'columns', coalesce(extras, '{}'),
      'refused', refused, 'is_deceased', is_deceased
    )
    from private.imported_people as person
    left join private.people_imports as source on source.id = import_id
    where person.id = record
  );
  else
    return null;
  end case;
end;
$$;

create function private.records_on_page(ids uuid[], ground uuid[])
returns jsonb[]
language plpgsql
stable
set search_path = ''
as $$
begin
  return array(
    select to_jsonb(record) - 'precinct_id' || jsonb_build_object(
      'created_at', private.iso_time(created_at),
      'precinct', (
        select jsonb_build_object('id', id, 'name', name, 'county', county)
        from public.precincts
        where id = precinct_id and private.is_on_ground(id, ground)
      ),
      'link', (
        select jsonb_build_object('how', how, 'by', private.byline(linked_by), 'at', private.iso_time(linked_at))
        from private.links
        where record_id = record.id and how is not null
      ),
      kind, private.particulars_of(id, kind, ground)
    )
    from private.records as record
    where id = any (ids)
    order by id <> private.person_of(id), created_at, id
  );
end;
$$;

-- The others whom the list has at a voter's door.
create function private.household_of(resident uuid, ground uuid[])
returns jsonb[]
language sql
stable
return array(
  select jsonb_build_object(
    'id', other.id, 'name', private.name_of_voter(other), 'party', other.party, 'birth_year', other.birth_year,
    'support', private.support_on_page(other.id)
  )
  from private.voters as own
  join private.voters as other using (door_id)
  where own.id = resident and other.id <> resident and other.left_at is null and private.lives_on(other.id, ground)
  order by other.last_name, other.first_name, other.id
);

-- The rest of what the list and the ballot files say of them.
create function private.voter_file_of(record uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select jsonb_build_object(
      'sex', sex, 'registered_on', registered_on, 'status', status,
      'congressional', congressional, 'state_senate', state_senate, 'state_house', state_house,
      'mailing_address', mailing_address, 'phones', coalesce(phones, '[]'), 'extras', coalesce(extras, '{}'),
      'votes', array(
        select jsonb_build_object(
          'day', key, 'vote', value, 'kind', (select min(kind) from private.elections where day = key::date)
        )
        from jsonb_each_text(votes)
        order by key desc
      ),
      'ballot', (
        select private.ballot_details(held)
        from private.ballots as held
        where (voter_id, election_id) = (voter.id, (private.current_election()).id) and does_stand
      )
    )
    from private.voters as voter
    where id = record
  );
end;
$$;

-- The likeliest record of each other person, best first.
create function private.suggestions_for(members uuid[], ground uuid[])
returns jsonb[]
language sql
stable
return array(
  select jsonb_build_object('own_id', own, 'evidence', evidence, 'record', (private.records_on_page(array[other], ground))[1])
  from (
    select distinct on (private.person_of(other)) *
    from (
      select record_id, other_id, score, evidence from private.suggestions where record_id = any (members)
      union all
      select other_id, record_id, score, evidence from private.suggestions where other_id = any (members)
    ) as pair (own, other, score, evidence)
    where private.link_obstacle(own, other) is null and private.lives_on(other, ground)
    order by private.person_of(other), score desc, other
  ) as best
  order by score desc, other
  limit 5
);

-- Null when the id is nobody's on the caller's ground. That of a contact who was merged leads to the one that was kept.
create function public.get_person(record_id uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_generic_plan
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('people.read');
  person uuid;
  members uuid[];
  records jsonb[];
begin
  person := private.person_of(coalesce(
    (select successor_id from private.former_contacts where id = record_id),
    record_id
  ));
  members := private.linked_records(person);
  records := private.records_on_page(members, ground);
  if records = '{}' or not private.lives_on(person, ground) then
    return null;
  end if;

  return jsonb_build_object(
    'id', person,
    'records', records,
    'voter_file', private.voter_file_of(private.voter_among(members)),
    'household', private.household_of(private.voter_among(members), ground),
    'support', private.support_on_page(person),
    'standings', (
      select coalesce(jsonb_object_agg(given, private.standings_at(given)), '{}')
      from private.given_addresses(members) as given
      where private.address_key(given) <> ''
    ),
    'bad_numbers', array(
      select distinct on (number) jsonb_build_object(
        'number', number, 'result', result, 'by', private.byline(called_by), 'at', private.iso_time(called_at)
      )
      from private.bad_number_calls(person, private.addresses_on(members, ground))
      order by number, called_at desc
    ),
    'former_opt_outs', array(
      select distinct jsonb_array_elements(private.former_opt_outs(contact))
      from public.supporter_contacts as contact
      where contact.id = any (members)
    ),
    'tags', array(select distinct tag from private.tags_of(person) order by tag),
    'suggestions', private.suggestions_for(members, ground),
    'notes', array(
      select jsonb_build_object(
        'id', id, 'text', text, 'by', private.byline(written_by), 'at', private.iso_time(written_at),
        'corrected_by', private.byline(corrected_by), 'corrected_at', private.iso_time(corrected_at)
      )
      from private.staff_notes as note
      where note.record_id = any (members)
      order by written_at desc, id
    )
  );
end;
$$;

grant execute on function public.get_person to authenticated;
