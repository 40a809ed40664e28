-- A visitor's correction of what they have just sent. Staff see a form's id, so the id proves nothing. It is
-- a digest of a key that only the sender's browser has.

-- As idOfKey in src/domain/inbox/form-key.ts.
create function private.id_of_key(key text)
returns uuid
language sql
immutable
return regexp_replace(
  encode(private.hash_secret(key), 'hex'), '^(.{12})(.{3})(.{3})(.{12}).*', '\18\28\3\4'
)::uuid;

-- As signatureId, beside it. No key gives this id, so it goes only with its lead.
create function private.signature_of_lead(lead uuid)
returns uuid
language sql
immutable
return private.id_of_key('signature ' || lead);

create function private.is_correctable(sent_at timestamptz)
returns boolean
language sql
stable
return sent_at > now() - interval '1 day';

-- For forms that were sent again, corrected. What they agreed to goes with them, and nobody is opted out:
-- a mistyped address may be a stranger's. It answers the same whatever it found.
create function public.withdraw_forms(keys uuid[])
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  ids uuid[];
  form regclass;
begin
  call private.limit_visitor('withdraw_forms');
  if cardinality(keys) > 100 then
    raise sqlstate 'PT400' using message = 'keys can list at most 100.';
  end if;
  ids := array(select private.id_of_key(key::text) from unnest(keys) as key);

  perform private.take_signature(private.signature_of_lead(id))
  from public.leads
  where id = any (ids)
    and private.is_correctable(created_at);

  for form in select private.public_form_tables() except select 'public.issue_petitions'::regclass loop
    execute format('delete from %s where id = any ($1) and private.is_correctable(created_at)', form)
    using ids;
  end loop;
  return '{}';
end;
$$;

grant execute on function public.withdraw_forms to anon, authenticated;

-- For the function capture-lead alone. With its key, a lead that is sent again takes the new answers.
create function public.store_lead(lead jsonb, has_key boolean)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  sent public.leads := jsonb_populate_record(null::public.leads, lead);
begin
  insert into public.leads as stored (
    id, first_name, last_name, email, phone, street_address, city, state, zip_code, source, issue_id,
    issue_title, email_consent, sms_consent
  )
  values (
    sent.id, sent.first_name, sent.last_name, sent.email, sent.phone, sent.street_address, sent.city,
    sent.state, sent.zip_code, sent.source, sent.issue_id, sent.issue_title, sent.email_consent, sent.sms_consent
  )
  on conflict (id) do update
  set (first_name, last_name, email, phone, street_address, city, state, zip_code, email_consent, sms_consent) = (
    sent.first_name, sent.last_name, sent.email, sent.phone, sent.street_address, sent.city, sent.state,
    sent.zip_code, sent.email_consent, sent.sms_consent
  )
  where has_key
    and stored.converted_to_user_id is null;

  perform private.repeat_consent(sent.id);
end;
$$;

grant execute on function public.store_lead to service_role;

-- For an account whose address was mistyped: what it began with, and what it signed, was sent from there too.
create function private.readdress_own_forms(person uuid, right_address text, agreed_wording text)
returns void
language plpgsql
set search_path = ''
as $$
declare
  signature public.issue_petitions;
  signatures uuid[] := array(
    select id from public.issue_petitions where user_id = person
    union
    select id from private.second_signatures where user_id = person
    union
    select private.signature_of_lead(id) from public.leads where converted_to_user_id = person
  );
begin
  update public.leads
  set email = right_address, email_consent = agreed_wording
  where converted_to_user_id = person;

  for place in 1 .. cardinality(signatures) loop
    signature := private.take_signature(signatures[place]);
    continue when signature.id is null;
    signature.email := right_address;
    signature.user_id := person;
    insert into public.issue_petitions select signature.*;
  end loop;
end;
$$;
