import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.js';
import {
  gaussianRidge, leastSquares, local, MIXED, regression, ridge, svm, twoInputs, WAVE, withTruth,
} from './support/scenes.js';
import * as textbook from './support/textbook.js';

const { column } = textbook;

/** Presses a button of the Export dialog, the last of that name, and returns the file's bytes. */
async function exported(app, name) {
  await app.click('Export');
  const saving = app.page.waitForEvent('download');
  await app.page.getByRole('dialog').getByRole('button', { name }).last().click();
  const bytes = await readFile(await (await saving).path());
  await app.click('Close');
  return bytes;
}

/** The header as it is written, and the rows as numbers or `null`. */
async function sheet(app, name) {
  const [header, ...lines] = String(await exported(app, name)).replace(/^\ufeff/, '').trimEnd().split('\r\n');
  return { header, rows: lines.map((line) => line.split(',').map((cell) => (cell ? Number(cell) : null))) };
}

async function drawing(app) {
  return app.page.evaluate((source) => {
    const svg = new DOMParser().parseFromString(source, 'image/svg+xml');
    return {
      fault: svg.querySelector('parsererror')?.textContent,
      tags: [...svg.querySelectorAll('*')].map((element) => element.localName),
      texts: [...svg.querySelectorAll('text')].map((text) => text.textContent.trim()),
    };
  }, String(await exported(app, 'SVG')));
}

test('a dropped file goes through the preview and a lasso path to an export', async ({ app, page }) => {
  const rows = WAVE.map(([x, y], i) => [x, (i * 5) % 7, (i * i) % 5, 10 + 4 * x + y]);
  const text = ['sun;rain;wind;yield', ...rows.map((row) => row.join(';').replaceAll('.', ','))].join('\r\n');
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'harvest.csv'));
    return transfer;
  }, text);
  await app.fit.root.dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('dialog')).toContainText('Read 12 rows and 4 columns, with a header.');
  await app.click('Use 12 rows');
  await app.choose('penalty', 'lasso');
  await app.type('lambda', 20);
  await expect(app.panel('path').root.getByRole('heading')).toHaveText('Lasso path');
  await expect(app.panel('path').sentence).toContainText(/Exactly zero: 2 of 3 coefficients.*belongs to sun/);

  const path = await sheet(app, 'Path against λ');
  const named = (units) => ['intercept', 'sun', 'rain', 'wind'].map((name) => `${name} (${units})`);
  expect(path.header).toBe(['lambda,df', ...named('standardised'), ...named('original units')].join());
  const counts = path.rows.map((row) => row.slice(3, 6).filter(Boolean).length);
  expect([counts[0], counts.at(-1)].sort()).toEqual([0, 3]);
  for (const count of [1, 3]) {
    const [lambda, df, ...beta] = path.rows[counts.indexOf(count)];
    await app.type('lambda', lambda);
    const report = await app.report();
    const both = [report, report.original_units].flatMap(({ intercept, coefficients }) => [intercept, ...coefficients]);
    expect([df, ...beta]).toBeAbout([report.df, ...both], 8);
    const inputs = rows.map((row) => row.slice(0, 3));
    expect(inputs.map((x) => textbook.dot([1, ...x], beta.slice(4)))).toBeAbout((await app.report(inputs)).predictions, 8);
  }
  const { predictions } = await app.report(rows.map((row) => row.slice(0, 3)));
  const saved = await sheet(app, 'Predictions');
  expect(saved.rows).toEqual(rows.map((row, i) => [...row, predictions[i], row[3] - predictions[i]]));
});

test('the points are saved bit for bit, and read back the same', async ({ app, page }) => {
  const rows = [[0.1 + 0.2, -1 / 3], [1.234, 1e23], [-5e-300, 1000]];
  await app.show('fit', regression(leastSquares(1), rows));
  expect(await sheet(app, 'Points')).toEqual({ header: 'x,y', rows });
  const read = (text) => window.fitscope.readTable(new File([text], 'points.csv'));
  const { columns } = await page.evaluate(read, String(await exported(app, 'Points')));
  expect(columns).toEqual(['x', 'y'].map((name, j) => ({ name, values: column(rows, j) })));
});

