import { z } from "zod";
import { formatDate } from "#domain/formats/dates.ts";
import { plural } from "#domain/formats/text.ts";
import type { Mention } from "#domain/people/mention.ts";

/** A row of `get_audit_log`. `names` has the name of each detail that is a person, a precinct or an event. */
export type LogEntry = {
  action: string;
  details: unknown;
  names: unknown;
  done_by: string | null;
  done_by_id: string | null;
  done_at: string;
};

const recordSchema = z.record(z.string(), z.unknown()).catch({});

function factsOf(entry: LogEntry) {
  const details = recordSchema.parse(entry.details);
  const names = recordSchema.parse(entry.names);
  const precinct = String(names.precinct_id ?? "a former precinct");
  return {
    details,
    person: String(names.user_id ?? "a former member"),
    heir: details.heir_id ? String(names.heir_id ?? "a former member") : "staff",
    place: details.county ? `all of ${details.county} County` : precinct,
    event:
      (names.event_id ? `“${names.event_id}”` : `an event (${details.event_type})`) +
      (details.day ? ` of ${formatDate(String(details.day))}` : "") +
      (details.later ? ` and ${plural(Number(details.later), "later week")}` : ""),
    role: details.role === "staff" ? "staff" : "an activist",
    count: (key: string, one: string, many?: string) =>
      plural(Number(details[key] ?? 0), one, many),
  };
}

type Facts = ReturnType<typeof factsOf>;

const heldBy = ({ channel }: Facts["details"]) => (channel === "text" ? "texts" : "bulk e-mail");

const FURTHER_RIGHTS: Record<string, string> = { exporter: "export", writer: "write to lists" };

/** What a line is, in each layout of a list's export. */
const LIST_LINES: Record<string, [one: string, many?: string]> = {
  people: ["person", "people"],
  voters: ["voter"],
  households: ["household"],
  labels: ["mailing label"],
};

function nobodyNamed({ by_command, by_itself }: Facts["details"]): string {
  if (by_itself) return "Porchlight";
  return by_command ? "The porchlight command" : "A former member";
}

