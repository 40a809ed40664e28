-- What the matcher keeps and reads of the records that are not voters.

-- The keys of every record but a voter. Each is a hash, which is small and spells out no address.
create table private.match_keys (
  key bigint,
  record_id uuid,
  primary key (key, record_id)
);

create index on private.match_keys (record_id);

alter table private.match_keys enable row level security;

-- Anyone can send a form or make an account, in any name.
create view private.trusted_records with (security_invoker) as
select id from private.voters
union all
select user_id from public.profiles where email_verified
union all
select id from public.supporter_contacts where contact_verification_status = 'verified'
union all
select id from private.imported_people;

-- An archived contact keeps its links, and is matched no more. Verifying an address claims all its leads and
-- signatures, so `made_by` asks for more than that claim.
create function private.records_to_match(ids uuid[])
returns table (
  id uuid, name text, email text, phone text, address text, city text, zip_code text, person_id uuid,
  has_voter boolean, differs_from uuid[], owner_id uuid, made_by uuid, is_account boolean, is_trusted boolean
)
language sql
stable
set search_path = ''
as $$
  select
    own.id, name, email, phone, address, city, zip_code, coalesce(link.person_id, own.id),
    exists (select from private.voters where id = link.person_id),
    array(
      select private.person_of(other_id) from private.different_people where one_id = own.id
      union
      select private.person_of(one_id) from private.different_people where other_id = own.id
    ),
    case kind when 'contact' then (select supporter_id from public.supporter_contacts where id = own.id) end,
    case kind
      when 'contact' then (select converted_user_id from public.supporter_contacts where id = own.id)
      when 'lead' then (
        select account.id
        from public.leads as lead
        join auth.users as account on account.id = converted_to_user_id
        where lead.id = own.id and account.raw_user_meta_data ->> 'lead_id' = lead.id::text
      )
      when 'petition' then (
        select user_id
        from public.issue_petitions as signature
        join public.profiles as account using (user_id)
        where signature.id = own.id and signature.created_at >= account.created_at
      )
    end,
    kind = 'account',
    exists (select from private.trusted_records where id = own.id)
  from private.records as own
  left join private.links as link on link.record_id = own.id
  where own.id = any (ids) and kind <> 'voter' and not is_archived;
$$;

-- `filings` lists {record_id, keys}. It stores the keys, and gives each record's `candidates`: those that
-- share one, or are tied to it. A key that more than 50 share is an office's or a stand-in.
create function public.file_records_to_match(filings jsonb)
returns jsonb
language plpgsql
security definer
set search_path = ''
set enable_seqscan = off
set enable_hashjoin = off
set enable_mergejoin = off
set max_parallel_workers_per_gather = 0
set plan_cache_mode = force_generic_plan
as $$
declare
  ids uuid[] := array(select (filing ->> 'record_id')::uuid from jsonb_array_elements(filings) as filing);
begin
  with wanted as materialized (
    select hashtextextended(unnest(keys), 0) as key, record_id
    from jsonb_to_recordset(filings) as filing (record_id uuid, keys text[])
    where record_id in (select id from private.records where id = any (ids)) is true
  ),
  dropped as (
    delete from private.match_keys where record_id = any (ids) and (key, record_id) not in (table wanted)
  )
  insert into private.match_keys table wanted on conflict do nothing;

  return (
    with found as materialized (
      select filed.id, array(
        select unnest(sharers)
        from private.match_keys as own,
          lateral (select array(select record_id from private.match_keys where key = own.key limit 51) offset 0)
            as shared (sharers)
        where own.record_id = filed.id and cardinality(sharers) <= 50
        union
        select other_id from private.ties_of(filed.id)
        except
        select filed.id
      ) as others
      from unnest(ids) as filed (id)
    )
    select jsonb_build_object(
      'candidates', (select coalesce(jsonb_object_agg(id, others), '{}') from found),
      'records', array(
        select to_jsonb(described)
        from private.records_to_match(array(select distinct unnest(others) from found)) as described
      )
    )
  );
end;
$$;

-- Of these words, the nicknames, each with the names that it may stand for.
create function public.get_formal_names(words text[])
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return (
    select jsonb_strip_nulls(coalesce(jsonb_object_agg(word, private.formal_names(word)), '{}'))
    from unnest(words) as word
  );
end;
$$;

grant execute on function public.file_records_to_match, public.get_formal_names to service_role;
