import { expect } from "vitest";
import type { Campaign } from "./campaign.ts";
import type { TwoCounties } from "./listed-counties.ts";
import { newVerifiedSupporter, type Supporter } from "./people.ts";

export async function newResident({ staff, query }: TwoCounties, precinctId: string) {
  const person = await newVerifiedSupporter(staff.campaign);
  await query("update public.activists set precinct_id = $2 where user_id = $1", [
    person.id,
    precinctId,
  ]);
  return person;
}

/** Nobody was home. Gives the visit's id. */
export async function addVisit({ query }: Campaign, doorId: string, voterId: string) {
  const [{ id }] = await query(
    `with round as (insert into private.rounds (name) values ('Spring') returning id),
    turf as (
      insert into private.turfs (round_id, precinct_id, name)
      select round.id, precinct_id, 'Turf 1' from round, private.doors as door where door.id = $1 returning id
    ),
    entry as (
      insert into private.turf_doors (turf_id, door_id, position, voter_ids) select id, $1, 0, '{}' from turf returning *
    )
    insert into private.visits (id, turf_id, turf_door_id, door_id, voter_id, result, visited_at)
    select gen_random_uuid(), turf_id, id, door_id, $2, 'not_home', now() from entry returning id`,
    [doorId, voterId],
  );
  return id;
}

/** The call is answered for `outside` just as for an id that is nobody's. Gives that answer. */
export async function expectUnknown(
  { api }: Supporter,
  name: string,
  given: (id: string) => object,
  outside: string,
) {
  const answer = async (id: string) => {
    const { data, error, status } = await api.rpc(name, given(id));
    return { data, status, message: error?.message };
  };
  const unknown = await answer(crypto.randomUUID());
  expect(await answer(outside), name).toEqual(unknown);
  expect(unknown.status, `${name}: ${unknown.message}`).toBeOneOf([200, 204, 404, 409]);
  expect(unknown.message ?? "").not.toMatch(/could not find/i);
  return unknown;
}
