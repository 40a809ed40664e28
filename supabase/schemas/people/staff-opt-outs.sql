-- Someone told staff to stop. It speaks for the address, so it outlives an unlink.

-- `ways` is a list of {address, channel}.
create function public.record_opt_outs(record_id uuid, ways jsonb, reason text default null)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  theirs text[] := private.addresses_of(private.linked_records(private.record_to_write_on(record_id)));
  way record;
begin
  if jsonb_typeof(ways -> 0) is null or jsonb_path_exists(ways, 'strict $[*] ? (@.type() != "object")') then
    raise sqlstate 'PT400' using message = 'Choose what should stop.';
  elsif char_length(reason) > 500 then
    raise sqlstate 'PT400' using message = 'What they said can have at most 500 characters.';
  end if;

  for way in select *, private.address_key(address) as key from jsonb_to_recordset(ways) as (address text, channel text)
  loop
    if (way.key = any (theirs)) is not true then
      raise sqlstate 'PT404' using message = 'This person no longer has that address or number.';
    elsif (way.channel = any (private.channels_at(way.address))) is not true then
      raise sqlstate 'PT400' using message = 'Choose e-mail for an address, and texts or calls for a number.';
    end if;

    -- A retry adds nothing. A form's no is not enough, since a form could lift it, nor an import's.
    continue when exists (
      select
      from private.opt_outs
      where (address, channel, said_by) = (way.key, way.channel, 'staff')
        and id in (select id from private.consent_ledger where address = way.key and import_id is null)
    );
    perform private.record_consent(
      way.address, way.channel, false, 'staff',
      case when private.is_blank(reason) is false then reason else 'Asked staff to stop.' end,
      'Command center'
    );
  end loop;
end;
$$;

grant execute on function public.record_opt_outs to authenticated;
