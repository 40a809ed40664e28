import { setTimeout as pause } from "node:timers/promises";
import { test as base, expect } from "@playwright/test";
import { newAccount } from "./support/account.ts";
import { demoServer } from "./support/demo.ts";
import { cutTurf } from "./support/turf.ts";
import { HAS_WEBKIT, WebKit } from "./support/webkit.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const server = await demoServer();
    await use(server);
    await server.dispose();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async webkit({}, use) {
    const webkit = new WebKit();
    await use(webkit);
    await webkit.dispose();
  },
});

test.skip(!HAS_WEBKIT, "WebKitGTK's driver and Xvfb are not installed");

/** What each page shows only once it has read the phone's database. */
const PAGES = [
  ["/doors", "4 Elm St #2"],
  ["/sync", "All sent"],
  ["/capture", "Paper sheet"],
];

/** Runs in the page: the next write to `table` never finishes, and the page is left meanwhile. */
function leaveWhileWriting(table: string, path: string): void {
  for (const method of ["add", "put"]) {
    const write = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (...args) {
      if (this.name === table) {
        IDBObjectStore.prototype[method] = write;
        const keepBusy = () => this.count().addEventListener("success", keepBusy);
        keepBusy();
        location.assign(path);
      }
      return write.apply(this, args);
    };
  }
}

/** Runs in the page: a last keystroke, at the very moment of leaving. */
function typeAndLeave(name: string, path: string): void {
  const label = [...document.querySelectorAll("label")].find((one) => one.textContent === "Name");
  function type() {
    const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
    set.call(label.control, name);
    label.control.dispatchEvent(new Event("input", { bubbles: true }));
  }
  addEventListener("pagehide", type, { once: true, capture: true });
  location.assign(path);
}

test("a volunteer's day works in WebKit, with no server and through many navigations", async ({
  server,
  webkit,
}) => {
  test.setTimeout(300_000);
  await Promise.all([server.start(), webkit.start()]);
  const account = await newAccount(server);
  const id = crypto.randomUUID();
  const precinct = { id, pctid_txt: id, name: "Ward 9", county: "Ida" };
  await server.api("/rest/v1/precincts", "POST", precinct);
  const turf = await cutTurf(server, account, precinct);
  const open = (path: string) => webkit.goto(server.url + path);
  const arriveAt = (path: string) => webkit.waitFor((to) => location.pathname === to, path);
  const contacts = async () => (await account.contacts()).map((row) => row.contact_name);

  await test.step("sign in, take a turf and get ready", async () => {
    await open(`/doors?code=${turf.code}`);
    await webkit.click("Sign in");
    await webkit.type("Email", account.email);
    await webkit.type("Password", account.password);
    await webkit.submit();
    await webkit.expectText("Ready offline");
    await open("/sync");
    await webkit.expectText("The map works with no signal.");
    await webkit.waitFor(async () => (await (await caches.open("map-code")).keys()).length === 3);
  });

  await test.step("with no server: reload, capture, knock and draw the map", async () => {
    await server.stop();
    await webkit.reload();
    await open("/capture");
    await webkit.type("Name", "Pat Lee");
    await webkit.type("Phone", "7125550134");
    await webkit.click("Save");
    await webkit.expectText("Saved Pat Lee");

    await open("/doors");
    await webkit.expectText("2 Elm St");
    await webkit.click("Not Home");
    await webkit.expectText("4 Elm St #2");

    await open("/dashboard/district");
    const shown = (token) => expect.poll(() => webkit.shareOfMapColor(token), { timeout: 90_000 });
    await shown("inactive").toBeGreaterThan(0.02);
    await shown("developing").toBeGreaterThan(0.001);
  });

  await test.step("the server returns, and gets each once", async () => {
    await server.start();
    await open("/sync");
    await webkit.expectText("All sent");
    expect(await contacts()).toEqual(["Pat Lee"]);
    expect((await turf.board()).tally).toMatchObject({ visits: 1 });
  });

  await test.step("a dozen navigations, after pauses from 0 to 1 s", async () => {
    for (let turn = 0; turn < 12; turn++) {
      await open(PAGES[turn % PAGES.length][0]);
      await pause((1000 * turn) / 11);
    }
    for (const [path, words] of PAGES) {
      await open(path);
      await webkit.expectText(words);
    }
  });

  await test.step("leaving in the middle of a sync holds nothing up", async () => {
    await open("/sync");
    await webkit.expectText("All sent");
    await webkit.evaluate(leaveWhileWriting, "pullState", "/capture");
    await webkit.evaluate(() => dispatchEvent(new Event("online")));
    await arriveAt("/capture");
    await webkit.type("Phone", "7125550135");
  });

  await test.step("the last keystroke is kept, and a save that was cut short says so", async () => {
    await webkit.evaluate(typeAndLeave, "Sam Roe", "/terms");
    await arriveAt("/terms");
    await open("/capture");
    await webkit.expectValue("Name", "Sam Roe");

    await webkit.evaluate(leaveWhileWriting, "outbox", "/sync");
    await webkit.click("Save");
    await arriveAt("/sync");
    await webkit.expectText("All sent");
    // The page comes back from the back/forward cache, and hears how its save ended.
    await webkit.back();
    await webkit.expectText("Could not save");
    await webkit.expectValue("Name", "Sam Roe");
  });

  await test.step("a form that a later page saved is empty after Back", async () => {
    await open("/capture?again");
    await webkit.expectValue("Name", "Sam Roe");
    await webkit.click("Save");
    await webkit.expectText("Saved Sam Roe");
    await webkit.back();
    await webkit.expectValue("Name", "");
    await expect.poll(contacts).toEqual(["Pat Lee", "Sam Roe"]);
  });
});
