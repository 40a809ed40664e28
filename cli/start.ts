import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { type Backend, openBackend } from "#local/backend.ts";
import { SetupError } from "#operations/setup-error.ts";
import { BACKUP_PATH } from "./backup/backup-route.ts";
import { banner } from "./banner.ts";
import { buildIfStale, DIST, ROOT } from "./build.ts";
import { fillDatabase } from "./contents.ts";
import { keepDemoOnStreets } from "./demo-streets.ts";
import { printProgress } from "./geo/progress.ts";
import { forgetAddress, recordAddress } from "./running-server.ts";
import type { Settings } from "./settings.ts";
import { API_PREFIXES, createSite, isFromThisMachine } from "./site.ts";

const FIRST_PARENT = process.ppid;

type StartOptions = { demo: boolean; hotReload: boolean };

/** Vite answers this machine for the app, and the site answers the rest. */
async function withHotReload(server: Server, site: RequestListener): Promise<RequestListener> {
  const vite = await (await import("vite")).createServer({
    root: ROOT,
    // Left alone, Vite serves all of the project's folder, the data and its keys included.
    server: {
      middlewareMode: true,
      hmr: { server },
      fs: { allow: ["index.html", "src", "node_modules"] },
    },
  });
  const sitePaths = [
    "/config.json",
    "/dev/",
    BACKUP_PATH,
    ...API_PREFIXES.map((prefix) => `${prefix}/`),
  ];
  return (request, response) => {
    const isForSite = sitePaths.some((path) => request.url?.startsWith(path));
    const isLocal = isFromThisMachine(request.headers.host ?? "", Object.keys(request.headers));
    (isForSite || !isLocal ? site : vite.middlewares)(request, response);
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

function whenToldToStop(): Promise<unknown> {
  return new Promise((resolve) => {
    process.on("SIGINT", resolve).on("SIGTERM", resolve);
    // npm passes a signal only to its shell, which dies and would leave this process running.
    if (!["start", "dev"].includes(process.env.npm_lifecycle_event ?? "")) return;
    setInterval(() => process.ppid !== FIRST_PARENT && resolve(null), 100).unref();
  });
}

async function serve(backend: Backend, settings: Settings, options: StartOptions): Promise<void> {
  await forgetAddress(settings);
  const wanted = { geoDir: settings.geoDir, demo: options.demo };
  const contents = await fillDatabase(backend, wanted, printProgress());
  if (contents.loadSummary) console.error(contents.loadSummary);
  const demoJob = contents.isDemo ? await keepDemoOnStreets(backend) : null;

  const server = createServer();
  const siteDir = options.hotReload ? null : DIST;
  const site = getRequestListener(createSite({ backend, isDemo: contents.isDemo, siteDir }).fetch);
  server.on("request", options.hotReload ? await withHotReload(server, site) : site);
  const address = await listen(server, settings.port);
  await recordAddress(settings, address);
  backend.startMail(address);

  const stopped = whenToldToStop();
  console.log(banner(address, contents, settings));
  await stopped;
  await forgetAddress(settings);
  server.close();
  server.closeAllConnections();
  await demoJob?.stop();
}

/** Serves until the process is told to stop. */
export async function start(settings: Settings, options: StartOptions): Promise<void> {
  if (!options.hotReload) buildIfStale();
  const backend = await openBackend({ ...settings, runsJobs: true });
  try {
    await serve(backend, settings, options);
  } finally {
    await backend.close();
  }
  process.exit(0);
}
