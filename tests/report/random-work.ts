// A small campaign's work, at random and straight into the tables, with their triggers on.

import { Random } from "../../simulator/random.ts";
import type { Campaign } from "../support/campaign.ts";

const HOUR = 3_600_000;

/** The Sunday on which the clocks went back last year. */
export const CLOCK_CHANGE = [1, 2, 3, 4, 5, 6, 7]
  .map((day) => Date.UTC(new Date().getUTCFullYear() - 1, 10, day))
  .find((time) => new Date(time).getUTCDay() === 0);

export const dayAfterChange = (days: number) =>
  new Date(CLOCK_CHANGE + days * 24 * HOUR).toISOString().slice(0, 10);

export function insert({ query }: Campaign, table: string, rows: object[]) {
  const columns = Object.keys(rows[0]).join();
  return query(
    `insert into ${table} (${columns})
    select ${columns} from jsonb_populate_recordset(null::${table}, $1::text::jsonb)`,
    [JSON.stringify(rows)],
  );
}

export async function randomWork(
  campaign: Campaign,
  seed: number,
  precincts: string[],
  volunteers: string[],
) {
  const random = new Random(seed);
  const pick = (items) => random.pick(items);
  const place = () => pick([...precincts, ...precincts, null]);
  const someone = () => pick([...volunteers, ...volunteers, null]);
  // Many are near midnight on the nights around the change, and some are today's.
  const time = () =>
    new Date(
      random.weighted([
        [3, CLOCK_CHANGE + (24 * random.between(0, 2) + 4 + 3 * random.next()) * HOUR],
        [3, CLOCK_CHANGE + (random.next() - 0.5) * 24 * 24 * HOUR],
        [1, Date.now() - random.next() * 48 * HOUR],
      ]),
    ).toISOString();

  async function add(table: string, count: number, row: (at: number) => object) {
    const rows = Array.from({ length: count }, (_, at) => ({ id: random.uuid(), ...row(at) }));
    await insert(campaign, table, rows);
    return rows as Array<Record<string, string>>;
  }

  const named = await add("private.named_scripts", 2, (at) => ({ name: `Script ${at}` }));
  const scripts = await add("private.scripts", 3, (version) => ({
    named_id: named[version % 2].id,
    version: version + 1,
    opening: "Hello",
    questions: [],
  }));
  const lists = await add("private.lists", 2, (at) => ({
    name: `List ${at}`,
    filter: { all: [] },
  }));
  const source = (at: number) => ({
    name: `Pass ${at}`,
    list_id: lists[at]?.id ?? null,
    named_script_id: at === 0 ? named[1].id : null,
  });
  const rounds = await add("private.rounds", 3, source);
  const banks = await add("private.phone_banks", 3, source);
  const turfs = await add("private.turfs", 3, (at) => ({
    round_id: rounds[at].id,
    precinct_id: precincts[0],
    name: "Turf",
  }));
  const doors = await add("private.doors", 20, (at) => ({
    house_number: String(at),
    street: "Elm St",
    city: "Ames",
    precinct_id: place(),
  }));
  const voters = await add("private.voters", 40, (at) => ({
    door_id: doors[at % 20].id,
    first_name: `Voter${at}`,
    last_name: "Sample",
    left_at: at % 13 === 0 ? time() : null,
  }));
  const entries = await add("private.turf_doors", 40, (at) => ({
    turf_id: turfs[at % 3].id,
    door_id: doors[at % 20].id,
    position: at,
    voter_ids: [voters[at % 20].id, voters[20 + (at % 20)].id],
  }));
  const contacts = await add("public.supporter_contacts", 30, (at) => ({
    supporter_id: someone(),
    contact_name: `Contact ${at}`,
    contact_email: `contact${at}@example.com`,
    is_personal: random.chance(0.25),
    precinct_id: place(),
    created_at: time(),
    archived_at: random.chance(0.15) ? time() : null,
  }));
  const imported = await add("private.imported_people", 10, (place) => ({
    place,
    name: `Imported ${place}`,
    support: pick([1, 2, 4, null]),
    is_deceased: place === 0,
    likeness: "\\x00",
  }));
  const guests = await add("private.guests", 6, (at) => ({ name: `Guest ${at}` }));
  const records = [...voters, ...contacts, ...imported, ...guests].map(({ id }) => id);

  const talk = (others: string[]) => {
    const result = pick(["canvassed", "canvassed", ...others]);
    const isTalk = result === "canvassed";
    return {
      result,
      support: isTalk ? pick([1, 1, 2, 3, 5, null]) : null,
      script_id: isTalk ? pick([...scripts, {}]).id : null,
    };
  };

  async function knock(count: number) {
    const visits = await add("private.visits", count, () => {
      const { id, turf_id, door_id, voter_ids } = pick(entries);
      const voter_id = pick([...voter_ids, null]);
      const made = { voter_id, visited_by: someone(), visited_at: time() };
      return { turf_door_id: id, turf_id, door_id, ...made, ...talk(["not_home", "refused"]) };
    });
    await add("private.visits", count / 6, () => {
      const { id, ...earlier } = pick(visits);
      const delay =
        Math.min(30 * HOUR, Date.now() - Date.parse(earlier.visited_at)) * random.next();
      return {
        ...earlier,
        ...talk([]),
        amends: [id],
        visited_by: pick([earlier.visited_by, someone()]),
        visited_at: new Date(Date.parse(earlier.visited_at) + delay).toISOString(),
      };
    });
  }

  const sheets = await add("private.call_sheets", 4, (at) => ({
    bank_id: banks[at % 3].id,
    user_id: volunteers[at % volunteers.length],
    due_at: time(),
    returned_at: time(),
  }));
  const lines = await add("private.call_lines", 30, (position) => ({
    sheet_id: sheets[position % 4].id,
    position,
    number: String(5152000100 + position),
    record_ids: [...new Set([pick(records), pick(records)])],
    is_held: false,
  }));

  async function call(count: number) {
    const called = [];
    await add("private.calls", count, () => {
      const id = random.uuid();
      const line = random.chance(0.75) ? pick(lines) : null;
      const entry = line ? null : pick(entries.slice(0, 3));
      const sheet = sheets.find((one) => one.id === line?.sheet_id);
      const wanted = line?.record_ids ?? entry.voter_ids;
      const record_id = pick([...wanted, null]);
      const said = talk(["no_answer", "texted"]);
      const people = record_id ? [record_id] : said.result === "canvassed" ? [] : wanted;
      called.push(...people.map((person) => ({ call_id: id, record_id: person })));
      return {
        ...{ id, line_id: line?.id ?? null, turf_door_id: entry?.id ?? null, record_id, ...said },
        bank_id: sheet?.bank_id ?? null,
        number: line?.number ?? "5152000999",
        called_by: sheet?.user_id ?? someone(),
        called_at: time(),
      };
    });
    await insert(campaign, "private.called_people", called);
  }

  await knock(120);
  await call(70);
  await add("private.support_reports", 25, () => ({
    record_id: pick([...records, ...volunteers]),
    support: pick([1, 2, 4]),
    source: "staff",
    reported_by: someone(),
    reported_at: time(),
  }));

  const events = await add("public.events", 3, (at) => ({
    event_type: "Door Knocking",
    location: "The park",
    precinct_id: [precincts[0], precincts.at(-1), null][at],
    starts_on: dayAfterChange(0),
    ends_on: dayAfterChange(0),
  }));
  const shifts = await add("private.shifts", 5, (at) => {
    const starts_at = time();
    const ends_at = new Date(Date.parse(starts_at) + HOUR).toISOString();
    return { event_id: events[at % 3].id, starts_at, ends_at };
  });
  const comers = [
    ...guests.map(({ id }) => ({ guest_id: id, user_id: null })),
    ...volunteers.map((id) => ({ guest_id: null, user_id: id })),
  ];
  await add("private.rsvps", shifts.length * comers.length, (at) => ({
    shift_id: shifts[Math.floor(at / comers.length)].id,
    ...comers[at % comers.length],
    status: "going",
    source: "staff",
    attendance: pick(["attended", "attended", "no_show", null]),
  }));

  return { random, knock, call, doors, voters, contacts, imported, guests, events, shifts };
}
