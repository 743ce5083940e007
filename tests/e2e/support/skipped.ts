import { test } from '@playwright/test';

// Stands in for the whole suite where there is no browser, so that the report says why.
test.skip('The browser tests are skipped: install Chromium on PATH, or set EARSHOT_CHROMIUM.', () => {});
