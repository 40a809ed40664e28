-- Who has asked for the report each night. Asking gives no right to it: see nightly-mail.sql.

-- Stopping keeps the row, so that a restore takes whichever wish came later.
create table private.nightly_readers (
  user_id uuid primary key references public.profiles on delete cascade,
  is_wanted boolean not null,
  chosen_at timestamptz not null default now()
);

alter table private.nightly_readers enable row level security;

-- `obstacle` is why it would not reach them, or null.
create function public.get_nightly_report()
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
begin
  perform private.require_ground('figures.read');
  return (
    select jsonb_build_object(
      'is_wanted', coalesce(is_wanted, false),
      'email', email,
      'time_zone', time_zone,
      'obstacle', case
        when is_off then 'mail_off'
        when not email_verified then 'unverified'
        when private.standing(private.address_key(email), 'email') = 'opted_out' then 'opted_out'
        when private.has_bounced(email) then 'bounced'
      end
    )
    from public.profiles
    left join private.nightly_readers using (user_id)
    cross join private.mail_state
    where user_id = auth.uid()
  );
end;
$$;

create function public.set_nightly_report(wanted boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  perform private.require_ground('figures.read');
  if wanted is null then
    raise sqlstate 'PT400' using message = 'Say whether you want the nightly report.';
  end if;
  insert into private.nightly_readers as reader (user_id, is_wanted)
  values (auth.uid(), wanted)
  on conflict (user_id) do update
  set (is_wanted, chosen_at) = (wanted, now())
  where reader.is_wanted <> wanted;
end;
$$;

grant execute on function public.get_nightly_report, public.set_nightly_report to authenticated;

-- For the link in the mail, which outlasts a change of address. False if the token is unknown.
create function public.stop_nightly_report(token uuid)
returns boolean
language plpgsql
security definer
set search_path = ''
as $$
declare
  mailbox constant text := (select address from private.addresses where unsubscribe_token = token);
begin
  update private.nightly_readers as reader
  set (is_wanted, chosen_at) = (false, now())
  from public.profiles as person
  where person.user_id = reader.user_id
    and is_wanted
    and (
      private.address_key(email) = mailbox
      or exists (select from private.messages where (recipient, kind, sender) = (mailbox, 'nightly-report', reader.user_id))
    );
  return mailbox is not null;
end;
$$;

grant execute on function public.stop_nightly_report to service_role;
