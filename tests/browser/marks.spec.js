import { zipSync } from 'fflate';
import { App } from './support/app.js';
import { beginHomework, dialog, fragment, jsonFile, notice, saveWith, verdict } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { axeFindings, LESSON } from './support/own-lesson.js';
import { leastSquares, regression } from './support/scenes.js';

const SUM = '# Sums\n## Add {#add}\n```scene\n```\nWhat is 3 + 4?\n### answer: 7\n### mistake: 12\nAdd.\n### hint\nA.\n### hint\nB.\n### solution\nC.\n';
const ASSIGNMENT = {
  kind: 'assignment',
  version: 1,
  title: 'Week 3',
  items: [
    { scene: regression(leastSquares(3)), task: 'Make it a line.', goal: 'degree == 1', points: 3 },
    { lesson: SUM, points: 1.5 },
  ],
};

function handIn(student, id, degree, text) {
  const answers = [{ scene: regression(leastSquares(degree)), why: `Degree ${degree}` }, { text }];
  return Buffer.from(JSON.stringify({ kind: 'hand-in', version: 1, assignment: ASSIGNMENT, student, id, answers }));
}

/** Two students of one name with equal answers, and a third. */
const CLASS = [handIn('Student A', '1001', 1, '7'), handIn('Student A', '1002', 1, '7'), handIn('B, Zoë', '1003', 5)];
const MOODLE = {
  'Student A_71_assignsubmission_file/hand-in.json': CLASS[0],
  'Student A_72_assignsubmission_file/hand-in.json': CLASS[1],
  'Zoë B_73_assignsubmission_file/hand-in.json': CLASS[2],
};
const CANVAS = {
  'astudent_5501_90001_hand-in-Student-A-1001.json': CLASS[0],
  'astudent_LATE_5502_90002_hand-in-Student-A-1002.json': CLASS[1],
  'bzoe_5503_90003_hand-in.json': CLASS[2],
};

const rows = (page, name = 'Marks') => page.getByRole('group', { name, exact: true }).locator('tbody tr');
const cells = (all) => all.evaluateAll((found) => found.map((row) => [...row.cells].map((cell) => cell.textContent || (cell.querySelector('input')?.value ?? ''))));
const csv = async (page, button) => String((await saveWith(page, button)).buffer).trimEnd().replaceAll('"', '').split('\r\n');

function openZip(page, files) {
  const buffer = Buffer.from(zipSync(files, { mtime: '2026-03-01T14:05:00' }));
  return page.getByLabel('Open files…').setInputFiles({ name: 'submissions.zip', mimeType: 'application/zip', buffer });
}

async function mark(app, files, count = 3) {
  await app.teach('Homework');
  await openZip(app.page, files);
  await expect(rows(app.page)).toHaveCount(count, { timeout: 45_000 });
}

test('Moodle’s zip gives a row for each file, with points, a summary and a CSV to import', async ({ app, page }) => {
  await mark(app, { ...MOODLE, 'Student C_74_assignsubmission_file/essay.pdf': Buffer.from('%PDF'), '__MACOSX/._a.json': Buffer.from('x') });
  await expect(notice(page)).toContainText('have no marks: Student C_74_assignsubmission_file/essay.pdf.');
  const [names, time] = [Object.keys(MOODLE), '2026-03-01 14:05'];
  expect((await cells(rows(page))).map((row) => row.slice(0, -1))).toEqual([
    ['B, Zoë', '1003', '0', '0 of 4.5', 'wrong', 'Degree 5', 'no answer', '', names[2], time],
    ['Student A', '1001', '2', '4.5 of 4.5', 'right', 'Degree 1', 'right', '', names[0], time],
    ['Student A', '1002', '2', '4.5 of 4.5', 'right', 'Degree 1', 'right', '', names[1], time],
  ]);
  expect(await cells(rows(page, 'Marks by question'))).toEqual([
    ['1', '3', '0', '2', '1', '0', '0'],
    ['2', '1.5', '0', '2', '0', '1', '0'],
  ]);
  await expect(dialog(page)).not.toContainText('More than one file');

  await page.getByLabel('Points that question 2 counts for').fill('2');
  await page.keyboard.press('Tab');
  await expect(rows(page).last()).toContainText('5 of 5');
  await app.reload();
  await app.teach('Homework');
  expect(await csv(page, 'CSV for Moodle')).toEqual(['\ufeffID number,Full name,Week 3', '1003,B, Zoë,0', '1001,Student A,100', '1002,Student A,100']);
  const whole = await csv(page, 'Save as CSV');
    const numbered = [1, 2].map((number) => `Question ${number},Points ${number},Why ${number},Points for why ${number}`);
  expect(whole[0]).toBe(`\ufeffStudent ID,Points,Out of,Student,Right,${numbered},Assignment,File,Time`);
  expect(whole[2]).toBe(`1001,5,5,Student A,2,right,3,Degree 1,0,right,2,,0,Week 3,${names[0]},${time}`);
  expect(await csv(page, 'CSV for Blackboard')).toEqual(['\ufeffUsername,Week 3', '1003,0', '1001,5', '1002,5']);
});

