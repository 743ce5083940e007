import { and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import { isUuid } from '#contract/ids';
import type { Context } from '../../context.ts';
import { queryRows, yieldToRequests, type Db } from '../../db/index.ts';
import { releases, type ReleaseRow } from '../../db/schema/index.ts';
import { Refusal } from '../../errors.ts';

/** A release that has saved no progress for this long has lost the process that was making it. */
const STALLED_MS = 60_000;
const DELETED_AT_ONCE = 5000;

export const STOPPED = 'Earshot stopped while it was making this release. Create it again.';

export const isReady = eq(releases.state, 'ready');
export const isUnfinished = inArray(releases.state, ['waiting', 'making']);

export const hasName = (name: string) => sql`lower(${releases.name}) = lower(${name.normalize()})`;

/** Finds a release by its id or its name. A failed one gives way to a later one of the same name. */
export async function getRelease(db: Db, idOrName: string) {
  const [release] = await db
    .select()
    .from(releases)
    .where(isUuid(idOrName) ? eq(releases.id, idOrName) : hasName(idOrName))
    .orderBy(desc(releases.number))
    .limit(1);
  if (!release) throw Refusal.notFound(`There is no release "${idOrName}".`);
  return release;
}

export type ReadyRelease = ReleaseRow & { summary: NonNullable<ReleaseRow['summary']> };

export async function getReadyRelease(db: Db, idOrName: string): Promise<ReadyRelease> {
  const { summary, ...release } = await getRelease(db, idOrName);
  if (summary) return { ...release, summary };
  throw Refusal.conflict(
    `The release "${release.name}" ${release.state === 'failed' ? 'failed, and holds nothing' : 'is still being made'}.`,
  );
}

export async function lastRelease(db: Db) {
  const [last] = await db.select().from(releases).where(isReady).orderBy(desc(releases.number)).limit(1);
  return last && getReadyRelease(db, last.id);
}

/**
 * Saves the progress of a release that is being made. Call it in each transaction that writes its rows: it refuses
 * once the release has been given up, so a process that only paused cannot write beside the next release.
 */
export async function saveProgress(ctx: Context, tx: Db, id: string, change: Partial<ReleaseRow> = {}) {
  const saved = await tx
    .update(releases)
    .set({ ...change, updated_at: ctx.now().toISOString() })
    .where(and(eq(releases.id, id), eq(releases.state, 'making')))
    .returning({ id: releases.id });
  if (!saved.length) throw Refusal.conflict(STOPPED);
}

export async function failStalled(db: Db, now: Date) {
  const since = new Date(now.getTime() - STALLED_MS).toISOString();
  await db
    .update(releases)
    .set({ state: 'failed', error: STOPPED })
    .where(and(eq(releases.state, 'making'), lt(releases.updated_at, since)));
}

/** Deletes the releases that failed before this one, with whatever rows they had written. */
export async function discardFailed(ctx: Context) {
  const failed = eq(releases.state, 'failed');
  for (const { id } of await ctx.db.select({ id: releases.id }).from(releases).where(failed)) {
    const deleteSome = sql`delete from release_members where release_id = ${id} and submission_id = any(array(
      select submission_id from release_members where release_id = ${id} limit ${DELETED_AT_ONCE})) returning 1`;
    while ((await queryRows(ctx.db, deleteSome)).length) {
      await yieldToRequests();
    }
    await ctx.db.delete(releases).where(eq(releases.id, id));
  }
}
