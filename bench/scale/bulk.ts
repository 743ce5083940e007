import { isDeepStrictEqual } from 'node:util';
import { sql } from 'drizzle-orm';
import { client } from '../../tests/support/client.ts';
import { longestWaits } from './longestWaits.ts';
import { fixed, guide, must, quantile, timed } from './report.ts';
import { call } from './site.ts';

const COUNT = 10_000;
const MANY = 100_000;
const GOLD = 1000;

/** A new contributor with 10,000 pending recordings, each with a stored file's row. */
async function prepare({ db }) {
  const rows = async (query) => (await db.execute(query)).rows;
  const [{ id }] = await rows(sql`
    insert into users (email, role, contributes, created_at) values ('bulk@example.com', 'customer', true, now()) returning id`);
  await rows(sql`
    with source as (select id, gen_random_uuid() as copy from submissions order by submitted_at desc limit ${COUNT}),
    copies as (
      insert into submissions (id, status, category_id, contributor_id, submitted_at, device, flags)
      select copy, 'pending', category_id, ${id}, submitted_at, device, 0 from source join submissions using (id)),
    details as (
      insert into submission_details (submission_id, original_name, free, duration_s, sample_rate, channels, peaks)
      select copy, original_name, free, duration_s, sample_rate, channels, peaks
      from source join submission_details on submission_id = id)
    insert into files (submission_id, kind, sha256, ext, mime, size)
    select copy, 'original', md5(copy::text) || md5(id::text), 'wav', 'audio/wav', 1 from source`);
  const idsOf = async (status) =>
    (
      await rows(sql`select id from submissions where status = ${status} order by submitted_at limit ${GOLD}`)
    ).map((row) => row.id);
  // These come after the gold clips and the spare ones.
  const timeAt = async (offset) =>
    new Date(
      (await rows(sql`select submitted_at from submissions order by 1 offset ${offset} limit 1`))[0]
        .submitted_at,
    ).toISOString();
  const period = async (count) =>
    `start_date=${await timeAt(2 * COUNT)}&end_date=${await timeAt(2 * COUNT + count - 1)}`;
  const [many, some] = [await period(MANY), await period(COUNT)];
  return { id, many, some, gold: await idsOf('approved'), spare: await idsOf('pending') };
}

/** Runs each bulk action, with gold switched on, while three other people keep making requests. */
export async function bulkActions(name, site) {
  const { id, gold, spare, many, some } = await site.open(prepare);
  await site.serve(async ({ url }) => {
    const { ok } = client(url, site.token);
    const [first, second] = (await ok.get('/admin/users/qa-reviewers')).data;
    const contributor = `/admin/contributors/${id}`;
    const assignAll = (body) => ok.post(`/submission/assign_matching?contributor_id=${id}`, body);
    const others = {
      health: () => fetch(`${url}/healthz`).then((response) => response.text()),
      'a list': () => ok.get('/submission/all?status=pending'),
      // This one needs the same lock as the bulk actions.
      'an assignment': () => ok.assign([spare[0]], second),
    };
    async function measure(action, work) {
      const { ms, result, waits } = await longestWaits(others, work);
      const each = Object.keys(others).map((request, n) => `${request} ${fixed(waits[n], 0)}`);
      guide(
        Math.max(...waits) <= 250,
        `${name}: ${action} takes ${fixed(ms / 1000)} s; longest waits in ms: ${each.join(', ')}`,
      );
      return result;
    }
    async function assignOneAtATime(label, ids) {
      const times = [];
      for (const one of ids) times.push((await timed(() => ok.assign([one], second))).ms);
      const [median, slowest] = [quantile(times, 0.5), Math.max(...times)];
      guide(
        slowest <= 250,
        `${name}: assigning one recording ${label}: median ${fixed(median)} ms, slowest ${fixed(slowest)} ms`,
      );
    }

    await assignOneAtATime('without gold', spare.slice(0, 50));
    await measure(`marking ${GOLD} as gold`, () =>
      ok.post('/admin/gold', { submission_ids: gold, gold: true }),
    );
    await measure('switching gold on', () => ok.put('/admin/policy', { gold_percent: 20 }));
    const counts = [
      (await measure(`assigning ${COUNT}`, () => assignAll({ reviewer_id: first.id }))).assigned,
    ];
    await assignOneAtATime('with gold', spare.slice(50, 100));
    await measure('deactivating their reviewer', () => ok.delete(`/admin/users/${first.id}`));
    counts.push((await measure('auto-assigning them', () => assignAll({}))).assigned);
    await measure('a hold on their contributor', () => ok.put(contributor, { on_hold: true }));
    counts.push(
      (await measure('rejecting them', () => ok.post(`${contributor}/reject_all`, { reason: 'Spam' })))
        .rejected,
    );
    must(
      counts.every((count) => count === COUNT),
      `${name}: each of these takes all ${COUNT}`,
    );
    await ok.upload();
    await measure('erasing them, with 12 uploads', () =>
      Promise.all([ok.post(`${contributor}/erase`), ...Array.from({ length: 12 }, () => ok.upload())]),
    );
    await measure('switching gold off', () => ok.put('/admin/policy', { gold_percent: 0 }));

    const [to, merged] = (await ok.get('/category')).data;
    // On a busy machine these can outlast the five minutes that fetch waits for an answer.
    const inBulk = (query, body) => call(url, site.token, `/submission/bulk?${query}`, body);
    const move = { action: 'move', category_id: to.id };
    const preview = await measure(`a dry run of moving ${MANY}`, () =>
      inBulk(many, { ...move, dry_run: true }),
    );
    const moved = await measure('moving them', () =>
      inBulk(many, { ...move, expected_count: preview.matched }),
    );
    must(isDeepStrictEqual(moved, preview), `${name}: the move does what its dry run said`);
    const submission_metadata = { checked: true };
    await measure(`setting the metadata of ${COUNT}`, () =>
      inBulk(some, { action: 'set', submission_metadata }),
    );
    await measure('reopening them', () => inBulk(some, { action: 'reopen', reason: 'Benchmark' }));
    await measure('approving them', () => inBulk(some, { action: 'approve' }));
    await measure('merging a twelfth of the collection', () =>
      call(url, site.token, `/category/${merged.id}/merge`, { into: to.id }),
    );

    const { preview_id, count } = await ok.get('/admin/payout/preview');
    await measure(`requesting ${count} payouts`, () => ok.post('/admin/payout/run', { preview_id }));
    const file = await measure('putting them in a file', () => ok.post('/admin/payout/files'));
    const failed = await measure('marking them', () =>
      ok.post('/admin/payout/mark', { file_id: file.id, status: 'FAILED' }),
    );
    const retried = await measure('retrying them', () =>
      ok.post('/admin/payout/retry', { payout_ids: failed.successful_ids }),
    );
    must(retried.successful_ids.length === count, `${name}: each of these takes all ${count} payouts`);
  });
}
