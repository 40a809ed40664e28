-- What staff see of phone banks. src/domain/calls/bank-figures.ts has the shapes.

-- A line is one call, however many of its people have a result.
create view private.bank_dials with (security_invoker) as
select bank_id, called_by, bool_or(result = 'canvassed') as is_conversation, max(called_at) as called_at
from private.calls
where bank_id is not null and result <> 'texted'
group by bank_id, called_by, coalesce(line_id, id);

create function private.describe_bank(bank private.phone_banks)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return to_jsonb(bank) - 'created_by' || jsonb_build_object(
    'list_name', (select name from private.lists where id = bank.list_id),
    'script_name', (select name from private.named_scripts where id = bank.named_script_id),
    'hours', private.calling_hours(bank)
  );
end;
$$;

-- The open ones first, and then the newest.
create function public.get_phone_banks()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set jit = off
set work_mem = '64MB'
set plan_cache_mode = force_custom_plan
as $$
declare
  own_counties text[] := private.require_counties('calls.manage');
  -- The report's tallies have each bank's, unless they are being counted again.
  is_tallied constant boolean := private.waiting_marks() is not null;
begin
  return to_jsonb(array(
    select private.describe_bank(bank) || jsonb_build_object(
      'calls', coalesce(calls, 0),
      'conversations', coalesce(conversations, 0),
      'remaining', case when closed_at is null and filled_at is not null then (
        select count(*) from private.bank_members as member where member.bank_id = bank.id and ready_at is not null
      ) end
    )
    from private.phone_banks as bank
    left join (
      select
        key as bank_id,
        sum(amount) filter (where measure = 'calls') as calls,
        sum(amount) filter (where measure = 'conversations') as conversations
      from private.count_work(private.checked_scope('{}', null), 'source')
      where is_tallied
      group by key
      union all
      select bank_id, count(*), count(*) filter (where is_conversation) from private.bank_dials where not is_tallied group by bank_id
    ) as dialed on bank_id = bank.id
    where private.is_within(counties, own_counties)
    order by closed_at is not null, created_at desc, id
  ));
end;
$$;

-- With its code and the sheets that are out. Null when there is no such bank.
create function public.get_phone_bank(bank uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  own_counties text[] := private.require_counties('calls.manage');
begin
  return (
    select private.describe_bank(stored) || jsonb_build_object(
      'code', (
        select jsonb_build_object('text', code, 'expires_at', expires_at)
        from private.bank_codes
        where bank_id = bank and expires_at > now()
      ),
      'sheets', array(
        select jsonb_build_object(
          'id', sheet.id, 'caller', private.byline(user_id), 'due_at', due_at, 'lines', count(line.id),
          'called', count(*) filter (
            where exists (select from private.calls where line_id = line.id and result <> 'texted' offset 0)
          )
        )
        from private.call_sheets as sheet
        join private.call_lines as line on sheet_id = sheet.id
        where bank_id = bank and returned_at is null and due_at > now()
        group by sheet.id
        order by due_at, sheet.id
      )
    )
    from private.phone_banks as stored
    where id = bank and private.is_within(counties, own_counties)
  );
end;
$$;

-- Each person on the list is at one stage, or is left out. Someone whom this bank has called is never left out of it.
create function private.bank_progress(bank uuid)
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return (
    with uncalled as materialized (
      select line.number
      from private.call_sheets as sheet
      join private.call_lines as line on sheet_id = sheet.id
      where bank_id = bank and returned_at is null and due_at > now()
        and not exists (select from private.calls where line_id = line.id and result <> 'texted' offset 0)
    ), member as materialized (
      select record_id, number, case
        when ready_at <= now() then 'to_call'
        when ready_at is not null then case when number in (select number collate "C" from uncalled) then 'out' else 'waiting' end
        when standing in ('reached', 'tried') then 'done'
        when record_id in (select unnest(array(
          select called.record_id
          from private.calls as call
          join private.called_people as called on call_id = call.id
          where bank_id = bank
        ))) then 'done'
      end as stage, standing
      from private.bank_members
      where bank_id = bank
    )
    select jsonb_build_object(
      'people', count(*),
      'numbers', count(distinct number) filter (where stage is not null),
      'to_call', count(*) filter (where stage = 'to_call'),
      'out', count(*) filter (where stage = 'out'),
      'waiting', count(*) filter (where stage = 'waiting'),
      'done', count(*) filter (where stage = 'done'),
      'left_out', (
        select coalesce(jsonb_object_agg(reason, people), '{}')
        from (select standing, count(*) from member where stage is null group by standing) as counted (reason, people)
      )
    )
    from member
  );
end;
$$;

-- Everyone who may call in it, or has.
create function private.bank_caller_figures(bank uuid)
returns jsonb[]
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_custom_plan
as $$
begin
  return array(
    select jsonb_build_object(
      'caller', private.byline(user_id), 'is_in', is_in is true, 'calls', coalesce(calls, 0),
      'conversations', coalesce(conversations, 0), 'last_called_at', last_called_at
    )
    from (select user_id, true as is_in from private.bank_callers where bank_id = bank and removed_at is null) as admitted
    full join (
      select
        called_by as user_id, count(*) as calls, count(*) filter (where is_conversation) as conversations,
        max(called_at) as last_called_at
      from private.bank_dials
      where bank_id = bank
      group by called_by
    ) as dialed using (user_id)
    order by calls desc nulls last, private.byline(user_id) ->> 'name', user_id
  );
end;
$$;

create function public.get_phone_bank_figures(bank uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
set plan_cache_mode = force_custom_plan
set jit = off
set work_mem = '64MB'
as $$
declare
  own_counties text[] := private.require_counties('calls.manage');
begin
  -- Another county's has the figures of one that does not exist.
  bank := (select id from private.phone_banks where id = bank and private.is_within(counties, own_counties));
  return jsonb_build_object(
    'progress', private.bank_progress(bank),
    'callers', private.bank_caller_figures(bank),
    'results', (
      select coalesce(jsonb_object_agg(result, count), '{}')
      from (select result, count(*) from private.calls where bank_id = bank group by result) as counted
    ),
    -- Each person's latest word in this bank.
    'support', (
      select coalesce(jsonb_object_agg(support, count), '{}')
      from (
        select support, count(*)
        from (
          select distinct on (coalesce(record_id, id)) support
          from private.calls
          where bank_id = bank and support is not null
          order by coalesce(record_id, id), called_at desc, id
        ) as latest
        group by support
      ) as counted
    )
  );
end;
$$;

grant execute on function public.get_phone_banks, public.get_phone_bank, public.get_phone_bank_figures to authenticated;
