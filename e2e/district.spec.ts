import { expect } from "@playwright/test";
import {
  button,
  capture,
  field,
  goTo,
  heading,
  openThisPhone,
  signInAndSync,
  storedCount,
  submitLogin,
  syncStatus,
} from "./support/actions.ts";
import { NEVER_RELOADS_OFFLINE, test, UNCACHED } from "./support/fixtures.ts";
import { mapCanvas, shareOf } from "./support/map.ts";

const precinctRows = (page) => page.getByRole("list", { name: "Precincts" }).getByRole("link");

test("with no geography given the map shows labelled samples, and loads only when shown", async ({
  app,
}) => {
  const hasMapCode = () =>
    app.evaluate(() =>
      performance.getEntriesByType("resource").some(({ name }) => /map-canvas/.test(name)),
    );
  expect(await hasMapCode()).toBe(false);

  await goTo(app, "Map");
  await expect(
    app.getByText(/Sample areas, not real precincts.*porchlight geo load/),
  ).toBeVisible();
  await expect.poll(() => shareOf(app, "inactive")).toBeGreaterThan(0.05);
  await expect.poll(() => shareOf(app, "developing")).toBeGreaterThan(0.002);
  expect(await hasMapCode()).toBe(true);
});

test(
  "without WebGL or GPS, the list finds a precinct by keyboard",
  NEVER_RELOADS_OFFLINE,
  async ({ app }) => {
    await app.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await app.goto("/dashboard/district");
    await expect(app.getByText("This browser cannot draw the map.")).toBeVisible();
    await button(app, "Where am I?").click();
    await expect(app.getByText("This site is not allowed to use your location.")).toBeVisible();

    await field(app, "Precinct, town, county or ZIP").fill("nowhere at all");
    await expect(heading(app, "No precincts found.")).toBeVisible();
    await field(app, "Precinct, town, county or ZIP").fill("primghar obrien");
    await expect(precinctRows(app)).toHaveText([/Primghar.*O'Brien County/]);
    await precinctRows(app).press("Enter");
    await expect(heading(app, "Primghar (sample)")).toBeVisible();
    await app.getByRole("link", { name: "Back" }).click();
    await expect(app).toHaveURL("/dashboard/district");
    await expect(field(app, "Precinct, town, county or ZIP")).toHaveValue("primghar obrien");

    await field(app, "Precinct, town, county or ZIP").fill("51031");
    await precinctRows(app).filter({ hasText: "Le Mars" }).click();
    await expect(heading(app, "Le Mars (sample)")).toBeVisible();
    await app.goBack();
    await expect(precinctRows(app)).toHaveText([/Le Mars/]);
  },
);

test("a freed map needs signal, and comes back when it is asked for", async ({ app, signal }) => {
  await openThisPhone(app);
  await button(app, "Free up space").click();
  await expect(app.getByText("Nothing stored")).toBeVisible();

  signal.become("captive-portal");
  await goTo(app, "Map");
  await expect(
    app.getByText("The map is not on this phone, and could not be fetched."),
  ).toBeVisible();
  await expect(precinctRows(app).first()).toBeVisible();

  signal.become("good");
  await button(app, "Try again").click();
  await expect.poll(() => shareOf(app, "inactive")).toBeGreaterThan(0.05);
  expect(await storedCount(app, "chunks")).toBe(0);

  await app.getByRole("link", { name: "Change" }).click();
  await app.getByRole("button", { name: "Download the map" }).click();
  await expect(app.getByText("The map works with no signal.")).toBeVisible();
});

test("a full phone gives up the map to save a contact", async ({ app, account }) => {
  // The disk has room again only once the map's chunks have gone.
  await app.evaluate(() => {
    const { add, clear } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
    IDBObjectStore.prototype.clear = function () {
      if (this.name === "chunks") IDBObjectStore.prototype.add = add;
      return clear.call(this);
    };
  });
  await capture(app, { Name: "Pat Lee", Email: "pat@example.com" });
  await expect.poll(account.contacts).toHaveLength(1);
  await openThisPhone(app);
  await expect(app.getByText("so the map gave way to your contacts")).toBeVisible();
  expect(await storedCount(app, "chunks")).toBe(0);
});

test("before any sync has got through, a precinct says so and can try again", async ({
  newPhone,
  signal,
  account,
  precinct,
}) => {
  const page = await newPhone(UNCACHED).open(precinct.path);
  signal.garble = (body) => body.replace('"tables"', '"spoiled"');
  await submitLogin(page, account);
  await expect(heading(page, "Failed to load precinct details. Please try again.")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByText("Failed to load precinct information").first()).toBeVisible();

  signal.garble = (body) => body;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(heading(page, precinct.name)).toBeVisible();
});

test("a precinct opens by either id, through a sign-in too, and an unknown one says so", async ({
  newPhone,
  account,
  precinct,
}) => {
  const page = await newPhone(UNCACHED).open(`/precinct/${encodeURIComponent(precinct.pctid_txt)}`);
  await signInAndSync(page, account);
  await expect(heading(page, precinct.name)).toBeVisible();
  await page.goto(`/precinct/${encodeURIComponent(precinct.pctid_txt).replace("%2F", "/")}`);
  await expect(heading(page, precinct.name)).toBeVisible();

  await page.goto("/precinct/nowhere");
  await expect(
    page.getByText("Precinct not found or you don't have permission to view it."),
  ).toBeVisible();
  await expect(mapCanvas(page)).toBeHidden();
});

test("/precincts leads a visitor to sign in, and then to the dashboard", async ({
  newPhone,
  account,
}) => {
  const page = await newPhone(UNCACHED).open("/precincts");
  await expect(page).toHaveURL(/\/auth\?from=/);
  await submitLogin(page, account);
  await expect(page.getByText("Precinct Tools in Dashboard!", { exact: true })).toBeVisible();
  await expect(page).toHaveURL("/dashboard/contacts");
  await expect(syncStatus(page)).toBeVisible();
});
