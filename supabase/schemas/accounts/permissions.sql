-- Who may do what. Policies and functions ask here, and never look at a role.
--
-- Give a precinct only where the asker keeps to that precinct's rows. With none, the question is
-- about the whole campaign, and a grant over a region does not answer it. What serves a region asks
-- for the caller's ground instead: see ground.sql.

-- Each permission, and the roles that have it. A view, since a restore would bring back a table's old
-- rows. Its twin is src/domain/accounts/permissions.ts. `exporter` and `writer` are an organizer's further rights.
create view private.permissions with (security_invoker) as
select *
from (values
  -- Roles, deactivation, invitations to the team and lost phones.
  ('accounts.manage', '{staff}'::text[]),
  -- Everyone's profile, home, points, referrals and phones.
  ('accounts.read', '{staff, organizer}'),
  ('audit_log.read', '{staff}'),
  -- Open phone banks, let callers in, and read their results.
  ('calls.manage', '{staff, organizer}'),
  ('captains.manage', '{staff}'),
  -- Only screens ask this. Each page's data has a permission of its own.
  ('command_center.open', '{staff, organizer}'),
  -- E-mail the contacts that are open to a captain. An organizer needs `messages.send`.
  ('contacts.invite_shared', '{staff, captain}'),
  -- Read, change, merge and hand on anyone's contacts, personal ones too.
  ('contacts.manage', '{staff, organizer}'),
  -- Read and change the contacts that are open to a captain.
  ('contacts.work_shared', '{staff, organizer, captain}'),
  ('content.edit', '{staff}'),
  -- Do Not Walk, and visits that are held.
  ('doors.review', '{staff, organizer}'),
  -- Signs and rides, and the routes that volunteers are given.
  ('errands.manage', '{staff, organizer}'),
  -- Combine events, and approve supporters' offers to host.
  ('events.manage', '{staff, organizer}'),
  -- Plan an event, and run it.
  ('events.organize', '{staff, organizer, captain}'),
  ('figures.read', '{staff, organizer}'),
  -- The win number, its shares and the weekly goals. Reading them is `figures.read`.
  ('goals.edit', '{staff}'),
  ('inbox.manage', '{staff, organizer}'),
  -- Count, read, save and freeze lists.
  ('lists.manage', '{staff, organizer}'),
  -- Read the outbox, and pause or resume it.
  ('messages.manage', '{staff}'),
  -- Announcements, bulk invitations, and e-mail to anyone's contacts.
  ('messages.send', '{staff, writer}'),
  ('people.erase', '{staff}'),
  ('people.export', '{staff, exporter}'),
  -- Link and unlink records, and add notes, tags, support and opt-outs.
  ('people.manage', '{staff, organizer}'),
  -- Search, and anyone's page.
  ('people.read', '{staff, organizer}'),
  -- A precinct's priority and notes, and who there was invited in person.
  ('precincts.manage', '{staff, organizer, captain}'),
  ('quizzes.edit', '{staff}'),
  ('scripts.edit', '{staff}'),
  ('turf.manage', '{staff, organizer, captain}'),
  ('voters.import', '{staff}'),
  ('voters.read', '{staff, organizer}')
) as listed (permission, roles);

-- A misspelled permission must not pass for a refusal.
create function private.roles_with(wanted text)
returns text[]
language plpgsql
stable
set search_path = ''
as $$
declare
  holders text[] := (select roles from private.permissions where permission = wanted);
begin
  if holders is null then
    raise exception 'There is no permission “%”.', wanted;
  end if;
  return holders;
end;
$$;

-- For the server, where it acts for someone. It asks nothing of their session, so an edge function
-- does that first. `private.grants` is in accounts/grants.sql.
create function public.user_can(target_user_id uuid, permission text, precinct uuid default null)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  holders text[] := private.roles_with(permission);
begin
  return exists (
    select
    from private.grants
    where user_id = target_user_id
      and role = any (holders)
      and (precinct_id is null or precinct_id = precinct)
  );
end;
$$;

grant execute on function public.user_can to service_role;

-- Whether the caller has a role that this session cannot use yet: see accounts/confirmed-sessions.sql.
create function private.needs_code()
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return public.session_needs_code(auth.uid(), private.current_session());
end;
$$;

-- What the caller's phone is told of their own counties. Null for anyone but an organizer. A county
-- that a new map lacks rests until one has it again.
create function private.own_organizing()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return (
    select jsonb_build_object('counties', on_map, 'can_export', can_export, 'can_write', can_write)
    from private.organizers, lateral (
      select array_agg(distinct county order by county) from public.precincts where county = any (counties)
    ) as mapped (on_map)
    where user_id = auth.uid()
      and is_in_force
      and on_map is not null
  );
end;
$$;

grant execute on function private.own_organizing to authenticated;

-- Where the caller has it, in this session. Null stands for the whole campaign.
create function private.usable_grants(permission text)
returns setof uuid
language plpgsql
stable
set search_path = ''
as $$
declare
  holders text[] := private.roles_with(permission);
begin
  return query
  select precinct_id
  from private.grants
  where user_id = auth.uid()
    and role = any (holders)
    and (role = 'captain' or not (select private.needs_code()));
end;
$$;

-- In a policy, write `(select private.can('…'))`, so that it is asked once and not for each row.
create function private.can(permission text, precinct uuid default null)
returns boolean
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return exists (
    select
    from private.usable_grants(permission) as granted
    where granted is null or granted = precinct
  );
end;
$$;

-- Where the caller has it by a grant over a region. A grant over the whole campaign lists nothing,
-- since it also covers rows that are in no precinct: a filter asks `can` beside this.
create function private.granted_precincts(permission text)
returns uuid[]
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  return array(select granted from private.usable_grants(permission) as granted where granted is not null);
end;
$$;

-- Everyone who has it across the whole campaign.
create function private.users_who_can(permission text)
returns uuid[]
language plpgsql
stable
set search_path = ''
as $$
declare
  holders text[] := private.roles_with(permission);
begin
  return array(
    select user_id
    from private.grants
    where role = any (holders)
      and precinct_id is null
  );
end;
$$;

-- `is_granted` if they have it, though not in this session.
create function private.refuse_permission(permission text, is_granted boolean)
returns void
language plpgsql
stable
set search_path = ''
as $$
declare
  holders text[] := private.roles_with(permission);
  held text[] := array(select distinct role from private.grants where user_id = auth.uid());
begin
  raise sqlstate 'PT403' using message = case
    when is_granted then 'This device needs a code from your e-mail first. Open the Command Center to get one.'
    when 'organizer' = any (held) and held && holders then 'That reaches outside your counties.'
    when 'organizer' = any (held) and 'exporter' = any (holders) then 'Staff have not given you the right to export.'
    when 'organizer' = any (held) and 'writer' = any (holders) then 'Staff have not given you the right to write to a list.'
    when 'captain' = any (holders) then 'Only staff and this precinct''s captains can do this.'
    else 'Only staff can do this.'
  end;
end;
$$;

create function private.require_permission(permission text, precinct uuid default null)
returns void
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_user();
  if not private.can(permission, precinct) then
    perform private.refuse_permission(permission, public.user_can(auth.uid(), permission, precinct));
  end if;
end;
$$;

grant execute on function
  private.needs_code, private.can, private.granted_precincts, private.require_permission
to authenticated;
