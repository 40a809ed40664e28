import { expect, onTestFinished, test } from "vitest";
import { backUp, restoreInPlace } from "../support/backups.ts";
import { openCampaign } from "../support/campaign.ts";
import { skipWithoutPostgres } from "../support/databases.ts";
import { at, box, feature, geoFolder, load, ward } from "../support/geo-folders.ts";
import {
  contactInput,
  eventInput,
  mutation,
  newSupporter,
  serviceClient,
} from "../support/people.ts";
import { newPhone } from "../support/phone.ts";

/** Each precinct is given by its west and east edges. */
function mapOf(edges) {
  return geoFolder({
    "precincts.geojson": Object.entries(edges).map(([id, sides]) => ward(id, box(...sides))),
    "zip-codes.geojson": [feature({ ZIP: "50010" }, box(7, 10))],
  });
}

const BEFORE = {
  split: [0, 10],
  one: [10, 15],
  two: [15, 20],
  led: [20, 30],
  met: [30, 40],
  bare: [40, 50],
};
// The merged precinct takes a sliver of "led", which is not enough to inherit it.
const AFTER = { most: [0, 7], rest: [7, 10], merged: [10, 21] };

async function campaignAtWork(driver) {
  const campaign = await openCampaign(driver);
  onTestFinished(campaign.close);
  await load(campaign, mapOf(BEFORE));
  const { query } = campaign;
  const rows = await query("select pctid_txt, id from public.precincts");
  const ids = Object.fromEntries(rows.map(({ pctid_txt, id }) => [pctid_txt, id]));

  const [captain, supporter] = [await newSupporter(campaign), await newSupporter(campaign)];
  await query("update public.profiles set email_verified = true");
  for (const code of ["split", "one", "two", "led"]) {
    const appoint = "insert into public.precinct_captains (user_id, precinct_id) values ($1, $2)";
    await query(appoint, [captain.id, ids[code]]);
    const changes = { notes: `Keys for ${code}`, priority_level: code === "two" ? "high" : null };
    await captain.push(mutation("precinct.edit", { precinct_id: ids[code], changes }));
  }

  for (const code of ["split", "one", "two"]) {
    const application = { precinct_id: ids[code], motivation: code, experience: "Some" };
    await supporter.api.from("precinct_captain_applications").insert(application).throwOnError();
  }
  await supporter.push(mutation("activist.set_precinct", { precinct_id: ids.two }));
  await supporter.api.from("events").insert(eventAt(ids.one)).throwOnError();
  for (const [code, precinct_id] of Object.entries(ids)) {
    if (code === "bare") continue;
    await supporter.addContact({ contact_name: `Met in ${code}`, precinct_id });
  }
  await supporter.addContact({ contact_name: "By address", address: "1 Main St" });
  const byZip = { contact_name: "By ZIP", contact_email: "pat@example.com", zip_code: "50010" };
  await supporter.api.from("supporter_contacts").insert(byZip).throwOnError();
  await placeContacts(campaign);
  return { campaign, captain, supporter, ids };
}

function eventAt(precinct_id: string) {
  const { phone_today, ...event } = eventInput({ precinct_id });
  return event;
}

/** Answers as the geocoder would, with a home in the smaller part of the precinct that splits. */
async function placeContacts(campaign) {
  const service = await serviceClient(campaign);
  const claim = { has_geocoder: true, batch_size: 10 };
  const { data } = await service.rpc("claim_contacts_to_place", claim).throwOnError();
  const [longitude, latitude] = at(9, 5);
  const homes = data.map(({ ticket, address, zip_code }) =>
    address ? { ticket, longitude, latitude } : { ticket, zip_code },
  );
  await service.rpc("record_contact_homes", { homes }).throwOnError();
}

