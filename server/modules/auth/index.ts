export { accessControl } from './access.ts';
export { createApiToken, createSignInLink } from './credentials.ts';
export { endSessions } from './sessions.ts';
export {
  authenticateContributor,
  derivedToken,
  hasContributorToken,
  issueFirstLink,
  linkInvalid,
  personalLink,
  revokeContributorLinks,
  revokeContributorTokens,
} from './contributorTokens.ts';
