import { sql, type SQL } from 'drizzle-orm';
import type { Flag } from '#contract/constants';
import { builtInModel, SOUNDS_DIFFERENT_BELOW } from '#contract/predictions';
import { flagBits } from './flags.ts';

// Two flags and a filled-in `ai_confidence` depend on the category that a submission is in. Each function here builds
// SQL for a row of `submissions`, as it would be in `category`.

export const flagIfSql = (flag: Flag, condition: SQL) =>
  sql`(case when ${condition} then ${sql.raw(`${flagBits([flag])}`)} else 0 end)`;

export const flagsWithoutSql = (dropped: readonly Flag[], from = sql`submissions.flags`) =>
  sql`(${from} & ~${sql.raw(`${flagBits(dropped)}`)})`;

/** Digital silence has no loudness, and is quieter than any minimum. */
const missesRequirementSql = (category: SQL) => sql`exists (
  select from categories c where c.id = ${category} and (
    submissions.duration_s < c.min_duration or submissions.duration_s > c.max_duration
    or submissions.sample_rate < c.min_sample_rate
    or coalesce(submissions.loudness_lufs, '-infinity') < c.min_loudness or submissions.loudness_lufs > c.max_loudness))`;

export const requirementFlagSql = (category: SQL) =>
  flagIfSql('requirement_missed', missesRequirementSql(category));

export function derivedColumnsSql(category = sql`submissions.category_id`, flags?: SQL) {
  const confidence = sql`(select c.confidence from confidences c
    where c.submission_id = submissions.id and c.model = ${builtInModel} and c.category_id = ${category})`;
  const senderGaveNone = sql`(submissions.confidence_from_model or submissions.ai_confidence is null)`;
  return {
    ai_confidence: sql`case when ${senderGaveNone} then ${confidence} else submissions.ai_confidence end`,
    confidence_from_model: sql`(${senderGaveNone} and ${confidence} is not null)`,
    flags: sql`(${flagsWithoutSql(['sounds_different', 'requirement_missed'], flags)}
      | ${flagIfSql('sounds_different', sql`${confidence} < ${SOUNDS_DIFFERENT_BELOW}`)}
      | ${requirementFlagSql(category)})`,
  };
}

export const hasStaleRequirementFlagSql = sql`submissions.flags & ${sql.raw(`${flagBits(['requirement_missed'])}`)}
  <> ${requirementFlagSql(sql`submissions.category_id`)}`;
