-- What someone asked for at a door or on a call, as an item of the inbox. An item holds only its status and
-- owner: the rest is read from the visits and calls that report it, and it goes with the last of them.

create table private.door_follow_ups (
  id uuid primary key default gen_random_uuid(),
  kind text not null check (kind in ('yard-sign', 'volunteer', 'come-back', 'ride')),
  -- The person who will volunteer or needs a ride. Otherwise the door, if it is known: a home needs one sign, and one return.
  about uuid not null,
  status text not null default 'new',
  created_at timestamptz not null default now(),
  done_at timestamptz
);

call private.add_to_inbox('private.door_follow_ups');

create unique index on private.door_follow_ups (about, kind) where status <> 'done';
create index on private.door_follow_ups (about);

alter table private.door_follow_ups enable row level security;

create function private.note_when_done()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  new.done_at := case when new.status = 'done' then now() end;
  return new;
end;
$$;

create trigger note_when_done
before update of status on private.door_follow_ups
for each row
when (old.status <> new.status)
execute function private.note_when_done();

create table private.follow_up_reports (
  follow_up_id uuid references private.door_follow_ups on delete cascade,
  visit_id uuid references private.visits on delete cascade,

  primary key (follow_up_id, visit_id)
);

create index on private.follow_up_reports (visit_id);

alter table private.follow_up_reports enable row level security;

create table private.follow_up_calls (
  follow_up_id uuid references private.door_follow_ups on delete cascade,
  call_id uuid references private.calls on delete cascade,

  primary key (follow_up_id, call_id)
);

create index on private.follow_up_calls (call_id);

alter table private.follow_up_calls enable row level security;

-- A wish that was taken back is kept out of sight, since Undo brings it back.
create view private.standing_follow_ups with (security_invoker) as
select id, kind, about, status, created_at, owner_id
from private.door_follow_ups as item
where status = 'done'
  or exists (select from private.follow_up_calls where follow_up_id = item.id)
  or exists (
    select
    from private.follow_up_reports as report
    where follow_up_id = item.id
      and not exists (select from private.amendments where visit_id = report.visit_id)
  );

-- The item that a wish belongs to. A phone that syncs late must not reopen what staff have done since.
create function private.follow_up_for(wish text, subject uuid, wished_at timestamptz)
returns uuid
language plpgsql
set search_path = ''
as $$
declare
  item uuid;
begin
  select id into item
  from private.door_follow_ups
  where (about, kind) = (subject, wish)
    and done_at >= wished_at
  order by done_at
  limit 1
  for update;

  if not found then
    insert into private.door_follow_ups as held (kind, about)
    values (wish, subject)
    -- Changes nothing, but locks the open item and gives its id.
    on conflict (about, kind) where status <> 'done' do update set status = held.status
    returning id into item;
    perform private.close_if_met(item, wished_at);
  end if;
  return item;
end;
$$;

create function private.report_follow_ups()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  insert into private.follow_up_reports (follow_up_id, visit_id)
  select
    coalesce(
      -- A talk that is opened again repeats its wishes, which must not reopen one that is done.
      (
        select item.id
        from private.amendments
        join private.follow_up_reports using (visit_id)
        join private.door_follow_ups as item on item.id = follow_up_id
        where later_id = new.id and item.kind = wish.kind
        order by item.created_at desc
        limit 1
      ),
      private.follow_up_for(kind, about, new.visited_at)
    ),
    new.id
  from (values
    ('yard-sign', new.door_id, 'yard_sign' = any (new.follow_ups)),
    ('volunteer', coalesce(new.voter_id, new.door_id), 'volunteer' = any (new.follow_ups)),
    ('ride', coalesce(new.voter_id, new.door_id), new.needs_ride),
    ('come-back', new.door_id, new.result = 'come_back')
  ) as wish (kind, about, is_wished)
  where is_wished;
  return null;
end;
$$;

create trigger report_follow_ups
after insert on private.visits
for each row
when (new.follow_ups <> '{}' or new.result = 'come_back' or new.needs_ride)
execute function private.report_follow_ups();

