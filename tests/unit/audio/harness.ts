import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { createAudioPool } from '../../../server/audio/index.ts';

export const LIMITS = { maxSeconds: 1800, minSeconds: 0.5 };

export function readCsv(file) {
  const [header, ...rows] = readFileSync(file, 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i]])));
}

export const fixture = (name) => path.resolve(import.meta.dirname, '../../fixtures/audio', name);

export const tone = (seconds, { rate = 48000, hertz = 997, amplitude = 0.5 } = {}) =>
  Float32Array.from(
    { length: seconds * rate },
    (_, i) => amplitude * Math.sin((2 * Math.PI * hertz * i) / rate),
  );

/** A real pool and a scratch folder, both gone after the test file. Inputs are paths or bytes. */
export function useAudio() {
  const pool = createAudioPool(1);
  const folder = mkdtempSync(path.join(tmpdir(), 'earshot-audio-'));
  let count = 0;
  afterAll(async () => {
    await pool.close();
    rmSync(folder, { recursive: true });
  });
  const scratch = () => path.join(folder, String(count++));
  const asPath = (input) => {
    if (typeof input === 'string') return input;
    const file = scratch();
    writeFileSync(file, input);
    return file;
  };
  return {
    pool,
    scratch,
    async inspect(input, limits = LIMITS) {
      const renditionPath = scratch();
      return { ...(await pool.inspect(asPath(input), renditionPath, limits)), renditionPath };
    },
    async toWav(input, options = undefined) {
      const out = scratch();
      await pool.toWav(asPath(input), out, options);
      return readFileSync(out);
    },
  };
}
