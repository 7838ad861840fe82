import { expect, test } from './support/fixtures.js';
import { leastSquares, regression, svm, twoInputs, WAVE } from './support/scenes.js';
import { coefficients, column } from './support/textbook.js';
import { workbook } from './support/workbook.js';

const dialog = (app) => app.page.getByRole('dialog', { name: 'Data' });
const menu = (app, name) => dialog(app).getByRole('combobox', { name });
const headings = (app) => dialog(app).getByRole('columnheader');
const cells = (app) => dialog(app).getByRole('cell');

async function open(app, name, content) {
  await app.click('Data');
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  await dialog(app).getByLabel('Open a file…').setInputFiles(file);
}

const unfold = (app) => dialog(app).getByText('How it is read').click();

/** Accepts the preview, and returns the data that the workbench then holds. */
async function accept(app, count) {
  await app.click(`Use ${count} rows`);
  await expect(dialog(app)).toBeHidden();
  return (await app.scene()).data;
}

test('cells pasted on the page are previewed, and using them is one step to undo', async ({ app, page, context }) => {
  await app.show('fit', regression(leastSquares(1)));
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('dose\teffect\r\n1\t−2,5\r\n2\t#N/A\r\n3\t4,25\r\n4\t7\r\n'));
  await app.shortcut('ControlOrMeta+v');
  await expect(dialog(app)).toContainText('Left out 1 row with a missing value: 1 in effect.');
  expect(await app.rows()).toEqual(WAVE);

  expect(await accept(app, 3)).toEqual({ inputs: ['dose'], target: 'effect', rows: [[1, -2.5], [3, 4.25], [4, 7]] });
  expect((await app.model()).scale).toBe('inputs');
  await app.undo();
  expect(await app.rows()).toEqual(WAVE);
});

test('typed text is read, and the target and inputs can be chosen', async ({ app }) => {
  await app.click('Data');
  await dialog(app).getByRole('textbox').fill('a b c d\n1 2 3 4\n5 7 6 8\n9 1 2 3');
  await app.click('Read this text');
  await menu(app, 'Target').selectOption('a');
  await dialog(app).getByRole('checkbox', { name: 'b', exact: true }).uncheck();
  expect(await accept(app, 3)).toEqual({ inputs: ['c', 'd'], target: 'a', rows: [[3, 4, 1], [6, 8, 5], [2, 3, 9]] });
});

test('a few of many inputs are ticked from none, and the button stays in sight', async ({ app }) => {
  const rows = Array.from({ length: 40 }, (_, row) => Array.from({ length: 9 }, (__, j) => (j < 8 ? `v${(row * (j + 1) + (row >> j)) % 3}` : row / 7)));
  await open(app, 'wide.csv', ['a,b,c,d,e,f,g,h,y', ...rows].join('\n'));
  await expect(dialog(app).getByRole('button', { name: 'Use 40 rows' })).toBeInViewport({ ratio: 1 });
  await app.click('Untick all');
  await expect(dialog(app).getByRole('checkbox', { checked: true })).toHaveCount(0);
  await dialog(app).getByRole('checkbox', { name: 'c', exact: true }).check();
  expect((await accept(app, 40)).inputs).toEqual(['c = v1', 'c = v2']);
});

test('a byte-order mark decides the encoding', async ({ app }) => {
  const text = '\ufeffhöhe\tθ (°C)\r\n1\t2.5\r\n2\t3.5\r\n3\t−1\r\n';
  const expected = { inputs: ['höhe'], target: 'θ (°C)', rows: [[1, 2.5], [2, 3.5], [3, -1]] };
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    await open(app, 'saved.txt', bytes);
    expect(await accept(app, 3)).toEqual(expected);
  }
});

test('the separator can be corrected, to fewer columns and back', async ({ app }) => {
  await open(app, 'spaced.txt', '1 200\n2 300\n3 500\n');
  await menu(app, 'Separator').selectOption('Semicolon');
  await expect(cells(app)).toHaveText(['1200', '2300', '3500']);
  await menu(app, 'Separator').selectOption('Spaces');
  expect((await accept(app, 3)).rows).toEqual([[1, 200], [2, 300], [3, 500]]);
});

