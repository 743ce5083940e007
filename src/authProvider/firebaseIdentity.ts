import { initializeApp } from 'firebase/app';
import {
  getAuth,
  GoogleAuthProvider,
  onAuthStateChanged,
  sendPasswordResetEmail,
  signInWithEmailAndPassword,
  signInWithPopup,
  signOut,
} from 'firebase/auth';
import { HttpError } from 'react-admin';
import type { Config } from '#contract/api/auth';
import { MessageError, type MessageKey } from '../i18n/index.ts';
import type { Identity } from './identity.ts';

const dismissed = ['auth/popup-closed-by-user', 'auth/cancelled-popup-request', 'auth/user-cancelled'];
const sessionEnded = ['auth/user-disabled', 'auth/user-token-expired'];

const messages: Record<string, MessageKey> = {
  'auth/popup-blocked': 'auth.errors.popupBlocked',
  'auth/unauthorized-domain': 'auth.errors.setup',
  'auth/operation-not-allowed': 'auth.errors.setup',
  'auth/account-exists-with-different-credential': 'auth.errors.otherMethod',
  'auth/user-disabled': 'auth.errors.disabled',
  'auth/too-many-requests': 'auth.errors.tooMany',
  'auth/web-storage-unsupported': 'auth.errors.storage',
  'auth/invalid-credential': 'auth.errors.credentials',
  'auth/wrong-password': 'auth.errors.credentials',
  'auth/user-not-found': 'auth.errors.credentials',
};

const codeOf = (error: unknown) => (error as { code?: string }).code ?? '';

function explain(error: unknown) {
  if (codeOf(error) === 'auth/network-request-failed') return new HttpError('', 0);
  const key = messages[codeOf(error)];
  // The SDK's own messages are for developers, so the rest get the screen's default text.
  return key ? new MessageError(key) : new Error('', { cause: error });
}

export function createFirebaseIdentity(
  settings: Extract<Config['identity'], { provider: 'firebase' }>,
): Identity {
  const auth = getAuth(
    initializeApp({
      apiKey: settings.api_key,
      authDomain: settings.auth_domain,
      projectId: settings.project_id,
    }),
  );
  const google = new GoogleAuthProvider().setCustomParameters({
    prompt: 'select_account',
  }) as GoogleAuthProvider;

  return {
    async signIn(credentials) {
      try {
        const { user } = await (credentials.method === 'password'
          ? signInWithEmailAndPassword(auth, credentials.email, credentials.password)
          : signInWithPopup(auth, google));
        return { email: user.email, unverified: credentials.method === 'password' && !user.emailVerified };
      } catch (error) {
        if (dismissed.includes(codeOf(error))) return null;
        throw explain(error);
      }
    },
    signOut: () => signOut(auth),
    forget: () => signOut(auth).catch(() => undefined),
    async getToken(refresh) {
      // After a reload there is no user until the SDK has read its storage.
      await auth.authStateReady();
      try {
        return (await auth.currentUser?.getIdToken(refresh)) ?? null;
      } catch (error) {
        if (sessionEnded.includes(codeOf(error))) return null;
        throw explain(error);
      }
    },
    watch(onChange) {
      // The first call only reports the restored account.
      let calls = 0;
      onAuthStateChanged(auth, () => calls++ > 0 && onChange());
    },
    async resetPassword(email) {
      try {
        await sendPasswordResetEmail(auth, email);
      } catch (error) {
        // The answer must not tell whether an address has an account.
        if (codeOf(error) !== 'auth/user-not-found') throw explain(error);
      }
    },
  };
}
