import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { difference, isEqual, shuffle } from 'es-toolkit';
import type { Context, Progress } from '../../../context.ts';
import { idsOf, queryRows, type Db } from '../../../db/index.ts';
import { Refusal } from '../../../errors.ts';
import { modelClasses } from '../../categories/index.ts';
import { learn, readMeanings, type Fit } from './fit.ts';
import { scoreRecordings } from './score.ts';
import { countScored, modelStatus } from './status.ts';

const BATCH = 24;
/** How often the background job looks for new approvals to learn from. */
const LEARN_EVERY_MS = 20_000;
/** After each batch the job rests this many times as long as it used the database, so that requests come first. */
const REST = 3;

const waitingSql = sql`select id from submissions where needs_scoring and withdrawn_at is null`;

/**
 * Finds the next recordings to score. Checks come first, or one could stand out by having no score. Then come the
 * recordings that reviewers hold, those that they will get next, decided ones, and those that an earlier fit scored.
 */
async function nextBatch(db: Db, fit: Fit, unheardExamples: string[]) {
  const inStatus = (status: string) => sql`${waitingSql} and status = ${status} order by submitted_at`;
  const find = async (query: typeof waitingSql) =>
    idsOf(await queryRows<{ id: string }>(db, sql`${query} limit ${2 * BATCH}`));
  const checks = await find(sql`select id from (
      select submission_id as id from gold_clips union select submission_id from checks where decided_at is null and not retired) asked
    where (select needs_scoring and withdrawn_at is null from submissions s where s.id = asked.id)`);
  if (checks.length) return checks;
  if (unheardExamples.length) return unheardExamples.slice(0, 2 * BATCH);
  for (const status of ['under_review', 'pending', 'approved', 'rejected']) {
    const ids = await find(inStatus(status));
    if (ids.length) return ids;
  }
  return find(
    sql`select submission_id as id from class_scores where fit_version < ${fit.version} order by fit_version`,
  );
}

type Learned = Awaited<ReturnType<typeof learn>> & { at: number };

/** This is kept between runs of the job, which can be two seconds apart while uploads arrive. */
const lastLearned = new WeakMap<Db, Learned>();

async function learnNow(db: Db, classes: string[], options: Parameters<typeof learn>[2]) {
  const learned = { ...(await learn(db, classes, options)), at: performance.now() };
  lastLearned.set(db, learned);
  return learned;
}

async function learnIfDue(db: Db, classes: string[]) {
  const last = lastLearned.get(db);
  const isRecent = last && performance.now() - last.at < LEARN_EVERY_MS;
  if (isRecent && isEqual(last.fit.categories, await readMeanings(db, classes))) return last;
  return learnNow(db, classes, { eager: false, last: last?.fit });
}

/** Scores batches until none is left. `onBatch` is told how many recordings that is so far. */
async function scoreAll(
  ctx: Context,
  classes: string[],
  signal: AbortSignal,
  onBatch?: (done: number) => void,
) {
  for (let done = 0; ;) {
    signal.throwIfAborted();
    const learned = await learnIfDue(ctx.db, classes);
    // Taking a random half keeps two servers from doing the same work.
    const ids = shuffle(await nextBatch(ctx.db, learned.fit, learned.unheard)).slice(0, BATCH);
    if (!ids.length) return;
    const { scored, busyMs } = await scoreRecordings(ctx, learned.fit, ids, signal);
    const hadUnheard = learned.unheard.length > 0;
    learned.unheard = difference(learned.unheard, scored);
    // Once it has heard its examples it learns from them at once, so that the rest is scored only once.
    if (hadUnheard && !learned.unheard.length) learned.at = -Infinity;
    done += scored.length;
    onBatch?.(done);
    await sleep(REST * busyMs);
  }
}

/** The background job. It does nothing until the model is installed. */
export async function catchUp(ctx: Context, signal: AbortSignal) {
  const classes = await modelClasses(ctx.db);
  if (!classes.length) return;
  await scoreAll(ctx, classes, signal).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
}

/** Learns from every approval, tries the unreadable files again, and returns when every score is current. */
export async function runModel(ctx: Context, { signal, report }: Progress) {
  const classes = await modelClasses(ctx.db);
  if (!classes.length)
    throw Refusal.conflict('The sound model is not installed. Run "earshot model install" first.');
  const { fit } = await learnNow(ctx.db, classes, { eager: true });
  const unreadable = sql`select submission_id as id from class_scores where scores is null`;
  for (const { id } of await queryRows<{ id: string }>(ctx.db, unreadable))
    await scoreRecordings(ctx, fit, [id], signal);
  for (let version = fit.version; ;) {
    const { waiting } = await countScored(ctx.db);
    await scoreAll(ctx, classes, signal, (done) => report(done, Math.max(done, waiting)));
    const latest = await learnNow(ctx.db, classes, { eager: true });
    if (latest.fit.version === version && !latest.unheard.length) return modelStatus(ctx);
    version = latest.fit.version;
  }
}
