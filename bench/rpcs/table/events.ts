import { SHEETS_AT_A_TIME } from "#domain/doors/walk-sheet.ts";
import { each, found, listOf, NEW_ID, type Table, the } from "../line.ts";

const ALL_TURFS = listOf("table bench.turfs");
const CODE = found("select code from private.launches");
const WEEKLY = { target_event_id: the("weekly") };
const PLAN = `private.plan_of(${the("weekly")})`;
const NEXT_WEEK = listOf(
  `select id from private.shifts where event_id = ${the("weekly")} order by starts_at limit 1`,
);
const TOKEN = { token: the("token"), shift_id: the("shift") };

/** Of the events that have contacts. */
const inCounty = (place: number) => found(`select md5('event${place}')::uuid`);
const BOTH_IN_COUNTY = `update public.events set precinct_id = ${the("precinct")}
  where id in (${inCounty(1)}, ${inCounty(2)})`;

const NEWCOMER = found("select md5('supporter400')::uuid");

export const EVENTS: Table = {
  ...each(`
    export_attendance get_event_clock get_later_launches get_launch_board get_public_events host_event remove_rsvp
    replace_launch_code untie_turf`),
  list_organized_events: [{}, { period: "past" }],
  get_organized_event: [{}, WEEKLY, { $first: BOTH_IN_COUNTY, target_event_id: inCounty(1) }],
  get_public_event: { event_id: the("weekly"), $answer: /other_dates/ },
  get_host_offer: {
    offer_id: found(`
      select id from public.volunteer_requests join private.links on record_id = id
      where interest = 'event' and person_id in (select id from bench.residents) limit 1`),
  },

  save_event: [
    {
      plan: found(
        `select ${PLAN} || jsonb_build_object('id', '${NEW_ID}', 'host_ids', '[]'::jsonb,
          'weekly_until', current_date + 25 * 7)`,
      ),
    },
    {
      plan: found(`select ${PLAN} || '{"location": "Elsewhere"}'`),
      based_on: found(`select private.version_of(${PLAN})`),
      with_later: true,
    },
  ],
  cancel_event: [{}, { ...WEEKLY, with_later: true }],
  delete_event: { ...WEEKLY, with_later: true },
  combine_events: {
    $first: BOTH_IN_COUNTY,
    kept_event_id: inCounty(1),
    other_event_id: inCounty(2),
  },
  separate_events: {
    $first: `${BOTH_IN_COUNTY}; select public.combine_events(${inCounty(1)}, ${inCounty(2)})`,
    kept_event_id: inCounty(1),
  },

  send_rsvp: {
    key: NEW_ID,
    shift_ids: NEXT_WEEK,
    name: "Pat Lee",
    email: "pat@example.com",
    email_consent: "Yes",
  },
  send_member_rsvp: { shift_ids: NEXT_WEEK },
  get_rsvp_by_token: { token: the("token"), $answer: /sign_ups/ },
  ...each("cancel_by_token confirm_by_token", TOKEN),
  book_by_token: { ...TOKEN, shift_id: the("later_shift"), instead_of: the("shift") },
  add_to_shift: { rsvp_id: NEW_ID, person: { name: "Pat Lee", email: "pat@example.com" } },
  move_rsvp: { target_shift_id: the("later_shift") },

  get_turfs_to_tie: [{}, { target_round_id: the("round") }],
  tie_turfs: { $first: "delete from private.launch_turfs", turf_ids: ALL_TURFS },
  print_launch_turfs: { turf_ids: listOf(`table bench.turfs limit ${SHEETS_AT_A_TIME}`) },
  hand_on_turfs: [
    { turf_ids: ALL_TURFS, way: "cut" },
    { turf_ids: ALL_TURFS, way: "later", later_event_id: the("weekly") },
  ],
  set_launch: { in_pairs: true },
  open_launch_early: {
    $first: `update private.shifts set (starts_at, ends_at) = (starts_at + '1 day', ends_at + '1 day')
      where event_id = ${the("event")}`,
  },
  describe_launch: { code: CODE, $answer: /Sample launch/ },
  join_launch: {
    $first: "delete from private.turf_assignments where user_id = auth.uid()",
    code: CODE,
    wish: "turf",
  },
  give_launch_turf: { taker: { on_paper: true, name: "Pat Lee", phone: "515-555-0134" } },
  mark_outing: { outing_id: found("select id from private.outings limit 1"), change: "off" },
  vouch_at_launch: {
    $first: `delete from private.turf_assignments;
      insert into private.arrivals values (${the("event")}, ${NEWCOMER}, 999, now())`,
    target_user_id: NEWCOMER,
    pass: 999,
  },
};
