import { z } from 'zod';
import { contributionLimits } from '../contributing.ts';
import { DateBound, IdParams, Instant, listOf, Named, paging, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const Invitation = Named.extend({
  url: z.string(),
  state: z.enum(['open', 'full', 'ended', 'revoked']),
  max_people: z.number(),
  joined: z.number(),
  /** The last moment at which it can be used. */
  ends_at: Instant,
  created_at: Instant,
});
export type Invitation = z.infer<typeof Invitation>;

export const listInvitations = endpoint({
  method: 'GET',
  path: '/admin/invitations',
  summary: 'List the invitations, latest first',
  access: 'manage',
  query: z.object(paging()),
  response: listOf(Invitation),
});

export const NewInvitation = z.object({
  name: text(100).min(1).describe('For staff only'),
  max_people: z.int().min(1).max(contributionLimits.invitationPeople),
  ends_at: DateBound.describe('A day in your time zone, which is included, or an instant'),
});
export type NewInvitation = z.infer<typeof NewInvitation>;

export const createInvitation = endpoint({
  method: 'POST',
  path: '/admin/invitations',
  summary: 'Make a link by which people can join as contributors',
  access: 'manage',
  body: NewInvitation,
  response: Invitation,
  creates: true,
});

const one = {
  path: '/admin/invitations/:id',
  access: 'manage',
  params: IdParams,
  response: Invitation,
} as const;

export const getInvitation = endpoint({ ...one, method: 'GET', summary: 'Read an invitation' });

export const revokeInvitation = endpoint({
  ...one,
  method: 'DELETE',
  summary: 'Revoke an invitation; those who have joined by it stay',
});
