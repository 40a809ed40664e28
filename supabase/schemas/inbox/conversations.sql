-- Replies to texts as staff see them: one conversation for each number. See messages/replies.sql.

-- Everyone who has each number, by their likeliest record. The search's indexes know its last seven digits.
create function private.people_with_numbers(numbers text[])
returns table (number text, people jsonb)
language plpgsql
stable
set search_path = ''
set enable_seqscan = off
set plan_cache_mode = force_generic_plan
set jit = off
set work_mem = '32MB'
as $$
#variable_conflict use_column
declare
  keys constant text[] := array(select private.address_key(unnest(numbers)));
  terms constant tsquery[] := array(select private.term('@' || right(unnest(keys), 7)));
  candidates constant uuid[] := array(
    select id from private.searched_records where words @@ any (terms)
    union all
    -- Not by their words, whose index reads all its pending entries again for each number.
    select id from private.voters where phone is not null and private.phone_key(phone) collate "C" = any (keys)
  );
begin
  return query
  select
    number,
    coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name) order by name, id) filter (where id is not null), '[]')
  from (
    (
      select distinct on (1, coalesce(person_id, id)) private.address_key(phone), id, name
      from private.records
      left join private.links on record_id = id
      where id = any (candidates) and name is not null
      order by 1, coalesce(person_id, id), array_position(array['account', 'voter', 'contact'], kind), created_at
    )
    union all
    select unnest(numbers), null, null
  ) as known (number, id, name)
  group by number
  -- The others only share seven digits with one that was asked for.
  having bool_or(id is null);
end;
$$;

create function private.people_with_number(number text)
returns jsonb
language sql
stable
return (select people from private.people_with_numbers(array[number]));

create view private.latest_replies with (security_invoker) as
select *
from private.replies as reply
where not exists (
  select
  from private.replies as later
  where later.number = reply.number
    and (later.received_at, later.id) > (reply.received_at, reply.id)
);

-- In the shape of `private.inbox`.
create view private.conversation_items (form, kind, id, created_at, status, owner_id, is_waiting, fields)
with (security_invoker) as
select
  'replies'::text, 'reply'::text, id, received_at, status, owner_id,
  status <> 'done' or number in (select number from private.replies where is_unread),
  jsonb_build_object(
    'number', number, 'body', body, 'attachments', attachments, 'meaning', meaning,
    'is_unread', private.has_unread_reply(number), 'people', private.people_with_number(number)
  )
from private.latest_replies;

-- What private.inbox_gist is to other items, for every conversation by its id. They cost a tenth as much all at once.
create function private.conversation_gists()
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select jsonb_object_agg(id, jsonb_build_object('number', number, 'people', people, 'note', note))
    from (
      select number, (array_agg(id order by received_at desc, id desc))[1] as id, string_agg(body, ' ') as note
      from private.replies
      group by number
    ) as conversation
    join private.people_with_numbers(array(select number from private.replies)) using (number)
  );
end;
$$;

create function private.require_reply(reply_id uuid)
returns private.replies
language plpgsql
stable
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('inbox.manage');
  reply private.replies;
begin
  select * into reply from private.replies where id = reply_id;
  if not found or not private.is_address_on(reply.number, ground) then
    raise sqlstate 'PT404' using message = 'This conversation has been erased.';
  end if;
  return reply;
end;
$$;

-- Why staff cannot answer this number, in words for them, or null.
create function private.answer_obstacle(number text)
returns text
language plpgsql
stable
set search_path = ''
as $$
begin
  return case
    when number like '+%' or not private.is_textable(number) then 'Texts go only to ten-digit +1 numbers.'
    when private.standing(number, 'text') = 'opted_out'
      then 'This number has opted out of texts. It can be texted again once it sends START.'
  end;
end;
$$;

-- The latest 200 texts both ways, oldest first. An invitation's words hold its link, and are not shown.
create function private.texts_with(wanted text)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_agg(shown order by at, id), '[]')
    from (
      select id, received_at, jsonb_build_object(
        'is_ours', false, 'id', id, 'at', received_at, 'body', body, 'attachments', attachments,
        'meaning', meaning, 'is_unread', is_unread, 'confirmation', confirmation
      )
      from private.replies
      where number = wanted
      union all
      select message.id, message.created_at, jsonb_build_object(
        'is_ours', true, 'id', message.id, 'at', message.created_at, 'kind', message.kind,
        'body', coalesce(answer.body, announcement.words ->> 'text'),
        'sender_id', message.sender, 'sender_name', private.shown_name(author),
        'state', private.message_state(message.status, message.delivered_at),
        'reason', coalesce(private.why_text_waits(message), message.reason)
      )
      from private.messages as message
      left join private.answers as answer on answer.id = message.id
      left join private.announcements as announcement on announcement.id = message.announcement_id
      left join public.profiles as author on author.user_id = message.sender
      where message.recipient = wanted
      order by 2 desc
      limit 200
    ) as texts (id, at, shown)
  );
