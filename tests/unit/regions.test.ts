import { expect, test } from 'vitest';
import {
  isMute,
  keepUnseenMutes,
  mergeStretches,
  proposeRegion,
  tidyRegions,
  type Region,
} from '#contract/regions';
import { Levels } from '#contract/audio/levels';
import { seeded } from '../../server/demo/random.ts';

const RATE = 8000;

/** The stored waveform of five seconds of faint noise, with a tone for each `[from, to, amplitude]`. */
function peaksOf(...tones: number[][]) {
  const random = seeded(1);
  const samples = Float32Array.from({ length: 5 * RATE }, (_, n) => {
    const amplitude = tones.find(([from, to]) => n >= from * RATE && n < to * RATE)?.[2] ?? 0;
    return amplitude * Math.sin(n / 3) + 0.01 * (random.next() - 0.5);
  });
  const levels = new Levels(1);
  levels.push([samples]);
  return levels.waveform();
}

test.each([
  ['a second of sound in five', [[2, 3, 0.5]], [], [1.95, 3.05]],
  [
    'three barks',
    [
      [1, 1.2, 0.5],
      [2, 2.2, 0.3],
      [3, 3.2, 0.6],
    ],
    [],
    [0.95, 3.25],
  ],
  [
    'a sound, and the click of a stop button',
    [
      [1, 2, 0.5],
      [4.9, 4.91, 0.5],
    ],
    [],
    [0.95, 2.05],
  ],
  [
    'a faint sound beside a muted voice',
    [
      [0.5, 2, 0.9],
      [3, 4, 0.05],
    ],
    [{ start_s: 0.4, end_s: 2.1 }],
    [2.95, 4.05],
  ],
  ['a sound that a mute cuts short', [[1, 3, 0.5]], [{ start_s: 2, end_s: 4 }], [0.95, 2]],
  ['a steady sound', [[0, 5, 0.5]], [], [0, 5]],
  ['background alone', [], [], [0, 5]],
  ['a recording that is all muted', [[2, 3, 0.5]], [{ start_s: 0, end_s: 5 }], [0, 5]],
])('the proposal for %s', (_name, tones, mutes, [start, end]) => {
  const { start_s, end_s } = proposeRegion(peaksOf(...tones), 5, mutes);
  expect(Math.abs(start_s - start)).toBeLessThan(0.02);
  expect(Math.abs(end_s - end)).toBeLessThan(0.02);
});

test('the rules hold for random waveforms and regions', () => {
  const random = seeded(7);
  const upTo = (most: number) => Math.floor(random.next() * (most + 1));
  const someRegions = (): Region[] =>
    Array.from({ length: upTo(5) }, () => {
      const [start, kind] = [upTo(40), random.pick(['sound', 'mute'] as const)];
      const category_id = kind === 'sound' ? random.pick([null, 'dog']) : null;
      return { kind, category_id, start_s: start / 10, end_s: (start + 1 + upTo(9)) / 10 };
    });
  const moments = Array.from({ length: 50 }, (_, n) => n / 10 + 0.05);
  const within = (stretches, time) => stretches.some(({ start_s, end_s }) => start_s < time && time < end_s);
  const muted = (regions, time) => within(regions.filter(isMute), time);

  for (let round = 0; round < 300; round++) {
    const [marked, standing, shown] = [someRegions(), someRegions(), someRegions()];
    const merged = mergeStretches(marked);
    expect(moments.filter((time) => within(merged, time) !== within(marked, time))).toEqual([]);
    expect(merged.every((stretch, n) => !n || merged[n - 1].end_s < stretch.start_s)).toBe(true);
    expect(tidyRegions(tidyRegions(marked).reverse())).toEqual(tidyRegions(marked));

    // A moment stops being muted only for someone who saw that it was, and nothing is muted that nobody marked.
    const after = keepUnseenMutes(marked, standing, shown);
    const mustStay = (time) => muted(marked, time) || (muted(standing, time) && !muted(shown, time));
    expect(moments.filter((time) => mustStay(time) && !muted(after, time))).toEqual([]);
    expect(moments.filter((time) => muted(after, time) && !muted([...marked, ...standing], time))).toEqual(
      [],
    );

    const mutes = marked.filter(isMute);
    const peaks = Uint8Array.from({ length: upTo(400) }, () => 255 * random.next() ** 6);
    const proposal = proposeRegion(peaks, 5, mutes);
    expect(0 <= proposal.start_s && proposal.start_s < proposal.end_s && proposal.end_s <= 5).toBe(true);
    const louderUnderMutes = peaks.map((peak, bar) =>
      within(mutes, (5 * (bar + 0.5)) / peaks.length) ? 255 : peak,
    );
    expect(proposeRegion(louderUnderMutes, 5, mutes)).toEqual(proposal);
  }
});
