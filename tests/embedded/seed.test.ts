import { expect, onTestFinished, test } from "vitest";
import { fillDatabase } from "../../cli/contents.ts";
import { addCallees } from "../support/calls.ts";
import { openCampaign } from "../support/campaign.ts";
import { geoFolder, load, wardsFolder } from "../support/geo-folders.ts";
import { matchWaiting } from "../support/matching.ts";
import { apiClient } from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

async function emptyCampaign() {
  const campaign = await openCampaign();
  onTestFinished(campaign.close);
  return { campaign, backend: campaign.backend };
}

test("each demo account signs in to labelled sample data, which a second start leaves alone", async () => {
  const { campaign, backend } = await emptyCampaign();
  await fillDatabase(backend, { demo: true });
  await fillDatabase(backend, { demo: true });

  const found = {};
  for (const name of ["supporter", "captain", "organizer", "staff"]) {
    const credentials = { email: `${name}@example.com`, password: "porchlight-demo" };
    const [{ id }] = await campaign.query("select id from auth.users where email = $1", [
      credentials.email,
    ]);
    const { db, sync } = await newPhone({ id, campaign, credentials });
    await sync();
    const own = db.supporter_contacts.filter(({ held_as }) => held_as === "owner");
    found[name] = [(await db.profiles.get(id)).role, await own.count(), await db.turfs.count()];
    for (const { people } of await db.turf_doors.toArray()) expect(people).not.toEqual([]);
    for (const event of await db.events.toArray()) expect(event.location).toContain("(sample)");
  }
  expect(found).toEqual({
    supporter: ["activist", 15, 0],
    captain: ["activist", 32, 1],
    organizer: ["activist", 0, 0],
    staff: ["staff", 7, 1],
  });

  const [list] = await campaign.query(`
    select
      count(distinct precinct_id)::integer as precincts,
      count(distinct county)::integer as counties,
      count(distinct ballot)::integer as standings,
      count(*) filter (where num_nulls(birth_year, sex, registered_on, state_house, votes) > 0)::integer as bare,
      count(*) filter (
        where county = 'Story' and party = 'No Party' and birth_year between 1981 and 2001
          and votes ? '2024-11-05' and not votes ? '2022-11-08'
      )::integer as universe
    from private.voters
    join private.doors as door on door.id = door_id
    join public.precincts as precinct on precinct.id = precinct_id`);
  expect(list).toMatchObject({ precincts: 9, counties: 4, standings: 5, bare: 0 });
  expect(list.universe).toBeGreaterThan(35);
  const usual = "select name from private.named_scripts where id = private.default_script()";
  expect(await campaign.query(usual)).toEqual([{ name: "Door script" }]);

  expect(await campaign.query("select counties from private.organizers")).toEqual([
    { counties: ["Story"] },
  ]);
  const [work] = await campaign.query(`
    select count(distinct private.campaign_day(done_at))::integer as days, max(done_at) <= now() as is_past
    from (select visited_at from private.visits union all select called_at from private.calls) as done (done_at)`);
  expect(work.days).toBeGreaterThan(17);
  expect(work.is_past).toBe(true);
  const [days] = await campaign.query(`
    select private.goals_for(null, null) ->> 'election_day' as goals, public.get_voting_guide() ->> 'election' as guide`);
  expect(days).toEqual({ goals: expect.any(String), guide: null });
  const signIn = (await apiClient(campaign)).auth.signInWithPassword({
    email: "dana@example.com",
    password: "porchlight-demo",
  });
  expect((await signIn).error?.code).toBe("invalid_credentials");

  const organizers = await campaign.query(`
    select count(*)::integer as to_call from private.phone_banks as bank join private.bank_members on bank_id = bank.id
    where counties = array(select county from private.organizer_grants) and standing = 'to_call'`);
  expect(organizers[0].to_call).toBeGreaterThan(5);

  // A real voter with a ballot out is not dealt by the demo's phone bank.
  const { Ada } = (await addCallees(campaign, [["Ada"]])).voters;
  await campaign.query("update private.voters set ballot = 'sent' where id = $1", [Ada.id]);
  await campaign.query("select private.fill_bank(bank) from private.phone_banks as bank");
  const queued = await campaign.query("select record_id from private.bank_members");
  expect(queued.length).toBeGreaterThan(24);
  expect(queued).not.toContainEqual({ record_id: Ada.id });

  await matchWaiting(campaign);
  const stories = await campaign.query(`
    select
      first_name,
      array(select kind from private.records where id = any (members) order by kind) as records,
      (select support || ' ' || source from private.support_of(voter.id)) as support
    from private.voters as voter, private.linked_records(id) as members
    where first_name in ('Bob', 'Karen')
    order by first_name`);
  expect(stories).toEqual([
    { first_name: "Bob", records: ["contact", "voter"], support: "1 door" },
    {
      first_name: "Karen",
      records: ["contact", "petition", "volunteer", "voter"],
      support: "2 friend",
    },
  ]);
  const pairs = await campaign.query(
    `select one.name, other.name as other, evidence
    from private.suggestions
    join private.records as one on one.id = record_id
    join private.records as other on other.id = other_id`,
  );
  expect(pairs.map(({ name }) => name)).toContain("A. Lund");
  expect(pairs.length).toBeLessThan(12);
});

test("a bad folder changes nothing, and a database begun without the demo never gets it", async () => {
  const { campaign, backend } = await emptyCampaign();
  const people = () =>
    campaign.query("select id from auth.users union select id from public.events");
  const geoDir = geoFolder({ "precincts.geojson": "{" });

  await expect(fillDatabase(backend, { geoDir, demo: true })).rejects.toThrow(/precincts\.geojson/);
  expect(await campaign.query("select from public.precincts")).toEqual([]);

  await fillDatabase(backend, { demo: false });
  const contents = await fillDatabase(backend, { demo: true });
  expect(contents).toMatchObject({ map: { is_sample: true }, isDemo: false });
  expect(await people()).toEqual([]);
});

test("a map loaded before the first start is kept, and the demo is seeded on it", async () => {
  const { campaign, backend } = await emptyCampaign();
  await load(campaign, wardsFolder("a", "b"));

  const contents = await fillDatabase(backend, { geoDir: wardsFolder("c"), demo: true });
  expect(contents).toMatchObject({ precincts: 2, isDemo: true, loadSummary: null });
});

test("a folder given at a later start takes the sample's place", async () => {
  const { backend } = await emptyCampaign();
  await fillDatabase(backend, { demo: false });

  const contents = await fillDatabase(backend, { geoDir: wardsFolder("a"), demo: false });
  expect(contents).toMatchObject({ precincts: 1, map: { is_sample: false } });
});
