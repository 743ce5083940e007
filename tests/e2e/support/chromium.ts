import { existsSync } from 'node:fs';
import path from 'node:path';

// The headless shell opens no window for each test, and takes about a quarter less CPU time.
const names = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome.exe',
];
const folders = (process.env.PATH ?? '').split(path.delimiter);

export const chromiumPath =
  process.env.EARSHOT_CHROMIUM ||
  names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => existsSync(file));

if (!chromiumPath && process.env.CI) throw new Error('CI must have Chromium: no test may skip there.');
