import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import { accountOf } from "./accounts.ts";
import { addTurf } from "./add-sample-canvass.ts";
import type { Neighbourhood, SampleDoor } from "./add-sample-voters.ts";
import { runAs } from "./as-member.ts";

type Database = Kysely<unknown>;

const WEEKS = 3;
const TURFS = 4;

/** The morning has one more guest than places, so that it has a waiting list. */
const SHIFTS = [
  { starts: "10:00", ends: "12:00", capacity: 4, guests: "Bea Otis Carmen Walt Nia" },
  { starts: "13:00", ends: "15:00", capacity: 12, guests: "Hank Priya" },
];

// At least two days off, so that no reminder is due and the event is never today's in Capture.
const SATURDAY = sql`(
  select day + (6 - extract(dow from day)::integer) from private.campaign_day(now() + interval '2 days') as day
)`;

async function planEvent(database: Database, area: Neighbourhood): Promise<string> {
  const plan = {
    id: randomUUID(),
    event_type: "Door Knocking",
    visibility: "public",
    title: "Saturday canvass (sample)",
    location: "The park shelter (sample)",
    address: "100 Sample Street",
    city: area.town,
    zip_code: null,
    // With no point of its own, it goes where its captain goes when real precincts are loaded.
    lon: null,
    lat: null,
    precinct_id: area.precinctId,
    is_address_private: false,
    host_name: "Casey Sample",
    host_phone: "(515) 555-0100",
    description: "Knock on doors with your neighbors. We show you how, and nobody has to go alone.",
    private_details: "Park by the ball field. Bring water and a charged phone.",
  };
  const shifts = SHIFTS.map(({ guests: _, ...shift }) => ({ ...shift, slot: randomUUID() }));
  await runAs(
    database,
    "captain",
    sql`
      select public.save_event(${JSON.stringify(plan)}::text::jsonb || jsonb_build_object(
        'host_ids', array[${accountOf("captain")}],
        'weekly_until', ${SATURDAY} + ${7 * (WEEKS - 1)}::integer,
        'shifts', array(
          select jsonb_array_elements(${JSON.stringify(shifts)}::text::jsonb) || jsonb_build_object('day', ${SATURDAY})
        )
      ))
    `,
  );
  return plan.id;
}

async function signUpGuests(database: Database, eventId: string): Promise<void> {
  for (const [place, { guests }] of SHIFTS.entries()) {
    for (const name of guests.split(" ")) {
      const email = `${name.toLowerCase()}.sample@example.com`;
      await sql`
        select private.book(gen_random_uuid(), id, private.guest_for(${`${name} Sample`}, ${email}, null), 'site')
        from (select id from private.shifts where event_id = ${eventId} order by starts_at offset ${place} limit 1) as shift
      `.execute(database);
      // They had their confirmations when they signed up.
      await sql`delete from private.messages where recipient = ${email}`.execute(database);
    }
  }
}

/** A weekly canvass that the captain hosts. Its first Saturday has guests, a waiting list and turf to hand out. */
export async function addSampleSaturday(
  database: Database,
  area: Neighbourhood,
  spareTurfs: SampleDoor[][],
): Promise<void> {
  const eventId = await planEvent(database, area);
  await signUpGuests(database, eventId);

  // Older than the first knock, which is the round that the turf board should open on.
  const roundId = randomUUID();
  await sql`
    insert into private.rounds (id, name, created_by, created_at)
    values (${roundId}, 'Saturday canvass (sample)', ${accountOf("captain")}, now() - interval '2 days')
  `.execute(database);
  for (const [at, doors] of spareTurfs.slice(0, TURFS).entries()) {
    const id = await addTurf(database, { ...area, roundId, name: `Turf ${at + 1}`, doors });
    await sql`
      select private.tie_turf(${eventId}, turf) from private.turfs as turf where id = ${id}
    `.execute(database);
  }
}
