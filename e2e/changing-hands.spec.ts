import { expect } from "@playwright/test";
import { ensureChromium } from "../scripts/chromium.ts";
import { newAccount } from "./support/account.ts";
import {
  button,
  capture,
  contactRows,
  field,
  fill,
  goTo,
  logOut,
  signIn,
  storedText,
  submitLogin,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { NEVER_RELOADS_OFFLINE, test } from "./support/fixtures.ts";

const sent = { Name: "Sent Already", Email: "sent@example.com" };
const unsent = { Name: "Still Unsent", Email: "unsent@example.com" };

async function captureOneSentAndOneNot(page, account, signal) {
  await capture(page, sent);
  await expect.poll(account.contacts).toHaveLength(1);
  await expect(syncStatus(page)).toContainText("All sent");
  signal.become("none");
  await capture(page, unsent);
  await expect(syncStatus(page)).toContainText("1 waiting");
}

async function signInAgain(page, account) {
  await expect(field(page, "Password")).toBeVisible();
  await signIn(page, account);
}

test("unsent work waits for its owner, unseen and unsent by the next person", async ({
  app,
  server,
  signal,
  account,
}) => {
  await captureOneSentAndOneNot(app, account, signal);
  await fill(app, { Name: "Half Typed" });
  await logOut(app);
  await expect(app.getByRole("dialog")).toContainText("1 unsent change and 1 unfinished form");
  await button(app, "Log out anyway").click();
  await expect.poll(() => storedText(app)).not.toContain(sent.Name);

  signal.become("good");
  const next = await newAccount(server);
  await signInAgain(app, next);
  await expect(field(app, "Name")).toHaveValue("");
  await goTo(app, "Contacts");
  await expect(app.getByText("No contacts found.")).toBeVisible();
  expect(await next.contacts()).toEqual([]);
  expect(await account.contacts()).toHaveLength(1);

  await logOut(app);
  await signInAgain(app, account);
  await expect(contactRows(app)).toHaveText([/Still Unsent.*Synced/, /Sent Already/]);
  await goTo(app, "Add person");
  await expect(field(app, "Name")).toHaveValue("Half Typed");
});

test(
  "logging out in one tab logs out the others, and leaves nothing behind",
  NEVER_RELOADS_OFFLINE,
  async ({ app, phone, account }) => {
    await capture(app, sent);
    const other = await phone.open("/dashboard/contacts");
    await expect(contactRows(other)).toHaveText([/Sent Already.*Synced/]);

    await logOut(app);
    await expect(field(other, "Password")).toBeVisible();
    await expect
      .poll(() => storedText(app))
      .not.toMatch(new RegExp(`${sent.Name}|${account.email}|refresh`));
  },
);

test("a revoked session asks for a sign-in, keeps the queue, then sends it", async ({
  app,
  signal,
  account,
}) => {
  signal.become("none");
  await capture(app, unsent);
  await account.revokeSessions();
  signal.become("good");
  await syncNow(app);
  await expect(syncStatus(app)).toContainText("1 waiting on this phone · Sign in to send");
  await goTo(app, "Doors");
  await expect(app.getByRole("heading", { name: "Sign in to see your doors" })).toBeVisible();

  await app.goto("/capture");
  await capture(app, { Name: "Met Meanwhile", Phone: "712-555-0100" });
  await app.getByRole("link", { name: "Sign in", exact: true }).click();
  await signInAgain(app, account);
  await expect(app).toHaveURL("/capture");
  expect(await account.contacts()).toHaveLength(2);
});

test("on a shared device the session belongs to its tab", async ({ newPhone, signal, account }) => {
  // The headless shell never asks before closing a tab.
  const phone = newPhone({ executablePath: ensureChromium() });
  const page = await phone.open("/capture");
  await field(page, "This is a shared device").check();
  await signIn(page, account);
  const stranger = await phone.open("/dashboard/contacts");
  await expect(field(stranger, "Password")).toBeVisible();
  await stranger.close();

  await test.step("a kiosk says so beforehand, and asks even with nothing unsent", async () => {
    await page.getByRole("button", { name: "Choose an event" }).click();
    await button(page, "New event").click();
    await field(page, "Place").fill("Library");
    await button(page, "Create event").click();
    await expect(page.getByText("0 at this event")).toBeVisible();
    await expect(syncStatus(page)).toContainText("All sent");
    await button(page, "Booth").click();
    await page.getByRole("button", { name: /^Kiosk/ }).click();
    await expect(page.getByText("Keep this tab open.")).toBeVisible();
    await fill(page, { PIN: "4071", "PIN again": "4071" });
    await button(page, "Lock and start").click();
    await button(page, "Exit").click();
    const asking = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await asking).dismiss();
    await field(page, "PIN").fill("4071");
    await button(page, "Unlock").click();
    await expect(syncStatus(page)).toBeVisible();
  });

  await page.reload();
  await captureOneSentAndOneNot(page, account, signal);
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).accept();
  await phone.close();

  signal.become("good");
  const nextLaunch = await phone.open("/capture");
  await expect(field(nextLaunch, "Password")).toBeVisible();
  await expect.poll(() => storedText(nextLaunch)).not.toContain(sent.Name);
  await submitLogin(nextLaunch, account);
  await expect.poll(account.contacts).toHaveLength(2);
});
