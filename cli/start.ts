import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { type Backend, openBackend } from "#local/backend.ts";
import { describeContents, seedIfEmpty } from "#local/seed.ts";
import { SetupError } from "#local/setup-error.ts";
import { banner } from "./banner.ts";
import { buildIfStale, DIST, ROOT } from "./build.ts";
import type { Settings } from "./settings.ts";
import { API_PREFIXES, createSite } from "./site.ts";

type StartOptions = { demo: boolean; hotReload: boolean };

/** Vite answers for the app, and the site for the rest. */
async function withHotReload(server: Server, site: RequestListener): Promise<RequestListener> {
  const vite = await (await import("vite")).createServer({
    root: ROOT,
    server: { middlewareMode: true, hmr: { server } },
  });
  const sitePaths = ["/config.json", ...API_PREFIXES.map((prefix) => `${prefix}/`)];
  return (request, response) => {
    const isForSite = sitePaths.some((path) => request.url?.startsWith(path));
    (isForSite ? site : vite.middlewares)(request, response);
  };
}

async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, "127.0.0.1"), "listening").catch(
    (error: NodeJS.ErrnoException) => {
      const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
      throw new SetupError(`Port ${port} ${cause}. Set PORT to another.`);
    },
  );
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function serve(backend: Backend, settings: Settings, options: StartOptions): Promise<void> {
  await seedIfEmpty(backend.database, { geoDir: settings.geoDir, demo: options.demo });
  const contents = await describeContents(backend.database);
  if (contents.isDemo && !options.demo) {
    throw new SetupError(
      "--no-demo was given, but this database already holds the demo campaign. " +
        "Point PORCHLIGHT_DATA_DIR (or DATABASE_URL) at an empty one.",
    );
  }

  const server = createServer();
  const siteDir = options.hotReload ? ROOT : DIST;
  const site = getRequestListener(createSite({ backend, isDemo: contents.isDemo, siteDir }).fetch);
  server.on("request", options.hotReload ? await withHotReload(server, site) : site);
  const address = await listen(server, settings.port);

  const stopped = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  console.log(banner(address, contents, settings));
  await stopped;
  server.close();
  server.closeAllConnections();
}

/** Serves until the process is told to stop. */
export async function start(settings: Settings, options: StartOptions): Promise<void> {
  if (!options.hotReload) buildIfStale();
  const backend = await openBackend(settings);
  try {
    await serve(backend, settings, options);
  } finally {
    await backend.close();
  }
  process.exit(0);
}
