import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { bandsOf, resultsByCounty } from "#domain/figures/results.ts";
import { DAY, lastMidnights, localDay } from "#domain/formats/dates.ts";
import { everyPrecinct } from "#widgets/figures/calls.ts";
import { openCampaign } from "../support/campaign.ts";
import { applicationInput, newStaffMember, newSupporter } from "../support/people.ts";
import { seedCampaign } from "../support/seeded-campaign.ts";

let staff;

beforeAll(async () => {
  staff = await newStaffMember(await openCampaign());
});

afterAll(() => staff.campaign.close());

const ask = async (name, args = {}) => (await staff.api.rpc(name, args).throwOnError()).data;

test("an empty campaign has noughts and empty lists, and divides by nothing", async () => {
  expect(await ask("get_precinct_organizing_summary")).toMatchObject([
    { total_precincts: 0, precinct_coverage: 0, total_contacts: 0, conversion_rate: 0 },
  ]);
  for (const list of [
    "get_precinct_organizing_stats",
    "get_top_activists_performance",
    "get_top_precincts_performance",
    "get_event_results",
    "get_bulk_sends",
  ]) {
    expect(await ask(list)).toEqual([]);
  }
  expect(bandsOf([0, 0])).toEqual([{ least: 0, most: 0 }]);
});

