import { z } from 'zod';
import {
  Done,
  Email,
  Failures,
  IdList,
  IdParams,
  Instant,
  listOf,
  paging,
  Switch,
  text,
  Named,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { BulkRejection } from './reviews.ts';

export const Contributor = z.object({
  id: z.string(),
  /** Their name, or else their email. */
  name: z.string(),
  email: z.string().nullable(),
  /** Staff who also contribute cannot be erased. */
  is_staff: z.boolean(),
  on_hold: z.boolean(),
  /** When this is null, they are paid at their email address. */
  payout_address: z.string().nullable(),
  staff_notes: z.string().nullable(),
  erased_at: Instant.nullable(),
  submitted: z.number(),
  approved: z.number(),
  rejected: z.number(),
  unreviewed: z.number(),
  approval_rate: z.number().nullable(),
  /** All that they have earned: their credits minus the reversals. */
  total_made: z.number(),
  /** What they have earned and no payout has taken yet. A reversal after a payout can make it negative. */
  balance: z.number(),
});
export type Contributor = z.infer<typeof Contributor>;

const ContributorDetail = Contributor.extend({
  rejection_reasons: z.array(z.object({ reason: z.string(), count: z.number() })),
});
export type ContributorDetail = z.infer<typeof ContributorDetail>;

const one = { access: 'manage', params: IdParams } as const;

export const listContributors = endpoint({
  method: 'GET',
  path: '/admin/contributors',
  summary: 'List everyone who has submitted a recording',
  access: 'manage',
  query: z.object({
    ...paging(),
    q: text(254).optional().describe('Part of a name, handle or email, or a whole id'),
    ids: IdList.optional(),
    on_hold: Switch.optional(),
    sort: z.enum(['name', 'submitted', 'approval_rate', 'balance']).default('name'),
    sort_order: z.enum(['asc', 'desc']).default('asc'),
  }),
  response: listOf(Contributor),
});

export const getContributor = endpoint({
  ...one,
  method: 'GET',
  path: '/admin/contributors/:id',
  summary: 'Read a contributor',
  response: ContributorDetail,
});

export const updateContributor = endpoint({
  ...one,
  method: 'PUT',
  path: '/admin/contributors/:id',
  summary: 'Change the given fields; a hold returns their assigned recordings to the queue',
  body: z
    .object({
      on_hold: z.boolean(),
      payout_address: text(127)
        .refine(
          (address) => !address || Email.safeParse(address).success || /^[2-9A-HJ-NP-Z]{13}$/.test(address),
          "The payout address must be an email or PayPal's 13-character payer id.",
        )
        .nullable(),
      staff_notes: text(4000).nullable(),
    })
    .partial(),
  response: ContributorDetail,
});

export const rejectContributorWork = endpoint({
  ...one,
  method: 'POST',
  path: '/admin/contributors/:id/reject_all',
  summary: 'Reject all their undecided recordings with one reason',
  body: BulkRejection,
  response: z.object({
    rejected: z.number(),
    /** Present where a spot check holds some of their recordings, which are left as they are. */
    failed: Failures.optional(),
  }),
});

const affectedReleases = { releases: z.array(Named).describe('The releases that held what was withdrawn') };

export const eraseContributor = endpoint({
  ...one,
  method: 'POST',
  path: '/admin/contributors/:id/erase',
  summary: 'Withdraw all their recordings and remove their personal fields, for good',
  response: ContributorDetail.extend(affectedReleases),
});

export const withdrawSubmission = endpoint({
  ...one,
  method: 'POST',
  path: '/submission/:id/withdraw',
  summary: "Remove a recording's audio, images and free data, for good; its decision and earnings stay",
  response: Done.extend(affectedReleases),
});
