import fc from "fast-check";
import { DAY } from "#domain/formats/dates.ts";

const PRECINCTS = 60;
const PEOPLE = 50;
const EVENTS = 5;

const uuid = () => crypto.randomUUID();

/** Half days, so that nothing stands on the edge of a window while the test runs. */
const ago = (days: number, now: number) => new Date(now - (days + 0.5) * DAY).toISOString();

/** Low numbers are likelier, so that some precincts are busy and some empty. */
const skewed = (count: number) =>
  fc
    .tuple(fc.nat(count - 1), fc.nat(count - 1))
    .map(([one, other]) => Math.floor((one * other) / count));

const oneIn = (odds: number) => fc.nat(odds - 1).map((roll) => roll === 0);

const draw = (count: number, shape) =>
  fc.sample(fc.record(shape), { seed: 6, numRuns: count, unbiased: true });

/** Fills an empty campaign with made-up rows, and gives them as plain objects. */
export async function seedCampaign(campaign, contactCount: number) {
  const now = Date.now();
  const insert = (table: string, rows) => {
    const columns = Object.keys(rows[0]).join();
    return campaign.query(
      `insert into ${table} (${columns})
      select ${columns} from jsonb_populate_recordset(null::${table}, $1::text::jsonb)`,
      [JSON.stringify(rows)],
    );
  };

  const precincts = Array.from({ length: PRECINCTS }, (_, at) => ({
    id: uuid(),
    pctid_txt: `p${at}`,
    name: `Ward ${at % 20}`,
    county: ["Clay", "O'Brien", "Story"][Math.floor(at / 20)],
  }));
  await insert("public.precincts", precincts);

  const people = draw(PEOPLE, {
    home: skewed(PRECINCTS),
    days: fc.nat(40),
    isInactive: oneIn(8),
  }).map(({ home, days, isInactive }, at) => ({
    id: uuid(),
    name: `Sample ${at}`,
    precinct_id: at % 7 === 0 ? null : precincts[home].id,
    created_at: ago(days, now),
    isActive: at < 3 || !isInactive,
    hasPhoto: at % 5 === 0,
  }));
  for (const { id, name, precinct_id, isActive, hasPhoto } of people) {
    const [first_name, last_name] = name.split(" ");
    const raw_user_meta_data = { first_name, last_name };
    await insert("auth.users", [{ id, email: `${id}@example.com`, raw_user_meta_data }]);
    await campaign.query(
      `update public.profiles set email_verified = true, created_at = '2020-01-01', avatar_url = $2
      where user_id = $1`,
      [id, hasPhoto ? "/photo.jpg" : null],
    );
    await campaign.query(
      "update public.activists set precinct_id = $2, is_active = $3 where user_id = $1",
      [id, precinct_id, isActive],
    );
  }

  const captains = [
    { user_id: people[0].id, precinct_id: precincts[1].id, county: null },
    { user_id: people[1].id, precinct_id: precincts[45].id, county: null },
    { user_id: people[2].id, precinct_id: null, county: "Story" },
  ];
  await insert("public.precinct_captains", captains);

  const events = Array.from({ length: EVENTS }, (_, at) => ({
    id: uuid(),
    event_type: "Rally",
    location: `Hall ${at}`,
    starts_on: `2026-06-0${at + 1}`,
    ends_on: `2026-06-0${at + 1}`,
  }));
  await insert("public.events", events);

  const contacts = [];
  // Each is linked to an older contact who has joined, and who is counted in their place.
  const repeats = new Map();
  const drawn = draw(contactCount, {
    owner: skewed(PEOPLE),
    place: skewed(PRECINCTS),
    event: fc.nat(2 * EVENTS),
    status: fc.constantFrom("imported", "imported", "invited", "joined"),
    days: fc.nat(70),
    isUnplaced: oneIn(10),
    isArchived: oneIn(15),
    isLinked: oneIn(20),
  });
  for (const [at, { owner, place, event, status, days, ...is }] of drawn.entries()) {
    const supporter_id = people[owner].id;
    const id = uuid();
    const canStandFor = (other) =>
      other.status === "joined" &&
      other.supporter_id !== supporter_id &&
      !other.archived_at &&
      other.created_at < ago(days + 1, now) &&
      !repeats.has(other.id);
    const first = is.isLinked && !is.isArchived && contacts.findLast(canStandFor);
    if (first) repeats.set(id, first.id);
    contacts.push({
      id,
      supporter_id,
      is_personal: false,
      precinct_id: is.isUnplaced ? null : precincts[place].id,
      // The last event drew nobody.
      event_id: events.slice(0, -1)[event]?.id ?? null,
      contact_name: `Guest ${at}`,
      contact_email: `guest${at}@example.com`,
      status,
      created_at: ago(days, now),
      invited_at: status === "imported" ? null : ago(Math.floor(days / 2), now),
      archived_at: is.isArchived ? ago(0, now) : null,
    });
  }
  await insert("public.supporter_contacts", contacts);
  for (const pair of repeats) await campaign.query("select private.link($1, $2, 'staff')", pair);

  // Only now: a contact cannot be older than its owner's account.
  for (const { id, created_at } of people) {
    await campaign.query("update public.profiles set created_at = $2 where user_id = $1", [
      id,
      created_at,
    ]);
  }
  return { precincts, people, captains, events, contacts, repeats };
}
