import { randomUUID as uuid } from "node:crypto";
import { rpc } from "../support/staff-calls.ts";

// The demo's Story County, with something of every kind in it, for an organizer elsewhere to ask about.

/** In the name of everyone and everything there. Volunteers keep theirs, which shows beside work done anywhere. */
export const MARK = "Zyzzy";

const IN_STORY = "in (select id from public.precincts where county = 'Story')";
const VOTERS = `(select voter.* from private.voters as voter join private.doors as door on door.id = door_id
  where precinct_id ${IN_STORY} order by regn_num) as voter`;
const TURFS = `(select id from private.turfs where precinct_id ${IN_STORY})`;
const EVENTS = `(select id from public.events where precinct_id ${IN_STORY})`;
const BOB = "(select id from private.voters where first_name = 'Bob')";

const MARKING = [
  `update private.voters set last_name = '${MARK}', extras = '{"${MARK}": "1"}', party = '${MARK}'
  where id in (select id from ${VOTERS})`,
  `update private.doors set city = '${MARK}' where precinct_id ${IN_STORY}`,
  `update public.supporter_contacts set contact_name = contact_name || ' ${MARK}' where precinct_id ${IN_STORY}`,
  `update private.turfs set name = name || ' ${MARK}' where id in ${TURFS}`,
  `update private.guests set name = name || ' ${MARK}'`,
  `insert into private.tags (record_id, tag) values (${BOB}, lower('${MARK}'))`,
  `insert into private.do_not_walk (door_id) select door_id from ${VOTERS} offset 200 limit 1`,
];

/** More of the work that every count counts. */
export const MORE_WORK = [
  `insert into private.voters (regn_num, door_id, first_name, last_name, party, votes)
  select 'MORE-' || regn_num, door_id, 'More', '${MARK}', 'Democrat', votes from ${VOTERS} limit 9`,
  `insert into private.visits (
    id, turf_id, turf_door_id, door_id, voter_id, result, support, follow_ups, script_id, answers, visited_by, visited_at
  )
  select
    gen_random_uuid(), turf_id, id, door_id, voter_ids[1], 'canvassed', 1, '{yard_sign}',
    (select id from private.version_in_use(null)), '[0, 0]',
    (select user_id from public.profiles where email = 'dana@example.com'), now()
  from private.turf_doors where turf_id in ${TURFS} and position = 35`,
  `insert into public.supporter_contacts (supporter_id, is_personal, precinct_id, contact_name, contact_email)
  select user_id, false, precinct_id, 'More ${MARK}', user_id || '@example.com'
  from public.activists where precinct_id ${IN_STORY}`,
  `insert into private.tags (record_id, tag) select id, 'sample' from private.voters where first_name = 'More'`,
  `update private.voters set ballot = 'returned' where id = ${BOB}`,
  `update private.rsvps set attendance = 'attended'
  where shift_id in (select id from private.shifts where event_id in ${EVENTS})`,
];

/** The ids that no answer to an outsider may hold. */
export const PRIVATE_IDS = `
  select id from private.records where precinct_id ${IN_STORY} and kind <> 'account'
  union all select id from private.doors where precinct_id ${IN_STORY}
  union all select id from private.turfs where id in ${TURFS}
  union all select id from private.visits where turf_id in ${TURFS}
  union all select id from private.rsvps where shift_id in (select id from private.shifts where event_id in ${EVENTS})`;

const FOUND = `
  select
    ${BOB} as voter,
    (select id from ${VOTERS} where id <> ${BOB} limit 1) as other_voter,
    array(select id::text from public.supporter_contacts where precinct_id ${IN_STORY} order by id limit 2) as contacts,
    (select user_id from public.profiles where email = 'dana@example.com') as volunteer,
    turf.id as turf, turf.precinct_id as precinct, turf.round_id as round,
    shift.event_id as event, shift.id as shift, rsvp.id as rsvp,
    (
      select id from private.errands
      where door_id in (select door_id from ${VOTERS}) and stop_id is null and kind = 'yard-sign'
        and id not in (select errand_id from private.errand_results)
      limit 1
    ) as errand,
    (select id from private.replies limit 1) as reply,
    (select id from private.door_follow_ups where about = ${BOB}) as follow_up,
    (select id from private.version_in_use(null)) as script
  from private.turfs as turf, private.shifts as shift
  join private.rsvps as rsvp on shift_id = shift.id
  where turf.id in (select turf_id from private.launch_turfs) and guest_id is not null
  order by turf.name, shift.starts_at, rsvp.asked_at
  limit 1`;

/** Marks the county, has its own organizer make what organizers make, and gives the id of one of each. */
export async function settleStory(campaign, organizer) {
  const [found] = await campaign.query(FOUND);
  for (const statement of MARKING) await campaign.query(statement);
  const [{ door }] = await campaign.query("select door_id as door from private.do_not_walk");
  const made = Object.fromEntries(
    "list bank note exported route result announcement".split(" ").map((kind) => [kind, uuid()]),
  );
  const ask = (name, given) => rpc(organizer, name, given);

  await ask("save_list", { list_id: made.list, name: MARK, filter: { all: [] } });
  await ask("save_phone_bank", { bank: { id: made.bank, name: MARK, list_id: made.list } });
  await ask("add_note", { note_id: made.note, record_id: found.voter, note: MARK });
  await ask("start_list_export", {
    export_id: made.exported,
    filter: { all: [] },
    layout: "people",
  });
  await ask("send_announcement", {
    announcement_id: made.announcement,
    subject: MARK,
    content: MARK,
    list_id: made.list,
  });
  const route = { id: made.route, name: MARK, task: "deliver", user_id: found.volunteer };
  await ask("give_errand_route", { route: { ...route, errand_ids: [found.errand] } });
  const result = { errand_id: found.errand, result_id: made.result, result: "delivered" };
  await ask("record_errand_result", result);
  await campaign.query(
    "insert into private.call_sheets (id, bank_id, user_id, due_at) values ($1, $1, $2, now() + interval '1 hour')",
    [made.bank, found.volunteer],
  );
  return { ...found, ...made, door, sheet: made.bank };
}
