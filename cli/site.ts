import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { campaign } from "#campaign/campaign.ts";
import type { Backend } from "#local/backend.ts";
import { MEGABYTES_ALLOWED } from "#local/gateway.ts";
import { BACKUP_PATH, serveBackup } from "./backup/backup-route.ts";
import { eventPage } from "./event-page.ts";
import { mailboxPages } from "./mailbox-pages.ts";
import { CACHE_FOR_GOOD, securityHeaders } from "./site-headers.ts";

export const API_PREFIXES = Object.keys(MEGABYTES_ALLOWED);

const PROXY_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.+)$/;

/** False behind a tunnel or proxy, and for a stranger's name that resolves to this machine. */
export function isFromThisMachine(host: string, headerNames: string[]): boolean {
  return (
    /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(host) &&
    !headerNames.some((name) => PROXY_HEADER.test(name))
  );
}

function isLocal({ url, headers }: Request): boolean {
  return isFromThisMachine(new URL(url).host, [...headers.keys()]);
}

/** Never a page or a script, and a page's headers would add a third to every idle sync. */
function isRpcAnswer({ req, res }: Context): boolean {
  const isJson = res.headers.get("content-type")?.startsWith("application/json") ?? false;
  return req.method === "POST" && req.path.startsWith("/rest/v1/rpc/") && isJson;
}

function originOf({ url, headers }: Request): string {
  const address = new URL(url);
  if (headers.get("x-forwarded-proto") === "https") address.protocol = "https:";
  return address.origin;
}

/** The build names the campaign's public address. Served from here, its links must lead here. */
const atThisAddress: MiddlewareHandler = async (context, next) => {
  await next();
  const { res: response } = context;
  const isPage = /^(text\/(html|plain)|application\/xml)/.test(
    response.headers.get("content-type") ?? "",
  );
  if (response.status !== 200 || !isPage || context.req.method !== "GET") return;
  const text = (await response.text()).replaceAll(campaign.siteUrl, originOf(context.req.raw));
  context.res = new Response(text, response);
  context.header("content-length", undefined);
};

type SiteOptions = { backend: Backend; isDemo: boolean; siteDir: string | null };

/** Everything on the one port: the settings, the API and, unless Vite serves it, the app. */
export function createSite({ backend, isDemo, siteDir }: SiteOptions): Hono {
  const site = new Hono();

  const headers = Object.entries(securityHeaders());
  site.use(async (context, next) => {
    await next();
    // A redirect's headers cannot be changed, and it shows nothing.
    if (context.res.headers.has("location") || isRpcAnswer(context)) return;
    for (const [name, value] of headers) context.res.headers.set(name, value);
  });
  site.use(async (context, next) => {
    if (!isDemo || isLocal(context.req.raw)) return next();
    return context.text("The demo's passwords are public, so it answers this machine only.", 403);
  });
  site.use(compress());

  site.get("/config.json", (context) => {
    context.header("cache-control", "no-cache");
    return context.json({
      supabaseUrl: originOf(context.req.raw),
      supabaseKey: backend.keys.publishable,
      hasRealtime: false,
    });
  });

  for (const prefix of API_PREFIXES) {
    site.all(`${prefix}/*`, (context) => backend.fetch(context.req.raw));
  }

  // A backup holds password hashes and sessions, which even the secret key cannot read otherwise.
  site.post(BACKUP_PATH, (context) =>
    isLocal(context.req.raw) ? serveBackup(backend, context.req.raw) : context.notFound(),
  );

  // The mailbox holds everyone's codes.
  site.use("/dev/*", async (context, next) =>
    isLocal(context.req.raw) ? next() : context.notFound(),
  );
  if (backend.mailbox) site.route("/dev", mailboxPages(backend.mailbox));
  site.all("/dev/*", (context) => context.notFound());

  if (!siteDir) return site;

  site.get("*", async (context, next) => {
    await next();
    const isHashed = context.res.ok && context.req.path.startsWith("/assets/");
    context.header("cache-control", isHashed ? CACHE_FOR_GOOD : "no-cache");
  });
  site.get("*", atThisAddress, serveStatic({ root: siteDir }));

  const readShell = () => readFile(join(siteDir, "app.html"), "utf8");
  site.get("/events/:eventId", async (context) => {
    const page = await eventPage(backend, await readShell(), context.req.param("eventId"));
    if (!page.isListed) context.header("x-robots-tag", "noindex");
    return context.html(page.html);
  });

  // The app has its own page for an unknown route. A missing file must not be answered with it.
  site.get("*", async (context) => {
    const { path } = context.req;
    const isNavigation = context.req.header("accept")?.includes("text/html");
    if (path.startsWith("/_") || (extname(path) && !isNavigation)) return context.notFound();
    return context.html(await readShell());
  });

  return site;
}
