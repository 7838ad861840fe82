// What the student sees is what is handed in, and what the teacher's table says of it.
import { readdir, readFile } from 'node:fs/promises';
import { extractText } from 'unpdf';
import { App } from './support/app.js';
import { beginHomework, dialog, drop, EXERCISES, jsonFile, notice, OWN_TASK, saveWith, verdict } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { regression, ridge, slow } from './support/scenes.js';
import { answersIn, assignment, earlierWork, handIn, homeworkLink, marks, missOtherTabs, STRAIGHTEN, why } from './support/storage.js';

const [TURN, BY_HAND, PREDICT, ORDER] = EXERCISES;
/** Only the worker can tell whether this goal is met. */
const SLOW_TASK = { scene: { ...slow(0.5), view: { enlarged: 'fit' } }, task: 'Follow the wave.', goal: 'loocv < 0.8*start.loocv' };

const box = (app, name) => app.control(name).getByRole('textbox');
const answer = (page) => page.getByLabel('Your answer');

async function begin(page, link, student = 'Student A') {
  const app = await App.open(page, link);
  await beginHomework(app, student);
  await page.locator('[data-step]').waitFor();
  await app.settle();
  return app;
}

/** Holds the worker's mail back. Returns a function that lets it go. */
async function holdWorker(page) {
  const release = await page.evaluateHandle(() => {
    const [held, post] = [[], Worker.prototype.postMessage];
    Worker.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    return () => {
      Worker.prototype.postMessage = post;
      held.forEach((send) => send());
    };
  });
  return () => release.evaluate((send) => send());
}

test('a value typed just before Save, the next question or a reload is in the file', async ({ page, site }) => {
  const app = await begin(page, homeworkLink(site, STRAIGHTEN, BY_HAND));
  const degree = async () => answersIn(await handIn(page))[0].scene.model.degree;
    await box(app, 'degree').fill('4');
  expect(await degree()).toBe(4);

  await box(app, 'degree').fill('2');
  await app.click('Question 2');
  expect(await degree()).toBe(2);

  await app.click('Question 1');
  await box(app, 'degree').fill('3');
  await box(app, 'degree').press('Enter');
  await app.reload();
  await beginHomework(app, 'Student A');
  expect(await degree()).toBe(3);
});

test('an answer that is still being judged is in the file, and has no verdict yet', async ({ page, site }) => {
  const app = await begin(page, homeworkLink(site, SLOW_TASK));
  let release = await holdWorker(page);
  await box(app, 'h').fill('0.1');
  const file = await handIn(page);
  expect(answersIn(file)[0].scene.model.h).toBe(0.1);
  await release();
  await expect(verdict(page)).toContainText('Right');

  release = await holdWorker(page);
  await box(app, 'h').fill('0.9');
  await box(app, 'h').press('Enter');
  await expect(verdict(page)).not.toContainText('Right');
  await release();
  await drop(page, file);
  await expect(marks(page)).toHaveText(['Student A', '1', 'right', '']);
});

test('resizing or zooming a stale tab leaves the answer that another tab gave', async ({ page, context, site }) => {
  const link = homeworkLink(site, STRAIGHTEN);
  await missOtherTabs(page);
  const stale = await begin(page, link);
  const other = await begin(await context.newPage(), link);
  await OWN_TASK.solve(other);
  await expect(verdict(other.page)).toContainText('Right');

  await page.setViewportSize({ width: 1000, height: 600 });
  await stale.fit.plot().press('+');
  expect(await stale.model()).toMatchObject({ degree: 5 });
  for (const tab of [page, other.page]) {
    expect(answersIn(await handIn(tab))).toMatchObject([{ scene: { model: { degree: 1 } } }]);
    await expect(verdict(tab)).toContainText('Right');
  }
});

