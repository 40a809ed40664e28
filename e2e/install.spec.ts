import { devices, expect } from "@playwright/test";
import { ensureChromium } from "../scripts/chromium.ts";
import { button, field, openThisPhone } from "./support/actions.ts";
import { ON_DISK, test } from "./support/fixtures.ts";

test("Chromium finds the app installable, with maskable icons", async ({ newPhone }) => {
  // The headless shell installs nothing, and finds no fault with any page.
  const app = await newPhone({ executablePath: ensureChromium() }).open("/auth");
  await app.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await app.context().newCDPSession(app);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });

  const { icons } = JSON.parse((await devtools.send("Page.getAppManifest")).data);
  expect(icons.filter(({ purpose }) => purpose === "maskable")).toHaveLength(2);
  for (const { src } of icons) {
    expect((await app.request.get(src)).headers()["content-type"]).toBe("image/png");
  }
});

test("Install opens the browser's own prompt", async ({ phone }) => {
  const page = await phone.newTab();
  // Chromium's own offer comes when it likes, and would replace this one.
  await page.addInitScript(() => {
    addEventListener(
      "beforeinstallprompt",
      (event) => event.isTrusted && event.stopImmediatePropagation(),
    );
  });
  await page.goto("/auth");
  await expect(field(page, "Email")).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { wasPrompted: true });
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Install").click();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
});

test("an iPhone is told how to install before signing in", async ({ newPhone }) => {
  const page = await newPhone({ userAgent: devices["iPhone 13"].userAgent }).open("/auth");
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
});

test(
  "the app is whole after a cold start with no network, fonts and all",
  ON_DISK,
  async ({ app: _, phone, signal }) => {
    await phone.close();
    signal.become("none");
    const page = await phone.newTab();
    const missing = [];
    page.on("requestfailed", (request) => missing.push(new URL(request.url()).pathname));

    await page.goto("/dashboard/contacts");
    await expect(page.getByText("No contacts found.")).toBeVisible();
    await openThisPhone(page);
    await expect(page.getByText("Ready offline", { exact: true })).toBeVisible();
    await expect(page.getByText("There is no connection")).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    expect(new Set(missing)).toEqual(new Set(["/config.json"]));
  },
);