test('Canvas’s zip gives a CSV with Canvas’s own numbers for the students, and no byte-order mark', async ({ app, page }) => {
  await mark(app, CANVAS);
  expect(await csv(page, 'CSV for Canvas')).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Week 3',
    'Points Possible,,,,,4.5',
    'B, Zoë,5503,1003,,,0',
    'Student A,5501,1001,,,4.5',
    'Student A,5502,1002,,,4.5',
  ]);
});

test('two students of one name and no ID keep their rows, and the same zip again adds none', async ({ app, page }) => {
  const file = handIn('Student A', undefined, 1);
  const files = { 'Student A_71_assignsubmission_file/a.json': file, 'Student A_72_assignsubmission_file/a.json': file };
  await mark(app, files, 2);
  await expect(dialog(page)).toContainText('the same name and no ID: Student A.');
  await openZip(page, { ...files, 'b.json': CLASS[2] });
  await expect(rows(page).locator('th')).toHaveText(['B, Zoë', 'Student A', 'Student A']);
  await rows(page).last().getByRole('button', { name: 'Remove' }).click();
  await expect(rows(page)).toHaveCount(2);
  await expect(dialog(page)).not.toContainText('the same name and no ID');
});

test('marks that were saved as a file open again, and a table beside them is named', async ({ app, page }) => {
  await mark(app, MOODLE);
  const buffer = Buffer.from(await page.evaluate(() => Object.values(localStorage).find((text) => text.includes('"kind":"marks"'))));
  await page.evaluate(() => localStorage.clear());
  await app.reload();
  await app.teach('Homework');
  await expect(rows(page)).toHaveCount(0);
  const table = { name: 'b.csv', mimeType: 'text/csv', buffer: Buffer.from('x,y\n1,2\n') };
  await page.getByLabel('Open files…').setInputFiles([{ name: 'saved.json', mimeType: 'application/json', buffer }, table]);
  await expect(rows(page)).toHaveCount(3);
  await expect(rows(page).last()).toContainText('4.5 of 4.5');
  await expect(notice(page)).toContainText('b.csv could not be opened. If it is a table, open it by itself.');
});

test('a zip of too many files is refused with the limit', async ({ app, page }) => {
  await app.teach('Homework');
  await openZip(page, Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}.json`, [Buffer.from('{}'), { level: 0 }]])));
  await expect(page.getByText('limit of 5,000 files')).toBeVisible();
});

test('a click on a mark shows that student’s scene', async ({ app, page }) => {
  await mark(app, MOODLE);
  await rows(page).getByRole('button', { name: 'wrong' }).click();
  await expect(dialog(page)).toBeHidden();
  await expect(page.getByText('B, Zoë, question 1: wrong')).toBeVisible();
  expect(await app.scene()).toMatchObject({ data: regression(leastSquares(5)).data, model: { degree: 5 } });
});

test('a student reopens their own hand-in with empty storage, and goes on', async ({ page, site }) => {
  const assignment = { ...ASSIGNMENT, items: [{ lesson: LESSON, points: 2 }, ASSIGNMENT.items[0]] };
  const app = await App.open(page, site + fragment(assignment, 'homework'));
  await page.getByLabel('Student ID').fill('1001');
  await beginHomework(app, 'Student A');
  await expect(page.locator('[data-step]')).toContainText('Bend it');
  await app.type('degree', 2);
  await page.getByLabel('why is that so?').fill('It bends once.');
  const first = await saveWith(page, 'Save the file to hand in');
  expect(first.name).toBe('hand-in-Student-A-1001.json');

  await page.evaluate(() => localStorage.clear());
  await app.reload();
  const reopen = page.getByLabel('Go on from my saved file…');
  await reopen.setInputFiles(jsonFile('other.json', String(CLASS[0]).replace('Week 3', 'Week 2')));
  await expect(page.locator('.study')).toContainText('That file answers another assignment');
  await reopen.setInputFiles(first);
  await expect(page.locator('.study')).toContainText('For Student A (1001)');
  await expect(page.getByLabel('why is that so?')).toHaveValue('It bends once.');
  await expect(verdict(page)).toContainText('Right.');
  await app.click('Question 2');
  await expect(page.locator('[data-step]')).toContainText('Make it a line.');
  await app.type('degree', 1);
  const second = await saveWith(page, 'Save the file to hand in');

  await App.open(page, site);
  await mark(app, { 'first.json': first.buffer, 'second.json': second.buffer }, 2);
  expect((await cells(rows(page))).map((row) => row[3])).toEqual(['2 of 5', '5 of 5']);
  await expect(dialog(page)).toContainText('More than one file has the same ID');
});

test('axe finds nothing in the marks', async ({ app, page }) => {
  await mark(app, { ...MOODLE, 'again.json': CLASS[0] }, 4);
  expect(await axeFindings(page, 'dialog[open]')).toEqual([]);
});
