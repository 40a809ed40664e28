import { spawn } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { quickestChromium } from "../scripts/chromium.ts";
import { migratedPglite } from "../tests/support/templates.ts";
import { field } from "./support/actions.ts";
import { Phone } from "./support/phone.ts";
import { addressOnceRunning } from "./support/server.ts";

test("npm run dev serves the app and no other file, to this machine only, until npm is stopped", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "porchlight-dev-"));
  cpSync(await migratedPglite(), dataDir, { recursive: true });
  const settings = {
    PORT: "0",
    PORCHLIGHT_DATA_DIR: dataDir,
    PORCHLIGHT_GEO_DIR: "",
    DATABASE_URL: "",
  };
  const npm = spawn("npm", ["run", "dev"], { env: { ...process.env, ...settings } });
  // The server shares npm's output, so that closes only when the server has gone too.
  const allGone = new Promise((resolve) => npm.on("close", resolve));
  const url = await addressOnceRunning(npm);
  const phone = new Phone(url, { executablePath: quickestChromium() });
  try {
    await expect(field(await phone.open("/capture"), "Password")).toBeVisible({ timeout: 60_000 });
    expect(await (await fetch(`${url}/supabase/local/platform.sql`)).text()).not.toContain(
      "create role",
    );
    expect((await fetch(url, { headers: { "x-forwarded-for": "127.0.0.1" } })).status).toBe(403);
  } finally {
    await phone.dispose();
    npm.kill();
    await allGone;
    rmSync(dataDir, { recursive: true });
  }
});
