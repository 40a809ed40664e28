// A campaign on the squares, with rows put straight into its tables. Story has the organizer, and Marshall does not.

import { secondLooksSchema } from "#domain/volunteers/second-look.ts";
import { volunteersSchema } from "#domain/volunteers/volunteer.ts";
import { insert } from "../report/random-work.ts";
import { newOrganizer, newStaffMember } from "../support/people.ts";
import { openSquares } from "../support/squares.ts";
import { rpc } from "../support/staff-calls.ts";

export type World = Awaited<ReturnType<typeof openWorld>>;

export async function openWorld() {
  const campaign = await openSquares();
  const { query, precincts } = campaign;
  const staff = await newStaffMember(campaign);
  const organizer = await newOrganizer(staff, ["Story"]);
  const days = await query(`
    select day::text, private.start_of(day) + '10 hours' as morning
    from generate_series(-5, 99) as ago, lateral (select private.campaign_day(now()) - ago as day) as dated
    order by ago`);
  const day = (ago: number): string => days[ago + 5].day;
  const time = (ago: number, seconds = 0) =>
    new Date(new Date(days[ago + 5].morning).getTime() + seconds * 1000).toISOString();

  async function add(table: string, rows: object[]): Promise<string[]> {
    const named = rows.map((row) => ({ id: crypto.randomUUID(), ...row }));
    await insert(campaign, table, named);
    return named.map(({ id }) => id);
  }

  async function member(name: string, { joined = 90, home = precincts.west, phone = null } = {}) {
    const [id] = await add("auth.users", [
      { email: `${name.toLowerCase()}@example.com`, raw_user_meta_data: { first_name: name } },
    ]);
    await query(
      `with placed as (update public.activists set precinct_id = $2 where user_id = $1)
      update public.profiles set created_at = $3, phone = $4, email_verified = true where user_id = $1`,
      [id, home, time(joined), phone],
    );
    return id;
  }

  /** A turf of `count` doors, with a voter at each. */
  async function street(count: number, { precinct_id = precincts.west, isBuilding = false } = {}) {
    const name = `${crypto.randomUUID()} St`;
    const [round_id] = await add("private.rounds", [{ name }]);
    const [turf_id] = await add("private.turfs", [{ round_id, precinct_id, name: "Turf" }]);
    const doors = await add(
      "private.doors",
      Array.from({ length: count }, (_, at) => ({
        house_number: isBuilding ? "1" : String(at + 1),
        unit: isBuilding ? String(at) : "",
        street: name,
        city: "Ames",
        precinct_id,
      })),
    );
    const voters = await add(
      "private.voters",
      doors.map((door_id) => ({ door_id, first_name: "Val", last_name: "Voter" })),
    );
    const entries = await add(
      "private.turf_doors",
      doors.map((door_id, position) => ({
        turf_id,
        door_id,
        position,
        voter_ids: [voters[position]],
      })),
    );
    return doors.map((door_id, at) => ({
      turf_id,
      door_id,
      turf_door_id: entries[at],
      voter_id: voters[at],
    }));
  }

  /** `said` gives the columns of each result that differ from Not Home. */
  function knock(
    visited_by: string,
    doors: object[],
    { ago = 1, from = 0, every = 120, said = (_: number) => ({}) } = {},
  ) {
    return add(
      "private.visits",
      doors.map((door, at) => ({
        ...door,
        visited_by,
        visited_at: time(ago, from + at * every),
        result: "not_home",
        ...said(at),
      })),
    );
  }

  /** `places` has the attendance of each account or guest, by id. */
  async function shift(
    ago: number,
    places: Record<string, string | null>,
    precinct_id = precincts.west,
  ) {
    const [event_id] = await add("public.events", [
      {
        event_type: "Door Knocking",
        location: "The hall",
        precinct_id,
        starts_on: day(ago),
        ends_on: day(ago),
      },
    ]);
    const [shift_id] = await add("private.shifts", [
      { event_id, starts_at: time(ago), ends_at: time(ago, 3600) },
    ]);
    const guests = (await query("select id from private.guests")).map(({ id }) => id);
    await add(
      "private.rsvps",
      Object.entries(places).map(([id, attendance]) => ({
        shift_id,
        guest_id: guests.includes(id) ? id : null,
        user_id: guests.includes(id) ? null : id,
        status: "going",
        source: "staff",
        attendance,
      })),
    );
    return { event_id, shift_id };
  }

  return {
    ...{ query, precincts, staff, organizer, day, time, add, member, street, knock, shift },
    guest: async (name: string, more = {}) => (await add("private.guests", [{ name, ...more }]))[0],
    fold: () => query("select public.fold_tallies(60000)"),
    group: async (of_group: string, reader = staff, page = {}) =>
      volunteersSchema.parse(await rpc(reader, "list_volunteers", { of_group, ...page })),
    looks: async (reader = staff, page = {}) =>
      secondLooksSchema.parse(await rpc(reader, "list_second_looks", page)),
  };
}