-- Whom a call speaks for: the one who was named, or else the first on its line.
create function private.asker_on(call private.calls)
returns uuid
language sql
stable
return coalesce(call.record_id, (select record_ids[1] from private.call_lines where id = call.line_id));

create function private.door_of_call(call private.calls)
returns uuid
language plpgsql
stable
set search_path = ''
as $$
begin
  return coalesce(
    (select door_id from private.turf_doors where id = call.turf_door_id),
    private.door_of_record(private.asker_on(call))
  );
end;
$$;

create function private.report_call_follow_ups()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  home constant uuid := coalesce(private.door_of_call(new), private.asker_on(new), new.id);
  person constant uuid := coalesce(private.person_of(new.record_id), home);
begin
  insert into private.follow_up_calls (follow_up_id, call_id)
  select
    coalesce(
      -- That of the call which this one corrects, so that it keeps its status and owner.
      (
        select id
        from private.door_follow_ups as item
        where (item.about, item.kind) = (wish.about, wish.kind)
          and not exists (select from private.follow_up_calls where follow_up_id = item.id)
          and not exists (select from private.follow_up_reports where follow_up_id = item.id)
        order by item.created_at desc
        limit 1
      ),
      private.follow_up_for(kind, about, new.called_at)
    ),
    new.id
  from (values
    ('yard-sign', home, 'yard_sign' = any (new.follow_ups)),
    ('volunteer', person, 'volunteer' = any (new.follow_ups)),
    ('ride', person, new.needs_ride)
  ) as wish (kind, about, is_wished)
  where is_wished;
  return null;
end;
$$;

create trigger report_follow_ups
after insert on private.calls
for each row
when (new.follow_ups <> '{}' or new.needs_ride)
execute function private.report_call_follow_ups();

-- Locked first, so that the next statement sees a report that was on its way. Its errand comes before it, as when
-- a wish or a result is recorded.
create function private.hold_follow_up()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform from private.errands
  where id = (select errand_id from private.door_follow_ups where id = old.follow_up_id)
  for no key update;
  perform from private.door_follow_ups where id = old.follow_up_id for update;
  return old;
end;
$$;

create trigger hold_follow_up
before delete on private.follow_up_reports
for each row execute function private.hold_follow_up();

-- Now, and not at the commit: by then this push holds the queue, which the item's holder may be waiting for.
create trigger hold_follow_up
before delete on private.follow_up_calls
for each row execute function private.hold_follow_up();

create function private.drop_unreported_follow_up()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
begin
  delete from private.door_follow_ups
  where id = old.follow_up_id
    and not exists (select from private.follow_up_reports where follow_up_id = old.follow_up_id)
    and not exists (select from private.follow_up_calls where follow_up_id = old.follow_up_id);
  return null;
end;
$$;

create trigger drop_unreported_follow_up
after delete on private.follow_up_reports
for each row execute function private.drop_unreported_follow_up();

-- At the commit, since a correction of a call is an undo and a new call.
create constraint trigger drop_unreported_follow_up
after delete on private.follow_up_calls
deferrable initially deferred
for each row execute function private.drop_unreported_follow_up();

-- For visits whose door was corrected. An item keeps its status and owner if it can go whole.
create function private.move_follow_ups(moved uuid[], from_door uuid, to_door uuid)
returns void
language sql
set search_path = ''
as $$
  update private.door_follow_ups as item
  set about = to_door
  where about = from_door
    and not exists (
      select from private.follow_up_reports where follow_up_id = item.id and visit_id <> all (moved)
    )
    and not exists (select from private.follow_up_calls where follow_up_id = item.id)
    and (status = 'done' or not exists (
      select from private.door_follow_ups where (about, kind) = (to_door, item.kind) and status <> 'done'
    ));

  with taken as (
    delete from private.follow_up_reports
    using private.door_follow_ups as item
    where item.id = follow_up_id and about = from_door and visit_id = any (moved)
    returning kind, visit_id
  )
  insert into private.follow_up_reports (follow_up_id, visit_id)
  select private.follow_up_for(kind, to_door, visited_at), visit_id
  from taken
  join private.visits as visit on visit.id = visit_id;
$$;
