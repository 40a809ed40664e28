-- The invite widget's counters, over all of the caller's contacts. Whoever joined through them was invited.
create function public.get_invite_counts()
returns table (added integer, sent integer, joined integer)
language sql
stable
set search_path = ''
as $$
  select
    count(*)::integer,
    count(*) filter (where status <> 'imported' and (joined_by is null or invited_at is not null))::integer,
    count(*) filter (where status = 'joined' and joined_by is null)::integer
  from public.supporter_contacts
  where supporter_id = (select private.require_user())
    and archived_at is null;
$$;

grant execute on function public.get_invite_counts to authenticated;
