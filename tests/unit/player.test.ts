import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covered } from '../../src/components/player/heard.ts';
import { levellingGain } from '../../src/components/player/levelling.ts';
import { heightOf, rows, sampleRate, spectrumOf } from '../../src/components/player/spectrum.ts';

const decibels = (min, max) => fc.double({ min, max, noNaN: true });

test('levelling never overloads or passes the cap, and goes as near to -23 LUFS as those allow', () => {
  fc.assert(
    fc.property(decibels(-90, 6), decibels(-100, 12), (loudness_lufs, peak_dbfs) => {
      const gain = levellingGain({ loudness_lufs, peak_dbfs });
      const room = [18 - gain, -1 - (peak_dbfs + gain), -23 - (loudness_lufs + gain)];
      expect(Math.min(...room)).toBeCloseTo(0, 9);
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test.each([
  ['a siren comes down', -6, -0.2, -17],
  ['a faint hum goes up to the cap', -60, -50, 18],
  ['a tap is held back by its peak', -40, -7, 6],
  ['silence is left alone', null, null, 0],
])('%s', (_, loudness_lufs, peak_dbfs, gain) => {
  expect(levellingGain({ loudness_lufs, peak_dbfs })).toBe(gain);
});

test('heard time counts each second once, whatever the order and overlap', () => {
  const span = fc.tuple(fc.nat(30), fc.nat(10)).map(([from, length]) => [from, from + length]);
  fc.assert(
    fc.property(fc.array(span), (spans) => {
      const seconds = spans.flatMap(([from, to]) => Array.from({ length: to - from }, (_, n) => from + n));
      expect(covered(spans)).toBe(new Set(seconds).size);
    }),
    { seed: 5 },
  );
});

test.each([300, 1000, 10_000])(
  'a tone of %i Hz is drawn at its place on the scale, even out of phase',
  (hertz) => {
    const left = Float32Array.from(
      { length: sampleRate },
      (_, n) => 0.01 * Math.sin((2 * Math.PI * hertz * n) / sampleRate),
    );
    const { cells, columns } = spectrumOf([left, left.map((sample) => -sample)]);
    const middle = Array.from(
      { length: rows },
      (_, row) => cells[(rows - 1 - row) * columns + (columns >> 1)],
    );
    expect(Math.abs(middle.indexOf(Math.max(...middle)) + 0.5 - heightOf(hertz) * rows)).toBeLessThan(1.5);
    expect(middle[rows - 1]).toBe(0);
  },
);

test('one click in a long recording shows, and nothing else does', () => {
  const samples = new Float32Array(200 * sampleRate);
  samples[150 * sampleRate + 1000] = 0.2;
  const { cells, columns, envelope } = spectrumOf([samples]);
  const lit = [...cells.subarray(0, columns).keys()].filter((column) => cells[column] > 0);
  expect(lit).toContain(0.75 * columns);
  expect(lit.length).toBeLessThan(3);
  expect(envelope.indexOf(1)).toBe(0.75 * columns);
});
