// What is kept in the browser, and the ways in which it comes under strain.
import { expect } from '@playwright/test';
import { dialog, fragment, OWN_TASK, saveWith, unfold } from './classroom.js';
import { regression, ridge } from './scenes.js';

/** Opens the list, and returns its rows. */
export async function earlierWork(app) {
  await app.click('Share');
  await unfold(app.page, 'Earlier work');
  return dialog(app.page).locator('.stored');
}

/** Opens the newest entry whose row has this text. */
export async function openEarlier(app, hasText) {
  await (await earlierWork(app)).filter({ hasText }).first().getByRole('button', { name: 'Open' }).click();
  await expect(dialog(app.page)).toBeHidden();
  await app.settle();
}

/** Adds points along the top of the plot, where the test scenes have none. Returns all the rows. */
export async function addPoints(app, count, down = 0.1) {
  for (let index = 0; index < count; index += 1) await app.fit.plot().click([0.2 + 0.1 * index, down]);
  return app.rows();
}

/** Leaves no room in localStorage. */
export function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`other-${size}`, 'x'.repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
}

/** From its next load, the tab hears nothing of other tabs, like one that the browser has put to sleep. */
export function missOtherTabs(page) {
  return page.addInitScript(() => {
    for (const type of ['storage', 'focus', 'visibilitychange']) {
      addEventListener(type, (event) => event.target instanceof Element || event.stopImmediatePropagation(), true);
    }
  });
}

export const STRAIGHTEN = { scene: regression(ridge(5, 0.25)), task: OWN_TASK.task, goal: OWN_TASK.goal };

/** Each item is a lesson's exercise, or a teacher's own task. */
export function assignment(...items) {
  return { version: 1, kind: 'assignment', title: 'Week 1', items: items.map((item) => (item.id ? { exercise: item.id } : item)) };
}

export const homeworkLink = (site, ...items) => site + fragment(assignment(...items), 'homework');
export const handIn = (page) => saveWith(page, 'Save the file to hand in');
export const answersIn = (file) => JSON.parse(file.buffer).answers;
export const why = (root) => root.getByLabel('why is that so');
/** Each row's student and number right, and then each mark and its reason. */
export const marks = (page) => page.locator('[aria-label=Marks] tbody tr > :not(:nth-child(2), :nth-child(4), :nth-last-child(-n + 3))');
