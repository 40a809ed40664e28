import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { button, capture, field, fill, goTo, heading, storedText } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";
import { latestMail } from "./support/mailbox.ts";
import { expectUsable } from "./support/usable.ts";

test.use({ serviceWorkers: "block" });

async function openMyAccount(page) {
  await page.getByRole("button", { name: /^Account/ }).click();
  await page.getByRole("menuitem", { name: "My Account" }).click();
}

async function save(page, action, done) {
  await button(page, action).click();
  await expect(page.getByText(done).first()).toBeVisible();
}

test("My Account changes each thing, gives the data, and deletes it all", async ({
  app,
  server,
  signal,
  account,
}) => {
  signal.become("none");
  await openMyAccount(app);
  await expect(app.getByText("There is no connection to the campaign.")).toBeVisible();
  signal.become("good");
  await button(app, "Try again").click();

  const { code } = await latestMail(server, account.email, /^Confirm/);
  await field(app, "Code from the e-mail").fill(code);
  await expectUsable(app);
  await save(app, "Verify Email", "Your e-mail address is verified.");

  await fill(app, { "First name": "Quinn", "Street address": "12 Oak St", "ZIP code": "50010" });
  await field(app, "Feature my first name").check();
  await save(app, "Save name", "Name saved");
  await expect(button(app, "Account: QV")).toBeVisible();
  await field(app, "County").selectOption("Story");
  await field(app, "Precinct").selectOption({ index: 1 });
  await save(app, "Save address", "Address saved");
  await fill(app, { City: "Sioux City", "ZIP code": "51101" });
  await button(app, "Save address").click();
  await expect(app.getByText("your new address")).toBeVisible();
  await expect(field(app, "County")).not.toHaveValue("Story");
  await field(app, "Text me").check();
  await save(app, "Save preferences", "Add your phone number");
  await field(app, "Phone").fill("515-555-0100");
  await save(app, "Save preferences", "Preferences saved");
  await expect(app.getByText("reply START to any of our texts")).toBeVisible();

  const email = `new.${account.email}`;
  await button(app, "Change e-mail").click();
  await fill(app, { "New e-mail": email, "Your password": "not this one" });
  await save(app, "Change address", "That is not your password.");
  await field(app, "Your password").fill(account.password);
  await save(app, "Change address", "Your address has not changed yet.");
  await app.reload();
  await field(app, "Code from the e-mail").fill((await latestMail(server, email)).code);
  await button(app, "Verify Email").click();
  await expect(heading(app, email)).toBeVisible();
  await latestMail(server, account.email, /was changed$/);

  const password = "a new password";
  await fill(app, { "New password": password, "Confirm new password": password });
  await field(app, "Current password").fill("not this one");
  await save(app, "Change password", "Invalid login credentials");
  await field(app, "Current password").fill(account.password);
  await save(app, "Change password", "Password changed");
  await server.api("/auth/v1/token?grant_type=password", "POST", { email, password });

  const devices = app.getByRole("list", { name: "Signed-in devices" }).getByRole("listitem");
  await app.reload();
  await expect(devices).toContainText(["This device", "Sign out"]);
  await devices.getByRole("button").click();
  await button(app.getByRole("dialog"), "Sign out").click();
  await expect(devices).toHaveCount(1);

  const download = app.waitForEvent("download");
  await button(app, "Download my data").click();
  expect(JSON.parse(await readFile(await (await download).path(), "utf8"))).toMatchObject({
    profile: { first_name: "Quinn", allow_name_featured: true },
    activist: { address: "12 Oak St", precinct_id: expect.any(String) },
    consents: [{ channel: "text", address: "515-555-0100", granted: true }],
  });

  await goTo(app, "Add person");
  await capture(app, { Name: "Fair Goer", Email: "fair@example.com" });
  await field(app, "Name").fill("Half Typed");
  await openMyAccount(app);
  await button(app, "Delete my account").click();
  await expect(app.getByRole("dialog")).toContainText("1 unfinished form");
  await field(app, "I know that this cannot be undone").check();
  await field(app, "Your password").fill(account.password);
  await save(app, "Delete for good", "That is not your password.");
  await field(app, "Your password").fill(password);
  await save(app, "Delete for good", "Your account has been deleted");
  await expect(app).toHaveURL("/");
  expect(await storedText(app)).not.toMatch(/Fair Goer|Half Typed|Quinn/);
  expect(await server.api(`/rest/v1/profiles?user_id=eq.${account.id}`)).toEqual([]);
});
