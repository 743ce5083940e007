import { z } from 'zod';
import { allStatuses, decisionMethods, flags } from '../constants.ts';
import { lotParts } from '../spotChecks.ts';
import { dateFilters, Id, Switch, text } from './common.ts';
import { ReasonName } from './reviews.ts';

/** JavaScript reads blanks as 0, which would make a filter of no filter. */
const notBlank = (number: z.ZodCoercedNumber) =>
  z.preprocess((given) => (typeof given === 'string' && !given.trim() ? NaN : given), number);

const Seconds = notBlank(z.coerce.number().min(0)).optional().describe('In seconds; the bound is included');
const Loudness = notBlank(z.coerce.number())
  .optional()
  .describe('In LUFS; digital silence has none, and never matches');
const Confidence = notBlank(z.coerce.number().min(0).max(1))
  .optional()
  .describe('A recording with no score never matches');
const Pair = text(1000).refine(
  (pair) => pair.indexOf(':') > 0,
  'Expected a key and a value, as in room:kitchen',
);

/** These could give away a check or a hidden score, so anyone but an admin gets 403 for them. */
export const adminFilters = {
  min_duration: Seconds,
  max_duration: Seconds,
  min_loudness: Loudness,
  max_loudness: Loudness,
  min_confidence: Confidence,
  max_confidence: Confidence,
  sample_rate: z.coerce.number().int().min(1).max(100_000_000).optional().describe('In Hz'),
  external_id: text(200).optional().describe('The whole id'),
  metadata: z
    .preprocess((given) => [given].flat().filter((pair) => pair !== ''), z.array(Pair).max(20))
    .optional()
    .describe('KEY:VALUE, whatever its case and accents. It may be repeated, and then all must match'),
  delivery_id: Id.optional().describe('The recordings of this delivery'),
  spot_check_id: Id.optional().describe('The lot of this spot check'),
  lot_part: z.enum(lotParts).optional().describe('Only the sample of a lot, or only the rest'),
  // The rest are about the decision that stands. With `status` and `category_id`, they can say all that
  // GET /submission/reviews can.
  reason: ReasonName.optional(),
  method: z.enum(decisionMethods).optional(),
  decided_by: Id.optional(),
  review_date_filter: dateFilters.date_filter,
  review_start_date: dateFilters.start_date,
  review_end_date: dateFilters.end_date,
};

/** The one filter of the list of submissions, assignment, bulk actions and the data set. All its parts must match. */
export const SubmissionFilter = z.object({
  ...dateFilters,
  status: z.enum([...allStatuses, 'unreviewed', 'reviewed', 'not_withdrawn']).optional(),
  assigned_to_me: Switch.optional(),
  reviewer_id: Id.optional(),
  category_id: Id.optional(),
  subcategories: Switch.default(true).describe('Whether category_id includes its children'),
  company_id: Id.optional(),
  contributor_id: Id.optional(),
  flag: z
    .enum([...flags, 'none'])
    .optional()
    .describe('speech, sounds_different, requirement_missed and none (no flag at all) are for admins'),
  device: text(100).optional().describe('A name from device_distribution'),
  confidence_band: z.coerce
    .number()
    .int()
    .min(0)
    .max(9)
    .optional()
    .describe('The tenth of ai_confidence; for admins'),
  q: text(200)
    .optional()
    .describe('An id prefix, or part of a file name or, for admins, of a contributor or a metadata value'),
  ...adminFilters,
});
export type SubmissionFilter = z.infer<typeof SubmissionFilter>;
