import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { DEMO_PASSWORD } from "#operations/demo/accounts.ts";
import {
  button,
  capture,
  edit,
  field,
  goTo,
  signInAndSync,
  storedText,
  syncNow,
} from "../e2e/support/actions.ts";
import { Phone } from "../e2e/support/phone.ts";
import { Server } from "../e2e/support/server.ts";
import manifest from "../package.json" with { type: "json" };

// What e2e/earlier-versions.spec.ts opens, and expects to find.

const folder = fileURLToPath(new URL(`../tests/fixtures/${manifest.version}`, import.meta.url));
if (existsSync(folder)) throw new Error(`${folder} exists, and a release's files never change.`);
await mkdir(folder, { recursive: true });

const server = await new Server().start();
const phone = new Phone(server.url, { serviceWorkers: "block" });
try {
  // Before the sign-in, so that the phone's session opens nothing.
  await server.run("backup", `${folder}/backup.zip`);
  const page = await phone.open("/capture");
  await signInAndSync(page, { email: "captain@example.com", password: DEMO_PASSWORD });
  await capture(page, { Name: "Sent Fixture", Phone: "712-555-0161" });
  await syncNow(page);

  await page.route("**/rest/v1/**", (route) => route.abort());
  await goTo(page, "Doors");
  await button(page, "Not Home").click();
  await button(page, "Undo").waitFor();
  await goTo(page, "Capture");
  await field(page, "OK to e-mail").check();
  await capture(page, { Name: "Queued Fixture", Email: "queued@example.com" });
  await goTo(page, "Contacts");
  await edit(page, "Queued Fixture", { Phone: "712-555-0162" });
  await goTo(page, "Capture");
  await field(page, "Name").fill("Half Typed");
  await expect.poll(() => storedText(page)).toContain("Half Typed");

  const [stored] = (await page.context().storageState({ indexedDB: true })).origins;
  // The map is a copy of the server's file.
  const databases: Array<{ name: string }> = Reflect.get(stored ?? {}, "indexedDB");
  const indexedDB = databases.filter(({ name }) => name !== "porchlight-map");
  const kept = { localStorage: stored?.localStorage, indexedDB };
  await writeFile(`${folder}/phone.json.gz`, gzipSync(JSON.stringify(kept)));
} finally {
  await phone.dispose();
  await server.dispose();
}
