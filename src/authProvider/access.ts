import { can, type Permission } from '#contract/roles';

/** The permission needed to list or show each resource. Every other action needs `manage`. */
const readers: Record<string, Permission> = {
  submissions: 'review',
  reviews: 'review',
  categories: 'review',
};

export const mayAccess = (role: string, resource: string, action: string) =>
  can(role, (['list', 'show', 'read'].includes(action) && readers[resource]) || 'manage');
