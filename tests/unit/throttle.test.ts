import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { createThrottle } from '../../server/modules/contributions/throttle.ts';

vi.mock('node:timers/promises', () => ({ setTimeout: vi.fn() }));

test('an address is refused past 1,200 calls in a minute, and is answered late once it ignores that', async () => {
  let now = 0;
  const throttle = createThrottle({ now: () => new Date(now) });
  const call = (address) =>
    throttle.countCall(address).then(
      () => 'taken',
      (refusal) => refusal.reason.code,
    );
  async function outcomesOf(count, address = 'flooding') {
    const outcomes = new Set();
    while (count--) outcomes.add(await call(address));
    return [...outcomes];
  }
  expect(await outcomesOf(1200)).toEqual(['taken']);
  expect(await outcomesOf(51)).toEqual(['too_many_requests']);
  expect(await outcomesOf(1, 'another')).toEqual(['taken']);
  expect(sleep).not.toHaveBeenCalled();
  await outcomesOf(3);
  now = 60_000;
  expect(await outcomesOf(1)).toEqual(['taken']);
  expect(sleep).toHaveBeenCalledTimes(3);
});

test('costly work runs one piece at a time, and a failure does not stop the next', async () => {
  const { inTurn } = createThrottle({});
  const log = [];
  const work = (name) => async () => {
    log.push(`${name} began`);
    await new Promise(setImmediate);
    log.push(`${name} ended`);
    if (name === 'first') throw new Error('It failed.');
  };
  await Promise.allSettled([inTurn(work('first')), inTurn(work('second'))]);
  expect(log).toEqual(['first began', 'first ended', 'second began', 'second ended']);
});
