-- The keys with which a phone seals its replay log when its owner signs out or is deactivated. Nothing
-- is stored: each is derived from the person and a label, so it is the same after a restore.

create function private.log_key(person uuid, label text)
returns text
language sql
stable
return encode(private.keyed_digest(concat_ws(' ', 'log', person, label)), 'hex');

create function private.log_keys(person uuid, labels text[])
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  if cardinality(labels) > 1000 then
    raise sqlstate 'PT400' using message = 'labels can list at most 1,000.';
  end if;
  return (
    select coalesce(jsonb_object_agg(label, private.log_key(person, label)), '{}')
    from unnest(labels) as label
    where label is not null
  );
end;
$$;

-- Proves that this account had this address, even to a database that has never heard of it.
-- It begins with when they joined, in seconds since 1970.
create function private.account_ticket(person uuid, address text, joined text)
returns text
language sql
stable
strict
return joined || '.' || encode(private.keyed_digest(concat_ws(' ', 'ticket', person, lower(address), joined)), 'hex');

-- A new key to seal with, and for an active account the keys of these labels. The new one opens
-- nothing that is sealed already, so a deactivated person's phone may have it for their late work.
create function public.sync_keys(labels text[] default '{}')
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  caller constant uuid := private.require_user();
  label constant text := gen_random_uuid();
  profile public.profiles;
begin
  select * into profile from public.profiles where user_id = caller;
  if not found then
    raise sqlstate 'PT401' using message = 'This account no longer exists.';
  end if;

  return jsonb_build_object(
    'label', label,
    'key', private.log_key(caller, label),
    'keys', case when not private.is_deactivated(caller) then private.log_keys(caller, labels) end,
    'ticket', private.account_ticket(caller, profile.email, floor(extract(epoch from profile.created_at))::text),
    'day', floor(extract(epoch from now()) / 86400)
  );
end;
$$;

-- For someone whose account was lost in a restore, and who has made it again: may the work that this
-- device holds for `earlier_id` pass to them? Without its ticket, they learn nothing of that account.
create function public.claim_earlier_account(earlier_id uuid, ticket text, labels text[] default '{}')
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  caller constant uuid := private.require_user();
  joined constant text := split_part(ticket, '.', 1);
  profile public.profiles;
begin
  select * into profile from public.profiles where user_id = caller;
  if profile.email_verified is not true or private.is_deactivated(caller) then
    return '{"status": "not_yet"}';
  elsif (ticket = private.account_ticket(earlier_id, profile.email, joined)) is not true
    or exists (select from auth.users where id = earlier_id and id <> all (private.closing_accounts()))
  then
    return '{"status": "not_yours"}';
  elsif private.was_removed('account', earlier_id) then
    return '{"status": "deleted"}';
  elsif private.generation() = 'first' then
    return '{"status": "not_yours"}';
  end if;

  -- Work is never dated before its maker joined.
  update auth.users set created_at = least(created_at, to_timestamp(joined::bigint)) where id = caller;
  update public.profiles set created_at = least(created_at, to_timestamp(joined::bigint)) where user_id = caller;
  return jsonb_build_object('status', 'yours', 'keys', private.log_keys(earlier_id, labels));
end;
$$;

grant execute on function public.sync_keys, public.claim_earlier_account to authenticated;
