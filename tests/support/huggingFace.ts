import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { homedir, tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

/** This is where .ci/install-datasets puts it. */
const folder = path.join(
  process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache'),
  'earshot/datasets-5.0.1',
);

export const hasDatasets = existsSync(path.join(folder, 'installed'));

if (!hasDatasets) {
  if (process.env.CI) throw new Error('CI must have Hugging Face datasets: no test may skip there.');
  console.warn(
    'Skipping the tests that load a data set with Hugging Face datasets: run .ci/install-datasets.',
  );
}

/**
 * Loads a folder with Hugging Face datasets, offline, and decodes every row. Gives the rows of each split by its
 * name. A row has its columns, and `audio: { sample_rate, channels, samples }` as they were decoded.
 */
export async function loadWithDatasets(dir) {
  const cache = await mkdtemp(path.join(tmpdir(), 'earshot-datasets-'));
  const env = {
    ...process.env,
    HF_HOME: cache,
    HF_HUB_OFFLINE: '1',
    HF_DATASETS_OFFLINE: '1',
    HF_DATASETS_DISABLE_PROGRESS_BARS: '1',
  };
  try {
    const { stdout } = await promisify(execFile)(
      path.join(folder, 'bin/python'),
      [path.join(import.meta.dirname, 'loadDataset.py'), dir],
      { env, maxBuffer: 2 ** 28 },
    );
    return JSON.parse(stdout);
  } finally {
    await rm(cache, { recursive: true, force: true });
  }
}
