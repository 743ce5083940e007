import { and, sql } from 'drizzle-orm';
import { idsOf, inIds, type Db } from '../../db/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { derivedColumnsSql, flagIfSql, flagsWithoutSql } from './derived.ts';
import { lockSubmissions } from './transitions.ts';

// These writes follow from a score or a requirement. Nobody makes them, so they record no event.

/** Brings the filled-in confidence and the flags that depend on the category up to date. */
export async function refreshDerived(tx: Db, ids: string[]) {
  const locked = idsOf(await lockSubmissions(tx, ids));
  await tx.update(submissions).set(derivedColumnsSql()).where(inIds(submissions.id, locked));
}

/**
 * Copies the built-in model's new scores onto these submissions, which the caller has locked. `withSpeech` names those
 * in which it heard a voice. A row that would not change is not written.
 */
export async function markScored(tx: Db, ids: string[], withSpeech: string[]) {
  const derived = derivedColumnsSql(sql`submissions.category_id`, flagsWithoutSql(['speech']));
  const flags = sql`(${derived.flags} | ${flagIfSql('speech', inIds(submissions.id, withSpeech))})`;
  const changes = sql`(needs_scoring or (flags, ai_confidence) is distinct from (${flags}, ${derived.ai_confidence}))`;
  await tx
    .update(submissions)
    .set({ ...derived, flags, needs_scoring: false })
    .where(and(inIds(submissions.id, ids), changes));
}
