export const roles = ['human_agent', 'qa', 'qa_admin', 'admin', 'customer'] as const;
export type Role = (typeof roles)[number];

export const defaultStaffRoles: readonly Role[] = ['admin', 'qa', 'human_agent'];

/** The roles that have each permission. Every endpoint and every console route names a permission. */
const rolesByPermission = {
  review: ['admin', 'qa', 'qa_admin', 'human_agent'],
  progress: ['admin', 'qa', 'qa_admin'],
  analytics: ['admin', 'qa_admin'],
  manage: ['admin'],
  upload: ['admin'],
  request_payout: ['admin'],
  read_releases: ['admin'],
  send_scores: ['admin'],
  issue_contributor_tokens: ['admin'],
} as const satisfies Record<string, readonly Role[]>;
export type Permission = keyof typeof rolesByPermission;

export const can = (role: string, permission: Permission) =>
  (rolesByPermission[permission] as readonly string[]).includes(role);

export const tokenScopes = ['full', 'upload', 'contributor_app', 'read', 'contributor_tokens'] as const;
export type TokenScope = (typeof tokenScopes)[number];

const permissionsByScope: Record<Exclude<TokenScope, 'full'>, readonly Permission[]> = {
  upload: ['upload'],
  contributor_app: ['upload', 'request_payout'],
  read: ['read_releases', 'send_scores'],
  contributor_tokens: ['issue_contributor_tokens'],
};

/** A scope only narrows what the token's owner may do. */
export const scopeAllows = (scope: TokenScope, permission: Permission) =>
  scope === 'full' || permissionsByScope[scope].includes(permission);

export const notStaffMessage = 'You need to ask permission to an administrator to access this page.';
