import { randomUUID } from "node:crypto";
import { test as base, chromium, expect } from "@playwright/test";
import { quickestChromium } from "../../scripts/chromium.ts";
import { startCensus } from "../../tests/support/census.ts";
import { newAccount } from "./account.ts";
import { signIn, signInAndSync } from "./actions.ts";
import { demoServer } from "./demo.ts";
import { launchOptions, Phone } from "./phone.ts";
import { Server } from "./server.ts";
import { Signal } from "./signal.ts";

/** A test's page is gone before optimizing its code has paid off. */
const QUICK = {
  executablePath: quickestChromium(),
  args: ["--js-flags=--no-maglev --no-turbofan"],
};

/** For a test that closes or kills a phone's browser, and opens it again. */
export const ON_DISK = { tag: "@on-disk" };

/** For one phone that loads no page offline, in a file where others do. */
export const UNCACHED = { serviceWorkers: "block" };

/** The same for all of one test's phones. */
export const NEVER_RELOADS_OFFLINE = { tag: "@never-reloads-offline" };

/** For a file whose tests bring their own server, so that the shared one is not started. */
// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
export const OWN_SERVER = { signal: ({}, use) => use(null) };

/** A started server, which is disposed of after each test or each worker. */
export function serverFixture(scope: "test" | "worker", ...options: Array<"--no-demo">) {
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async function serve({}, use) {
    const server = await (options.includes("--no-demo") ? Server.quickest() : demoServer());
    await use(await server.start(...options));
    await server.dispose();
  }
  return [serve, { scope, timeout: 180_000 }];
}

/** For a test that asks for `geocoded`: its own server, whose geocoder is a stand-in, `census`. */
export const WITH_GEOCODER = {
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async census({}, use) {
    const census = await startCensus();
    await use(census);
    census.close();
  },
  geocoded: [
    async ({ census }, use) => {
      const server = await demoServer({ PORCHLIGHT_GEOCODER_URL: census.settings.url });
      await use(await server.start());
      await server.dispose();
    },
    { timeout: 180_000 },
  ],
};

// A worker's tests share one server. Each has its own account, storage and signal. Caching the app
// is half of a short test's time, so a file that loads no page offline blocks the service worker.
export const test = base.extend({
  server: serverFixture("worker"),

  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const browser = await chromium.launch(launchOptions(QUICK));
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],

  // biome-ignore lint/correctness/noEmptyPattern: as above
  serviceWorkers: ({}, use, { tags }) =>
    use(tags.includes(NEVER_RELOADS_OFFLINE.tag) ? "block" : "allow"),

  // Drawing animations is a good part of a short test's time. The main screens' tests keep them.
  reducedMotion: "reduce",

  account: async ({ server }, use) => use(await newAccount(server)),

  /** A precinct that no other test uses, off the map, whose id is awkward in a link. */
  async precinct({ server }, use) {
    const id = randomUUID();
    const precinct = {
      id,
      pctid_txt: `19-ST. MARY/WARD #1 (100% ${id})`,
      name: "Ward 9",
      county: "Ida",
    };
    await server.api("/rest/v1/precincts", "POST", precinct);
    await use({ ...precinct, path: `/precinct/${id}` });
  },

  async signal({ server }, use) {
    const signal = await new Signal(server.url).open();
    await use(signal);
    signal.close();
  },

  async newPhone({ browser, signal, serviceWorkers, reducedMotion }, use, { tags }) {
    const phones = [];
    await use((options = {}, url = signal.url) => {
      const hasOwnBrowser = tags.includes(ON_DISK.tag) || options.executablePath || options.args;
      const args = [...QUICK.args, ...(options.args ?? [])];
      const all = { ...QUICK, serviceWorkers, reducedMotion, ...options, args };
      phones.push(new Phone(url, all, hasOwnBrowser ? undefined : browser));
      return phones.at(-1);
    });
    for (const phone of phones) await phone.dispose();
    expect(phones.flatMap(({ blockedByPolicy }) => blockedByPolicy)).toEqual([]);
  },

  phone: async ({ newPhone }, use) => use(newPhone()),

  /** A tab that is signed in, synced, and on `/capture`. */
  async app({ phone, account, serviceWorkers }, use) {
    const page = await phone.open("/capture");
    const crashes = [];
    page.on("pageerror", (error) => crashes.push(error.message));
    await (serviceWorkers === "block" ? signInAndSync : signIn)(page, account);
    await use(page);
    expect(crashes).toEqual([]);
  },
});
