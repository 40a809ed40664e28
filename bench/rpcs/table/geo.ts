import { found, NEW_ID, rowsOf, type Table } from "../line.ts";

const RINGS = "select kind, code, precedence, ring::text from private.rings";

const UNPLACED_DOORS = `
  update private.doors set (longitude, latitude, located_by) = (null, null, null)
  where id in (select door_id from bench.residents where n <= 1000)`;

const UNPLACED_CONTACTS = `
  update private.contact_homes set due_at = now()
  where contact_id in (select contact_id from private.contact_homes limit 200)`;

const AMES = { longitude: -93.62, latitude: 42.03 };
const AT_AMES = `${AMES.longitude} as longitude, ${AMES.latitude} as latitude`;

export const GEO: Table = {
  locate_precinct: { lon: AMES.longitude, lat: AMES.latitude, $answer: /Story/ },
  recall_geocode: { address_hash: "hash" },
  keep_geocode: { address_hash: "hash", answer: AMES, days: 30 },

  claim_doors_to_place: { $first: UNPLACED_DOORS, batch_size: 1000, $answer: /./ },
  record_door_positions: {
    $first: UNPLACED_DOORS,
    answers: rowsOf(`select id, ${AT_AMES} from private.doors where longitude is null`),
  },
  claim_contacts_to_place: {
    $first: UNPLACED_CONTACTS,
    has_geocoder: false,
    batch_size: 200,
    $answer: /./,
  },
  record_contact_homes: {
    homes: rowsOf(`select ticket, ${AT_AMES} from private.contact_homes limit 200`),
  },

  // As much as cli/geo/ring-batches.ts puts in a request.
  stage_geography: {
    map_id: NEW_ID,
    rings: rowsOf(`
      select * from (select *, sum(length(ring)) over (rows unbounded preceding) as sent
        from (${RINGS}) as rings) as summed
      where sent <= 500000`),
  },
  // The made-up doors are not where their precincts are, so nearly all of them move, as under new boundaries.
  publish_geography: {
    $first: `select public.stage_geography('${NEW_ID}', ${rowsOf(RINGS)})`,
    map: found(`select to_jsonb(maps) || '{"id": "${NEW_ID}"}' from public.maps`),
    precincts: rowsOf("select pctid_txt, name, county from public.precincts"),
    zip_codes: rowsOf(`
      select *, ${rowsOf(`
        select pctid_txt, share from public.zip_code_precincts join public.precincts on id = precinct_id
        where zip_code = zip.zip_code order by share desc`)} as precincts
      from public.zip_codes as zip`),
    ring_count: found(`select count(*) from private.rings where map_id = '${NEW_ID}'`),
  },
};
