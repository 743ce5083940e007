import { existsSync } from 'node:fs';
import path from 'node:path';

/** Real audio lives beside the checkout and is never committed. */
export const shared = (...parts) => path.resolve(import.meta.dirname, '../../../shared', ...parts);

export const hasShared = existsSync(shared('recordings'));

if (!hasShared) {
  if (process.env.CI) throw new Error('CI must have ../shared: no test may skip there.');
  console.warn('Skipping the tests on real audio: there is no ../shared beside this checkout.');
}
