import { z } from 'zod';
import { decisionMethods, decisions, limits } from '../constants.ts';
import {
  AnyText,
  dateFilters,
  Id,
  IdParams,
  Ids,
  Instant,
  listOf,
  Named,
  paging,
  sortOrder,
  Staff,
  Switch,
  text,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { Regions, ShownRegions } from './regions.ts';

export const Review = z.object({
  id: z.string(),
  submission_id: z.string(),
  decision: z.enum(decisions),
  reason: z.string().nullable(),
  notes: z.string().nullable(),
  reviewer_id: z.string(),
  reviewer: Staff,
  reviewed_at: Instant,
  review_ms: z.number().nullable(),
  method: z.enum(decisionMethods),
  /** Set once it has been taken back. */
  revoked_at: Instant.nullable(),
  category: Named,
});
export type Review = z.infer<typeof Review>;

/** About 48 numbers from 0 to 1, where 1 is the clip's own peak. It is null once the recording is withdrawn. */
export const Waveform = z.array(z.number()).nullable();

export const ListedReview = Review.extend({
  original_name: z.string(),
  withdrawn_at: Instant.nullable(),
  // Sent to admins only.
  company: Named.nullable().optional(),
  duration_s: z.number().optional(),
  waveform: Waveform.optional(),
});
export type ListedReview = z.infer<typeof ListedReview>;

export const ReasonName = AnyText.describe('A name from GET /rejection_reasons');

const notes = text(limits.notesLength).nullish();

export const Verdict = z
  .object({
    decision: z.enum(decisions),
    reason: ReasonName.nullish(),
    notes,
  })
  .refine(({ decision, reason }) => decision === 'approve' || reason, {
    path: ['reason'],
    error: 'Please select a rejection reason.',
  });
export type Verdict = z.infer<typeof Verdict>;

export const ReviewDecision = Verdict.safeExtend({
  id: Id.optional().describe('Made by the client. Sent again, it changes nothing, even after an undo'),
  review_ms: z.number().min(0).nullish().describe('Time on screen or playing; capped at 10 minutes'),
  listened_ms: z
    .number()
    .min(0)
    .nullish()
    .describe('How much was heard; needed under a minimum listening time'),
  category_id: Id.nullish().describe('With an approval: move the clip to this category first'),
  shown_category_id: Id.optional().describe(
    'The category that the reviewer saw; 422 if an admin has moved it since',
  ),
  regions: Regions.optional().describe("Replaces the recording's regions. Without it, they stay as they are"),
  shown_regions: ShownRegions.optional().describe(
    'The regions that the reviewer saw. A mute that is not among them is kept, whatever `regions` says',
  ),
});
export type ReviewDecision = z.infer<typeof ReviewDecision>;

export const BulkRejection = z.object({
  reason: z
    .string('Please select a rejection reason.')
    .pipe(ReasonName)
    .describe('A name from GET /rejection_reasons'),
  notes,
});
export type BulkRejection = z.infer<typeof BulkRejection>;

export const BulkResult = z.object({
  successful_ids: z.array(z.string()),
  failed: z.array(z.object({ submission_id: z.string(), reason: z.string() })),
});

export const submitReview = endpoint({
  method: 'POST',
  path: '/submission/:id/review',
  summary: 'Approve or reject; 409 when it was decided otherwise',
  access: 'review',
  params: IdParams,
  body: ReviewDecision,
  response: Review,
});

export const listReviews = endpoint({
  method: 'GET',
  path: '/submission/reviews',
  summary: 'List the standing decisions: all for an admin, otherwise your own',
  access: 'review',
  query: z.object({
    ...paging(50),
    ...sortOrder,
    ...dateFilters,
    decision: z.enum(decisions).optional(),
    reason: ReasonName.optional(),
    method: z.enum(decisionMethods).optional(),
    category_id: Id.optional(),
    subcategories: Switch.default(true).describe('Whether category_id includes its children'),
    reviewer_id: Id.optional(),
  }),
  response: listOf(ListedReview),
});

export const rejectSubmissions = endpoint({
  method: 'POST',
  path: '/submission/batch_reject',
  summary: 'Reject undecided submissions with one reason',
  access: 'manage',
  body: BulkRejection.extend({ submission_ids: Ids }),
  response: BulkResult,
});

export const undoReview = endpoint({
  method: 'POST',
  path: '/review/:id/undo',
  summary: 'Take back one of your last ten decisions; the clip returns to your queue',
  access: 'review',
  params: IdParams,
  response: Review,
});

export const listUndoable = endpoint({
  method: 'GET',
  path: '/review/undoable',
  summary: 'List those of your last ten decisions that still stand, latest first',
  access: 'review',
  response: listOf(Review),
});

export const reopenSubmission = endpoint({
  method: 'POST',
  path: '/submission/:id/reopen',
  summary: 'Take back any decision; the submission returns to pending. Answers with the review taken back',
  access: 'manage',
  params: IdParams,
  body: z.object({ reason: text(limits.notesLength).min(1, 'Please give a reason for reopening.') }),
  response: Review,
});