test('a first row of numbers can be made the header', async ({ app }) => {
  await open(app, 'years.txt', '2023 2024\n1 200\n2 300\n3 500\n');
  await expect(dialog(app)).toContainText('Read 4 rows and 2 columns, with no header.');
  await menu(app, 'Header').selectOption('The first row');
  expect(await accept(app, 3)).toEqual({ inputs: ['2023'], target: '2024', rows: [[1, 200], [2, 300], [3, 500]] });
});

test('an ambiguous number is stated, and the decimal mark settles it', async ({ app }) => {
  await open(app, 'prices.csv', 'size;price\n1;1,250\n2;2,500\n3;4,125\n');
  await expect(dialog(app).locator('.refusal[role=alert]')).toContainText('“1,250” on line 2 is read as 1.25. If it means 1250');
  await menu(app, 'Decimal mark').selectOption('Point: 1,234.5');
  await expect(dialog(app).locator('.refusal[role=alert]')).toBeHidden();
  expect(column((await accept(app, 3)).rows, 1)).toEqual([1250, 2500, 4125]);
});

test('ambiguous dates stay text until their order is chosen', async ({ app }) => {
  await open(app, 'days.csv', 'day,level\n01/02/2023,5\n01/03/2023,6\n01/04/2023,8\n');
  await expect(dialog(app)).toContainText('could have the day or the month first');
  await menu(app, 'Dates').selectOption('Day first: 31/12/2024');
  expect(column((await accept(app, 3)).rows, 0)).toEqual([0, 28, 59]);
});

test('a column with two values is the class, unless the user says otherwise', async ({ app }) => {
  const text = 'hours,sleep,result\n1,5,fail\n2,4,fail\n7,8,pass\n8,6,pass\n';
  await open(app, 'exam.csv', text);
  expect(column((await accept(app, 4)).rows, 2)).toEqual([-1, -1, 1, 1]);
  expect((await app.model()).kind).toBe('logistic');
  await expect(app.fit.legend).toContainText(/(?=.*pass)(?=.*fail)/);

  await open(app, 'exam.csv', text);
  await dialog(app).getByLabel('Its two values are classes').uncheck();
  const { target, rows } = await accept(app, 4);
  expect([target, column(rows, 2)]).toEqual(['result = pass', [0, 0, 1, 1]]);
  expect((await app.model()).kind).toBe('linear');
});

test('bytes that are not UTF-8 are named first, and the encoding can be chosen', async ({ app }) => {
  await open(app, 'prices.csv', Buffer.from('size;price\n1;\xa3 2,50\n2;\xa3 3,50\n3;1\xa0005,25\n', 'latin1'));
  await expect(dialog(app).locator('.refusal[role=alert]').first()).toContainText('Choose another Encoding');
  await app.click('Read it as Windows-1252');
  await expect(menu(app, 'Encoding').locator(':checked')).toHaveText('Western (Windows-1252)');
  await expect(dialog(app).locator('.refusal[role=alert]')).toBeHidden();
  expect((await accept(app, 3)).rows).toEqual([[1, 2.5], [2, 3.5], [3, 1005.25]]);
});

test('a clean file folds its reading options, and one press keeps a word that was taken for missing', async ({ app }) => {
  await open(app, 'lands.csv', 'continent,y\nNA,1\nEU,2\nAS,4\nNA,3\nEU,5\nAS,9\n');
  await expect(dialog(app)).toContainText('Use 4 rows');
  await expect(menu(app, 'Separator')).toBeHidden();
  await unfold(app);
  await app.click('Keep “NA” as a value');
  await expect(menu(app, 'Separator')).toBeVisible();
  expect((await accept(app, 6)).inputs).toEqual(['continent = EU', 'continent = NA']);
});

test('the sidebar changes the columns, a reload keeps them all, and a link has only those in use', async ({ app }) => {
  const rows = Array.from({ length: 1500 }, (_, k) => `Pupil ${k},${(k * 7) % 11},${(k * k) % 13},${(k * 5) % 17}`);
  await open(app, 'class.csv', ['name,hours,sleep,mark', ...rows].join('\n'));
  await accept(app, '1,500');
  await app.click('Only sleep');
  expect((await app.scene()).data.inputs).toEqual(['sleep']);
  expect(JSON.stringify(await app.scene())).not.toMatch(/Pupil|hours/);
  await app.undo();
  await expect(app.control('input-columns').getByLabel('hours', { exact: true })).toBeChecked();
  await app.click('Only sleep');
  await app.reload();
  await app.choose('target', 'hours');
  expect((await app.scene()).data).toMatchObject({ inputs: ['sleep'], target: 'hours' });
});

