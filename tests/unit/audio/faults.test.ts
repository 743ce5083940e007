// Files that are easy to read wrongly. Each kind is tried on a sample from ../shared/faults, and on others made here.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasAudioExtension, startsLikeAudio } from '#contract/audioFiles';
import { encodeWav } from '../../../server/audio/index.ts';
import { isWorthSending } from '../../../src/resources/submissions/pickedFiles.ts';
import { hasShared, shared } from '../../support/shared.ts';
import { fixture, LIMITS, tone, useAudio } from './harness.ts';
import { chunk, formatChunk, riff } from './wavFiles.ts';

const { inspect, toWav, pool, scratch } = useAudio();
const read = (name) => readFileSync(fixture(name));
const FIXTURES = readdirSync(fixture('.')).filter((name) => !['make.sh', 'no-audio.webm'].includes(name));
const peakInBrowser = async (input) => (await inspect((await inspect(input)).renditionPath)).peak_dbfs;

describe.skipIf(!hasShared)('the shared samples', () => {
  const filesOf = (kind) => readdirSync(shared('faults', kind)).map((name) => shared('faults', kind, name));
  const oddDepth = { duration_s: 1, sample_rate: 16000, peak_dbfs: -6.02, rms_dbfs: -12.15, flags: [] };

  test.each([
    ['flac-odd-depth', oddDepth],
    ['flac-rate-only-in-streaminfo', { duration_s: 0.05, sample_rate: 768000, peak_dbfs: -6.02 }],
    [
      'flac-old-variable-blocks',
      { duration_s: 24, sample_rate: 44100, peak_dbfs: -6.02, flags: [], rendition: { ext: 'wav' } },
    ],
    ['rifx-extensible', { duration_s: 1, sample_rate: 8000, peak_dbfs: -6.02, flags: [] }],
    ['audio-past-stated-end', { duration_s: 6, flags: [], rendition: { ext: 'wav' } }],
    ['length-includes-header', { duration_s: 2, flags: [] }],
    ['dc-only', { flags: ['silent'] }],
    ['vbr-mp3-seek', { flags: [], rendition: { ext: 'm4a' } }],
  ])('%s', async (kind, expected) => {
    expect(await inspect(filesOf(kind)[0])).toMatchObject(expected);
  });

  test('flac-odd-depth is the same in an export', async () => {
    expect(await inspect(await toWav(filesOf('flac-odd-depth')[0]))).toMatchObject(oddDepth);
  });

  test('downmix-cancels', async () => {
    expect(await peakInBrowser(filesOf('downmix-cancels')[0])).toBeGreaterThan(-20);
  });

  test('readable-but-skipped', async () => {
    const files = filesOf('readable-but-skipped');
    expect(files.filter(hasAudioExtension)).toHaveLength(3);
    for (const file of files) expect((await inspect(file)).duration_s).toBeCloseTo(1, 1);
  });
});

test.each([0x66, 0x67, 0x68])('AAC in MP4 is read under the MPEG-2 object type %i', async (objectType) => {
  const file = Buffer.from(read('tone.m4a'));
  file[file.indexOf(Buffer.of(0x40, 0x15), file.indexOf('esds'))] = objectType;
  const { duration_s, rms_dbfs } = await inspect(read('tone.m4a'));
  expect(await inspect(file)).toMatchObject({ duration_s, rms_dbfs, flags: [] });
});

describe('files joined end to end', () => {
  test.each(FIXTURES)('%s twice is heard twice', async (name) => {
    const once = await inspect(read(name));
    const twice = await inspect(Buffer.concat([read(name), read(name)]));
    expect(twice).toMatchObject({ flags: [], rendition: { ext: 'wav' } });
    expect(twice.duration_s).toBeCloseTo(2 * once.duration_s, 1);
  });

  test('may differ in format, and have tags between them', async () => {
    const tag = Buffer.from('TAG'.padEnd(128));
    const parts = [
      read('alaw.wav'),
      tag,
      read('tone.mp3'),
      tag,
      read('tone.m4a'),
      read('vorbis.ogg'),
      read('tone.flac'),
    ];
    expect(await inspect(Buffer.concat(parts))).toMatchObject({ duration_s: 5, flags: [] });
  });

  test('are truncated when the second cannot be read', async () => {
    const result = await inspect(Buffer.concat([read('tone.m4a'), read('tone.m4a').subarray(0, 200)]));
    expect(result).toMatchObject({ duration_s: 1, flags: ['truncated'] });
  });

  test('count together towards the limit', async () => {
    const joined = Buffer.concat([read('tone.m4a'), read('tone.m4a')]);
    await expect(inspect(joined, { ...LIMITS, maxSeconds: 1.5 })).rejects.toMatchObject({
      kind: 'too_large',
    });
  });
});

