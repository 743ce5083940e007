import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { preview } from 'vite';
import { projectId } from './authEmulator.ts';
import { startCoreBackend } from './coreBackend.ts';
import { expect, test as base } from './fixtures.ts';
import { button } from './screen.ts';

export const password = 'correct horse';

export async function submitPassword(page, email) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Sign in').click();
}

/** The console alone, built as the manual says and served from another origin than its backend. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use, { project }) => {
      expect(project.name, 'List this file in staticConsoleFiles, in playwright.config.ts.').toBe(
        'static-console',
      );
      const backend = await startCoreBackend();
      const outDir = mkdtempSync(path.join(tmpdir(), 'earshot-static-'));
      await promisify(execFile)(
        process.execPath,
        ['node_modules/vite/bin/vite.js', 'build', '--outDir', outDir],
        {
          env: {
            ...process.env,
            VITE_API_URL: backend.url,
            VITE_FIREBASE_API_KEY: 'key',
            VITE_FIREBASE_AUTH_DOMAIN: 'auth.example.com',
            VITE_FIREBASE_PROJECT_ID: projectId,
            VITE_FIREBASE_PASSWORD_SIGN_IN: 'true',
            VITE_CONFIDENCE_SCALE: '100',
          },
        },
      );
      const files = await preview({
        configFile: false,
        build: { outDir },
        preview: { host: '127.0.0.1', port: 0 },
      });
      await use({ backend, url: `http://127.0.0.1:${files.httpServer.address().port}` });
      await files.close();
      backend.close();
      rmSync(outDir, { recursive: true, force: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ site }, use) => use(site.url),

  /** Fails the test if the console sent anything outside the core of the API. */
  backend: [
    async ({ site: { backend } }, use) => {
      await use(backend.reset());
      expect(backend.breaches).toEqual([]);
    },
    { auto: true },
  ],
});
