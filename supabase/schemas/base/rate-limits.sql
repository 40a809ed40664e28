-- Counts how often something is done. Functions keep no memory between calls, so it is kept here.

create table private.rate_limits (
  name text not null,
  -- Whom the limit is on: a digest of a network address, a person's id, or the whole campaign.
  subject text not null,
  used integer not null,
  ends_at timestamptz not null,
  primary key (name, subject)
);

create index on private.rate_limits (ends_at);

alter table private.rate_limits enable row level security;

-- Gives 0 if this use is allowed, and otherwise the seconds until one will be. A window opens
-- with its first use, and being refused does not lengthen it.
create function public.count_use(
  limit_name text,
  subject text,
  allowed integer,
  window_seconds integer
)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  tally private.rate_limits;
begin
  insert into private.rate_limits as earlier (name, subject, used, ends_at)
  values (limit_name, count_use.subject, 1, now() + window_seconds * interval '1 second')
  on conflict on constraint rate_limits_pkey do update
  set
    used = case when earlier.ends_at > now() then earlier.used + 1 else 1 end,
    ends_at = case when earlier.ends_at > now() then earlier.ends_at else excluded.ends_at end
  returning * into tally;

  -- Each use clears away a few ended windows, and waits for none.
  delete from private.rate_limits
  where ctid = any (array(
    select ctid from private.rate_limits where ends_at <= now() limit 20 for update skip locked
  ));

  return case
    when tally.used <= allowed then 0
    else ceil(extract(epoch from tally.ends_at - now()))
  end;
end;
$$;

grant execute on function public.count_use to service_role;

-- Whom a limit is on. Supabase passes the request's headers; where nothing does, all are one.
create function private.caller_network()
returns text
language sql
stable
set search_path = ''
as $$
  select md5(coalesce(
    headers ->> 'cf-connecting-ip',
    btrim(split_part(headers ->> 'x-forwarded-for', ',', -1)),
    ''
  ))
  from (select nullif(current_setting('request.headers', true), '')::jsonb as headers) as request;
$$;

-- For whatever a visitor can send or try. A hall of 300 on one Wi-Fi can each try three times.
create procedure private.limit_visitor(action text)
language plpgsql
set search_path = ''
as $$
declare
  wait integer := public.count_use(action, private.caller_network(), 1000, 600);
begin
  if wait > 0 then
    raise sqlstate 'PT429' using message = format(
      'Too many requests have come from this network. Please try again in %s min.',
      ceil(wait / 60.0)
    );
  end if;
end;
$$;
