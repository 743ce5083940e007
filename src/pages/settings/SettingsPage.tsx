import { Alert, Tab, Tabs } from '@mui/material';
import { Suspense } from 'react';
import { ResourceContextProvider } from 'react-admin';
import { Link, useLocation } from 'react-router-dom';
import { useCan } from '../../authProvider/index.ts';
import { LoadingState } from '../../components/states.tsx';
import { useT } from '../../i18n/index.ts';
import { useSections } from '../../layout/screens.ts';
import { Profile } from './Profile.tsx';

const profileTab = { hash: '', label: 'settings.profile.title' } as const;

/** Shows the profile, or the list of a resource whose path is `/settings` with a hash. */
export function SettingsPage() {
  const t = useT();
  const { hash } = useLocation();
  const staff = useCan('review');
  const sections = useSections('/settings');
  const section = sections.find((candidate) => candidate.hash === hash);
  const View = section?.list ?? Profile;

  if (!staff) return <Alert severity="error">{t('settings.unauthorized')}</Alert>;
  return (
    <>
      {/* A wide screen has these in the sidebar. */}
      {sections.length > 0 && (
        <Tabs
          value={section?.hash ?? ''}
          variant="scrollable"
          scrollButtons={false}
          aria-label={t('settings.title')}
          sx={{ display: { md: 'none' }, mt: -1, mb: 3 }}
        >
          {[profileTab, ...sections].map(({ hash, label }) => (
            <Tab key={hash} value={hash} label={t(label)} component={Link} to={{ hash }} />
          ))}
        </Tabs>
      )}
      <ResourceContextProvider value={section?.name}>
        <Suspense fallback={<LoadingState />}>
          <View />
        </Suspense>
      </ResourceContextProvider>
    </>
  );
}
