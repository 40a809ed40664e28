import { each, found, listOf, rowsOf, type Table, the } from "../line.ts";

const NOTED = "select public.add_note(note, voter, 'A note') from bench.chosen";

const PAIR = `
  select record_id, other_id from private.suggestions join public.supporter_contacts on id = record_id
  where other_id in (select id from bench.residents) order by id limit 1`;

/** A suggestion, of which both sides live in the county. */
const SUGGESTED = {
  $first: `
    create temporary table pair as ${PAIR};
    update public.supporter_contacts set precinct_id = ${the("precinct")} where id = (select record_id from pair)`,
  one_id: found("select record_id from pair"),
  other_id: found("select other_id from pair"),
};

const EMAIL = found(
  `select contact_email from public.supporter_contacts where id = ${the("linked_contact")}`,
);

/** The volunteer's account, with all of their work. */
const ERASED = [
  { addresses: found(`select array[${EMAIL}]`) },
  { record_ids: found(`select array[${the("volunteer")}]`) },
];

const WAITING = `
  delete from private.match_queue;
  insert into private.match_queue (record_id) select record_id from private.suggestions order by record_id limit 200`;

const IMPORTED = rowsOf(`
  select n - 1 as place, first_name || ' ' || last_name as name, 'imported' || n || '@example.com' as email,
    phone, regn_num,
    '{}'::text[] as refused, false as is_deceased, true as agrees
  from bench.residents join private.voters using (id)
  where n <= 250`);

const NEW_IMPORT = found(`
  select public.start_people_import('new.csv', 'new', 250, 'new',
    '{"source": "A form", "wording": "Yes", "channels": ["email"]}') ->> 'id'`);

export const PEOPLE: Table = {
  ...each(
    "add_note add_tag get_next_suggestion list_different_people list_links list_tags record_support remove_tag",
  ),
  ...each("export_person get_person get_person_timeline", [{}, { record_id: the("volunteer") }]),
  search_people: [
    "johnson",
    "jo",
    "mary johnson ames",
    "100 main",
    "515",
    "example.com",
    "nobodyy",
  ].map((search) => ({ search })),
  get_standings: { record_ids: listOf("select id from bench.residents where n <= 200") },
  correct_note: { $first: NOTED, seen: "A note" },
  delete_note: { $first: NOTED },
  record_opt_outs: {
    ways: found(
      `select jsonb_build_array(jsonb_build_object('address', ${EMAIL}, 'channel', 'email'))`,
    ),
  },
  ...each("erase_person preview_erasure", ERASED),

  ...each("decide_pair link_records", SUGGESTED),
  reopen_pair: {
    ...SUGGESTED,
    $first: `${SUGGESTED.$first}; select public.decide_pair(record_id, other_id, false) from pair`,
  },
  unlink_records: { record_ids: found(`select array[${the("linked_contact")}]`), $answer: /./ },

  claim_records_to_match: { $first: WAITING, batch_size: 200, $answer: /tickets/ },
  find_voters_to_match: {
    probes: rowsOf(`
      select
        array[lower(first_name)] as firsts, array[lower(last_name)] as lasts, house_number as house,
        left(street, 3) as street,
        left(street, 3) as street_name, upper(city) as town, zip_code, phone, '{}'::uuid[] as named
      from bench.residents join private.voters using (id, door_id) join private.doors as door on door.id = door_id
      where n <= 100`),
    $answer: /last_name/,
  },
  file_records_to_match: {
    filings: rowsOf(`
      select id as record_id, array['email ' || contact_email, 'phone ' || contact_phone_number,
        concat('owner ', supporter_id)] as keys
      from public.supporter_contacts limit 200`),
  },
  get_formal_names: { words: listOf("select distinct lower(first_name) from private.voters") },
  record_matches: {
    $first: `${WAITING}; select public.claim_records_to_match(200)`,
    tickets: listOf("select id from private.match_queue"),
    verdicts: rowsOf(`
      select record_id, jsonb_build_array(
        jsonb_build_object('other_id', other_id, 'how', 'same_home', 'score', 9, 'evidence', evidence)
      ) as links
      from private.match_queue join private.suggestions using (record_id)`),
  },
  follow_linked_contacts: {
    $first: `
      delete from private.contacts_to_follow;
      insert into private.contacts_to_follow (contact_id) select contact_id from private.contact_homes limit 500`,
  },

  get_people_imports: {},
  start_people_import: { file_name: "new.csv", fingerprint: "new" },
  preview_people_import: { rows: IMPORTED },
  import_people: { import_id: NEW_IMPORT, rows: IMPORTED },
  take_back_people_import: { import_id: found("select md5('people import')::uuid") },
};
