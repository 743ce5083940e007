import { afterAll, afterEach, beforeAll } from 'vitest';
import { startApp } from './app.ts';

/** One app for the tests of this file or describe block. With `emptied`, each test finds a new collection in it. */
export function useApp({ emptied = false, ...options } = {}) {
  const app = {};
  beforeAll(async () => void Object.assign(app, await startApp(options)));
  if (emptied) afterEach(() => app.empty());
  afterAll(() => app.close?.());
  return app;
}
