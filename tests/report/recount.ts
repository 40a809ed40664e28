// Every figure of docs/report.md, from whole tables and with none of the report's SQL.

import { type Figures, NO_FIGURES } from "#domain/report/measures.ts";
import { CUT_KEYS, NONE, type Scope } from "#domain/report/report.ts";
import type { Campaign } from "../support/campaign.ts";

const TABLES = `private.visits private.doors private.voters private.turfs private.turf_doors private.rounds
  private.calls private.called_people private.call_lines private.phone_banks private.scripts private.named_scripts
  private.links private.support_reports private.imported_people private.guests private.rsvps private.shifts
  private.mail_state private.organizer_grants public.supporter_contacts public.activists public.events public.precincts`;

async function plainRows({ query }: Campaign) {
  const columns = TABLES.split(/\s+/).map(
    (table) =>
      `(select coalesce(jsonb_agg(row), '[]') from ${table} as row) as ${table.split(".")[1]}`,
  );
  return (await query(`select ${columns}`))[0];
}

const byId = (rows, id) => rows.find((row) => row.id === id);

const earliestFirst = (one, other) =>
  Date.parse(one.at) - Date.parse(other.at) || one.id.localeCompare(other.id);

/** The first of each group, with the people of them all. */
function firstOfEach(rows, keyOf) {
  const groups = new Map();
  for (const row of rows.toSorted(earliestFirst)) {
    const first = groups.get(keyOf(row));
    groups.set(keyOf(row), first ? { ...first, people: [...first.people, ...row.people] } : row);
  }
  return [...groups.values()];
}

function peopleIn(db) {
  const personOf = (id) => db.links.find((link) => link.record_id === id)?.person_id ?? id;
  const records = [
    ...db.voters.map(({ id, door_id, left_at }) => ({
      ...{ id, rank: 0, isOff: !!left_at },
      precinct_id: byId(db.doors, door_id).precinct_id,
    })),
    ...db.activists.map(({ user_id, precinct_id }) => ({ id: user_id, rank: 1, precinct_id })),
    ...db.supporter_contacts.map((row) => ({ ...row, rank: 2, isOff: !!row.archived_at })),
    ...[...db.imported_people, ...db.guests].map((row) => ({ ...row, rank: 3 })),
  ].toSorted(
    (one, other) =>
      Number(!!one.isOff) - Number(!!other.isOff) ||
      one.rank - other.rank ||
      Date.parse(one.created_at) - Date.parse(other.created_at),
  );
  const recordsOf = (id) => records.filter((record) => personOf(record.id) === personOf(id));
  return {
    personOf,
    homeOf: (id) => recordsOf(id)[0]?.precinct_id,
    accountOf: (id) => recordsOf(id).find(({ rank }) => rank === 1)?.id,
    isListed: (id) =>
      recordsOf(id).some(({ isOff }) => !isOff) && !recordsOf(id).some((row) => row.is_deceased),
  };
}

function visitsIn(db) {
  return db.visits.map((visit) => {
    const isWithOther = !visit.voter_id && (visit.result === "canvassed" || visit.is_unlisted);
    const wanted = isWithOther ? [] : byId(db.turf_doors, visit.turf_door_id).voter_ids;
    return {
      ...visit,
      at: visit.visited_at,
      by: visit.visited_by,
      record_id: visit.voter_id,
      precinct_id: byId(db.doors, visit.door_id).precinct_id,
      source: byId(db.rounds, byId(db.turfs, visit.turf_id)?.round_id),
      people: visit.voter_id ? [visit.voter_id] : wanted,
      corrected: db.visits.filter(
        (earlier) =>
          visit.amends?.includes(earlier.id) &&
          [visit, earlier].every(({ result }) => result === "canvassed") &&
          ["door_id", "voter_id", "turf_id"].every((key) => visit[key] === earlier[key]),
      ),
    };
  });
}

function callsIn(db, { homeOf }) {
  return db.calls.map((call) => {
    const entry = byId(db.turf_doors, call.turf_door_id);
    const people = db.called_people.filter(({ call_id }) => call_id === call.id);
    const called = people.map(({ record_id }) => record_id).sort();
    const wanted = [...called, ...(byId(db.call_lines, call.line_id)?.record_ids ?? [])];
    return {
      ...call,
      at: call.called_at,
      by: call.called_by,
      precinct_id: byId(db.doors, entry?.door_id)?.precinct_id ?? wanted.map(homeOf).find(Boolean),
      source:
        byId(db.phone_banks, call.bank_id) ??
        byId(db.rounds, byId(db.turfs, entry?.turf_id)?.round_id),
      people: called,
    };
  });
}

