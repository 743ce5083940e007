import { and, eq, lt, sql, type SQL } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { findById, idsOf, inIds, queryRows, singleRow, updateById, type Db } from '../../db/index.ts';
import { lotMembers, spotChecks } from '../../db/schema/index.ts';
import { orNotFound } from '../../errors.ts';
import { withBadInRest, withProgress } from './sample.ts';

// Every write to a spot check is in this file. The caller holds the assignment lock, and records the events.

/** A lot that has gained no batch for this long was being frozen by a server that has stopped. */
const STALLED_MS = 2 * 60_000;

const isFreezing = eq(spotChecks.stage, 'freezing');

export async function getLot(db: Db, id: string) {
  const row = await findById(db, spotChecks, id);
  const lots = await withProgress(db, [orNotFound(row?.stage === 'freezing' ? null : row, 'Spot check')]);
  return withBadInRest(db, singleRow(lots));
}

export const isAnyFreezing = async (db: Db) => (await db.$count(spotChecks, isFreezing)) > 0;

export async function insertSpotCheck(tx: Db, values: Omit<typeof spotChecks.$inferInsert, 'stage'>) {
  return singleRow(
    await tx
      .insert(spotChecks)
      .values({ ...values, stage: 'freezing' })
      .returning(),
  ).id;
}

export const updateSpotCheck = (tx: Db, id: string, values: PgUpdateSetSource<typeof spotChecks>) =>
  updateById(tx, spotChecks, id, values);

/** Adds the submissions that match to a lot, and returns their ids. */
export async function addMembers(tx: Db, spotCheckId: string, which: SQL) {
  const query = sql`insert into lot_members (submission_id, spot_check_id, category_id)
    select id, ${spotCheckId}, category_id from submissions where ${which} returning submission_id as id`;
  return idsOf(await queryRows<{ id: string }>(tx, query));
}

export const markSampled = (tx: Db, ids: string[]) =>
  tx.update(lotMembers).set({ in_sample: true }).where(inIds(lotMembers.submission_id, ids));

/** Forgets a lot whose sample was never drawn. Its recordings may join another, since nothing was learned of them. */
export const discardFreezing = (tx: Db, which: SQL) => tx.delete(spotChecks).where(and(isFreezing, which));

export const discardStalled = (tx: Db, now: Date) =>
  discardFreezing(tx, lt(spotChecks.started_at, new Date(now.getTime() - STALLED_MS).toISOString()));

/**
 * A failure is final once the whole lot has been decided, or once its rest has broken the promise. Assignment then no
 * longer has to read that lot's sample.
 */
export async function closeFailedLots(tx: Db) {
  const open = await tx.select().from(spotChecks).where(eq(spotChecks.stage, 'open'));
  const lots = await withProgress(tx, open);
  for (const lot of lots.filter(({ state }) => state === 'passed'))
    if ((await withBadInRest(tx, lot)).state === 'failed')
      await updateSpotCheck(tx, lot.id, { stage: 'failed' });
  const failed = idsOf(lots.filter(({ state }) => state === 'failed'));
  if (!failed.length) return;
  await tx.execute(sql`update spot_checks set stage = 'failed' where ${inIds(sql`id`, failed)} and not exists (
    select from lot_members m join submissions s on s.id = m.submission_id
    where m.spot_check_id = spot_checks.id and s.status in ('pending', 'under_review'))`);
}

/** A merge only renames a category, so it must not look like a move. */
export async function lotsFollowMerge(tx: Db, submissionIds: string[], from: string, into: string) {
  await tx
    .update(lotMembers)
    .set({ category_id: into })
    .where(and(inIds(lotMembers.submission_id, submissionIds), eq(lotMembers.category_id, from)));
}
