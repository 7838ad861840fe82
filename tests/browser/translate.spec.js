// The translator's command. It runs in Node, on a small project of its own.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test as base } from '@playwright/test';

const COMMAND = fileURLToPath(new URL('../../scripts/translation/main.js', import.meta.url));
const ROWS = 'rows = { $count ->\n [0] No row of { $file }.\n [one] One row of { $file }.\n *[other] { $count } rows of { $file }.\n }\n';
const LESSON = '# T\nAfter: b\n\n## Up {#up}\n```scene\nset: n = 20\n```\nOf 20, $x^2$ is {{n}}.\n### answer: n\n### hint\nCount.\n';

const test = base.extend({
  project: async ({}, use, testInfo) => {
    const path = (name) => join(testInfo.outputPath(), 'assets', name);
    await use({
      read: (name) => readFileSync(path(name), 'utf8'),
      write(name, text) {
        mkdirSync(dirname(path(name)), { recursive: true });
        writeFileSync(path(name), text);
      },
      run: (...tag) => spawnSync(process.execPath, [COMMAND, ...tag], { cwd: testInfo.outputPath(), encoding: 'utf8' }),
    });
  },
});

test('a new language starts as the English, without what a lesson runs', ({ project }) => {
  project.write('locales/en/a.ftl', ROWS);
  project.write('lessons/a.md', LESSON);
  expect(project.run('pt').stdout).toContain('0 missing, 0 stale, 0 faulty.');
  expect(project.read('locales/pt/a.ftl')).toBe(ROWS);
  expect(project.read('locales/pt/lessons/a.md')).toBe('# T\n\n## Up {#up}\n\nOf 20, $x^2$ is {{n}}.\n\n### hint\n\nCount.\n');
  expect(project.run('../x').status).toBe(1);
});

test('a message may change the grammar but not the facts, and a fault stops the build', ({ project }) => {
  project.write('locales/en/a.ftl', ROWS);
  const faults = (text) => {
    project.write('locales/pt/a.ftl', text);
    const { status, stderr } = project.run();
    expect(status).toBe(stderr ? 1 : 0);
    return stderr;
  };
  expect(faults('\ufeffrows = { $count ->\r\n [0] 0\r\n *[other] { $file }: { $count }\r\n }')).toBe('');
  expect(faults('rows = { $count ->\n [0] 0\n *[other] { $count }\n }')).toContain('has lost { $file }');
  expect(faults('rows = { $file }: { $count }')).toContain('has lost the variant [0]');
  expect(faults('rows = { $file } { $total }')).toContain('has $total');
  expect(faults('# A comment\nrows = { $file')).toContain('a.ftl:2');
});

test('a step keeps its headings, its formulas and its numbers', ({ project }) => {
  project.write('lessons/a.md', LESSON);
  const said = (text) => {
    project.write('locales/pt/lessons/a.md', `# T\n## Sobe {#up}\n${text}\n### hint\nConta.\n`);
    return project.run('pt').stdout;
  };
  expect(said('De 20, $x^2$ é {{n}}.')).toContain('0 faulty');
  expect(said('De 20, $x^2$.')).toContain('has lost {{n}}');
  expect(said('De 20, $x^3$ é {{n}}.')).toContain('has lost $x^2$');
  expect(said('De 21, $x^2$ é {{n}}.')).toContain('has lost 20');
  expect(said('De 20, $x^2$ é {{n}} ou 35.')).toContain('has 35');
  expect(said('De 20, $x^2$ é {{n}}.\n### hint\nMais.')).toContain('must have these headings');
});

test('a translation is stale from when its English changes until it is edited', ({ project }) => {
  const said = (english, own) => {
    project.write('locales/en/a.ftl', english);
    project.write('locales/pt/a.ftl', own);
    return project.run('pt').stdout;
  };
  expect(said('a = Up\nb = Left', 'a = Cima')).toBe('Missing: a.ftl: b\n1 missing, 0 stale, 0 faulty.\n');
  expect(said('a = Down', 'a = Cima')).toContain('Stale: a.ftl: a');
  expect(said('a = Down', 'a = Cima')).toContain('Stale: a.ftl: a');
  expect(project.read('locales/pt/translated-from.txt')).toMatch(/^a \w+ \w+ stale\n$/);
  expect(said('a = Down', 'a = Baixo')).toContain('0 stale');
});
