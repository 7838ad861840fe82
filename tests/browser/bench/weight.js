// The size of the download, gzipped at level 9, and how soon a first visit shows and answers on a slow link.
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST, TYPES } from '../support/site.js';
import { median, rounded } from './inputs.js';

const LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 100_000 };
const YARDSTICK_BYTES = 400_000;

const gzipped = async (name) => gzipSync(await readFile(join(DIST, name)), { level: 9 });
const kilobytes = async (names) => Math.round((await Promise.all([...names].map(gzipped))).reduce((sum, file) => sum + file.length, 0) / 1000);

/** As a host that compresses. `yardstick` is 400 kB that are sent as they are. */
async function serveGzipped(names) {
  const files = new Map(await Promise.all(names.map(async (name) => [name, await gzipped(name)])));
  const server = createServer(({ url }, response) => {
    const name = url.slice(1).split('?')[0] || 'index.html';
    if (name === 'yardstick') return response.end(Buffer.alloc(YARDSTICK_BYTES));
    const headers = { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream', 'content-encoding': 'gzip', 'cache-control': 'max-age=600' };
    return files.has(name) ? response.writeHead(200, headers).end(files.get(name)) : response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** Runs in the page. Moves λ as soon as there is a slider, and waits for the fit to follow. */
async function firstAnswer() {
  const [slider, reading] = ['[data-control=lambda] [type=range]', '[data-panel=fit] dd'].map((selector) => () => document.querySelector(selector));
  while (!reading()) await new Promise(requestAnimationFrame);
  const before = reading().textContent;
  Object.assign(slider(), { value: slider().max / 2 }).dispatchEvent(new Event('input', { bubbles: true }));
  while (reading().textContent === before) await new Promise(requestAnimationFrame);
  const [answer, files] = [performance.now(), performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1))];
  const start = performance.now();
  await (await fetch('yardstick')).arrayBuffer();
  return { picture: performance.getEntriesByName('first-contentful-paint')[0].startTime, answer, yardstick: performance.now() - start, files };
}

async function firstVisit(browser, address) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINK);
  await page.goto(address, { waitUntil: 'domcontentloaded' });
  return page.evaluate(firstAnswer).finally(() => page.close());
}

export async function weight(withApp) {
  const files = (await readdir(DIST, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  const cached = files.map((file) => relative(DIST, join(file.parentPath, file.name))).filter((name) => !/^(fitscope\.html|examples)/.test(name));
  const [server, visits] = [await serveGzipped(cached), []];
  await withApp(async ({ page }) => {
    while (visits.length < 3) visits.push(await firstVisit(page.context().browser(), `http://127.0.0.1:${server.address().port}/`));
  });
  server.close();
  const time = (name) => median(visits.map((visit) => visit[name]));
  const timed = (label, name) => ({ 'At 1.6 Mbit/s and 150 ms': label, ms: rounded(time(name)), 'Over the time for 400 kB': rounded(time(name) / time('yardstick')) });
  return [
    [
      { Download: 'Until the workbench is usable', kB: await kilobytes(new Set(['index.html', ...visits[0].files])) },
      { Download: 'The offline cache', kB: await kilobytes(cached) },
      { Download: 'The single file', kB: await kilobytes(['fitscope.html']) },
    ],
    [timed('First picture', 'picture'), timed('First answer to a slider', 'answer')],
  ];
}
