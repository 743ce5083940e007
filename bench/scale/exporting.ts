import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'drizzle-orm';
import { sha256 } from '../../tests/support/files.ts';
import { realClips } from './importing.ts';
import { fixed, guide, must, quantile, timed } from './report.ts';
import { seed } from './seed.ts';
import { newSite } from './site.ts';

const CLIPS = 20_000;

/** Gives the first approved rows a file each, a real clip with a tail of its own, and rejects the rest. */
export async function fill(ctx, folder) {
  await seed(ctx, 1.5 * CLIPS);
  const sources = realClips().map((file) => readFileSync(file));
  const { rows } = await ctx.db.execute(
    sql`select id from submissions where status = 'approved' limit ${CLIPS}`,
  );
  const files = rows.map(({ id }, n) => {
    const content = Buffer.concat([sources[n % sources.length], Buffer.from(id)]);
    const hash = sha256(content);
    mkdirSync(path.join(folder, hash.slice(0, 2)), { recursive: true });
    writeFileSync(path.join(folder, hash.slice(0, 2), hash), content);
    return { id, hash, size: content.length };
  });
  await ctx.db.execute(sql`insert into files select id, 'original', 0, hash, 'ogg', 'audio/ogg', size
    from json_to_recordset(${JSON.stringify(files)}::text::json) f (id uuid, hash text, size int)`);
  await ctx.db.execute(sql`update submissions set status = 'rejected'
    where status = 'approved' and not exists (select from files where submission_id = id)`);
  await ctx.db.execute(sql`vacuum analyze`);
}

export async function exporting(embedded) {
  const site = await newSite(embedded);
  await site.open((ctx) => fill(ctx, path.join(site.data, 'files')));
  const out = path.join(site.data, 'out.zip');
  await site.serve(async ({ admin, megabytes }) => {
    const [zip, ours, memory] = [[], [], []];
    let size;
    for (let round = 0; round < 3; round++) {
      await promisify(execFile)('sync');
      zip.push(
        (await timed(() => promisify(execFile)('zip', ['-0', '-q', '-r', out, 'files'], { cwd: site.data })))
          .ms,
      );
      rmSync(out);
      const samples = [];
      const sampler = setInterval(() => samples.push(megabytes()), 100);
      const { ms, result } = await timed(() => site.command('export', out));
      clearInterval(sampler);
      if (!result.stdout.startsWith(`Exported ${CLIPS} `)) throw new Error(result.stderr);
      ours.push(ms);
      memory.push(
        [samples.slice(0, samples.length >> 1), samples.slice(samples.length >> 1)].map((half) =>
          Math.max(...half),
        ),
      );
      size = statSync(out).size;
      rmSync(out);
    }
    const firstByte = await timed(async () => {
      const body = (await fetch((await admin('/admin/dataset_exports', {})).url)).body.getReader();
      await body.read();
      return body;
    });
    await firstByte.result.cancel();

    const [oursMs, zipMs] = [quantile(ours, 0.5), quantile(zip, 0.5)];
    const [early, late] = memory[1];
    const label = `export of ${CLIPS} clips (${fixed(size / 2 ** 30)} GB), ${embedded ? 'embedded' : 'PostgreSQL'}`;
    must(
      oursMs <= 1.5 * zipMs,
      `${label}: ${fixed(oursMs / 1000)} s, zip -0 ${fixed(zipMs / 1000)} s, ${fixed(oursMs / zipMs, 2)} times`,
    );
    guide(firstByte.ms < 2000, `first byte over HTTP after ${fixed(firstByte.ms, 0)} ms`);
    must(
      late <= 1.2 * early,
      `server memory: at most ${fixed(early, 0)} MB in the first half, ${fixed(late, 0)} MB in the second`,
    );
  });
  await site.remove();
}
