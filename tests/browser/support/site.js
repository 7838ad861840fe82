import { once } from 'node:events';
import { access, cp, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DIST = resolve(process.env.FITSCOPE_DIST || fileURLToPath(new URL('../../../dist', import.meta.url)));

/** A page of the same host that is not the app. It names an icon, or the browser would ask the host's root for one. */
export const OTHER_PAGE = 'other.html';
const BLANK = '<!doctype html><link rel="icon" href="data:,"><body></body>';

const SUB_PATH = '/courses/regression/';
export const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
};

async function answer(folder, request, response) {
  const { pathname } = new URL(request.url, 'http://localhost');
  const name = pathname.slice(SUB_PATH.length) || 'index.html';
  const read = () => (name === OTHER_PAGE ? BLANK : readFile(join(folder, name)).catch(() => null));
  const body = pathname.startsWith(SUB_PATH) && (await read());
  if (body) response.writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream' }).end(body);
  else response.writeHead(404).end();
}

/** Serves the built site under a sub-path only, so that an absolute address in it fails. */
export async function serve(folder = DIST, headers = {}) {
  await access(join(folder, 'index.html')).catch(() => {
    throw new Error(`There is no site in ${folder}. Run scripts/build, or set FITSCOPE_DIST.`);
  });
  const respond = (request, response) => answer(folder, request, response.setHeaders(new Map(Object.entries(headers))));
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.closeAllConnections();
      return once(server.close(), 'close');
    },
  };
}

/** A fixture: a copy of the site on a server of its own. A test may change its files and headers, or stop it. */
export async function siteCopy({ watchdog }, use, testInfo) {
  const [folder, headers] = [testInfo.outputPath('site'), {}];
  await cp(DIST, folder, { recursive: true });
  const { address, close } = await serve(folder, headers);
  watchdog.allow(`Request to ${address}`);
  let closing;
  const stop = () => (closing ??= close());
  await use({ folder, headers, address, stop });
  await stop();
}

/** Keeps requests waiting until the returned function is called. */
export async function delay(page, pattern) {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}
