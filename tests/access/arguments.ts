import { randomUUID as uuid } from "node:crypto";
import type { Rpc } from "../support/rpcs.ts";

/** The id of one thing of each kind. */
type Ids = { contacts: string[]; [kind: string]: unknown };

/** What to pass for each parameter, by its name. */
function byName(ids: Ids): Record<string, unknown> {
  const [contact, otherContact] = ids.contacts;
  const same = (names: string, value: unknown) => names.split(" ").map((name) => [name, value]);
  return Object.fromEntries([
    ...same("record_id one_id", ids.voter),
    ...same("other_id", contact),
    ...same("record_ids", [ids.voter]),
    ...same("target_contact_id kept_id", contact),
    ...same("merged_id", otherContact),
    ...same("target_user_id caller heir_id", ids.volunteer),
    ...same("target_precinct_id in_precinct of_precinct", ids.precinct),
    ...same("target_precinct_ids precinct_ids", [ids.precinct]),
    ...same("target_turf_id", ids.turf),
    ...same("turf_ids", [ids.turf]),
    ...same("target_round_id round", ids.round),
    ...same("target_event_id kept_event_id other_event_id", ids.event),
    ...same("target_shift_id", ids.shift),
    ...same("rsvp_id", ids.rsvp),
    ...same("list_id list", ids.list),
    ...same("bank", ids.bank),
    ...same("sheet_id", ids.sheet),
    ...same("note_id", ids.note),
    ...same("door", ids.door),
    ...same("errand_id", ids.errand),
    ...same("route_id", ids.route),
    ...same("result_id", ids.result),
    ...same("reply_id", ids.reply),
    ...same("item_id", ids.follow_up),
    ...same("export_id", ids.exported),
    ...same("announcement_id", ids.announcement),
    ...same("script", ids.script),
    ...same("report_id answer_id outing_id offer_id send_id", uuid()),
    ...same("first_row skip edition seen", 0),
    ...same("hours support", 1),
    ...same("row_count take", 100),
    ...same("note name round_name label subject content body tag", "Ours"),
    ...same("filter", { all: [] }),
    ...same("scope", {}),
    ...same("changes", { status: "done" }),
    ...same("item_form", "door_follow_ups"),
    ...same("result", "picked_up"),
    ...same("of_task", "pick_up"),
    ...same("are_same accept", true),
    ...same("day_starts", [new Date(Date.now() - 9e8).toISOString()]),
    ...same("wording", "What matters most to you this year?"),
  ]);
}

/** Further calls, where a name alone does not say what to pass, or an id hides in JSON. */
function variantsOf(ids: Ids, mark: string): Record<string, object[]> {
  const filters = [
    { county: ["Story"] },
    { precinct: [ids.precinct] },
    { not: { county: ["Carroll"] } },
    { any: [{ in_list: ids.list }, { tag: [mark.toLowerCase()] }] },
  ].map((filter) => ({ filter }));
  const scopes = [
    { county: "Story" },
    { precinct_id: ids.precinct },
    { volunteer_id: ids.volunteer },
    { list_id: ids.list },
  ].map((scope) => ({ scope }));
  const cuts = "county precinct organizer volunteer list script".split(" ").map((by) => ({ by }));
  return {
    count_list: filters,
    get_list_breakdown: filters,
    get_list_people: filters,
    get_list_spots: filters,
    get_report: scopes,
    get_report_cut: cuts,
    search_people: ["bob", "dana", "sample", "515 555 0148"].map((search) => ({ search })),
    search_contacts: [{ in_precinct: null }],
    search_profiles: [{ words: ["sample"] }],
    get_people: [{ search: "", among: "all" }],
    find_volunteers: [{ search: "sample" }],
    list_inbox: [{ of_county: "Story" }],
    list_volunteers: ["new", "lapsed", "no_show", "ready"].map((of_group) => ({ of_group })),
    list_errands: [{ of_task: "deliver" }],
    list_organized_events: [{ of_precinct: null }, { of_precinct: null, period: "past" }],
    get_door_results: [{ round: null }],
    get_rounds: [{ target_precinct_id: null }],
    export_visits: [{ round: null }],
    get_voter_values: [{ field: "party" }, { field: "town" }],
    start_list_export: [{ layout: "people" }, { layout: "households", export_id: uuid() }],
    save_phone_bank: [{ bank: { id: ids.bank, name: "Ours", list_id: ids.list } }],
    record_opt_outs: [{ ways: [{ address: "bob.lund@example.com", channel: "email" }] }],
    give_errand_route: [
      {
        route: {
          id: uuid(),
          name: "Ours",
          task: "pick_up",
          user_id: ids.volunteer,
          errand_ids: [ids.errand],
        },
      },
    ],
  };
}

/** Those of its parameters that have a usual value. The benchmark of every RPC starts from these too. */
export function usualArguments({ parameters }: Rpc, ids: Ids): Record<string, unknown> {
  const known = byName(ids);
  return Object.fromEntries(
    parameters
      .filter((each) => each.name in known && (each.type === "jsonb") === isJson(known[each.name]))
      .map((each) => [each.name, known[each.name]]),
  );
}

/** Each set of arguments with which to try an RPC on these ids. */
export function argumentsFor(rpc: Rpc, ids: Ids, mark: string) {
  const usual = usualArguments(rpc, ids);
  const lacking = rpc.parameters.find(
    (each) => /^uuid/.test(each.type) && !each.isOptional && !(each.name in usual),
  );
  if (lacking) throw new Error(`Say in arguments.ts what ${rpc.name} takes as ${lacking.name}.`);
  const variants = variantsOf(ids, mark)[rpc.name] ?? [];
  return [{}, ...variants].map((variant) => ({ ...usual, ...variant }));
}

const isJson = (value: unknown) => typeof value === "object" && !Array.isArray(value);
