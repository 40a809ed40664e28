-- A form's `email_consent` and `sms_consent` hold the wording that was agreed to, and a trigger enters
-- it in the ledger. To correct a form, update it: the yes for the former address is then void.

create view private.consenting_forms with (security_invoker) as
select *
from (values
  ('leads', 'Sign-up form'),
  ('business_card_contacts', 'Business card page'),
  ('contact_messages', 'Contact form'),
  ('subscriptions', 'Newsletter form'),
  ('volunteer_requests', 'Volunteer form')
) as listed (name, place);

-- What a row of one of them agrees to.
create function private.yeses_on_form(form jsonb, place text)
returns table (channel text, address text, wording text, given_where text)
language sql
immutable
begin atomic
  select
    channel, address, coalesce(nullif(wording, ''), 'No wording was sent.'),
    left(coalesce('Petition: ' || (form ->> 'issue_title'), place), 200)
  from (values
    ('email', form ->> 'email', form ->> 'email_consent'),
    ('text', form ->> 'phone', form ->> 'sms_consent')
  ) as box (channel, address, wording)
  where wording is not null
    and case channel when 'email' then address like '%@%' else private.is_phone(address) end;
end;

-- Its argument is where the form is.
create function private.enter_form_consent()
returns trigger
language plpgsql
security definer
set search_path = ''
as $$
declare
  box record;
begin
  for box in
    select channel, after.address, after.wording, coalesce(after.given_where, before.given_where) as place
    from private.yeses_on_form(to_jsonb(old), tg_argv[0]) as before
    full join private.yeses_on_form(to_jsonb(new), tg_argv[0]) as after using (channel)
    where (private.address_key(before.address), private.is_textable(before.address))
      is distinct from (private.address_key(after.address), private.is_textable(after.address))
  loop
    perform private.void_consent(new.id, 'The form was corrected.', box.place, box.channel);
    insert into private.consent_ledger (
      typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, record_id
    )
    select
      box.address, box.channel, 'yes', 'unproven', box.wording,
      least(case when tg_op = 'INSERT' then new.created_at end, now()), box.place, null, new.id
    where box.address is not null;
  end loop;
  return null;
end;
$$;

do $$
declare
  form record;
begin
  for form in table private.consenting_forms loop
    execute format(
      'create trigger enter_form_consent after insert or update on public.%I
      for each row execute function private.enter_form_consent(%L)',
      form.name, form.place
    );
  end loop;
end;
$$;
