import { NOT_HOME } from "#domain/doors/visit.ts";
import { visitTo } from "#domain/mutations/record-visit.ts";
import { type Campaign, sharedCampaign } from "./campaign.ts";
import { backdateSignUp, newVerifiedSupporter, type Supporter } from "./people.ts";
import { newPhone, type Phone } from "./phone.ts";
import { rpc } from "./staff-calls.ts";

/** A turf of its own round and town, straight into the tables. `homes` has each door's first names. */
export async function addTurf({ query }: Campaign, homes = [["Ada"], ["Bo"]], precinctId?: string) {
  const city = crypto.randomUUID();
  const [turf] = await query(
    `with round as (insert into private.rounds (name) values ('Spring') returning id)
    insert into private.turfs (round_id, precinct_id, name)
    select id, coalesce($1, (select id from public.precincts order by id limit 1)), 'Turf 1' from round
    returning id, round_id, precinct_id`,
    [precinctId ?? null],
  );
  for (const [position, people] of homes.entries()) {
    await query(
      `with door as (
        insert into private.doors (house_number, street, city, precinct_id)
        values ($1, 'Elm St', $2, $3) returning id
      ), voter as (
        insert into private.voters (door_id, regn_num, first_name, last_name)
        select id, gen_random_uuid(), name, 'Sample' from door, unnest($4::text[]) as name returning id
      )
      insert into private.turf_doors (turf_id, door_id, position, voter_ids)
      select $5, id, $6, array(select id from voter) from door`,
      [String(100 + 2 * position), city, turf.precinct_id, people, turf.id, position],
    );
  }
  return { ...turf, city };
}

export function assign({ campaign, id }: Supporter, turf) {
  const insert = "insert into private.turf_assignments (turf_id, user_id) values ($1, $2)";
  return campaign.query(insert, [turf.id, id]);
}

export function unassign({ campaign, id }: Supporter) {
  const end = "update private.turf_assignments set ended_at = now() where user_id = $1";
  return campaign.query(end, [id]);
}

/** A new volunteer's phone, with this turf on it. */
export async function phoneWithTurf(turf, campaign?: Campaign) {
  const owner = await newVerifiedSupporter(campaign);
  await assign(owner, turf);
  const phone = await newPhone(owner);
  await phone.sync();
  return phone;
}

export function doorsOn({ db }: Phone) {
  return db.turf_doors.toCollection().sortBy("position");
}

/** A new turf in the shared campaign, on a new volunteer's phone. */
export async function walking(homes?: string[][]) {
  const turf = await addTurf(await sharedCampaign(), homes);
  const phone = await phoneWithTurf(turf);
  return { turf, phone, doors: await doorsOn(phone) };
}

/** The inbox's items from this turf, newest first. */
export async function followUpsIn(staff: Supporter, { city }) {
  const items = await rpc(staff, "list_inbox", { take: 100 });
  return items.filter(({ fields }) => fields.address?.endsWith(city));
}

/** Records Not Home unless told otherwise, and gives the visit's id. */
export async function knock({ outbox }: Phone, door, fields = {}, script?) {
  const id = crypto.randomUUID();
  await outbox.record([visitTo(door, { ...NOT_HOME, ...fields }, id, script)]);
  return id;
}

/** An hour ago, so that no slow request can blur which came first. */
export async function knockEarlier(phone: Phone, door, fields) {
  await backdateSignUp(phone.owner, "1 day");
  await knock(phone, door, fields);
  const { seq, madeAt } = await phone.db.outbox.toCollection().last();
  await phone.db.outbox.update(seq, { madeAt: madeAt - 3_600_000 });
}
