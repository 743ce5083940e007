import { can, type Permission } from '#contract/roles';

/** Who may list and show each resource. Anything else, on any resource, is for those who manage. */
const readers: Record<string, Permission> = {
  submissions: 'review',
  reviews: 'review',
  categories: 'review',
};

export const mayAccess = (role: string, resource: string, action: string) =>
  can(role, (['list', 'show', 'read'].includes(action) && readers[resource]) || 'manage');