/** By kind and action: what follows the name of whoever did it. */
const WORDS: Record<string, Record<string, (facts: Facts) => string>> = {
  Exports: {
    contacts_exported: ({ details, count, place }) =>
      details.precinct_id
        ? `exported ${count("contacts", "contact")} from ${place}`
        : `started an export of all ${count("contacts", "contact")}`,
    visits_exported: ({ details, count }) =>
      `started an export of ${count("visits", "visit")} ` +
      (details.round ? `from “${details.round}”` : "from every round"),
    calls_exported: ({ details, count }) =>
      `started an export of ${count("calls", "result")} from “${details.bank}”`,
    inbox_exported: ({ count }) => `started an export of ${count("items", "item")} from the inbox`,
    list_exported: ({ details, count }) =>
      `started an export of ${count("lines", ...(LIST_LINES[String(details.layout)] ?? ["line"]))}` +
      (details.list ? ` from “${details.list}”` : ""),
    van_results_exported: ({ details, count }) =>
      `made export ${details.number} for VAN, with ${count("results", "result")}`,
    van_export_downloaded: ({ details, count }) =>
      `downloaded export ${details.number} for VAN, with ${count("results", "result")}`,
    walk_sheet_printed: ({ details, count, place }) =>
      `printed the walk sheet of ${details.turf} in ${place}, with ${count("doors", "door")}`,
    attendance_exported: ({ count, event }) =>
      `exported ${count("people", "person", "people")} who came to ${event}`,
    person_exported: () => "exported all that is held about one person",
    own_data_exported: () => "downloaded their own data",
  },
  "Role changes": {
    role_changed: ({ person, role }) => `made ${person} ${role}`,
    organizer_set: ({ details, person }) => {
      const rights = [details.roles].flat().flatMap((role) => FURTHER_RIGHTS[String(role)] ?? []);
      const further = rights.length > 0 ? `, with the right to ${rights.join(" and to ")}` : "";
      return `made ${person} an organizer of ${[details.counties].flat().join(", ")}${further}`;
    },
    organizer_removed: ({ person }) => `removed ${person} as an organizer`,
    team_invitation_sent: ({ role }) => `invited someone to join as ${role}`,
    team_invitation_revoked: () => "revoked an invitation to join the team",
    invitation_code_redeemed: ({ role }) => `joined as ${role}, by invitation`,
  },
  "Sign-ins": {
    sessions_ended: ({ person, count }) => `signed ${person} out of ${count("devices", "device")}`,
    email_changed: () => "changed their own e-mail address",
    sign_in_code_made: ({ person }) => `printed a sign-in code for ${person}`,
  },
  Deactivations: {
    person_deactivated: ({ details, person, count, heir }) =>
      details.contacts
        ? `deactivated ${person}, and handed ${count("contacts", "contact")} to ${heir}`
        : `deactivated ${person}`,
    person_reactivated: ({ person }) => `reactivated ${person}`,
    contacts_held: ({ count }) =>
      `synced after being deactivated, leaving ${count("contacts", "new contact")} held for staff`,
    contacts_handed_on: ({ details, person, count, heir }) =>
      `handed ${count("contacts", "contact")} ` +
      `${details.user_id ? `from ${person}` : "with no owner"} to ${heir}`,
    waiting_work_settled: ({ details, person, count }) =>
      `${details.is_accepted ? "accepted" : "discarded"} ${count("items", "item")} of ${person}'s ` +
      "work that had waited since a restore",
    held_visits_settled: ({ details, person, count }) =>
      `${details.is_accepted ? "accepted" : "discarded"} ${count("visits", "held visit")} from ${person}`,
  },
  Merges: {
    contacts_merged: () => "merged two contacts into one",
    contacts_linked: () => "linked two contacts as the same person",
    contact_unlinked: () => "unlinked a contact from its duplicates",
    records_linked: () => "linked two records as the same person",
    records_unlinked: () => "unlinked a record from a person",
    events_combined: () => "combined the results of two events",
    events_separated: () => "separated the results of combined events",
  },
  Erasures: {
    person_erased: ({ count, details }) =>
      `erased a person on request: ${details.accounts ? "their account, " : ""}${count("contacts", "contact")}, ` +
      (details.imported ? `${count("imported", "imported row")}, ` : "") +
      `${count("forms", "form")} and ${count("messages", "message")}`,
    voter_erased: ({ count }) => `erased a voter on request, with ${count("visits", "visit")}`,
  },
  "Do Not Walk": {
    do_not_walk_lifted: ({ details }) => `lifted Do Not Walk at ${details.address}`,
  },
  Captains: {
    captain_appointed: ({ person, place }) => `appointed ${person} captain of ${place}`,
    captain_revoked: ({ person, place }) => `removed ${person} as captain of ${place}`,
    application_approved: ({ person, place }) => `approved ${person}'s application for ${place}`,
    application_declined: ({ person, place }) => `declined ${person}'s application for ${place}`,
    precinct_edited: ({ place }) => `changed the settings of ${place}`,
  },
  Turf: {
    turf_assigned: ({ details, person, place }) =>
      `assigned ${details.turf} in ${place} to ${person}`,
    errand_route_given: ({ count, person }) =>
      `gave ${person} a route of ${count("stops", "errand")}`,
    errand_route_ended: ({ person }) => `ended ${person}'s route of errands`,
    turf_unassigned: ({ details, person, place }) =>
      `took ${person} off ${details.turf} in ${place}`,
    turf_code_made: ({ details, place }) => `made a code for ${details.turf} in ${place}`,
    turf_taken: ({ details, place }) =>
      `took ${details.turf} in ${place} ${details.event ? `at “${details.event}”` : "with its code"}`,
    launch_turf_tied: ({ details, count }) =>
      `added ${count("turfs", "turf")} to “${details.event}”`,
    launch_opened_early: ({ details }) => `opened the launch code of “${details.event}” early`,
    launch_code_replaced: ({ details }) => `replaced the launch code of “${details.event}”`,
    launch_vouched: ({ details, person }) =>
      `vouched for ${person} at “${details.event}”, lending them ${details.turf} for the day`,
    turf_sheet_taken_back: ({ details }) =>
      `took back a sheet of ${details.turf} from “${details.event}”`,
    turf_given_on_paper: ({ details }) => `gave out ${details.turf} on paper at “${details.event}”`,
    turf_handed_on: ({ details }) => `handed on ${details.turf} from “${details.event}”`,
    turf_ended: ({ details, place }) => `ended ${details.turf} in ${place}`,
  },
  "Phone banks": {
    phone_bank_opened: ({ details }) => `opened the phone bank “${details.bank}”`,
    phone_bank_closed: ({ details }) => `closed the phone bank “${details.bank}”`,
    phone_bank_code_made: ({ details }) => `made a code for “${details.bank}”`,
    phone_bank_joined: ({ details }) => `joined “${details.bank}” with its code`,
    call_sheet_taken_back: ({ details, person }) =>
      `took back ${person}'s sheet from “${details.bank}”`,
    bad_number_lifted: ({ details }) =>
      `lifted the mark from a ${details.result === "disconnected" ? "disconnected" : "wrong"} number`,
    bank_caller_added: ({ details, person }) => `added ${person} to “${details.bank}”`,
    bank_caller_removed: ({ details, person }) => `took ${person} off “${details.bank}”`,
    call_sheet_taken: ({ details, count }) =>
      `took a sheet of ${count("numbers", "number")} from “${details.bank}”`,
  },
  Events: {
    event_created: ({ event }) => `planned ${event}`,
    event_changed: ({ event }) => `changed ${event}`,
    event_published: ({ event }) => `published ${event}`,
    event_cancelled: ({ event }) => `cancelled ${event}`,
    event_deleted: ({ event }) => `deleted ${event}`,
    event_hosted: ({ event }) => `became a host of ${event}`,
    rsvp_added: ({ event }) => `added someone to ${event}`,
    rsvp_moved: ({ event }) => `moved someone between the shifts of ${event}`,
    rsvp_removed: ({ event }) => `took someone off ${event}`,
  },
  "The voter list": {
    voter_import_started: ({ details }) => `started importing voters from ${details.file_name}`,
    voters_imported: ({ details, count }) =>
      `imported ${details.file_name}, adding ${count("added", "voter")} ` +
      `and updating ${count("updated", "voter")}`,
    voters_left: ({ count }) =>
      `confirmed that ${count("cancelled", "cancelled voter")} ` +
      `and ${count("missing", "missing voter")} leave the list`,
    departure_taken_back: ({ count }) => `took back the removal of ${count("voters", "voter")}`,
    voters_marked: ({ details: { file_name, tag, has_standings } }) =>
      has_standings
        ? `stored the ballots in ${file_name}`
        : `marked the voters in ${file_name} ${tag ? `with the tag “${tag}”` : "as having voted"}`,
    election_chosen: ({ details }) => `moved the campaign to the election of ${details.day}`,
    voting_guide_changed: ({ details }) => `changed the ${details.part} on the How to vote page`,
    friend_looked_up: ({ count }) =>
      `looked for a contact on the voter list, and was shown ${count("voters", "voter")}`,
    marking_taken_back: ({ details }) => `took back the marks of ${details.file_name}`,
  },
  Lists: {
    list_tagged: ({ details }) => `gave the tag “${details.tag}” to people on “${details.list}”`,
    list_untagged: ({ details }) =>
      `took the tag “${details.tag}” from people on “${details.list}”`,
    list_deleted: ({ details }) => `deleted the list “${details.list}”`,
  },
  Goals: {
    win_number_set: ({ details, count }) =>
      details.win_number
        ? `saved the win number, ${count("win_number", "vote")}, and its shares`
        : "removed the win number",
    weekly_goals_set: ({ details, person }) =>
      `set ${details.user_id ? person : "the campaign"}'s weekly goals ` +
      `from ${formatDate(String(details.from_week))}`,
  },
  "Imports of people": {
    people_import_started: ({ details }) =>
      `started importing people from ${details.file_name}` +
      (details.consent ? ", stating where they had agreed to be contacted" : ""),
    people_imported: ({ details, count }) =>
      `imported ${count("rows", "row")} of people from ${details.file_name}`,
    people_import_taken_back: ({ details }) => `took back the import of ${details.file_name}`,
    imported_opt_outs_withdrawn: ({ details, count }) =>
      `withdrew ${count("opt_outs", "opt-out")} that came from ${details.file_name}`,
  },
  Messages: {
    bulk_invitations_sent: ({ count }) => `started sending ${count("count", "invitation")}`,
    bulk_invitations_cancelled: () => "cancelled a bulk invitation",
    announcement_sent: ({ count }) =>
      `sent an announcement as ${count("emails", "e-mail")} and ${count("texts", "text")}`,
    announcement_stopped: () => "stopped an announcement",
    supporter_mail_paused: () => "paused supporters' mail",
    supporter_mail_resumed: () => "resumed supporters' mail",
    sending_held: ({ details }) => `paused ${heldBy(details)}`,
    sending_resumed: ({ details }) => `resumed ${heldBy(details)}`,
    reply_marked_as_stop: () => "marked a reply as a request to stop",
  },
  Restores: {
    database_restored: () => "restored the database from a backup, which paused all mail",
    mail_resumed_after_restore: () => "resumed mail after a restore",
  },
};

