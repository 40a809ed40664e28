import { BY_DAY } from "../../../tests/support/hours.ts";
import { each, found, NEW_ID, type Table, the } from "../line.ts";

const BY_DAYLIGHT = `update private.phone_banks set (time_zone, sheet_size) = ('${BY_DAY.PORCHLIGHT_TIME_ZONE}', 50)`;

/** The volunteer has a sheet of the caller's bank. */
const SHEET_OUT = `
  insert into private.call_sheets (id, bank_id, user_id, due_at)
  select sheet, bank, volunteer, now() + '4 hours' from bench.chosen;
  ${BY_DAYLIGHT};
  select private.fill_sheet(bank, sheet)
  from private.call_sheets as sheet join private.phone_banks as bank on bank.id = bank_id
  where sheet.id = ${the("sheet")}`;

const NUMBER = found(
  `select phone from private.voters join bench.residents using (id) where phone is not null order by n limit 1`,
);
const WRONG_NUMBER = `
  insert into private.calls (id, bank_id, number, result, called_at)
  values ('${NEW_ID}', ${the("bank")}, ${NUMBER}, 'disconnected', now())`;

export const CALLS: Table = {
  ...each(`
    count_left_out export_calls get_phone_bank_figures get_phone_banks my_phone_banks
    withdraw_phone_bank_code make_phone_bank_code`),
  ...each(
    "close_phone_bank get_phone_bank remove_bank_caller return_call_sheet take_back_call_sheet",
    { $first: SHEET_OUT },
  ),
  add_bank_caller: { $first: "delete from private.bank_callers" },
  reopen_phone_bank: { $first: `select public.close_phone_bank(${the("bank")})` },
  // Another list empties its queue.
  save_phone_bank: {
    bank: found(
      "select jsonb_build_object('id', bank, 'list_id', md5('list1')::uuid) from bench.chosen",
    ),
  },
  refresh_phone_banks: { $first: `${BY_DAYLIGHT}, filled_at = null`, $answer: /true/ },
  join_phone_bank: {
    $first: `delete from private.bank_callers;
      insert into private.bank_codes values (${the("bank")}, private.new_code(), now(), 'infinity')`,
    code: found("select code from private.bank_codes"),
  },
  take_call_sheet: { $first: BY_DAYLIGHT },
  record_stop_reply: {
    $first: SHEET_OUT,
    number: found(`select min(number) from private.call_lines where sheet_id = ${the("sheet")}`),
  },
  lift_bad_number: {
    $first: WRONG_NUMBER,
    record_id: found(
      `select id from private.voters join bench.residents using (id) where phone = ${NUMBER} limit 1`,
    ),
    number: NUMBER,
  },
};
