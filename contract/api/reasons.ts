import { z } from 'zod';
import { IdParams, listOf, Named, Switch, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const Reason = Named.extend({
  /** One of the nine that every collection has. They cannot be renamed, archived or deleted. */
  built_in: z.boolean(),
  /** An archived reason is no longer offered, but still filters and shows in reports. */
  archived: z.boolean(),
  /** Whether a decision has had this added reason, which then cannot be renamed or deleted. It is listed to admins only. */
  used: z.boolean().optional(),
});
export type Reason = z.infer<typeof Reason>;

export const ReasonChange = z.object({ name: text(100).min(1), archived: z.boolean() }).partial();
export type ReasonChange = z.infer<typeof ReasonChange>;

const path = '/rejection_reasons';
const one = { path: `${path}/:id`, params: IdParams, response: Reason } as const;

export const listReasons = endpoint({
  method: 'GET',
  path,
  summary: 'List the rejection reasons: the nine that are built in, then the added ones, oldest first',
  access: 'review',
  query: z.object({ archived: Switch.optional().describe('Both kinds when left out') }),
  response: listOf(Reason),
});

export const createReason = endpoint({
  method: 'POST',
  path,
  summary: 'Add a rejection reason; 409 when its name is taken',
  access: 'manage',
  body: ReasonChange.required({ name: true }),
  response: Reason,
  creates: true,
});

export const getReason = endpoint({
  ...one,
  method: 'GET',
  summary: 'Read a rejection reason',
  access: 'review',
});

export const updateReason = endpoint({
  ...one,
  method: 'PUT',
  summary: 'Archive or restore an added reason, or rename one that has never been used',
  access: 'manage',
  body: ReasonChange,
});

export const deleteReason = endpoint({
  ...one,
  method: 'DELETE',
  summary: 'Delete an added reason; 409 once it has been used',
  access: 'manage',
});
