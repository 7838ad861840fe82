import { defineConfig } from '@playwright/test';

export default defineConfig({
  testMatch: '*.spec.js',
  outputDir: 'test-results',
  reporter: 'list',
  retries: 0,
  // Much of a test is waiting, so two keep two cores busy.
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 15_000,
    // A picture must be final once the page has settled. calm.spec.js tests the easing.
    contextOptions: { reducedMotion: 'reduce' },
    // Caching the whole site slows every test, so only the tests of working offline allow it.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: process.env.CHROMIUM || undefined,
      // Without a graphics card, Chromium's emulated one is slower than none.
      args: ['--disable-gpu'],
      // Visitors have the back/forward cache. support/history.js goes back to a page that is in it.
      ignoreDefaultArgs: ['--disable-back-forward-cache'],
    },
  },
});