test('when two tabs answer the same question, both answers are kept', async ({ page, context, site }) => {
  const link = homeworkLink(site, BY_HAND);
  await missOtherTabs(page);
  const stale = await begin(page, link);
  const other = await begin(await context.newPage(), link);
  await answer(other.page).fill('1; 2');
  await answer(page).fill('3; 4');
  await expect(notice(page)).toContainText('Another tab');
  await expect(answer(other.page)).toHaveValue('3; 4');
  await expect((await earlierWork(stale)).filter({ hasText: 'Student A' })).toHaveCount(2);
  await dialog(page).locator('.stored', { hasText: 'set aside' }).getByRole('button', { name: 'Save as a file' }).evaluate((button) => (button.ariaLabel = 'Copy set aside'));
  expect(answersIn(await saveWith(page, 'Copy set aside'))).toMatchObject([{ text: '1; 2' }]);
});

for (const [what, corrected] of [['goal', { goal: 'degree <= 2' }], ['scene', { scene: regression(ridge(6, 0.25)) }]]) {
  test(`an assignment with a corrected ${what} keeps the answers, under both links`, async ({ page, site }) => {
    const [first, second] = [STRAIGHTEN, { ...STRAIGHTEN, ...corrected }].map((task) => homeworkLink(site, BY_HAND, task));
    let app = await begin(page, first);
    await answer(page).fill('40; 50');
    await app.click('Question 2');
    await OWN_TASK.solve(app);
    await expect(verdict(page)).toContainText('Right');
    const original = answersIn(await handIn(page));

    app = await begin(page, second);
    await expect(answer(page)).toHaveValue('40; 50');
    await app.click('Question 2');
    await app.type('degree', 2);
    await begin(page, first);
    expect(answersIn(await handIn(page))).toEqual(original);
    await begin(page, second);
    expect(answersIn(await handIn(page))).toMatchObject([{ text: '40; 50' }, { scene: { model: { degree: 2 } } }]);
  });
}

test('“Right” goes when the answer is edited or started again, but the right answer is handed in', async ({ page, site }) => {
  const app = await begin(page, homeworkLink(site, BY_HAND, STRAIGHTEN, ORDER));
  await BY_HAND.solve(app);
  await expect(verdict(page)).toContainText('Right');
  await answer(page).pressSequentially('0');
  await expect(verdict(page)).toBeEmpty();

  await app.click('Question 2');
  for (const spoil of [() => app.type('degree', 4), () => app.undo(), () => app.click('Start again')]) {
    await OWN_TASK.solve(app);
    await expect(verdict(page)).toContainText('Right');
    await spoil();
    await expect(verdict(page)).not.toContainText('Right');
  }

  await app.click('Question 3');
  for (const hasText of ['One target', 'Multiply over']) await page.locator('button.line', { hasText }).click();
  await expect(verdict(page)).toBeEmpty();
  await app.reload();
  await beginHomework(app, 'Student A');
  await app.click('Question 3');
  await expect(page.locator('button.line[aria-pressed=true]')).toHaveText([/One target/, /Multiply over/]);
  const [typed, task, order] = answersIn(await handIn(page));
  expect([typed.solved, task.scene.model.degree, order.order]).toEqual([true, 1, [0, 1]]);
});

test('in a lesson too, “Right” goes when the answer is edited or started again', async ({ page, site }) => {
  const app = await App.open(page, `${site}#lesson=${BY_HAND.id}`);
  await BY_HAND.solve(app);
  await expect(verdict(page)).toContainText('Right');
  await answer(page).fill('1');
  await expect(verdict(page)).toBeEmpty();

  await page.getByRole('link', { name: TURN.title }).click();
  await expect(page.getByRole('heading', { name: TURN.title })).toBeVisible();
  await app.settle();
  await TURN.solve(app);
  await expect(verdict(page)).toContainText('Right');
  await app.click('Start again');
  await expect(verdict(page)).toContainText('Choose the place');
  await expect(page.getByRole('link', { name: /, solved$/ })).toHaveCount(2);
});

