import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest';
import { startApp } from './app.ts';

/** An app for the tests of this file or describe block, or with `each`, a new one for every test. */
export function useApp({ each = false, ...options } = {}) {
  const app = {};
  (each ? beforeEach : beforeAll)(async () => void Object.assign(app, await startApp(options)));
  (each ? afterEach : afterAll)(() => app.close?.());
  return app;
}
