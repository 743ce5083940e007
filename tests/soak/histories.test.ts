import { test } from 'vitest';
import { playAndRecount } from '../support/recount.ts';
import { useApp } from '../support/useApp.ts';

const app = useApp({ emptied: true });

// Each runs across a clock change in New York, and the first across one in London too.
test.each([
  [2, '2026-10-23T07:13Z'],
  [3, '2026-03-05T00:00Z'],
  [4, '2026-03-03T11:00Z'],
])('the ledger and every figure equal a plain recount after random history %i', (seed, start) =>
  playAndRecount(app, seed, start),
);