describe('what follows the stated end of the audio', () => {
  const samples = Buffer.from(encodeWav([tone(1)], 48000)).subarray(44);
  const wav = riff(formatChunk(), chunk('data', samples));
  const picture = Buffer.alloc(50_000, 'any bytes');

  test.each([
    ['more samples', samples, 2],
    ['silence and then samples', Buffer.concat([Buffer.alloc(96000), samples]), 3],
    ['unused space', Buffer.alloc(96000, 0xff), 1],
    ['a few stray bytes', samples.subarray(0, 500), 1],
    ['a chunk', chunk('pict', picture), 1],
    ['a tag chunk that was cut', chunk('id3 ', picture).subarray(0, 40_000), 1],
    ['an ID3 tag', Buffer.concat([Buffer.from('ID3\x03\0\0\0\x03\x06\x50'), picture]), 1],
  ])('in a WAV file: %s', async (_, tail, seconds) => {
    expect(await inspect(Buffer.concat([wav, tail]))).toMatchObject({ duration_s: seconds, flags: [] });
  });

  test.each([
    ['ima4.aiff', 34 * 125],
    ['mulaw.caf', 8000],
  ])('in %s: more samples', async (name, bytesInSecond) => {
    const result = await inspect(Buffer.concat([read(name), read(name).subarray(-bytesInSecond)]));
    expect(result).toMatchObject({ duration_s: 2, flags: [] });
  });

  test('a second data chunk is refused', async () => {
    await expect(inspect(Buffer.concat([wav, chunk('data', samples)]))).rejects.toThrow(/more audio follows/);
  });

  test.each([44, 36])('a data size that counts %i bytes of header is no cut', async (extra) => {
    const bytes = riff(formatChunk(), chunk('data', samples, { size: samples.length + extra }));
    expect(await inspect(bytes)).toMatchObject({ duration_s: 1, flags: [] });
  });
});

describe('the mono mix for the browser', () => {
  const [live, inverted, dead] = [0.5, -0.5, 0].map((amplitude) => tone(1, { amplitude }));

  test.each([
    ['one live channel of eight', [dead, dead, dead, live, dead, dead, dead, dead]],
    ['opposite channels after a dead one', [dead, live, inverted]],
    ['equal channels', [live, live, live, live]],
  ])('keeps the level of %s', async (_, channels) => {
    expect(await peakInBrowser(encodeWav(channels, 48000))).toBeCloseTo(-6.02, 1);
  });

  test('keeps opposite stereo channels when a long recording gives up stereo', async () => {
    const rendition = scratch();
    const stereo = await inspect(Buffer.concat(Array(2).fill(encodeWav([live, inverted], 48000))));
    await pool.toRendition(stereo.renditionPath, rendition, 900);
    expect(await inspect(rendition)).toMatchObject({ channels: 1, peak_dbfs: -6.02 });
  });
});

test.each([
  [
    'a different offset on each channel',
    [
      [0.3, 0],
      [-0.1, 0],
    ],
    ['silent'],
  ],
  ['an offset with faint noise', [[0.3, 0.0005]], ['silent']],
  ['an offset with a quiet sound', [[0.3, 0.002]], []],
])('flags of %s', async (_, channels, flags) => {
  const samples = channels.map(([offset, amplitude]) =>
    tone(1, { amplitude }).map((value) => value + offset),
  );
  expect((await inspect(encodeWav(samples, 48000))).flags).toEqual(flags);
});

describe('a dropped folder', () => {
  const isSent = (name, bytes) => isWorthSending({ file: new File([bytes], name), path: `folder/${name}` });

  test.each(FIXTURES)('sends %s, whatever its name', async (name) => {
    expect([hasAudioExtension(name), startsLikeAudio(read(name))]).toEqual([true, true]);
    expect(await isSent('take.001', read(name))).toBe(true);
  });

  test('leaves out notes, photos and hidden files', async () => {
    expect(await isSent('notes', 'Recorded at dawn.')).toBe(false);
    expect(await isSent('site.heic', '\0\0\0\x18ftypheic')).toBe(false);
    expect(await isSent('._tone.flac', read('tone.flac'))).toBe(false);
  });
});