test('a question that was only looked at is “no answer”', async ({ page, site }) => {
  const app = await begin(page, homeworkLink(site, STRAIGHTEN, TURN, PREDICT, BY_HAND));
  await app.type('degree', 4);
  await app.undo();
  await app.click('Question 2');
  await app.fit.plot().hover([0.5, 0.5]);
  await app.fit.plot().press('+', 'p');
  await app.click('Hint');
  await app.click('Question 3');
  await app.click('Question 4');
  await answer(page).fill(' ');
  await drop(page, await handIn(page));
  await expect(marks(page)).toHaveText(['Student A', '0', ...Array(4).fill(['no answer', '']).flat()]);
});

test('an answer that could not be computed is “not checked”, until it can be', async ({ page, site }) => {
  await page.addInitScript(() => {
    const fail = () => {
      throw new DOMException('Workers are blocked', 'SecurityError');
    };
    if (!sessionStorage.hasWorkers) window.Worker = new Proxy(Worker, { construct: fail });
  });
  const app = await App.open(page, site);
  const answers = [{ scene: slow(0.1) }];
  const file = jsonFile('a.json', { version: 1, kind: 'hand-in', assignment: assignment(SLOW_TASK), student: 'Student A', answers });
  await drop(page, file);
  await expect(marks(page)).toHaveText(['Student A', '0', /^not checked: .*worker/, '']);
  await expect(dialog(page)).toContainText('could not be checked');

  await page.evaluate(() => (sessionStorage.hasWorkers = true));
  await app.reload();
  await drop(page, file);
  await expect(marks(page)).toHaveText(['Student A', '1', 'right', '']);
});

test('the next student at the computer meets an empty name box, and none of the last one’s answers', async ({ page, site }) => {
  const app = await begin(page, homeworkLink(site, BY_HAND));
  await answer(page).fill('40; 50');
  await why(page).fill('A guess.');
  await app.click('Not you?');
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await app.reload();
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await app.click('Start');
  await expect(answer(page)).toHaveCount(0);

  // This name is the end of the other.
  await beginHomework(app, 'A');
  await expect(answer(page)).toHaveValue('');
  await expect(why(page)).toHaveValue('');
  await app.click('Not you?');
  await beginHomework(app, ' student  a');
  await expect(answer(page)).toHaveValue('40; 50');
});

test('the printed summary of a whole course has its title, name, total and every exercise', async ({ app, page }) => {
  const folder = new URL('../../assets/lessons/', import.meta.url);
  const exercises = [];
  for (const file of await readdir(folder)) {
    const steps = (await readFile(new URL(file, folder), 'utf8')).matchAll(/^## .*\{#(.+)\}/gm);
    exercises.push(...[...steps].map(([, step]) => ({ id: `${file.slice(3, -3)}/${step}`, solved: true, tries: 1 })));
  }
  await drop(page, jsonFile('progress.json', { version: 1, kind: 'progress', exercises }));
  await app.click('Summary to hand in');
  await page.getByLabel('Your name').fill('Student A');
  const [lessons, titles] = await Promise.all(['caption', 'tbody th'].map((part) => dialog(page).locator(part).allTextContents()));
  expect(lessons).toHaveLength(23);
  expect(titles.length).toBeGreaterThan(50);

  const { text, totalPages } = await extractText(new Uint8Array(await page.pdf({ format: 'A4' })));
  // A reader of PDF guesses where the spaces are.
  const bare = (words) => words.normalize('NFKC').replace(/\s/g, '');
  const top = ['summary of progress', 'Student A', `${titles.length} of ${titles.length} exercises solved`];
  expect(top.filter((words) => !bare(text[0]).includes(bare(words)))).toEqual([]);
  const all = bare(text.join(''));
  expect([...lessons, ...titles].filter((words) => !all.includes(bare(words)))).toEqual([]);
  expect(all.split('Solved,1answer')).toHaveLength(titles.length + 1);
  expect(all).not.toContain('Saveprogress');
  expect(totalPages).toBeGreaterThan(1);
});
