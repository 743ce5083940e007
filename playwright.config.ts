import { defineConfig } from '@playwright/test';
import { chromiumPath } from './tests/e2e/support/chromium.ts';
import { shortLivedProcess } from './tests/support/nodeFlags.ts';

Object.assign(process.env, shortLivedProcess);

/** These need a server of their own, or sweep every screen. `npm run test:soak` runs them. */
const slowFiles =
  '{addedReasons,contribute,deliveries,doublePresses,findAndCorrect,firebaseForms,firstRun,model,offline,quality,reports,screens,spotCheck,staleLists,staleTabs,story,upload}.spec.ts';
/** These build the console for another backend. `npm run test:soak` runs them too. */
const staticConsoleFiles = '{anotherBackend,authEmulator}.spec.ts';
const orSkipped = (files: string) => (chromiumPath ? files : 'support/skipped.ts');

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'browser', testMatch: orSkipped('*.spec.ts'), testIgnore: [slowFiles, staticConsoleFiles] },
    // Vite allows one build of a project at a time, so these files share one worker and its build.
    { name: 'static-console', testMatch: orSkipped(staticConsoleFiles), workers: 1 },
    { name: 'soak', testMatch: orSkipped(slowFiles) },
  ],
  // Each worker has one server and one browser, which its tests share.
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-US',
    timezoneId: 'America/New_York',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: chromiumPath,
      args: [
        '--mute-audio',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--no-pings',
        // Nothing in a test may reach beyond this machine.
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ],
    },
  },
});
