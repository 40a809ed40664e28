import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { booleanPointInPolygon } from "@turf/boolean-point-in-polygon";
import { newAccount } from "./support/account.ts";
import {
  button,
  capture,
  contactRows,
  field,
  fill,
  goTo,
  heading,
  openThisPhone,
  signIn,
  storedCount,
  submitLogin,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { ON_DISK, OWN_SERVER, test as shared } from "./support/fixtures.ts";
import { isNear, mapCanvas, mapColour, photographMap, shareOf } from "./support/map.ts";
import { Server } from "./support/server.ts";
import { Signal } from "./support/signal.ts";

const test = shared.extend(OWN_SERVER);
const data = process.env.PORCHLIGHT_TEST_DATA;
const desk = { viewport: { width: 1280, height: 900 } };
const MARGIN = 28;

let server: Server;

test.skip(!data, "PORCHLIGHT_TEST_DATA does not name the folder with the real precincts");
test.beforeAll(async () => {
  test.setTimeout(180_000);
  server = await Server.quickest({ PORCHLIGHT_GEO_DIR: join(data, "geo") });
  await server.start();
});
test.afterAll(() => server?.dispose());

function realPrecinct(name) {
  const { features } = JSON.parse(readFileSync(join(data, "geo/precincts.geojson"), "utf8"));
  return features.find(({ properties }) => properties.name === name);
}

/** Of the pixels that are in the shape or are green, the part that are both. */
async function likeness(page, shape) {
  const [{ width, height, at }, green] = [
    await photographMap(page),
    await mapColour(page, "active"),
  ];
  const [xs, ys] = [0, 1].map((axis) => shape.geometry.coordinates[0].map((point) => point[axis]));
  const [west, east, south, north] = [xs, ys].flatMap((all) => [
    Math.min(...all),
    Math.max(...all),
  ]);
  const narrowing = Math.cos((north * Math.PI) / 180);
  const scale = Math.min(
    (width - 2 * MARGIN) / ((east - west) * narrowing),
    (height - 2 * MARGIN) / (north - south),
  );

  let [both, either] = [0, 0];
  for (let y = 0; y < height; y += 4) {
    for (let x = 0; x < width; x += 4) {
      const longitude = (west + east) / 2 + (x - width / 2) / scale / narrowing;
      const latitude = (south + north) / 2 - (y - height / 2) / scale;
      const tests = [booleanPointInPolygon([longitude, latitude], shape), isNear(at(x, y), green)];
      both += Number(tests.every(Boolean));
      either += Number(tests.some(Boolean));
    }
  }
  return both / either;
}

test(
  "after a cold start with no server the real precincts are drawn, and one takes a contact",
  ON_DISK,
  async ({ newPhone }) => {
    const account = await newAccount(server);
    const phone = newPhone(desk, server.url);
    await signIn(await phone.open("/auth"), account);
    await server.stop();
    await phone.close();

    const page = await phone.open("/dashboard/district");
    await expect(page.getByText("487 precincts")).toBeVisible();
    await expect(page.getByText("Source: The New York Times / The Upshot, Nov 2020")).toBeVisible();
    await expect.poll(() => shareOf(page, "inactive")).toBeGreaterThan(0.15);

    // The demo's one active precinct. Streets and labels cover the rest of it.
    await field(page, "Precinct, town, county or ZIP").fill("ames 1-1");
    await button(page, "Show AMES 1-1, Story County on the map").click();
    await button(page, "Close").click();
    await expect.poll(() => likeness(page, realPrecinct("AMES 1-1"))).toBeGreaterThan(0.75);
    expect(await likeness(page, realPrecinct("AMES 1-2"))).toBeLessThan(0.7);
    for (const drawn of ["street", "highway", "selected"]) {
      await expect.poll(() => shareOf(page, drawn, 25), drawn).toBeGreaterThan(0.0002);
    }

    await mapCanvas(page).hover();
    await expect(page.getByRole("tooltip")).toHaveText("AMES 1-1, Story County");
    await mapCanvas(page).click();
    await expect(page.getByRole("region", { name: "Chosen precinct" })).toContainText(
      "Story County",
    );
    await page.getByRole("link", { name: "Go to Precinct Page" }).click();
    // The card on the map that is being left has a heading of the same name.
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("AMES 1-1");
    await expect.poll(() => shareOf(page, "active")).toBeGreaterThan(0.1);

    await button(page, "Add Event Contacts").click();
    await fill(page.getByRole("dialog"), { Name: "Pat Lee", Phone: "712-555-0134" });
    await button(page, "Save 1 contact").click();
    await expect(contactRows(page)).toHaveText([/Pat Lee.*On this phone/]);
    const precinct_id = page.url().split("/").at(-1);
    await phone.close();

    await server.start();
    await expect(syncStatus(await phone.open("/capture"))).toContainText("All sent");
    await expect.poll(account.contacts).toMatchObject([{ contact_name: "Pat Lee", precinct_id }]);
  },
);

const fairgoers = Array.from({ length: 50 }, (_, index) => {
  const number = String(index).padStart(2, "0");
  return {
    Name: `Fairgoer ${number}`,
    Email: `fairgoer${number}@example.com`,
    Phone: `712-555-01${number}`,
  };
});

test(
  "fifty people signed up after a cold start with no server each reach it once",
  ON_DISK,
  async ({ newPhone }) => {
    test.setTimeout(300_000);
    const account = await newAccount(server);
    const [precinct] = await server.api("/rest/v1/precincts?county=eq.Clay&order=name&limit=1");
    const phone = newPhone({}, server.url);
    await signIn(await phone.open("/auth"), account);
    await server.stop();
    await phone.close();

    const atTheFair = await phone.open("/capture");
    await expect(field(atTheFair, "Name")).toBeFocused();
    await atTheFair.getByRole("button", { name: "Choose an event" }).click();
    await button(atTheFair, "New event").click();
    await field(atTheFair, "Place").fill("Spencer fairgrounds");
    await field(atTheFair, "County").selectOption("Clay");
    await field(atTheFair, "Precinct").selectOption({ label: precinct.name });
    await button(atTheFair, "Create event").click();
    await expect(atTheFair.getByText("0 at this event")).toBeVisible();
    for (const person of fairgoers) await capture(atTheFair, person);
    await phone.kill();

    await server.start();
    const atHome = await phone.open("/capture");
    await expect(syncStatus(atHome)).toContainText("All sent");
    await expect(atHome.getByText("50 at this event")).toBeVisible();
    expect(await account.contacts()).toMatchObject(
      fairgoers.map(({ Name, Email, Phone }) => ({
        contact_name: Name,
        contact_email: Email,
        contact_phone_number: Phone,
        precinct_id: precinct.id,
        source: "Event: Fair Booth - Spencer fairgrounds",
      })),
    );

    const laptop = await newPhone({}, server.url).open("/dashboard/contacts");
    await signIn(laptop, account);
    await expect(contactRows(laptop)).toHaveText(
      fairgoers.toReversed().map(({ Name }) => new RegExp(`^${Name}.*Synced`)),
    );
  },
);

test("GPS suggests a precinct with no signal, and offers the one across the line", async ({
  newPhone,
}) => {
  const downtown = { longitude: -93.613, latitude: 42.0262, accuracy: 400 };
  const phone = newPhone({ geolocation: downtown, permissions: ["geolocation"] }, server.url);
  const page = await phone.open("/capture");
  await signIn(page, await newAccount(server));
  await page.context().setOffline(true);

  await page.getByRole("button", { name: "Choose an event" }).click();
  await button(page, "New event").click();
  await button(page, "Use my location").click();
  const chosen = field(page, "Precinct").locator(":checked");
  await expect(chosen).toHaveText("AMES 1-4");
  await button(page, "AMES 1-3, Story County").click();
  await expect(chosen).toHaveText("AMES 1-3");
  await button(page, "Cancel").click();

  await goTo(page, "Map");
  await button(page, "Where am I?").click();
  await expect(heading(page, "AMES 1-4")).toBeVisible();
  await page.context().setGeolocation({ longitude: -91.5, latitude: 41.6 });
  await button(page, "Where am I?").click();
  await expect(page.getByText("You seem to be outside the district")).toBeVisible();
});

test(
  "a download that is cut off shows its progress, and goes on from there",
  ON_DISK,
  async ({ newPhone }) => {
    const signal = await new Signal(server.url).open();
    try {
      const phone = newPhone({}, signal.url);
      const first = await phone.open("/sync");
      signal.mapBytesAllowed = 1_500_000;
      await submitLogin(first, await newAccount(server));
      await expect(
        first.getByText(/Downloading the map for use offline: 1\.5 MB of/),
      ).toBeVisible();
      expect(await storedCount(first, "whole")).toBe(0);
      await phone.kill();

      const [{ tiles, boundaries }] = await server.api("/rest/v1/maps");
      signal.mapBytesAllowed = tiles.bytes + boundaries.bytes - 1_400_000;
      await expect(
        (await phone.open("/sync")).getByText("The map works with no signal"),
      ).toBeVisible();
    } finally {
      signal.close();
    }
  },
);

test("a half-typed sheet and an old link follow a sample area to its town's real precinct", async ({
  newPhone,
}) => {
  // Roads, districts and ZIP codes take most of a load's time, and have no say in this.
  const folder = mkdtempSync(join(tmpdir(), "porchlight-geo-"));
  for (const name of ["precincts.geojson", "counties.geojson", "places.geojson"]) {
    symlinkSync(join(data, "geo", name), join(folder, name));
  }
  const sample = await Server.quickest();
  try {
    await sample.start();
    const [{ id }] = await sample.api("/rest/v1/precincts?name=eq.Ames (sample)");
    const page = await newPhone({}, sample.url).open(`/precinct/${id}`);
    await signIn(page, await newAccount(sample));
    await button(page, "Add Event Contacts").click();
    await fill(page.getByRole("dialog"), { Name: "Half Typed" });

    await sample.run("geo", "load", folder);
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^AMES \d/);
    await button(page, "Add Event Contacts").click();
    await expect(field(page, "Name")).toHaveValue("Half Typed");
  } finally {
    await sample.dispose();
    rmSync(folder, { recursive: true });
  }
});

