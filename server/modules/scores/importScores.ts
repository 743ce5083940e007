import { partition } from 'es-toolkit';
import type { ScoresReceipt } from '#contract/api';
import { DOUBTED_BELOW } from '#contract/predictions';
import type { Actor, Context, Progress } from '../../context.ts';
import { mapBatches, type Db } from '../../db/index.ts';
import type { PlanOptions } from '../../manifests/plan.ts';
import { readScoreFile, readScores, type BadRow, type Score } from '../../manifests/scores.ts';
import { recordEvent } from '../events/index.ts';
import { savePredictions } from '../predictions/index.ts';
import { lockSubmissions } from '../submissions/index.ts';
import { matchRows, withdrawnMessage, type MatchedScore } from './matchRows.ts';
import { refuseBuiltInName } from './modelName.ts';

const MOST_ERRORS = 1000;

interface Delivery {
  model: string;
  rows: (Score | BadRow)[];
  notes: Set<string>;
}

/** Stores the scores in a file, which is read like a manifest. */
export async function importScoreFile(
  ctx: Context,
  actor: Actor | null,
  { path, model, ...options }: PlanOptions & { path: string; model: string },
  progress?: Progress,
) {
  const notes = new Set<string>();
  const rows = await readScoreFile(path, { ...options, notes });
  return importScores(ctx, actor, { model, rows, notes }, progress);
}

/** Stores scores that came as JSON objects, whose keys are read like a file's headers. */
export function importScoreObjects(ctx: Context, actor: Actor, model: string, objects: object[]) {
  const notes = new Set<string>();
  const rows = objects.map((row, at) => ({
    line: at + 1,
    names: Object.keys(row),
    values: Object.values(row),
  }));
  return importScores(ctx, actor, { model, rows: readScores(rows, { notes }), notes });
}

async function importScores(
  ctx: Context,
  actor: Actor | null,
  { model, rows, notes }: Delivery,
  progress?: Progress,
): Promise<ScoresReceipt> {
  refuseBuiltInName(model);
  const [unread, scores] = partition(rows, (row) => 'error' in row);
  const { matched, errors: unmatched } = await matchRows(ctx.db, scores);
  const odd = matched.find(contradictsItself);
  if (odd)
    notes.add(
      `Line ${odd.line} names another category than the filed one, and yet has a high confidence. ` +
        'A confidence is read as the probability of the filed category, not of the one that the row names.',
    );

  let done = 0;
  const withdrawn = await mapBatches(matched, async (batch) => {
    progress?.signal.throwIfAborted();
    const refused = await ctx.db.transaction(async (tx) => {
      const data = { name: model, count: matched.length };
      if (!done) await recordEvent(tx, ctx.now(), actor, { type: 'scores_imported', data });
      return saveBatch(tx, model, batch);
    });
    done += batch.length;
    progress?.report(done, matched.length);
    return refused;
  });
  const errors = [...unread, ...unmatched, ...withdrawn.flat()].sort((a, b) => a.line - b.line);
  const saved = matched.length - withdrawn.flat().length;
  return { model, saved, failed: errors.length, errors: errors.slice(0, MOST_ERRORS), notes: [...notes] };
}

const contradictsItself = ({ confidence, best_category_id, recording }: MatchedScore) =>
  confidence > DOUBTED_BELOW && best_category_id !== null && best_category_id !== recording.category_id;

/** Saves a batch, and gives the rows whose recording has been withdrawn since it was looked up. */
async function saveBatch(tx: Db, model: string, batch: MatchedScore[]): Promise<BadRow[]> {
  const ids = batch.map(({ recording }) => recording.id);
  const withdrawn = new Set(
    (await lockSubmissions(tx, ids)).flatMap((row) => (row.withdrawn_at ? row.id : [])),
  );
  const [refused, kept] = partition(batch, ({ recording }) => withdrawn.has(recording.id));
  const predictions = kept.map(({ recording, confidence, best_category_id }) => ({
    submission_id: recording.id,
    best_category_id,
    confidences: { [recording.category_id]: confidence },
  }));
  await savePredictions(tx, model, predictions);
  return refused.map(({ line }) => ({ line, error: withdrawnMessage }));
}
