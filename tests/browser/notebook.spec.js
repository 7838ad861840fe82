// The Python package, installed from its wheel, in a real JupyterLab.
import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test as base } from '@playwright/test';
import { DIST } from './support/site.js';

const run = promisify(execFile);
const PYTHON = process.env.NOTEBOOK_PYTHON;
const KERNELSPEC = { name: 'python3', display_name: 'Python 3' };

/** A notebook's file, with a cell for each piece of code. */
function notebookOf(...sources) {
  const cells = sources.map((source) => ({ id: randomUUID(), cell_type: 'code', source, metadata: {}, outputs: [], execution_count: null }));
  return JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: { kernelspec: KERNELSPEC }, cells });
}

/** An environment in which Jupyter keeps its settings and files in the folder. */
function confinedTo(folder) {
  const own = ['JUPYTER_CONFIG_DIR', 'JUPYTER_DATA_DIR', 'JUPYTER_RUNTIME_DIR', 'IPYTHONDIR'].map((name) => [name, folder]);
  return { ...process.env, ...Object.fromEntries(own) };
}

const test = base.extend({
  /** A folder to work in, once the wheel is installed. */
  folder: [
    async ({}, use) => {
      if (!PYTHON) throw new Error('Run this with scripts/test, which installs JupyterLab.');
      const folder = await mkdtemp(join(tmpdir(), 'fitscope-notebook-'));
      await run(fileURLToPath(new URL('../../scripts/wheel', import.meta.url)), [DIST, folder]);
      await run(PYTHON, ['-m', 'pip', 'install', '--no-index', '--no-deps', '--force-reinstall', join(folder, (await readdir(folder))[0])]);
      await use(folder);
      await rm(folder, { recursive: true });
    },
    { scope: 'worker' },
  ],

  /** The address of an empty notebook. */
  async notebook({ folder }, use) {
    await writeFile(join(folder, 'try.ipynb'), notebookOf());
    const token = randomUUID();
    const flags = ['--no-browser', '--allow-root', '--ip=127.0.0.1', '--port=0', '--expose-app-in-browser'];
    // JupyterLab itself would ask the internet for news, updates and extensions.
    flags.push('--LabApp.news_url=None', '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate', '--LabApp.extension_manager=readonly');
    const env = { ...confinedTo(folder), JUPYTER_TOKEN: token };
    const server = spawn(PYTHON, ['-m', 'jupyterlab', ...flags], { cwd: folder, env, stdio: 'ignore' });
    const ended = once(server, 'exit');
    try {
      const address = async () => JSON.parse(await readFile(join(folder, `jpserver-${server.pid}.json`), 'utf8')).url;
      await expect(async () => fetch(`${await address()}api`)).toPass({ timeout: 40_000, intervals: [250] });
      await use(`${await address()}lab/tree/try.ipynb?token=${token}`);
    } finally {
      server.kill();
      await ended;
    }
  },
});

/** Runs the code in a new cell, and returns that cell's output. */
async function runCell(page, code) {
  const editor = page.locator('.jp-CodeCell .cm-content').last();
  const index = await page.locator('.jp-CodeCell').last().getAttribute('data-windowed-list-index');
  await editor.fill(code);
  await editor.press('Shift+Enter');
  await expect(page.locator(`[data-windowed-list-index="${Number(index) + 1}"]`)).toBeAttached();
  return page.locator(`[data-windowed-list-index="${index}"] .jp-OutputArea`);
}

/** The value of an expression in the notebook's kernel. */
async function valueOf(page, expression) {
  const { value } = await page.evaluate(async (code) => {
    const { kernel } = window.jupyterapp.shell.currentWidget.sessionContext.session;
    const request = kernel.requestExecute({ code: '', silent: true, user_expressions: { value: `json.dumps(${code}).encode().hex()` } });
    return (await request.done).content.user_expressions;
  }, expression);
  return value.data ? JSON.parse(Buffer.from(value.data['text/plain'].slice(1, -1), 'hex')) : value.evalue;
}

/** The values that the text holds, plainly or in base64. */
function foundIn(text, values) {
  const decoded = text.match(/[A-Za-z0-9+/]{16,}/g)?.map((code) => Buffer.from(code, 'base64').toString('latin1'));
  const everything = [text, decoded].join();
  return values.filter((value) => everything.includes(value));
}

