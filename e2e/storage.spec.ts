import { expect } from "@playwright/test";
import {
  button,
  capture,
  contactRows,
  field,
  fill,
  goTo,
  storedText,
  submitLogin,
  syncNow,
  syncStatus,
} from "./support/actions.ts";
import { NEVER_RELOADS_OFFLINE, ON_DISK, test } from "./support/fixtures.ts";

const pat = { Name: "Pat Lee", Email: "pat@example.com" };

test(
  "a contact outlives a kill right after Saved, and does not come back as a draft",
  ON_DISK,
  async ({ app, phone, signal }) => {
    signal.become("none");
    await capture(app, pat);
    await phone.kill();

    const page = await phone.open("/capture");
    await expect(field(page, "Name")).toHaveValue("");
    await goTo(page, "Contacts");
    await expect(contactRows(page)).toHaveText([/Pat Lee.*On this phone/]);
  },
);

test("a half-typed form outlives a kill", ON_DISK, async ({ app, phone, signal }) => {
  signal.become("none");
  await field(app, "OK to text").check();
  await fill(app, { Name: "Pat Lee", Phone: "712-55" });
  await expect.poll(() => storedText(app)).toContain('"712-55"');
  await phone.kill();

  const page = await phone.open("/capture");
  await expect(field(page, "Name")).toHaveValue("Pat Lee");
  await expect(field(page, "Phone")).toHaveValue("712-55");
  await expect(field(page, "OK to text")).toBeChecked();
});

test(
  "when storage is full, Save says so and keeps the form",
  ON_DISK,
  async ({ app: _, phone, signal, account }) => {
    // Chromium remembers the room that it last saw, so the quota is cut before the app opens.
    await phone.close();
    const page = await phone.newTab();
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Storage.overrideQuotaForOrigin", { origin: signal.url, quotaSize: 1 });
    await page.goto("/capture");

    await fill(page, pat);
    await button(page, "Save").click();
    await expect(page.getByRole("alert")).toContainText(
      "Could not save. This phone's storage is full",
    );
    await expect(field(page, "Name")).toHaveValue("Pat Lee");
    await expect(page.getByText("Saved Pat Lee")).toBeHidden();

    await devtools.send("Storage.overrideQuotaForOrigin", { origin: signal.url });
    await capture(page, pat);
    await syncNow(page);
    await expect.poll(account.contacts).toHaveLength(1);
  },
);

test("when the browser has cleared storage, Save says so, and the form can still be sent", async ({
  app,
  signal,
  account,
}) => {
  await fill(app, pat);
  // While the clearing goes on, a database may fail to open. Here each does, until told otherwise.
  await app.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException("The database is being deleted.", "AbortError");
    };
  });
  const devtools = await app.context().newCDPSession(app);
  await devtools.send("Storage.clearDataForOrigin", {
    origin: signal.url,
    storageTypes: "indexeddb",
  });
  await button(app, "Save").click();
  await expect(app.getByText("This phone's storage did not respond")).toBeVisible();

  await app.evaluate(() => delete indexedDB.open);
  await button(app, "Save").click();
  await expect(app.getByText("The browser has cleared this app's storage")).toBeVisible();
  await expect(field(app, "Name")).toHaveValue("Pat Lee");

  await capture(app, pat);
  await app.getByRole("link", { name: "Sign in", exact: true }).click();
  await expect(field(app, "Password")).toBeVisible();
  await submitLogin(app, account);
  await expect(syncStatus(app)).toContainText("All sent");
  expect(await account.contacts()).toHaveLength(1);
});

test("the app asks for persistent storage", NEVER_RELOADS_OFFLINE, async ({ app }) => {
  await app.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
      return true;
    };
  });
  await app.reload();
  await expect.poll(() => app.evaluate(() => window.askedToPersist)).toBe(true);
});

test("of two tabs one sends, and both show the same", async ({ app, phone, signal, account }) => {
  const other = await phone.open("/dashboard/contacts");
  await app.context().setOffline(true);
  await capture(app, pat);
  await expect(contactRows(other)).toHaveText([/Pat Lee.*On this phone/]);
  await expect(syncStatus(other)).toContainText("1 waiting on this phone");

  await app.context().setOffline(false);
  await expect(contactRows(other)).toHaveText([/Pat Lee.*Synced/]);
  await expect(syncStatus(app)).toContainText("All sent");
  await expect(syncStatus(other)).toContainText("All sent");
  expect(signal.requests.filter((path) => path.endsWith("sync_push"))).toHaveLength(1);
  expect(await account.contacts()).toHaveLength(1);
});

test(
  "a sheet that cannot be stored says so, and keeps its rows",
  NEVER_RELOADS_OFFLINE,
  async ({ app }) => {
    await button(app, "Paper sheet").click();
    const sheet = app.getByRole("dialog");
    await fill(sheet, pat);
    await app.evaluate(() => {
      IDBObjectStore.prototype.add = () => {
        throw new DOMException("The disk is full.", "QuotaExceededError");
      };
    });
    await button(app, "Save 1 contact").click();
    await expect(sheet.getByRole("alert")).toContainText("Failed to add contacts");
    await expect(field(sheet, "Name")).toHaveValue(pat.Name);
  },
);

test(
  "a notice says when storage hangs or fails, and the page carries on once it answers",
  NEVER_RELOADS_OFFLINE,
  async ({ app }) => {
    const notice = app.getByRole("alert").filter({ hasText: "storage is not responding" });
    await fill(app, pat);
    // As a frozen page would: a transaction that never ends, on a connection of its own.
    await app.evaluate(async () => {
      const { name } = (await indexedDB.databases()).find(({ name }) => name.length > 40);
      const opening = indexedDB.open(name);
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      window.hog = opening.result.transaction("outbox", "readwrite");
      const keepBusy = () =>
        hog.objectStore("outbox").count().addEventListener("success", keepBusy);
      keepBusy();
    });
    await button(app, "Save").click();
    await expect(button(notice, "Reload")).toBeVisible();
    await expect(app.getByText("Saved Pat Lee")).toBeHidden();
    await app.evaluate(() => hog.abort());
    await expect(app.getByText("Saved Pat Lee")).toBeVisible();
    await expect(notice).toBeHidden();

    // As Safari after it has lost its storage process: for a while, no database opens.
    await app.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      };
    });
    await app.reload();
    await expect(notice).toBeVisible();
    await app.evaluate(() => delete indexedDB.open);
    await expect(field(app, "Name")).toBeVisible();
    await expect(notice).toBeHidden();
  },
);
