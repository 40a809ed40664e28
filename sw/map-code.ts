declare const self: ServiceWorkerGlobalScope;

// MapLibre is most of the app's weight, and a visitor may never need it. It is kept only once
// someone has signed in, and from then on with every new version.

export const MAP_CODE_CACHE = "map-code";

export function isMapCode(url: string): boolean {
  return /(^|\/)assets\/(map-canvas|maplibre-gl-worker)-/.test(url);
}

export function keepMapCodeWhenAsked(urls: string[]): void {
  async function keep(): Promise<void> {
    const cache = await caches.open(MAP_CODE_CACHE);
    for (const url of urls) if (!(await cache.match(url))) await cache.add(url);
  }

  self.addEventListener("install", (event) =>
    event.waitUntil(caches.has(MAP_CODE_CACHE).then((isKept) => (isKept ? keep() : undefined))),
  );
  self.addEventListener("message", (event) => {
    if (event.data?.type !== "KEEP_MAP_CODE") return;
    const answer = (isKept: boolean) => () => event.ports[0]?.postMessage(isKept);
    event.waitUntil(keep().then(answer(true), answer(false)));
  });
}
