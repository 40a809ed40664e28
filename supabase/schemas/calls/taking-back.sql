-- Staff take a sheet back from a caller who has stopped. Results that are on their way still count.

create function public.take_back_call_sheet(sheet_id uuid)
returns void
language plpgsql
security definer
set search_path = ''
as $$
declare
  sheet private.call_sheets;
  bank private.phone_banks;
  own_counties text[] := private.require_counties('calls.manage');
begin
  select * into sheet
  from private.call_sheets
  where id = sheet_id and bank_id in (select id from private.phone_banks where private.is_within(counties, own_counties));
  if not found then
    raise sqlstate 'PT404' using message = 'There is no such sheet.';
  elsif sheet.returned_at is null then
    bank := private.managed_bank(sheet.bank_id);
    perform private.return_sheets(array[sheet.id]);
    perform private.log_bank('call_sheet_taken_back', bank, jsonb_build_object('user_id', sheet.user_id));
  end if;
end;
$$;

grant execute on function public.take_back_call_sheet to authenticated;
