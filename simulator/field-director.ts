import { HOUSES, LISTED_STREET, PRECINCTS, scriptAsking, TOWN } from "./cast.ts";
import { askAsStaff, beginChange } from "./changes.ts";
import { activePeople, changeAssignment } from "./staff.ts";
import type { World } from "./world.ts";

// What the campaign's office does about the voter list, turf and the script meanwhile.

const PRECINCT = PRECINCTS[0] as string;

export function importVoters(world: World, voters: World["everImported"]): Promise<void> {
  const rows = voters.map(({ number, house }, index) => ({
    line: index + 1,
    regn_num: String(number),
    first_name: `Voter${number}`,
    middle_name: "",
    last_name: "Sample",
    name_suffix: "",
    house_number: String(house),
    street: LISTED_STREET,
    unit: "",
    city: TOWN,
    zip_code: "",
    county: "Sample",
    precinct: PRECINCT,
  }));
  return beginChange(world, {
    what: "voter imports",
    statement: `
      select public.finish_voter_import((stored ->> 'id')::uuid)
      from public.start_voter_import('sample.csv', '', '{}', '{}') as started,
        public.import_voters((started ->> 'id')::uuid, $1, $2::text::jsonb, '[]') as stored`,
    values: [rows.length, JSON.stringify(rows)],
  });
}

/** Some move in at doors that are in turf already, and some at new ones. */
export function importNewVoters(world: World): Promise<void> {
  const { random, everImported } = world;
  const voters = Array.from({ length: random.between(2, 6) }, (_, index) => ({
    number: everImported.length + index + 1,
    house: random.between(1, HOUSES + 3),
  }));
  everImported.push(...voters);
  return importVoters(world, voters);
}

export function saveScript(world: World, question: string): Promise<void> {
  world.everAsked.add(question);
  return beginChange(world, {
    what: "scripts reworded",
    statement:
      "select public.save_script($1::text::jsonb, (select max(version) from private.scripts))",
    values: [JSON.stringify(scriptAsking(question))],
  });
}

export function rewordScript(world: World): Promise<void> {
  return saveScript(world, `Question ${world.random.hex(4)}`);
}

export type Round = { id: string; doors: string[] };

/** With the listed doors that can still be walked. */
export async function newRound(world: World): Promise<Round> {
  const id = world.random.uuid();
  await askAsStaff(world, "select public.save_round($1::text::uuid, $1, '{}')", [id]);
  const doors = await askAsStaff<{ id: string }>(
    world,
    `select id
    from jsonb_to_recordset(public.get_turf_board($1, $2) -> 'doors')
      as door (id uuid, house_number text, street text, is_free boolean)
    where is_free and street = $3
    order by house_number`,
    [PRECINCT, id, LISTED_STREET],
  );
  return { id, doors: doors.map((door) => door.id) };
}

/** One turf of these doors. `walkers` are given it at once. */
export async function cutTurf(world: World, { id, doors }: Round, walkers: string[]) {
  if (doors.length === 0) return;
  const { model, database } = world;
  let turf = "";
  await beginChange(world, {
    what: "turfs cut",
    statement: "select public.cut_turfs($1, $2, $3::text::jsonb)",
    values: [PRECINCT, id, JSON.stringify([{ travel: "walking", door_ids: doors }])],
    async done() {
      const entries = await database.owner<Array<{ id: string; turf: string; door: string }>>`
        select id, turf_id as turf, door_id as door
        from private.turf_doors
        where turf_id = (select id from private.turfs where round_id = ${id})
        order by position`;
      for (const { id, ...entry } of entries) model.entries.set(id, entry);
      turf = entries[0]?.turf ?? "";
      model.turfs.set(turf, new Set());
    },
  });
  if (walkers.length > 0) await database.commitAll();
  for (const person of walkers) await changeAssignment(world, person, turf);
}

export async function cutSomeTurf(world: World): Promise<void> {
  const { random } = world;
  const round = await newRound(world);
  const walkers = [...new Set(activePeople(world))].filter(() => random.chance(0.5));
  await cutTurf(world, { ...round, doors: round.doors.filter(() => random.chance(0.5)) }, walkers);
}
