import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

// One tab's Update changes the worker of every tab. The others still run the old version, whose
// files the server no longer has, so those are kept until the last such page has gone.

const NOTES = "notes";
const OLDER_PAGES = "/older-pages";

async function openPages(): Promise<string[]> {
  return (await self.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
}

/** Stored, because the browser stops an idle worker. */
async function noteOlderPages(): Promise<void> {
  const notes = await caches.open(NOTES);
  await notes.put(OLDER_PAGES, new Response(JSON.stringify(await openPages())));
}

/** `current` has the addresses that this version keeps, by the name of their cache. */
export function keepOldFilesWhileInUse(current: Record<string, string[]>): void {
  async function dropIfUnused(): Promise<void> {
    const notes = await caches.open(NOTES);
    const older: string[] | undefined = await (await notes.match(OLDER_PAGES))?.json();
    if (!older || (await openPages()).some((id) => older.includes(id))) return;

    for (const [name, urls] of Object.entries(current)) {
      if (!(await caches.has(name))) continue;
      const cache = await caches.open(name);
      const unused = (await cache.keys()).filter(({ url }) => !urls.includes(url));
      // The next version's files are in the same caches.
      if (self.registration.installing || self.registration.waiting) return;
      await Promise.all(unused.map((request) => cache.delete(request)));
    }
    await notes.delete(OLDER_PAGES);
  }

  // On a full disk there is no note, and old files stay until the next version.
  self.addEventListener("activate", (event) => event.waitUntil(noteOlderPages().catch(() => {})));
  self.addEventListener("message", (event) => {
    if (event.data?.type === "PAGE_OPENED") event.waitUntil(dropIfUnused());
  });

  // Such a name has a hash of the content in it, so any cache's copy is the right one.
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith("/assets/"),
    async ({ request }) => (await caches.match(request.url)) ?? fetch(request),
  );
}