end;
$$;

-- Any of a number's replies names its conversation. src/domain/messages/conversation.ts has the shape.
create function public.get_conversation(reply_id uuid)
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  wanted text := (private.require_reply(reply_id)).number;
begin
  return (
    select jsonb_build_object(
      'latest_id', latest.id,
      'number', wanted,
      'people', private.people_with_number(wanted),
      'status', latest.status,
      'owner_id', owner.user_id,
      'owner_name', private.shown_name(owner),
      'is_unread', private.has_unread_reply(wanted),
      'obstacle', private.answer_obstacle(wanted),
      'time_zone', time_zone,
      'is_night', private.next_texting_time(now(), time_zone) > now(),
      'answer_waits_until', nullif(private.text_time('answer', wanted, now(), time_zone), now()),
      'texts', private.texts_with(wanted)
    )
    from private.latest_replies as latest
    left join public.profiles as owner
      on owner.user_id = (select private.standing_owner(latest.owner_id, 'replies', latest.id, latest.status))
    cross join private.mail_state
    where latest.number = wanted
  );
end;
$$;

-- Up to this reply. One that has arrived since is still unread.
create function public.mark_replies_read(reply_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  seen private.replies := private.require_reply(reply_id);
begin
  update private.replies
  set read_at = now()
  where number = seen.number
    and received_at <= seen.received_at
    and is_unread;
end;
$$;

-- For a request that we did not understand. The words are still the person's own, from their own number.
create function public.mark_reply_as_stop(reply_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  reply private.replies := private.require_reply(reply_id);
begin
  update private.replies
  set meaning = 'stop', read_at = coalesce(read_at, now())
  where id = reply_id
    and meaning <> 'stop';
  if found then
    perform private.record_reply_consent(reply, false, 'Text message, read by staff');
    perform public.mark_replies_read(reply_id);
    update private.replies set status = 'done' where number = reply.number and status <> 'done';
    insert into public.audit_log (action, details) values ('reply_marked_as_stop', '{}');
  end if;
end;
$$;

-- `answer_id` is made by the browser, so that a double click or a lost reply sends one. The limit also
-- stands in src/domain/messages/announcement.ts.
create function public.answer_reply(reply_id uuid, answer_id uuid, body text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  reply private.replies := private.require_reply(reply_id);
  obstacle text := private.answer_obstacle(reply.number);
begin
  perform private.require_verified_sender(auth.uid());
  call private.check_text('The answer', body, 320, true);
  if answer_id is null then
    raise sqlstate 'PT400' using message = 'An answer needs an id.';
  elsif exists (select from private.answers where id = answer_id) then
    return;
  elsif obstacle is not null then
    raise sqlstate 'PT409' using message = obstacle;
  end if;

  insert into private.messages (id, kind, recipient, data, sender)
  values (answer_id, 'answer', private.know_address(reply.number), jsonb_build_object('text', body), auth.uid())
  on conflict do nothing;
  if found then
    insert into private.answers (id, body) values (answer_id, body);
    perform public.mark_replies_read(reply_id);
    update private.replies set status = 'done' where id = reply_id;
  end if;
end;
$$;

grant execute on function
  public.get_conversation,
  public.mark_replies_read,
  public.mark_reply_as_stop,
  public.answer_reply
to authenticated;

-- Whoever did not get their answer still needs one.
create function private.reopen_conversation()
returns trigger
language plpgsql
set search_path = ''
as $$
begin
  update private.replies
  set status = 'in_progress'
  where id = (select id from private.latest_replies where number = new.recipient)
    and status = 'done'
    and meaning <> 'stop';
  return null;
end;
$$;

create trigger reopen_conversation
after update of status on private.messages
for each row
when (new.kind = 'answer' and new.status in ('failed', 'skipped') and old.status <> new.status)
execute function private.reopen_conversation();
