// What becomes of each table: in a restore, and then, if it speaks of a person, in a link, an export and an
// erasure. A test fails on a table that either half lacks, and holds each claim against the database.

/**
 * Its rows that the backup lacks are added. Where both have a row, the one changed later wins, if
 * supabase/schemas/restore/watched-tables.sql watches the table.
 */
export type Carried = {
  table: string;
  /** Which rows. It may name the copies of the tables listed after it: `private.x` is `old_x`. */
  only?: string;
  /** Expressions, any of which makes a row the same as one that the backup has under another id. */
  sameAs?: string[];
  /** Columns that an added row leaves at their default. */
  without?: string[];
  /** JSON columns that name other rows by their ids. */
  naming?: string[];
};

const all = (...tables: string[]): Carried[] => tables.map((table) => ({ table }));

export const FORMS = [
  "public.leads",
  "public.issue_petitions",
  "public.business_card_contacts",
  "public.media_contacts",
  "public.contact_messages",
  "public.subscriptions",
  "public.volunteer_requests",
];

const ACCOUNTS: Carried[] = [
  // Nobody gets a role or a reactivation from it.
  { table: "public.profiles", without: ["role"] },
  { table: "public.activists", without: ["is_active"], sameAs: ["user_id"] },
  ...all(
    "private.verifications",
    "private.confirmed_sessions",
    "private.devices",
    "private.early_acceptances",
    "private.ticker",
    "public.referrals",
    "public.user_actions",
    "public.precinct_captain_applications",
  ),
];

const CONTACTS: Carried[] = [
  ...all("public.events", "public.supporter_contacts"),
  { table: "public.contact_history", sameAs: ["(contact_id, field, new_value, changed_at)::text"] },
  ...all(
    "public.contact_interests",
    "public.contact_outreach",
    "private.contact_homes",
    "private.door_sign_ups",
    "private.friend_answers",
    "private.early_sign_ups",
    "private.former_contacts",
    "private.held_contacts",
    "private.account_work",
    "private.handovers",
    "private.personal_links",
  ),
];

const QUIZZES: Carried[] = [
  { table: "public.quizzes", only: "id in (select quiz_id from old_user_quiz_attempts)" },
  {
    table: "public.quiz_questions",
    only: "quiz_id in (select quiz_id from old_user_quiz_attempts)",
  },
  ...all("private.quiz_editions", "public.user_quiz_attempts"),
];

const MAIL: Carried[] = [
  ...all(
    "public.precinct_invite_campaigns",
    "private.bulk_sends",
    "public.invitations",
    "private.addresses",
    "private.mail_tallies",
    "private.sending_holds",
  ),
  {
    table: "private.messages",
    only: `announcement_id is null
      and not exists (select from private.invitation_codes where message_id = messages.id)`,
  },
  ...all("private.replies", "private.answers"),
  { table: "private.nightly_readers" },
];

const VISITS = "(table old_visits union all table old_held_visits) as visit";

/** The lists of rounds and phone banks, and those that they are made of. */
const LISTS_IN_USE = `
  with recursive used (id) as (
    (select list_id from old_rounds union select list_id from old_phone_banks)
    union
    select (jsonb_path_query(filter, 'lax $.**.in_list') #>> '{}')::uuid from used join private.lists using (id)
  )
  table used`;

export const SCRIPTS_READ = `select script_id from ${VISITS} union select script_id from old_calls`;

