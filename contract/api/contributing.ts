import { z } from 'zod';
import { payoutStatuses } from '../constants.ts';
import { contributionLimits, recordingWarnings } from '../contributing.ts';
import { Requirements } from './categories.ts';
import { Email, Id, IdParams, Instant, listOf, Named, paging, PayoutAddress, text } from './common.ts';
import { endpoint } from './endpoint.ts';
import { Consent, Terms } from './terms.ts';

// These are the calls that contributors make for themselves. Each answer lists its fields in full, so that nothing
// that is meant for staff can slip into one.

const InvitationCode = text(100).min(1).describe('What follows #invite= in its link');

export const readInvitation = endpoint({
  method: 'POST',
  path: '/contributor/invitation',
  summary: 'Say whether an invitation can still be used, and give the terms',
  access: 'public',
  body: z.object({ invitation: InvitationCode }),
  response: z.object({ product_name: z.string(), terms: Terms.nullable() }),
});

export const Joining = z.object({
  invitation: InvitationCode,
  name: text(contributionLimits.nameLength).min(1),
  email: Email.optional().describe('An unverified contact. It opens no account, and is never paid'),
  retry_id: text(100)
    .min(32)
    .optional()
    .describe(
      'Joining again with it and the same name gives the same token, so it must be random, and kept secret',
    ),
});
export type Joining = z.infer<typeof Joining>;

export const join = endpoint({
  method: 'POST',
  path: '/contributor/join',
  summary: 'Join by invitation as a new contributor',
  access: 'public',
  body: Joining,
  response: z.object({ url: z.string(), token: z.string() }),
  creates: true,
});

/** Amounts are in major units. */
export const OwnAccount = z.object({
  id: z.string(),
  name: z.string(),
  product_name: z.string(),
  currency: z.string(),
  /** The terms in force. They are null until an admin has written some. */
  terms: Terms.nullable(),
  /** Their latest consent. They may record only while it is to the terms in force. */
  consent: Consent.nullable(),
  counts: z.object({ waiting: z.number(), approved: z.number(), rejected: z.number() }),
  total_made: z.number(),
  balance: z.number(),
  /** A balance is paid once it is above this. */
  payout_minimum: z.number(),
  payout_address: z.string().nullable(),
  /** While there is one, their payouts wait for an admin to confirm it. */
  requested_payout_address: z.string().nullable(),
  /** An admin has declined the address that they last asked for. */
  payout_address_declined: z.boolean(),
  erasure_requested_at: Instant.nullable(),
  /** A shorter recording is refused. */
  min_seconds: z.number(),
});
export type OwnAccount = z.infer<typeof OwnAccount>;

const own = { access: 'contributor', response: OwnAccount } as const;

export const getOwnAccount = endpoint({
  ...own,
  method: 'GET',
  path: '/contributor/me',
  summary: 'Read your own account, balance and terms',
});

export const acceptTerms = endpoint({
  ...own,
  method: 'POST',
  path: '/contributor/consent',
  summary: 'Accept the terms in force; 409 when the version that you read is no longer that one',
  body: z.object({ terms_version: z.int().min(1).max(1_000_000) }),
});

export const requestPayoutAddress = endpoint({
  ...own,
  method: 'PUT',
  path: '/contributor/payout_address',
  summary: 'Ask to be paid at this address; your payouts wait until an admin confirms it',
  body: z.object({
    payout_address: PayoutAddress.nullable().describe('Null, or the current address, takes the request back'),
  }),
});

export const requestErasure = endpoint({
  ...own,
  method: 'PUT',
  path: '/contributor/erasure',
  summary: 'Ask an admin to erase you, or take that request back',
  body: z.object({ requested: z.boolean() }),
});

const CategoryName = Named.extend({ slug: z.string() });
/** A subcategory's name may mean little without its parent's. */
const OwnCategory = CategoryName.extend({ parent: CategoryName.nullable() });
export type OwnCategory = z.infer<typeof OwnCategory>;

export const WantedCategory = OwnCategory.extend({
  /** In Markdown. */
  guidance: z.string().nullable(),
  rate: z.number(),
  requirements: Requirements,
});
export type WantedCategory = z.infer<typeof WantedCategory>;

export const listWantedCategories = endpoint({
  method: 'GET',
  path: '/contributor/categories',
  summary: 'List the categories that are still short, by name',
  access: 'contributor',
  response: listOf(WantedCategory),
});

export const OwnRecording = z.object({
  id: z.string(),
  category: OwnCategory,
  status: z.enum(['waiting', 'approved', 'rejected', 'withdrawn']),
  /** Why it was rejected. */
  reason: z.string().nullable(),
  submitted_at: Instant,
  duration_s: z.number(),
  /** What it has earned them, after any reversal. */
  earned: z.number(),
  /** `sent_before` here means that it sounds like another of their own. */
  warnings: z.array(z.enum(recordingWarnings)),
  consent: Consent.nullable(),
});
export type OwnRecording = z.infer<typeof OwnRecording>;

const RetryId = text(100).min(1).describe('Sending again with the same one adds nothing');

export const listOwnRecordings = endpoint({
  method: 'GET',
  path: '/contributor/recordings',
  summary: 'List your own recordings, latest first',
  access: 'contributor',
  query: z.object({ ...paging(), retry_id: RetryId.optional().describe('Only the one sent with this id') }),
  response: listOf(OwnRecording),
});

export const ContributionFields = z.strictObject({
  category: text(100).min(1).describe('An id, a name or a slug'),
  device: text(100).optional(),
  retry_id: RetryId.optional(),
});
export type ContributionFields = z.infer<typeof ContributionFields>;

export const sendOwnRecording = endpoint({
  method: 'POST',
  path: '/contributor/recordings',
  summary: 'Send a recording: 201 when new, 200 when it had already arrived, 429 past a limit',
  access: 'contributor',
  form: ContributionFields.extend({ audio: z.file() }),
  response: OwnRecording,
  creates: true,
});

export const withdrawOwnRecording = endpoint({
  method: 'POST',
  path: '/contributor/recordings/:id/withdraw',
  summary: 'Remove one of your recordings for good, and give back what it earned',
  access: 'contributor',
  params: IdParams,
  response: OwnRecording,
});

export const OwnPayout = z.object({
  id: Id,
  amount: z.number(),
  status: z.enum([...payoutStatuses, 'CANCELLED']),
  requested_at: Instant,
  /** Where it was sent, once it has been. */
  address: z.string().nullable(),
});
export type OwnPayout = z.infer<typeof OwnPayout>;

export const listOwnPayouts = endpoint({
  method: 'GET',
  path: '/contributor/payouts',
  summary: 'List your own payouts, latest first',
  access: 'contributor',
  query: z.object(paging()),
  response: listOf(OwnPayout),
});
