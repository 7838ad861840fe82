import { execFileSync } from 'node:child_process';
import { App } from './support/app.js';
import { dialog, fragment } from './support/classroom.js';
import { expect, test } from './support/fixtures.js';
import { EACH_MODEL, regression, ridge } from './support/scenes.js';

const html = (page) => page.locator('html');
const box = (app, name) => app.control(name).getByRole('textbox');

test('the menu changes the language, keeps the work, and is remembered', async ({ app, page, site }) => {
  await app.type('lambda', 0.25);
  await page.getByRole('button', { name: 'Language' }).click();
  await expect(page.getByText('made by models')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Español' }).click()]);
  await App.started(page);
  await expect(box(app, 'lambda')).toHaveValue('0,25');
  await app.type('lambda', '1,125');
  expect((await app.model()).lambda).toBe(1.125);
  await App.open(page, site);
  await expect(html(page)).toHaveAttribute('lang', 'es');
  await App.open(page, `${site}?lang=ar`);
  await expect(html(page)).toHaveAttribute('dir', 'rtl');
  await expect(app.control('lambda').getByRole('slider')).toHaveCSS('direction', 'ltr');
});

test('only the language in use is fetched, and English stands in if it does not arrive', async ({ page, context, site }) => {
  const fetched = [];
  context.on('request', (request) => fetched.push(...(request.url().match(/locales\/\w+/) ?? [])));
  await App.open(page, `${site}?lang=zh#lesson=ridge`);
  await expect(page.locator('[data-step] .prose').first()).toContainText(/\p{Script=Han}/u);
  expect([...new Set(fetched)]).toEqual(['locales/zh']);

  await context.route('**/locales/**', (route) => route.fulfill({ body: '<html>Log in</html>' }));
  await App.open(page, `${site}?lang=ar`);
  await expect(html(page)).toHaveAttribute('dir', 'ltr');
  await expect(page.getByRole('button', { name: 'Lessons' })).toBeVisible();
});

test('a worker refuses in the page’s language, and a report has the same numbers', async ({ app, page, site }) => {
  const scene = regression(ridge(3, 0.1));
  await app.load(scene);
  const english = await app.report([[0.5]]);
  await App.open(page, `${site}?lang=zh`);
  await app.load(scene);
  expect(await app.report([[0.5]])).toEqual(english);
  await expect(page.evaluate(() => window.fitscope.readTable(new File([''], 'empty.csv')))).rejects.toThrow(/\p{Script=Han}/u);
});

test('an English lesson on an Arabic screen lights up the control that it names', async ({ page, site }) => {
  const app = await App.open(page, `${site}?lang=ar#lesson=overfitting`);
  await page.locator('.prose strong', { hasText: /^Degree$/ }).first().hover();
  await expect(app.control('degree')).toHaveAttribute('data-lit');
});

test('an Arabic term is marked after a prefix', async ({ page, site }) => {
  await App.open(page, `${site}?lang=ar${fragment({ ...regression(ridge(3, 0.1)), view: { brief: { task: 'قارن الضجيج بالتباين' } } })}`);
  await expect(page.locator('.brief dfn').last()).toHaveText('التباين');
});

test('a figure follows the nearest lang', async ({ page, site }) => {
  await page.route(`${site}host.html`, (route) => route.fulfill({
    contentType: 'text/html',
    body: '<html lang="en"><script src="embed.js"></script><div lang="es-MX"><fitscope-figure controls="lambda"></fitscope-figure></div>',
  }));
  await page.goto(`${site}host.html`);
  await expect(html(page.frameLocator('fitscope-figure iframe'))).toHaveAttribute('lang', 'es');
});

/** Runs in the page. The English words that it shows or speaks, and the texts that do not fit their boxes. */
function faultsOnScreen() {
  const shown = [...document.querySelectorAll('body *')].filter((element) => element.checkVisibility());
  // Code, links and the credits of datasets are the same in every language.
  const own = shown.filter((element) => !element.closest('code, pre, kbd, textarea, [lang="en"]'));
  const texts = own.flatMap((element) => [
    ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
    ...['aria-label', 'title', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
  ]);
  const isCut = (element) => getComputedStyle(element).overflowX === 'hidden' && element.clientWidth > 8 && element.scrollWidth > element.clientWidth + 1;
  const cut = shown.filter((element) => element.matches('button, label, h2, dt, th, a') && isCut(element));
  return [
    ...texts.filter((text) => /[a-z]{4}/.test(text.replace(/Fitscope/g, ''))),
    ...cut.map((element) => `Cut off: ${element.textContent}`),
    ...(document.documentElement.scrollWidth > innerWidth ? ['The page scrolls sideways'] : []),
  ];
}

test.describe('in a pseudo-language that is a third longer', () => {
  const ROOT = new URL('../..', import.meta.url);
  let catalogue;

  test.beforeAll(() => {
    catalogue = execFileSync('cargo', ['run', '--quiet', '--locked', '--package', 'fitscope-locale', '--bin', 'pseudo'], { cwd: ROOT });
  });

  async function open(page, site) {
    await page.route('**/locales/es/messages*', (route) => route.fulfill({ body: catalogue }));
    return App.open(page, `${site}?lang=es`);
  }

  test('every panel has no English, and nothing is cut off', async ({ page, site }) => {
    test.slow();
    const [app, seen, faults] = [await open(page, site), new Set(), new Set()];
    for (const scene of Object.values(EACH_MODEL)) {
      await app.load(scene);
      await app.control('views').click();
      await page.locator('.gallery .row > button').click();
      const names = await page.locator('[data-view]:not(.elsewhere)').evaluateAll((all) => all.map((card) => card.dataset.view));
      await app.shortcut('Escape');
      for (const name of names.filter((own) => !seen.has(own))) {
        seen.add(name);
        await app.show(name, scene);
        (await page.evaluate(faultsOnScreen)).forEach((fault) => faults.add(fault));
      }
    }
    expect(seen.size).toBeGreaterThan(30);
    expect([...faults]).toEqual([]);
  });

  test('neither has any dialog of the top bar', async ({ page, site }) => {
    const [app, faults] = [await open(page, site), new Set()];
    const buttons = page.locator('header .actions button, header .quiet');
    await expect(buttons).toHaveCount(6);
    for (const button of await buttons.all()) {
      await button.click();
      await dialog(page).locator('details').evaluateAll((all) => all.forEach((part) => (part.open = true)));
      await app.settle();
      (await page.evaluate(faultsOnScreen)).forEach((fault) => faults.add(fault));
      await app.shortcut('Escape');
    }
    expect([...faults]).toEqual([]);
  });
});
