import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fixture, useAudio } from './harness.ts';
import { chunk, formatChunk, riff } from './wavFiles.ts';

const { inspect } = useAudio();
const read = (name) => readFileSync(fixture(name));
const names = readdirSync(fixture('.')).filter((name) => name !== 'make.sh');
const tooLarge = (cause) => ({ kind: 'too_large', message: expect.stringMatching(cause) });

test.each(names.filter((name) => name !== 'no-audio.webm'))(
  '%s is refused past the length limit',
  async (name) => {
    await expect(inspect(read(name), { maxSeconds: 0.5, minSeconds: 0 })).rejects.toMatchObject(
      tooLarge(/0\.5 s/),
    );
  },
);

test('headers that understate the length do not get a file past the limit', async () => {
  const repeated = (bytes, from) => Buffer.concat([bytes, ...Array(2000).fill(bytes.subarray(from))]);
  const [flac, opus] = [read('tone.flac'), read('tone.opus')];
  const firstAudioPage = opus.indexOf('OggS', opus.indexOf('OpusTags'));
  for (const bytes of [repeated(flac, flac.indexOf('fff8', 42, 'hex')), repeated(opus, firstAudioPage)]) {
    await expect(inspect(bytes)).rejects.toMatchObject(tooLarge(/30 minutes/));
  }
});

test.each([
  [{ channels: 5000 }, /5000 channels/],
  [{ rate: 100_000_000 }, /sample rate/],
])('%o is refused', async (shape, cause) => {
  const wav = riff(formatChunk(shape), chunk('data', Buffer.alloc(20000)));
  await expect(inspect(wav)).rejects.toMatchObject(tooLarge(cause));
});
