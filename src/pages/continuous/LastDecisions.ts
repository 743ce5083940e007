import type { Review } from '#contract/api/reviews';
import { limits, type RejectionReason } from '#contract/constants';
import type { Decided } from '../../resources/outbox/index.ts';
import type { Clip } from './Clip.ts';

/** `clip` is kept for a decision made on this page, so that its undo needs no network. */
export type LastDecision = Decided & { clip?: Clip };

/** The last ten, latest first. As on the server, one that was undone still takes up its place. */
export class LastDecisions {
  private all: LastDecision[] = [];
  private readonly undone = new Set<string>();

  standing = () => this.all.filter(({ id }) => !this.undone.has(id));

  add(decision: LastDecision) {
    this.all = [decision, ...this.all.filter(({ id }) => id !== decision.id)].slice(0, limits.undoable);
  }

  /** Adds those that the server knew of before this page's own. */
  addEarlier(reviews: Review[]) {
    const earlier = reviews
      .filter((review) => !this.all.some(({ id }) => id === review.id))
      .map(({ id, submission_id, category, decision, reason, notes }) => ({
        id,
        submission_id,
        category: category.name,
        verdict: { decision, reason: reason as RejectionReason | null, notes },
      }));
    this.all = [...this.all, ...earlier].slice(0, limits.undoable);
  }

  markUndone(id: string) {
    this.undone.add(id);
  }

  remove(id: string) {
    this.all = this.all.filter((decision) => decision.id !== id);
  }
}
