export { accessControl } from './access.ts';
export { createApiToken, createSignInLink } from './credentials.ts';
export { endSessions } from './sessions.ts';
