import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AudioError } from '../../server/audio/index.ts';
import { fixture, useAudio } from '../unit/audio/harness.ts';

const { inspect } = useAudio();
const read = (name) => readFileSync(fixture(name));
const names = readdirSync(fixture('.')).filter((name) => name !== 'make.sh');

test('a damaged file gives a result or a refusal, and does not harm the next', async () => {
  const before = await Promise.all(['tone.m4a', 'tone.opus'].map((name) => inspect(read(name))));
  const edit = fc.tuple(fc.oneof(fc.nat(900), fc.nat()), fc.oneof(fc.constantFrom(0, 127, 255), fc.nat(255)));
  const damage = fc.tuple(
    fc.constantFrom(...names),
    fc.array(edit, { maxLength: 8 }),
    fc.option(fc.nat(), { freq: 2 }),
  );
  const property = fc.asyncProperty(damage, async ([name, edits, cut]) => {
    const bytes = read(name);
    for (const [at, value] of edits) bytes[at % bytes.length] = value;
    const outcome = await inspect(bytes.subarray(0, cut === null ? undefined : cut % bytes.length)).catch(
      (e) => e,
    );
    if (outcome instanceof Error) {
      expect(outcome).toBeInstanceOf(AudioError);
      expect(outcome.message).not.toMatch(/crashed|hung|memory|NaN|undefined/);
    } else {
      expect(outcome.duration_s).toBeLessThan(1801);
      expect(outcome.peaks.length).toBeGreaterThan(0);
      expect(outcome.peak_dbfs === null).toBe(outcome.rms_dbfs === null);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });

  for (const [i, name] of ['tone.m4a', 'tone.opus'].entries()) {
    expect((await inspect(read(name))).rms_dbfs).toBe(before[i].rms_dbfs);
  }
});
