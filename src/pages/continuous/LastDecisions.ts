import type { Review } from '#contract/api/reviews';
import { limits } from '#contract/constants';
import type { Api } from '../../dataProvider/index.ts';
import type { Decided } from '../../resources/outbox/index.ts';
import type { Clip } from './Clip.ts';

/** `clip` is kept for a decision made on this page, so that its undo needs no network. */
export type LastDecision = Decided & { clip?: Clip };

/** The reviewer's last ten decisions, latest first. As on the server, an undone one still takes up a place. */
export class LastDecisions {
  private all: LastDecision[] = [];
  private readonly undone = new Set<string>();
  private earlierKnown = false;

  /** This includes the undone ones. */
  list = () => this.all;

  undoable = () => this.all.filter(({ id }) => !this.undone.has(id));

  add(decision: LastDecision) {
    this.all = [decision, ...this.all.filter(({ id }) => id !== decision.id)].slice(0, limits.undoable);
  }

  /** Adds the decisions that were made before this page was opened. After a failure it can be called again. */
  async loadEarlier(api: Api) {
    if (this.earlierKnown) return;
    const answer = await api('GET /review/undoable').catch(() => undefined);
    if (answer) this.addEarlier(answer.data);
  }

  private addEarlier(reviews: Review[]) {
    this.earlierKnown = true;
    const earlier = reviews
      .filter((review) => !this.all.some(({ id }) => id === review.id))
      .map(({ id, submission_id, category, decision, reason, notes }) => ({
        id,
        submission_id,
        category: category.name,
        verdict: { decision, reason, notes },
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
