import { expect, type Page } from "@playwright/test";
import {
  button,
  cachedPaths,
  capture,
  field,
  fill,
  follow,
  goTo,
  heading,
  signInAndSync,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { mapCanvas } from "./support/map.ts";
import { NOT_FOUND, nextVersion } from "./support/next-version.ts";

const PIN = "4071";

const offer = (page: Page) => page.getByText("A new version is ready.");
const isNextVersion = (page: Page) => page.evaluate(() => "isNextVersion" in window);

/** As if the app had been in a pocket for an hour. */
async function comeBackLater(page: Page): Promise<void> {
  await page.evaluate(() => {
    const now = Date.now;
    Date.now = () => now() + 3_600_000;
    dispatchEvent(new Event("visibilitychange"));
    Date.now = now;
  });
}

async function reloadBy(page: Page, name: string): Promise<void> {
  await Promise.all([page.waitForEvent("load"), button(page, name).click()]);
}

test("a deploy under queued work, open forms and a second tab loses and reloads nothing", async ({
  app,
  phone,
  signal,
  account,
}) => {
  const site = nextVersion();
  const apiIsDown = ({ url }) => (url.startsWith("/rest/") ? NOT_FOUND : undefined);
  const other = await phone.open("/account");
  await field(other, "First name").fill("Unsaved");
  signal.intercept = apiIsDown;
  await capture(app, { Name: "Queued Before", Phone: "712-555-0101" });
  await field(app, "Name").fill("Half Typed");

  await test.step("it is offered on a return to the app, and waits", async () => {
    signal.intercept = (request) => apiIsDown(request) ?? site(request);
    await comeBackLater(app);
    for (const page of [app, other]) await expect(offer(page)).toBeVisible();
    expect(await isNextVersion(app)).toBe(false);
  });

  await test.step("Update keeps the form and the queue, through a Dexie upgrade", async () => {
    await reloadBy(app, "Update");
    await expect(field(app, "Name")).toHaveValue("Half Typed");
    await expect(syncStatus(app)).toContainText("1 waiting");
    expect(await isNextVersion(app)).toBe(true);
    const databases = await app.evaluate(() => indexedDB.databases());
    expect(databases).toContainEqual({ name: `porchlight-${account.id}`, version: 990 });
    await expect(offer(app)).toBeHidden();
  });

  await test.step("the other tab is left alone, and asks before it loses typing", async () => {
    await button(other, "Update").click();
    await button(other, "Keep working").click();
    await expect(field(other, "First name")).toHaveValue("Unsaved");
  });

  await test.step("its old screens still load, and it still saves", async () => {
    // Or the browser's own cache could stand in for the worker's.
    await (await other.context().newCDPSession(other)).send("Network.clearBrowserCache");
    await follow(other, "/terms");
    await expect(other.getByRole("heading", { level: 1 })).toContainText("Terms");
    await follow(other, "/dashboard/district");
    await expect(mapCanvas(other)).toBeVisible();
    await goTo(other, "Add person");
    await capture(other, { Name: "Queued After", Phone: "712-555-0102" });
    await expect(syncStatus(app)).toContainText("2 waiting");
    expect(await isNextVersion(other)).toBe(false);
  });

  await test.step("the new version sends what the old one queued", async () => {
    signal.intercept = site;
    await syncNow(app);
    await expect(syncStatus(other)).toContainText("All sent");
    const names = (await account.contacts()).map(({ contact_name }) => contact_name);
    expect(names).toEqual(["Queued After", "Queued Before"]);
  });

  await test.step("the old files go with the last old page", async () => {
    await reloadBy(other, "Update");
    const [precache] = await app.evaluate(() => caches.keys());
    const scripts = async () =>
      [...(await cachedPaths(app, precache)), ...(await cachedPaths(app, "map-code"))]
        .filter((path) => path.endsWith(".js"))
        .map((path) => site({ url: path, headers: {} }).status);
    await expect.poll(async () => new Set(await scripts())).toEqual(new Set([200]));
  });
});

test("Update goes through though the page's requests wake the old worker", async ({
  app,
  signal,
}) => {
  signal.intercept = nextVersion();
  await comeBackLater(app);
  await expect(offer(app)).toBeVisible();
  await app.evaluate(() =>
    addEventListener("click", () => {
      const requests = setInterval(() => fetch("/app.html"), 2);
      setTimeout(() => clearInterval(requests), 1500);
    }),
  );

  await reloadBy(app, "Update");
  expect(await isNextVersion(app)).toBe(true);
});

test("a booth that no worker had cached carries on after a deploy, and says what is missing", async ({
  phone,
  signal,
  account,
}) => {
  signal.intercept = ({ url }) => (url === "/sw.js" ? NOT_FOUND : undefined);
  const page = await phone.open("/capture");
  await signInAndSync(page, account);
  await field(page, "Name").fill("Half Typed");

  await button(page, "Booth").click();
  await page.getByRole("dialog").getByRole("button", { name: "Choose an event" }).click();
  await button(page, "New event").click();
  await field(page, "Place").fill("Spencer fair");
  await button(page, "Create event").click();
  await page.getByRole("button", { name: /^Lend/ }).click();
  await fill(page, { PIN, "PIN again": PIN });
  await button(page, "Lock and lend").click();
  await field(page, "Your name").fill("Dee Ray");

  signal.intercept = nextVersion();
  await page.evaluate(() => navigator.serviceWorker.register("/sw.js").then(() => undefined));
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await expect(field(page, "Your name")).toHaveValue("Dee Ray");
  await expect(offer(page)).toBeHidden();

  await button(page, "Exit").click();
  await field(page, "PIN").fill(PIN);
  await button(page, "Unlock").click();
  await expect(offer(page)).toBeVisible();
  await follow(page, "/turf/anywhere");
  await expect(heading(page, "This could not be loaded")).toBeVisible();
  await goTo(page, "Add person");
  expect(await isNextVersion(page)).toBe(false);

  await reloadBy(page, "Update");
  await expect(field(page, "Name")).toHaveValue("Half Typed");
  expect(await isNextVersion(page)).toBe(true);
});