const DOORS: Carried[] = [
  {
    table: "private.doors",
    only: `id in (
      select door_id from old_turf_doors
      union select door_id from old_voters
      union select door_id from old_do_not_walk
      union select door_id from old_errands
    )`,
    sameAs: ["private.door_key(house_number, street, unit, city, zip_code)"],
    without: ["label_id"],
  },
  {
    table: "private.voters",
    only: `id in (
      select voter_id from ${VISITS}
      union select unnest(voter_ids) from old_turf_doors
      union select unnest(record_ids) from old_call_lines
      union select record_id from old_called_people
      union select record_id from old_links
      union select record_id from old_staff_notes
      union select record_id from old_support_reports
      union select record_id from old_tags
    )`,
    sameAs: ["private.id_key(regn_num)", "private.id_key(van_id)"],
    // They left after the backup, which has no such departure to take back.
    without: ["left_at"],
  },
  {
    table: "private.named_scripts",
    only: "id in (select named_id from old_scripts)",
    without: ["made_default_at"],
  },
  {
    // carry-work.ts drops the unread versions of a script that the backup has.
    table: "private.scripts",
    only: `id in (${SCRIPTS_READ})
      or named_id in (select named_script_id from old_rounds union select named_script_id from old_phone_banks)`,
  },
  { table: "private.lists", only: `id in (${LISTS_IN_USE})`, naming: ["filter"] },
  { table: "private.frozen_members", only: `list_id in (${LISTS_IN_USE})` },
  { table: "private.rounds", only: "id in (select round_id from old_turfs)" },
  { table: "private.turfs", only: "id in (select turf_id from old_turf_doors)" },
  {
    // All of a turf that anyone was given, since their phone may hold visits to any door of it.
    table: "private.turf_doors",
    only: `turf_id is null
      or turf_id in (select turf_id from old_turf_assignments union select turf_id from ${VISITS})`,
  },
  ...all("private.turf_assignments", "private.visits", "private.held_visits"),
  { table: "private.do_not_walk", sameAs: ["(door_id, voter_id, asked_at)::text"] },
  { table: "private.removed_doors" },
  // VAN has these whatever happens here, so they must not go out again.
  ...all("private.van_exports", "private.van_lines"),
];

const CALLS: Carried[] = [
  ...all(
    "private.phone_banks",
    "private.bank_callers",
    "private.call_sheets",
    "private.call_lines",
  ),
  ...all("private.bank_members", "private.calls", "private.called_people", "private.record_heirs"),
];

const ERRANDS: Carried[] = [
  ...all("private.errands", "private.errand_routes", "private.errand_stops"),
  { table: "private.errand_results" },
  {
    table: "private.door_follow_ups",
    sameAs: ["case when status <> 'done' then (about, kind)::text end"],
  },
  ...all("private.follow_up_reports", "private.follow_up_calls"),
];

const SHIFTS: Carried[] = [
  ...all("private.event_details", "private.event_hosts", "private.shifts", "private.guests"),
  { table: "private.rsvps", sameAs: ["(shift_id, coalesce(guest_id, user_id))::text"] },
  ...all("private.rsvp_forms", "private.rsvp_claims"),
];

const PEOPLE: Carried[] = [
  ...all("private.people_imports", "private.imported_people"),
  ...all("private.links", "private.ties", "private.different_people"),
  ...all("private.staff_notes", "private.support_reports"),
  {
    table: "private.tags",
    only: "not is_from_file or record_id in (select id from private.imported_people)",
  },
];

/** What volunteers and visitors did, and what that depends on. A table follows those that it names. */
export const CARRIED: Carried[] = [
  { table: "public.precincts", sameAs: ["pctid_txt"] },
  ...ACCOUNTS,
  ...CONTACTS,
  ...all(...FORMS, "private.repeat_signers", "private.second_signatures"),
  ...SHIFTS,
  ...QUIZZES,
  ...MAIL,
  ...DOORS,
  ...all("private.arrivals", "private.outings"),
  ...PEOPLE,
  ...CALLS,
  ...ERRANDS,
  {
    table: "private.consent_ledger",
    sameAs: ["(typed_as, channel, answer, said_by, record_id, given_at)::text"],
  },
  { table: "public.audit_log", sameAs: ["(action, done_at, details)::text"] },
  ...all("private.waiting_work", "private.field_times", "private.sync_receipts"),
];

