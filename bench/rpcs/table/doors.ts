import { each, found, listOf, NEW_ID, rowsOf, type Table, the } from "../line.ts";

const UNCUT = found("select md5('uncut')::uuid");

/** As many of the volunteer's visits as one request settles. */
const HELD = `
  insert into private.held_visits
  select (jsonb_populate_record(visit, jsonb_build_object('id', gen_random_uuid(), 'visited_by', ${the("volunteer")}))).*
  from private.visits as visit
  where door_id in (select door_id from bench.residents)
  limit 2000`;

/** Forty doors of the county, five seconds apart, at noon yesterday. */
const YESTERDAY = found("select private.campaign_day(now()) - 1");
const TOO_QUICK = `
  insert into private.visits (id, turf_id, turf_door_id, door_id, result, visited_by, visited_at)
  select
    gen_random_uuid(), turf_id, id, door_id, 'not_home', ${the("volunteer")},
    private.start_of(${YESTERDAY}) + interval '12 hours' + position * interval '5 seconds'
  from private.turf_doors
  where turf_id = ${the("turf")} and position <= 40`;

const VAN_EXPORT =
  "select public.make_van_export(); select private.finish_van_export(id) from private.van_exports where results is null";
const ITS_ID = found("select id from private.van_exports");

const SCRIPT = {
  opening: "Hello",
  questions: Array.from({ length: 8 }, (_, place) => ({
    text: `Question ${place}?`,
    choices: ["Yes", "No"],
  })),
};

export const DOORS: Table = {
  ...each(`
    end_turf get_round_places get_turf_precincts get_van_exports lift_do_not_walk make_turf_code make_van_export
    print_turf rename_turf unassign_turf withdraw_turf_code`),
  assign_turf: { target_user_id: found("select md5('supporter400')::uuid") },
  take_turf: {
    $first: `delete from private.turf_assignments;
      insert into private.turf_codes values (${the("turf")}, private.new_code(), now(), 'infinity')`,
    code: found("select code from private.turf_codes"),
  },
  find_volunteers: [{ search: "" }, { search: "sample" }],
  list_do_not_walk: [{}, { search: "johnson" }],

  get_rounds: [{}, { target_precinct_id: the("precinct") }],
  count_round: [{ criteria: {} }, { target_list_id: the("list") }],
  save_round: [
    { target_round_id: NEW_ID, round_criteria: {}, target_precinct_id: the("precinct") },
    {
      target_round_id: NEW_ID,
      target_list_id: the("list"),
      target_precinct_id: the("precinct"),
      other_precinct_ids: listOf(`select id from public.precincts where county = ${the("county")}`),
    },
  ],
  get_turf_board: [
    { target_round_id: the("round") },
    { target_round_id: the("round"), target_precinct_id: the("precinct") },
    { target_round_id: found("select md5('second')::uuid"), target_precinct_id: the("precinct") },
    {
      target_round_id: UNCUT,
      place: found("select jsonb_build_object('county', county) from bench.chosen"),
    },
  ],
  cut_turfs: { target_round_id: UNCUT, plans: rowsOf("table bench.plans") },

  get_held_visit_groups: { $first: HELD },
  get_held_visits: { $first: HELD, volunteer_id: the("volunteer") },
  settle_held_visits: {
    $first: HELD,
    volunteer_id: the("volunteer"),
    seen: found("select count(*) from private.held_visits"),
  },

  list_volunteers: ["new", "lapsed", "no_show", "ready"].map((of_group) => ({ of_group })),
  list_second_looks: { $first: TOO_QUICK, $answer: /quick_/ },
  mark_second_look: { $first: TOO_QUICK, of_day: YESTERDAY, of_kind: "quick_doors", seen: 100 },

  export_visits: [{}, { round: the("round") }],
  ...each("get_van_export_page mark_van_export_saved", { $first: VAN_EXPORT, export_id: ITS_ID }),

  ...each("list_named_scripts list_questions list_scripts tally_script"),
  tally_question: { wording: the("question"), $answer: /Farms/ },
  save_script: { content: SCRIPT, named_script_id: NEW_ID, script_name: "Ours" },
  change_script: { named_script_id: the("script"), make_default: true },
};
