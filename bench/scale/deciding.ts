import { sql } from 'drizzle-orm';
import { fixed, guide, must } from './report.ts';
import { REVIEWERS } from './seed.ts';
import { call } from './site.ts';

const SECONDS = 20;

/** Fifty reviewers, each fetching their stream and deciding with no pause. */
export async function deciding(site) {
  const counts = async ({ db }) =>
    (
      await db.execute(
        sql`select (select count(*)::int from reviews) as reviews, (select count(*)::int from ledger) as credits`,
      )
    ).rows[0];
  const before = await site.open(counts);
  const tokens = await site.open(async (_ctx, run) => {
    const made = [];
    while (made.length < REVIEWERS)
      made.push(
        await run('makeToken', {
          email: `qa${made.length + 1}@example.com`,
          name: 'Benchmark',
          scope: 'full',
        }),
      );
    return made;
  });

  const decided = new Set();
  let [sent, seconds] = [0, 0];
  await site.serve(async ({ url }) => {
    const start = performance.now();
    const running = () => performance.now() - start < SECONDS * 1000;
    async function review(token) {
      for (
        let clips;
        running() && (clips = (await call(url, token, '/review/next', { limit: 10 })).data).length;
      )
        for (const { id } of clips) {
          await call(url, token, `/submission/${id}/review`, {
            id: crypto.randomUUID(),
            decision: 'approve',
            review_ms: 3000,
          });
          decided.add(id);
          sent += 1;
        }
    }
    await Promise.all(tokens.map(review));
    seconds = (performance.now() - start) / 1000;
  });

  const after = await site.open(counts);
  guide(
    sent / seconds >= 200,
    `${REVIEWERS} reviewers: ${fixed(sent / seconds, 0)} decisions a second over ${fixed(seconds, 0)} s`,
  );
  must(
    [decided.size, after.reviews - before.reviews, after.credits - before.credits].every((n) => n === sent),
    `each of the ${sent} is stored and credited once`,
  );
}
