import { newNumber } from "./calls.ts";
import type { Campaign } from "./campaign.ts";
import { newOrganizer, newStaffMember, type Supporter } from "./people.ts";
import { rpc } from "./staff-calls.ts";

/** A county of one precinct, in which each of these voters has a door and a number. */
async function newCounty({ query }: Campaign, names: string[]) {
  const county = `County ${crypto.randomUUID()}`;
  const [{ id: precinctId }] = await query(
    "insert into public.precincts (pctid_txt, name, county) values ($1, $1, $1) returning id",
    [county],
  );
  const voters: Record<string, { id: string; door_id: string; phone: string }> = {};
  for (const name of names) {
    [voters[name]] = await query(
      `with door as (
        insert into private.doors (house_number, street, city, precinct_id)
        values ('100', $1 || ' St', $2, $3) returning id
      )
      insert into private.voters (door_id, first_name, last_name, phone, party, extras)
      select id, $1, 'Sample', $4, 'Democrat', jsonb_build_object('Pet', $1::text) from door
      returning id, door_id, phone`,
      [name, county, precinctId, newNumber()],
    );
  }
  return { county, precinctId, voters };
}

/** Ada and Bo live in the organizer's county, and Zed in their neighbor's. `both` is a filter for all three. */
export async function twoCounties(rights = {}, campaign?: Campaign) {
  const staff = await newStaffMember(campaign);
  const own = await newCounty(staff.campaign, ["Ada", "Bo"]);
  const other = await newCounty(staff.campaign, ["Zed"]);
  return {
    staff,
    own,
    other,
    query: staff.campaign.query,
    both: { precinct: [own.precinctId, other.precinctId] },
    organizer: await newOrganizer(staff, [own.county], rights),
    neighbor: await newOrganizer(staff, [other.county], rights),
  };
}

export type TwoCounties = Awaited<ReturnType<typeof twoCounties>>;

export async function saveList(
  maker: Supporter,
  filter: object,
  name = crypto.randomUUID() as string,
) {
  const list_id = crypto.randomUUID();
  await rpc(maker, "save_list", { list_id, name, filter });
  return list_id;
}

export async function firstNames(reader: Supporter, filter: object): Promise<string[]> {
  return (await rpc(reader, "get_list_people", { filter })).map(({ name }) => name.split(" ")[0]);
}

/** Stores a visit to each of these voters, with no turf behind it. */
export async function addVisits(
  { query }: Campaign,
  voterIds: string[],
  result: string,
  talk = {},
) {
  await query(
    `with voter as (
      select id, door_id, gen_random_uuid() as turf_door_id from private.voters where id = any ($1::uuid[])
    ), listed as (
      insert into private.turf_doors (id, door_id) select turf_door_id, door_id from voter
    )
    insert into private.visits (id, turf_door_id, door_id, voter_id, result, script_id, answers, visited_at)
    select gen_random_uuid(), turf_door_id, door_id, id, $2, script_id, coalesce(answers, '[]'), now()
    from voter, jsonb_to_record($3::text::jsonb) as talk (script_id uuid, answers jsonb)`,
    [voterIds, result, JSON.stringify(talk)],
  );
}
