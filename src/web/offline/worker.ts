// The service worker. The game is one file, so an open page never asks for more: an update can be taken at once
// without touching a game in play, and shows when the page is next opened.

/** The build fills this in with the names of the files to keep. */
declare const FILES: readonly string[];

/** The little that is used of a worker's types, which cannot be loaded beside the DOM's. */
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: { readonly scope: string };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "fetch", listener: (event: WorkerEvent) => void): void;
};

/** Milliseconds to wait on a poor connection before playing the copy that is kept. */
const PATIENCE = 1500;

const { scope } = self.registration;
const addresses = FILES.map((name) => new URL(name, scope).href);

/** Other copies of the game may share the origin, and so its caches. */
const cacheName = `spillway ${scope}`;

/** Replaces every file or none, so an update that fails half way leaves the last version whole. */
async function keepFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
}

/** A connection may stall after the headers, so this waits for the last byte. */
async function fetchWhole(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.status >= 400) throw new Error(response.statusText);
  await response.clone().arrayBuffer();
  return response;
}

/** The server's copy if it comes promptly, since a friend's link may need the newest version. */
async function answer(event: WorkerEvent, address: string): Promise<Response> {
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  if (!kept) {
    // Another page of the origin has emptied its caches.
    event.waitUntil(keepFiles());
    return fetch(event.request);
  }
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fetchWhole(event.request).catch(() => kept), late]);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles().then(() => self.skipWaiting())));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  if (event.request.method === "GET" && addresses.includes(address)) event.respondWith(answer(event, address));
});

export {};