test(
  "new boundaries replace the map on the phone, and their base map can be kept too",
  ON_DISK,
  async ({ newPhone }) => {
    const folder = mkdtempSync(join(tmpdir(), "porchlight-geo-"));
    const ring = [
      [-93.8, 41.6],
      [-93.7, 41.6],
      [-93.75, 41.7],
      [-93.8, 41.6],
    ];
    const features = [
      {
        type: "Feature",
        properties: { PCTID_TXT: "new-1", PctNameOfficial: "Triangle", CoName: "Story" },
        geometry: { type: "Polygon", coordinates: [ring] },
      },
    ];
    writeFileSync(
      join(folder, "precincts.geojson"),
      JSON.stringify({ type: "FeatureCollection", features }),
    );
    symlinkSync(
      join(data, "geo-extra/protomaps-central-iowa-z0-12.pmtiles"),
      join(folder, "basemap.pmtiles"),
    );

    const phone = newPhone(desk, server.url);
    const page = await phone.open("/capture");
    await signIn(page, await newAccount(server));
    await server.run("geo", "load", folder).finally(() => rmSync(folder, { recursive: true }));
    await syncNow(page);
    await expect(page.getByText("0.1 MB stored")).toBeVisible();
    await expect.poll(() => storedCount(page, "chunks")).toBeLessThan(4);

    await goTo(page, "Map");
    await expect(page.getByText("© OpenStreetMap contributors")).toBeVisible();
    await expect(mapCanvas(page)).toBeVisible();
    await expect.poll(() => shareOf(page, "outside", 2)).toBeLessThan(0.05);

    await openThisPhone(page);
    await page.getByLabel("Keep the street map too").click();
    await expect(page.getByText(/^3\.\d MB stored/)).toBeVisible();
    await expect(page.getByText("The map works with no signal")).toBeVisible();
    await server.stop();
    await phone.close();

    const offline = await phone.open("/dashboard/district");
    await expect.poll(() => shareOf(offline, "outside", 2)).toBeLessThan(0.05);
    await mapCanvas(offline).click();
    await expect(heading(offline, "Triangle")).toBeVisible();
  },
);