test.for(["PGlite", "PostgreSQL"])(
  "on %s, everything follows a split, a merge and a loss of ground",
  async (driver, context) => {
    if (driver === "PostgreSQL") skipWithoutPostgres(context);
    const { campaign, captain, supporter, ids } = await campaignAtWork(driver);
    async function placed(table: string, label = "''") {
      const rows = await campaign.query(`
        select trim(${label} || ' ' || coalesce(pctid_txt, 'nowhere')) as line
        from public.${table} left join public.precincts on precincts.id = precinct_id
      `);
      return rows.map(({ line }) => line).sort();
    }
    const contacts = () => placed("supporter_contacts", "contact_name || ':'");
    expect(await contacts()).toEqual(
      expect.arrayContaining(["By address: split", "By ZIP: split"]),
    );

    expect(await load(campaign, mapOf(AFTER))).toEqual({ replaced: 3, kept: 2, removed: 1 });
    const queued = contactInput({ contact_name: "Queued", precinct_id: ids.two });
    await supporter.push(mutation("contact.add", queued));

    expect(await contacts()).toEqual([
      "By ZIP: rest",
      "By address: rest",
      "Met in led: led",
      "Met in met: met",
      "Met in one: merged",
      "Met in split: most",
      "Met in two: merged",
      "Queued: merged",
    ]);
    expect(await placed("precinct_captains")).toEqual(["led", "merged", "most"]);
    expect(await placed("events")).toEqual(["merged"]);
    expect(await placed("activists")).toEqual(["merged", "nowhere"]);
    expect(await placed("precinct_captain_applications", "status")).toEqual([
      "declined merged",
      "pending merged",
      "pending most",
    ]);
    expect(
      await campaign.query(
        "select pctid_txt, priority_level, notes from public.precincts order by 1",
      ),
    ).toEqual([
      { pctid_txt: "led", priority_level: null, notes: "Keys for led" },
      {
        pctid_txt: "merged",
        priority_level: "high",
        notes: "From Ward one: Keys for one\n\nFrom Ward two: Keys for two",
      },
      { pctid_txt: "met", priority_level: null, notes: null },
      { pctid_txt: "most", priority_level: null, notes: "From Ward split: Keys for split" },
      { pctid_txt: "rest", priority_level: null, notes: null },
    ]);

    // A phone that slept through two changes of the map still finds the heir.
    // What an incomplete map left out finds its heir too.
    await load(campaign, mapOf({ all: [0, 20], east: [20, 40] }));
    expect(await contacts()).toEqual(
      expect.arrayContaining(["Met in led: east", "Met in met: east"]),
    );
    const changes = { priority_level: "low" };
    await captain.push(mutation("precinct.edit", { precinct_id: ids.split, changes }));
    const lowest = "select pctid_txt from public.precincts where priority_level = 'low'";
    expect(await campaign.query(lowest)).toEqual([{ pctid_txt: "all" }]);
  },
);

test("a phone gets each precinct's ZIP codes, and gets them again when they change", async () => {
  const campaign = await openCampaign();
  onTestFinished(campaign.close);
  const phone = await newPhone(await newSupporter(campaign));
  async function zipCodesAfterLoading(ZIP: string) {
    const precincts = [ward("in", box(0, 10)), ward("out", box(10, 20))];
    const zipCodes = [feature({ ZIP }, box(2, 8))];
    await load(
      campaign,
      geoFolder({ "precincts.geojson": precincts, "zip-codes.geojson": zipCodes }),
    );
    await phone.sync();
    const rows = await phone.db.precincts.toArray();
    return Object.fromEntries(rows.map(({ pctid_txt, zip_codes }) => [pctid_txt, zip_codes]));
  }
  expect(await zipCodesAfterLoading("50010")).toEqual({ in: ["50010"], out: [] });
  expect(await zipCodesAfterLoading("50014")).toEqual({ in: ["50014"], out: [] });
});

test("a restore undoes a map load, and work done under the new map gets the precincts before it", async () => {
  const { campaign, supporter } = await campaignAtWork();
  const homes = async () =>
    Object.fromEntries(
      (
        await campaign.query(`select contact_name, pctid_txt from public.supporter_contacts
          left join public.precincts on precincts.id = precinct_id`)
      ).map(Object.values),
    );
  const [before, path] = [await homes(), await backUp(campaign)];
  await load(campaign, mapOf(AFTER));
  const [most] = await campaign.query("select id from public.precincts where pctid_txt = 'most'");
  await supporter.addContact({ contact_name: "Met since", precinct_id: most.id });
  await supporter.addContact({ contact_name: "Placed since", address: "2 Main St" });
  await placeContacts(campaign);

  await restoreInPlace(campaign, path);

  expect(await homes()).toEqual({ ...before, "Met since": "split", "Placed since": "split" });
  expect(await campaign.query("select from public.precinct_captains")).toHaveLength(4);
  const codes = await campaign.query("select pctid_txt from public.precincts");
  expect(codes.flatMap(Object.values).sort()).toEqual(Object.keys(BEFORE).sort());
});
