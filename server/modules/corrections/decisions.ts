import type { Verdict } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { idsOf } from '../../db/index.ts';
import { recordDecisions, revokeReviews } from '../reviews/index.ts';
import type { Action } from './candidates.ts';

/** A decision made in bulk has no review time, and is never offered for a second review. */
export const decisionAction = (ctx: Context, admin: Actor, verdict: Verdict): Action => ({
  assess({ review, contributor_id, rate, invoiced }) {
    if (review) return 'It has already been decided.';
    if (contributor_id === admin.id) return 'You cannot review your own recording.';
    return {
      credited: verdict.decision === 'approve' && contributor_id && !invoiced ? rate : 0,
      reversed: 0,
    };
  },
  apply: (tx, rows) => recordDecisions(tx, ctx.now(), admin, idsOf(rows), verdict, { method: 'bulk' }),
});

export const reopenAction = (ctx: Context, admin: Actor, note: string | undefined): Action => ({
  assess: ({ review, earned }) => (review ? { credited: 0, reversed: earned } : 'It has not been decided.'),
  apply(tx, rows) {
    const standing = rows.flatMap(({ review }) => review ?? []);
    return revokeReviews(tx, ctx.now(), admin, standing, {
      type: 'reopened',
      holder: null,
      note,
      method: 'bulk',
    });
  },
});
