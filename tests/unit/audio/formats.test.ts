import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { carriesSbr } from '../../../server/audio/codecs/sbr.ts';
import { encodeWav } from '../../../server/audio/index.ts';
import { fixture, tone, useAudio } from './harness.ts';
import { bytesOf, chunk, floatWav, formatChunk, riff } from './wavFiles.ts';

const { inspect } = useAudio();
const read = (name) => readFileSync(fixture(name));

// name, extension by content, rate, channels, whether it needs a rendition
const FILES = [
  ['alaw.wav', 'wav', 8000, 1, true],
  ['ms-adpcm.wav', 'wav', 8000, 2, true],
  ['ima-adpcm.wav', 'wav', 8000, 2, true],
  ['rf64.wav', 'wav', 8000, 1, true],
  ['mp3.wav', 'wav', 8000, 1, true],
  ['ima4.aiff', 'aiff', 8000, 1, true],
  ['mulaw.caf', 'caf', 8000, 1, true],
  ['alac.caf', 'caf', 8000, 1, true],
  ['tone.flac', 'flac', 8000, 1, false],
  ['flac.oga', 'ogg', 8000, 1, true],
  ['vorbis.ogg', 'ogg', 8000, 1, false],
  ['tone.opus', 'opus', 48000, 1, false],
  ['tone.mp3', 'mp3', 8000, 1, false],
  ['tone.aac', 'aac', 8000, 1, true],
  ['tone.m4a', 'm4a', 8000, 1, false],
  ['fragmented-opus.mp4', 'm4a', 48000, 1, true],
  ['mp3.mp4', 'm4a', 16000, 1, true],
  ['video.mp4', 'mp4', 8000, 1, true],
  ['pcm.mov', 'mov', 8000, 1, true],
  ['vorbis.webm', 'webm', 8000, 1, false],
  ['live-opus.webm', 'webm', 48000, 1, true],
  ['pcm.mka', 'mka', 8000, 1, true],
];

test.each(FILES)('%s decodes to its tone', async (name, ext, rate, channels, needsRendition) => {
  const result = await inspect(read(name));
  expect(result).toMatchObject({ format: { ext }, sample_rate: rate, channels, flags: [] });
  expect(result.rendition !== null).toBe(needsRendition);
  // Formats that cannot mark their padding come out up to two frames longer.
  expect(result.duration_s).toBeGreaterThan(0.99);
  expect(result.duration_s).toBeLessThan(1.2);
  const energy = result.rms_dbfs + 10 * Math.log10(result.duration_s * channels);
  expect(Math.abs(energy - -9.03)).toBeLessThan(0.6);
});

// This CAF keeps its packet table at the end.
test.each(FILES.map(([name]) => name).filter((name) => name !== 'alac.caf'))(
  '%s is known to be cut',
  async (name) => {
    const bytes = read(name);
    const result = await inspect(bytes.subarray(0, Math.floor(bytes.length * 0.85)));
    expect(result.flags).toContain('truncated');
    expect(result.rendition).not.toBeNull();
  },
);

test.each(['surround-alac.m4a', 'surround-aac.m4a', 'surround.opus'])(
  '%s weighs its back channel 1.5 dB above a front one',
  async (name) => {
    const [surround, front] = [await inspect(read(name)), await inspect(read('tone.flac'))];
    expect(surround.channels).toBe(6);
    expect(surround.loudness_lufs - front.loudness_lufs).toBeCloseTo(1.5, 0);
  },
);

test.each(['tone.mp3', 'tone.flac', 'tone.aac'])('tags around %s change nothing', async (name) => {
  // Cover art that happens to hold audio frames must not be taken for the recording.
  const art = Buffer.alloc(2 ** 21, read('mp3.wav'));
  const tagged = Buffer.concat([
    Buffer.from('ID3\x03\0\0\x01\0\0\0'),
    art,
    read(name),
    Buffer.from('TAG'.padEnd(128)),
  ]);
  const { format, duration_s, rms_dbfs } = await inspect(read(name));
  expect(await inspect(tagged)).toMatchObject({ format, duration_s, rms_dbfs, flags: [] });
});

