// Who may do what. who-may.test.ts tries every role on everything, and fails on what is not here.

// "unconfirmed" is staff on a device that has been given no code. "organizer" has the captain's
// county, and "trusted" may also export and write to lists there. "outsider" may do all that elsewhere.
export const ROLES = [
  "visitor",
  "deactivated",
  "supporter",
  "unconfirmed",
  "captain",
  "outsider",
  "organizer",
  "trusted",
  "staff",
  "service",
];

const NOBODY: string[] = [];
const SERVICE = ["service"];
const STAFF = ["staff"];
const TRUSTED = ["trusted", ...STAFF];
const ORGANIZERS = ["organizer", ...TRUSTED];
const CAPTAINS = ["captain", ...ORGANIZERS];
const MEMBERS = ["supporter", "unconfirmed", "captain", "outsider", ...ORGANIZERS];
const CONFIRMED = MEMBERS.filter((role) => role !== "unconfirmed");
const ACCOUNTS = ["deactivated", ...MEMBERS];
const PEOPLE = ["visitor", ...ACCOUNTS];

const orService = (roles: string[]) => [...roles, ...SERVICE];

function each<Rule>(names: string, rule: Rule, prefix = "") {
  return Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [prefix + name, rule]),
  );
}

/** The secret key can do anything to these. */
function inPublic(names: string, { read = [], add = [], change = [] }: Record<string, string[]>) {
  const rights = { read, add, change, remove: [] };
  const withService = Object.entries(rights).map(([verb, roles]) => [verb, orService(roles)]);
  return each(names, Object.fromEntries(withService), "public.");
}

/**
 * `read`, `change` and `remove` are of someone else's rows, some in the captain's precinct. `add` is
 * the privilege: policies.test.ts shows how far it goes, and what people may do with their own rows.
 */
export const TABLES = {
  ...inPublic("maps precincts zip_code_precincts zip_codes", { read: PEOPLE }),
  ...inPublic("news_articles", { read: PEOPLE, add: ACCOUNTS }),
  ...inPublic("quiz_questions quizzes", { read: ACCOUNTS }),
  ...inPublic("events", { read: MEMBERS, add: ACCOUNTS }),
  ...inPublic("supporter_contacts", { read: CAPTAINS, add: ACCOUNTS, change: CAPTAINS }),
  // Nor can the secret key change or remove what someone said.
  ...each("public.contact_consents private.consent_ledger", {
    read: orService(CAPTAINS),
    add: orService(ACCOUNTS),
  }),
  ...inPublic("contact_history contact_interests contact_outreach", { read: CAPTAINS }),
  ...inPublic("invitations", { read: ORGANIZERS, add: ACCOUNTS }),
  ...inPublic("precinct_captain_applications", { read: STAFF, add: ACCOUNTS }),
  ...inPublic("precinct_invite_campaigns", { read: STAFF, add: ACCOUNTS, change: STAFF }),
  ...inPublic("activists profiles referrals user_quiz_attempts", { read: ORGANIZERS }),
  ...inPublic("leads precinct_captains user_actions", { read: STAFF }),
  ...inPublic(
    `business_card_contacts contact_messages issue_petitions media_contacts subscriptions
    volunteer_requests`,
    { read: STAFF, add: PEOPLE },
  ),
  // Not even the secret key can rewrite the log.
  "public.audit_log": { read: orService(STAFF) },

  ...each("scripts ticker", { read: MEMBERS }, "private."),
  // Those for everyone, which hold only ids.
  "private.sync_departures": { read: ACCOUNTS },
  "private.sync_receipts": { add: ACCOUNTS },
  ...each(
    `addresses announcement_backlog announcements bulk_choices bulk_sends contact_homes devices
    do_not_walk door_follow_ups door_lookups doors early_acceptances
    early_sign_ups erased_addresses erased_voters follow_up_reports former_contacts
    former_precincts geocodes held_contacts held_visits import_problems sightings voter_departures
    invitation_codes mail_state mail_tallies marked_voters markings messages personal_links
    precinct_labels quiz_editions rate_limits removals removed_doors repeat_signers rings rounds
    sending_holds starter_quizzes sync_epochs sync_generation sync_setbacks turf_assignments
    turf_codes turf_doors turfs verifications visits voter_imports voters`,
    {},
    "private.",
  ),
  ...each("event_details event_hosts guests rsvps shifts", {}, "private."),
  ...each("rsvp_claims rsvp_forms", {}, "private."),
  ...each("bank_callers call_lines call_sheets called_people calls phone_banks", {}, "private."),
  ...each("bank_codes bank_members record_heirs", {}, "private."),
  ...each("elections frozen_members lists", {}, "private."),
  ...each("census census_sums counted counts tallies work work_marks", {}, "private."),
  ...each("account_work handovers list_taggings", {}, "private."),
  ...each("second_looks", {}, "private."),
  ...each("named_scripts organizer_grants", {}, "private."),
  ...each("arrivals launch_turfs launches outings", {}, "private."),
  ...each("list_export_pages list_export_parts list_exports van_exports van_lines", {}, "private."),
  ...each("ballot_elections ballots rejected_ballots", {}, "private."),
  ...each("errand_results errand_routes errand_stops errands follow_up_calls", {}, "private."),
  ...each("county_auditors polling_files polling_places voting_dates voting_texts", {}, "private."),
  ...each("confirmed_sessions second_signatures sign_in_codes", {}, "private."),
  ...each("county_shares nightly_readers past_turnout weekly_goals win_number", {}, "private."),
  ...each("imported_people people_imports", {}, "private."),
  ...each("answers match_keys match_queue replies ties", {}, "private."),
  ...each("contacts_to_follow door_sign_ups friend_answers friend_looks", {}, "private."),
  "private.contact_talks": { read: CAPTAINS },
  ...each("campaign_key changed_rows field_times waiting_work", {}, "private."),
  ...each("different_people links staff_notes suggestions support_reports tags", {}, "private."),
};

