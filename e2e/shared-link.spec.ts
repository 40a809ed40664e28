import { expect } from "@playwright/test";
import { PUBLIC_PATHS } from "#app/public-paths.ts";
import { button, cachedPaths, field } from "./support/actions.ts";
import { ON_DISK, test } from "./support/fixtures.ts";

const content = (page, name) =>
  page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute("content");

test("every public page reads without JavaScript, with its own title, description and card", async ({
  newPhone,
  server,
}) => {
  const page = await newPhone({ javaScriptEnabled: false }, server.url).newTab();
  const sitemap = await (await page.request.get("/sitemap.xml")).text();
  const said = [];
  for (const path of PUBLIC_PATHS) {
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 }), path).toBeVisible();
    await expect(page.getByRole("contentinfo")).toContainText("Paid for by");
    expect(sitemap).toContain(`<loc>${await content(page, "og:url")}</loc>`);

    const card = await page.request.get(await content(page, "og:image"));
    expect(card.headers()["content-type"], path).toBe("image/jpeg");
    said.push(await page.title(), await content(page, "description"), card.url());
  }
  expect(new Set(said).size).toBe(said.length);
});

test(
  "a visited site opens offline, without the map, and its data layer names nobody",
  ON_DISK,
  async ({ phone, signal }) => {
    const page = await phone.open("/?email=pat@example.com");
    await expect(page).toHaveURL("/");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    expect(loaded.join()).not.toMatch(/dexie|zod|field-app/);
    expect(signal.requests.join()).not.toMatch(/map-canvas|maplibre|\.mp3/);
    expect(await cachedPaths(page, "map-code")).toEqual([]);

    await page.getByRole("contentinfo").getByRole("link", { name: /terms/i }).first().click();
    const events = () => page.evaluate(() => window.dataLayer);
    await expect
      .poll(events)
      .toEqual(
        expect.arrayContaining([
          { event: "page_view", page_path: "/" },
          { event: "page_view", page_path: "/terms" },
          expect.objectContaining({ event: "web_vital", name: "TTFB" }),
        ]),
      );
    expect(JSON.stringify(await events())).not.toContain("example.com");

    await phone.close();
    signal.become("none");
    const offline = await phone.open("/issues/energy");
    await expect(offline.getByRole("heading", { level: 1 })).toBeVisible();
    await expect(offline).toHaveTitle(/energy/i);
  },
);

test("what is typed before the script arrives is kept, and an early tap loses nothing", async ({
  newPhone,
  server,
}) => {
  const page = await newPhone({ serviceWorkers: "block" }).newTab();
  let letScriptsThrough: (value: unknown) => void;
  const later = new Promise((resolve) => {
    letScriptsThrough = resolve;
  });
  // The app starts, but this page's own script is late.
  await page.route("**/card-page-*.js", (route) => later.then(() => route.continue()));
  await page.goto("/card", { waitUntil: "commit" });
  await expect(page.getByRole("complementary", { name: "Audio player" })).toBeVisible();

  const email = `${crypto.randomUUID()}@example.com`;
  await field(page, "First name").fill("Pat");
  await field(page, "Last name").fill("Lee");
  await field(page, "Email").fill(email);
  await field(page, "Send me text messages").check();
  await button(page, "Stay Connected").click();
  letScriptsThrough(null);

  await expect(async () => {
    await button(page, "Stay Connected").click();
    await expect(page.getByText("Add your phone number, or untick")).toBeVisible({ timeout: 500 });
  }).toPass();
  await field(page, "Phone (optional)").fill("712-555-0134");
  await button(page, "Stay Connected").click();
  await expect(page.getByText("Welcome to the Team!")).toBeVisible();
  expect(await server.api(`/rest/v1/business_card_contacts?email=eq.${email}`)).toMatchObject([
    { first_name: "Pat", last_name: "Lee", sms_consent: expect.stringContaining("Reply STOP") },
  ]);
});
