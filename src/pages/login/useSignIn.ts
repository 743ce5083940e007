import { useRef, useState } from 'react';
import { toast } from 'react-hot-toast';
import { type Credentials, useConsoleAuth } from '../../authProvider/index.ts';
import { useBackend } from '../../dataProvider/index.ts';
import { useErrorText, useT } from '../../i18n/index.ts';

const id = 'sign-in';

/** Runs a sign-in, and shows its progress in one toast. */
export function useSignIn(onSignedIn: () => void) {
  const t = useT();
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
    toast.loading(t(google ? 'auth.signingInWithGoogle' : 'auth.signingIn'), { id });
    try {
      const onVerifying = () => {
        setBusy(true);
        toast.loading(t('auth.verifying'), { id });
      };
      if (await auth.login({ ...credentials, onVerifying })) {
        toast.success(t('auth.signedIn'), { id });
        onSignedIn();
      } else if (attempt === attempts.current) toast.dismiss(id);
    } catch (error) {
      const text = errorText(error, google ? 'auth.errors.google' : 'auth.errors.failed');
      setFailure(text);
      toast.error(text, { id });
    } finally {
      setBusy(false);
    }
  }

  return { signIn, busy, failure };
}
