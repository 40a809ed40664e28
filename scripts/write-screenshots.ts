import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { DEMO_PASSWORD } from "#operations/demo/accounts.ts";
import { capture, field, goTo, openThisPhone, signIn } from "../e2e/support/actions.ts";
import { shareOf } from "../e2e/support/map.ts";
import { Phone } from "../e2e/support/phone.ts";
import { Server } from "../e2e/support/server.ts";

const LABELS_FADE_IN_MS = 1000;

async function photograph(page: Page, name: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.screenshot({
    path: fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)),
  });
}

const server = await new Server().start();
const phone = new Phone(server.url, { deviceScaleFactor: 1.5, reducedMotion: "reduce" });
const desk = new Phone(server.url, { viewport: { width: 1280, height: 1100 }, isMobile: false });
try {
  const office = await desk.open("/admin");
  await signIn(office, { email: "staff@example.com", password: DEMO_PASSWORD });
  await office.getByRole("list", { name: "Counties, the furthest behind first" }).waitFor();
  await photograph(office, "report");
  await office.getByRole("combobox", { name: "Find anyone" }).fill("bob lund");
  await office.getByRole("option", { name: "Bob Lund" }).first().click();
  await office.getByText("Saturday works").waitFor();
  await photograph(office, "person");

  const page = await phone.open("/today");
  await signIn(page, { email: "supporter@example.com", password: DEMO_PASSWORD });
  await page.getByRole("button", { name: "Join this shift" }).first().click();
  await page.getByText("You have a place").waitFor();
  await page.goto("/today");
  await page.getByText("All sent").waitFor();
  await photograph(page, "today");
  await server.stop();

  await goTo(page, "Add person");
  await page.getByRole("button", { name: "Choose an event" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Fair" }).click();
  await page.getByText("0 at this event").waitFor();
  await capture(page, { Name: "Ardis Sample", Phone: "712-555-0163" });
  await field(page, "OK to e-mail").check();
  await capture(page, { Name: "Mateo Sample", Email: "mateo@example.com" });
  await page.getByText("2 waiting on this phone · No connection").waitFor();
  await photograph(page, "capture");

  await goTo(page, "Contacts");
  await page.getByText("Ardis Sample").waitFor();
  await photograph(page, "contacts");

  await goTo(page, "Map");
  await expect.poll(() => shareOf(page, "inactive"), { timeout: 20_000 }).toBeGreaterThan(0.05);
  await page.waitForTimeout(LABELS_FADE_IN_MS);
  await photograph(page, "map");

  await openThisPhone(page);
  await page.getByText("Waiting to be sent").waitFor();
  await photograph(page, "sync");
} finally {
  await desk.dispose();
  await phone.dispose();
  await server.dispose();
}
