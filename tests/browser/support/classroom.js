// Links, files, storage and exercises, as students and teachers handle them.
import { readFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import { numbersIn } from './numbers.js';
import { addTask } from './prepare.js';

/** Packs a link without the app's help. */
export const fragment = (json, kind = 'scene') => `#${kind}=1.${deflateSync(JSON.stringify(json)).toString('base64url')}`;

export const dialog = (page) => page.getByRole('dialog');
export const notice = (page) => page.locator('.notice:has(p)');
export const unfold = (page, summary) => dialog(page).locator('summary', { hasText: summary }).click();
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export function jsonFile(name, content) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return { name, mimeType: 'application/json', buffer: Buffer.from(text) };
}

/** Clicks a button, and returns the file that it saves. */
export async function saveWith(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button, exact: true }).click(),
  ]);
  return jsonFile(download.suggestedFilename(), await readFile(await download.path(), 'utf8'));
}

export function drop(page, ...files) {
  return page.evaluate(
    (all) => {
      const dataTransfer = new DataTransfer();
      all.forEach(([name, text]) => dataTransfer.items.add(new File([text], name, { lastModified: 0 })));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    files.map(({ name, buffer }) => [name, String(buffer)]),
  );
}

export async function ownLink(app) {
  await app.click('Share');
  const link = await app.page.getByLabel('Link to this scene').inputValue();
  await app.click('Close');
  return link;
}

export const verdict = (page) => page.locator('.verdict');

export async function typeAnswer(page, text) {
  await page.getByLabel('Your answer').fill(text);
  await page.getByRole('button', { name: 'Check' }).click();
}

/** The heights at 0, 1 and 2 that "Solve it by hand" sets. */
export async function heightsAsked(page) {
  const numbers = numbersIn((await page.locator('[data-step] math[display=block]').first().textContent()).replace(/[(),]/g, ' '));
  return [numbers[1], numbers[3], numbers[5]];
}

/** One exercise of each kind from the first lesson, and a right way to answer it. */
export const EXERCISES = [
  {
    id: 'least-squares/turn',
    title: 'Turn the line',
    async solve(app) {
      const rows = await app.rows();
      const rightmost = rows.findIndex(([x]) => x === Math.max(...rows.map((row) => row[0])));
      const plot = app.fit.plot();
      await plot.press(...Array(rows.length - rightmost).fill('p'));
      while ((await app.rows())[rightmost][1] > -3.4) {
        await plot.press((await app.rows())[rightmost][1] > -2.8 ? 'Shift+ArrowDown' : 'ArrowDown');
      }
    },
  },
  {
    id: 'least-squares/by-hand',
    title: 'Solve it by hand',
    async solve({ page }) {
      const [p, q, r] = await heightsAsked(page);
      await typeAnswer(page, `${5 * p + 2 * q - r}/6; ${r - p}/2`);
    },
  },
  {
    id: 'least-squares/middle-point',
    title: 'Lift the middle point',
    solve: ({ page }) => page.getByRole('button', { name: 'Rise a little, with the same slope' }).click(),
  },
  {
    id: 'least-squares/likelihood',
    title: 'Why squares?',
    async solve({ page }) {
      for (const hasText of ['One target', 'Multiply over', /^\s*So /, 'In this sum']) {
        await page.locator('button.line', { hasText }).click();
      }
    },
  },
];

/** A teacher's task on the opening scene. */
export const OWN_TASK = {
  task: 'Make the fit a straight line.',
  goal: 'degree == 1',
  solve: (app) => app.type('degree', 1),
};

/** Returns the link for students. */
export async function setHomework(app, title, exercises) {
  const { page } = app;
  await app.teach('Homework');
  await dialog(page).getByLabel('Title', { exact: true }).fill(title);
  await unfold(page, '1. Least squares');
  for (const exercise of exercises) await dialog(page).getByLabel(exercise.title).check();
  await addTask(app, OWN_TASK);
  await dialog(page).getByText(`${exercises.length + 1} question`).waitFor();
  return dialog(page).getByLabel('Link for students').inputValue();
}

export async function beginHomework(app, student) {
  await app.page.getByLabel('Your name').fill(student);
  await app.click('Start');
}
