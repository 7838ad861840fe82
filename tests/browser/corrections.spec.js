// Homework for credit: corrections, the teacher's copy, sealing, and undoing what was removed.
import { inflateSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { App } from './support/app.js';
import { beginHomework, dialog, drop, EXERCISES, fragment, jsonFile, notice, OWN_TASK, saveWith, setHomework, typeAnswer, unfold, verdict } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { LESSON, writeLesson } from './support/own-lesson.js';
import { answersIn, assignment, handIn, marks, STRAIGHTEN, why } from './support/storage.js';
import { addSlide, write } from './support/prepare.js';

const BY_HAND = EXERCISES[1];
const totals = (page) => page.locator('[aria-label=Marks] tbody tr > :nth-child(4)');
const linkFor = (page) => page.getByLabel('Link for students').inputValue();

async function begin(context, link, name) {
  const student = await App.open(await context.newPage(), link);
  await beginHomework(student, name);
  await student.page.locator('[data-step]').waitFor();
  return student;
}

async function editTask(app, change) {
  await app.click('Edit');
  await change();
  await app.page.getByRole('button', { name: /^Update question/ }).click();
  await app.settle();
  await app.click('Open the homework');
}

test('corrections keep a student’s answers, and all editions are marked in one table', async ({ app, page, context }) => {
  const first = await begin(context, await setHomework(app, 'Week 1', [BY_HAND]), 'Student A');
  await first.click('Question 2');
  await OWN_TASK.solve(first);
  await expect(verdict(first.page)).toContainText('Right');
  await why(first.page).fill('One slope.');
  const early = await handIn(first.page);
  await first.page.close();

  await editTask(app, () => write(app, { Text: 'Make it straight.' }));
  await dialog(page).getByLabel('Title', { exact: true }).fill('Week one');
  await dialog(page).getByRole('button', { name: 'Remove' }).first().click();
  const reworded = await begin(context, await linkFor(page), 'Student A');
  await expect(reworded.page.locator('[data-step]')).toContainText('Make it straight.');
  await expect(verdict(reworded.page)).toContainText('Right');
  await expect(why(reworded.page)).toHaveValue('One slope.');
  await reworded.page.close();

  await editTask(app, () => write(app, { Value: 2 }));
  const told = await begin(context, await linkFor(page), 'Student A');
  await expect(told.page.locator('.study')).toContainText('changed question 1 after you answered it. Your earlier mark stands, unless your teacher decides otherwise.');
  const late = await begin(context, await linkFor(page), 'Student B');
  await late.type('degree', 2);
  await drop(page, early, await handIn(late.page));
  await expect(marks(page)).toHaveText(['Student A', '1', 'right, for another version', 'One slope.', 'Student B', '1', 'right', '']);
  await expect(dialog(page)).toContainText('Marked against your copy in this browser.');
  await expect(totals(page)).toHaveText(['1 of 1', '1 of 1']);
  await page.getByLabel('right answers to another version').uncheck();
  await expect(totals(page)).toHaveText(['0 of 1', '1 of 1']);
  await page.getByLabel('Points for question 1').fill('4');
  await page.keyboard.press('Tab');
  await expect(totals(page)).toHaveText(['0 of 4', '4 of 4']);
});

test('a correction marks the open files again', async ({ app, page, context }) => {
  const student = await begin(context, await setHomework(app, 'Week 1', []), 'Student A');
  await student.type('degree', 2);
  await drop(page, await handIn(student.page));
  await expect(totals(page)).toHaveText(['0 of 1']);
  await editTask(app, () => write(app, { Value: 2 }));
  await expect(totals(page)).toHaveText(['1 of 1']);
  await expect(dialog(page)).not.toContainText('corrected a question');
  await expect(dialog(page)).toContainText('right, since your correction');
  await dialog(page).getByRole('button', { name: 'Open', exact: true }).click();
  await expect(page.locator('.study')).toContainText('The student answered before this question was changed.');
  await expect(verdict(page)).toContainText('Right');
});

test('an opened hand-in has the table’s mark, beside the version of the question that it is for', async ({ app, page, context }) => {
  const student = await begin(context, await setHomework(app, 'Week 1', []), 'Student A');
  await OWN_TASK.solve(student);
  await expect(verdict(student.page)).toContainText('Right');
  await why(student.page).fill('One slope.');
  await drop(page, await handIn(student.page));
  await editTask(app, () => write(app, { Value: 2 }));
  await page.getByLabel('right answers to another version').uncheck();
  await dialog(page).getByRole('button', { name: 'Open', exact: true }).click();
  await expect(page.locator('.study')).toContainText('Marked as “right, for another version”. Points: 0. This is the question as the student had it.');
  await expect(page.locator('.study')).toContainText('One slope.');
  await expect(verdict(page)).toContainText('Right');
  await app.click('Back to the marks');
  await expect(totals(page)).toHaveText(['0 of 1']);
});

test('an edited file is found out by the teacher’s copy, and the teacher can give other points', async ({ app, page }) => {
  const scene = { ...STRAIGHTEN.scene, model: { ...STRAIGHTEN.scene.model, degree: 4 } };
  const forged = assignment({ ...STRAIGHTEN, goal: 'degree == 4' });
  await drop(page, jsonFile('a.json', { version: 1, kind: 'hand-in', assignment: forged, student: 'Student A', answers: [{ scene, why: 'So.' }] }));
  await expect(dialog(page)).toContainText('marked against its own copy');
  await page.getByLabel('Open files…').setInputFiles(jsonFile('mine.json', assignment(STRAIGHTEN)));
  await expect(dialog(page)).toContainText('Marked against the file mine.json.');
  await expect(totals(page)).toHaveText(['0 of 1']);

  for (const [label, points] of [['Points of Student A for question 1', '0.5'], ['Points that explanation 1 counts for', '2'], ['Points of Student A for explanation 1', '1']]) {
    await page.getByLabel(label).fill(points);
    await page.keyboard.press('Tab');
  }
  await app.reload();
  await app.teach('Homework');
  await expect(totals(page)).toHaveText(['1.5 of 3']);
  expect(String((await saveWith(page, 'CSV for Moodle')).buffer)).toContain('Student A,50');
});

test('a sealed assignment gives no answer or verdict, and only the teacher’s copy marks it', async ({ app, page, context, browser, site }) => {
  await writeLesson(app, LESSON);
  await page.locator('[data-step$="bend"]').waitFor();
  await app.click('Regression');
  await setHomework(app, 'Week 1', []);
  await unfold(page, 'My lesson: Dose and effect');
  await dialog(page).getByLabel('Bend it').check();
  await dialog(page).getByText('2 questions').waitFor();
  await page.getByLabel('Sealed').check();
  const link = await linkFor(page);
  const sent = String(inflateSync(Buffer.from(link.split('#homework=1.')[1], 'base64url')));
  expect(['degree == 1', '### goal', '### hint', 'degree = 2', 'secret'].filter((text) => sent.includes(text) )).toEqual([]);
  await expect(dialog(page).getByRole('button', { name: 'Export as SCORM' })).toHaveCount(0);
  const copy = await saveWith(page, 'Save my copy');

  const student = await begin(context, link, 'Student A');
  await student.type('degree', 3);
  await expect(verdict(student.page)).toHaveText('Your answer is recorded. It is not marked here.');
  await student.click('Question 2');
  await expect(student.page.locator('[data-step]')).toContainText('Bend it');
  await student.type('degree', 2);
  await expect(verdict(student.page)).toHaveText('Your answer is recorded. It is not marked here.');
  const file = await handIn(student.page);
  expect(answersIn(file).map(({ solved }) => solved)).toEqual([undefined, undefined]);

  const elsewhere = await App.open(await browser.newPage(), site);
  await drop(elsewhere.page, file);
  await expect(marks(elsewhere.page)).toHaveText(['Student A', '0', /it is sealed/, '', /it is sealed/, '']);
  await drop(elsewhere.page, file, copy);
  await expect(marks(elsewhere.page)).toHaveText(['Student A', '1', 'wrong', '', 'right', '']);
  await elsewhere.page.close();
});

test('a new assignment, a cleared table, a removed question and a removed slide can each be undone', async ({ app, page }) => {
  const link = await setHomework(app, 'Week 1', [BY_HAND]);
  await drop(page, jsonFile('a.json', { version: 1, kind: 'hand-in', assignment: assignment(BY_HAND), student: 'Student A', answers: [{ text: '1; 2' }] }));
  const undo = () => notice(page).getByRole('button', { name: 'Undo' }).click();
  await app.click('Clear the table');
  await expect(marks(page)).toHaveCount(0);
  await undo();
  await expect(marks(page)).toHaveText(['Student A', '0', 'wrong: 1; 2', '']);
  for (const [part, name] of [['.row', 'Start a new assignment'], ['.question', 'Remove']]) {
    await dialog(page).locator(part).getByRole('button', { name }).first().click();
    await expect(page.getByLabel(BY_HAND.title)).not.toBeChecked();
    await undo();
    await expect(page.getByLabel('Link for students')).toHaveValue(link);
  }
  await app.click('Close');
  await addSlide(app, { Title: 'One' });
  await app.teach('Present');
  await app.click('Remove');
  await undo();
  await expect(dialog(page).getByRole('button', { name: 'Move earlier' })).toHaveCount(1);
});

test('a hand-in past the limit in a zip is named, and the others are marked', async ({ app, page }) => {
  const file = (student, padding) => Buffer.from(JSON.stringify({ version: 1, kind: 'hand-in', assignment: assignment(BY_HAND), student, answers: [{}], padding }));
  const buffer = Buffer.from(zipSync({ 'a.json': file('Student A', Array(5e6).fill(0)), 'b.json': file('Student B') }));
  await app.teach('Homework');
  await page.getByLabel('Open files…').setInputFiles({ name: 'all.zip', mimeType: 'application/zip', buffer });
  await expect(notice(page)).toContainText(/past the limit of 8 MB.*a\.json/);
  await expect(marks(page)).toHaveText(['Student B', '0', 'no answer', '']);
});

test('the header has a way back to a lesson or homework that was opened', async ({ page, site }) => {
  const lesson = fragment({ version: 1, kind: 'lesson', text: LESSON }, 'own-lesson');
  for (const [address, tab, words] of [[lesson, 'This lesson', 'Dose and effect'], [fragment(assignment(BY_HAND), 'homework'), 'This homework', 'Week 1']]) {
    const app = await App.open(page, site + address);
    for (const away of ['Classification', 'Lessons']) {
      await app.click(away);
      await expect(page.locator('.study')).not.toContainText(words);
      await app.click(tab);
      await expect(page.locator('.study')).toContainText(words);
    }
  }
});

test('a lesson keeps a half-typed answer, and what cannot be read is no try', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=${BY_HAND.id}`);
  await typeAnswer(page, '5/6; (');
  await expect(verdict(page)).toContainText('is not a number');
  await expect(verdict(page)).not.toContainText('Not quite');
  await app.reload();
  await expect(page.getByLabel('Your answer')).toHaveValue('5/6; (');
  await BY_HAND.solve(app);
  await expect(verdict(page)).toContainText('Right');
  await app.click('Lessons');
  await app.click('Summary to hand in');
  await expect(dialog(page).getByRole('cell', { name: /^Solved/ })).toHaveText('Solved, 1 answer');
});

test('two lessons of one title do not share their progress', async ({ page, site }) => {
  const lesson = (answer) => `# My lesson\n## Add {#add}\n\`\`\`scene\n\`\`\`\nSay ${answer}.\n### answer: ${answer}\n### mistake: 1\nNo.\n### hint\nA.\n### hint\nB.\n### solution\nC.\n`;
  const open = (text) => App.open(page, site + fragment({ version: 1, kind: 'lesson', text }, 'own-lesson'));
  await open(lesson(7));
  await typeAnswer(page, '7');
  await expect(page.locator('.study')).toContainText('1 of 1 solved');
  for (const [text, solved] of [[lesson(8), 0], [lesson(7).replace('\n', '\nId: other\n'), 0], [lesson(7).replace('Say', 'Type'), 1]]) {
    await open(text);
    await expect(page.locator('[data-step]')).toContainText(text.match(/\w+ \d\./)[0]);
    await expect(page.locator('.study')).toContainText(`${solved} of 1 solved`);
  }
});
