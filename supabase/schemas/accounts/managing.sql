-- Everyone with an account, as staff see and manage them.

-- `among` is 'active', 'staff', 'organizers', 'captains', 'deactivated' or the code of a language, for the active
-- accounts that speak it; anything else is everyone.
create function public.get_people(search text, among text, first_row integer, row_count integer)
returns table (
  user_id uuid,
  name text,
  email text,
  email_verified boolean,
  role text,
  is_active boolean,
  is_captain boolean,
  campaign_contacts integer,
  personal_contacts integer,
  created_at timestamptz,
  last_synced_at timestamptz,
  languages text[]
)
language plpgsql
stable
security definer
set search_path = ''
as $$
#variable_conflict use_column
declare
  ground constant uuid[] := private.require_ground('accounts.read');
begin
  if char_length(search) > 200 then
    raise sqlstate 'PT400' using message = 'A search can have at most 200 characters.';
  end if;

  return query
  with everyone as (
    select
      user_id, private.name_of(person) as name, email, email_verified, role, is_active, created_at, languages,
      user_id in (select user_id from public.precinct_captains) as is_captain,
      lower(concat_ws(' ', first_name, last_name, email, phone)) as searched
    from public.profiles as person
    join public.activists using (user_id)
    where (ground is null or user_id in (select private.accounts_on(ground)))
      and user_id not in (select user_id from private.account_work where is_closing)
  ),
  page as (
    select *
    from everyone
    where case among
        when 'active' then is_active
        when 'staff' then role = 'staff'
        when 'organizers' then user_id in (select user_id from private.organizer_grants)
        when 'captains' then is_captain
        when 'deactivated' then not is_active
        else (among = any (private.language_codes())) is not true or is_active and among = any (languages)
      end
      and not exists (
        select from string_to_table(lower(search), ' ') as word where strpos(searched, word) = 0
      )
    order by lower(name), user_id
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 1), 100)
  )
  select
    user_id, name, email, email_verified, role, is_active, is_captain, owned.campaign, owned.personal,
    created_at,
    (select max(last_synced_at) from private.devices where devices.user_id = page.user_id),
    languages
  from page
  cross join lateral (
    select
      count(*) filter (where not is_personal)::integer as campaign,
      count(*) filter (where is_personal)::integer as personal
    from public.supporter_contacts
    where supporter_id = page.user_id
      and archived_at is null
      and private.is_on_ground(precinct_id, ground)
  ) as owned
  order by lower(name), user_id;
end;
$$;

create function private.account_of(person uuid)
returns public.profiles
language plpgsql
stable
set search_path = ''
as $$
declare
  account public.profiles;
begin
  select * into account from public.profiles where user_id = person;
  if not found or person = any (private.closing_accounts()) then
    raise sqlstate 'PT404' using message = 'There is no such account.';
  end if;
  return account;
end;
$$;

-- Their own, or one on their ground. It refuses a caller who may read only their own.
create function private.reads_account(person uuid)
returns boolean
language plpgsql
stable
set search_path = ''
as $$
begin
  if person = private.require_user() then
    return true;
  end if;
  return private.lives_on(person, private.require_ground('accounts.read'));
end;
$$;

create function private.check_account_is_on(person uuid, ground uuid[])
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  if not private.lives_on(person, ground) then
    raise sqlstate 'PT404' using message = 'There is no such account.';
  end if;
end;
$$;

-- Waits for other changes to accounts, and for a push by the person concerned. The caller may have
-- been demoted while waiting, so is checked again.
create function private.begin_account_change(permission text, person uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform private.require_permission(permission);
  perform private.lock_accounts();
  perform private.lock_pushes_of(person);
  perform private.require_permission(permission);
end;
$$;

create function private.keep_last_staff_member(person public.profiles)
returns void
language plpgsql
stable
set search_path = ''
as $$
begin
  if private.is_last_staff_member(person) then
    raise sqlstate 'PT409' using message =
      private.name_of(person) || ' is the only staff member. Make someone else staff first.';
  end if;
end;
$$;

create function public.set_user_role(target_user_id uuid, new_role text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  person public.profiles;
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  person := private.account_of(target_user_id);
  if new_role is null or new_role not in ('activist', 'staff') then
    raise sqlstate 'PT400' using message = 'The role must be staff or activist.';
  elsif new_role = person.role then
    return;
  elsif private.is_deactivated(target_user_id) then
    raise sqlstate 'PT409' using message = 'Their account is deactivated. Reactivate it first.';
  elsif new_role = 'staff' and not person.email_verified then
    raise sqlstate 'PT409' using message = 'They must verify their e-mail address first.';
  end if;
  perform private.keep_last_staff_member(person);

  update public.profiles set role = new_role where user_id = target_user_id;
  insert into public.audit_log (action, details)
  values ('role_changed', jsonb_build_object('user_id', target_user_id, 'role', new_role));
  perform private.poke('person:' || target_user_id);
end;
$$;

-- The campaign's contacts go to the heir, or with none to staff. Personal ones go to nobody.
-- Many contacts follow after the request: see account-work.sql.
create function public.deactivate_user(target_user_id uuid, heir_id uuid default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  person public.profiles;
  handed_on integer;
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  person := private.account_of(target_user_id);
  if private.is_deactivated(target_user_id) then
    raise sqlstate 'PT409' using message = private.name_of(person) || ' has been deactivated already.';
  end if;
  perform private.keep_last_staff_member(person);

  -- An announcement's messages name no sender, so follow_deactivation does not reach them.
  perform public.stop_announcement(id)
  from private.announcements
  where created_by = target_user_id
    and id in (
      select announcement_id from private.announcement_backlog
      union all
      select announcement_id from private.messages where status = 'waiting'
    );

  update public.activists set is_active = false where user_id = target_user_id;
  if heir_id is not null then
    perform private.check_heir(heir_id);
  end if;

  handed_on := private.plan_handover(target_user_id, heir_id);
  perform private.take_account_step(target_user_id);

  insert into public.audit_log (action, details)
  values ('person_deactivated', jsonb_build_object(
    'user_id', target_user_id, 'role', person.role, 'heir_id', heir_id, 'contacts', handed_on
  ));
end;
$$;

-- They come back as an activist, with whatever is still held of theirs.
create function public.reactivate_user(target_user_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.begin_account_change('accounts.manage', target_user_id);
  perform private.account_of(target_user_id);
  if not private.is_deactivated(target_user_id) then
    return;
  end if;

  update public.activists set is_active = true where user_id = target_user_id;
  perform private.take_account_step(target_user_id);
  insert into public.audit_log (action, details)
  values ('person_reactivated', jsonb_build_object('user_id', target_user_id));
  perform private.poke('person:' || target_user_id);
end;
$$;

grant execute on function
  public.get_people,
  public.set_user_role,
  public.deactivate_user,
  public.reactivate_user
to authenticated;
