// Seeded actions in every dialog, and on whatever screen a dialog leads to.
import { App } from './support/app.js';
import { expect, test } from './support/fixtures.js';
import { seeded } from './support/numbers.js';
import { regression, ridge } from './support/scenes.js';

const VISITS = Number(process.env.FUZZ_VISITS ?? 2);
const ACTIONS = 40;

const TABLE = `id,day,dose,kind,train,y
${Array.from({ length: 24 }, (_, i) => [i + 1, `2024-03-${10 + (i % 19)}`, i === 5 ? -999 : i / 8, 'abc'[i % 3], i % 4 > 0, (i * 7) % 11]).join('\n')}`;

async function dropTable(app) {
  await app.click('Data');
  await app.root.locator('dialog input[type=file]').first().setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(TABLE) });
  await expect(app.root.locator('dialog td').first()).toBeVisible();
}

const OPENERS = {
  'New here?': (app) => app.click('New here?'),
  Glossary: (app) => app.click('New here?').then(() => app.click('Glossary')),
  Data: (app) => app.click('Data'),
  'Data, with a table': dropTable,
  Export: (app) => app.click('Export'),
  Share: (app) => app.click('Share'),
  ...Object.fromEntries(['Present', 'Prepare this scene', 'Homework', 'Write a lesson'].map((tool) => [tool, (app) => app.teach(tool)])),
};

/** Runs in the page. Each action takes two random numbers. It returns the faults that it saw, and how often it acted in a dialog. */
async function fidget(draws) {
  const TYPED = ['', '0', '3', '-1', '0,5', '1e150', '1/0', 'λ < 1', '$\\frac{', '<img src=x>', '=1+1', '---\n# A\n```', 'x'.repeat(3000)];
  const pick = (all, share) => all[Math.floor(share * all.length)];
  const enter = (element, value) => {
    element.value = value;
    ['input', 'change'].forEach((type) => element.dispatchEvent(new Event(type, { bubbles: true })));
  };
  const faults = new Set();
  let inDialog = 0;
  for (const [target, share] of draws) {
    const dialog = document.querySelector('dialog[open]');
    const all = (dialog ?? document.querySelector('main')).querySelectorAll('button, summary, select, textarea, input:not([type=file])');
    const element = pick([...all].filter((own) => own.checkVisibility() && !own.matches(':disabled, [readonly], [aria-label=Close]')), target);
    if (!element) continue;
    if (dialog || element.closest('.prepare')) inDialog += 1;
    if (element.matches('select')) enter(element, pick(element.options, share).value);
    else if (element.matches('button, summary, [type=checkbox], [type=radio]')) element.click();
    else enter(element, pick(TYPED, share));
    for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    faults.add(/.*(NaN|\binf\b|crashed).*/.exec(document.body.innerText)?.[0]);
    if (document.querySelector('img[src=x]')) faults.add('Typed text became an element');
  }
  return { faults: [...faults].filter(Boolean), inDialog };
}

test.use({ permissions: ['clipboard-write'] });

for (const [seed, [name, open]] of Object.entries(OPENERS).entries()) {
  test(`random actions in ${name} break nothing, and what they stored opens`, async ({ page, site }) => {
    test.setTimeout(30_000 * VISITS);
    const random = seeded(seed + Number(process.env.FUZZ_SEED ?? 0));
    for (let visit = 0; visit < VISITS; visit += 1) {
      const app = await App.open(page, site);
      // A task or a deck from the last visit would hide the dialogs.
      await page.keyboard.press('Escape');
      await app.load(regression(ridge(3, 0.1)));
      await open(app);
      const { faults, inDialog } = await page.evaluate(fidget, Array.from({ length: ACTIONS }, () => [random(), random()]));
      expect(faults).toEqual([]);
      expect(inDialog).toBeGreaterThan(0);
      await page.goto('about:blank');
    }
  });
}
