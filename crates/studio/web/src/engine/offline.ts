// The static site's service worker: it keeps one build whole, and answers from it.

/** `scripts/site.ts` gives the build's digest, and that of each file. */
declare const BUILD: string, FILES: Record<string, string>;

interface Events {
  install: { waitUntil(work: Promise<unknown>): void };
  activate: Events["install"];
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
}

// TypeScript's declarations for workers cannot be loaded beside those for pages.
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): void;
};

const { scope } = self.registration;
/** The whole origin shares its caches. */
const FAMILY = `gambol ${scope} `;
const CACHE = FAMILY + BUILD;
const PAGE = "index.html";

/** A file of another build, as during an upload, fails its digest, and the old build stays. */
async function download(name: string): Promise<Response> {
  // Some hosts add to pages.
  const integrity = name === PAGE ? "" : FILES[name];
  const get = (cache: RequestCache) => fetch(scope + name, { cache, integrity });
  const response = await (name === PAGE ? get("reload") : get("force-cache").catch(() => get("reload")));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // Some redirect index.html to its folder, and a page cannot be opened from a redirected response.
  return new Response(await response.blob(), { headers: response.headers });
}

async function install(): Promise<void> {
  const files = await Promise.all(
    Object.keys(FILES).map(async (name) => ({ name, file: await download(name) })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, file }) => cache.put(scope + name, file)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function respond(name: string, request: Request): Promise<Response> {
  const kept = await caches
    .match(scope + name, { cacheName: CACHE, ignoreVary: true })
    .catch(() => undefined);
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/s, "");
  const name = address === scope ? PAGE : address.slice(scope.length);
  if (address.startsWith(scope) && Object.hasOwn(FILES, name))
    event.respondWith(respond(name, event.request));
});

export {};
