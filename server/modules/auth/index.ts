export { authenticate, authorize, type Principal } from './access.ts';
export { createApiToken, createSignInLink } from './credentials.ts';
