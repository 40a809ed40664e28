-- One list of all that the public forms collect, of replies to texts and of the follow-ups from the doors:
-- inbox/follow-up-details.sql joins them as `private.inbox`. An item's status and owner are kept in
-- its own row, so whatever erases the row leaves nothing behind here.

create function private.inbox_status_column(form regclass)
returns text
language sql
stable
return case when form = 'public.leads'::regclass then 'inbox_status' else 'status' end;

create function private.inbox_tables()
returns setof regclass
language sql
stable
begin atomic
  select private.public_form_tables()
  union all
  select to_regclass('private.door_follow_ups')
  union all
  select to_regclass('private.rejected_ballots')
  union all
  select to_regclass('private.replies');
end;

-- A new form's table needs this, and a branch of the view below.
create procedure private.add_to_inbox(form regclass)
language plpgsql
set search_path = ''
as $$
begin
  execute format($sql$
    alter table %1$s
      add column owner_id uuid references public.profiles on delete set null,
      add check (%2$I in ('new', 'in_progress', 'done'));

    create index on %1$s (created_at, id);
    create index on %1$s (owner_id) where owner_id is not null;
  $sql$, form, private.inbox_status_column(form));
end;
$$;

call private.add_to_inbox('public.media_contacts');
call private.add_to_inbox('public.contact_messages');
call private.add_to_inbox('public.volunteer_requests');
call private.add_to_inbox('public.business_card_contacts');
call private.add_to_inbox('public.leads');
call private.add_to_inbox('public.issue_petitions');
call private.add_to_inbox('public.subscriptions');

-- A request for a sign or a ride, with what has come of it: see errands/details.sql.
create function private.with_errand(fields jsonb)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return fields || jsonb_build_object('errand', private.errand_in_brief((fields ->> 'errand_id')::uuid));
end;
$$;

-- Those who only signed up or signed something have asked nothing, and wait for no answer.
create view private.form_items (form, kind, id, created_at, status, owner_id, is_waiting, fields)
with (security_invoker) as
select 'media_contacts', 'press', id, created_at, status, owner_id, status <> 'done', to_jsonb(sent)
from public.media_contacts as sent
union all
select 'contact_messages', 'message', id, created_at, status, owner_id, status <> 'done', to_jsonb(sent)
from public.contact_messages as sent
union all
select
  'volunteer_requests', interest, id, created_at, status, owner_id, status <> 'done',
  private.with_errand(to_jsonb(sent))
from public.volunteer_requests as sent
union all
select 'business_card_contacts', 'card', id, created_at, status, owner_id, false, to_jsonb(sent)
from public.business_card_contacts as sent
union all
select 'leads', 'lead', id, created_at, inbox_status, owner_id, false, to_jsonb(sent)
from public.leads as sent
union all
select 'issue_petitions', 'petition', id, created_at, status, owner_id, false, to_jsonb(sent)
from public.issue_petitions as sent
union all
select 'subscriptions', 'subscription', id, created_at, status, owner_id, false, to_jsonb(sent)
from public.subscriptions as sent;

create function public.count_inbox()
returns table (waiting integer, press_waiting integer)
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
as $$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
begin
  return query
  select count(*)::integer, count(*) filter (where form = 'media_contacts')::integer
  from private.inbox_matching('', 'waiting', '', '', '{}', ground);
end;
$$;

-- `changes` holds `status`, `owner_id` or both. What it leaves out stays as a colleague set it.
create function public.update_inbox_item(item_form text, item_id uuid, changes jsonb)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
  source regclass;
  new_owner uuid;
  changed integer;
begin
  if changes ? 'status' and coalesce(changes ->> 'status', '') not in ('new', 'in_progress', 'done') then
    raise sqlstate 'PT400' using message = 'A status is new, in_progress or done.';
  end if;

  select listed
  into source
  from private.inbox_tables() as listed
  where split_part(listed::text, '.', 2) = item_form;
  if not found then
    raise sqlstate 'PT400' using message = 'There is no such form.';
  elsif not private.is_item_on(item_form, item_id, ground) then
    raise sqlstate 'PT404' using message = 'This item has been erased.';
  end if;

  if changes ->> 'owner_id' is not null then
    -- Held, so that they cannot leave the staff between this check and the update.
    select user_id
    into new_owner
    from public.profiles
    where user_id::text = changes ->> 'owner_id'
    for share;
    if not found or not private.may_own_item(new_owner, item_form, item_id) then
      raise sqlstate 'PT400' using message = 'Only a staff member, or an organizer of its county, can own an item.';
    end if;
  end if;

  execute format(
    'update %1$s set %2$I = coalesce($2, %2$I), owner_id = case when $3 then $4 else owner_id end
    where id = $1',
    source,
    private.inbox_status_column(source)
  )
  using item_id, changes ->> 'status', changes ? 'owner_id', new_owner;
  get diagnostics changed = row_count;
  if changed = 0 then
    raise sqlstate 'PT404' using message = 'This item has been erased.';
  end if;
exception when unique_violation then
  raise sqlstate 'PT409' using message = 'They have asked again since, and that item is still open.';
end;
$$;

grant execute on function public.count_inbox, public.update_inbox_item to authenticated;
