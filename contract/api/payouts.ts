import { z } from 'zod';
import { payoutStatuses } from '../constants.ts';
import { DateBound, Done, Id, IdParams, Instant, limit, listOf, paging, Switch, text } from './common.ts';
import { endpoint } from './endpoint.ts';

// Amounts are in major units.

export const Payout = z.object({
  id: z.string(),
  amount: z.number(),
  currency: z.string(),
  status: z.enum(payoutStatuses),
  user_id: z.string(),
  user_name: z.string(),
  requested_at: Instant,
  /** Why it failed or, while in progress, what is holding it up. */
  error_message: z.string().nullable(),
  /** What PayPal's reports call it: the Customer ID in a file, the item id through the API. */
  reference: z.string(),
  /** How it was sent, and to which address. Both are null until it is sent. */
  channel: z.enum(['file', 'paypal']).nullable(),
  address: z.string().nullable(),
  file_id: z.string().nullable(),
  /** Its outcome is unknown: a person must look it up at PayPal and mark it. */
  needs_attention: z.boolean(),
  /** Whether the contributor is on hold, is deactivated or has asked for a new address, which stops it from being sent. */
  on_hold: z.boolean(),
  /** Whether the contributor has been erased, so that it cannot be retried. */
  erased: z.boolean(),
  /** When its money went back into the balance. A cancelled payout reads FAILED, and cannot be retried. */
  cancelled_at: Instant.nullable(),
  /** How much of it pays for approvals that were later taken back. It is zero once the money has left. */
  reversed_amount: z.number(),
});
export type Payout = z.infer<typeof Payout>;

const Sum = z.object({ count: z.number(), amount: z.number() });
const PayoutIds = z.array(Id).min(1).max(5000);
const ResultById = z.object({
  successful_ids: z.array(z.string()),
  failed: z.array(z.object({ payout_id: z.string(), reason: z.string() })),
});
export type PayoutResults = z.infer<typeof ResultById>;
const admin = { access: 'manage' } as const;

export const listPayouts = endpoint({
  ...admin,
  method: 'GET',
  path: '/admin/payout/all',
  summary: 'List payouts, latest first, with totals for the whole filter',
  query: z.object({
    page: z.coerce.number().int().min(1).max(1e9).default(1),
    limit: limit(20),
    status: z.string().toUpperCase().pipe(z.enum(payoutStatuses)).optional(),
    from_date: DateBound.optional(),
    to_date: DateBound.optional(),
    user_id: Id.optional(),
    file_id: Id.optional().describe('Every payout that the file was made with, even if it was retried since'),
    needs_attention: Switch.optional(),
    reversed: Switch.optional().describe('Whether reversed_amount is above 0'),
  }),
  response: z.object({
    items: z.array(Payout),
    total_count: z.number(),
    total_amount: z.number(),
    totals: z.array(Sum.extend({ status: z.enum(payoutStatuses) })),
    /** Their money is back in the balances, so `total_amount` and `totals` leave them out. */
    cancelled: Sum,
  }),
});

export const getPayoutOverview = endpoint({
  ...admin,
  method: 'GET',
  path: '/admin/payout/overview',
  summary: 'Say how payouts are sent, and what is waiting',
  response: z.object({
    sending: z.enum(['file', 'paypal_sandbox', 'paypal_live']),
    /** When the restored backup was made. Until an admin confirms what was paid since, nothing is paid. */
    frozen_since: Instant.nullable(),
    /** Why nothing can be sent through PayPal, while that is so. */
    problem: z.string().nullable(),
    /** Set while sending is paused for a problem with the sender's account: when it will be tried again. */
    paused_until: Instant.nullable(),
    /** Requested payouts that can be sent now. */
    sendable: Sum,
    needs_attention: z.number(),
    /** How many requested payouts pay for approvals that have since been taken back. */
    reversed: z.number(),
  }),
});

export const getPayout = endpoint({
  ...admin,
  method: 'GET',
  path: '/admin/payout/:id',
  summary: 'Read a payout; /admin/ledger?payout_id= lists what it pays for',
  params: IdParams,
  response: Payout,
});

export const retryPayout = endpoint({
  ...admin,
  method: 'POST',
  path: '/admin/payout/:id/retry',
  summary: 'Request a failed payout again; 409 unless it is FAILED and was not cancelled',
  params: IdParams,
  response: Payout,
});

export const retryPayouts = endpoint({
  ...admin,
  method: 'POST',
  path: '/admin/payout/retry',
  summary: 'Request several failed payouts again',
  body: z.object({ payout_ids: PayoutIds }),
  response: ResultById,
});

export const cancelPayout = endpoint({
  ...admin,
  method: 'POST',
  path: '/admin/payout/:id/cancel',
  summary: "Return a requested or failed payout's money to the balance; 409 once it has been sent",
  params: IdParams,
  response: Payout,
});

export const resumePayouts = endpoint({
  ...admin,
  method: 'POST',
  path: '/admin/payout/resume',
  summary: "End a pause for a problem with the sender's PayPal account, and try sending now",
  response: Done,
});

const Balance = z.object({ user_id: z.string(), name: z.string(), amount: z.number() });

