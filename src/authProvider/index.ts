export { type ConsoleAuthProvider, createAuthProvider, type LoginParams } from './authProvider.ts';
export { handToOpener } from './demoPopup.ts';
export { useCan, useConsoleAuth, useCurrentUser, useSession } from './hooks.ts';
export type { Credentials } from './identity.ts';
export { loadIdentity } from './loadIdentity.ts';
