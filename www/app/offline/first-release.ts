// Taking over from the service worker of version 0.1.0.
//
// That worker goes on serving its own page however often it is reloaded, and its page cannot open
// Your code once the host has dropped the old files. Its caches are all that a newer worker can reach.

import type { Part } from './protocol.js';

declare const self: ServiceWorkerGlobalScope;

const PAGE_CACHE = `workbox-precache-v2-${self.registration.scope}`;
const USED_CACHE = `turnback-used-${self.registration.scope}`;

/**
 * It needs no network, and the address keeps its link. Chromium lets a worker take over only once the old
 * one is idle, so this page asks that one for nothing, not even an icon, and tries again if it has to.
 */
const HANDOVER = `<!doctype html>
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>Turnback</title>
<p style="margin-top: 20vh; font: 1.25rem system-ui; text-align: center">Updating Turnback...</p>
<script>
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  navigator.serviceWorker.getRegistration().then((registration) => {
    registration?.waiting?.postMessage('take-over');
    setTimeout(() => location.reload(), registration?.waiting ? 5000 : 1000);
  });
</script>`;

async function requestsIn(name: string): Promise<readonly Request[]> {
  return (await caches.has(name)) ? (await caches.open(name)).keys() : [];
}

export async function partsUsedInFirstRelease(): Promise<Part[]> {
  return (await requestsIn(USED_CACHE)).map(({ url }) => (/\/py[^/]*$/.test(url) ? 'python' : 'editor'));
}

/** Puts a page in place of the old one, so that the next reload brings this version in. */
export async function takeOverAtNextReload(): Promise<void> {
  const page = (await requestsIn(PAGE_CACHE)).find(({ url }) => url.includes('/index.html?'));
  const headers = { 'Content-Type': 'text/html' };
  if (page) await (await caches.open(PAGE_CACHE)).put(page, new Response(HANDOVER, { headers }));
}

export async function dropFirstRelease(): Promise<void> {
  await Promise.all([PAGE_CACHE, USED_CACHE].map((name) => caches.delete(name)));
}
