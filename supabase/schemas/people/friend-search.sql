-- A supporter looks for one of their own contacts on the voter list. They cannot browse it: the name is
-- the stored contact's, a look shows five people at most, and every look is counted and logged.

-- The latest look for each contact. Its candidates' ids stay here.
create table private.friend_looks (
  contact_id uuid primary key references public.supporter_contacts on delete cascade,
  id uuid not null default gen_random_uuid(),
  looked_by uuid not null,
  contact_name text not null,
  voter_ids uuid[] not null,
  looked_at timestamptz not null default now(),
  is_answered boolean not null default false,
  chosen integer
);

alter table private.friend_looks enable row level security;

-- All that a supporter is shown of a voter. `age` is the decade: 40 for someone of 47.
create function private.as_candidate(voter uuid, out name text, out town text, out age smallint)
language sql
stable
set search_path = ''
as $$
  select
    private.name_of_voter(listed), nullif(city, ''),
    ((extract(year from now())::integer - birth_year) / 10 * 10)::smallint
  from private.voters as listed
  join private.doors as door on door.id = door_id
  where listed.id = voter;
$$;

-- By the first name or a nickname, and the last name: "Van Dyke" also finds Vandyke and Dyke.
create function private.voters_named(first_name text, others text[])
returns setof private.voters
language plpgsql
stable
set search_path = ''
as $$
declare
  given text[] := private.given_names(first_name);
  surnames text[] := array(select array_to_string(others[at:], '') from generate_subscripts(others, 1) as at);
begin
  return query
  select *
  from (
    select * from private.voters where private.squeezed(last_name) collate "C" = any (surnames) and left_at is null
    -- The index first, and the costlier test only on what it finds.
    offset 0
  ) as voter
  where private.given_names(substring(private.plain(voter.first_name) from '^[^ .-]*')) && given;
end;
$$;

-- All of that name or, if they are too many, as many as fit of those whom the contact's phone, ZIP code
-- and town point to. Null if they are still too many.
create function private.candidates_for(contact public.supporter_contacts, most integer)
returns uuid[]
language sql
stable
set search_path = ''
as $$
  with named as (
    select
      voter.id, city,
      4 * (private.address_key(phone) = private.address_key(contact.contact_phone_number) is true)::integer
        + 2 * (left(zip_code, 5) = coalesce(left(contact.zip_code, 5), private.zip_code_in(contact.address)) is true)::integer
        + (city <> '' and private.address_names(
          regexp_replace(coalesce(contact.city, contact.address, ''), '\s[A-Z]{2}(?=[\s0-9-]*$)', ','), city
        ))::integer as fit
    from private.name_parts(contact.contact_name) as parts
    cross join private.voters_named(parts.first_name, parts.others) as voter
    join private.doors as door on door.id = door_id
    -- Not the one whom the campaign has said they are not.
    where not exists (
      select from private.friend_answers where (contact_id, voter_id, answer) = (contact.id, voter.id, 'unlinked')
    )
  )
  select case when exists (select from named) then array_agg(id order by city, id) else '{}' end
  from (select *, count(*) over (order by fit desc) as at_least_as_fit from named) as ranked
  where at_least_as_fit <= most;
$$;

-- Gives {outcome, look_id, candidates, looks_left}, as src/domain/people/friends.ts reads it.
create function public.find_friend(target_contact_id uuid)
returns jsonb
language plpgsql
security definer
set search_path = ''
set jit = off
as $$
declare
  daily_looks constant integer := 25;
  own public.supporter_contacts := private.lock_friend(target_contact_id);
  found_ids uuid[];
  look uuid;
  wait integer;
begin
  if not exists (select from private.voters) then
    return jsonb_build_object('outcome', 'no_list');
  elsif not exists (
    select
    from private.name_parts(own.contact_name)
    where char_length(first_name) > 1 and char_length(others[cardinality(others)]) > 1
  ) then
    return jsonb_build_object('outcome', 'needs_name');
  end if;

  wait := public.count_use('friend looks', auth.uid()::text, daily_looks, 86400);
  if wait > 0 then
    raise sqlstate 'PT429' using message = format(
      'You have used today''s %s looks at the voter list. You can look again in %s h.', daily_looks, ceil(wait / 3600.0)
    );
  end if;

  found_ids := private.candidates_for(own, most => 5);
  delete from private.friend_looks where contact_id = own.id;
  insert into private.friend_looks (contact_id, looked_by, contact_name, voter_ids)
  values (own.id, auth.uid(), own.contact_name, coalesce(found_ids, '{}'))
  returning id into look;
  insert into public.audit_log (action, details)
  values ('friend_looked_up', jsonb_build_object('contact_id', own.id, 'voters', coalesce(cardinality(found_ids), 0)));

  return jsonb_build_object(
    'outcome', case when found_ids is null then 'too_many' else 'found' end,
    'look_id', look,
    'candidates', array(
      select to_jsonb(candidate)
      from unnest(found_ids) with ordinality as listed (voter, place), private.as_candidate(voter) as candidate
      order by place
    ),
    'looks_left', (
      select daily_looks - used from private.rate_limits where (name, subject) = ('friend looks', auth.uid()::text)
    )
  );
end;
$$;

-- `choice` counts that look's candidates from 0. With none, it is none of them. A look is answered once,
-- or one look would show the precinct of every candidate.
create function public.confirm_friend(target_contact_id uuid, look_id uuid, choice integer default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  own public.supporter_contacts := private.lock_friend(target_contact_id);
  look private.friend_looks;
  voter uuid;
begin
  select *
  into look
  from private.friend_looks
  where (contact_id, id, looked_by, contact_name) = (own.id, look_id, auth.uid(), own.contact_name)
    and looked_at > now() - interval '1 hour';
  voter := case when choice between 0 and 99 then look.voter_ids[choice + 1] end;

  if look.is_answered and look.chosen is not distinct from choice then
    return;
  elsif look.id is null or look.is_answered then
    raise sqlstate 'PT409' using message = 'This list is out of date. Look again.';
  elsif choice is not null and not exists (select from private.voters where id = voter) then
    raise sqlstate 'PT400' using message = 'That person is not among those who were found. Look again.';
  end if;

  update private.friend_looks set (is_answered, chosen) = (true, choice) where contact_id = own.id;
  perform private.answer_for_friend(own.id, case when voter is null then 'not_listed' else 'confirmed' end, voter);
end;
$$;

grant execute on function public.find_friend, public.confirm_friend to authenticated;
