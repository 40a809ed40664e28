import { expect } from "@playwright/test";
import axe from "axe-core";
import {
  button,
  capture,
  contactRows,
  field,
  fill,
  goTo,
  signIn,
  syncStatus,
} from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

async function expectUsable(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

for (const [width, colorScheme] of [
  [390, "light"],
  [320, "dark"],
  [1280, "light"],
]) {
  test(`every screen passes axe and fits ${width} px, in the ${colorScheme} theme`, async ({
    newPhone,
    signal,
    account,
  }) => {
    const page = await newPhone({
      viewport: { width, height: 800 },
      colorScheme,
      reducedMotion: "reduce",
    }).open("/capture");
    await expect(field(page, "Password")).toBeVisible();
    await expectUsable(page);

    await signIn(page, account);
    signal.garble = (body) => body.replace("spoiled@example.com", "spoiled");
    await capture(page, { Name: "W".repeat(120), Email: "spoiled@example.com" });
    await expect(syncStatus(page)).toContainText("needs attention");
    await expectUsable(page);

    await fill(page, { Email: "pat@gmial.com", Phone: "1" });
    await button(page, "Save").click();
    await expectUsable(page);

    for (const opener of ["Paper sheet", "Choose an event"]) {
      await page.getByRole("button", { name: opener }).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectUsable(page);
      await button(page, "Close").click();
    }

    await goTo(page, "Contacts");
    await expect(contactRows(page)).toHaveCount(1);
    await expectUsable(page);
    await goTo(page, "Sync");
    await expect(button(page, "Fix")).toBeVisible();
    await expectUsable(page);
    await page.goto("/nowhere");
    await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
    await expectUsable(page);
  });
}
