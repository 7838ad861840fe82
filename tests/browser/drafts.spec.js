// A teacher's unfinished forms, marks and decks, across Close, a reload and a second tab.
import { App } from './support/app.js';
import { beginHomework, dialog, drop, EXERCISES, jsonFile, notice, saveWith, setHomework } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { leastSquares, regression, ridge } from './support/scenes.js';
import { assignment, earlierWork, marks, missOtherTabs, why } from './support/storage.js';
import { fix, linkForStudents, prepare, write } from './support/prepare.js';

const BY_HAND = EXERCISES[1];
const bar = (page) => page.locator('.slide-bar');
const slides = (page) => dialog(page).locator('.slides b');
const slide = (page, hasText) => dialog(page).locator('.slides li', { hasText });

/** The first slide has degree 1, and so on. */
function deck(...titles) {
  const own = (title, index) => ({ title, notes: '', scene: regression(leastSquares(index + 1)) });
  return jsonFile('deck.json', { version: 1, kind: 'deck', title: '', slides: titles.map(own) });
}

async function adopt(app, file) {
  await drop(app.page, file);
  await app.click('Edit…');
  await app.click('Edit it as my deck');
}

test('a scene that is being prepared outlives a reload and a visit to the workbench', async ({ app, page }) => {
  await app.load(regression(ridge(7, 0.01)));
  await prepare(app, 'Link');
  const blank = await linkForStudents(app);
  await fix(app, 'degree');
  await write(app, { Title: 'Tame it', Text: 'Change only λ.' });
  const link = await linkForStudents(app);
  expect(link).not.toBe(blank);

  await app.reload();
  expect(await linkForStudents(app)).toBe(link);
  await app.click('Back to the workbench');
  await app.teach('Go on preparing');
  expect(await linkForStudents(app)).toBe(link);

  await app.click('Back to the workbench');
  await prepare(app, 'Link');
  expect(await linkForStudents(app)).toBe(blank);
  await notice(page).getByRole('button', { name: 'Undo' }).click();
  expect(await linkForStudents(app)).toBe(link);
});

test('the homework draft and the marks outlive Close and a reload, until they are cleared', async ({ app, page }) => {
  const link = await setHomework(app, 'Week 1', [BY_HAND]);
  const answers = [{ text: '40; 50', why: 'A guess.' }];
  await drop(page, jsonFile('a.json', { version: 1, kind: 'hand-in', assignment: assignment(BY_HAND), student: 'Student A', answers }));
  const row = ['Student A',  '0', 'wrong: 40; 50', 'A guess.'];
  await expect(marks(page)).toHaveText(row);

  for (const leave of [() => app.click('Close'), () => app.reload()]) {
    await leave();
    await app.teach('Homework');
    await expect(marks(page)).toHaveText(row);
    await expect(page.getByLabel('Link for students')).toHaveValue(link);
    await expect(page.getByLabel(BY_HAND.title)).toBeChecked();
  }
  await app.click('Clear the table');
  await app.click('Start a new assignment');
  await app.reload();
  await app.teach('Homework');
  await expect(dialog(page)).toContainText('Choose at least one exercise');
  await expect(marks(page)).toHaveCount(0);
});

test('homework from a file is there after a reload, and after Back', async ({ app, page }) => {
  await drop(page, jsonFile('week-1.json', assignment(BY_HAND)));
  await beginHomework(app, 'Student A');
  await why(page).fill('Two equations.');
  for (const leave of [() => app.reload(), () => app.click('Regression').then(() => page.goBack())]) {
    await leave();
    await beginHomework(app, 'Student A');
    await expect(why(page)).toHaveValue('Two equations.');
  }
});

test('the place in a deck is kept over a reload, and offered after End', async ({ app, page }) => {
  await app.teach('Present');
  await app.click('Regularization');
  await app.shortcut('ArrowRight');
  await app.shortcut('ArrowRight');
  const scene = await app.scene();
  await app.reload();
  await expect(bar(page)).toContainText('3 / ');
  expect(await app.scene()).toEqual(scene);

  await app.click('End');
  await app.reload();
  await expect(bar(page)).toBeHidden();
  await app.teach('Present');
  await app.click('Continue at slide 3');
  await expect(bar(page)).toContainText('3 / ');
});

test('a deck from a file keeps its place over a reload, and can still be edited', async ({ app, page }) => {
  await drop(page, deck('One', 'Two'));
  await app.click('Next');
  await app.reload();
  await expect(bar(page).getByRole('heading')).toHaveText('Two');
  await app.click('Edit…');
  await app.click('Edit it as my deck');
  await expect(slides(page)).toHaveText(['1. One', '2. Two']);
});

test('an opened deck can be edited, and the deck that it replaces is kept', async ({ app, page }) => {
  await adopt(app, deck('Old'));
  await adopt(app, deck('One', 'Two', 'Three'));
  await expect(notice(page)).toContainText('Earlier work');
  await slide(page, 'Two').getByRole('button', { name: 'Edit' }).click();
  await write(app, { Title: 'Second', 'Speaker’s notes': 'Mind the ends.' });
  await app.click('Change the scene');
  expect(await app.model()).toMatchObject({ degree: 2 });
  await app.type('degree', 6);
  await app.click('Update slide 2');
  await app.click('Open my deck');
  await slide(page, 'Second').dragTo(slide(page, 'One'));
  await expect(slides(page)).toHaveText(['1. Second', '2. One', '3. Three']);
  await slide(page, 'One').getByRole('button', { name: 'Remove' }).dblclick();

  await app.reload();
  await app.click('Back to the workbench');
  await app.teach('Present');
  expect(JSON.parse((await saveWith(page, 'Save it as a file')).buffer).slides).toMatchObject([
    { title: 'Second', notes: 'Mind the ends.', scene: { model: { degree: 6 } } },
    { title: 'Three', scene: { model: { degree: 3 } } },
  ]);
  await app.click('Close');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    (await earlierWork(app)).filter({ hasText: 'My deck, 1 slide' }).getByRole('button', { name: 'Save as a file' }).click(),
  ]);
  await download.saveAs(test.info().outputPath('old.json'));
  await page.getByLabel('Open a file…').setInputFiles(test.info().outputPath('old.json'));
  await expect(bar(page).getByRole('heading')).toHaveText('Old');
});

test('each of two tabs removes the slide that it shows', async ({ app, page, context, site }) => {
  await adopt(app, deck('One', 'Two', 'Three', 'Four'));
  const tab = await context.newPage();
  await missOtherTabs(tab);
  await (await App.open(tab, site)).teach('Present');
  await expect(slides(tab)).toHaveCount(4);

  await slide(page, 'One').getByRole('button', { name: 'Remove' }).click();
  await expect(slides(tab)).toHaveCount(4);
  await slide(tab, 'Three').getByRole('button', { name: 'Remove' }).click();
  for (const own of [page, tab]) await expect(slides(own)).toHaveText(['1. Two', '2. Four']);
});
