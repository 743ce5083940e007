export { createAuthProvider } from './authProvider.ts';
export { handToOpener } from './demoPopup.ts';
export { useCan, useConsoleAuth, useCurrentUser, useSession } from './hooks.ts';
export type { Credentials } from './identity.ts';
export { loadIdentity } from './loadIdentity.ts';
export { wholeConsole } from './access.ts';
