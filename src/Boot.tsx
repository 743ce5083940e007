import { useEffect, useState } from 'react';
import { AdminContext } from 'react-admin';
import { App } from './App.tsx';
import { i18nProvider } from './i18n/index.ts';
import { preferences } from './layout/preferences.ts';
import { Splash } from './components/Splash.tsx';
import { darkTheme, lightTheme } from './layout/theme.ts';
import { Unreachable } from './layout/Unreachable.tsx';
import { createProviders, type Providers } from './providers.ts';

/** The providers depend on what the backend says it is, so the app waits for that answer. */
export function Boot() {
  const [outcome, setOutcome] = useState<{ providers?: Providers; error?: unknown }>();

  useEffect(() => {
    if (outcome) return;
    let wanted = true;
    createProviders().then(
      (providers) => wanted && setOutcome({ providers }),
      (error: unknown) => wanted && setOutcome({ error }),
    );
    return () => {
      wanted = false;
    };
  }, [outcome]);

  if (outcome?.providers) return <App {...outcome.providers} />;
  return (
    <AdminContext
      i18nProvider={i18nProvider}
      store={preferences}
      lightTheme={lightTheme}
      darkTheme={darkTheme}
    >
      {outcome ? <Unreachable error={outcome.error} onRetry={() => setOutcome(undefined)} /> : <Splash />}
    </AdminContext>
  );
}
