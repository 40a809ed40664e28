-- A reply to a volunteer's text comes to their own phone, perhaps days after its sheet has gone back.

-- Records Do Not Call, and no to texts. A repeat does nothing.
create function private.store_stop_reply(reply_id uuid, dialed text, said_at timestamptz)
returns void
language plpgsql
set search_path = ''
as $$
declare
  call private.calls;
  people uuid[];
begin
  if private.standing(dialed, 'call') = 'opted_out' and private.standing(dialed, 'text') = 'opted_out'
    or exists (select from private.consent_ledger where (address, call_id) = (dialed, reply_id))
  then
    return;
  end if;

  select line.id, sheet.bank_id, texted.record_id
  into call.line_id, call.bank_id, call.record_id
  from private.call_sheets as sheet
  join private.call_lines as line on line.sheet_id = sheet.id
  left join private.calls as texted
    on texted.line_id = line.id and texted.result = 'texted' and texted.record_id = any (line.record_ids)
  where sheet.user_id = auth.uid() and line.number = dialed
  order by texted.called_at desc nulls last, sheet.taken_at desc
  limit 1;
  select reply_id, dialed, 'do_not_call', '{}', '[]', auth.uid(), least(said_at, now()), now()
  into call.id, call.number, call.result, call.follow_ups, call.answers, call.called_by, call.called_at, call.received_at;

  people := case when call.line_id is not null then private.called_from_line(call) else array(
    select distinct record_id from private.record_calls where (called_by, number) = (auth.uid(), dialed)
  ) end;
  if call.line_id is null and people = '{}' then
    perform private.record_do_not_call(call, people);
  else
    perform private.store_call(call, people);
  end if;
  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_at, given_where, recorded_by, call_id)
  values (dialed, 'text', 'no', 'unproven', 'Stop', call.called_at, 'A reply to a volunteer''s text', auth.uid(), call.id);
end;
$$;

-- For a number that was on any sheet of the caller's, or that they called from a door or from a sheet that a restore
-- lost. Gives the input of `call.stop`.
create function public.record_stop_reply(number text)
returns jsonb
language plpgsql
security definer
set search_path = ''
as $$
declare
  caller constant uuid := private.require_user();
  dialed constant text := private.address_key(number);
  reply_id constant uuid := gen_random_uuid();
begin
  perform private.require_active(caller);
  if private.is_textable(number) is not true then
    raise sqlstate 'PT400' using message = 'A phone number needs all ten digits, like 712-555-0134.';
  end if;
  perform private.lock_pushes_of(caller);

  if not exists (
    select
    from private.call_sheets as sheet
    join private.call_lines as line on line.sheet_id = sheet.id
    where sheet.user_id = caller and line.number = dialed
    union all
    select from private.calls as call where (called_by, call.number) = (caller, dialed)
    union all
    select
    from private.waiting_work
    where (user_id, name, input ->> 'number') = (caller, 'call.record', dialed) and private.is_number_proven(input)
  ) then
    raise sqlstate 'PT404'
      using message = 'That number was on none of your sheets. Check it, and if it is right, tell your organizer.';
  end if;

  perform private.store_stop_reply(reply_id, dialed, now());
  return jsonb_build_object('id', reply_id, 'number', dialed, 'phone_proof', private.proof_of_number(dialed));
end;
$$;

-- No provider has a copy of such a reply, so the phone keeps one, and sends it again after a restore.
create function mutations.call_stop_v1(input jsonb, made_at timestamptz)
returns void
language plpgsql
security definer
set search_path = ''
as $$
begin
  if ((input ->> 'phone_proof')::uuid = private.proof_of_number(input ->> 'number') and input ->> 'id' is not null) is not true then
    perform private.refuse('sheet_is_not_yours');
  end if;
  perform private.store_stop_reply((input ->> 'id')::uuid, input ->> 'number', made_at);
end;
$$;

grant execute on function public.record_stop_reply, mutations.call_stop_v1 to authenticated;
