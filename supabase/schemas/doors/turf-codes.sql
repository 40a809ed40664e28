-- A code lends one turf to any verified volunteer who has it. It is kept as it is, and not as a hash,
-- because its captain shows it again to each latecomer.

create table private.turf_codes (
  turf_id uuid primary key references private.turfs,
  code text not null unique,
  created_at timestamptz not null default now(),
  expires_at timestamptz not null
);

alter table private.turf_codes enable row level security;

-- For a turf or a launch. No I, O, 0 or 1, which are misread. 32 divides 256, so each is as likely as the next.
create function private.new_code()
returns text
language plpgsql
set search_path = ''
as $$
declare
  alphabet constant text := 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789';
  random_bytes bytea := extensions.gen_random_bytes(8);
begin
  return (
    select string_agg(substr(alphabet, get_byte(random_bytes, place) % 32 + 1, 1), '')
    from generate_series(0, 7) as place
  );
end;
$$;

create function private.tidy_code(typed text)
returns text
language sql
immutable
return upper(regexp_replace(left(typed, 100), '[^[:alnum:]]', '', 'g'));

-- It takes the place of any earlier code for the turf.
create function public.make_turf_code(target_turf_id uuid, hours integer)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  turf private.turfs := private.managed_turf(target_turf_id);
begin
  if hours is null or hours not between 1 and 7 * 24 then
    raise sqlstate 'PT400' using message = 'A code lasts from one hour to seven days.';
  end if;

  delete from private.turf_codes where turf_id = turf.id;
  insert into private.turf_codes (turf_id, code, expires_at)
  values (turf.id, private.new_code(), now() + hours * interval '1 hour');

  insert into public.audit_log (action, details)
  values ('turf_code_made', private.turf_in_log(turf));
end;
$$;

-- Those who have taken the turf keep it.
create function public.withdraw_turf_code(target_turf_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  turf private.turfs := private.managed_turf(target_turf_id);
begin
  delete from private.turf_codes where turf_id = turf.id;
end;
$$;

-- A problem is returned and not raised, since an error would roll back the count of tries.
create function public.take_turf(code text)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  wait_seconds integer;
  offer private.turf_codes;
  turf private.turfs;
  problem text;
begin
  perform private.require_user();
  perform private.require_active(auth.uid());

  wait_seconds := public.count_use('take_turf', auth.uid()::text, 10, 15 * 60);
  if wait_seconds > 0 then
    problem := format('Too many tries. Try again in %s min.', ceil(wait_seconds / 60.0));
    return jsonb_build_object('problem', problem);
  end if;

  -- The problem is for an app that knows no launches.
  if exists (select from private.launches as launch where launch.code = private.tidy_code(take_turf.code)) then
    return jsonb_build_object('is_launch', true, 'problem', 'That code is a launch''s. Update the app to use it.');
  elsif not (select email_verified from public.profiles where user_id = auth.uid()) then
    return jsonb_build_object('problem', 'Verify your e-mail address first, then try the code again.');
  end if;

  select * into offer from private.turf_codes as made where made.code = private.tidy_code(take_turf.code);
  select * into turf from private.turfs where id = offer.turf_id and ended_at is null for share;

  problem := case
    when turf.id is null then 'That code is not right, or is no longer in use. Check it with your captain.'
    when turf.id = any (private.held_turfs()) then null
    when offer.expires_at <= now() then 'That code has expired. Ask your captain for a new one.'
    -- Or taking someone off a turf would last only until they typed the code again.
    when exists (
      select from private.turf_assignments
      where turf_id = turf.id and user_id = auth.uid() and ended_at > offer.created_at
    ) then 'Your time on that turf has ended. Ask your captain for a new code.'
  end;
  if problem is not null then
    return jsonb_build_object('problem', problem);
  end if;

  if private.lend_turf(turf.id, auth.uid()) then
    insert into public.audit_log (action, details)
    values ('turf_taken', private.turf_in_log(turf));
  end if;
  return jsonb_build_object('turf_id', turf.id, 'name', turf.name);
end;
$$;

grant execute on function
  public.make_turf_code,
  public.withdraw_turf_code,
  public.take_turf
to authenticated;