export const LOG_KINDS = Object.keys(WORDS);

/** Undefined, which asks for all, for anything but a kind. */
export function actionsOf(kind: string): string[] | undefined {
  return WORDS[kind] && Object.keys(WORDS[kind]);
}

/** For an action that a newer server writes: its name, and those details that mean something. */
function spelledOut(entry: LogEntry): string {
  const spaced = (name: string) => name.replaceAll("_", " ");
  const counts = Object.entries(recordSchema.parse(entry.details)).flatMap(([key, value]) =>
    typeof value === "number" ? `${spaced(key)}: ${value}` : [],
  );
  const about = [...Object.values(recordSchema.parse(entry.names)), ...counts].join("; ");
  return `is logged for “${spaced(entry.action)}”${about && ` (${about})`}`;
}

/** Those whom an entry's sentence may name. */
export function peopleIn(entry: LogEntry): Mention[] {
  const details = recordSchema.parse(entry.details);
  const names = recordSchema.parse(entry.names);
  return ["user_id", "heir_id"]
    .filter((key) => names[key])
    .map((key) => ({ id: String(details[key]), name: String(names[key]) }));
}

export function describeEntry(entry: LogEntry): { who: string; what: string } {
  const words = Object.values(WORDS).find((kind) => Object.hasOwn(kind, entry.action));
  const facts = factsOf(entry);
  return {
    who: entry.done_by ?? nobodyNamed(facts.details),
    what: words?.[entry.action]?.(facts) ?? spelledOut(entry),
  };
}
