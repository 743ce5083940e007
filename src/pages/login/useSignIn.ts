import { useRef, useState } from 'react';
import { useNotify } from 'react-admin';
import { type Credentials, useConsoleAuth } from '../../authProvider/index.ts';
import { useBackend } from '../../dataProvider/index.ts';
import { useErrorText } from '../../i18n/index.ts';

const id = 'sign-in';

/** Runs a sign-in, and shows its progress in one toast. */
export function useSignIn(onSignedIn: () => void) {
  const notify = useNotify();
  const errorText = useErrorText();
  const auth = useConsoleAuth();
  const { identity } = useBackend();
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  const attempts = useRef(0);

  async function signIn(credentials: Credentials) {
    const attempt = ++attempts.current;
    const google = identity.provider === 'firebase' && credentials.method === 'popup';
    setFailure(undefined);
    // Firebase takes seconds to notice a closed popup, so the button stays usable while one is open.
    setBusy(credentials.method !== 'popup');
    notify(google ? 'auth.signingInWithGoogle' : 'auth.signingIn', { id, loading: true });
    try {
      const onVerifying = () => {
        setBusy(true);
        notify('auth.verifying', { id, loading: true });
      };
      if (await auth.login({ ...credentials, onVerifying })) {
        notify('auth.signedIn', { id, type: 'success' });
        onSignedIn();
      } else if (attempt === attempts.current) notify('', { id, dismiss: true });
    } catch (error) {
      const text = errorText(error, google ? 'auth.errors.google' : 'auth.errors.failed');
      setFailure(text);
      notify(text, { id, type: 'error' });
    } finally {
      setBusy(false);
    }
  }

  return { signIn, busy, failure };
}
