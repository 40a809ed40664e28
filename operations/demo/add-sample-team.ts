import { randomUUID } from "node:crypto";
import { type Kysely, sql } from "kysely";
import { accountOf } from "./accounts.ts";
import { addAccount } from "./add-account.ts";
import { eveningOf } from "./as-member.ts";

// The volunteers behind the demo's three weeks of work, and the shifts that they came to.

type Database = Kysely<unknown>;

/** `county` is a place in the order of the sample events. Marcus has drifted away, and Theo is new. */
const TEAM = [
  { firstName: "Dana", county: 0, joinedDaysAgo: 45 },
  { firstName: "Marcus", county: 0, joinedDaysAgo: 40 },
  { firstName: "Theo", county: 0, joinedDaysAgo: 2 },
  { firstName: "Quinn", county: 0, joinedDaysAgo: 12 },
  { firstName: "Elena", county: 1, joinedDaysAgo: 35 },
  { firstName: "Grant", county: 2, joinedDaysAgo: 30 },
  { firstName: "Simone", county: 3, joinedDaysAgo: 25 },
];

const SHIFTS = [
  { daysAgo: 20, county: 0, came: ["dana", "marcus"], missed: [] },
  { daysAgo: 16, county: 1, came: ["elena", "grant"], missed: [] },
  { daysAgo: 13, county: 0, came: ["dana", "organizer"], missed: ["marcus"] },
  { daysAgo: 9, county: 3, came: ["simone", "elena"], missed: ["grant"] },
  { daysAgo: 6, county: 0, came: ["dana", "quinn", "organizer"], missed: [] },
  { daysAgo: 2, county: 0, came: ["dana", "organizer"], missed: ["quinn"] },
];

async function addPastShift(
  database: Database,
  { daysAgo, came, missed }: (typeof SHIFTS)[number],
  precinctId: string,
): Promise<string> {
  const [eventId, shiftId] = [randomUUID(), randomUUID()];
  await sql`
    insert into public.events (id, event_type, location, precinct_id, starts_on, ends_on, visibility, created_by)
    select ${eventId}, 'Door Knocking', 'The library steps (sample)', ${precinctId}, day, day, 'link', ${accountOf("staff")}
    from private.campaign_day(${eveningOf(daysAgo)}) as day
  `.execute(database);
  await sql`
    insert into private.event_details (event_id, title, time_zone)
    select ${eventId}, 'Evening canvass (sample)', time_zone from private.mail_state
  `.execute(database);
  await sql`
    insert into private.shifts (id, event_id, starts_at, ends_at)
    values (${shiftId}, ${eventId}, ${eveningOf(daysAgo)}, ${eveningOf(daysAgo)} + interval '2 hours')
  `.execute(database);
  for (const name of [...came, ...missed]) {
    await sql`
      insert into private.rsvps (shift_id, user_id, status, source, asked_at, attendance, attendance_at, attendance_by)
      values (
        ${shiftId}, ${accountOf(name)}, 'going', 'roster', ${eveningOf(daysAgo + 3)},
        ${came.includes(name) ? "attended" : "no_show"}, ${eveningOf(daysAgo)}, ${accountOf("staff")}
      )
    `.execute(database);
  }
  return shiftId;
}

/** Someone with no account, who came to the first shift and has not been back. */
async function addLapsedGuest(database: Database, shiftId: string): Promise<void> {
  await sql`
    insert into private.rsvps (shift_id, guest_id, status, source, asked_at, attendance, attendance_at)
    select id, private.guest_for('Wendell Sample', 'wendell@example.com', '515-555-0187'), 'going', 'staff',
      starts_at, 'attended', starts_at
    from private.shifts
    where id = ${shiftId}
  `.execute(database);
}

/** `towns` has a precinct in each county of the sample events that the map has. */
export async function addSampleTeam(database: Database, towns: string[]): Promise<void> {
  for (const { county, ...volunteer } of TEAM) {
    const email = `${volunteer.firstName.toLowerCase()}@example.com`;
    const id = await addAccount(database, { ...volunteer, email }, null);
    await sql`
      update public.activists set precinct_id = ${towns[county] ?? null} where user_id = ${id}
    `.execute(database);
  }
  for (const shift of SHIFTS) {
    const precinctId = towns[shift.county];
    if (!precinctId) continue;
    const shiftId = await addPastShift(database, shift, precinctId);
    if (shift === SHIFTS[0]) await addLapsedGuest(database, shiftId);
  }
}