test('a DataFrame goes to the workbench, and the scene and report come back', async ({ page, context, notebook }) => {
  const [outside, sent] = [[], []];
  const { origin } = new URL(notebook);
  context.on('request', (request) => request.url().startsWith(origin) || /^(blob|data):/.test(request.url()) || outside.push(request.url()));
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => sent.push(payload.length)));
  await page.setViewportSize({ width: 1500, height: 1100 });
  await page.goto(notebook);
  await expect(page.getByText(/\| Idle$/)).toBeVisible({ timeout: 40_000 });
  const python = (expression) => () => valueOf(page, expression);

  const output = await runCell(page, `import json, fitscope, numpy as np, pandas as pd
df = pd.DataFrame({"dose": [0, 1, 2, 3, 4, 5, 6], "other": [3, 1, 4, 1, 5, 9, 2], "größe": [0.1, 1.3, 3.7, None, 16.4, 24.2, 1 / 3]})
w = fitscope.show(df, target="größe", inputs=["dose"], model={"kind": "linear", "degree": 1}); w`);
  await expect(output.locator('iframe')).toHaveCSS('opacity', '1', { timeout: 40_000 });
  const degree = output.frameLocator('iframe').locator('[data-control="degree"]').getByRole('textbox');
  await expect.poll(python('w.scene["data"]')).toEqual({ inputs: ['dose'], target: 'größe', rows: [[0, 0.1], [1, 1.3], [2, 3.7], [4, 16.4], [5, 24.2], [6, 1 / 3]] });
  await expect.poll(python('" ".join(w.notes)')).toMatch(/Left out 1 row/);
  await expect(degree).toHaveValue('1');

  await test.step('an edit in the frame reaches Python', async () => {
    await degree.fill('3');
    await degree.blur();
    await expect.poll(python('w.scene["model"]["degree"]')).toBe(3);
    const rss = await valueOf(page, 'np.polyfit(df.dropna()["dose"], df.dropna()["größe"], 3, full=True)[1][0]');
    expect(await valueOf(page, 'w.report["rss"]')).toBeCloseTo(rss, 8);
  });

  await test.step('a scene that is edited in place and assigned is loaded', async () => {
    await expect(await runCell(page, 's = w.scene; s["model"]["degree"] = np.int64(2); w.scene = s; print(w.report)')).toHaveText('None');
    await expect(degree).toHaveValue('2');
    await expect.poll(python('len(w.report["coefficients"])')).toBe(2);
  });

  await test.step('a refusal comes back, and the scene stays', async () => {
    await runCell(page, 'w.scene = {**w.scene, "model": {"kind": "linear", "degree": -4}}');
    await expect.poll(python('w.error')).toMatch(/model\.degree/);
    await expect(output.getByRole('status')).toContainText('model.degree');
    await expect.poll(python('[w.scene["model"]["degree"], len(w.report["coefficients"])]')).toEqual([2, 2]);
  });

  await test.step('a second widget reports a wrong column, and shares the app', async () => {
    await runCell(page, 'v = fitscope.show({"a": [1, 2, 3], "b": [2, 4, 7]}, target="height"); v');
    await expect.poll(python('v.error')).toMatch(/“height”/);
    await expect.poll(python('[v.scene, v.report]')).toEqual([null, null]);
    await runCell(page, 'v.scene = w.scene');
    await expect.poll(python('[v.error, v.report == w.report]')).toEqual([null, true]);
    expect(sent.filter((size) => size > 1e6)).toHaveLength(1);
  });

  await test.step('a linear model fits a target of 0 and 1 as it is', async () => {
    await runCell(page, 'trial = {"x": [1, 2, 3, 4, 5, 6], "y": [0, 0, 1, 0, 1, 1]}; u = fitscope.show(trial, target="y", model={"kind": "linear", "degree": 1}); u');
    const slope = await valueOf(page, 'np.polyfit(trial["x"], trial["y"], 1)[0]');
    await expect.poll(python('u.error or u.report["coefficients"]')).toEqual([expect.closeTo(slope, 10)]);
  });

  await test.step('columns keep their types, and the notes are shown', async () => {
    const shown = await runCell(page, `typed = pd.DataFrame({"ink": ["#ff0000", "NA", "it's", "007", "?", "b"], 2020: pd.Categorical([3, 1, 2, 3, 1, 2]),
"day": pd.date_range("2024-02-28", periods=6), "won": [True, False, False, True, True, None]})
t = fitscope.show(typed, target="won", positive=True, inputs=["2020", "day"], reference={"2020": 3}); t`);
    await expect.poll(python('t.error or t.scene["data"]["inputs"]')).toEqual(['2020 = 1', '2020 = 2', 'day (days since 2024-02-28)']);
    expect(await valueOf(page, '[row[-1] for row in t.scene["data"]["rows"]]')).toEqual([1, -1, -1, 1, 1]);
    await expect(shown).toContainText('Left out 1 row with a missing value: 1 in won.');
  });

  await test.step('after a reload, the workbench is as it was left', async () => {
    await page.evaluate(() => window.jupyterapp.commands.execute('docmanager:save'));
    await page.reload();
    await expect(degree).toHaveValue('2', { timeout: 40_000 });
  });

  await test.step('the state that a notebook saves has no data, nor anything that came back', async () => {
    const state = await valueOf(page, 'str([{**widget.get_state(), "_esm": ""} for widget in (w, v)])');
    expect(foundIn(state, ['größe', '16.4', 'Left out', 'rss', 'model.degree'])).toEqual([]);
  });

  expect(outside).toEqual([]);
});

