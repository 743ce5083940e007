import { isTooLarge } from '#contract/api/freeFields';
import { limits, type DecisionMethod } from '#contract/constants';
import type { Actor, Context } from '../../context.ts';
import { idsOf, inIds, type Db } from '../../db/index.ts';
import { submissions } from '../../db/schema/index.ts';
import { checksFollowContributor, checksFollowMove } from '../checks/index.ts';
import { ensureCompany } from '../companies/index.ts';
import { recordEvent, type NewEvent } from '../events/index.ts';
import { correctReviews } from '../reviews/index.ts';
import { markEdited, markUnassigned, moveSubmissions, replaceFreeFields } from '../submissions/index.ts';
import { ensureContributor, markContributing } from '../users/index.ts';
import type { Action, Candidate } from './candidates.ts';
import { planEdit, type Plan } from './planEdit.ts';
import type { Edit } from './resolveEdit.ts';

export const UNCHANGED = 'It already has these values.';

/** Adds the company and the contributor where they are new, in the order of an upload, so that the two cannot deadlock. */
async function addNewcomers(ctx: Context, tx: Db, admin: Actor, { contributor, company }: Edit) {
  return {
    company: company && 'newName' in company ? await ensureCompany(ctx, tx, admin, company.newName) : company,
    contributor:
      contributor &&
      (await ('newName' in contributor
        ? ensureContributor(ctx, tx, admin, contributor.newName)
        : markContributing(tx, contributor))),
  };
}

/** An event names the review and its copy, by which the audit log finds the money that moved. */
const reviewIdsOf = ({ correction }: Plan) =>
  correction && { from_review_id: correction.corrects, review_id: correction.review_id };

/** The event holds ids and the score, but nothing of the metadata, which can be personal. */
function editedEvent(plan: Plan, method: DecisionMethod): NewEvent {
  const { row, values, free, moves } = plan;
  const changed = Object.entries(values) as [keyof typeof values, string | number | null][];
  const fields = [
    ...changed.map(([column]) => column.replace(/_id$/, '')),
    ...(free ? ['submission_metadata'] : []),
  ];
  const oldAndNew = changed.flatMap(([column, value]) => [
    [`from_${column}`, row[column]] as const,
    [column, value] as const,
  ]);
  return {
    type: 'edited',
    submission_id: row.id,
    user_id: 'contributor_id' in values ? row.contributor_id : null,
    data: {
      fields: fields.join(' '),
      method,
      ...Object.fromEntries(oldAndNew),
      ...(!moves && reviewIdsOf(plan)),
    },
  };
}

const submissionIds = (plans: Plan[]) => idsOf(plans.map(({ row }) => row));

async function applyEdit(
  ctx: Context,
  tx: Db,
  admin: Actor,
  rows: Candidate[],
  given: Edit,
  method: DecisionMethod,
) {
  const at = ctx.now();
  const { contributor, company } = await addNewcomers(ctx, tx, admin, given);
  const plans = rows.map((row) => planEdit(row, { ...given, contributor, company }));
  const moved = plans.filter(({ moves }) => moves);
  const handedOver = plans.filter(({ values }) => 'contributor_id' in values);
  const edited = plans.filter(({ values, free }) => free ?? Object.keys(values).length);

  // Nobody holds their own recording, or one whose contributor is on hold.
  const blocked = handedOver.filter(
    ({ row }) => contributor && (contributor.on_hold || row.assigned_reviewer_id === contributor.id),
  );
  if (blocked.length) await markUnassigned(tx, at, admin, inIds(submissions.id, submissionIds(blocked)));

  const moves = moved.map((plan) => ({
    id: plan.row.id,
    from: plan.row.category_id,
    to: given.category?.id ?? plan.row.category_id,
    data: { method, ...reviewIdsOf(plan) },
  }));
  await moveSubmissions(tx, at, admin, moves);
  await markEdited(tx, submissionIds(plans.filter(({ values }) => Object.keys(values).length)), {
    contributor_id: contributor && contributor.id,
    company_id: company && company.id,
    ai_confidence: given.ai_confidence,
  });
  await replaceFreeFields(
    tx,
    plans.flatMap(({ row, free }) => (free ? { id: row.id, free } : [])),
  );
  await recordEvent(
    tx,
    at,
    admin,
    edited.map((plan) => editedEvent(plan, method)),
  );

  const corrections = plans.flatMap(({ correction }) => correction ?? []);
  if (!corrections.length) return;
  await correctReviews(tx, at, corrections);
  const decided = (some: Plan[]) => submissionIds(some.filter(({ correction }) => correction));
  if (moved.length) await checksFollowMove(tx, decided(moved));
  if (handedOver.length) await checksFollowContributor(tx, decided(handedOver), contributor?.id ?? null);
  // A change of company can copy a review too, and then its checks only have to follow the copy.
  const recredited = decided(plans.filter(({ moves, values }) => !moves && !('contributor_id' in values)));
  if (recredited.length) await checksFollowContributor(tx, recredited, null);
}

export const editAction = (
  ctx: Context,
  admin: Actor,
  edit: Edit,
  method: DecisionMethod,
  unchanged = UNCHANGED,
): Action => ({
  assess(row) {
    const { moves, values, free, correction } = planEdit(row, edit);
    if (!moves && !free && !Object.keys(values).length) return unchanged;
    if (row.review && values.contributor_id === row.review.reviewer_id)
      return 'That contributor decided it, and nobody may review their own recording. Reopen it first.';
    if (row.delivery_id && 'company_id' in values)
      return 'It came in a delivery, so its company cannot be changed.';
    if (free && isTooLarge(free.submission_metadata))
      return `Its metadata would be larger than ${limits.metadataBytes / 1024} kB.`;
    return { credited: correction?.amount_minor ?? 0, reversed: correction ? row.earned : 0 };
  },
  apply: (tx, rows) => applyEdit(ctx, tx, admin, rows, edit, method),
});
