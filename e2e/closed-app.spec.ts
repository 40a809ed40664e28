import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { ensureChromium } from "../scripts/chromium.ts";
import { read } from "../tests/support/contact-files.ts";
import { button, capture, openThisPhone, signIn, syncStatus } from "./support/actions.ts";
import { test } from "./support/fixtures.ts";

test("unsent work can be saved as a file, and is sent once the app is closed", async ({
  newPhone,
  signal,
  account,
}) => {
  // The headless shell has no Background Sync.
  const phone = newPhone({ executablePath: ensureChromium() });
  const app = await phone.open("/capture");
  await signIn(app, account);
  signal.become("none");
  await capture(app, { Name: "Pat Pocket", Phone: "712-555-0101" });
  const tags = () => app.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags());
  await expect.poll(tags).toHaveLength(1);
  const [tag] = await tags();

  await openThisPhone(app);
  const saving = app.waitForEvent("download");
  await button(app, "Save 1 contact as a file").click();
  const { people } = read(readFileSync(await (await saving).path()));
  expect(people).toMatchObject([{ name: "Pat Pocket", phone: "712-555-0101" }]);

  const blank = await phone.newTab();
  const devtools = await blank.context().newCDPSession(blank);
  const registered = new Promise((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      if (registrations[0]) resolve(registrations[0].registrationId);
    }),
  );
  await devtools.send("ServiceWorker.enable");
  const event = { origin: signal.url, registrationId: await registered, tag, lastChance: false };
  await app.close();
  await devtools.send("ServiceWorker.stopAllWorkers");

  signal.become("good");
  await devtools.send("ServiceWorker.dispatchSyncEvent", event);
  await expect.poll(account.contacts).toMatchObject([{ contact_name: "Pat Pocket" }]);
  await expect.poll(() => signal.requests.at(-1)).toContain("sync_pull");

  signal.become("none");
  const reopened = await phone.open("/capture");
  await expect(syncStatus(reopened)).toHaveText("Sync status: No connection");
});