function supportersIn(db, visits, calls, { personOf, homeOf, isListed }) {
  const amended = visits.flatMap(({ corrected }) => corrected.map(({ id }) => id));
  const words = [
    ...db.imported_people.map((row) => ({
      ...row,
      record_id: row.id,
      at: "1900-01-01",
      isUndated: true,
    })),
    ...visits.filter(({ id }) => !amended.includes(id)),
    ...calls,
    ...db.support_reports.map((row) => ({
      ...row,
      at: row.reported_at,
      by: row.reported_by,
      source: null,
    })),
  ].filter(({ support, record_id }) => support && record_id);

  const openings = new Map();
  const inOrder = (one, other) =>
    Date.parse(one.at) - Date.parse(other.at) || other.id.localeCompare(one.id);
  for (const word of words.toSorted(inOrder)) {
    const person = personOf(word.record_id);
    if (word.support > 2) openings.delete(person);
    else if (!openings.has(person)) openings.set(person, word);
  }
  return [...openings]
    .filter(([person]) => isListed(person))
    .map(([person, word]) => {
      const before = (word.corrected ?? []).filter(({ support }) => support && support <= 2);
      const [first] = [word, ...before.map(({ id }) => byId(visits, id))].sort(earliestFirst);
      return { ...first, precinct_id: homeOf(person), people: [person] };
    });
}

export async function recount(campaign: Campaign) {
  const db = await plainRows(campaign);
  const clock = new Intl.DateTimeFormat("en-CA", { timeZone: db.mail_state[0].time_zone });
  const dayOf = ({ at }) => clock.format(new Date(at));
  const people = peopleIn(db);
  const { personOf, homeOf, accountOf, isListed } = people;
  const [visits, calls] = [visitsIn(db), callsIn(db, people)];

  const knocks = visits.filter(
    ({ corrected, by }) => !corrected.some((it) => it.visited_by === by),
  );
  const dials = calls.filter(({ result }) => result !== "texted");
  const doorDay = (visit) => [visit.door_id, dayOf(visit)].join();
  const line = (call) =>
    [call.by, call.line_id ?? [call.turf_door_id ?? call.id, call.number, dayOf(call)]].join();
  const isTalk = ({ result }) => result === "canvassed";

  const signUps = db.supporter_contacts
    .filter(({ is_personal, archived_at }) => !is_personal && !archived_at)
    .map(({ id, created_at, supporter_id }) => ({
      ...{ id, at: created_at, by: supporter_id },
      ...{ precinct_id: homeOf(id), people: [id] },
    }));
  const arrivals = db.rsvps
    .filter(({ attendance }) => attendance === "attended")
    .map(({ id, shift_id, record_id, attendance_at }) => {
      const { starts_at, event_id } = byId(db.shifts, shift_id);
      const at = Date.parse(attendance_at) < Date.parse(starts_at) ? attendance_at : starts_at;
      const { precinct_id } = byId(db.events, event_id);
      return { id, shift_id, at, by: accountOf(record_id), precinct_id, people: [record_id] };
    });

  const [byDefault] = db.named_scripts.toSorted((a, b) => a.created_at.localeCompare(b.created_at));
  const work = Object.entries({
    doors: firstOfEach(knocks, doorDay),
    calls: firstOfEach(dials, line),
    conversations: [
      ...firstOfEach(knocks.filter(isTalk), doorDay),
      ...firstOfEach(dials.filter(isTalk), line),
    ],
    supporters: supportersIn(db, visits, calls, people),
    sign_ups: firstOfEach(signUps, ({ id }) => personOf(id)),
    shifts: firstOfEach(arrivals, (rsvp) => rsvp.shift_id + personOf(rsvp.people[0])),
  }).flatMap(([measure, rows]) =>
    rows.map((row) => {
      const county = byId(db.precincts, row.precinct_id)?.county;
      const organizers = db.organizer_grants
        .filter((grant) => grant.county === county && grant.role === "organizer")
        .map(({ user_id }) => user_id);
      const unread = row.source && (row.source.named_script_id ?? byDefault.id);
      return {
        measure,
        day: row.isUndated ? "" : dayOf(row),
        people: row.people.map(personOf).filter(isListed),
        county: [county ?? NONE],
        precinct_id: [row.precinct_id ?? NONE],
        organizer_id: organizers.length > 0 ? organizers : [NONE],
        volunteer_id: [row.by ?? NONE],
        list_id: [row.source?.list_id ?? NONE],
        script_id: [byId(db.scripts, row.script_id)?.named_id ?? unread ?? NONE],
      };
    }),
  );

  const within = ({ from = "", to = "9", ...scope }: Scope) =>
    work.filter(
      (row) =>
        row.day >= from &&
        row.day <= to &&
        Object.values(CUT_KEYS).every((key) => !scope[key] || row[key].includes(scope[key])),
    );

  return {
    within,
    today: dayOf({ at: Date.now() }),
    figures(scope: Scope): Figures {
      const figures = { ...NO_FIGURES };
      for (const { measure } of within(scope)) figures[measure] += 1;
      return figures;
    },
  };
}
