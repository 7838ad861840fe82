// Packages are launched in scorm-again, a SCORM 1.2 runtime that checks each call against the data model.
import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { App } from './support/app.js';
import { dialog, EXERCISES, typeAnswer, unfold, verdict } from './support/classroom.js';
import { expect, test as base } from './support/fixtures.js';
import { assignment, pack, task } from './support/moodle.js';
import { LESSON, writeLesson } from './support/own-lesson.js';

import { serve } from './support/site.js';

const [, BY_HAND, PREDICT] = EXERCISES;
const RUNTIME = new URL('node_modules/scorm-again/dist/scorm12.min.js', import.meta.url);
const COURSE_PAGE = '<!doctype html><link rel="icon" href="data:,"><script src="runtime.js"></script><body style="margin:0">';
const STUDENT = { core: { student_id: 's1001', student_name: 'A, Student' } };

/** A value that may not have arrived, as when the page is left during its check, is sent again with more decimals. */
const asNumbers = (score) => Object.fromEntries(Object.entries(score).map(([name, text]) => [name, Number.parseFloat(text)]));
const outcome = ({ core }) => ({ ...core, score: asNumbers(core.score) });

/** Runs in the course's page. Like a real site, it keeps only what was committed. */
function startRuntime(cmi) {
  const runtime = new window.Scorm12API({ autocommit: false, logLevel: 5 });
  runtime.loadFromJSON(cmi);
  Object.assign(window, { API: {}, calls: [], committed: undefined });
  for (const name of ['Initialize', 'Finish', 'GetValue', 'SetValue', 'Commit', 'GetLastError', 'GetErrorString', 'GetDiagnostic']) {
    window.API[`LMS${name}`] = (...values) => {
      const result = runtime[`LMS${name}`](...values);
      window.calls.push({ name, values, error: String(runtime.LMSGetLastError()) });
      if (name === 'Commit' || name === 'Finish') window.committed = JSON.parse(JSON.stringify(runtime.cmi));
      return result;
    };
  }
  const frame = Object.assign(document.createElement('iframe'), { src: 'package.html', name: 'package' });
  frame.style = 'border: 0; width: 100vw; height: 99vh';
  document.body.append(frame);
}

const test = base.extend({
  /** Each launch has an origin of its own, and so finds the browser's storage empty, as on another computer. */
  lms: async ({ page, watchdog }, use, testInfo) => {
    const [folder, servers] = [testInfo.outputPath('course'), []];
    const committed = () => page.evaluate(() => window.committed);
    await use({
      async upload(zip) {
        await mkdir(folder, { recursive: true });
        await writeFile(join(folder, 'package.html'), unzipSync(zip)['index.html']);
        await writeFile(join(folder, 'index.html'), COURSE_PAGE);
        await copyFile(RUNTIME, join(folder, 'runtime.js'));
      },
      async launch(earlier) {
        const server = await serve(folder);
        servers.push(server);
        watchdog.allow(`Request to ${server.address}`);
        await page.goto(server.address);
        const { score, lesson_status, lesson_location } = earlier?.core ?? {};
        const resumed = { suspend_data: earlier?.suspend_data, core: { ...STUDENT.core, score, lesson_status, lesson_location, entry: 'resume' } };
        await page.evaluate(startRuntime, earlier ? resumed : STUDENT);
        await page.frameLocator('iframe').locator('[data-step]').waitFor({ timeout: 60_000 });
        const frame = page.frame('package');
        return { frame, student: await App.started(frame) };
      },
      score: async () => outcome(await committed()).score.raw,
      status: async () => (await committed())?.core.lesson_status,
      /** Closes the package, checks the calls of the whole visit, and returns what the site has kept. */
      async leave() {
        await page.frame('package').goto('about:blank');
        const calls = await page.evaluate(() => window.calls);
        expect(calls.filter(({ error }) => error !== '0')).toEqual([]);
        expect(calls.flatMap(({ values }) => values).filter((value) => typeof value !== 'string')).toEqual([]);
        expect(calls.map(({ name }) => name).join(' ')).toMatch(/^Initialize ((GetValue|SetValue|Commit) )*Commit ((GetValue|SetValue) )*Finish$/);
        return committed();
      },
    });
    await Promise.all(servers.map(({ close }) => close()));
  },
});

async function openQuestion(frame, number, text) {
  await frame.getByRole('button', { name: `Question ${number}` }).click();
  await expect(frame.locator('[data-step]')).toContainText(text);
}

