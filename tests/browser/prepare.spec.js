// Questions from the form, a lesson's step in it, and the class activity.
import { App } from './support/app.js';
import { beginHomework, dialog, drop, stored, typeAnswer, verdict } from './support/classroom.js';
import { PHONE } from './support/fingers.js';
import { expect, test } from './support/fixtures.js';
import { numbersIn } from './support/numbers.js';
import { addTask, form, free, linkForStudents, prepare, select, useAs, write } from './support/prepare.js';
import { handIn, marks, why } from './support/storage.js';

const TABLE = `name,dose,effect\n${Array.from({ length: 30 }, (_, i) => `Person ${i},${i / 2},${i + ((i * 7) % 5)}`).join('\n')}`;

async function openTable(app) {
  await app.page.evaluate((text) => window.fitscope.openTable(new File([text], 'doses.csv'), { target: 'effect', inputs: ['dose'] }), TABLE);
  await app.settle();
}

test('a number is asked on each student’s own rows, and an answer in words waits for the teacher', async ({ app, page, context }) => {
  await openTable(app);
  await prepare(app, 'Homework');
  await write(app, { Text: 'What effect is predicted for a dose of 4?' });
  await select(app, 'Question', 'Type a number');
  await write(app, { 'at dose =': 4 });
  await form(page).getByLabel('Each student gets their own rows').check();
  await app.click('Add as a new question');
  await select(app, 'Question', 'Explain in words');
  await write(app, { Text: 'Why not a dose of 400?' });
  await app.click('Add as a new question');
  await app.click('Open the homework');

  const student = await App.open(await context.newPage(), await linkForStudents(app));
  await beginHomework(student, 'Student A');
  await student.page.getByLabel('to 3 significant digits').waitFor();
  await student.settle();
  expect(await student.rows()).toHaveLength(23);
  expect(JSON.stringify(await student.scene())).not.toContain('Person');
  await typeAnswer(student.page, (await student.report([[4]])).predictions[0].toPrecision(3));
  await expect(verdict(student.page)).toContainText('Right');
  await student.click('Question 2');
  await student.page.getByLabel('Your explanation').fill('It is far outside the data.');
  await drop(page, await handIn(student.page));
  await expect(marks(page)).toHaveText(['Student A', '1', 'right', '', /not checked.*in words/, 'It is far outside the data.']);
});

test('a choice becomes a link and a lesson’s step, which opens in the form again', async ({ app, page, context }) => {
  await openTable(app);
  await prepare(app, 'Link');
  await write(app, { Title: 'Slope', Text: 'Is $\\beta_1$ positive?' });
  await select(app, 'Question', 'Choose among options');
  await write(app, { 'The right option': 'Yes', 'Wrong option 1': 'No', 'Wrong option 2': 'It is $0$' });
  const student = await App.open(await context.newPage(), await linkForStudents(app));
  await student.click('Yes');
  await expect(verdict(student.page)).toContainText('Right');

  await useAs(app, 'Lesson');
  await app.click('Add as a new step');
  await app.click('Open the lesson');
  const text = page.getByLabel('The lesson’s text');
  await expect(text).toHaveValue(/scene: effect-1[^]*### right: Yes/);
  await expect(text).not.toHaveValue(/\[effect-1\]/);
  await page.locator('[data-step]').waitFor();
  await app.click('Edit this step in a form');
  await write(app, { 'Wrong option 1': 'Never' });
  await app.click('Update the step');
  await app.click('Open the lesson');
  await expect(text).toHaveValue(/### choice: Never/);
  await expect(page.locator('[data-step]')).toContainText('Never');
  expect(await app.rows()).toHaveLength(30);
});

test('a class sends codes, and the projector shows their fits and keeps nothing else', async ({ app, page, browser }) => {
  await prepare(app, 'Link');
  await write(app, { Title: 'Fit your sample' });
  await free(app, 'lambda');
  await form(page).getByLabel('Each student gets their own sample').check();
  const [link, codes, fits] = [await linkForStudents(app), [], []];
  const grid = Array.from({ length: 121 }, (_, i) => [i / 60 - 1]);
  for (const lambda of [0.01, 0.3]) {
    const phone = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
    const student = await App.open(await phone.newPage(), link);
    await student.type('lambda', lambda);
    codes.push(await student.root.locator('[data-code]').innerText());
    fits.push((await student.report(grid)).predictions);
    await phone.close();
  }
  await useAs(app, 'Slide');
  await app.click('Add as a new slide');
  await app.click('Open my deck');
  await app.click('Present my deck');
  expect((await page.getByRole('img', { name: 'QR code' }).boundingBox()).height).toBeGreaterThan(450);
  await app.click('Show the class');
  await page.getByLabel('The students’ codes').fill(`Student A: ${codes[0]}\nStudent B: here is ${codes[1].toLowerCase()}!\nStudent C: 7QQ-QQQ-QQU`);
  await expect(dialog(page)).toContainText('2 new codes, 2 in all. 1 mistyped');
  await expect(dialog(page)).toContainText('In theory');
  const variance = grid.reduce((sum, _, i) => sum + ((fits[0][i] - fits[1][i]) / 2) ** 2, 0) / grid.length;
  expect(numbersIn(await dialog(page).locator('tbody td').nth(1).innerText())[0]).toBeAbout(variance, 2);
  expect(JSON.stringify(await stored(page))).not.toContain('Student');

  await app.click('Simulate a class');
  await expect(dialog(page)).toContainText('This class of 60');
});

test('Teach leads to a class activity, which offers only what a code can hold', async ({ app, page }) => {
  await app.teach('Run a class activity');
  await expect(page.getByLabel('Each student gets their own sample')).toBeChecked();
  await expect(page.locator('[data-pick=points]')).toHaveCount(0);
  await useAs(app, 'Link');
  await app.click('Show the class');
  await app.click('Simulate a class');
  await expect(dialog(page)).toContainText('This class of 60');
  await expect(dialog(page)).toContainText('each chose by the leave-one-out error');
});

test('a class is simulated although its free λ is out of sight, under no penalty', async ({ app, page }) => {
  await app.click('None');
  await app.teach('Prepare this scene');
  await page.getByLabel('Each student gets their own sample').check();
  await page.locator('[data-pick=family] > button').click();
  await app.click('Show the class');
  await app.click('Simulate a class');
  await expect(dialog(page)).toContainText('This class of 60');
  await expect(dialog(page)).toContainText('all have the same settings');
});

test('the marks table shows the class’s fits for a question', async ({ app, page, context }) => {
  await app.teach('Homework');
  await addTask(app, { task: 'Lower the degree.', goal: 'degree <= 3' });
  const [link, files] = [await linkForStudents(app), []];
  for (const degree of [1, 3]) {
    const student = await App.open(await context.newPage(), link);
    await beginHomework(student, `Student ${degree}`);
    await student.page.locator('[data-step]').waitFor();
    await student.type('degree', degree);
    await why(student.page).fill('It is smoother.');
    files.push(await handIn(student.page));
    await student.page.close();
  }
  await drop(page, ...files);
  await app.click('The class’s fits for question 1');
  await expect(dialog(page)).toContainText('This class of 2');
  await expect(dialog(page).locator('canvas')).toHaveCount(2);
});
