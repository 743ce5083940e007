import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { Piscina } from 'piscina';
import { expect, test, vi } from 'vitest';
import { AudioError } from '../../../server/audio/index.ts';
import { createPool, workerOptions } from '../../../server/audio/pool.ts';
import { fixture, LIMITS, useAudio } from './harness.ts';

const { inspect, scratch } = useAudio();

/** A worker that does what the job's path says. */
const filename = `${scratch()}.cjs`;
writeFileSync(
  filename,
  `module.exports = async ({ path, heartbeat }) => {
    heartbeat.postMessage(null);
    if (path === 'crash') await new Promise(() => setImmediate(() => { throw new Error('boom'); }));
    if (path === 'exit') process.exit(1);
    while (path === 'hang');
    for (const hoard = []; path === 'hoard'; ) hoard.push(new Array(1000).fill(0.5));
    for (let beat = 0; path === 'slow' && beat < 20; beat++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      heartbeat.postMessage(null);
    }
    return { type: 'done', result: require('node:worker_threads').threadId };
  };`,
);
const standIns = (threads) => () =>
  new Piscina({
    ...workerOptions(threads),
    filename,
    execArgv: [],
    name: 'default',
    resourceLimits: { maxOldGenerationSizeMb: 16 },
  });

test.each([
  ['crash', /crashed/],
  ['exit', /crashed/],
  ['hang', /hung/],
  ['hoard', /memory/],
])('a worker that does "%s" costs only its own file', async (behaviour, cause) => {
  const pool = createPool(standIns(1), 3000);
  const [bad, good] = await Promise.allSettled(
    [behaviour, 'fine'].map((job) => pool.inspect(job, scratch(), LIMITS)),
  );
  expect(bad.reason).toBeInstanceOf(AudioError);
  expect(bad.reason.message).toMatch(cause);
  expect(good.status).toBe('fulfilled');
  await pool.close();
});

test('a job that makes progress may take, and keep others waiting, longer than a hang', async () => {
  const pool = createPool(standIns(1), 1500);
  await Promise.all(['slow', 'fine'].map((job) => pool.inspect(job, scratch(), LIMITS)));
  await pool.close();
}, 20_000);

test('jobs share the given number of workers', async () => {
  const pool = createPool(standIns(2), 60_000);
  const threads = await Promise.all(
    Array.from({ length: 20 }, (_, i) => pool.inspect(i ? 'fine' : 'slow', scratch(), LIMITS)),
  );
  expect(new Set(threads).size).toBe(2);
  await pool.close();
});

test('closing fails running and waiting jobs without blaming their files', async () => {
  const pool = createPool(standIns(1), 60_000);
  const jobs = Promise.allSettled(['hang', 'fine'].map((job) => pool.inspect(job, scratch(), LIMITS)));
  await pool.close();
  expect((await jobs).map(({ reason }) => reason.message)).toEqual(
    Array(2).fill('The audio pool is closed.'),
  );
});

test("a missing file is the server's error, not a refusal", async () => {
  const error = await inspect(scratch()).catch((cause) => cause);
  expect(error).not.toBeInstanceOf(AudioError);
  expect(error.code).toBe('ENOENT');
});

test('a process waits for its job and then ends without closing the pool', async () => {
  const script = `
    import { createAudioPool } from ${JSON.stringify(new URL('../../../server/audio/index.ts', import.meta.url))};
    const result = await createAudioPool().inspect(process.argv[1], '', ${JSON.stringify(LIMITS)});
    process.stdout.write(result.format.ext);`;
  const flags = ['--import', 'tsx', '--input-type=module', '--eval', script, fixture('tone.flac')];
  expect((await promisify(execFile)(process.execPath, flags)).stdout).toBe('flac');
});

test('an arrival waits for no export, and goes before those that wait', async () => {
  const pool = createPool(standIns(2), 60_000);
  const exports = Promise.allSettled(Array.from({ length: 5 }, () => pool.toWav('hang', scratch())));
  await Promise.all(Array.from({ length: 5 }, () => pool.inspect('fine', scratch(), LIMITS)));
  await pool.close();
  await exports;
}, 20_000);

test('an export still moves while arrivals keep every worker busy', async () => {
  const pool = createPool(standIns(1), 60_000);
  const arrivals = Promise.allSettled(['hang', 'hang'].map((job) => pool.inspect(job, scratch(), LIMITS)));
  await pool.toWav('fine', scratch());
  await pool.close();
  await arrivals;
}, 20_000);

test('cancelling stops a running job, drops a waiting one, and leaves the pool working', async () => {
  const piscina = standIns(1)();
  const workers = piscina.threads;
  const pool = createPool(() => piscina, 60_000);
  const cancel = new AbortController();
  await pool.toWav('fine', scratch());
  const jobs = Promise.allSettled([1, 2].map(() => pool.toWav('hang', scratch(), { signal: cancel.signal })));
  cancel.abort();
  expect((await jobs).map(({ reason }) => reason.name)).toEqual(['AbortError', 'AbortError']);
  // A worker that has stopped has the id -1.
  await vi.waitFor(() => expect(workers.map(({ threadId }) => threadId)).toEqual([-1]));
  await pool.toWav('fine', scratch());
  await pool.close();
}, 20_000);