// Each expected figure is counted here from the plain rows, by the specification's words.
describe("a campaign of 1,500 contacts", () => {
  let world;
  let counted;

  beforeAll(async () => {
    world = await seedCampaign(staff.campaign, 1500);
    counted = world.contacts.filter(
      (contact) => !contact.archived_at && !world.repeats.has(contact.id),
    );
  });

  const having = (contacts, status) =>
    contacts.filter((contact) => contact.status === status).length;
  const within = ({ id }) => counted.filter((contact) => contact.precinct_id === id);
  const isWithin = (days) => (row) => Date.now() - Date.parse(row.created_at) < days * DAY;
  const share = (part, whole) => (whole ? Math.round((100 * part) / whole) : 0);
  const topFive = (rows, figure, id) =>
    rows.sort((a, b) => b[figure] - a[figure] || (a[id] < b[id] ? -1 : 1)).slice(0, 5);

  const results = (contacts) => ({
    total_contacts: contacts.length,
    invites_sent: contacts.length - having(contacts, "imported"),
    conversions: having(contacts, "joined"),
  });

  function statsOf(precinct) {
    const contacts = within(precinct);
    const activists = new Set([
      ...world.people
        .filter((one) => one.isActive && one.precinct_id === precinct.id)
        .map(({ id }) => id),
      ...world.captains.filter((one) => one.precinct_id === precinct.id).map((one) => one.user_id),
    ]).size;
    const isDeveloping = activists >= 1 || contacts.length >= 5;
    const managers = world.captains
      .filter((one) => one.precinct_id === precinct.id || one.county === precinct.county)
      .map(({ user_id }) => world.people.find(({ id }) => id === user_id).name);
    const times = contacts.flatMap((one) => [one.created_at, one.invited_at ?? one.created_at]);
    return {
      precinct_id: precinct.id,
      pctid_txt: precinct.pctid_txt,
      precinct_name: precinct.name,
      county_name: precinct.county,
      activity_status:
        activists >= 3 && contacts.length >= 10
          ? "active"
          : isDeveloping
            ? "developing"
            : "inactive",
      total_activists: activists,
      ...results(contacts),
      pending_invites: having(contacts, "invited"),
      conversion_rate: share(having(contacts, "joined"), contacts.length),
      last_activity: times.sort().at(-1) ?? null,
      precinct_manager: managers.sort().join(", ") || null,
      captains: managers.map(() => ({ id: expect.any(String), name: expect.toBeOneOf(managers) })),
    };
  }

  const activePrecincts = () =>
    world.precincts.map(statsOf).filter((one) => one.activity_status === "active").length;

  test("has each precinct's statistics, in all three states", async () => {
    const expected = world.precincts.map(statsOf);
    const shown = (await ask("get_precinct_organizing_stats")).map((row) => ({
      ...row,
      last_activity: row.last_activity && new Date(row.last_activity).toISOString(),
    }));
    expect(new Set(shown)).toEqual(new Set(expected));
    expect(new Set(expected.map((one) => one.activity_status)).size).toBe(3);
  });

  test("has the Overview's counts and the Analytics' metrics", async () => {
    expect(counted.length).toBeGreaterThan(1000);
    expect(await ask("get_precinct_organizing_summary")).toEqual([
      {
        active_activists: 1 + world.people.filter((one) => one.isActive).length,
        staff_members: 1,
        recent_signups: 1 + world.people.filter(isWithin(7)).length,
        total_precincts: 60,
        active_precincts: activePrecincts(),
        precinct_coverage: share(activePrecincts(), 60),
        ...results(counted),
        pending_invites: having(counted, "invited"),
        conversion_rate: share(having(counted, "joined"), counted.length),
      },
    ]);
    expect(await ask("get_active_precincts_count")).toBe(activePrecincts());
    expect((await ask("get_precinct_performance_metrics")).map(Object.values)).toEqual([
      ["active_precincts", activePrecincts()],
      ["total_contacts", counted.length],
      ["pending_invites", having(counted, "invited")],
      ["successful_conversions", having(counted, "joined")],
    ]);
  });

  test("has its top five activists and precincts", async () => {
    const activists = world.people
      .filter((one) => one.isActive)
      .map(({ id, name, hasPhoto }) => {
        const own = world.contacts.filter((one) => one.supporter_id === id && !one.archived_at);
        const points = 10 * own.length + 40 * having(own, "joined") + (hasPhoto ? 50 : 0);
        return { user_id: id, name, contacts_added: own.length, points };
      });
    expect(await ask("get_top_activists_performance")).toEqual(
      topFive(activists, "points", "user_id"),
    );

    const precincts = world.precincts.map((precinct) => {
      const contacts = within(precinct);
      const lately = contacts.filter(isWithin(30)).length;
      return {
        precinct_id: precinct.id,
        name: precinct.name,
        county: precinct.county,
        total_activity: Object.values(results(contacts)).reduce((sum, count) => sum + count),
        growth_rate: share(lately, contacts.length - lately),
        added_lately: lately,
        there_before: contacts.length - lately,
      };
    });
    expect(await ask("get_top_precincts_performance")).toEqual(
      topFive(precincts, "total_activity", "precinct_id"),
    );
  });

  test("has each day's sign-ups, by the viewer's own days", async () => {
    const day_starts = lastMidnights(30, Date.now());
    const dayOf = (time) => localDay(Date.parse(time));
    const on = (start, rows) => rows.filter((row) => dayOf(row.created_at) === dayOf(start)).length;
    const own = await staff.api.from("profiles").select("created_at").eq("user_id", staff.id);
    const shown = await ask("get_signups_by_day", { day_starts });
    expect(shown.map(({ members, contacts }) => [members, contacts])).toEqual(
      day_starts.map((start) => [on(start, [...world.people, ...own.data]), on(start, counted)]),
    );
  });

  test("has results by county, with those in no precinct last", async () => {
    const [whole] = await ask("get_precinct_organizing_summary");
    const countyOf = (contact) =>
      world.precincts.find(({ id }) => id === contact.precinct_id)?.county ?? null;
    expect(resultsByCounty(await ask("get_precinct_organizing_stats"), whole)).toEqual(
      ["Clay", "O'Brien", "Story", null].map((county) => ({
        county,
        ...results(counted.filter((contact) => countyOf(contact) === county)),
      })),
    );
  });

  test("has results by event, which can be combined and separated", async () => {
    const [first, second, third, ...others] = world.events;
    const of = (...events) => ({
      event_id: events[0].id,
      combined: events.length - 1,
      ...results(counted.filter((one) => events.some(({ id }) => id === one.event_id))),
    });
    const apart = world.events.map((event) => of(event)).reverse();
    expect(await ask("get_event_results")).toMatchObject(apart);

    const combine = (kept, other) =>
      staff.api.rpc("combine_events", { kept_event_id: kept.id, other_event_id: other.id });
    await combine(second, third).throwOnError();
    await combine(first, second).throwOnError();
    for (const pair of [
      [second, first],
      [first, first],
    ]) {
      expect((await combine(...pair)).error?.code).toBe("PT409");
    }
    expect(await ask("get_event_results")).toMatchObject([
      ...others.map((event) => of(event)).reverse(),
      { ...of(first, second, third), starts_on: first.starts_on, ends_on: third.ends_on },
    ]);

    await ask("separate_events", { kept_event_id: first.id });
    expect(await ask("get_event_results")).toMatchObject(apart);
  });

  test("lists the contacts of its precincts whole, a page at a time", async () => {
    const target_precinct_ids = world.precincts.map(({ id }) => id);
    const page = async (first) =>
      (
        await staff.api
          .rpc("get_contacts_by_precinct", { target_precinct_ids })
          .range(first, first + 999)
      ).data;
    const listed = [...(await page(0)), ...(await page(1000))].map((row) => row.contact_id);
    expect(listed.sort()).toEqual(counted.flatMap((one) => (one.precinct_id ? one.id : [])).sort());
  });

  test("says what is waiting for staff", async () => {
    const supporter = await newSupporter(staff.campaign);
    await supporter.attempt("captain.apply", applicationInput(world.precincts[0].id));
    const inquiry = { name: "Pat", email: "pat@example.com", subject: "Farms", message: "A word?" };
    await supporter.api.from("media_contacts").insert([inquiry, inquiry]).throwOnError();
    await staff.campaign.query(
      "update public.supporter_contacts set placement = 'po_box' where contact_name like 'Guest 1_'",
    );
    const { id } = counted.at(-1);
    await staff.campaign.query(
      "update public.supporter_contacts set supporter_id = null where id = $1",
      [id],
    );
    const unplaced = world.contacts.slice(10, 20).filter((one) => !one.archived_at).length;
    expect(await ask("get_waiting_for_staff")).toMatchObject([
      {
        press_inquiries: 2,
        inquiries: 2,
        applications: 1,
        unplaced_contacts: unplaced,
        held_contacts: 1,
        held_visits: 0,
        waiting_work: 0,
      },
    ]);
  });

  test("lists more than 1,000 precincts whole", async () => {
    await staff.campaign.query(`
      insert into public.precincts (pctid_txt, name, county)
      select 'more' || n, 'Ward 1', 'Ida' from generate_series(1, 1000) as n`);
    const { data } = await everyPrecinct(staff.api);
    expect(new Set(data.map((row) => row.precinct_id)).size).toBe(1060);
  });
});

test("a legend gives nought a band of its own, and shares the rest out in quarters", () => {
  const edges = (values) => bandsOf(values).map(({ least, most }) => [least, most].join("-"));
  expect(edges([0, 1, 2, 3, 4, 5, 6, 7, 900])).toEqual(["0-0", "1-2", "3-4", "5-6", "7-900"]);
  expect(edges([3, 3, 3])).toEqual(["0-0", "1-3"]);
});
