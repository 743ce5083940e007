import { randomInt } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import type { SpotCheck } from '#contract/api';
import { planSpotCheck, type QualityPromise } from '#contract/spotCheckPlan';
import type { Context } from '../../context.ts';
import { inIds, lockedTransaction, mapBatches } from '../../db/index.ts';
import { spotChecks, submissions } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';
import { changeQueue } from '../checks/index.ts';
import { recordEvent } from '../events/index.ts';
import {
  addMembers,
  discardFreezing,
  discardStalled,
  insertSpotCheck,
  isAnyFreezing,
  markSampled,
  updateSpotCheck,
} from '../lots/index.ts';
import {
  freeTextParts,
  lockSubmissions,
  markUnassigned,
  narrowingParts,
  submissionIdBatches,
  type Filter,
  type Selection,
} from '../submissions/index.ts';
import { mayJoinSql, previewSpotCheck } from './preview.ts';

const IDS_AT_ONCE = 5000;

/** Free text is not kept, because an erasure would not find it here. */
function filterToKeep(filter: Filter) {
  const parts = [...narrowingParts(filter), ...(filter.subcategories === false ? ['subcategories'] : [])];
  const entries = parts.map((part) => [part, freeTextParts.includes(part) || filter[part as keyof Filter]]);
  return Object.fromEntries(entries) as SpotCheck['filter'];
}

/** Every set of `count` ids is equally likely, and nobody can predict which it will be. */
function drawSample(ids: string[], count: number) {
  const places = new Set<number>();
  // This is Floyd's algorithm, which takes one random number for each id that it draws.
  for (let last = ids.length - count; last < ids.length; last++) {
    const place = randomInt(last + 1);
    places.add(places.has(place) ? last : place);
  }
  return ids.filter((_, place) => places.has(place));
}

/**
 * Gathers the lot in batches, so that reviewing goes on meanwhile. Whatever is assigned goes back to the pool before
 * the sample is drawn, or a reviewer could tell the sample by what was left in their queue.
 */
async function freezeLot(ctx: Context, selection: Selection, id: string) {
  const matching: string[] = [];
  for await (const ids of submissionIdBatches(ctx.db, await mayJoinSql(ctx.db, selection), IDS_AT_ONCE))
    matching.push(...ids);
  const batches = await mapBatches(matching, (among) =>
    changeQueue(ctx, async (tx) => {
      await lockSubmissions(tx, sql`${inIds(submissions.id, among)} and status = 'under_review'`);
      const added = await addMembers(tx, id, await mayJoinSql(tx, { ...selection, among }));
      await markUnassigned(tx, ctx.now(), selection.viewer, inIds(submissions.id, added));
      await updateSpotCheck(tx, id, { started_at: ctx.now().toISOString() });
      return added;
    }),
  );
  return batches.flat();
}

async function emptyLot(ctx: Context, selection: Selection, promise: QualityPromise) {
  const { in_another_lot, contributor_on_hold } = (await previewSpotCheck(ctx.db, selection, promise))
    .left_out;
  if (in_another_lot)
    return Refusal.conflict(
      'The recordings that match have been in a spot check already, and a recording can only be in one.',
    );
  return Refusal.invalid(
    contributor_on_hold
      ? 'The recordings that match all belong to contributors who are on hold.'
      : 'No undecided recording matches this filter.',
  );
}

/** Freezes the lot, draws its sample, and returns the spot check's id. */
export async function startSpotCheck(ctx: Context, selection: Selection, promise: QualityPromise) {
  const admin = selection.viewer;
  const id = await lockedTransaction(ctx.db, 'assignment', async (tx) => {
    await discardStalled(tx, ctx.now());
    // Two lots that were frozen side by side would each get a part of the recordings that both match.
    if (await isAnyFreezing(tx))
      throw Refusal.conflict('Another spot check is being started. Please try again in a moment.');
    const started = { started_at: ctx.now().toISOString(), started_by: admin.id };
    return insertSpotCheck(tx, { ...promise, ...started, filter: filterToKeep(selection.filter) });
  });
  try {
    const lot = await freezeLot(ctx, selection, id);
    if (!lot.length) throw await emptyLot(ctx, selection, promise);
    const plan = planSpotCheck(lot.length, promise);
    await lockedTransaction(ctx.db, 'assignment', async (tx) => {
      await markSampled(tx, drawSample(lot, plan.sample_size));
      await updateSpotCheck(tx, id, { stage: 'open', size: lot.length, ...plan });
      const data = { spot_check_id: id, count: lot.length };
      await recordEvent(tx, ctx.now(), admin, { type: 'spot_check_started', data });
    });
    return id;
  } catch (error) {
    await discardFreezing(ctx.db, eq(spotChecks.id, id));
    throw error;
  }
}
