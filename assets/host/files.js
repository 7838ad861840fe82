// Fetches the site's files, and names the cause when something else arrives. The app ends each message with a full stop.
import { isSuperseded, offerReload, ownRelease } from './releases.js';
import { t } from './words.js';

/** @param {string} address */
const fileName = (address) => address.replace(/^.*\/|\?.*/g, '');

/**
 * The single-file build answers from inside the page.
 * @param {string} address
 * @param {RequestInit} [options]
 */
export async function requestFile(address, options) {
  const embedded = document.querySelector(`script[data-asset="${address.replace('./', '')}"]`);
  const response = await fetch(embedded?.textContent ?? address, options).catch(() => {
    throw new Error(t('host-network-down', { name: fileName(address) }));
  });
  return embedded ? new Response(response.body?.pipeThrough(new DecompressionStream('gzip'))) : response;
}

/**
 * @param {string} address
 * @param {Response} response
 * @param {(bytes: number) => unknown} [count] Told of each piece as it arrives.
 */
async function checkedFile(address, response, count) {
  const name = fileName(address);
  if (!response.ok) throw new Error(t('host-file-refused', { name, status: response.status }));
  const counter = new TransformStream({ transform: (piece, out) => (count?.(piece.length), out.enqueue(piece)) });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer().catch(() => {
    throw new Error(t('host-file-cut-short', { name }));
  });
  // Hosts and login pages both give wrong content types, so the bytes decide.
  if (/^\s*<(!doctype|!--|\?xml|[a-z][a-z\d]*[\s>])/i.test(new TextDecoder().decode(bytes.slice(0, 1024)))) {
    throw new Error(t('host-page-for-file', { name }));
  }
  return new Response(bytes, { headers: response.headers });
}

/**
 * @param {string} address Of a file whose name changes with its content.
 * @param {{ count?: (bytes: number) => unknown, cache?: RequestCache }} [options]
 */
export const fetchFile = async (address, { count, cache } = {}) => checkedFile(address, await requestFile(address, { cache }), count);

/**
 * Throws, and offers to reload, if the host has a newer release than this page.
 * @param {string} address
 */
export async function refuseIfSuperseded(address) {
  if (!ownRelease || !(await isSuperseded())) return;
  offerReload();
  throw new Error(t('host-file-superseded', { name: fileName(address) }));
}

/** @param {string} address Of a file that has the same name in every release. */
export async function fetchAsset(address) {
  if (!ownRelease) return fetchFile(address);
  const response = await requestFile(`${address}?release=${ownRelease}`, { cache: 'no-cache' });
  // The service worker marks what it has checked. Anything else is whatever the host has now.
  if (response.headers.get('fitscope-release') !== ownRelease) await refuseIfSuperseded(address);
  return checkedFile(address, response);
}

/**
 * For a browser that is known to compile WebAssembly, so that a failure is the file's.
 * @param {string} address
 * @param {(address: string) => Promise<Response>} get
 */
export async function compileModule(address, get) {
  const bytes = await (await get(address)).arrayBuffer();
  return WebAssembly.compile(bytes).catch((error) => {
    if (!(error instanceof WebAssembly.CompileError)) throw error;
    const isModule = new TextDecoder().decode(bytes.slice(0, 4)) === '\0asm';
    const name = fileName(address);
    throw new Error(isModule ? t('host-module-damaged', { name }) : t('host-not-a-module', { name }));
  });
}
