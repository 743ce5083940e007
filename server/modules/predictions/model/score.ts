import { sql } from 'drizzle-orm';
import { compact } from 'es-toolkit';
import type { HeardSound } from '#contract/api';
import { builtInModel } from '#contract/predictions';
import type { Context } from '../../../context.ts';
import { idsOf, inIds, queryRows, type Db } from '../../../db/index.ts';
import { classScores } from '../../../db/schema/index.ts';
import { lockSubmissions, markScored } from '../../submissions/index.ts';
import { savePredictions } from '../store.ts';
import { duplicateKeys } from './examples.ts';
import type { Fit } from './fit.ts';
import { listen } from './listen.ts';
import { unpackScores } from './strengths.ts';

/** After listening for this long, what has been heard is stored, and the rest of the batch waits for the next. */
const LISTEN_MS = 2000;

interface Recording {
  id: string;
  sha256: string | null;
  duration_s: number;
  packed: Uint8Array | null;
  /** It is there only when the model has just listened. */
  heard?: HeardSound[];
}

/** The categories that a recording is shown or counted in besides its own: before a move, and as a check. */
async function otherCategories(tx: Db, ids: string[]) {
  const query = sql`select submission_id as id, array_agg(distinct category_id)::text[] as categories from (
      select submission_id, moved_from as category_id from reviews where revoked_at is null and moved_from is not null
      union all select submission_id, category_id from checks) other
    where ${inIds(sql`submission_id`, ids)} group by 1`;
  const rows = await queryRows<{ id: string; categories: string[] }>(tx, query);
  return new Map(rows.map(({ id, categories }) => [id, categories]));
}

/** Judges these recordings and stores the result. They are locked first, so a move or a withdrawal is never missed. */
async function store(tx: Db, fit: Fit, recordings: Recording[]) {
  const rows = (await lockSubmissions(tx, idsOf(recordings))).filter((row) => !row.withdrawn_at);
  const filedIn = new Map(rows.map(({ id, category_id }) => [id, category_id]));
  const kept = recordings.filter(({ id }) => filedIn.has(id));
  if (!kept.length) return;
  const [keys, others] = [await duplicateKeys(tx, idsOf(kept)), await otherCategories(tx, idsOf(kept))];

  const judged = kept.flatMap(({ id, packed, heard }) => {
    if (!packed) return [];
    const { strengths, hasSpeech } = unpackScores(packed, fit.classes.length);
    const ownKeys = new Set(keys.get(id));
    const unrelated = fit.examples.filter(
      (example) => !example.duplicateKeys.some((key) => ownKeys.has(key)),
    );
    const verdict = fit.judge(strengths, unrelated);
    // The best category is where a reviewer is most likely to move it, so that score is ready too.
    const scores = compact([filedIn.get(id), verdict.bestCategoryId, ...(others.get(id) ?? [])]).flatMap(
      (category) => {
        const confidence = verdict.confidenceIn(category);
        return confidence === null ? [] : [[category, confidence] as const];
      },
    );
    const prediction = {
      submission_id: id,
      best_category_id: verdict.bestCategoryId,
      heard,
      confidences: Object.fromEntries(scores),
    };
    return { id, hasSpeech, prediction };
  });

  await tx
    .insert(classScores)
    .values(kept.map(({ id, packed }) => ({ submission_id: id, scores: packed, fit_version: fit.version })))
    .onConflictDoUpdate({
      target: classScores.submission_id,
      set: { scores: sql`coalesce(excluded.scores, class_scores.scores)`, fit_version: fit.version },
    });
  await savePredictions(
    tx,
    builtInModel,
    judged.map(({ prediction }) => prediction),
  );
  await markScored(tx, idsOf(kept), idsOf(judged.filter(({ hasSpeech }) => hasSpeech)));
}

/**
 * Scores these recordings, or as many as there is time to listen to. The model listens only to those that it has not
 * heard before. It returns how many were scored, and how long it kept the database busy.
 */
export async function scoreRecordings(ctx: Context, fit: Fit, ids: string[], signal: AbortSignal) {
  const query = sql`select id, duration_s, scores as packed,
      (select sha256 from files f where f.submission_id = s.id and kind = 'original') as sha256
    from submissions s left join class_scores on submission_id = id
    where ${inIds(sql`id`, ids)} order by array_position(${sql.param(ids)}::uuid[], id)`;
  const deadline = performance.now() + LISTEN_MS;
  const ready: Recording[] = [];
  for (const recording of await queryRows<Recording>(ctx.db, query)) {
    const { packed, sha256, duration_s } = recording;
    if (packed || !sha256) ready.push(recording);
    else if (!ready.length || performance.now() < deadline)
      ready.push({ ...recording, ...(await listen(ctx, { sha256, duration_s }, fit.classes, signal)) });
  }
  const start = performance.now();
  await ctx.db.transaction((tx) => store(tx, fit, ready));
  return { scored: idsOf(ready), busyMs: performance.now() - start };
}
