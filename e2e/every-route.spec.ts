import { expect } from "@playwright/test";
import { DEMO_PASSWORD } from "#operations/demo/accounts.ts";
import { follow, signIn } from "./support/actions.ts";
import { OWN_SERVER, serverFixture, test as shared } from "./support/fixtures.ts";
import { fieldRoutes, OPEN_ROUTES, routesThatDiffer, staffRoutes } from "./support/routes.ts";
import { expectNoSidewaysScroll, expectUsable } from "./support/usable.ts";

/** Before a release, both. Otherwise the one that the route is mostly used at. */
function widthsFor(route: string): number[] {
  if (test.info().project.name === "release") return [390, 1280];
  return /^\/(admin|staff|organize)/.test(route) ? [1280] : [390];
}

// A server of its own, so that staff see the demo and not what other tests have left.
const test = shared.extend({ ...OWN_SERVER, demo: serverFixture("worker") });

test.describe.configure({ timeout: 480_000 });

/** Some routes lead to the same page, and axe would find the same in each. */
const audited = new Set();

/** Runs in the page. It waits until nothing is loading, and nothing has changed for a moment. */
async function settledMarkup(): Promise<string> {
  const read = () => (document.querySelector("main") ?? document.body).innerHTML;
  for (let before = ""; ; await new Promise((resolve) => setTimeout(resolve, 60))) {
    const isBusy = !document.querySelector("h1") || document.querySelector(".animate-spin");
    if (!isBusy && read() === before) return before.replace(/_[rR]_\w+_/g, "");
    before = read();
  }
}

function watch(page) {
  const faults = [];
  const requests = new Set();
  page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
  page.on("console", (message) => {
    // Chromium itself reports each request that finds no network.
    if (message.type() !== "error" || message.text().includes("ERR_INTERNET_DISCONNECTED")) return;
    faults.push(`${page.url()}: ${message.text()} ${message.location().url}`);
  });
  page.on("request", (request) => /\/v1\//.test(request.url()) && requests.add(request));
  for (const end of ["requestfinished", "requestfailed"]) {
    page.on(end, (request) => requests.delete(request));
  }
  page.on("domcontentloaded", () => requests.clear());

  async function look(width, frame) {
    let markup = await page.evaluate(settledMarkup);
    while (requests.size > 0) markup = await page.evaluate(settledMarkup);
    const isMissing = markup.includes("Page not found") || markup.includes("Something went wrong");
    expect(isMissing, page.url()).toBe(page.url().endsWith("/nowhere"));

    const sights = [`${width} ${markup}`, `${width} ${frame} ${await page.locator("nav").count()}`];
    const isNew = sights.some((sight) => !audited.has(sight));
    await (isNew ? expectUsable : expectNoSidewaysScroll)(page);
    for (const sight of sights) audited.add(sight);
  }

  async function inspect(widths, frame) {
    for (const width of widths) {
      await page.setViewportSize({ width, height: 844 });
      // On a busy machine the last route can pass for settled, and give way to "Loading" under axe.
      await expect(() => look(width, frame)).toPass({ timeout: 60_000 });
    }
  }
  return { faults, inspect };
}

test("as a visitor, every route is usable", async ({ newPhone, demo }) => {
  const page = await newPhone({ serviceWorkers: "block" }, demo.url).newTab();
  const { faults, inspect } = watch(page);
  for (const route of OPEN_ROUTES) {
    await page.goto(route);
    await inspect(widthsFor(route), "visitor");
  }
  const id = crypto.randomUUID();
  const ids = { contact: id, precinct: id, event: id };
  for (const route of [...fieldRoutes(ids), ...staffRoutes(ids)]) {
    await follow(page, route);
    await page.waitForURL(/\/auth\b/);
  }
  await inspect(widthsFor("/auth"), "visitor");
  expect(faults).toEqual([]);
});

for (const role of ["supporter", "captain", "organizer", "staff"]) {
  test(`as ${role}, each route that differs is usable, and the field's with no signal`, async ({
    newPhone,
    demo,
  }) => {
    const email = `${role}@example.com`;
    // The organizer has no contact of their own.
    const owner = role === "organizer" ? "captain@example.com" : email;
    const [{ user_id }] = await demo.api(`/rest/v1/profiles?email=eq.${owner}`);
    const [contact] = await demo.api(
      `/rest/v1/supporter_contacts?supporter_id=eq.${user_id}&limit=1`,
    );
    const [{ precinct_id }] = await demo.api("/rest/v1/precinct_captains");
    const [saturday] = await demo.api("/rest/v1/events?visibility=eq.public&order=starts_on");
    const ids = { contact: contact.id, precinct: precinct_id, event: saturday.id };
    const routes = routesThatDiffer(ids)[role];

    const page = await newPhone({}, demo.url).open("/capture");
    const { faults, inspect } = watch(page);
    await signIn(page, { email, password: DEMO_PASSWORD });
    for (const route of routes) {
      await follow(page, route);
      await inspect(widthsFor(route), role);
    }
    // One guard stands above them all, and the server's own refusals are in tests/access.
    const closed = routes.includes("/admin") ? [] : ["/staff", "/admin", "/admin/manage/accounts"];
    for (const route of closed) {
      await follow(page, route);
      // The last address of the redirect: until then the guard is on the screen, and would not act again.
      await page.waitForURL("/dashboard/contacts");
    }

    await page.context().setOffline(true);
    await page.goto("/capture");
    for (const route of fieldRoutes(ids).filter((each) => routes.includes(each))) {
      await follow(page, route);
      await inspect([390], `${role} offline`);
    }
    expect(faults).toEqual([]);
  });
}