/** Staff's own work and the server's bookkeeping, but for what `get_carry_over` keeps of them. */
export const FROM_THE_BACKUP = [
  // The map and the voter list
  "public.maps",
  "public.zip_codes",
  "public.zip_code_precincts",
  "private.rings",
  "private.former_precincts",
  "private.precinct_labels",
  "private.door_lookups",
  "private.geocodes",
  "private.voter_imports",
  "private.import_problems",
  "private.sightings",
  "private.voter_departures",
  "private.markings",
  "private.marked_voters",
  "private.ballots",
  "private.rejected_ballots",
  "private.ballot_elections",
  "private.elections",
  // Rights
  "public.precinct_captains",
  "private.organizer_grants",
  "private.invitation_codes",
  "private.turf_codes",
  "private.bank_codes",
  "private.launches",
  "private.launch_turfs",
  "private.sign_in_codes",
  // Goals
  "private.win_number",
  "private.county_shares",
  "private.weekly_goals",
  "private.past_turnout",
  // A mark that is lost only asks its question again.
  "private.second_looks",
  // Content and mail
  "public.news_articles",
  "private.voting_dates",
  "private.voting_texts",
  "private.county_auditors",
  "private.polling_files",
  "private.polling_places",
  "private.starter_quizzes",
  "private.announcements",
  "private.announcement_backlog",
  "private.mail_state",
  // Bookkeeping
  "private.campaign_key",
  "private.changed_rows",
  "private.contact_talks",
  "private.contacts_to_follow",
  "private.erased_addresses",
  "private.erased_voters",
  "private.match_keys",
  "private.match_queue",
  "private.friend_looks",
  "private.list_taggings",
  "private.list_exports",
  "private.list_export_pages",
  "private.list_export_parts",
  "private.bulk_choices",
  "private.rate_limits",
  "private.removals",
  "private.suggestions",
  "private.sync_departures",
  "private.sync_epochs",
  "private.sync_generation",
  "private.sync_setbacks",
];

/** Worked out from other tables. A backup leaves them out, and a restore builds them again. */
export const REBUILT = [
  "private.census",
  "private.census_sums",
  "private.counted",
  "private.counts",
  "private.tallies",
  "private.work",
  "private.work_marks",
];

type PersonFate = {
  /**
   * A `record` is what a link joins, and `links` say which. A row `with its record` never moves, so undoing a
   * link loses nothing. One `handed on` does too, but passes to the person's other records when its own is
   * deleted. One `by address` shows for whoever has the address. One that is `worked out` follows the links.
   */
  linking: "record" | "links" | "with its record" | "handed on" | "by address" | "worked out";
  isExported: boolean;
  /** What is `kept` is an opt-out or a Do Not Walk, or holds only ids and digests. */
  erasure: "deleted" | "kept";
};

function fate(
  linking: PersonFate["linking"],
  exported: "exported" | "not exported",
  erasure: PersonFate["erasure"],
  tables: string,
): Array<[string, PersonFate]> {
  const isExported = exported === "exported";
  return tables.split(/\s+/).map((table) => [table, { linking, isExported, erasure }]);
}

