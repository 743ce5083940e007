import { MkvOutputFormat, Mp4OutputFormat } from 'mediabunny';
import { expect, test } from 'vitest';
import { encodeFlac, inContainer, inOgg } from './flacFiles.ts';
import { useAudio } from './harness.ts';

const { inspect, toWav } = useAudio();

const plainFile = ({ header, frames }) => Buffer.concat([header, ...frames]);

function samplesOf(wav) {
  const bytes = wav.readUInt16LE(34) / 8;
  const read = (offset) =>
    bytes === 4 ? wav.readFloatLE(offset) : wav.readIntLE(offset, bytes) / 2 ** (8 * bytes - 1);
  return Float32Array.from({ length: (wav.length - 44) / bytes }, (_, i) => read(44 + i * bytes));
}

test.each(Array.from({ length: 29 }, (_, i) => i + 4))(
  '%i-bit FLAC exports the samples it was made from',
  async (depth) => {
    const flac = encodeFlac(depth);
    const [left, right] = flac.channels;
    const expected = Float32Array.from(
      left.flatMap((sample, i) => [sample, right[i]]),
      (sample) => sample / 2 ** (depth - 1),
    );
    const exported = samplesOf(await toWav(plainFile(flac)));
    expect(Buffer.from(exported.buffer).equals(Buffer.from(expected.buffer))).toBe(true);
  },
);

test.each([7, 20, 32])('%i-bit FLAC is the same in Ogg, MP4 and Matroska', async (depth) => {
  const flac = encodeFlac(depth);
  const expected = await toWav(plainFile(flac));
  for (const file of [
    inOgg(flac),
    await inContainer(flac, new Mp4OutputFormat()),
    await inContainer(flac, new MkvOutputFormat()),
  ]) {
    expect((await toWav(file)).equals(expected)).toBe(true);
    expect(await inspect(file)).toMatchObject({ duration_s: 1.5, flags: [] });
  }
});

test('a depth that not every browser plays gets a rendition', async () => {
  expect((await inspect(plainFile(encodeFlac(16)))).rendition).toBeNull();
  expect((await inspect(plainFile(encodeFlac(20)))).rendition).not.toBeNull();
});

test('a damaged frame is left out, and the rest is read', async () => {
  const flac = encodeFlac(16);
  flac.frames[5][100] ^= 1;
  expect(await inspect(plainFile(flac))).toMatchObject({ duration_s: 1.375, flags: ['truncated'] });
  expect(await inspect(inOgg(flac))).toMatchObject({ duration_s: 1.375 });
});
