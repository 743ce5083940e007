import { sql } from 'drizzle-orm';
import type { Submission } from '#contract/api';
import { modelFlags, type Flag } from '#contract/constants';
import { builtInModel } from '#contract/predictions';
import { inIds, queryPrepared, type Db } from '../../db/index.ts';
import { derivedColumnsSql } from './derived.ts';
import { flagsOf } from './flags.ts';

// This file decides what a reviewer is shown of the models' work.

export interface ShownScores extends Pick<Submission, 'ai_confidence' | 'flags'> {
  /** Only these models' predictions may be shown. Where it is left out, all may. */
  shown_models?: string[];
}

const withoutModelFlags = (flags: Flag[]) => flags.filter((flag) => !modelFlags.some((own) => own === flag));

/** This is what "Hide the AI score" leaves. */
export const hiddenScores = ({ flags }: ShownScores): ShownScores => ({
  ai_confidence: null,
  flags: withoutModelFlags(flags),
  shown_models: [],
});

const nearestSql = (side: '<=' | '>', order: 'asc' | 'desc') =>
  sql.raw(`(select id, submitted_at from submissions n
    where n.assigned_reviewer_id = checks.assigned_reviewer_id and n.status = state and n.submitted_at ${side} checks.submitted_at
    order by n.submitted_at ${order} limit 1)`);

/**
 * The real work beside a check: the submission that a gold clip is paired with, or else the reviewer's nearest in time.
 * Decided ones count too, or a check's predictions could come and go as the reviewer works.
 */
const besideSql = sql`coalesce(checks.escort_id, (
  select near.id from unnest(array['under_review', 'approved', 'rejected']) state,
    lateral (${nearestSql('<=', 'desc')} union all ${nearestSql('>', 'asc')}) near
  order by abs(extract(epoch from near.submitted_at - checks.submitted_at)), near.id limit 1))`;

interface CheckScores {
  id: string;
  ai_confidence: number | null;
  confidence_from_model: boolean;
  flags: number;
  shown_models: string[];
}

/**
 * A check is an older recording, so it may have been scored while the fresh work around it has not. It therefore shows
 * a model's work only when the real work beside it does, and always for the category in which it is shown.
 */
export async function loadCheckScores(db: Db, checkIds: string[]): Promise<Map<string, ShownScores>> {
  if (!checkIds.length) return new Map();
  const { ai_confidence, confidence_from_model, flags } = derivedColumnsSql(sql`checks.category_id`);
  const query = sql`select checks.id, ${ai_confidence} as ai_confidence, ${flags} as flags,
      ${confidence_from_model} as confidence_from_model,
      array(select model from predictions where submission_id = coalesce(${besideSql}, checks.submission_id)) as shown_models
    from checks join submissions on submissions.id = checks.submission_id where ${inIds(sql`checks.id`, checkIds)}`;
  const rows = await queryPrepared<CheckScores>(db, query);
  return new Map(
    rows.map(({ id, ai_confidence, confidence_from_model, flags, shown_models }) => {
      const showsBuiltIn = shown_models.includes(builtInModel);
      const shown = {
        ai_confidence: confidence_from_model && !showsBuiltIn ? null : ai_confidence,
        flags: showsBuiltIn ? flagsOf(flags) : withoutModelFlags(flagsOf(flags)),
        shown_models,
      };
      return [id, shown];
    }),
  );
}
