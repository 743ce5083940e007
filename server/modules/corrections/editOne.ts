import type { SubmissionChange } from '#contract/api';
import type { Actor, Context } from '../../context.ts';
import { orNotFound, Refusal } from '../../errors.ts';
import { changeQueue } from '../checks/index.ts';
import { lockSubmissions } from '../submissions/index.ts';
import { loadCandidates } from './candidates.ts';
import { editAction, UNCHANGED } from './editAction.ts';
import { resolveEdit } from './resolveEdit.ts';

/** Changes the given fields of one submission. Its metadata is replaced whole. */
export const editSubmission = (ctx: Context, admin: Actor, id: string, change: SubmissionChange) =>
  changeQueue(ctx, async (tx) => {
    await lockSubmissions(tx, [id]);
    const row = orNotFound((await loadCandidates(tx, [id], { withFree: true }))[0], 'Submission');
    if (row.withdrawn_at) throw Refusal.conflict('This recording has been withdrawn.');
    const { submission_metadata } = change;
    const edit = {
      ...(await resolveEdit(tx, change, row)),
      metadata: submission_metadata && (() => submission_metadata),
    };
    const action = editAction(ctx, admin, edit, 'single');
    const outcome = action.assess(row);
    if (typeof outcome !== 'string') await action.apply(tx, [row]);
    else if (outcome !== UNCHANGED) throw Refusal.conflict(outcome);
  });