test('streams joined end to end are one recording at the first rate', async () => {
  const result = await inspect(Buffer.concat([read('vorbis.ogg'), read('tone.opus')]));
  expect(result).toMatchObject({ sample_rate: 8000, flags: [], rendition: { ext: 'wav' } });
  expect(result.duration_s).toBeCloseTo(2, 1);
});

test('AMR is decoded at 20 ms a frame', async () => {
  const frames = Array.from({ length: 50 }, () => Buffer.alloc(32, 0x3c));
  const result = await inspect(Buffer.concat([Buffer.from('#!AMR\n'), ...frames]));
  expect(result).toMatchObject({
    format: { ext: 'amr' },
    duration_s: 1,
    sample_rate: 8000,
    rendition: { ext: 'wav' },
  });
});

test('HE-AAC is told from plain AAC by its last element', () => {
  const frame = (bits) =>
    Buffer.from(
      bits
        .replaceAll(' ', '')
        .match(/.{1,8}/g)
        .map((b) => parseInt(b.padEnd(8, '0'), 2)),
    );
  const [audio, sbr, padding] = ['0000000 1010010100', '110 0010 1101 000010100000', '110 0001 00000000'];
  expect(carriesSbr([frame(`${audio} ${sbr} 111`)])).toBe(true);
  expect(carriesSbr([frame(`${audio} ${sbr} ${padding} 111`)])).toBe(true);
  expect(carriesSbr([frame(`${audio} ${padding} 111`)])).toBe(false);
});

describe('WAV as recorders write it', () => {
  const samples = Buffer.from(encodeWav([tone(1)], 48000)).subarray(44);
  const data = chunk('data', samples);
  const ds64 = chunk('ds64', bytesOf(BigUint64Array.of(0n, BigInt(samples.length), 48000n, 0n)));
  const bw64 = riff(
    ds64,
    formatChunk(),
    chunk('data', samples, { size: 0xffffffff }),
    chunk('axml', 'x'.repeat(999)),
  );
  bw64.write('BW64');

  test.each([
    [
      'broadcast chunks',
      riff(
        chunk('JUNK', 'odd'),
        chunk('bext', Buffer.alloc(603)),
        formatChunk(),
        data,
        chunk('iXML', 'x'.repeat(999)),
      ),
      false,
    ],
    ['a forgotten pad byte', riff(chunk('bext', 'odd', { pad: false }), formatChunk(), data), true],
    ['the format last', riff(data, formatChunk()), true],
    ['a length never filled in', riff(formatChunk(), chunk('data', samples, { size: 0 })), true],
    ['a streamed length', riff(formatChunk(), chunk('data', samples, { size: 0x7ffff000 })), true],
    ['BW64', bw64, true],
    ['64-bit floats', floatWav(Float64Array.from(tone(1))), true],
    [
      '32-bit integers',
      riff(formatChunk({ bits: 32 }), chunk('data', bytesOf(Int32Array.from(tone(1), (x) => x * 2 ** 31)))),
      false,
    ],
  ])('with %s', async (_, bytes, needsRendition) => {
    const result = await inspect(bytes);
    expect(result).toMatchObject({
      format: { ext: 'wav' },
      duration_s: 1,
      peak_dbfs: -6.02,
      rms_dbfs: -9.03,
      flags: [],
    });
    expect(result.rendition !== null).toBe(needsRendition);
  });
});

test.each([
  [/no audio track/, read('no-audio.webm')],
  [/GSM 6.10/, riff(formatChunk({ tag: 0x31 }), chunk('data', Buffer.alloc(650)))],
  [/holds no audio/, riff(formatChunk(), chunk('data', ''))],
  [/an image/, Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')],
  [/not audio/, Buffer.alloc(5000, 0x81)],
])('a refusal says %s', async (cause, bytes) => {
  await expect(inspect(bytes)).rejects.toMatchObject({
    kind: 'unreadable',
    message: expect.stringMatching(cause),
  });
});
