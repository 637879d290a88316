// The service worker. It keeps one whole version of the site, so that the page opens with no network.
//
// Invariant: a page only ever gets the files of the version that it started with. A new version is
// fetched beside the old one, checked against its hashes, and waits until no page needs the old.

import { type PrecacheEntry, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

/** The build fills these in. The editor and Python are kept only once they have been used. */
declare const KEPT: PrecacheEntry[];
declare const KEPT_ONCE_USED: string[];
declare const self: ServiceWorkerGlobalScope;

const cacheName = `turnback-used-${self.registration.scope}`;
const addresses = KEPT_ONCE_USED.map((path) => new URL(path, self.registration.scope).href);

precacheAndRoute(KEPT, { ignoreURLParametersMatching: [/./] });
registerRoute(
  ({ url }) => addresses.includes(url.href),
  new CacheFirst({ cacheName, matchOptions: { ignoreVary: true } }),
);

self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('message', (event) =>
  event.waitUntil(event.data === 'update' ? updateIfAlone(event.source) : keep(event.data)),
);

async function takeOver(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (!addresses.includes(request.url)) await cache.delete(request);
  await self.clients.claim();
}

async function updateIfAlone(asker: ExtendableMessageEvent['source']): Promise<void> {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const pages = windows.filter(({ url }) => url.startsWith(self.registration.scope));
  if (pages.length > 1) asker?.postMessage('crowded');
  else await self.skipWaiting();
}

/** For a file that the page fetched before this worker was there to see it. */
async function keep(address: string): Promise<void> {
  const cache = await caches.open(cacheName);
  if (addresses.includes(address) && !(await cache.match(address, { ignoreVary: true })))
    await cache.add(address);
}
