import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hasShared, shared } from '../support/shared.ts';
import { readCsv, useAudio } from '../unit/audio/harness.ts';

const { inspect } = useAudio();
const rows = (...file) => (hasShared ? readCsv(shared(...file)) : []);

const NEED_RENDITION = [
  'apple-lossless.m4a',
  'browser-no-duration.webm',
  'cut-off.wav',
  'fragmented.mp4',
  'ima-adpcm.wav',
  'mu-law.wav',
  'rate-384k.wav',
  'raw.aac',
  'streamed-no-length.flac',
  'streamed-no-length.wav',
  'vbr-no-header.mp3',
];

describe.skipIf(!hasShared)('one recording as recorders save it', () => {
  const expected = rows('formats', 'expected.csv');

  test.each(expected.filter((row) => row.outcome !== 'refused'))('$file is $outcome', async (row) => {
    const result = await inspect(shared('formats', row.file));
    expect(result.flags).toEqual(row.outcome === 'ok' ? [] : [row.outcome]);
    expect([result.sample_rate, result.channels]).toEqual([Number(row.sample_rate), Number(row.channels)]);
    expect(Math.abs(result.duration_s - row.duration_s)).toBeLessThan(0.1);
    if (row.peak_dbfs === '') expect(result.peak_dbfs).toBeNull();
    else expect(Math.abs(result.peak_dbfs - row.peak_dbfs)).toBeLessThan(0.5);

    expect(result.rendition !== null).toBe(NEED_RENDITION.includes(row.file));
    expect(existsSync(result.renditionPath)).toBe(result.rendition !== null);
    if (result.rendition) {
      const rendition = await inspect(result.renditionPath);
      expect(rendition.rendition).toBeNull();
      expect(rendition.duration_s).toBeCloseTo(result.duration_s, 2);
      expect(rendition.rms_dbfs).toBeCloseTo(result.rms_dbfs, 1);
    }
  });

  test.each([
    ['cut-off.m4a', /index .* is missing/],
    ['empty.wav', /empty/],
    ['error-page.mp3', /web page/],
  ])('%s is refused with its cause', async (file, cause) => {
    await expect(inspect(shared('formats', file))).rejects.toThrow(cause);
  });

  test('the content decides the format', async () => {
    const { format } = await inspect(shared('formats', 'mp3-named-as.wav'));
    expect(format).toEqual({ ext: 'mp3', mime: 'audio/mpeg' });
  });
});

describe.skipIf(!hasShared)('real recordings', () => {
  test('all measure as ffmpeg measures them', async () => {
    const measured = rows('recordings', 'measured.csv');
    const tolerances = { duration_s: 0.1, peak_dbfs: 0.5, rms_dbfs: 0.5, loudness_lufs: 0.5 };
    const misses = [];
    for (const row of measured) {
      const result = await inspect(shared('recordings', row.file));
      for (const [field, tolerance] of Object.entries(tolerances)) {
        if (!(Math.abs(result[field] - row[field]) <= tolerance))
          misses.push([row.file, field, result[field]]);
      }
      if (result.flags.includes('truncated') || result.rendition)
        misses.push([row.file, 'not taken as whole']);
    }
    expect(measured).toHaveLength(237);
    expect(misses).toEqual([]);
  });
});
