import { execFile } from 'node:child_process';
import { statSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'drizzle-orm';
import { client } from '../../tests/support/client.ts';
import { fill } from './exporting.ts';
import { longestWaits } from './longestWaits.ts';
import { fixed, guide, must, timed } from './report.ts';
import { seed } from './seed.ts';
import { newSite } from './site.ts';

/** The seed approves this share of its recordings. */
const APPROVED = 0.7;

async function succeeding(site, ...args) {
  const { code, stdout, stderr } = await site.command('release', ...args);
  if (code) throw new Error(stderr);
  return stdout;
}

/** Makes two releases of about `count` recordings and reads them, while someone keeps reviewing. */
export async function releasing(count, embedded) {
  const name = embedded ? 'embedded' : 'PostgreSQL';
  const site = await newSite(embedded);
  const pending = await site.open(async (ctx) => {
    await seed(ctx, Math.ceil((1.002 * count) / APPROVED));
    return (await ctx.db.execute(sql`select id from submissions where status = 'pending' limit 20000`)).rows;
  });
  await site.serve(async ({ url, megabytes }) => {
    const { ok } = client(url, site.token);
    let memory = 0;
    const others = {
      'a list': () => ok.get('/submission/all?status=pending'),
      'a decision': () => ok.approve(pending.pop().id),
      memory: () => (memory = Math.max(memory, megabytes())),
    };
    async function measure(action, work) {
      const { ms, result, waits } = await longestWaits(others, work);
      const [list, decision] = waits.map((wait) => fixed(wait, 0));
      guide(
        Math.max(...waits) <= 250,
        `${name}: ${action} takes ${fixed(ms / 1000)} s; longest waits in ms: a list ${list}, a decision ${decision}; memory ${fixed(memory, 0)} MB`,
      );
      return result;
    }
    await measure('a first release', () => succeeding(site, 'create', 'v1', '--split', '80/10/10'));
    await measure('the next one', () => succeeding(site, 'create', 'v2', '--same-as-last'));
    await measure('comparing them', () => succeeding(site, 'diff', 'v1', 'v2'));
    await measure('listing its amendments', () => ok.get('/admin/releases/v2/amendments'));

    const { recordings, labels } = (await ok.get('/admin/releases/v1')).summary;
    const shareOf = ({ train, validation, test }) => (100 * test) / (train + validation + test);
    const furthest = Math.max(...labels.map(({ sides }) => Math.abs(shareOf(sides) - 10)));
    must(
      furthest < 1,
      `${name}: of ${recordings} recordings, every label's test share is within ${fixed(furthest, 2)} points of 10%`,
    );
  });
  await site.remove();
}

/** Exports a release of real clips that is too large for a plain ZIP, and has another program read it. */
export async function exportingRelease() {
  const site = await newSite(false);
  await site.open((ctx) => fill(ctx, path.join(site.data, 'files')));
  const out = path.join(site.data, 'out.zip');
  await succeeding(site, 'create', 'v1', '--split', '80/10/10', '--rate', '24000', '--mono');
  const { ms, result } = await timed(() => succeeding(site, 'export', 'v1', out));
  const { size } = statSync(out);
  const { stdout } = await promisify(execFile)('unzip', ['-tq', out]);
  must(
    size > 2 ** 32 && stdout.startsWith('No errors'),
    `${result.trim()}: ${fixed(size / 1e9)} GB in ${fixed(ms / 1000)} s. unzip -t: ${stdout.trim()}`,
  );
  const update = await timed(() => succeeding(site, 'export', 'v1', `${out}.update`, '--since', 'v1'));
  console.log(`An update with no new audio takes ${fixed(update.ms / 1000)} s.`);
  await site.remove();
}
