import { z } from 'zod';
import { roles } from '../roles.ts';
import { dateWindow, Email, IdList, IdParams, Instant, listOf, paging, Switch, text } from './common.ts';
import { endpoint } from './endpoint.ts';

export const User = z.object({
  id: z.string(),
  /** Null for a contributor known only by a handle. */
  email: z.string().nullable(),
  name: z.string().nullable(),
  phone: z.string().nullable(),
  role: z.enum(roles),
  notifications: z.boolean(),
  deleted_at: Instant.nullable(),
  /** Whether a Firebase account has been bound by a first sign-in. */
  identity_bound: z.boolean(),
  qa_reviewer_info: z.object({ is_available: z.boolean() }).nullable(),
});
export type User = z.infer<typeof User>;

export const Reviewer = User.extend({ email: z.string(), open_count: z.number() });
export type Reviewer = z.infer<typeof Reviewer>;

export const UserWithStats = User.extend({
  approval_rate: z.number().nullable(),
  reviewed_items: z.number(),
  total_made: z.number(),
});
export type UserWithStats = z.infer<typeof UserWithStats>;

export const listReviewers = endpoint({
  method: 'GET',
  path: '/admin/users/qa-reviewers',
  summary: 'List the active reviewers with their open load',
  access: 'manage',
  response: listOf(Reviewer),
});

export const listUsers = endpoint({
  method: 'GET',
  path: '/admin/users/with_stats',
  summary: 'List accounts; dates and category narrow the numbers, not the rows',
  access: 'manage',
  query: z.object({
    ...paging(100),
    ...dateWindow,
    ids: IdList.optional(),
    name: text(254).optional().describe('Part of a name, handle or email'),
    email: text(254).toLowerCase().optional().describe('A whole email'),
    role: z.enum(roles).optional(),
    staff: Switch.optional().describe('Leave out customers'),
    category: text(100).optional().describe('Id, name or slug'),
  }),
  response: listOf(UserWithStats),
});

export const createUser = endpoint({
  method: 'POST',
  path: '/admin/users',
  summary: 'Add an account; 409 when the email has one',
  access: 'manage',
  body: z.object({ email: Email, role: z.enum(roles), name: text(200).optional() }),
  response: User,
  creates: true,
});

const account = { access: 'manage', params: IdParams, response: User } as const;
const profile = { name: text(200).nullish(), phone: text(50).nullish() };

export const getUser = endpoint({
  ...account,
  method: 'GET',
  path: '/admin/users/:id',
  summary: 'Read an account',
});

export const updateUser = endpoint({
  ...account,
  method: 'PUT',
  path: '/admin/users/:id',
  summary: 'Change the role, name or phone of an account',
  body: z.object({ ...profile, role: z.enum(roles).optional() }),
});

export const deactivateUser = endpoint({
  ...account,
  method: 'DELETE',
  path: '/admin/users/:id',
  summary: 'Deactivate an account and return its open work to the queue',
});

export const restoreUser = endpoint({
  ...account,
  method: 'POST',
  path: '/admin/users/:id/restore',
  summary: 'Activate an account',
});

export const promoteUser = endpoint({
  ...account,
  method: 'POST',
  path: '/admin/users/:id/promote-to-reviewer',
  summary: 'Make an account an available reviewer; its role stays',
});

export const setAvailability = endpoint({
  ...account,
  method: 'PUT',
  path: '/admin/users/:id/availability',
  summary: 'Stop or resume new assignments to a reviewer',
  body: z.object({ is_available: z.boolean() }),
});

export const resetIdentity = endpoint({
  ...account,
  method: 'POST',
  path: '/admin/users/:id/reset-identity',
  summary: 'Let the next Firebase account with this email bind to it',
});

export const updateProfile = endpoint({
  method: 'PUT',
  path: '/users/me',
  summary: 'Change your own profile; email and role are ignored',
  access: 'review',
  body: z.object({ ...profile, email: z.string().nullish(), notifications: z.boolean().optional() }),
  response: User,
});
