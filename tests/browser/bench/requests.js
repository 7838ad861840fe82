// Work that no panel shows: a report at many places, and marking a class.
import { zipSync } from 'fflate';
import * as scenes from '../support/scenes.js';
import { rounded, wave } from './inputs.js';

const STUDENTS = 300;
const SUM = '# Sums\n## Add {#add}\n```scene\n```\nWhat is 3 + 4?\n### answer: 7\n### hint\nA.\n### hint\nB.\n### solution\nC.\n';
const TASK = { scene: scenes.regression(scenes.leastSquares(3)), task: 'Make it a line.', goal: 'degree == 1' };
const EXERCISES = ['least-squares/by-hand', 'overfitting/parabola', 'least-squares/noise'];
const assignment = { kind: 'assignment', version: 1, title: 'Week 3', items: [TASK, { lesson: SUM }, ...EXERCISES.map((exercise) => ({ exercise }))] };

async function secondsFor(action) {
  const start = performance.now();
  await action();
  return rounded((performance.now() - start) / 1000);
}

async function report(app) {
  await app.load(scenes.regression(scenes.smoothingSpline(0.1), wave(100_000), { truth: scenes.TRUTH }));
  const places = wave(10_000).map(([x]) => [x]);
  return secondsFor(() => app.page.evaluate((text) => window.fitscope.report(JSON.parse(text)).then(() => {}), JSON.stringify(places)));
}

async function marking(app) {
  const handIn = (_, i) => {
    const answers = [{ scene: scenes.regression(scenes.leastSquares(i % 4)) }, ...[7, 1, 2, 3].map((value) => ({ text: String(value) }))];
    return [`${i}.json`, Buffer.from(JSON.stringify({ kind: 'hand-in', version: 1, assignment, student: `Student ${i}`, answers }))];
  };
  const buffer = Buffer.from(zipSync(Object.fromEntries(Array.from({ length: STUDENTS }, handIn))));
  await app.teach('Homework');
  return secondsFor(async () => {
    await app.page.getByLabel('Open files…').setInputFiles({ name: 'submissions.zip', mimeType: 'application/zip', buffer });
    await app.page.locator('dialog tbody tr').nth(STUDENTS - 1).waitFor({ timeout: 120_000 });
  });
}

export async function requests(withApp) {
  return [
    [
      { Work: 'A report at 10,000 places: smoothing spline with a truth, 100,000 rows', Seconds: await withApp(report) },
      { Work: `Marking ${STUDENTS} hand-ins of five questions, from a zip`, Seconds: await withApp(marking) },
    ],
  ];
}
