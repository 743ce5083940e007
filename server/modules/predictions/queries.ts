import { sql } from 'drizzle-orm';
import { groupBy } from 'es-toolkit';
import type { Prediction } from '#contract/api';
import { builtInModel, noConfidenceNotes } from '#contract/predictions';
import { idsOf, queryPrepared, queryRows, uuidArraySql, type Db } from '../../db/index.ts';
import type { LoadedSubmission } from '../submissions/index.ts';

const builtInFirstSql = sql`model <> ${builtInModel}, model`;

/** A recording that has been moved waits for the built-in model to score it in its new category. */
const noteFor = (model: string, isWaiting: boolean) =>
  model === builtInModel && !isWaiting ? noConfidenceNotes.tooLittle : noConfidenceNotes.notScored;

/**
 * Looks up the predictions that the viewer of these submissions may see, each for the category that is shown. A team may
 * not have scored a moved recording in the category that its check shows. The check then has the score that there is,
 * since a missing one would give it away.
 */
export async function loadPredictions(db: Db, shown: LoadedSubmission[]) {
  const realIds = shown.map(({ real_id }) => real_id);
  const categoryIds = shown.map(({ category_id }) => category_id);
  const query = sql`select shown.id, model, heard,
      (select needs_scoring from submissions where id = p.submission_id) as is_waiting,
      (select confidence from confidences c
        where c.submission_id = p.submission_id and c.model = p.model
          and (c.category_id = shown.category_id or (shown.id <> shown.real_id and c.model <> ${builtInModel}))
        order by c.category_id <> shown.category_id, c.category_id limit 1) as confidence,
      (select json_build_object('id', id, 'name', name) from categories where archived_at is null
        and id = (select coalesce(merged_into, id) from categories where id = best_category_id)) as category
    from unnest(${uuidArraySql(idsOf(shown))}, ${uuidArraySql(realIds)}, ${uuidArraySql(categoryIds)})
      shown (id, real_id, category_id)
    join predictions p on p.submission_id = shown.real_id order by ${builtInFirstSql}`;
  const found = groupBy(
    await queryPrepared<Omit<Prediction, 'note'> & { id: string; is_waiting: boolean }>(db, query),
    ({ id }) => id,
  );
  return ({ id, shown_models }: LoadedSubmission): Prediction[] =>
    (found[id] ?? [])
      .filter(({ model }) => shown_models?.includes(model) ?? true)
      .map(({ is_waiting, ...row }) => ({
        ...row,
        note: row.confidence === null ? noteFor(row.model, is_waiting) : null,
      }));
}

/** This steps through the index from one name to the next, where `distinct` would read every prediction. */
export function listModels(db: Db) {
  const query = sql`with recursive names (model) as (
      select min(model) from predictions
      union all select (select min(model) from predictions p where p.model > names.model) from names where model is not null)
    select model as id from names where model is not null order by ${builtInFirstSql}`;
  return queryRows<{ id: string }>(db, query);
}
