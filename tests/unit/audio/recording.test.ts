import { writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { createDecoder } from '../../../server/audio/codecs/index.ts';
import { inspect } from '../../../server/audio/inspect.ts';
import { withRecording } from '../../../server/audio/recording.ts';
import { fixture, LIMITS, tone, useAudio } from './harness.ts';
import { floatWav } from './wavFiles.ts';

const mediabunny = vi.hoisted(() => ({ isLoaded: false }));
vi.mock('mediabunny', (importOriginal) => {
  mediabunny.isLoaded = true;
  return importOriginal();
});
vi.mock('../../../server/audio/codecs/index.ts', { spy: true });

const { scratch } = useAudio();
const open = (path, use) => withRecording(path, LIMITS.maxSeconds, () => undefined, use);

test('mediabunny is not loaded until a file needs it', async () => {
  const measure = (name) => open(fixture(name), (recording) => inspect(recording, scratch(), LIMITS));
  for (const name of ['vorbis.ogg', 'tone.opus', 'tone.flac', 'alaw.wav']) await measure(name);
  expect(mediabunny.isLoaded).toBe(false);
  await measure('tone.m4a');
  expect(mediabunny.isLoaded).toBe(true);
});

test.each([
  { seconds: 5, decodings: 1 },
  { seconds: 100, decodings: 3 },
])('reading $seconds s three times decodes it $decodings time(s)', async ({ seconds, decodings }) => {
  const [path, samples] = [scratch(), tone(seconds)];
  writeFileSync(path, floatWav(samples));
  vi.mocked(createDecoder).mockClear();
  await open(path, async (recording) => {
    for (let pass = 0; pass < 3; pass++) {
      const pieces = [];
      for await (const { channelData } of recording.blocks())
        pieces.push(Buffer.copyBytesFrom(channelData[0]));
      expect(Buffer.concat(pieces).equals(Buffer.from(samples.buffer))).toBe(true);
    }
  });
  expect(createDecoder).toHaveBeenCalledTimes(decodings);
});
