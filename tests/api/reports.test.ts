import { test } from 'vitest';
import { playAndRecount } from '../support/recount.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp();

// It runs across a clock change in New York and one in London. The soak tests play more histories.
test('the ledger and every figure equal a plain recount after a random history', { timeout: 180_000 }, () =>
  playAndRecount(app, 1, '2026-10-21T00:00Z'),
);