test('the score follows the points after each answer, and another computer resumes at the last question', async ({ app, lms }) => {
  await lms.upload(await pack(app.page, assignment([task('degree == 1', 3), { exercise: PREDICT.id, points: 0.5 }, { exercise: BY_HAND.id, points: 1.5 }])));
  const { frame, student } = await lms.launch();
  await expect(frame.locator('.study')).toContainText('For A, Student');
  await openQuestion(frame, 2, PREDICT.title);
  await openQuestion(frame, 1, 'degree == 1');
  expect(await lms.score()).toBeNaN();
  await student.type('degree', 2);
  await expect.poll(lms.score).toBe(0);
  await student.type('degree', 1);
  await expect.poll(lms.score).toBe(60);
  await student.type('degree', 2);
  await expect(verdict(frame)).toContainText('You keep your mark.');
  await openQuestion(frame, 2, PREDICT.title);
  await PREDICT.solve({ page: frame });
  await expect.poll(lms.score).toBe(70);
  expect(await lms.status()).toBe('incomplete');
  await openQuestion(frame, 3, BY_HAND.title);
  const question = await frame.locator('[data-step] .prose').first().textContent();
  await typeAnswer(frame, '100; 200');
  await expect(verdict(frame)).toContainText('Not quite');
  const kept = await lms.leave();
  expect(outcome(kept)).toMatchObject({ score: { raw: 70, min: 0, max: 100 }, lesson_status: 'incomplete', exit: 'suspend' });
  expect(kept.core.session_time).not.toBe('00:00:00');

  const later = await lms.launch(kept);
  await expect(later.frame.getByLabel('Your answer')).toHaveValue('100; 200');
  await expect(later.frame.locator('[data-step] .prose').first()).toHaveText(question);
  await expect(later.frame.locator('.study')).toContainText('Score: 3.5 of 5.');
  await BY_HAND.solve({ page: later.frame });
  await expect.poll(lms.score).toBe(100);
  await openQuestion(later.frame, 1, 'degree == 1');
  await expect.poll(() => later.frame.evaluate(async () => (await window.fitscope.scene()).model.degree)).toBe(1);
  expect(outcome(await lms.leave())).toMatchObject({ score: { raw: 100 }, lesson_status: 'completed' });
});

test('an own lesson’s exercise is exported without its working, and is scored', async ({ app, page, lms }) => {
  await writeLesson(app, LESSON);
  await app.teach('Homework');
  await dialog(page).getByLabel('Title', { exact: true }).fill('Week 3');
  await unfold(page, 'My lesson: Dose and effect');
  await dialog(page).getByLabel('Bend it').check();
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 60_000 }), app.click('Export as SCORM')]);
  expect(download.suggestedFilename()).toBe('week-3-scorm.zip');
  const zip = await readFile(await download.path());
  const launched = strFromU8(unzipSync(zip)['index.html']);
  expect(['A line cannot bend.', 'A parabola gives'].map((text) => launched.includes(text))).toEqual([true, false]);

  await lms.upload(zip);
  const { frame, student } = await lms.launch();
  await student.type('degree', 2);
  await expect(verdict(frame)).toContainText('Right.');
  await expect.poll(lms.score).toBe(100);
  await lms.leave();
});

test('an answer that does not fit is reported, and keeps its mark and the other answers', async ({ app, lms }) => {
  await lms.upload(await pack(app.page, assignment([task('degree == 1'), task('n >= 400')])));
  const { frame, student } = await lms.launch();
  await student.type('degree', 1);
  await expect.poll(lms.score).toBe(50);
  await openQuestion(frame, 2, 'n >= 400');
  await frame.evaluate(async () => {
    const scene = await window.fitscope.scene();
    const rows = Array.from({ length: 400 }, (_, index) => [Math.sin(index), Math.cos(index * index)]);
    await window.fitscope.load({ ...scene, data: { ...scene.data, rows } });
  });
  await expect(frame.locator('.study').getByRole('alert')).toContainText('Your answer to question 2 is too large');
  await expect.poll(lms.score).toBe(100);
  const kept = await lms.leave();
  expect(outcome(kept).score.raw).toBe(100);
  expect(kept.suspend_data.length).toBeLessThanOrEqual(4096);

  const later = await lms.launch(kept);
  await expect(later.frame.locator('.study')).toContainText('Your earlier answer to this question is not here.');
  await openQuestion(later.frame, 1, 'degree == 1');
  await expect(verdict(later.frame)).toContainText('Right.');
  expect(outcome(await lms.leave())).toMatchObject({ score: { raw: 100 }, lesson_status: 'completed' });
});

test('the manifest is well-formed, and names the files of the package', async ({ app }) => {
  const title = 'R² & <λ> "week" 3';
  const { 'imsmanifest.xml': manifest, ...files } = unzipSync(await pack(app.page, assignment([task('degree == 1')], title)));
  const read = await app.page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, 'application/xml');
    const all = (name) => [...xml.getElementsByTagNameNS('http://www.imsproject.org/xsd/imscp_rootv1p1p2', name)];
    const named = (element, attribute) => xml.querySelector(`[identifier="${element.getAttribute(attribute)}"]`);
    const resource = named(all('item')[0], 'identifierref');
    return {
      errors: xml.querySelectorAll('parsererror').length,
      schema: [...all('schema'), ...all('schemaversion')].map((element) => element.textContent),
      titles: all('title').map((element) => element.textContent),
      start: named(all('organizations')[0], 'default').localName,
      type: [resource.getAttribute('type'), resource.getAttributeNS('http://www.adlnet.org/xsd/adlcp_rootv1p2', 'scormtype')],
      launch: resource.getAttribute('href'),
      files: all('file').map((element) => element.getAttribute('href')),
    };
  }, strFromU8(manifest));
  expect(read).toEqual({
    errors: 0,
    schema: ['ADL SCORM', '1.2'],
    titles: [title, title],
    start: 'organization',
    type: ['webcontent', 'sco'],
    launch: 'index.html',
    files: Object.keys(files),
  });
  expect(read.files).toContain(read.launch);
});
