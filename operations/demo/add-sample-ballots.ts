import { type Kysely, sql } from "kysely";

/** A county's absentee file. Nobody on the captain's turf has voted, so it stays whole. */
export async function addSampleBallots(database: Kysely<unknown>): Promise<void> {
  await sql`
    insert into private.markings (file_name, id_kind, election_id, has_standings)
    values ('absentee (sample).csv', 'regn_num', private.take_up_election(null), true)
  `.execute(database);
  await sql`
    select private.store_ballots(marking, to_jsonb(array(
      select jsonb_build_object(
        'id', regn_num,
        'standing', standing,
        'requested_on', current_date - 20 - turn % 9,
        'sent_on', case when standing <> 'requested' then current_date - 12 end,
        'returned_on', case when standing in ('returned', 'rejected') then current_date - 1 - turn % 8 end
      )
      from (
        select regn_num, turn, case
          when turn = 5 then 'rejected'
          else ('{sent,returned,requested,sent,returned,sent,sent,returned,sent,void}'::text[])[1 + turn % 10]
        end
        from (
          select regn_num, row_number() over (order by md5(regn_num))::integer as turn
          from private.voters
          where regn_num like 'SAMPLE-OUT-%'
        ) as outlying
        where turn <= 80
        union all
        select regn_num, turn, ('{sent,requested,rejected,sent,sent,void}'::text[])[turn]
        from (
          select regn_num, row_number() over (order by position, regn_num)::integer as turn
          from private.turf_doors
          join private.live_assignments using (turf_id)
          join public.precinct_captains using (user_id)
          join private.voters as voter on voter.id = voter_ids[1]
          where position % 3 = 2
        ) as walked
        where turn <= 6
      ) as drawn (regn_num, turn, standing)
    )))
    from private.markings as marking
    where id = (select max(id) from private.markings)
  `.execute(database);
}