test('predictions cover the points and the curve between them, and the report is the page’s own', async ({ app }) => {
  await app.show('fit', withTruth(ridge(3, 0.1)));
  const { header, rows } = await sheet(app, 'Predictions');
  expect(header).toBe('x,y,prediction,residual');
  expect(column(rows, 1)).toEqual([...column(WAVE, 1), ...Array(201).fill(null)]);
  expect(column(rows, 2)).toBeAbout(column(rows, 0).map(textbook.ridgeFit(3, 0.1)(WAVE)), 9);
  expect(JSON.parse(await exported(app, 'Report'))).toEqual(await app.report(WAVE.map(([x]) => [x])));
});

test('the SVM saves decision values, margins and classes, and has no path', async ({ app }) => {
  await app.show('fit', twoInputs(svm(1)));
  const { predictions } = await app.report(MIXED.map((row) => row.slice(0, 2)));
  expect(await sheet(app, 'Predictions')).toEqual({
    header: 'x1,x2,y,decision value,margin,predicted class',
    rows: MIXED.map((row, i) => [...row, predictions[i], row[2] * predictions[i], Math.sign(predictions[i])]),
  });
  await app.click('Export');
  await expect(app.root.getByRole('button', { name: '(CSV)' })).toHaveText([/Points/, /Predictions/]);
});

test('the path of kernel ridge holds a dual weight for each point', async ({ app }) => {
  await app.show('fit', regression(gaussianRidge(0.3, 0.1)));
  const { header, rows } = await sheet(app, 'Path against λ');
  expect(header).toBe(['lambda', 'df', ...WAVE.map((_, i) => `a${i + 1}`)].join());
  const [lambda, , ...dual] = rows.find(([value]) => value > 0.01 && value < 1);
  expect(dual).toBeAbout(textbook.dualWeights(WAVE, (u, v) => textbook.bell(u - v, 0.3), lambda), 8);
});

test('a PNG is an opaque slide with the fit on it', async ({ app, page }) => {
  await app.show('fit', withTruth(ridge(3, 0.1)));
  const picture = await page.evaluate(async (encoded) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (sign) => sign.charCodeAt(0))]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(bitmap, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    context.fillStyle = getComputedStyle(document.body).getPropertyValue('--fit');
    context.fillRect(0, 0, 1, 1);
    const [ink] = new Uint32Array(context.getImageData(0, 0, 1, 1).data.buffer);
    const isOpaque = pixels.every((pixel) => pixel >>> 24 === 255);
    return { width, height, isOpaque, curve: pixels.filter((pixel) => pixel === ink).length };
  }, (await exported(app, 'PNG')).toString('base64'));
  expect(picture).toMatchObject({ width: 2560, height: 1440, isOpaque: true });
  expect(picture.curve).toBeGreaterThan(2000);
});

test('an SVG is valid XML with the title and the legend', async ({ app }) => {
  const views = [['fit', withTruth(ridge(3, 0.1))], ['fit', twoInputs(svm(1))], ['error', regression(local(0.3))]];
  for (const [name, scene] of views) {
    const panel = await app.show(name, scene);
    const title = await panel.root.getByRole('heading', { level: 2 }).innerText();
    const keys = (await panel.legend.first().getByRole('listitem').allInnerTexts()).map((key) => key.trim());
    const { fault, texts } = await drawing(app);
    expect(fault).toBeUndefined();
    expect(keys.length).toBeGreaterThan(1);
    expect(texts[0]).toContain(title);
    expect(texts).toEqual(expect.arrayContaining(keys));
  }
});

test('a column name stays text in the page, the SVG and the CSV', async ({ app, page }) => {
  const [input, target] = ['<img src="a">&]]>', '=SUM(A:A),"b"'];
  const scene = { ...regression(ridge(1, 0.1)), data: { inputs: [input], target, rows: WAVE } };
  const table = await app.show('points', scene);
  await expect(table.root.getByRole('columnheader')).toHaveText(['Point', input, target]);
  await expect(page.locator('img')).toHaveCount(0);

  await app.show('fit', scene);
  const { fault, tags, texts } = await drawing(app);
  expect(fault).toBeUndefined();
  expect(tags).not.toContain('img');
  expect(texts).toEqual(expect.arrayContaining([input, target]));
  expect((await sheet(app, 'Points')).header).toBe(`"<img src=""a"">&]]>","'=SUM(A:A),""b"""`);
});
