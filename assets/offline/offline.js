// The service worker. It answers from one release's files, all cached together, so old and new never mix.
'use strict';

/**
 * Each file's SHA-256, filled in by scripts/build.
 * @type {Record<string, string>}
 */
const FILES = {};
const RELEASE = '';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share one origin.
const FAMILY = `fitscope ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

/** @param {string} path */
async function fetchExactly(path) {
  const response = await fetch(path, { cache: 'no-cache' });
  const bytes = await response.arrayBuffer();
  const digest = [...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))];
  // Some hosts add to a page, so the page need only name its release.
  const isRight = path === 'index.html'
    ? new TextDecoder().decode(bytes).includes(RELEASE)
    : digest.map((byte) => byte.toString(16).padStart(2, '0')).join('') === FILES[path];
  if (!isRight) throw new Error(`${path} belongs to another release`);
  return new Response(bytes, { headers: { 'content-type': response.headers.get('content-type') ?? '' } });
}

async function install() {
  const files = await Promise.all(Object.keys(FILES).map(async (path) => ({ path, response: await fetchExactly(path) })));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  const path = address.origin + address.pathname.replace(/\/$/, '/index.html');
  return (await caches.match(path, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('message', () => worker.skipWaiting());
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
