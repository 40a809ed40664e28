// Who may do what. who-may.test.ts tries every role on everything, and fails on what is not here.

// "unconfirmed" is staff on a device that has been given no code.
export const ROLES = [
  "visitor",
  "deactivated",
  "supporter",
  "unconfirmed",
  "captain",
  "staff",
  "service",
];

const NOBODY = [];
const SERVICE = ["service"];
const STAFF = ["staff"];
const CAPTAINS = ["captain", "staff"];
const MEMBERS = ["supporter", "unconfirmed", ...CAPTAINS];
const ACCOUNTS = ["deactivated", ...MEMBERS];
const PEOPLE = ["visitor", ...ACCOUNTS];

const orService = (roles) => [...roles, ...SERVICE];

function each(names: string, rule, prefix = "") {
  return Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [prefix + name, rule]),
  );
}

/** The secret key can do anything to these. */
function inPublic(names: string, { read, add = [], change = [] }) {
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
  ...inPublic("invitations precinct_captain_applications", { read: STAFF, add: ACCOUNTS }),
  ...inPublic("precinct_invite_campaigns", { read: STAFF, add: ACCOUNTS, change: STAFF }),
  ...inPublic(
    "activists leads precinct_captains profiles referrals user_actions user_quiz_attempts",
    { read: STAFF },
  ),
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
    `addresses announcement_backlog announcements bulk_sends contact_homes devices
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
  ...each("tallies work work_marks", {}, "private."),
  ...each("named_scripts organizer_grants", {}, "private."),
  ...each("arrivals launch_turfs launches outings", {}, "private."),
  ...each("list_export_pages list_exports van_exports van_lines", {}, "private."),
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
  ...each("locate_precinct validate_invitation", orService(PEOPLE)),
  ...each("get_invitation subscribe_again verify_email_link withdraw_forms", PEOPLE),
  ...each("get_public_event get_public_events get_rsvp_by_token send_rsvp", PEOPLE),
  ...each("book_by_token cancel_by_token confirm_by_token", PEOPLE),
  send_member_rsvp: MEMBERS,
  ...each("list_organizers set_organizer", STAFF),
  ...each("correct_errand list_errands record_errand_result undo_errand_result", STAFF),
  ...each("end_errand_route give_errand_route list_errand_routes", STAFF),
  ...each("get_goals get_nightly_report set_nightly_report", STAFF),
  ...each("count_past_turnout get_past_turnout save_weekly_goals save_win_number", STAFF),
  ...each("stop_nightly_report write_nightly_report", SERVICE),
  ...each("get_report get_report_cut", STAFF),
  fold_tallies: SERVICE,
  get_voting_guide: PEOPLE,
  ...each(
    `get_polling_setup get_turnout load_polling_places remove_polling_places save_county_auditors
    save_voting_dates save_voting_texts set_election_day`,
    STAFF,
  ),
  ...each("cancel_email_change change_my_email", ACCOUNTS),
  ...each("correct_booth_sign_up store_lead", SERVICE),
  ...each(
    `confirm_photo delete_my_account export_my_data get_impact_score get_invite_counts
    get_welcome_status has_signed_petition
    get_message_preferences get_user_verification_status
    handle_invitation_signup resend_verification set_message_preferences sync_pull sync_push
    verify_email_code sync_keys claim_earlier_account`,
    ACCOUNTS,
  ),
  take_turf: MEMBERS,
  join_phone_bank: MEMBERS,
  ...each("my_phone_banks return_call_sheet", ACCOUNTS),
  record_stop_reply: MEMBERS,
  take_call_sheet: MEMBERS,
  ...each(
    `add_bank_caller close_phone_bank fill_phone_bank make_phone_bank_code remove_bank_caller
    reopen_phone_bank save_phone_bank withdraw_phone_bank_code`,
    STAFF,
  ),
  refresh_phone_banks: SERVICE,
  describe_launch: PEOPLE,
  join_launch: MEMBERS,
  ...each(
    `get_later_launches get_launch_board get_turfs_to_tie give_launch_turf hand_on_turfs mark_outing
    open_launch_early print_launch_turfs replace_launch_code set_launch tie_turfs untie_turf
    vouch_at_launch`,
    CAPTAINS,
  ),
  ...each("confirm_friend find_friend withdraw_friend", ["supporter", ...CAPTAINS]),
  follow_linked_contacts: SERVICE,
  ...each(
    `get_people_imports import_people preview_people_import start_people_import
    take_back_people_import`,
    orService(STAFF),
  ),
  check_session: orService(PEOPLE),
  ...each("confirm_sign_in end_sessions get_sessions recognize_device send_sign_in_code", ACCOUNTS),
  ...each("create_sign_in_code session_needs_code", SERVICE),
  ...each(
    `assign_turf count_round cut_turfs end_turf find_volunteers get_rounds get_turf_board
    get_round_places make_turf_code print_turf rename_turf save_round unassign_turf withdraw_turf_code`,
    CAPTAINS,
  ),
  ...each(
    `appoint_captain approve_captain_application cancel_bulk_send choose_contact_precinct
    combine_events correct_contact_address count_inbox count_subscribers deactivate_user
    decline_captain_application delete_quiz dismiss_quiet_phone erase_person
    export_contacts export_inbox export_person export_visits get_active_precincts_count get_audit_log
    get_bulk_sends get_first_steps get_contacts_by_precinct get_door_results get_event_results
    get_held_contact_groups get_held_contacts get_held_visit_groups get_held_visits get_markings
    get_people get_precinct_contacts get_precinct_labels get_precinct_organizing_stats get_precinct_organizing_summary
    get_precinct_performance_metrics get_quiet_phones get_restore_notice get_signups_by_day
    get_sending_holds get_supporter_mail_state
    get_top_activists_performance get_top_precincts_performance get_turf_precincts
    get_voter_imports get_waiting_for_staff get_walked_rounds hand_on_contacts lift_do_not_walk
    decide_pair get_next_suggestion list_different_people list_links reopen_pair search_people
    link_records list_announcements list_do_not_walk list_inbox list_messages list_quizzes
    list_scripts list_team_invitations match_precinct_label merge_contacts order_quizzes
    preview_erasure preview_precinct_invites reactivate_user remove_article revoke_captain
    revoke_team_invitation save_article save_quiz save_script search_contacts search_profiles
    send_announcement separate_events set_quiz_published set_user_role settle_held_visits
    get_standings get_waiting_work get_waiting_work_groups settle_waiting_work
    answer_reply get_conversation get_texting_hours mark_replies_read mark_reply_as_stop
    stop_announcement tally_script unlink_records update_inbox_item`,
    STAFF,
  ),
  ...each(
    `add_to_shift cancel_event delete_event get_event_clock get_organized_event
    list_organized_events move_rsvp remove_rsvp save_event`,
    CAPTAINS,
  ),
  ...each("list_named_scripts", CAPTAINS),
  ...each(
    `count_left_out export_calls get_phone_bank get_phone_bank_figures get_phone_banks
    lift_bad_number take_back_call_sheet`,
    STAFF,
  ),
  ...each("change_script list_questions tally_question", STAFF),
  ...each("host_event", CAPTAINS),
  ...each("export_attendance get_host_offer", STAFF),
  ...each("get_lists save_list", orService(STAFF)),
  ...each(
    `get_list_export_page start_list_export
    get_van_export_page get_van_exports make_van_export mark_van_export_saved`,
    orService(STAFF),
  ),
  ...each(
    `delete_list freeze_list get_list_breakdown get_list_choices get_list_people get_list_spots
    get_voter_values tag_list unfreeze_list`,
    STAFF,
  ),
  ...each("choose_election count_ballots get_current_election", orService(STAFF)),
  ...each("settle_ballots store_ballots", orService(STAFF)),
  ...each(
    `add_note add_tag correct_note delete_note get_person get_person_timeline list_tags
    list_inbox_owners record_opt_outs record_support remove_tag`,
    STAFF,
  ),
  ...each(
    `count_list
    continue_voter_departure get_leaving_voters get_voter_departures preview_voters
    start_voter_departure take_back_voter_departure
    finish_voter_import get_import_problems get_voter_list_layouts get_voter_list_summary
    import_voters mark_voters pause_supporter_mail resume_mail_after_restore resume_sending
    start_marking start_voter_import take_back_marking`,
    orService(STAFF),
  ),
  ...each(
    `accept_invitation add_booth_sign_up add_starter_quizzes begin_after_restore carry_over
    claim_contacts_to_place claim_doors_to_place claim_messages count_use create_invitation_code
    get_carry_over get_deployment_report get_schema_versions hand_over_message invite_contacts
    invite_people invite_to_team keep_geocode publish_geography queue_announcement queue_welcome
    recall_geocode record_contact_homes record_delivery record_door_positions record_email_event
    record_mail_usage receive_text record_blocked_number record_text_status set_opt_out share_quiz stage_geography start_bulk_send
    claim_records_to_match file_records_to_match find_voters_to_match get_formal_names record_matches
    switch_mail_on user_can user_counties`,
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
  ...each("send-email-invite send-precinct-invites send-sms-invite", STAFF),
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