test('a notebook that nbconvert runs and exports holds no value of the table or a scene', async ({ folder }) => {
  const rows = [
    ['Quillfeather', '1.2345678', 'benign-case'],
    ['Thistlewood', '2.3456789', 'malign-case'],
  ];
  await writeFile(join(folder, 'patients.csv'), [['name', 'dose', 'outcome'], ...rows].join('\n'));
  const cells = [
    'import fitscope, ipywidgets.embed, pandas as pd; df = pd.read_csv("patients.csv")',
    'fitscope.show(df, target="outcome", inputs="dose", positive=df.outcome[1])',
    'scene = {"data": {"inputs": ["x"], "target": "y", "rows": [[x, x] for x in df.dose]}}; fitscope.show(scene=scene)',
    'w = fitscope.show("patients.csv"); w.scene = scene; w',
    'ipywidgets.embed.embed_minimal_html("embedded.html", [w], drop_defaults=False)',
  ];
  await writeFile(join(folder, 'private.ipynb'), notebookOf(...cells));
  const nbconvert = (...flags) => run(PYTHON, ['-m', 'nbconvert', ...flags, 'private.ipynb'], { cwd: folder, env: confinedTo(folder) });
  await nbconvert('--execute', '--inplace');
  await nbconvert('--to=html');

  for (const name of ['private.ipynb', 'private.html', 'embedded.html']) {
    const text = await readFile(join(folder, name), 'utf8');
    expect.soft(foundIn(text, rows.flat()), name).toEqual([]);
    expect.soft(foundIn(text, ['AnyModel', 'needs a running kernel']), name).toHaveLength(2);
  }
});

test('show refuses at once what it cannot send', async ({ folder }) => {
  const calls = {
    'show([1, 2])': /TypeError.*DataFrame/,
    'show({"a": [1], "b": [1, 2]})': /ValueError.*differ in length/,
    'show({"a": [], "b": []})': /ValueError.*no rows/,
    'show({"a": [1]}, scene={})': /ValueError.*not both/,
    'show(target="y")': /ValueError.*only with a table/,
    'show(model={"lambda": float("nan")})': /ValueError.*finite/,
    'show().scene = 3': /TypeError.*dict/,
  };
  const attempts = Object.keys(calls).map((code) => `try: ${code}\nexcept Exception as error: print(repr(error))`);
  const { stdout } = await run(PYTHON, ['-c', ['from fitscope import show', ...attempts].join('\n')], { cwd: folder });
  expect(stdout.trim().split('\n')).toEqual(Object.values(calls).map((pattern) => expect.stringMatching(pattern)));
});
