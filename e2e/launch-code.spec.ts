import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import { button, field, heading } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { planCanvassNow } from "./support/launch.ts";
import { linkIn } from "./support/mailbox.ts";
import { cutTurf } from "./support/turf.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

async function signUp(page: Page, firstName: string) {
  const email = `${randomUUID()}@example.com`;
  const typed = {
    "First name": firstName,
    "Last name": "Walker",
    Email: email,
    Password: "correct horse",
  };
  for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
  await field(page, "Phone (optional)").fill("712-555-0134");
  await button(page, "Sign up and get doors").click();
  return email;
}

test("a walk-in reaches the first door in three screens, and a code outlasts an e-mail's link", async ({
  app,
  server,
  account,
  precinct,
  newPhone,
}) => {
  const turf = await cutTurf(server, account, precinct);
  const eventId = await planCanvassNow(server, account, precinct);
  await app.goto(`/organize/${eventId}/launch`);
  await button(app, "Add turf").click();
  await app.getByRole("checkbox", { name: /^Turf 1/ }).check();
  await button(app, "Add 1 turf").click();
  await app.getByRole("tab", { name: "QR code" }).click();
  const code = await field(app, "Launch code").innerText();

  const walkIn = await newPhone().open(`/launch?code=${code}`);
  await expect(walkIn.getByText("This code gets you a list of doors")).toBeVisible();
  await expectUsable(walkIn);
  await signUp(walkIn, "Wen");

  const pass = await field(walkIn, "Your number").innerText();
  await button(app, "Vouch for Wen Walker").click();
  await field(app, "Number on their phone").fill(pass);
  await button(app, "Vouch").click();

  await expect(heading(walkIn, "2 Elm St")).toBeVisible();
  await button(walkIn, "Not Home").click();
  await app.getByRole("tab", { name: "Who is out" }).click();
  const row = app.getByRole("listitem", { name: "Wen Walker" });
  await expect(row).toContainText("1 of 4 doors");
  await expect(row.getByRole("link", { name: "Call Wen Walker" })).toHaveAttribute(
    "href",
    /^tel:.*5550134/,
  );
  await expectUsable(app);

  const other = newPhone();
  const scanner = await other.open(`/doors?code=${turf.code}`);
  await expect(heading(scanner, "Take a turf")).toBeVisible();
  const email = await signUp(scanner, "Vi");
  await expect(scanner.getByText("Verify your e-mail address first")).toBeVisible();
  await scanner.close();
  const fromMail = await other.open(await linkIn(server, email));
  await expect(fromMail.getByText(/^Turf 1, .* is yours.$/)).toBeVisible();
});
