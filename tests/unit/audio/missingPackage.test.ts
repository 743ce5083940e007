import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { handleRequest } from '../../../server/audio/worker.ts';
import { fixture, LIMITS, useAudio } from './harness.ts';

vi.mock('../../../server/audio/containers/mediabunny.ts', async (importOriginal) => ({
  ...(await importOriginal()),
  openInput() {
    throw Object.assign(new Error("Cannot find package 'mediabunny'"), { code: 'ERR_MODULE_NOT_FOUND' });
  },
}));

const { scratch } = useAudio();

test.each([['tone.mp3'], ['tone.m4a'], ['vorbis.ogg', 'tone.mp3']].map((names) => ({ names })))(
  'a package that is not installed is named, and $names is not blamed',
  async ({ names }) => {
    const path = scratch();
    writeFileSync(path, Buffer.concat(names.map((name) => readFileSync(fixture(name)))));
    const heartbeat = { postMessage: vi.fn(), close: vi.fn() };
    const reply = await handleRequest({
      task: 'inspect',
      path,
      outPath: scratch(),
      limits: LIMITS,
      heartbeat,
    });
    expect(reply).toMatchObject({ type: 'failed', message: "Cannot find package 'mediabunny'" });
  },
);
