-- Staff, and organizers who may write, send one message to the people of subscribers.sql. The limits
-- on the words also stand in src/domain/messages/announcement.ts.

create table private.announcements (
  -- Made by the browser, so that a double click or a lost reply sends one.
  id uuid primary key,
  -- {subject, content, text, event_id}. With no `content` no e-mail goes, and with no `text` no text. With an
  -- event it is an invitation: see events/invitations.sql.
  words jsonb not null,
  emails integer not null default 0,
  texts integer not null default 0,
  -- Counted here, since its messages are forgotten after 30 days.
  sent integer not null default 0,
  created_by uuid default auth.uid() references public.profiles on delete set null,
  created_at timestamptz not null default now(),
  stopped_at timestamptz,
  -- As it was called then. Null when it went to everyone who agreed.
  list_name text,
  -- Those of the organizer who sent it. Null for the campaign's own.
  counties text[]
);

-- Those whose message is not in the outbox yet. A whole list there would keep all other mail waiting
-- for hours, and take longer to write than a request may. So would a foreign key here.
create table private.announcement_backlog (
  announcement_id uuid not null,
  channel text not null,
  address text not null
);

create index on private.announcement_backlog (announcement_id, channel);
create index on private.messages (announcement_id) where status = 'waiting' and announcement_id is not null;

alter table private.announcements enable row level security;
alter table private.announcement_backlog enable row level security;

-- Moves the next hundred to the outbox, wherever all before them have been tried. Called at each claim.
create function private.feed_announcements()
returns void
language sql
set search_path = ''
as $$
  with next_up as (
    delete from private.announcement_backlog
    where ctid = any (array(
      select portion.ctid
      from private.announcements as announcement, unnest('{email, text}'::text[]) as way (channel),
        lateral (
          select ctid
          from private.announcement_backlog as backlog
          where (backlog.announcement_id, backlog.channel) = (announcement.id, way.channel)
          limit 100
          for update skip locked
        ) as portion
      where announcement.sent < announcement.emails + announcement.texts
        and not exists (
          select
          from private.messages as message
          where (message.announcement_id, message.channel) = (announcement.id, way.channel)
            and message.status = 'waiting'
            and message.first_tried_at is null
            and not message.is_set_aside
        )
    ))
    returning announcement_id, address
  )
  insert into private.messages (kind, recipient, data, announcement_id)
  select 'campaign-update', private.know_address(address), '{}', announcement_id
  from next_up;
$$;

-- For a message that was being tried when its announcement was stopped, and has come round again.
create function private.announcement_obstacle(message private.messages)
returns text
language sql
stable
set search_path = ''
return (
  select case
    when stopped_at is not null then 'stopped'
    when words ->> 'event_id' is not null
      and not exists (select from private.open_shifts where event_id = (words ->> 'event_id')::uuid)
    then 'event_is_over'
  end
  from private.announcements
  where id = message.announcement_id
);

create function private.count_announcement()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  update private.announcements
  set sent = sent + case new.status when 'sent' then 1 else -1 end
  where id = new.announcement_id;
  return null;
end;
$$;

create trigger count_announcement
after update of status on private.messages
for each row
when (new.announcement_id is not null and (old.status = 'sent') <> (new.status = 'sent'))
execute function private.count_announcement();

-- Gives how many messages it makes. Leave out `content` to send no e-mail, or `text_content` no text.
create function public.send_announcement(
  announcement_id uuid,
  subject text,
  content text default null,
  text_content text default null,
  list_id uuid default null,
  event_id uuid default null
)
returns integer
language plpgsql
security definer
set search_path = ''
as $$
declare
  made private.announcements;
  own_counties text[] := private.require_counties('messages.send');
