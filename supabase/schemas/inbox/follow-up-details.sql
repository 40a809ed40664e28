-- How a follow-up reads in the inbox, and the view that joins every kind of item.

-- Who asked, each with the number that they were reached at, or else the voter list's, unless it may not be dialed.
create function private.follow_up_askers(item uuid)
returns table (id uuid, name text, phone text, is_reached boolean)
-- In SQL it would be planned again for each item, which takes far longer than running it.
language plpgsql
stable
rows 2
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
#variable_conflict use_column
begin
  return query
  select
    id, name,
    case when phone is not null and not private.is_barred(private.phone_key(phone), private.person_of(id)) then phone end,
    is_reached
  from (
    select voter.id, private.name_of_voter(voter), phone, false
    from private.follow_up_reports
    join private.visits as visit on visit.id = visit_id, private.people_of(visit) as voter
    where follow_up_id = item
    union
    select record_id, (select name from private.records where id = record_id), number, true
    from private.follow_up_calls
    join private.calls as call on call.id = call_id
    where follow_up_id = item
  ) as asker (id, name, phone, is_reached);
end;
$$;

-- The `fields` of an item, for src/features/staff/inbox/read-follow-up.ts.
create function private.describe_follow_up(item uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
begin
  return (
    with report as (
      select
        false as is_call, door_id, null::uuid as asker, visited_at as made_at, visited_by as made_by,
        private.is_with_someone_else(voter_id, result, is_unlisted) as is_someone_else,
        case when not exists (
          select
          from private.amendments
          join private.follow_up_reports as later on later.visit_id = later_id
          where amendments.visit_id = visit.id and is_own and later.follow_up_id = item
        ) then note end as note
      from private.follow_up_reports
      join private.visits as visit on visit.id = visit_id
      where follow_up_id = item
      union all
      select true, private.door_of_call(call), private.asker_on(call), called_at, called_by, record_id is null, note
      from private.follow_up_calls
      join private.calls as call on call.id = call_id
      where follow_up_id = item
    ),
    latest as (
      select door_id, asker, made_at from report order by door_id is null, made_at desc limit 1
    )
    select people || talks || jsonb_build_object(
      'address', coalesce(private.address_of(door), private.address_of_record(asker)),
      'result_since', (
        select result
        from private.visits
        where door_id = door.id
          and visited_at > latest.made_at
        order by visited_at desc
        limit 1
      ),
      'is_do_not_walk', exists (select from private.closed_doors where door_id = door.id),
      'errand', (select private.errand_in_brief(errand_id) from private.door_follow_ups where id = item)
    )
    from latest
    left join private.doors as door on door.id = latest.door_id
    cross join (
      select jsonb_build_object(
        'name', string_agg(distinct name, ', '),
        'voters', jsonb_agg(distinct private.mention(id, name)) filter (where name is not null),
        'phone', coalesce(min(phone) filter (where is_reached), min(phone))
      )
      from private.follow_up_askers(item)
    ) as asked (people)
    cross join (
      select jsonb_build_object(
        'is_someone_else', bool_or(is_someone_else),
        'note', string_agg(distinct note, e'\n'),
        'volunteers', jsonb_agg(distinct private.mention(user_id, name)) filter (where user_id is not null),
        'knocked_by', string_agg(distinct name, ', ') filter (where not is_call),
        'knocked_at', private.iso_time(max(made_at) filter (where not is_call)),
        'called_by', string_agg(distinct name, ', ') filter (where is_call),
        'called_at', private.iso_time(max(made_at) filter (where is_call))
      )
      from report
      left join public.profiles as volunteer on volunteer.user_id = made_by
      cross join coalesce(private.shown_name(volunteer), 'A former member') as name
    ) as told (talks)
  );
end;
$$;

create view private.inbox with (security_invoker) as
select *
from private.form_items
union all
select *
from private.conversation_items
union all
select *
from private.rejection_items
union all
select
  'door_follow_ups', kind, id, created_at, status, owner_id, status <> 'done',
  private.describe_follow_up(id)
from private.standing_follow_ups;
