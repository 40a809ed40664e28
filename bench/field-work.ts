import type { Sql } from "postgres";
import { asStaff, fillContacts, type LargeCampaign } from "./large-campaign.ts";
import { fillDistrict } from "./large-district.ts";
import { onPostgres } from "./on-postgres.ts";
import { tallied } from "./tallied.ts";

const CALLS_A_VOTER = 0.6;
const BANKS = 10;
const SHIFTS = 300;

/** SQL for one of the first 500 supporters, who do all the work. */
const volunteer = (seed: string) =>
  `md5('supporter' || 1 + abs(hashtext((${seed})::text)) % 500)::uuid`;

/** Each sheet has 25 voters from all over the district, as a bank's does. One call in five is a talk. */
const calls = (count: number, voters: number) => `
  insert into private.phone_banks (id, name, list_id, created_by, closed_at)
  select md5('bank' || n)::uuid, 'Bank ' || n, md5('list' || n % 3)::uuid, null, now()
  from generate_series(0, ${BANKS - 1}) as n;

  insert into private.call_sheets (id, bank_id, user_id, taken_at, due_at, returned_at)
  select md5('sheet' || n)::uuid, md5('bank' || n % 200 / ${200 / BANKS})::uuid, ${volunteer("n")}, at, at, at
  from generate_series(0, ${Math.ceil(count / 25)}) as n, lateral (select now() - n % 200 * interval '1 day' as at) as taken;

  create temporary table dialed as
  select n, md5('sheet' || n / 25)::uuid as sheet_id, (5152000000 + n)::text as number,
    md5('voter' || abs(hashtext('call' || n)) % ${voters})::uuid as voter_id
  from generate_series(0, ${count - 1}) as n;

  insert into private.call_lines (id, sheet_id, position, number, record_ids, is_held)
  select md5('line' || n)::uuid, sheet_id, n % 25, number, array[voter_id], false from dialed;

  insert into private.calls (id, line_id, bank_id, number, record_id, result, support, called_by, called_at)
  select
    md5('call' || n)::uuid, md5('line' || n)::uuid, bank_id, number,
    case when n % 5 = 0 then voter_id end,
    case when n % 5 = 0 then 'canvassed' else 'no_answer' end,
    case when n % 5 = 0 then 1 + n / 5 % 5 end,
    user_id, taken_at
  from dialed
  join private.call_sheets on id = sheet_id;

  insert into private.called_people (call_id, record_id) select md5('call' || n)::uuid, voter_id from dialed;

  drop table dialed`;

const shifts = (each: number) => `
  update public.events
  set precinct_id = ids[1 + abs(hashtext(location)) % cardinality(ids)]
  from (select array_agg(id order by pctid_txt) as ids from public.precincts) as precincts;

  insert into private.shifts (id, event_id, starts_at, ends_at)
  select md5('shift' || n)::uuid, md5('event' || n)::uuid, now() - n * interval '1 day', now() - n * interval '1 day' + '2 hours'
  from generate_series(1, ${SHIFTS}) as n;

  insert into private.rsvps (shift_id, user_id, status, source, attendance)
  select md5('shift' || n)::uuid, ${volunteer("n * 1000 + place")}, 'going', 'staff', 'attended'
  from generate_series(1, ${SHIFTS}) as n, generate_series(1, ${each}) as place
  on conflict do nothing`;

/** Every talk answers both questions. */
const answers = `
  insert into private.scripts (id, named_id, version, opening, questions, written_by)
  values (md5('version')::uuid, md5('script')::uuid, 1, 'Hello', '[
    {"text": "Which issue matters most?", "choices": ["Farms", "Health", "Schools"]},
    {"text": "Will you vote early?", "choices": ["Yes", "No"]}
  ]', null);

  ${["visits", "calls"]
    .map(
      (table) => `
    update private.${table}
    set script_id = md5('version')::uuid, answers = jsonb_build_array(support % 3, support % 2)
    where result = 'canvassed'`,
    )
    .join(";")}`;

/** As many voters, as many contacts, and as many visits and calls together as `size`, over 200 days, all tallied. */
export function fillFieldWork(sql: Sql, size: number): Promise<void> {
  return tallied(sql, () => addFieldWork(sql, size));
}

export async function addFieldWork(sql: Sql, size: number): Promise<void> {
  await sql.unsafe("set session_replication_role = replica");
  await fillDistrict(sql, size);
  await sql.unsafe("reset session_replication_role");
  await fillContacts(sql, size);
  await sql.unsafe(`
    set session_replication_role = replica;
    set work_mem = '128MB';

    insert into private.lists (id, name, filter, created_by)
    select md5('list' || n)::uuid, 'List ' || n, '{"all": []}', null from generate_series(0, 2) as n;

    insert into private.named_scripts (id, name) values (md5('script')::uuid, 'Persuasion');
    update private.rounds set list_id = md5('list0')::uuid, named_script_id = md5('script')::uuid;
    update private.visits set visited_by = ${volunteer("turf_id::text || visited_at::date")};

    ${calls(Math.round(size * CALLS_A_VOTER), size)};
    ${answers};
    ${shifts(Math.ceil(size / 20_000))};

    reset work_mem;
    reset session_replication_role`);
  await sql`vacuum analyze`;
}

export function withFieldWork<Result>(
  size: number,
  measure: (campaign: LargeCampaign) => Promise<Result>,
): Promise<Result> {
  return onPostgres(async (running) => {
    await fillFieldWork(running.sql, size);
    return measure(await asStaff(running));
  });
}
