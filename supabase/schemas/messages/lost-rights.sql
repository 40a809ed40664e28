-- A large send takes hours, and goes on only for as long as its sender may write to all of its counties.

-- Called at each claim, under the dispatchers' lock. The campaign's own outlasts its author's account.
create function private.stop_sends_without_right()
returns void
language plpgsql
set search_path = ''
as $$
begin
  perform private.end_announcement(id)
  from private.announcements as announcement
  where case
    when stopped_at is not null or sent >= emails + texts or num_nonnulls(created_by, counties) = 0 then false
    when exists (select from private.announcement_backlog where announcement_id = announcement.id offset 0)
      or exists (select from private.messages where announcement_id = announcement.id and status = 'waiting' offset 0)
    then not private.is_within(counties, public.user_counties(created_by, 'messages.send'))
  end;

  perform private.end_bulk_send(id)
  from private.bulk_sends as send
  where case
    when cancelled_at is not null or sent_by is null then false
    when exists (select from public.invitations where bulk_send_id = send.id and status = 'queued' offset 0)
    then not private.is_within(counties, public.user_counties(sent_by, 'messages.send'))
  end;
end;
$$;
