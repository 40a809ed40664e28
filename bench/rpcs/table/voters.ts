import { each, found, listOf, rowsOf, type Table, the } from "../line.ts";

const MARKING = found("select id from private.markings");
const NEXT_ELECTION = found("select current_date + 200");
const FILE = { file_name: "new.csv", fingerprint: "new", headers: ["REGN_NUM"], mapping: {} };
const NEW_IMPORT = found(
  "select public.start_voter_import('new.csv', 'new', '{REGN_NUM}', '{}') ->> 'id'",
);

/** A batch in which half of the voters have moved, and the others are new. */
const BATCH = rowsOf(`
  select
    row_number() over () as line, case when is_new then '9' else '' end || regn_num as regn_num,
    first_name, middle_name, last_name,
    name_suffix, house_number || 'B' as house_number, street, unit, city, zip_code, county, precinct.name as precinct,
    phone, party, birth_year, status, phones, votes, extras
  from (select *, regn_num::integer % 2 = 0 as is_new from private.voters order by id limit 2000) as voter
  join private.doors as door on door.id = door_id
  join public.precincts as precinct on precinct.id = precinct_id`);

const NOT_VOTED = "select regn_num from private.voters where ballot is null order by id limit 5000";

const MISSING = found(`
  select jsonb_object_agg(county ->> 'county', county -> 'missing')
  from jsonb_array_elements(public.get_leaving_voters() -> 'counties') as county`);

const DEPARTURE = `select public.start_voter_departure(0, ${MISSING})`;
const ITS_ID = found("select id from private.voter_departures");

export const VOTERS: Table = {
  ...each(`
    count_ballots get_current_election get_leaving_voters get_markings get_voter_departures get_voter_imports
    get_voter_list_layouts get_voter_list_summary`),

  preview_voters: { voters: BATCH },
  start_voter_import: FILE,
  import_voters: { import_id: NEW_IMPORT, through_line: 2000, voters: BATCH, problems: [] },
  finish_voter_import: {
    $first: `select ${NEW_IMPORT}; update private.voter_imports set added = 1`,
    import_id: NEW_IMPORT,
  },
  get_import_problems: { import_id: found("select id from private.voter_imports"), after_line: 0 },
  get_precinct_labels: { is_all: true },
  match_precinct_label: {
    label_id: found("select id from private.precinct_labels"),
    precinct_id: the("precinct"),
  },

  start_voter_departure: { cancelled: 0, missing: MISSING },
  continue_voter_departure: { $first: DEPARTURE, departure_id: ITS_ID },
  take_back_voter_departure: {
    $first: `${DEPARTURE};
      update private.voters set left_at = (select confirmed_at from private.voter_departures)
      where id in (select id from bench.residents where n <= 2000)`,
    departure_id: ITS_ID,
  },

  start_marking: { file_name: "new.csv", id_kind: "regn_num", election_day: NEXT_ELECTION },
  finish_marking: { marking_id: MARKING },
  mark_voters: [
    { marking_id: MARKING, ids: listOf(NOT_VOTED) },
    {
      marking_id: found("select public.start_marking('new.csv', 'new', 'regn_num')"),
      ids: listOf(NOT_VOTED),
    },
  ],
  store_ballots: {
    marking_id: MARKING,
    ballots: rowsOf(
      `select regn_num as id, 'sent' as standing, current_date - 1 as sent_on from (${NOT_VOTED}) as voter`,
    ),
  },
  take_back_marking: { marking_id: MARKING },
  ...each("choose_election set_election_day", { day: NEXT_ELECTION }),
  settle_ballots: { $first: `select public.choose_election(${NEXT_ELECTION})`, $answer: /^[1-9]/ },
};
