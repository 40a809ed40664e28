import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import type { Filter } from "#domain/lists/filter.ts";
import { accountOf } from "./accounts.ts";
import type { OutlyingPlace } from "./add-outlying-voters.ts";
import { addTurf } from "./add-sample-canvass.ts";
import { eveningOf, runAs } from "./as-member.ts";
import { samplePerson } from "./sample-people.ts";

// Three weeks of doors, calls and sign-ups outside the captain's precinct, so that the report has a history.

type Database = Kysely<unknown>;

/** `place` is among the outlying places: a town and then the country, for each county. */
type Walk = [daysAgo: number, name: string, place: number, from: number, to: number];

/** The first county is ahead, and the third has fallen behind. */
const ROUNDS: Array<{ name: string; walks: Walk[] }> = [
  {
    name: "First pass (sample)",
    walks: [
      [20, "dana", 0, 1, 25],
      [20, "marcus", 0, 26, 50],
      [19, "marcus", 1, 1, 20],
      [17, "grant", 4, 1, 22],
      [16, "elena", 2, 1, 28],
      [14, "elena", 2, 29, 50],
      [12, "elena", 3, 1, 20],
      [11, "simone", 6, 1, 24],
      [9, "simone", 6, 25, 50],
      [8, "simone", 7, 1, 20],
    ],
  },
  {
    name: "Second pass (sample)",
    walks: [
      [13, "dana", 1, 1, 20],
      [6, "quinn", 0, 1, 40],
      [5, "elena", 2, 1, 26],
      [4, "simone", 6, 1, 30],
      [3, "elena", 2, 27, 50],
      [2, "dana", 0, 41, 50],
      [1, "simone", 6, 31, 50],
      [0, "elena", 3, 1, 20],
    ],
  },
];

/** These two walks deserve a second look: one is too quick, and the other too friendly. */
const HASTY = "quinn";
const FRIENDLY = { name: "elena", daysAgo: 3 };
const CALLERS = ["dana", "organizer", "elena"];
const SUPPORT = sql`(array[1, 2, 3, 1, 5, 2, 4, 1])`;
const SAMPLE_VOTERS: Filter = { tag: ["sample"] };

function walk(database: Database, turfId: string, [daysAgo, name, , from, to]: Walk) {
  const isFriendly = name === FRIENDLY.name && daysAgo === FRIENDLY.daysAgo;
  return sql`
    with assigned as (
      insert into private.turf_assignments (turf_id, user_id, assigned_at, ended_at)
      values (${turfId}, ${accountOf(name)}, ${eveningOf(daysAgo)}, ${eveningOf(daysAgo)} + interval '2 hours')
    )
    insert into private.visits (
      id, turf_id, turf_door_id, door_id, voter_id, result, support, script_id, answers, visited_by, visited_at,
      received_at
    )
    select
      gen_random_uuid(), turf_id, id, door_id,
      case when is_home then voter_ids[1] end,
      case when is_home then 'canvassed' else 'not_home' end,
      case when ${isFriendly} then 1 when is_home then ${SUPPORT}[1 + turn % 8] end,
      case when is_home then (select id from private.version_in_use(null)) end,
      case when is_home then jsonb_build_array(turn % 4, turn / 3 % 3) else '[]' end,
      ${accountOf(name)}, knocked_at, knocked_at
    from private.turf_doors,
      lateral (select position + ${daysAgo}::integer) as dice (turn),
      lateral (
        select
          turn % 3 = 0 or ${isFriendly},
          ${eveningOf(daysAgo)} + (1 + position - ${from}) * ${name === HASTY ? "7 seconds" : "3 minutes"}::text::interval
      ) as knock (is_home, knocked_at)
    where turf_id = ${turfId}
      and position between ${from} and ${to}
  `.execute(database);
}

async function addRound(
  database: Database,
  { name, walks }: (typeof ROUNDS)[number],
  { places, listId }: { places: OutlyingPlace[]; listId: string },
): Promise<void> {
  const roundId = randomUUID();
  await sql`
    insert into private.rounds (id, name, list_id, created_by, created_at)
    values (${roundId}, ${name}, ${listId}, ${accountOf("staff")}, ${eveningOf((walks[0]?.[0] ?? 0) + 1)})
  `.execute(database);
  for (const [at, { precinctId, doors }] of places.entries()) {
    const here = walks.filter(([, , place]) => place === at);
    if (here.length === 0 || doors.length === 0) continue;
    const turfId = await addTurf(database, { roundId, precinctId, name: `Turf ${at + 1}`, doors });
    for (const outing of here) await walk(database, turfId, outing);
  }
  await sql`update private.turfs set ended_at = now() where round_id = ${roundId}`.execute(
    database,
  );
}

/** Nobody with a ballot out, whom the captain's sheet is for. */
async function addCalls(database: Database, listId: string): Promise<void> {
  const bankId = randomUUID();
  await sql`
    insert into private.phone_banks (id, name, list_id, created_by, created_at, closed_at)
    values (${bankId}, 'Evening calls (sample)', ${listId}, ${accountOf("staff")}, ${eveningOf(21)}, now())
  `.execute(database);
  await sql`
    with dialed as (
      select
        gen_random_uuid() as id, id as record_id, door_id, private.address_key(phone) as number,
        row_number() over (order by md5(regn_num))::integer as turn
      from private.voters
      where regn_num like 'SAMPLE-OUT-%' and phone is not null and ballot is null
    ),
    made as (
      insert into private.calls (id, bank_id, number, record_id, result, support, called_by, called_at, received_at)
      select
        id, ${bankId}, number,
        case when turn % 5 = 0 then record_id end,
        (array['canvassed', 'no_answer', 'left_message', 'no_answer', 'no_answer'])[1 + turn % 5],
        case when turn % 5 = 0 then ${SUPPORT}[1 + turn % 8] end,
        (array[${sql.join(CALLERS.map(accountOf))}])[1 + turn % 9 % 3], made_at, made_at
      from dialed,
        lateral (select ${eveningOf(1)} - turn % 9 * interval '2 days' + turn / 9 * interval '3 minutes') as at (made_at)
    )
    insert into private.called_people (call_id, record_id, door_id)
    select id, record_id, door_id from dialed
  `.execute(database);
}

/** One at the end of each walk. */
async function addSignUps(database: Database, places: OutlyingPlace[], firstIndex: number) {
  for (const [at, [daysAgo, name, place]] of ROUNDS.flatMap(({ walks }) => walks).entries()) {
    const { name: fullName, email } = samplePerson(firstIndex + 5 * at);
    const precinctId = places[place]?.precinctId;
    if (!precinctId) continue;
    await sql`
      insert into public.supporter_contacts (
        supporter_id, is_personal, precinct_id, contact_name, contact_email, source, created_at
      )
      values (
        ${accountOf(name)}, false, ${precinctId}, ${fullName}, ${email}, 'Clipboard (sample)',
        ${eveningOf(daysAgo)} + interval '100 minutes'
      )
    `.execute(database);
  }
}

/** `firstIndex` is of the first sample person who is not yet a contact. */
export async function addSampleWeeks(
  database: Database,
  places: OutlyingPlace[],
  firstIndex: number,
): Promise<void> {
  const listId = randomUUID();
  const filter = sql`${JSON.stringify(SAMPLE_VOTERS)}::text::jsonb`;
  await runAs(
    database,
    "staff",
    sql`select public.save_list(${listId}, 'Persuasion (sample)', ${filter})`,
  );
  for (const round of ROUNDS) await addRound(database, round, { places, listId });
  await addCalls(database, listId);
  await addSignUps(database, places, firstIndex);
}
