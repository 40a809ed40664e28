import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { DEMO_PASSWORD } from "#operations/demo/accounts.ts";
import { ROOT } from "../cli/build.ts";
import manifest from "../package.json" with { type: "json" };
import {
  capture,
  contactRows,
  field,
  goTo,
  heading,
  signInAndSync,
  syncStatus,
} from "./support/actions.ts";
import { OWN_SERVER, test as shared } from "./support/fixtures.ts";
import { becomeSecondCampaign } from "./support/second-campaign.ts";
import { addressOnceRunning } from "./support/server.ts";

const SUPPORTER = { email: "supporter@example.com", password: DEMO_PASSWORD };

// Without what `npm test` sets, which names this project's folder.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|_prefix$/.test(name)),
  ),
  PORT: "0",
};

async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();
}

const test = shared.extend({
  ...OWN_SERVER,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async scratch({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "porchlight-package-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },

  /** Installs into an empty folder, starts there, and stops as Ctrl-C does. */
  async installAndStart({ scratch }, use) {
    const folder = join(scratch, "empty");
    mkdirSync(folder);
    let stop = async () => {};
    await use(async (source) => {
      await run(folder, "npm", "install", "--prefix=.", "--prefer-offline", "--no-audit", source);
      const npx = spawn("npx", ["--no", "porchlight", "start"], {
        cwd: folder,
        env,
        detached: true,
      });
      const allGone = once(npx, "close");
      const url = await addressOnceRunning(npx);
      stop = async () => {
        process.kill(-npx.pid, "SIGINT");
        await allGone;
        expect(existsSync(join(folder, ".porchlight/server.json"))).toBe(false);
      };
      return { url, folder };
    });
    await stop();
  },
});

test.use({ serviceWorkers: "block" });
test.describe.configure({ timeout: 600_000 });

test("the packed package runs the whole product from an empty folder", async ({
  scratch,
  installAndStart,
  newPhone,
}) => {
  const tarball = await run(scratch, "npm", "pack", "--silent", ROOT);
  const { url, folder } = await installAndStart(join(scratch, tarball));
  expect(await run(folder, "npx", "--no", "--", "porchlight", "--version")).toBe(manifest.version);
  expect(await run(folder, "npx", "--no", "porchlight", "staff", "invite")).toContain(
    `${url}/auth?`,
  );

  const page = await newPhone({}, url).open("/capture");
  await signInAndSync(page, SUPPORTER);
  await capture(page, { Name: "Pat Lee", Email: "pat@example.com" });
  await expect(syncStatus(page)).toContainText("All sent");
  await expect(page.getByRole("banner")).toHaveCSS("background-color", "rgb(20, 40, 75)");
});

test("another campaign's repository installs by its git URL, under its own name", async ({
  scratch,
  installAndStart,
  newPhone,
}) => {
  const fork = join(scratch, "fork");
  for (const path of ["package.json", "package-lock.json", ...manifest.files]) {
    if (!path.includes("*")) cpSync(join(ROOT, path), join(fork, path), { recursive: true });
  }
  becomeSecondCampaign(fork);
  await run(fork, "git", "init", "--quiet");
  await run(fork, "git", "add", ".");
  const author = ["-c", "user.name=Sample", "-c", "user.email=sample@example.com"];
  await run(fork, "git", ...author, "commit", "--quiet", "--no-gpg-sign", "--message=Sample");
  const { url, folder } = await installAndStart(`git+${pathToFileURL(fork)}`);

  const site = join(folder, "node_modules/porchlight/dist");
  const traces = readdirSync(site, { recursive: true })
    .filter((file) => /\.(html|js|css|xml|webmanifest)$/.test(file))
    .filter((file) =>
      /thorsgaard|\bNell\b|#14284b|Pottawattamie/i.test(readFileSync(join(site, file), "utf8")),
    );
  expect(traces).toEqual([]);

  const page = await newPhone({}, url).open("/issues/ferries");
  await expect(heading(page, "Boats on Time")).toBeVisible();
  await expect(page.getByRole("contentinfo")).toContainText("Paid for by Friends of Pelletier");
  await expect(page.getByRole("link", { name: /^donate/i }).first()).toHaveAttribute(
    "href",
    /give\.pelletier\.example/,
  );
  await page.goto("/issues/energy");
  await expect(heading(page, "The Harbor Agenda")).toBeVisible();

  await page.goto("/capture");
  await signInAndSync(page, SUPPORTER);
  await expect(page.getByRole("banner")).toHaveCSS("background-color", "rgb(11, 61, 46)");
  await goTo(page, "Contacts");
  await contactRows(page).first().getByRole("link").first().click();
  await field(page, "Ferries").check();
  await page.getByRole("button", { name: /^Save/ }).click();
  await expect(page.getByText("Profile updated").first()).toBeVisible();
  await expect(syncStatus(page)).toContainText("All sent");

  const { supabaseKey: apikey } = await (await fetch(`${url}/config.json`)).json();
  const precincts = await (
    await fetch(`${url}/rest/v1/precincts?select=county`, { headers: { apikey } })
  ).json();
  expect(new Set(precincts.map(({ county }) => county))).toEqual(new Set(["Knox", "Lincoln"]));
});