export const ABOUT_A_PERSON = new Map([
  ...fate(
    "record",
    "exported",
    "deleted",
    `private.voters public.profiles public.supporter_contacts private.imported_people private.guests
    ${FORMS.join(" ")}`,
  ),
  ...fate("links", "exported", "deleted", "private.links"),
  ...fate("links", "not exported", "deleted", "private.ties private.different_people"),
  ...fate(
    "handed on",
    "exported",
    "deleted",
    "private.staff_notes private.support_reports private.tags",
  ),
  ...fate("handed on", "not exported", "deleted", "private.frozen_members"),
  ...fate(
    "with its record",
    "exported",
    "deleted",
    `private.visits private.held_visits private.door_follow_ups private.waiting_work
    public.activists public.user_actions public.user_quiz_attempts public.referrals public.precinct_captains
    public.precinct_captain_applications private.turf_assignments private.devices
    private.arrivals private.outings private.organizer_grants
    public.contact_history public.contact_interests public.contact_outreach private.contact_homes
    public.invitations private.door_sign_ups private.friend_answers private.second_signatures
    private.rsvps private.event_hosts`,
  ),
  // Secrets, and bookkeeping that says nothing more of the person.
  ...fate(
    "with its record",
    "not exported",
    "deleted",
    `private.verifications private.confirmed_sessions private.sign_in_codes private.early_acceptances
    private.early_sign_ups private.held_contacts private.personal_links private.repeat_signers
    private.follow_up_reports private.friend_looks private.sync_receipts private.sync_epochs
    private.sync_setbacks private.ticker private.van_lines private.rsvp_forms private.rsvp_claims
    private.account_work private.handovers private.list_taggings`,
  ),
  ...fate("handed on", "exported", "deleted", "private.calls private.called_people"),
  ...fate("handed on", "not exported", "kept", "private.record_heirs"),
  ...fate("with its record", "exported", "deleted", "private.bank_callers private.call_sheets"),
  ...fate("with its record", "exported", "deleted", "private.weekly_goals private.nightly_readers"),
  ...fate("with its record", "exported", "deleted", "private.second_looks"),
  ...fate("with its record", "not exported", "deleted", "private.call_lines"),
  ...fate(
    "with its record",
    "exported",
    "kept",
    "private.errands private.errand_results private.errand_routes",
  ),
  ...fate("with its record", "not exported", "kept", "private.errand_stops"),
  ...fate("with its record", "not exported", "deleted", "private.follow_up_calls"),
  ...fate("with its record", "exported", "kept", "private.doors private.do_not_walk"),
  ...fate("with its record", "exported", "deleted", "private.ballots private.rejected_ballots"),
  ...fate("with its record", "exported", "kept", "private.ballot_elections"),
  ...fate(
    "with its record",
    "not exported",
    "kept",
    `private.turf_doors private.sightings private.marked_voters private.former_contacts
    private.erased_voters private.erased_addresses private.removals private.sync_departures
    private.field_times private.list_export_pages private.list_export_parts private.rate_limits
    private.bulk_choices public.audit_log`,
  ),
  ...fate("by address", "exported", "deleted", "private.messages private.replies private.answers"),
  ...fate("by address", "not exported", "deleted", "private.announcement_backlog private.geocodes"),
  ...fate("by address", "exported", "kept", "private.consent_ledger"),
  ...fate("by address", "not exported", "kept", "private.addresses private.invitation_codes"),
  ...fate(
    "worked out",
    "not exported",
    "deleted",
    "private.suggestions private.match_keys private.contact_talks private.bank_members",
  ),
  ...fate("worked out", "not exported", "deleted", REBUILT.join(" ")),
  ...fate("worked out", "not exported", "kept", "private.match_queue private.contacts_to_follow"),
]);

/** They may say who made a row, and forget it when that account goes. */
export const ABOUT_NOBODY = `
  public.precincts public.maps public.zip_codes public.zip_code_precincts private.rings
  private.former_precincts private.precinct_labels private.door_lookups private.removed_doors
  private.voter_imports private.import_problems private.markings private.scripts private.rounds
  private.named_scripts
  private.people_imports private.elections private.lists private.voter_departures
  private.turfs private.turf_codes public.events public.news_articles public.quizzes public.quiz_questions
  private.launches private.launch_turfs private.phone_banks private.bank_codes
  private.voting_dates private.voting_texts private.county_auditors private.polling_files private.polling_places
  private.win_number private.county_shares private.past_turnout
  private.quiz_editions private.starter_quizzes private.announcements private.bulk_sends
  public.precinct_invite_campaigns private.mail_state private.mail_tallies private.sending_holds
  private.list_exports private.van_exports private.event_details private.shifts
  private.campaign_key private.changed_rows private.sync_generation`
  .trim()
  .split(/\s+/);
