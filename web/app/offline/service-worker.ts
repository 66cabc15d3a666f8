// Caches the whole site for offline use, and adds the headers that isolate the page, so that it may
// use threads on a host that sends none. The page is network-first. Its assets have content hashes in
// their names and are cache-first, from the cache of any release.
declare const self: ServiceWorkerGlobalScope;
/** Both are filled in by the build. */
declare const SITE_VERSION: string;
declare const SITE_FILES: string[];

/** Caches belong to the origin, on which there may be other copies of the site. */
const CACHE_PREFIX = `shaderpond ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + SITE_VERSION;
const PAGE = new URL('index.html', self.registration.scope).href;
/** On a network that neither responds nor fails, the cached page is used after this long. */
const NETWORK_TIMEOUT_MS = 3000;
const SERVER_ERROR = 500;

const siteUrls = new Set(SITE_FILES.map((file) => new URL(file, self.registration.scope).href));

/** Takes over as soon as the cache is full: a reloaded page is of this release, and needs it. */
async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([...siteUrls, new Request(PAGE, { cache: 'no-cache' })]);
  await self.skipWaiting();
}

/** An open tab may be of an earlier release and still load its chunks, so none may be open. */
async function deleteEarlierCaches(newClientId: string): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  if (tabs.some(({ id }) => id !== newClientId)) return;
  // The names are in order of creation, and a later one belongs to a release being installed.
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const earlier = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

function addIsolationHeaders(response: Response): Response {
  if (!response.ok) return response;
  const headers = new Headers(response.headers);
  headers.set('Cross-Origin-Opener-Policy', 'same-origin');
  headers.set('Cross-Origin-Embedder-Policy', 'require-corp');
  headers.set('Cross-Origin-Resource-Policy', 'cross-origin');
  return new Response(response.body, { headers });
}

async function fetchPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
  const response = await Promise.race([fresh.catch(() => undefined), timeout]);
  if (response && response.status < SERVER_ERROR) return response;
  return (await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })) ?? fresh;
}

async function fetchAsset(request: Request): Promise<Response> {
  return (await caches.match(request.url, { ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/s, '');
  if (url === PAGE || url === self.registration.scope) {
    event.respondWith(fetchPage(request).then(addIsolationHeaders));
    event.waitUntil(deleteEarlierCaches(event.resultingClientId));
  } else if (siteUrls.has(url) || url.startsWith(`${self.registration.scope}assets/`)) {
    event.respondWith(fetchAsset(request).then(addIsolationHeaders));
  }
});

export {};
