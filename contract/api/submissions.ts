import { z } from 'zod';
import { allStatuses, flags, limits, submissionSorts } from '../constants.ts';
import {
  Failures,
  Id,
  IdParams,
  Ids,
  Instant,
  listOf,
  Named,
  paging,
  sortOrder,
  Staff,
  text,
  Signed,
} from './common.ts';
import { Consent } from './terms.ts';
import { endpoint } from './endpoint.ts';
import { Event } from './events.ts';
import { SubmissionFilter } from './filter.ts';
import { Prediction } from './predictions.ts';
import { LabelledRegion, Stretch } from './regions.ts';
import { Review, Waveform } from './reviews.ts';

// This is passed on untouched, because z.record would drop a key named __proto__.
const FreeObject = z.unknown().meta({ type: 'object' }) as z.ZodType<Record<string, unknown>>;

export const Submission = z.object({
  id: z.string(),
  category_id: z.string(),
  category: Named,
  status: z.enum(allStatuses),
  submitted_at: Instant,
  decided_at: Instant.nullable(),
  /** Once set, the audio, images and free data are gone. */
  withdrawn_at: Instant.nullable(),
  assigned_reviewer: Staff.nullable(),
  ai_confidence: z.number().nullable(),
  device_info: z.union([z.string(), FreeObject]).nullable(),
  submission_metadata: FreeObject,
  original_name: z.string(),
  duration_s: z.number(),
  flags: z.array(z.enum(flags)),
  // Sent to admins only.
  external_id: z.string().nullable().optional(),
  contributor: Named.nullable().optional(),
  company: Named.nullable().optional(),
  loudness_lufs: z.number().nullable().optional(),
  sample_rate: z.number().optional(),
  /** The reason of the rejection that stands, or null. */
  reason: z.string().nullable().optional(),
  waveform: Waveform.optional(),
  /** In a list, it is true for a recording that a spot check holds back from review, and absent otherwise. */
  held: z.boolean().optional(),
});
export type Submission = z.infer<typeof Submission>;

export const Analysis = z.object({
  duration_s: z.number(),
  sample_rate: z.number(),
  channels: z.number(),
  /** The three levels are null for digital silence. */
  peak_dbfs: z.number().nullable(),
  rms_dbfs: z.number().nullable(),
  loudness_lufs: z.number().nullable(),
  flags: z.array(z.enum(flags)),
  /** Earlier submissions with the same bytes, or the same sound. */
  duplicates: z.array(z.object({ submission_id: z.string(), kind: z.enum(['identical', 'similar']) })),
});
export type Analysis = z.infer<typeof Analysis>;

export const SubmissionDetail = Submission.extend({
  analysis: Analysis,
  /** The waveform, from 0 to 1, where 1 is the clip's own peak. */
  peaks: z.array(z.number()),
  guidance: z.string().nullable(),
  review: Review.nullable(),
  /** The built-in model comes first, and the others follow by name. It is empty while the AI score is hidden. */
  predictions: z.array(Prediction),
  /** In order of time. The proposal for the recording's own sound is not among them, because it is never stored. */
  regions: z.array(LabelledRegion),
  /** What reviewers muted on checks of this recording, and it does not have. Sent to admins only. */
  suggested_mutes: z.array(Stretch).optional(),
  /** Oldest first. Sent to admins only. */
  history: z.array(Event).optional(),
  /** Sent to admins only. */
  gold: z.boolean().optional(),
  /** Sent to admins only, for a recording that is in a lot. One that is `held` waits for that spot check to end. */
  spot_check: z.object({ id: z.string(), held: z.boolean() }).optional(),
  /** Sent to admins only, for a recording that its contributor sent under the collection's terms. */
  consent: Consent.optional(),
  /** Sent to admins only, for a recording that came in a delivery. */
  delivery: Named.optional(),
});
export type SubmissionDetail = z.infer<typeof SubmissionDetail>;

export const submissionOrder = {
  sort: z
    .enum(submissionSorts)
    .default('submitted_at')
    .describe('Any but submitted_at is for admins. Missing values come last in both directions'),
  ...sortOrder,
};

export const listSubmissions = endpoint({
  method: 'GET',
  path: '/submission/all',
  summary: 'List submissions: all for an admin, otherwise those assigned to you',
  access: 'review',
  query: SubmissionFilter.extend({ ...paging(), ...submissionOrder }),
  response: listOf(Submission),
});

export const getSubmission = endpoint({
  method: 'GET',
  path: '/submission/:id',
  summary: 'Read a submission with its measurements and its decision',
  access: 'review',
  params: IdParams,
  response: SubmissionDetail,
});

export const getAssets = endpoint({
  method: 'GET',
  path: '/submission/:id/assets',
  summary: 'Map the playable audio and the images to short-lived URLs',
  access: 'review',
  params: IdParams,
  response: z.record(z.string(), z.string()),
});

export const getDuplicateAudio = endpoint({
  method: 'GET',
  path: '/submission/:id/duplicates/:match_id',
  summary: "Give a short-lived URL for a match's audio, and nothing else about it",
  access: 'review',
  params: z.object({ id: Id, match_id: Id }),
  response: z.object({ url: z.string() }),
});

export const getMedia = endpoint({
  method: 'GET',
  path: '/media/:id/:name',
  summary: 'Serve a signed URL, with Range',
  access: 'public',
  params: z.object({ id: Id, name: text(100) }),
  query: Signed.extend({
    format: z
      .string()
      .optional()
      .describe('"wav" gives a recording as WAV, for a browser that cannot play the original'),
  }),
  file: 'application/octet-stream',
});

const BatchResult = z.object({
  message: z.string(),
  successful_ids: z.array(z.string()),
  failed_assignments: z.array(z.object({ submission_id: z.string(), reason: z.string() })),
});
export type AssignmentResult = z.infer<typeof BatchResult>;

export const assignSubmissions = endpoint({
  method: 'POST',
  path: '/submission/batch_assign',
  summary: 'Assign or re-assign submissions; a null reviewer unassigns',
  access: 'manage',
  body: z.object({
    submission_ids: Ids,
    reviewer_id: Id.nullable(),
    only_pending: z
      .boolean()
      .optional()
      .describe('Refuse a submission that another reviewer holds, instead of taking it from them'),
  }),
  response: BatchResult,
});

export const autoAssignSubmissions = endpoint({
  method: 'POST',
  path: '/submission/batch-auto-assign',
  summary: 'Share pending submissions, oldest first, so that open loads level',
  access: 'manage',
  body: z.object({ submission_ids: Ids }),
  response: BatchResult,
});

export const assignMatching = endpoint({
  method: 'POST',
  path: '/submission/assign_matching',
  summary:
    'Assign every undecided submission that matches the query; without a reviewer, auto-assign the pending ones',
  access: 'manage',
  query: SubmissionFilter,
  body: z.object({ reviewer_id: Id.optional() }).nullish(),
  response: z.object({
    assigned: z.number(),
    failed: Failures,
  }),
});

export const exportSubmissions = endpoint({
  method: 'POST',
  path: '/submission/export',
  summary: 'Download submissions as a ZIP',
  access: 'manage',
  body: z
    .object({
      submission_ids: z
        .array(Id)
        .min(1, 'Please select items to export.')
        .max(
          limits.exportSubmissions,
          'Cannot export more than 100 submissions at a time. Please reduce the number of selected items.',
        ),
      include_audio: z.boolean().default(true),
      include_metadata: z.boolean().default(true),
    })
    .refine(
      (body) => body.include_audio || body.include_metadata,
      'Include the audio, the metadata or both.',
    ),
  file: 'application/zip',
});
