-- Each channel's standing, as lists, pages and exports show it.

-- Standings in src/domain/consent/standing.ts.
create function private.standings_of(email text, phone text)
returns jsonb
language plpgsql
stable
set search_path = ''
set plan_cache_mode = force_generic_plan
as $$
declare
  -- Spares most channels the dearer question.
  answered text[] := array(
    select channel from private.consent_ledger where address in (private.address_key(email), private.address_key(phone))
  );
begin
  return (
    select jsonb_object_agg(channel, case
      when address <> '' and channel = any (answered) then private.standing(address, channel)
      when address <> '' then 'not_asked'
    end)
    from (values ('email', email), ('text', phone), ('call', phone)) as way (channel, address)
  );
end;
$$;

-- What a merge or an edit took off a contact, and has opted out: a list of {address, channel}.
create function private.former_opt_outs(contact public.supporter_contacts)
returns jsonb
language plpgsql
stable
set search_path = ''
as $$
begin
  if not exists (select from public.contact_history where contact_id = contact.id) then
    return '[]';
  end if;
  return (
    select coalesce(jsonb_agg(distinct jsonb_build_object('address', old_value, 'channel', channel)), '[]')
    from public.contact_history
    join (
      values
        ('contact_email', 'email', contact.contact_email),
        ('contact_phone_number', 'text', contact.contact_phone_number),
        ('contact_phone_number', 'call', contact.contact_phone_number)
    ) as way (field, channel, today) using (field)
    where contact_id = contact.id
      and case
        when private.address_key(old_value) is distinct from private.address_key(today)
          then private.standing(old_value, channel) = 'opted_out'
      end
  );
end;
$$;

-- For a page of any list of records, by id. An account is texted at the number that it last answered for.
create function public.get_standings(record_ids uuid[])
returns jsonb
language plpgsql
stable
security definer
set search_path = ''
as $$
declare
  ground constant uuid[] := private.require_ground('people.read');
begin
  if cardinality(record_ids) > 200 then
    raise sqlstate 'PT400' using message = 'Ask about at most 200 records at a time.';
  end if;
  return (
    select coalesce(jsonb_object_agg(id, private.standings_of(
      email, coalesce(case when kind = 'account' then (private.own_answer(id, 'text')).typed_as end, phone)
    )), '{}')
    from private.records
    where id = any (record_ids)
      and (kind = 'contact' and private.is_on_ground(precinct_id, ground) or private.lives_on(id, ground))
  );
end;
$$;

grant execute on function public.get_standings to authenticated;
