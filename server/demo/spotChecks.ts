import type { Actor, Context } from '../context.ts';
import { orNotFound } from '../errors.ts';
import { withTempDir } from '../files/tempFiles.ts';
import { receive } from '../modules/intake/index.ts';
import { autoAssign } from '../modules/queue/index.ts';
import { decide } from '../modules/reviews/index.ts';
import {
  abandonSpotCheck,
  acceptSpotCheck,
  readSpotCheck,
  startSpotCheck,
} from '../modules/spotChecks/index.ts';
import { findSubmission } from '../modules/submissions/index.ts';
import { synthesize } from './sounds.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/**
 * A sample is drawn afresh for every demo, so each lot is of one contributor and category, and ends up wholly decided.
 * The demo's totals are then the same whichever recordings were drawn. The promises are loose, to suit small lots.
 */
const lots = [
  {
    end: 'abandoned',
    daysAgo: 19,
    size: 6,
    noisy: 0,
    category: 'dog-sounds',
    contributor: 21,
    max_bad_percent: 30,
  },
  {
    end: 'failed',
    daysAgo: 11,
    size: 12,
    noisy: 8,
    category: 'doorbell',
    contributor: 22,
    max_bad_percent: 25,
  },
  {
    end: 'accepted',
    daysAgo: 4,
    size: 30,
    noisy: 0,
    category: 'appliance-alarm',
    contributor: 3,
    max_bad_percent: 25,
  },
] as const;
type Lot = (typeof lots)[number];

function sendClip(ctx: Context, { category, contributor }: Lot, number: number, isNoisy: boolean) {
  const fields = {
    category,
    contributor: `demo-contributor-${String(contributor).padStart(2, '0')}@example.com`,
    external_id: `demo-${number}`,
    ai_confidence: (91 + (number % 8)) / 100,
    device_info: { model: 'Zoom H1n' },
    submission_metadata: { synthetic: true, license: 'CC0' },
  };
  return withTempDir(ctx.tempRoot, async (temp) => {
    const wav = synthesize(category, number, isNoisy ? 'noisy' : undefined);
    const audio = { ...(await temp.save([wav])), name: `synthetic-${category}-${number}.wav` };
    return orNotFound((await receive(ctx, null, temp, { audio, images: [], fields })).id, 'Submission');
  });
}

/** Three lots each get a spot check. One is abandoned, one fails, and one is accepted. */
export async function playSpotChecks(real: Context, admin: Actor, reviewers: Actor[]) {
  let clock = 0;
  const ctx = { ...real, now: () => new Date(clock) };
  let number = 1000;

  async function hear(ids: string[], rejected: number) {
    await autoAssign(ctx, admin, ids);
    for (const [place, id] of ids.entries()) {
      clock += MINUTE_MS;
      const holder = (await findSubmission(ctx.db, id))?.assigned_reviewer_id;
      await decide(ctx, reviewers.find((person) => person.id === holder) ?? admin, id, {
        ...(place < rejected
          ? { decision: 'reject', reason: 'Excessive background noise' }
          : { decision: 'approve' }),
        review_ms: 6000,
      });
    }
  }

  for (const lot of lots) {
    const { end, daysAgo, size, noisy, category, max_bad_percent } = lot;
    clock = real.now().getTime() - daysAgo * DAY_MS;
    const among: string[] = [];
    for (; among.length < size; clock += MINUTE_MS)
      among.push(await sendClip(ctx, lot, ++number, among.length < noisy));
    const { category_id } = orNotFound(await findSubmission(ctx.db, among[0] ?? ''), category);
    const selection = { viewer: admin, filter: { category_id, min_confidence: 0.9 }, dateRange: {}, among };
    const id = await startSpotCheck(ctx, selection, { max_bad_percent, confidence_percent: 90 });
    clock += 20 * MINUTE_MS;
    if (end === 'abandoned') await abandonSpotCheck(ctx, admin, id);
    if (end === 'accepted') {
      await hear((await readSpotCheck(ctx.db, id)).sample_ids, 1);
      await acceptSpotCheck(ctx, admin, id);
    } else await hear(among, noisy);
  }
}
