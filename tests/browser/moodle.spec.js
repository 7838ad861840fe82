// What happens off the main path in a course's site, and must not cost a mark.
import { EXERCISES, verdict } from './support/classroom.js';
import { expect } from './support/fixtures.js';
import { assignment, pack, task, test } from './support/moodle.js';

const PREDICT = EXERCISES[2];
const [LINE, LEVEL, PARABOLA] = ['degree == 1', 'degree == 0', 'degree == 2'].map((goal, index) => ({ ...task(goal), id: `q${index}` }));
const week = (...items) => ({ ...assignment(items), id: 'week-3' });

test('the task is in sight in Moodle’s frame, and Finish completes the attempt until it is taken back', async ({ moodle }) => {
  await moodle.upload(week(LINE, LEVEL));
  const { frame, student, close } = await moodle.launch();
  await expect(frame.getByText('Reach degree == 1.')).toBeInViewport({ ratio: 1 });
  expect(await frame.locator('[data-step]').evaluate((step) => step.getBoundingClientRect().top)).toBeLessThan(150);
  await student.type('degree', 1);
  await expect.poll(moodle.score).toBe(50);
  for (const [button, status] of [['Finish', 'completed'], ['Not finished yet', 'incomplete'], ['Finish', 'completed']]) {
    await frame.getByRole('button', { name: button, exact: true }).click();
    await expect.poll(moodle.status).toBe(status);
  }
  await close();
  const review = await moodle.launch();
  await expect(review.text).toContainText('for review');
  await expect(verdict(review.frame)).toContainText('Right');
});

test('an answer is sent again when a network that was silently lost returns, with the status', async ({ moodle, watchdog }) => {
  watchdog.allow('ERR_FAILED');
  await moodle.upload(week(LINE));
  const { student, text } = await moodle.launch();
  await moodle.cutOff(true);
  await student.type('degree', 1);
  await expect(text).toContainText('Score: 1 of 1');
  await expect(text).toContainText('There is no connection');
  expect(await moodle.score()).toBeNaN();
  await moodle.cutOff(false);
  await expect.poll(moodle.score).toBe(100);
  expect(await moodle.status()).toBe('completed');
  await expect(text).not.toContainText('There is no connection');
});

test('an answer given just as the page closes counts, and one that never left is sent at the next visit', async ({ moodle, watchdog }) => {
  watchdog.allow('ERR_FAILED');
  await moodle.upload(week(LINE, LEVEL, PARABOLA));
  const first = await moodle.launch();
  const box = first.student.control('degree').getByRole('textbox');
  await box.fill('1');
  await box.press('Enter');
  await first.close();
  expect(await moodle.score()).toBe(33.33);

  const second = await moodle.launch();
  await moodle.cutOff(true);
  await second.open(2, 'degree == 0');
  await second.student.type('degree', 0);
  await second.close();
  await moodle.cutOff(false);
  expect(await moodle.score()).toBe(33.33);
  await moodle.launch();
  await expect.poll(moodle.score).toBe(66.67);
});

test('a corrected package keeps moved answers, tells of a changed question, and never lowers the score', async ({ moodle }) => {
  await moodle.upload(week(LINE, LEVEL, PARABOLA));
  const before = await moodle.launch();
  await before.student.type('degree', 1);
  await before.open(2, 'degree == 0');
  await before.student.type('degree', 0);
  await expect.poll(moodle.score).toBe(66.67);
  await before.close();

  await moodle.anotherComputer();
  await moodle.upload({ ...week(PARABOLA, { ...LEVEL, ...task('degree == 5'), keeps_marks: false }, LINE), title: 'Week three' });
  const after = await moodle.launch();
  await expect(after.text).toContainText('changed question 2 after you answered it. Please answer it again.');
  await expect(after.text).toContainText('Score: 1 of 3. The site keeps your earlier score of 66.67%.');
  await after.open(3, 'degree == 1');
  await expect(verdict(after.frame)).toContainText('Right');
  await after.close();
  expect(await moodle.score()).toBe(66.67);
});

for (const [what, given, words] of [['a preview', { 'cmi.core.lesson_mode': 'browse' }, 'preview'], ['a visit for no credit', { 'cmi.core.credit': 'no-credit' }, 'review']]) {
  test(`${what} says so at once, gives no prediction away, and records nothing`, async ({ moodle }) => {
    await moodle.upload(week({ exercise: PREDICT.id }));
    const { frame, text, close } = await moodle.launch(given);
    await expect(text).toContainText(words);
    await PREDICT.solve({ page: frame });
    await expect(verdict(frame)).toContainText('It is not marked here');
    await close();
    const real = await moodle.launch();
    await expect(real.frame.getByRole('button', { name: 'Question 1' })).toHaveAttribute('title', 'Not answered');
    expect(await moodle.score()).toBeNaN();
  });
}

test('a reload goes on where the site allows it, and never falls back to files', async ({ moodle }) => {
  await moodle.upload(week(LINE, LEVEL));
  for (const [isStrict, words] of [[false, 'Reach degree == 1.'], [true, 'Open the homework again from your course.']]) {
    const { frame, text } = await moodle.launch({}, isStrict);
    await frame.goto(frame.url());
    await expect(text).toContainText(words);
    await expect(frame.getByLabel('Your name')).toHaveCount(0);
  }
});

test('a package is refused if students could not open it', async ({ app }) => {
  const long = { ...LINE, markdown: true, task: 'word '.repeat(1000) };
  await expect(pack(app.page, week(LEVEL, long))).rejects.toThrow(/Question 2 could not be opened.*4,000 bytes/);
  await expect(pack(app.page, week({ exercise: 'no/such' }))).rejects.toThrow('no exercise “no/such”');
});

test('a mark from a second computer outlives an answer in a tab that was left open on the first', async ({ moodle }) => {
  await moodle.upload(assignment([1, 0, 2, 5].map((degree) => task(`degree == ${degree}`))));
  const leftOpen = await moodle.launch();
  const second = await moodle.launchElsewhere();
  await second.open(3, 'degree == 2');
  await second.student.type('degree', 2);
  await expect.poll(moodle.score).toBe(25);
  await second.close();
  await leftOpen.student.type('degree', 1);
  await expect(leftOpen.text).toContainText('Score: 1 of 4');
  await leftOpen.close();

  await moodle.anotherComputer();
  const third = await moodle.launch();
  await expect(third.text).toContainText('Score: 2 of 4');
  await expect.poll(moodle.score).toBe(50);
});

test('a page that is left for half an hour ends its visit, so that it cannot lower a later score', async ({ moodle, context }) => {
  await context.clock.install();
  await moodle.upload(week(LINE, LEVEL, PARABOLA));
  const left = await moodle.launch();
  await left.student.type('degree', 1);
  await expect.poll(moodle.score).toBe(33.33);
  await context.clock.fastForward('29:00');
  await left.open(2, 'degree == 0');
  await context.clock.fastForward('29:00');
  await expect(left.frame.locator('#host-notice')).toHaveCount(0);
  await context.clock.fastForward('02:00');
  await expect(left.frame.locator('#host-notice')).toContainText('open the homework again from your course');
  expect(await left.frame.locator('.study').evaluate((pane) => Boolean(pane.closest('[inert]')))).toBe(true);
  await left.close();
  await expect((await moodle.launch()).text).toContainText('Score: 1 of 3');
});
