import type { PhoneDatabase } from "#store/database.ts";
import { CALL_DEEDS, type Target } from "./call-deeds.ts";
import { PRECINCTS, TOWN } from "./cast.ts";
import { beginChange, commitChange, makeChange } from "./changes.ts";
import { checkDealtOnce, returnSheets } from "./model/calls.ts";
import type { Line } from "./model/model.ts";
import type { Phone } from "./phone.ts";
import { at } from "./steady-database.ts";
import { syncCalmly } from "./syncing.ts";
import { save } from "./volunteers.ts";
import type { World } from "./world.ts";

// Phone banks: what staff do about them, and what their callers do.

const HOMES = 16;
const SHEET_HOURS = 4;

/** The voters in turf get a number each. Off turf there are more, and at every other home two share one. */
export async function addNumbers({ database, clock }: World): Promise<void> {
  await database.commitAll();
  await database.owner.begin(async (sql) => {
    await sql.unsafe(at(clock.tick()));
    await sql`
      insert into private.doors (house_number, street, city, precinct_id)
      select house, 'Called Ave', ${TOWN}, ${PRECINCTS[1] as string} from generate_series(11, ${10 + HOMES}::integer) as house`;
    await sql`
      insert into private.voters (door_id, regn_num, first_name, last_name)
      select id, name || house_number, name || house_number, 'Callee'
      from private.doors, unnest('{Ada, Al}'::text[]) as name
      where street = 'Called Ave' and (name = 'Ada' or house_number::integer % 2 = 0)
      order by house_number, name`;
    await sql`
      update private.voters set phone = '51555502' || lpad(house_number, 2, '0')
      from private.doors where doors.id = door_id`;
  });
}

/** On the whole town, so that every bank wants the same people. One that a restore lost or closed is opened again. */
export async function openBank(world: World, id = world.random.uuid()): Promise<void> {
  const limits = { sheet_size: 5, sheet_hours: SHEET_HOURS, hours_between_attempts: 1 };
  const hours = { opens_at: "08:00", time_zone: "UTC" };
  const bank = { id, name: id, list_id: id, ...limits, ...hours };
  await commitChange(world);
  if (!world.model.banks.has(id)) {
    await makeChange(world, {
      what: "phone banks opened",
      statement: `
        select
          public.save_list(list_id => $1::text::uuid, name => $1, filter => $2::text::jsonb),
          public.save_phone_bank($3::text::jsonb)`,
      values: [id, JSON.stringify({ town: [TOWN] }), JSON.stringify(bank)],
      done: () => world.model.banks.add(id),
    });
  }
  await makeChange(world, {
    what: "phone banks filled",
    statement: "select public.reopen_phone_bank($1), public.fill_phone_bank($1)",
    values: [id],
  });
}

export async function takeSheetsBack(world: World): Promise<void> {
  await commitChange(world);
  const { random, model } = world;
  const sheet = random.maybePick([...model.sheets.values()].filter(({ isOut }) => isOut));
  if (!sheet) return;
  const isClosing = random.chance(0.3);
  await beginChange(world, {
    what: isClosing ? "phone banks closed" : "callers removed",
    statement: `select public.${isClosing ? "close_phone_bank($1)" : "remove_bank_caller($1, $2)"}`,
    values: isClosing ? [sheet.bank] : [sheet.bank, sheet.by],
    done: () =>
      returnSheets(model, ({ bank, by }) => bank === sheet.bank && (isClosing || by === sheet.by)),
  });
}

/** Staff let them in, and they hand back the sheet that they had. */
export async function takeSheet(world: World, phone: Phone): Promise<void> {
  const { person } = phone;
  await commitChange(world);
  const { random, model, database, clock } = world;
  if (model.deactivated.has(person)) return;
  const [bank, id] = [random.pick([...model.banks]), random.uuid()];
  if (random.chance(0.5)) await openBank(world, bank);
  await makeChange(world, {
    what: "callers added",
    statement: "select public.add_bank_caller($1, $2)",
    values: [bank, person],
  });
  for (const [earlier, sheet] of model.sheets) {
    if (sheet.by !== person || !sheet.isOut) continue;
    await makeChange(world, {
      what: "sheets handed back",
      as: { person },
      statement: "select public.return_call_sheet($1)",
      values: [earlier],
      done: () => returnSheets(model, (one) => one === sheet),
    });
  }

  let takenAt = 0;
  await beginChange(world, {
    what: "sheets asked for",
    as: { person },
    statement: "select public.take_call_sheet($1, $2)",
    values: [bank, id],
    async done() {
      const lines = await database.owner<Line[]>`
        select id, number, record_ids::text[] as people from private.call_lines where sheet_id = ${id} order by position`;
      if (lines.length === 0) return;
      checkDealtOnce(model, lines, takenAt);
      const dueAt = takenAt + SHEET_HOURS * 3_600_000;
      model.sheets.set(id, { by: person, bank, dueAt, isOut: true, lines: [...lines] });
      world.count("sheets taken", id);
    },
  });
  takenAt = clock.time;
  if (random.chance(0.3)) return;
  await commitChange(world);
  await syncCalmly(world, phone);
}

async function targetsOn(db: PhoneDatabase): Promise<Target[]> {
  const [sheets, lines, doors] = await Promise.all([
    db.call_sheets.toArray(),
    db.call_lines.toArray(),
    db.turf_doors.toArray(),
  ]);
  const onSheets = lines.flatMap(({ id, sheet_id, number, people }) => {
    const bank_id = sheets.find((sheet) => sheet.id === sheet_id)?.bank_id;
    if (!number || !bank_id) return [];
    return { line_id: id, turf_door_id: null, number, people, origin: { sheet_id, bank_id } };
  });
  const atDoors = doors.flatMap(({ id, turf_id, door_id, people }) =>
    people.flatMap((person) => {
      const origin = { turf_id, door_id, phone_proof: person.phone_proof };
      const place = { line_id: null, turf_door_id: id, origin };
      return person.phone ? { ...place, number: person.phone, people: [person] } : [];
    }),
  );
  return [...onSheets, ...atDoors];
}

export async function makeCall(phone: Phone, dyingChance: number): Promise<void> {
  const { random } = phone.world;
  const { db } = phone.app;
  const deed = random.weighted(Object.values(CALL_DEEDS))({
    random,
    target: random.maybePick(await targetsOn(db)),
    own: random.maybePick((await db.calls.toArray()).filter(({ is_mine }) => is_mine)),
    script: (await db.scripts.toArray())[0],
  });
  if (deed) await save(phone, deed, dyingChance);
}
