import { sql } from 'drizzle-orm';
import { inIds, mapBatches, queryRows, type Db } from '../../../db/index.ts';
import { classScores } from '../../../db/schema/index.ts';
import { decidedByListeningSql } from '../listened.ts';
import { featuresOf, type Example } from './neighbours.ts';
import { unpackScores } from './strengths.ts';

/** A category's examples are chosen from its first approvals, so they settle, and scores stop changing. */
const CANDIDATES = 200;
const MOST_EXAMPLES = 50;

export interface Choice {
  submission_id: string;
  category_id: string;
  /** Whether the model has heard it yet. */
  is_heard: boolean;
}

/**
 * Chooses the approvals to learn from. Each was made by a person who listened. They are spread over as many
 * contributors as there are, and a recording's copies count once.
 */
export function chooseExamples(db: Db) {
  const query = sql`
    with candidates as (
      select first.* from categories, lateral (
        select r.submission_id, r.category_id, r.reviewed_at, s.contributor_id
        from reviews r join submissions s on s.id = r.submission_id
        where r.category_id = categories.id and r.decision = 'approve' and ${decidedByListeningSql} and s.withdrawn_at is null
        order by r.reviewed_at, r.id limit ${CANDIDATES}) first),
    in_turns as (
      select c.*, heard.submission_id is not null as is_heard,
        row_number() over (partition by category_id, contributor_id order by reviewed_at, c.submission_id) as turn
      from candidates c left join class_scores heard using (submission_id)
      where (heard.submission_id is null or heard.scores is not null) and c.submission_id not in (
        select d.submission_id from candidates copy join duplicates d using (submission_id)
        join candidates original on original.submission_id = d.match_id and original.category_id = copy.category_id))
    select submission_id, category_id, is_heard from (
      select *, row_number() over (partition by category_id order by turn, reviewed_at, submission_id) as place from in_turns) ranked
    where place <= ${MOST_EXAMPLES} order by submission_id`;
  return queryRows<Choice>(db, query);
}

/**
 * Lists what ties each recording to its duplicates: its own id, its file's hash, and the ids of the earlier recordings
 * that it matched. Two recordings count as duplicates when they have one of these in common.
 */
export async function duplicateKeys(db: Db, ids: string[]) {
  const query = sql`select submission_id as id,
      array[submission_id::text, sha256] || array(select match_id::text from duplicates d where d.submission_id = f.submission_id) as keys
    from files f where ${inIds(sql`submission_id`, ids)} and kind = 'original'`;
  const rows = await queryRows<{ id: string; keys: string[] }>(db, query);
  return new Map(rows.map(({ id, keys }) => [id, keys]));
}

export interface StoredExample extends Example {
  duplicateKeys: string[];
}

export async function loadExamples(db: Db, categoryOf: Map<string, string>, classes: string[]) {
  const batches = await mapBatches([...categoryOf.keys()], async (ids) => {
    const keys = await duplicateKeys(db, ids);
    const rows = await db.select().from(classScores).where(inIds(classScores.submission_id, ids));
    return rows.flatMap(({ submission_id: id, scores }): StoredExample[] => {
      const categoryId = categoryOf.get(id);
      if (!scores || !categoryId) return [];
      const features = featuresOf(unpackScores(scores, classes.length).strengths, classes);
      return [{ categoryId, features, duplicateKeys: keys.get(id) ?? [id] }];
    });
  });
  return batches.flat();
}
