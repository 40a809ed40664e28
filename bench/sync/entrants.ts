import { execSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Account } from "../../e2e/support/account.ts";
import { Phone } from "../../e2e/support/phone.ts";
import { bundle } from "../bundle.ts";
import { onPostgres, type PostgresServer } from "../on-postgres.ts";
import type { Contestant } from "./contestant.ts";

declare const inPage: Contestant;

const PEER = new URL("../peer/", import.meta.url);

const SCRIPTS = {
  Porchlight: new URL("porchlight-page.ts", import.meta.url),
  "stock RxDB": new URL("stock-page.ts", PEER),
  "tuned RxDB": new URL("tuned-page.ts", PEER),
  "tuned RxDB with our packing": new URL("packed-page.ts", PEER),
  "the floor": new URL("floor-page.ts", import.meta.url),
};

export type Entrant = keyof typeof SCRIPTS;

export type Entered = Omit<Contestant, "open"> & { page: Page };

const bundles = new Map<Entrant, string>();

function installPeer(): void {
  const npm = (command: string) => execSync(`npm ${command}`, { cwd: PEER, stdio: "pipe" });
  try {
    npm("ls");
  } catch {
    console.error("Installing RxDB…");
    npm("ci --ignore-scripts --no-audit --no-fund");
  }
}

/** One database for all contestants, with what the peer needs added to it. */
export function withPeer<Result>(
  measure: (running: PostgresServer) => Promise<Result>,
): Promise<Result> {
  installPeer();
  return onPostgres(async (running) => {
    // The backend reads the schema as it starts.
    await running.server.stop();
    await running.sql.unsafe(await readFile(new URL("peer.sql", PEER), "utf8"));
    await running.server.start();
    return measure(running);
  });
}

/** Opens a contestant's storage on this phone, as that person. */
export async function enter(phone: Phone, entrant: Entrant, account: Account): Promise<Entered> {
  const content = bundles.get(entrant) ?? (await bundle(SCRIPTS[entrant]));
  bundles.set(entrant, content);
  const page = await phone.newTab();
  // Any page of the server's origin will do, so long as it is not the app.
  await page.goto("/robots.txt");
  await page.addScriptTag({ content });
  await page.evaluate((login) => inPage.open(login), { userId: account.id, token: account.token });

  // As JSON, which Playwright carries many times faster than objects.
  return {
    page,
    capture: (people) =>
      page.evaluate((json) => inPage.capture(JSON.parse(json)), JSON.stringify(people)),
    edit: (id, changes) => page.evaluate((to) => inPage.edit(to.id, to.changes), { id, changes }),
    sync: () => page.evaluate(() => inPage.sync()),
    contacts: () => page.evaluate(() => inPage.contacts().then(JSON.stringify)).then(JSON.parse),
  };
}

/** The same in a new browser with empty storage. */
export async function onNewPhone<Result>(
  { url, entrant, account }: { url: string; entrant: Entrant; account: Account },
  use: (contestant: Entered) => Promise<Result>,
): Promise<Result> {
  // Only the benchmark's own HTTP/2 front has a certificate, and it signed that itself.
  const phone = new Phone(url, { ignoreHTTPSErrors: true, bypassCSP: true });
  try {
    return await use(await enter(phone, entrant, account));
  } finally {
    await phone.dispose();
  }
}
