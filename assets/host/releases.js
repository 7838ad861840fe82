// Sets up offline use and offers new releases. A tab stays on its own release until Reload is pressed in it.
import { announce } from './notice.js';
import { language, t } from './words.js';

/** The single file and the development server have none. */
export const ownRelease = document.querySelector('link[data-release]')?.getAttribute('data-release');
/** @type {ServiceWorkerRegistration | undefined} */
let offlineRegistration;

export function offerReload() {
  const reload = () => {
    const waiting = offlineRegistration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener('statechange', () => location.reload(), { once: true });
    waiting.postMessage('take over');
  };
  announce(t('host-new-release'), { [t('host-reload')]: reload, [t('host-later')]: null });
}

/** @type {Promise<boolean> | undefined} Files that are fetched together share one question. */
let asking;

/** Whether the host is known to have gone on to another release. */
export function isSuperseded() {
  asking ??= askHost().finally(() => (asking = undefined));
  return asking;
}

async function askHost() {
  const page = await fetch(`${location.pathname}?latest`, { cache: 'no-cache' }).then((response) => response.text(), () => '');
  const latest = /data-release="([\w-]+)"/.exec(page)?.[1];
  return Boolean(latest) && latest !== ownRelease;
}

/**
 * @param {string} release
 * @param {string} path The file that kept this release from being stored.
 */
function tellOfFaultOnce(release, path) {
  const key = `fitscope-offline-fault ${new URL('.', location.href).pathname}`;
  const text = release === ownRelease
    ? t('host-not-ready-offline', { path })
    : t('host-release-not-fetched', { path });
  try {
    if (localStorage.getItem(key) === release) return;
    announce(text, { [t('host-close')]: null });
    localStorage.setItem(key, release);
  } catch {
    // The app itself tells of storage that is blocked or full.
  }
}

export async function workOffline() {
  if (!ownRelease || !navigator.serviceWorker) return;
  const workers = navigator.serviceWorker;
  const registration = await workers.register('offline.js').catch(() => tellOfFaultOnce(ownRelease, 'offline.js'));
  if (!registration) return;
  offlineRegistration = registration;
  // The worker that was here first is never newer than the page, though it may be older.
  const first = registration.active;
  workers.addEventListener('message', (/** @type {MessageEvent<{ release: string, fault?: string }>} */ { data, source }) => {
    if (data.fault) tellOfFaultOnce(data.release, data.fault);
    else if (source !== first) offerReload();
  });

  /** @param {ServiceWorker | null} worker It checks its files if it is of this release, and otherwise answers. */
  const greet = (worker) => worker?.postMessage({ release: ownRelease, language });
  const watch = () => registration.installing?.addEventListener('statechange', () => greet(registration.waiting));
  registration.addEventListener('updatefound', watch);
  workers.addEventListener('controllerchange', () => greet(workers.controller));
  addEventListener('online', () => greet(registration.active));
  watch();
  [first, registration.waiting].forEach(greet);
}
