import { App } from './support/app.js';
import { beginHomework, dialog, drop, fragment, notice, saveWith, verdict } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { axeFindings, LESSON, source, writeLesson } from './support/own-lesson.js';
import { addTask } from './support/prepare.js';

const editor = (page) => page.getByRole('region', { name: 'Editor' });
const faults = (page) => editor(page).getByRole('button', { name: /^Line \d+:/ });
const step = (page) => page.locator('[data-step]');
const lineOf = (text, start) => 1 + text.split('\n').findIndex((line) => line.startsWith(start));
const markdown = (text) => ({ name: 'lesson.md', buffer: Buffer.from(text) });
const linkTo = (site, text) => site + fragment({ kind: 'lesson', version: 1, text }, 'own-lesson');
const check = (page) => editor(page).getByRole('button', { name: 'Check' }).click();

test('a fault shows at its line, and goes once it is mended', async ({ app, page }) => {
  const line = lineOf(LESSON, 'Not yet.');
  await writeLesson(app, LESSON.replace('Not yet.', 'Not {{train yet.'));
  await expect(faults(page)).toHaveText([new RegExp(`^Line ${line}: .*not closed`)]);
  await expect(editor(page).locator('.lines > .fault')).toHaveText(['Not {{train yet.']);
  await faults(page).click();
  await expect(source(page)).toBeFocused();
  expect(await source(page).evaluate((box) => box.value.slice(0, box.selectionStart).split('\n').length)).toBe(line);
  await editor(page).getByText('Save or share this lesson').click();
  await expect(editor(page).getByRole('alert')).toContainText('faults');

  await source(page).fill(LESSON);
  await expect(faults(page)).toHaveCount(0);
  await expect(step(page).getByRole('heading')).toHaveText('Bend it');
  await expect(page.getByLabel('Link for students')).toHaveValue(/#own-lesson=1\./);
});

test('Check passes a sound exercise, and fails one whose solution misses the goal', async ({ app, page }) => {
  await writeLesson(app, LESSON);
  await check(page);
  await expect(editor(page)).toContainText('1 exercise can be solved on each of 25 seeds');
  await expect(faults(page)).toHaveCount(0);

  await source(page).fill(LESSON.replace('solution: degree = 2', 'solution: degree = 3'));
  await expect(editor(page)).not.toContainText('can be solved');
  await check(page);
  await expect(editor(page)).toContainText('The check found 1 fault.');
  await expect(faults(page)).toHaveText([new RegExp(`^Line ${lineOf(LESSON, '### solution')}: `)]);
});

test('an own table’s scene is inserted, and Ctrl+Z takes it back', async ({ app, page }) => {
  const rows = [[1, 2.5], [2, 3.1], [3, 4.7], [4, 4.9], [5, 7.25], [6, 7.5]];
  const table = ['week,height', ...rows].join('\n');
  await page.evaluate((text) => window.fitscope.openTable(new File([text], 'beans.csv'), { target: 'height' }), table);
  const before = '# Beans\n\n## Look {#look}\n```scene\nset: degree = 3\ncontrols: degree\n```\nThere are {{n}} points.\n';
  await writeLesson(app, before);
  await expect(step(page)).toContainText('There are 15 points.');

  await source(page).press('ControlOrMeta+Home');
  for (let line = 1; line < lineOf(before, 'set:'); line += 1) await source(page).press('ArrowDown');
  await app.click('Insert the current scene');
  await expect(source(page)).toHaveValue(/```scene\nscene: height-1\n[^`]*controls: degree\n```\nThere are {{n}} points.\s*$/);
  await expect(editor(page)).toContainText('Stored with the lesson: height-1.');
  await expect(step(page)).toContainText('There are 6 points.');
  expect(await app.rows()).toEqual(rows);

  await app.undo();
  await expect(source(page)).toHaveValue(before);
  await expect(step(page)).toContainText('There are 15 points.');
});

/** What the box shows: a stored scene is only named. */
const WORDS = LESSON.replace(/^\[.*\]: .*\n/m, '');

test('a draft survives a reload, and is listed afterwards', async ({ app, page, site }) => {
  await writeLesson(app, LESSON);
  await app.reload();
  await expect(source(page)).toHaveValue(WORDS);
  await expect(step(page)).toContainText('Bend it');

  await App.open(page, site);
  await app.teach('Write a lesson');
  await expect(dialog(page)).toContainText('Dose and effect');
  await app.click('Edit');
  await expect(source(page)).toHaveValue(WORDS);
});

test('a built-in lesson is copied and edited, and its progress is its own', async ({ page, site }) => {
  const builtIn = `${site}#lesson=least-squares/middle-point`;
  const solved = page.getByRole('link', { name: /, solved$/ });
  const app = await App.open(page, builtIn);
  await app.click('Copy this lesson and edit it');
  await expect(source(page)).toHaveValue(/^# Least squares.*\nVersion: 1\nId: \w+\n[^]*\{#middle-point\}/);
  await source(page).fill((await source(page).inputValue()).replace('## Lift the middle point', '## Raise it'));
  await editor(page).getByText('Save or share this lesson').click();
  await page.goto(await page.getByLabel('Link for students').inputValue());
  await page.getByRole('link', { name: 'Raise it' }).click();
  await app.click('Rise a little, with the same slope');
  await expect(solved).toHaveCount(1);
  await app.reload();
  await expect(solved).toHaveAccessibleName(/Raise it/);

  await page.goto(builtIn);
  await expect(step(page)).toContainText('Lift the middle point');
  await expect(solved).toHaveCount(0);
  await page.goto(linkTo(site, LESSON.replace('{#bend}', '{#middle-point}')));
  await expect(step(page)).toContainText('Bend it');
  await expect(solved).toHaveCount(0);
});

test('a saved .md file opens by a drop and is solved, and one with a fault opens in the editor', async ({ app, page, site }) => {
  await writeLesson(app, LESSON.replace('Version: 1\n', ''));
  await editor(page).getByText('Save or share this lesson').click();
  const file = await saveWith(page, 'Save as a .md file');
  expect([file.name, String(file.buffer)]).toEqual(['dose-and-effect.md', LESSON]);

  await App.open(page, site);
  await drop(page, file);
  await expect(step(page).locator('strong')).toHaveText('training error');
  await expect(editor(page)).toBeHidden();
  await app.type('degree', 2);
  await expect(verdict(page)).toContainText('Right.');
  await app.reload();
  await expect(page.locator('.study')).toContainText('1 of 1 solved');

  await drop(page, markdown(LESSON.replace('Version: 1', 'Version: 2')));
  await expect(faults(page)).toHaveText([/^Line 2: This lesson has version 2/]);
});

test('a hostile lesson runs nothing and fetches nothing', async ({ page, site }) => {
  const [bait, requests] = [`${site}bait`, []];
  page.context().on('request', (request) => request.url().includes('bait.') && requests.push(request.url()));
  const tag = `<img src="${bait}.png" onerror="window.ran=1">`;
  const text = [
    `${tag} <script>window.ran=1</script> ![a picture](${bait}.gif) [a link](<${bait}.html" onfocus="window.ran=1>)`,
    `<iframe src="${bait}.html"></iframe><style>@import "${bait}.css";</style>`,
    '$\\text{<img src=x onerror=window.ran=1>}$',
  ].join('\n\n');
  const hostile = LESSON.replace('Dose and effect', tag)
    .replace('Bend it', tag)
    .replace(/A lesson on.*/, tag)
    .replace(/Bring the.*|Not yet\.|A line cannot bend\./g, text);
  const app = await App.open(page, linkTo(site, hostile));
  await app.type('degree', 3);
  await app.click('Hint');
  await expect(verdict(page)).toContainText('<script>window.ran=1</script>');
  await expect(step(page).getByRole('heading')).toHaveText(tag);
  await expect(step(page).getByRole('link', { name: 'a picture' })).toHaveCount(3);
  const active = page.locator('.study, .editor').locator('img, script, iframe, style, [onerror], [onfocus], [href^="javascript" i]');
  await expect(active).toHaveCount(0);
  await app.click('Copy this lesson and edit it');
  await expect(editor(page).locator('.lines')).toContainText(tag);
  await expect(active).toHaveCount(0);

  await page.goto(linkTo(site, LESSON.replace('Not yet.', '[Go](JavaScript:window.ran=1)')));
  await expect(notice(page)).toContainText('A link must start with https://');
  expect([await page.evaluate(() => window.ran), requests]).toEqual([undefined, []]);
});

for (const [isFree, what] of [[false, 'locks the data'], [true, 'frees the data on request']]) {
  const controls = isFree ? ['lambda', 'noise', 'points'] : ['lambda'];

  test(`a teacher’s own question shows its LaTeX, and ${what}`, async ({ app, page }) => {
    await app.teach('Homework');
    await addTask(app, { task: 'Choose $\\lambda$ of **at least** 1.', goal: 'lambda >= 1', controls });
    await page.goto(await page.getByLabel('Link for students').inputValue());
    await beginHomework(app, 'Student A');
    await expect(step(page).locator('math')).toHaveText('λ');
    await expect(step(page).locator('strong')).toHaveText('at least');

    await expect(app.control('noise').locator('input:enabled').first()).toHaveCount(Number(isFree));
    await app.fit.plot().click([0.5, 0.1]);
    expect(await app.rows()).toHaveLength(15 + Number(isFree));
    await app.type('lambda', 2);
    await expect(verdict(page)).toContainText('Right.');
  });
}

test('axe finds nothing in the editor', async ({ app, page }) => {
  await writeLesson(app, `${LESSON}\n## A step with no name\n`);
  await expect(faults(page)).toHaveCount(1);
  for (const summary of await editor(page).locator('.aids > details > summary').all()) await summary.click();
  await expect(editor(page).getByRole('table')).toContainText('loocv');
  expect(await axeFindings(page, '.editor', '.study')).toEqual([]);
});
