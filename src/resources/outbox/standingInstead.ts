import type { Review } from '#contract/api/reviews';
import type { Decided, Standing } from './entries.ts';

/**
 * The server answers a repeat of one's own decision with the review that it already has. This gives that review's
 * details when they differ from those sent, which were then not stored.
 */
export function standingInstead({ id, category, verdict }: Omit<Decided, 'submission_id'>, stored: Review) {
  const standing: Standing = { reason: stored.reason, notes: stored.notes, category: stored.category.name };
  const isSame =
    (verdict.reason || null) === standing.reason &&
    (verdict.notes ?? '').trim() === (standing.notes ?? '') &&
    category === standing.category;
  return stored.id === id || isSame ? undefined : standing;
}
