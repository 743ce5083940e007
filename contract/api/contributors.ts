import { z } from 'zod';
import {
  Done,
  Failures,
  Id,
  IdList,
  IdParams,
  Instant,
  listOf,
  paging,
  PayoutAddress,
  Switch,
  text,
  Named,
} from './common.ts';
import { endpoint } from './endpoint.ts';
import { BulkRejection } from './reviews.ts';
import { Consent } from './terms.ts';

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
  /** The address that they have asked for. Their payouts wait until an admin confirms or declines it. */
  requested_payout_address: z.string().nullable(),
  /** What they typed when they joined by invitation. Nobody has verified it. */
  contact_email: z.string().nullable(),
  staff_notes: z.string().nullable(),
  erasure_requested_at: Instant.nullable(),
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
  /** Others who are paid at the address that they have asked for, or who ask for it too. They may be the same person. */
  sharing_requested_address: z.array(Named),
  invitation: Named.nullable(),
  /** Their latest consent. */
  consent: Consent.nullable(),
  /** Whether a personal link or a token of theirs still works. */
  has_link: z.boolean(),
});
export type ContributorDetail = z.infer<typeof ContributorDetail>;

const one = { access: 'manage', params: IdParams } as const;

export const listContributors = endpoint({
  method: 'GET',
  path: '/admin/contributors',
  summary: 'List everyone who has submitted a recording, joined or been added',
  access: 'manage',
  query: z.object({
    ...paging(),
    q: text(254).optional().describe('Part of a name, handle or email, or a whole id'),
    ids: IdList.optional(),
    on_hold: Switch.optional(),
    invitation_id: Id.optional(),
    request: z
      .enum(['payout_address', 'erasure', 'any'])
      .optional()
      .describe('Only those who are waiting for an admin to act on such a request'),
    sort: z.enum(['name', 'submitted', 'approval_rate', 'balance']).default('name'),
    sort_order: z.enum(['asc', 'desc']).default('asc'),
  }),
  response: listOf(Contributor),
});

const ContributorName = text(254)
  .min(1)
  .describe('An email or a handle, as in an upload. A new one is added');

export const addContributor = endpoint({
  method: 'POST',
  path: '/admin/contributors',
  summary: 'Add a contributor who has no recording yet, or find the one who has this email or handle',
  access: 'manage',
  body: z.object({ contributor: ContributorName }),
  response: ContributorDetail,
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
      payout_address: PayoutAddress.nullable(),
      staff_notes: text(4000).nullable(),
    })
    .partial(),
  response: ContributorDetail,
});

export const answerPayoutAddress = endpoint({
  ...one,
  method: 'POST',
  path: '/admin/contributors/:id/payout_address',
  summary: 'Confirm or decline the address that they asked for; 409 when they have since asked for another',
  body: z.object({ payout_address: text(127), confirm: z.boolean() }),
  response: ContributorDetail,
});

export const createContributorLink = endpoint({
  method: 'POST',
  path: '/admin/contributors/:id/link',
  summary: 'Make their personal link to /contribute; their earlier link stops working',
  access: 'issue_contributor_tokens',
  params: IdParams,
  response: z.object({ url: z.string(), token: z.string() }),
});

export const revokeContributorLinks = endpoint({
  ...one,
  method: 'DELETE',
  path: '/admin/contributors/:id/link',
  summary: 'Revoke their personal link, and every token that an app has obtained for them',
  response: ContributorDetail,
});

export const createContributorToken = endpoint({
  method: 'POST',
  path: '/admin/contributor_tokens',
  summary: "Obtain one contributor's token for your own app; it lasts 30 days, and their others keep working",
  access: 'issue_contributor_tokens',
  body: z.object({
    contributor: ContributorName.describe('An id, an email or a handle. A new one is added'),
  }),
  response: z.object({ contributor_id: z.string(), token: z.string(), expires_at: Instant }),
  creates: true,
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
