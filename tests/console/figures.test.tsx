import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ticksOf } from '../../src/components/player/ticks.ts';
import { createFormat } from '../../src/i18n/format.ts';
import { i18nProvider } from '../../src/i18n/index.ts';
import { TargetOutcome } from '../../src/resources/targets/targetText.tsx';
import { renderInConsole } from './render.tsx';

const format = createFormat('en', i18nProvider.translate);

test('a confidence is shown on the same side of every threshold as it lies', () => {
  expect([0.699, 0.7, 0.876, 0.2999999, 0, null].map(format.confidence)).toEqual([
    '69.9%',
    '70%',
    '88%',
    '29.9%',
    '0%',
    'N/A',
  ]);
  for (let step = 0; step <= 1000; step++) {
    const shown = parseFloat(format.confidence(step / 1000));
    expect(Math.floor(shown / 10)).toBe(Math.floor(step / 100));
  }
});

test('progress reads 100% only once it is complete', () => {
  expect([99.96, 100, 120].map(format.progress)).toEqual(['99.9%', '100.0%', '120.0%']);
});

test.each([
  ['approval_rate', 66.7, 200 / 3, false, '66.67%Not met'],
  ['approval_rate', 33.33, 100 / 3, true, '33.333%Met'],
  ['items_per_day', 5, 4.98, false, '4.98 a dayNot met'],
  ['items_per_day', 5, 6.44, true, '6.4 a dayMet'],
  ['avg_review_seconds', 7.25, 7.25, true, '7.25 sMet'],
  ['avg_review_seconds', 5, 5.004, false, '5.004 sNot met'],
])('%s beside a target of %d agrees with its verdict', (metric, target_value, actual_value, met, text) => {
  const { container } = renderInConsole(
    <TargetOutcome target={{ metric, target_value, actual_value, met }} />,
  );
  expect(container.textContent).toBe(text);
});

test('the time axis has readable marks at any length, width and zoom', () => {
  const seconds = fc.double({ min: 0.5, max: 1800, noNaN: true });
  fc.assert(
    fc.property(
      seconds,
      fc.integer({ min: 280, max: 900 }),
      fc.constantFrom(1, 2, 4, 8, 16),
      (duration, view, zoom) => {
        const { times, decimals } = ticksOf(duration, view * zoom);
        const gap = (times[1] / duration) * view * zoom;
        expect(gap).toBeGreaterThan(59);
        expect(gap).toBeLessThan(view);
        expect(times.at(-1)).toBeLessThan(duration);
        for (const time of times) expect(Number(time.toFixed(decimals))).toBeCloseTo(time, 9);
      },
    ),
    { seed: 1 },
  );
  expect([format.clock(90, 0), format.clock(59.96), format.clock(65.3)]).toEqual([
    '1:30',
    '1:00.0',
    '1:05.3',
  ]);
});
