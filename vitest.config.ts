import { availableParallelism } from 'node:os';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { shortLivedProcess } from './tests/support/nodeFlags.ts';

const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };

const bundled = {
  enabled: true,
  include: [
    'react-admin',
    'ra-data-simple-rest',
    'ra-i18n-polyglot',
    'ra-language-english',
    '@mui/material',
    '@mui/material/styles',
    '@mui/material/SvgIcon',
    '@tanstack/react-query',
    'react-router-dom',
  ],
};

/** The API tests of `npm run test:quick`: every route's access rule, and a recording's way from upload to payout. */
const quickApi = '{access,catalogue,compatibility,payouts,review,undo,upload,users}';

export default defineConfig(({ mode }) => ({
  test: {
    // Much of a test's time is spent waiting for a server, so two cores can keep two busy.
    maxWorkers: Math.min(Math.max(availableParallelism() - 1, 2), 6),
    projects: [
      { test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], ...timeouts } },
      {
        test: {
          name: 'api',
          include: [`tests/api/**/${mode === 'quick' ? quickApi : '*'}.test.ts`],
          // Files take turns in one process, which loads the server and compiles PGlite only once.
          isolate: false,
          ...timeouts,
        },
      },
      { test: { name: 'cli', include: ['tests/cli/**/*.test.ts'], env: shortLivedProcess, ...timeouts } },
      {
        test: { name: 'faults', include: ['tests/faults/**/*.test.ts'], env: shortLivedProcess, ...timeouts },
      },
      { test: { name: 'soak', include: ['tests/soak/**/*.test.ts'], ...timeouts, testTimeout: 900_000 } },
      {
        plugins: [react()],
        test: {
          name: 'console',
          include: ['tests/console/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          setupFiles: ['tests/console/setup.ts'],
          // Node cannot follow react-admin's imports of MUI folders. Bundled once, it also loads far sooner.
          deps: { optimizer: { client: bundled, ssr: bundled } },
          server: { deps: { inline: ['@mui/icons-material'] } },
          ...timeouts,
        },
      },
    ],
  },
}));
