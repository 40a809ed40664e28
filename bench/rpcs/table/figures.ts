import { CUTS } from "#domain/report/report.ts";
import { AT_NIGHT } from "../../../tests/support/hours.ts";
import { each, found, listOf, NEW_ID, type Table, the } from "../line.ts";

/** No tally has a list within a county, so that reads the work itself. */
const SCOPES = [
  {},
  found(
    "select jsonb_build_object('list_id', md5('list0')::uuid, 'county', county) from bench.chosen",
  ),
];

const NIGHTLY = `
  update private.mail_state set (is_off, time_zone) = (false, '${AT_NIGHT.PORCHLIGHT_TIME_ZONE}');
  update private.sync_generation set began_at = 'epoch';
  -- Another time zone sets off a recount, which the mail would wait for.
  delete from private.work_marks;
  insert into private.nightly_readers values (md5('staff')::uuid, true);
  insert into private.messages (id, kind, recipient, data, sender)
  values ('${NEW_ID}', 'nightly-report', private.know_address('staff@example.com'),
    jsonb_build_object('day', private.night_of(now())), md5('staff')::uuid)`;

export const FIGURES: Table = {
  ...each(`
    count_past_turnout get_active_precincts_count get_event_results get_first_steps get_goals get_nightly_report
    get_precinct_organizing_stats get_precinct_organizing_summary get_precinct_performance_metrics
    get_top_activists_performance get_top_precincts_performance get_turnout get_waiting_for_staff get_walked_rounds`),
  get_door_results: [{}, { round: the("round") }],
  get_signups_by_day: {
    day_starts: listOf(
      "select generate_series(current_date - 365, current_date, interval '1 day')",
    ),
  },

  get_report: SCOPES.map((scope) => ({ scope })),
  get_report_phones: SCOPES.map((scope) => ({ scope })),
  get_report_cut: SCOPES.flatMap((scope) => CUTS.map((by) => ({ scope, by }))),
  // After a restore everything is counted again. The schedule asks for 4 s of that, but not through the API.
  fold_tallies: { $first: "insert into private.work_marks (kind) values ('all')", $answer: /true/ },

  get_past_turnout: { $first: "select public.count_past_turnout()" },
  save_win_number: {
    plan: found(`
      select jsonb_build_object('win_number', 200000, 'shares', jsonb_object_agg(county, 100)) from public.precincts`),
    seen: { win_number: null, shares: {} },
  },
  save_weekly_goals: {
    from_week: found("select date_trunc('week', private.campaign_day(now()))::date"),
    goals: { doors: 5000, calls: 5000 },
    seen: {},
  },
  set_nightly_report: { wanted: true },
  write_nightly_report: { $first: NIGHTLY, message_id: NEW_ID, $answer: /counties/ },
  stop_nightly_report: {
    $first: NIGHTLY,
    token: found(
      "select unsubscribe_token from private.addresses where address = 'staff@example.com'",
    ),
    $answer: /true/,
  },
};
