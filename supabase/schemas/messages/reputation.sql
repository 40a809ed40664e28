-- Resend may close an account above 4% bounces or 0.08% complaints, and the codes would go with it.
-- Bulk mail is put on hold a quarter short of each.

-- An SMTP server reports no bounces later, but refuses some addresses at once.
create function private.mark_against_sender(reason text)
returns text
language sql
immutable
return case
  when reason = 'bounced' or reason like 'SMTP 5%' then 'bounces'
  when reason = 'complained' then 'complaints'
end;

-- Only the latest mail counts, so that a good history hides no bad list; and only what went since
-- staff last resumed, or a late report would stop it again at once.
create function private.guard_reputation()
returns trigger
language plpgsql
set search_path = ''
as $$
declare
  mark text := private.mark_against_sender(new.reason);
  since timestamptz := coalesce(private.last_resumed('email'), '-infinity');
  rule record;
  marked integer;
  sent integer;
begin
  if private.is_on_hold('email') then
    return null;
  end if;

  -- Fewer than `fewest` say nothing of a list.
  select *
  into rule
  from (values ('bounces', 0.03, 3, 1000), ('complaints', 0.0006, 2, 20000)) as rules (cause, share, fewest, latest)
  where cause = mark;

  select count(*) filter (where private.mark_against_sender(reason) = mark), count(*)
  into marked, sent
  from (
    select reason
    from private.messages
    where private.is_bulk_mail(kind, channel)
      and status in ('sent', 'failed')
      and settled_at > since
    order by settled_at desc
    limit rule.latest
  ) as lately;

  if marked >= greatest(rule.fewest, rule.share * sent) then
    perform private.hold_sending('email', jsonb_build_object('cause', mark, 'count', marked, 'sent', sent));
  end if;
  return null;
end;
$$;

create trigger guard_reputation
after update of status, reason on private.messages
for each row
when (
  new.status in ('sent', 'failed')
  and private.is_bulk_mail(new.kind, new.channel)
  and private.mark_against_sender(new.reason) is not null
)
execute function private.guard_reputation();