test('a likely code for missing values is offered, and the last rows are previewed', async ({ app }) => {
  const values = [315, -99.99, 317, 318, 319, 321, 320, 322, 323, 324.5];
  await open(app, 'co2.csv', `t,y\n${values.map((value, t) => `${t},${value}`).join('\n')}`);
  await expect(cells(app).last()).toHaveText('324.5');
  await app.click('Count −99.99 as missing');
  await expect(dialog(app).getByLabel('Missing code')).toHaveValue('-99.99');
  expect(column((await accept(app, 9)).rows, 1)).not.toContain(-99.99);
});

test('two codes for missing values can both be left out', async ({ app }) => {
  await open(app, 'codes.csv', 't,y\n1,315\n2,-999\n3,317\n4,9999\n5,320\n6,321');
  await app.click('Count −999 as missing');
  await app.click('Count 9999 as missing');
  await expect(dialog(app).getByLabel('Missing code')).toHaveValue('-999; 9999');
  expect(column((await accept(app, 4)).rows, 1)).toEqual([315, 317, 320, 321]);
});

test('the notice about scaling goes with the scene that it was about', async ({ app, page }) => {
  const notice = page.locator('.notice:has(p)');
  const another = () => open(app, 'line.csv', 'x,y\n1,2\n2,4\n3,6\n4,8.2').then(() => accept(app, 4));
  await another();
  for (const leave of [() => app.undo(), another]) {
    await app.choose('family', 'formulas');
    await expect(notice).toContainText('Scaling');
    await leave();
    await expect(notice).toHaveCount(0);
  }
});

test('text with three values is a pair of classes, or one against the rest', async ({ app }) => {
  await open(app, 'kinds.csv', 'x,name,species\n1,p,a\n2,q,a\n3,r,b\n4,s,b\n5,t,c\n6,u,c\n');
  await expect(dialog(app)).toContainText('“name” cannot be used: its text differs in every row.');
  await menu(app, 'Class +1').selectOption('c');
  await menu(app, 'Class −1').selectOption('a');
  expect((await accept(app, 4)).rows).toEqual([[1, -1], [2, -1], [5, 1], [6, 1]]);
});

test('openTable is one step to undo, and a bad option leaves the scene alone', async ({ app, page }) => {
  await app.show('fit', regression(leastSquares(1)));
  const openTable = (options) => page.evaluate((own) => window.fitscope.openTable(new File(['a,b\n5,2\n3,4\n4,9\n'], 't.csv'), own), options);
  await expect(openTable({ encoding: 'klingon' })).rejects.toThrow('not the name of an encoding');
  await expect(openTable({ target: 'c' })).rejects.toThrow('no column “c”');
  expect(await openTable({ target: 'a', inputs: ['row', 'b'] })).toEqual({ notes: [] });
  expect(await app.rows()).toEqual([[1, 2, 5], [2, 4, 3], [3, 9, 4]]);
  await app.undo();
  expect(await app.rows()).toEqual(WAVE);
});

