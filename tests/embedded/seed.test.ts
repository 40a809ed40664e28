import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { describeContents, seedIfEmpty } from "#local/seed.ts";
import { openCampaign } from "../support/campaign.ts";
import { scratchFolder } from "../support/folders.ts";
import { newPhone } from "../support/phone.ts";

async function emptyCampaign() {
  const campaign = await openCampaign();
  onTestFinished(campaign.close);
  return { campaign, database: campaign.backend.database };
}

test("each demo account signs in to labelled sample data, which a second start leaves alone", async () => {
  const { campaign, database } = await emptyCampaign();
  await seedIfEmpty(database, { demo: true });
  await seedIfEmpty(database, { demo: true });

  const found = {};
  for (const name of ["supporter", "captain", "staff"]) {
    const credentials = { email: `${name}@example.com`, password: "porchlight-demo" };
    const [{ id }] = await campaign.query("select id from auth.users where email = $1", [
      credentials.email,
    ]);
    const { db, sync } = await newPhone({ id, campaign, credentials });
    await sync();
    found[name] = [(await db.profiles.get(id)).role, await db.supporter_contacts.count()];
    for (const event of await db.events.toArray()) expect(event.location).toContain("(sample)");
  }
  expect(found).toEqual({
    supporter: ["activist", 14],
    captain: ["activist", 32],
    staff: ["staff", 6],
  });
});

test("a bad precinct file changes nothing, and a start without the demo then has only counties", async () => {
  const { campaign, database } = await emptyCampaign();
  const people = () =>
    campaign.query("select id from auth.users union select id from public.events");
  const geoDir = scratchFolder();
  writeFileSync(join(geoDir, "precincts.geojson"), "{");

  await expect(seedIfEmpty(database, { geoDir, demo: true })).rejects.toThrow(/precincts\.geojson/);
  expect(await describeContents(database)).toMatchObject({ precincts: 0 });

  await seedIfEmpty(database, { demo: false });
  await seedIfEmpty(database, { demo: true });
  expect(await people()).toEqual([]);
  expect(await describeContents(database)).toEqual({
    precincts: 36,
    isDemo: false,
    areCountiesStandingIn: true,
  });
});
