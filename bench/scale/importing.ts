import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { shared } from '../../tests/support/shared.ts';
import { fixed, guide, must, quantile, timed } from './report.ts';
import { newSite } from './site.ts';

export const realClips = () =>
  readdirSync(shared('recordings'), { recursive: true })
    .filter((name) => name.endsWith('.ogg'))
    .map((name) => shared('recordings', name));

/** `earshot import` into a running server, against one ffmpeg for each core measuring the same files. */
export async function importing(embedded) {
  const queue = realClips();
  const count = queue.length;
  async function measureWithFfmpeg() {
    for (let file; (file = queue.pop());)
      await promisify(execFile)('ffmpeg', [
        '-nostdin',
        '-nostats',
        '-i',
        file,
        '-af',
        'astats,ebur128',
        '-f',
        'null',
        '-',
      ]);
  }
  const ffmpeg = await timed(() =>
    Promise.all(Array.from({ length: availableParallelism() }, measureWithFfmpeg)),
  );

  const site = await newSite(embedded);
  await site.serve(async ({ admin }) => {
    const manifest = ['--manifest', shared('recordings/manifest.csv'), '--create-categories'];
    let ours;
    const done = timed(() => site.command('import', shared('recordings'), ...manifest)).then(
      (result) => (ours = result),
    );
    const lists = [];
    for (; !ours; await Promise.race([done, sleep(250)]))
      lists.push((await timed(() => admin('/submission/all?status=pending'))).ms);

    const label = embedded ? 'embedded' : 'PostgreSQL';
    const whole = ours.result.stdout.startsWith(`${count} imported`);
    must(
      whole && ours.ms <= ffmpeg.ms,
      `import of ${count} clips, ${label}: ${fixed(ours.ms / 1000)} s, ffmpeg ${fixed(ffmpeg.ms / 1000)} s`,
    );
    guide(
      quantile(lists, 0.95) < 250,
      `lists meanwhile: p95 ${fixed(quantile(lists, 0.95), 0)} ms, slowest ${fixed(Math.max(...lists), 0)} ms`,
    );
  });
  await site.remove();
}