const PayoutRun = Sum.extend({
  minimum: z.number(),
  /** Each list holds at most 1,000 entries, the largest first. */
  payouts: z.array(Balance),
  skipped: z.array(
    Balance.extend({
      cause: z.enum(['on_hold', 'no_address', 'below_minimum', 'address_unconfirmed']),
      /** A deactivated account counts as on hold. */
      deactivated: z.boolean(),
    }),
  ),
  skipped_count: z.number(),
});
export type PayoutRun = z.infer<typeof PayoutRun>;

export const previewPayoutRun = endpoint({
  ...admin,
  method: 'GET',
  path: '/admin/payout/preview',
  summary: 'Show what a run would request now',
  response: PayoutRun.extend({ preview_id: z.string() }),
});

export const runPayouts = endpoint({
  ...admin,
  method: 'POST',
  path: '/admin/payout/run',
  summary: 'Turn each balance above the minimum into one REQUESTED payout',
  body: z
    .object({
      preview_id: z
        .string()
        .regex(/^\d{1,15}-[\da-f]{32}$/, 'Expected the preview_id of a preview')
        .optional()
        .describe('Request just what that preview showed; 409 when that can no longer be done'),
    })
    .nullish(),
  response: PayoutRun,
});

export const requestPayout = endpoint({
  method: 'POST',
  path: '/payout/request',
  summary: "Request one contributor's balance; 409 with the cause when it cannot be paid",
  access: 'request_payout',
  body: z.object({ contributor: text(254).min(1).describe('An id, an email or a handle') }),
  response: Payout,
  creates: true,
});

export const PayoutFile = Sum.extend({
  id: z.string(),
  created_at: Instant,
  /** False once any of its payouts has been marked. */
  downloadable: z.boolean(),
  /** Its payouts that marking the whole file would change. */
  open_count: z.number(),
});
export type PayoutFile = z.infer<typeof PayoutFile>;

export const listPayoutFiles = endpoint({
  ...admin,
  method: 'GET',
  path: '/admin/payout/files',
  summary: 'List the bulk-upload files, latest first',
  query: z.object(paging()),
  response: listOf(PayoutFile),
});

const NewPayoutFile = z.object({
  payout_ids: PayoutIds.optional(),
  shown: Sum.extend({ reversed: z.number() })
    .optional()
    .describe("The overview's sendable and reversed, as they were confirmed; 409 when they have changed"),
});
export type NewPayoutFile = z.infer<typeof NewPayoutFile>;

export const createPayoutFile = endpoint({
  ...admin,
  method: 'POST',
  path: '/admin/payout/files',
  summary:
    'Put requested payouts (these, or the oldest 5,000) into a bulk-upload file; they become IN_PROGRESS',
  body: NewPayoutFile.nullish(),
  response: PayoutFile,
  creates: true,
});

export const downloadPayoutFile = endpoint({
  ...admin,
  method: 'GET',
  path: '/admin/payout/files/:id/download',
  summary: "Download PayPal's bulk-upload CSV; 409 once any of its payouts is marked",
  params: IdParams,
  query: z.object({ decimal: z.enum(['point', 'comma']).default('point') }),
  file: 'text/csv',
});

export const markPayouts = endpoint({
  ...admin,
  method: 'POST',
  path: '/admin/payout/mark',
  summary:
    "Record the outcome of payouts that PayPal does not report on: these, or all of a file's that are IN_PROGRESS",
  body: z
    .object({
      payout_ids: PayoutIds.optional(),
      file_id: Id.optional(),
      status: z.enum(['COMPLETED', 'FAILED', 'UNCLAIMED']),
      error_message: text(500).nullish(),
      shown: z
        .record(z.string(), z.object({ status: z.enum(payoutStatuses), file_id: Id.nullable() }))
        .optional()
        .describe(
          'By id, what the payouts looked like when they were chosen; one that has changed is not marked',
        ),
    })
    .refine((body) => !body.payout_ids !== !body.file_id, 'Send either payout_ids or file_id.'),
  response: ResultById,
});

export const unfreezePayouts = endpoint({
  ...admin,
  method: 'POST',
  path: '/admin/payout/unfreeze',
  summary: 'After a restore, confirm what was paid since the backup, and let payouts go on',
  body: z.object({
    paid_payout_ids: z.array(Id).max(20_000).describe('Payouts listed here as unpaid that have been paid'),
    other_payments: z
      .array(z.object({ contributor: text(254).min(1), amount: z.number().positive().max(1e9) }))
      .max(5000)
      .describe('Payments that the backup knows nothing of; contributor is an id, an email or a handle'),
  }),
  response: Done,
});

export const LedgerEntry = z.object({
  id: z.number(),
  at: Instant,
  kind: z.enum(['credit', 'reversal', 'payout']),
  /** Negative for a reversal or a payout. A positive payout entry gives back the money of one that was cancelled. */
  amount: z.number(),
  contributor_id: z.string(),
  submission_id: z.string().nullable(),
  original_name: z.string().nullable(),
  category: z.string().nullable(),
  /** For a payout entry, its own payout. For any other, the payout that settled it. */
  payout_id: z.string().nullable(),
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

export const listLedger = endpoint({
  ...admin,
  method: 'GET',
  path: '/admin/ledger',
  summary: "List a contributor's ledger, or the credits and reversals that a payout settles, latest first",
  query: z.object({ ...paging(), contributor_id: Id.optional(), payout_id: Id.optional() }),
  response: listOf(LedgerEntry),
});
