import { boardSchema } from "#domain/doors/board.ts";
import type { Campaign } from "./campaign.ts";
import { newCaptain, newStaffMember, newVerifiedSupporter } from "./people.ts";
import { newPhone } from "./phone.ts";
import { rpc } from "./staff-calls.ts";

/** A precinct with its captain and a round for everyone. `homes` has each door's people, as columns. */
export async function newCanvass(homes: object[][], campaign?: Campaign) {
  const staff = await newStaffMember(campaign);
  const { query } = staff.campaign;
  const [{ id: precinctId }] = await query(`
    insert into public.precincts (pctid_txt, name, county)
    values (gen_random_uuid(), gen_random_uuid(), 'Turf Test') returning id`);
  const doorIds = homes.map(() => crypto.randomUUID());
  const listed = JSON.stringify(
    homes.map((people, at) => ({ id: doorIds[at], number: 100 + 2 * at, people })),
  );
  await query(
    `with home as (
      select * from jsonb_to_recordset($2::text::jsonb) as home (id uuid, number text, people jsonb)
    ), door as (
      insert into private.doors (id, house_number, street, city, precinct_id)
      select id, number, 'Elm St', $1::uuid::text, $1 from home
    ), person as (
      select gen_random_uuid() as id, home.id as door_id, listed.*
      from home, jsonb_to_recordset(people) as listed (first_name text, party text, tags text[], ballot text)
    ), tagged as (
      insert into private.tags (record_id, tag, is_from_file) select id, unnest(tags), true from person
    )
    insert into private.voters (id, door_id, first_name, last_name, party, ballot)
    select id, door_id, coalesce(first_name, 'Pat'), 'Sample', party, ballot from person`,
    [precinctId, listed],
  );
  const captain = await newCaptain(staff, precinctId);
  const here = { target_precinct_id: precinctId };

  async function newRound(round_criteria = {}) {
    const target_round_id = crypto.randomUUID();
    await rpc(captain, "save_round", {
      ...here,
      target_round_id,
      round_name: target_round_id,
      round_criteria,
    });
    const inRound = { ...here, target_round_id };
    const board = async () => boardSchema.parse(await rpc(captain, "get_turf_board", inRound));
    /** Cuts one turf of these doors, and gives the argument that names it. */
    async function cut(door_ids = doorIds) {
      await rpc(captain, "cut_turfs", { ...inRound, plans: [{ travel: "walking", door_ids }] });
      return { target_turf_id: (await board()).turfs.at(-1).id };
    }
    return { inRound, board, cut };
  }

  /** The phone of a new volunteer, to whom the captain has assigned this turf. */
  async function phoneFor(turf) {
    const owner = await newVerifiedSupporter(staff.campaign);
    await rpc(captain, "assign_turf", { ...turf, target_user_id: owner.id });
    const phone = await newPhone(owner);
    await phone.sync();
    return { owner, phone };
  }

  return {
    staff,
    captain,
    query,
    precinctId,
    here,
    doorIds,
    newRound,
    phoneFor,
    ...(await newRound()),
  };
}

/** One door for each name. */
export function homesOf(...names: string[]) {
  return names.map((first_name) => [{ first_name }]);
}

export function canvassed(person, support: number | null) {
  return { voter_id: person.id, result: "canvassed", support };
}