begin
  perform private.require_verified_sender(auth.uid());
  if num_nulls(announcement_id, subject, coalesce(content, text_content)) > 0
    or private.is_blank(subject) or private.is_blank(content) or private.is_blank(text_content)
  then
    raise sqlstate 'PT400' using message = 'Write a subject, and an e-mail or a text.';
  elsif char_length(subject) > 200 or char_length(content) > 10000 or char_length(text_content) > 320 then
    raise sqlstate 'PT400' using message =
      'A subject can have 200 characters, an e-mail 10,000 and a text 320.';
  end if;

  insert into private.announcements (id, words, list_name, counties)
  values (
    announcement_id,
    jsonb_build_object('subject', subject, 'content', content, 'text', text_content, 'event_id', event_id),
    (select name from private.lists where id = list_id),
    own_counties
  )
  on conflict do nothing;
  if not found then
    return (
      select emails + texts from private.announcements where id = announcement_id and private.is_within(counties, own_counties)
    );
  end if;

  with listed as (
    insert into private.announcement_backlog (announcement_id, channel, address)
    select announcement_id, channel, address
    from private.audience_to_invite(list_id, event_id, own_counties)
    where case channel when 'email' then content else text_content end is not null
    returning channel
  )
  update private.announcements
  set (emails, texts) = (
    select count(*) filter (where channel = 'email'), count(*) filter (where channel = 'text') from listed
  )
  where id = announcement_id
  returning * into made;
  if made.emails + made.texts = 0 then
    raise sqlstate 'PT409' using message = 'Nobody has agreed to get this yet.';
  end if;

  perform private.feed_announcements();
  insert into public.audit_log (action, details)
  values (
    'announcement_sent',
    jsonb_build_object('announcement_id', made.id, 'emails', made.emails, 'texts', made.texts)
  );
  return made.emails + made.texts;
end;
$$;

-- What a dispatcher is sending at this moment still goes, and is counted.
create function private.end_announcement(announcement_id uuid)
returns void
language plpgsql
set search_path = ''
as $$
begin
  -- The dispatchers' lock, so that none is feeding it to the outbox meanwhile.
  perform from private.mail_state for update;
  update private.announcements set stopped_at = now() where id = announcement_id and stopped_at is null;
  if not found then
    return;
  end if;

  delete from private.announcement_backlog as backlog
  where backlog.announcement_id = end_announcement.announcement_id;
  perform private.settle_message(id, 'skipped', 'stopped')
  from private.messages as message
  where message.announcement_id = end_announcement.announcement_id
    and status = 'waiting'
    and first_tried_at is null;
  insert into public.audit_log (action, details)
  values ('announcement_stopped', jsonb_strip_nulls(jsonb_build_object(
    'announcement_id', announcement_id, 'by_itself', nullif(auth.uid() is null, false)
  )));
end;
$$;

create function public.stop_announcement(announcement_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  perform private.end_announcement(id)
  from private.announcements
  where id = announcement_id and private.is_within(counties, own_counties);
end;
$$;

create function public.list_announcements(first_row integer, row_count integer)
returns table (
  id uuid,
  subject text,
  content text,
  text_content text,
  emails integer,
  texts integer,
  sent integer,
  waiting integer,
  is_stopped boolean,
  author_name text,
  created_at timestamptz,
  author_id uuid,
  waiting_texts integer,
  awaiting_reading integer,
  list_name text
)
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  own_counties text[] := private.require_counties('messages.send');
begin
  return query
  select
    listed.id, words ->> 'subject', words ->> 'content', words ->> 'text',
    listed.emails, listed.texts, listed.sent,
    (backlog.total + queued.total)::integer,
    stopped_at is not null,
    private.shown_name(author),
    listed.created_at,
    listed.created_by,
    (backlog.by_text + queued.by_text)::integer,
    queued.unread::integer,
    listed.list_name
  from (
    select *
    from private.announcements as stored
    where private.is_within(counties, own_counties)
    order by stored.created_at desc, stored.id
    offset greatest(first_row, 0)
    limit least(greatest(row_count, 0), 1000)
  ) as listed
  left join public.profiles as author on author.user_id = listed.created_by
  cross join lateral (
    select count(*), count(*) filter (where channel = 'text')
    from private.announcement_backlog
    where announcement_id = listed.id
  ) as backlog (total, by_text)
  cross join lateral (
    select count(*), count(*) filter (where channel = 'text'), count(*) filter (where private.awaits_reading(message))
    from private.messages as message
    where announcement_id = listed.id
      and status = 'waiting'
  ) as queued (total, by_text, unread)
  order by listed.created_at desc, listed.id;
end;
$$;

grant execute on function public.send_announcement, public.stop_announcement, public.list_announcements to authenticated;
