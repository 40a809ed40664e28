-- Invitation links that a supporter's phone made, and that they passed on themselves. A text can
-- get through where data does not, so a friend may use a link before the server has heard of it.

-- Unlike an e-mailed token, so that an unknown one can be told from a mistake.
create function private.is_personal_token(token text)
returns boolean
language sql
immutable
return coalesce(token ~ '^p[0-9a-f]{32}$', false);

create table private.personal_links (
  token_hash bytea primary key,
  contact_id uuid not null references public.supporter_contacts on delete cascade,
  -- Kept once its contact has joined, or it would pass for one that has yet to arrive.
  is_spent boolean not null
);

create index on private.personal_links (contact_id);

alter table private.personal_links enable row level security;

-- Who used a link that had not arrived. One for each account.
create table private.early_acceptances (
  user_id uuid primary key references public.profiles on delete cascade,
  token_hash bytea not null,
  accepted_at timestamptz not null default now()
);

create index on private.early_acceptances (token_hash);

alter table private.early_acceptances enable row level security;

-- A link and its use may arrive in the same moment, and each must see the other.
create function private.lock_personal_token(token text)
returns bytea
language sql
set search_path = ''
as $$
  select pg_advisory_xact_lock(hashtextextended('personal link ' || token, 0));
  select private.hash_secret(token);
$$;

create function private.accept_personal_link(person uuid, token text)
returns boolean
language plpgsql
set search_path = ''
as $$
declare
  hash bytea := private.lock_personal_token(token);
  link private.personal_links;
begin
  select * into link from private.personal_links where token_hash = hash;
  if not found then
    insert into private.early_acceptances (user_id, token_hash)
    values (person, hash)
    on conflict do nothing;
    return false;
  end if;

  return (
    select private.convert_contact(id, person, supporter_id, now())
    from public.supporter_contacts
    where id = link.contact_id
      and not link.is_spent
  ) is true;
end;
$$;

create function mutations.contact_link_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  hash bytea := private.lock_personal_token(input ->> 'token');
  own public.supporter_contacts := private.lock_own_contact((input ->> 'contact_id')::uuid);
  early private.early_acceptances;
begin
  if not private.is_personal_token(input ->> 'token') then
    perform private.refuse('malformed');
  elsif own.id is null then
    return;
  end if;

  insert into private.personal_links (token_hash, contact_id, is_spent)
  values (hash, own.id, own.converted_user_id is not null)
  on conflict do nothing;
  if not found then
    return;
  end if;

  for early in select * from private.early_acceptances where token_hash = hash order by accepted_at loop
    exit when private.convert_contact(own.id, early.user_id, own.supporter_id, early.accepted_at);
  end loop;
  delete from private.early_acceptances where token_hash = hash;
end;
$$;

grant execute on function mutations.contact_link_v1 to authenticated;
