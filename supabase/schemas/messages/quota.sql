-- A provider takes only so many e-mails in a day or a month. Bulk mail stops short of that, and goes
-- on by itself, so that there is always room for codes.

-- An e-mail counts from its claim, since several dispatchers may be sending, and is taken off if the
-- provider refuses it.
create table private.mail_tallies (
  hour timestamptz primary key,
  emails integer not null
);

alter table private.mail_tallies enable row level security;

create function private.tally_mail(emails integer)
returns void
language sql
set search_path = ''
as $$
  insert into private.mail_tallies as tally (hour, emails)
  select date_trunc('hour', now()), tally_mail.emails
  where tally_mail.emails <> 0
  on conflict (hour) do update set emails = tally.emails + excluded.emails;

  delete from private.mail_tallies where hour < now() - interval '32 days';
$$;

-- With all of the hour in which the span began.
create function private.mail_used(span interval)
returns integer
language sql
stable
set search_path = ''
return (
  select coalesce(sum(emails), 0) from private.mail_tallies where hour + interval '1 hour' > now() - span
);

-- The quota with the least room for bulk mail, if there is any. One that the campaign has not set is
-- known only of Resend's free plan. The spans roll, which is safe whenever the provider's day begins.
create function private.tightest_quota(provider text, daily integer, monthly integer)
returns table (room integer, why jsonb)
language sql
stable
set search_path = ''
as $$
  select
    floor(size * bulk_share)::integer - private.mail_used(span),
    jsonb_build_object('cause', 'quota', 'period', period, 'size', size)
  from (select provider = 'resend' and is_on_free_plan from private.mail_state) as plan (is_free), lateral (values
    ('day', interval '1 day', 0.7, coalesce(daily, case when is_free then 100 end)),
    ('month', interval '31 days', 0.9, coalesce(monthly, case when is_free then 3000 end))
  ) as quotas (period, span, bulk_share, size)
  where size is not null
  order by 1
  limit 1;
$$;

-- Resend counts a day's e-mails only on its free plan. Its count also has those that something else
-- sent from the account, and those that a restore made us forget.
create function public.record_mail_usage(used_today integer default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  update private.mail_state set is_on_free_plan = used_today is not null where is_only_row;
  perform private.tally_mail(greatest(used_today - private.mail_used('1 day'), 0));
end;
$$;

grant execute on function public.record_mail_usage to service_role;