/** Who gets past the check of the caller, asking of the captain's precinct and a turf in it. */
export const RPCS = {
  ...each(
    `book_by_token cancel_by_token confirm_by_token describe_launch get_invitation get_public_event
    get_public_events get_rsvp_by_token get_voting_guide send_rsvp subscribe_again
    verify_email_link withdraw_forms`,
    PEOPLE,
  ),
  ...each(`check_session locate_precinct validate_invitation`, orService(PEOPLE)),
  ...each(
    `cancel_email_change change_my_email claim_earlier_account confirm_photo confirm_sign_in
    delete_my_account end_sessions export_my_data get_impact_score get_invite_counts
    get_message_preferences get_sessions get_user_verification_status get_welcome_status
    handle_invitation_signup has_signed_petition my_phone_banks recognize_device
    resend_verification return_call_sheet send_sign_in_code set_message_preferences sync_keys
    sync_pull sync_push verify_email_code`,
    ACCOUNTS,
  ),
  ...each(
    `join_launch join_phone_bank record_stop_reply send_member_rsvp take_call_sheet take_turf`,
    MEMBERS,
  ),
  ...each(`confirm_friend find_friend withdraw_friend`, CONFIRMED),
  ...each(
    `add_to_shift assign_turf cancel_event count_round cut_turfs delete_event end_turf
    find_volunteers get_event_clock get_later_launches get_launch_board get_organized_event
    get_round_places get_rounds get_turf_board get_turfs_to_tie give_launch_turf hand_on_turfs
    host_event list_named_scripts list_organized_events make_turf_code mark_outing move_rsvp
    open_launch_early print_launch_turfs print_turf remove_rsvp rename_turf replace_launch_code
    save_event save_round set_launch tie_turfs unassign_turf untie_turf vouch_at_launch
    withdraw_turf_code`,
    CAPTAINS,
  ),
  ...each(
    `add_bank_caller add_note add_tag answer_reply choose_contact_precinct close_phone_bank
    combine_events correct_contact_address correct_errand correct_note count_inbox count_left_out
    decide_pair delete_list delete_note end_errand_route fill_phone_bank freeze_list
    get_active_precincts_count get_contacts_by_precinct get_conversation get_door_results
    get_event_results get_goals get_held_contact_groups get_held_contacts get_held_visit_groups
    get_held_visits get_host_offer get_list_breakdown get_list_choices get_list_people
    get_list_spots get_next_suggestion get_nightly_report get_people get_person
    get_person_timeline get_phone_bank get_phone_bank_figures get_phone_banks
    get_precinct_contacts get_precinct_organizing_stats get_precinct_organizing_summary
    get_precinct_performance_metrics get_quiet_phones get_report get_report_cut get_signups_by_day
    get_standings get_texting_hours get_top_activists_performance get_top_precincts_performance
    get_turf_precincts get_turnout get_voter_values get_waiting_for_staff get_walked_rounds
    give_errand_route hand_on_contacts lift_bad_number lift_do_not_walk link_records
    list_different_people list_do_not_walk list_errand_routes list_errands list_inbox
    list_inbox_owners list_links list_questions list_tags make_phone_bank_code mark_replies_read
    mark_reply_as_stop merge_contacts record_errand_result record_opt_outs record_support
    remove_bank_caller remove_tag reopen_pair reopen_phone_bank save_phone_bank search_contacts
    search_people search_profiles separate_events set_nightly_report settle_held_visits tag_list
    take_back_call_sheet tally_question tally_script undo_errand_result unfreeze_list
    unlink_records update_inbox_item withdraw_phone_bank_code`,
    ORGANIZERS,
  ),
  ...each(`get_report_phones list_second_looks list_volunteers mark_second_look`, ORGANIZERS),
  ...each(`count_list get_lists save_list`, orService(ORGANIZERS)),
  ...each(
    `cancel_bulk_send count_subscribers export_attendance export_calls export_contacts export_inbox
    export_person export_visits get_bulk_sends get_sending_holds get_supporter_mail_state
    list_announcements preview_precinct_invites send_announcement stop_announcement`,
    TRUSTED,
  ),
  ...each(`get_list_export_page start_list_export`, orService(TRUSTED)),
  ...each(
    `appoint_captain approve_captain_application change_script count_past_turnout deactivate_user
    decline_captain_application delete_quiz dismiss_quiet_phone erase_person get_audit_log
    get_first_steps get_markings get_past_turnout get_polling_setup get_precinct_labels
    get_restore_notice get_voter_imports get_waiting_work get_waiting_work_groups list_messages
    list_organizers list_quizzes list_scripts list_team_invitations load_polling_places
    match_precinct_label order_quizzes preview_erasure reactivate_user remove_article
    remove_polling_places revoke_captain revoke_team_invitation save_article save_county_auditors
    save_quiz save_script save_voting_dates save_voting_texts save_weekly_goals save_win_number
    set_election_day set_organizer set_quiz_published set_user_role settle_waiting_work
    get_account_work`,
    STAFF,
  ),
  ...each(
    `choose_election continue_voter_departure count_ballots finish_voter_import
    get_current_election get_import_problems get_leaving_voters get_people_imports
    get_van_export_page get_van_exports get_voter_departures get_voter_list_layouts
    get_voter_list_summary import_people import_voters make_van_export mark_van_export_saved
    mark_voters pause_supporter_mail preview_people_import preview_voters
    resume_mail_after_restore resume_sending settle_ballots start_marking start_people_import
    start_voter_departure start_voter_import store_ballots take_back_marking
    take_back_people_import take_back_voter_departure finish_marking`,
    orService(STAFF),
  ),
  ...each(
    `accept_invitation add_booth_sign_up add_starter_quizzes begin_after_restore carry_over
    claim_contacts_to_place claim_doors_to_place claim_messages claim_records_to_match
    continue_work correct_booth_sign_up count_use create_invitation_code create_sign_in_code
    file_records_to_match find_voters_to_match fold_tallies follow_linked_contacts get_carry_over
    get_deployment_report get_formal_names get_schema_versions hand_over_message invite_contacts
    invite_people invite_to_team keep_geocode publish_geography queue_announcement queue_welcome
    recall_geocode receive_text record_blocked_number record_contact_homes record_delivery
    record_door_positions record_email_event record_mail_usage record_matches record_text_status
    refresh_phone_banks session_needs_code set_opt_out share_quiz stage_geography start_bulk_send
    stop_nightly_report store_lead switch_mail_on user_can user_counties write_nightly_report`,
    SERVICE,
  ),
};

export const FUNCTIONS = {
  ...each("booth-sign-up capture-lead geocode-address unsubscribe", orService(PEOPLE)),
  ...each(
    `send-contact-invites send-enhanced-emails send-issue-invites send-quiz-invite
    track-referral-success`,
    ACCOUNTS,
  ),
  "place-turf-doors": ACCOUNTS,
  ...each("send-email-invite send-sms-invite", STAFF),
  // It checks the precincts once it has read the request.
  "send-precinct-invites": ["outsider", ...TRUSTED],
  ...each("dispatch-messages match-people place-contacts place-doors refresh-phone-banks", SERVICE),
  // Only a provider's signature opens these.
  ...each("resend-webhook twilio-webhook", NOBODY),
};

/** All of someone else's file. `read` is by its address. */
export const BUCKETS = {
  "member-photos": {
    read: orService(PEOPLE),
    list: orService(STAFF),
    change: SERVICE,
    remove: orService(STAFF),
  },
  maps: {
    read: orService(PEOPLE),
    list: SERVICE,
    change: SERVICE,
    remove: SERVICE,
  },
};
