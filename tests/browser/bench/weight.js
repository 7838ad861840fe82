// The size of the download, gzipped at level 9, and how soon each way in shows and answers on a slow link.
import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { fragment } from '../support/classroom.js';
import { regression, ridge } from '../support/scenes.js';
import { DIST, TYPES } from '../support/site.js';
import { median, rounded } from './inputs.js';

const LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 100_000 };
const SCENE = fragment(regression(ridge(9, 1e-3)));
const ASSIGNMENT = { kind: 'assignment', version: 1, title: 'Week 1', items: [{ exercise: 'ridge/tame-kappa' }] };
const WAYS = {
  'A first visit': '',
  'A link to a scene': SCENE,
  'A link to a lesson': '#lesson=ridge/tame-kappa',
  'A link to homework': fragment({ kind: 'hand-in', version: 1, assignment: ASSIGNMENT, student: 'Student A', answers: [{ why: '' }] }, 'homework'),
  'An embedded scene': `${SCENE}&embed`,
};

const gzipped = async (name) => gzipSync(await readFile(join(DIST, name)), { level: 9 });
const kilobytes = async (names) => Math.round((await Promise.all([...names].map(gzipped))).reduce((sum, file) => sum + file.length, 0) / 1000);

/** As a host that compresses. */
async function serveGzipped(names) {
  const files = new Map(await Promise.all(names.map(async (name) => [name, await gzipped(name)])));
  const server = createServer(({ url }, response) => {
    const name = url.slice(1).split('?')[0] || 'index.html';
    const headers = { 'content-type': TYPES[extname(name)] ?? 'application/octet-stream', 'content-encoding': 'gzip', 'cache-control': 'max-age=600' };
    return files.has(name) ? response.writeHead(200, headers).end(files.get(name)) : response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

/** Runs in the page. Moves λ as soon as there is a slider, and waits for the fit to follow. */
async function firstAnswer() {
  const [slider, reading] = ['[data-control=lambda] [type=range]', '[data-panel=fit] dd'].map((selector) => () => document.querySelector(selector));
  while (!reading() || !slider()) await new Promise(requestAnimationFrame);
  const before = reading().textContent;
  Object.assign(slider(), { value: slider().max / 2 }).dispatchEvent(new Event('input', { bubbles: true }));
  while (reading().textContent === before) await new Promise(requestAnimationFrame);
  const [answer, files] = [performance.now(), performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname.slice(1))];
  return { picture: performance.getEntriesByName('first-contentful-paint')[0].startTime, answer, files };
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
  const [server, ways] = [await serveGzipped(cached), []];
  await withApp(async ({ page }) => {
    for (const [way, address] of Object.entries(WAYS)) {
      const visits = [];
      while (visits.length < 3) visits.push(await firstVisit(page.context().browser(), `http://127.0.0.1:${server.address().port}/${address}`));
      const time = (name) => rounded(median(visits.map((visit) => visit[name])));
      const kB = await kilobytes(new Set(['index.html', ...visits[0].files.filter((name) => cached.includes(name))]));
      ways.push({ 'Way in': way, kB, 'First picture, ms': time('picture'), 'First answer, ms': time('answer') });
    }
  });
  server.close();
  return [
    ways,
    [
      { Download: 'The offline cache', kB: await kilobytes(cached) },
      { Download: 'The single file', kB: await kilobytes(['fitscope.html']) },
    ],
  ];
}
