import { z } from 'zod';
import { decisions } from '../constants.ts';
import { Id, IdParams, Ids, Instant, listOf, Named, paging, Staff, Switch } from './common.ts';
import { endpoint } from './endpoint.ts';
import { LabelledRegion } from './regions.ts';
import { BulkResult, Review, Verdict } from './reviews.ts';

export const markGold = endpoint({
  method: 'POST',
  path: '/admin/gold',
  summary: 'Make decided submissions gold, with their decision as the right answer, or stop them being so',
  access: 'manage',
  body: z.object({ submission_ids: Ids, gold: z.boolean() }),
  response: BulkResult,
});

export const listGold = endpoint({
  method: 'GET',
  path: '/admin/gold',
  summary: 'List the gold clips by their decisions, with how reviewers did on each',
  access: 'manage',
  query: z.object(paging()),
  response: listOf(Review.extend({ answers: z.number(), correct: z.number() })),
});

export const Disagreement = z.object({
  id: z.string(),
  submission_id: z.string(),
  /** The category that the first decision left the recording in. */
  category: Named,
  /** Where the recording was before either reviewer moved it. */
  filed_category: Named,
  first: Review,
  second: Review,
  /** What the second reviewer marked. The first one's regions are the recording's own. */
  second_regions: z.array(LabelledRegion),
  settlement: z
    .object({
      decision: z.enum(decisions),
      category: Named,
      at: Instant,
      by: Staff,
      /** False once the recording has been reopened, corrected or withdrawn. */
      undoable: z.boolean(),
    })
    .nullable(),
});
export type Disagreement = z.infer<typeof Disagreement>;

export const listDisagreements = endpoint({
  method: 'GET',
  path: '/admin/disagreements',
  summary: 'List the second reviews that differ from the first, oldest first',
  access: 'manage',
  query: z.object({ ...paging(), settled: Switch.default(false) }),
  response: listOf(Disagreement),
});

export const getDisagreement = endpoint({
  method: 'GET',
  path: '/admin/disagreements/:id',
  summary: 'Read a disagreement',
  access: 'manage',
  params: IdParams,
  response: Disagreement,
});

export const Settlement = Verdict.safeExtend({
  category_id: Id.nullish().describe(
    'With an approval: its category. The default is that of the reviewer who approved, or of the first if both did',
  ),
});
export type Settlement = z.infer<typeof Settlement>;

export const settleDisagreement = endpoint({
  method: 'POST',
  path: '/admin/disagreements/:id/settle',
  summary: 'Uphold the first decision, or replace it with your own; earnings follow',
  access: 'manage',
  params: IdParams,
  body: Settlement,
  response: Disagreement,
});

export const undoSettlement = endpoint({
  method: 'POST',
  path: '/admin/disagreements/:id/undo',
  summary: 'Open a settled disagreement again; the first decision and its earnings come back',
  access: 'manage',
  params: IdParams,
  response: Disagreement,
});
