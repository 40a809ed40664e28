import { type Kysely, sql } from "kysely";
import { PACE_DAYS } from "#domain/report/pace.ts";
import { accountOf } from "./accounts.ts";

// Goals sized from the demo's own work, whatever its map, so that some counties are ahead and some behind.

type Database = Kysely<unknown>;

const TODAY = sql`private.campaign_day(now())`;
const MONDAY = sql`private.monday_of(${TODAY})`;
/** A Tuesday about five weeks off. */
const SAMPLE_DAY = sql`(${MONDAY} + 36)`;
const OF_LATE = sql`jsonb_build_object('from', ${TODAY} - ${PACE_DAYS}::integer, 'to', ${TODAY} - 1)`;

/** A county's share, as a multiple of where its pace ends: the busiest's first. */
const STRETCHES = sql`(array[0.85, 1.3, 0.95, 2.5])`;

async function addWinNumber(database: Database): Promise<void> {
  await sql`
    with pace as (
      select id as county, row_number() over (order by lately.supporters desc, id) as place,
        so_far.supporters + lately.supporters * (${SAMPLE_DAY} - ${TODAY}) / ${PACE_DAYS}::integer as ends_at
      from jsonb_to_recordset(private.report_cut_of('{}', 'county', null) -> 'rows') as so_far (id text, supporters integer)
      join jsonb_to_recordset(private.report_cut_of(${OF_LATE}, 'county', null) -> 'rows') as lately (id text, supporters integer)
        using (id)
      where id <> 'none' and so_far.supporters > 0
    ), shared as (
      insert into private.county_shares
      select county, 5 * ceil(ends_at * coalesce(${STRETCHES}[place], 2) / 5) from pace
      on conflict do nothing
      returning share
    )
    insert into private.win_number (votes, sample_day) select sum(share), ${SAMPLE_DAY} from shared having sum(share) > 0
    on conflict do nothing
  `.execute(database);
}

/** They began gently, and were raised last week. */
async function addWeeklyGoals(database: Database): Promise<void> {
  await sql`
    insert into private.weekly_goals (organizer_id, from_week, goals)
    select organizer_id, ${MONDAY} - days_ago, (
      select jsonb_object_agg(key, greatest(1, step * round(weekly / step))::integer)
      from jsonb_each_text(lately),
        lateral (select stretch * value::integer * 7 / ${PACE_DAYS}::integer) as sized (weekly),
        lateral (select case when weekly > 50 then 10 else 1 end) as rounded (step)
    )
    from (
      values (null, '{}'::jsonb), (${accountOf("organizer")}, jsonb_build_object('organizer_id', ${accountOf("organizer")}))
    ) as owner (organizer_id, scope)
    cross join lateral (select private.report_of(scope || ${OF_LATE}, null) #> '{totals,range}') as counted (lately)
    cross join (values (21, 0.7), (7, 1.1)) as weeks (days_ago, stretch)
    where organizer_id is null or organizer_id in (select user_id from private.organizers)
    on conflict do nothing
  `.execute(database);
}

export async function addSampleGoals(database: Database): Promise<void> {
  await sql`select private.rebuild_tallies()`.execute(database);
  await addWinNumber(database);
  await addWeeklyGoals(database);
}
