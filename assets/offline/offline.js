// The service worker. Each release has a cache of its own that takes only its own files, so old and new never mix.
// The build puts RELEASE before this, and FILES, which has each file's SHA-256.
/* global FILES, RELEASE */

const PAGE = 'index.html';
/** The app works without the icons, the manifest, the credits and the translations. */
const NEEDED = Object.keys(FILES).filter((path) => !/^(icon-|manifest\.|locales\/)|\.txt$/.test(path));

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Several copies of the site may share one origin.
const FAMILY = `fitscope ${scope} `;
const CACHE = FAMILY + RELEASE;

/**
 * @param {string} path
 * @param {string} release
 */
const stored = (path, release = RELEASE) => caches.match(path, { cacheName: FAMILY + release, ignoreVary: true });

/** The first needed file that is not in the cache. */
async function missing() {
  const found = await Promise.all(NEEDED.map((path) => stored(path)));
  return NEEDED.find((_, index) => !found[index]);
}

/** @param {string} path */
async function storeIfRight(path) {
  const response = await fetch(path, { cache: 'no-cache' });
  const bytes = await response.arrayBuffer();
  const digest = [...new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))];
  // Some hosts add to a page, so the page need only name its release and reach its end.
  const isRight = path === PAGE
    ? new RegExp(`${RELEASE}.*</html>`, 's').test(new TextDecoder().decode(bytes))
    : digest.map((byte) => byte.toString(16).padStart(2, '0')).join('') === FILES[path];
  if (!isRight) return;
  // The host's headers are kept, so that its Content-Security-Policy also holds for the stored page.
  const headers = new Headers(response.headers);
  ['content-encoding', 'content-length'].forEach((name) => headers.delete(name));
  headers.set('fitscope-release', RELEASE);
  await (await caches.open(CACHE)).put(path, new Response(bytes, { headers }));
}

/**
 * Fetches what the cache lacks, and the page for its headers. Tells the tabs of a needed file that it cannot get.
 * @param {string} [language] The only one whose files are fetched.
 */
async function fill(language) {
  const wanted = Object.keys(FILES).filter((path) => !path.startsWith('locales/') || path.startsWith(`locales/${language}/`));
  await Promise.allSettled(wanted.map(async (path) => (path !== PAGE && (await stored(path))) || storeIfRight(path)));
  const fault = await missing();
  if (!fault) return true;
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  tabs.filter(({ url }) => url.startsWith(scope)).forEach((tab) => tab.postMessage({ release: RELEASE, fault }));
  return false;
}

async function install() {
  if (!(await fill())) throw new Error('This release has not arrived whole');
}

/** For a tab of this release. When it is the only one, and no release is on its way, no other cache is in use. */
async function tidy() {
  const [names, tabs] = [await caches.keys(), await worker.clients.matchAll()];
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(names.filter((name) => name.startsWith(FAMILY) && name !== CACHE).map((name) => caches.delete(name)));
}

/** @param {ExtendableMessageEvent} event */
async function hear({ data, source }) {
  if (data === 'take over') return worker.skipWaiting();
  if (data.release !== RELEASE) return source?.postMessage({ release: RELEASE });
  // A tab that already runs this release has no reload to wait for.
  worker.skipWaiting();
  await tidy();
  await fill(data.language);
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} release
 */
async function answer(request, path, release) {
  const kept = await stored(path, release);
  if (!kept) return fetch(request);
  // The host may no longer have the files that this page lacks, but it has all those of its own page.
  return path === PAGE && (await missing()) ? fetch(request).catch(() => kept) : kept;
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => event.waitUntil(hear(event)));
worker.addEventListener('fetch', (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  const address = (origin + pathname).replace(/\/$/, `/${PAGE}`);
  if (!address.startsWith(scope) || searchParams.has('latest')) return;
  event.respondWith(answer(event.request, address.slice(scope.length), searchParams.get('release') ?? RELEASE));
});
