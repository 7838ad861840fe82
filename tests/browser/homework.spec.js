import { App } from './support/app.js';
import {
  beginHomework, drop, EXERCISES, heightsAsked, OWN_TASK, saveWith, setHomework, typeAnswer, verdict,
} from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { marks, why } from './support/storage.js';
import { form, free, setGoal, write } from './support/prepare.js';

const BY_HAND = EXERCISES[1];

test('homework is set, done with each student’s own numbers, handed in and marked', async ({ app, page, context }) => {
  const link = await setHomework(app, 'Week 1', [BY_HAND]);
  await app.click('Close');

  const first = await App.open(await context.newPage(), link);
  await beginHomework(first, 'Student A');
  const heights = await heightsAsked(first.page);
  await BY_HAND.solve(first);
  await expect(verdict(first.page)).toContainText('Right');
  await why(first.page).fill('Normal equations, "by hand"');
  await first.click('Question 2');
  await expect(first.root.getByText(OWN_TASK.task)).toBeVisible();
  const rows = await first.rows();
  await OWN_TASK.solve(first);
  await expect(verdict(first.page)).toContainText('Right');
  const firstFile = await saveWith(first.page, 'Save the file to hand in');
  expect(firstFile.name).toBe('hand-in-Student-A.json');
  await first.page.close();

  const second = await App.open(await context.newPage(), link);
  await beginHomework(second, 'Student B');
  expect(await heightsAsked(second.page)).not.toEqual(heights);
  await typeAnswer(second.page, '40; 50');
  await why(second.page).fill('=1+1');
  await expect(second.root.getByRole('button', { name: 'Worked solution' })).toHaveCount(0);
  await second.click('Question 2');
  expect(await second.rows()).not.toEqual(rows);
  const secondFile = await saveWith(second.page, 'Save the file to hand in');
  await second.page.close();

  await drop(page, secondFile, firstFile, firstFile);
    await expect(marks(page)).toHaveText([
    ...['Student A', '2', 'right', 'Normal equations, "by hand"', 'right', ''],
    ...['Student B', '0', 'wrong: 40; 50', '=1+1', 'no answer', ''],
  ]);
  const lines = String((await saveWith(page, 'Save as CSV')).buffer).trim().split(/\r?\n/);
  expect(lines.slice(1)).toEqual([
    expect.stringMatching(/^,2,2,Student A,2,right,1,"Normal equations, ""by hand""",0,right,1,,0,Week 1,hand-in-Student-A.json,[\d :-]+$/),
    expect.stringMatching(/^,0,2,Student B,0,"wrong: 40; 50",0,'=1\+1,0,no answer,0,,0,Week 1,hand-in-Student-B.json,[\d :-]+$/),
  ]);
});

test('a student’s answers are there after a reload', async ({ app, page }) => {
  await page.goto(await setHomework(app, 'Week 1', [BY_HAND]));
  await app.reload();
  await beginHomework(app, 'Student A');
  await BY_HAND.solve(app);
  await why(page).fill('Two equations.');
  await app.click('Question 2');
  await OWN_TASK.solve(app);
  await expect(verdict(page)).toContainText('Right');

  await app.reload();
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await beginHomework(app, 'Student A');
  await expect(verdict(page)).toContainText('Right');
  await expect(why(page)).toHaveValue('Two equations.');
  await app.click('Question 2');
  await expect.poll(() => app.model()).toMatchObject({ degree: 1 });
});

test('a goal that cannot be read, or is met already, is refused', async ({ app, page }) => {
  await app.teach('Homework');
  await app.click('Write my own question');
  await write(app, { Text: 'Tame it.' });
  await free(app, 'lambda');
  for (const [goal, refusal] of [['wiggle < 1', 'wiggle'], ['n > 0', 'meets the goal already']]) {
    await setGoal(app, goal);
    await app.click('Add as a new question');
    await expect(form(page).getByRole('alert').last()).toContainText(refusal);
  }
  await app.click('Open the homework');
  await expect(page.getByLabel('Link for students')).toHaveCount(0);
});

test('an unchecked answer is kept, and a second tab does not wipe it', async ({ app, page, context }) => {
  const link = await setHomework(app, 'Week 1', [BY_HAND]);
  await page.goto(link);
  await app.reload();
  await beginHomework(app, 'Student A');
  await app.click('Question 2');

  const other = await App.open(await context.newPage(), link);
  await beginHomework(other, 'Student A');
  await other.page.getByLabel('Your answer').fill('40; 50');
  await why(other.page).fill('A guess.');
  await other.page.close();

  await why(page).fill('Less flexible.');
  const { answers } = JSON.parse((await saveWith(page, 'Save the file to hand in')).buffer);
  expect(answers).toMatchObject([{ text: '40; 50', why: 'A guess.' }, { why: 'Less flexible.' }]);
  await app.click('Question 1');
  await expect(page.getByLabel('Your answer')).toHaveValue('40; 50');
});
