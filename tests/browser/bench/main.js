// Runs the parts of the benchmark and prints each as a table. It fails if an answer differs from a peer's.
import { cpus, totalmem } from 'node:os';
import { chromium } from '@playwright/test';
import config from '../playwright.config.js';
import { App } from '../support/app.js';
import { serve } from '../support/site.js';
import { frames } from './frames.js';
import { load } from './load.js';
import { requests } from './requests.js';
import { solvers } from './solvers.js';
import { tables } from './tables.js';
import { views } from './views.js';
import { weight } from './weight.js';

const PARTS = { solvers, frames, load, tables, weight, requests, views };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = names.find((name) => !PARTS[name]);
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

// Isolation makes the page's clock twenty times finer.
const headers = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };
const site = await serve(undefined, headers);
const browser = await chromium.launch(config.use.launchOptions);
console.log(`${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Chromium ${browser.version()}`);

/** Lends `use` the app in a fresh profile. `prepare` gets the page before it loads. */
async function withApp(use, prepare) {
  const page = await browser.newPage({ viewport: config.use.viewport, serviceWorkers: 'block' });
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await prepare?.(page);
  return use(await App.open(page, site.address)).finally(() => page.close());
}

try {
  for (const name of names) {
    for (const rows of await PARTS[name](withApp)) {
      const columns = Object.keys(rows[0]);
      const lines = [columns, columns.map(() => '---'), ...rows.map(Object.values)];
      console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`);
    }
  }
} finally {
  await browser.close();
  await site.close();
}
