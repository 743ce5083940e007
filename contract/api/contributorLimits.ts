import { z } from 'zod';
import { endpoint } from './endpoint.ts';

const Limit = z.int().min(1).max(10_000_000);

const UploadLimits = z.strictObject({
  uploads_per_minute: Limit,
  mb_per_day: Limit.describe('In any 24 hours'),
  awaiting_review: Limit,
});
const AddressLimits = UploadLimits.extend({ joins_per_hour: Limit });

/** The limits of one contributor, of everyone who joined by one invitation, and of one network address. */
export const ContributorLimits = z.object({
  person: UploadLimits,
  invitation: UploadLimits,
  address: AddressLimits,
});
export type ContributorLimits = z.infer<typeof ContributorLimits>;

export const ContributorLimitsChange = z
  .strictObject({
    person: UploadLimits.partial(),
    invitation: UploadLimits.partial(),
    address: AddressLimits.partial(),
  })
  .partial();
export type ContributorLimitsChange = z.infer<typeof ContributorLimitsChange>;

const limits = { path: '/admin/contributor_limits', access: 'manage', response: ContributorLimits } as const;

export const getContributorLimits = endpoint({
  ...limits,
  method: 'GET',
  summary: 'Read the limits on what contributors send',
});

export const updateContributorLimits = endpoint({
  ...limits,
  method: 'PUT',
  summary: 'Change the given limits',
  body: ContributorLimitsChange,
});
