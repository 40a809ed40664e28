import { DAY } from "#domain/formats/dates.ts";
import { rosterOf, shiftsWithOwn } from "#store/shift-queries.ts";
import { Breach } from "./breach.ts";
import { VOLUNTEERS } from "./cast.ts";
import { expectedAttendance, wishedBookings } from "./model/roster.ts";
import type { Phone } from "./phone.ts";
import { SHIFT_DEEDS } from "./shift-deeds.ts";
import { at } from "./steady-database.ts";
import { save } from "./volunteers.ts";
import type { World } from "./world.ts";

/** A shift that begins now, and a small one in a week. All but the third volunteer host it. */
export async function planEvent({ database, random, clock, model }: World): Promise<void> {
  const id = random.uuid();
  const hosts = VOLUNTEERS.filter((_, place) => place !== 2);
  await database.commitAll();
  await database.owner.begin(async (sql) => {
    await sql.unsafe(at(clock.tick()));
    await sql`
      insert into public.events (id, event_type, location, starts_on, ends_on, visibility)
      values (${id}, 'Door Knocking', 'Sample Park', now()::date, now()::date + 8, 'public')`;
    await sql`
      insert into private.event_details (event_id, title, time_zone) values (${id}, 'Sample canvass', 'UTC')`;
    await sql`insert into private.event_hosts select ${id}, unnest(${hosts}::uuid[])`;
    await sql`
      insert into private.shifts (event_id, starts_at, ends_at, capacity)
      select ${id}, starts_at, starts_at + interval '12 hours', 3
      from unnest(array[now(), to_timestamp(${(clock.time + 7 * DAY) / 1000})]) as starts_at`;
  });
  model.events.set(id, null);
  model.roster.hosts = hosts;
}

export async function tendShift(phone: Phone, dyingChance: number): Promise<void> {
  const { random } = phone.world;
  const [first, second] = await shiftsWithOwn(phone.app.db);
  const shown = second && random.chance(0.25) ? second : first;
  if (!shown) return;
  const roster = shown.shift.is_host ? await rosterOf(phone.app.db, shown.shift.id) : [];
  const next = shown === first ? second?.shift : undefined;
  const deed = random.weighted(Object.values(SHIFT_DEEDS))({ random, ...shown, roster, next });
  if (deed) await save(phone, deed, dyingChance);
}

type Stored = {
  ids: string[];
  shift: string;
  person: string;
  name: string | null;
  status: string;
  attendance: string | null;
};

/** Once every phone has synced. Which of a person's ids the server kept is its own choice. */
export async function checkRosters({ database, model: { roster } }: World): Promise<void> {
  const rows = await database.owner<Stored[]>`
    select
      (rsvp.id || former_ids)::text[] as ids, shift_id as shift, record_id as person, lower(name) as name,
      status, attendance
    from private.rsvps as rsvp
    left join private.guests as guest on guest.id = guest_id`;

  for (const { id, shift, name } of roster.walkIns) {
    const theirs = rows.filter((row) => row.shift === shift && row.name === name);
    if (!theirs.some(({ ids }) => ids.includes(id)))
      throw new Breach(4, `the server lacks walk-in ${id}`);
    if (theirs.length > 1) throw new Breach(2, `${name} is on the roster ${theirs.length} times`);
  }
  for (const { ids, person, status, attendance } of rows) {
    const expected = expectedAttendance(roster, ids, status === "going");
    if (attendance !== expected)
      throw new Breach(7, `RSVP ${ids[0]} has the attendance ${attendance}, and not ${expected}`);

    for (const next of wishedBookings(roster, ids)) {
      if (!rows.some((row) => row.shift === next && row.person === person))
        throw new Breach(4, `the server lacks the next shift that was booked for ${ids[0]}`);
    }
  }
}
