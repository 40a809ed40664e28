import { once } from "node:events";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { expect } from "@playwright/test";
import { Hono } from "hono";
import { cors } from "hono/cors";
import { proxy } from "hono/proxy";
import { getMimeType } from "hono/utils/mime";
import { matchPath } from "react-router-dom";
import { DIST } from "../cli/build.ts";
import { checkSite } from "../cli/doctor/site-checks.ts";
import { writeStaticSite } from "../cli/static-site.ts";
import { shiftOn } from "../tests/support/plans.ts";
import { capture, goTo, heading, signIn, syncStatus } from "./support/actions.ts";
import { publish } from "./support/events.ts";
import { test as shared } from "./support/fixtures.ts";
import { mapCanvas } from "./support/map.ts";

const test = shared.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "porchlight-site-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** Stands in for a static host that obeys `_headers` and `_redirects`, and knows nothing else. */
function staticHost(folder: string) {
  const read = (name) => readFileSync(join(folder, name));
  return createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    for (const rule of String(read("_headers"))
      .trim()
      .split(/\n(?=\/)/)) {
      const [pattern, ...headers] = rule.split(/\n +/);
      if (matchPath(pattern, pathname)) {
        for (const header of headers) response.setHeader(...header.split(/: (.*)/, 2));
      }
    }
    const rewrites = String(read("_redirects"))
      .trim()
      .split("\n")
      .map((line) => line.split(" "));
    const [, path = pathname] = rewrites.find(([from]) => matchPath(from, pathname)) ?? [];
    const file = [path, `${path}.html`, `${path}/index.html`].find((name) =>
      statSync(join(folder, name), { throwIfNoEntry: false })?.isFile(),
    );
    response.writeHead(file ? 200 : 404, { "content-type": getMimeType(file ?? "404.html") });
    response.end(read(file ?? "404.html"));
  });
}

/** Supabase answers pages from any address. The embedded backend serves only its own. */
function openToAnyOrigin(url: string) {
  const front = new Hono()
    .use(cors())
    .all("*", ({ req }) => proxy(req.url.replace(/^http:\/\/[^/]+/, url), { raw: req.raw }));
  return createServer(getRequestListener(front.fetch, { overrideGlobalObjects: false }));
}

async function addressOf(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

test("the built site works from a static host, under its headers, with the API elsewhere", async ({
  folder,
  server,
  account,
  newPhone,
}) => {
  const [host, api] = [staticHost(folder), openToAnyOrigin(server.url)];
  const [siteUrl, supabaseUrl] = [await addressOf(host), await addressOf(api)];
  const config = { ...(await server.api("/config.json")), supabaseUrl };
  await writeStaticSite(DIST, folder, { ...config, siteUrl });
  try {
    const deployment = { url: supabaseUrl, publishableKey: config.supabaseKey, isHosted: true };
    expect(await checkSite({ ...deployment, siteUrl, fetchOutside: fetch })).toMatchObject([
      { verdict: "ok" },
    ]);
    expect(await (await fetch(`${siteUrl}/about`)).text()).toContain(`content="${siteUrl}/about"`);

    const phone = newPhone({}, siteUrl);
    const page = await phone.open("/capture");
    await signIn(page, account);
    await capture(page, { Name: "Pat Lee", Email: "pat@example.com" });
    await expect(syncStatus(page)).toContainText("All sent");
    await expect.poll(account.contacts).toHaveLength(1);
    await goTo(page, "Map");
    await expect(mapCanvas(page)).toBeVisible();
    expect(phone.blockedByPolicy).toEqual([]);

    // From the worker's cache, the page still has its policy.
    await page.reload();
    await page.evaluate(() =>
      document.body.insertAdjacentHTML(
        "beforeend",
        '<img src="/gone.png" onerror="window.hasRun = true">',
      ),
    );
    await expect.poll(() => phone.blockedByPolicy).toHaveLength(1);
    expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
    phone.blockedByPolicy.length = 0;

    // An event is newer than the site's files, so its page has no file of its own.
    const event = await publish(server, account, {
      visibility: "link",
      shifts: [shiftOn("2085-06-02")],
    });
    expect(await (await fetch(`${siteUrl}/events/${event.id}`)).text()).toContain("og:title");
    const visitor = await newPhone({}, siteUrl).newTab();
    await visitor.goto(`/events/${event.id}`);
    await expect(heading(visitor, event.title)).toBeVisible();
    await expect(visitor.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
  } finally {
    for (const each of [host, api]) each.close().closeAllConnections();
  }
});

test("a site holds no secret, replaces only an earlier site, and renews a changed policy", async ({
  folder,
}) => {
  const target = { supabaseKey: "sb_publishable_1", siteUrl: "https://campaign.example" };
  const write = async (supabaseUrl) => {
    await writeStaticSite(DIST, folder, { ...target, supabaseUrl });
    return readFileSync(join(folder, "sw.js"), "utf8");
  };
  expect((await write("https://one.example")) === (await write("https://two.example"))).toBe(false);

  const SECRET =
    /sb_secret_[\w-]{8}|whsec_\w{8}|eyJ[\w-]{20,}\.eyJ|PRIVATE KEY|porchlight-demo|SUPABASE_SECRET|RESEND_API|TWILIO_AUTH/;
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    statSync(join(folder, file)).isFile(),
  );
  expect(files.filter((file) => SECRET.test(readFileSync(join(folder, file), "latin1")))).toEqual(
    [],
  );

  rmSync(join(folder, "_headers"));
  writeFileSync(join(folder, "thesis.txt"), "");
  await expect(write("https://one.example")).rejects.toThrow("holds other files");
  expect(existsSync(join(folder, "thesis.txt"))).toBe(true);
});
