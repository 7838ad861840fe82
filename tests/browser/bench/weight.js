// The size of the download, gzipped at level 9.
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from '../support/site.js';

async function kilobytes(names) {
  const files = await Promise.all([...names].map((name) => readFile(join(DIST, name))));
  return Math.round(files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0) / 1000);
}

export async function weight(withApp) {
  const fetched = new Set();
  const note = (request) => request.url().startsWith('http') && fetched.add(request.url().split('/').slice(5).join('/') || 'index.html');
  await withApp((app) => app.type('degree', 3), (page) => page.on('request', note));
  const files = (await readdir(DIST, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  const cached = files.map((file) => relative(DIST, join(file.parentPath, file.name))).filter((name) => name !== 'fitscope.html');
  return [[
    { Download: 'Until the workbench is usable', kB: await kilobytes(fetched) },
    { Download: 'The offline cache', kB: await kilobytes(cached) },
    { Download: 'The single file', kB: await kilobytes(['fitscope.html']) },
  ]];
}