test('typing a formula moves the scaling and says so, and the equation can be copied', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.show('fit', regression({ ...leastSquares(1), scale: 'inputs' }, [[1, 3], [2, 5], [4, 9]]));
  await app.root.locator('[data-control=family] select').selectOption('formulas');
  await expect(app.root.getByRole('alert').filter({ hasText: 'the formulas use your own units' })).toBeVisible();
  await app.click('Copy the equation');
  await app.click('Copy for a spreadsheet');
  await expect(app.root.getByText('Copied. In it, A2 is x.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('=1 + 2*A2');
});

test.describe('a workbook', () => {
  const BOOK = workbook({
    'Rain & sun': [
      ['day', 'sky', 'rain'],
      [new Date('2023-01-01'), 'grey', 1.234],
      [new Date('2023-03-15'), 'blue', null],
      [new Date('2024-07-02'), 'grey', -0.1],
      [new Date('2025-01-01'), 'a "red" one', 1e-7],
    ],
    Costs: [['A title'], [], [null, 'size', 'cost'], [null, 1, 1000], [null, 2, 2500], [null, 3, 2750]],
  });

  test('gives its dates, text and exact numbers, and its reader is fetched only then', async ({ app, context }) => {
    const fetched = [];
    context.on('request', (request) => fetched.push(request.url()));
    await app.reload();
    await open(app, 'plain.csv', 'x,y\n1,2\n3,5\n4,4\n');
    await accept(app, 3);
    expect(fetched.join()).not.toContain('workbook');

    await open(app, 'weather.xlsx', BOOK);
    await expect(cells(app)).toContainText(['grey', 'blue', 'grey', 'a "red" one']);
    await expect(dialog(app).locator('.refusal[role=alert]')).toBeHidden();
    expect((await accept(app, 3)).rows).toEqual([[2023, 1.234], [2024.5, -0.1], [2025, 1e-7]]);
    expect(fetched.join()).toContain('workbook');
  });

  test('gives its times in seconds, and says so', async ({ app }) => {
    const after = (seconds) => new Date(Date.UTC(1899, 11, 30, 0, 0, seconds));
    await open(app, 'cooling.xlsx', workbook({ Log: [['t', 'heat'], [after(30), 90], [after(60), 81.5], [after(4000), 22]] }));
    await expect(dialog(app)).toContainText('became seconds');
    expect((await accept(app, 3)).rows).toEqual([[30, 90], [60, 81.5], [4000, 22]]);
  });

  test('takes no padding or escaped unit in a format for a percentage or a time', async ({ app }) => {
    const rows = [1, 2, 5].map((value) => ['padded', 'seconds'].map((format) => ({ format, value })));
    await open(app, 'units.xlsx', workbook({ Log: [['a', 'b'], ...rows] }));
    expect((await accept(app, 3)).rows).toEqual([[1, 1], [2, 2], [5, 5]]);
  });

  test('gives what its cells show: percentages, long times and merged values', async ({ app }) => {
    const row = (group, days, share) => [group, { format: 'time', value: days }, { format: 'percent', value: share }, { format: 'share', value: share }];
    const rows = [['A title'], ['g', 't', 'h', 'q'], row(1, 0.5, 0.07), row(null, 1.25, 0.12), row(2, 2, 0.5)];
    await open(app, 'misnamed.csv', workbook({ Log: rows }, { merged: ['A1:D1', 'A3:A4'] }));
    await expect(dialog(app)).toContainText('A merged cell’s value counts in every cell');
    expect(await accept(app, 3)).toEqual({ inputs: ['g', 't', 'h'], target: 'q', rows: [[1, 43_200, 7, 7], [1, 108_000, 12, 12], [2, 172_800, 50, 50]] });
  });

  test('opens on its data, not on a hidden or cover sheet, and names formulas with no value', async ({ app }) => {
    const data = [['x', 'y'], [1, 2], [2, { formula: 'A3*2' }], [3, 7], [4, 9]];
    const sheets = { Lookup: [['a', 'b'], [8, 9], [7, 5]], Cover: [['Version', 2], ['Year', 2024]], Data: data };
    await open(app, 'course.xlsx', workbook(sheets, { hidden: ['Lookup'] }));
    await expect(dialog(app)).toContainText('This is the sheet “Data”');
    await expect(dialog(app)).toContainText('Formulas with no stored value count as missing: 1, from row 3.');
    expect((await accept(app, 3)).rows).toEqual([[1, 2], [3, 7], [4, 9]]);
  });

  test('offers each of its sheets', async ({ app }) => {
    await open(app, 'weather.xlsx', BOOK);
    await expect(menu(app, 'Sheet').getByRole('option')).toHaveText(['Rain & sun', 'Costs']);
    await menu(app, 'Sheet').selectOption('Costs');
    await expect(headings(app)).toHaveText(['Row', 'size', 'cost']);
    expect((await accept(app, 3)).rows).toEqual([[1, 1000], [2, 2500], [3, 2750]]);
  });
});

test('a file past a limit, or one that is no table, is refused with the cause and the work is kept', async ({ app }) => {
  const ones = (rows, columns) => `${Array(columns).fill(1).join()}\n`.repeat(rows);
  const book = workbook({ Sheet: [['x', 'y'], [1, 2]] });
  const refused = [
    ['large.csv', Buffer.alloc(21 << 20, '1,2\n'), 'limit of 20 MB'],
    ['long.csv', ones(100_001, 2), 'limit of 100,000 rows'],
    ['wide.csv', ones(3, 201), 'limit of 200 columns'],
    ['full.csv', ones(11_000, 200), 'limit of 2,000,000 cells'],
    ['empty.csv', '', 'empty'],
    ['letter.txt', 'Dear reader,\nthere are no numbers here.\n', 'not a table'],
    ['page.csv', '<!doctype html>\n<p>1,2</p>\n', 'a web page'],
    ['paper.xlsx', '%PDF-1.7', 'a PDF document'],
    ['photo.csv', Array.from({ length: 999 }, (_, i) => (i * 37) % 256), 'not a text table'],
    ['damaged.xlsx', book.subarray(0, 400), 'damaged or cut short'],
  ];
  await app.show('fit', regression(leastSquares(1)));
  const before = await app.scene();
  for (const [name, content, cause] of refused) {
    await open(app, name, content);
    await expect(dialog(app).locator('.refusal[role=alert]'), name).toContainText(cause, { timeout: 60_000 });
    await app.click('Close');
  }
  expect(await app.scene()).toEqual(before);
});

test('each built-in dataset opens fitted, with its story and credit', async ({ app }) => {
  const datasets = [
    ['CO₂ at Mauna Loa', 261, 'kernel_ridge', 'Keeling'],
    ['The flow of the Nile', 100, 'local', 'Cobb'],
    ['Income and food', 235, 'linear', 'Koenker'],
    ['Longley’s economy', 16, 'linear', 'Longley (1967)'],
    ['Two kinds of penguin', 219, 'svm', 'Gorman'],
    ['What a penguin weighs', 333, 'linear', 'Gorman'],
  ];
  for (const [title, count, kind, credit] of datasets) {
    await app.click('Data');
    await app.click(title);
    await expect(dialog(app)).toBeHidden();
    await expect(app.root.getByText(credit)).toBeVisible();
    const { data, model } = await app.scene();
    expect([data.rows.length, model.kind], title).toEqual([count, kind]);
    expect((await app.report()).warnings, title).toEqual([]);
  }
});

test.describe('the table of points', () => {
  const ROWS = [[0, 1], [1, 3], [2, 2]];
  const box = (app, name) => app.root.getByRole('textbox', { name, exact: true });

  async function enter(app, name, text) {
    await box(app, name).fill(text);
    await box(app, name).press('Tab');
    await app.settle();
  }

  test('changes, adds and removes points, and the fit follows', async ({ app }) => {
    const panel = await app.show('points', regression(leastSquares(1), ROWS));
    await enter(app, 'y, point 2', '0,25');
    await expect(box(app, 'y, point 2')).toHaveValue('0.25');
    await panel.press('add-row');
    await enter(app, 'x, point 4', '7/2');
    await enter(app, 'y, point 4', '-1');
    await panel.click('Remove point 1');

    const rows = [[1, 0.25], [2, 2], [3.5, -1]];
    expect(await app.rows()).toEqual(rows);
    const { intercept, coefficients: slopes } = await app.report();
    expect([intercept, ...slopes]).toBeAbout(coefficients(rows, 1, 0), 10);
  });

  test('keeps the focus as Tab goes from a changed cell to the next', async ({ app }) => {
    await app.show('points', regression(leastSquares(1), ROWS));
    await enter(app, 'x, point 2', '1.5');
    await expect(box(app, 'y, point 2')).toBeFocused();
  });

  test('refuses a word, and a class other than 1 or −1', async ({ app }) => {
    await app.show('points', twoInputs(svm(1)));
    const before = await app.rows();
    for (const [text, reason] of [['2', 'A class is 1 or -1'], ['many', /many|number/]]) {
      await enter(app, 'y, point 1', text);
      await expect(app.root.getByRole('alert').filter({ hasText: reason })).toBeVisible();
      await expect(box(app, 'y, point 1')).toHaveValue('1');
    }
    expect(await app.rows()).toEqual(before);
  });
});
