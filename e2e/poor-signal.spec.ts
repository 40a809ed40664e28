import { expect } from "@playwright/test";
import { capture, contactRows, field, goTo, syncNow, syncStatus } from "./support/actions.ts";
import { NEVER_RELOADS_OFFLINE, ON_DISK, test } from "./support/fixtures.ts";

const HOUR = 3_600_000;
const pat = { Name: "Pat Lee", Email: "pat@example.com" };

test(
  "it opens signed in with no signal and last night's token",
  ON_DISK,
  async ({ app: _, phone, signal, account }) => {
    await phone.close();
    signal.become("none");
    const page = await phone.newTab();
    await page.clock.setSystemTime(Date.now() + 14 * HOUR);
    await page.goto("/capture");
    await capture(page, pat);
    await expect(syncStatus(page)).toContainText("1 waiting on this phone · No connection");

    signal.become("good");
    await syncNow(page);
    await expect(syncStatus(page)).toContainText("All sent");
    expect(signal.requests).toContain("/auth/v1/token?grant_type=refresh_token");
    expect(await account.contacts()).toHaveLength(1);
  },
);

test("no screen waits for requests that hang, and sync times out and tries again", async ({
  app,
  signal,
  account,
}) => {
  await app.clock.install();
  signal.become("hanging");
  signal.requests.length = 0;
  await app.reload();
  await capture(app, pat);
  await goTo(app, "Contacts");
  await expect(contactRows(app)).toHaveText([/Pat Lee.*On this phone/]);
  await expect.poll(() => signal.requests).toContain("/config.json");

  await app.clock.fastForward(20_000);
  await expect(syncStatus(app)).toContainText("No connection");
  signal.become("good");
  await expect(syncStatus(app)).toContainText("All sent", { timeout: 60_000 });
  expect(await account.contacts()).toHaveLength(1);
});

test("a Wi-Fi login page marks nothing as sent, and does not replace the app", async ({
  app,
  signal,
  account,
}) => {
  signal.become("captive-portal");
  await capture(app, pat);
  await expect(syncStatus(app)).toContainText("1 waiting on this phone · No connection");

  await app.reload();
  await expect(field(app, "Name")).toBeVisible();
  await syncNow(app);
  await expect(app.getByText("There is no connection")).toBeVisible();
  expect(await account.contacts()).toEqual([]);

  signal.become("good");
  await syncNow(app);
  await expect.poll(account.contacts).toHaveLength(1);
});

test(
  "a reply lost after the commit adds the contact once",
  NEVER_RELOADS_OFFLINE,
  async ({ app, signal, account }) => {
    signal.become("lost-replies");
    await capture(app, pat);
    await expect.poll(account.contacts).toHaveLength(1);
    await expect(syncStatus(app)).toContainText("1 waiting on this phone");

    signal.become("good");
    await syncNow(app);
    await expect(syncStatus(app)).toContainText("All sent");
    expect(await account.contacts()).toHaveLength(1);
  },
);

test(
  "the queue goes by itself when the signal comes back",
  NEVER_RELOADS_OFFLINE,
  async ({ app, account }) => {
    await app.context().setOffline(true);
    await capture(app, pat);
    await expect(syncStatus(app)).toContainText("No connection");
    await app.context().setOffline(false);
    await expect(syncStatus(app)).toContainText("All sent");
    expect(await account.contacts()).toHaveLength(1);
  },
);

for (const [direction, hours] of [
  ["behind", -8760],
  ["ahead", 8760],
]) {
  test(
    `a clock a year ${direction} loses nothing, and its dates are corrected`,
    NEVER_RELOADS_OFFLINE,
    async ({ app, account }) => {
      const trueYear = await app.evaluate(() => new Date().getFullYear());
      await app.clock.setSystemTime(Date.now() + hours * HOUR);
      await app.context().setOffline(true);
      await capture(app, pat);
      await goTo(app, "Contacts");
      await app.getByRole("link", { name: "Pat Lee", exact: true }).click();
      await expect(app.getByText(/Added /)).toContainText(`, ${trueYear}`);
      await app.context().setOffline(false);
      await expect.poll(account.contacts).toHaveLength(1);
      const [{ created_at, received_at }] = await account.contacts();
      expect(Math.abs(Date.parse(created_at) - Date.parse(received_at))).toBeLessThan(HOUR);

      await account.addContacts([{ contact_name: "Added Elsewhere", address: "1 Main St" }]);
      await app.goto("/dashboard/contacts");
      await expect(contactRows(app)).toHaveText([/^Added Elsewhere/, /^Pat Lee.*Synced/]);
    },
  );
}
