// A course site that keeps a package's values as Moodle's player does. Each tab reads them once. A commit sends only what
// changed since the last one, and reports success even with no network. A completed attempt reopens for review.
import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { App } from './app.js';
import { test as base } from './fixtures.js';
import { leastSquares, regression } from './scenes.js';
import { serve } from './site.js';

export const task = (goal, points) => ({ scene: regression(leastSquares(3)), task: `Reach ${goal}.`, goal, points });
export const assignment = (items, title = 'Week 3') => ({ kind: 'assignment', version: 1, title, items });

export async function pack(page, json) {
  const dataUrl = await page.evaluate(async (own) => {
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([await window.fitscope.scorm(own)]));
    await new Promise((resolve) => reader.addEventListener('load', resolve));
    return reader.result;
  }, json);
  return Buffer.from(dataUrl.split(',')[1], 'base64');
}

/** Runs in the course's page. The frame is as large as Moodle's. */
function openPlayer({ name, given, isStrict, src }) {
  const isOver = window.gradebook['cmi.core.lesson_status'] === 'completed';
  const student = { 'cmi.core.student_id': 's1', 'cmi.core.student_name': 'A, Student', 'cmi.core.lesson_status': 'not attempted' };
  const values = { ...student, ...window.gradebook, 'cmi.core.lesson_mode': isOver ? 'review' : 'normal', ...given };
  let [changed, state] = [{}, 'new'];
  const commit = () => {
    if (!window.isCutOff && !isOver) Object.assign(window.gradebook, changed);
    changed = {};
    return 'true';
  };
  const player = document.body.appendChild(Object.assign(document.createElement('iframe'), { id: `${name}-player`, width: 740, height: 690 }));
  const objectiveCount = () => String(Object.keys(values).filter((key) => /^cmi\.objectives\.\d+\.id$/.test(key)).length);
  const whileOpen = (call, otherwise) => (...parts) => (isStrict && state !== 'open' ? otherwise : call(...parts));
  player.contentWindow.API = {
    LMSInitialize() {
      if (state !== 'new') return 'false';
      state = 'open';
      return 'true';
    },
    LMSFinish() {
      state = 'closed';
      return commit();
    },
    LMSCommit: whileOpen(commit, 'false'),
    LMSGetValue: whileOpen((key) => (key === 'cmi.objectives._count' ? objectiveCount() : (values[key] ?? '')), ''),
    LMSSetValue: whileOpen((key, value) => {
      if (values[key] !== value) values[key] = changed[key] = value;
      return 'true';
    }, 'false'),
    LMSGetLastError: () => '0',
    LMSGetErrorString: () => '',
  };
  const frame = Object.assign(document.createElement('iframe'), { name, src, width: 714, height: 666, frameBorder: 0 });
  player.contentDocument.body.append(frame);
}

export const test = base.extend({
  moodle: async ({ app, page, watchdog }, use, testInfo) => {
    const folder = testInfo.outputPath('course');
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, 'index.html'), '<!doctype html><link rel="icon" href="data:,"><script>gradebook = {}</script><body>');
    const [server, course] = [await serve(folder), await page.context().newPage()];
    watchdog.allow(`Request to ${server.address}`);
    await course.goto(server.address);
    let count = 0;
    async function launch(src, given = {}, isStrict = false) {
      const name = `tab${count++}`;
      await course.evaluate(openPlayer, { name, given, isStrict, src });
      await course.frameLocator(`#${name}-player`).frameLocator('iframe').locator('[data-step]').waitFor({ timeout: 60_000 });
      const frame = course.frame(name);
      const student = await App.started(frame);
      const open = async (number, text) => {
        await frame.getByRole('button', { name: `Question ${number}` }).click();
        await frame.locator('[data-step]', { hasText: text }).waitFor();
        await student.settle();
      };
      return { frame, student, open, text: frame.locator('.study'), close: () => frame.goto('about:blank') };
    }
    await use({
      page: course,
      upload: async (json) => writeFile(join(folder, 'package.html'), unzipSync(await pack(app.page, json))['index.html']),
      launch: (given, isStrict) => launch('package.html', given, isStrict),
      /** Answers to questions without ids are stored by the package's path, so this tab shares none with the others. */
      async launchElsewhere() {
        await copyFile(join(folder, 'package.html'), join(folder, 'elsewhere.html'));
        return launch('elsewhere.html');
      },
      score: () => course.evaluate(() => Number(window.gradebook['cmi.core.score.raw'] ?? NaN)),
      status: () => course.evaluate(() => window.gradebook['cmi.core.lesson_status']),
      /** The browser still takes itself to be online. */
      async cutOff(isCutOff) {
        await course.evaluate((is) => (window.isCutOff = is), isCutOff);
        if (isCutOff) await course.route('**/package.html', (route) => (route.request().method() === 'HEAD' ? route.abort() : route.continue()));
        else await course.unrouteAll();
      },
      anotherComputer: () => course.evaluate(() => localStorage.clear()),
    });
    await course.close();
    await server.close();
  },
});
