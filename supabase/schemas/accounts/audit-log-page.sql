-- The log as staff read it.

create index on public.audit_log (done_at, id);
create index on public.audit_log (action, done_at, id);

-- For each detail that is the id of a person, a precinct or an event, its name today. The log itself holds no
-- name, so a deleted account leaves none behind.
create function private.names_in(details jsonb)
returns jsonb
language sql
stable
set search_path = ''
as $$
  select jsonb_strip_nulls(coalesce(jsonb_object_agg(key, coalesce(
    (select private.name_of(person) from public.profiles as person where user_id = named.id),
    (select name || ', ' || county || ' County' from public.precincts where id = named.id),
    (select title from private.event_details where event_id = named.id)
  )), '{}'))
  from (
    select key, substring(value from '^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$')::uuid as id
    from jsonb_each_text(details)
  ) as named;
$$;

-- Newest first. With no actions, all of them.
create function public.get_audit_log(first_row integer, row_count integer, actions text[] default null)
returns table (
  id bigint, action text, details jsonb, names jsonb, done_by text, done_at timestamptz, done_by_id uuid
)
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_permission('audit_log.read');
  return query
  select
    entry.id, entry.action, entry.details, private.names_in(entry.details), private.name_of(person),
    entry.done_at, person.user_id
  from (
    select *
    from public.audit_log as logged
    where actions is null or logged.action = any (actions)
    order by logged.done_at desc, logged.id desc
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 1), 100)
  ) as entry
  left join public.profiles as person on person.user_id = entry.done_by
  order by entry.done_at desc, entry.id desc;
end;
$$;

grant execute on function public.get_audit_log to authenticated;
