-- The Census geocoder's recent answers. Nothing here says who asked, or what they typed.

create table private.geocodes (
  address_hash text primary key,
  answer jsonb not null,
  expires_at timestamptz not null
);

create index on private.geocodes (expires_at);

alter table private.geocodes enable row level security;

create function public.recall_geocode(address_hash text)
returns jsonb
language sql
stable
security definer
set search_path = ''
as $$
  select answer
  from private.geocodes
  where geocodes.address_hash = recall_geocode.address_hash
    and expires_at > now();
$$;

create function public.keep_geocode(address_hash text, answer jsonb, days integer)
returns void
language sql
security definer
set search_path = ''
as $$
  insert into private.geocodes (address_hash, answer, expires_at)
  values (address_hash, answer, now() + days * interval '1 day')
  on conflict (address_hash) do update
  set answer = excluded.answer, expires_at = excluded.expires_at;

  -- Each new answer clears away some expired ones, and waits for none.
  delete from private.geocodes
  where ctid = any (array(
    select ctid from private.geocodes where expires_at <= now() limit 500 for update skip locked
  ));
$$;

grant execute on function public.recall_geocode, public.keep_geocode to service_role;
