import type { Sql } from "postgres";
import { Random } from "./random.ts";

// The sample campaign that every run starts from. Its ids are the same in every process.

const random = new Random(0);
const ids = (count: number) => Array.from({ length: count }, () => random.uuid());

export const STAFF = random.uuid();
export const VOLUNTEERS = ids(8);
export const PRECINCTS = ids(2);
export const TURFS = ids(2).map((id) => ({ id, doors: ids(3) }));
export const HOUSES = TURFS.flatMap(({ doors }) => doors).length;
export const LISTED_STREET = "Listed St";
export const TOWN = "Sample";
const QUIZ = random.uuid();

export function scriptAsking(text: string) {
  return { opening: "Hello", questions: [{ text, choices: ["Yes", "No", "Unsure"] }] };
}

async function addPeople(sql: Sql): Promise<void> {
  await sql`
    insert into auth.users (id, email, created_at, raw_user_meta_data)
    select id, id || '@example.com', now(), '{"first_name": "Sample", "last_name": "Person"}'
    from unnest(${[STAFF, ...VOLUNTEERS]}::uuid[]) as id`;
  await sql`update public.profiles set email_verified = true`;
  await sql`update public.profiles set role = 'staff' where user_id = ${STAFF}`;
  // Like the demo's staff, they need no code. The run has no sessions in the database to confirm.
  await sql`update auth.users set raw_app_meta_data = '{"demo": true}' where id = ${STAFF}`;
}

async function addTurf(
  sql: Sql,
  { id, doors }: (typeof TURFS)[number],
  firstHouse: number,
): Promise<void> {
  const precinct = PRECINCTS[0] as string;
  await sql`insert into private.rounds (id, name) values (${id}, 'Sample round')`;
  await sql`
    insert into private.turfs (id, round_id, precinct_id, name)
    values (${id}, ${id}, ${precinct}, 'Sample turf')`;
  for (const [position, door] of doors.entries()) {
    await sql`
      insert into private.doors (id, house_number, street, city, precinct_id)
      values (${door}, ${String(firstHouse + position)}, ${LISTED_STREET}, ${TOWN}, ${precinct})`;
    await sql`
      insert into private.voters (id, door_id, regn_num, first_name, last_name)
      values (${door}, ${door}, ${door}, ${`Voter${door.slice(0, 8)}`}, 'Sample')`;
    await sql`
      insert into private.turf_doors (id, turf_id, door_id, position, voter_ids)
      values (${door}, ${id}, ${door}, ${position}, ${[door]}::uuid[])`;
  }
}

export async function addCast(sql: Sql): Promise<void> {
  await sql`update private.campaign_key set secret = 'Sample secret'`;
  await sql`
    insert into public.precincts (id, pctid_txt, name, county)
    select id, id, 'Sample precinct', 'Sample' from unnest(${PRECINCTS}::uuid[]) as id`;
  await addPeople(sql);
  for (const [index, turf] of TURFS.entries())
    await addTurf(sql, turf, 1 + index * turf.doors.length);
  const { opening, questions } = scriptAsking("First question");
  await sql`
    insert into private.scripts (version, opening, questions)
    values (1, ${opening}, ${sql.json(questions)})`;
  await sql`insert into public.quizzes (id, quiz_title, is_active) values (${QUIZ}, 'Sample quiz', true)`;
  await sql`
    insert into public.quiz_questions (quiz_id, question_text, options, correct_answer, question_order)
    values (${QUIZ}, 'Sample question', '["Right", "Wrong"]', 'Right', 1)`;
}
