import { sql } from 'drizzle-orm';
import { memoize } from 'es-toolkit';
import { slugOf } from '#contract/categories';
import { isUuid } from '#contract/ids';
import { mapBatches, queryRows, uuidArraySql, type Db } from '../../db/index.ts';
import { quoted } from '../../manifests/plan.ts';
import type { BadRow, Score } from '../../manifests/scores.ts';
import { allCategories } from '../categories/index.ts';

interface Recording {
  id: string;
  external_id: string | null;
  category_id: string;
  withdrawn: boolean;
}

export interface MatchedScore {
  line: number;
  recording: Recording;
  confidence: number;
  best_category_id: string | null;
}

export const withdrawnMessage = 'The recording has been withdrawn.';

function findRecordings(db: Db, scores: Score[]) {
  const ids = scores.flatMap(({ id }) => (id && isUuid(id) ? id : []));
  // PostgreSQL refuses half of a surrogate pair, and no stored id has one.
  const named = scores.flatMap(({ external_id = '' }) => (/^\P{Cs}+$/u.test(external_id) ? external_id : []));
  const externalIds = JSON.stringify(named);
  const query = sql`select id, external_id, category_id, withdrawn_at is not null as withdrawn
    from submissions join submission_details on submission_id = id
    where id = any (array(select unnest(${uuidArraySql(ids)}) union select submission_id from submission_details
      where external_id = any (array(select json_array_elements_text(${externalIds}::text::json)))))`;
  return queryRows<Recording>(db, query);
}

/** Finds each score's recording and category. The first row for a recording wins, as it does in a manifest. */
export async function matchRows(db: Db, scores: Score[]) {
  const found = (await mapBatches(scores, (batch) => findRecordings(db, batch))).flat();
  const byId = new Map(found.map((recording) => [recording.id, recording]));
  // Deliveries may use the same external id, so one can name several recordings.
  const byExternalId = new Map<string | null, Recording[]>();
  for (const recording of byId.values())
    byExternalId.set(
      recording.external_id,
      byExternalId.get(recording.external_id)?.slice(0, 1).concat(recording) ?? [recording],
    );
  const categories = await allCategories(db);
  const categoryIdOf = memoize((text: string) => {
    const category = categories.find(({ id, slug }) => id === text.toLowerCase() || slug === slugOf(text));
    return category?.merged_into ?? category?.id;
  });

  /** Gives the row's recording, or the reason why it has none. */
  function recordingOf({ id, external_id = '' }: Score): Recording | string {
    const [named, namesake] = byExternalId.get(external_id) ?? [];
    if (!id && namesake)
      return `Several recordings have the external_id ${quoted(external_id)}. Add their id.`;
    if (!id) return named ?? `No recording has the external_id ${quoted(external_id)}.`;
    if (!isUuid(id))
      return `${quoted(id)} is not one of Earshot's ids. For your own ids, name the column external_id.`;
    const recording = byId.get(id.toLowerCase());
    if (!recording) return `No recording has the id ${quoted(id)}.`;
    return !named || recording.external_id === external_id
      ? recording
      : 'The id and the external_id name different recordings.';
  }

  const matched = new Map<string, MatchedScore>();
  function match(score: Score): string | undefined {
    const { line, confidence, category } = score;
    const recording = recordingOf(score);
    if (typeof recording === 'string') return recording;
    if (recording.withdrawn) return withdrawnMessage;
    const best_category_id = category ? categoryIdOf(category) : null;
    if (best_category_id === undefined) return `Unknown category ${quoted(category ?? '')}.`;
    const first = matched.get(recording.id);
    if (!first) matched.set(recording.id, { line, recording, confidence, best_category_id });
    else if (first.confidence !== confidence || first.best_category_id !== best_category_id)
      return `The row differs from line ${first.line}, which has the same recording and wins.`;
  }

  const errors: BadRow[] = [];
  for (const score of scores) {
    const error = match(score);
    if (error) errors.push({ line: score.line, error });
  }
  return { matched: [...matched.values()], errors };
}
