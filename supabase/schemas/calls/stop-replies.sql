-- A reply to a volunteer's text comes to their own phone, perhaps days after its sheet has gone back.

-- Records Do Not Call, and no to texts, for a number that was on any sheet of the caller's. A repeat does nothing.
create function public.record_stop_reply(number text)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  caller constant uuid := private.require_user();
  call private.calls;
begin
  perform private.require_active(caller);
  if private.is_textable(number) is not true then
    raise sqlstate 'PT400' using message = 'A phone number needs all ten digits, like 712-555-0134.';
  end if;
  perform private.lock_pushes_of(caller);

  select line.id, line.number, sheet.bank_id, texted.record_id
  into call.line_id, call.number, call.bank_id, call.record_id
  from private.call_sheets as sheet
  join private.call_lines as line on line.sheet_id = sheet.id
  left join private.calls as texted
    on texted.line_id = line.id and texted.result = 'texted' and texted.record_id = any (line.record_ids)
  where sheet.user_id = caller and line.number = private.address_key(record_stop_reply.number)
  order by texted.called_at desc nulls last, sheet.taken_at desc
  limit 1;
  if not found then
    raise sqlstate 'PT404'
      using message = 'That number was on none of your sheets. Check it, and if it is right, tell your organizer.';
  elsif private.standing(call.number, 'call') = 'opted_out' and private.standing(call.number, 'text') = 'opted_out' then
    return;
  end if;

  select gen_random_uuid(), 'do_not_call', '{}', '[]', caller, now(), now()
  into call.id, call.result, call.follow_ups, call.answers, call.called_by, call.called_at, call.received_at;
  perform private.store_call(call, private.called_from_line(call));
  insert into private.consent_ledger (typed_as, channel, answer, said_by, wording, given_where, recorded_by, call_id)
  values (call.number, 'text', 'no', 'unproven', 'Stop', 'A reply to a volunteer''s text', caller, call.id);
end;
$$;

grant execute on function public.record_stop_reply to authenticated;
