-- A poke tells open apps to sync now rather than within the minute. It carries no data.
-- The embedded backend has no Realtime: there a poke does nothing, and apps poll.

create function private.poke(topic text)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if to_regprocedure('realtime.send(jsonb, text, text, boolean)') is not null then
    perform realtime.send('{}'::jsonb, 'poke', topic, true);
  end if;
end;
$$;

-- There is no policy for inserts, so no client can poke.
do $$
begin
  if to_regclass('realtime.messages') is not null then
    create policy "people hear the pokes for everyone, and their own"
    on realtime.messages
    for select to authenticated
    using (
      extension = 'broadcast'
      and (select realtime.topic()) in ('everyone', 'person:' || (select auth.uid()))
    );
  end if;
end;
$$;
