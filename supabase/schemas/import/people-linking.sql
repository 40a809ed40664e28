-- An imported row with a voter's id is linked here, as is one that came before. Any other waits for the matcher.

create function private.link_to_twin(person private.imported_people)
returns void
language plpgsql
set search_path = ''
as $$
begin
  -- Two rows with only a name and a town may be namesakes, unless they are the same line of a file.
  perform private.link(person.id, id, 'same_row')
  from (
    select id
    from private.imported_people
    where likeness = person.likeness
      and id <> person.id
      and (num_nonnulls(email, phone, address, regn_num, van_id) > 0 or place = person.place)
    order by created_at, place
    limit 1
  ) as twin;
end;
$$;

create function private.link_by_id(person private.imported_people, voters uuid[], doubt text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if doubt is null then
    perform private.link(person.id, voter, 'voter_id') from unnest(voters) as voter;
  else
    insert into private.suggestions (record_id, other_id, score, evidence)
    select person.id, unnest(voters), 10, array['same_voter_id', doubt]
    on conflict do nothing;
  end if;
end;
$$;

-- The matcher goes over everyone after a voter import, which may have brought a row's id, or a new number for
-- someone who must not be called.
create function private.follow_voter_list(records uuid[])
returns void
language plpgsql
set search_path = ''
as $$
declare
  person private.imported_people;
  verdict record;
begin
  for person in select * from private.imported_people where id = any (records) and import_id is not null loop
    if exists (select from private.voters where id = private.person_of(person.id)) then
      perform private.extend_imported_nos(private.person_of(person.id)) where person.refused <> '{}';
    elsif num_nonnulls(person.regn_num, person.van_id) > 0 then
      select * into verdict from private.judge_people_row(person);
      perform private.link_by_id(person, verdict.voters, verdict.doubt);
    end if;
  end loop;
end;
$$;
