import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { createSite } from "../../cli/site.ts";
import { tinySiteFolder } from "../support/campaign.ts";

// Requests are handed straight to the site, so their host names are never looked up.

function openSite(isDemo) {
  const siteDir = tinySiteFolder();
  mkdirSync(join(siteDir, "assets"));
  writeFileSync(join(siteDir, "assets/app-1234.js"), "");
  writeFileSync(join(siteDir, "sw.js"), "");
  const keys = { publishable: "public key", secret: "secret key" };
  const backend = { keys, fetch: vi.fn(async () => Response.json({})) };
  return { backend, site: createSite({ backend, isDemo, siteDir }) };
}

test.for(["127.0.0.1:4400", "localhost:4400", "[::1]:4400"])(
  "the demo gives %s its own address and the public key alone",
  async (host) => {
    const response = await openSite(true).site.request(`http://${host}/config.json`);
    expect(await response.json()).toEqual({
      supabaseUrl: `http://${host}`,
      supabaseKey: "public key",
      hasRealtime: false,
    });
  },
);

test.for([
  ["another host's name", "campaign.test", {}],
  ["a name that only starts like ours", "localhost.campaign.test", {}],
  ["a proxy that sends Forwarded", "127.0.0.1", { forwarded: "for=unknown" }],
  ["a proxy that sends X-Forwarded-For", "127.0.0.1", { "x-forwarded-for": "unknown" }],
  ["a proxy that sends X-Forwarded-Proto", "127.0.0.1", { "x-forwarded-proto": "https" }],
  ["a proxy that sends Via", "127.0.0.1", { via: "1.1 proxy" }],
])("the demo is not served through %s, though a real campaign is", async ([, host, headers]) => {
  const [demo, real] = [openSite(true), openSite(false)];
  for (const path of ["/", "/config.json", "/auth/v1/token", "/rest/v1/profiles"]) {
    expect((await demo.site.request(`http://${host}${path}`, { headers })).status).toBe(403);
    expect((await real.site.request(`http://${host}${path}`, { headers })).status).toBe(200);
  }
  expect(demo.backend.fetch).not.toHaveBeenCalled();
});

test("any route gets the app, but a missing file or a system path gets a 404", async () => {
  const { site } = openSite(false);
  expect(await (await site.request("/dashboard/contacts")).text()).toContain("The app");
  for (const path of ["/assets/gone.js", "/_system/config"]) {
    expect((await site.request(path)).status).toBe(404);
  }
});

test("only files named by their hash are cached for good", async () => {
  const { site } = openSite(false);
  const caching = async (path) => (await site.request(path)).headers.get("cache-control");

  expect(await caching("/assets/app-1234.js")).toContain("immutable");
  for (const path of ["/", "/sw.js", "/config.json", "/assets/gone.js"]) {
    expect(await caching(path)).toBe("no-cache");
  }
});

test("every reply has the security headers, except an RPC's JSON", async () => {
  const { site, backend } = openSite(false);
  const policy = async (path, method = "GET") =>
    (await site.request(path, { method })).headers.get("content-security-policy");

  for (const path of ["/", "/capture", "/sw.js", "/storage/v1/object/a", "/rest/v1/rpc/a"]) {
    expect(await policy(path), path).toContain("default-src 'self'");
  }
  expect(await policy("/rest/v1/rpc/sync_pull", "POST")).toBeNull();

  backend.fetch.mockResolvedValueOnce(
    new Response("<p>", { headers: { "content-type": "text/html" } }),
  );
  expect(await policy("/rest/v1/rpc/sync_pull", "POST")).toContain("default-src 'self'");
});
