import { z } from 'zod';
import { bulkActions, limits, type BulkAction } from '../constants.ts';
import { Failures, Id, IdParams, Ids, Named, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { SubmissionFilter } from './filter.ts';
import { Metadata } from './freeFields.ts';
import { Regions, ShownRegions } from './regions.ts';
import { SubmissionDetail, submissionOrder } from './submissions.ts';

export const SubmissionChange = z
  .strictObject({
    category_id: Id,
    contributor: text(254)
      .nullable()
      .describe('An id, an email or a handle; a new one is added. Null removes it'),
    company: text(100).nullable().describe('An id or a name; a new name is added. Null removes it'),
    ai_confidence: z.number().min(0).max(1).nullable(),
    submission_metadata: Metadata.describe('A JSON object'),
  })
  .partial();
export type SubmissionChange = z.infer<typeof SubmissionChange>;

export const editSubmission = endpoint({
  method: 'PATCH',
  path: '/submission/:id',
  summary: 'Change the given fields; submission_metadata is replaced whole, and earnings follow',
  access: 'manage',
  params: IdParams,
  body: SubmissionChange,
  response: SubmissionDetail,
});

/** In major units, and both positive. A moved approval counts in both. */
const Money = z.object({ credited: z.number(), reversed: z.number() });

const BulkFields = SubmissionChange.extend({
  action: z.enum(bulkActions),
  reason: text(limits.notesLength)
    .optional()
    .describe('To reject, the name of a reason. To reopen, any text'),
  notes: text(limits.notesLength).nullish(),
  submission_ids: Ids.optional().describe('With a filter too, those of them that match it'),
  all: z.boolean().optional().describe('Needed where there is neither a filter nor submission_ids'),
  dry_run: z.boolean().optional().describe('Change nothing, and answer what would happen'),
  expected_count: z.int().min(0).optional().describe("A dry run's `matched`; 409 if more match now"),
  expected_outcome: z
    .object({ done: z.int().min(0), money: Money })
    .optional()
    .describe("A dry run's answer; 409 if more would change now, or other money would move"),
});

type Field = keyof z.infer<typeof BulkFields>;

/** The fields that each action takes. It needs at least one of those in `needs`. */
const fieldsOf: Record<BulkAction, { needs: Field[]; may?: Field[]; missing?: string }> = {
  move: { needs: ['category_id'], missing: 'Please select a category.' },
  approve: { needs: [], may: ['notes'] },
  reject: { needs: ['reason'], may: ['notes'], missing: 'Please select a rejection reason.' },
  reopen: { needs: ['reason'], missing: 'Please give a reason for reopening.' },
  set: { needs: SubmissionChange.keyof().options, missing: 'Please give at least one field to change.' },
};

export const BulkRequest = BulkFields.superRefine((body, context) => {
  const { needs, may = [], missing } = fieldsOf[body.action];
  const given = [...fieldsOf.set.needs, 'reason' as const, 'notes' as const].filter(
    (field) => body[field] !== undefined,
  );
  const refuse = (path: Field[], message: string) => context.addIssue({ code: 'custom', path, message });
  for (const field of given)
    if (![...needs, ...may].includes(field))
      refuse([field], `The action "${body.action}" does not take "${field}".`);
  if (missing && (!given.some((field) => needs.includes(field)) || body.reason === ''))
    refuse(needs.length === 1 ? needs : [], missing);
});
export type BulkRequest = z.infer<typeof BulkRequest>;

export const BulkOutcome = z.object({
  /** The recordings that the filter or the ids name. Each is either done or failed. */
  matched: z.number(),
  /** Those that changed, or in a dry run would change. */
  done: z.number(),
  /** Those that were left as they are, by cause. */
  failed: Failures,
  money: Money,
});
export type BulkOutcome = z.infer<typeof BulkOutcome>;

export const actInBulk = endpoint({
  method: 'POST',
  path: '/submission/bulk',
  summary:
    'Move, approve, reject, reopen or edit all that match; `set` merges metadata, and null removes a key',
  access: 'manage',
  // A mistyped filter would otherwise act on more than was meant. The order is taken, and makes no difference.
  query: z.strictObject({ ...SubmissionFilter.shape, ...submissionOrder }),
  body: BulkRequest,
  response: BulkOutcome,
});

export const RegionsChange = z.object({
  regions: Regions,
  shown_regions: ShownRegions.describe(
    'The regions that the edit started from; 409 if they have changed since',
  ),
});
export type RegionsChange = z.infer<typeof RegionsChange>;

export const changeRegions = endpoint({
  method: 'PUT',
  path: '/submission/:id/regions',
  summary: "Replace a recording's regions: its sounds, other categories that are heard, and mutes",
  access: 'manage',
  params: IdParams,
  body: RegionsChange,
  response: SubmissionDetail,
});

export const mergeCategory = endpoint({
  method: 'POST',
  path: '/category/:id/merge',
  summary: "Give a category's recordings and subcategories to another, and archive it; no earnings change",
  access: 'manage',
  params: IdParams,
  body: z.object({ into: Id }),
  response: z.object({ into: Named, moved: z.number() }),
});
