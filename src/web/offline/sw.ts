// The service worker. Workbox keeps one whole version of the game. A new worker waits until the last tab of the old
// one has closed, so an open tab can still load the parts that it has not needed yet.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

/** The little that is used of a worker's types, which cannot be loaded beside the DOM's. */
declare const self: {
  /** The build fills this in with the files to keep. */
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
};

/** Milliseconds to wait on a poor connection before playing the copy that is kept. */
const PATIENCE = 1500;

const { pathname: folder } = new URL(self.registration.scope);
const files = new PrecacheController();

/** Another page of the origin may empty its caches. This stores every file again, or none. */
async function restock(): Promise<void> {
  const cache = await caches.open(files.strategy.cacheName);
  await cache.addAll([...files.getURLsToCacheKeys().values()]);
}

/** A connection may stall after the headers, so this waits for the last byte. */
async function fetchWhole(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.status >= 400) throw new Error(response.statusText);
  await response.clone().arrayBuffer();
  return response;
}

/** The server's page if it comes promptly, since a friend's link or a room may need the newest version. */
async function newestPage(request: Request, event: { waitUntil(work: Promise<void>): void }): Promise<Response> {
  const kept = await files.matchPrecache("index.html");
  if (!kept) {
    event.waitUntil(restock());
    return fetch(request);
  }
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fetchWhole(request).catch(() => kept), late]);
}

files.precache(self.__WB_MANIFEST);
// The first route that matches answers.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && [folder, `${folder}index.html`].includes(url.pathname),
  ({ request, event }) => newestPage(request, event),
);
registerRoute(new PrecacheRoute(files));
