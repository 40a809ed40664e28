-- Enough of a person to tell them from a namesake: PersonSummary in src/domain/people/summary.ts.

-- `people` has persons' ids. The anchor speaks first, and the other records fill what it lacks.
create function private.summaries_of(people uuid[])
returns table (id uuid, summary jsonb)
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
set enable_seqscan = off
set jit = off
as $$
declare
  members uuid[] := people || array(select record_id from private.links where person_id = any (people));
begin
  return query
  with member as (
    select
      coalesce(link.person_id, listed.id) as person_id, kind, name, email, phone, created_at, is_archived,
      nullif(concat_ws(
        ', ', address, nullif(concat_ws(
          ' ',
          case when strpos(lower(coalesce(address, '')), ', ' || lower(city)) = 0 then city end,
          case when strpos(coalesce(address, ''), zip_code) = 0 then zip_code end
        ), '')
      ), '') as home
    from private.records as listed
    left join private.links as link on record_id = listed.id
    where listed.id = any (members)
    order by coalesce(link.person_id <> listed.id, false), is_archived, created_at, listed.id
  ),
  person as (
    select
      person_id,
      array_remove(array_agg(name), null) as names,
      array_remove(array_agg(home), null) as homes,
      array_agg(distinct lower(email)) filter (where email is not null) as emails,
      array_agg(distinct private.address_key(phone)) filter (where phone is not null) as phones,
      array_agg(distinct case when is_archived then 'archived' else kind end) as kinds
    from member
    group by person_id
  )
  select person_id, jsonb_build_object(
    'id', person_id,
    'name', coalesce(
      private.ordinary_case(first_name || coalesce(' ' || nullif(middle_name, ''), '') || ' ' || last_name)
        || coalesce(' ' || private.ordinary_case(nullif(name_suffix, '')), ''),
      names[1]
    ),
    'other_names', array(
      select min(other)
      from unnest(names) as other
      where private.plain(other) <> private.plain(names[1])
      group by private.plain(other)
      order by 1
    ),
    'address', homes[1],
    'emails', coalesce(emails, '{}'),
    'phones', coalesce(person.phones, '{}'),
    'standings', private.standings_of(emails[1], person.phones[1]),
    'kinds', kinds,
    'voter_id', coalesce(regn_num, van_id),
    'birth_year', birth_year
  )
  from person
  -- A voter is always the anchor.
  left join private.voters as voter on voter.id = person_id;
end;
$$;
