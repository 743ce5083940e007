import type { Review } from '#contract/api/reviews';
import { limits, type RejectionReason } from '#contract/constants';
import type { Decided } from '../../resources/outbox/index.ts';
import type { Clip } from './Clip.ts';

/** `clip` is kept for a decision made on this page, so that its undo needs no network. */
export type LastDecision = Decided & { clip?: Clip };

/** The reviewer's last ten decisions, latest first. As on the server, an undone one still takes up a place. */
export class LastDecisions {
  private all: LastDecision[] = [];
  private readonly undone = new Set<string>();

  undoable = () => this.all.filter(({ id }) => !this.undone.has(id));

  add(decision: LastDecision) {
    this.all = [decision, ...this.all.filter(({ id }) => id !== decision.id)].slice(0, limits.undoable);
  }

  /** Adds the decisions that were made before this page was opened. */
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
