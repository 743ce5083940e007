import { z } from 'zod';
import { limits } from '../constants.ts';
import { defaultPromise, promiseLimits, sampleOutcomes, spotCheckStates } from '../spotChecks.ts';
import { Failures, IdParams, Instant, listOf, Named, paging, sortOrder, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { SubmissionFilter } from './filter.ts';
import { submissionOrder } from './submissions.ts';

const within = (number: z.ZodNumber | z.ZodCoercedNumber, name: keyof typeof promiseLimits) =>
  number.min(promiseLimits[name].min).max(promiseLimits[name].max);

export const ListedSpotCheck = z.object({
  id: z.string(),
  /** The first three follow the sample's decisions, so an undo can lead from `passed` or `failed` back to `sampling`. */
  state: z.enum(spotCheckStates),
  /** The filter that chose the lot. A part that is free text can be personal, so it is kept only as `true`. */
  filter: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  max_bad_percent: z.number(),
  confidence_percent: z.number(),
  size: z.number(),
  sample_size: z.number(),
  accept_up_to: z.number(),
  /** The sample as it is now, counted by outcome. */
  outcomes: z.record(z.enum(sampleOutcomes), z.number()),
  /** How many of the sample have been found good or bad, and how many bad. Acceptance fixes both. */
  judged: z.number(),
  bad: z.number(),
  /** How many of the rest its acceptance approved. */
  approved: z.number(),
  started_at: Instant,
  started_by: Named,
  accepted_at: Instant.nullable(),
  accepted_by: Named.nullable(),
  /** One that was accepted and is now `abandoned` has been taken back. */
  abandoned_at: Instant.nullable(),
  abandoned_by: Named.nullable(),
  /** Accepting it, or taking it back, is under way or was cut short. Sending that request again finishes it. */
  unfinished: z.boolean(),
});
export type ListedSpotCheck = z.infer<typeof ListedSpotCheck>;

export const SpotCheck = ListedSpotCheck.extend({
  sample_ids: z.array(z.string()),
  /** The most bad recordings that the whole lot has, at the promised confidence. Null until all the sample is judged. */
  bound: z.object({ count: z.number(), percent: z.number() }).nullable(),
  /** The first 100 of the sample that are bad or unheard. */
  findings: z.array(
    z.object({
      id: z.string(),
      original_name: z.string(),
      outcome: z.enum(sampleOutcomes),
      reason: z.string().nullable(),
      category: Named,
    }),
  ),
});
export type SpotCheck = z.infer<typeof SpotCheck>;

// A mistyped filter would otherwise freeze more than was meant. The order is taken, and makes no difference.
const lotFilter = { ...SubmissionFilter.shape, ...submissionOrder };

export const SpotCheckPreview = z.object({
  size: z.number(),
  sample_size: z.number(),
  accept_up_to: z.number(),
  /** How many recordings nobody has to hear if the lot passes. */
  saved: z.number(),
  /** How many of the lot are assigned now. Starting returns them to the pool. */
  assigned: z.number(),
  /** The undecided recordings that match and cannot join, by cause. */
  left_out: z.object({ in_another_lot: z.number(), contributor_on_hold: z.number() }),
});
export type SpotCheckPreview = z.infer<typeof SpotCheckPreview>;

export const previewSpotCheck = endpoint({
  method: 'GET',
  path: '/admin/spot_checks/preview',
  summary: 'Say what a spot check of the undecided recordings that match would take and save',
  access: 'manage',
  query: z.strictObject({
    ...lotFilter,
    max_bad_percent: within(z.coerce.number(), 'max_bad_percent').default(defaultPromise.max_bad_percent),
    confidence_percent: within(z.coerce.number(), 'confidence_percent').default(
      defaultPromise.confidence_percent,
    ),
  }),
  response: SpotCheckPreview,
});

export const startSpotCheck = endpoint({
  method: 'POST',
  path: '/admin/spot_checks',
  summary: 'Freeze the undecided recordings that match as a lot, and draw its sample',
  access: 'manage',
  query: z.strictObject(lotFilter),
  body: z.object({
    max_bad_percent: within(z.number(), 'max_bad_percent'),
    confidence_percent: within(z.number(), 'confidence_percent'),
  }),
  response: SpotCheck,
  creates: true,
});

export const listSpotChecks = endpoint({
  method: 'GET',
  path: '/admin/spot_checks',
  summary: 'List the spot checks, by when they were started',
  access: 'manage',
  query: z.object({ ...paging(), ...sortOrder }),
  response: listOf(ListedSpotCheck),
});

export const getSpotCheck = endpoint({
  method: 'GET',
  path: '/admin/spot_checks/:id',
  summary: 'Read a spot check: its lot, its sample, what was found and the bound that follows',
  access: 'manage',
  params: IdParams,
  response: SpotCheck,
});

/** The earnings are in major units. */
const Approvals = z.object({ count: z.number(), earnings: z.number() });

export const LotRest = z.object({
  /** What accepting would approve and credit now. */
  to_approve: Approvals,
  /** What accepting would leave as it is, by cause. */
  left_out: Failures,
  /** The approvals by sample that stand, which taking it back would reverse. */
  approved: Approvals,
});
export type LotRest = z.infer<typeof LotRest>;

export const getLotRest = endpoint({
  method: 'GET',
  path: '/admin/spot_checks/:id/rest',
  summary: 'Say what accepting a spot check, or taking it back, would do to the rest of its lot',
  access: 'manage',
  params: IdParams,
  response: LotRest,
});

export const acceptSpotCheck = endpoint({
  method: 'POST',
  path: '/admin/spot_checks/:id/accept',
  summary: 'Approve the rest of a lot that has passed, with earnings and the method "sample"',
  access: 'manage',
  params: IdParams,
  response: SpotCheck,
});

export const abandonSpotCheck = endpoint({
  method: 'POST',
  path: '/admin/spot_checks/:id/abandon',
  summary: 'Give up a spot check, which sends its lot to full review',
  access: 'manage',
  params: IdParams,
  response: SpotCheck,
});

export const takeBackSpotCheck = endpoint({
  method: 'POST',
  path: '/admin/spot_checks/:id/take_back',
  summary: 'Reopen all that an accepted spot check approved, reverse the earnings, and abandon it',
  access: 'manage',
  params: IdParams,
  body: z.object({ reason: text(limits.notesLength).optional() }).nullish(),
  response: SpotCheck,
});

export const reopenUnheard = endpoint({
  method: 'POST',
  path: '/admin/spot_checks/:id/reopen_unheard',
  summary: 'Reopen the decisions in the sample that were made in bulk or without listening',
  access: 'manage',
  params: IdParams,
  response: SpotCheck,
});
