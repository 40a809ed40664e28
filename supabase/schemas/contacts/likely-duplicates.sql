-- Pairs of contacts that may be one person. They are worked out when staff ask, so that saving a
-- contact never waits for anyone else's.

-- Pairs that staff have found to be two people.
create table private.dismissed_pairs (
  one_id uuid references public.supporter_contacts on delete cascade,
  other_id uuid references public.supporter_contacts on delete cascade,
  dismissed_at timestamptz not null default now(),
  primary key (one_id, other_id),
  check (one_id < other_id)
);

create index on private.dismissed_pairs (other_id);

alter table private.dismissed_pairs enable row level security;

-- A name is too common to match on alone, so it comes with an owner or an address. A first name is
-- too common even then.
create function private.name_key(name text, within text)
returns text
language plpgsql
immutable
strict
set search_path = ''
as $$
begin
  return case
    when btrim(name) like '% %' then md5(array_to_string(private.words_of(name || ' ' || within), ''))
  end;
end;
$$;

grant execute on function private.name_key(text, text) to authenticated, service_role;

-- Each includes what its key is made of, so that Postgres can read the keys without the table.
create index on public.supporter_contacts (private.address_key(contact_email))
include (id, contact_email)
where archived_at is null and contact_email is not null;

create index on public.supporter_contacts (private.address_key(contact_phone_number))
include (id, contact_phone_number)
where archived_at is null and contact_phone_number is not null;

create index on public.supporter_contacts (private.name_key(contact_name, coalesce(supporter_id::text, '')))
include (id, contact_name, supporter_id)
where archived_at is null;

create index on public.supporter_contacts (private.name_key(contact_name, address))
include (id, contact_name, address)
where archived_at is null and address is not null;

-- What more than 50 contacts share is an office's or a stand-in, and would flood the list. A linked
-- pair is settled, unless it has come to one owner, who could merge it.
create function private.likely_pairs(key text, filled text, skip integer, take integer)
returns table (one_id uuid, other_id uuid)
language plpgsql
stable
set search_path = ''
-- Grouping in the index's order can stop at the end of the page.
set enable_hashagg = off
set enable_seqscan = off
set jit = off
as $$
begin
  return query execute format($sql$
    select pair.*
    from (
      select array_agg(id) as ids
      from public.supporter_contacts
      where archived_at is null
        and %2$I is not null
        and %1$s is not null
      group by %1$s
      having count(*) between 2 and 50
      order by %1$s
    ) as alike
    cross join lateral (
      select one.id, other.id
      from public.supporter_contacts as one
      join public.supporter_contacts as other on one.id < other.id
      where one.id = any (ids)
        and other.id = any (ids)
        and (
          coalesce(one.duplicate_of, one.id) <> coalesce(other.duplicate_of, other.id)
          or one.supporter_id is not distinct from other.supporter_id
        )
        and not exists (
          select
          from private.dismissed_pairs
          where (one_id, other_id) = (one.id, other.id)
        )
      order by one.id, other.id
      offset 0
    ) as pair
    offset $1
    limit $2
  $sql$, key, filled)
  using skip, take;
end;
$$;

create function private.listed_pairs(list text, skip integer, take integer)
returns table (one_id uuid, other_id uuid)
language plpgsql
stable
set search_path = ''
as $$
begin
  case list
    when 'email' then
      return query select * from private.likely_pairs(
        'private.address_key(contact_email)', 'contact_email', skip, take
      );
    when 'phone' then
      return query select * from private.likely_pairs(
        'private.address_key(contact_phone_number)', 'contact_phone_number', skip, take
      );
    when 'owner' then
      return query select * from private.likely_pairs(
        'private.name_key(contact_name, coalesce(supporter_id::text, ''''))', 'contact_name', skip, take
      );
    when 'address' then
      return query select * from private.likely_pairs(
        'private.name_key(contact_name, address)', 'address', skip, take
      );
    when 'linked' then
      return query
      select duplicate_of, id
      from public.supporter_contacts
      where duplicate_of is not null
      order by duplicate_of, id
      offset skip
      limit take;
    when 'dismissed' then
      return query
      select pair.one_id, pair.other_id
      from private.dismissed_pairs as pair
      where not exists (
        select
        from public.supporter_contacts
        where id in (pair.one_id, pair.other_id)
          and archived_at is not null
      )
      order by dismissed_at desc, 1, 2
      offset skip
      limit take;
    else
      raise sqlstate 'PT400' using message =
        'The lists are email, phone, owner, address, linked and dismissed.';
  end case;
end;
$$;

-- Gives pairs of contacts. In a linked pair, the first stands for the group.
create function public.get_duplicates(list text, skip integer default 0, take integer default 25)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('contacts.manage');
  perform private.check_page(skip, take);
  return to_jsonb(array(
    select jsonb_build_array(private.staff_contact(one_id), private.staff_contact(other_id))
    from private.listed_pairs(list, skip, take)
  ));
end;
$$;

create function public.dismiss_duplicate(one_id uuid, other_id uuid, is_dismissed boolean default true)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  low uuid := least(one_id, other_id);
  high uuid := greatest(one_id, other_id);
begin
  perform private.require_permission('contacts.manage');
  perform private.lock_contacts(array[one_id, other_id]);
  if low = high then
    raise sqlstate 'PT400' using message = 'Choose two contacts.';
  elsif is_dismissed then
    insert into private.dismissed_pairs values (low, high) on conflict do nothing;
  else
    delete from private.dismissed_pairs as pair where (pair.one_id, pair.other_id) = (low, high);
  end if;
end;
$$;

grant execute on function public.get_duplicates, public.dismiss_duplicate to authenticated;
