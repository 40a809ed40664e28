import "#domain/forms/no-eval.ts";
import { cleanupOutdatedCaches, PrecacheController, PrecacheRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { keepAudioOncePlayed } from "./audio.ts";
import { sendQueueInBackground } from "./background-sync.ts";
import { isMapCode, keepMapCodeWhenAsked, MAP_CODE_CACHE } from "./map-code.ts";
import { keepOldFilesWhileInUse } from "./old-files.ts";

declare const self: ServiceWorkerGlobalScope;

const files = self.__WB_MANIFEST;
const urlOf = (file: (typeof files)[number]) =>
  new URL(typeof file === "string" ? file : file.url, location.href).href;
const mapCode = files.map(urlOf).filter(isMapCode);

// Not `precacheAndRoute`, which deletes the old version's files as soon as this one takes over.
const precache = new PrecacheController();
precache.addToCacheList(files.filter((file) => !isMapCode(urlOf(file))));
self.addEventListener("install", precache.install);
registerRoute(new PrecacheRoute(precache));

keepMapCodeWhenAsked(mapCode);
keepOldFilesWhileInUse({
  [precache.strategy.cacheName]: [...precache.getURLsToCacheKeys().values()],
  [MAP_CODE_CACHE]: mapCode,
});
keepAudioOncePlayed();
sendQueueInBackground();
cleanupOutdatedCaches();

// Every page comes from the cache, so one bar of signal cannot hold the app up. The
// APIs, the mailbox and files such as a PDF are no pages, though a precinct's id can look like one.
registerRoute(
  new NavigationRoute(precache.createHandlerBoundToURL("/app.html"), {
    denylist: [
      /^\/(auth|rest|storage|functions)\/v1\//,
      /^\/dev\//,
      /^\/(?!precinct\/)[^?]*\.\w+(\?|$)/,
    ],
  }),
);

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A new version waits until someone asks for it.
self.addEventListener("message", (event) => {
  if (event.data?.type === "SKIP_WAITING") void self.skipWaiting();
});
