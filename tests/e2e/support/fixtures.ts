import { test as base, expect } from '@playwright/test';
import { startServer } from './server.ts';

export { expect };

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Fails the test on an uncaught error or a breach of the content security policy. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on(
      'console',
      (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()),
    );
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Opens a path as a user of `server`, already signed in. */
  open: async ({ page }, use) => {
    await use(async (user, path) => {
      await page.goto(`${user.url}/logo.svg`);
      await page.evaluate((token) => localStorage.setItem('earshot.session', token), user.token);
      await page.goto(user.url + path);
    });
  },
});
